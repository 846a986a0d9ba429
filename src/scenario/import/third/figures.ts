/** Finds the figures of a special ability in its normalized description. */
import { findEnergyType } from '../printed/weapons.js';
import {
  type ImportNotes,
  parseLeadingNumber,
  parseLeadingRoll,
  removeDefaults,
  type Stats,
} from '../printed/words.js';
import { SIZES } from './block.js';

export const DICE = String.raw`\d{1,4}d\d{1,4}(?: ?[+-] ?\d{1,4}(?![\dd]))?`;
export const AMOUNT = String.raw`(?:${DICE}|\d{1,4})`;

/** The roll in the first group of `pattern`, as a sheet writes it. */
export function findRoll(pattern: RegExp, text: string, { at }: ImportNotes): string | number | undefined {
  const found = pattern.exec(text)?.[1];
  return found === undefined ? undefined : parseLeadingRoll(found, at)?.roll;
}

export function findNumber(pattern: RegExp, text: string): number | undefined {
  return parseLeadingNumber(pattern.exec(text)?.slice(1).join(''));
}

export function findDc(text: string): number | undefined {
  return findNumber(/\bdc:? ?(\d{1,3})\b/, text);
}

const NAMED_SIZE = new RegExp(`up to (${SIZES.join('|')})\\b|\\b(${SIZES.join('|')})(?:-sized?)? or smaller`);
const STEP_COUNTS = ['one', 'two', 'three', 'four'];

/** The largest size that the text allows a foe of a creature of `size` to have. Undefined if it sets no limit. */
export function findSizeLimit(text: string, size: string): string | undefined {
  if (/any size/.test(text)) return SIZES.at(-1);
  if (/(?:own|same) size|its size or smaller/.test(text)) return size;
  const [, count, direction] =
    /(one|two|three|four) (?:or more )?sizes? (?:categor\w+ )?(smaller|larger)/.exec(text) ?? [];
  if (!count) return NAMED_SIZE.exec(text)?.slice(1).join('');
  const steps = (STEP_COUNTS.indexOf(count) + 1) * (direction === 'larger' ? 1 : -1);
  return SIZES[Math.max(0, Math.min(SIZES.length - 1, SIZES.indexOf(size) + steps))];
}

const LOSS = `${AMOUNT} (?:points? of )?(?:str|dex|con)[a-z]*(?: damage)?`;
const LOSSES = String.raw`${LOSS}(?:(?: and| plus| ?\+) ${LOSS}){0,2}(?= ?(?:[.,;)/]|$))`;
const EACH_LOSS = new RegExp(`(${AMOUNT}) (?:points? of )?(str|dex|con)`, 'g');
const SAME_TWICE = new RegExp(`(?:initial|primary) and secondary(?: damage)?(?: of|:)? (${LOSSES})`);
const DIFFERENT = new RegExp(
  `(?:initial|primary)(?: damage)?:? (${LOSSES})[,;.] secondary(?: damage)?:? (${LOSSES})|(${LOSSES}) ?/ ?(${LOSSES})`,
);
const ALONE = new RegExp(`(?:^|[(,;:] ?)(${LOSSES})(?! ?/)`);

/** The arguments of `venom` but for its DC. Undefined unless both doses are damage to physical abilities. */
export function parseVenom(text: string, { at }: ImportNotes): Stats | undefined {
  if (/inhaled|ingested|contact/.test(text)) return undefined;
  const [initial, secondary] =
    DIFFERENT.exec(text)?.slice(1).filter(Boolean) ??
    (/initial|primary|secondary/.test(text) ? SAME_TWICE : ALONE).exec(text)?.slice(1) ??
    [];
  if (!initial) return undefined;
  const parseLosses = (losses: string, prefix: string): Stats =>
    Object.fromEntries(
      losses.matchAll(EACH_LOSS).map(([, amount, ability]) => [prefix + ability, parseLeadingRoll(amount!, at)!.roll]),
    );
  const initialLosses = parseLosses(initial, 'venom_');
  if (!secondary || secondary === initial) return initialLosses;
  const cleared = Object.keys(initialLosses).map((key) => [key.replace('_', '_secondary_'), 0]);
  return { ...initialLosses, ...Object.fromEntries(cleared), ...parseLosses(secondary, 'venom_secondary_') };
}

const DURATION = new RegExp(`(${AMOUNT}) (round|minute)`);

/** As a formula for a number of rounds. */
export function findDuration(text: string, notes: ImportNotes): string | number | undefined {
  const roll = findRoll(DURATION, text, notes);
  return roll !== undefined && DURATION.exec(text)![2] === 'minute' ? `10 * (${roll})` : roll;
}

const BREATH_DAMAGE = new RegExp(String.raw`\b(${DICE}) (?:points of )?(acid|cold|fire|electricity|sonic|force)`);

/** A breath weapon as an attack. `usualDc` stands in for one that the text does not give. */
export function parseBreath(text: string, usualDc: number, notes: ImportNotes): Stats | undefined {
  const found = BREATH_DAMAGE.exec(text);
  const reflexDc = findNumber(/ref(?:lex)?(?: save)?(?: half)?,? \(?dc (\d{1,3})|dc (\d{1,3}),? ref/, text);
  const save = reflexDc ?? (/\b(?:fort|will)/.test(text) ? undefined : (findDc(text) ?? usualDc));
  if (!found || !save) return undefined;
  const wait = findRoll(/every (\d{1,2}(?:d\d{1,2}(?:\+\d{1,2})?)?) rounds/, text, notes);
  const daily = /(\d{1,2})(?:\/| times (?:per|a) )day|once (?:per|a) day/.exec(text);
  if (!wait && !daily) notes.warnings.push('Its block does not say how often it breathes. Every 1d4 rounds is used.');
  const feet = findNumber(/\b(\d{1,3})[ -](?:ft|foot|feet)/, text) || 10;
  return removeDefaults({
    name: 'breath',
    damage: findRoll(BREATH_DAMAGE, text, notes),
    damage_type: findEnergyType(found[2]!),
    // An area has no width here, so it catches a foe for each 10 feet of a cone, or 30 feet of a line.
    targets: Math.ceil(feet / (/\bline\b/.test(text) ? 30 : 10)),
    range: feet,
    save_dc: save,
    on_save: /negates/.test(text) && 'none',
    uses: daily && Number(daily[1] ?? 1),
    cooldown: wait ?? (!daily && '1d4'),
  });
}
