// The slow surveys, and the tests that need a browser or the reference data in ../shared. .ci/run calls them.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['checks/**/*.test.ts'],
    globalSetup: 'test/support/global-setup.ts',
    setupFiles: 'test/support/use-rule-pack.ts',
    testTimeout: 600_000,
    hookTimeout: 120_000,
  },
});
