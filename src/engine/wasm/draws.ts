/** Generates code for random draws and for sampling rolls. `random/` defines what it must compute. */
import { type Expr, toExpr } from '../../compiler/ir/expression.js';
import type { Draw, StreamPath } from '../../compiler/ir/program.js';
import { computeAmountOdds } from '../../language/dice/odds.js';
import { type Amount, formatAmount } from '../../language/dice/roll.js';
import { getInverseCdf, type InverseCdf } from '../random/sampling.js';
import { applyStep, FORK_SHIFT, getMultipliers, SLOT_LABEL } from '../random/streams.js';
import { type CodeWriter, I32, I64, OP, VOID } from './encoding.js';
import type { ExprGenerator } from './expressions.js';
import { CELL_SIZE, type MemoryImage } from './memory.js';

/** A guide table has about three cells for each value, so that a search is rare and the table stays in the cache. */
function chooseBitCount(inverses: InverseCdf[]): number {
  const valueCount = Math.max(...inverses.map(({ values }) => values.length));
  return valueCount <= 24 ? 6 : valueCount <= 48 ? 7 : valueCount <= 128 ? 8 : 10;
}

/** Whether no cell needs a search: the values are consecutive, and none between the ends is rarer than a cell. */
function isDirectlyGuided({ values, thresholds }: InverseCdf, bitCount: number): boolean {
  const isWide = (index: number): boolean =>
    index === values.length - 1 || thresholds[index]! - thresholds[index - 1]! >= 2 ** (32 - bitCount);
  return values.every((value, index) => index === 0 || (value === values[index - 1]! + 1 && isWide(index)));
}

/** The lowest value, if the values are consecutive and equally likely. */
function getUniformStart(amount: Amount): number | undefined {
  const { values, chances } = computeAmountOdds(amount);
  const isUniform = values.every((value, index) => value === values[0]! + index && chances[index] === chances[0]);
  return isUniform ? values[0] : undefined;
}

/** A stream is the value of an i64 local times a constant, which V8 would not merge with the next one. */
export interface StreamLocal {
  local: number;
  factor: bigint;
}

export class DrawGenerator {
  /** Of the function being generated, or of the call being inlined. */
  stream: StreamLocal = { local: 0, factor: 1n };
  private readonly code: CodeWriter;

  constructor(
    private readonly exprs: ExprGenerator,
    private readonly image: MemoryImage,
  ) {
    this.code = exprs.code;
  }

  /** Pushes the part of the stream that varies, and returns the constant factor. */
  generateStreamBase(path: StreamPath): bigint {
    const { code, exprs, image } = this;
    let { factor } = this.stream;
    code.get(this.stream.local);
    for (const { label, index } of path) {
      if (index.kind === 'constant') {
        factor = applyStep(factor, label, index.low);
        continue;
      }
      const count = index.high + 1;
      const addTable = (): number =>
        image.addWords(new Int32Array(getMultipliers(label, count).buffer, 0, 2 * count), 8);
      const table = image.addShared(`multipliers ${count} ${label}`, addTable);
      code.access(OP.i64Load, exprs.generateAddress(table, index, 8)).write(OP.i64Mul);
    }
    return factor;
  }

  /** Replaces the base of a stream on the stack by the whole of it, or by its fork. */
  completeStream(factor: bigint, isForked: boolean): void {
    const { code } = this;
    code.i64(factor).write(OP.i64Mul);
    if (isForked)
      this.exprs.withLocal(I64, (local) => code.tee(local).get(local).i64(FORK_SHIFT).write(OP.i64ShrU, OP.i64Xor));
  }

  /** An i64 that holds the top `bitCount` bits of the draw. */
  generateDraw({ stream, slot }: Draw, bitCount = 32): void {
    this.completeStream(applyStep(this.generateStreamBase(stream), SLOT_LABEL, slot), false);
    this.code.i64(BigInt(64 - bitCount)).write(OP.i64ShrU);
  }

  generatePick(draw: Draw, count: Expr): void {
    const { code } = this;
    const bitCount = Math.log2(count.low);
    if (count.kind === 'constant' && Number.isInteger(bitCount) && bitCount > 0) this.generateDraw(draw, bitCount);
    else {
      this.generateDraw(draw);
      if (count.kind === 'constant') code.i64(BigInt(count.low));
      else this.exprs.generate(count, I64);
      code.write(OP.i64Mul).i64(32n).write(OP.i64ShrU);
    }
    code.write(OP.i32WrapI64);
  }

  /** The total of `amounts[index]`, all of which are tabulated. */
  generateRoll(amounts: Amount[], index: Expr, draw: Draw): void {
    if (index.kind === 'constant' && amounts.length > 1) {
      this.generateRoll([amounts[index.low]!], toExpr(0), draw);
      return;
    }
    const { code, exprs, image } = this;
    const inverses = amounts.map((amount) => getInverseCdf(computeAmountOdds(amount)));
    const start = amounts.length === 1 ? getUniformStart(amounts[0]!) : undefined;
    if (start !== undefined) {
      this.generatePick(draw, toExpr(inverses[0]!.values.length));
      exprs.generateConstant(start);
      code.write(OP.i32Add);
      return;
    }
    const bitCount = chooseBitCount(inverses);
    const table = image.addShared(amounts.map(formatAmount).join(';'), () => image.addGuideTables(inverses, bitCount));
    const offset = exprs.generateAddress(table, index, CELL_SIZE << bitCount);
    this.generateDraw(draw);
    exprs.withLocal(I64, (bits) =>
      exprs.withLocal(I32, (cell) => {
        code
          .tee(bits)
          .write(OP.i32WrapI64)
          .i32(32 - bitCount)
          .write(OP.i32ShrU)
          .i32(3)
          .write(OP.i32Shl, OP.i32Add);
        code.tee(cell).access(OP.i64Load, offset).get(bits).write(OP.i64Add);
        if (!inverses.every((inverse) => isDirectlyGuided(inverse, bitCount)))
          this.generateSearch(cell, offset, bits, Math.min(0, ...inverses.map(({ values }) => values[0]!)));
        code.i64(32n).write(OP.i64ShrU, OP.i32WrapI64);
      }),
    );
  }

  /** Replaces the i64 on the stack if its high word is below `lowest`, as it is from a cell with `SEARCH_MARK`. */
  private generateSearch(cell: number, offset: number, bits: number, lowest: number): void {
    const { code } = this;
    this.exprs.withLocal(I64, (sum) => {
      code
        .tee(sum)
        .i64(BigInt(lowest) << 32n)
        .write(OP.i64LtS)
        .hintBranch(false)
        .write(OP.if, VOID);
      code.get(cell).access(OP.i32Load, offset).i32(CELL_SIZE).write(OP.i32Sub).set(cell).write(OP.loop, VOID);
      code.get(bits).write(OP.i32WrapI64).get(cell).i32(CELL_SIZE).write(OP.i32Add).tee(cell).access(OP.i32Load, 0);
      code.write(OP.i32GtU).jump(OP.brIf, 0).write(OP.end);
      code.get(cell).access(OP.i64Load, 0).set(sum).write(OP.end).get(sum);
    });
  }
}
