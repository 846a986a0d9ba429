/** The features that several monsters share. */
import { parseCount } from '../printed/words.js';
import { addStats } from './attack-stats.js';
import { type Feature, HEAT, type Reader, toFeature } from './feature.js';
import { requireAttack } from './routine.js';
import { COUNT_STATS } from './selection.js';
import { AMOUNT, DAMAGE, DAMAGE_TYPE, NAME, toStatValue } from './templates.js';

const readCharge: Reader = ({ attack: name, follow_up: followUpName, ...groups }, routine, limit) => {
  const attack = routine.attacks.find((each) => each.name.replace(/s$/, '') === name!.replace(/s$/, ''));
  const index = COUNT_STATS.findIndex((stat) => attack?.[stat] ?? stat === 'count');
  const followUp = attack && followUpName ? requireAttack(routine, followUpName) : undefined;
  if (!attack || index < 0 || (followUpName && !followUp) || routine.stats.charge) return undefined;
  if (groups.type && groups.type !== attack.damage_type) return undefined;
  for (const other of routine.attacks) if (other !== attack && !other.targets && !other.ranged) other.charges = false;
  const values = { ...groups, type: undefined, follow_up: followUp?.name, routine: index > 0 ? `${index + 1}` : '' };
  return toFeature('charge')(values, routine, limit);
};

const CHARGE = `if @ moves at least (?<distance>#) feet straight toward a (?:target|creature) and then hits it with (?:an?|its) (?<attack>[a-z]{1,20})(?: attack)? on the same turn, `;
const EXTRA_DAMAGE = `an extra ${AMOUNT} damage`;
const ONCE_BETWEEN_RESTS = /^(?:.*\brest|1\/day)$/;
const HEAD_SAVES =
  'saving throws against being blinded, charmed, deafened, frightened, stunned, (?:and|or) knocked unconscious';
const HEAD_ADVANTAGES = ['blinded', 'charmed', 'frightened', 'stunned', 'asleep'];
const AS_SPELL = String.raw`\(as if concentrating on a spell\)`;

export const OFFENCES: Feature[] = [
  [
    "@ has advantage on melee attack rolls against any creature that doesn't have all its hit points",
    toFeature('blood_frenzy'),
  ],
  [
    `${CHARGE}the target takes an extra ${AMOUNT} (?:(?<type>${DAMAGE_TYPE}) )?damage(?:. if the target is a creature, it must succeed on a dc (?<dc>#) strength saving throw or be (?:pushed up to (?<push>#) feet away and )?knocked prone)?`,
    readCharge,
  ],
  [
    `${CHARGE}that target must succeed on a dc (?<dc>#) strength saving throw or be knocked prone. if the target is prone, @ can make (?:one|another) (?:attack with its )?(?<follow_up>[a-z]{1,20})(?: attack)? against it as a bonus action`,
    readCharge,
  ],
  [
    `each creature of @'s choice (?:that is )?within (?<range>#) feet of @ and aware of it must succeed on a dc (?<dc>#) wisdom saving throw or become frightened for 1 minute. a creature can repeat the saving throw at the end of each of its turns, (?<hard>with disadvantage if @ is within line of sight, )?ending the effect on itself on a success. if a creature's saving throw is successful or the effect ends for it, the creature is immune to @'s frightful presence for the next 24 hours`,
    ({ dc, range, hard }, ...rest) =>
      toFeature('frightful_presence', { is_persistent: Boolean(hard) })(
        { dc, range: range === '120' ? '' : range },
        ...rest,
      ),
  ],
  [
    `once per turn, @ can deal ${EXTRA_DAMAGE} to a creature it hits with a weapon attack if that creature is within 5 feet of an ally of @ that isn't incapacitated`,
    toFeature('martial_advantage'),
  ],
  [
    `@ deals ${EXTRA_DAMAGE} when it hits a target with a weapon attack and has advantage on the attack roll, or when the target is within 5 feet of an ally of @ that isn't incapacitated and @ doesn't have disadvantage on the attack roll`,
    ({ dice }, { attacks }, limit) => {
      if (!limit) return undefined;
      for (const attack of attacks)
        if (!attack.targets) Object.assign(attack, { burst: toStatValue(dice!), burst_when: 'sneak_attack' });
      return {};
    },
    /^1\/turn$/,
  ],
  [
    'at the start of its turn, @ can gain advantage on all melee weapon attack rolls (?:it makes )?during that turn, but attack rolls against it have advantage until the start of its next turn',
    toFeature('reckless'),
  ],
  [
    `if @ surprises a creature and hits it with an attack during the first round of combat, the target takes ${EXTRA_DAMAGE} from the attack`,
    toFeature('ambush'),
  ],
  [
    '(?:in the first round of combat, )?@ has advantage on attack rolls against any creature it has surprised',
    toFeature('ambush', { advantage: true }),
  ],
  [
    "during its first turn, @ has advantage on attack rolls against any creature that hasn't taken a turn. any hit @ scores against a surprised creature is a critical hit",
    toFeature('ambush', { assassinates: true }),
  ],
  [
    'when @ reduces a creature to 0 hit points with a melee attack on its turn, @ can take a bonus action to move up to half its speed and make an? (?<attack>[a-z]{1,20}) attack',
    ({ attack: name }, routine, limit) => {
      const attack = requireAttack(routine, name!)?.name;
      return attack ? toFeature('rampage')({ attack: attack === 'bite' ? '' : attack }, routine, limit) : undefined;
    },
  ],
  [
    `@ has (?<count>#|twenty-four) (?<name>${NAME}). used [a-z]{1,20} regrow when @ finishes a long rest`,
    ({ count, name }, routine) => {
      const attack = requireAttack(routine, name!);
      return attack && addStats(attack, { uses: count === 'twenty-four' ? 24 : Number(count) }) ? {} : undefined;
    },
  ],
  [
    'for 1 minute, @ can utter a special command or warning whenever a nonhostile creature that it can see within 30 feet of it makes an attack roll or a saving throw. the creature can add a d4 to its roll provided it can hear and understand @. a creature can benefit from only one leadership die at a time. this effect ends if @ is incapacitated',
    toFeature('leadership'),
    ONCE_BETWEEN_RESTS,
  ],
];

export const DEFENCES: Feature[] = [
  [
    'if @ is subjected to an effect that allows it to make a dexterity saving throw to take only half damage, @ instead takes no damage if it succeeds on the saving throw, and only half damage if it fails',
    toFeature('evasion'),
  ],
  [
    'if @ fails a saving throw, it can choose to succeed instead',
    (_, routine, limit) =>
      limit ? toFeature('legendary_resistance')({ uses: /\d+/.exec(limit)![0] }, routine, limit) : undefined,
    /^\d{1,2} ?\/ ?day$/,
  ],
  ['@ has advantage on saving throws against spells and other magical effects', toFeature('magic_resistance')],
  [
    '@ adds (?<bonus>#) to its ac against one melee attack that would hit it. to do so, @ must see the attacker and be wielding a melee weapon',
    toFeature('parry'),
  ],
  [
    'if @ takes (?<limit>#) damage or less that would reduce it to 0 hit points, it is reduced to 1 hit point instead',
    toFeature('relentless'),
    ONCE_BETWEEN_RESTS,
  ],
  [
    String.raw`if damage reduces @ to 0 hit points, it must make a constitution saving throw with a dc of 5 ?\+ ?the damage taken, unless the damage is radiant or from a critical hit. on a success, @ drops to 1 hit point instead`,
    toFeature('undead_fortitude'),
  ],
  [HEAT, toFeature('heated_body')],
  [
    `at the start of each of @'s turns, each creature within 5 feet of it takes (?<aura># \\(#d#\\) ${DAMAGE_TYPE}) damage, and flammable objects in the aura that aren't being worn or carried ignite. ${HEAT}`,
    ({ aura, ...groups }, routine, limit) => {
      const [, damage, type] = /\((.*)\) (.*)/.exec(aura!)!;
      const area = { targets: 1, range: 5, allows_save: false, made_on: 'turn_start' } as const;
      routine.attacks.push({ name: `${type} aura`, damage: damage!, damage_type: type!, ...area });
      return toFeature('heated_body')(groups, routine, limit);
    },
  ],
  [
    String.raw`whenever @ is subjected to (?<type>${DAMAGE_TYPE}) damage, it takes no damage and (?:instead )?regains a number of hit points equal to the \k<type> damage dealt`,
    toFeature('absorption'),
  ],
  [
    `if @ takes (?<type>${DAMAGE_TYPE}) damage, it (?:has disadvantage on attack rolls and ability checks|partially freezes; its speed is reduced by (?<slows>#) feet) until the end of its next turn`,
    toFeature('damage_aversion'),
  ],
  [
    '@ has advantage on saving throws against being (?<charmed>charmed or )?frightened',
    ({ charmed }) => ({ save_advantages: charmed ? ['charmed', 'frightened'] : ['frightened'] }),
  ],
  [
    '@ has advantage on strength and dexterity saving throws made against effects that would knock it prone',
    () => ({ save_advantages: ['prone'] }),
  ],
  [
    String.raw`@ has advantage on wisdom \(perception\) checks and on ${HEAD_SAVES}`,
    () => ({ save_advantages: HEAD_ADVANTAGES }),
  ],
  ["@ can't be frightened while it can see an allied creature within # feet of it", () => ({ steadfast: true })],
  [
    `@ has (?<count>[a-z]{3,5}) heads. while it has more than one head, @ has advantage on ${HEAD_SAVES}. whenever @ takes (?<threshold>#) or more damage in a single turn, one of its heads dies. if all its heads die, @ dies. at the end of its turn, it grows two heads for each of its heads that died since its last turn, unless it has taken (?<stopped_by>${DAMAGE_TYPE}) damage since its last turn. @ regains (?<healing>#) hit points for each head regrown in this way`,
    (groups, ...rest) => {
      const count = parseCount(groups.count!);
      if (count === 0) return undefined;
      return {
        ...toFeature('multiple_heads')({ ...groups, count: `${count}` }, ...rest),
        save_advantages: HEAD_ADVANTAGES,
      };
    },
  ],
  ['@ can take one reaction on every turn in (?:a )?combat', toFeature('reactive')],
  [
    'if a rock or similar object is hurled at @, @ can, with a successful dc (?<dc>#) dexterity saving throw, catch the missile and take no bludgeoning damage from it',
    toFeature('rock_catching'),
  ],
  ['@ is invisible', toFeature('invisibility')],
  [
    `@ and its light magically become invisible until it attacks or uses its ${NAME}, or until its concentration ends ${AS_SPELL}`,
    toFeature('invisibility', { ends_on_attack: true }),
  ],
  [
    `@ magically turns invisible until (?:it|she|he) attacks(?: or casts a spell| or uses [a-z]{1,20})?, or until (?:its|her|his) concentration ends ${AS_SPELL}.(?: while invisible, s?he leaves no physical evidence of (?:her|his) passage, so s?he can be tracked only by magic.)? any equipment @ wears or carries is invisible with (?:it|her|him)`,
    toFeature('invisibility', { ends_on_attack: true }),
  ],
  [
    String.raw`while in sunlight, @ has disadvantage on attack rolls, as well as on wisdom \(perception\) checks that rely on sight`,
    toFeature('sunlight_sensitivity'),
  ],
];

export const MOVEMENTS: Feature[] = [
  ['as a bonus action, @ can move up to its speed toward a hostile creature that it can see', toFeature('aggressive')],
  [
    '@ magically teleports, along with any equipment it is wearing or carrying, up to (?<distance>#) feet to an unoccupied space it can see',
    toFeature('teleport'),
  ],
  [
    `@ can occupy another creature's space and vice versa, and @ can move through any opening large enough for a tiny ${NAME}. @ can't regain hit points or gain temporary hit points`,
    toFeature('swarm'),
  ],
  [
    `@ can move through other creatures and objects as if they were difficult terrain. it takes ${DAMAGE} if it ends its turn inside an object|@ can enter a hostile creature's space and stop there. it can move through a space as narrow as 1 inch wide without squeezing`,
    () => ({ passes_front_rank: true }),
  ],
];
