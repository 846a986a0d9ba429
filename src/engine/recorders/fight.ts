/** Emits the counting of a fight, or of a day of fights: who won and how, and each creature's part in it. */
import { type Encounter, getOtherSide, SIDES, type SideIndex } from '../../compiler/encounter/encounter.js';
import {
  BOOLEAN,
  createInterval,
  type Expr,
  type Operand,
  readVariable,
  toExpr,
} from '../../compiler/ir/expression.js';
import { createOperation, ir } from '../../compiler/ir/fold.js';
import type { FightContext } from '../../compiler/lowering/context.js';
import { countCreatures, type Party } from '../../compiler/lowering/party.js';
import type { ActionSummary } from '../../compiler/lowering/recorder.js';
import { emitCheckpoint } from '../../compiler/lowering/turn.js';
import type { MeasureDefinition } from '../../scenario/plan/plan.js';
import {
  FIGHT_SUM,
  type FightDistributions,
  type Histogram,
  MAX_TRACKED_ROUNDS,
  type RoundHistograms,
} from '../runner.js';
import { CounterMap, createEmptyLayout, type Observations, type TotalsRecorder } from './counters.js';
import { CreatureRecorder } from './creatures.js';
import { MeasureRecorder } from './measures.js';

/** Where a side is added to an index, it takes two. */
export const FIGHT_HISTOGRAM = {
  rounds: 0,
  fightsWon: 1,
  wins: 2,
  survivors: 4,
  hitPointsLeft: 6,
  ongoing: 8,
  ended: 10,
} as const;
export const FIGHT_EXTREME = { longest: 0, worstDefeat: 1 } as const;

/** Hit points by round are observed as one number: the index of the round times this, plus the percentage left. */
const PERCENT_COUNT = 101;

export function encodeHitPoints(round: Expr, hitPoints: Expr, full: Expr): Expr {
  const percent = createOperation('ceil', ir.divide(ir.multiply(hitPoints, 100), ir.max(1, full)));
  return ir.add(ir.multiply(ir.subtract(round, 1), PERCENT_COUNT), ir.max(0, ir.min(100, percent)));
}

export class FightRecorder extends CreatureRecorder implements TotalsRecorder {
  readonly layout = createEmptyLayout();
  readonly winHistogram = FIGHT_HISTOGRAM.rounds;
  private readonly measures: MeasureRecorder;

  /** `isTracked` says whether this trial's hit points are recorded round by round. */
  constructor(
    getContext: () => FightContext,
    encounter: Encounter,
    measures: MeasureDefinition[],
    private readonly isTracked: Expr,
  ) {
    super(getContext, encounter, new CounterMap(FIGHT_SUM.length));
    const { counters, layout } = this;
    this.measures = new MeasureRecorder(getContext, measures, counters, layout);
    layout.creatures = this.listLayouts();
    layout.fightsReached = encounter.fights.map((_, fight) =>
      fight === 0 ? FIGHT_SUM.trials : counters.allocateSums(1),
    );
    for (const side of SIDES)
      layout.counts[side] = encounter.rule.counts.map((name) => ({ name, index: counters.allocateSums(1) }));
  }

  protected observe(histogram: number, value: Operand): void {
    this.getContext().builder.emit({ kind: 'observe', histogram, args: [toExpr(value)] });
  }

  beginTrial(): void {
    this.getContext().state.getRegister('is tracked', BOOLEAN).store(this.isTracked);
  }

  beginFight(): void {
    const { builder, fight } = this.getContext();
    if (fight > 0) builder.count(this.counters.getCounter(this.layout.fightsReached[fight]!));
  }

  beginAction({ actor, occasion }: ActionSummary): void {
    if (occasion.kind === 'move' && occasion.isUse) this.measures.noteFirst('acted_first', actor.side, toExpr(1));
  }

  recordProvocation(action: ActionSummary): void {
    this.beginAction(action);
  }

  override recordDamage(action: ActionSummary, dealer: Party | undefined, victim: Party, amount: Expr): void {
    super.recordDamage(action, dealer, victim, amount);
    if (dealer) this.measures.noteFirst('drew_first_blood', dealer.side, ir.greater(amount, 0));
  }

  recordCount(side: SideIndex, count: number, amount: Expr): void {
    this.getContext().builder.count(this.counters.getCounter(this.layout.counts[side][count]!.index), amount);
  }

  private countRounds(): Expr {
    const { fight, state } = this.getContext();
    return ir.add(state.round.load(), fight > 0 ? state.earlierRounds.load() : 0);
  }

  private sumOverSide(side: SideIndex, getValue: (party: Party) => Expr): Expr {
    const { builder, lineups, parties } = this.getContext();
    const total = builder.declare(createInterval(-2e9, 2e9), 0);
    const addValue = (party: Party): void =>
      builder.assign(total, ir.add(readVariable(total, createInterval(-1e9, 1e9)), getValue(party)));
    parties.forEachCreature(lineups[side], addValue, 8);
    return readVariable(total);
  }

  private sumHitPoints(side: SideIndex): Expr {
    const { rule, state } = this.getContext();
    return rule.pool
      ? this.sumOverSide(side, (party) => ir.select(state.isUp(party), state.readTrack(party, rule.pool!), 0))
      : toExpr(0);
  }

  private trackHitPoints(histogram: number): void {
    const { builder, rule, state } = this.getContext();
    const { pool } = rule;
    if (!pool || this.isTracked.high === 0) return;
    const round = this.countRounds();
    builder.branchRarely(
      ir.and(state.getRegister('is tracked', BOOLEAN).load(), ir.lessOrEqual(round, MAX_TRACKED_ROUNDS)),
      () => {
        for (const side of SIDES) {
          const full = this.sumOverSide(side, (party) => state.readFull(party, pool));
          this.observe(histogram + side, encodeHitPoints(round, this.sumHitPoints(side), full));
        }
      },
    );
  }

  continueFight(): void {
    this.trackHitPoints(FIGHT_HISTOGRAM.ongoing);
  }

  private recordWin(side: SideIndex, rounds: Expr): void {
    const { builder, lineups, state } = this.getContext();
    builder.count(this.counters.getCounter(FIGHT_SUM.trials, FIGHT_SUM.decided, FIGHT_SUM.wins + side));
    builder.count(this.counters.getCounter(FIGHT_SUM.rounds), rounds);
    this.observe(FIGHT_HISTOGRAM.rounds, rounds);
    this.observe(FIGHT_HISTOGRAM.wins + side, state.ending.load());
    this.observe(
      FIGHT_HISTOGRAM.survivors + side,
      ir.load(state.standing.field, side, createInterval(0, countCreatures(lineups[side]))),
    );
    // The exact solver then follows each value of the hit points once, and not once in each round.
    emitCheckpoint(this.getContext());
    const hitPoints = builder.define(this.sumHitPoints(side));
    this.observe(FIGHT_HISTOGRAM.hitPointsLeft + side, hitPoints);
    builder.emit({ kind: 'extreme', record: FIGHT_EXTREME.worstDefeat + getOtherSide(side), args: [hitPoints] });
  }

  endTrial(winner: Expr): void {
    const { builder, encounter, fight, lineups } = this.getContext();
    const rounds = builder.define(this.countRounds());
    builder.emit({ kind: 'extreme', record: FIGHT_EXTREME.longest, args: [rounds] });
    builder.switch(ir.add(winner, 1), [
      () => builder.count(this.counters.getCounter(FIGHT_SUM.trials)),
      ...SIDES.map((side) => () => this.recordWin(side, rounds)),
    ]);
    const lasting = lineups.find(({ isLasting }) => isLasting);
    if (encounter.fights.length > 1 && lasting)
      this.observe(FIGHT_HISTOGRAM.fightsWon, ir.add(ir.equal(winner, lasting.side), fight));
    this.trackHitPoints(FIGHT_HISTOGRAM.ended);
    this.measures.endTrial(winner);
  }

  toDistributions({ histograms, extremes }: Observations): FightDistributions {
    const getHistogram = (index: number): Histogram => histograms[index] ?? new Map();
    const mapSides = <Result>(get: (side: SideIndex) => Result): [Result, Result] => [get(0), get(1)];
    const splitByRound = (index: number): Histogram[] => {
      const byRound: Histogram[] = [];
      for (const [key, count] of getHistogram(index)) {
        while (byRound.length * PERCENT_COUNT <= key) byRound.push(new Map());
        byRound[Math.floor(key / PERCENT_COUNT)]!.set(key % PERCENT_COUNT, count);
      }
      return byRound;
    };
    return {
      kind: 'fight',
      wins: mapSides((side) => getHistogram(FIGHT_HISTOGRAM.wins + side)),
      rounds: getHistogram(FIGHT_HISTOGRAM.rounds),
      survivors: mapSides((side) => getHistogram(FIGHT_HISTOGRAM.survivors + side)),
      hitPointsLeft: mapSides((side) => getHistogram(FIGHT_HISTOGRAM.hitPointsLeft + side)),
      fightsWon: getHistogram(FIGHT_HISTOGRAM.fightsWon),
      hitPointsByRound: mapSides(
        (side): RoundHistograms => ({
          ongoing: splitByRound(FIGHT_HISTOGRAM.ongoing + side),
          ended: splitByRound(FIGHT_HISTOGRAM.ended + side),
        }),
      ),
      longest: extremes[FIGHT_EXTREME.longest] ?? null,
      worstDefeat: mapSides((side) => extremes[FIGHT_EXTREME.worstDefeat + side] ?? null),
    };
  }
}
