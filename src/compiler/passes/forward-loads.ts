/**
 * Replaces a load by a variable that already holds the cell, drops a store that changes nothing, and propagates the
 * constants that result. V8 forwards nothing in linear memory, but once two tests read one variable it removes the second.
 */
import {
  createInterval,
  type Expr,
  type Field,
  type Interval,
  isConstant,
  isSameOperation,
  joinIntervals,
  readVariable,
  toExpr,
  type Variable,
} from '../ir/expression.js';
import { replaceArgs } from '../ir/fold.js';
import {
  addVariable,
  getAssignedVariable,
  getCalls,
  type IrFunction,
  type Label,
  type Program,
  type Statement,
  visitStatements,
} from '../ir/program.js';

/** A variable counts as a field with one cell. */
type Storage = Field | Variable;

/** `field[index]` holds `value`. Both are constants or immutable variables. */
interface KnownCell {
  field: Storage;
  index: Expr;
  value: Expr;
}

/** The cells that some code may store to. A dispatch, which no variable outlives, counts as every cell. */
type Writes = Map<Storage | typeof EVERY_FIELD, Interval>;

const EVERY_FIELD = Symbol();
const ANY_INT32 = createInterval(-(2 ** 31), 2 ** 31 - 1);

const SCALAR_INDEX = toExpr(0);

/** `value` within the interval of the node that it replaces. Undefined in code that cannot run, where the two are disjoint. */
function narrowValue(value: Expr | undefined, replaced: Interval): Expr | undefined {
  if (!value) return undefined;
  const [low, high] = [Math.max(value.low, replaced.low), Math.min(value.high, replaced.high)];
  if (low > high) return undefined;
  const isInteger = value.isInteger || replaced.isInteger;
  return value.kind === 'variable' ? readVariable(value.variable, { low, high, isInteger }) : value;
}

function isAtom({ args, isStable }: Expr): boolean {
  return args.length === 0 && isStable;
}

function collectWrites(statements: Statement[], writes: Writes = new Map(), visited = new Set<IrFunction>()): Writes {
  const addWrite = (field: Storage | typeof EVERY_FIELD, index: Interval = ANY_INT32): unknown =>
    writes.set(field, joinIntervals([index, writes.get(field) ?? index]));
  visitStatements(statements, (statement) => {
    const assigned = getAssignedVariable(statement);
    if (assigned) addWrite(assigned);
    else if ('field' in statement) addWrite(statement.field, statement.args[0]);
    else if (statement.kind === 'reset' || (statement.kind === 'switch' && statement.isDispatch)) addWrite(EVERY_FIELD);
    for (const { callee } of getCalls(statement))
      if (!visited.has(callee)) collectWrites(callee.body, writes, visited.add(callee));
  });
  return writes;
}

function forgetWritten(known: KnownCell[], writes: Writes): KnownCell[] {
  if (writes.has(EVERY_FIELD)) return [];
  return known.filter(({ field, index }) => {
    const written = writes.get(field);
    return !written || written.high < index.low || written.low > index.high;
  });
}

/** What holds after any of these paths. Undefined stands for a path that does not get there. */
function joinPaths(paths: (KnownCell[] | undefined)[]): KnownCell[] | undefined {
  const [first, ...others] = paths.filter((path) => path !== undefined);
  return first?.filter((cell) => others.every((other) => other.includes(cell)));
}

class LoadForwarder {
  private known: KnownCell[] | undefined = [];
  private output: Statement[] = [];
  private readonly breaks = new Map<Label, KnownCell[][]>();

  constructor(
    private readonly owner: IrFunction,
    private readonly writesByCallee: Map<IrFunction, Writes>,
  ) {}

  private define(value: Expr): Expr {
    const variable = addVariable(this.owner, createInterval(value.low, value.high));
    this.output.push({ kind: 'set', variable, args: [value], blocks: [] });
    return readVariable(variable);
  }

  private findValue(field: Storage, index: Expr): Expr | undefined {
    return this.known!.findLast((cell) => cell.field === field && isSameOperation(cell.index, index))?.value;
  }

  /** `holder` is a variable that is about to be given the value. */
  private rewriteExpr(expr: Expr, holder?: Expr): Expr {
    if (expr.kind === 'variable') return narrowValue(this.findValue(expr.variable, SCALAR_INDEX), expr) ?? expr;
    const rebuilt = replaceArgs(expr, (arg) => this.rewriteExpr(arg));
    if (expr.kind !== 'load' || !isAtom(rebuilt.args[0]!)) return rebuilt;
    const [{ field }, index] = [expr, rebuilt.args[0]!];
    let value = this.findValue(field, index);
    if (!value) {
      value = holder ?? this.define(rebuilt);
      this.known = [...this.known!, { field, index, value }];
      if (holder) return rebuilt;
    }
    return narrowValue(value, expr) ?? rebuilt;
  }

  private rewriteStore(statement: Statement & { kind: 'store' }, index: Expr, stored: Expr): void {
    const { field } = statement;
    const held = isAtom(index) && this.findValue(field, index);
    if (held && isSameOperation(held, stored)) return;
    const isKept = isAtom(index) && stored.isInteger && stored.low >= ANY_INT32.low && stored.high <= ANY_INT32.high;
    const value = isKept && !isAtom(stored) ? this.define(stored) : stored;
    this.output.push({ ...statement, args: [index, value] });
    this.known = forgetWritten(this.known!, new Map([[field, index]]));
    if (isKept) this.known.push({ field, index, value });
  }

  private rewriteStatement(statement: Statement): void {
    const assigned = getAssignedVariable(statement);
    const isAssigned = (expr: Expr): boolean => expr.kind === 'variable' && expr.variable === assigned;
    const forgetAssigned = (): void => {
      this.known = this.known!.filter(
        ({ field, index, value }) => field !== assigned && !isAssigned(index) && !isAssigned(value),
      );
    };
    const isHolder = statement.kind === 'set' && !statement.variable.isMutable;
    // A select may have read the variable earlier, in an arm that was discarded.
    if (isHolder) forgetAssigned();
    const args = statement.args.map((arg) =>
      this.rewriteExpr(arg, isHolder ? readVariable(statement.variable) : undefined),
    );
    if (assigned && !isHolder) forgetAssigned();
    if (statement.kind === 'set') {
      if (isAtom(args[0]!)) this.known!.push({ field: statement.variable, index: SCALAR_INDEX, value: args[0]! });
      this.output.push({ ...statement, args });
      return;
    }
    if (statement.kind === 'store') {
      this.rewriteStore(statement, args[0]!, args[1]!);
      return;
    }
    if (statement.kind === 'if' && isConstant(args[0]!)) {
      this.output.push(...this.rewriteBlock(statement.blocks[1 - args[0]!.low]!));
      return;
    }
    if (statement.kind === 'call') {
      const { callee } = statement;
      const writes = this.writesByCallee.getOrInsertComputed(callee, () => collectWrites(callee.body));
      this.known = forgetWritten(this.known!, writes);
    } else if (!['if', 'block'].includes(statement.kind))
      this.known = forgetWritten(this.known!, collectWrites([statement]));
    const before = this.known!;
    const ends: (KnownCell[] | undefined)[] = [];
    const blocks = statement.blocks.map((block) => {
      this.known = before;
      const rewritten = this.rewriteBlock(block);
      if (statement.kind !== 'loop') ends.push(this.known);
      return rewritten;
    });
    this.output.push({ ...statement, args, blocks });
    if (statement.kind === 'break') this.breaks.getOrInsert(statement.label, []).push(before);
    else if ('label' in statement) ends.push(...(this.breaks.get(statement.label)?.splice(0) ?? []));
    if (blocks.length > 0 || ['break', 'return', 'trap'].includes(statement.kind)) this.known = joinPaths(ends);
  }

  rewriteBlock(block: Statement[]): Statement[] {
    const outer = this.output;
    const output: Statement[] = [];
    for (const statement of block) {
      this.output = output;
      if (this.known) this.rewriteStatement(statement);
    }
    this.output = outer;
    return output;
  }
}

export function forwardLoads({ functions }: Program): void {
  const writesByCallee = new Map<IrFunction, Writes>();
  for (const owner of functions) owner.body = new LoadForwarder(owner, writesByCallee).rewriteBlock(owner.body);
}
