/** A study as the page shows it: the report's own sentences and tables. */
import { toSentenceCase } from '../../input/text.js';
import { formatAnswer } from '../../report/answer.js';
import { getRuleColour } from '../../report/colours.js';
import { buildComparison } from '../../report/comparison.js';
import { applyDisplayNames } from '../../report/display-names.js';
import { listFindings } from '../../report/findings.js';
import { formatMetric } from '../../report/metrics.js';
import { listLegendEntries, listNotes } from '../../report/notes.js';
import { formatCaseHeading, type Table } from '../../report/table.js';
import type { Row, Study } from '../../study/statistics/results.js';

export interface PageTable {
  title: string;
  /** The first column holds each line's name. */
  header: string[];
  /** `heading` starts a group of lines, such as a case of a sweep. */
  lines: { cells: string[]; heading?: string; isChange?: boolean }[];
  /** For each line, the length of a bar from 0 to 1. */
  bars?: number[];
  /** It shows only its title until it is opened, so that the charts under it can be found. */
  isCollapsed?: boolean;
}

export interface Figures {
  study: Study;
  title: string;
  trials: number;
  answer: string;
  findings: string[];
  /** The first side's under each rule. Empty if there are several cases, or the study asks about another metric. */
  winRates: { rule: string; value: number; text: string }[];
  tables: PageTable[];
  notes: string[];
  colours: Map<string, string>;
  /** The swept values of each case, in order. */
  caseNames: string[];
  /** A rule was left out, or a swept path is read by no rule. */
  hasUnusedInput: boolean;
}

const MAX_ROW_COUNT = 60;
const MAX_OPEN_DETAIL_LINE_COUNT = 12;

function toPageTable(table: Table, ruleCount: number): PageTable {
  const lines = table.lines.map((line, index) => ({
    cells: [line.name, ...line.cells],
    heading: line.case && line.case !== table.lines[index - 1]?.case ? formatCaseHeading(table, line) : '',
    isChange: line.isChange,
  }));
  // Under one rule, each line has a heading of its own, which says more than the rule's name does.
  if (ruleCount === 1 && lines.every(({ heading }) => heading))
    return createPageTable(table.title, [
      ['', ...table.head],
      ...lines.map(({ heading, cells }) => cells.with(0, heading)),
    ]);
  return { title: table.title, header: ['Rule', ...table.head], lines };
}

/** The first of `rows` is the header. */
export function createPageTable(title: string, [header = [], ...rows]: string[][]): PageTable {
  return { title, header, lines: rows.map((cells) => ({ cells })) };
}

export function formatCaseName(values: Row['case']): string {
  return Object.entries(values)
    .map(([path, value]) => `${path} = ${value}`)
    .join(', ');
}

export function buildFigures(result: Study): Figures {
  const study = applyDisplayNames(result);
  const comparison = buildComparison(study, MAX_ROW_COUNT);
  const firstSideRows = study.results.filter((_, index) => index % 2 === 0);
  const caseRows = firstSideRows.filter((_, index) => index % study.rules.length === 0);
  const hasWinRates = caseRows.length === 1 && !study.roster && (study.metric ?? 'win_rate') === 'win_rate';
  return {
    study: result,
    title: toSentenceCase(study.title),
    trials: study.trials,
    answer: formatAnswer(study),
    findings: listFindings(study),
    winRates: (hasWinRates ? firstSideRows : []).map((row) => ({
      rule: row.rule,
      value: row.win_rate?.value ?? 0,
      text: formatMetric(row, 'win_rate'),
    })),
    tables: comparison.tables.map((table) => ({
      ...toPageTable(table, study.rules.length),
      isCollapsed: table.isDetail && table.lines.length > MAX_OPEN_DETAIL_LINE_COUNT,
    })),
    notes: [
      ...(comparison.omitted ? [comparison.omitted] : []),
      ...listNotes(study),
      ...listLegendEntries(study, comparison),
    ],
    colours: new Map(study.rules.map(({ name }) => [name, getRuleColour(study, name)])),
    caseNames: caseRows.map((row) => formatCaseName(row.case)),
    hasUnusedInput:
      study.skipped.length > 0 ||
      result.swept.some((path) => result.rules.every(({ not_used }) => not_used.includes(path))),
  };
}
