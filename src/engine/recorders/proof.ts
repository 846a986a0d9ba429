/** The recorder of a fight that is searched for a proof of stalemate. */
import type { Encounter } from '../../compiler/encounter/encounter.js';
import { toExpr } from '../../compiler/ir/expression.js';
import { ir } from '../../compiler/ir/fold.js';
import type { FightContext } from '../../compiler/lowering/context.js';
import { FightRecorder } from './fight.js';

/** Adds to `winHistogram` whenever a fight ends before `maxRounds`, even if the trial has no winner. */
export class ProofRecorder extends FightRecorder {
  constructor(
    getContext: () => FightContext,
    encounter: Encounter,
    private readonly maxRounds: number,
  ) {
    super(getContext, encounter, [], toExpr(0));
  }

  /** A later fight of a day starts only after a win. */
  override beginFight(): void {
    if (this.getContext().fight > 0) this.observe(this.winHistogram, 0);
  }

  override endTrial(): void {
    const { builder, state } = this.getContext();
    const standing = ir.min(state.standing.load(0), state.standing.load(1));
    builder.branch(ir.or(ir.equal(standing, 0), ir.less(state.round.load(), this.maxRounds)), () =>
      this.observe(this.winHistogram, 0),
    );
  }
}
