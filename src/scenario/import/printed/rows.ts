/** Reduces plain text, Markdown and HTML tables alike to rows of cells. */
import { decodeEntities, removeLinks } from './markup.js';

export interface Row {
  line: number;
  cells: string[];
  isHeading?: boolean;
}

/** Reads the HTML tags of one line. Returns its text outside any table row, and the row that is still open. */
function readTags(source: string, line: number, rows: Row[], openRow: Row | undefined): [string, Row | undefined] {
  let [outside, open] = ['', openRow];
  // The odd pieces are tags. A table's row may run over many lines, or share one with the whole table.
  for (const [pieceIndex, piece] of source.split(/(<\/?[a-z][^<>]*>)/i).entries()) {
    const tag = pieceIndex % 2 === 1 ? /^<(\/?\w+)/.exec(piece)![1]!.toLowerCase() : undefined;
    if (tag === 'tr') {
      if (outside.trim()) rows.push({ line, cells: [outside] });
      outside = '';
      open = { line, cells: [] };
      rows.push(open);
    } else if (tag === '/tr' || tag === '/table') open = undefined;
    else if (tag === 'td' || tag === 'th') open?.cells.push('');
    else {
      const words = tag === undefined ? piece : tag === 'sup' ? '^' : tag === 'br' ? ' ' : '';
      if (!open) outside += words;
      else if (open.cells.length > 0) open.cells[open.cells.length - 1] += words;
    }
  }
  if (open?.cells.length) open.cells[open.cells.length - 1] += ' ';
  return [outside, open];
}

function splitCells(text: string): string[] {
  if (text.startsWith('|')) return text.slice(1).split('|');
  return text.includes('\t') ? text.split('\t') : [text];
}

export function splitRows(text: string): Row[] {
  const rows: Row[] = [];
  let open: Row | undefined;
  let line = 0;
  for (let source of text.split(/\r\n?|\n/)) {
    line++;
    if (open || source.includes('<')) [source, open] = readTags(source, line, rows, open);
    const bare = source[0] === '>' || source[0] === ' ' ? source.replace(/^[> ]+/, '') : source;
    if (/[^\s|:=*_-]|^\s*-\s*$/.test(bare)) rows.push({ line, cells: splitCells(bare), isHeading: false });
  }
  for (const row of rows) {
    row.isHeading = /^#+ /.test(row.cells[0] ?? '');
    row.cells = row.cells.map(stripMarkup);
  }
  return rows.filter(({ cells }) => cells.some(Boolean));
}

/** The words of a cell, without Markdown's headings, bullets, emphasis and links. */
function stripMarkup(cell: string): string {
  // Most cells have no markup, and this test is several times faster than the replacements.
  if (!/[^ -~×★]|[*_\\[&]| {2}|^ ?[#+-]/.test(cell)) return cell.trim();
  return (
    removeLinks(decodeEntities(cell))
      .replace(/\s+/g, ' ')
      .replace(/\p{Cc}/gu, '')
      .replace(/^ ?(?:#+(?!#|at)|[-*+•](?= [*_A-Z]))/i, '')
      // A bold label may touch its value, as in **SV**D8.
      .replace(/(?<=[a-z:])(?:\*\*|__)(?=\w)/gi, ' ')
      .replace(/[*\\]|\b_|_\b|__/g, '')
      .trim()
  );
}
