/** Replaces an expression of a few small variables by a lookup, such as an attack's result by its die and its target. */
import { type Expr, IR_OPERATORS, readVariable, toExpr, type Variable } from '../ir/expression.js';
import { ir, isIntegerOffset, replaceArgs } from '../ir/fold.js';
import { addVariable, type IrFunction, type Statement } from '../ir/program.js';

const MAX_TABLE_SIZE = 256;
/** A lookup costs about as much as this many nodes for each variable in its index. */
const NODES_PER_VARIABLE = 5;

function countValues({ low, high }: Variable): number {
  return high - low + 1;
}

/** Returns false if it reads anything else. */
function collectVariables(expr: Expr, variables: Set<Variable>): boolean {
  if (expr.kind === 'variable') variables.add(expr.variable);
  return expr.isStable && expr.args.every((arg) => collectVariables(arg, variables));
}

function evaluateExpr(expr: Expr, values: Map<Variable, number>): number {
  if (expr.kind === 'variable') return values.get(expr.variable)!;
  const [a, b, c] = expr.args.map((arg) => evaluateExpr(arg, values)) as [number, number, number];
  if (expr.kind === 'lookup') return expr.values[a - expr.args[0]!.low]!;
  if (expr.kind === 'select') return a ? b : c;
  return expr.kind === 'operation' ? IR_OPERATORS[expr.operator](a, b) : expr.low;
}

function tabulateExpr(expr: Expr): Expr {
  if (expr.nodeCount < NODES_PER_VARIABLE) return expr;
  const found = new Set<Variable>();
  const variables = collectVariables(expr, found) ? [...found] : [];
  const size = variables.reduce((product, each) => product * (each.isInteger ? countValues(each) : Infinity), 1);
  if (size === 1 || size > MAX_TABLE_SIZE) return replaceArgs(expr, tabulateExpr);
  const index = variables.reduce(
    (sum, each) => ir.add(ir.multiply(sum, countValues(each)), readVariable(each)),
    toExpr(0),
  );
  const table = ir.lookup(index, (at) => {
    let rest = at - index.low;
    const values = new Map<Variable, number>();
    for (const each of variables.toReversed()) {
      values.set(each, each.low + (rest % countValues(each)));
      rest = Math.floor(rest / countValues(each));
    }
    // Values that a branch or a trap excludes may give anything.
    const value = evaluateExpr(expr, values);
    return value >= expr.low && value <= expr.high && Number.isFinite(value)
      ? value
      : Math.max(expr.low, Math.min(0, expr.high));
  });
  const isCheaper = table.kind === 'constant' || expr.nodeCount > NODES_PER_VARIABLE * variables.length;
  return isCheaper ? table : replaceArgs(expr, tabulateExpr);
}

/** Reads `tables[variable]` in place of a variable that is itself an index, so that the two lookups become one. */
function composeLookups(expr: Expr, tables: Map<Variable, Expr>, isIndex = false): Expr {
  if (expr.kind === 'variable') return (isIndex && tables.get(expr.variable)) || expr;
  const isOffset = isIndex && isIntegerOffset(expr);
  return replaceArgs(expr, (arg) => composeLookups(arg, tables, isOffset || expr.kind === 'lookup'));
}

/** `outerTables` has the variables that hold a lookup by another variable, and are assigned on every path to here. */
function tabulateBlock(block: Statement[], owner: IrFunction, outerTables: Map<Variable, Expr>): Statement[] {
  const tables = new Map(outerTables);
  return block.flatMap((statement): Statement | Statement[] => {
    const args = statement.args.map((arg) => composeLookups(tabulateExpr(arg), tables, statement.kind === 'roll'));
    const blocks = statement.blocks.map((inner) => tabulateBlock(inner, owner, tables));
    const [value] = args;
    if (statement.kind !== 'set' || statement.variable.isMutable || value?.kind !== 'lookup' || !value.isStable)
      return { ...statement, args, blocks };
    const index = addVariable(owner, value.args[0]!);
    const table = replaceArgs(value, () => readVariable(index));
    tables.set(statement.variable, table);
    return [
      { kind: 'set', variable: index, args: value.args, blocks },
      { ...statement, args: [table] },
    ];
  });
}

export function tabulateExpressions(owner: IrFunction): void {
  owner.body = tabulateBlock(owner.body, owner, new Map());
}
