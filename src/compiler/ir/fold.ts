/** Constructors of expressions. They simplify as they build, so that no later pass meets a constant subexpression. */
import {
  createNode,
  type Expr,
  type Field,
  type Interval,
  IR_OPERATORS,
  type IrOperator,
  isBoolean,
  isConstant,
  isSameExpr,
  isSameOperation,
  joinIntervals,
  type Operand,
  toExpr,
} from './expression.js';
import { computeInterval } from './intervals.js';

const NEGATIONS: Partial<Record<IrOperator, IrOperator>> = {
  '<': '>=',
  '<=': '>',
  '>': '<=',
  '>=': '<',
  '==': '!=',
  '!=': '==',
};
/** How a limit may be rounded when an integer is compared with it. */
const LIMIT_ROUNDINGS: Partial<Record<IrOperator, IrOperator>> = {
  '<': 'ceil',
  '>=': 'ceil',
  '<=': 'floor',
  '>': 'floor',
};
export const DIVISIONS: ReadonlySet<string> = new Set(['/', '%', 'remainder']);
const IDEMPOTENT: ReadonlySet<IrOperator> = new Set(['min', 'max', 'and', 'or']);
const COMMUTATIVE: ReadonlySet<IrOperator> = new Set(['+', '*', '==', '!=', 'min', 'max', 'and', 'or']);

/** The value at each index that `index` can take. */
export function createLookup(index: Expr, getValue: (index: number) => number): Expr {
  if (index.kind === 'constant') return toExpr(getValue(index.low));
  if (index.kind === 'lookup') return createLookup(index.args[0]!, (at) => getValue(readLookup(index, at)));
  const values: number[] = [];
  const interval = { low: Infinity, high: -Infinity, isInteger: true };
  for (let at = index.low; at <= index.high; at++) {
    const value = getValue(at) + 0;
    values.push(value);
    interval.low = Math.min(interval.low, value);
    interval.high = Math.max(interval.high, value);
    interval.isInteger &&= Number.isInteger(value);
  }
  if (values.every((value, offset) => value === index.low + offset)) return index;
  return createNode('lookup', interval, [index], { values });
}

function readLookup(expr: Expr, index: number): number {
  return expr.kind === 'lookup' ? expr.values[index - expr.args[0]!.low]! : expr.low;
}

/** An operation on constants and on lookups with one index is itself a lookup. */
function foldLookups(args: Expr[], apply: (...values: number[]) => number): Expr | undefined {
  const index = args.find(({ kind }) => kind === 'lookup')?.args[0];
  const isFoldable = (arg: Expr): boolean =>
    arg.kind === 'constant' || (arg.kind === 'lookup' && isSameExpr(arg.args[0]!, index!));
  if (!index || !args.every(isFoldable)) return undefined;
  return createLookup(index, (at) => apply(...args.map((arg) => readLookup(arg, at))));
}

/** Whether it is an integer plus a constant. */
export function isIntegerOffset(expr: Expr): boolean {
  return expr.kind === 'operation' && expr.operator === '+' && expr.isInteger && isConstant(expr.args[1]!);
}

function simplifyWithConstant(operator: IrOperator, a: Expr, value: number): Expr | undefined {
  if (a.kind === 'select' && a.args[1]!.kind === 'constant' && a.args[2]!.kind === 'constant') {
    const [condition, whenTrue, whenFalse] = a.args as [Expr, Expr, Expr];
    const [first, second] = [whenTrue, whenFalse].map((arm) => createOperation(operator, arm, value));
    return createSelect(condition, first!, second!);
  }
  if (operator === '-') return createOperation('+', a, -value);
  if ((operator === '+' && value === 0) || ((operator === '*' || operator === '/') && value === 1)) return a;
  if (operator === 'and' || operator === 'or') return value === Number(operator === 'and') ? a : toExpr(value);
  if (Number.isInteger(value) && isIntegerOffset(a)) {
    const [inner, offset] = [a.args[0]!, a.args[1]!.low];
    if (operator === '+') return createOperation('+', inner, offset + value);
    if (operator in NEGATIONS) return createOperation(operator, inner, value - offset);
  }
  if (!isBoolean(a) || !(operator in NEGATIONS)) return undefined;
  if (IR_OPERATORS[operator](1, value) === 1) return a;
  const negated = a.kind === 'operation' && NEGATIONS[a.operator];
  if (negated) return createOperation(negated, a.args[0]!, a.args[1]);
  return operator === '==' ? undefined : createOperation('==', a, 0);
}

/** Moves a rounding towards the leaves, so that the operations above them are on integers. */
function distributeFloor(a: Expr): Expr | undefined {
  const [first, second, third] = a.args as [Expr, Expr, Expr];
  if (a.kind === 'select') return createSelect(first, ir.floor(second), ir.floor(third));
  if (a.kind !== 'operation') return undefined;
  if (a.operator === 'min' || a.operator === 'max')
    return createOperation(a.operator, ir.floor(first), ir.floor(second));
  const isHalving = a.operator === '*' && isConstant(second) && Number.isInteger(Math.log2(second.low));
  return isHalving && second.low < 1 ? ir.floor(ir.divide(first, 1 / second.low)) : undefined;
}

export function createOperation(operator: IrOperator, first: Operand, second?: Operand): Expr {
  const a = toExpr(first);
  const b = second === undefined ? undefined : toExpr(second);
  const apply = IR_OPERATORS[operator] as (...values: number[]) => number;
  if (a.kind === 'constant') {
    if (!b || b.kind === 'constant') return toExpr(apply(a.low, b?.low ?? 0));
    if (COMMUTATIVE.has(operator)) return createOperation(operator, b, a);
    if (operator === '-' && a.low !== 0 && a.isInteger && isIntegerOffset(b))
      return createOperation('-', a.low - b.args[1]!.low, b.args[0]);
  }
  const interval = computeInterval(operator, a, b);
  if (interval.low === interval.high) return toExpr(interval.low);
  const args = b ? [a, b] : [a];
  if ((operator === 'floor' || operator === 'ceil') && a.isInteger) return a;
  const distributed = operator === 'floor' && distributeFloor(a);
  if (distributed) return distributed;
  const isFractionalLimit = a.isInteger && (b?.kind === 'constant' || b?.kind === 'lookup') && !b.isInteger;
  const rounding = isFractionalLimit && Number.isFinite(b.high - b.low) && LIMIT_ROUNDINGS[operator];
  if (rounding) return createOperation(operator, a, createOperation(rounding, b));
  if (b && IDEMPOTENT.has(operator) && isSameExpr(a, b)) return a;
  if (b && a.kind === 'variable' && operator in NEGATIONS && isSameOperation(a, b)) return toExpr(apply(0, 0));
  if (
    b?.kind === 'operation' &&
    b.operator === '-' &&
    isConstant(b.args[0]!, 0) &&
    (operator === '+' || operator === '-')
  )
    return createOperation(operator === '+' ? '-' : '+', a, b.args[1]);
  if (b && (operator === 'min' || operator === 'max')) {
    if (a.high <= b.low) return operator === 'min' ? a : b;
    if (b.high <= a.low) return operator === 'min' ? b : a;
  }
  return (
    foldLookups(args, apply) ??
    (b?.kind === 'constant' ? simplifyWithConstant(operator, a, b.low) : undefined) ??
    createNode('operation', interval, args, { operator })
  );
}

/**
 * Anti-unification: two arms of one shape become that shape over selected leaves. A stat that depends on the state in
 * the same way for several creature types is then computed once, with each type's numbers as data.
 */
function mergeArms(condition: Expr, a: Expr, b: Expr): Expr | undefined {
  if (a.nodeCount !== b.nodeCount || !isSameOperation(a, b)) return undefined;
  if (a.kind === 'load' && isSameExpr(a.args[0]!, b.args[0]!))
    return createNode('load', joinIntervals([a, b]), a.args, a);
  if (a.kind !== 'operation' && a.kind !== 'select') return undefined;
  const [first, second, third] = a.args.map((arg, index) => createSelect(condition, arg, b.args[index]!));
  if (a.kind === 'select') return createSelect(first!, second!, third!);
  return DIVISIONS.has(a.operator) ? undefined : createOperation(a.operator, first!, second);
}

export function createSelect(condition: Expr, whenTrue: Operand, whenFalse: Operand): Expr {
  const [a, b] = [toExpr(whenTrue), toExpr(whenFalse)];
  if (condition.kind === 'constant') return condition.low ? a : b;
  if (isSameExpr(a, b)) return a;
  const folded =
    foldLookups([condition, a, b], (test, first, second) => (test ? first! : second!)) ??
    (condition.kind === 'lookup' || a.kind === 'load' ? mergeArms(condition, a, b) : undefined);
  if (folded) return folded;
  if (isBoolean(a) && isBoolean(b)) {
    if (isConstant(b, 0)) return ir.and(condition, a);
    if (isConstant(a, 1)) return ir.or(condition, b);
    if (isConstant(a, 0)) return ir.and(ir.not(condition), b);
    if (isConstant(b, 1)) return ir.or(ir.not(condition), a);
  }
  return createNode('select', joinIntervals([a, b]), [condition, a, b]);
}

/** The same operation on other arguments, whose intervals must be no wider. */
export function replaceArgs(expr: Expr, replace: (arg: Expr) => Expr): Expr {
  const args = expr.args.map(replace);
  if (args.every((arg, index) => arg === expr.args[index])) return expr;
  const [first, second, third] = args as [Expr, Expr, Expr];
  if (expr.kind === 'operation') return createOperation(expr.operator, first, second);
  if (expr.kind === 'select') return createSelect(first, second, third);
  if (expr.kind === 'load') return ir.load(expr.field, first, expr);
  return createLookup(first, (at) => readLookup(expr, at));
}

function bindOperator(operator: IrOperator): (a: Operand, b: Operand) => Expr {
  return (a, b) => createOperation(operator, a, b);
}

/** Short names for the lowering, which is mostly made of these. */
export const ir = {
  add: bindOperator('+'),
  subtract: bindOperator('-'),
  multiply: bindOperator('*'),
  divide: bindOperator('/'),
  min: bindOperator('min'),
  max: bindOperator('max'),
  equal: bindOperator('=='),
  notEqual: bindOperator('!='),
  less: bindOperator('<'),
  lessOrEqual: bindOperator('<='),
  greater: bindOperator('>'),
  greaterOrEqual: bindOperator('>='),
  floor: (a: Operand): Expr => createOperation('floor', a),
  not: (a: Operand): Expr => createOperation('==', a, 0),
  and: (...tests: Operand[]): Expr => tests.reduce<Expr>((a, b) => createOperation('and', a, b), toExpr(1)),
  or: (...tests: Operand[]): Expr => tests.reduce<Expr>((a, b) => createOperation('or', a, b), toExpr(0)),
  select: createSelect,
  lookup: createLookup,
  load: (field: Field, index: Operand, interval: Interval): Expr =>
    createNode('load', interval, [toExpr(index)], { field }),
  /** `cases[index]`. */
  switch(index: Expr, cases: Expr[]): Expr {
    const others: Expr[] = [];
    const reachable = cases.slice(index.low, index.high + 1);
    for (const each of reachable)
      if (each.kind !== 'constant' && !others.some((other) => isSameExpr(other, each))) others.push(each);
    // One table holds all the constants, and equal cases share a test.
    const constant = reachable.find(({ kind }) => kind === 'constant');
    const getConstant = (at: number): number => (cases[at]!.kind === 'constant' ? cases[at]! : constant!).low;
    const selectCase = (otherwise: Expr, each: Expr): Expr => {
      const positions = reachable.flatMap((other, offset) => (isSameExpr(other, each) ? index.low + offset : []));
      const isChosen =
        positions.length === 1
          ? ir.equal(index, positions[0]!)
          : createLookup(index, (at) => Number(positions.includes(at)));
      return createSelect(isChosen, each, otherwise);
    };
    const last = constant ? createLookup(index, getConstant) : others.pop()!;
    return others.reduceRight(selectCase, last);
  },
};
