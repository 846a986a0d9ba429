/** From one hub to the next: the graph's paths between two checkpoints, added up. */
import { InputError } from '../../input/errors.js';
import type { StateGraph } from './graph.js';
import type { Lane } from './joint.js';
import { type Lanes, type Node, ROUND_LANE } from './nodes.js';
import { addIncrements } from './sequences.js';
import { COST } from './work.js';

/** The paths that end at one hub. The lanes are NaN where they were not given and are unchanged. */
export interface Arrival {
  hub: Node;
  first: number[];
  second: number[];
  probabilities: number[];
}

export interface Range {
  low: number;
  high: number;
}

export interface Transition {
  arrivals: Arrival[];
  /** Pairs of a total's id and its expected increase. */
  increments: number[];
  /** By lane: whether its higher values go the same ways, shifted by as much. */
  isShiftInvariant: [boolean, boolean];
  /** By lane: if it is only compared with limits, the values that go the same ways. */
  passiveRanges: [Range | undefined, Range | undefined];
  /** For the caller: the probability that has gone this way. */
  mass: number;
}

/** A chain of moves is followed until it is this unlikely. */
const NEGLIGIBLE_PATH = 1e-19;

interface Walker {
  node: Node;
  first: number;
  second: number;
  probability: number;
  hasMoved: boolean;
}

/**
 * Distinct for lanes within 2^25 of zero: a work limit stops any search long before its values spread that far. The usual
 * keys are small integers, which a Map handles much more quickly.
 */
function encodeLanes(first: number, second: number): number {
  if (Number.isNaN(first)) return Number.isNaN(second) ? 3 : 4 * second + 1;
  if (Number.isNaN(second)) return 4 * first + 2;
  return Math.abs(first) < 2 ** 12 ? 4 * (first + 2 ** 13 * second) : first + 2 ** 26 * second + 0.5;
}

export class Transitions {
  /** Every transition that has been computed. */
  readonly all: Transition[] = [];
  /** By hub and lanes: the transition, or the lane that it needs. Those that read the round are kept apart. */
  private readonly known = new Map<Node, Map<number, Transition | number>>();
  private knownInRound = new Map<Node, Map<number, Transition | number>>();
  private readonly knownByRange = new Map<Node, Map<number, Transition[]>>();
  private round = 1;

  constructor(private readonly graph: StateGraph) {}

  setRound(round: number): void {
    if (round !== this.round) this.knownInRound = new Map();
    this.round = round;
  }

  /** A lane may be NaN, for "any value". If the way on depends on such a lane, its index is returned. */
  get(hub: Node, first: number, second: number): Transition | number {
    const key = encodeLanes(first, second);
    const cached = this.known.get(hub)?.get(key) ?? this.knownInRound.get(hub)?.get(key);
    if (cached !== undefined) return cached;
    const [found, touchedLanes] = this.walk(hub, first, second);
    const cache = touchedLanes & (1 << ROUND_LANE) ? this.knownInRound : this.known;
    cache.getOrInsertComputed(hub, () => new Map()).set(key, found);
    return found;
  }

  /** As `get`, but it reuses a transition for all the values of the other lane that are in its passive range. */
  getByRange(hub: Node, lane: Lane, value: number, otherValue: number): Transition {
    const list = this.knownByRange.getOrInsertComputed(hub, () => new Map()).getOrInsert(2 * value + lane, []);
    const isInRange = ({ passiveRanges }: Transition): boolean =>
      passiveRanges[1 - lane]!.low <= otherValue && otherValue <= passiveRanges[1 - lane]!.high;
    const known = list.find(isInRange);
    if (known) return known;
    const [first, second] = lane === 0 ? [value, otherValue] : [otherValue, value];
    const found = this.get(hub, first, second) as Transition;
    if (found.passiveRanges[1 - lane] && this.known.get(hub)?.has(encodeLanes(first, second))) list.push(found);
    return found;
  }

  /** Breadth first, so that paths which meet again are followed once. */
  private walk(hub: Node, firstLane: number, secondLane: number): [Transition | number, number] {
    const { graph } = this;
    const increments: number[] = [];
    const arrived: Walker[] = [];
    /** By a hash, which may collide. Walkers that are equal but were not merged only cost time. */
    const waiting = new Map<number, Walker>();
    const lanes: Lanes = [0, 0, this.round];
    let touchedLanes = 0;
    const isShiftInvariant: Transition['isShiftInvariant'] = [true, true];
    const passiveRanges = [0, 1].map(() => ({ low: -Infinity, high: Infinity })) as Transition['passiveRanges'];
    const queue: Walker[] = [{ node: hub, first: firstLane, second: secondLane, probability: 1, hasMoved: false }];
    for (const walker of queue) {
      const { node, first, second, probability } = walker;
      walker.hasMoved = true;
      touchedLanes |= node.laneMask;
      if (node.laneMask & 1 && Number.isNaN(first)) return [0, touchedLanes];
      if (node.laneMask & 2 && Number.isNaN(second)) return [1, touchedLanes];
      if (probability < NEGLIGIBLE_PATH) continue;
      if (node.kind === 'trap') throw new InputError(node.error!);
      lanes[0] = first;
      lanes[1] = second;
      const edges = graph.getEdges(node, lanes);
      graph.charge(COST.step * edges.length);
      const { laneMask, shortcut } = node;
      for (let lane = 0; lane < ROUND_LANE; lane++) {
        if ((laneMask & (1 << lane)) === 0) continue;
        const isAtLimit = Boolean(shortcut && lanes[lane]! + shortcut.amount >= shortcut.limit);
        isShiftInvariant[lane] &&= isAtLimit;
        const range = passiveRanges[lane];
        if (!range || !shortcut?.below) passiveRanges[lane] = undefined;
        else if (isAtLimit) range.low = Math.max(range.low, shortcut.limit);
        else range.high = Math.min(range.high, shortcut.limit - 1);
      }
      for (const edge of edges) {
        const { next } = edge;
        const share = probability * edge.probability;
        graph.charge(COST.multiplication * increments.length * Math.sign(edge.increments.length));
        addIncrements(increments, edge.increments, share);
        if (next.kind === 'end') continue;
        const nextFirst = node.laneMask & 1 ? edge.first : first;
        const nextSecond = node.laneMask & 2 ? edge.second : second;
        const hash = (Math.imul(next.id, 0x9e3779b1) + Math.imul(nextFirst, 0x85ebca6b) + (nextSecond << 2)) >> 2;
        const same = waiting.get(hash);
        if (
          same?.node === next &&
          !same.hasMoved &&
          Object.is(same.first, nextFirst) &&
          Object.is(same.second, nextSecond)
        ) {
          same.probability += share;
          continue;
        }
        const created = { node: next, first: nextFirst, second: nextSecond, probability: share, hasMoved: false };
        waiting.set(hash, created);
        (next.kind === 'inner' || next.kind === 'trap' ? queue : arrived).push(created);
      }
    }
    const arrivals: Arrival[] = [];
    for (const [node, walkers] of Map.groupBy(arrived, (walker) => walker.node)) {
      graph.charge(COST.edge + COST.step * walkers.length);
      arrivals.push({
        hub: node,
        first: walkers.map(({ first }) => first),
        second: walkers.map(({ second }) => second),
        probabilities: walkers.map(({ probability }) => probability),
      });
    }
    graph.charge(COST.node);
    const transition = { arrivals, increments: increments.slice(), isShiftInvariant, passiveRanges, mass: 0 };
    this.all.push(transition);
    return [transition, touchedLanes];
  }
}
