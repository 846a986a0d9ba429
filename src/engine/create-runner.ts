/** The engine's entry points for a study. */
import { sha256 } from '@noble/hashes/sha2.js';
import type { Compiled } from '../compiler/compile.js';
import { createEncounter, type Encounter, getOtherSide } from '../compiler/encounter/encounter.js';
import { summarizeAmount } from '../compiler/ir/amounts.js';
import { visitStatements } from '../compiler/ir/program.js';
import { serializeFunction } from '../compiler/passes/serialize.js';
import type { Variant } from '../language/rules/rule.js';
import type { Sides } from '../scenario/sheets/creature.js';
import type { Sheet } from '../scenario/sheets/sheet.js';
import { resolveBestStats } from './best-stats.js';
import { compileTotals, type TrialOptions } from './compile-totals.js';
import { DuelExecutor } from './duel/executor.js';
import { deriveDuelModel } from './duel/model.js';
import { createStateGraph } from './exact/lanes.js';
import { type Expectations, propagateProbability } from './exact/propagate.js';
import { throwEnumerationError } from './exact/refusal.js';
import { WorkLimitExceeded } from './exact/work.js';
import { createGeneratedExecutor } from './executor.js';
import type { TotalsRecorder } from './recorders/counters.js';
import {
  type Distributions,
  DRILL_SUM,
  FIGHT_SUM,
  type SumLayout,
  type TrialKind,
  type TrialRunner,
} from './runner.js';
import { isProvenEndless } from './stalemate.js';

export type { Encounter };
export type ExactOptions = TrialOptions;

export interface RunnerOptions extends ExactOptions {
  seed: string;
  /** Roughly how many trials will be played. It may guide optimisation, but not change any trial. */
  trialCount: number;
  /** Hit points by round are recorded for the trials with a lower index than this. */
  hitPointTrials: number;
}

/** Expected values for one trial: `sums` counts 1 trial, and the histograms hold probabilities. */
export interface ExactTotals {
  endless: boolean;
  layout: SumLayout;
  sums: Float64Array;
  distributions: Distributions;
}

/** What the stats that a sheet gives as `best` are chosen to maximise. */
export const BEST_OBJECTIVE = 'damage per round against the first foe';

/** Below this many creatures times trials, sharing optimized code between cases gains more than constants in it would. */
const MIN_SPECIALIZED_WORK = 4e6;
const PILOT_TRIAL_COUNT = 4;
const NANOSECONDS_PER_TURN = { kernel: 3, generated: 20 };
/** About two seconds and 300 MB. */
const MAX_EXACT_WORK = 1.2e9;

export function compileEncounter(variant: Variant, sides: Sides): Encounter {
  return createEncounter(variant, sides, (sheet, side) =>
    resolveBestStats(sheet, variant, sides[getOtherSide(side)].fights[0]![0]!.creature),
  );
}

/** One for each type of creature on each side, with every `best` resolved. */
export function listEncounterSheets(encounter: Encounter): { side: number; sheet: Sheet }[] {
  return encounter.types;
}

/** Undefined for a program that calls JavaScript for more than a trap. */
function computeIdentity({ program, recorder }: Compiled<TotalsRecorder>): string | undefined {
  const text = serializeFunction(program.functions[0]!);
  if (text === undefined) return undefined;
  const bytes = new TextEncoder().encode(text + JSON.stringify([recorder.counters.sumsByCounter, recorder.layout]));
  return sha256(bytes).subarray(0, 12).toBase64();
}

/** What `checkTrials` compiled, for the runner that usually follows. A runner may change the program, so it takes it. */
const checkedCompilations = new Map<string, Compiled<TotalsRecorder>>();
const MAX_CHECKED_COUNT = 64;
const objectIds = new WeakMap<object, number>();
let objectCount = 0;

function getCompilationKey({ fights, rests }: Encounter, kind: TrialKind, options: TrialOptions): string {
  const getId = (object: object): number => objectIds.getOrInsertComputed(object, () => objectCount++);
  const squads = fights.map((lineups) =>
    lineups.map(({ squads }) => squads.map(({ type, start, end }) => [getId(type.sheet), type.index, start, end])),
  );
  return JSON.stringify([squads, rests, kind, options.maxRounds, options.drillRounds, getId(options.measures)]);
}

export function createTrialRunner(encounter: Encounter, kind: TrialKind, options: RunnerOptions): TrialRunner {
  const key = getCompilationKey(encounter, kind, options);
  const compiled = checkedCompilations.get(key) ?? compileTotals(encounter, kind, options, 'simulation');
  checkedCompilations.delete(key);
  const { recorder } = compiled;
  const creatureCount = encounter.creatures.length;
  const identity = computeIdentity(compiled);
  const duel = deriveDuelModel(encounter, kind, options, compiled);
  const executor = duel
    ? new DuelExecutor(duel, recorder.counters, options.seed)
    : createGeneratedExecutor(compiled, options.seed, creatureCount * options.trialCount < MIN_SPECIALIZED_WORK);
  const run = (firstTrial: number, trialCount: number): Float64Array =>
    executor.run(firstTrial, trialCount, options.hitPointTrials);
  // The first trials show how long one is, and nearly always that one can be won.
  let [trialCount, roundCount, isWon] = [0, 0, false];
  while (trialCount < PILOT_TRIAL_COUNT && !isWon && roundCount * creatureCount < 1e5) {
    const sums = run(trialCount++, 1);
    isWon = executor.takeObservations().histograms[recorder.winHistogram] !== undefined;
    roundCount += kind === 'fight' ? sums[FIGHT_SUM.rounds] || options.maxRounds : sums[DRILL_SUM.rounds]!;
  }
  let isEndless: boolean | undefined;
  return {
    get endless() {
      isEndless ??= !isWon && (kind === 'fight' || options.drillRounds === null) && isProvenEndless(encounter, kind);
      return isEndless;
    },
    nanosecondsPerTrial:
      (NANOSECONDS_PER_TURN[duel ? 'kernel' : 'generated'] * creatureCount * roundCount) / trialCount,
    identity,
    layout: recorder.layout,
    run,
    takeDistributions: () => recorder.toDistributions(executor.takeObservations()),
  };
}

/** Throws the errors that these trials meet. A program with no statement that can fail is not even generated. */
export function checkTrials(
  encounter: Encounter,
  kind: TrialKind,
  options: TrialOptions,
  seed: string,
  trialCount: number,
): void {
  const compiled = compileTotals(encounter, kind, options, 'simulation');
  if (checkedCompilations.size >= MAX_CHECKED_COUNT) checkedCompilations.clear();
  checkedCompilations.set(getCompilationKey(encounter, kind, options), compiled);
  let canFail = false;
  for (const { body } of compiled.program.functions) {
    visitStatements(body, (statement) => {
      const isUntabulated =
        statement.kind === 'roll' && statement.amounts.some((amount) => !summarizeAmount(amount).isTabulated);
      canFail ||= isUntabulated || ['trap', 'compute', 'dynamicRoll'].includes(statement.kind);
    });
  }
  if (canFail) createGeneratedExecutor(compiled, seed, true).run(0, trialCount, 0);
}

export function computeExactTotals(encounter: Encounter, kind: TrialKind, options: ExactOptions): ExactTotals {
  if (kind === 'fight' && encounter.fights.length > 1) throwEnumerationError(encounter, 'day');
  const compiled = compileTotals(encounter, kind, options, 'exact');
  const { recorder } = compiled;
  const toTotals = (expectations: Expectations, endless: boolean): ExactTotals => {
    const sums = recorder.counters.computeSums(expectations.counters);
    // Less than 1e-12 was left unfinished. Dividing by the rest makes the shares add up to exactly 1.
    const finished = sums[FIGHT_SUM.trials] || 1;
    for (const histogram of expectations.histograms)
      for (const [value, probability] of histogram ?? []) histogram!.set(value, probability / finished);
    return {
      endless,
      layout: recorder.layout,
      sums: sums.map((sum, index) => (index === FIGHT_SUM.trials ? 1 : sum / finished)),
      distributions: recorder.toDistributions(expectations),
    };
  };
  try {
    let endless = false;
    // The proof is sought only if no win shows soon, and spares a fight the rest of its rounds.
    const shouldAbandon = (): boolean => {
      endless = isProvenEndless(encounter, kind);
      return endless && kind === 'fight';
    };
    const graph = createStateGraph(encounter, compiled, MAX_EXACT_WORK);
    const expectations = propagateProbability(graph, { histogram: recorder.winHistogram, shouldAbandon });
    return toTotals(expectations, endless);
  } catch (error) {
    if (!(error instanceof WorkLimitExceeded)) throw error;
    if (kind === 'fight' && isProvenEndless(encounter, kind))
      return toTotals({ counters: [], histograms: [], extremes: [] }, true);
    return throwEnumerationError(encounter, kind === 'fight' ? kind : 'drill', error.culprit);
  }
}
