/** The label, unit and text of each metric: built in, defined under `measures`, or counted by a rule. */
import { toSentenceCase, toWords } from '../input/text.js';
import { createExactEstimate } from '../study/statistics/intervals.js';
import {
  type AbilityMetric,
  type CreatureMetric,
  type Estimate,
  getEstimate,
  getMeasureName,
  getTrialMeasure,
  type Metric,
  type MetricName,
  type Row,
  type StandingMetric,
  type Study,
} from '../study/statistics/results.js';
import { formatEstimate, type Unit } from './numbers.js';

export interface MetricLabel {
  label: string;
  unit: Unit;
}

/** One metric of a study, with its accessors. */
export interface ReportMetric extends MetricLabel {
  /** `win_rate`, `measures.NAME` or `counts.NAME`. */
  name: string;
  /** 1 if a side prefers a higher value, -1 if it prefers a lower one, and 0 if that is unknown. */
  direction: -1 | 0 | 1;
  /** False if both sides' rows hold the same value. */
  isPerSide: boolean;
  getEstimate(row: Row): Estimate | null;
  getChange(row: Row): Estimate | null;
  isLowerBound(row: Row): boolean;
  /** The trials behind the estimate, or 0 if it is exact. */
  countTrials(row: Row): number;
  /** The estimate with its interval, or the reason why there is none. */
  format(row: Row): string;
}

export const METRIC_INFO: Record<Metric, MetricLabel> = {
  hit_rate: { label: 'Hit rate', unit: 'rate' },
  damage_per_round: { label: 'Damage per round', unit: 'number' },
  time_to_kill: { label: 'Time to kill', unit: 'number' },
  win_rate: { label: 'Win rate', unit: 'rate' },
  draw_rate: { label: 'Draws', unit: 'rate' },
  rounds: { label: 'Rounds per fight', unit: 'number' },
};

export const STANDING_INFO: Record<StandingMetric, MetricLabel> = {
  win_rate: METRIC_INFO.win_rate,
  damage_dealt: { label: 'Damage dealt', unit: 'number' },
  damage_taken: { label: 'Damage taken', unit: 'number' },
  hit_rate: METRIC_INFO.hit_rate,
  time_to_kill: METRIC_INFO.time_to_kill,
};

export const CREATURE_INFO: Record<CreatureMetric, MetricLabel> = {
  damage_dealt: STANDING_INFO.damage_dealt,
  damage_taken: STANDING_INFO.damage_taken,
  healing_done: { label: 'Healing', unit: 'number' },
  kills: { label: 'Kills', unit: 'number' },
  fall_rate: { label: 'Falls', unit: 'rate' },
  death_rate: { label: 'Deaths', unit: 'rate' },
};

export const ABILITY_INFO: Record<AbilityMetric, MetricLabel> = {
  uses: { label: 'Uses', unit: 'number' },
  hit_rate: METRIC_INFO.hit_rate,
  damage: { label: 'Damage', unit: 'number' },
};

const DIRECTIONS: Partial<Record<MetricName, -1 | 1>> = {
  win_rate: 1,
  hit_rate: 1,
  damage_per_round: 1,
  time_to_kill: -1,
};
const COUNT_PREFIX = 'counts.';

/** What one trial of the kind `fight` is: a day, if a side has several fights. Only a study's rows can tell. */
export function getTrialNoun({ results = [] }: { results?: object[] }): 'day' | 'fight' {
  return results.slice(0, 2).some(({ fight }: Partial<Row>) => fight?.fights_won) ? 'day' : 'fight';
}

/** A row omits a count that stayed at zero. */
function getCountMetric(name: string, trialNoun: string): ReportMetric {
  const findCount = (row: Row) => row.fight?.counts.find((count) => COUNT_PREFIX + count.name === name);
  const getAmount = (row: Row): Estimate => findCount(row)?.amount ?? createExactEstimate(0);
  return {
    name,
    label: `${toSentenceCase(toWords(name.slice(COUNT_PREFIX.length)))} per ${trialNoun}`,
    unit: 'number',
    direction: 0,
    isPerSide: true,
    getEstimate: getAmount,
    getChange: (row) => findCount(row)?.change ?? null,
    isLowerBound: () => false,
    countTrials: (row) => row.fight?.trials ?? row.trials,
    format: (row) => formatEstimate(getAmount(row), 'number'),
  };
}

export function getMetric(
  study: Pick<Study, 'defined_measures'> & { results?: object[] },
  metricName: string,
): ReportMetric {
  const trialNoun = getTrialNoun(study);
  if (metricName.startsWith(COUNT_PREFIX)) return getCountMetric(metricName, trialNoun);
  const name = metricName as MetricName;
  const measure = study.defined_measures.find((defined) => defined.name === getMeasureName(name));
  const { label, unit } = measure
    ? { label: toSentenceCase(toWords(measure.name)), unit: measure.unit }
    : METRIC_INFO[name as Metric];
  const formatMeasure = (estimate: Estimate | null): string =>
    estimate ? formatEstimate(estimate, unit) : 'no such fight';
  return {
    name,
    label: name === 'rounds' ? `Rounds per ${trialNoun}` : label,
    unit,
    direction: DIRECTIONS[name] ?? 0,
    isPerSide: name !== 'rounds' && name !== 'draw_rate',
    getEstimate: (row) => getEstimate(row, name),
    getChange: (row) => getEstimate(row.change, name),
    isLowerBound: (row) => isLowerBound(row, name),
    countTrials: (row) => row[getTrialMeasure(name)]?.trials ?? row.trials,
    format: (row) => (measure ? formatMeasure(getEstimate(row, name)) : formatMetric(row, name as Metric)),
  };
}

function isMeasured(study: Study, name: string): boolean {
  if (name === 'time_to_kill' && study.drill_rounds) return false;
  return study.measures.includes(name.startsWith(COUNT_PREFIX) ? 'fight' : getTrialMeasure(name as MetricName));
}

/** The metric that the scenario names, if its kind of trial was run. Otherwise the most decisive one that was. */
export function getLeadingMetric(study: Study): ReportMetric {
  const candidates = [study.metric, 'win_rate', 'time_to_kill', 'damage_per_round'];
  return getMetric(study, candidates.find((name) => name && isMeasured(study, name))!);
}

/** The leading metric, and then the other built-in metrics of a side that were measured. */
export function listHeadlineMetrics(study: Study): ReportMetric[] {
  const names = new Set([getLeadingMetric(study).name, 'win_rate', 'hit_rate', 'damage_per_round', 'time_to_kill']);
  return [...names].filter((name) => isMeasured(study, name)).map((name) => getMetric(study, name));
}

/** The metrics that both sides share, with the leading one first. */
export function listFightMetrics(study: Study): ReportMetric[] {
  const names = getLeadingMetric(study).name === 'rounds' ? ['rounds', 'draw_rate'] : ['draw_rate', 'rounds'];
  return names.map((name) => getMetric(study, name));
}

/** The scenario's measures, and the counts that occur in `rows`. */
export function listCustomMetrics(study: Study, rows: Row[]): ReportMetric[] {
  const names = new Set([
    ...study.defined_measures.map(({ name }) => `measures.${name}`),
    ...rows.flatMap(({ fight }) => (fight?.counts ?? []).map(({ name }) => COUNT_PREFIX + name)),
  ]);
  return [...names].filter((name) => isMeasured(study, name)).map((name) => getMetric(study, name));
}

/** `the win rate of cat`, or `the number of rounds in a fight`. */
export function describeMetric({ name, label }: Pick<ReportMetric, 'name' | 'label'>, side: string): string {
  if (name === 'rounds') return `the number of ${label.toLowerCase().replace('per', 'in a')}`;
  if (name === 'draw_rate') return 'the share of draws';
  const noun = label.toLowerCase();
  return name in METRIC_INFO ? `the ${noun} of ${side}` : `"${noun}" for ${side}`;
}

function isLowerBound(row: Row, metric: MetricName): boolean {
  return metric === 'time_to_kill' && row.time_to_kill_status === 'lower bound';
}

function describeMissingValue(row: Row, metric: Metric): string {
  if (metric === 'time_to_kill') return row.time_to_kill_status === 'cannot' ? 'cannot' : 'too slow';
  if (metric === 'hit_rate') return 'no attacks';
  if (metric === 'damage_per_round') return 'no damage';
  return metric === 'rounds' ? 'none decided' : 'not measured';
}

export function formatMetric(row: Row, metric: Metric): string {
  // A stalemate is proven, not sampled, so it has no interval.
  if (row.stalemate && metric === 'win_rate') return 'cannot';
  if (row.stalemate && metric === 'draw_rate') return '100%';
  const estimate = row[metric];
  if (!estimate) return describeMissingValue(row, metric);
  return `${isLowerBound(row, metric) ? 'at least ' : ''}${formatEstimate(estimate, METRIC_INFO[metric].unit)}`;
}
