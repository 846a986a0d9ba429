/** What a formula comes to at compile time: a plain value, or a description of how it depends on the state. */
import type { Operator } from '../../language/dice/operators.js';
import { combineAmounts, type Roll } from '../../language/dice/roll.js';
import { formatValue, isRoll, toAmount, type Value } from '../../language/formula/value.js';
import { type Expr, isSameExpr, toExpr } from '../ir/expression.js';
import type { ExprReader } from '../ir/program.js';

/** A number or a test result that is known only at run time. */
export interface Dynamic {
  kind: 'dynamic';
  expr: Expr;
  isBoolean: boolean;
  /** If it is the sum of a dice pool, that pool. */
  pool?: PoolPart[];
}

/** The dice of one kind in a pool: how many show each face. */
export interface PoolPart {
  die: Roll;
  counts: Map<number, Expr>;
}

/** `cases[index]`, for words, lists and dice. No case is itself a choice. */
export interface Choice {
  kind: 'choice';
  index: Expr;
  cases: Symbolic[];
}

/** Arithmetic on dice that are not rolled yet and on run-time numbers, such as `1d8 + fury`. */
export interface RollTree {
  kind: 'tree';
  operator: Operator;
  parts: Symbolic[];
}

/** The general fallback, as for `(hp)d6`: the formula language computes it at run time. */
export interface Deferred {
  kind: 'deferred';
  inputs: Expr[];
  build(read: ExprReader): Value;
}

export type Residual = Dynamic | Choice | RollTree | Deferred;
export type Symbolic = Value | Residual;

const RESIDUAL_KINDS: ReadonlySet<string> = new Set(['dynamic', 'choice', 'tree', 'deferred']);

export function isResidual(value: Symbolic): value is Residual {
  return typeof value === 'object' && !Array.isArray(value) && RESIDUAL_KINDS.has(value.kind);
}

export function isKind<Kind extends Residual['kind']>(value: Symbolic, kind: Kind): value is Residual & { kind: Kind } {
  return typeof value === 'object' && (value as Residual).kind === kind;
}

export function fromExpr(expr: Expr, isBoolean = false): Symbolic {
  if (expr.kind !== 'constant') return { kind: 'dynamic', expr, isBoolean };
  return isBoolean ? expr.low !== 0 : expr.low;
}

export function isNumeric(value: Symbolic): value is number | boolean | Dynamic {
  return typeof value === 'number' || typeof value === 'boolean' || isKind(value, 'dynamic');
}

export function isTestResult(value: Symbolic): boolean {
  return typeof value === 'boolean' || (isKind(value, 'dynamic') && value.isBoolean);
}

export function toNumericExpr(value: number | boolean | Dynamic): Expr {
  return typeof value === 'object' ? value.expr : toExpr(Number(value));
}

export function hasDice(value: Symbolic): boolean {
  if (!isResidual(value)) return isRoll(value);
  return value.kind === 'choice' ? value.cases.some(hasDice) : value.kind !== 'dynamic';
}

export function isSameSymbolic(a: Symbolic, b: Symbolic): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object') return false;
  if (Array.isArray(a) && Array.isArray(b) && a.length + b.length === 0) return true;
  if (!isResidual(a)) return !isResidual(b) && isRoll(a) === isRoll(b) && formatValue(a) === formatValue(b);
  if (a.kind === 'dynamic')
    return isKind(b, 'dynamic') && a.pool === b.pool && a.isBoolean === b.isBoolean && isSameExpr(a.expr, b.expr);
  const isSameList = (first: Symbolic[], second: Symbolic[]): boolean =>
    first.length === second.length && first.every((part, index) => isSameSymbolic(part, second[index]!));
  if (a.kind === 'tree') return isKind(b, 'tree') && a.operator === b.operator && isSameList(a.parts, b.parts);
  return a.kind === 'choice' && isKind(b, 'choice') && isSameExpr(a.index, b.index) && isSameList(a.cases, b.cases);
}

/** The plain value in one state. */
export function concretizeValue(value: Symbolic, read: ExprReader): Value {
  if (!isResidual(value)) return value;
  switch (value.kind) {
    case 'dynamic':
      return value.isBoolean ? read(value.expr) !== 0 : read(value.expr);
    case 'choice':
      return concretizeValue(value.cases[read(value.index)]!, read);
    case 'tree':
      return combineAmounts(
        value.operator,
        value.parts.map((part) => toAmount(concretizeValue(part, read))),
      );
    case 'deferred':
      return value.build(read);
  }
}

/** The expressions that `concretizeValue` may read. */
export function listInputs(value: Symbolic): Expr[] {
  if (!isResidual(value)) return [];
  if (value.kind === 'dynamic') return [value.expr];
  if (value.kind === 'deferred') return value.inputs;
  return value.kind === 'tree' ? value.parts.flatMap(listInputs) : [value.index, ...value.cases.flatMap(listInputs)];
}

/** The same value with each of its inputs replaced. */
export function mapInputs(value: Symbolic, map: (input: Expr) => Expr): Symbolic {
  if (!isResidual(value)) return value;
  switch (value.kind) {
    case 'dynamic':
      return { ...value, expr: map(value.expr), pool: value.pool && mapPoolCounts(value.pool, map) };
    case 'choice':
      return { ...value, index: map(value.index), cases: value.cases.map((each) => mapInputs(each, map)) };
    case 'tree':
      return { ...value, parts: value.parts.map((part) => mapInputs(part, map)) };
    case 'deferred': {
      const inputs = value.inputs.map(map);
      const build = (read: ExprReader): Value => value.build((input) => read(inputs[value.inputs.indexOf(input)]!));
      return { kind: 'deferred', inputs, build };
    }
  }
}

export function mapPoolCounts(pool: PoolPart[], map: (count: Expr, face: number) => Expr): PoolPart[] {
  return pool.map(({ die, counts }) => ({
    die,
    counts: new Map([...counts].map(([face, count]) => [face, map(count, face)])),
  }));
}
