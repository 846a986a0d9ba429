/** Monsters from the 5e-bits API and Open5e v1 and v2. Only their prose is trusted for what an action does. */

import { parseLeadingChallenge } from '../../printed/words.js';
import {
  ABILITY_NAMES,
  type Block,
  type Entry,
  mapAbilities,
  mapSpeeds,
  SECTIONS_BY_KEY,
  type Section,
} from '../block.js';
import { findDice, parseSpeeds, toPlainText } from '../words.js';
import { formatSenses, formatType, getList, getNames, getNumber, getText, getValue, isObject } from './json-access.js';

export function isApiMonster(data: unknown): boolean {
  const hasKey = (key: string): boolean => getValue(data, key) !== undefined;
  return (
    (hasKey('hit_points') || hasKey('armor_class')) &&
    (hasKey('strength') || hasKey('ability_scores')) &&
    !hasKey('full_attack')
  );
}

export function parseApiMonster(monster: unknown): Block {
  const getDefences = (key: string): string =>
    getText(monster, `resistances_and_immunities.${key}_display`) ||
    getNames(monster, `resistances_and_immunities.${key}`) ||
    getNames(monster, key);
  const findProficiency = (ability: string): unknown =>
    getList(monster, 'proficiencies').find((one) => getText(one, 'proficiency.index') === `saving-throw-${ability}`);
  // After the first, the list has armour that it wears, and what holds only with a spell or in some condition.
  const worn = getList(monster, 'armor_class').findLast((one) => getText(one, 'type') === 'armor');
  return {
    name: toPlainText(getText(monster, 'name')),
    size: toPlainText(getNames(monster, 'size')),
    type: formatType(getNames(monster, 'type'), getNames(monster, 'subtype') || getNames(monster, 'subcategory')),
    challenge: parseLeadingChallenge(getText(monster, 'challenge_rating')),
    ac: getNumber(worn, 'value') ?? getNumber(monster, 'armor_class.0.value') ?? getNumber(monster, 'armor_class'),
    hp: getNumber(monster, 'hit_points'),
    // The 5e-bits `hit_dice` lacks the bonus that Open5e's has.
    hitDice: findDice(
      getText(monster, 'hit_points_roll') ||
        (isObject(getValue(monster, 'armor_class')) ? '' : getText(monster, 'hit_dice')),
    ),
    initiative: getNumber(monster, 'initiative_bonus'),
    senses:
      getText(monster, 'senses') ||
      formatSenses((sense) =>
        Number.parseInt(getText(monster, `senses.${sense}`) || getText(monster, `${sense}_range`), 10),
      ),
    speeds: {
      ...parseSpeeds(getText(monster, 'speed')),
      ...mapSpeeds((mode) => Number.parseInt(getText(monster, `speed.${mode}`), 10)),
    },
    scores: mapAbilities((_, index) =>
      getNumber(getValue(monster, 'ability_scores') ?? monster, ABILITY_NAMES[index]!),
    ),
    saves: mapAbilities(
      (ability, index) =>
        getNumber(findProficiency(ability), 'value') ??
        getNumber(monster, `${ABILITY_NAMES[index]}_save`) ??
        getNumber(monster, `saving_throws.${ABILITY_NAMES[index]}`),
    ),
    resistances: getDefences('damage_resistances'),
    vulnerabilities: getDefences('damage_vulnerabilities'),
    immunities: `${getDefences('damage_immunities')}; ${getDefences('condition_immunities')}`,
    entries: Object.entries(SECTIONS_BY_KEY).flatMap(([key, section]) =>
      getList(monster, key)
        .toSorted((a, b) => (getNumber(a, 'order_in_statblock') ?? 0) - (getNumber(b, 'order_in_statblock') ?? 0))
        .map((entry) => parseEntry(entry, section)),
    ),
  };
}

function parseEntry(entry: unknown, listed: Section): Entry {
  const kind = getText(entry, 'action_type').toLowerCase().split('_')[0];
  const section = Object.values(SECTIONS_BY_KEY).find((one) => one === kind) ?? listed;
  return {
    section,
    name: getText(entry, 'name') + formatUsageLimit(entry),
    text: getText(entry, 'desc'),
    storedToHit: getNumber(entry, 'attack_bonus') || undefined,
  };
}

function formatUsageLimit(entry: unknown): string {
  const usage = getValue(entry, 'usage') ?? getValue(entry, 'usage_limits');
  const kind = getText(usage, 'type').toLowerCase();
  const amount = getNumber(usage, 'min_value') ?? getNumber(usage, 'times') ?? getNumber(usage, 'param');
  if (kind.includes('rest')) return ' (1/Day)';
  if (kind.includes('recharge')) return ` (Recharge ${amount ?? 6})`;
  return kind.includes('day') ? ` (${amount ?? 1}/Day)` : '';
}
