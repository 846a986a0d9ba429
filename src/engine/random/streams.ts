/**
 * Addressed random numbers. A trial's *stream* is a 64-bit output of SplitMix64 (Steele, Lea and Flood 2014, with
 * Stafford's Mix13 constants). A draw is a multiply-shift hash of it (Dietzfelbinger and others 1997): the top 32 bits
 * of its product with an odd multiplier for each step of the draw's address.
 *
 * As the stream is uniform, a trial's draws are a random point of a rank-1 lattice of 2^64 points, whose generators are
 * pseudo-random. Such a lattice is expected to miss a true mean by about 2^-32 standard deviations, which no study can
 * resolve. Generated code computes the same from the constants here. This file is the reference, and serves replays.
 */
import seedrandom from 'seedrandom';

export const GOLDEN_GAMMA = 0x9e3779b97f4a7c15n;
/** Each is a shift and a multiplier; `FINAL_SHIFT` follows them. */
export const MIX_STEPS = [
  [30n, 0xbf58476d1ce4e5b9n],
  [27n, 0x94d049bb133111ebn],
] as const;
export const FINAL_SHIFT = 31n;
export const FORK_SHIFT = 32n;

/** The output with this index, from 0, of SplitMix64 seeded with `key`. */
export function getSplitMixOutput(key: bigint, index: number): bigint {
  let bits = BigInt.asUintN(64, key + BigInt(index + 1) * GOLDEN_GAMMA);
  for (const [shift, multiplier] of MIX_STEPS) bits = BigInt.asUintN(64, (bits ^ (bits >> shift)) * multiplier);
  return bits ^ (bits >> FINAL_SHIFT);
}

const MAX_CACHE_SIZE = 10_000;
const keys = new Map<string, bigint>();

/** 64 bits from any text. */
export function deriveKey(text: string): bigint {
  if (keys.size > MAX_CACHE_SIZE) keys.clear();
  return keys.getOrInsertComputed(text, () => {
    const random = seedrandom(text);
    return (BigInt(random.int32() >>> 0) << 32n) | BigInt(random.int32() >>> 0);
  });
}

export function getTrialStream(seed: string, trial: number): bigint {
  return getSplitMixOutput(deriveKey(seed), trial);
}

const multipliersByLabel = new Map<string, BigUint64Array>();

/** Of a step with this label, for each index below `count`. The array may be longer. */
export function getMultipliers(label: string, count: number): BigUint64Array {
  const known = multipliersByLabel.get(label);
  if (known && known.length >= count) return known;
  if (multipliersByLabel.size > MAX_CACHE_SIZE) multipliersByLabel.clear();
  const key = deriveKey(`stream ${label}`);
  const length = Math.max(count, 2 * (known?.length ?? 0));
  const multipliers = BigUint64Array.from({ length }, (_, index) => getSplitMixOutput(key, index) | 1n);
  multipliersByLabel.set(label, multipliers);
  return multipliers;
}

export function applyStep(stream: bigint, label: string, index: number): bigint {
  return BigInt.asUintN(64, stream * getMultipliers(label, index + 1)[index]!);
}

/** For a nested call. Products commute, so without this the same steps in another order would meet the same dice. */
export function forkStream(stream: bigint): bigint {
  return stream ^ (stream >> FORK_SHIFT);
}

export const SLOT_LABEL = 'slot';

/** An unsigned 32-bit integer. */
export function getDraw(stream: bigint, slot: number): number {
  return Number(applyStep(stream, SLOT_LABEL, slot) >> 32n);
}

/** An integer from 0 to `count - 1`, by Lemire's multiply and shift. Its bias is below `count / 2^32`. */
export function scaleDraw(draw: number, count: number): number {
  return Math.floor((draw * count) / 2 ** 32);
}

/** For dice that one draw must settle between them. It is SplitMix's 32-bit form, with Wellons' lowbias32 mixer. */
export function createDie(draw: number): (sides: number) => number {
  const mixWord = (word: number): number => {
    let bits = Math.imul(word ^ (word >>> 16), 0x7feb352d);
    bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
    return (bits ^ (bits >>> 16)) >>> 0;
  };
  let count = 0;
  return (sides) => 1 + scaleDraw(mixWord(draw + mixWord(++count)), sides);
}
