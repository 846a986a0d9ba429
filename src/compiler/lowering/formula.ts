/** The partial evaluator of formulas: what is known at compile time is computed, and the rest becomes IR. */
import { throwInputError } from '../../input/errors.js';
import { createDiceAmount, findTableRow, isTrue, throwOutsideFight } from '../../language/formula/evaluate.js';
import {
  type Expression,
  type Formula,
  LOGICAL_FUNCTIONS,
  type LookupTable,
  type Reference,
} from '../../language/formula/expression.js';
import { FUNCTIONS } from '../../language/formula/functions.js';
import { toAmount, toWord, type Value } from '../../language/formula/value.js';
import type { Builder } from '../ir/builder.js';
import { type Expr, toExpr } from '../ir/expression.js';
import { ir } from '../ir/fold.js';
import { applyFunction } from './builtins.js';
import { liftFunction, lowerChoice, lowerConditional } from './choices.js';
import { fromExpr, hasDice, isKind, isNumeric, isResidual, type Symbolic, toNumericExpr } from './symbolic.js';

export interface LoweringScope {
  readonly builder: Builder;
  read(reference: Reference): Symbolic;
  /** Emits the rolls of a value that has dice, and returns its total. */
  roll(value: Symbolic): Expr;
  /** Adds up `lower` over the creature's attacks. */
  sumAttacks(lower: (scope: LoweringScope) => Symbolic): Symbolic;
  /** Lowers a function that only this scope has, or returns undefined if `name` is none. */
  callInFight?(name: string, args: Expression[]): Symbolic | undefined;
  /** Told the value of each part of a formula, the innermost first. */
  trace?(expression: Expression, value: Symbolic): void;
}

type Call = Expression & { kind: 'call' };

/** Functions whose first argument is rolled before they apply. */
const ROLLS_FIRST_ARGUMENT = new Set(['repeat', 'highest', 'lowest', 'highest_dice', 'lowest_dice', 'in']);
/** A larger value is computed into a variable, so that stats which read each other do not grow exponentially. */
const MAX_INLINE_NODE_COUNT = 150;

/** Lowers `formula` and passes its value to `use`. An error in either is reported at the formula. */
export function lowerFormulaAs<Result>(
  formula: Formula,
  scope: LoweringScope,
  use: (value: Symbolic, scope: LoweringScope) => Result,
): Result {
  return scope.builder.locate(formula.at, () => use(lowerExpression(formula.expression, scope), scope));
}

export function lowerFormula(formula: Formula, scope: LoweringScope): Symbolic {
  return lowerFormulaAs(formula, scope, (value) => value);
}

/** A test that is absent holds. */
export function lowerTest(formula: Formula | undefined, scope: LoweringScope): Expr {
  return formula ? lowerFormulaAs(formula, scope, toTest) : toExpr(1);
}

export function lowerNumber(formula: Formula, scope: LoweringScope): Expr {
  return lowerFormulaAs(formula, scope, toNumber);
}

export function toNumber(value: Symbolic, scope: LoweringScope): Expr {
  if (isNumeric(value)) return toNumericExpr(value);
  if (hasDice(value)) return scope.roll(value);
  const number = liftFunction(scope.builder, [value], ([plain]) => toAmount(plain!));
  return toNumber(number, scope);
}

/** Rolls a value if it has dice. Words and lists stay as they are. */
export function rollIfDice(value: Symbolic, scope: LoweringScope): Symbolic {
  return hasDice(value) ? fromExpr(scope.roll(value)) : value;
}

export function toTest(value: Symbolic, scope: LoweringScope): Expr {
  if (typeof value === 'boolean') return toExpr(Number(value));
  if (isNumeric(value) || hasDice(value)) return ir.notEqual(toNumber(value, scope), 0);
  return toTest(
    liftFunction(scope.builder, [value], ([plain]) => isTrue(plain!)),
    scope,
  );
}

/** `a and b`, where `b` is lowered only for the case that `a` holds. */
export function lowerAnd(builder: Builder, first: Expr, lowerSecond: () => Expr): Expr {
  if (first.kind === 'constant') return first.low ? lowerSecond() : first;
  const both = lowerConditional(
    builder,
    first,
    () => fromExpr(lowerSecond(), true),
    () => false,
  );
  return toNumericExpr(both as boolean);
}

export function lowerExpression(expression: Expression, scope: LoweringScope): Symbolic {
  let value = lowerNode(expression, scope);
  if (isKind(value, 'dynamic') && value.expr.nodeCount > MAX_INLINE_NODE_COUNT)
    value = { ...value, expr: scope.builder.define(value.expr) };
  scope.trace?.(expression, value);
  return value;
}

function lowerNode(expression: Expression, scope: LoweringScope): Symbolic {
  switch (expression.kind) {
    case 'constant':
      return expression.value;
    case 'reference':
      return scope.read(expression);
    case 'dice':
      return lowerDice(expression, scope);
    case 'lookup':
      return lowerLookup(expression.table, expression.args, scope);
    case 'call':
      return LOGICAL_FUNCTIONS.has(expression.name) ? lowerLogic(expression, scope) : lowerCall(expression, scope);
  }
}

function lowerDice({ args, modifiers }: Expression & { kind: 'dice' }, scope: LoweringScope): Symbolic {
  const values = args.map((arg, index) => {
    const value = lowerExpression(arg, scope);
    return index < (modifiers.braces ?? 0) ? value : rollIfDice(value, scope);
  });
  return liftFunction(scope.builder, values, (plain) => createDiceAmount(modifiers, plain.map(toAmount)));
}

/** The value of a logical function, once its first argument is known to hold or not. */
function lowerLogicArm({ name, args }: Call, isMet: boolean, scope: LoweringScope): Symbolic {
  if (name === 'if') return lowerExpression(args[isMet ? 1 : 2]!, scope);
  if (isMet === (name === 'or')) return isMet;
  return fromExpr(toTest(lowerExpression(args[1]!, scope), scope), true);
}

function lowerBranches(call: Call, test: Expr, scope: LoweringScope): Symbolic {
  return lowerChoice(scope.builder, test, (isMet) => lowerLogicArm(call, isMet === 1, scope));
}

/** Most tests are constants, so this allocates no closure. */
function lowerLogic(call: Call, scope: LoweringScope): Symbolic {
  const test = toTest(lowerExpression(call.args[0]!, scope), scope);
  if (call.name === 'not') return fromExpr(ir.not(test), true);
  return test.kind === 'constant' ? lowerLogicArm(call, test.low === 1, scope) : lowerBranches(call, test, scope);
}

function lowerCall({ name, args }: Call, scope: LoweringScope): Symbolic {
  if (name === 'each_attack') return scope.sumAttacks((attackScope) => lowerExpression(args[0]!, attackScope));
  if (!FUNCTIONS.has(name)) return scope.callInFight?.(name, args) ?? throwOutsideFight(name);
  const values = args.map((arg) => lowerExpression(arg, scope));
  if (ROLLS_FIRST_ARGUMENT.has(name)) values[0] = rollIfDice(values[0]!, scope);
  return applyFunction(scope.builder, name, values);
}

function lowerLookup(found: Expression | LookupTable, keys: Expression[], scope: LoweringScope): Symbolic {
  if (found.kind !== 'table') return lowerExpression(found, scope);
  const { builder } = scope;
  const lowerRow = (row: Expression | LookupTable): Symbolic => lowerLookup(row, keys.slice(1), scope);
  const lowerKey = (key: Symbolic): Symbolic => {
    if (isKind(key, 'choice')) return lowerChoice(builder, key.index, (at) => lowerKey(key.cases[at]!));
    if (isKind(key, 'dynamic') && key.isBoolean) return lowerChoice(builder, key.expr, (at) => lowerKey(at === 1));
    if (!isResidual(key)) return lowerRow(findTableRow(found, key as Value));
    const value = builder.define(toNumber(key, scope));
    const rows = found.rows.filter(({ word, low, high }) => word === undefined || high - low === Infinity);
    const index = rows.reduceRight(
      (otherwise, { low, high }, at) =>
        ir.select(ir.and(ir.greaterOrEqual(value, low), ir.lessOrEqual(value, high)), at, otherwise),
      toExpr(rows.length),
    );
    return lowerChoice(builder, index, (at) => lowerRow(rows[at]?.value ?? throwMissingRow(found)));
  };
  return lowerKey(rollIfDice(lowerExpression(keys[0]!, scope), scope));
}

function throwMissingRow({ name }: LookupTable): never {
  return throwInputError({
    code: 'missing-table-row',
    parameters: { table: name },
    cause: `The table "${name}" has no row for a number that came up in a fight.`,
    fix: 'Add an "else" row.',
  });
}

/** Lowers `lower` for each word that the formula can come to. */
export function forEachWord(formula: Formula, scope: LoweringScope, lower: (word: string) => void): void {
  lowerFormulaAs(formula, scope, (value) =>
    liftFunction(scope.builder, [value], ([word]) => {
      lower(toWord(word!));
      return 0;
    }),
  );
}
