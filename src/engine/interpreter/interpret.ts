/** Plays a program once, with dice from the caller: for replays, a rule's examples, and tests. */
import { type Draw, type IrFunction, type StatementOf, type StreamPath, TIE_SLOT } from '../../compiler/ir/program.js';
import { InputError } from '../../input/errors.js';
import type { Amount } from '../../language/dice/roll.js';
import { type Die, rollAmount } from '../../language/dice/throw.js';
import { sampleAmount } from '../random/sampling.js';
import { applyStep, forkStream, getDraw, scaleDraw } from '../random/streams.js';
import type { Machine } from './machine.js';

/** The draw that generated code would use at this point. It is computed only if asked for. */
export type LazyDraw = () => number;

export type DrawFunction = (stream: bigint, slot: number) => number;

export interface DiceSource {
  /** Replaces the draw at each address. */
  getDraw?: DrawFunction | undefined;
  roll(amount: Amount, draw: LazyDraw): number;
  /** An integer from 0 to `count - 1`, where `count` is at least 2. */
  pick(count: number, draw: LazyDraw): number;
  /** The position in `tied` of the entrant that goes next. In generated code that is the one with the highest draw. */
  breakTie(tied: { id: number; draw: LazyDraw }[]): number;
  /** Told the ids of the entrants, once they are in order. */
  noteOrder?(ids: number[]): void;
  /** Asked between actions. The execution is abandoned if it returns true. */
  shouldStop?(): boolean;
}

export function createDiceSource(die: Die): DiceSource {
  return {
    roll: (amount) => rollAmount(amount, die),
    pick: (count) => die(count) - 1,
    breakTie: (tied) => die(tied.length) - 1,
  };
}

/** The totals that generated code gives. */
export function createSimulatedSource(): DiceSource {
  return {
    roll: (amount, draw) => sampleAmount(amount, draw()),
    pick: (count, draw) => scaleDraw(draw(), count),
    breakTie(tied) {
      const draws = tied.map(({ draw }) => draw());
      return draws.indexOf(Math.max(...draws));
    },
  };
}

/** Highest score first. Only a real tie asks `breakTie`. */
export function rankByScore<Entrant extends { score: number }>(
  entrants: Entrant[],
  breakTie: (tied: Entrant[]) => number,
): Entrant[] {
  const order: Entrant[] = [];
  for (const tied of Map.groupBy(
    entrants.toSorted((a, b) => b.score - a.score),
    ({ score }) => score,
  ).values()) {
    while (tied.length > 1) order.push(...tied.splice(breakTie(tied), 1));
    order.push(...tied);
  }
  return order;
}

/** Returns false if the source abandoned it. `stream` is the trial's, for a source that asks for draws. */
export function interpretFunction(
  machine: Machine,
  callee: IrFunction,
  args: number[],
  source: DiceSource,
  stream = 0n,
): boolean {
  const depth = machine.frames.length;
  const streams: bigint[] = [];
  streams[depth] = stream;
  const resolveStream = (path: StreamPath): bigint =>
    path.reduce(
      (outer, { label, index }) => applyStep(outer, label, machine.read(index)),
      streams[machine.frames.length - 1]!,
    );
  const deferDraw =
    ({ stream: path, slot }: Draw): LazyDraw =>
    () =>
      (source.getDraw ?? getDraw)(resolveStream(path), slot);
  const enterCall = ({ stream: path, isForked }: StatementOf<'call'>): void => {
    streams[machine.frames.length] = isForked ? forkStream(resolveStream(path)) : resolveStream(path);
  };
  const rankEntrants = ({ field, entrants }: StatementOf<'rank'>): void => {
    const scored = entrants.map(({ id, callee: scoring, args: operands, stream: path }) => {
      interpretFunction(machine, scoring, operands.map(machine.read), source, resolveStream(path));
      return { id, score: machine.result, draw: deferDraw({ stream: path, slot: TIE_SLOT }) };
    });
    const ids = rankByScore(scored, (tied) => source.breakTie(tied)).map(({ id }) => id);
    machine.memory.set(ids, machine.getAddress(field));
    source.noteOrder?.(ids);
  };

  machine.enter(callee, args);
  for (let stop = machine.run(depth, enterCall); stop; stop = machine.run(depth, enterCall)) {
    const operands = stop.args.map(machine.read);
    let value = 0;
    if (stop.kind === 'trap') throw new InputError(stop.error);
    if (stop.kind === 'checkpoint' && source.shouldStop?.()) return false;
    if (stop.kind === 'rank') rankEntrants(stop);
    else if (stop.kind === 'pick' && stop.isSeeded) value = scaleDraw(deferDraw(stop.draw)(), operands[0]!);
    else if (stop.kind === 'pick') value = operands[0]! > 1 ? source.pick(operands[0]!, deferDraw(stop.draw)) : 0;
    else if (stop.kind !== 'checkpoint')
      value = source.roll(
        stop.kind === 'roll' ? stop.amounts[operands[0]!]! : stop.build(operands),
        deferDraw(stop.draw),
      );
    machine.resume(value);
  }
  return true;
}
