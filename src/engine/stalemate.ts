/** Proofs that a drill can never be won, or that a fight always reaches its round limit. Failing to find one proves nothing. */
import { type Encounter, getOtherSide, SIDES } from '../compiler/encounter/encounter.js';
import { ROUND_IS_READ } from '../compiler/lowering/creature-view.js';
import { getHarmFact } from '../compiler/lowering/tracks.js';
import { LIMITS } from '../input/limits.js';
import { compileTotals } from './compile-totals.js';
import { createStateGraph } from './exact/lanes.js';
import { isUnreachable } from './exact/reachability.js';
import type { TrialKind } from './runner.js';

/** About a tenth of a second. */
const MAX_SEARCH_WORK = 1e8;

/**
 * Either the compiler finds no code that can bring a creature nearer to going out, which holds for groups of any size,
 * or a search of the states finds no ending, as when regeneration always outpaces the damage.
 */
export function isProvenEndless(encounter: Encounter, kind: TrialKind): boolean {
  const options = { maxRounds: LIMITS['rounds in a fight'], drillRounds: null, measures: [] };
  const compiled = compileTotals(encounter, kind, options, 'proof');
  const { assumptions, recorder } = compiled;
  const victims = kind === 'fight' ? SIDES : [getOtherSide(kind)];
  if (!victims.some((side) => assumptions.isPossible(getHarmFact(side)))) return true;
  const graph = createStateGraph(encounter, compiled, MAX_SEARCH_WORK);
  return isUnreachable(graph, recorder.winHistogram, assumptions.isPossible(ROUND_IS_READ));
}
