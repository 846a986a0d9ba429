/** Recognises the statements that add to a lane or test it, so that the solver need not interpret them for each of its values. */
import { type Expr, isConstant, isSameExpr, type Variable, visitExpr } from '../../compiler/ir/expression.js';
import type { Statement } from '../../compiler/ir/program.js';
import { type Bytecode, getLiveVariables } from '../interpreter/bytecode.js';

/** The cell becomes `max(floor, cell + sign * amount)`. */
export interface Shift {
  amount: Expr;
  sign: number;
  floor: number;
}

export const SHIFT_INSTRUCTION_COUNT = 3;

function isVariable(expr: Expr, variable: Variable): boolean {
  return expr.kind === 'variable' && expr.variable === variable;
}

/** The pattern at `pc` is `before = cell; after = before - amount; cell = after`, where neither variable is read later. */
export function matchShift(bytecode: Bytecode, pc: number): Shift | undefined {
  const [load, change, store] = [0, 1, 2].map((offset) => bytecode.instructions[pc + offset]?.statement);
  if (load?.kind !== 'set' || change?.kind !== 'set' || store?.kind !== 'store') return undefined;
  const [cell, value] = [load.args[0]!, change.args[0]!];
  const hasFloor = value.kind === 'operation' && value.operator === 'max' && isConstant(value.args[1]!);
  const sum = hasFloor ? value.args[0]! : value;
  if (cell.kind !== 'load' || sum.kind !== 'operation' || (sum.operator !== '+' && sum.operator !== '-'))
    return undefined;
  const amount = sum.args[1]!;
  let isIndependent = amount.isStable && cell.args[0]!.isStable;
  visitExpr(amount, (node) => (isIndependent &&= !isVariable(node, load.variable)));
  const live = getLiveVariables(bytecode)[pc + SHIFT_INSTRUCTION_COUNT]!;
  const isShift =
    isIndependent &&
    isVariable(sum.args[0]!, load.variable) &&
    store.field === cell.field &&
    isSameExpr(store.args[0]!, cell.args[0]!) &&
    isVariable(store.args[1]!, change.variable) &&
    !live.includes(load.variable.id) &&
    !live.includes(change.variable.id);
  return isShift
    ? { amount, sign: sum.operator === '+' ? 1 : -1, floor: hasFloor ? value.args[1]!.low : -Infinity }
    : undefined;
}

/** If the statement is `if (cell < limit)` or `if (cell >= limit)`, where `limit` is an integer that reads no cell. */
export function matchTest(statement: Statement | undefined): { limit: Expr; isBelow: boolean } | undefined {
  const condition = statement?.kind === 'if' ? statement.args[0] : undefined;
  if (condition?.kind !== 'operation' || (condition.operator !== '<' && condition.operator !== '>=')) return undefined;
  const [cell, limit] = condition.args as [Expr, Expr];
  const isTest = cell.kind === 'load' && cell.args[0]!.isStable && limit.isStable && limit.isInteger;
  return isTest ? { limit, isBelow: condition.operator === '<' } : undefined;
}
