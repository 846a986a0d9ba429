/** Compiles one kind of trial of an encounter with the recorder of its totals. */
import { type Compiled, compileTrial } from '../compiler/compile.js';
import { type Encounter, getOtherSide } from '../compiler/encounter/encounter.js';
import { toExpr } from '../compiler/ir/expression.js';
import type { Plan } from '../scenario/plan/plan.js';
import type { TotalsRecorder } from './recorders/counters.js';
import { DrillRecorder } from './recorders/drill.js';
import { FightRecorder } from './recorders/fight.js';
import { ProofRecorder } from './recorders/proof.js';
import type { TrialKind } from './runner.js';

export type TrialOptions = Pick<Plan, 'maxRounds' | 'drillRounds' | 'measures'>;

/** `purpose` changes what the program keeps track of, but never how a trial goes. */
export function compileTotals(
  encounter: Encounter,
  kind: TrialKind,
  { drillRounds, measures, ...options }: TrialOptions,
  purpose: 'simulation' | 'exact' | 'proof',
): Compiled<TotalsRecorder> {
  const isFixedLength = kind !== 'fight' && drillRounds !== null;
  const maxRounds = isFixedLength ? drillRounds : options.maxRounds;
  return compileTrial<TotalsRecorder>(encounter, {
    maxRounds,
    isFixedLength,
    defenders: kind === 'fight' ? undefined : getOtherSide(kind),
    isCanonical: purpose !== 'simulation',
    isThorough: purpose === 'proof',
    createRecorder: (getContext, flag) => {
      if (kind !== 'fight') return new DrillRecorder(getContext, encounter.rule, kind, { maxRounds, isFixedLength });
      if (purpose === 'proof') return new ProofRecorder(getContext, encounter, maxRounds);
      return new FightRecorder(getContext, encounter, measures, purpose === 'simulation' ? flag : toExpr(0));
    },
  });
}
