/** Builds the functions of a program, one statement at a time. */
import { type ErrorDetails, InputError, locateErrors, type SourceLocation } from '../../input/errors.js';
import {
  createInterval,
  type Expr,
  type Field,
  type Interval,
  type Operand,
  readVariable,
  toExpr,
  type Variable,
} from './expression.js';
import { ir, replaceArgs } from './fold.js';
import { addVariable, findUserLocation, type IrFunction, type Label, type Origin, type Statement } from './program.js';

type Emitted = Statement extends infer Each
  ? Each extends Statement
    ? Omit<Each, 'args' | 'blocks'> & Partial<Pick<Each, 'args' | 'blocks'>>
    : never
  : never;

export interface Captured<Result> {
  statements: Statement[];
  /** Absent if the statements end in a trap. */
  result?: Result;
  error?: InputError;
}

/** Up to this many iterations, a loop with constant bounds is unrolled. */
const MAX_UNROLL_COUNT = 2;

export class Builder {
  readonly functions: IrFunction[] = [];
  origin: Origin = {};
  /** Increases with each statement, so that a caller can tell whether a value needed any. */
  statementCount = 0;
  private current!: IrFunction;
  private statements: Statement[] = [];
  private labelCount = 0;

  /** `register` sees the function before its body is built, so that the body can call it. */
  buildFunction(
    name: string,
    parameters: Interval[],
    buildBody: (...args: Expr[]) => void,
    register?: (created: IrFunction) => void,
  ): IrFunction {
    const outer = this.current;
    const created: IrFunction = { name, parameters: [], variableCount: 0, body: [] };
    this.functions.push(created);
    register?.(created);
    this.current = created;
    created.parameters = parameters.map((interval) => this.createVariable(interval));
    created.body = this.capture(() => buildBody(...created.parameters.map((each) => readVariable(each)))).statements;
    this.current = outer;
    return created;
  }

  emit(statement: Emitted): void {
    statement.args ??= [];
    statement.blocks ??= [];
    this.append([statement as Statement]);
  }

  append(statements: Statement[]): void {
    for (const statement of statements) this.statements.push(statement);
    this.statementCount += statements.length;
  }

  /** Collects what `build` emits. An input error in it becomes a trap, as that code may never run. */
  capture<Result>(build: () => Result): Captured<Result> {
    const outer = this.statements;
    const statements: Statement[] = [];
    this.statements = statements;
    try {
      return { statements, result: build() };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.trap(error.fault);
      return { statements, error };
    } finally {
      this.statements = outer;
    }
  }

  withOrigin<Result>(origin: Origin, build: () => Result): Result {
    const outer = this.origin;
    this.origin = origin;
    try {
      return build();
    } finally {
      this.origin = outer;
    }
  }

  /** Reports the errors of `build` at `at`, whether they are thrown now or become traps. */
  locate<Result>(at: SourceLocation, build: () => Result): Result {
    const outer = this.origin;
    this.origin = { at, creature: outer.creature, move: outer.move };
    try {
      return locateErrors(at, build);
    } finally {
      this.origin = outer;
    }
  }

  trap(error: ErrorDetails): void {
    const at = error.at ?? this.origin.at;
    const location = error.missing ? at : (findUserLocation({ ...this.origin, at }) ?? at);
    this.emit({ kind: 'trap', error: { ...error, at: location } });
  }

  createVariable(interval: Interval, isMutable = false): Variable {
    return addVariable(this.current, interval, isMutable);
  }

  /** Evaluates `value` now. A narrower `interval` must hold by a preceding trap or branch. */
  define(value: Expr, interval: Interval = value): Expr {
    if (interval === value && value.isStable && value.nodeCount <= 2) return value;
    // It stays a lookup, so that later operations fold into its table.
    if (interval === value && value.kind === 'lookup') return replaceArgs(value, (index) => this.define(index));
    if (interval.low === interval.high) return toExpr(interval.low);
    const variable = this.createVariable(interval);
    this.emit({ kind: 'set', variable, args: [value] });
    return readVariable(variable);
  }

  declare(interval: Interval, initial: Operand): Variable {
    const variable = this.createVariable(interval, true);
    this.assign(variable, initial);
    return variable;
  }

  assign(variable: Variable, value: Operand): void {
    this.emit({ kind: 'set', variable, args: [toExpr(value)] });
  }

  store(field: Field, index: Operand, value: Operand): void {
    this.emit({ kind: 'store', field, args: [toExpr(index), toExpr(value)] });
  }

  count(counter: Operand, value: Operand = 1): void {
    const amount = toExpr(value);
    if (amount.low !== 0 || amount.high !== 0) this.emit({ kind: 'count', args: [toExpr(counter), amount] });
  }

  /** A conditional that a later pass may turn into straight-line code. */
  when(condition: Expr, buildThen: () => void, buildElse?: () => void, isBranch = false): void {
    if (condition.kind === 'constant') {
      if (condition.low) buildThen();
      else buildElse?.();
      return;
    }
    const blocks = [buildThen, buildElse].map((build) => (build ? this.capture(build).statements : []));
    if (blocks.some((block) => block.length > 0)) this.emit({ kind: 'if', args: [condition], blocks, isBranch });
  }

  /** A conditional that stays a branch, because it is seldom taken or its arms rely on the condition. */
  branch(condition: Expr, buildThen: () => void, buildElse?: () => void): void {
    this.when(condition, buildThen, buildElse, true);
  }

  /** A branch whose body the back end may move out of the usual path. */
  branchRarely(condition: Expr, buildThen: () => void): void {
    this.branch(condition, buildThen);
    const last = this.statements.at(-1);
    if (last?.kind === 'if' && last.args[0] === condition) last.isRare = true;
  }

  switch(index: Expr, cases: (() => void)[], isDispatch = false): void {
    if (index.kind === 'constant') cases[index.low]!();
    else if (cases.length === 2) this.branch(index, cases[1]!, cases[0]);
    else {
      const blocks = cases.map((build) => this.capture(build).statements);
      this.emit({ kind: 'switch', args: [index], blocks, isDispatch });
    }
  }

  block(buildBody: (label: Label) => void, kind: 'block' | 'loop' = 'block'): void {
    const label = { id: this.labelCount++ };
    this.emit({ kind, label, blocks: [this.capture(() => buildBody(label)).statements] });
  }

  loop(buildBody: (label: Label) => void): void {
    this.block(buildBody, 'loop');
  }

  breakIf(condition: Operand, label: Label): void {
    this.branch(toExpr(condition), () => this.emit({ kind: 'break', label }));
  }

  returnIf(condition: Operand, value?: Operand): void {
    this.branch(toExpr(condition), () =>
      this.emit({ kind: 'return', args: value === undefined ? [] : [toExpr(value)] }),
    );
  }

  /** Runs the body for each integer from `start` up to but excluding `end`, which is evaluated once. */
  forRange(
    start: number,
    end: Operand,
    buildBody: (index: Expr, label: Label) => void,
    maxUnrollCount = MAX_UNROLL_COUNT,
  ): void {
    const limit = this.define(toExpr(end));
    if (limit.high <= start) return;
    if (limit.high - start <= maxUnrollCount) {
      this.block((label) => {
        for (let index = start; index < limit.high; index++) {
          this.breakIf(ir.lessOrEqual(limit, index), label);
          buildBody(toExpr(index), label);
        }
      });
      return;
    }
    const counter = this.declare(createInterval(start, limit.high), start);
    this.loop((label) => {
      this.breakIf(ir.greaterOrEqual(readVariable(counter), limit), label);
      const index = this.define(readVariable(counter), createInterval(start, limit.high - 1));
      buildBody(index, label);
      this.assign(counter, ir.add(index, 1));
    });
  }
}
