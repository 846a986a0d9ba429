/** What a hit or a failed save does, parsed from lower-case prose. */
import { describeAverageMismatch } from '../printed/words.js';
import { type Attack, type CreatureStats, type Loose, NEVER_CHOSEN, removeUndefined } from './attack-stats.js';
import { CONDITIONS, CREATURE_TYPES, DAMAGE_TYPES, SIZES } from './block.js';
import { readOutcome } from './outcome.js';
import { toStatValue } from './templates.js';
import { createWordSet, DICE, findWords, hasCombatTerm, hasOtherWord, splitSentences } from './words.js';

export interface Damage {
  dice: string;
  type: string | undefined;
}

export interface Effect {
  attack: Loose<Attack>;
  creature: CreatureStats;
  heldAttack?: Attack | undefined;
  optionalEscapeDc?: number | undefined;
  /** Names for whatever else the prose says. */
  omissions: string[];
  warnings: string[];
}

/** What can be found in prose that is not made of known clauses. */
interface Gist {
  save?: { dc: number; ability: string; halves: boolean };
  /** On a failed save. */
  damage?: Damage;
  /** A second type of damage on a failed save, which only an area attack can have. */
  extraDamage?: Damage;
  condition?: string;
  /** The largest size that the condition affects, and the creature types that it does not. */
  maxSize?: string | undefined;
  spares?: string[] | undefined;
  turns?: number;
  isRepeated?: boolean;
  omissions: string[];
  warnings: string[];
}

export const OTHER_EFFECTS = 'other effects';
export const TARGET_LIMITS = 'limits on whom it affects';

const TYPE = `(?:${DAMAGE_TYPES.join('|')})`;
const AMOUNT = String.raw`(?:(\d{1,4}) ?\( ?(${DICE}|\d{1,4}) ?\)|\(?(${DICE}|\d{1,4})\)?)`;
const DAMAGE = `${AMOUNT}(?: ?(?:points? of )?(?:magical )?(${TYPE})(?: or ${TYPE})?(?: damage)?| damage|(?=\\.?$|\\. | plus ))`;
const FIRST_DAMAGE = new RegExp(`^${DAMAGE}`);
const UNKNOWN_TYPE_DAMAGE = new RegExp(`^${AMOUNT} ([a-z]{3,20}) damage`);
const NEXT_DAMAGE = new RegExp(
  `^,? (plus|and|or|\\+)? ?(?:an (?:extra|additional) )?${DAMAGE}( (?:if|when|while|with|in|against|to|on|at|for|per|unless) [^,.]{1,120})?`,
);
const FAILURE_DAMAGE = new RegExp(
  `(?:taking|takes?|suffers?|failure:) (?:an (?:extra|additional) )?${DAMAGE}(?![a-z ]{0,8} (?:at the (?:start|end)|for every))`,
);
const EXTRA_DAMAGE = new RegExp(`^,? (?:plus|and) ${AMOUNT} (${TYPE}) damage(?! (?:if|when|at|for|to|against) )`);
const ANY_DAMAGE = /\d\)? (?:[a-z]+ ){0,3}?damage|\dd\d+[^a-z]{0,12}[a-z]+ plus/g;
const ABILITY = '(str|dex|con|int|wis|cha)[a-z]{0,9}';
const SAVE = new RegExp(
  String.raw`dc ?(\d{1,2}) ${ABILITY} (?:saving throw|save)|${ABILITY} (?:saving throw|save):? \(?dc ?(\d{1,2})`,
);
const APPLIED_CONDITION = new RegExp(
  `(?:\\b(?:be|becomes?|is|and|knocked|falls?|has the) )(?:also )?(${CONDITIONS.join('|')})`,
  'g',
);

/** A condition that is denied, or that is given to the attacker. */
const OTHER_SUBJECT =
  /(?:n't|not|no longer) (?:be|become) \w+|\bthe (?!target|creature|victim|foe|enemy)[\w-]+ (?:is|falls|becomes|has the) (?:knocked )?\w+/g;
/** Part of every grapple: the limb that holds a foe is not free. */
const OCCUPIED_LIMB =
  /,? (?:and|but) (?:the [\w -]{1,30}|it) can't (?:use|bite|constrict|make|attack|smother|grapple)[^,;]{0,60}|\b(?:from|by) (?:one of \w+ \w+|the \w+)/g;

/** From the groups of `DAMAGE`. */
function toDamage([average, dice, flat, type]: (string | undefined)[], warnings: string[]): Damage {
  const mismatch = describeAverageMismatch(average, dice);
  if (mismatch) warnings.push(mismatch);
  return { dice: (dice ?? flat!).replaceAll(' ', ''), type };
}

interface HitDamage {
  parts: Damage[];
  /** The dice that replace the first part when the weapon is thrown, or a swarm is at half its hit points. */
  variants: { thrown?: string; bloodied?: string };
  omissions: string[];
  warnings: string[];
  rest: string;
}

/** The run of damage that opens a hit, and the prose after it. */
export function readDamage(text: string): HitDamage {
  const parts: Damage[] = [];
  const omissions: string[] = [];
  const warnings: string[] = [];
  const variants: HitDamage['variants'] = {};
  const first = FIRST_DAMAGE.exec(text) ?? UNKNOWN_TYPE_DAMAGE.exec(text);
  if (!first) return { parts, variants, omissions, warnings, rest: text };
  const main = toDamage(first.slice(1), warnings);
  const isKnownType = main.type === undefined || DAMAGE_TYPES.includes(main.type);
  parts.push(isKnownType ? main : { ...main, type: undefined });
  if (!isKnownType) omissions.push(`the damage type ${main.type}`);
  let rest = text.slice(first[0].length).replace(/^ in melee(?= or )/, '');
  for (let next = NEXT_DAMAGE.exec(rest); next; next = NEXT_DAMAGE.exec(rest)) {
    const [whole, conjunction, , , , , proviso] = next;
    if (!proviso && conjunction && conjunction !== 'or') parts.push(toDamage(next.slice(2), warnings));
    else if (conjunction === 'or' && proviso === ' at range') variants.thrown = toDamage(next.slice(2), warnings).dice;
    else if (conjunction === 'or' && proviso === ' if the swarm has half of its hit points or fewer')
      variants.bloodied = toDamage(next.slice(2), warnings).dice;
    else if (!/two hands|two-handed/.test(whole)) omissions.push(`damage${proviso ?? ' of another kind'}`);
    // Unconditional damage may follow a proviso: "if used with two hands plus 3 (1d6) fire damage".
    const provisoEnd = proviso?.search(/ (?:plus \d|and the target)/) ?? -1;
    rest = rest.slice(provisoEnd < 0 ? whole.length : whole.length - proviso!.length + provisoEnd);
  }
  return { parts, variants, omissions, warnings, rest };
}

/** `includesDamage`: the name also covers any damage in the same sentence. */
const UNMODELLED_EFFECTS: [pattern: RegExp, name: string, includesDamage?: true][] = [
  [/swallowed/, 'swallowing', true],
  [/petrif/, 'petrification'],
  [/disease/, 'disease', true],
  [/curse/, 'curse', true],
  [/hit point maximum/, 'lowered maximum hit points'],
  [/score is reduced|score decreases/, 'ability drain'],
  [/(?:damage|hit points) at the (?:start|end) of each|turns, the target (?:takes|loses)/, 'ongoing damage', true],
  [/or die\b/, 'instant death'],
  [/attaches/, 'attaching'],
  [/blinded/, 'blindness'],
  [/unconscious/, 'unconsciousness'],
  [/charmed/, 'charm'],
  [/pulled|pushed|flung/, 'forced movement'],
  [/penalty to the ac/, 'corrosion of armour'],
  [/can't regain hit points/, 'stopped healing'],
  [/critical hit/, 'special criticals', true],
  [/moved \d/, 'charge', true],
  [/\bgrapple/, 'grapple'],
];

/** The words of the effects that are modelled. Any other word means that the prose says more. */
const MODELLED_WORDS = createWordSet(
  `a an the and or it its is be become becomes has if on of to as by in for at each that this with must make makes succeed
  target targets creature dc saving throw save strength dexterity constitution intelligence wisdom charisma str dex con wis
  take takes taking damage failed failure success successful half much one only knocked condition minute minutes hour hours
  round until start end ends next turn turns s d can repeat repeats ending effect itself subjected following escape grapple
  choice plus extra additional suffer suffers ${DAMAGE_TYPES.join(' ')} ${CONDITIONS.join(' ')}`,
);

const TARGET_LIMIT =
  /\bif (?:the target|it) is (?![^,]{0,60}\b(?:and the|moved|grappled|prone|wearing|hit points)\b)([^,]{1,70})(?:,|$)/;

export function findSave(text: string): { dc: number; ability: string; index: number } | undefined {
  const found = SAVE.exec(text);
  return found ? { dc: Number(found[1] ?? found[4]), ability: (found[2] ?? found[3])!, index: found.index } : undefined;
}

/** Only the first sentence is modelled, and a later one that repeats its save. Every other sentence is named. */
function readGist(prose: string, isArea: boolean): Gist {
  // What happens to a foe that is already at 0 hit points changes no fight.
  const text = prose.replace(/if the poison damage reduces the target to 0[^.]{0,200}/, '');
  const joined = text.replace(
    /\. (?=on a (?:fail|success)|(?:first )?failure:|success:|until th\w{1,2} grapple ends|\w{6,12} saving throw:|(?:a|the) \w{1,10} takes [^.]{1,60} on a failed)/g,
    '; ',
  );
  const [opening = '', ...later] = splitSentences(joined);
  const limit = TARGET_LIMIT.exec(opening);
  const first = opening.replace(TARGET_LIMIT, '');
  const effect: Gist = { omissions: [], warnings: [] };
  if (!/^\W{0,3}(?:and )?(?:if|when|instead|miss|hit or miss)\b/.test(first)) applyOutcome(effect, first, text, isArea);
  const isModelled = Boolean(effect.damage || effect.condition);
  if (isModelled && limit && !applyTargetLimit(effect, limit[1]!)) effect.omissions.push(TARGET_LIMITS);

  const names = new Set<string>();
  for (const [index, sentence] of [first, ...later].entries()) {
    const isRepeatedSave = effect.condition !== undefined && /repeats? the sav/.test(sentence);
    for (const name of listOmissions(sentence, effect, index === 0 ? isModelled : isRepeatedSave, index === 0, names))
      names.add(name);
  }
  // The restraint is the part of a grapple that changes rolls, and swallowing includes one.
  if (effect.condition === 'restrained' || names.has('swallowing')) names.delete('grapple');
  effect.omissions.push(...names);
  return effect;
}

const USUAL_SAVE: Record<string, string> = { restrained: 'str', prone: 'str', frightened: 'wis' };

function convertGist({ save, damage, extraDamage, condition, ...gist }: Gist): Effect {
  const attack: Loose<Attack> = {
    extra_damage: extraDamage && toStatValue(extraDamage.dice),
    extra_type: extraDamage?.type,
    rider_damage: damage && toStatValue(damage.dice),
    rider_type: damage && (damage.type ?? 'physical'),
    rider: condition,
    rider_turns: gist.turns,
    rider_ends: gist.isRepeated ? 'save' : undefined,
    rider_max_size: gist.maxSize,
    rider_spares: gist.spares,
    save_dc: save?.dc,
    allows_save: condition && !save ? false : undefined,
    save_ability: save?.ability,
    on_save: damage && !save?.halves ? 'none' : undefined,
  };
  return { attack, creature: {}, omissions: gist.omissions, warnings: gist.warnings };
}

/** Undefined unless the first sentence is made of known clauses. Sentences from the first unknown one on are named. */
function readKnownEffect(prose: string, isArea: boolean): Effect | undefined {
  const outcome = readOutcome(prose, isArea);
  if (!outcome) return undefined;
  const { attack, creature, heldDamage, isHalvedBySave, optionalEscapeDc, unreadText, warnings } = outcome;
  // Such a sentence may change what a success means, and the gist takes that into account.
  if (attack.rider_damage && /\bhalf\b/.test(unreadText)) return undefined;
  const names = new Set<string>();
  for (const sentence of splitSentences(unreadText))
    for (const name of listOmissions(sentence, { omissions: [], warnings: [] }, false, false, names)) names.add(name);
  const heldName = String(creature.swallow_attack ?? creature.grapple_attack);
  return {
    attack: { ...attack, on_save: attack.rider_damage && !isHalvedBySave ? 'none' : undefined },
    creature,
    heldAttack: heldDamage && {
      name: heldName,
      ...heldDamage,
      ...NEVER_CHOSEN,
      targets: 1,
      range: 0,
      allows_save: false,
    },
    optionalEscapeDc,
    omissions: [...names],
    warnings,
  };
}

/** For an area attack, `rider_damage` is its damage. */
export function readEffect(prose: string, isArea = false): Effect {
  const effect = readKnownEffect(prose, isArea) ?? convertGist(readGist(prose, isArea));
  const { rider = '', save_ability: ability } = effect.attack;
  const isUsualSave = ability === (isArea ? 'dex' : (USUAL_SAVE[rider] ?? 'con'));
  return { ...effect, attack: removeUndefined({ ...effect.attack, ...(isUsualSave && { save_ability: undefined }) }) };
}

const TARGET_LIMIT_WORDS = createWordSet(
  `a an creature or smaller other than that isn t not ${SIZES.join(' ')} ${CREATURE_TYPES.join(' ')}`,
);

/** From "a Large or smaller creature" or "a creature other than an undead". False if some of `limit` is not modelled. */
function applyTargetLimit(effect: Gist, limit: string): boolean {
  if (limit === 'a creature') return true;
  // The rule limits a condition, but not the damage that comes with it.
  if (!effect.condition) return false;
  const [required = '', excluded = ''] = limit.split(/other than|isn't|\bnot\b/);
  effect.maxSize = /or smaller/.test(required) ? findWords(required, SIZES)[0] : undefined;
  const spares = findWords(excluded, CREATURE_TYPES);
  if (spares.length > 0) effect.spares = spares;
  const isOtherLimit = findWords(required, CREATURE_TYPES).length > 0 || !(effect.maxSize || effect.spares);
  return !effect.damage && !isOtherLimit && !hasOtherWord(limit, TARGET_LIMIT_WORDS);
}

/** `earlierNames` are those of the sentences before this one. */
function listOmissions(
  sentence: string,
  effect: Gist,
  isModelled: boolean,
  isFirst: boolean,
  earlierNames: Set<string>,
): string[] {
  const matches = UNMODELLED_EFFECTS.filter(([pattern]) => pattern.test(sentence));
  const names = matches.map(([, name]) => name);
  const hasOtherDamage =
    (sentence.match(ANY_DAMAGE)?.length ?? 0) >
    (isFirst ? [effect.damage, effect.extraDamage].filter(Boolean).length : 0);
  if (hasOtherDamage && !matches.some(([, , includesDamage]) => includesDamage)) return [...names, 'other damage'];
  if (names.some((name) => name !== 'grapple')) return names;
  const hasOtherCondition = findWords(sentence, CONDITIONS).some(
    (name) => name !== effect.condition && name !== 'grappled',
  );
  if (hasOtherCondition) return [...names, OTHER_EFFECTS];
  // A sentence with no term of combat only continues a description, such as how a curse is lifted.
  const isContinuation = !isModelled && earlierNames.size > 0 && !hasCombatTerm(sentence);
  if (isContinuation || (names.length > 0 && effect.condition !== 'restrained')) return names;
  if (names.length > 0) return hasOtherWord(sentence.replace(OCCUPIED_LIMB, ''), MODELLED_WORDS) ? [OTHER_EFFECTS] : [];
  const isCovered = isModelled ? !hasOtherWord(sentence, MODELLED_WORDS) : !/[a-z]{2}/.test(sentence);
  return isCovered ? [] : [OTHER_EFFECTS];
}

function applyOutcome(effect: Gist, sentence: string, whole: string, isArea: boolean): void {
  const save = findSave(sentence);
  // What follows swallowing or petrification is not a condition that expires.
  const [outcome = ''] = sentence.slice(save?.index).split(/swallowed|petrif|on a success|success:/);
  const damage = save && FAILURE_DAMAGE.exec(outcome);
  if (damage) effect.damage = toDamage(damage.slice(1), effect.warnings);
  const extra = isArea && damage && EXTRA_DAMAGE.exec(outcome.slice(damage.index + damage[0].length));
  if (extra) effect.extraDamage = toDamage(extra.slice(1), effect.warnings);
  const applied = [...outcome.replace(OTHER_SUBJECT, '').matchAll(APPLIED_CONDITION)].map(([, name]) => name);
  const condition = CONDITIONS.find((name) => name !== 'grappled' && applied.includes(name));
  const halves = /\bhalf\b(?! its| of its| speed)/.test(whole);
  if (save && (damage || condition)) effect.save = { dc: save.dc, ability: save.ability, halves };
  if (!condition) return;
  effect.condition = condition;
  if (condition === 'prone') return;
  if (/repeats? the sav/.test(whole) && !/every 24 hours/.test(whole)) {
    effect.isRepeated = save !== undefined;
    effect.turns = 10;
  } else if (/next turn|for 1 round/.test(outcome)) return;
  else if (condition === 'restrained') effect.omissions.push('escaping (restrained for one turn)');
  else effect.turns = 10;
}
