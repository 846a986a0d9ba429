/** Converts the attacks of an old-school block to those of a sheet. */
import { checkLimit } from '../../../input/limits.js';
import { findWeapon, toSingular } from '../printed/weapons.js';
import {
  type ImportNotes,
  isBlank,
  parseLeadingRoll,
  removeDefaults,
  type Stats,
  throwInvalidField,
} from '../printed/words.js';
import { ATTACKS_EXAMPLE, assignDamage, countAttacks, type PrintedAttack, parseRoutines } from './routines.js';

const HUG_DAMAGE = /(\d{1,3}[d-]\d{1,3}(?: ?[+-] ?\d{1,3})?) hug\b/;

/** The feature `hug` of the bx rule, from the text that gives its dice. It needs a pair of claws or paws. */
function readHug(text: string | undefined, attacks: Stats[], notes: ImportNotes): Stats | undefined {
  const pair = attacks.find(({ name, count }) => count === 2 && /\b(?:claw|paw)$/.test(String(name)));
  const damage = text && parseLeadingRoll(convertLeadingRange(text, notes), notes.at)?.roll;
  return pair && damage ? removeDefaults({ damage, attack: pair.name !== 'claw' && pair.name }) : undefined;
}

/**
 * The first routine that deals damage. `armed` is false if all its weapons are natural. `notedHug` is the damage of a hug
 * that a note below the block describes.
 */
export function readAttacks(
  text: string | undefined,
  damageLine: string | undefined,
  notedHug: string | undefined,
  notes: ImportNotes,
): { attacks: Stats[]; armed: boolean; hug: Stats | undefined } {
  if (text === undefined && damageLine === undefined) throwInvalidField('attacks', '', ATTACKS_EXAMPLE, notes.at);
  // In "2 claws, 1 bite (1d4/1d4/1d8)", the brackets hold the damage of all the attacks.
  const [, list = text ?? '1', damage = damageLine] = /^([^()]*) \(([^()]*\d\/\d+[d-][^()]*)\)$/.exec(text ?? '') ?? [];
  const printed = isBlank(list) || list === '0' ? [] : parseRoutines(list, notes);
  if (damage !== undefined && printed[0]) printed[0] = assignDamage(printed[0], damage, notes);
  const nameWords = new Set(printed.flat().flatMap(({ name }) => name.split(' ').map(toSingular)));
  const routines = printed.map((attacks, index) =>
    attacks.map((attack) => ({ ...attack, ...readDamage(attack, nameWords, index === 0, notes) })),
  );
  const used = routines.map((attacks) => attacks.filter(({ roll }) => roll)).find(({ length }) => length > 0) ?? [];
  for (const attack of routines.flat()) {
    const { name, riders } = attack;
    if (used.includes(attack)) notes.notModelled.push(...riders);
    else if (!used.some((other) => other.name === name))
      notes.notModelled.push(riders.length > 0 ? `${name} (${riders.join(', ')})` : name);
  }
  if (used.length === 0) notes.warnings.push('It has no attack that takes hit points.');
  checkLimit('attacks in one turn', countAttacks(used), notes.at);
  const attacks = used.map(({ name, count, roll }) => {
    const weapon = findWeapon(name);
    return removeDefaults({
      name,
      count: count > 1 && count,
      damage: roll,
      damage_type: weapon?.types[0],
      ranged: weapon && !['melee', 'natural'].includes(weapon.kind),
    });
  });
  // In "1d4/1d4/1d6 + 2d6 hug", the hug follows the damage of another attack.
  const printedHug = printed[0]?.find(({ name }) => name === 'hug');
  const hugDamage = printedHug && (HUG_DAMAGE.exec(damage ?? '')?.[1] ?? printedHug.damage);
  const hug = readHug(hugDamage || notedHug, attacks, notes);
  return { attacks, armed: used.some(({ name }) => findWeapon(name)?.kind !== 'natural'), hug };
}

/** `nameWords` are the words of the block's attack names, which a damage line repeats. */
function readDamage(
  { name, damage, isConditional }: PrintedAttack,
  nameWords: Set<string>,
  isRequired: boolean,
  notes: ImportNotes,
): { roll?: string | number; riders: string[] } {
  if (isConditional) return { riders: [] };
  const found = parseLeadingRoll(convertLeadingRange(damage, notes), notes.at);
  const isOtherWord = (word: string): boolean => !nameWords.has(toSingular(word)) && !/^(?:each|per|hp)$/.test(word);
  const [product = '', factor] = /^x ?(\d+)/.exec(found?.rest ?? '') ?? [];
  // "1d6 x 10" is multiplied damage, but "1d6 x 2" could be two attacks.
  if (Number(factor) < 10) throwInvalidField('damage', damage, ATTACKS_EXAMPLE, notes.at);
  const riders = (found?.rest.slice(product.length) ?? damage)
    .replace(/(?:\bby )?\bweapon(?: type| ?[+-] ?\d)?/, '')
    .split(/[+,&()]|\b(?:plus|and|or)\b/)
    .map((rider) => rider.trim().split(' '))
    // In "2d6 hug", the name says what the dice are for.
    .map((words) => (/^\d+d/.test(words[0]!) ? words : words.filter(isOtherWord)).join(' '))
    .filter((rider) => !/^\d*$/.test(rider));
  if (found) return { roll: factor ? `${factor} * (${found.roll})` : found.roll, riders };
  if (/weapon/.test(damage) || (name === 'weapon' && !damage)) {
    const roll = `1d6${/weapon ?([+-] ?\d)/.exec(damage)?.[1]?.replace(' ', '') ?? ''}`;
    if (isRequired) notes.warnings.push(`Its damage is by weapon, and is read as ${roll}.`);
    return { roll, riders };
  }
  if (isRequired && !damage && (name === 'attack' || findWeapon(name)))
    throwInvalidField(`damage for its ${name}`, '', ATTACKS_EXAMPLE, notes.at);
  return { riders };
}

function convertLeadingRange(text: string, notes: ImportNotes): string {
  return text.replace(/^(\d{1,4}) ?- ?(\d{1,4})/, (_, low, high) =>
    convertRangeToDice(Number(low), Number(high), notes),
  );
}

/** The older books print a range: 2-8 is 2d4, and 2-7 is 1d6+1. */
function convertRangeToDice(low: number, high: number, notes: ImportNotes): string {
  const dieSizes = [2, 3, 4, 6, 8, 10, 12, 20, 100];
  if (dieSizes.includes(high / low)) return `${low}d${high / low}`;
  for (let count = 1; count <= 10; count++) {
    const sides = (high - low) / count + 1;
    if (dieSizes.includes(sides)) return `${count}d${sides}${low > count ? '+' : ''}${low - count || ''}`;
  }
  return throwInvalidField('damage range', `${low}-${high}`, '2d4+1', notes.at);
}
