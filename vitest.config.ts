import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    globalSetup: 'test/support/global-setup.ts',
    setupFiles: 'test/support/use-rule-pack.ts',
    testTimeout: 120_000,
    // The compiler makes many short-lived objects. A larger young generation collects them less often.
    execArgv: ['--min-semi-space-size=64', '--max-semi-space-size=64'],
    restoreMocks: true,
    unstubGlobals: true,
    // By default vitest leaves one core idle, which halves the speed on two.
    maxWorkers: '100%',
    include: ['test/**/*.test.ts'],
    // Files that share a worker load the source only once. A test that needs vi.mock therefore belongs in checks/.
    isolate: false,
  },
});
