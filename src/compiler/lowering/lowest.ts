/** Searches of a side for the creature with the lowest score, in code that has no branch. */
import type { Lineup, SideIndex, Squad } from '../encounter/encounter.js';
import { createInterval, type Expr, readVariable, toExpr } from '../ir/expression.js';
import { createOperation, ir } from '../ir/fold.js';
import type { FightContext } from './context.js';
import { countCreatures, createParty, getIndexInterval, type Party } from './party.js';

/** Up to this many creatures are searched in straight-line code. */
export const MAX_SCAN_COUNT = 12;
/** The resolution to which shares of hit points are compared. */
const SHARE_SCALE = 2 ** 24;
/** Scores are rounded down to 32-bit integers, which are compared without a branch. */
const SCORE = createInterval(-2e9, 2e9);

/** The creature with the lowest score among those that pass `isEligible`, or -1. Ties go to the first listed. */
export function findLowest(
  context: FightContext,
  lineup: Lineup,
  isEligible: (party: Party) => Expr,
  getScore: (party: Party) => Expr,
): Expr {
  const { builder, parties } = context;
  const best = builder.declare(createInterval(-1, lineup.end - 1), -1);
  const lowest = builder.declare(SCORE, SCORE.high);
  const compare = (party: Party): void => {
    const score = builder.define(ir.max(SCORE.low, ir.min(SCORE.high - 1, ir.floor(getScore(party)))));
    const isLower = builder.define(ir.and(isEligible(party), ir.less(score, readVariable(lowest))));
    builder.assign(best, ir.select(isLower, party.index, readVariable(best)));
    builder.assign(lowest, ir.select(isLower, score, readVariable(lowest)));
  };
  const maxUnrollCount = countCreatures(lineup) <= MAX_SCAN_COUNT ? MAX_SCAN_COUNT : 1;
  for (const squad of lineup.squads) parties.forEachCreature(squad, compare, maxUnrollCount);
  return readVariable(best);
}

/** How far it is from going out, over all the tracks that could do it. */
export function computeLifeLeft({ state }: FightContext, party: Party): Expr {
  return party.types[0]!.vitals.reduce((total, { name, safeLow, safeHigh }) => {
    const value = state.readTrack(party, name);
    return ir.add(total, Number.isFinite(safeLow) ? ir.subtract(value, safeLow) : ir.subtract(safeHigh, value));
  }, toExpr(0));
}

/**
 * As `findLowest`, for a score that is not negative. If its range allows, a creature's score and position are packed
 * into one key, which is 0 apart from the position unless the creature is standing.
 */
function findLowestStanding(context: FightContext, lineup: Lineup, getScore: (party: Party) => Expr): Expr {
  const { builder, parties, state } = context;
  const size = countCreatures(lineup);
  const scale = 2 ** Math.ceil(Math.log2(size));
  const getHighest = (squad: Squad): number =>
    builder.capture(() => getScore(createParty(squad, toExpr(squad.start)))).result!.high;
  const limit = Math.floor(Math.max(0, ...lineup.squads.map(getHighest))) + 1;
  if ((limit + 1) * scale > SCORE.high)
    return builder.define(findLowest(context, lineup, state.isUp.bind(state), getScore), getIndexInterval(lineup));
  const last = lineup.start + scale - 1;
  const best = builder.declare(createInterval(0, (limit + 1) * scale), 0);
  const compare = (party: Party): void => {
    const margin = ir.multiply(ir.subtract(limit, ir.floor(getScore(party))), state.isUp(party));
    const scaled = ir.multiply(builder.define(margin, createInterval(0, limit)), scale);
    builder.assign(best, ir.max(readVariable(best), ir.add(scaled, ir.subtract(last, party.index))));
  };
  for (const squad of lineup.squads) parties.forEachCreature(squad, compare, size <= MAX_SCAN_COUNT ? size : 1);
  return builder.define(ir.subtract(last, createOperation('%', readVariable(best), scale)), getIndexInterval(lineup));
}

export function searchWeakest(context: FightContext, lineup: Lineup): Expr {
  return findLowestStanding(context, lineup, (party) => computeLifeLeft(context, party));
}

/** The standing ally with the lowest share of its hit points. */
export function findWoundedAlly(context: FightContext, side: SideIndex): Party {
  const { builder, lineups, rule, state } = context;
  const lineup = lineups[side];
  const getShare = (party: Party): Expr => {
    if (!rule.pool) return computeLifeLeft(context, party);
    const scaled = ir.multiply(builder.define(ir.max(0, state.readTrack(party, rule.pool))), SHARE_SCALE);
    return ir.divide(scaled, ir.max(1, state.readFull(party, rule.pool)));
  };
  const isAlone = countCreatures(lineup) === 1;
  return createParty(lineup, isAlone ? toExpr(lineup.start) : findLowestStanding(context, lineup, getShare));
}
