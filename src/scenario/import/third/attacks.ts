/**
 * Works back from printed attack bonuses to their parts. A block does not say which attacks are secondary, finessed or
 * in the off hand, so each allowed combination is tried, and the one that leaves the least unexplained is kept.
 */

import { findEnergyTypes, findWeapon, toSingular, type Weapon } from '../printed/weapons.js';
import { formatSigned, type ImportNotes, removeDefaults, type Stats } from '../printed/words.js';
import type { BaseStats } from './block.js';
import { type PrintedAttack, readRoutines } from './routine.js';

export interface ImportedAttack {
  stats: Stats;
  /** Its printed attack bonus. */
  bonus?: number | undefined;
  /** What else it does, until a feature accounts for that. */
  riders: string[];
}

interface Fit {
  attack: PrintedAttack;
  weapon: Weapon;
  offHand: boolean;
  finesse: boolean;
  secondary: boolean;
  /** From Weapon Focus and masterwork. */
  focus: number;
  unexplained: number;
}

const MATERIALS = {
  silver: /silver/,
  cold_iron: /cold iron/,
  adamantine: /adamantine/,
  good: /\bholy/,
  evil: /unholy/,
};
const MAGIC = /\b(?:vorpal|dancing|disruption|unholy|holy|anarchic|axiomatic|wounding|bane)\b/g;
/** In feet, of the weapons whose increment is not that of their `kind`. */
const RANGE_INCREMENTS: [RegExp, number][] = [
  [/javelin/, 30],
  [/spear|dart/, 20],
  [/composite short/, 70],
];

export function inferAttacks(
  routines: PrintedAttack[][],
  baseStats: BaseStats,
  notes: ImportNotes,
): { stats: Stats; attacks: ImportedAttack[] } {
  // The rule applies the penalties for two weapons to the preferred routine alone.
  const fits = routines.map((routine, index) => inferRoutine(routine, baseStats, index === 0));
  const stats = {
    multiattack_feat: baseStats.feats.includes('multiattack') && fits.flat().some(({ secondary }) => secondary),
    two_weapon_fighting: fits.flat().some(({ offHand }) => offHand) && 'feat',
  };
  const attacks = fits.flatMap((routine, index) =>
    routine.flatMap((fit) => toImportedAttacks(fit, index > 0 ? { routine: index + 1 } : undefined, baseStats, notes)),
  );
  return { stats, attacks };
}

/** A rake or the like, from a line such as `2 rakes +7 melee (1d4+2)`. Its bonus follows no general rule. */
export function inferGrappleAttack(line: string, baseStats: BaseStats, notes: ImportNotes): ImportedAttack[] {
  const [routine = []] = readRoutines(line, notes);
  return inferRoutine(
    routine,
    { ...baseStats, feats: baseStats.feats.filter((feat) => feat !== 'multiattack') },
    false,
  ).flatMap((fit) => toImportedAttacks(fit, { rake: true }, baseStats, { ...notes, warnings: [] }));
}

function toImportedAttacks(
  fit: Fit,
  extraStats: Stats | undefined,
  baseStats: BaseStats,
  notes: ImportNotes,
): ImportedAttack[] {
  const { bonuses, riders } = fit.attack;
  return toAttackStats(fit, baseStats, notes).map((stats) => ({
    // A stored copy of the rule that has no routines or rakes must not add them to the full attack.
    stats: extraStats
      ? { ...stats, ...extraStats, count: 0, ...removeDefaults({ conditional_count: stats.count }) }
      : stats,
    bonus: bonuses[0],
    riders,
  }));
}

function inferRoutine(routine: PrintedAttack[], baseStats: BaseStats, mayUseOffHand: boolean): Fit[] {
  const candidates = [
    routine.flatMap((attack) => splitAttack(attack, false)).map((attack) => inferAttack(attack, routine, baseStats)),
  ];
  if (mayUseOffHand && baseStats.feats.some((feat) => /(?:two-|multi)weapon fighting/.test(feat))) {
    const hands = routine.flatMap((attack) => splitAttack(attack, isHeld(attack) && attack === routine.find(isHeld)));
    const offHands = hands.filter(isHeld).slice(1);
    for (const penalty of offHands.length > 0 ? [4, 2] : [])
      candidates.push(
        hands.map((attack) => inferAttack(attack, routine, baseStats, penalty, offHands.includes(attack))),
      );
  }
  return findMinimum(candidates, (candidate) => candidate.reduce((sum, one) => sum + Math.abs(one.unexplained), 0));
}

function findMinimum<T>(options: T[], cost: (option: T) => number): T {
  return options.reduce((kept, option) => (cost(option) < cost(kept) ? option : kept));
}

function isHeld(attack: PrintedAttack): boolean {
  return getWeapon(attack).kind === 'melee';
}

/** `2 daggers` as the first and the rest, if they differ. */
function splitAttack(attack: PrintedAttack, byHand: boolean): PrintedAttack[] {
  if (attack.count < 2 || !(byHand || attack.laterDamage)) return [attack];
  return [
    { ...attack, count: 1 },
    { ...attack, count: attack.count - 1, damage: attack.laterDamage ?? attack.damage },
  ];
}

function getWeapon({ name, ranged, touch, bonuses }: PrintedAttack): Weapon {
  const known = findWeapon(toSingular(name));
  if (!known) {
    // Damage reduction does not stop a touch, so it needs a type that is not a weapon's.
    const untyped = /light/.test(name) ? 'radiant' : /touch/.test(name) ? 'necrotic' : 'force';
    const type = findEnergyTypes(name)[0] ?? (touch ? untyped : 'physical');
    return { kind: bonuses.length > 1 && !touch ? (ranged ? 'thrown' : 'melee') : 'natural', types: [type] };
  }
  return ranged && known.kind === 'melee' ? { kind: 'thrown', types: known.types } : known;
}

function inferAttack(
  attack: PrintedAttack,
  routine: PrintedAttack[],
  baseStats: BaseStats,
  handPenalty = 0,
  offHand = false,
): Fit {
  const weapon = { ...getWeapon(attack) };
  if (offHand) weapon.grip = handPenalty === 2 ? 'light' : undefined;
  const normalizeName = (name: string): string => toSingular(name.trim()).replaceAll(' ', '');
  const focused = baseStats.feats.filter((feat) =>
    /weapon focus ?\(([^()]+)/
      .exec(feat)?.[1]
      ?.split(',')
      .some((name) => normalizeName(attack.name).includes(normalizeName(name))),
  );
  const focus =
    focused.length +
    Number(attack.enhancement === 0 && /masterwork|mwk|adamantine/.test(attack.name)) +
    Number(baseStats.throwsRocks && /rock/.test(attack.name));
  const base =
    baseStats.bab + baseStats.sizeBonus + attack.enhancement + focus - (weapon.kind === 'natural' ? 0 : handPenalty);
  const ranged = isRanged(attack, weapon);
  const mayFinesse =
    !ranged && (baseStats.feats.includes('weapon finesse') || baseStats.naturally.includes('incorporeal'));
  const options: Fit[] = [];
  // A lone natural weapon is secondary only for the likes of a horse, which fights with it reluctantly.
  const maySecond = weapon.kind === 'natural' || routine.length > 1;
  for (const secondary of maySecond && !offHand ? [false, true] : [false]) {
    for (const finesse of mayFinesse ? [false, true] : [false]) {
      const penalty = !secondary ? 0 : baseStats.feats.includes('multiattack') ? 2 : 5;
      const derived = base + (ranged || finesse ? baseStats.dexMod : baseStats.strMod) - penalty;
      const unexplained = (attack.bonuses[0] ?? derived) - derived;
      options.push({ attack, weapon, offHand, finesse, secondary, focus, unexplained });
    }
  }
  // The attack that leads a routine is taken for secondary only if that explains it exactly.
  const leads = attack.name === routine[0]!.name || weapon.kind !== 'natural';
  return findMinimum(options, (one) =>
    one.secondary && leads && one.unexplained ? Infinity : Math.abs(one.unexplained),
  );
}

function isRanged(attack: PrintedAttack, weapon: Weapon): boolean {
  return attack.ranged || !['melee', 'natural'].includes(weapon.kind);
}

/** +12/+12/+7 is one attack at +12, and another with an iterative. */
function findIterativeRuns(bonuses: number[]): { drop: number; length: number }[] {
  const runs = [{ drop: 0, length: 1 }];
  for (let index = 1; index < bonuses.length; index++) {
    if (bonuses[index] === bonuses[index - 1]! - 5) runs.at(-1)!.length++;
    else runs.push({ drop: bonuses[0]! - bonuses[index]!, length: 1 });
  }
  return runs;
}

function toAttackStats(one: Fit, baseStats: BaseStats, notes: ImportNotes): Stats[] {
  const { attack, weapon, offHand, unexplained } = one;
  const { roll, energy, threat, multiplier, extra } = attack.damage!;
  const natural = weapon.kind === 'natural';
  const [type, ...otherTypes] = energy ? [energy] : weapon.types;
  const printed = attack.bonuses[0]!;
  const warnOfMismatch = (bonus: number, rest: number): void => {
    notes.warnings.push(
      `${attack.name} is printed at ${formatSigned(bonus)}, but its parts give ${formatSigned(bonus - rest)}. ` +
        `The ${formatSigned(rest)} is kept in "focus".`,
    );
  };
  if (unexplained !== 0) warnOfMismatch(printed, unexplained);
  if (type === 'physical' && attack.bonuses.length > 0)
    notes.warnings.push(`The damage type of ${attack.name} is not known, so it is left as physical.`);
  notes.notModelled.push(...(attack.name.match(MAGIC) ?? []).map((quality) => `${quality} weapon`));

  const bypasses = [
    ...otherTypes,
    ...Object.entries(MATERIALS).flatMap(([material, pattern]) => (pattern.test(attack.name) ? material : [])),
    ...baseStats.aligned,
    ...(natural ? baseStats.naturally.map((what) => (what === 'incorporeal' ? 'magic' : what)) : []),
  ];
  const single = natural || offHand || weapon.kind.endsWith('crossbow');
  const iteratives = single ? 1 : Math.min(4, Math.max(1, Math.ceil(baseStats.bab / 5)));
  return findIterativeRuns(attack.bonuses).map(({ drop, length }) => {
    if (drop !== 0) warnOfMismatch(printed - drop, unexplained - drop);
    return removeDefaults({
      name: attack.name,
      count: attack.count > 1 && attack.count,
      kind: weapon.kind !== 'melee' && weapon.kind,
      ranged: natural && attack.ranged,
      range_increment: isRanged(attack, weapon) && RANGE_INCREMENTS.find(([pattern]) => pattern.test(attack.name))?.[1],
      grip: weapon.grip,
      automatic: attack.bonuses.length === 0,
      touch: attack.touch,
      finesse: one.finesse,
      secondary: one.secondary,
      off_hand: offHand,
      enhancement: attack.enhancement,
      focus: one.focus + unexplained - drop,
      iteratives: length !== iteratives && length,
      damage: roll,
      damage_type: type,
      threat,
      multiplier: multiplier !== 2 && multiplier,
      sneak_attack: baseStats.sneakAttack,
      extra_damage: extra?.roll,
      extra_type: extra && (extra.energy ?? type),
      bypasses: energy ? [] : bypasses,
    });
  });
}
