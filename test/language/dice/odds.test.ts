import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../../src/input/errors.js';
import { computeMean } from '../../../src/language/dice/distribution.js';
import type { FaceTest, Modifiers } from '../../../src/language/dice/modifiers.js';
import { computeAmountOdds } from '../../../src/language/dice/odds.js';
import { type Amount, combineAmounts, makeDice, makeGroup } from '../../../src/language/dice/roll.js';
import { rollAmount } from '../../../src/language/dice/throw.js';

type Throw = (die: (sides: number) => number) => number;

/** Tries every sequence of faces. `lost` is the chance of those that were too long to follow. */
function enumerateOdds(play: Throw, minChance = 2e-4) {
  const found = new Map<number, number>();
  let lost = 0;
  const open = [{ faces: [] as number[], chance: 1 }];
  for (const { faces, chance } of open) {
    let [used, nextSides] = [0, 0];
    try {
      const total = play((sides) => {
        nextSides = sides;
        if (used === faces.length) throw open;
        return faces[used++]!;
      });
      found.set(total + 0, (found.get(total + 0) ?? 0) + chance);
    } catch (error) {
      if (error !== open) throw error;
      if (chance < minChance) lost += chance;
      else
        for (let face = 1; face <= nextSides; face++)
          open.push({ faces: [...faces, face], chance: chance / nextSides });
    }
  }
  return { found, lost };
}

function expectSame(amount: Amount, play: Throw) {
  const { found, lost } = enumerateOdds(play);
  const { values, chances } = computeAmountOdds(amount);
  expect(values).toEqual(values.toSorted((a, b) => a - b));
  expect(chances.reduce((a, b) => a + b)).toBeCloseTo(1, 12);
  // With both adding up to 1, this leaves the exact odds only the lost chance to place freely.
  for (const [value, chance] of found) expect(chances[values.indexOf(value)]).toBeGreaterThan(chance - 1e-12);
  if (lost === 0) expect(values.length).toBe(found.size);
}

const matchesTest = (test: FaceTest | undefined, face: number) =>
  test !== undefined &&
  (test.op === '==' ? face === test.value : test.op === '>=' ? face >= test.value : face < test.value);

/** The notation's meaning, written apart from the code under test. */
function rollManually(count: number, sides: number, how: Modifiers): Throw {
  const { faces, reroll, explode, min = -99, max = 99, keep, successes, failures } = how;
  return (die) => {
    const plain = () => (faces ? faces[die(sides) - 1]! : die(sides));
    const again = (face: number) => reroll?.on.some((test) => matchesTest(test, face));
    const settled = (face = plain()): number => (!again(face) ? face : reroll!.once ? plain() : settled());
    const bursts = (face: number) =>
      explode && (explode.on ? matchesTest(explode.on, face) : face === (faces ? Math.max(...faces) : sides));
    let pool: number[] = [];
    const select = (values: number[]) => {
      const sorted = values.toSorted((a, b) => (keep?.highest ? b - a : a - b));
      return keep ? sorted.slice(0, keep.drop ? Math.max(0, sorted.length - keep.count) : keep.count) : sorted;
    };
    const firstFaces = Array.from({ length: count }, () => settled());
    for (const first of explode?.afterKeep ? select(firstFaces) : firstFaces) {
      const chain = [first];
      while (bursts(chain.at(-1)!) && !(explode!.once && chain.length > 1)) chain.push(settled());
      const worth = chain.map((face, depth) => (depth > 0 && explode!.penetrates ? face - 1 : face));
      pool.push(...(explode?.apart ? worth : [worth.reduce((a, b) => a + b)]));
    }
    pool = pool.map((face) => Math.min(max, Math.max(min, face)));
    if (!explode?.afterKeep) pool = select(pool);
    if (!successes) return pool.reduce((a, b) => a + b, 0);
    return (
      pool.filter((face) => matchesTest(successes, face)).length -
      pool.filter((face) => matchesTest(failures, face)).length
    );
  };
}

const createRange = (max: number, min = 1) => fc.integer({ min, max });
const maybe = <T>(some: fc.Arbitrary<T>) => fc.option(some, { nil: undefined, freq: 2 });
const test = fc.record<FaceTest>({ op: fc.constantFrom('==', '>=', '<'), value: createRange(4) });
const keep = fc.record({ highest: fc.boolean(), count: createRange(3, 0), drop: fc.boolean() });
const explode = fc
  .tuple(
    maybe(test),
    fc.constantFrom(
      {},
      { apart: true },
      { apart: true, once: true },
      { apart: true, penetrates: true },
      { penetrates: true },
      { apart: true, afterKeep: true },
      { apart: true, once: true, afterKeep: true },
    ),
  )
  .map(([on, how]) => ({ on, ...how }));
const dicePool = fc
  .record({
    count: createRange(3),
    sides: createRange(5, 2),
    faces: fc.constantFrom(undefined, undefined, undefined, [-1, 0, 1], [0, 0, 1, 4]),
    reroll: maybe(fc.record({ on: fc.array(test, { minLength: 1, maxLength: 2 }), once: fc.boolean() })),
    explode: maybe(explode),
    min: maybe(createRange(2)),
    max: maybe(createRange(6, 3)),
    keep: maybe(keep),
    successes: maybe(test),
    failures: maybe(test),
  })
  .filter(({ explode, keep }) => Boolean(keep) || !(explode && 'afterKeep' in explode))
  .map((dice) => ({ ...dice, sides: dice.faces?.length ?? dice.sides, failures: dice.successes && dice.failures }));

describe('exact odds', () => {
  it('match brute force, and the dice thrown one by one, for any modifiers', async () => {
    const property = fc.property(dicePool, ({ count, sides, ...how }) => {
      let dice: Amount;
      try {
        dice = makeDice(count, sides, how);
      } catch (error) {
        expect((error as InputError).message).toContain('for ever');
        return;
      }
      expectSame(dice, rollManually(count, sides, how));
      expectSame(dice, (die) => rollAmount(dice, die));
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it('match the dice thrown one by one, for sums, products, tests and groups', async () => {
    const term = fc.oneof(
      createRange(3, -3),
      fc.tuple(createRange(2), createRange(3)).map(([count, sides]) => makeDice(count, sides)),
    );
    const operator = fc.constantFrom('+', '*', 'min', 'max', '>=', '==');
    const pair = fc.tuple(operator, term, term).map(([name, a, b]) => combineAmounts(name, [a, b]));
    const group = fc
      .tuple(fc.array(term, { minLength: 2, maxLength: 3 }), maybe(keep), maybe(test))
      .map(([parts, keep, successes]) => makeGroup(parts, { keep, successes }));
    const property = fc.property(operator, fc.oneof(pair, group), term, (name, a, b) => {
      const roll = combineAmounts(name, [a, combineAmounts('negate', [b])]);
      expectSame(roll, (die) => rollAmount(roll, die));
    });
    await fc.assert(property, { seed: 2, numRuns: 200 });
  });

  it('count the dice thrown', () => {
    expect(computeAmountOdds(makeDice(2, 6, { explode: {} })).dice).toBeCloseTo(2 * (6 / 5), 12);
    expect(computeAmountOdds(makeDice(2, 6, { explode: { apart: true, once: true } })).dice).toBeCloseTo(
      2 * (7 / 6),
      12,
    );
    expect(computeAmountOdds(makeDice(1, 6, { reroll: { on: [{ op: '<', value: 3 }], once: true } })).dice).toBeCloseTo(
      4 / 3,
      12,
    );
  });

  it('keep the ends of a roll too wide for their chances to be held', () => {
    const { values } = computeAmountOdds(makeDice(600, 6));
    expect([values[0], values.at(-1), values.length]).toEqual([600, 3600, 3001]);
    expect(computeAmountOdds(makeDice(1000, 6, { keep: { highest: true, count: 3 } })).values[0]).toBe(3);
  });

  it('follow explosions far enough for the mean', () => {
    expect(computeMean(computeAmountOdds(makeDice(300, 6, { explode: {} })))).toBeCloseTo(300 * 3.5 * (6 / 5), 8);
  });

  it('refuse a die that never stops', () => {
    expect(() => makeDice(1, 1, { explode: {} })).toThrow(InputError);
  });
});
