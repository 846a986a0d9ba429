/** Checks that a fight function does nothing but call each creature's turn once a round, and finds who goes first. */
import type { SideIndex } from '../../compiler/encounter/encounter.js';
import { type Field, isConstant, toExpr, visitExpr } from '../../compiler/ir/expression.js';
import type { IrFunction, Program, Statement } from '../../compiler/ir/program.js';
import { StateGraph } from '../exact/graph.js';
import type { Node } from '../exact/nodes.js';
import { listPaths, type Path } from './paths.js';

/** In the units of `COST`. */
const MAX_WORK = 2e7;

export interface Skeleton {
  /** The fight function with each turn replaced by a count of the creature's index. */
  fight: IrFunction;
  /** By creature. */
  turns: (IrFunction | undefined)[];
}

/** It drops what runs only if `isTracked` is set. Undefined if the function counts anything, or has other calls. */
export function extractSkeleton(fight: IrFunction, isTracked: Field | undefined): Skeleton | undefined {
  const turns: Skeleton['turns'] = [];
  let isPlain = true;
  const convertStatement = (statement: Statement): Statement | [] => {
    const [first] = statement.args;
    if (statement.kind === 'call') {
      const index = first?.low ?? -1;
      turns[index] ??= statement.callee;
      isPlain &&= first !== undefined && isConstant(first) && turns[index] === statement.callee;
      return { kind: 'count', args: [toExpr(index), toExpr(1)], blocks: [] };
    }
    let isForTracking = false;
    if (statement.kind === 'if')
      visitExpr(first!, (node) => (isForTracking ||= node.kind === 'load' && node.field === isTracked));
    if (isForTracking) return [];
    isPlain &&= !['count', 'observe', 'extreme'].includes(statement.kind);
    return { ...statement, blocks: statement.blocks.map((block) => block.flatMap(convertStatement)) };
  };
  const body = fight.body.flatMap(convertStatement);
  return isPlain ? { fight: { ...fight, body }, turns } : undefined;
}

/**
 * The probability that the second creature acts first. Undefined unless each round has one turn for each of `actors`, in
 * an order that is either fixed or drawn anew, and the fight stops after `maxRounds`.
 */
export function computeOrderProbability(
  program: Program,
  skeleton: IrFunction,
  { round, maxRounds, actors }: { round: Field; maxRounds: number; actors: readonly SideIndex[] },
): number | undefined {
  const graph = new StateGraph({ ...program, functions: [skeleton] }, [[round, 0]], MAX_WORK);
  const listRound = (node: Node, number: number): Path[] =>
    listPaths(graph, node, [number, 0, 0], ({ kind }) => kind === 'roundEnd');
  const listActors = ({ increments }: Path): number[] =>
    increments.flatMap((id, at) => (at % 2 === 0 ? (graph.totals[id] as { counter: number }).counter : []));
  const sumSecondFirst = (paths: Path[]): number =>
    paths.reduce((sum, path) => sum + listActors(path)[0]! * path.probability, 0);
  const isWholeRound = (path: Path, number: number): boolean =>
    path.increments.every((amount, at) => at % 2 === 0 || amount === 1) &&
    String(listActors(path).sort()) === String(actors) &&
    (number < maxRounds ? path.end.kind === 'roundEnd' && path.lanes[0] === number + 1 : path.end.kind === 'end');

  const opening = listRound(graph.start, 1);
  if (!opening.every((path) => isWholeRound(path, 1))) return undefined;
  const probability = sumSecondFirst(opening);
  if (maxRounds === 1) return probability;
  const ends = new Set(opening.map(({ end }) => end));
  const repeats = new Set<'fixed' | 'drawn'>(['fixed', 'drawn']);
  for (const first of opening) {
    for (const number of [2, maxRounds]) {
      const paths = listRound(first.end, number);
      if (!paths.every((path) => isWholeRound(path, number) && (number === maxRounds || ends.has(path.end))))
        return undefined;
      const repeated = sumSecondFirst(paths);
      if (Math.abs(repeated - listActors(first)[0]!) > 1e-12) repeats.delete('fixed');
      if (Math.abs(repeated - probability) > 1e-12) repeats.delete('drawn');
    }
  }
  return repeats.size > 0 ? probability : undefined;
}
