/** A table of formatted text, which the terminal, Markdown and the page only lay out. */
import { sanitizeText, toSentenceCase } from '../input/text.js';

export interface TableLine {
  /** The swept values or the creature, on the first line of each group. Otherwise empty. */
  case: string;
  /** `case` with each value's path, in a sweep. */
  settings?: string;
  /** The rule, or the label of a line under it: `vs dnd35`. */
  name: string;
  /** True for a line that belongs to the rule above it. */
  isChange: boolean;
  cells: string[];
}

export interface Table {
  title: string;
  /** The header of the `case` column. Empty if there is no such column. */
  caseHead: string;
  /** True if `caseHead` holds swept paths, and each `case` their values. */
  isSweep?: boolean;
  head: string[];
  lines: TableLine[];
  /** True if its columns need not line up with those of the main tables. */
  isExtra?: boolean;
  /** True if it has a group of lines for each ability or resource, which few readers need. */
  isDetail?: boolean;
  /** Sentences that define its columns. */
  legend?: string[];
}

/** `knight.ac = 14`, or `Knight`: for a layout that has heading rows in place of the `case` column. */
export function formatCaseHeading({ isSweep }: Table, line: TableLine): string {
  return isSweep ? line.settings! : toSentenceCase(line.case);
}

/** The header and the lines, as rows of cells without control characters. */
export function getTableCells({ caseHead, head, lines }: Table): string[][] {
  const rows = [[caseHead, 'Rule', ...head], ...lines.map((line) => [line.case, line.name, ...line.cells])];
  return rows.map((cells) => cells.slice(caseHead ? 0 : 1).map(sanitizeText));
}
