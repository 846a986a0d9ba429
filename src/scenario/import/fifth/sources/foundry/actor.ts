/** Actors of Foundry VTT's dnd5e system, versions 3 to 6, which store the parts of a figure and not its total. */
import { type SourceLocation, throwInputError } from '../../../../../input/errors.js';
import { describeUnknownFormat } from '../../../formats.js';
import { parseLeadingChallenge } from '../../../printed/words.js';
import { ABILITIES, type Block, type Entry, mapAbilities, mapSpeeds, WEAPON_DAMAGE } from '../../block.js';
import { computeProficiencyBonus } from '../../cross-checks.js';
import { isSpellcasting, parseSpellLists } from '../../spells.js';
import { findDice, toPlainText } from '../../words.js';
import { formatSenses, formatType, getList, getNames, getNumber, getText, getValue, isObject } from '../json-access.js';
import { computeArmorClass } from './armor.js';
import { type Actor, convertToFeet, evaluateBonus, getModifier, joinFormulas } from './formula.js';
import { formatSpellLists, hasActiveEffect, parseItem } from './items.js';

const MAX_MAJOR_VERSION = 6;
const SIZES = new Map(
  Object.entries({ tiny: 'tiny', sm: 'small', med: 'medium', lg: 'large', huge: 'huge', grg: 'gargantuan' }),
);
/** Where an actor stores advantage or disadvantage on a roll of a fight. */
const ROLL_MODE_PATHS = [
  'attributes.init.roll.mode',
  'rolls.ability.save.mode',
  ...['', '.mwak', '.rwak', '.msak', '.rsak'].map((type) => `rolls.attack${type}.mode`),
  ...ABILITIES.flatMap((ability) => ['attack', 'save'].map((roll) => `abilities.${ability}.${roll}.roll.mode`)),
];
const BYPASSES = new Map(Object.entries({ sil: 'silvered', ada: 'adamantine' }));

/** An actor of a later version is recognized by its stamp, whatever its data has become. */
export function isFoundryActor(data: unknown): boolean {
  const hasData = isObject(getValue(data, 'system.abilities')) && isObject(getValue(data, 'system.attributes'));
  return hasData || (getText(data, '_stats.systemVersion') !== '' && /^(?:npc|character)$/.test(getText(data, 'type')));
}

function checkSystem(data: unknown, at: SourceLocation): void {
  const stamps = ['_stats', '_stats.exportSource', 'flags.exportSource'].map((path) => getValue(data, path));
  const system = stamps.map((stamp) => getText(stamp, 'systemId') || getText(stamp, 'system')).find(Boolean) ?? 'dnd5e';
  if (system !== 'dnd5e')
    throwInputError(describeUnknownFormat(at, `This is an actor of Foundry VTT's "${system}" system, not of dnd5e.`));
  const version = stamps
    .map((stamp) => getText(stamp, 'systemVersion'))
    .find((text) => Number.parseInt(text, 10) > MAX_MAJOR_VERSION);
  if (version)
    throwInputError({
      code: 'unsupported-foundry-version',
      parameters: { version, maxMajorVersion: MAX_MAJOR_VERSION },
      at,
      cause: `It is from Foundry VTT dnd5e ${version}, and versions 3 to ${MAX_MAJOR_VERSION} are read.`,
      fix: 'Update houserule, or paste its stat block as text.',
    });
}

function listEntries(data: unknown, actor: Actor): Entry[] {
  const { system, items } = actor;
  const entries = items.flatMap((item) => parseItem(item, actor) ?? []);
  const spells = formatSpellLists(actor);
  const spellcasting = entries.find(isSpellcasting);
  if (spells && !spellcasting) entries.push({ section: 'trait', name: 'Spellcasting', text: spells });
  else if (spellcasting && parseSpellLists(spellcasting).length === 0) spellcasting.text += ` ${spells}`;
  const otherRules = {
    'active effects': hasActiveEffect(data),
    'damage threshold': getNumber(system, 'attributes.hp.dt'),
    'damage modifications': getList(system, 'traits.dm.amount').some(Boolean),
    'advantage or disadvantage on its rolls':
      getValue(actor.flags, 'initiativeAdv') || ROLL_MODE_PATHS.some((path) => getNumber(system, path)),
  };
  for (const [name, isPresent] of Object.entries(otherRules))
    if (isPresent) entries.push({ section: 'trait', name, text: '' });
  return entries;
}

/** In feet. Version 6 moved the speeds under `speeds`. */
function computeSpeed(mode: string, actor: Actor): number {
  const movement = getValue(actor.system, 'attributes.movement');
  const formula = getText(movement, mode) || getText(movement, `speeds.${mode}`);
  const speed = Number(formula) || evaluateBonus(formula, actor);
  return speed && convertToFeet(speed + evaluateBonus(getText(movement, 'bonus'), actor), movement);
}

export function parseFoundryActor(data: unknown, at: SourceLocation): Block {
  checkSystem(data, at);
  const system = getValue(data, 'system');
  const items = getList(data, 'items');
  const scores = mapAbilities((ability) => getNumber(system, `abilities.${ability}.value`));
  const challenge = parseLeadingChallenge(getText(system, 'details.cr'));
  const level = items.reduce<number>((sum, item) => sum + (getNumber(item, 'system.levels') ?? 0), 0);
  const proficiency = computeProficiencyBonus(Math.max(challenge ?? 0, level));
  const name = toPlainText(getText(data, 'name'));
  const actor: Actor = { name, system, flags: getValue(data, 'flags.dnd5e'), items, scores, proficiency, warnings: [] };
  const sumBonuses = (...paths: string[]): number => evaluateBonus(joinFormulas(actor, ...paths), actor);
  const maxHitPoints = getNumber(system, 'attributes.hp.max');
  if (maxHitPoints === undefined)
    actor.warnings.push('Its maximum hit points are not stored. Its current ones are used.');
  const initiativeAbility = getText(system, 'attributes.init.ability') || 'dex';
  if (getValue(actor.flags, 'initiativeAlert')) actor.warnings.push('The Alert feat is not added to its initiative.');
  return {
    name,
    size: SIZES.get(getText(system, 'traits.size') || getText(system, 'traits.size.value')) ?? '',
    type: getText(system, 'details.type.swarm')
      ? 'swarm'
      : formatType(getText(system, 'details.type.value'), getText(system, 'details.type.subtype')),
    challenge,
    ac: computeArmorClass(actor),
    hp: maxHitPoints ?? getNumber(system, 'attributes.hp.value'),
    hitDice: findDice(getText(system, 'attributes.hp.formula')),
    initiative:
      getModifier(initiativeAbility, actor) +
      sumBonuses(
        'attributes.init.bonus',
        'attributes.init.roll.bonus',
        'bonuses.abilities.check',
        'rolls.ability.check.bonus',
      ) +
      sumBonuses(`abilities.${initiativeAbility}.bonuses.check`, `abilities.${initiativeAbility}.check.roll.bonus`),
    speeds: mapSpeeds((mode) => computeSpeed(mode, actor)),
    senses: formatSenses(
      (sense) =>
        getNumber(system, `attributes.senses.${sense}`) ?? getNumber(system, `attributes.senses.ranges.${sense}`),
    ),
    scores,
    saves: mapAbilities(
      (ability) =>
        getModifier(ability, actor) +
        proficiency * (getNumber(system, `abilities.${ability}.proficient`) ?? 0) +
        sumBonuses(
          `abilities.${ability}.bonuses.save`,
          `abilities.${ability}.save.roll.bonus`,
          'bonuses.abilities.save',
          'rolls.ability.save.bonus',
        ),
    ),
    resistances: formatDefences(getValue(system, 'traits.dr')),
    vulnerabilities: formatDefences(getValue(system, 'traits.dv')),
    immunities: `${formatDefences(getValue(system, 'traits.di'))}; ${formatDefences(getValue(system, 'traits.ci'))}`,
    entries: listEntries(data, actor),
    warnings: actor.warnings,
  };
}

/** As a stat block would print them. */
function formatDefences(trait: unknown): string {
  const types = getNames(trait, 'value').split('; ');
  const bypasses = getNames(trait, 'bypasses').split('; ');
  const materials = bypasses.flatMap((key) => BYPASSES.get(key) ?? []).join(' or ');
  const isMagicBypass = bypasses.includes('mgc');
  const weapons = isMagicBypass || materials ? types.filter((type) => WEAPON_DAMAGE.includes(type)) : [];
  const proviso = `from ${isMagicBypass ? 'nonmagical ' : ''}attacks${materials && ` that aren't ${materials}`}`;
  const others = types.filter((type) => !weapons.includes(type));
  return [...others, weapons.length > 0 ? `${weapons.join(', ')} ${proviso}` : '', getText(trait, 'custom')].join('; ');
}
