/** Dice for a replay of a trial that the kernel plays, which samples whole attacks and rolls no dice. */
import type { Compiled } from '../../compiler/compile.js';
import type { Encounter } from '../../compiler/encounter/encounter.js';
import { toExpr } from '../../compiler/ir/expression.js';
import type { Draw, Program } from '../../compiler/ir/program.js';
import { compileTotals, type TrialOptions } from '../compile-totals.js';
import { createSimulatedSource, type DrawFunction, interpretFunction } from '../interpreter/interpret.js';
import { Machine } from '../interpreter/machine.js';
import { sampleInverseCdf } from '../random/sampling.js';
import { applyStep, createDie, getDraw, getSplitMixOutput, getTrialStream, scaleDraw } from '../random/streams.js';
import { getOrderThreshold } from './executor.js';
import { extractCell, getCellDraw, getOffsetDraw, ORDER_DRAW, ORDER_RANGE } from './kernel.js';
import { type Duelist, type DuelModel, deriveDuelModel } from './model.js';
import { CELL_COUNT, CELL_WIDTH, formatOutcome, type Increment } from './step-table.js';

const UNFELLABLE_HIT_POINTS = 2 ** 24;

function pickBelow(count: number, trialStream: bigint, { stream: [step], slot }: Draw): number {
  return scaleDraw(getDraw(applyStep(trialStream, step!.label, step!.index.low), slot), count);
}

/** The draws of one turn, in the order that it uses them. Rejection gives each step's their conditional distribution. */
function findTurnDraws(
  program: Program,
  { side, turn, steps, foe }: Duelist,
  trialStream: bigint,
  round: number,
): number[] {
  let increments: Increment[] = [];
  const machine = new Machine(program, {
    count: (counter, amount) => increments.push({ total: { counter }, amount }),
    observe: (histogram, value) => increments.push({ total: { histogram, value }, amount: 1 }),
  });
  const address = machine.getAddress(foe.cell.field, foe.cell.index) ?? -1;
  const die = createDie(getDraw(applyStep(trialStream, 'duel dice', round), side));
  let accepted: number[] = [];
  /** Plays the accepted draws and then new ones, up to the end of `lastSegment`, and describes that segment. */
  const playUntil = (lastSegment: number, draws: number[]): string => {
    let [segment, drawCount] = [0, 0];
    const beginSegment = (): void => {
      increments = [];
      machine.memory[address] = UNFELLABLE_HIT_POINTS;
    };
    const drawNext = (): number => (draws[drawCount++] ??= die(2 ** 32) - 1);
    const shouldStop = (): boolean => {
      if (segment < lastSegment) beginSegment();
      return segment++ === lastSegment;
    };
    machine.reset();
    beginSegment();
    interpretFunction(machine, turn, [side], { ...createSimulatedSource(), getDraw: drawNext, shouldStop });
    return formatOutcome({
      damage: UNFELLABLE_HIT_POINTS - (machine.memory[address] ?? UNFELLABLE_HIT_POINTS),
      increments,
    });
  };
  for (const [index, { segment, table }] of steps.entries()) {
    const cells = pickBelow(CELL_COUNT ** 2, trialStream, getCellDraw(toExpr(round), side, index));
    const cell = extractCell(cells, index).low;
    const offset = pickBelow(CELL_WIDTH, trialStream, getOffsetDraw(toExpr(round), side, index));
    const expected = formatOutcome(table.outcomes[sampleInverseCdf(table.inverse, cell * CELL_WIDTH + offset)]!);
    let draws: number[];
    do draws = [...accepted];
    while (playUntil(segment, draws) !== expected);
    accepted = draws;
  }
  return accepted;
}

/** Plays the program with the draws of the kernel's steps, until the last initiative gives the kernel's order. */
function findTrialDraws({ program, state }: Compiled<unknown>, model: DuelModel, trialStream: bigint): DrawFunction {
  const first = Number(pickBelow(ORDER_RANGE, trialStream, ORDER_DRAW) < getOrderThreshold(model));
  const turnDraws = new Map<number, number[]>();
  for (let attempt = 0; ; attempt++) {
    const machine = new Machine(program);
    const draws = new Map<string, number>();
    let [latestFirst, currentTurn, drawCount] = [first, -1, 0];
    const chooseDraw = (stream: bigint, slot: number): number => {
      const duelist = model.duelists.find(({ turn }) => machine.frames.some(({ bytecode }) => bytecode.owner === turn));
      if (!duelist) return getDraw(getSplitMixOutput(stream, attempt), slot);
      const round = machine.memory[machine.getAddress(state.round.field) ?? -1] ?? 1;
      if (currentTurn !== 2 * round + duelist.side) [currentTurn, drawCount] = [2 * round + duelist.side, 0];
      const found = turnDraws.getOrInsertComputed(currentTurn, () =>
        findTurnDraws(program, duelist, trialStream, round),
      );
      return found[drawCount++] ?? getDraw(stream, slot);
    };
    const source = {
      ...createSimulatedSource(),
      getDraw: (stream: bigint, slot: number) =>
        draws.getOrInsertComputed(`${stream} ${slot}`, () => chooseDraw(stream, slot)),
      noteOrder: ([id]: number[]) => (latestFirst = id!),
    };
    interpretFunction(machine, program.functions[0]!, [0], source, trialStream);
    if (latestFirst === first) return (stream, slot) => draws.get(`${stream} ${slot}`) ?? getDraw(stream, slot);
  }
}

/** For each trial of a fight, the draws with which any of its programs plays as the simulation does. */
export function createTrialDraws(
  encounter: Encounter,
  options: TrialOptions,
): (seed: string, trial: number) => DrawFunction {
  const compiled =
    encounter.creatures.length === 2 ? compileTotals(encounter, 'fight', options, 'simulation') : undefined;
  const model = compiled && deriveDuelModel(encounter, 'fight', options, compiled);
  return (seed, trial) => (model ? findTrialDraws(compiled, model, getTrialStream(seed, trial)) : getDraw);
}
