/**
 * Moves each *reduction* of a variable, such as `roll >= 12` or `min(hp, 3)`, up to the variable's assignment. A variable
 * that is read in no other way then stops being live at once, and the states that differ only in it merge.
 */
import { type Expr, type Interval, readVariable, type Variable } from '../../compiler/ir/expression.js';
import { createOperation, ir, replaceArgs } from '../../compiler/ir/fold.js';
import {
  addVariable,
  getAssignedVariable,
  type IrFunction,
  type Statement,
  visitStatements,
} from '../../compiler/ir/program.js';

function getWidth({ low, high }: Interval): number {
  return high - low;
}

/** `min(a, b)` reads no more of `b` than `min(b, a.high)` does. */
function clampOperands(expr: Expr): Expr {
  if (expr.kind !== 'operation' || expr.operator !== 'min' || expr.args[1]!.kind === 'constant') return expr;
  return replaceArgs(expr, (arg) => (arg.kind === 'variable' ? ir.min(arg, expr.high) : arg));
}

export function hoistReductions(owner: IrFunction): void {
  /** By variable, and then by operator and constant. */
  const hoisted = new Map<Variable | undefined, Map<string, Statement & { kind: 'set' }>>();
  const rewriteExpr = (expr: Expr): Expr => {
    const [operand, constant] = expr.args as [Expr, Expr | undefined];
    if (expr.kind !== 'operation' || operand.kind !== 'variable' || constant?.kind !== 'constant')
      return replaceArgs(clampOperands(expr), rewriteExpr);
    const { variable } = operand;
    const value = createOperation(expr.operator, readVariable(variable), constant);
    const isReduction = value.isInteger && getWidth(value) < getWidth(variable);
    if (!isReduction || variable.isMutable || owner.parameters.includes(variable)) return expr;
    const assignment = hoisted
      .getOrInsertComputed(variable, () => new Map())
      .getOrInsertComputed(expr.operator + constant.low, () => ({
        kind: 'set',
        variable: addVariable(owner, value),
        args: [value],
        blocks: [],
      }));
    return readVariable(assignment.variable, expr);
  };
  const insertAssignments = (block: Statement[]): Statement[] =>
    block.flatMap((statement) => [
      { ...statement, blocks: statement.blocks.map(insertAssignments) },
      ...(hoisted.get(getAssignedVariable(statement))?.values() ?? []),
    ]);
  visitStatements(owner.body, (statement) => {
    statement.args = statement.args.map(rewriteExpr);
  });
  owner.body = insertAssignments(owner.body);
}
