/** Spreads a job over the cores. This thread is one of them, so it plays trials while the others are still starting. */
import { setImmediate } from 'node:timers/promises';
import { serialize } from 'node:v8';
import type { TaskRunner } from '../study/run/dispatch.js';
import type { Job } from '../study/run/job.js';
import type { WorkerPool } from '../study/run/study.js';
import type { Task, TaskExecutor, TaskResult } from '../study/run/tasks.js';
import { WorkerError } from './worker-error.js';

/** What a worker is sent. The job is shared and not copied, and each worker reads it only once. */
export interface TaskRequest {
  job: SharedArrayBuffer;
  task: Task;
}

/** A job shorter than this is over before a worker has started and warmed up. */
const MIN_MILLISECONDS_PER_WORKER = 250;
/** A job that was estimated to be short gets workers once it has lasted this long. */
const LATE_START_MILLISECONDS = 500;
/** Keeps a worker busy while this thread is playing a task of its own. */
const TASKS_PER_WORKER = 3;
/** Started before the job's length is known. */
const MAX_EARLY_WORKERS = 3;

interface Pool {
  workerCount: number;
  run(request: TaskRequest): Promise<TaskResult>;
  stop(): Promise<void>;
}

let earlyPool: Promise<Pool> | undefined;

async function startPool(workerCount: number): Promise<Pool> {
  const { Piscina } = await import('piscina');
  const piscina = new Piscina<TaskRequest, TaskResult>({
    filename: import.meta.resolve('#worker'),
    // With a lower minimum, piscina keeps stopping and starting them.
    minThreads: workerCount,
    maxThreads: workerCount,
    concurrentTasksPerWorker: TASKS_PER_WORKER,
    recordTiming: false,
  });
  let failure: unknown;
  let stopped: Promise<void> | undefined;
  const stop = (): Promise<void> => (stopped ??= piscina.destroy());
  piscina.on('error', (error) => {
    failure ??= error;
  });
  // Left alone, piscina replaces a dead worker, and tasks wait for ever if the new one dies as it starts.
  // One turn of the event loop lets it first report why the worker died.
  piscina.once('workerDestroy', async () => {
    await setImmediate();
    failure ??= new Error('it exited');
    await stop();
  });
  const run = async (request: TaskRequest): Promise<TaskResult> => {
    if (failure) throw new WorkerError(failure);
    return piscina.run(request).catch((error) => Promise.reject(new WorkerError(failure ?? error)));
  };
  return { workerCount, run, stop };
}

/** Starts a few workers for the next job, so that they get ready while this thread is still reading it. */
export async function startWorkersEarly(threads: number): Promise<void> {
  if (Number.isInteger(threads) && threads > 1) earlyPool = startPool(Math.min(threads - 1, MAX_EARLY_WORKERS));
  await earlyPool;
}

export async function createWorkerPool(
  threads: number,
  job: Job,
  executor: TaskExecutor,
  milliseconds: number,
): Promise<WorkerPool> {
  const localRunner: TaskRunner = async (task) => {
    await setImmediate();
    return executor.run(task);
  };
  const pools = earlyPool ? [earlyPool] : [];
  earlyPool = undefined;
  const startWorkers = async (workerCount: number): Promise<TaskRunner[]> => {
    const missingCount = workerCount - ((await pools[0])?.workerCount ?? 0);
    if (missingCount > 0) pools.push(startPool(missingCount));
    const bytes = serialize(job);
    const shared = new SharedArrayBuffer(bytes.length);
    new Uint8Array(shared).set(bytes);
    return (await Promise.all(pools)).flatMap((pool): TaskRunner[] =>
      Array(pool.workerCount * TASKS_PER_WORKER).fill((task: Task) => pool.run({ job: shared, task })),
    );
  };
  let timer: NodeJS.Timeout | undefined;
  const close = async (): Promise<void> => {
    clearTimeout(timer);
    await Promise.all(pools.map(async (pool) => (await pool).stop()));
  };
  if (threads === 1) return { runners: [localRunner], close };
  const workerCount = Math.min(threads - 1, Math.floor(milliseconds / MIN_MILLISECONDS_PER_WORKER));
  // An exact solution is one task, which may be long.
  const backupRunner = job.exact ? undefined : localRunner;
  if (workerCount > 0) return { runners: [localRunner, ...(await startWorkers(workerCount))], backupRunner, close };
  // The estimate can be far too low, as it is for a large exact solution.
  const lateRunners = new Promise<TaskRunner[]>((resolve) => {
    timer = setTimeout(() => resolve(startWorkers(threads - 1)), LATE_START_MILLISECONDS);
  });
  return { runners: [localRunner], lateRunners, backupRunner, close };
}
