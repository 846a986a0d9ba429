/** The clauses that may follow a hit or a failed save, and the stats that each one sets. */
import { type Attack, addStats, type Loose } from './attack-stats.js';
import { CREATURE_TYPES } from './block.js';
import { type Apply, type Clause, type Reading, readClauseDamage, type Sentence } from './clause.js';
import { GRAPPLE_CLAUSES, SWALLOW_CLAUSES } from './grapple-clauses.js';
import { AMOUNT, DAMAGE, DAMAGE_TYPE, type Groups, NAME, SIZE, toStatValue } from './templates.js';
import { DICE, findWords } from './words.js';

/** The `rider_turns` of a condition that outlasts any fight. */
export const WHOLE_FIGHT = 1000;
const TURNS_BY_UNIT: Record<string, number> = { round: 1, minute: 10, hour: 600 };
const DURATION = `(?: for (?<length>#) (?<unit>round|minute|hour)s?| (?<next>until the (?:start|end) of (?:its|the creature's|@'s) next turn)| until the disease is cured)?`;
const REPEAT = 'must repeat the saving throw at the end of its next turn';
const WAKES = 'or until it takes damage or another creature (?:uses|takes) an action to shake it awake';
const SAVE =
  '(?:~ )?must (?:then )?(?:succeed on|make(?: on)?) an? dc (?<dc>#) (?<ability>str|dex|con|int|wis|cha)[a-z]{3,9} saving throw(?: against (?:this magic|disease|being magically petrified))?';
const SECOND_DAMAGE = String.raw`(?: plus # \((?<extra>${DICE})\) (?<extraType>${DAMAGE_TYPE}) damage)?`;

function readTurns({ length, unit, next }: Groups): number {
  return next ? 1 : Math.min(WHOLE_FIGHT, unit ? Number(length) * TURNS_BY_UNIT[unit]! : WHOLE_FIGHT);
}

function isUnlimited({ maxSize, spares }: Sentence): boolean {
  return !maxSize && !spares;
}

const applySave: Apply = ({ dc, ability }, { attack }, sentence) => {
  if (attack.save_dc !== undefined || attack.allows_save === false) return false;
  sentence.isOnFailure = true;
  return addStats(attack, { save_dc: Number(dc), save_ability: ability });
};

/** For an outcome that the rule ties to a failed save, and cannot limit by size or type. */
function addOnFailure({ attack }: Reading, sentence: Sentence, stats: Loose<Attack>): boolean {
  return Boolean(sentence.isOnFailure) && isUnlimited(sentence) && addStats(attack, stats);
}

const applyFailureDamage: Apply = (groups, reading, sentence) => {
  if (reading.attack.rider_damage !== undefined || (groups.extra && !sentence.isArea)) return false;
  const [damage, type] = readClauseDamage(groups, reading);
  const extra = { extra_damage: groups.extra && toStatValue(groups.extra), extra_type: groups.extraType };
  return addOnFailure(reading, sentence, { rider_damage: damage, rider_type: type, ...extra });
};

function addRider({ attack }: Reading, sentence: Sentence, rider: string, stats: Loose<Attack> = {}): boolean {
  if (attack.rider || (!sentence.isOnFailure && attack.save_dc !== undefined)) return false;
  const limits = { rider_max_size: sentence.maxSize, rider_spares: sentence.spares };
  return addStats(attack, { rider, ...limits, allows_save: sentence.isOnFailure ? undefined : false, ...stats });
}

function addLinkedRider({ attack }: Reading, rider: string, margin = 1): boolean {
  if (!attack.rider || (attack.linked_riders && (attack.linked_margin ?? 1) !== margin)) return false;
  attack.linked_riders = [...(attack.linked_riders ?? []), rider];
  attack.linked_margin = margin > 1 ? margin : undefined;
  return margin === 1 || attack.save_dc !== undefined;
}

function addOngoingDamage(groups: Groups, reading: Reading): boolean {
  const [amount, type] = readClauseDamage(groups, reading);
  const timing = groups.moment === 'end' && { ongoing_damage_at_turn_end: true };
  const stats = { ongoing_damage: true, ongoing_damage_amount: amount, ongoing_damage_type: type, ...timing };
  return !reading.creature.ongoing_damage && addStats(reading.creature, stats);
}

/** These end in their own punctuation, and another clause must follow. */
export const OPENING_CLAUSES: Clause[] = [
  [`${SAVE}(?: or |. on a fail(?:ed save|ure), )`, applySave],
  [
    `if ~ is (?:an? )?(?:(?<size>${SIZE}) or smaller(?: creature)?|creature(?: other than (?<excluded>[a-z ]{1,40}))?|(?<only>humanoid)), `,
    ({ size, excluded = '', only }, { attack }, sentence) => {
      const named = findWords(excluded, CREATURE_TYPES);
      if (excluded.replace(new RegExp(`\\b(?:an?|or|elf|${named.join('|')})\\b| `, 'g'), '')) return false;
      if (/\belf\b/.test(excluded)) attack.spares_lineage = 'elf';
      sentence.maxSize = size;
      sentence.spares = only ? CREATURE_TYPES.filter((type) => type !== only) : named.length > 0 ? named : undefined;
      return true;
    },
  ],
  [
    'until (?:this|the) grapple ends, ',
    (_, { attack }, sentence) => {
      sentence.isInGrapple = true;
      return attack.escape_dc !== undefined;
    },
  ],
];

const SAVE_CLAUSES: Clause[] = [
  [
    `${SAVE}, taking ${DAMAGE}${SECOND_DAMAGE} on a failed save, or half as much damage on a successful one`,
    (groups, reading, sentence) => {
      reading.isHalvedBySave = true;
      const isApplied = applySave(groups, reading, sentence) && applyFailureDamage(groups, reading, sentence);
      sentence.isOnFailure = false;
      return isApplied;
    },
  ],
  [`(?:~ )?takes? ${DAMAGE}${SECOND_DAMAGE}`, applyFailureDamage],
  [
    '(?:~ )?(?:be|is) pushed (?:up to )?(?<feet>#) feet away(?: from @)?',
    ({ feet }, reading, sentence) => addOnFailure(reading, sentence, { push: Number(feet) }),
  ],
  [
    'be pulled up to (?<feet>#) feet toward @',
    ({ feet }, reading, sentence) => addOnFailure(reading, sentence, { push: -Number(feet) }),
  ],
  [
    '@ can then fly up to half its flying speed',
    (_, { attack }, { isArea }) => isArea && addStats(attack, { then_moves: 'flight_speed / 2' }),
  ],
  [
    `if ~ is a huge or smaller creature, it must succeed on a strength contest against @ or be pulled up to (?<feet>#) feet toward @`,
    ({ feet }, { attack }) => addStats(attack, { save_dc: '11 + str_mod', save_ability: 'str', push: -Number(feet) }),
  ],
  [
    `on a successful save, ~ takes half the ${DAMAGE_TYPE} damage and isn't (?<rider>[a-z]{1,12})`,
    ({ rider }, reading) => {
      reading.isHalvedBySave = true;
      return rider === reading.attack.rider;
    },
  ],
  ['drop to 0 hit points', (_, reading, sentence) => addOnFailure(reading, sentence, { drops_to_zero: true })],
  [
    `if ~ is a creature that has (?<limit>#) hit points or fewer, ${SAVE} or die`,
    (groups, reading, sentence) =>
      applySave(groups, reading, sentence) && addStats(reading.attack, { slays_below: Number(groups.limit) }),
  ],
  [
    '(?:have )?its hit point maximum (?:is )?reduced by an amount equal to the damage taken',
    (_, reading, sentence) => addOnFailure(reading, sentence, { drains: 'failed_save' }),
  ],
  [
    'this reduction lasts until ~ finishes a long rest|the target dies if this (?:effect|attack) reduces its hit point maximum to 0',
    (_, { attack }) => attack.drains !== undefined,
  ],
];

const RIDER_CLAUSES: Clause[] = [
  [
    `@ attaches to the target. while attached, @ doesn't attack. instead, at the start of each of @'s turns, the target loses ${AMOUNT} hit points due to blood loss. @ can detach itself by spending 5 feet of its movement. it does so after it drains (?<limit>#) hit points of blood from the target or the target dies. a creature, including the target, can use its action to detach @`,
    (groups, reading, { isArea, isOnFailure }) => {
      const stats = {
        blood_drain_damage: readClauseDamage(groups, reading)[0],
        blood_drain_limit: Number(groups.limit),
      };
      return !isArea && !isOnFailure && addStats(reading.creature, { blood_drain: true, ...stats });
    },
  ],
  [
    '(?:~ )?(?:(?:be|becomes?|is|falls?) )?(?:knocked )?prone',
    (_, reading, sentence) => addRider(reading, sentence, 'prone'),
  ],
  [
    `(?:~ )?(?:be|becomes?|is) (?<rider>poisoned|frightened|stunned|paralyzed|blinded)${DURATION}`,
    (groups, reading, sentence) => addRider(reading, sentence, groups.rider!, { rider_turns: readTurns(groups) }),
  ],
  [
    `fall unconscious${DURATION}. this effect ends for a creature if the creature takes damage or someone uses an action to wake it`,
    (groups, reading, sentence) => addRider(reading, sentence, 'asleep', { rider_turns: readTurns(groups) }),
  ],
  [
    `have disadvantage on strength-based attack rolls, strength checks, and strength saving throws${DURATION}`,
    (groups, reading, sentence) => addRider(reading, sentence, 'weakened', { rider_turns: readTurns(groups) }),
  ],
  [
    `~ can't use reactions, its speed is halved, and it can't make more than one attack on its turn. in addition, ~ can (?:use|take) either an action or a bonus action on its turn, (?:but )?not both. these effects last${DURATION}`,
    (groups, reading, sentence) => addRider(reading, sentence, 'lethargic', { rider_turns: readTurns(groups) }),
  ],
  [
    `~ (?:magically )?begins to turn to stone and is restrained. ~ ${REPEAT}. on a success, the effect ends(?: on the target)?. on a failure, ~ is petrified (?:for 24 hours|until freed by the greater restoration spell or other magic)`,
    (_, reading, sentence) => addRider(reading, sentence, 'petrifying', { rider_ends: 'save' }),
  ],
  [
    `be cursed with ${NAME}. ~ can't regain hit points, and its hit point maximum decreases by ${AMOUNT} for every 24 hours that elapse. if the curse reduces the target's hit point maximum to 0, the target dies, and its body turns to dust. the curse lasts until removed by the remove curse spell or other magic`,
    (_, reading, sentence) => addOnFailure(reading, sentence, { stops_healing: true }),
  ],
  [
    String.raw`~ is restrained by webbing. as an action, ~ can make a dc (?<dc>#) strength check, (?:escaping from|bursting) the webbing on a success. (?:the webbing can also be attacked and destroyed \(ac #; hp #; [a-z ,;]{1,100}\)|the effect ends if the webbing is destroyed. the webbing has ac #, # hit points, [a-z ,]{1,100} damage)`,
    ({ dc }, reading, sentence) =>
      addRider(reading, sentence, 'restrained', { rider_ends: 'action', removal_dc: Number(dc) }),
  ],
  [
    `if ~ is a creature or a flammable object, it ignites. until ~ takes an action to douse the fire, ~ takes ${DAMAGE} at the (?<moment>start|end) of each of its turns`,
    (groups, reading, sentence) =>
      addRider(reading, sentence, 'suffering', { rider_ends: 'action' }) && addOngoingDamage(groups, reading),
  ],
  [
    String.raw`lose ${AMOUNT} hit points at the start of each of its turns due to an? ${NAME} wound. each time @ hits ~ with this attack, the damage dealt by the wound increases by # \(\k<dice>\). any creature can take an action to stanch the wound with a successful dc (?<dc>#) wisdom \(medicine\) check. the wound also closes if the target receives magical healing`,
    (groups, reading, sentence) => {
      const removal = { rider_ends: 'action', removal_dc: Number(groups.dc), removal_ability: 'wis' } as const;
      const isAdded = addRider(reading, sentence, 'suffering', removal) && addOngoingDamage(groups, reading);
      return isAdded && addStats(reading.creature, { ongoing_damage_stacks: true });
    },
  ],
];

/** These add to the rider of an earlier sentence. */
const LATER_CLAUSES: Clause[] = [
  [
    '~ can repeat the saving throw (?:at the end of|on) each of its turns(?<hard>, with disadvantage if @ is within line of sight)?, ending the (?:effect|frightened condition) on itself (?:on a success|with a successful save)',
    ({ hard }, { attack }) =>
      Boolean(attack.rider && attack.save_dc) && addStats(attack, { rider_ends: hard ? 'hard_save' : 'save' }),
  ],
  [
    `(?:if ~'s saving throw is successful(?<ended> or the effect ends for it)?, ~|on a successful saving throw, ~|a target that succeeds on the saving throw) is immune to (?:@'s ${NAME}|the ${NAME} of all [a-z ()]{1,40}) for (?:the next )?24 hours`,
    ({ ended }, { attack }) =>
      Boolean(attack.rider && !attack.rider_damage) &&
      addStats(attack, { immune_after: ended ? 'any_save' : 'success' }),
  ],
  [
    `while poisoned in this way, ~ (?=can't|takes)(?<unhealable>can't regain hit points)?(?:(?:, and it )?takes ${DAMAGE} at the start of each of its turns)?`,
    (groups, reading) =>
      reading.attack.rider === 'poisoned' &&
      (!groups.unhealable || addLinkedRider(reading, 'unhealable')) &&
      (!groups.dice || (addLinkedRider(reading, 'suffering') && addOngoingDamage(groups, reading))),
  ],
  [
    // Such unconsciousness does not end on damage, so it works as paralysis does.
    `if the saving throw fails by (?<margin>#) or more, ~ is instead poisoned for ${AMOUNT} minutes and unconscious while poisoned in this way`,
    ({ margin }, reading) => addLinkedRider(reading, 'paralyzed', Number(margin)),
  ],
  ['until this poison ends, ~ is paralyzed', (_, reading) => addLinkedRider(reading, 'paralyzed')],
  [
    'if ~ fails the saving throw by (?<margin>#) or more, it is also paralyzed for the same duration',
    ({ margin }, reading) => addLinkedRider(reading, 'paralyzed', Number(margin)),
  ],
  [
    `if (?:the saving throw fails by (?<margin>#) or more|its saving throw result is (?<result>#) or lower), ~ (?:falls unconscious for the same duration, ${WAKES}|is also unconscious while poisoned in this way. the target wakes up if it takes damage or if another creature takes an action to shake it awake)`,
    ({ margin, result }, reading) =>
      addLinkedRider(reading, 'asleep', Number(margin ?? Number(reading.attack.save_dc) - Number(result))),
  ],
];

/** These cannot affect a fight. docs/import/fifth-edition.md gives the reasons. */
const INERT_CLAUSES = [
  // Objects and water.
  "if ~ is a flammable object that isn't being worn or carried, it also catches fire",
  "flammable objects that aren't being worn or carried in that area are ignited",
  "the explosion ignites flammable objects in that area that aren't being worn or carried, and it destroys @'s weapons",
  "being underwater doesn't grant resistance against this damage",
  // A foe that has fallen.
  '(?:if the poison damage reduces the target to 0 hit points, the target|a creature reduced to 0 hit points by an? [a-z ]{1,30}) is stable but poisoned for 1 hour, even after regaining hit points, and (?:is )?paralyzed while poisoned in this way',
  'if the target is killed by this damage, it is absorbed into @',
  // A day or more later, or a cure that the rule lacks.
  `every 24 hours that elapse, ~ must repeat the saving throw, reducing its hit point maximum by ${AMOUNT} on a failure(?:. (?:the disease is cured on a success|~ dies if the disease reduces its hit point maximum to 0|this reduction (?:to the target's hit point maximum )?lasts until the disease is cured)){0,3}`,
  `a humanoid slain by this attack rises 24 hours later as a zombie under @'s control, unless the humanoid is restored to life or its body is destroyed. @ can have no more than [a-z]{3,12} zombies under its control at one time`,
  'if the target is a humanoid, it must succeed on a dc # constitution saving throw or be cursed with [a-z]{1,20} lycanthropy',
  'the (?:poison|reduction) lasts until (?:it is )?removed by the (?:lesser|greater) restoration spell or (?:similar|other) magic',
  'emptying a vial of holy water on the target also ends the effect on it',
];

export const CLAUSES: Clause[] = [
  ...SWALLOW_CLAUSES,
  ...LATER_CLAUSES,
  ...GRAPPLE_CLAUSES,
  ...SAVE_CLAUSES,
  ...RIDER_CLAUSES,
  ...INERT_CLAUSES.map((template): Clause => [template, () => true]),
];
