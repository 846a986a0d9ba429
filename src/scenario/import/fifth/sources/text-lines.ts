/** Splits plain text, Markdown or HTML into the lines of a stat block, and recognizes the titles of its entries. */
import { hasCombatTerm, toPlainText } from '../words.js';

export interface Line {
  text: string;
  number: number;
  /** The emphasized words that it starts with. */
  emphasis: string | undefined;
  /** From 1 to 6 for a heading, and otherwise 0. */
  headingLevel: number;
  /** It is in a block quote, which is how GM Binder and Homebrewery frame a stat block. */
  isQuoted: boolean;
}

export interface Title {
  name: string;
  /** The text after it. */
  rest: string;
  /** False if only capital letters mark it, so that it could be the end of a wrapped sentence. */
  isCertain: boolean;
}

export const AC_LINE = /^(?:armou?r class|ac)(?![a-z])(?=:? ?\d|:| [^,.;]{0,20}$|$)/i;
export const HP_LINE =
  /^(?:Hit Points|Hit points|HIT POINTS|HP|hp|hit points(?=:? \d))(?![a-z])(?=:? ?\d|:| [^,.;]{0,20}$|$)/;
export const ATTACK_START = /^(?:Melee|Ranged) (?:or|Weapon|Spell|Attack)\b/i;

const EMPHASIS = /^(?:[*_]{2,6}([^*_]{1,120})[*_]|[*_]([^*_]{1,60})(?:\.[*_]|[*_]\.))/;
const TITLE = /^((?:\+\d )?\p{Lu}[\p{L}\d'/ ,&+!-]{0,50}?(?: ?\([^()]{1,90}\))?) ?([.:])(?: |$|(?=Melee|Ranged))/u;
const SMALL_WORD = /^(?:of|the|and|or|with|in|to|from|on|a|an|for|by|at|&)$/;
/** Labels within an entry. */
const INNER_LABEL =
  /^(?:hit|miss|hit or miss|(?:\w+ )?failure(?: .*)?|success|trigger|response|at will|cantrips|cantrips? \(.*|\d\S* ?(?:level|\/ ?\w+)\b.*|(?:melee|ranged) .*attack(?: roll)?|\w+ saving throw|\d+\..*)$/i;

/** Converts HTML headings and emphasis to Markdown, and splits at line breaks. */
function convertHtml(source: string): string[] {
  if (!source.includes('<')) return [source];
  return source
    .replace(/<h([1-6])\b[^<>]{0,200}>/gi, (_, level: string) => `${'#'.repeat(Number(level))} `)
    .replace(/<\/?(b|strong|i|em)>/gi, (_, tag: string) => (/^[bs]/i.test(tag) ? '**' : '*'))
    .split(/<br ?\/?>|<\/p>/i);
}

/** Quote marks, opening tags, a bullet and the label of a callout. */
const LINE_PREFIX =
  /^(?:[\s>]|<(?:p|div|li)\b[^<>]{0,200}>|&[a-z]{2}sp;)*(?:[-*+•] (?!\d+(?:\)|d\d)))?(?:\[![\w-]{1,30}\][+-]?)?\s*/;

export function splitLines(text: string): Line[] {
  const lines: Line[] = [];
  let isQuoted = false;
  let number = 0;
  for (const source of text.split(/\r\n|[\n\r]/)) {
    number++;
    // A block quote runs on until an empty line.
    isQuoted = /^\s*>/.test(source) || (isQuoted && /\w/.test(source) && !source.startsWith('#'));
    for (const segment of convertHtml(source)) {
      const raw = /^\w/.test(segment) ? segment : segment.replace(LINE_PREFIX, '');
      if (!/[\p{L}\d]/u.test(raw)) continue;
      const headingLevel = raw.startsWith('#') ? /^#+/.exec(raw)![0].length : 0;
      const spaced = raw.includes('**') ? raw.replace(/(?<=[a-z:.])\*\*(?=\w)/gi, ' ') : raw;
      const plain = toPlainText(spaced.slice(headingLevel));
      const clean = plain.includes('::') ? plain.replace(/ ?:: ?/g, ' ') : plain;
      const emphasized = EMPHASIS.exec(raw);
      const emphasis = emphasized ? toPlainText(emphasized[1] ?? emphasized[2]!).replace(/ ?[.:]$/, '') : undefined;
      // Some layouts put the armour class and the hit points on one line.
      for (const piece of AC_LINE.test(clean) ? clean.split(/ (?=(?:Hit Points|HP):? \d)/, 2) : [clean])
        if (piece) lines.push({ text: piece, number, emphasis, headingLevel, isQuoted });
    }
  }
  return lines;
}

/** A paragraph about the creature, as in "**Knights** are sworn to a lord". */
export function isDescription({ text, emphasis }: Line): boolean {
  return emphasis !== undefined && /^ [a-z]/.test(text.slice(emphasis.length)) && !hasCombatTerm(text);
}

/** The title that opens an entry, if the line could open one. */
export function parseTitle({ text, emphasis }: Line, next?: Line): Title | undefined {
  if (emphasis !== undefined && INNER_LABEL.test(emphasis)) return undefined;
  // A long limit, such as "(Recharges after a Short or Long Rest)", may be wrapped.
  const [whole, name, stop] = TITLE.exec(/^[^.(]{1,50}\([^)]{0,90}$/.test(text) ? `${text} ${next?.text}` : text) ?? [];
  if (
    whole &&
    name &&
    !INNER_LABEL.test(name) &&
    !/ (?:Melee|Ranged) /.test(name) &&
    (!emphasis || name === emphasis || (name.length < emphasis.length && ATTACK_START.test(text.slice(whole.length))))
  ) {
    const rest = text.slice(whole.length);
    const isCertain = emphasis !== undefined || ATTACK_START.test(rest) || /^multi-?attack/i.test(name);
    const words = name.split('(')[0]!.trim().split(' ');
    const isTitleCase = words.length <= 6 && words.every((word) => /^[\p{Lu}\d+]/u.test(word) || SMALL_WORD.test(word));
    const isShort =
      words.length <= 3 && rest !== '' && !/^(?:The|An?|If|It|Its|On|This|That|Each|While|When)$/.test(words[0]!);
    if (isCertain || ((isTitleCase || isShort) && stop === '.')) return { name, rest, isCertain };
  }
  // Otherwise the title is its emphasis, or a few words before an attack.
  const label =
    emphasis ??
    /^([^.:]{2,60}?)[ .:-]+(?=(?:Melee|Ranged)(?: or Ranged)? (?:Weapon |Spell )?Attack(?: Roll)?:)/.exec(text)?.[1];
  if (!label || !text.startsWith(label) || /^melee or$/i.test(label)) return undefined;
  const [prefix, limit = ''] = /^\.?( ?\([^()]{1,90}\))?[ .:-]*/.exec(text.slice(label.length))!;
  return { name: label + limit, rest: text.slice(label.length + prefix.length), isCertain: true };
}
