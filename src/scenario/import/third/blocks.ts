/** Finds the 3.5e stat blocks in a paste. */

import { describeUnknownFormat, findOtherGame } from '../formats.js';
import { type Row, splitRows } from '../printed/rows.js';
import { MAX_ENTRY_LENGTH, normalizeText } from '../printed/words.js';
import { type Block, type Field, LABELS, SIZE_AND_TYPE } from './block.js';

const MAX_COLUMN_COUNT = 30;
const MAX_PARAGRAPH_COUNT = 30;
/** `Poison (Ex):`, or `Poison:`. */
const ABILITY_HEADING = /^(?:[a-z][a-z' -]{2,40}(?:\((?:ex|su|sp)\)|:)|breath weapon|regeneration)/i;
/** Every 3.5 block has one of these words. Searching for them is much faster than parsing a text. */
const REQUIRED_WORD = /base|bab|full|qualities|footed/i;
const IGNORED_LABELS = [
  'skills',
  'environment',
  'organization',
  'treasure',
  'alignment',
  'advancement',
  'level adjustment',
];
const FIELDS = new Map<string, string>([
  ...Object.entries(LABELS).map(([field, label]): [string, string] => [label.toLowerCase(), field]),
  ...IGNORED_LABELS.map((label): [string, string] => [label, label]),
  ...Object.entries({
    'size and type': 'size_type',
    hd: 'hit_dice',
    init: 'initiative',
    ac: 'armor_class',
    'armour class': 'armor_class',
    'base attack': 'base_attack_grapple',
    'base atk': 'base_attack_grapple',
    'bab/grapple': 'base_attack_grapple',
    bab: 'base_attack_grapple',
    attacks: 'attack',
    'full attacks': 'full_attack',
    'special attack': 'special_attacks',
    cr: 'challenge_rating',
  }),
]);
const LABEL = new RegExp(
  `^(${[...FIELDS.keys()].sort((a, b) => b.length - a.length).join('|')})(?: ?(:) ?| |$)`.replaceAll('/', ' ?/ ?'),
  'i',
);

/** One printed table, which holds a creature in each column. */
interface Table {
  line: number;
  names: Row | undefined;
  rows: Map<string, Row>;
  /** What has come since its last entry. */
  after: Row[];
}

export function findBlocks(text: string, file: string): Block[] {
  if (!REQUIRED_WORD.test(text)) return [];
  const tables: Table[] = [];
  let previous: Row | undefined;
  let last: Row | undefined;
  for (const row of splitRows(text)) {
    let table = tables.at(-1);
    const entry = parseEntry(row);
    const repeats = entry !== undefined && table?.rows.has(entry.field);
    const opens = entry && (entry.field === 'size_type' || !table || (repeats && entry.opens));
    if (opens) {
      if (previous && table?.after.at(-1) === previous) table.after.pop();
      table = { line: row.line, names: previous, rows: new Map(), after: [] };
      tables.push(table);
    }
    if (entry && table && (opens || !repeats)) {
      // Lines between two entries are the rest of the first, as a page wrapped it.
      if (last && table.after.length <= 8) for (const more of table.after) extendEntry(last, more);
      last = { line: row.line, cells: entry.cells };
      table.rows.set(entry.field, last);
      table.after = [];
      // A creature may be called "Small Elemental", and a label may have its value on the next line.
      if (entry.field !== 'size_type') previous = undefined;
      else if (entry.cells.some(Boolean)) previous = row;
    } else {
      table?.after.push(row);
      previous = row;
    }
  }
  return tables.filter(isThirdEdition).flatMap((table) => splitColumns(table, file));
}

function parseEntry({ cells }: Row): { field: string; cells: string[]; opens: boolean } | undefined {
  const [first = '', ...others] = cells.slice(cells.findIndex(Boolean));
  if (first.length < 200 && SIZE_AND_TYPE.test(normalizeText(first)))
    return { field: 'size_type', cells: [first, ...others], opens: true };
  const [whole, label, colon] = LABEL.exec(first) ?? [];
  if (!whole) return undefined;
  const rest = first.slice(whole.length);
  // Without a colon, "attack of opportunity" is a sentence.
  if (!colon && (/^[a-z]/.test(whole) || /^[a-z]/.test(rest))) return undefined;
  const field = FIELDS.get(label!.toLowerCase().replace(/ ?\/ ?/, '/'))!;
  return { field, cells: rest ? [rest, ...others] : others, opens: field === 'hit_dice' || field === 'armor_class' };
}

function extendEntry(entry: Row, more: Row): void {
  if (/^[\w /]{1,30}:/.test(more.cells[0]!)) return;
  const cells = more.cells[0] === '' ? more.cells.slice(1) : more.cells;
  for (const [column, cell] of cells.entries()) entry.cells[column] = `${entry.cells[column] ?? ''} ${cell}`.trim();
}

function isThirdEdition({ rows }: Table): boolean {
  const own = ['base_attack_grapple', 'full_attack', 'special_qualities'].some((field) => rows.has(field));
  return rows.size >= 3 && (own || /flat-? ?footed/i.test(rows.get('armor_class')?.cells.join() ?? ''));
}

/** Pathfinder and the late 3.5 books share some labels with the SRD's layout, but none of these. */
function hasSrdLayout({ rows }: Table): boolean {
  const hasLabel = ['hit_dice', 'attack', 'full_attack'].some((field) => rows.has(field));
  return hasLabel && !findOtherGame(rows.get('base_attack_grapple')?.cells.join() ?? '');
}

function splitColumns(table: Table, file: string): Block[] {
  const { line, names, rows, after } = table;
  if (!hasSrdLayout(table)) {
    const error = describeUnknownFormat({ file, line }, 'This stat block is not in a supported format.');
    return [{ name: '', at: { file, line }, entries: {}, prose: [], error }];
  }
  const listFilledCells = (row: Row | undefined): string[] => row?.cells.filter(Boolean) ?? [];
  const count = Math.max(1, listFilledCells(rows.get('hit_dice') ?? rows.get('armor_class')).length);
  if (count > MAX_COLUMN_COUNT) {
    const cause = `It has ${count} creatures side by side: the limit is ${MAX_COLUMN_COUNT}.`;
    const error = {
      code: 'too-many-columns',
      parameters: { count, limit: MAX_COLUMN_COUNT },
      at: { file, line },
      cause,
    };
    return [{ name: `table at line ${line}`, at: { file, line }, entries: {}, prose: [], error }];
  }
  const titles = listFilledCells(names).filter((title) => title.length <= 100);
  const named = titles.slice(-count);
  const read = Object.keys(LABELS).flatMap((field) => {
    const row = rows.get(field);
    if (!row) return [];
    const cells = listFilledCells(row);
    // A lone cell spans the columns. An empty one among several keeps its index.
    const spans = row.cells.length === 1;
    return { field, spans, cells: cells.length === count ? cells : row.cells, at: { file, line: row.line } };
  });
  // Paragraphs below several columns may be about any of them.
  const prose = count > 1 ? [] : findParagraphs(after);
  return Array.from({ length: count }, (_, column) => {
    const entries: Block['entries'] = {};
    for (const { field, spans, cells, at } of read) {
      const text = count === 1 ? cells.join(' ') : cells[spans ? 0 : column];
      entries[field as Field] = { text: text ?? '', at };
    }
    const title = named[0] ?? `creature at line ${line}`;
    const name = named.length === count ? named[column]! : count > 1 ? `${title} ${column + 1}` : title;
    return { name, at: { file, line: named.length > 0 ? names!.line : line }, entries, prose };
  });
}

/** Those that start with the name of an ability, each joined to the lines that it wraps on to. */
function findParagraphs(rows: Row[]): string[] {
  const paragraphs: string[] = [];
  let open = -1;
  for (const { line, cells } of rows) {
    const words = cells.join(' ').trim();
    if (ABILITY_HEADING.test(words)) paragraphs.push(words);
    else if (line === open && !/^[^:.]{1,40}:/.test(words)) paragraphs[paragraphs.length - 1] += ` ${words}`;
    else continue;
    open = line + 1;
  }
  return paragraphs.slice(0, MAX_PARAGRAPH_COUNT).map((paragraph) => paragraph.slice(0, MAX_ENTRY_LENGTH));
}
