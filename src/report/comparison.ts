/** The tables that compare the rules. */

import { sampleEvenly } from '../input/lists.js';
import { formatCount, formatList, formatQuantity, toSentenceCase, toWords } from '../input/text.js';
import type { Row, Standing, StandingMetric, Study } from '../study/statistics/results.js';
import { getTrialMeasure, STANDING_METRICS } from '../study/statistics/results.js';
import {
  formatSettings,
  formatSettingsClause,
  getSweptValues,
  groupRowsByCase,
  listHighlightedCases,
  takeBothEnds,
} from './cases.js';
import { buildCreatureTables } from './creature-tables.js';
import {
  listCustomMetrics,
  listFightMetrics,
  listHeadlineMetrics,
  type ReportMetric,
  STANDING_INFO,
} from './metrics.js';
import { listBaselineOnlyPaths, listUnusedPaths } from './notes.js';
import { formatChange, formatChangeCell, formatEstimate, WITHIN_NOISE } from './numbers.js';
import { formatStanding, groupStandingsByCreature } from './roster-findings.js';
import type { Table, TableLine } from './table.js';

export type { Table };

export interface Comparison {
  tables: Table[];
  /** The rows that the tables show. */
  rows: Row[];
  /** Says what a large sweep left out, if anything. */
  omitted: string | null;
}

/** The lines under a rule's figures: its unused paths, in the first group only, and its changes from the baseline. */
function buildChangeLines(study: Study, source: Row | Standing, changes: string[], isFirstGroup: boolean): TableLine[] {
  const createLine = (name: string, cells: string[]): TableLine => ({ case: '', name, isChange: true, cells });
  const unusedPaths = isFirstGroup ? formatList(listUnusedPaths(study, source.rule)) : '';
  const baselinePaths = isFirstGroup ? formatList(listBaselineOnlyPaths(study, source)) : '';
  const blanks = changes.map(() => '');
  return [
    unusedPaths !== '' && createLine(`${unusedPaths}: not used by this rule`, blanks),
    changes.some(Boolean) &&
      createLine(`vs ${source.baseline}${baselinePaths && `, which uses ${baselinePaths}`}`, changes),
  ].filter((line) => line !== false);
}

function buildMetricTable(study: Study, cases: Row[][], title: string, side: string, metrics: ReportMetric[]): Table {
  const lines = cases.flatMap((rows, caseIndex) =>
    rows
      .filter((row) => row.side === side)
      .flatMap((row, ruleIndex) => {
        const cells = metrics.map((metric) => metric.format(row));
        const changes = metrics.map((metric) =>
          formatChangeCell(metric.getEstimate(row), metric.getChange(row), metric.unit),
        );
        const values = ruleIndex === 0 ? getSweptValues(study, row).join(', ') : '';
        const line = { case: values, settings: formatSettings(row.case), name: row.rule, isChange: false, cells };
        return [line, ...buildChangeLines(study, row, changes, caseIndex === 0)];
      }),
  );
  const legend = study.defined_measures
    .filter(({ name }) => metrics.some((metric) => metric.name === `measures.${name}`))
    .map(({ name, mean, given }) => {
      const fights = given === null ? 'a fight' : `the fights in which "${given}" holds`;
      return `${toSentenceCase(toWords(name))} is the mean of "${mean}" at the end of ${fights}.`;
    });
  const head = metrics.map(({ label }) => label);
  return { title, caseHead: study.swept.join(', '), isSweep: true, head, lines, legend };
}

function listDrillCountCells({ drill }: Row): Map<string, string> {
  const counts = drill?.per_round ?? [];
  return new Map(counts.map(({ name, count }) => [`${toWords(name)} per round`, formatEstimate(count, 'number')]));
}

/** Figures that only some rules or fights have, by label. */
function listOutcomeCells({ fight }: Row): Map<string, string> {
  const endings = fight?.endings.filter(({ share }) => share.value > 0) ?? [];
  const cells = new Map<string, string>();
  if (endings.some(({ name }) => name !== fight!.endings[0]!.name))
    for (const { name, share } of endings) cells.set(`wins: ${name}`, formatEstimate(share, 'rate'));
  const { values = [], shares = [] } = fight?.fights_won ?? {};
  if (values.length > 0)
    cells.set(
      'fights won in the day',
      values.reduce((sum, value, index) => sum + value * shares[index]!, 0).toFixed(2),
    );
  return cells;
}

/** A label is a column if any row has it, and is blank in the other rows. */
function buildOptionalTables(
  study: Study,
  rows: Row[],
  side: string,
  title: string,
  listCells: (row: Row) => Map<string, string>,
): Table[] {
  const entries = rows
    .filter((row) => row.side === side)
    .map((row) => ({ row, cells: listCells(row) }))
    .filter(({ cells }) => cells.size > 0);
  if (entries.length === 0) return [];
  const labels = [...new Set(entries.flatMap(({ cells }) => [...cells.keys()]))];
  const lines = entries.map(({ row, cells }) => ({
    case: getSweptValues(study, row).join(', '),
    settings: formatSettings(row.case),
    name: row.rule,
    isChange: false,
    cells: labels.map((label) => cells.get(label) ?? ''),
  }));
  const head = labels.map(toSentenceCase);
  return [{ title, caseHead: study.swept.join(', '), isSweep: true, head, lines, isExtra: true }];
}

/** The side's measures and counts, less the one that leads the main table. */
function buildCustomTables(study: Study, cases: Row[][], side: string, leadingName: string): Table[] {
  const rows = cases.flat().filter((row) => row.side === side);
  const metrics = listCustomMetrics(study, rows).filter(({ name }) => name !== leadingName);
  const title = `${study.defined_measures.length > 0 ? 'Measures' : 'Counts'} for ${side}`;
  return metrics.length > 0 ? [{ ...buildMetricTable(study, cases, title, side, metrics), isExtra: true }] : [];
}

/** Lists the side's creatures, unless its name says it all or a sweep changes their number. */
function formatSideTitle({ swept }: Study, { name, creatures }: Study['sides'][number]): string {
  if (swept.some((path) => path.endsWith('.count'))) return toSentenceCase(name);
  const plainName = name.replace(/ \(without .*/, '');
  if ([plainName, `1 ${plainName}`].includes(creatures)) return toSentenceCase(name);
  return toSentenceCase(name === plainName ? `${name} (${creatures})` : `${name}: ${creatures}`);
}

function formatStandingChange({ change, clear_changes }: Standing, metric: StandingMetric): string {
  const difference = change?.[metric];
  if (!difference) return '';
  if (clear_changes.includes(metric)) return formatChange(difference, STANDING_INFO[metric].unit);
  return difference.high > difference.low ? WITHIN_NOISE : 'same';
}

/** One table of standings, from the greatest gain to the greatest loss. A long one omits its middle. */
function buildRosterComparison(study: Study, maxRowCount: number): Comparison {
  const groups = groupStandingsByCreature(study);
  const shown = takeBothEnds(groups, Math.max(2, Math.floor(maxRowCount / study.rules.length)));
  const metrics = STANDING_METRICS.filter((metric) => study.measures.includes(getTrialMeasure(metric)));
  const first = groups[0]![0]!;
  const lines = shown.flatMap((standings, creatureIndex) =>
    standings.flatMap((standing, ruleIndex) => {
      const cells = metrics.map((metric) => formatStanding(standing, metric));
      const changes = metrics.map((metric) => formatStandingChange(standing, metric));
      const line = { case: ruleIndex === 0 ? standing.creature : '', name: standing.rule, isChange: false, cells };
      return [line, ...buildChangeLines(study, standing, changes, creatureIndex === 0)];
    }),
  );
  const table = {
    title: `Standings: means over ${formatQuantity(first.opponents, 'opponent')}${formatSettingsClause(first.case)}`,
    caseHead: 'Creature',
    head: metrics.map((metric) => STANDING_INFO[metric].label),
    lines,
  };
  const limits = [
    shown.length < groups.length && `the ${shown.length} creatures at the two ends of ${formatCount(groups.length)}`,
    study.standings!.table.length > groups.length * study.rules.length && 'the first case of the sweep',
  ].filter(Boolean);
  const omitted = limits.length > 0 ? `Showing ${limits.join(', in ')}; standings.csv has them all.` : null;
  return { tables: [table], rows: study.results, omitted };
}

/** Evenly spaced cases, and the first highlighted one. */
function selectCases(all: Row[][], highlighted: Row[], maxCount: number): Row[][] {
  const firstRows = new Set([highlighted, ...sampleEvenly(all, maxCount)].map(([row]) => row));
  return all.filter(([row]) => firstRows.has(row));
}

/** The first column of the first table is the leading metric. A table has about `maxRowCount` rows at most. */
export function buildComparison(study: Study, maxRowCount: number): Comparison {
  if (study.standings) return buildRosterComparison(study, maxRowCount);
  const all = groupRowsByCase(study);
  const highlighted = listHighlightedCases(study)[0]!;
  const cases = selectCases(all, highlighted, Math.max(2, Math.floor(maxRowCount / study.rules.length)));
  const rows = cases.flat();
  const metrics = listHeadlineMetrics(study);
  const leading = metrics[0]!;
  const sideMetrics = metrics.filter(({ isPerSide }) => isPerSide);
  const sideTables = study.sides.map((side) =>
    buildMetricTable(study, cases, formatSideTitle(study, side), side.name, sideMetrics),
  );
  const fightTables = study.measures.includes('fight')
    ? [buildMetricTable(study, cases, 'The fights', study.sides[0]!.name, listFightMetrics(study))]
    : [];
  const tables = [
    ...(leading.isPerSide ? [...sideTables, ...fightTables] : [...fightTables, ...sideTables]),
    ...study.sides.flatMap(({ name }) => buildCustomTables(study, cases, name, leading.name)),
    ...study.sides.flatMap(({ name }) => [
      ...buildOptionalTables(study, rows, name, `More on ${name}`, listOutcomeCells),
      // A drill's counts are both sides', such as the spells that the defenders lose.
      ...buildOptionalTables(study, rows, name, `With only ${name} attacking`, listDrillCountCells),
    ]),
    ...buildCreatureTables(study, highlighted, maxRowCount),
  ];
  const omitted = `Showing ${cases.length} of ${formatCount(all.length)} cases; summary.csv has them all.`;
  return { tables, rows, omitted: cases.length < all.length ? omitted : null };
}
