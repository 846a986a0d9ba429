/** A metric's value as a clause about the first side: `cat wins 65.6% of fights`. */
import type { Row, Study } from '../study/statistics/results.js';
import { describeMetric, getTrialNoun, type ReportMetric } from './metrics.js';
import { formatEstimateParts } from './numbers.js';

/** The words on either side of the value. */
export interface MetricPhrase {
  prefix: string;
  /** Empty, or starts with a space. */
  getSuffix(value: string): string;
}

/** "Goblins win", but "the party wins" and "Achilles wins": the name must look plural and stand for several creatures. */
export function isPlural({ name, creatures }: Study['sides'][number]): boolean {
  const noun = name.toLowerCase().split(/ of | \(/)[0]!;
  if (/^(?!1 )\d+ | and |, /.test(noun)) return true;
  const onlyCreature = /^(?!\d+ )[^,]+$/.exec(creatures.replace(/^1 /, ''))?.[0].toLowerCase();
  const isGroup = onlyCreature === undefined || noun === `${onlyCreature}s`;
  return isGroup && /([^su]s|men|folk|people|children|mice|geese)$/.test(noun);
}

export function getMetricPhrase(study: Study, metric: ReportMetric): MetricPhrase {
  const [side, foe] = study.sides;
  const conjugate = (verb: string): string => `${side!.name} ${verb}${isPlural(side!) ? '' : 's'}`;
  const formatRounds = (value: string): string => (value === '1' ? ' round' : ' rounds');
  const trial = getTrialNoun(study);
  if (metric.name.startsWith('counts.'))
    return { prefix: conjugate('average'), getSuffix: () => ` ${metric.label.toLowerCase()}` };
  switch (metric.name) {
    case 'win_rate':
      return { prefix: conjugate('win'), getSuffix: () => ` of ${trial}s` };
    case 'hit_rate':
      return { prefix: conjugate('hit'), getSuffix: () => ' of the time' };
    case 'damage_per_round':
      return { prefix: conjugate('deal'), getSuffix: () => ' damage a round' };
    case 'time_to_kill':
      return { prefix: conjugate('need'), getSuffix: (value) => `${formatRounds(value)} to beat ${foe!.name}` };
    case 'draw_rate':
      return { prefix: 'draws are', getSuffix: () => ` of ${trial}s` };
    case 'rounds':
      return { prefix: `a ${trial} lasts`, getSuffix: formatRounds };
    default:
      return { prefix: `${describeMetric(metric, side!.name)} is`, getSuffix: () => '' };
  }
}

/** `65.6%`, `less than 0.4%` or `at least 400`. The row must have an estimate. */
export function formatValueInWords(row: Row, metric: ReportMetric): string {
  const { value } = formatEstimateParts(metric.getEstimate(row)!, metric.unit);
  return (metric.isLowerBound(row) ? 'at least ' : '') + value.replace('<', 'less than ').replace('>', 'more than ');
}

/** Capitalizes the first letter, which may follow a quotation mark. */
export function startSentence(text: string): string {
  return text.replace(/^"?./u, (start) => start.toUpperCase());
}
