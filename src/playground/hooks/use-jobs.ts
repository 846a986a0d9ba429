/** Keeps the trial workers on the open study, or on a question about it, which takes priority. */
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { ErrorDetails } from '../../input/errors.js';
import { startJob } from '../clients/job-client.js';
import type { Figures } from '../worker/figures.js';
import type { JobRequest, JobUpdate } from '../worker/jobs.js';
import type { Analysis, Question } from '../worker/questions.js';
import type { Workspace } from '../workspace.js';

export interface Run {
  /** The latest. They are `stale` if they are for an earlier version of the study. */
  figures: Figures | undefined;
  state: 'stale' | 'rough' | 'final';
  /** Only the answer and the win rates of `figures` are current. */
  isPreview: boolean;
  faults: ErrorDetails[];
  progress: number;
  isStopped: boolean;
  setStopped(isStopped: boolean): void;
}

export interface QuestionRun {
  question: Question | undefined;
  analysis: Analysis | undefined;
  faults: ErrorDetails[];
  progress: number;
  isRunning: boolean;
  isStale: boolean;
  /** Null cancels. */
  submit(question: Question | null): void;
}

type JobState = JobUpdate & { request?: JobRequest };

function isFinished(state: JobState, request: JobRequest): boolean {
  return state.request === request && (state.progress === 1 || state.faults !== undefined);
}

/** A preview keeps the previous tables, so that the page does not jump before the full figures arrive. */
function mergeFigures(previous: Figures | undefined, { figures, isPreview }: JobUpdate): Figures | undefined {
  if (!previous || !figures || !isPreview) return figures;
  const { title, trials, answer, winRates, colours, hasUnusedInput } = figures;
  return { ...previous, title, trials, answer, winRates, colours, hasUnusedInput };
}

export function useJobs(workspace: Workspace, exact: boolean): { run: Run; questionRun: QuestionRun } {
  const studyRequest = useMemo((): JobRequest => ({ workspace, exact }), [workspace, exact]);
  const [stoppedRequest, setStoppedRequest] = useState<JobRequest | null>(null);
  const [asked, setAsked] = useState<{ request: JobRequest; about: JobRequest } | null>(null);
  const [studyState, setStudyState] = useState<JobState>({});
  const [questionState, setQuestionState] = useState<JobState>({});
  const [shown, setShown] = useState<JobState>({});

  const isStopped = stoppedRequest === studyRequest;
  const isQuestionRunning = asked?.about === studyRequest && !isFinished(questionState, asked.request);
  const isStudyRunning = !isStopped && !isFinished(studyState, studyRequest);
  const request = isQuestionRunning ? asked.request : isStudyRunning ? studyRequest : null;
  useLayoutEffect(() => {
    startJob(request, (update) => {
      if (!request) return;
      (request.question ? setQuestionState : setStudyState)({ ...update, request });
      if (update.figures) setShown(({ figures }) => ({ ...update, figures: mergeFigures(figures, update), request }));
    });
  }, [request]);

  const { progress = 0, faults = [] } = studyState.request === studyRequest ? studyState : {};
  const answer = questionState.request === asked?.request ? questionState : {};
  return {
    run: {
      figures: shown.figures,
      isPreview: shown.isPreview === true,
      state: shown.request !== studyRequest || faults.length > 0 ? 'stale' : shown.progress === 1 ? 'final' : 'rough',
      faults,
      progress,
      isStopped,
      setStopped: (stops) => setStoppedRequest(stops ? studyRequest : null),
    },
    questionRun: {
      question: asked?.request.question,
      analysis: answer.analysis,
      faults: answer.faults ?? [],
      progress: answer.progress ?? 0,
      isRunning: isQuestionRunning,
      isStale: asked?.about !== studyRequest,
      submit: (question) => setAsked(question && { request: { ...studyRequest, question }, about: studyRequest }),
    },
  };
}
