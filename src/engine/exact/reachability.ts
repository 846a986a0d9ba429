/** A search of every state that a trial can reach, for one in which it is won. */
import { InputError } from '../../input/errors.js';
import type { StateGraph } from './graph.js';
import type { Node } from './nodes.js';
import { type Transition, Transitions } from './transitions.js';
import { WorkLimitExceeded } from './work.js';

/**
 * True only if the search ends without finding a path that adds to `histogram`. Unless `isRoundRead`, every round is
 * taken to be the first, which makes the states finite. The lowest hit points are tried first, to find a win soon.
 */
export function isUnreachable(graph: StateGraph, histogram: number, isRoundRead: boolean): boolean {
  const transitions = new Transitions(graph);
  const seen = new Set<string>();
  const pending: [Node, number, number, number][] = [[graph.start, ...graph.initialLanes]];
  const isWin = (value: number, index: number): boolean => {
    const total = index % 2 === 0 ? graph.totals[value]! : undefined;
    return total !== undefined && 'histogram' in total && total.histogram === histogram;
  };
  try {
    for (let state = pending.pop(); state; state = pending.pop()) {
      const [hub, first, second, round] = state;
      transitions.setRound(isRoundRead ? round : 1);
      const { arrivals, increments } = transitions.get(hub, first, second) as Transition;
      if (increments.some(isWin)) return false;
      const successors = arrivals.flatMap((arrival) =>
        arrival.first.map((value, index): [Node, number, number, number] => {
          const isNextRound = isRoundRead && arrival.hub.kind === 'roundEnd';
          return [arrival.hub, value, arrival.second[index]!, round + Number(isNextRound)];
        }),
      );
      for (const next of successors.sort((a, b) => b[1] + b[2] - a[1] - a[2])) {
        const key = `${next[0].id} ${next.slice(1)}`;
        graph.charge(300);
        if (!seen.has(key)) pending.push(next);
        seen.add(key);
      }
    }
    return true;
  } catch (error) {
    if (error instanceof WorkLimitExceeded || error instanceof InputError) return false;
    throw error;
  }
}
