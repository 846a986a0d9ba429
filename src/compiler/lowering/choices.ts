/** Run-time choices among symbolic values: the partial evaluator's form of `if`. */
import { type InputError, locateErrors } from '../../input/errors.js';
import type { Value } from '../../language/formula/value.js';
import type { Builder } from '../ir/builder.js';
import { type Expr, isSameExpr, toExpr } from '../ir/expression.js';
import { ir } from '../ir/fold.js';
import { findUserLocation, type Statement } from '../ir/program.js';
import {
  type Choice,
  concretizeValue,
  type Dynamic,
  fromExpr,
  isKind,
  isNumeric,
  isResidual,
  isSameSymbolic,
  isTestResult,
  listInputs,
  mapInputs,
  type Symbolic,
  toNumericExpr,
} from './symbolic.js';

/** A function of run-time values is specialized for at most this many combinations of them. */
const MAX_CASE_COUNT = 128;

function isSpeculable(statement: Statement): boolean {
  return statement.kind === 'set' && !statement.variable.isMutable;
}

function hasWrites(statements: Statement[]): boolean {
  return statements.some(
    (each) =>
      each.kind === 'store' ||
      each.kind === 'call' ||
      (each.kind === 'set' && each.variable.isMutable) ||
      each.blocks.some(hasWrites),
  );
}

function mergePools(index: Expr, cases: Dynamic[]): Dynamic {
  const dice = new Map(cases.flatMap(({ pool }) => pool!.map((part) => [part.die.text, part])));
  const selectCount = (text: string, face: number): Expr =>
    ir.switch(
      index,
      cases.map(({ pool }) => pool!.find(({ die }) => die.text === text)?.counts.get(face) ?? toExpr(0)),
    );
  const pool = [...dice].map(([text, { die, counts }]) => ({
    die,
    counts: new Map([...counts.keys()].map((face) => [face, selectCount(text, face)])),
  }));
  return {
    kind: 'dynamic',
    expr: ir.switch(
      index,
      cases.map(({ expr }) => expr),
    ),
    isBoolean: false,
    pool,
  };
}

function canTake(index: Expr, value: number): boolean {
  return value >= index.low && value <= index.high && (index.kind !== 'lookup' || index.values.includes(value));
}

/** `cases[index]`. A case that is absent is never reached. */
export function mergeCases(index: Expr, cases: (Symbolic | undefined)[]): Symbolic {
  const fallback = cases.find((each, at) => each !== undefined && canTake(index, at)) ?? 0;
  const values = cases.map((each, at) => (each !== undefined && canTake(index, at) ? each : fallback));
  if (values.every((each) => isSameSymbolic(each, fallback))) return fallback;
  if (values.every((value) => isKind(value, 'dynamic') && value.pool)) return mergePools(index, values as Dynamic[]);
  if (values.every(isNumeric)) return fromExpr(ir.switch(index, values.map(toNumericExpr)), values.every(isTestResult));
  const distinct: Symbolic[] = [];
  const findIndex = (value: Symbolic): number => {
    const found = distinct.findIndex((other) => isSameSymbolic(other, value));
    return found >= 0 ? found : distinct.push(value) - 1;
  };
  const indexes = values.map((value) =>
    isKind(value, 'choice') ? ir.lookup(value.index, (at) => findIndex(value.cases[at]!)) : toExpr(findIndex(value)),
  );
  const merged = ir.switch(index, indexes);
  return merged.kind === 'constant' ? distinct[merged.low]! : { kind: 'choice', index: merged, cases: distinct };
}

/** Lowers arm number `index`, of which the result is the value. Arms that only compute need no branch. */
export function lowerChoice(builder: Builder, index: Expr, lowerArm: (at: number) => Symbolic): Symbolic {
  if (index.kind === 'constant') return lowerArm(index.low);
  const blocks: Statement[][] = [];
  const results: (Symbolic | undefined)[] = [];
  const errors: (InputError | undefined)[] = [];
  let statementCount = 0;
  for (let step = 0; step <= index.high; step++) {
    // The true arm of a test is lowered first, as it is written first.
    const at = index.high === 1 ? 1 - step : step;
    const arm = canTake(index, at) ? builder.capture(() => lowerArm(at)) : undefined;
    if (arm) errors.push(arm.error);
    blocks[at] = arm?.statements ?? [];
    results[at] = arm?.result;
    statementCount += blocks[at]!.length;
  }
  if (statementCount === 0) return mergeCases(index, results);
  const selector = blocks.some(hasWrites) ? builder.define(index) : index;
  if (blocks.every((block) => block.every(isSpeculable))) builder.append(blocks.flat());
  else if (index.high > 1) builder.emit({ kind: 'switch', args: [selector], blocks });
  else builder.emit({ kind: 'if', args: [selector], blocks: blocks.toReversed(), isBranch: false });
  if (!errors.includes(undefined)) throw errors[0];
  return mergeCases(selector, results);
}

export function lowerConditional(
  builder: Builder,
  condition: Expr,
  lowerTrue: () => Symbolic,
  lowerFalse: () => Symbolic,
): Symbolic {
  return lowerChoice(builder, condition, (at) => (at ? lowerTrue() : lowerFalse()));
}

/** Lowers `apply` for each case of the first choice among `args`. Choices with the same index take the same case. */
export function distributeChoice(builder: Builder, args: Symbolic[], apply: (args: Symbolic[]) => Symbolic): Symbolic {
  const { index } = args.find((arg): arg is Choice => isKind(arg, 'choice'))!;
  return lowerChoice(builder, index, (at) =>
    apply(args.map((arg) => (isKind(arg, 'choice') && isSameExpr(arg.index, index) ? arg.cases[at]! : arg))),
  );
}

/** An upper bound on the plain values that `values` can take together. */
export function countCases(values: Symbolic[]): number {
  const inputs: Expr[] = [];
  for (const input of values.flatMap(listInputs))
    if (!inputs.some((other) => isSameExpr(other, input))) inputs.push(input);
  return inputs.reduce((count, { low, high, isInteger }) => (isInteger ? count * (high - low + 1) : Infinity), 1);
}

export function canDistribute(values: Symbolic[]): boolean {
  const indexes = values.filter((value) => isKind(value, 'choice')).map(({ index }) => fromExpr(index));
  return indexes.length === 1 || (indexes.length > 1 && countCases(indexes) <= MAX_CASE_COUNT);
}

/**
 * Applies a function of plain values to symbolic ones: once for each combination of their inputs if those are few, and
 * otherwise at run time. Any function of the formula language therefore compiles, and its meaning is written once.
 */
export function liftFunction(builder: Builder, args: Symbolic[], apply: (values: Value[]) => Symbolic): Symbolic {
  if (!args.some(isResidual)) return apply(args as Value[]);
  if (canDistribute(args)) return distributeChoice(builder, args, (cases) => liftFunction(builder, cases, apply));
  const inputs = args.flatMap(listInputs);
  if (countCases(args) > MAX_CASE_COUNT) {
    const location = findUserLocation(builder.origin) ?? builder.origin.at;
    return {
      kind: 'deferred',
      inputs,
      build: (read) =>
        locateErrors(location, () => concretizeValue(apply(args.map((arg) => concretizeValue(arg, read))), read)),
    };
  }
  const input = inputs.find(({ kind }) => kind !== 'constant');
  if (!input) return apply(args.map((arg) => concretizeValue(arg, ({ low }) => low)));
  return lowerChoice(builder, ir.subtract(input, input.low), (at) => {
    const substitute = (other: Expr): Expr => (isSameExpr(other, input) ? toExpr(input.low + at) : other);
    return liftFunction(
      builder,
      args.map((arg) => mapInputs(arg, substitute)),
      apply,
    );
  });
}

/** The value as it is now, whatever is stored later. */
export function freezeValue(builder: Builder, value: Symbolic): Symbolic {
  return mapInputs(value, (input) => builder.define(input));
}
