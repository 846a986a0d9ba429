/**
 * Turns small conditionals into straight-line code. A branch on a die is mispredicted about half the time, which costs
 * more than running both arms. Rolling a die that is not needed is harmless, because draws are addressed.
 */
import { summarizeAmount } from '../ir/amounts.js';
import { BOOLEAN, createInterval, type Expr, isConstant, readVariable, type Variable } from '../ir/expression.js';
import { ir } from '../ir/fold.js';
import { addVariable, getAssignedVariable, type IrFunction, type Statement } from '../ir/program.js';

/** In expression nodes, each about one instruction. A test of the state alone usually goes one way. */
const MAX_SPECULATION_COST = { onDice: 50, onState: 12 };
const ROLL_COST = 10;
const ANY_INT32 = createInterval(-(2 ** 31), 2 ** 31 - 1);

function estimateCost(statement: Statement): number {
  const operandCost = statement.args.reduce((total, { nodeCount }) => total + nodeCount, 0);
  if (statement.kind === 'set' || statement.kind === 'store' || statement.kind === 'count') return operandCost;
  if (statement.kind !== 'roll') return Infinity;
  return statement.amounts.every((amount) => summarizeAmount(amount).isTabulated) ? operandCost + ROLL_COST : Infinity;
}

function predicateStatement(statement: Statement, condition: Expr): Statement {
  const [first, second] = statement.args as [Expr, Expr];
  if (statement.kind === 'count') return { ...statement, args: [first, ir.select(condition, second, 0)] };
  if (statement.kind === 'store')
    return { ...statement, args: [first, ir.select(condition, second, ir.load(statement.field, first, ANY_INT32))] };
  if (statement.kind === 'set' && statement.variable.isMutable)
    return { ...statement, args: [ir.select(condition, first, readVariable(statement.variable))] };
  return statement;
}

function readsAny(expr: Expr, variables: Set<Variable>): boolean {
  return expr.kind === 'variable' ? variables.has(expr.variable) : expr.args.some((arg) => readsAny(arg, variables));
}

/** `rolled` collects the variables that depend on a die. */
function convertBlock(statements: Statement[], owner: IrFunction, rolled: Set<Variable>): Statement[] {
  return statements.flatMap((statement): Statement | Statement[] => {
    const isRandom = 'draw' in statement || statement.args.some((arg) => readsAny(arg, rolled));
    const assigned = getAssignedVariable(statement);
    if (assigned && isRandom) rolled.add(assigned);
    if (statement.blocks.length === 0) return statement;
    const blocks = statement.blocks.map((block) => convertBlock(block, owner, rolled));
    if (statement.kind === 'if' && isConstant(statement.args[0]!)) return blocks[1 - statement.args[0]!.low]!;
    if (statement.kind !== 'if' || statement.isBranch) return { ...statement, blocks };
    const cost = blocks.flat().reduce((total, inner) => total + estimateCost(inner), 0);
    if (cost > MAX_SPECULATION_COST[isRandom ? 'onDice' : 'onState']) return { ...statement, blocks };
    const variable = addVariable(owner, BOOLEAN);
    const condition = readVariable(variable);
    return [
      { kind: 'set', variable, args: statement.args, blocks: [] },
      ...blocks[0]!.map((inner) => predicateStatement(inner, condition)),
      ...blocks[1]!.map((inner) => predicateStatement(inner, ir.not(condition))),
    ];
  });
}

export function convertIfs(owner: IrFunction): void {
  owner.body = convertBlock(owner.body, owner, new Set());
}
