/** Rough values of attacks and turns, by which a routine is chosen. */
import { computeAverage } from '../printed/words.js';
import type { Attack } from './attack-stats.js';
import type { Turn } from './multiattack.js';

const TYPICAL_AC = 14;
const DISABLING = ['paralyzed', 'stunned', 'restrained', 'petrifying'];

export function computeDamage({ damage, extra_damage = 0, rider_damage = 0 }: Attack): number {
  return computeAverage(`${damage}+${extra_damage}`) + computeAverage(`${rider_damage}`) / 2;
}

const scores = new WeakMap<Attack, number>();

export function computeScore(attack: Attack): number {
  return scores.getOrInsertComputed(attack, ({ to_hit: toHit = 0, rider = '', grapple_riders: riders }) => {
    const chance = Math.min(0.95, Math.max(0.05, (21 + toHit - TYPICAL_AC) / 20));
    return chance * computeDamage(attack) * (DISABLING.includes(rider) || riders ? 1.5 : 1);
  });
}

export function sumTurn(turn: Turn, getValue: (attack: Attack) => number): number {
  let sum = 0;
  for (const [attack, count] of turn) sum += count * getValue(attack);
  return sum;
}

export function hasMelee(turn: Turn): boolean {
  return turn.keys().some(({ ranged }) => !ranged);
}

/** Melee before ranged, since most fights start in reach, and then the highest score. */
export function sortTurns(turns: Turn[]): Turn[] {
  return turns.toSorted(
    (a, b) => Number(hasMelee(b)) - Number(hasMelee(a)) || sumTurn(b, computeScore) - sumTurn(a, computeScore),
  );
}
