/** The operators and functions of the formula language, on evaluated arguments. signatures.ts has their types. */

import { throwInputError } from '../../input/errors.js';
import { checkLimit } from '../../input/limits.js';
import { computeMean } from '../dice/distribution.js';
import { computeAmountOdds } from '../dice/odds.js';
import { COMPARISONS, type Comparison, type Operator } from '../dice/operators.js';
import { type Amount, combineAmounts, getDicePart, getFlatPart, makeDice, mapDice } from '../dice/roll.js';
import { formatValue, isRoll, toAmount, type Value } from './value.js';

export interface Builtin {
  /** `resolve` rolls an argument that must be a number. */
  apply(args: Value[], resolve: (value: Value) => number): Value;
}

export function compareValues(op: Comparison, a: Value, b: Value): Value {
  if (typeof a === 'string' && typeof b === 'string' && (op === '==' || op === '!='))
    return (a === b) === (op === '==');
  const answer = combineAmounts(op, [toAmount(a), toAmount(b)]);
  return typeof answer === 'number' ? answer === 1 : answer;
}

export function addValues(a: Value, b: Value): Value {
  if (typeof a === 'number' && typeof b === 'number') return a + b;
  return combineAmounts('+', [toAmount(a), toAmount(b)]);
}

export function selectExtreme(op: 'min' | 'max', a: Value, b: Value): Value {
  return combineAmounts(op, [toAmount(a), toAmount(b)]);
}

function defineOperator(name: Operator): Builtin {
  return { apply: (args) => combineAmounts(name, args.map(toAmount)) };
}

function defineRollFunction(apply: (amount: Amount) => Value): Builtin {
  return { apply: ([roll]) => apply(toAmount(roll!)) };
}

function defineRepetition(apply: (times: number, amount: Amount) => Amount): Builtin {
  return {
    apply: ([first, roll], resolve) => {
      const times = resolve(first!);
      if (!Number.isInteger(times) || times < 0)
        throwInputError({
          code: 'invalid-repeat-count',
          parameters: { count: times },
          cause: `A roll cannot be made ${times} times.`,
          fix: 'Use a whole number of at least 0.',
        });
      checkLimit('dice in one term', times);
      if (isRoll(roll!)) checkLimit('characters in a roll written out', times * roll.text.length);
      return times === 0 ? 0 : apply(times, toAmount(roll!));
    },
  };
}

function defineKeepFunction(highest: boolean): Builtin {
  return defineRepetition((times, amount) =>
    mapDice(amount, (dice) => {
      if (dice.keep)
        throwInputError({
          code: 'repeated-keep',
          parameters: { roll: dice.text },
          cause: `${dice.text} already keeps only some of its dice.`,
          fix: 'Use lowest() or highest().',
        });
      return makeDice(dice.count * times, dice.sides, { ...dice, keep: { highest, count: dice.count } });
    }),
  );
}

function getMaximumTotal(amount: Amount): number {
  const unexploded = mapDice(amount, (dice) => makeDice(dice.count, dice.sides, { ...dice, explode: undefined }));
  return computeAmountOdds(unexploded).values.at(-1)!;
}

function isAmong(item: Value, list: Value, resolve: (value: Value) => number): boolean {
  if (!Array.isArray(list))
    throwInputError({
      code: 'type-mismatch',
      parameters: { value: formatValue(list), expected: 'list' },
      cause: `"in" needs a list after it, such as [${formatValue(list)}].`,
    });
  const known = isRoll(item) ? resolve(item) : item;
  return list.some((entry) => compareValues('==', known, entry) === true);
}

export const FUNCTIONS: ReadonlyMap<string, Builtin> = new Map<string, Builtin>([
  ['+', { apply: ([a, b]) => addValues(a!, b!) }],
  ['-', { apply: ([a, b]) => addValues(a!, combineAmounts('negate', [toAmount(b!)])) }],
  ...(['*', '/', '%', 'remainder', 'negate', 'floor', 'ceil', 'abs'] as const).map((name): [string, Builtin] => [
    name,
    defineOperator(name),
  ]),
  ...COMPARISONS.map((op): [string, Builtin] => [op, { apply: ([a, b]) => compareValues(op, a!, b!) }]),
  ['min', { apply: (args) => args.reduce((a, b) => selectExtreme('min', a, b)) }],
  ['max', { apply: (args) => args.reduce((a, b) => selectExtreme('max', a, b)) }],
  ['list', { apply: (args) => args }],
  ['union', { apply: (lists) => [...new Set(lists.flat())] }],
  ['in', { apply: ([item, list], resolve) => isAmong(item!, list!, resolve) }],
  ['repeat', defineRepetition((times, amount) => combineAmounts('+', Array(times).fill(amount)))],
  ['lowest', defineRepetition((times, amount) => combineAmounts('min', Array(times).fill(amount)))],
  ['highest', defineRepetition((times, amount) => combineAmounts('max', Array(times).fill(amount)))],
  ['lowest_dice', defineKeepFunction(false)],
  ['highest_dice', defineKeepFunction(true)],
  [
    'explode',
    defineRollFunction((amount) =>
      mapDice(amount, (dice) => makeDice(dice.count, dice.sides, { ...dice, explode: {} })),
    ),
  ],
  ['maximum', defineRollFunction(getMaximumTotal)],
  ['minimum', defineRollFunction((amount) => computeAmountOdds(amount).values[0]!)],
  // Rounded, so that floor(average(2d6)) is 7 and not 6.
  ['average', defineRollFunction((amount) => Number(computeMean(computeAmountOdds(amount)).toPrecision(12)))],
  ['dice_of', defineRollFunction(getDicePart)],
  ['flat_of', defineRollFunction(getFlatPart)],
]);
