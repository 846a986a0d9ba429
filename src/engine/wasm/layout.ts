/** Gives an address to each field and total of a program. */
import { type Interval, joinIntervals } from '../../compiler/ir/expression.js';
import { type Program, visitStatements } from '../../compiler/ir/program.js';
import { checkLimit } from '../../input/limits.js';
import { type MemoryImage, TRIAL_ADDRESS } from './memory.js';

/** Each trial in flight has a *slot* of memory for its state. Addresses are those of the first slot. */
export interface StateLayout {
  /** Of the fields that change, and of a copy of their initial values. */
  address: number;
  initialAddress: number;
  size: number;
  /** Of the trial's stream and index. */
  streamAddress: number;
  trialAddress: number;
  slotSize: number;
  slotCount: number;
}

const CACHE_LINE_SIZE = 64;
const SLOT_HEADER_SIZE = 16;
/** Longer queues make their last branch rarer, but the slots should stay in the processor's caches. */
const SLOT_COUNT = { low: 32, high: 128, totalSize: 2 ** 17 };

export function layOutMemory({ functions, fields }: Program, image: MemoryImage, isStaged: boolean): StateLayout {
  const changing = image.changingFields;
  const observed: Interval[][] = [];
  for (const { body } of functions) {
    visitStatements(body, (statement) => {
      const first = statement.args[0]!;
      if ('field' in statement) changing.add(statement.field);
      else if (statement.kind === 'count') image.counterCount = Math.max(image.counterCount, first.high + 1);
      else if (statement.kind === 'observe')
        observed[statement.histogram] = [first, ...(observed[statement.histogram] ?? [])];
      else if (statement.kind === 'extreme') image.extremeAddresses[statement.record] ??= image.allocate(16);
    });
  }
  const initial = [...changing].flatMap((field) => field.initial);
  checkLimit('numbers to track in one fight', initial.length);
  const size = 16 * Math.ceil(initial.length / 4);
  // An odd number of lines spreads the slots over the sets of the cache.
  const slotSize = CACHE_LINE_SIZE * (Math.ceil((SLOT_HEADER_SIZE + size) / CACHE_LINE_SIZE) | 1);
  const fitting = Math.floor(SLOT_COUNT.totalSize / slotSize);
  const slotCount = isStaged ? Math.max(SLOT_COUNT.low, Math.min(SLOT_COUNT.high, fitting)) : 1;
  const streamAddress = image.allocate(slotCount * slotSize, CACHE_LINE_SIZE);
  const address = streamAddress + SLOT_HEADER_SIZE;
  let next = address;
  for (const field of changing) {
    image.fieldAddresses.set(field, next);
    next += 4 * field.initial.length;
  }
  const initialAddress = image.addWords(initial, 16);
  image.allocate(16);
  for (const field of fields) if (!changing.has(field)) image.fieldAddresses.set(field, image.addWords(field.initial));
  image.counterAddress = image.allocate(8 * image.counterCount);
  observed.forEach((intervals, histogram) => {
    image.addHistogram(histogram, joinIntervals(intervals));
  });
  const trialAddress = isStaged ? streamAddress + 8 : TRIAL_ADDRESS;
  return { address, initialAddress, size, streamAddress, trialAddress, slotSize, slotCount };
}
