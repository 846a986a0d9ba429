import { describe, expect, test } from 'vitest';
import { simulateScenario, writeTempFile } from '../../support/scenarios.js';
import { createDummy, DUEL } from './support.js';

const evaluateClaim = async (claim: object, more: object = {}, options: object = { exact: true }) =>
  (await simulateScenario({ ...DUEL, ...more, expect: [claim] }, options)).expectations[0];

describe('a claim', () => {
  test.each([
    [{ metric: 'hit_rate', between: '45%..55%' }, true],
    [{ metric: 'Hit rate', at_least: 0.5, at_most: '50%' }, true],
    [{ metric: 'hit_rate', between: [0.51, 0.6] }, false],
    [{ metric: 'time_to_kill', side: 'A', at_most: 8 }, true],
    [{ metric: 'time_to_kill', at_most: 7.99 }, false],
  ])('%j is %s', async (claim, held) => {
    expect(await evaluateClaim(claim)).toMatchObject({ held, sure: true });
  });

  test('must hold in every case that it covers', async () => {
    const [claim, sweep] = [{ metric: 'hit_rate', side: 'a', at_least: '50%' }, { 'b.ac': '10..13' }];
    expect(await evaluateClaim(claim, { sweep })).toMatchObject({
      held: false,
      checked: 4,
      failed: 2,
      found: 'fails in 2 of 4; worst: 40% for a under dnd5e, b.ac = 13',
    });
    expect(await evaluateClaim({ ...claim, case: { 'b.ac': '10..11' } }, { sweep })).toMatchObject({
      held: true,
      checked: 2,
    });
  });

  // Hitting three times in four in place of two, 4 blows take 5.33 rounds and not 8.
  const rule = writeTempFile('name: keen\nextends: dnd5e\nattack_stats:\n  to_hit: to_hit + 5\n');
  test.each([
    [{ metric: 'hit_rate', change_within: '25%' }, true],
    [{ metric: 'hit_rate', change_within: 0.24 }, false],
    [{ metric: 'time_to_kill', change_within: '34%' }, true],
    [{ metric: 'time_to_kill', change_within: '33%' }, false],
    [{ metric: 'time_to_kill', change_at_least: -2.7, change_at_most: -2.6 }, true],
    [{ metric: 'time_to_kill', change_at_least: 0 }, false],
  ])('%j of a change is %s', async (claim, held) => {
    expect(await evaluateClaim(claim, { rules: ['dnd5e', rule] })).toMatchObject({ held, checked: 2 });
  });

  test('is unsure when its interval reaches across the bound', async () => {
    expect((await evaluateClaim({ metric: 'hit_rate', side: 'a', at_least: 0.5 }, {}, { trials: 500 })).sure).toBe(
      false,
    );
    expect((await evaluateClaim({ metric: 'hit_rate', at_least: 0.3 }, {}, { trials: 500 })).sure).toBe(true);
  });

  test('takes a lower bound as proof of "at least" only', async () => {
    const verdicts = [{ at_least: 4 }, { at_most: 100 }].map((bound) =>
      evaluateClaim({ metric: 'time_to_kill', ...bound }, { max_rounds: 6 }),
    );
    expect((await Promise.all(verdicts)).map(({ held }) => held)).toEqual([true, false]);
    const creatures = { a: createDummy(), b: createDummy({ immunities: ['physical'] }) };
    expect((await evaluateClaim({ metric: 'time_to_kill', side: 'a', at_least: 1e6 }, { creatures })).held).toBe(true);
  });

  test('fails when the run leaves it out', async () => {
    const verdict = await evaluateClaim({ metric: 'hit_rate', at_least: 0 }, {}, { measure: 'fight', trials: 10 });
    expect(verdict).toMatchObject({ held: false, checked: 0 });
  });

  test.each([
    [{ metric: 'winrate', at_least: 0.5 }, 'Did you mean "win_rate"'],
    [{ metric: 'win_rate', at_least: 60 }, 'Did you mean 60%'],
    [{ metric: 'win_rate' }, 'no bound'],
    [{ metric: 'win_rate', between: '60%..40%' }, 'lower one first'],
    [{ metric: 'rounds', at_most: '5%' }, 'not a percentage'],
    [{ metric: 'rounds', at_most: 5, side: 'c' }, 'no side called "c"'],
    [{ metric: 'rounds', at_most: 5, rule: 'bx' }, 'no rule called "bx"'],
    [{ metric: 'rounds', at_most: 5, case: { 'a.hp': 3 } }, 'no swept path'],
    [{ metric: 'rounds', change_within: 1 }, 'is the baseline'],
  ])('%j is refused', (claim, message) => expect(evaluateClaim(claim)).rejects.toThrow(message));
});
