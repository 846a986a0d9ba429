/** Patterns for whole phrases of a stat block, written much as the phrase is printed. */
import { DAMAGE_TYPES, SIZES } from './block.js';
import { DICE, toPlainText } from './words.js';

export type Groups = Record<string, string | undefined>;

const OWNER = "(?:it|she|he|(?:the|this) (?!target|creature)[a-z'-]{1,20}(?: [a-z'-]{1,20}){0,2}?)";
const STATES = 'swallowed|restrained|frightened|poisoned|blinded|cursed|grappled|engulfed|wounded';
const TARGET = `(?:it|(?:the|that|an?) (?:(?:${STATES}) )?(?:target|creature))`;

export const SIZE = `(?:${SIZES.join('|')})`;
export const DAMAGE_TYPE = `(?:${DAMAGE_TYPES.join('|')})`;
/** The name of an attack or a body part. */
export const NAME = '[a-z]{1,20}(?: [a-z]{1,20})??';
/** Such as "7 (2d6)", with the groups `average` and `dice`. */
export const AMOUNT = String.raw`(?:(?<average>#) \()?(?<dice>${DICE}|#)\)?`;
/** Such as "7 (2d6) fire damage", with the group `type` too. */
export const DAMAGE = `${AMOUNT} (?<type>${DAMAGE_TYPE}) damage`;

/** In a template, `@` is the stat block's creature, `~` its target, `#` a number, and `.` a full stop. */
export function expandTemplate(template: string): string {
  return template
    .replaceAll('.', String.raw`\.`)
    .replaceAll('@', OWNER)
    .replaceAll('~', TARGET)
    .replaceAll('#', String.raw`\d{1,4}`);
}

/** Matches a whole text that `normalizeProse` has returned. */
export function createPattern(template: string): RegExp {
  return new RegExp(`^(?:${expandTemplate(template)})$`);
}

/** Lower case, with "feet" for "ft.", no space before a full stop, and none at the end. */
export function normalizeProse(text: string): string {
  return toPlainText(text)
    .replace(/\bft\.(?= (?:[A-Z]|$))/g, 'feet.')
    .toLowerCase()
    .replace(/\bft\b\.?/g, 'feet')
    .replace(/ \.(?= |$)/g, '.')
    .replace(/\.$/, '');
}

/** Digits as a number, and dice without spaces. */
export function toStatValue(text: string): string | number {
  return /^\d+$/.test(text) ? Number(text) : /^\d/.test(text) ? text.replaceAll(' ', '') : text;
}
