/** Parses the attacks of an old-school block, and pairs them with a damage line that has a label of its own. */
import { throwInputError } from '../../../input/errors.js';
import { checkLimit } from '../../../input/limits.js';
import { findWeapon, toSingular } from '../printed/weapons.js';
import { type ImportNotes, NUMBER_WORDS, parseCount, splitOutside } from '../printed/words.js';

export interface PrintedAttack {
  name: string;
  count: number;
  /** As printed, with any other effects. */
  damage: string;
  /** It follows only from the hits of other attacks, as a bear's hug does. */
  isConditional: boolean;
}

export const ATTACKS_EXAMPLE = 'Att 2 x claw (1d4), 1 x bite (1d8)';

const COUNT = `\\d{1,3}d\\d{1,3}|\\d{1,9}(?:-\\d{1,3})?|(?:${NUMBER_WORDS.join('|')})(?= (?!hand))`;
/** An optional body part, a count before or after the name, the damage in brackets, and any text after it. */
const ATTACK = new RegExp(
  `^(?:[a-z ]{1,20}: )?(?:(${COUNT}) ?(?:x(?![a-z]))? ?)?([^(]*?)(?: x ?(\\d{1,9}))? ?(?:\\((.*)\\)(.*))?$`,
);
/** A plus sign separates attacks, except in "sword +1". */
const SEPARATOR = /[,;/&]| and |(?<=\)) (?=\d+ x )|(?=\+(?! ?\d+ ?(?:\(|$|,|to hit)))/g;

function parseAttack(text: string, notes: ImportNotes): PrintedAttack & { hasCount: boolean } {
  const [, before, title = text, after, damage = '', rest] = ATTACK.exec(text.replace(/^\+ ?/, '')) ?? [];
  const printedCount = before ?? after;
  const [low, high = low] = (printedCount ?? '1').split('-').map(parseCount) as [number, number?];
  const count = Math.floor((low + high) / 2);
  const [, bareName = '', bonus] = /^(.*?)(?: ?([+-] ?\d+)(?: to hit)?)?$/.exec(title.trim())!;
  const name = (count > 1 ? toSingular(bareName) : bareName) || 'attack';
  if (/\d[d-]/.test(printedCount ?? '')) notes.warnings.push(`${printedCount} x ${name} is read as ${count} attacks.`);
  if (bonus) notes.notModelled.push(`${name}: ${bonus}`);
  if (rest?.trim()) notes.notModelled.push(`${name}: ${rest.trim()}`);
  const isAppended = text.startsWith('+') && !printedCount && !findWeapon(name);
  const isConditional = isAppended || /\b(?:hug|rend|rake)s?$/.test(name);
  return { name, count, damage, isConditional, hasCount: printedCount !== undefined };
}

/** The alternative routines, as "or" separates them. */
export function parseRoutines(text: string, notes: ImportNotes): PrintedAttack[][] {
  const routines: PrintedAttack[][] = [];
  const normalized = text
    .replace(/\b(\d+) (?:or|to) (?=\d+ x)/g, '$1-')
    // "1 x talons or beak (1d2)" is one attack with two names.
    .replace(/(\d x [a-z]+)(?: or |\/)[a-z]+(?= \()/g, '$1');
  for (const printed of splitOutside(normalized, / or /g)) {
    const attacks = splitOutside(printed.replace(/^\[|\]$/g, ''), SEPARATOR).map((part) => parseAttack(part, notes));
    // In "2 claws/1 bite or breath/1 tail", the breath replaces only the bite.
    const isSubstitute = routines.length > 0 && attacks[0] && !attacks[0].hasCount && !attacks[0].damage;
    if (isSubstitute) routines[0]!.push(...attacks.splice(1));
    routines.push(attacks);
  }
  return routines;
}

export function countAttacks(attacks: PrintedAttack[]): number {
  return attacks.reduce((sum, { count }) => sum + count, 0);
}

/** For "1d4 claw, 1d6 bite". Undefined unless each attack that is made every round has exactly one item. */
function assignByName(attacks: PrintedAttack[], items: string[], notes: ImportNotes): PrintedAttack[] | undefined {
  const matches = attacks.map(({ name }) => {
    const noun = toSingular(name.split(' ').at(-1)!);
    return items.filter((item) => item.split(/[^a-z]+/).some((word) => toSingular(word) === noun));
  });
  if (attacks.some(({ isConditional }, index) => !isConditional && matches[index]!.length !== 1)) return undefined;
  for (const item of items)
    if (!matches.flat().includes(item)) notes.notModelled.push(item.replace(/^[\dd+ -]+ (?=[a-z])/, ''));
  return attacks.map((attack, index) => ({ ...attack, damage: matches[index]![0] ?? '' }));
}

/** With one item for each attack roll. Consecutive equal rolls are merged. */
function assignByRoll(attacks: PrintedAttack[], items: string[]): PrintedAttack[] {
  const merged: PrintedAttack[] = [];
  for (const [index, attack] of attacks.flatMap((one) => Array<PrintedAttack>(one.count).fill(one)).entries()) {
    const last = merged.at(-1);
    if (last?.name === attack.name && last.damage === items[index]) last.count++;
    else merged.push({ ...attack, count: 1, damage: items[index]! });
  }
  return merged;
}

/** `2 claws/1 bite` may have a damage for each name, for each attack roll, or for each kind of attack in order. */
export function assignDamage(attacks: PrintedAttack[], damage: string, notes: ImportNotes): PrintedAttack[] {
  checkLimit('attacks in one turn', countAttacks(attacks), notes.at);
  const named = assignByName(attacks, splitOutside(damage, /[,;]|\/(?! ?r)| or (?=\d)/g), notes);
  if (named) return named;
  const items = splitOutside(damage, /\/(?! ?r|20\b)|[,;] ?(?=\d|by )/g);
  const regular = attacks.filter(({ isConditional }) => !isConditional);
  const conditional = attacks.filter(({ isConditional }) => isConditional);
  const assignInOrder = (list: PrintedAttack[]): PrintedAttack[] =>
    list.map((attack, index) => ({ ...attack, damage: items[index] ?? attack.damage }));
  if (items.length === regular.length || items.length === 1) return [...assignInOrder(regular), ...conditional];
  if (items.length === countAttacks(regular)) {
    const byRoll = assignByRoll(regular, items);
    if (byRoll.length === regular.length || items.length !== attacks.length) return [...byRoll, ...conditional];
  }
  if (items.length === attacks.length) return assignInOrder(attacks);
  if (items.length === countAttacks(attacks)) return assignByRoll(attacks, items);
  return throwInputError({
    code: 'damage-count-mismatch',
    parameters: { damage, attackCount: countAttacks(regular) },
    at: notes.at,
    cause: `The damage "${damage}" does not match its number of attacks, ${countAttacks(regular)}.`,
    fix: `Write it as "${ATTACKS_EXAMPLE}".`,
  });
}
