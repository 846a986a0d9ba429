/** Runs a study, or a question about one, and streams its progress to the page. */
import { version } from '../../../package.json';
import type { ErrorDetails } from '../../input/errors.js';
import { countCases } from '../../scenario/plan/cases.js';
import type { Plan } from '../../scenario/plan/plan.js';
import { attachWarnings, checkPlan } from '../../study/authoring/warnings.js';
import { listTrialKinds } from '../../study/run/execute.js';
import { countPairings } from '../../study/run/job.js';
import { type RunSettings, runStudy } from '../../study/run/study.js';
import type { Study } from '../../study/statistics/results.js';
import { checkPlaygroundLimit, type Workspace } from '../workspace.js';
import { buildFigures, type Figures } from './figures.js';
import { countWorkers, createWorkerPool, waitForMessages } from './pool.js';
import type { Analysis, Question } from './questions.js';
import { readPlan, toErrorDetails } from './sources.js';

export interface JobRequest {
  workspace: Workspace;
  exact: boolean;
  /** Without one, the job is the study itself. */
  question?: Question;
}

export interface JobUpdate {
  /** From 0 to 1. It is 1 only with the final result. */
  progress?: number;
  figures?: Figures;
  /** The figures are from fights alone, so only their answer and win rates are complete. */
  isPreview?: boolean;
  analysis?: Analysis;
  faults?: ErrorDetails[];
}

const FIRST_TRIAL_COUNT = 1000;
const MAX_PREVIEW_PAIRING_COUNT = 8;
/** A stage is played if the full run is estimated to take at least `minMilliseconds`. */
const STAGES = [
  { getTrialCount: (): number => FIRST_TRIAL_COUNT, minMilliseconds: 700 },
  // Each has a fiftieth of the trials of the next, and is played if the next takes five seconds.
  ...[4, 3, 2, 1].map((power) => ({
    getTrialCount: (trials: number): number => Math.ceil(trials / 50 ** power),
    minMilliseconds: 5000 * 50 ** (power - 1),
  })),
  { getTrialCount: (trials: number): number => trials, minMilliseconds: 0 },
];
/** A stage compiles about three times what the preview does, so at this ratio it adds a tenth to the run. */
const MIN_RUN_TO_PREVIEW_RATIO = 30;
const PROGRESS_INTERVAL_MILLISECONDS = 400;

let activeJob = new AbortController();
let jobListener: (id: number, update: JobUpdate) => unknown;

export function setJobListener(listener: typeof jobListener): void {
  jobListener = listener;
}

/** The study as it is played in stages, each with more trials than the last. */
class StagedRun {
  /** Of all the trials of the study, on all workers. Unknown until a stage has been compiled. */
  private estimatedMilliseconds = Infinity;

  constructor(
    private readonly plan: Plan,
    private readonly settings: RunSettings,
    private readonly sendUpdate: (update: JobUpdate) => void,
  ) {}

  /** Each stage compiles the study again, so a preliminary one is played only if the full one is far off. */
  async play(): Promise<void> {
    const { plan, settings } = this;
    const pairingCount = countCases(plan) * plan.variants.length;
    const isWinRate = !plan.roster && (plan.metric ?? 'win_rate') === 'win_rate';
    // Compiling takes far longer than the first trials do, and a win rate needs only the fight compiled, not the drills.
    let previewMilliseconds = 0;
    if (!settings.exact && isWinRate && pairingCount <= MAX_PREVIEW_PAIRING_COUNT) {
      const startTime = performance.now();
      const study = await this.playStage(Math.min(plan.trials, FIRST_TRIAL_COUNT), { measures: ['fight'] });
      previewMilliseconds = performance.now() - startTime;
      await this.publish({ progress: 0, figures: buildFigures(study), isPreview: true });
    }
    let finishedCount = 0;
    for (const { getTrialCount, minMilliseconds } of STAGES) {
      const trials = getTrialCount(plan.trials);
      const isLast = minMilliseconds === 0;
      const isWorthwhile = trials > finishedCount && trials * 10 <= plan.trials && !settings.exact;
      const isFarOff =
        this.estimatedMilliseconds >= Math.max(minMilliseconds, MIN_RUN_TO_PREVIEW_RATIO * previewMilliseconds);
      if (!isLast && !(isWorthwhile && isFarOff)) continue;
      const totalCount = finishedCount + trials + (isLast ? 0 : plan.trials);
      const study = await this.playStage(trials, {
        onProgress: (fraction) => settings.onProgress?.((finishedCount + fraction * trials) / totalCount),
        skipsTargetingChecks: !isLast,
      });
      finishedCount += trials;
      await this.publish({ progress: finishedCount / totalCount, figures: buildFigures(attachWarnings(study, plan)) });
    }
  }

  private playStage(trials: number, overrides: Partial<RunSettings>): Promise<Study> {
    const { plan, settings } = this;
    const createWorkerPool: RunSettings['createWorkerPool'] = (job, executor, milliseconds) => {
      const unitCount = countPairings(job) * listTrialKinds(settings.measures).length;
      this.estimatedMilliseconds =
        (executor.getUnit(0, 0).millisecondsPerTrial * plan.trials * unitCount) / countWorkers();
      return settings.createWorkerPool(job, executor, milliseconds);
    };
    return runStudy(
      { ...plan, trials },
      { ...settings, onProgress: undefined, skipsTargetingChecks: true, ...overrides, createWorkerPool },
    );
  }

  private async publish(update: JobUpdate): Promise<void> {
    this.sendUpdate(update);
    await waitForMessages();
    this.settings.signal?.throwIfAborted();
  }
}

/** Cancels the active job. With a null `request` that is all. */
export async function runJob(id: number, request: JobRequest | null): Promise<void> {
  activeJob.abort();
  activeJob = new AbortController();
  const { signal } = activeJob;
  const sendUpdate = (update: JobUpdate): void => void jobListener(id, update);
  // A later request may be queued already.
  await waitForMessages();
  if (!request || signal.aborted) return;
  let reportedAt = performance.now();
  const settings: RunSettings = {
    measures: ['fight', 'drill'],
    exact: request.exact,
    version,
    signal,
    onProgress(progress) {
      if (progress >= 1 || performance.now() - reportedAt < PROGRESS_INTERVAL_MILLISECONDS) return;
      reportedAt = performance.now();
      sendUpdate({ progress });
    },
    createWorkerPool: async (...parameters) => createWorkerPool(signal, ...parameters),
  };
  try {
    const { workspace, question } = request;
    if (question) {
      const { answerQuestion } = await import('./questions.js');
      signal.throwIfAborted();
      return sendUpdate({ progress: 1, analysis: await answerQuestion(workspace, question, settings) });
    }
    const plan = checkPlan(readPlan(workspace));
    checkPlaygroundLimit('cases times rules', countCases(plan) * plan.variants.length);
    await new StagedRun(plan, settings, sendUpdate).play();
  } catch (error) {
    if (!signal.aborted) sendUpdate({ faults: toErrorDetails(error) });
  }
}
