/** A clause of an attack's prose, and the state that reading one changes. */
import { describeAverageMismatch } from '../printed/words.js';
import type { Attack, CreatureStats, Loose } from './attack-stats.js';
import { type Groups, toStatValue } from './templates.js';

/** What the clauses so far have said. `rider_damage` is the damage of a failed save, in an area attack too. */
export interface Reading {
  attack: Loose<Attack>;
  creature: CreatureStats;
  /** The damage that a held or swallowed creature takes in each round. */
  heldDamage?: Pick<Attack, 'damage' | 'damage_type'>;
  /** The attack may grapple with this escape DC, in place of its damage. */
  optionalEscapeDc?: number;
  isHalvedBySave?: boolean;
  warnings: string[];
}

/** What an earlier clause of the same sentence has said. */
export interface Sentence {
  isArea: boolean;
  isOnFailure?: boolean;
  isInGrapple?: boolean;
  maxSize?: string | undefined;
  spares?: string[] | undefined;
}

/** Returns false if the clause makes no sense here, or if the rule cannot express it together with the earlier ones. */
export type Apply = (groups: Groups, reading: Reading, sentence: Sentence) => boolean | undefined;
export type Clause = [template: string, apply: Apply];

export function readClauseDamage({ average, dice, type }: Groups, { warnings }: Reading): [string | number, string] {
  const mismatch = describeAverageMismatch(average, dice);
  if (mismatch) warnings.push(mismatch);
  return [toStatValue(dice!), type ?? 'untyped'];
}
