import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { run } from '../../../src/node/run.js';
import { formatAnswer } from '../../../src/report/answer.js';
import { CSV_FILES } from '../../../src/report/csv.js';
import { generateStudyJson } from '../../../src/report/json.js';
import { showStudy } from '../../../src/report/terminal.js';
import { getBonferroniZ, widenInterval } from '../../../src/study/statistics/many-comparisons.js';
import { createRosterStudy } from '../../report/studies.js';

const QUICK = { trials: 2000, threads: 1 };

test('a standing is the mean over opponents, and its error falls as their root', () => {
  const study = createRosterStudy(
    ['a', 'b', 'c'],
    (_, own, other) =>
      [
        [0, 0.4, 0.6],
        [0.1, 0, 0.2],
        [0.3, 0.5, 0],
      ][own]![other]!,
    10_000,
  );
  const [a, c, b] = study.standings!.table;
  expect([a, c, b]).toMatchObject([
    { creature: 'a', rank: 1, opponents: 2 },
    { creature: 'c', rank: 2 },
    { creature: 'b', rank: 3 },
  ]);
  expect(a!.win_rate!.value).toBeCloseTo(0.5, 12);
  expect(a!.win_rate!.high - 0.5).toBeCloseTo(1.96 * Math.sqrt((2 * 0.24) / 10_000 / 4), 4);
  expect(a!.damage_taken!.value).toBeCloseTo((0.1 + 0.3) / 2, 12);
  expect(b!.damage_dealt!.value).toBeCloseTo((0.1 + 0.2) / 2, 12);
});

test('a change that one 95% interval would support is not enough', () => {
  // The error of each change is sqrt(2 * 0.25 / 30,000), or 0.004: these are of 2.4, -12, 12 and 0 errors.
  const study = createRosterStudy(
    ['a', 'b', 'c', 'd'],
    (rule, own) => 0.5 + rule * [0.01, -0.05, 0.05, 0][own]!,
    10_000,
  );
  const table = study.standings!.table.slice(4);
  expect(table.map(({ creature, verdict }) => `${creature} ${verdict}`)).toEqual([
    'c gains',
    'a null',
    'd null',
    'b loses',
  ]);
  expect(table[1]!.change!.win_rate!.low).toBeGreaterThan(0);
  expect(formatAnswer(study)).toMatch(/gain .* c \(\+5\.0 points\).* loss to b \(-5\.0 points\)/);
  expect(JSON.parse([...generateStudyJson(study)].join(''))).toEqual(study);
  expect(CSV_FILES['standings.csv'](study)).toMatch(/^new,c,1,3,0\.55.*,gains$/m);
});

test('intervals are widened as far as the tables say', () => {
  // 25 intervals at 0.1% each: 3.291 for the normal. With 31 degrees of freedom, t is 3.633 there and 2.040 at 5%.
  expect(getBonferroniZ(25)).toBeCloseTo(3.291, 2);
  expect(widenInterval({ value: 0, low: -2.04, high: 2.04 }, 3.291, 32).high).toBeCloseTo(3.633, 2);
});

test('the reversals are those that trying every pair finds', async () => {
  const names = ['a', 'b', 'c', 'd', 'e'];
  const property = fc.property(fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 50, maxLength: 50 }), (tenths) => {
    const share = (rule: number, own: number, other: number): number => tenths[25 * rule + 5 * own + other]! / 10;
    const isReversed = (a: number, b: number, foe: number): boolean =>
      foe !== a && foe !== b && share(0, a, foe) < share(0, b, foe) && share(1, a, foe) > share(1, b, foe);
    const all = [...names.keys()];
    const expected = all.flatMap((a) =>
      all.filter((b) => b > a && all.some((foe) => isReversed(a, b, foe) || isReversed(b, a, foe))).map((b) => [a, b]),
    );
    const found = createRosterStudy(names, share)
      .standings!.reversals.filter(({ metric }) => metric === 'win_rate')
      .map(
        ({ creature, other, opponent }) =>
          [creature, other, opponent].map((name) => names.indexOf(name)) as [number, number, number],
      );
    expect(found.filter((trio) => !isReversed(...trio))).toEqual([]);
    expect(found.map((trio) => trio.slice(0, 2).sort()).sort()).toEqual(expected);
  });
  await fc.assert(property, { seed: 5, numRuns: 40 });
});

test('under glancing blows plate is worse than agility, in each swept case where they are close', async () => {
  const attacks = [{ name: 'club', to_hit: 4, damage: '1d6+2' }];
  const study = await run(
    {
      rules: ['dnd5e', 'glancing-blows'],
      creatures: { plate: { hp: 40, ac: 18, dex: 10, attacks }, nimble: { hp: 40, ac: 15, dex: 20, attacks } },
      roster: { creatures: ['plate', 'nimble'], against: ['goblin'] },
      sweep: { 'nimble.ac': [15, 22] },
    },
    QUICK,
  );
  const { table, reversals } = study.standings!;
  expect(table.map((one) => one.case['nimble.ac'])).toEqual([15, 15, 15, 15, 22, 22, 22, 22]);
  const taken = reversals.filter(({ metric }) => metric === 'damage_taken');
  expect(taken).toMatchObject([{ creature: 'plate', other: 'nimble', opponent: 'goblin', case: { 'nimble.ac': 15 } }]);
  // At +4 against AC 18, 7 faces hit for 5.5, and one of them adds 3.5.
  expect(taken[0]!.before[0].value).toBeCloseTo((7 * 5.5 + 3.5) / 20, 1);
});

test('a large roster gives a short view and a bounded list', () => {
  const names = Array.from({ length: 40 }, (_, index) => `beast ${index}`);
  const study = createRosterStudy(names, (rule, own) => (rule === 0 ? own + 1 : 40 - own) / 50);
  const wins = study.standings!.reversals.filter(({ metric }) => metric === 'win_rate');
  expect(wins).toHaveLength(100);
  expect(wins[0]).toMatchObject({ creature: 'beast 0', other: 'beast 39' });
  expect(showStudy(study).split('\n').length).toBeLessThan(90);
});
