/** Writes a Foundry item as the entry that a stat block would print. Stored figures override its description. */
import { computeAverage, formatSigned } from '../../../printed/words.js';
import { readAction } from '../../attack.js';
import { type Entry, SECTIONS_BY_KEY } from '../../block.js';
import { findSave, readDamage } from '../../effect.js';
import { formatLevelLabel } from '../../spells.js';
import { hasCombatTerm } from '../../words.js';
import { getList, getNumber, getText, getValue } from '../json-access.js';
import { type Activity, listActivities } from './activities.js';
import { expandDescription, formatAttackRoll } from './enrichers.js';
import { type Actor, convertToFeet, evaluateBonus } from './formula.js';

export function hasActiveEffect(holder: unknown): boolean {
  return getList(holder, 'effects').some((effect) => getValue(effect, 'disabled') !== true);
}

/** Undefined for a spell, and for equipment that does nothing in a fight. */
export function parseItem(item: unknown, actor: Actor): Entry | undefined {
  const type = getText(item, 'type');
  if (type === 'spell') return undefined;
  const system = getValue(item, 'system');
  const name = getText(item, 'name');
  const isUsable = [system, ...getList(system, 'activities')].some((data) => getText(data, 'activation.type'));
  if (type !== 'weapon' && type !== 'feat')
    return isUsable || hasActiveEffect(item) ? { section: 'trait', name, text: '' } : undefined;

  const activities = listActivities(item, actor);
  const attack = activities.find((activity) => activity.attack);
  const main = attack ?? activities.find(({ save }) => save) ?? activities[0]!;
  const activation = /^legendary actions$/i.test(name) ? 'legendary' : getText(main.data, 'activation.type');
  const listed = Object.values(SECTIONS_BY_KEY).find((section) => section === activation);
  const isPassive = /^(?:regeneration|pack tactics)$/i.test(name);
  const section = isPassive ? 'trait' : (listed ?? (attack || /^multiattack/i.test(name) ? 'action' : 'trait'));
  const prose = expandDescription(getText(system, 'description.value'), { actor, activities });
  const text = attack
    ? formatAttack(item, attack, activities, prose, actor)
    : formatOtherAction(item, main, activities, prose, actor);
  return { section, name: name + (formatUsageLimit(system, actor) || formatUsageLimit(main.data, actor)), text };
}

function formatSave({ save, damage }: Activity, hasDamage = damage.length > 0): string {
  const outcome = `, taking ${damage.join(' damage plus ')} damage on a failed save${save!.halves ? ', or half as much' : ''}`;
  return `The target must make a DC ${save!.dc} ${save!.ability} saving throw${hasDamage ? outcome : ''}`;
}

/** Sentences for what the item stores and `prose` does not mention, so that it is modelled or named. */
function describeUnmentioned(item: unknown, others: Activity[], prose: string): string {
  const squeezed = prose.toLowerCase().replaceAll(' ', '');
  const sentences = others.flatMap((activity) => {
    const { save, damage, attack } = activity;
    if (save && !findSave(prose.toLowerCase())) return formatSave(activity, !attack && damage.length > 0);
    const dice = /\((\d+d\d+)/.exec(damage[0] ?? '')?.[1];
    return !save && !attack && dice && !squeezed.includes(dice) ? `It can deal ${damage[0]} damage` : [];
  });
  if (hasActiveEffect(item) && !/[a-z]{3}/.test(prose)) sentences.push('It applies an active effect');
  return sentences.map((sentence) => `. ${sentence}`).join('');
}

/** Damage with a proviso, which stored figures cannot hold, from the run of damage that opens `hit`. */
function findProviso(hit: string): string {
  const { omissions, rest } = readDamage(hit);
  const run = hit.slice(0, hit.length - rest.length);
  return omissions.length > 0
    ? (/,? (?:plus|and|or) (?:(?! plus ).)* (?:if|when|while|with|in|against|to|on|at|for|per|unless) .*|,? or \d.*/.exec(
        run,
      )?.[0] ?? '')
    : '';
}

function formatAttack(item: unknown, activity: Activity, activities: Activity[], prose: string, actor: Actor): string {
  const attack = activity.attack!;
  const [targeting = '', hit] = prose.toLowerCase().split(/\bhit ?: ?(.*)/);
  // With no "Hit:", the description is either rules or an account of the weapon.
  const isRules = findSave(targeting) || (/\dd\d|\btarget\b/.test(targeting) && hasCombatTerm(targeting));
  const rest = hit === undefined ? (isRules ? `. ${targeting}` : '') : findProviso(hit) + readDamage(hit).rest;
  // Damage that depends on a save is sometimes stored as though every hit dealt it.
  const squeezed = rest.replace(/[ ()]/g, '');
  const damage = activity.damage.filter(
    (part, index) => index === 0 || !squeezed.includes(part.replace(/^\d+ \(|[ ()]/g, '')),
  );
  const system = getValue(item, 'system');
  const ranges = getValue(getValue(activity.data, 'range.override') === true ? activity.data : system, 'range');
  // A feature has no range of its own, and keeps it on the activity.
  const lengths = ranges ?? getValue(activity.data, 'range');
  const [reach, range, longRange] = ['reach', 'value', 'long'].map(
    (key) => convertToFeet(getText(lengths, key), lengths) || undefined,
  );
  const distance = attack.isRanged
    ? range && `range ${range}${longRange ? `/${longRange}` : ''}`
    : `reach ${reach ?? (longRange ? 5 : (range ?? 5))}${range && longRange ? ` or range ${range}/${longRange}` : ''}`;
  const target = hit === undefined ? '' : (/\bone [^.]{0,120}/.exec(targeting)?.[0] ?? '');
  const threat = attack.threat ? `. Critical hit on ${attack.threat}` : '';
  const printedDamage = damage.map((part) => `${part} damage`).join(' plus ');
  const text = `${formatAttackRoll(attack)}, ${distance || ''}, ${target}. Hit: ${printedDamage}${rest.replace(/\.$/, '')}${describeUnmentioned(item, activities, rest)}${threat}.`;
  // A description with no figure of its own only repeats the stored ones.
  if (/\d/.test(getText(system, 'description.value'))) warnOfMismatch(getText(item, 'name'), prose, text, actor);
  return text;
}

/** The description, unless it leaves the figures to Foundry. */
function formatOtherAction(
  item: unknown,
  activity: Activity,
  activities: Activity[],
  prose: string,
  actor: Actor,
): string {
  if (!activity.save || activity.damage.length === 0) return prose;
  const area = getValue(activity.data, 'target.template') ?? getValue(activity.data, 'target');
  const shape = `${convertToFeet(getText(area, 'size') || getText(area, 'value'), area)}-foot ${getText(area, 'type')}`;
  const stored = `A ${shape}. ${formatSave(activity)}`;
  if (findSave(prose.toLowerCase())) {
    warnOfMismatch(getText(item, 'name'), stored, prose, actor);
    return prose;
  }
  const others = activities.filter((other) => other !== activity);
  return `${stored}${hasCombatTerm(prose) ? `. ${prose}` : describeUnmentioned(item, others, '')}.`;
}

/** A description and the stored figures state the same action twice. */
function warnOfMismatch(name: string, otherText: string, usedText: string, actor: Actor): void {
  const [other, used] = [otherText, usedText].map((text) => readAction(name, text)?.attack);
  if (!other || !used) return;
  const formatFigures = ({ to_hit, damage, save_dc, targets }: typeof used): string =>
    `${targets ? `DC ${save_dc}` : `${formatSigned(to_hit ?? 0)} to hit`} and ${damage} damage`;
  const isSame = other.to_hit === used.to_hit && (!used.targets || other.save_dc === used.save_dc);
  if (!isSame || computeAverage(String(other.damage)) !== computeAverage(String(used.damage)))
    actor.warnings.push(
      `${used.name}: its description and its stored figures disagree. It uses ${formatFigures(used)}, not ${formatFigures(other)}.`,
    );
}

function formatUsageLimit(holder: unknown, actor: Actor): string {
  const recoveries = getList(holder, 'uses.recovery');
  const recovery = recoveries.find((candidate) => getText(candidate, 'period') === 'recharge');
  // A recharge with no formula is on a 6.
  const recharge =
    getNumber(holder, 'recharge.value') ?? (recovery ? (getNumber(recovery, 'formula') ?? 6) : undefined);
  if (recharge) return ` (Recharge ${recharge})`;
  const useCount = evaluateBonus(getText(holder, 'uses.max'), actor);
  const isEachTurn = recoveries.some((candidate) => /^(?:turn|round)/.test(getText(candidate, 'period')));
  return useCount > 0 ? ` (${useCount}/${isEachTurn ? 'Turn' : 'Day'})` : '';
}

/** An actor's spells are items. They are printed as the lists of a Spellcasting trait. */
export function formatSpellLists({ items, system }: Actor): string {
  const spells = items.filter((item) => getText(item, 'type') === 'spell');
  const lists = Map.groupBy(spells, (spell) => {
    const level = getNumber(spell, 'system.level') ?? 0;
    const method = getText(spell, 'system.method') || getText(spell, 'system.preparation.mode');
    const useCount = getNumber(spell, 'system.uses.max');
    const slotCount =
      getNumber(system, `spells.spell${level}.override`) ?? getNumber(system, `spells.spell${level}.value`);
    if (useCount) return `${useCount}/day each`;
    if (/^(?:atwill|innate)$/.test(method) || getValue(spell, 'flags.dnd5e.cachedFor')) return 'At will';
    return formatLevelLabel(level, slotCount);
  });
  return [...lists]
    .map(([label, list]) => `${label}: ${list.map((spell) => getText(spell, 'name')).join(', ')}.`)
    .join(' ');
}
