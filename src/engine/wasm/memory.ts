/** The layout of a module's memory, and the image that it starts from. */
import type { Field, Interval } from '../../compiler/ir/expression.js';
import { type InverseCdf, MAX_DRAW } from '../random/sampling.js';

/** Byte addresses of the arguments of `run`: the seed's key, and the index of the current trial. */
export const KEY_ADDRESS = 0;
export const TRIAL_ADDRESS = 8;
const HEADER_SIZE = 16;

/** A histogram counts all its values in memory if it has few, and otherwise the lowest. The host counts any others. */
const MAX_COMPLETE_COUNT = 8200;
const PARTIAL_COUNT = 1024;

/** In a cell of a guide table, in place of a value: the low word is the address from which to search. */
const SEARCH_MARK = -(2 ** 31) + 1;
export const CELL_SIZE = 8;

export interface DenseHistogram {
  address: number;
  low: number;
  length: number;
}

export class MemoryImage {
  /** Of the counters, each an i64. */
  counterAddress = 0;
  counterCount = 0;
  readonly histograms: DenseHistogram[] = [];
  /** Each is an i32 score, and 8 bytes later an i64 trial. */
  readonly extremeAddresses: number[] = [];
  readonly fieldAddresses = new Map<Field, number>();
  /** Those that are part of a trial's state. */
  readonly changingFields = new Set<Field>();
  private words = new Int32Array(1024);
  private size = HEADER_SIZE;
  private readonly addressesByContent = new Map<string, number>();

  /** Zeroed bytes. */
  allocate(byteCount: number, alignment = 8): number {
    const address = Math.ceil(this.size / alignment) * alignment;
    this.size = address + byteCount;
    if (this.size > this.words.byteLength)
      this.words = new Int32Array(this.words.buffer.transfer(2 * 8 * Math.ceil(this.size / 8)));
    return address;
  }

  addWords(words: ArrayLike<number>, alignment = 4): number {
    const address = this.allocate(4 * words.length, alignment);
    this.words.set(words, address / 4);
    return address;
  }

  /** Constants that are stored once, however often they are used. */
  addShared(key: string, add: () => number): number {
    return this.addressesByContent.getOrInsertComputed(key, add);
  }

  addTable(values: number[], isInteger: boolean): number {
    const add = (): number => this.addWords(isInteger ? values : new Int32Array(Float64Array.from(values).buffer), 8);
    return this.addShared(`${isInteger} ${values}`, add);
  }

  addHistogram(index: number, interval: Interval): void {
    const low = Math.max(0, interval.low);
    const valueCount = Math.max(1, interval.high - low + 1);
    const length = valueCount <= MAX_COMPLETE_COUNT ? valueCount : PARTIAL_COUNT;
    this.histograms[index] = { address: this.allocate(8 * length), low, length };
  }

  /**
   * A guide table (Chen and Asau 1974) for each distribution, consecutively. The top `bitCount` bits of a draw select a
   * cell, an i64 with a value in its high word: adding the draw carries 1 into that if the draw is above a threshold. A
   * cell that this cannot describe points into a list of (threshold, value) pairs, to be searched.
   */
  addGuideTables(inverses: InverseCdf[], bitCount: number): number {
    const cellWidth = 2 ** (32 - bitCount);
    const cells = new Int32Array(2 * (inverses.length << bitCount));
    let next = 0;
    for (const { values, thresholds } of inverses) {
      const list = this.addWords(values.flatMap((value, index) => [thresholds[index]!, value]));
      for (let start = 0, index = 0; start <= MAX_DRAW; start += cellWidth) {
        while (thresholds[index]! < start) index++;
        const last = start + cellWidth - 1;
        const isDirect =
          thresholds[index]! >= last || (thresholds[index + 1]! >= last && values[index + 1] === values[index]! + 1);
        cells[next++] = isDirect ? MAX_DRAW - thresholds[index]! : list + CELL_SIZE * index;
        cells[next++] = isDirect ? values[index]! : SEARCH_MARK;
      }
    }
    return this.addWords(cells, 64);
  }

  toBytes(): Uint8Array {
    return new Uint8Array(this.words.buffer, 0, this.size);
  }
}
