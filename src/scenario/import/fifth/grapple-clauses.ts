/** The clauses of grapples and swallowing. */
import { parseCount } from '../printed/words.js';
import { type Attack, addStats, type Loose } from './attack-stats.js';
import { type Clause, type Reading, readClauseDamage } from './clause.js';
import { DAMAGE, type Groups, NAME, SIZE } from './templates.js';

function addToGrapple({ attack }: Reading, stats: Loose<Attack>): boolean {
  return attack.escape_dc !== undefined && addStats(attack, stats);
}

function addHeldDamage(groups: Groups, reading: Reading, stat: string, name: string): boolean {
  if (reading.heldDamage) return false;
  const [damage, type] = readClauseDamage(groups, reading);
  reading.heldDamage = { damage, damage_type: type };
  return addStats(reading.creature, { [stat]: name });
}

export const GRAPPLE_CLAUSES: Clause[] = [
  [
    `if the target is (?<size>${SIZE}) or smaller, @ attaches to it. if @ has advantage against the target, @ attaches to the target's head, and the target is blinded and unable to breathe while @ is attached. while attached, @ can make this attack only against the target and has advantage on the attack roll. @ can detach itself by spending 5 feet of its movement. a creature, including the target, can take its action to detach @ by succeeding on a dc (?<dc>#) strength check`,
    ({ size, dc }, { attack }, { isArea }) => {
      const hold = { grapple_limit: 1, grapple_occupies: true, against_held: 'advantage' } as const;
      const stats = { escape_dc: Number(dc), grapple_max_size: size, ...hold, blinds_with_advantage: true } as const;
      return !isArea && addStats(attack, stats);
    },
  ],
  [
    String.raw`instead of dealing damage, @ can grapple the target \(escape dc (?<dc>#)\)`,
    ({ dc }, reading, { isArea }) => {
      reading.optionalEscapeDc = Number(dc);
      return !isArea;
    },
  ],
  // A creature can hold its breath for longer than a fight lasts.
  [
    'at risk of suffocating|unable to breathe(?: unless it can breathe water)?',
    (_, __, { isInGrapple }) => isInGrapple,
  ],
  [
    `(?:in addition, at the start of each of the target's turns, the target|at the start of each of @'s turns, each target grappled by it) takes ${DAMAGE}`,
    (groups, reading) => addToGrapple(reading, {}) && addHeldDamage(groups, reading, 'grapple_attack', 'squeeze'),
  ],
  [
    '@ can grapple one large creature or up to (?<limit>two|three|four) medium or smaller creatures at one time',
    ({ limit }, reading) => addToGrapple(reading, { grapple_limit: parseCount(limit!) }),
  ],
  [
    "if the saving throw is successful, the target is pushed out of @'s space|a creature within 5 feet of @ can pull a creature or object out of it by taking an action to make a dc # strength(?: check)? and succeeding",
    (_, reading) => addToGrapple(reading, {}),
  ],
  [
    String.raw`(?:~ )?is (?:also )?grappled \(escape dc (?<dc>#)\)(?<lone> if @ isn't already (?:grappling|constricting) a creature)?(?: if it is an? (?<size>${SIZE}) or smaller creature and @ doesn't have (?<limit>two|three) other creatures grappled)?`,
    ({ dc, lone, size, limit }, { attack }, { isArea, isOnFailure = false, maxSize, spares }) =>
      (isArea ? attack.save_dc !== undefined : !isOnFailure) &&
      !spares &&
      addStats(attack, {
        escape_dc: Number(dc),
        grapple_max_size: size ?? maxSize,
        grapple_limit: lone ? 1 : limit ? parseCount(limit) : undefined,
      }),
  ],
  [
    '(?:~ )?(?:is )?(?<rider>restrained|blinded)(?<until> until (?:this|the) grapple ends)?',
    ({ rider, until }, { attack }, sentence) => {
      if (!attack.escape_dc || !(until || sentence.isInGrapple)) return false;
      attack.grapple_riders = [...(attack.grapple_riders ?? []), rider!];
      return true;
    },
  ],
  [
    `@ can't (?:(?:bite|constrict|smother|use its ${NAME} on) another target|make ${NAME} attacks against other targets)`,
    (_, reading) => addToGrapple(reading, { grapple_limit: 1, grapple_occupies: true }),
  ],
  [
    '@ can bite only the grappled creature and has advantage on attack rolls to do so',
    (_, reading) => addToGrapple(reading, { grapple_limit: 1, grapple_occupies: true, against_held: 'advantage' }),
  ],
  [
    `@ can automatically hit the target with its ${NAME}`,
    (_, reading) => addToGrapple(reading, { against_held: 'hits' }),
  ],
  [
    `@ has (?<limit>two|three|four|five|six|eight|ten) ${NAME}, each of which can grapple (?:only )?one target`,
    ({ limit }, reading) => addToGrapple(reading, { grapple_limit: parseCount(limit!) }),
  ],
  [
    `takes ${DAMAGE} at the start of each of its turns`,
    (groups, reading, { isInGrapple }) => isInGrapple && addHeldDamage(groups, reading, 'grapple_attack', 'squeeze'),
  ],
];

const INSIDE = `(?:while swallowed, )?~ is blinded and restrained, it has total cover against attacks and other effects outside @, and it takes ${DAMAGE} at the start of each of @'s turns`;

function addSwallow(groups: Groups, reading: Reading, swallows: Attack['swallows'], maxSize?: string): boolean {
  const isAdded = addStats(reading.attack, { swallows, grapple_max_size: maxSize });
  return isAdded && addHeldDamage(groups, reading, 'swallow_attack', 'digestion');
}

export const SWALLOW_CLAUSES: Clause[] = [
  [
    `be swallowed by @. ${INSIDE}`,
    (groups, reading, { isArea, isOnFailure, maxSize, spares }) =>
      isOnFailure && !isArea && !spares && addSwallow(groups, reading, 'failed_save', maxSize),
  ],
  [
    `if ~ is an? (?<size>${SIZE}) or smaller creature grappled by @, ~ is swallowed, and the grapple ends. ${INSIDE}`,
    (groups, reading, { isArea }) => !isArea && addSwallow(groups, reading, 'if_held', groups.size),
  ],
  [
    `(?:an? ${NAME}|@) can have only one (?:creature|target) swallowed at a time`,
    (_, { attack, creature }) => attack.swallows && addStats(creature, { swallow_limit: 1 }),
  ],
  [
    'if @ takes (?<damage>#) damage or more on a single turn from (?:a creature inside it|the swallowed creature), @ must succeed on a dc (?<dc>#) constitution saving throw at the end of that turn or regurgitate (?:all swallowed creatures|the creature), which falls? prone in a space within # feet of @',
    ({ damage, dc }, { attack, creature }) =>
      attack.swallows && addStats(creature, { regurgitation_damage: Number(damage), regurgitation_dc: Number(dc) }),
  ],
  [
    'if @ dies, ~ is no longer restrained by it and can escape from the corpse (?:by )?using # feet of movement, exiting prone',
    (_, { attack }) => attack.swallows !== undefined,
  ],
];
