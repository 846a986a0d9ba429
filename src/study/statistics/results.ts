/** What a run returns. It is plain data, and `results.json` holds all of it but the sample fight. */
import { BUILT_IN_METRICS, type BuiltInMetric, getMeasureName, type MetricName } from '../../scenario/plan/metrics.js';
import type { RuleUsed } from './rules-used.js';

/** A figure and its 95% interval. Rates run from 0 to 1. `high` is Infinity (null in JSON) after a single trial. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export const METRICS = BUILT_IN_METRICS;
export type Metric = BuiltInMetric;
export { getMeasureName, type MetricName };

/** Whether it is a share, from 0 to 1. `measures` are a study's `defined_measures`. */
export function isRateMetric(metric: MetricName, measures: MeasureUsed[]): boolean {
  const measureName = getMeasureName(metric);
  if (measureName === undefined) return metric.endsWith('_rate');
  return measures.some(({ name, unit }) => name === measureName && unit === 'rate');
}

/** The kind of trial that a metric comes from. */
export function getTrialMeasure(metric: MetricName | StandingMetric): Measure {
  return ['win_rate', 'draw_rate', 'rounds'].includes(metric) || getMeasureName(metric) ? 'fight' : 'drill';
}

/** A metric is null when its kind of trial was not run, or when it has no value (see `time_to_kill_status`). */
export type Metrics = Record<Metric, Estimate | null>;

/** The metrics, and the scenario's measures by name. A measure is null if its `given` never held. */
export interface Figures<Figure extends Estimate = Estimate> extends Record<Metric, Figure | null> {
  measures: Record<string, Figure | null>;
}

/** Reads a metric or a measure from a row, or from its `change`. */
export function getEstimate<Figure extends Estimate>(
  figures: Figures<Figure> | null,
  metric: MetricName,
): Figure | null {
  const name = getMeasureName(metric);
  return (name === undefined ? figures?.[metric as Metric] : figures?.measures[name]) ?? null;
}

export const CREATURE_METRICS = [
  'damage_dealt',
  'damage_taken',
  'healing_done',
  'kills',
  'fall_rate',
  'death_rate',
] as const;
export type CreatureMetric = (typeof CREATURE_METRICS)[number];

export const ABILITY_METRICS = ['uses', 'hit_rate', 'damage'] as const;
export type AbilityMetric = (typeof ABILITY_METRICS)[number];

/** An attack or ability. `uses` and `damage` are for one creature in one fight. `hit_rate` is null if it had no result. */
export interface AbilityResult extends Record<AbilityMetric, Estimate | null> {
  name: string;
  /** Null on a baseline's rows, and if the baseline has no ability of this name. */
  change: Record<AbilityMetric, Estimate | null> | null;
}

/** A resource that one creature spent in one fight, or what a rule counted for one side in one fight. */
export interface NamedAmount {
  name: string;
  amount: Estimate;
  change: Estimate | null;
}

/** The means for one such creature in one fight. */
export interface CreatureResult extends Record<CreatureMetric, Estimate> {
  name: string;
  count: number;
  change: Record<CreatureMetric, Estimate> | null;
  abilities: AbilityResult[];
  resources: NamedAmount[];
}

/** One fight of a day. Its creatures' figures are means over the days that reached it. */
export interface DayFight {
  /** From 1. */
  fight: number;
  reached: Estimate;
  reached_change: Estimate | null;
  /** Empty if no day reached it. */
  creatures: CreatureResult[];
}

/** A side's hit points at the end of a round, as shares of its full hit points. A finished fight keeps its last value. */
export interface RoundHitPoints {
  /** From 1. */
  round: number;
  /** The share of fights that go on after this round. */
  ongoing: number;
  mean: number;
  p10: number;
  p25: number;
  median: number;
  p75: number;
  p90: number;
}

/** Observed whole numbers, ascending, with the share of each. The shares add up to 1. In a study of more than 1,000
 * cases times rules, both lists are empty after the first case. */
export interface Spread {
  values: number[];
  shares: number[];
  observations: number;
  median: number;
  p90: number;
}

export interface DrillDetail {
  /** Drills played. Fewer than were asked for if they were precise enough, or it is proven that none can end. */
  trials: number;
  /** Share of drills that reached `max_rounds`, or whose attackers fell. */
  unfinished_rate: Estimate;
  /** Share of attacks that ended in each of the rule's results, in the rule's order. */
  results: { name: string; hit: boolean; share: Estimate }[];
  /** Rounds to beat the other side, over the drills that ended. */
  time_to_kill: Spread | null;
  damage_per_attack: Spread | null;
  dice_per_attack: Estimate | null;
  /** Share of the attackers' turns in which nothing happened. */
  idle_turn_rate: Estimate | null;
  /** Whatever else the rule counts, such as wounds or spells lost. */
  per_round: { name: string; count: Estimate }[];
}

export interface FightDetail {
  trials: number;
  /** Rounds, over the fights that were decided. */
  length: Spread | null;
  /** Members of this side still standing, over the fights that it won. */
  survivors: Spread | null;
  /** Their hit points added up, over the fights that it won. Null under a rule without hit points. */
  hit_points_left: Spread | null;
  /** Share of all fights that this side won in each way: how its last foe went out. */
  endings: { name: string; share: Estimate }[];
  /** For the side that goes through a day of fights: how many of them it won. Otherwise null. */
  fights_won: Spread | null;
  /** What the rule counts, such as wounds. Counts that stayed at zero are left out. */
  counts: NamedAmount[];
  /** Empty unless the scenario is a day of fights. */
  by_fight: DayFight[];
  /** From the first trials only. Empty wherever the distributions are, and under a rule without hit points. */
  hit_points_by_round: RoundHitPoints[];
  /** `trial` is the index that `replay` takes. Null in an exact study. */
  longest: { trial: number; rounds: number } | null;
  /** This side's defeat in which the winners had the most hit points left. */
  worst_defeat: { trial: number; winner_hit_points: number } | null;
}

/**
 * `lower bound`: some drills did not end, so the true mean is higher than `time_to_kill`.
 * `cannot`: it is proven that no drill can end, and the side never beat its foes on their turns either.
 * `too slow`: otherwise, no drill ended within `max_rounds`.
 */
export type TimeToKillStatus = 'measured' | 'lower bound' | 'cannot' | 'too slow';

export type SweptValue = string | number | boolean;

/** One side, under one rule, in one case. */
export interface Row extends Figures {
  rule: string;
  side: string;
  /** The swept values, by path. Empty without a sweep. */
  case: Record<string, SweptValue>;
  trials: number;
  /** The rule that this row is compared with. Null on a baseline's own rows. */
  baseline: string | null;
  /** This row minus the baseline's. A change in time to kill is null if either is a lower bound. */
  change: Figures | null;
  time_to_kill_status: TimeToKillStatus | null;
  /** True when it is proven that every fight reaches `max_rounds`, so that none was played. */
  stalemate: boolean;
  drill: DrillDetail | null;
  fight: FightDetail | null;
  /**
   * This side's creatures, from the fights. In a day, they are totals over the day, but `fall_rate` is for each fight
   * fought. Empty in a stalemate, and after the first case in a study of more than 10,000 cases times rules.
   */
  creatures: CreatureResult[];
}

export const STANDING_METRICS = ['win_rate', 'damage_dealt', 'damage_taken', 'hit_rate', 'time_to_kill'] as const;
export type StandingMetric = (typeof STANDING_METRICS)[number];

/** Damage is for each round. A mean is null if the figure is missing against any opponent. */
export type StandingMetrics = Record<StandingMetric, Estimate | null>;

/** One creature of a roster under one rule: its means over its opponents, each of which counts the same. */
export interface Standing extends StandingMetrics {
  rule: string;
  creature: string;
  /** The swept values, without `first` and `second`. */
  case: Record<string, SweptValue>;
  opponents: number;
  /** Its rank under this rule by `ranked_by`. The best is 1, and equal figures share a rank. */
  rank: number;
  /** The worst over its opponents. */
  time_to_kill_status: TimeToKillStatus | null;
  baseline: string | null;
  change: StandingMetrics | null;
  /** The changes that are beyond chance, allowing for the number of comparisons. */
  clear_changes: StandingMetric[];
  /** Null unless the change in `ranked_by` is clear. */
  verdict: 'gains' | 'loses' | null;
}

/** Against one opponent, the figure of `creature` is below that of `other` under the baseline, and above it under the rule. */
export interface Reversal {
  rule: string;
  baseline: string;
  case: Record<string, SweptValue>;
  metric: StandingMetric;
  opponent: string;
  creature: string;
  other: string;
  /** Those of `creature` and of `other`, under the baseline and under the rule. */
  before: [Estimate, Estimate];
  after: [Estimate, Estimate];
}

export interface Standings {
  /** Win rate or, with drills alone, damage dealt; or hit rate if some rule has no damage. */
  ranked_by: StandingMetric;
  /** Ordered by case, then rule, then from the greatest gain to the greatest loss. A baseline's go by rank. */
  table: Standing[];
  /** For each metric the widest 100 at most, widest first, with each two creatures named once for a rule and case. */
  reversals: Reversal[];
}

/** One claim under `expect:`. */
export interface Expectation {
  claim: string;
  held: boolean;
  /** The figure that came closest to failing, or that failed worst, and where. */
  found: string;
  /** False if an interval reaches across a bound, so that another seed could change the verdict. */
  sure: boolean;
  /** How many rows it covers, and how many of them broke it. */
  checked: number;
  failed: number;
}

/** A rule's change in the first side's win rate, in the first case, with every creature given another targeting policy. */
export interface TargetingCheck {
  targeting: string;
  rule: string;
  baseline: string;
  side: string;
  trials: number;
  change: Estimate;
  /** True if this change and the study's own are both beyond chance, and have opposite signs. */
  reverses: boolean;
}

/** One of the scenario's `measures`. `mean` and `given` are its formulas. */
export interface MeasureUsed {
  name: string;
  mean: string;
  given: string | null;
  /** `rate` if `mean` is true or false, so that the measure is a share of fights. */
  unit: 'rate' | 'number';
}

export type Measure = 'fight' | 'drill';

export interface Study {
  /** Probable mistakes in the sheets. Those in a rule are on its entry in `rules`. */
  warnings?: string[];
  /** The version of this format. */
  format: 1;
  /** The version of houserule that made it. */
  version: string;
  title: string;
  seed: string;
  /** True if the figures were solved and not sampled. Every interval then has no width, and every count of trials is 0. */
  exact: boolean;
  trials: number;
  /** The width of interval at which trials stopped, if one was given. `trials` is then the most that were allowed. */
  precision: number | null;
  max_rounds: number;
  measures: Measure[];
  /** The scenario's own `measures`. */
  defined_measures: MeasureUsed[];
  /** The two sides. `creatures` reads like `3 raider, 1 chief`. */
  sides: { name: string; creatures: string }[];
  /**
   * In a roster every pair is a case, with `first` and `second` among its swept values, and each row's `side` is one of
   * those two. `against` is null when everyone meets everyone. `sides` above is then only the first pair.
   */
  roster: { creatures: string[]; against: string[] | null; left_out?: { name: string; reason: string }[] } | null;
  /** Values given with `--set`, by path. */
  set: Record<string, SweptValue>;
  /** The swept paths, in the scenario's order. */
  swept: string[];
  /** The same paths, as one list for each independent axis. The paths of one axis change together. */
  swept_together?: string[][];
  /** The metric that the scenario asks about, such as `rounds` or `measures.snowball`. Null if it names none. */
  metric?: string | null;
  /** The swept values that the answer is about, by path. */
  highlight?: Record<string, SweptValue>;
  /** The fixed length of each drill. Null if drills last until the defenders fall. */
  drill_rounds?: number | null;
  /** By plain name: what reports call each side or creature whose sheet has `without`, such as `mage (without spells)`. */
  display_names?: Record<string, string>;
  rules: RuleUsed[];
  /** Rules left out because they cannot run these creatures. Only when no rule was asked for by name. */
  skipped: { rule: string; reason: string }[];
  /** The command that gives this study again. Null if its scenario was not a file. */
  command: string | null;
  /** The start of a command that replays one trial: add `--rule`, `--set` for each swept path, and `--trial`. */
  replay_command?: string | null;
  /** One fight of the first case, replayed for the page and left out of JSON. Null with drills alone, or more than 60 creatures. */
  readonly sample_fight?: string | null;
  /** Null without a roster. */
  standings: Standings | null;
  expectations: Expectation[];
  /** Empty with one rule, drills alone, a roster, `exact`, or no choice of target. */
  targeting_checks: TargetingCheck[];
  /** Ordered by case, then rule, then side. */
  results: Row[];
}
