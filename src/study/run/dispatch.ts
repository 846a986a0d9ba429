/** Gives tasks to whichever thread is free, and adds up their results. */
import { InputError } from '../../input/errors.js';
import { computeBatchBoundaries } from './batches.js';
import { type BatchRangeResult, countPairings, getAssignedRange, type Job, listAssignedKinds } from './job.js';
import { appendRange } from './merge.js';
import { findNextStop } from './stopping.js';
import { findTaskEnd, TASK_MILLISECONDS, type Task, type TaskResult } from './tasks.js';

/** Runs one task at a time. */
export type TaskRunner = (task: Task) => Promise<TaskResult>;

export interface RunnerSet {
  runners: TaskRunner[];
  /** More runners, if the job lasts longer than was estimated. It may never settle. */
  lateRunners?: Promise<TaskRunner[]>;
  /** One of `runners`. With nothing else to do it repeats another's task, because that thread may still be starting. */
  backupRunner?: TaskRunner | undefined;
}

export interface ProgressOptions {
  /** Receives the share of the work that is done, from 0 to 1. */
  onProgress?: (done: number) => void;
  signal?: AbortSignal;
}

export interface DispatchOptions extends ProgressOptions {
  /** What an interrupted run of the same job had played, by pairing. */
  restored?: Iterable<BatchRangeResult[]>;
  /** Receives a pairing's totals whenever they grow. They are mutated until `isComplete`. */
  onUpdate(units: BatchRangeResult[], isComplete: boolean): void;
}

/** Ranges are added in order, so that `total` always covers consecutive trials. */
interface ActiveUnit {
  total: BatchRangeResult;
  /** Results that arrived before an earlier range, by their first trial. */
  outOfOrder: Map<number, BatchRangeResult>;
  /** The first trial that has not been given to a task. */
  nextTrial: number;
  stop: number;
  /** From the latest task. It sets only the size of tasks, which does not affect the totals. */
  millisecondsPerTrial: number;
}

/** Limits the length of a task that meets pairings much slower than the last. */
const MAX_PAIRINGS_PER_TASK = 128;

export class Dispatcher {
  private readonly boundaries: number[];
  private readonly activeUnits = new Map<number, ActiveUnit[]>();
  /** The active units with trials left to assign. */
  private readonly readyUnits = new Set<ActiveUnit>();
  private readonly queuedPairings: number[] = [];
  private readonly runningTasks = new Map<Task, PromiseWithResolvers<void>>();
  private readonly pairingCount: number;
  private readonly errors: unknown[] = [];
  private startedCount = 0;
  private completedCount = 0;
  private pairingsPerTask = 1;
  private isStopped = false;

  constructor(
    private readonly job: Job,
    private readonly options: DispatchOptions,
  ) {
    this.boundaries = computeBatchBoundaries(job.plan.trials, job.precision);
    const restored = new Set<number>();
    for (const units of options.restored ?? []) {
      restored.add(units[0]!.pairing);
      this.activatePairing(units);
    }
    for (let pairing = 0, count = countPairings(job); pairing < count; pairing++) {
      if (!restored.has(pairing) && listAssignedKinds(job, pairing).length > 0) this.queuedPairings.push(pairing);
    }
    this.pairingCount = restored.size + this.queuedPairings.length;
  }

  async run({ runners, lateRunners, backupRunner }: RunnerSet): Promise<void> {
    const feedAll = (group: TaskRunner[]): Promise<unknown> =>
      Promise.all(group.map((runner) => this.feedRunner(runner, runner === backupRunner)));
    lateRunners?.then(feedAll).catch((error) => this.errors.push(error));
    try {
      await feedAll(runners);
      if (this.errors.length > 0) throw this.errors[0];
    } finally {
      this.isStopped = true;
    }
  }

  private async feedRunner(runner: TaskRunner, isBackup: boolean): Promise<void> {
    const { runningTasks } = this;
    while (!this.isStopped && this.errors.length === 0) {
      this.options.signal?.throwIfAborted();
      const task = this.takeTask() ?? (isBackup ? [...runningTasks.keys()].at(-1) : undefined);
      if (task) await this.runTask(runner, task);
      else if (runningTasks.size > 0) await Promise.race(runningTasks.values().map(({ promise }) => promise));
      else return;
    }
  }

  /** It settles when any runner has finished the task. All would give the same result. */
  private runTask(runner: TaskRunner, task: Task): Promise<void> {
    const { runningTasks } = this;
    const { promise, resolve } = runningTasks.getOrInsertComputed(task, () => Promise.withResolvers());
    runner(task)
      .then((result) => runningTasks.delete(task) && this.receiveResult(task, result))
      .catch((error) => this.errors.push(error))
      .finally(resolve);
    return promise;
  }

  private takeTask(): Task | undefined {
    const [unit] = this.readyUnits;
    if (!unit) {
      const pairings = this.queuedPairings.slice(this.startedCount, this.startedCount + this.pairingsPerTask);
      this.startedCount += pairings.length;
      return pairings.length > 0 ? { pairings } : undefined;
    }
    const { pairing, kind, chunkSize } = unit.total;
    const { nextTrial: from, millisecondsPerTrial, stop } = unit;
    unit.nextTrial = findTaskEnd({ chunkSize, millisecondsPerTrial }, from, stop);
    if (unit.nextTrial === stop) this.readyUnits.delete(unit);
    return { pairing, kind, from, to: unit.nextTrial };
  }

  private receiveResult(task: Task, result: TaskResult): void {
    if ('fault' in result) throw new InputError(result.fault);
    if (this.isStopped) return;
    const { ranges, milliseconds } = result;
    if ('pairings' in task) {
      const fittingCount = Math.ceil((ranges.length * TASK_MILLISECONDS) / milliseconds);
      this.pairingsPerTask = Math.min(MAX_PAIRINGS_PER_TASK, 2 * ranges.length, fittingCount);
      for (const units of ranges) this.activatePairing(units);
    } else this.addRange(ranges[0]![0]!, milliseconds);
    if (!this.options.onProgress) return;
    let done = this.completedCount;
    for (const units of this.activeUnits.values()) done += this.computeProgress(units);
    this.options.onProgress(done / this.pairingCount);
  }

  private activatePairing(totals: BatchRangeResult[]): void {
    const units = totals.map((total) => ({
      total,
      outOfOrder: new Map(),
      nextTrial: total.to,
      stop: total.to,
      millisecondsPerTrial: total.millisecondsPerTrial,
    }));
    this.activeUnits.set(totals[0]!.pairing, units);
    for (const unit of units) this.updateStop(unit);
    this.reportUpdate(units);
  }

  private addRange(range: BatchRangeResult, milliseconds: number): void {
    const units = this.activeUnits.get(range.pairing)!;
    const unit = units.find(({ total }) => total.kind === range.kind)!;
    const { total, outOfOrder } = unit;
    // A coarse clock may show no time at all, so a task grows at most twofold.
    unit.millisecondsPerTrial = Math.max(unit.millisecondsPerTrial / 2, milliseconds / (range.to - range.from));
    outOfOrder.set(range.from, range);
    for (let next = outOfOrder.get(total.to); next; next = outOfOrder.get(total.to)) {
      outOfOrder.delete(next.from);
      appendRange(total, next);
    }
    if (total.to === unit.stop) this.updateStop(unit);
    this.reportUpdate(units);
  }

  private updateStop(unit: ActiveUnit): void {
    unit.stop = findNextStop(this.job, this.boundaries, unit.total);
    if (unit.stop > unit.nextTrial) this.readyUnits.add(unit);
  }

  private reportUpdate(units: ActiveUnit[]): void {
    const isComplete = units.every(({ total, stop }) => total.to === stop);
    if (isComplete) {
      this.activeUnits.delete(units[0]!.total.pairing);
      this.completedCount++;
    }
    this.options.onUpdate(
      units.map(({ total }) => total),
      isComplete,
    );
  }

  private computeProgress(units: ActiveUnit[]): number {
    let [done, whole] = [0, 0];
    for (const { total, stop } of units) {
      const { millisecondsPerTrial, from, to } = total;
      done += millisecondsPerTrial * (to - from);
      whole += millisecondsPerTrial * ((to === stop ? to : getAssignedRange(this.job, total).to) - from);
    }
    return done / whole;
  }
}
