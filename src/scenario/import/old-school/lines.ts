/** Finds the old-school stat blocks in a text: on one line, on a line for each label, or in a table. */
import { type Row, splitRows } from '../printed/rows.js';
import { MAX_ENTRY_LENGTH, normalizeText } from '../printed/words.js';
import { type Entries, markStars, parseEntries, parseLabel } from './labels.js';

/** Every block has one of these words. Searching for them is much faster than parsing a text. */
const REQUIRED_WORD = /hd|dice|thac/i;
const FIRST_LABEL = /\b(?:ac|armou?r class|hd|hit dice)[:=]? ?[-–−]?[\d½]/i;
const NOTE_HEADING = /^[▶►▸•]? ?([^:.]{1,40}):(?: .|$)/;
const RULE_WORDS = /\bsaves? v|saving throw|\bdamage\b|\bimmun|\bto hit\b|attack roll|\bregenerat|\bspells?\b/i;
/** A note on a hug that follows two hits, and that does nothing but damage. */
const HUG_NOTE =
  /^\W{0,2}(?:bear )?hug: [^.\d]{0,60}\bboth (?:paw|claw)s?\b[^.\d]{0,80}(\d{1,3}d\d{1,3}(?:[+-]\d{1,3})?)[^.\d]{0,30}\.?$/i;
const MAX_NAME_DISTANCE = 12;
const MAX_NOTE_ROW_COUNT = 60;
export const DESCRIBED_ABILITIES = 'abilities described in its text';

export interface StatLine {
  name: string;
  line: number;
  length: number;
  entries: Entries;
  /** The headings of the notes below it. */
  abilities: string[];
  /** The damage of a hug that one of those notes describes. */
  notedHug?: string | undefined;
}

type TextRow = Row & { text: string };

/** A label that is alone in its row is joined to its value in the next. */
function readRows(text: string): TextRow[] {
  const rows: TextRow[] = [];
  for (const row of splitRows(markStars(text))) {
    const cells = row.cells.filter(Boolean);
    const last = rows.at(-1);
    if (last && !last.isHeading && last.text.length < 20 && parseLabel(last.text)?.value === '')
      Object.assign(last, { cells: [...last.cells, ...cells], text: `${last.text} ${cells.join(' ')}` });
    else rows.push({ line: row.line, isHeading: row.isHeading, cells, text: cells.join(' ') });
  }
  return rows;
}

/** False for a note such as "Damage reduction: half", and for a sentence, that only starts like a label. */
function isLabelledRow({ text, cells }: TextRow): boolean {
  const { label, value } = parseLabel(text) ?? {};
  if (value === undefined) return false;
  if (cells.length > 1 || /[:=] ?$/.test(text.slice(0, text.length - value.length)) || label === 'saves') return true;
  return (
    !/^[^\d:]*:/.test(value) && (/^\S*\d/.test(value) || value.split(' ').length <= 4 || /^by weapon/i.test(value))
  );
}

/** The rows of the block that starts at `start`. Unknown labels among them are added to `abilities`. */
function collectBlockRows(rows: TextRow[], start: number, abilities: string[]): { block: TextRow[]; end: number } {
  const block = [{ ...rows[start]! }];
  let text = rows[start]!.text;
  let end = start;
  for (let next = rows[end + 1]; next && !next.isHeading && text.length <= MAX_ENTRY_LENGTH; next = rows[++end + 1]) {
    if (FIRST_LABEL.test(next.text) && hasAcAndHitDice(text)) break;
    const isAdjacent = next.line === rows[end]!.line + 1;
    const heading = NOTE_HEADING.exec(next.text)?.[1];
    // A table, or a block on one line, ends at a gap. A note below it may have a heading such as "Damage".
    if (!isAdjacent && next.cells.length === 1 && (block[0]!.cells.length > 1 || hasAcAndHitDice(block[0]!.text)))
      break;
    if (isLabelledRow(next)) block.push({ ...next });
    else if (isAdjacent && (/[,;x×]$/.test(text) || /^[a-z\d([]/.test(next.text))) {
      const last = block.at(-1)!;
      last.text += ` ${next.text}`;
      last.cells = [last.text];
    } else if (heading && rows[end + 2] && isLabelledRow(rows[end + 2]!) && !FIRST_LABEL.test(rows[end + 2]!.text)) {
      if (!/: (?:nil|none|standard)\.?$/i.test(next.text)) abilities.push(normalizeText(heading));
    } else break;
    text += ` ${next.text}`;
  }
  return { block, end };
}

/** Adds the notes after a block to `abilities`, and returns the index of the last. */
function collectNotes(rows: TextRow[], end: number, abilities: string[]): number {
  let lastNote = end;
  for (const [offset, row] of rows.slice(end + 1, end + 1 + MAX_NOTE_ROW_COUNT).entries()) {
    const heading = NOTE_HEADING.exec(row.text)?.[1];
    // "Vulnerabilities:" heads a list, unless a block follows it.
    const isListHeading = heading && !FIRST_LABEL.test(rows[end + offset + 2]?.text ?? '');
    if (
      (isTitle(row) && !isListHeading) ||
      FIRST_LABEL.test(heading ? row.text.slice(0, heading.length + 16) : row.text)
    )
      break;
    if (heading) {
      abilities.push(normalizeText(heading));
      lastNote = end + 1 + offset;
    } else if (lastNote === end && RULE_WORDS.test(row.text)) abilities.push(DESCRIBED_ABILITIES);
  }
  return lastNote;
}

function isTitle({ text, isHeading }: TextRow): boolean {
  if (isHeading) return true;
  if (text.length > 60 || /[.!?,]$|: ./.test(text)) return false;
  return text.split(' ').every((word) => /^\(?\p{Lu}|^\(?(?:of|the|and|or)$/u.test(word));
}

/** `above` has the nearest row first. */
function findName(above: TextRow[]): string {
  const candidates = above.filter(({ text }) => !/^(?:game )?stat(?:s|istics| block)?:?$|^ac scale/i.test(text));
  const isShort = ({ text }: TextRow): boolean => text.length <= 60 && !/[.!?]$|: ./.test(text);
  const [nearest] = candidates;
  const isName =
    nearest &&
    isShort(nearest) &&
    nearest.text.split(' ').length <= 4 &&
    (isTitle(nearest) || !candidates[1]?.isHeading);
  return extractName(
    (isName ? nearest : (candidates.find(isTitle) ?? candidates.slice(0, 2).find(isShort)))?.text ?? '',
  );
}

/** The text of each creature. A table may hold several side by side, and a single cell then applies to all. */
function splitColumns(block: TextRow[]): string[] {
  const [label = '', ...values] = block[0]!.cells;
  const isSideBySide = parseLabel(label)?.value === '' && values.every((value) => /^[-–−]?[\d½]/.test(value));
  if (!isSideBySide || values.length < 2) return [block.map(({ text }) => text).join('; ')];
  const getEntry = ({ cells, text }: TextRow, column: number): string =>
    cells.length === values.length + 1 ? `${cells[0]} ${cells[column + 1]}` : text.replace(/(?:^| )[-–—]+(?= |$)/g, '');
  return values.map((_, column) => block.map((row) => getEntry(row, column)).join('; '));
}

function getColumnName(above: TextRow[], column: number, columnCount: number): string {
  const hasHeader = (above[0]?.cells.length ?? 0) >= columnCount;
  const title = findName(above.slice(Number(hasHeader)))
    .split(/[,(]/)[0]!
    .trim();
  const heading = hasHeader ? above[0]!.cells.at(column - columnCount)! : String(column + 1);
  return !title || heading.includes(title) ? heading : `${title}, ${heading}`;
}

export function findStatLines(source: string): StatLine[] {
  if (!REQUIRED_WORD.test(source)) return [];
  const rows = readRows(source);
  const statLines: StatLine[] = [];
  let consumed = -1;
  for (let index = 0; index < rows.length; index++) {
    const { line, text: firstText } = rows[index]!;
    const start = firstText.search(FIRST_LABEL);
    if (start < 0) continue;
    const above = rows.slice(Math.max(consumed + 1, index - MAX_NAME_DISTANCE), index).reverse();
    const abilities: string[] = [];
    const { block, end } = collectBlockRows(rows, index, abilities);
    const columns = splitColumns(block).map((text) => ({
      text,
      entries: parseEntries(normalizeText(text.slice(start, start + MAX_ENTRY_LENGTH).replaceAll('†', '‡'))),
    }));
    const isOneLine = end === index;
    index = end;
    if (!isOldSchool(columns[0]!.text, columns[0]!.entries, isOneLine)) continue;
    consumed = index = collectNotes(rows, end, abilities);
    const notedHug = rows
      .slice(end + 1, index + 1)
      .map(({ text }) => HUG_NOTE.exec(text)?.[1])
      .find(Boolean);
    for (const [column, { text, entries }] of columns.entries()) {
      const name =
        columns.length > 1
          ? getColumnName(above, column, columns.length)
          : extractName(text.slice(0, start)) || findName(above);
      statLines.push({
        name: name || `creature at line ${line}`,
        line,
        length: text.length - start,
        entries,
        abilities,
        notedHug,
      });
    }
  }
  return statLines;
}

function hasAcAndHitDice(text: string): boolean {
  return /\b(?:ac|armou?r class)(?![a-z])/i.test(text) && /\b(?:hd|hit dice)(?![a-z])/i.test(text);
}

/** Later editions print AC and hit dice too, but with words that the old games never use. */
function isOldSchool(text: string, { ac, hd, thac0, attacks, damage }: Entries, isOneLine: boolean): boolean {
  if (/flat-? ?footed|touch \d+[,;]|base attack|\binit(?:iative)?:? [+–−-]|\bfort [+–−-]/i.test(text)) return false;
  if (thac0 !== undefined) return true;
  return ac !== undefined && hd !== undefined && (isOneLine || (attacks ?? damage) !== undefined);
}

/** `3 Orcs:`, `Orcs (3) -` and `The cave holds 3 orcs (` are names with a number of creatures. */
function extractName(text: string): string {
  return text
    .slice(-100)
    .replace(/^.* \d+ (?=[^\d]+\($)/, '')
    .replace(/[\s:,;.(–—-]+$/, '')
    .replace(/^\d+[.)]? (?:[x×] )?| ?\([\dd+-]+\)$/g, '')
    .trim();
}
