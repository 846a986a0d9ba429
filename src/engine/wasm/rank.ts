/**
 * Generates code for `rank`. Each entrant gets a distinct key: its score, then random bits, then its position. In a
 * small fight its rank is the number of greater keys, counted with SIMD, which is quadratic but has no branch to
 * mispredict. In a large one the host sorts the keys.
 */
import type { Interval } from '../../compiler/ir/expression.js';
import { type Call, type StatementOf, TIE_SLOT } from '../../compiler/ir/program.js';
import type { DrawGenerator } from './draws.js';
import { F64, I32, I64, OP, SIMD_OP, V128, type ValueType, VOID } from './encoding.js';
import type { ExprGenerator } from './expressions.js';
import type { MemoryImage } from './memory.js';
import { SORT } from './module-context.js';

/** With fewer, ties would go to the listed order often enough to measure. */
const MIN_RANDOM_BIT_COUNT = 18;
/** A wide key has its score in fixed point, with 16 bits after the point and 20 before it. */
const WIDE_SCORE = { scale: 2 ** 16, limit: 2 ** 19 - 1, bitCount: 36 };
const MAX_COUNTED_ENTRANTS = 32;

export interface RankDependencies {
  exprs: ExprGenerator;
  draws: DrawGenerator;
  image: MemoryImage;
  /** Of every entrant's score. */
  scores: Interval;
  generateCall(call: Call, type: ValueType): void;
}

export function generateRank({ field, entrants }: StatementOf<'rank'>, dependencies: RankDependencies): void {
  const { exprs, draws, image, scores, generateCall } = dependencies;
  const { code } = exprs;
  const positionBitCount = Math.ceil(Math.log2(entrants.length));
  const scoreBitCount = Math.max(1, Math.ceil(Math.log2(scores.high - scores.low + 1)));
  const isNarrow = scores.isInteger && 32 - scoreBitCount - positionBitCount >= MIN_RANDOM_BIT_COUNT;
  const keySize = isNarrow ? 4 : 8;
  const lowBitCount = BigInt(isNarrow ? 32 - scoreBitCount : 64 - WIDE_SCORE.bitCount);
  const keys = image.allocate(keySize * entrants.length + 16, 16);

  for (const [position, entrant] of entrants.entries()) {
    code.i32(0);
    generateCall(entrant, isNarrow ? I64 : F64);
    if (isNarrow) code.i64(BigInt(scores.low + 2 ** (scoreBitCount - 1))).write(OP.i64Sub);
    else {
      code.f64(WIDE_SCORE.limit).write(OP.f64Min).f64(-WIDE_SCORE.limit).write(OP.f64Max);
      code.f64(WIDE_SCORE.scale).write(OP.f64Mul, OP.f64Floor);
      exprs.convert(F64, I64);
    }
    code.i64(lowBitCount).write(OP.i64Shl);
    draws.generateDraw({ stream: entrant.stream, slot: TIE_SLOT });
    code
      .i64(32n - lowBitCount)
      .write(OP.i64ShrU)
      .i64(-1n << BigInt(positionBitCount))
      .write(OP.i64And, OP.i64Or);
    code.i64(BigInt(position)).write(OP.i64Or);
    if (isNarrow) code.write(OP.i32WrapI64);
    code.access(isNarrow ? OP.i32Store : OP.i64Store, keys + keySize * position);
  }

  const layout = { keys, keySize, order: image.fieldAddresses.get(field)!, ids: entrants.map(({ id }) => id) };
  if (entrants.length <= MAX_COUNTED_ENTRANTS) generateCounting(layout, exprs);
  else generateSorting(layout, 2 ** positionBitCount - 1, exprs, image);
}

/** `keys` and `order` are addresses. */
interface RankLayout {
  keys: number;
  keySize: number;
  order: number;
  ids: number[];
}

function generateCounting({ keys, keySize, order, ids }: RankLayout, exprs: ExprGenerator): void {
  const { code } = exprs;
  const [splat, compare, subtract] =
    keySize === 4
      ? [SIMD_OP.load32Splat, SIMD_OP.i32x4GtS, SIMD_OP.i32x4Sub]
      : [SIMD_OP.load64Splat, SIMD_OP.i64x2GtS, SIMD_OP.i64x2Sub];
  const laneCount = 16 / keySize;
  const [own, ranks] = [code.createLocal(V128), code.createLocal(V128)];
  for (let first = 0; first < ids.length; first += laneCount) {
    const [offset, laneIds] = [keys + keySize * first, ids.slice(first, first + laneCount)];
    code.i32(0).simd(SIMD_OP.load, offset).tee(own).get(own).simd(SIMD_OP.xor);
    // A true comparison is -1 in its lane.
    for (let other = keys; other < keys + keySize * ids.length; other += keySize)
      code.i32(0).simd(splat, other).get(own).simd(compare).simd(subtract);
    code.set(ranks);
    for (const [lane, id] of laneIds.entries()) {
      const word = (lane * keySize) / 4;
      code.get(ranks).simd(SIMD_OP.i32x4ExtractLane).write(word).i32(2).write(OP.i32Shl);
      exprs.pushSlot().write(OP.i32Add).i32(id).access(OP.i32Store, order);
    }
  }
}

function generateSorting(layout: RankLayout, positionMask: number, exprs: ExprGenerator, image: MemoryImage): void {
  const { keys, keySize, order, ids } = layout;
  const { code } = exprs;
  const [idTable, offset] = [image.addTable(ids, true), code.createLocal(I32)];
  code.i32(keys).i32(ids.length).i32(keySize).jump(OP.call, SORT);
  // `offset` goes down the order in bytes, as the sorted keys are read upwards.
  const lastOffset = 4 * (ids.length - 1);
  code.i32(lastOffset).set(offset).write(OP.loop, VOID).get(offset);
  exprs.pushSlot().write(OP.i32Add).i32(lastOffset).get(offset).write(OP.i32Sub);
  code
    .i32(keySize / 4)
    .write(OP.i32Mul)
    .access(OP.i32Load, keys)
    .i32(positionMask)
    .write(OP.i32And);
  code.i32(2).write(OP.i32Shl).access(OP.i32Load, idTable).access(OP.i32Store, order);
  code.get(offset).i32(4).write(OP.i32Sub).tee(offset).i32(0).write(OP.i32GeS).jump(OP.brIf, 0).write(OP.end);
}
