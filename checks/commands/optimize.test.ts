/** `optimize`, as a process. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createBudgetDuel } from '../../test/study/balance/support.js';
import { runProgram } from '../../test/support/program.js';
import { createTempDirectory, expectNear, writeTempFile } from '../../test/support/scenarios.js';

describe('on the budget of six points', () => {
  const scenario = createBudgetDuel();

  test('the command finds that all defence wins 53.4%, and writes its table', () => {
    const out = createTempDirectory();
    const flags = ['--vary', 'a.p_att=0..6', '--vary', 'a.p_def=0..6', '--where', 'a.p_att + a.p_def <= 6'];
    const { stdout } = runProgram([
      'optimize',
      writeTempFile(JSON.stringify(scenario)),
      ...flags,
      '--maximize',
      'win_rate',
      '--json',
      '--out',
      out,
    ]);
    const [{ rule, best, estimate, candidates }] = JSON.parse(stdout).results;
    expect([rule, best, candidates.length]).toEqual(['budget', { 'a.p_att': 0, 'a.p_def': 6 }, 28]);
    expectNear(estimate, 0.534372);
    expect(estimate.value).not.toBe(candidates[0].estimate.value);
    expect(readFileSync(join(out, 'optimize.csv'), 'utf8')).toContain(`budget,a,0,6,best,100000,${estimate.value},`);
  });
});
