import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { type SolveOptions, solve } from '../../../src/node/balance.js';
import { showSolution } from '../../../src/report/solve.js';
import { classifyPoints, findCrossings } from '../../../src/study/balance/crossings.js';
import { createExactEstimate } from '../../../src/study/statistics/intervals.js';
import { writeTempFile } from '../../support/scenarios.js';
import { createDummy, DUEL } from './support.js';

const solveDuel = (options: SolveOptions, overrides: object = {}) =>
  solve({ ...DUEL, ...overrides }, { exact: true, threads: 1, ...options });
const solveFirstRule = async (options: SolveOptions, overrides?: object) =>
  (await solveDuel(options, overrides)).solutions[0];
const TIME = { metric: 'time_to_kill', side: 'a' };

test('finds the neighbours on either side of a target, in a long range', async () => {
  const { outcome, crossings, points } = await solveFirstRule({ ...TIME, vary: 'b.hp=1..120', target: 75 });
  expect([outcome, crossings[0].before.value, crossings[0].after.value]).toEqual(['one', 37, 38]);
  expect(crossings[0].about).toBeCloseTo(37.5, 6);
  expect(points.length).toBeLessThan(40);
});

test('an even fight breaks even at equal hit points', async () => {
  const { crossings } = await solveFirstRule({ vary: 'a.hp=2..6' });
  expect(crossings).toMatchObject([{ before: { value: 3 }, level: [4], after: { value: 5 } }]);
});

test('matches another change: +5 AC halves the hits, as twice the hit points would', async () => {
  for (const match of ['b.ac+5', 'b.ac=16']) {
    const { target, crossings } = await solveFirstRule({ ...TIME, vary: 'b.hp=6..10', match });
    expect([target.value, crossings[0].level]).toEqual([expect.closeTo(16, 6), [8]]);
  }
});

test("returns to the baseline's figure, over a default range", async () => {
  const rule = writeTempFile('name: keen\nextends: dnd5e\nattack_stats:\n  to_hit: to_hit + 5\n');
  const { solutions } = await solveDuel({ ...TIME, vary: 'b.hp', target: 'baseline', rules: ['dnd5e', rule] });
  expect(solutions).toMatchObject([{ rule: 'keen', crossings: [{ level: [6] }] }]);
});

test.each([true, false])('finds where two rules cross, whatever the starting value (exact: %s)', async (exact) => {
  // At +0 for 2 damage, AC n takes 2 (21 - n) / 20 a round. At -5 for 5 it takes 5 (16 - n) / 20. They are equal at 12 2/3.
  const rule = writeTempFile('name: wild\nextends: dnd5e\nattack_stats: { to_hit: to_hit - 5, damage: damage + 3 }');
  for (const ac of [8, 14]) {
    const creatures = { a: createDummy({ attacks: [{ to_hit: 0, damage: 2 }] }), b: createDummy({ ac, hp: 20 }) };
    const options = { vary: 'b.ac=8..15', metric: 'damage_per_round', target: 'crossover' };
    const solution = await solveDuel({ ...options, exact, trials: 4000, rules: ['dnd5e', rule] }, { creatures });
    expect(solution.solutions).toMatchObject([
      {
        rule: 'wild',
        side: 'a',
        crossings: [{ before: { value: 12 }, after: { value: 13 }, about: expect.closeTo(38 / 3, exact ? 6 : 0.5) }],
      },
    ]);
    expect(showSolution(solution).replaceAll('\n', ' ')).toContain(
      'same as under the baseline rule is between 12 and 13',
    );
  }
});

test('answers for each case of a sweep, and for each pair of a roster', async () => {
  // 4 hits take 16 rounds at a hit rate of 25%, and 8 hits at 50%.
  const options = { ...TIME, vary: 'b.hp=1..10', target: 16 };
  const swept = await solveDuel(options, { sweep: { 'b.ac': [11, 16], 'b.hp': [1, 2] } });
  expect(swept.solutions).toMatchObject([
    { case: { 'b.ac': 11 }, crossings: [{ level: [8] }] },
    { case: { 'b.ac': 16 }, crossings: [{ level: [4] }] },
  ]);
  expect(showSolution(swept).replaceAll('\n', ' ')).toContain('lowest 4 (b.ac = 16) and at its highest 8 (b.ac = 11)');
  const creatures = { a: createDummy(), b: createDummy(), c: createDummy({ ac: 16 }) };
  const roster = { creatures: ['a'], against: ['b', 'c'] };
  const pairs = await solveDuel(
    { ...options, vary: 'second.hp=1..10', side: 'first' },
    { creatures, roster, sides: undefined },
  );
  expect(pairs.solutions.map((one) => [one.case.second, one.crossings[0].level])).toEqual([
    ['b', [8]],
    ['c', [4]],
  ]);
});

test('paths that vary together take the same value', async () => {
  // At +n against AC 2n, a swing needs n or more on the d20, which is 50% at 11.
  const creatures = { a: createDummy(), b: createDummy({ ac: '2 * level' }) };
  const { crossings } = await solveFirstRule(
    { vary: 'a.to_hit,b.level=5..15', metric: 'hit_rate', target: '50%' },
    { creatures },
  );
  expect(crossings[0].level).toEqual([11]);
});

test('says when there is no crossing, more than one, or nothing to vary', async () => {
  const rate = { metric: 'hit_rate', side: 'a' };
  expect((await solveFirstRule({ ...rate, vary: 'b.ac=5..8', target: '10%' })).outcome).toBe('none');
  expect((await solveFirstRule({ vary: 'b.damage_reduction' })).outcome).toBe('not used');
  const creatures = { a: createDummy(), b: createDummy({ ac: '8 + 2 * max(level - 3, 3 - level)' }) };
  const twice = await solveDuel({ ...rate, vary: 'b.level=1..5', target: '50%' }, { creatures });
  expect(twice.solutions[0].crossings.map(({ about }) => about)).toEqual([expect.closeTo(1.5), expect.closeTo(4.5)]);
  expect(showSolution(twice)).toContain('more than once');
});

test('a stat with no effect is level with the target, and makes no crossing', async () => {
  const solution = await solveDuel({ vary: 'a.cha=1..30', exact: false, trials: 400 });
  expect(solution.solutions[0].outcome).toBe('level');
  expect(showSolution(solution)).toContain('cannot tell');
});

test('only the values near the target get every trial', async () => {
  const { crossings, points } = await solveFirstRule({
    ...TIME,
    vary: 'b.hp=1..12',
    target: 13,
    exact: false,
    trials: 20_000,
  });
  expect(crossings).toMatchObject([{ before: { value: 6 }, after: { value: 7 } }]);
  expect(points.filter(({ trials }) => trials === 20_000).map(({ value }) => value)).toEqual([6, 7]);
});

test('exact figures cross once for each change of sign', async () => {
  const property = fc.property(fc.array(fc.integer({ min: -2, max: 2 })), (figures) => {
    const samples = figures.map((figure, value) => ({
      value,
      trials: 0,
      figure: createExactEstimate(figure),
      status: null,
      target: createExactEstimate(0),
      difference: createExactEstimate(figure),
    }));
    const crossings = findCrossings(classifyPoints(samples, samples.length, 1000));
    const signs = figures.map((figure) => (figure ? (figure > 0 ? '+' : '-') : '')).join('');
    expect(crossings.length).toBe(signs.match(/\+(?=-)|-(?=\+)/g)?.length ?? 0);
    for (const { before, about, after } of crossings) expect(before.value < about && about < after.value).toBe(true);
  });
  await fc.assert(property, { seed: 1 });
});

test.each([
  [{ vary: 'c.hp' }, 'Nothing in this fight'],
  [{ vary: 'a.hp=5' }, 'not a range'],
  [{ vary: 'a.size=small,large' }, 'Only numbers'],
  [{ vary: 'a.hp', metric: 'rounds' }, 'no default target'],
  [{ vary: 'a.hp', target: 50 }, 'Did you mean 50%'],
  [{ vary: 'a.hp', target: 'baseline' }, 'no baseline'],
  [{ vary: 'a.hp', match: 'a.ac' }, 'not a change'],
])('%j is refused', (options, message) => expect(solveDuel(options)).rejects.toThrow(message));

test('a default range leaves out values that cannot be set', async () => {
  const { points } = await solveFirstRule({ ...TIME, vary: 'b.ac', target: 1e6 });
  expect(Math.min(...points.map(({ value }) => value))).toBe(0);
});
