/** Gives each comparison of a lane's field a statement of its own, in the one form that `matchTest` recognises. */
import { BOOLEAN, type Expr, type Field, type IrOperator, readVariable, toExpr } from '../../compiler/ir/expression.js';
import { createOperation, ir, replaceArgs } from '../../compiler/ir/fold.js';
import { addVariable, type IrFunction, type Statement } from '../../compiler/ir/program.js';
import { matchTest } from './shortcuts.js';

/** The operator that holds with the operands exchanged. */
const CONVERSES: Partial<Record<IrOperator, IrOperator>> = {
  '<': '>',
  '<=': '>=',
  '>': '<',
  '>=': '<=',
  '==': '==',
  '!=': '!=',
};

/** Rearranges `expr` as `cell operator limit`, if it compares one cell of `field` with what reads no cell. */
function matchComparison(expr: Expr, field: Field): { cell: Expr; operator: IrOperator; limit: Expr } | undefined {
  if (expr.kind !== 'operation' || !CONVERSES[expr.operator]) return undefined;
  const isCell = (node: Expr): boolean => node.kind === 'load' && node.field === field && node.args[0]!.isStable;
  const { operator } = expr;
  const [left, right] = expr.args as [Expr, Expr];
  if (isCell(right) && left.isStable) return { cell: right, operator: CONVERSES[operator]!, limit: left };
  if (!right.isStable) return undefined;
  if (isCell(left)) return { cell: left, operator, limit: right };
  const [minuend, cell] = left.args as [Expr, Expr];
  const isDifference = left.kind === 'operation' && left.operator === '-' && left.isInteger && right.isInteger;
  return isDifference && minuend.isStable && isCell(cell)
    ? { cell, operator: CONVERSES[operator]!, limit: ir.subtract(minuend, right) }
    : undefined;
}

export function isolateTests(owner: IrFunction, field: Field): void {
  const rewriteExpr = (expr: Expr, output: Statement[]): Expr => {
    if (expr.isStable) return expr;
    const comparison = matchComparison(expr, field);
    if (!comparison) return replaceArgs(expr, (arg) => rewriteExpr(arg, output));
    const { cell, operator, limit } = comparison;
    const emitTest = (bound: Expr): Expr => {
      const test = ir.less(cell, bound);
      if (test.kind === 'constant') return test;
      const variable = addVariable(owner, BOOLEAN);
      const blocks = [1, 0].map((value): Statement[] => [{ kind: 'set', variable, args: [toExpr(value)], blocks: [] }]);
      output.push({ kind: 'if', args: [test], blocks, isBranch: true });
      return readVariable(variable);
    };
    const isBelow = (): Expr => emitTest(createOperation('ceil', limit));
    const isAbove = (): Expr => ir.not(emitTest(ir.add(ir.floor(limit), 1)));
    const isStrict =
      operator === '<' || operator === '>='
        ? isBelow()
        : operator === '>' || operator === '<='
          ? isAbove()
          : ir.or(isBelow(), isAbove());
    return operator === '<' || operator === '>' || operator === '!=' ? isStrict : ir.not(isStrict);
  };
  const rewriteBlock = (block: Statement[]): Statement[] =>
    block.flatMap((statement) => {
      const output: Statement[] = [];
      const args = matchTest(statement) ? statement.args : statement.args.map((arg) => rewriteExpr(arg, output));
      return [...output, { ...statement, args, blocks: statement.blocks.map(rewriteBlock) }];
    });
  owner.body = rewriteBlock(owner.body);
}
