/** The exit status of a claim under `expect`. */
import { expect, test } from 'vitest';
import { runShard } from '../../src/node/run.js';
import { merge } from '../../src/node/shard-files.js';
import { DUEL } from '../../test/study/balance/support.js';
import { runProgram } from '../../test/support/program.js';
import { createTempDirectory, writeTempFile } from '../../test/support/scenarios.js';

test('a failed claim sets the exit status of run and merge, and bad input wins', async () => {
  const scenario = { ...DUEL, trials: 3000, expect: [{ metric: 'hit_rate', at_least: '90%' }] };
  const [file, folder] = [writeTempFile(JSON.stringify(scenario)), createTempDirectory()];
  const single = runProgram(['run', file, '--json']);
  expect([single.status, single.stderr]).toEqual([1, expect.stringContaining('FAILED')]);
  expect(runProgram(['run', 'missing.yaml', file, '--json']).status).toBe(2);
  for (const part of ['1/2', '2/2']) await runShard(file, part, folder, { threads: 1 });
  expect(merge([folder]).expectations).toEqual(JSON.parse(single.stdout).expectations);
  expect(runProgram(['merge', folder, '--json'])).toMatchObject({ status: 1, stdout: single.stdout });
});
