import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type OptimizeOptions, optimize } from '../../../src/node/balance.js';
import { showOptimization } from '../../../src/report/optimize.js';
import { listStageTrials, runRace } from '../../../src/study/balance/race.js';
import { expectNear, writeTempFile } from '../../support/scenarios.js';
import { createBudgetDuel, createDummy, DUEL } from './support.js';

function optimizeDuel(options: OptimizeOptions, overrides: object = {}) {
  return optimize({ ...DUEL, ...overrides }, { exact: true, threads: 1, ...options });
}

async function findOptimum(options: OptimizeOptions, overrides?: object) {
  return (await optimizeDuel(options, overrides)).results[0];
}

/** Against AC 11, +h for d damage deals d (10 + h) / 20 a round. */
const BUILD = { vary: ['a.to_hit=0..7', 'a.damage=1..5'], maximize: 'damage_per_round' };

describe('on the budget of six points', () => {
  const scenario = createBudgetDuel();
  const fighter = scenario.creatures.a;

  test('values that the rule refuses are skipped and counted', async () => {
    const result = await optimize(scenario, { vary: 'a.p_def=5..8', trials: 100, threads: 1 });
    expect(result.results[0].candidates.map(({ values }) => values['a.p_def']).sort()).toEqual([5, 6]);
    expect(showOptimization(result)).toContain('Skipped 2 candidates');
    await expect(optimize(scenario, { vary: 'a.p_def=7..8' })).rejects.toThrow('p_def');
  });

  test('a stat given as "best" is reported with what it maximises', async () => {
    const creatures = { ...scenario.creatures, a: { ...fighter, p_att: 'best' } };
    const result = await optimize({ ...scenario, creatures }, { vary: 'a.p_def=0,1', trials: 100, threads: 1 });
    expect(result.rules[0].best).toMatchObject([{ creature: 'a', stats: [{ name: 'p_att', value: '6' }] }]);
    expect(showOptimization(result).replace(/\s+/g, ' ')).toContain('maximises damage per round');
  });
});

test.each([true, false])('maximises and minimises under a constraint (exact: %s)', async (exact) => {
  const options = { ...BUILD, where: 'a.to_hit + 4 * a.damage <= 15', exact, trials: 2000 };
  const highest = await findOptimum(options);
  expect([highest.best, highest.ties]).toEqual([{ 'a.to_hit': 3, 'a.damage': 3 }, []]);
  expectNear(highest.estimate, (3 * 13) / 20);
  const lowest = await findOptimum({ ...options, maximize: undefined, minimize: 'damage_per_round' });
  expect(lowest.best).toEqual({ 'a.to_hit': 0, 'a.damage': 1 });
});

test('keeps a metric within a limit, and says when nothing does', async () => {
  expect((await findOptimum({ ...BUILD, where: 'hit_rate <= 62%' })).best).toEqual({ 'a.to_hit': 2, 'a.damage': 5 });
  const none = await optimizeDuel({ ...BUILD, vary: 'a.to_hit=0..2', where: ['hit_rate > 90%'] });
  expect(none.results[0]).toMatchObject({ best: null, estimate: null });
  expect(showOptimization(none).replaceAll('\n', ' ')).toContain('no candidate qualifies');
});

test.each([true, false])('finds the values nearest to several targets (exact: %s)', async (exact) => {
  const options = {
    vary: ['a.to_hit=3..7', 'b.hp=5..7'],
    target: ['hit_rate=75%', 'time_to_kill=8'],
    exact,
    trials: 2000,
  };
  const { best, estimates } = await findOptimum(options);
  expect(best).toEqual({ 'a.to_hit': 5, 'b.hp': 6 });
  expectNear(estimates.time_to_kill, 8);
});

test('tells the nearest candidate from the rest when no candidate can reach the targets', async () => {
  // The hit rate is 50% whatever the hit points, so only the time to kill, which is twice them, can differ.
  const options = {
    vary: 'b.hp=2..8',
    side: 'a',
    target: ['hit_rate=90%', 'time_to_kill=10'],
    exact: false,
    trials: 5000,
  };
  expect(await findOptimum(options)).toMatchObject({ best: { 'b.hp': 5 }, ties: [], distance: expect.closeTo(0.4, 1) });
});

test('names the candidates that cannot be told from the best', async () => {
  // From +9 up, only a natural 1 misses.
  const { best, ties } = await findOptimum({
    vary: 'a.to_hit=6..11',
    maximize: 'hit_rate',
    exact: false,
    trials: 2000,
  });
  expect([best, ties]).toEqual([{ 'a.to_hit': 9 }, [{ 'a.to_hit': 10 }, { 'a.to_hit': 11 }]]);
});

test('a foe that cannot be killed has the longest time to kill', async () => {
  const options = { vary: 'b.immunities=fire,physical', side: 'a' };
  expect(await findOptimum({ ...options, maximize: 'time_to_kill' })).toMatchObject({
    best: { 'b.immunities': 'physical' },
    time_to_kill_status: 'cannot',
  });
  expect((await findOptimum({ ...options, minimize: 'time_to_kill' })).best).toEqual({ 'b.immunities': 'fire' });
});

test('tries every choice of an option, for each case and rule, and tests words in a constraint', async () => {
  const rule = writeTempFile(`name: stance
extends: dnd5e
options: { stance: { choices: { low: 0, middle: 2, high: 4 } } }
attack_stats: { to_hit: to_hit + stance }`);
  const options = {
    vary: 'options.stance',
    maximize: 'hit_rate',
    where: 'options.stance != high',
    rules: ['dnd5e', rule],
  };
  const { results } = await optimizeDuel(options, { sweep: { 'b.ac': [11, 13] } });
  expect(results.map(({ rule, best, estimate }) => [rule, best, estimate.value])).toEqual([
    ['dnd5e', {}, 0.5],
    ['stance', { 'options.stance': 'middle' }, 0.6],
    ['dnd5e', {}, 0.4],
    ['stance', { 'options.stance': 'middle' }, 0.5],
  ]);
});

test("with no flags, it maximises the win rate over the scenario's sweep", async () => {
  expect(
    (await findOptimum({}, { creatures: { a: createDummy(), b: createDummy() }, sweep: { 'a.hp': [3, 6, 5] } })).best,
  ).toEqual({ 'a.hp': 6 });
});

test('a race of 1,000 candidates takes under a tenth of the trials of a sweep, even if all are alike', async () => {
  const property = fc.asyncProperty(fc.integer({ min: 1000, max: 1e7 }), fc.nat(999), async (trials, bestIndex) => {
    let trialCount = trials;
    const feasibility = { estimated: true, certain: true, possible: true };
    const results = await runRace(1000, listStageTrials(trials), async (indexes, stageTrials) => {
      trialCount += indexes.length * stageTrials;
      return indexes.map((index) => ({
        score: { value: Number(index === bestIndex), low: -9, high: 9 },
        feasibility,
      }));
    });
    expect(trialCount).toBeLessThan(100 * trials);
    expect(results.map(({ status }) => status)).toEqual(Array(1000).fill('tied').with(bestIndex, 'best'));
  });
  await fc.assert(property, { seed: 2, numRuns: 20 });
});

test.each([
  [{}, 'nothing to vary'],
  [{ vary: 'a.hp' }, 'no values to try'],
  [{ vary: ['a.hp=1..2', 'A.hp=3..4'] }, 'twice'],
  [{ ...BUILD, minimize: 'rounds' }, 'different objectives'],
  [{ ...BUILD, maximize: 'damage' }, 'no metric called "damage"'],
  [{ vary: BUILD.vary, target: '60%' }, 'not METRIC=FIGURE'],
  [{ vary: BUILD.vary, target: ['rounds=3', 'rounds=4'] }, 'two targets'],
  [{ ...BUILD, where: 'a.hp < 3' }, 'a.to_hit, a.damage'],
  [{ ...BUILD, where: 'a.to_hit > 9' }, 'No combination'],
  [{ ...BUILD, where: 'a.to_hit > 1d6' }, 'true or false'],
  [{ ...BUILD, where: 'a.to_hit + 1' }, 'true or false'],
  [{ vary: ['a.hp=1..1000', 'b.hp=1..1000'] }, '200,000'],
])('%j is refused', (options, message) => expect(optimizeDuel(options)).rejects.toThrow(message));
