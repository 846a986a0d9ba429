/** Propagates the distribution of states through a program, round by round, until less than 1e-12 of it remains. */
import type { Observations } from '../recorders/counters.js';
import type { StateGraph } from './graph.js';
import { computeMass, createTerm, JointAlgebra, type Lane, type Term, Vector } from './joint.js';
import type { Node } from './nodes.js';
import { type Transition, Transitions } from './transitions.js';
import { COST } from './work.js';

const NEGLIGIBLE_REMAINDER = 1e-12;
const NEGLIGIBLE_MASS = 1e-24;
const WATCHDOG_ROUND = 6;

/** The expected value of each counter, and the expected count of each value of each histogram. */
export interface Expectations extends Observations {
  counters: number[];
}

/** `shouldAbandon` is asked once, if the first rounds add nothing to `histogram`. If it holds, every expectation is 0. */
export interface Watchdog {
  histogram: number;
  shouldAbandon(): boolean;
}

/** The probability that has arrived at one hub. */
class Inbox {
  readonly terms: Term[] = [];
  private readonly accumulators = [new Map<Vector, Vector>(), new Map<Vector, Vector>()] as const;

  private readonly rows: Vector[] = [];

  /** The accumulator of the second lane for one value of the first. An array is quicker than the maps. */
  getRow(first: number, algebra: JointAlgebra): Vector {
    const index = first < 0 ? -2 * first - 1 : 2 * first;
    this.rows[index] ??= this.getAccumulator(1, algebra.getUnit(first));
    return this.rows[index];
  }

  /** The vector in `lane` of a term that has `other` in the other lane. */
  getAccumulator(lane: Lane, other: Vector): Vector {
    return this.accumulators[lane].getOrInsertComputed(other, () => {
      const own = new Vector();
      this.terms.push(createTerm(lane, own, other));
      return own;
    });
  }
}

class Propagation {
  private readonly transitions: Transitions;
  private readonly algebra: JointAlgebra;
  private inboxes = new Map<Node, Inbox>();
  private nextRound = new Map<Node, Inbox>();

  constructor(private readonly graph: StateGraph) {
    this.transitions = new Transitions(graph);
    this.algebra = new JointAlgebra((count) => graph.charge(COST.multiplication * count));
  }

  private getInbox(hub: Node): Inbox {
    return (hub.kind === 'roundEnd' ? this.nextRound : this.inboxes).getOrInsertComputed(hub, () => new Inbox());
  }

  /** For a transition that was given the value of `lane` alone. */
  private moveSlice(transition: Transition, lane: Lane, weight: number, other: Vector): void {
    for (const arrival of transition.arrivals) {
      const target = this.getInbox(arrival.hub).getAccumulator(lane, other);
      const values = lane === 0 ? arrival.first : arrival.second;
      const { probabilities } = arrival;
      this.graph.charge(COST.step + 2 * COST.multiplication * values.length);
      for (let index = 0; index < values.length; index++) target.add(values[index]!, weight * probabilities[index]!);
    }
  }

  /** Moves all of `own` by the transition of its lowest value: a convolution. */
  private moveVector(transition: Transition, { weight, vectors }: Term, lane: Lane): void {
    const [own, other] = [vectors[lane], vectors[1 - lane]!];
    const shifted = new Vector();
    shifted.values = own.values;
    transition.mass += computeMass({ weight, vectors });
    for (const arrival of transition.arrivals) {
      const target = this.getInbox(arrival.hub).getAccumulator(lane, other);
      const values = lane === 0 ? arrival.first : arrival.second;
      this.graph.charge(COST.step + values.length * COST.multiplication * (10 + own.values.length));
      for (let index = 0; index < values.length; index++) {
        shifted.low = values[index]!;
        target.addScaled(shifted, weight * arrival.probabilities[index]!);
      }
    }
  }

  private moveCells(hub: Node, terms: Term[]): void {
    for (const { weight, vectors } of this.algebra.toSlices(terms, 0)) {
      const [{ low: first }, { low, values }] = vectors;
      for (const [offset, value] of values.entries()) {
        const mass = weight * value;
        if (mass < NEGLIGIBLE_MASS) continue;
        const transition = this.transitions.get(hub, first, low + offset) as Transition;
        transition.mass += mass;
        for (const arrival of transition.arrivals) {
          const inbox = this.getInbox(arrival.hub);
          const { probabilities } = arrival;
          this.graph.charge(COST.step * (1 + probabilities.length / 5));
          for (let index = 0; index < probabilities.length; index++)
            inbox.getRow(arrival.first[index]!, this.algebra).add(arrival.second[index]!, mass * probabilities[index]!);
        }
      }
    }
  }

  private moveTerms(hub: Node, terms: Term[]): void {
    const common = this.transitions.get(hub, NaN, NaN);
    if (typeof common !== 'number') {
      for (const term of terms) {
        common.mass += computeMass(term);
        for (const { hub: next, probabilities } of common.arrivals)
          this.getInbox(next).terms.push({
            weight: term.weight * probabilities.reduce((a, b) => a + b),
            vectors: term.vectors,
          });
      }
      return;
    }
    const entangled = terms.flatMap((term) => this.moveByLane(hub, term, common as Lane));
    const cells = this.algebra.simplify(entangled).flatMap((term) => this.moveByRanges(hub, term));
    this.moveCells(hub, cells);
  }

  /** Moves the part of `term` with this value in `lane`. Returns true if it has moved all the higher values too. */
  private moveValue(transition: Transition, term: Term, lane: Lane, value: number): boolean {
    const [own, other] = [term.vectors[lane], term.vectors[1 - lane]!];
    if (transition.isShiftInvariant[lane]) {
      this.moveVector(transition, createTerm(lane, own.getSlice(value), other, term.weight), lane);
      return true;
    }
    const share = term.weight * own.values[value - own.low]!;
    this.graph.charge(COST.multiplication * other.values.length);
    transition.mass += share * other.computeSum();
    this.moveSlice(transition, lane, share, other);
    return false;
  }

  /** Returns the part of `term` whose way on depends on the other lane too. */
  private moveByLane(hub: Node, term: Term, lane: Lane): Term[] {
    const [own, other] = [term.vectors[lane], term.vectors[1 - lane]!];
    const scale = term.weight * other.computeSum();
    const entangled = new Vector();
    let isWhollyEntangled = true;
    for (let value = own.low; value <= own.high; value++) {
      const probability = own.values[value - own.low]!;
      if (scale * probability < NEGLIGIBLE_MASS) continue;
      const transition = lane === 0 ? this.transitions.get(hub, value, NaN) : this.transitions.get(hub, NaN, value);
      if (typeof transition === 'number') entangled.add(value, probability);
      else {
        isWhollyEntangled = false;
        if (this.moveValue(transition, term, lane, value)) break;
      }
    }
    if (entangled.values.length === 0) return [];
    return [isWhollyEntangled ? term : createTerm(lane, entangled, other, term.weight)];
  }

  /**
   * An attack often changes one lane and only compares the other with a limit, as a test for 0 hit points does. Each
   * range between such limits then moves as one vector. Returns the parts of `term` in which both lanes matter.
   */
  private moveByRanges(hub: Node, { weight, vectors }: Term): Term[] {
    const { algebra, transitions } = this;
    if (computeMass({ weight, vectors }) < NEGLIGIBLE_MASS) return [];
    const lane = transitions.getByRange(hub, 0, vectors[0].high, vectors[1].high).passiveRanges[1] ? 0 : 1;
    const own = vectors[lane];
    const cells: Term[] = [];
    let pending = [vectors[1 - lane]!];
    for (let value = own.low; value <= own.high && pending.length > 0; value++) {
      const share = weight * own.values[value - own.low]!;
      const blocks = pending;
      pending = [];
      for (let block of blocks) {
        this.graph.charge(COST.step + COST.multiplication * block.values.length);
        if (share * block.computeSum() < NEGLIGIBLE_MASS) {
          pending.push(block);
          continue;
        }
        const transition = transitions.getByRange(hub, lane, value, block.low);
        const range = transition.passiveRanges[1 - lane];
        const isEntangled = !range && !transitions.getByRange(hub, lane, value, block.high).passiveRanges[1 - lane];
        const high = isEntangled ? block.high : (range?.high ?? block.low);
        if (high < block.high) {
          blocks.push(block.getSlice(high + 1));
          // A value that cannot occur must not be followed, because it may lead to an error.
          blocks.at(-1)!.trim();
        }
        block = block.getSlice(block.low, high);
        if (!range) cells.push(createTerm(lane, algebra.getUnit(value), block, share));
        if (!range || !this.moveValue(transition, createTerm(lane, own, block, weight), lane, value))
          pending.push(block);
      }
    }
    return cells;
  }

  run(watchdog: Watchdog | undefined): Expectations {
    const { algebra, graph, transitions } = this;
    const [first, second] = graph.initialLanes;
    this.getInbox(graph.start).terms.push(createTerm(0, algebra.getUnit(first), algebra.getUnit(second)));
    for (let round = 1; ; round++) {
      transitions.setRound(round);
      // A Map iterates over what is added meanwhile, so this is a queue in which a waiting hub gathers all that reaches it.
      for (const [hub, { terms }] of this.inboxes) {
        this.inboxes.delete(hub);
        graph.charge(COST.node + COST.edge * terms.length);
        this.moveTerms(hub, algebra.simplify(terms));
      }
      [this.inboxes, this.nextRound] = [this.nextRound, new Map()];
      const remainder = this.inboxes
        .values()
        .flatMap(({ terms }) => terms)
        .reduce((sum, term) => sum + computeMass(term), 0);
      if (watchdog && round <= WATCHDOG_ROUND && (round === WATCHDOG_ROUND || remainder < NEGLIGIBLE_REMAINDER)) {
        const isSeen = this.sumIncrements().histograms[watchdog.histogram] !== undefined;
        if (!isSeen && watchdog.shouldAbandon()) return { counters: [], histograms: [], extremes: [] };
      }
      if (remainder < NEGLIGIBLE_REMAINDER) return this.sumIncrements();
    }
  }

  private sumIncrements(): Expectations {
    const sums = new Float64Array(this.graph.totals.length);
    for (const { increments, mass } of this.transitions.all)
      for (let index = 0; index < increments.length; index += 2)
        sums[increments[index]!]! += mass * increments[index + 1]!;
    const expectations: Expectations = { counters: [], histograms: [], extremes: [] };
    for (const [id, total] of this.graph.totals.entries()) {
      if ('counter' in total) expectations.counters[total.counter] = sums[id]!;
      else if (sums[id]! > 0) {
        expectations.histograms[total.histogram] ??= new Map();
        expectations.histograms[total.histogram]!.set(total.value, sums[id]!);
      }
    }
    return expectations;
  }
}

export function propagateProbability(graph: StateGraph, watchdog?: Watchdog): Expectations {
  return new Propagation(graph).run(watchdog);
}
