/** Runs generated modules. Those of a thread take turns in one memory, because each memory reserves gigabytes of addresses. */

import type { Field } from '../../compiler/ir/expression.js';
import { deriveKey } from '../random/streams.js';
import { addObservation, type Observations } from '../recorders/counters.js';
import type { GeneratedModule } from './generate.js';
import { KEY_ADDRESS, TRIAL_ADDRESS } from './memory.js';

type Run = (trialCount: number, flag: number) => void;

const PAGE_SIZE = 65_536;
const MAX_CACHED_MODULE_COUNT = 256;
const NO_SCORE = -(2 ** 31);

let memory: WebAssembly.Memory | undefined;
let words = new Int32Array(0);
/** The instance whose image is in the memory. */
let resident: ModuleInstance | undefined;
/** By their bytes. A module that is met again starts with the code that V8 has already optimized. */
const cachedModules = new Map<string, Run>();

function instantiateModule(bytes: Uint8Array<ArrayBuffer>): Run {
  const host = {
    memory: memory!,
    call: (index: number, draw: number): number => resident!.callHost(index, draw >>> 0),
    observe: (histogram: number, value: number): void => addObservation(resident!.observations, histogram, value, 1),
    sort: (address: number, count: number, itemSize: number): unknown =>
      new (itemSize === 4 ? Int32Array : BigInt64Array)(words.buffer, address, count).sort(),
  };
  return new WebAssembly.Instance(new WebAssembly.Module(bytes), { host }).exports.run as Run;
}

function readCounter(address: number): number {
  return words[address / 4 + 1]! * 2 ** 32 + (words[address / 4]! >>> 0);
}

/** Reads it and sets it to 0. */
function takeCounter(address: number): number {
  const count = readCounter(address);
  words[address / 4] = words[address / 4 + 1] = 0;
  return count;
}

/** For a module that serves several programs. */
export interface InstanceData {
  /** The values of fields that never change. */
  data: Map<Field, ArrayLike<number>>;
  /** The only counters that are read. */
  counterIndexes: number[];
}

export class ModuleInstance {
  /** Of the trials of the last `run`, in the order of `counterIndexes`. */
  readonly counters: Float64Array;
  observations: Observations = { histograms: [], extremes: [] };
  private readonly runTrials: Run;
  private readonly key: bigint;

  constructor(
    private readonly module: GeneratedModule,
    seed: string,
    private readonly own: InstanceData = {
      data: new Map(),
      counterIndexes: [...Array(module.image.counterCount).keys()],
    },
  ) {
    memory ??= new WebAssembly.Memory({ initial: 4 });
    const { id } = module;
    this.runTrials = cachedModules.get(id) ?? instantiateModule(module.bytes);
    cachedModules.delete(id);
    cachedModules.set(id, this.runTrials);
    if (cachedModules.size > MAX_CACHED_MODULE_COUNT) cachedModules.delete(cachedModules.keys().next().value!);
    this.key = deriveKey(seed);
    this.counters = new Float64Array(own.counterIndexes.length);
  }

  callHost(index: number, draw: number): number {
    const { argumentAddress, argumentCount, call } = this.module.hostCalls[index]!;
    return call([...new Float64Array(words.buffer, argumentAddress, argumentCount)], draw);
  }

  private makeResident(): void {
    if (resident === this) return;
    resident?.flushHistograms();
    const bytes = this.module.image.toBytes();
    // Code may read a little past a table, where the value is then discarded.
    const missingPageCount = Math.ceil((bytes.length - memory!.buffer.byteLength) / PAGE_SIZE) + 1;
    if (missingPageCount > 0) memory!.grow(missingPageCount);
    if (words.buffer !== memory!.buffer) words = new Int32Array(memory!.buffer);
    new Uint8Array(words.buffer).set(bytes);
    for (const [field, values] of this.own.data) words.set(values, this.module.image.fieldAddresses.get(field)! / 4);
    new DataView(words.buffer).setBigUint64(KEY_ADDRESS, this.key, true);
    resident = this;
  }

  private flushHistograms(): void {
    this.module.image.histograms.forEach(({ address, low, length }, index) => {
      for (let cell = 0, word = address / 4; cell < length; cell++, word += 2) {
        if ((words[word]! | words[word + 1]!) === 0) continue;
        addObservation(this.observations, index, low + cell, takeCounter(4 * word));
      }
    });
  }

  /** The trials with an index below `flaggedCount` are given the argument 1. */
  run(firstTrial: number, trialCount: number, flaggedCount = 0): void {
    this.makeResident();
    const { counterAddress, extremeAddresses } = this.module.image;
    const { counterIndexes } = this.own;
    extremeAddresses.forEach((address) => {
      words[address / 4] = NO_SCORE;
    });
    words[TRIAL_ADDRESS / 4] = firstTrial % 2 ** 32;
    words[TRIAL_ADDRESS / 4 + 1] = firstTrial / 2 ** 32;
    const flagged = Math.max(0, Math.min(trialCount, flaggedCount - firstTrial));
    if (flagged > 0) this.runTrials(flagged, 1);
    for (let left = trialCount - flagged; left > 0; left -= 2 ** 30) this.runTrials(Math.min(left, 2 ** 30), 0);
    for (let at = 0; at < counterIndexes.length; at++)
      this.counters[at] = takeCounter(counterAddress + 8 * counterIndexes[at]!);
    extremeAddresses.forEach((address, record) => {
      const [score, trial] = [words[address / 4]!, readCounter(address + 8)];
      const best = this.observations.extremes[record];
      if (score !== NO_SCORE && (!best || score > best.score || (score === best.score && trial < best.trial)))
        this.observations.extremes[record] = { trial, score };
    });
  }

  /** Of the trials since the last call. */
  takeObservations(): Observations {
    if (resident === this) this.flushHistograms();
    const { observations } = this;
    this.observations = { histograms: [], extremes: [] };
    return observations;
  }
}
