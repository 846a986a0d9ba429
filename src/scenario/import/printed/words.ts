/** Parsers for the words and numbers of a printed stat block. */
import { type SourceLocation, throwInputError } from '../../../input/errors.js';
import { checkLimit } from '../../../input/limits.js';
import { normalizeSigns } from '../../../input/tree.js';
import { parseChallengeRating } from '../../plan/select.js';

/** Patterns run only on text this short, which keeps the time linear in the size of a paste. */
export const MAX_ENTRY_LENGTH = 1000;

export type Stats = Record<string, unknown>;

/** The diagnostics collected while one creature is read. */
export interface ImportNotes {
  at: SourceLocation;
  warnings: string[];
  notModelled: string[];
}

/** Lower case, plain signs and single spaces, without unprintable characters or the marks of footnotes and feats. */
export function normalizeText(text: string): string {
  // Most text is plain already, and this test is several times faster than the replacements.
  if (!/[^ -~]|[*^_]| {2}/.test(text)) return text.toLowerCase().trim();
  return normalizeSigns(text.replaceAll('×', 'x').replaceAll('½', '1/2').replaceAll('¼', '1/4').replaceAll('’', "'"))
    .toLowerCase()
    .replace(/\^\w|[*†ᴮᵇ\p{C}]/gu, '')
    .replace(/[ _]+/g, ' ')
    .trim();
}

export function isBlank(text: string): boolean {
  return /^(?:-*|none|nil|n\/a)$/.test(text);
}

/** Splits at each match of `separator`, which must be global, that is outside brackets. */
export function splitOutside(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let [depth, start, scanned] = [0, 0, 0];
  separator.lastIndex = 0;
  for (let match = separator.exec(text); match; match = separator.exec(text)) {
    for (; scanned <= match.index; scanned++) {
      const character = text[scanned];
      if (character === '(' || character === '[') depth++;
      else if (character === ')' || character === ']') depth = Math.max(0, depth - 1);
    }
    if (depth === 0) {
      parts.push(text.slice(start, match.index).trim());
      start = separator.lastIndex;
    }
    // A lookahead would match again at the same index.
    if (depth > 0 || match[0] === '') separator.lastIndex = match.index + 1;
  }
  parts.push(text.slice(start).trim());
  return parts.filter(Boolean);
}

/** The number that the text starts with, such as `+3`, `- 1` or `1/4`. */
export function parseLeadingNumber(text: string | undefined): number | undefined {
  const [, sign, top, bottom] = /^([+-]?) ?(\d{1,6})(?:\/([1-9]\d?))?(?!\d)/.exec(text ?? '') ?? [];
  return top === undefined ? undefined : Number(sign + top) / Number(bottom ?? 1) || 0;
}

export const NUMBER_WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

/** From a number word, digits, or dice, whose average is rounded down. */
export function parseCount(word: string): number {
  return NUMBER_WORDS.indexOf(word) + 1 || Math.floor(computeAverage(word));
}

const DICE_TERM = /(-?) ?(?:(\d*)d(\d+)|(\d+))/gi;

/** Of a sum such as 2d6 + 1d4 - 1. */
export function computeAverage(dice = '0'): number {
  let total = 0;
  // `matchAll` copies the pattern on each call, which costs more than the matching.
  for (let term = DICE_TERM.exec(dice); term; term = DICE_TERM.exec(dice)) {
    const [, sign, count, sides, flat] = term;
    total += (sign ? -1 : 1) * (sides ? (Number(count || 1) * (Number(sides) + 1)) / 2 : Number(flat));
  }
  return total;
}

/** A warning if a printed average is not that of its dice. `used` says which of the two the sheet keeps. */
export function describeAverageMismatch(
  printed: string | number | undefined,
  dice: string | undefined,
  used: 'dice' | 'total' = 'dice',
): string | undefined {
  if (printed === undefined || !dice || Math.abs(Number(printed) - Math.max(1, computeAverage(dice))) < 1)
    return undefined;
  const outcome = used === 'dice' ? 'The dice are used.' : `${printed} is used.`;
  return `${dice.replaceAll(' ', '')} does not average the printed ${printed}. ${outcome}`;
}

/** The challenge rating that the text starts with, as in "1/4 (50 XP)". */
export function parseLeadingChallenge(text: string): number | undefined {
  const rating = parseChallengeRating(/^\s*(?:[½¼⅛]|\d{1,3}(?:\.\d{1,9})?(?: ?[/⁄] ?\d{1,2})?)/.exec(text)?.[0] ?? '');
  return Number.isNaN(rating) ? undefined : rating;
}

/** Of an ability score, in the third edition and since. */
export function computeModifier(score = 10): number {
  return Math.floor((score - 10) / 2);
}

export function formatSigned(amount: number): string {
  return amount < 0 ? String(amount) : `+${amount}`;
}

/** The roll that the text starts with, as a sheet writes it, and the text after it. */
export function parseLeadingRoll(
  text: string,
  at: SourceLocation,
): { roll: string | number; rest: string } | undefined {
  const found = /^(?:(\d{0,9})d(\d{1,9})(?: ?([+-]) ?(\d{1,6})(?![\dd]))?|(\d{1,6}))(?!\d)/.exec(text);
  if (!found) return undefined;
  const [whole, count, sides, sign, bonus, flat] = found;
  const rest = text.slice(whole.length).trim();
  if (flat) return { roll: Number(flat), rest };
  checkLimit('dice in one term', Number(count), at);
  checkLimit('sides on a die', Number(sides), at);
  if (Number(sides) === 0)
    throwInputError({
      code: 'zero-sided-die',
      parameters: { roll: whole },
      at,
      cause: `"${whole}" is a die with 0 sides.`,
    });
  return { roll: `${Number(count || 1)}d${Number(sides)}${sign ? sign + Number(bonus) : ''}`, rest };
}

/** Removes the values that a rule assumes by default: undefined, zero, false and an empty list. */
export function removeDefaults(stats: Stats): Stats {
  const kept: Stats = {};
  for (const key in stats) {
    const value = stats[key];
    if (Array.isArray(value) && value.length > 1) kept[key] = [...new Set(value)];
    else if (Array.isArray(value) ? value.length > 0 : value) kept[key] = value;
  }
  return kept;
}

export function checkEntryLength(field: string, length: number, at: SourceLocation): void {
  if (length > MAX_ENTRY_LENGTH)
    throwInputError({
      code: 'entry-too-long',
      parameters: { field, length, limit: MAX_ENTRY_LENGTH },
      at,
      cause: `${field} has ${length.toLocaleString('en-US')} characters: the limit is 1,000.`,
    });
}

/** For a printed value that cannot be parsed. `example` is a valid one. */
export function throwInvalidField(field: string, value: string, example: string, at: SourceLocation): never {
  return throwInputError({
    code: value ? 'invalid-field' : 'missing-field',
    parameters: { field, value },
    at,
    cause: value ? `Its ${field}, "${value}", cannot be read.` : `It has no ${field}.`,
    fix: `Write it as "${example}".`,
  });
}
