/** Distributes a job's tasks between this worker and the others, which it reaches over message ports. */
import { expose, type Remote, wrap } from 'comlink';
import type { TaskRunner } from '../../study/run/dispatch.js';
import type { Job } from '../../study/run/job.js';
import type { WorkerPool } from '../../study/run/study.js';
import { TASK_MILLISECONDS, type Task, TaskExecutor, type TaskResult } from '../../study/run/tasks.js';
import { toErrorDetails } from './sources.js';

interface TaskServer {
  setJob(job: Job): void;
  runTask(task: Task): TaskResult;
}

/** A remote worker needs tasks in its queue while this worker is too busy to send more. */
const QUEUED_TASK_COUNT = 3;

const remoteWorkers: Remote<TaskServer>[] = [];

export function registerWorker(port: MessagePort): void {
  remoteWorkers.push(wrap(port));
}

/** This one included. */
export function countWorkers(): number {
  return remoteWorkers.length + 1;
}

/** The other end of `registerWorker`. */
export function serveTasks(port: MessagePort): void {
  let executor: TaskExecutor;
  const server: TaskServer = {
    setJob(job) {
      executor = new TaskExecutor(job);
    },
    runTask(task) {
      try {
        return executor.run(task);
      } catch (error) {
        return { fault: toErrorDetails(error)[0]! };
      }
    },
  };
  expose(server, port);
}

const continuations: (() => void)[] = [];
const yieldChannel = new MessageChannel();
yieldChannel.port1.onmessage = () => continuations.shift()!();

/** Lets queued messages run. `setTimeout` would idle for 4 ms each time. */
export function waitForMessages(): Promise<void> {
  yieldChannel.port2.postMessage(null);
  return new Promise((resolve) => continuations.push(resolve));
}

/** `milliseconds` is the estimated time on one thread. A short job is not worth sending to other workers. */
export function createWorkerPool(
  signal: AbortSignal,
  job: Job,
  executor: TaskExecutor,
  milliseconds: number,
): WorkerPool {
  const runLocally: TaskRunner = async (task) => {
    await waitForMessages();
    signal.throwIfAborted();
    return executor.run(task);
  };
  // A cancelled job must not replace its successor in the remote workers.
  signal.throwIfAborted();
  const remoteRunners = remoteWorkers.slice(0, Math.floor(milliseconds / TASK_MILLISECONDS / 2)).flatMap((worker) => {
    worker.setJob(job);
    return Array<TaskRunner>(QUEUED_TASK_COUNT).fill((task) => worker.runTask(task));
  });
  return { runners: [runLocally, ...remoteRunners], close: async () => {} };
}
