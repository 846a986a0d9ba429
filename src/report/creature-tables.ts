/** The tables of one case by creature, ability and resource, and by fight for a day. */
import { formatList, formatTruncatedList, toWords } from '../input/text.js';
import type { CreatureMetric, CreatureResult, Estimate, Row, Study } from '../study/statistics/results.js';
import { ABILITY_METRICS, CREATURE_METRICS } from '../study/statistics/results.js';
import { formatSettingsClause } from './cases.js';
import { ABILITY_INFO, CREATURE_INFO, getTrialNoun, type MetricLabel } from './metrics.js';
import { formatChangeCell, formatEstimate, type Unit } from './numbers.js';
import type { Table } from './table.js';

interface Value extends MetricLabel {
  estimate: Estimate | null;
  change: Estimate | null | undefined;
}

/** One creature, ability or resource under the rule of `row`. */
interface Entry {
  name: string;
  row: Row;
  values: Value[];
}

interface TableSource extends Pick<Table, 'title' | 'caseHead' | 'isDetail' | 'legend'> {
  entries: Entry[];
  /** The CSV file that has every entry. */
  file: string;
}

const MAX_UNUSED_COUNT = 12;

export function formatCreatureName({ name, count }: CreatureResult): string {
  return count > 1 ? `${name} (each of ${count})` : name;
}

/** Most such zeros are structural, as for the healing of a creature that has none, so an upper limit would be noise. */
export function formatCreatureValue(estimate: Estimate, unit: Unit): string {
  return unit === 'number' && estimate.value === 0 ? 'none' : formatEstimate(estimate, unit);
}

/** False if every creature that fell also died, so that falls need no column or panel of their own. */
export function hasNonFatalFalls(rows: Row[]): boolean {
  // A day's totals have falls for each fight but deaths for the day, so only its fights can be compared.
  const creatures = rows.flatMap((row) =>
    row.fight?.by_fight.length ? row.fight.by_fight.flatMap((fight) => fight.creatures) : row.creatures,
  );
  return creatures.some(({ fall_rate, death_rate }) => fall_rate.value !== death_rate.value);
}

export function getCreatureMetricLabel(study: Study, metric: CreatureMetric): MetricLabel {
  const isPerFight = metric === 'fall_rate' && getTrialNoun(study) === 'day';
  return isPerFight ? { label: 'Falls per fight', unit: 'rate' } : CREATURE_INFO[metric];
}

function listCreatureValues(study: Study, creature: CreatureResult, metrics: CreatureMetric[]): Value[] {
  return metrics.map((metric) => ({
    ...getCreatureMetricLabel(study, metric),
    estimate: creature[metric],
    change: creature.change?.[metric],
  }));
}

function isNonZero({ estimate }: Value): boolean {
  return Boolean(estimate?.value);
}

/** The labels of the columns that are not zero throughout. */
function listColumns(entries: Entry[]): string[] {
  const columns = Map.groupBy(
    entries.flatMap(({ values }) => values),
    ({ label }) => label,
  );
  return [...columns].flatMap(([label, values]) => (values.some(isNonZero) ? label : []));
}

/** Keeps the first rules, at least two, and then the first entries, so that it has about `maxRowCount` rows. */
function buildTable(study: Study, { entries, file, ...labels }: TableSource, maxRowCount: number): Table[] {
  const nameCount = new Set(entries.map(({ name }) => name)).size;
  const ruleCount = Math.min(study.rules.length, Math.max(2, Math.floor(maxRowCount / nameCount)));
  const rules = study.rules.slice(0, ruleCount).map(({ name }) => name);
  const groups = Map.groupBy(
    entries.filter(({ row }) => rules.includes(row.rule)),
    ({ name }) => name,
  );
  const shown = [...groups.values()].slice(0, Math.floor((2 * maxRowCount) / ruleCount));
  const head = listColumns(shown.flat());
  if (head.length === 0) return [];
  const lines = shown.flatMap((group) =>
    group.flatMap(({ name, row, values }, index) => {
      const ordered = head.map((label) => values.find((value) => value.label === label));
      const cells = ordered.map((value) => (value?.estimate ? formatCreatureValue(value.estimate, value.unit) : ''));
      const changes = ordered.map((value) => (value ? formatChangeCell(value.estimate, value.change, value.unit) : ''));
      const line = { case: index === 0 ? name : '', name: row.rule, isChange: false, cells };
      const changeLine = { case: '', name: `vs ${row.baseline}`, isChange: true, cells: changes };
      return changes.some(Boolean) ? [line, changeLine] : [line];
    }),
  );
  const limits = [
    ...(ruleCount < study.rules.length ? [`${ruleCount} of ${study.rules.length} rules`] : []),
    ...(shown.length < groups.size ? [`the first ${shown.length} of ${groups.size}`] : []),
  ];
  const title = labels.title + (limits.length > 0 ? ` (${formatList(limits)}; ${file} has them all)` : '');
  return [{ ...labels, title, head, lines, isExtra: true }];
}

/** Each fight of a day, for the side that is in all of them. */
function listDayEntries(study: Study, rows: Row[], metrics: CreatureMetric[]): Entry[] {
  return rows.flatMap((row) =>
    (row.fight?.fights_won ? row.fight.by_fight : []).flatMap(({ fight, reached, reached_change, creatures }) =>
      creatures.map((creature) => ({
        name: `fight ${fight}: ${creature.name}`,
        row,
        values: [
          { label: 'Reached', unit: 'rate' as const, estimate: reached, change: reached_change },
          ...listCreatureValues(study, creature, metrics),
        ],
      })),
    ),
  );
}

/** `rows` are those of one case. */
export function buildCreatureTables(study: Study, rows: Row[], maxRowCount: number): Table[] {
  const creatures = rows.flatMap((row) => row.creatures.map((creature) => ({ row, creature })));
  const getPrefix = (row: Row, { name }: CreatureResult): string =>
    creatures.some((other) => other.creature.name === name && other.row.side !== row.side) ? `${row.side}: ` : '';
  const settings = formatSettingsClause(rows[0]!.case);
  const noun = getTrialNoun(study);
  const hasFalls = hasNonFatalFalls(rows);
  const metrics = CREATURE_METRICS.filter((metric) => hasFalls || metric !== 'fall_rate');
  const legend = [
    `The figures of a creature come from the fights, and are means for one such creature in one ${noun}.`,
    ...(hasFalls ? ['A creature falls when it is out of the fight, dead or not.'] : []),
  ];
  const abilityEntries = creatures.flatMap(({ row, creature }) =>
    creature.abilities.map((ability) => ({
      name: `${getPrefix(row, creature)}${creature.name}: ${toWords(ability.name)}`,
      phrase: `${getPrefix(row, creature)}${creature.name}'s ${toWords(ability.name)}`,
      row,
      values: ABILITY_METRICS.map((metric) => ({
        ...ABILITY_INFO[metric],
        estimate: ability[metric],
        change: ability.change?.[metric],
      })),
    })),
  );
  const usedNames = new Set(abilityEntries.flatMap(({ name, values }) => (values.some(isNonZero) ? name : [])));
  const unusedNames = [...new Set(abilityEntries.flatMap(({ name, phrase }) => (usedNames.has(name) ? [] : phrase)))];
  const sources: TableSource[] = [
    {
      title: `Each creature, in one ${noun}${settings}`,
      caseHead: 'Creature',
      file: 'creatures.csv',
      legend,
      entries: creatures.map(({ row, creature }) => ({
        name: getPrefix(row, creature) + formatCreatureName(creature),
        row,
        values: listCreatureValues(study, creature, metrics),
      })),
    },
    {
      title: `Each attack and ability, in one ${noun}${settings}`,
      caseHead: 'Ability',
      file: 'attacks.csv',
      isDetail: true,
      legend: unusedNames.length > 0 ? [`Never used: ${formatTruncatedList(unusedNames, MAX_UNUSED_COUNT)}.`] : [],
      entries: abilityEntries.filter(({ name }) => usedNames.has(name)),
    },
    {
      title: `Resources, in one ${noun}${settings}`,
      caseHead: 'Resource',
      file: 'resources.csv',
      isDetail: true,
      entries: creatures.flatMap(({ row, creature }) =>
        creature.resources.map(({ name, amount, change }) => ({
          name: `${getPrefix(row, creature)}${creature.name}: ${toWords(name)}`,
          row,
          values: [{ label: 'Spent', unit: 'number' as const, estimate: amount, change }],
        })),
      ),
    },
    {
      title: `Each fight of the day${settings}`,
      caseHead: 'Fight',
      file: 'creatures-by-fight.csv',
      legend: ['"Reached": the share of days that get as far as this fight. The figures beside it are for those days.'],
      entries: listDayEntries(study, rows, metrics),
    },
  ];
  return sources.flatMap((source) => buildTable(study, source, maxRowCount));
}
