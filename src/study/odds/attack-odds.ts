/** The exact odds of each attack, with all that it provokes and sets off. */
import { type AttackOutcome, type AttackProbe, enumerateAttack, listSwings } from '../../engine/attack-probe.js';
import type { Encounter } from '../../engine/create-runner.js';
import { throwEnumerationError } from '../../engine/exact/refusal.js';
import { WorkLimitExceeded } from '../../engine/exact/work.js';
import { throwInputError } from '../../input/errors.js';
import { toWords } from '../../input/text.js';
import { buildDistribution, computeMean } from '../../language/dice/distribution.js';
import { getCase } from '../../scenario/plan/cases.js';
import type { Plan } from '../../scenario/plan/plan.js';
import type { SkippedRule } from '../../scenario/plan/usable-rules.js';
import { mapEncounters } from '../replay/encounters.js';
import { type Likelihood, listLikelihoods, roundFloatError } from './roll-odds.js';

export interface Share {
  name: string;
  probability: number;
}

export interface OneAttack {
  rule: string;
  attacker: string;
  target: string;
  attack: string;
  /** Which uses of it within a turn have these odds, from 1. */
  swings: number[];
  /** Of its first roll against the target. What is left of 1 is the chance that it never gets that far. */
  results: Share[];
  hit_rate: number;
  /** To the target's side, after reductions and with overkill. Null under a rule with no damage. */
  damage: { mean: number; distribution: Likelihood[] } | null;
  /** The mean damage to the attacker's side. */
  damage_taken: number;
  /** The chance that the target cannot fight on. */
  fells: number;
  /** The conditions that the target is left with. */
  conditions: Share[];
  provokes: number;
  sets_off: number;
  /** False if what it provokes or sets off could go too many ways, and is left out of these figures. */
  complete: boolean;
}

export interface AttackOdds {
  /** As in a `Study`. */
  display_names?: Record<string, string>;
  title: string;
  /** The first case of a sweep. */
  case: Record<string, string | number | boolean>;
  attacks: OneAttack[];
  skipped: SkippedRule[];
  /** Probable mistakes in the rules and sheets. Absent if there are none. */
  warnings?: string[];
}

/** Each type of creature on the `attacking` sides attacks its first foe. */
export function computeAttackOdds(plan: Plan, attacking: number[]): AttackOdds {
  const { answers, skipped } = mapEncounters(plan, (encounter, { variant }) => {
    const lineups = encounter.fights[0]!;
    const squads = lineups.filter(({ side }) => attacking.includes(side)).flatMap((lineup) => lineup.squads);
    const found = squads
      .filter(({ type }, index) => squads.findIndex((other) => other.type === type) === index)
      .flatMap(({ type, start }) => listAttacks(encounter, variant.name, start, lineups[1 - type.side]!.start));
    if (found.length > 0) return found;
    const { name, at } = squads[0]!.type.sheet.creature;
    return throwInputError({
      code: 'no-attacks',
      parameters: { creature: name, rule: variant.name },
      at,
      cause: `${name} has no attack to make under ${variant.name}.`,
      fix: 'Add "attacks:" to it.',
      missing: 'attacks',
    });
  });
  return { title: plan.title, case: getCase(plan, 0, plan.variants[0]!).values, attacks: answers.flat(), skipped };
}

type Figures = Omit<OneAttack, 'rule' | 'attacker' | 'target' | 'attack' | 'swings'>;

function listAttacks(encounter: Encounter, rule: string, actor: number, target: number): OneAttack[] {
  const type = encounter.creatures[actor]!;
  const wholeTurns = encounter.rule.turn.actions
    .filter(({ aim, eachAttack }) => aim === 'foe' && eachAttack)
    .flatMap((action) => type.attacks.map((attack) => ({ attack, actions: [action], swing: undefined })));
  const found = new Map<string, OneAttack>();
  for (const use of [...listSwings(type), ...wholeTurns]) {
    const [outcome, complete] = enumerateWithinLimit(encounter, { ...use, actor, target });
    if (use.swing === undefined && outcome.isMade === 0) continue;
    const figures = toFigures(encounter, outcome, complete);
    const names = {
      rule,
      attacker: type.sheet.creature.name,
      target: encounter.creatures[target]!.sheet.creature.name,
      attack: type.sheet.block(use.attack)!.name,
    };
    found
      .getOrInsert(JSON.stringify([use.attack, figures]), { ...names, swings: [], ...figures })
      .swings.push(use.swing ?? 1);
  }
  return [...found.values()];
}

/** If following the attack to its end is too much work, what it sets off is left out, and the second result is false. */
function enumerateWithinLimit(encounter: Encounter, probe: AttackProbe): [AttackOutcome, boolean] {
  try {
    return [enumerateAttack(encounter, probe), !probe.isIsolated];
  } catch (error) {
    if (!(error instanceof WorkLimitExceeded)) throw error;
    if (probe.isIsolated) throwEnumerationError(encounter, 'attack', error.culprit);
    return enumerateWithinLimit(encounter, { ...probe, isIsolated: true });
  }
}

function toFigures({ rule }: Encounter, outcome: AttackOutcome, complete: boolean): Figures {
  const { damageByResult, conditions, damageTaken, fells, provokes, setsOff } = outcome;
  const results = rule.results.map(({ name, hit }, index) => {
    const probability = [...(damageByResult.get(index)?.values() ?? [])].reduce((a, b) => a + b, 0);
    return { name, hit, probability };
  });
  const damage = buildDistribution((add) => {
    for (const histogram of damageByResult.values())
      for (const [value, probability] of histogram) add(value, probability);
  });
  return {
    results: listPossible(results),
    damage: rule.pool ? { mean: roundFloatError(computeMean(damage)), distribution: listLikelihoods(damage) } : null,
    conditions: listPossible([...conditions].map(([name, [, probability]]) => ({ name, probability }))),
    hit_rate: roundFloatError(results.reduce((sum, { hit, probability }) => sum + (hit ? probability : 0), 0)),
    damage_taken: roundFloatError(damageTaken),
    fells: roundFloatError(fells),
    provokes: roundFloatError(provokes),
    sets_off: roundFloatError(setsOff),
    complete,
  };
}

function listPossible(shares: Share[]): Share[] {
  return shares.flatMap(({ name, probability }) =>
    probability > 0 ? { name: toWords(name), probability: roundFloatError(probability) } : [],
  );
}
