/** Writes the chosen routines, and what qualifies them, as stats of the attacks. */
import { type Attack, removeUndefined } from './attack-stats.js';
import type { Turn } from './multiattack.js';
import type { Phrases } from './multiattack-phrases.js';
import { computeDamage, computeScore } from './scores.js';
import { isLimited } from './special-actions.js';

/** The stat that holds an attack's count, for each routine that the rule allows. */
export const COUNT_STATS = ['count', 'count_2', 'count_3', 'count_4'] as const;

/** By parsed attack, its stats on the sheet. */
export type Selection = Map<Attack, Attack>;

export function selectRoutines(routines: Turn[]): Selection {
  const selected: Selection = new Map();
  for (const [index, turn] of routines.entries())
    for (const [attack, count] of turn) {
      const counted = index > 0 ? { count: 0 } : count > 1 ? { count } : {};
      const stats = selected.getOrInsertComputed(attack, () => Object.assign({ name: '', ...counted }, attack));
      if (index > 0) stats[COUNT_STATS[index]!] = count;
    }
  return selected;
}

/** An attack roll must come before the one that it replaces. An area attack always does. */
function addReplacement(selected: Selection, source: Attack, attack: Attack): void {
  const later = [...selected];
  if (!attack.targets) selected.clear();
  selected.set(source, { ...attack, takes_turn: false, replaces_attack: true });
  for (const [other, stats] of later) selected.getOrInsert(other, stats);
}

/** A vampire's turn: `strike` grapples once in place of its damage, so that `bite` has a helpless target. */
export function addGrappleAndBite(selected: Selection, strike: Attack, escapeDc: number, bite: Attack): void {
  const { to_hit: toHit, reach, damage_type: type } = strike;
  const grab = { name: 'grab', to_hit: toHit, reach, damage: 0, damage_type: type, escape_dc: escapeDc };
  selected.get(strike)!.replaceable = true;
  addReplacement(selected, bite, bite);
  const attack = removeUndefined<Attack>({ ...grab, when: 'held_count == 0' });
  addReplacement(selected, attack, attack);
}

/** Returns the names of what cannot be applied. */
export function applyPhrases(
  { phrases, mentioned }: { phrases: Phrases; mentioned: string[] },
  turn: Turn,
  all: Attack[],
  selected: Selection,
): string[] {
  const { substitution, afterHit, afterTwoHits, onHeld, needsSeparateTargets, rolledCount } = phrases;
  const made = [...turn.keys()].map((attack) => selected.get(attack)!);
  if (afterHit && turn.has(afterHit)) selected.get(afterHit)!.target_must_be = 'already_hit';
  if (needsSeparateTargets && made.length > 1) made.at(-1)!.target_must_be = 'not_attacked';
  if (rolledCount && made[0]) Object.assign(made[0], { count: 1, rolled_count: rolledCount });
  if (afterTwoHits) {
    const { attack, escapeDc } = afterTwoHits;
    selected.set(attack, { ...attack, takes_turn: false, target_must_be: 'hit_twice', escape_dc: escapeDc });
  }
  const omissions: string[] = [];
  for (const attack of all.filter((each) => each.targets && (each === onHeld || mentioned.includes(each.name)))) {
    // An area that deals damage may be one side of an "or", so only the others join the attacks.
    if (attack.damage === 0) selected.set(attack, { ...attack, takes_turn: false });
    else if (isLimited(attack)) omissions.push(`${attack.name} in the same turn as its attacks`);
  }
  const attack = substitution?.attack;
  if (!attack || !(isLimited(attack) || attack.targets || attack.target_must_be)) return omissions;
  const { replaced, count } = substitution;
  const [weakest] = [...turn.keys()]
    .filter((each) => replaced.length === 0 || replaced.includes(each))
    .sort((a, b) => computeScore(a) - computeScore(b));
  if (!weakest || count > 1) return [...omissions, 'substitutions'];
  selected.get(weakest)!.replaceable = true;
  addReplacement(selected, attack, attack);
  return omissions;
}

/** The options of one "Breath Weapons" have one recharge between them. A paralysing one is preferred against a group. */
export function applySharedRecharge(attacks: Attack[], shared: Attack[]): void {
  const [holder, ...others] = shared.toSorted((a, b) => computeDamage(b) - computeDamage(a));
  for (const attack of others) {
    delete attack.recharge;
    attack.shares_recharge_of = holder!.name;
    attack.magical_effect ??= false;
    if (attack.rider !== 'paralyzed') {
      if (attack.when?.startsWith('foes')) delete attack.when;
      continue;
    }
    attack.when = 'foes >= 2';
    attacks.splice(attacks.indexOf(holder!), 0, ...attacks.splice(attacks.indexOf(attack), 1));
  }
}
