import { checkTrials, compileEncounter, type Encounter } from '../../engine/create-runner.js';
import type { TrialKind } from '../../engine/runner.js';
import { catchInputError, type ErrorDetails } from '../../input/errors.js';
import type { Plan } from '../../scenario/plan/plan.js';
import { getPairing } from './job.js';

const TRIAL_COUNT = 4;

/** Plays a few trials from a fixed seed, which throws the errors that only a fight exposes, such as a missing stat. */
export function dryRunEncounter(encounter: Encounter, kind: TrialKind, plan: Plan): void {
  checkTrials(encounter, kind, plan, 'dry run', TRIAL_COUNT);
}

/** Of the plan's first case under its first rule. */
export function findPlanError(plan: Plan, kind: TrialKind = 'fight'): ErrorDetails | undefined {
  return catchInputError(() => {
    const { variant, sides } = getPairing(plan, 0);
    dryRunEncounter(compileEncounter(variant, sides), kind, plan);
  });
}
