/**
 * The states of a program as a graph, built as it is explored. A node is a suspended execution: the memory, and each
 * frame's live variables. Paths that differ only in a roll that is no longer needed therefore meet in one node.
 *
 * A few cells of the memory are lanes, and are kept outside the nodes: one creature's hit points on each side, and the
 * round. The execution stops before it touches a lane, so everything else is explored once for all of a lane's values.
 */
import type { Field } from '../../compiler/ir/expression.js';
import { findUserLocation, type Origin, type Program, type StatementOf } from '../../compiler/ir/program.js';
import { InputError, rewriteErrors } from '../../input/errors.js';
import { buildDistribution, type Distribution } from '../../language/dice/distribution.js';
import { computeAmountOdds } from '../../language/dice/odds.js';
import { type Bytecode, getLiveVariables } from '../interpreter/bytecode.js';
import { type Interruption, Machine } from '../interpreter/machine.js';
import { ALL_LANES, type Edge, type Lanes, type Node, ROUND_LANE, type Total } from './nodes.js';
import { enumerateOrders } from './orders.js';
import { hashSequence, isSameSequence } from './sequences.js';
import { matchShift, matchTest, SHIFT_INSTRUCTION_COUNT } from './shortcuts.js';
import { COST, WorkLimitExceeded } from './work.js';

const MAX_ENTRANT_COUNT = 7;
const NO_INCREMENTS: number[] = [];

export class StateGraph {
  readonly start: Node;
  readonly initialLanes: Lanes;
  readonly totals: Total[] = [];
  private readonly machine: Machine;
  private readonly laneAddresses: (number | undefined)[];
  private readonly nodes = new Map<number, Node>();
  private nodeCount = 0;
  private readonly memories = new Map<number, Int32Array[]>();
  private readonly memoryIds = new Map<Int32Array, number>();
  private readonly bytecodes = new Map<number, Bytecode>();
  private readonly totalIds = new Map<number, Map<number, number>>();
  private readonly edgeCounts = new Map<Origin, number>();
  private increments: number[] = [];
  private work = 0;

  constructor(
    program: Program,
    lanes: ([Field, number] | undefined)[],
    private readonly workLimit: number,
  ) {
    const machine = new Machine(program, {
      count: (counter, amount) => this.increments.push(this.getTotalId(-1, counter), amount),
      observe: (histogram, value) => this.increments.push(this.getTotalId(histogram, value), 1),
    });
    this.machine = machine;
    this.laneAddresses = [0, 1, 2].map((lane) => lanes[lane] && machine.getAddress(...lanes[lane]));
    this.initialLanes = [this.readLane(0), this.readLane(1), this.readLane(ROUND_LANE)];
    for (const [lane, address] of this.laneAddresses.entries())
      if (address !== undefined) machine.guards[address] = 1 << lane;
    machine.enter(program.functions[0]!, [0]);
    this.start = this.intern('hub', 0, undefined);
  }

  /** The index of a cell in a node's memory. Undefined for a field that the program does not use. */
  getAddress(field: Field, index = 0): number | undefined {
    return this.machine.getAddress(field, index);
  }

  charge(work: number): void {
    this.work += work;
    const { instructionCount, operationCount } = this.machine;
    if (this.work + COST.instruction * instructionCount + COST.operation * operationCount <= this.workLimit) return;
    throw new WorkLimitExceeded([...this.edgeCounts].sort((a, b) => b[1] - a[1])[0]?.[0]);
  }

  private readLane(lane: number): number {
    const address = this.laneAddresses[lane];
    return address === undefined ? 0 : this.machine.memory[address]!;
  }

  private getTotalId(histogram: number, value: number): number {
    return this.totalIds
      .getOrInsertComputed(histogram, () => new Map())
      .getOrInsertComputed(
        value,
        () => this.totals.push(histogram < 0 ? { counter: value } : { histogram, value }) - 1,
      );
  }

  private internMemory(previous: Int32Array | undefined): Int32Array {
    const { memory } = this.machine;
    for (const address of this.laneAddresses) if (address !== undefined) memory[address] = 0;
    if (previous && isSameSequence(memory, previous)) return previous;
    this.charge(COST.cell * memory.length);
    const candidates = this.memories.getOrInsert(hashSequence(memory, 0), []);
    const known = candidates.find((other) => isSameSequence(memory, other));
    if (known) return known;
    this.charge(COST.node + 4 * COST.cell * memory.length);
    const copy = memory.slice();
    candidates.push(copy);
    this.memoryIds.set(copy, this.memoryIds.size);
    return copy;
  }

  /** The node for the machine's current state. */
  private intern(kind: Node['kind'], laneMask: number, previousMemory: Int32Array | undefined): Node {
    const memory = this.internMemory(previousMemory);
    const stack: number[] = [];
    const { frames } = this.machine;
    for (let depth = 0; depth < frames.length; depth++) {
      const { bytecode, pc, variables } = frames[depth]!;
      this.bytecodes.set(bytecode.id, bytecode);
      // An outer frame is in the middle of a call, whose arguments are spent.
      const isOuter = Number(depth < frames.length - 1);
      stack.push(bytecode.id, 2 * pc + isOuter);
      for (const id of getLiveVariables(bytecode)[pc + isOuter]!) stack.push(variables[id]!);
    }
    const hash = hashSequence(stack, this.memoryIds.get(memory)!);
    const sameHash = this.nodes.get(hash);
    for (let other = sameHash; other; other = other.sameHash) {
      const isSame = other.kind === kind && other.laneMask === laneMask && other.memory === memory;
      if (isSame && isSameSequence(other.stack, stack)) return other;
    }
    this.charge(COST.state + 4 * COST.cell * stack.length);
    const node: Node = {
      id: this.nodeCount++,
      kind,
      laneMask,
      memory,
      stack: stack.slice(),
      edges: undefined,
      shortcut: undefined,
      sameHash,
    };
    this.nodes.set(hash, node);
    return node;
  }

  private restore({ memory, stack, laneMask }: Node, lanes: Lanes): void {
    const { laneAddresses, machine } = this;
    machine.memory.set(memory);
    for (let lane = 0; lane < lanes.length; lane++)
      if (laneAddresses[lane] !== undefined) machine.memory[laneAddresses[lane]!] = lanes[lane]!;
    machine.activeGuards = ALL_LANES & ~laneMask;
    machine.frames = [];
    for (let next = 0; next < stack.length;) {
      const bytecode = this.bytecodes.get(stack[next++]!)!;
      const position = stack[next++]!;
      const { variables } = machine.pushFrame(bytecode, position >> 1);
      for (const id of getLiveVariables(bytecode)[(position >> 1) + (position & 1)]!) variables[id] = stack[next++]!;
    }
  }

  /** Runs on to the next node. */
  private followEdge(from: Node, probability: number, stop: Interruption | undefined, hasProgressed: boolean): Edge {
    const { machine } = this;
    const first = this.readLane(0);
    const second = this.readLane(1);
    let kind: Node['kind'] = machine.frames.length === 0 ? 'end' : stop?.kind === 'trap' ? 'trap' : 'inner';
    if (stop?.kind === 'checkpoint') {
      kind = stop.isRoundEnd ? 'roundEnd' : 'hub';
      machine.resume();
    }
    const laneMask = stop ? 0 : machine.trippedGuards | (hasProgressed ? 0 : from.laneMask);
    const next = this.intern(kind, laneMask, from.memory);
    if (stop?.kind === 'trap') next.error = stop.error;
    const increments = this.increments.length > 0 ? this.increments : NO_INCREMENTS;
    if (increments !== NO_INCREMENTS) this.increments = [];
    this.charge(COST.edge + COST.cell * (5 * (from.stack.length + next.stack.length) + from.memory.length));
    return { next, probability, first, second, increments };
  }

  private getDistribution(stop: StatementOf<'roll' | 'dynamicRoll' | 'pick'>): Distribution {
    const operands = stop.args.map(this.machine.read);
    const count = operands[0]!;
    if (stop.kind === 'pick') return { values: [...Array(count).keys()], chances: Array(count).fill(1 / count) };
    const amount = stop.kind === 'roll' ? stop.amounts[count]! : stop.build(operands);
    const odds = rewriteErrors(
      () => computeAmountOdds(amount),
      (faults) => {
        if (faults[0]!.code === 'limit-exceeded') throw new WorkLimitExceeded(stop.origin);
        return faults.map((fault) => ({ ...fault, at: findUserLocation(stop.origin) }));
      },
    );
    this.edgeCounts.set(stop.origin, (this.edgeCounts.get(stop.origin) ?? 0) + odds.values.length);
    return odds;
  }

  /** Of the result of the call that has just been entered. It changes no state. Undefined if a guard trips. */
  private enumerateResults(depth: number): Distribution | undefined {
    const { machine } = this;
    let trippedGuards = 0;
    const results = buildDistribution((add) => {
      const explore = (probability: number): void => {
        const stop = machine.run(depth) as StatementOf<'roll' | 'dynamicRoll' | 'trap'> | undefined;
        trippedGuards |= machine.trippedGuards;
        this.charge(COST.edge);
        if (stop?.kind === 'trap') throw new InputError(stop.error);
        if (!stop) {
          add(machine.result, probability);
          return;
        }
        const { values, chances } = this.getDistribution(stop);
        const { bytecode, pc, variables } = machine.frames[depth]!;
        const saved = variables.slice(0, bytecode.owner.variableCount);
        for (const [index, value] of values.entries()) {
          machine.frames[depth] = { bytecode, pc, variables: [...saved] };
          machine.resume(value);
          explore(probability * chances[index]!);
        }
      };
      explore(1);
    });
    machine.frames.length = depth;
    machine.trippedGuards = trippedGuards;
    return trippedGuards === 0 ? results : undefined;
  }

  /** Calls `visit` for each way that the statement can go, with a function that makes it go that way. */
  private listOutcomes(stop: Interruption, visit: (probability: number, apply: () => void) => void): boolean {
    const { machine } = this;
    if (stop.kind !== 'rank') {
      const { values, chances } = this.getDistribution(stop as StatementOf<'roll'>);
      for (const [index, value] of values.entries()) visit(chances[index]!, () => machine.resume(value));
      return true;
    }
    if (stop.entrants.length > MAX_ENTRANT_COUNT) throw new WorkLimitExceeded();
    const scores: Distribution[] = [];
    for (const { callee, args } of stop.entrants) {
      machine.enter(callee, args.map(machine.read));
      const results = this.enumerateResults(machine.frames.length - 1);
      if (!results) return false;
      scores.push(results);
    }
    enumerateOrders(scores, (order, probability) =>
      visit(probability, () => {
        machine.memory.set(
          order.map((position) => stop.entrants[position]!.id),
          machine.getAddress(stop.field),
        );
        machine.resume();
      }),
    );
    return true;
  }

  private expandNode(node: Node, lanes: Lanes): Edge[] {
    const { machine } = this;
    this.restore(node, lanes);
    const before = machine.instructionCount;
    const stop = machine.run();
    const hasProgressed = machine.instructionCount > before + 1;
    if (hasProgressed || !stop || stop.kind === 'checkpoint' || stop.kind === 'trap')
      return [this.followEdge(node, 1, stop, hasProgressed)];
    const edges: Edge[] = [];
    const isListed = this.listOutcomes(stop, (probability, apply) => {
      this.restore(node, lanes);
      apply();
      const edge = this.followEdge(node, probability, machine.run(), true);
      const same = edges.at(-1);
      const isSame = same?.next === edge.next && same.first === edge.first && same.second === edge.second;
      if (isSame && isSameSequence(same.increments, edge.increments)) same.probability += probability;
      else edges.push(edge);
    });
    return isListed ? edges : [this.followEdge(node, 1, undefined, false)];
  }

  /** For a node with one lane. The node after it has none, so what follows is interpreted once for all values. */
  private findShortcut(node: Node, lanes: Lanes): Node['shortcut'] {
    const { machine } = this;
    this.restore(node, lanes);
    const frame = machine.frames.at(-1)!;
    const internAt = (pc: number): Node => {
      frame.pc = pc;
      return this.intern('inner', 0, node.memory);
    };
    const { statement, targets } = frame.bytecode.instructions[frame.pc]!;
    const test = matchTest(statement);
    if (test) {
      const [next, below] = (test.isBelow ? targets : targets.toReversed()).map(internAt);
      return { amount: 0, limit: machine.read(test.limit), next: next!, below };
    }
    const shift = matchShift(frame.bytecode, frame.pc);
    if (!shift) return null;
    const amount = shift.sign * machine.read(shift.amount);
    return { amount, limit: shift.floor, next: internAt(frame.pc + SHIFT_INSTRUCTION_COUNT), below: undefined };
  }

  /** Only the lanes in the node's mask are read. */
  getEdges(node: Node, lanes: Lanes): Edge[] {
    const { laneMask } = node;
    if (laneMask === 0) {
      node.edges ??= this.expandNode(node, lanes);
      return node.edges as Edge[];
    }
    const isSingle = (laneMask & (laneMask - 1)) === 0;
    if (isSingle && node.shortcut === undefined) node.shortcut = this.findShortcut(node, lanes);
    if (node.shortcut) {
      const { amount, limit, next, below } = node.shortcut;
      const sum = lanes[laneMask >> 1]! + amount;
      const value = below ? sum : Math.max(limit, sum);
      return [
        {
          next: below && sum < limit ? below : next,
          probability: 1,
          first: value,
          second: value,
          increments: NO_INCREMENTS,
        },
      ];
    }
    const key = isSingle
      ? lanes[laneMask >> 1]!
      : `${laneMask & 1 && lanes[0]} ${laneMask & 2 && lanes[1]} ${laneMask & 4 && lanes[2]}`;
    node.edges ??= new Map();
    return (node.edges as Map<number | string, Edge[]>).getOrInsertComputed(key, () => this.expandNode(node, lanes));
  }
}
