/**
 * Decides from a program's IR whether it is a plain duel: one in which nothing changes but two hit-point cells, and each
 * attack takes away an amount that does not depend on them. Whatever is not recognised leaves it to generated code.
 */
import type { Compiled } from '../../compiler/compile.js';
import { type Encounter, getOtherSide, SIDES, type SideIndex } from '../../compiler/encounter/encounter.js';
import { type Field, isConstant } from '../../compiler/ir/expression.js';
import { type IrFunction, type Program, type Statement, visitStatements } from '../../compiler/ir/program.js';
import { serializeFunction } from '../../compiler/passes/serialize.js';
import { InputError } from '../../input/errors.js';
import type { TrialOptions } from '../compile-totals.js';
import { WorkLimitExceeded } from '../exact/work.js';
import type { TotalsRecorder } from '../recorders/counters.js';
import { DRILL_SUM, FIGHT_SUM, type TrialKind } from '../runner.js';
import { computeOrderProbability, extractSkeleton } from './schedule.js';
import { analyzeShifts, type Cell } from './shift-analysis.js';
import { DAMAGE_UNIT, MAX_DAMAGE } from './step-table.js';
import { deriveTurnModel, type TurnModel } from './turn-model.js';

export interface Duelist extends TurnModel {
  side: SideIndex;
  turn: IrFunction;
  /** The foe's hit points: their cell, their initial value, and the value at or below which it falls. */
  foe: { cell: Cell; initial: number; fallsAt: number };
}

export interface DuelModel {
  /** Both sides in a fight, and the attacker in a drill. */
  duelists: Duelist[];
  secondFirstProbability: number;
  maxRounds: number;
}

const MAX_CACHE_SIZE = 5000;
const cachedResults = new Map<string, unknown>();

/** Undefined if there is no key, or the enumeration is too large or meets an error, which generated code then reports. */
function deriveCached<Result>(key: string | undefined, suffix: string, derive: () => Result): Result | undefined {
  if (key === undefined) return undefined;
  if (cachedResults.size >= MAX_CACHE_SIZE) cachedResults.clear();
  return cachedResults.getOrInsertComputed(key + suffix, () => {
    try {
      return derive();
    } catch (error) {
      if (error instanceof WorkLimitExceeded || error instanceof InputError) return undefined;
      throw error;
    }
  }) as Result | undefined;
}

/** For a field that a recorder keeps. */
function findField({ fields }: Program, name: string): Field | undefined {
  return fields.find((field) => field.name === name);
}

const PASSIVE_KINDS: ReadonlySet<Statement['kind']> = new Set([
  'reset',
  'set',
  'if',
  'switch',
  'block',
  'break',
  'return',
  'checkpoint',
  'observe',
  'extreme',
]);

/** Undefined if the trial does more than call it and record the totals that every trial has. */
function findFightFunction(
  { program, recorder, state }: Compiled<TotalsRecorder>,
  kind: TrialKind,
): IrFunction | undefined {
  const callees: IrFunction[] = [];
  const sumCount = kind === 'fight' ? FIGHT_SUM.length : DRILL_SUM.timeToKill + 1;
  let isPlain = true;
  visitStatements(program.functions[0]!.body, (statement) => {
    const [first] = statement.args;
    if (statement.kind === 'call') callees.push(statement.callee);
    else if (statement.kind === 'store')
      isPlain &&=
        statement.field === findField(program, 'is tracked') ||
        (statement.field === state.isOver.field && callees.length > 0);
    else if (statement.kind !== 'count') isPlain &&= PASSIVE_KINDS.has(statement.kind);
    else isPlain &&= isConstant(first!) && recorder.counters.sumsByCounter[first!.low]!.every((sum) => sum < sumCount);
  });
  return isPlain && callees.length === 1 ? callees[0] : undefined;
}

/** It inserts checkpoints into the program, which change no trial. */
export function deriveDuelModel(
  { creatures, fights, rule }: Encounter,
  kind: TrialKind,
  { maxRounds, drillRounds, measures }: TrialOptions,
  compiled: Compiled<TotalsRecorder>,
): DuelModel | undefined {
  const hasExtraTotals = kind === 'fight' ? measures.length > 0 : drillRounds !== null;
  if (creatures.length !== 2 || fights.length > 1 || !rule.pool || hasExtraTotals) return undefined;
  const { program, state } = compiled;
  const [round, hitPoints] = [state.round.field, state.getTrackField(rule.pool)];
  const fight = findFightFunction(compiled, kind);
  const skeleton = fight && extractSkeleton(fight, findField(program, 'is tracked'));
  const schedule = skeleton && analyzeShifts(skeleton.fight, { field: round, index: 0 }, '>=');
  if (!schedule || schedule.loadedFields.has(hitPoints) || schedule.storedFields.has(hitPoints)) return undefined;
  if ((schedule.threshold ?? maxRounds) !== maxRounds) return undefined;

  const actors = kind === 'fight' ? SIDES : [kind];
  const fields = {
    isOver: state.isOver.field,
    standing: state.standing.field,
    ending: state.ending.field,
    eventful: findField(program, 'eventful'),
    beaten: findField(program, 'beaten'),
  };
  const analyses = actors.flatMap((side) => {
    const [turn, cell] = [skeleton.turns[side], { field: hitPoints, index: getOtherSide(side) }];
    const analysis = turn && analyzeShifts(turn, cell, '<');
    if (!analysis || analysis.loadedFields.has(round) || !analysis.loadedFields.isDisjointFrom(schedule.storedFields))
      return [];
    return { side, turn, cell, ...analysis };
  });
  if (analyses.length < actors.length) return undefined;

  const duelists: Duelist[] = [];
  for (const { side, turn, cell, tests, threshold = 1 } of analyses) {
    for (const [test, block] of tests)
      block.splice(block.indexOf(test), 0, { kind: 'checkpoint', isRoundEnd: false, args: [], blocks: [] });
    const model = deriveCached(serializeFunction(turn, hitPoints), ` ${kind} ${side}`, () =>
      deriveTurnModel({ program, turn, hitPoints: cell, threshold, fields }),
    );
    const initial = hitPoints.initial[cell.index]!;
    // A foe that cannot be hurt has no test, and may start at or below 0.
    const fallsAt = tests.length > 0 ? threshold - 1 : initial - 1;
    if (!model || initial - fallsAt > MAX_DAMAGE) return undefined;
    // A fight sums its tags, which tells their frequencies only if they are 0 and 1: as a rule, misses and hits.
    const canSumTags =
      model.steps.every(({ table }) => table.tags.length <= 2) && model.steps.length * maxRounds < DAMAGE_UNIT;
    if (kind === 'fight' && !canSumTags) return undefined;
    duelists.push({ ...model, side, turn, foe: { cell, initial, fallsAt } });
  }
  const secondFirstProbability = deriveCached(serializeFunction(skeleton.fight), ` ${kind} ${maxRounds}`, () =>
    computeOrderProbability(program, skeleton.fight, { round, maxRounds, actors }),
  );
  return secondFirstProbability === undefined ? undefined : { duelists, secondFirstProbability, maxRounds };
}
