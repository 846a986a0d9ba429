/** Helpers for stat-block prose. Every pattern here and in the readers has a bounded length, so time is linear. */
import { decodeEntities, removeLinks } from '../printed/markup.js';
import { CONDITIONS, mapSpeeds, type Speeds } from './block.js';

/** Without markup or typography, on one line, with single spaces. */
export function toPlainText(text: string): string {
  // Most text is plain already, and this test is several times faster than the replacements.
  if (!/[^ -~]|[*_`<&|[\\]| {2}/.test(text)) return text.trim();
  const untagged = removeLinks(text)
    .replace(/<\/?(?:em|strong|b|i|span|a)\b[^<>]{0,300}>|[*_`\u00ad\u200b]+|\\(?=\W)/gi, '')
    .replace(/<\/?[a-z][^<>]{0,300}>|\|/gi, ' ');
  const decoded = decodeEntities(untagged);
  if (!/[^ -~]/.test(decoded)) return decoded.replace(/ {2,}/g, ' ').trim();
  return decoded
    .replace(/(?<=\d)(?=[½¼⅛])/g, ' ')
    .normalize('NFKC')
    .replace(/[\u2010-\u2013\u2212]/g, '-')
    .replace(/\u2014/g, '--')
    .replace(/[\u2018\u2019]/g, "'")
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** "Fire Breath (Recharge 5-6)" is "fire breath". */
export function getBaseName(name: string): string {
  return toPlainText(name)
    .split('(')[0]!
    .replace(/[.:\s]+$/, '')
    .toLowerCase()
    .slice(0, 60);
}

export function splitSentences(text: string): string[] {
  return text
    .replace(/\b(ft|lbs?)\./g, '$1')
    .split(/\.\)?(?: |$)/)
    .filter((sentence) => /\w/.test(sentence));
}

/** Those of `words` that the text has, in the order of the list. */
export function findWords(text: string, words: readonly string[]): string[] {
  if (!text) return [];
  const present = new Set(text.toLowerCase().split(/[^a-z]+/));
  return words.filter((word) => present.has(word));
}

export function createWordSet(words: string): Set<string> {
  return new Set(words.trim().split(/\s+/));
}

/** Whether lower-case `text` has a word outside `known`. */
export function hasOtherWord(text: string, known: Set<string>): boolean {
  return (text.match(/\p{L}+/gu) ?? []).some((word) => !known.has(word));
}

const COMBAT_TERM = new RegExp(
  String.raw`\dd\d|\b(?:damage|attacks?|saving throws?|saves?|hit points?|hp|ac|armou?r class|initiative|(?:re)?actions?|` +
    `casts?|regains?|immune|immunity|resistan|dies?\\b|invisible|incapacitated|blinded|charmed|petrif|${CONDITIONS.join('|')})(?![a-z]{3})`,
  'i',
);

/** Whether the text uses a term of the combat rules. Text that uses none is description. */
export function hasCombatTerm(text: string): boolean {
  return COMBAT_TERM.test(text);
}

export const DICE = String.raw`\d{1,3}d\d{1,3}(?: ?[+-] ?\d{1,4}(?:d\d{1,3})?){0,4}`;

const DICE_PATTERN = new RegExp(DICE);

/** The dice in "60 (8d10 + 16)". */
export function findDice(text: string): string | undefined {
  return DICE_PATTERN.exec(text)?.[0].replaceAll(' ', '');
}

/** From "30 ft., fly 60 ft. (hover)". */
export function parseSpeeds(text: string): Speeds {
  const pairs = [
    ...text
      .slice(0, 300)
      .toLowerCase()
      .matchAll(/(?:\b(walk|fly|swim|climb|burrow)[a-z]{0,4}:? ?)?(\d{1,4})/g),
  ];
  return mapSpeeds((mode) => Number(pairs.find(([, name = 'walk']) => name === mode)?.[2]));
}
