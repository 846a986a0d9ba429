/** One action's prose, as an attack on a sheet. */
import { readArea } from './area.js';
import { type Attack, type CreatureStats, type Loose, removeUndefined } from './attack-stats.js';
import { WEAPON_DAMAGE } from './block.js';
import { type Damage, findSave, OTHER_EFFECTS, readDamage, readEffect, TARGET_LIMITS } from './effect.js';
import { createPattern, normalizeProse, SIZE, toStatValue } from './templates.js';
import { createWordSet, getBaseName, hasCombatTerm, hasOtherWord, splitSentences, toPlainText } from './words.js';

export interface ParsedAttack {
  attack: Attack;
  /** The same weapon as a ranged attack, if it can be thrown. */
  thrown?: Attack | undefined;
  /** The stats that its creature needs for it, and the attack that it makes each round on a foe that this one holds. */
  creature: CreatureStats;
  heldAttack?: Attack | undefined;
  /** It may grapple with this escape DC, in place of its damage. */
  optionalEscapeDc?: number | undefined;
  /** It needs a foe that is already prone, held or willing. */
  situational: boolean;
  /** The parts of its text that `attack` does not hold. */
  notModelled: string[];
  warnings: string[];
}

/** Far longer than the longest printed action. */
export const MAX_ACTION_LENGTH = 4000;
export const ATTACK_ROLL =
  /\b(melee or ranged|melee|ranged)( weapon| spell)? attack(?: roll)? ?[:.]? ?([+-] ?\d{1,2}|\d{1,2}(?= to hit))|([+-] ?\d{1,2}) to hit/;
/** What precedes the damage, in order of preference. */
const HIT_LABELS = [
  /\bhit ?: ?/,
  /(?<!to )\b(?:on a )?hit ?[.,-]{0,2} ?(?=\(?\d)/,
  /(?:[,.;]|to hit) (?=\(?\d{1,3}(?:d\d| \(\d| [a-z]{4,11} damage))/,
];
/** The words between an attack bonus and "Hit" that put no limit on the target. */
const TARGET_WORDS = createWordSet(
  'to hit reach range ranged melee ft feet or and one a single target creature object it can see within of in on',
);
const SAVE_AFTER_DAMAGE =
  /takes? (\d[^.,]{1,40} damage),? \(?(dc \d{1,2} [a-z]{3,12} (?:saving throw|save)) for half(?: damage)?\)?/;
const TARGET_STATES: [RegExp, string][] = [
  [/\bone prone (?:creature|target)/, 'prone'],
  [/\bnot grappled by the [a-z -]{1,30}/, 'not_held'],
  [
    /\bone willing creature, or a creature that is grappled by the [a-z -]{1,30}, incapacitated, or restrained/,
    'helpless',
  ],
];
const TARGET_SIZE = new RegExp(`\\b(${SIZE}) or smaller`);
const TRIPLE_CRITICAL = createPattern(
  '. if @ scores a critical hit, it rolls damage dice three times, instead of twice',
);
const MAGIC = /\b(?:magical(?:ly)?|this magic|spell save)\b/;
export const THROWN_PREFIX = 'thrown ';

/** Null unless it is an attack roll, or an effect that allows a save. */
export function readAction(title: string, prose: string): ParsedAttack | null {
  const text = normalizeProse(prose.slice(0, MAX_ACTION_LENGTH))
    .replace(/\b(?=d\d)/g, '1')
    .replace(SAVE_AFTER_DAMAGE, 'makes a $2, taking $1, or half on a success');
  const name = getAttackName(title);
  const { limit, otherNotes } = parseTitleNotes(toPlainText(title).toLowerCase());
  const draft = ATTACK_ROLL.test(text) ? readRoll(name, text) : readAreaAttack(name, text, limit);
  if (!draft) return null;
  const isMagicWeapon = /\+[1-5]\b/.test(title) && !draft.attack.targets;
  const omissions = [...draft.notModelled, ...otherNotes, ...(prose.length > MAX_ACTION_LENGTH ? [OTHER_EFFECTS] : [])];
  const attack = removeUndefined<Attack>({ ...draft.attack, ...(isMagicWeapon && { magical: true }), ...limit });
  return {
    ...draft,
    attack,
    thrown: draft.thrown && removeUndefined<Attack>({ ...attack, name: THROWN_PREFIX + name, ...draft.thrown }),
    notModelled: omissions.map((omission) => `${name}: ${omission}`),
    warnings: draft.warnings.map((warning) => `${name}: ${warning}`),
  };
}

/** Without its notes in brackets, or the plus of a magic weapon. */
export function getAttackName(title: string): string {
  return (
    getBaseName(title)
      .replace(/\+\d\b|[^\p{L}\d' -]/gu, '')
      .trim() || 'attack'
  );
}

type Draft = Omit<ParsedAttack, 'attack' | 'thrown'> & { attack: Loose<Attack>; thrown?: Loose<Attack> | undefined };

export function findThreat(text: string): number | undefined {
  const found = /critical hits? on (?:a |an )?(?:d20 )?(?:natural |roll of )?(1\d)\b/i.exec(text);
  return found ? Number(found[1]) : undefined;
}

/** Whether the sentence gives a critical range, and says nothing else. */
export function isThreatOnly(sentence: string): boolean {
  return findThreat(sentence) !== undefined && !/damage|\b(?:if|when|while|against)\b|, and /.test(sentence);
}

/** The notes in brackets after a name: a limit on uses, and any others, such as "wolf form only". */
function parseTitleNotes(title: string): { limit: Pick<Attack, 'recharge' | 'uses'>; otherNotes: string[] } {
  const limit: Pick<Attack, 'recharge' | 'uses'> = {};
  const otherNotes: string[] = [];
  for (const note of title.match(/(?<=[(;] ?)[^();]{1,90}(?=[;)])/g) ?? []) {
    const recharge = /recharges?:? (?:on (?:a )?)?([1-6])/.exec(note)?.[1];
    const uses = /(\d{1,2}) ?(?:\/|per) ?(?:day|(?:short |long |short or long )?rest)/.exec(note)?.[1];
    if (recharge) limit.recharge = Number(recharge);
    else if (uses || /recharges? (?:after|on a) .*rest/.test(note)) limit.uses = Number(uses ?? 1);
    else if (
      !/^ ?(?:\+\d|melee|ranged|thrown|(?:one|two)[- ]hand(?:ed|s)?|[a-z]{1,12} in beast form|costs \d actions)$/.test(
        note,
      )
    )
      otherNotes.push(note.trim());
  }
  return { limit, otherNotes };
}

function toAmount(dice: string | undefined): string | number | undefined {
  return dice && toStatValue(dice);
}

/** The dice of `damage` twice over, without its modifier. */
function formatDoubledDice(damage: Damage | undefined): string | undefined {
  const terms = damage?.dice.match(/\d+d\d+/g);
  return terms?.map((term) => term.replace(/^\d+/, (count) => String(2 * Number(count)))).join('+');
}

/** From the words between the attack bonus and "Hit". */
function readTargeting(targeting: string): { stats: Loose<Attack>; omission: string | undefined } {
  const [state, required] = TARGET_STATES.find(([pattern]) => pattern.test(targeting)) ?? [];
  const qualifiers = targeting
    .replace(state ?? '', '')
    .replace(TARGET_SIZE, '')
    .replace(/\b(?:in|of) the [\p{L} -]{1,30}(?:'s space|$)|the [\p{L} -]{1,30} can see/gu, '');
  const stats = { target_must_be: required, target_max_size: TARGET_SIZE.exec(targeting)?.[1] };
  if (/advantage/.test(qualifiers)) return { stats, omission: 'advantage' };
  if (/\([^()]*[+-]\d/.test(qualifiers)) return { stats, omission: 'another attack bonus' };
  return { stats, omission: hasOtherWord(qualifiers, TARGET_WORDS) ? TARGET_LIMITS : undefined };
}

function readRange(targeting: string): Loose<Attack> | undefined {
  const [, normal, long = normal] = /ranged? (\d{1,4})(?: ?(?:feet)?\/ ?(\d{1,4}))?/.exec(targeting) ?? [];
  if (!normal) return undefined;
  return {
    ranged: true,
    reach: undefined,
    normal_range: long === normal ? undefined : Number(normal),
    range: Number(long),
  };
}

function readRoll(name: string, text: string): Draft | null {
  const roll = ATTACK_ROLL.exec(text)!;
  const after = text.slice(roll.index + roll[0].length);
  const hit = HIT_LABELS.map((label) => label.exec(after)).find(Boolean);
  if (!hit) return null;
  const targeting = after.slice(0, hit.index);
  const { parts, variants, omissions, warnings, rest } = readDamage(after.slice(hit.index + hit[0].length));
  const isTripled = TRIPLE_CRITICAL.test(rest);
  const prose = splitSentences(isTripled ? '' : rest).filter((sentence) => !isThreatOnly(sentence));
  const effect = readEffect(prose.join('. '));
  const { rider, rider_damage: riderDamage, escape_dc: escapeDc } = effect.attack;
  if (parts.length === 0 && !riderDamage && !rider && !escapeDc) return null;
  const [main, extra, ...others] = groupByType(parts);
  omissions.push(...others.map(({ dice, type }) => `${dice} ${type} damage`));
  const { stats: limits, omission } = readTargeting(targeting);
  if (omission) omissions.push(omission);
  const preamble = text.slice(0, roll.index);
  if (hasCombatTerm(preamble.replace(/\battack\W*$/, '')) || /\b(?:if|only|when|while)\b/.test(preamble))
    omissions.push(OTHER_EFFECTS);
  const reach = Number(/reach (\d{1,4})/.exec(targeting)?.[1] ?? 5);
  const range = readRange(targeting);
  const isRanged = roll[1] ? roll[1] === 'ranged' : /\brange/.test(targeting) && !/reach/.test(targeting);
  return {
    attack: {
      name,
      to_hit: Number((roll[3] ?? roll[4]!).replace(' ', '')) || 0,
      damage: toAmount(main?.dice) ?? 0,
      // A hit that deals nothing still needs a type, against foes that resist some types of weapon.
      damage_type: main ? main.type : 'bludgeoning',
      bloodied_damage: toAmount(variants.bloodied),
      ...(isRanged ? { ranged: true, ...range } : { reach: reach === 5 ? undefined : reach }),
      magical:
        ((roll[2] === ' spell' || /\) magical /.test(after)) && WEAPON_DAMAGE.includes(main?.type ?? '')) || undefined,
      threat: findThreat(splitSentences(rest).find(isThreatOnly) ?? ''),
      extra_damage: toAmount(extra?.dice),
      extra_type: extra?.type,
      ...(isTripled && { critical_dice: formatDoubledDice(main), critical_extra: formatDoubledDice(extra) }),
      ...effect.attack,
      magical_effect: (effect.attack.save_dc && MAGIC.test(rest)) || undefined,
      ...limits,
    },
    thrown: range && !isRanged ? { ...range, damage: toAmount(variants.thrown ?? main?.dice) ?? 0 } : undefined,
    creature: effect.creature,
    heldAttack: effect.heldAttack,
    optionalEscapeDc: effect.optionalEscapeDc,
    situational: /\b(?:prone|willing|incapacitated)\b|(?<!not )grappled by/.test(targeting),
    notModelled: [...omissions, ...effect.omissions],
    warnings: [...warnings, ...effect.warnings],
  };
}

function groupByType(parts: Damage[]): Damage[] {
  const sums = new Map<string | undefined, string>();
  for (const { dice, type = parts[0]!.type } of parts)
    sums.set(type, sums.has(type) ? `${sums.get(type)}+${dice}` : dice);
  return [...sums].map(([type, dice]) => ({ dice, type }));
}

function readAreaAttack(name: string, text: string, { recharge }: Pick<Attack, 'recharge'>): Draft | null {
  const save = findSave(text);
  if (!save) return null;
  const failure = text.indexOf('failure:');
  const verb = /must (?:then )?(?:succeed on|make) an? $/.exec(text.slice(Math.max(0, save.index - 30), save.index));
  const start = failure < 0 ? save.index - (verb?.[0].length ?? 0) : Math.max(save.index, failure);
  const introduction = text.slice(0, start);
  const outcome = failure < 0 ? text.slice(start) : `dc ${save.dc} ${save.ability} save; ${text.slice(failure)}`;
  const effect = readEffect(outcome, true);
  const { rider_damage: damage, rider_type: type, ...stats } = effect.attack;
  const area = readArea(introduction);
  const isWhole = effect.omissions.length === 0 && !area.hasOtherEffects;
  // An action that deals no damage is worth a turn only for its effect, so all of that must be known.
  if (!damage && !(isWhole && (stats.rider || stats.push || stats.drops_to_zero))) return null;
  const isMagic = MAGIC.test(text);
  return {
    attack: {
      name,
      damage: damage ?? 0,
      damage_type: type === 'physical' ? undefined : type,
      ...area.stats,
      ...stats,
      rider_spares: stats.rider ? (stats.rider_spares ?? area.spares) : undefined,
      // By default, magic resistance applies to an area attack that does not recharge.
      magical_effect: isMagic === !recharge ? undefined : isMagic,
    },
    creature: effect.creature,
    heldAttack: effect.heldAttack,
    situational: area.hasOtherEffects && /grappled by|charmed by|swallowed|prone/.test(introduction),
    notModelled: [
      ...effect.omissions,
      ...(area.hasOtherEffects ? [OTHER_EFFECTS] : []),
      ...((area.spares || area.stats.spares_lineage) && damage ? [TARGET_LIMITS] : []),
    ],
    warnings: effect.warnings,
  };
}
