/** One kind of trial of one pairing, ready to play any range of its trials. */
import { compileEncounter, computeExactTotals, createTrialRunner, type Encounter } from '../../engine/create-runner.js';
import { DRILL_SUM, FIGHT_SUM, type SumLayout } from '../../engine/runner.js';
import type { Case } from '../../scenario/plan/cases.js';
import { findBatch } from './batches.js';
import { hashRuleContent } from './fingerprint.js';
import { type BatchRangeResult, countPairings, getPairing, type Job, shouldKeepDetail } from './job.js';
import { type SumSelection, selectFightSums, selectFirstSums } from './layout.js';

/** Short enough that tasks and shards can be made even, and long enough that a call's own cost is negligible. */
const CHUNK_MILLISECONDS = 4;
/** Enough for the quantiles of hit points by round to within about a point. */
const HIT_POINT_TRIALS = 4096;
/** A drill that cannot end is played in full, but only as often as makes this many rounds for each requested trial. */
const ROUNDS_PER_ENDLESS_TRIAL = 4;

export interface Unit extends Pick<BatchRangeResult, 'pairing' | 'kind' | 'chunkSize' | 'millisecondsPerTrial'> {
  play(from: number, to: number): BatchRangeResult;
}

export class CompiledPairing {
  private readonly case: Case;
  private readonly encounter: Encounter;
  private readonly units: Unit[] = [];

  constructor(
    private readonly job: Job,
    private readonly boundaries: number[],
    private readonly pairing: number,
  ) {
    this.case = job.subplans ? getPairing(job.subplans[pairing]!, 0) : getPairing(job.plan, pairing);
    this.encounter = compileEncounter(this.case.variant, this.case.sides);
  }

  /** `kind` is an index into the job's kinds. */
  getUnit(kind: number): Unit {
    this.units[kind] ??= this.job.exact ? this.createExactUnit(kind) : this.createSampledUnit(kind);
    return this.units[kind];
  }

  private hasDetail(detail: 'distributions' | 'creatures'): boolean {
    const { job, pairing } = this;
    return !job.subplans && shouldKeepDetail(detail, pairing, countPairings(job), job.plan.variants.length);
  }

  /** Equal for rules with the same content and options in one case. */
  private getIdentity(): string {
    const { job, pairing } = this;
    const { rule, options } = this.case.variant;
    const values = [...rule.options].map(([name, option]) => options.get(name)?.text ?? option.default);
    const caseIndex = job.subplans ? pairing : Math.floor(pairing / job.plan.variants.length);
    return JSON.stringify([caseIndex, hashRuleContent(rule), ...values]);
  }

  private selectSums(kind: number, { layout, endless }: { layout: SumLayout; endless: boolean }): SumSelection {
    const { results, counts } = this.case.variant.rule;
    if (this.job.kinds[kind] !== 'fight') return selectFirstSums(DRILL_SUM.length + results.length + counts.length);
    return endless ? selectFirstSums(FIGHT_SUM.length) : selectFightSums(layout, this.hasDetail('creatures'));
  }

  private createExactUnit(kind: number): Unit {
    const { maxRounds, drillRounds, measures } = this.job.plan;
    const schedule = { pairing: this.pairing, kind, chunkSize: 1, millisecondsPerTrial: CHUNK_MILLISECONDS };
    const play = (from: number, to: number): BatchRangeResult => {
      const totals = computeExactTotals(this.encounter, this.job.kinds[kind]!, { maxRounds, drillRounds, measures });
      const { endless, distributions } = totals;
      const { layout, sourceIndexes } = this.selectSums(kind, totals);
      const sums = Float64Array.from(sourceIndexes, (index) => totals.sums[index]!);
      const width = sums.length;
      return {
        ...schedule,
        from,
        to,
        firstBatch: 0,
        endless,
        exact: true,
        identity: '',
        layout,
        width,
        sums,
        distributions,
      };
    };
    return { ...schedule, play };
  }

  private createSampledUnit(kind: number): Unit {
    const { job, boundaries, pairing } = this;
    const { seed, maxRounds, drillRounds, measures, trials } = job.plan;
    const isFight = job.kinds[kind] === 'fight';
    const runner = createTrialRunner(this.encounter, job.kinds[kind]!, {
      seed,
      maxRounds,
      drillRounds,
      measures,
      trialCount: estimateTrialCount(job),
      hitPointTrials: this.hasDetail('distributions') ? HIT_POINT_TRIALS : 0,
    });
    const { endless } = runner;
    const identity = runner.identity ?? this.getIdentity();
    const { layout, sourceIndexes } = this.selectSums(kind, runner);
    const width = sourceIndexes.length;
    // The share of each batch that is played. A proven stalemate is all draws, and needs none.
    const playedShare = !endless
      ? 1
      : isFight
        ? 0
        : drillRounds
          ? 1
          : Math.min(1, ROUNDS_PER_ENDLESS_TRIAL / maxRounds);
    const millisecondsPerTrial = Math.max(1e-15, (playedShare * runner.nanosecondsPerTrial) / 1e6);
    const chunkSize = Math.min(
      trials,
      2 ** Math.max(0, Math.floor(Math.log2(CHUNK_MILLISECONDS / millisecondsPerTrial))),
    );

    const play = (from: number, to: number): BatchRangeResult => {
      const firstBatch = findBatch(boundaries, from);
      const sums = new Float64Array(from < to ? (findBatch(boundaries, to - 1) + 1 - firstBatch) * width : 0);
      for (let offset = 0, batch = firstBatch; offset < sums.length; offset += width, batch++) {
        const [start, end] = [boundaries[batch]!, boundaries[batch + 1]!];
        if (playedShare === 0) {
          sums[offset + FIGHT_SUM.trials] = Math.min(to, end) - Math.max(from, start);
          continue;
        }
        const playedCount = Math.max(1, Math.floor(end * playedShare) - Math.floor(start * playedShare));
        const stop = Math.min(to, start + playedCount);
        const first = Math.max(from, start);
        if (first >= stop) continue;
        const playedSums = runner.run(first, stop - first);
        for (let index = 0; index < width; index++) sums[offset + index] = playedSums[sourceIndexes[index]!]!;
      }
      const distributions = runner.takeDistributions();
      return {
        pairing,
        kind,
        chunkSize,
        millisecondsPerTrial,
        from,
        to,
        firstBatch,
        endless,
        exact: false,
        identity,
        layout,
        width,
        sums,
        distributions,
      };
    };
    return { pairing, kind, chunkSize, millisecondsPerTrial, play };
  }
}

/** Of one unit. Under a precision, a rate needs at most 3.84 / precision^2 trials, and a typical mean twice that. */
export function estimateTrialCount({ plan, precision, exact }: Job): number {
  return exact ? 1 : Math.min(plan.trials, precision === undefined ? Infinity : Math.ceil(8 / precision ** 2));
}
