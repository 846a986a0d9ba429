/** The parts of a state graph. `graph.ts` explains them. */
import type { ErrorDetails } from '../../input/errors.js';

export const ROUND_LANE = 2;
export const ALL_LANES = 0b111;

/** The value of each lane. */
export type Lanes = [number, number, number];

export interface Edge {
  next: Node;
  probability: number;
  /** The values that it leaves in the lanes of its node's mask. */
  first: number;
  second: number;
  /** Pairs of a total's id and the amount that is added to it. */
  increments: number[];
}

/** A node that only compares its one lane with `limit`, or adds `amount` to it down to `limit`. */
export interface Shortcut {
  amount: number;
  limit: number;
  /** Where the lane leads if it is then at least `limit`, and if not. Without `below`, it stops at `limit`. */
  next: Node;
  below: Node | undefined;
}

export interface Node {
  id: number;
  /** A hub is at a checkpoint, where probability is gathered. An inner node is between two. */
  kind: 'hub' | 'roundEnd' | 'inner' | 'end' | 'trap';
  /** A bit for each lane that the next instructions touch. */
  laneMask: number;
  memory: Int32Array;
  /** For each frame: its function's id, twice its program counter (plus 1 in an outer frame), and the values of its live variables. */
  stack: number[];
  /** By the values of the lanes in its mask. */
  edges: Edge[] | Map<number | string, Edge[]> | undefined;
  /** Null if it has none, and undefined until its edges are first asked for. */
  shortcut: Shortcut | null | undefined;
  /** The next node in its chain of the hash table. */
  sameHash: Node | undefined;
  error?: ErrorDetails;
}

/** A counter, or one value of a histogram. */
export type Total = { counter: number } | { histogram: number; value: number };
