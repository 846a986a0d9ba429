/** Turns the totals of one pairing into its two rows. */
import type { Case } from '../../scenario/plan/cases.js';
import { estimateCreatures, type SideTotals } from '../statistics/creatures.js';
import { buildDrillDetail } from '../statistics/drills.js';
import { removeSamplingError } from '../statistics/exact.js';
import { buildFightDetail, deduplicateEmpty } from '../statistics/fights.js';
import { collectFigures, estimateChange, estimateMetric, getTimeToKillStatus } from '../statistics/metrics.js';
import type { Row, Study } from '../statistics/results.js';
import type { RuleUsed } from '../statistics/rules-used.js';
import type { PairingTotals } from '../statistics/totals.js';

/** What names the two rows of a pairing. `isPersistent` is false for a side that is replaced during a day of fights. */
export interface Heading {
  values: Row['case'];
  sides: { name: string; isPersistent: boolean }[];
}

export interface RowSource {
  heading: Heading;
  rule: RuleUsed;
  totals: PairingTotals;
  baseline: PairingTotals | undefined;
  keepsDistributions: boolean;
}

export function getHeading({ values, sides }: Case): Heading {
  return { values, sides: sides.map(({ name, fights }) => ({ name, isPersistent: fights.length === 1 })) };
}

export function buildRow(
  study: Pick<Study, 'exact' | 'precision' | 'trials'>,
  { heading, rule, totals, baseline, keepsDistributions }: RowSource,
  side: 0 | 1,
): Row {
  const { name, isPersistent } = heading.sides[side]!;
  const { terms } = totals;
  const fights: SideTotals | undefined = totals.fight && {
    totals: totals.fight,
    baseline: baseline?.fight,
    side,
    isPersistent,
  };
  const drill = totals.drills[side] ? buildDrillDetail(totals.drills[side], terms, keepsDistributions) : null;
  const fight = fights ? buildFightDetail(fights, terms, keepsDistributions) : null;
  const figures = collectFigures(totals, (metric) => estimateMetric(totals, side, metric));
  const row: Row = {
    rule: rule.name,
    side: name,
    case: heading.values,
    trials: study.precision === null ? study.trials : (fight ?? drill)!.trials,
    baseline: rule.baseline,
    hit_rate: figures.hit_rate,
    damage_per_round: figures.damage_per_round,
    time_to_kill: figures.time_to_kill,
    win_rate: figures.win_rate,
    draw_rate: figures.draw_rate,
    rounds: figures.rounds,
    measures: figures.measures,
    time_to_kill_status: getTimeToKillStatus(totals, side),
    stalemate: totals.fight?.endless ?? false,
    change: baseline ? collectFigures(totals, (metric) => estimateChange(totals, baseline, side, metric)) : null,
    drill,
    fight,
    creatures: deduplicateEmpty(fights ? estimateCreatures(fights) : []),
  };
  return study.exact ? removeSamplingError(row) : row;
}
