/** Generates code for the statements that add to a study's totals: counters, histograms and extreme trials. */
import type { StatementOf } from '../../compiler/ir/program.js';
import { type CodeWriter, F64, I32, I64, OP, VOID } from './encoding.js';
import type { ExprGenerator } from './expressions.js';
import { type ModuleContext, OBSERVE } from './module-context.js';

/** Adds the i64 that `generateAmount` pushes to the counter whose address is on the stack. */
function generateIncrement(exprs: ExprGenerator, offset: number, generateAmount: () => void): void {
  const { code } = exprs;
  exprs.withLocal(I32, (address) => {
    code.tee(address).get(address).access(OP.i64Load, offset);
    generateAmount();
    code.write(OP.i64Add).access(OP.i64Store, offset);
  });
}

function generateObserve(
  { histogram, args }: StatementOf<'observe'>,
  exprs: ExprGenerator,
  { image }: ModuleContext,
): void {
  const { code } = exprs;
  const value = args[0]!;
  const { address, low, length } = image.histograms[histogram]!;
  if (value.low >= low && value.high < low + length) {
    generateIncrement(exprs, exprs.generateAddress(address - 8 * low, value, 8), () => code.i64(1n));
    return;
  }
  exprs.generate(value, I32);
  exprs.withLocal(I32, (cell) => {
    code.i32(low).write(OP.i32Sub).tee(cell).i32(length).write(OP.i32LtU);
    code.hintBranch(true).write(OP.if, VOID).get(cell).i32(3).write(OP.i32Shl);
    generateIncrement(exprs, address, () => code.i64(1n));
    code.write(OP.else).i32(histogram);
    exprs.generate(value, F64);
    code.jump(OP.call, OBSERVE).write(OP.end);
  });
}

/** Among equal scores the lowest index is kept, which with several trials in flight need not be the first to end. */
function generateExtreme({ record, args }: StatementOf<'extreme'>, exprs: ExprGenerator, module: ModuleContext): void {
  const { code } = exprs;
  const scoreAddress = module.image.extremeAddresses[record]!;
  const indexAddress = scoreAddress + 8;
  const loadTrial = (): CodeWriter => exprs.pushSlot().access(OP.i64Load, module.state.trialAddress);
  exprs.generate(args[0]!, I32);
  exprs.withLocal(I32, (score) => {
    code.tee(score);
    if (exprs.slotLocal !== undefined) loadTrial().i32(0).access(OP.i64Load, indexAddress).write(OP.i64LtS, OP.i32Add);
    code.i32(0).access(OP.i32Load, scoreAddress).write(OP.i32GtS).hintBranch(false).write(OP.if, VOID);
    code.i32(0).get(score).access(OP.i32Store, scoreAddress).i32(0);
    loadTrial().access(OP.i64Store, indexAddress).write(OP.end);
  });
}

export function generateTotal(
  statement: StatementOf<'count' | 'observe' | 'extreme'>,
  exprs: ExprGenerator,
  module: ModuleContext,
): void {
  if (statement.kind === 'observe') generateObserve(statement, exprs, module);
  else if (statement.kind === 'extreme') generateExtreme(statement, exprs, module);
  else {
    const offset = exprs.generateAddress(module.image.counterAddress, statement.args[0]!, 8);
    generateIncrement(exprs, offset, () => exprs.generate(statement.args[1]!, I64));
  }
}
