import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runProgram } from '../support/program.js';
import { createTempDirectory } from '../support/scenarios.js';

test('--json prints JSON alone and writes nothing', () => {
  const directory = createTempDirectory();
  const { stdout, stderr } = runProgram(['fight', 'cat', 'commoner', '--json', '--trials', '100'], directory);
  expect(JSON.parse(stdout).rules.map(({ name }) => name)).toHaveLength(8);
  expect([stderr, readdirSync(directory)]).toEqual(['', []]);
});
