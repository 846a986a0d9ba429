/** The features that only one or two monsters of the SRD have. */
import { addStats } from './attack-stats.js';
import { type Feature, HEAT, type Reader, toFeature } from './feature.js';
import { AMOUNT, DAMAGE, DAMAGE_TYPE, NAME, toStatValue } from './templates.js';
import { DICE } from './words.js';

const RECHARGE = /^recharge [1-6](?:\W6)?$/;
const IN_SPACE = { targets: 1, range: 5, made_on: 'turn_start', allows_save: false } as const;

function createRechargeReader(feature: string): Reader {
  return (groups, routine, limit) =>
    limit ? toFeature(feature)({ ...groups, recharge: /\d/.exec(limit)![0] }, routine, limit) : undefined;
}

export const UNUSUAL_FEATURES: Feature[] = [
  [
    "@ can't be affected or detected by spells of (?<level>[1-9])(?:st|nd|rd|th) level or lower unless it wishes to be. it has advantage on saving throws against all other spells and magical effects",
    (...args) => ({ ...toFeature('spell_immunity')(...args), magic_resistance: true }),
  ],
  ['@ has advantage on saving throws against any effect that turns undead', toFeature('turn_resistance')],
  [
    '@ and any ghouls within # feet of it have advantage on saving throws against effects that turn undead',
    toFeature('turn_resistance', { covers_ghouls: true }),
  ],
  [
    `at the start of each of its turns, @ deals ${AMOUNT} piercing damage to any creature grappling it`,
    toFeature('barbed_hide'),
  ],
  [
    String.raw`while (?:it is grappling|attached to) a creature, @ takes only half the damage dealt to it(?: \(rounded down\))?[,.] and (?:the creature grappled by @|that creature) takes the other half`,
    toFeature('damage_transfer'),
  ],
  [
    `as a bonus action, @ can target one creature it can see within 5 feet of it that has 0 hit points and is still alive. the target must succeed on a dc (?<dc>#) constitution saving throw against this magic or die. if the target dies, @ regains # \\((?<healing>${DICE})\\) hit points`,
    toFeature('consume_life'),
  ],
  [
    'any time @ is targeted by a magic missile spell, a line spell, or a spell that requires a ranged attack roll, roll a d6. on a 1 to 5, @ is unaffected. on a 6, @ is unaffected, and the effect is reflected back at the caster as though it originated from @, turning the caster into the target',
    toFeature('reflective_carapace'),
  ],
  [
    String.raw`whenever @ starts its turn with (?<hp>#) hit points or fewer, roll a d6. on a 6, @ goes berserk. on each of its turns while berserk, @ attacks the nearest creature it can see. if no creature is near enough to move to and attack, @ attacks an object, with preference for an object smaller than itself. once @ goes berserk, it continues to do so until it is destroyed or regains all its hit points(?:. @'s creator, if within 60 feet of @, can try to calm it by speaking firmly and persuasively. @ must be able to hear its creator, who must take an action to make a dc # charisma \(persuasion\) check. if the check succeeds, @ ceases being berserk. if it takes damage while still at # hit points or fewer, @ might go berserk again)?`,
    toFeature('berserk'),
  ],
  [
    String.raw`until the end of its next turn, @ magically gains a \+2 bonus to its ac, has advantage on dexterity saving throws, and can use its (?<attack>${NAME}) attack as a bonus action`,
    ({ attack }, routine, limit) =>
      routine.attacks[0]?.name === attack ? createRechargeReader('quicken')({}, routine, limit) : undefined,
    RECHARGE,
  ],
  [
    `@ magically teleports, along with any equipment it is wearing or carrying, up to (?<distance>#) feet to an unoccupied space it can see. before or after teleporting, @ can make one (?<attack>${NAME}) attack`,
    ({ attack, distance }, routine, limit) => {
      const [only, ...others] = routine.attacks;
      const isWholeRoutine = only?.name === attack && !only?.count && others.length === 0;
      return isWholeRoutine ? createRechargeReader('blink')({ distance }, routine, limit) : undefined;
    },
    RECHARGE,
  ],
  [
    "@ sings a magical melody. every humanoid and giant within 300 feet of @ that can hear the song must succeed on a dc (?<dc>#) wisdom saving throw or be charmed until the song ends. @ must take a bonus action on its subsequent turns to continue singing. it can stop singing at any time. the song ends if @ is incapacitated. while charmed by @, a target is incapacitated and ignores the songs of other [a-z]{1,20}. if the charmed target is more than 5 feet away from @, the (?:target )?must move on its turn toward @ by the most direct route. it doesn't avoid opportunity attacks, but before moving into damaging terrain, such as lava or a pit, and whenever it takes damage from a source other than @, a target can repeat the saving throw. a creature can also repeat the saving throw at the end of each of its turns. if a creature's saving throw is successful, the effect ends on it. a target that successfully saves is immune to @'s song for the next 24 hours",
    toFeature('luring_song'),
  ],
  [
    "@ babbles incoherently while it can see any creature and isn't incapacitated. each creature that starts its turn within 20 feet of @ and can hear the gibbering must succeed on a dc (?<dc>#) wisdom saving throw. on a failure, the creature can't take reactions until the start of its next turn and rolls a d8 to determine what it does during its turn. on a 1 to 4, the creature does nothing. on a 5 or 6, the creature takes no action or bonus action and uses all its movement to move in a randomly determined direction. on a 7 or 8, the creature makes a melee attack against a randomly determined creature within its reach or does nothing if it can't make such an attack",
    toFeature('gibbering'),
  ],
  [
    'the ground in a (?<feet>#)-foot radius around @ is doughlike difficult terrain. each creature that starts its turn in that area must succeed on a dc (?<dc>#) strength saving throw or have its speed reduced to 0 until the start of its next turn',
    ({ feet, dc }, { attacks }) => {
      const area = { targets: Math.ceil(Number(feet) / 5), range: Number(feet), made_on: 'round_start' } as const;
      const save = { save_dc: Number(dc), save_ability: 'str', magical_effect: false, when: 'distance > 0' };
      attacks.push({ name: 'aberrant ground', damage: 0, ...area, rider: 'grappled', ...save });
      return {};
    },
  ],
  [
    String.raw`@ can move through a space as narrow as 1 inch wide without squeezing. ${HEAT}. in addition, @ can enter a hostile creature's space and stop there. the first time it enters a creature's space on a turn, that creature takes # \(\k<dice>\) fire damage and catches fire; until someone takes an action to douse the fire, the creature takes # \(\k<dice>\) fire damage at the start of each of its turns`,
    (groups, routine, limit) => {
      const damage = toStatValue(groups.dice!);
      const burning = { ongoing_damage: true, ongoing_damage_amount: damage, ongoing_damage_type: 'fire' };
      if (!addStats(routine.stats, burning)) return undefined;
      const rider = { rider: 'suffering', rider_ends: 'action' } as const;
      routine.attacks.push({ name: 'fire form', damage, damage_type: 'fire', ...IN_SPACE, ...rider });
      return { ...toFeature('heated_body')(groups, routine, limit), passes_front_rank: true };
    },
  ],
  [
    `@ touches another creature(?: with its horn)?. the target magically regains ${AMOUNT} hit points(?: and is freed from any curse, disease, poison, blindness, or deafness|. in addition, the touch removes all diseases and neutralizes all poisons afflicting the target)`,
    ({ dice }, { attacks }, limit) => {
      // A cure goes to the worst hurt of its side at half hit points or less, which "when" keeps from being itself.
      const cure = { heals: String(toStatValue(dice!)), range: 5, when: 'hp > full(hp) / 2' };
      attacks.push({ name: 'healing touch', damage: 0, ...cure, ...(limit && { uses: Number.parseInt(limit, 10) }) });
      return { healing_touch: true };
    },
    /^\d{1,2} ?\/ ?day$/,
  ],
  [
    String.raw`if @ jumps at least # feet as part of its movement, it can then use this action to land on its feet in a space that contains one or more other creatures. each of those creatures must succeed on a dc (?<dc>#) strength or dexterity saving throw \(target's choice\) or be knocked prone and take ${DAMAGE} plus # \((?<extra>${DICE})\) (?<extraType>${DAMAGE_TYPE}) damage. on a successful save, the creature takes only half the damage, isn't knocked prone, and is pushed 5 feet out of @'s space into an unoccupied space of the creature's choice. if no unoccupied space is within range, the creature instead falls prone in @'s space`,
    ({ dc, dice, type, extra, extraType }, { attacks }) => {
      if (attacks.some(({ targets }) => targets)) return undefined;
      attacks.push({
        ...{ name: 'deadly leap', damage: toStatValue(dice!), damage_type: type!, extra_damage: toStatValue(extra!) },
        ...{ extra_type: extraType!, targets: 2, range: 5, rider: 'prone', save_dc: Number(dc), save_ability: 'str' },
        ...{ magical_effect: false, when: 'foes >= 2' },
      });
      return { deadly_leap: true };
    },
  ],
];
