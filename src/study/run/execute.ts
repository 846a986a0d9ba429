/** Plays a job on a pool of threads. */
import type { TrialKind } from '../../engine/runner.js';
import { getCase } from '../../scenario/plan/cases.js';
import type { Plan } from '../../scenario/plan/plan.js';
import type { Measure } from '../statistics/results.js';
import type { PairingTotals } from '../statistics/totals.js';
import { Dispatcher, type ProgressOptions, type RunnerSet } from './dispatch.js';
import { computeFingerprint } from './fingerprint.js';
import { type BatchRangeResult, countPairings, getPairingRule, type Job } from './job.js';
import { TaskExecutor } from './tasks.js';
import { getTrialTerms, toPairingTotals } from './terms.js';
import { estimateTrialCount } from './unit.js';

/** The threads that a job runs on. */
export interface WorkerPool extends RunnerSet {
  close(): Promise<void>;
}

/** Stores what a run has played, so that it can resume after an interruption. */
export interface CheckpointStore {
  /** What a run with the same fingerprint stored, by pairing. */
  load(fingerprint: string): Iterable<BatchRangeResult[]>;
  append(units: BatchRangeResult[]): void;
}

export interface RunSettings extends ProgressOptions {
  measures: Measure[];
  exact: boolean;
  precision?: number;
  version: string;
  journal?: CheckpointStore;
  /** For a preliminary run, whose findings are not shown for long. */
  skipsTargetingChecks?: boolean;
  /** `executor` is this thread's own, and `milliseconds` roughly what the job would take on it alone. */
  createWorkerPool(job: Job, executor: TaskExecutor, milliseconds: number): Promise<WorkerPool>;
}

/** Roughly, the time to compile one unit and to summarise it. */
const UNIT_OVERHEAD_MILLISECONDS = 5;

export function listTrialKinds(measures: Measure[]): TrialKind[] {
  return measures.flatMap((measure): TrialKind[] => (measure === 'fight' ? ['fight'] : [0, 1]));
}

/** Extrapolates from the first case. */
function estimateMilliseconds(job: Job, executor: TaskExecutor): number {
  const sampleSize = job.subplans ? 1 : job.plan.variants.length;
  let milliseconds = 0;
  for (let pairing = 0; pairing < sampleSize; pairing++) {
    for (const kind of job.kinds.keys())
      milliseconds +=
        executor.getUnit(pairing, kind).millisecondsPerTrial * estimateTrialCount(job) + UNIT_OVERHEAD_MILLISECONDS;
  }
  return (milliseconds * countPairings(job)) / sampleSize / (job.shard?.count ?? 1);
}

/** `onComplete` receives all the units of each pairing, in any order of pairings. */
export async function executeJob(
  job: Job,
  settings: RunSettings,
  onComplete: (units: BatchRangeResult[]) => void,
): Promise<void> {
  const { journal, onProgress, signal } = settings;
  const executor = new TaskExecutor(job);
  const pool = await settings.createWorkerPool(job, executor, estimateMilliseconds(job, executor));
  try {
    const onUpdate = (units: BatchRangeResult[], isComplete: boolean): void => {
      journal?.append(units);
      if (isComplete) onComplete(units);
    };
    const restored = journal?.load(computeFingerprint(job, settings.version));
    await new Dispatcher(job, { restored, onUpdate, onProgress, signal }).run(pool);
  } finally {
    await pool.close();
  }
}

/** One case under one rule, as a plan of its own, with every set and swept value applied. */
export function createSubplan(plan: Plan, caseIndex: number, ruleIndex: number): Plan {
  const { sides, variant } = getCase(plan, caseIndex, plan.variants[ruleIndex]!);
  return { ...plan, sides, variants: [variant], roster: null, set: [], sweep: [], assertions: [] };
}

export interface SampleRequest {
  kinds: TrialKind[];
  trials: number;
  /** The first subplan's by default. */
  seed?: string;
}

/** Plays subplans on the same dice, and maps the totals of each as they arrive. Creatures' figures are not kept. */
export async function sampleSubplans<Result>(
  subplans: Plan[],
  { kinds, trials, seed }: SampleRequest,
  settings: RunSettings,
  summarize: (totals: PairingTotals, index: number) => Result,
): Promise<Result[]> {
  const [first] = subplans;
  if (!first) return [];
  const job: Job = { plan: { ...first, trials, seed: seed ?? first.seed }, subplans, kinds, exact: settings.exact };
  const results = new Array<Result>(subplans.length);
  await executeJob(job, { ...settings, journal: undefined }, (units) => {
    const { pairing } = units[0]!;
    const terms = getTrialTerms(job.plan, getPairingRule(job, pairing));
    results[pairing] = summarize(toPairingTotals(units, kinds, terms), pairing);
  });
  return results;
}
