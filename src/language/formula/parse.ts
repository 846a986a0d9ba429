import { parse } from '#grammar';
import { type SourceLocation, throwInputError } from '../../input/errors.js';
import { checkLimit } from '../../input/limits.js';
import { type Leaf, normalizeSigns, type Scalar } from '../../input/tree.js';
import type { Syntax } from './expression.js';

interface ParseFailure extends Error {
  expected: unknown[] | null;
  location: { start: { offset: number } };
}

const locationsByLines = new WeakMap<object, SourceLocation[]>();

/** Of each character that is not a space. */
function getCharacterLocations(lines: NonNullable<Leaf['lines']>): SourceLocation[] {
  return locationsByLines.getOrInsertComputed(lines, () =>
    lines.flatMap(({ text, at }) =>
      [...text.matchAll(/\S/g)].map(({ index }) => ({ ...at, column: at.column! + index })),
    ),
  );
}

/** The location of `length` characters of a leaf's text. YAML folding changes only spaces, so the rest are counted. */
export function getLocationInLeaf({ at, text, lines }: Leaf, offset: number, length: number): SourceLocation {
  if (at.column === undefined) return at;
  if (!lines?.length)
    return { file: at.file, line: at.line, column: at.column + offset, endColumn: at.column + offset + length };
  const start = getCharacterLocations(lines)[text.slice(0, offset).replace(/\s+/g, '').length];
  return start ? { ...start, endColumn: Math.min(start.column! + length, start.endColumn!) } : lines.at(-1)!.at;
}

/** An interpretation that the parser chose where Roll20 and Foundry differ. */
export type NotationChoice =
  'or more' | 'or less' | 'strict' | 'reroll' | 'cs' | 'each die' | 'cap' | 'critical range' | 'comment';

/** A formula that starts with this is read as a chat box would read it. */
export const CHAT_COMMAND = /^\s*\/(?:r|roll|gr|gmr|gmroll|br|broll|blindroll|sr|selfroll|pr|publicroll)\s/i;

const MAX_CACHE_SIZE = 20_000;
/** Each rule that extends a game links all of that game's formulas again. */
const syntaxByValue = new Map<Scalar, Syntax>();

/** Adds each interpretation that it chooses to `notes`. The result must not be changed. */
export function parseFormula(leaf: Leaf, notes?: Set<NotationChoice>): Syntax {
  if (notes) return parseLeaf(leaf, notes);
  if (syntaxByValue.size >= MAX_CACHE_SIZE) syntaxByValue.clear();
  return syntaxByValue.getOrInsertComputed(leaf.value, () => parseLeaf(leaf));
}

function parseLeaf(leaf: Leaf, notes?: Set<NotationChoice>): Syntax {
  const written = leaf.value;
  const command = (typeof written === 'string' && CHAT_COMMAND.exec(written)?.[0]) || '';
  const value = command ? String(written).slice(command.length) : written;
  const at = command ? getLocationInLeaf(leaf, command.length, String(value).length) : leaf.at;
  if (typeof value === 'number' && !Number.isFinite(value))
    throwInputError({
      code: 'invalid-number',
      parameters: { value: String(value) },
      at,
      cause: `${value} is not a number that can be used.`,
    });
  if (typeof value !== 'string')
    return {
      kind: 'constant',
      value: value ?? throwInputError({ code: 'missing-value', at, cause: 'A value is missing here.' }),
    };
  checkLimit('characters in a formula', value.length, at);
  const text = normalizeSigns(value).toLowerCase();
  let depth = 0;
  for (const sign of text) {
    depth += '([{'.includes(sign) ? 1 : ')]}'.includes(sign) ? -1 : 0;
    checkLimit('levels of nesting', depth, at);
  }
  // Each sign in a row nests, as a bracket does.
  for (const signs of text.match(/(?:[-+] *)+/g) ?? [])
    checkLimit('levels of nesting', signs.replaceAll(' ', '').length, at);
  try {
    return parse(text, { chat: command !== '', notes }) as Syntax;
  } catch (error) {
    const { expected, location, message } = error as ParseFailure;
    if (!location) throw error;
    const token = /^\S*/.exec(value.slice(location.start.offset))![0];
    const stop = getLocationInLeaf(leaf, command.length + location.start.offset, token.length);
    if (!expected)
      throwInputError({ code: 'invalid-dice-notation', parameters: { formula: value }, at: stop, cause: message });
    const rest = value.slice(location.start.offset).trim();
    const cause = rest ? `Cannot read "${value}" from "${rest}" on.` : `"${value}" ends too soon.`;
    return throwInputError({
      code: 'syntax-error',
      parameters: { formula: value, rest },
      at: stop,
      cause,
      fix: suggestSyntaxFix(text, depth, command !== ''),
    });
  }
}

function suggestSyntaxFix(text: string, depth: number, chat: boolean): string {
  if (depth !== 0) return depth > 0 ? 'Close the bracket.' : 'There is one closing bracket too many.';
  if (/\bif\b/.test(text) && !/\bif\b.*\bthen\b.*\belse\b/.test(text)) return 'Write it as: if ... then ... else ...';
  if (/[-+*/] *if\b/.test(text)) return 'Put brackets around the "if ... then ... else ...".';
  if (/^\w+:\S/.test(text)) return 'Put a space after the colon.';
  if (/&|\|/.test(text)) return 'Write "and" and "or" as words.';
  if (/^ *\d+ *\(.*\) *$/.test(text)) return 'Give either the number or the dice in the brackets, not both.';
  if (/^[\d ]+,[\d, ]+$/.test(text)) return 'Write the number without a comma, and with a point for decimals.';
  if (/\dd\d+(sf|ms|mt?\d*\b|even|odd)/.test(text))
    return 'The modifiers sf, ms, m, mt, even and odd are not supported.';
  if (/\dd\d+(k[hl]?|d[hl]|min|max) +[a-z]/.test(text))
    return 'Put a name after a modifier in brackets, as in 4d6kh(n).';
  if (chat)
    return 'A roll looks like 2d6+3, 4d6kh3 or 6d6>=5. Put numbers in place of names, labels in [brackets], and a comment after #.';
  if (/\d% *($|[)a-z])/.test(text)) return 'Write a share as a number: half of the hit points is 0.5 * full(hp).';
  if (/[\w)] +x +[\w(]/.test(text)) return 'Write * to multiply.';
  if (/\d +(round|turn)s? *$/.test(text)) return 'Give the number alone. A condition\'s "ends" says what is counted.';
  if (/\dd\d[-+\d ]* [a-z]{3,}( damage)? *$/.test(text))
    return 'Give the dice alone. A type of damage goes under "damage_type" on an attack, or "type" in an effect.';
  if (/[{]/.test(text)) return 'Write max(a, b) for {a, b}kh1, and min(a, b) for {a, b}kl1.';
  return 'A formula looks like 2d6+3, max(1, str_mod) or natural >= 19. Put + or - between its parts.';
}
