/** Decides when a creature takes an action that is not part of an attack routine. */
import { MAX_ACTION_LENGTH, type ParsedAttack } from './attack.js';
import { type Attack, NEVER_CHOSEN, removeUndefined } from './attack-stats.js';
import { readEffect } from './effect.js';
import type { Turn } from './multiattack.js';
import { computeDamage, computeScore, sumTurn } from './scores.js';
import { createPattern, DAMAGE, expandTemplate, NAME, normalizeProse, SIZE, toStatValue } from './templates.js';

const SWALLOW = new RegExp(
  expandTemplate(
    `^@ makes one (?<name>${NAME}) attack against an? (?<size>${SIZE}) or smaller (?:target|creature) it is grappling. if the attack hits, (?:~ takes the bite's damage(?:,| and) )?(?:~ )?is (?:also )?swallowed, (?=and the grapple ends)`,
  ),
);
const ENGULF = createPattern(
  `@ engulfs an? (?<size>${SIZE}) or smaller creature grappled by it. ~ is blinded, restrained, and unable to breathe, and it must succeed on a dc (?<dc>#) constitution saving throw at the start of each of @'s turns or take ${DAMAGE}. if @ moves, ~ moves with it. @ can have only one creature engulfed at a time`,
);
/** One foe with one of these is as good as out of the fight. */
const DECISIVE_RIDERS = ['paralyzed', 'petrifying', 'frightened', 'restrained'];

/** An action that repeats one of `attacks` to swallow a creature that it holds. */
export function readSwallow(name: string, prose: string, attacks: Attack[]): ParsedAttack | null {
  if (!prose.includes('swallowed') || prose.length > MAX_ACTION_LENGTH) return null;
  const text = normalizeProse(prose);
  const match = SWALLOW.exec(text);
  const bite = attacks.find((attack) => attack.name === match?.groups?.name);
  if (!match || !bite) return null;
  const { size } = match.groups!;
  const opening = `if it is a ${size} or smaller creature grappled by it, it is swallowed, `;
  const { attack: stats, omissions, ...effect } = readEffect(opening + text.slice(match[0].length));
  if (!stats.swallows) return null;
  const { to_hit, damage, damage_type, extra_damage, extra_type, reach } = bite;
  const copied = { to_hit, damage, damage_type, extra_damage, extra_type, reach };
  return {
    ...effect,
    attack: removeUndefined<Attack>({ name, ...copied, ...stats, target_must_be: 'held', target_max_size: size }),
    situational: true,
    notModelled: omissions.map((omission) => `${name}: ${omission}`),
  };
}

/** An action that engulfs a held creature. Only a Multiattack can say when it does so, and with what escape DC. */
export function readEngulf(name: string, prose: string): ParsedAttack | null {
  const groups = prose.includes('engulfs') && ENGULF.exec(normalizeProse(prose))?.groups;
  if (!groups) return null;
  const area = { targets: 1, range: 5, magical_effect: false };
  const damage = { damage: toStatValue(groups.dice!), damage_type: groups.type!, on_save: 'none' } as const;
  const grapple = { grapple_max_size: groups.size!, grapple_limit: 1, grapple_riders: ['restrained', 'blinded'] };
  return {
    attack: { name, damage: 0, ...area, allows_save: false, target_must_be: 'held', ...grapple },
    creature: { grapple_attack: 'squeeze' },
    heldAttack: {
      name: 'squeeze',
      ...damage,
      ...NEVER_CHOSEN,
      ...area,
      save_dc: Number(groups.dc),
      save_ability: 'con',
    },
    situational: true,
    notModelled: [],
    warnings: [],
  };
}

export function isLimited({ recharge, uses }: Attack): boolean {
  return Boolean(recharge || uses);
}

function requireFoes(attack: Attack, foeCount: number): Attack {
  if (foeCount <= 1) return { ...attack };
  return { ...attack, when: [attack.when, `foes >= ${foeCount}`].filter(Boolean).join(' and ') };
}

function planArea(attack: Attack, turn: Turn): Attack | undefined {
  const { targets = 1, rider = '', push, target_must_be: state } = attack;
  const isOnlyAction = turn.size === 0;
  if ((state && attack.when) || (attack.escape_dc && isLimited(attack))) return { ...attack };
  if (!isLimited(attack) && !isOnlyAction && !(state && attack.drops_to_zero)) return undefined;
  if (attack.damage === 0) {
    if (push && !rider) return { ...attack, when: 'distance > 0' };
    return requireFoes(attack, isOnlyAction || DECISIVE_RIDERS.includes(rider) ? 1 : Math.min(2, targets));
  }
  // Its damage is more reliable than that of attack rolls, so it is worth a turn at two thirds of theirs.
  const foeCount = Math.ceil(((2 / 3) * sumTurn(turn, computeDamage)) / Math.max(1, computeDamage(attack)));
  return foeCount <= targets ? requireFoes(attack, foeCount) : undefined;
}

/** `attack` as a sheet holds it, if it is ever better than the routine `turn`. */
export function planSpecialAction(attack: Attack, turn: Turn): Attack | undefined {
  if (attack.targets) return planArea(attack, turn);
  if (!isLimited(attack) && !attack.target_must_be) return undefined;
  const isBetter =
    attack.swallows || (attack.damage === 0 && attack.rider) || computeScore(attack) > sumTurn(turn, computeScore);
  return isBetter ? { ...attack, takes_turn: true } : undefined;
}
