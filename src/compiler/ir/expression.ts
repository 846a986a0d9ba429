/**
 * Pure expressions of the IR. Every value is a real number, and every node carries the interval that it lies in. The
 * intervals fold constants, select i32 or f64 in generated code, and prove that an attack cannot do harm.
 */
import { OPERATORS } from '../../language/dice/operators.js';

export interface Interval {
  low: number;
  high: number;
  isInteger: boolean;
}

/** A local of one function. An immutable one has the same value wherever it is assigned. */
export interface Variable extends Interval {
  id: number;
  isMutable: boolean;
}

/** An array of 32-bit integers in the state of a trial, such as one track of every creature. */
export interface Field {
  name: string;
  initial: number[];
}

/** A comparison gives 0 or 1, and `and` and `or` take only those. Division by zero is excluded by a trap before it. */
export const IR_OPERATORS = {
  ...OPERATORS,
  '-': (a, b) => a - b,
  '/': (a, b) => a / b,
  '%': (a, b) => a - b * Math.floor(a / b),
  remainder: (a, b) => (a % b) + 0,
  and: (a, b) => a & b,
  or: (a, b) => a | b,
} satisfies Record<string, (a: number, b: number) => number>;

export type IrOperator = keyof typeof IR_OPERATORS;

interface Node extends Interval {
  args: Expr[];
  nodeCount: number;
  /** It reads no field and no mutable variable, so no statement can change its value. */
  isStable: boolean;
}

export type Expr = Node &
  (
    | { kind: 'constant' }
    | { kind: 'variable'; variable: Variable }
    /** `field[args[0]]`. */
    | { kind: 'load'; field: Field }
    /** `values[args[0] - args[0].low]`. */
    | { kind: 'lookup'; values: number[] }
    | { kind: 'operation'; operator: IrOperator }
    /** `args[0] ? args[1] : args[2]`. */
    | { kind: 'select' }
  );

export type Operand = Expr | number;

export const BOOLEAN: Interval = { low: 0, high: 1, isInteger: true };
export const ANY_NUMBER: Interval = { low: -Infinity, high: Infinity, isInteger: false };

const NO_ARGS: Expr[] = [];

export function createInterval(low: number, high: number): Interval {
  return { low, high, isInteger: true };
}

export function joinIntervals(intervals: Interval[]): Interval {
  const joined = { low: Infinity, high: -Infinity, isInteger: true };
  for (const { low, high, isInteger } of intervals) {
    joined.low = Math.min(joined.low, low);
    joined.high = Math.max(joined.high, high);
    joined.isInteger &&= isInteger;
  }
  return joined;
}

/** Every node has the same hidden class, which keeps the passes monomorphic. */
export function createNode(
  kind: Expr['kind'],
  { low, high, isInteger }: Interval,
  args: Expr[],
  { variable, field, values, operator }: Partial<Record<'variable' | 'field' | 'values' | 'operator', unknown>> = {},
): Expr {
  if (low === high && kind !== 'constant' && Number.isFinite(low)) return toExpr(low);
  let nodeCount = 1;
  let isStable = kind !== 'load' && !(variable as Variable | undefined)?.isMutable;
  for (const arg of args) {
    nodeCount += arg.nodeCount;
    isStable &&= arg.isStable;
  }
  return { kind, low, high, isInteger, args, nodeCount, isStable, variable, field, values, operator } as Expr;
}

function createConstant(value: number): Expr {
  return createNode('constant', { low: value, high: value, isInteger: Number.isInteger(value) }, NO_ARGS);
}

const [ZERO, ONE] = [createConstant(0), createConstant(1)];

export function toExpr(operand: Operand): Expr {
  if (typeof operand !== 'number') return operand;
  return operand === 0 ? ZERO : operand === 1 ? ONE : createConstant(operand);
}

export function readVariable(variable: Variable, interval: Interval = variable): Expr {
  return createNode('variable', interval, NO_ARGS, { variable });
}

export function isConstant(expr: Expr, value: number = expr.low): boolean {
  return expr.kind === 'constant' && expr.low === value;
}

export function isBoolean({ low, high, isInteger }: Interval): boolean {
  return isInteger && low >= 0 && high <= 1;
}

/** Whether two nodes do the same to their arguments. */
export function isSameOperation(a: Expr, b: Expr): boolean {
  switch (a.kind) {
    case 'constant':
      return isConstant(b, a.low);
    case 'variable':
      return b.kind === 'variable' && a.variable === b.variable;
    case 'load':
      return b.kind === 'load' && a.field === b.field;
    case 'lookup':
      return b.kind === 'lookup' && a.values.length === b.values.length && a.values.every((v, i) => v === b.values[i]);
    case 'operation':
      return b.kind === 'operation' && a.operator === b.operator;
    case 'select':
      return b.kind === 'select';
  }
}

export function isSameExpr(a: Expr, b: Expr): boolean {
  if (a === b) return true;
  if (a.nodeCount !== b.nodeCount || a.low !== b.low || a.high !== b.high || !isSameOperation(a, b)) return false;
  return a.args.every((arg, index) => isSameExpr(arg, b.args[index]!));
}

export function visitExpr(expr: Expr, visit: (node: Expr) => void): void {
  visit(expr);
  for (const arg of expr.args) visitExpr(arg, visit);
}
