/** `solve`, as a process. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DUEL } from '../../test/study/balance/support.js';
import { runProgram } from '../../test/support/program.js';
import { createTempDirectory, writeTempFile } from '../../test/support/scenarios.js';

test('the command writes CSV, and leaves another kind of report alone', () => {
  const [file, out] = [writeTempFile(JSON.stringify(DUEL)), createTempDirectory()];
  const { stdout } = runProgram(['solve', file, '--vary', 'a.hp=3..5', '--exact', '--json', '--out', out]);
  expect(JSON.parse(stdout).solutions[0].outcome).toBe('one');
  expect(readFileSync(join(out, 'solve.csv'), 'utf8')).toContain('dnd5e,one,a.hp,4,a,win_rate,0.5,');
  expect(runProgram(['worth', file, '--out', out]).status).toBe(2);
});
