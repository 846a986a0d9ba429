/** Reads tables that hold one creature in each row. */
import { catchInputError, type ErrorDetails, type SourceLocation, throwInputError } from '../../../input/errors.js';
import { checkLimit } from '../../../input/limits.js';
import type { StatNames } from '../../../input/sources.js';
import { suggestName } from '../../../input/suggest.js';
import { CREATURE_TYPES } from '../fifth/block.js';
import { type AcScale, findAcScale } from '../old-school/armor.js';
import { importTableRow, isOldSchoolHeader, moveScaleWarningToNotes } from '../old-school/index.js';
import type { ImportedCreature, ImportResult } from '../result.js';
import { isBlank } from './cells.js';
import { type Cell, type Column, isHeader, parseColumns, type Table } from './columns.js';
import { throwMissingHeader } from './delimited.js';
import { LISTS, type Row, readCell, readRow } from './row.js';

const SUMMARY = /^((grand |sub-?)?totals?|sum|averages?|mean|median):?$/i;
const MAX_COLUMN_NOTE_COUNT = 100;

/** A sheet may hold several tables, each under its own header. A repeat of the same header continues a table. */
function splitAtHeaders(rows: Table['rows']): Table['rows'][] {
  const tables: Table['rows'][] = [];
  for (const row of rows) {
    if (!isHeader(row.cells)) tables.at(-1)?.push(row);
    else if (row.cells.join() !== tables.at(-1)?.[0]?.cells.join()) tables.push([row]);
  }
  return tables;
}

export function readTables(sheets: Table[], stats: StatNames, acScale?: AcScale): ImportResult {
  const result: Required<ImportResult> = { creatures: [], problems: [], notes: [] };
  const at = { file: sheets[0]?.file ?? 'workbook' };
  let hasHeader = false;
  for (const { file, rows } of sheets) {
    const tables = splitAtHeaders(rows);
    const titles = rows.slice(0, tables[0] ? rows.indexOf(tables[0][0]!) : 0).flatMap(({ cells }) => cells);
    const scale = findAcScale(titles.join('\n'), file) ?? acScale;
    for (const table of tables) readTable({ file, rows: table }, result, stats, scale);
    hasHeader ||= tables.length > 0;
    if (tables.length === 0 && rows.length > 0)
      result.notes.push({ code: 'sheet-not-read', at: { file }, cause: 'This sheet has no header, and was not read.' });
  }
  if (!hasHeader) throwMissingHeader(at.file);
  if (result.creatures.length + result.problems.length === 0)
    throwInputError({ code: 'empty-table', at, cause: 'There is no creature below the header.' });
  return moveScaleWarningToNotes(result, at.file);
}

function checkDuplicateColumns(columns: Column[], at: SourceLocation): void {
  const headings = new Map<string, string>();
  for (const { heading, kind, name, attack } of columns) {
    if (kind === 'ignored' || kind === 'unknown' || LISTS.includes(name)) continue;
    const key = `${kind} ${name} ${attack}`;
    const first = headings.get(key);
    if (first !== undefined)
      throwInputError({
        code: 'duplicate-column',
        parameters: { first, second: heading },
        at,
        cause: `The columns "${first}" and "${heading}" mean the same.`,
        fix: kind === 'attack stat' ? `Number the attacks, as in "${heading} 2".` : 'Remove or rename one of them.',
      });
    headings.set(key, heading);
  }
}

function describeUnusedColumns(columns: Column[], at: SourceLocation, stats: StatNames): ErrorDetails[] {
  const ignored = columns.filter(({ kind }) => kind === 'ignored').map(({ heading }) => `"${heading}"`);
  const unknown = columns.filter(({ kind, heading }) => kind === 'unknown' && heading);
  const notes: ErrorDetails[] = unknown.slice(0, MAX_COLUMN_NOTE_COUNT).map(({ heading, name }) => ({
    code: 'unknown-column',
    parameters: { heading },
    at,
    cause: `No rule has a stat called "${heading}", so that column is not modelled.`,
    fix: suggestName(
      name,
      [...stats.listNames('stat'), ...stats.listNames('attack stat')],
      '"houserule rules NAME" lists the stats of a rule.',
    ),
  }));
  if (columns.some(({ kind }) => kind === 'head count'))
    notes.push({
      code: 'head-count-column',
      at,
      cause: '"Count", beside the name, is read as a number of creatures, and is not used.',
      fix: 'Give the number in a fight, as in "6 goblins". For attacks, call the column "Number of attacks".',
    });
  if (ignored.length === 0) return notes;
  return [...notes, { code: 'ignored-columns', at, cause: `These columns are not used: ${ignored.join(', ')}.` }];
}

/** Rows of one name that are for different rules are one creature. */
function mergeRow(creature: ImportedCreature, { rule, block, tags, warnings }: Row): void {
  const { sheet } = creature;
  Object.assign(creature.tags, tags);
  creature.warnings.push(...warnings);
  if (!rule) Object.assign(sheet, block);
  else {
    const { like, ...section } = block;
    Object.assign(sheet, like ? { like } : {}, { under: { ...(sheet.under as object), [rule]: section } });
  }
}

/** From a `Type` such as "Large undead (shapechanger)". It is kept under dnd5e, because no other game reads it. */
function addCreatureKind({ sheet, tags }: ImportedCreature): void {
  const words = tags.type?.split(/[^a-z]+/) ?? [];
  const kind = words.find((word) => word === 'swarm' || CREATURE_TYPES.includes(word));
  // Humanoid is the default, unless the sheet inherits another kind.
  if (!kind || kind === 'swarm' || (kind === 'humanoid' && !sheet.like) || 'creature_kind' in sheet) return;
  const sections = sheet.under as Record<string, object> | undefined;
  sheet.under = { ...sections, dnd5e: { creature_kind: kind, ...sections?.dnd5e } };
}

function checkRow(name: string, hasOpenQuote: boolean | undefined, at: SourceLocation): void {
  if (hasOpenQuote)
    throwInputError({
      code: 'unclosed-quote',
      at,
      cause: 'A quote in this row is not closed, so rows below it may be lost.',
      fix: 'Close it, or double it.',
    });
  if (!name) throwInputError({ code: 'missing-name', at, cause: 'This row has no name.' });
}

/** A note for a row that is not a creature, or undefined for one that is. */
function describeSkippedRow(name: string, filled: Cell[], at: SourceLocation): ErrorDetails | undefined {
  const title = String(filled[0]).slice(0, 80);
  if (filled.length === 1)
    return { code: 'heading-row', at, cause: `"${title}" is alone in its row, and was read as a heading.` };
  if (SUMMARY.test(name))
    return { code: 'summary-row', at, cause: `The row "${name}" was read as a summary, and not as a creature.` };
  return undefined;
}

function readTable({ file, rows }: Table, result: Required<ImportResult>, stats: StatNames, acScale?: AcScale): void {
  const [header, ...body] = rows as [Table['rows'][number], ...Table['rows']];
  const headerAt = { file, line: header.line };
  checkLimit('columns in a spreadsheet', header.cells.length, headerAt);
  const columns = parseColumns(header.cells, stats);
  const headings = columns.map(({ heading, kind, name }) => (kind === 'metadata' && name === 'name' ? '' : heading));
  const isOldSchool = isOldSchoolHeader(headings);
  if (!isOldSchool) {
    checkDuplicateColumns(columns, headerAt);
    result.notes.push(...describeUnusedColumns(columns, headerAt, stats));
  }
  const [nameIndex, ruleIndex] = ['name', 'rule'].map((key) =>
    columns.findIndex(({ kind, name }) => kind === 'metadata' && name === key),
  ) as [number, number];
  if (ruleIndex < 0) checkLimit('creatures in a bestiary', body.length, { file });
  const entries: { creature: ImportedCreature; rules: string[]; isValid: boolean }[] = [];
  const latestByName = new Map<string, (typeof entries)[number]>();
  for (const { line, cells, hasOpenQuote } of body) {
    const at = { file, line };
    const filled = cells.filter((cell) => !isBlank(cell));
    if (filled.length === 0) continue;
    const getText = (index: number): string =>
      String(cells[index] ?? '')
        .replace(/\s+/g, ' ')
        .trim();
    const name = getText(nameIndex).slice(0, 200);
    const rule = getText(ruleIndex).toLowerCase();
    const note = hasOpenQuote ? undefined : describeSkippedRow(name, filled, at);
    if (note) {
      result.notes.push(note);
      continue;
    }
    let entry = latestByName.get(name);
    if (!entry || entry.rules.includes(rule)) {
      entry = { creature: { name, at, sheet: {}, tags: {}, warnings: [] }, rules: [], isValid: true };
      latestByName.set(name, entry);
      entries.push(entry);
      checkLimit('creatures in a bestiary', entries.length, { file });
    }
    entry.rules.push(rule);
    const { creature } = entry;
    const error = catchInputError(() => {
      checkRow(name, hasOpenQuote, at);
      if (!isOldSchool) return mergeRow(creature, readRow(cells, columns, at, stats));
      for (const [index, { heading }] of columns.entries()) readCell(cells[index] ?? '', heading, at);
      const values = headings.map((heading, index): [string, string] => [heading, getText(index)]);
      Object.assign(creature, importTableRow(name, values, at, stats, acScale));
    });
    if (!error) continue;
    entry.isValid = false;
    result.problems.push({ ...error, at, cause: name ? `${name}: ${error.cause}` : error.cause, creature: name });
  }
  for (const { creature } of entries.filter(({ isValid }) => isValid)) {
    addCreatureKind(creature);
    result.creatures.push(creature);
  }
}
