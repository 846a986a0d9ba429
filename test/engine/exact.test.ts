import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectExactToAgree } from '../support/agree.js';
import { createDuel, simulateScenario, writeTempFile } from '../support/scenarios.js';

const COMPARISONS = {
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
};
/** Each is compared with a limit. */
const OPERANDS = {
  hp: (own) => own,
  'target.hp': (_, foe) => foe,
  'amount - target.hp': (_, foe, amount) => amount - foe,
  'amount - hp': (own, _, amount) => amount - own,
  amount: (_, __, amount) => amount,
};

/** The creatures take turns to deal a d4, and 3 more if `hasBonus`. The chance that the one who acts now wins. */
function computeWinRate(own, foe, hasBonus, known = new Map()) {
  if (own <= 0) return 0;
  const afterRoll = (roll) => 1 - computeWinRate(foe - roll - (hasBonus(own, foe, roll) ? 3 : 0), own, hasBonus, known);
  return known.getOrInsertComputed(`${own} ${foe}`, () =>
    [1, 2, 3, 4].reduce((sum, roll) => sum + afterRoll(roll) / 4, 0),
  );
}

test('a duel that tests hit points against a limit has the win rate of a direct recursion', async () => {
  const anyCase = fc.record({
    operand: fc.constantFrom(...Object.keys(OPERANDS)),
    operator: fc.constantFrom(...Object.keys(COMPARISONS)),
    limit: fc.integer({ min: -8, max: 16 }).map((halves) => halves / 2),
    isLimitFirst: fc.boolean(),
    hitPoints: fc.tuple(fc.integer({ min: 8, max: 20 }), fc.integer({ min: 8, max: 20 })),
  });
  const property = fc.asyncProperty(anyCase, async ({ operand, operator, limit, isLimitFirst, hitPoints }) => {
    const arrange = (value) => (isLimitFirst ? [limit, value] : [value, limit]);
    const rule = writeTempFile(`
extends: blank
stats: { initiative: { default: 0 }, hp: { default: 1 } }
tracks: { hp: { start: hp, out_when: hp <= 0 } }
turn: { initiative: { roll: initiative } }
moves: { attack: { results: [{ name: hit, hit: true, damage: d4 }] } }
damage_steps: [{ name: bonus, when: "${arrange(operand).join(` ${operator} `)}", amount: amount + 3 }, { name: hp, into: hp }]
`);
    const [first, second] = hitPoints.map((hp, side) => ({ hp, initiative: 1 - side, attacks: [{ name: 'club' }] }));
    const { results } = await simulateScenario(createDuel(rule, first, second), { exact: true, measure: 'fight' });
    const hasBonus = (...state) => COMPARISONS[operator](...arrange(OPERANDS[operand](...state)));
    expect(results[0].win_rate.value).toBeCloseTo(computeWinRate(...hitPoints, hasBonus), 10);
  });
  await fc.assert(property, { seed: 3, numRuns: 60 });
});

test.each([
  ['dnd35', 'level 10 knight', 'troll'],
  ['dnd5e', '2 orcs', '2 goblins'],
])('under %s, %s against %s is within the work limit, and agrees with simulation', (rule, first, second) =>
  expectExactToAgree({ rules: [rule], sides: { first, second } }, 50_000),
);
