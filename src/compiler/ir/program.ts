/** Statements of the IR: structured control flow over integer state, with dice as its only input. */
import type { ErrorDetails, SourceLocation } from '../../input/errors.js';
import { isBuiltInLocation } from '../../input/sources.js';
import type { Amount } from '../../language/dice/roll.js';
import type { Expr, Field, Interval, Variable } from './expression.js';

/**
 * The address of a random stream, relative to that of the enclosing function: a path of labels, each with an index.
 * An address does not depend on which other dice were rolled, so variants of a fight meet the same dice.
 */
export type StreamPath = { label: string; index: Expr }[];

/** One 32-bit draw. */
export interface Draw {
  stream: StreamPath;
  slot: number;
}

/** What was being lowered when a statement was emitted. */
export interface Origin {
  /** Of the formula. */
  at?: SourceLocation | undefined;
  creature?: { name: string; at: SourceLocation };
  move?: string | undefined;
}

/** The user's own formula or else the user's own creature, because an error must not blame a built-in file. */
export function findUserLocation({ at, creature }: Origin): SourceLocation | undefined {
  return [at, creature?.at].find((location) => location && !isBuiltInLocation(location));
}

export interface Label {
  id: number;
}

export interface Call {
  callee: IrFunction;
  args: Expr[];
  stream: StreamPath;
}

/** Evaluates an expression in the interpreter's current state. */
export type ExprReader = (expr: Expr) => number;

export type Statement = { args: Expr[]; blocks: Statement[][] } & (
  | { kind: 'set'; variable: Variable }
  /** `field[args[0]] = args[1]`. */
  | { kind: 'store'; field: Field }
  /** Gives every field its initial values. */
  | { kind: 'reset' }
  /** Rolls `amounts[args[0]]`, whose total is an integer. */
  | { kind: 'roll'; variable: Variable; amounts: Amount[]; draw: Draw; origin: Origin }
  /** Rolls dice whose shape depends on `args` in too many ways to list. */
  | { kind: 'dynamicRoll'; variable: Variable; build: (args: number[]) => Amount; draw: Draw; origin: Origin }
  /** Calls a pure function of the formula language that has no IR operator. */
  | { kind: 'compute'; variable: Variable; compute: (args: number[]) => number }
  /** An integer from 0 to `args[0] - 1`, each as likely. With `isSeeded`, it is no die that a player would roll. */
  | { kind: 'pick'; variable: Variable; draw: Draw; isSeeded: boolean }
  /** Stores each entrant's `id` in `field`, by descending result of its call. Ties are broken at random. */
  | { kind: 'rank'; field: Field; entrants: (Call & { id: number })[] }
  /** With `isForked`, the stream is forked, which keeps the streams of recursive calls distinct. */
  | ({ kind: 'call'; variable: Variable | undefined; isForked: boolean } & Call)
  /** `blocks` are the true and the false arm. With `isBranch`, it is never made into straight-line code. */
  | { kind: 'if'; isBranch: boolean; isRare?: boolean }
  /** Runs `blocks[args[0]]`. With `isDispatch` it is unpredictable, and no variable holds a value across it. */
  | { kind: 'switch'; isDispatch?: boolean }
  /** `break` leaves a block or a loop. A loop repeats until then. */
  | { kind: 'block' | 'loop' | 'break'; label: Label }
  | { kind: 'return' }
  /** Runs its block unless `flag` shows that it has run: a lazy, memoized roll. A pass replaces it. */
  | { kind: 'once'; flag: Variable }
  /** An error in the user's input that matters only if this point is reached. */
  | { kind: 'trap'; error: ErrorDetails }
  /** `counters[args[0]] += args[1]`. */
  | { kind: 'count' }
  /** Adds `args[0]` to a histogram. */
  | { kind: 'observe'; histogram: number }
  /** Keeps the trial with the highest `args[0]`. */
  | { kind: 'extreme'; record: number }
  /** A point at which the exact solver merges equal states. */
  | { kind: 'checkpoint'; isRoundEnd: boolean }
  /** Reports to a replay. */
  | { kind: 'trace'; report: (read: ExprReader) => void }
);

export type StatementOf<Kind extends Statement['kind']> = Statement & { kind: Kind };

export interface IrFunction {
  name: string;
  parameters: Variable[];
  variableCount: number;
  body: Statement[];
}

export interface Program {
  /** The first plays one trial. Its one argument, 0 or 1, is for the recorder. */
  functions: IrFunction[];
  fields: Field[];
}

/** The slot that breaks a tie in `rank`, in the stream of each entrant's call. */
export const TIE_SLOT = 1;

export function addVariable(owner: IrFunction, { low, high, isInteger }: Interval, isMutable = false): Variable {
  return { id: owner.variableCount++, low, high, isInteger, isMutable };
}

export function getCalls(statement: Statement): Call[] {
  return statement.kind === 'call' ? [statement] : statement.kind === 'rank' ? statement.entrants : [];
}

/** Every expression that the statement itself evaluates. */
export function getOperands(statement: Statement): Expr[] {
  const getIndexes = (stream: StreamPath): Expr[] => stream.map(({ index }) => index);
  if ('draw' in statement) return [...statement.args, ...getIndexes(statement.draw.stream)];
  if (statement.kind !== 'call' && statement.kind !== 'rank') return statement.args;
  return getCalls(statement).flatMap(({ args, stream }) => [...args, ...getIndexes(stream)]);
}

export function getAssignedVariable(statement: Statement): Variable | undefined {
  return 'variable' in statement ? statement.variable : undefined;
}

/** Whether the statements do more than compute values and report them to a replay. */
export function hasEffects(statements: Statement[]): boolean {
  return statements.some((statement) => {
    if (statement.blocks.length > 0) return statement.blocks.some(hasEffects);
    return statement.kind === 'set' ? statement.variable.isMutable : statement.kind !== 'trace';
  });
}

export function hasTraps(statements: Statement[]): boolean {
  return statements.some(({ kind, blocks }) => kind === 'trap' || blocks.some(hasTraps));
}

/** A copy that passes may change. It shares the expressions, variables and fields. */
export function copyProgram({ functions, fields }: Program): Program {
  const copies = new Map(functions.map((owner) => [owner, { ...owner }]));
  const redirectCall = <Each extends Call>(call: Each): Each => ({ ...call, callee: copies.get(call.callee)! });
  const copyStatement = (statement: Statement): Statement => {
    if (statement.kind === 'call') return redirectCall(statement);
    if (statement.kind === 'rank') return { ...statement, entrants: statement.entrants.map(redirectCall) };
    return { ...statement, blocks: statement.blocks.map((block) => block.map(copyStatement)) };
  };
  for (const copy of copies.values()) copy.body = copy.body.map(copyStatement);
  return { functions: [...copies.values()], fields };
}

export function visitStatements(statements: Statement[], visit: (statement: Statement) => void): void {
  for (const statement of statements) {
    visit(statement);
    for (const block of statement.blocks) visitStatements(block, visit);
  }
}
