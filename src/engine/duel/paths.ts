/** The ways from one node of a state graph to the next boundary, each with all that it adds to the totals. */

import type { StateGraph } from '../exact/graph.js';
import type { Lanes, Node } from '../exact/nodes.js';
import { addIncrements, hashSequence, isSameSequence } from '../exact/sequences.js';
import { COST } from '../exact/work.js';

export interface Path {
  end: Node;
  probability: number;
  lanes: Lanes;
  /** Pairs of a total's id and an amount, one for each total, in the order that they are first added to. */
  increments: number[];
}

/** A path ends at a node for which `isBoundary` holds, at a trap, or at the end of the program. */
export function listPaths(graph: StateGraph, start: Node, lanes: Lanes, isBoundary: (node: Node) => boolean): Path[] {
  const paths: Path[] = [];
  const pending: Path[] = [{ end: start, probability: 1, lanes, increments: [] }];
  /** By a hash: the paths that may yet be merged with, because they have not been extended. */
  const open = new Map<number, Path[]>();
  const extended = new Set<Path>();
  for (const path of pending) {
    const { end: node, lanes: before } = path;
    extended.add(path);
    for (const edge of graph.getEdges(node, before)) {
      graph.charge(COST.edge);
      const end = edge.next;
      const after: Lanes = [node.laneMask & 1 ? edge.first : before[0], node.laneMask & 2 ? edge.second : before[1], 0];
      const increments =
        edge.increments.length > 0 ? addIncrements(path.increments.slice(), edge.increments) : path.increments;
      const probability = path.probability * edge.probability;
      const candidates = open.getOrInsert(hashSequence(increments, hashSequence(after, end.id)), []);
      const same = candidates.find(
        (other) =>
          other.end === end &&
          !extended.has(other) &&
          isSameSequence(other.lanes, after) &&
          isSameSequence(other.increments, increments),
      );
      if (same) same.probability += probability;
      else {
        candidates.push({ end, probability, lanes: after, increments });
        (end.kind === 'end' || end.kind === 'trap' || isBoundary(end) ? paths : pending).push(candidates.at(-1)!);
      }
    }
  }
  return paths;
}
