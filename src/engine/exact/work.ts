/** How the exact solver prices its work, so that it can refuse what is too large. */
import type { Origin } from '../../compiler/ir/program.js';

/** Thrown when the work passes its limit. `culprit` is the roll that was branching most. */
export class WorkLimitExceeded {
  constructor(readonly culprit?: Origin) {}
}

/** In units of about a nanosecond, so that every machine refuses the same inputs. A state is priced for its memory. */
export const COST = {
  instruction: 30,
  operation: 40,
  edge: 400,
  node: 1500,
  state: 10_000,
  cell: 4,
  step: 110,
  multiplication: 2,
} as const;
