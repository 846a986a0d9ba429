/**
 * The program of a plain duel. Each round plays every step of both sides from tables, with no branch but the one that
 * ends the fight. The order of play matters only in that last round, which is then cut short. All numbers are data, so
 * one module serves every pairing of the same shape.
 */
import { Builder } from '../../compiler/ir/builder.js';
import {
  BOOLEAN,
  createInterval,
  type Expr,
  type Field,
  type Interval,
  type Operand,
  readVariable,
  toExpr,
  type Variable,
} from '../../compiler/ir/expression.js';
import { createOperation, ir } from '../../compiler/ir/fold.js';
import type { Draw, Program } from '../../compiler/ir/program.js';
import { DRILL_HISTOGRAM } from '../recorders/drill.js';
import { encodeHitPoints, FIGHT_EXTREME, FIGHT_HISTOGRAM } from '../recorders/fight.js';
import { MAX_TRACKED_ROUNDS } from '../runner.js';
import { BOUNDARY_ENTRY, CELL_COUNT, CELL_WIDTH, DAMAGE_UNIT, MAX_DAMAGE, MAX_OUTCOME_COUNT } from './step-table.js';

export interface KernelShape {
  /** For each duelist, the index of each step's table. A drill has one duelist. */
  tableIndexes: number[][];
  maxRounds: number;
  /** At least the damage that fells either creature. */
  maxLife: number;
}

export interface Kernel {
  program: Program;
  tables: Record<'guide' | 'entries' | 'thresholds', Field>[];
  /** By duelist, of its foe: the damage that fells it, and its initial hit points. */
  lives: Field;
  initialHitPoints: Field;
  /** The second side acts first if the draw of the order is below this. */
  orderThreshold: Field;
}

export const KERNEL_COUNTER = { rounds: 0, secondWins: 1, timeouts: 2, idleTurns: 3, length: 4 } as const;
/**
 * In a fight, a table's sums of damage and of tags, and its steps in the rounds that had a fall. Those of a duelist's
 * first table include its other tables, and start each trial at minus the foe's life. A drill counts each tag instead.
 */
export const TABLE_COUNTER = { damage: 0, tags: 1, lastSteps: 2 } as const;

export function getTableCounter(table: number, offset: number): number {
  return KERNEL_COUNTER.length + table * MAX_OUTCOME_COUNT + offset;
}

/** Its values are twice the winner's life, plus the winner. */
export const WINNER_HISTOGRAM = FIGHT_HISTOGRAM.hitPointsLeft;
export const ORDER_RANGE = 2 ** 30;
export const ORDER_DRAW: Draw = { stream: [{ label: 'duel order', index: toExpr(0) }], slot: 0 };

/** Two steps share a draw. */
export function getCellDraw(round: Expr, duelist: number, step: number): Draw {
  return { stream: [{ label: 'duel round', index: round }], slot: 2 * (step >> 1) + duelist };
}

export function extractCell(cells: Operand, step: number): Expr {
  return step % 2 === 0 ? ir.floor(ir.divide(cells, CELL_COUNT)) : createOperation('%', cells, CELL_COUNT);
}

/** Of the position within a cell. */
export function getOffsetDraw(round: Expr, duelist: number, step: number): Draw {
  return { stream: [{ label: 'duel boundary', index: round }], slot: 2 * step + duelist };
}

const ENTRY = createInterval(0, BOUNDARY_ENTRY + MAX_OUTCOME_COUNT);
/** A sum of entries. It starts at minus the foe's life in `DAMAGE_UNIT`s, and so reaches 0 when the foe falls. */
const ACCUMULATOR = createInterval(-MAX_DAMAGE * DAMAGE_UNIT, MAX_DAMAGE * DAMAGE_UNIT);
const INT32 = createInterval(-(2 ** 31), 2 ** 31 - 1);

interface SampledStep {
  table: number;
  entry: Variable;
  offsetDraw: Draw;
}

function getDamage(sum: Expr): Expr {
  return ir.floor(ir.divide(sum, DAMAGE_UNIT));
}

function getTag(sum: Expr): Expr {
  return createOperation('%', sum, DAMAGE_UNIT);
}

function addEntries(start: Operand, steps: SampledStep[]): Expr {
  return steps.reduce((sum, { entry }) => ir.add(sum, readVariable(entry)), toExpr(start));
}

class KernelBuilder {
  readonly builder = new Builder();
  readonly fields: Field[] = [];
  readonly lives = this.createField('lives', 2);
  readonly initialHitPoints = this.createField('initial hit points', 2);
  readonly orderThreshold = this.createField('order threshold', 1);
  readonly tables: Kernel['tables'];
  private readonly life: Interval;

  constructor(private readonly shape: KernelShape) {
    this.life = createInterval(1, shape.maxLife);
    this.tables = Array.from({ length: Math.max(-1, ...shape.tableIndexes.flat()) + 1 }, (_, index) => ({
      guide: this.createField(`guide ${index}`, CELL_COUNT),
      entries: this.createField(`entries ${index}`, MAX_OUTCOME_COUNT),
      thresholds: this.createField(`thresholds ${index}`, MAX_OUTCOME_COUNT),
    }));
  }

  private createField(name: string, length: number): Field {
    return this.fields[this.fields.push({ name, initial: Array(length).fill(0) }) - 1]!;
  }

  private pick(count: number, draw: Draw): Expr {
    const variable = this.builder.createVariable(createInterval(0, count - 1));
    this.builder.emit({ kind: 'pick', variable, args: [toExpr(count)], draw, isSeeded: true });
    return readVariable(variable);
  }

  private observe(histogram: number, value: Expr): void {
    this.builder.emit({ kind: 'observe', histogram, args: [value] });
  }

  private recordExtreme(record: number, score: Operand): void {
    this.builder.emit({ kind: 'extreme', record, args: [toExpr(score)] });
  }

  private sampleTurn(round: Expr, duelist: number): SampledStep[] {
    let cells: Expr;
    return this.shape.tableIndexes[duelist]!.map((table, step) => {
      if (step % 2 === 0) cells = this.pick(CELL_COUNT ** 2, getCellDraw(round, duelist, step));
      const entry = this.builder.declare(ENTRY, ir.load(this.tables[table]!.guide, extractCell(cells, step), ENTRY));
      return { table, entry, offsetDraw: getOffsetDraw(round, duelist, step) };
    });
  }

  /** Replaces each boundary entry, by a linear search from the first outcome of its cell. */
  private resolveBoundaries(steps: SampledStep[]): void {
    const { builder } = this;
    for (const { table, entry, offsetDraw } of steps) {
      const { entries, thresholds } = this.tables[table]!;
      builder.branch(ir.greaterOrEqual(readVariable(entry), BOUNDARY_ENTRY), () => {
        const index = builder.declare(createInterval(0, MAX_OUTCOME_COUNT - 1), getTag(readVariable(entry)));
        const threshold = ir.load(thresholds, readVariable(index), INT32);
        const cellStart = ir.multiply(ir.floor(ir.divide(threshold, CELL_WIDTH)), CELL_WIDTH);
        const draw = builder.define(ir.add(cellStart, this.pick(CELL_WIDTH, offsetDraw)));
        // The first comparison is a coin toss, and so is made without a branch.
        builder.assign(index, ir.add(readVariable(index), ir.greater(draw, threshold)));
        builder.loop((search) => {
          builder.breakIf(ir.lessOrEqual(draw, threshold), search);
          builder.assign(index, ir.add(readVariable(index), 1));
        });
        builder.assign(entry, ir.load(entries, readVariable(index), ENTRY));
      });
    }
  }

  private declareAccumulator(duelist: number): Variable {
    return this.builder.declare(ACCUMULATOR, ir.multiply(ir.load(this.lives, duelist, this.life), -DAMAGE_UNIT));
  }

  /** `sums` is by duelist. */
  private trackHitPoints(histogram: number, round: Expr, sums: Expr[]): void {
    this.builder.branch(ir.lessOrEqual(round, MAX_TRACKED_ROUNDS), () => {
      for (const [duelist, sum] of sums.entries()) {
        const initial = ir.load(this.initialHitPoints, duelist, createInterval(-1e6, 1e6));
        const left = ir.subtract(initial, ir.add(ir.load(this.lives, duelist, this.life), getDamage(sum)));
        this.observe(histogram + 1 - duelist, encodeHitPoints(round, ir.select(ir.less(sum, 0), left, 0), initial));
      }
    });
  }

  private recordWin(round: Expr, winner: Expr, sums: Expr[]): void {
    const { builder } = this;
    const lives = sums.map((sum) => builder.define(ir.subtract(0, getDamage(sum))));
    const life = builder.define(ir.max(lives[0]!, lives[1]!), this.life);
    builder.count(KERNEL_COUNTER.secondWins, winner);
    this.observe(FIGHT_HISTOGRAM.rounds, round);
    this.observe(WINNER_HISTOGRAM, ir.add(ir.multiply(life, 2), winner));
    for (const [duelist, each] of lives.entries()) this.recordExtreme(FIGHT_EXTREME.worstDefeat + duelist, each);
  }

  emitFight(isTracked: boolean): void {
    const { builder, shape } = this;
    const orderThreshold = ir.load(this.orderThreshold, 0, createInterval(0, ORDER_RANGE));
    const isSecondFirst = builder.define(ir.less(this.pick(ORDER_RANGE, ORDER_DRAW), orderThreshold));
    const sums = [0, 1].map((duelist) => this.declareAccumulator(duelist));
    const readSums = (): Expr[] => sums.map((sum) => readVariable(sum));
    // A duelist's first table has no accumulator of its own: it is what the others leave of the sum.
    const firstTables = shape.tableIndexes.map(([first]) => first);
    const parts = this.tables.map((_, table) =>
      firstTables.includes(table) ? undefined : builder.declare(ACCUMULATOR, 0),
    );
    const addToPart = (table: number, entry: Expr): void =>
      parts[table] && builder.assign(parts[table], ir.add(readVariable(parts[table]), entry));
    const endTrial = (round: Expr): void => {
      for (const table of this.tables.keys()) {
        const sum = readVariable(parts[table] ?? sums[firstTables.indexOf(table)]!);
        builder.count(getTableCounter(table, TABLE_COUNTER.damage), getDamage(sum));
        builder.count(getTableCounter(table, TABLE_COUNTER.tags), getTag(sum));
      }
      builder.count(KERNEL_COUNTER.rounds, round);
      this.recordExtreme(FIGHT_EXTREME.longest, round);
      if (isTracked) this.trackHitPoints(FIGHT_HISTOGRAM.ended, round, readSums());
      builder.returnIf(1);
    };
    /** Plays the steps that come before the fall. */
    const playLastRound = (round: Expr, turns: SampledStep[][], after: Expr[]): void => {
      const winner = builder.define(ir.select(isSecondFirst, ir.greaterOrEqual(after[1]!, 0), ir.less(after[0]!, 0)));
      const acts = [ir.not(ir.and(isSecondFirst, winner)), ir.or(isSecondFirst, winner)];
      for (const [duelist, sum] of sums.entries()) {
        let isPlayed = builder.define(acts[duelist]!);
        const playedCounts = new Map<number, Expr>();
        for (const { table, entry } of turns[duelist]!) {
          const added = builder.define(ir.multiply(readVariable(entry), isPlayed));
          playedCounts.set(table, ir.add(isPlayed, playedCounts.get(table) ?? 0));
          addToPart(table, added);
          builder.assign(sum, ir.add(readVariable(sum), added));
          isPlayed = builder.define(ir.and(isPlayed, ir.less(readVariable(sum), 0)));
        }
        for (const [table, count] of playedCounts)
          builder.count(getTableCounter(table, TABLE_COUNTER.lastSteps), count);
      }
      this.recordWin(round, winner, readSums());
      endTrial(round);
    };
    this.forEachRound((round, turns) => {
      const addTurn = (duelist: number): Expr => addEntries(readVariable(sums[duelist]!), turns[duelist]!);
      const next = [0, 1].map((duelist) => builder.declare(INT32, addTurn(duelist)));
      const after = next.map((sum) => readVariable(sum));
      const highest = ir.max(after[0]!, after[1]!);
      builder.branch(ir.greaterOrEqual(highest, 0), () =>
        builder.block((goOn) => {
          builder.branchRarely(ir.greaterOrEqual(highest, BOUNDARY_ENTRY / 2), () => {
            this.resolveBoundaries(turns.flat());
            for (const [duelist, sum] of next.entries()) builder.assign(sum, addTurn(duelist));
            builder.breakIf(ir.less(highest, 0), goOn);
          });
          playLastRound(round, turns, after);
        }),
      );
      for (const { table, entry } of turns.flat()) addToPart(table, readVariable(entry));
      for (const [duelist, sum] of sums.entries()) builder.assign(sum, after[duelist]!);
      builder.branchRarely(ir.greaterOrEqual(round, shape.maxRounds), () => {
        builder.count(KERNEL_COUNTER.timeouts);
        endTrial(round);
      });
      if (isTracked) this.trackHitPoints(FIGHT_HISTOGRAM.ongoing, round, after);
    });
  }

  emitDrill(): void {
    const { builder, shape } = this;
    const life = builder.declare(createInterval(-(2 ** 30), shape.maxLife), ir.load(this.lives, 0, this.life));
    this.forEachRound((round, turns) => {
      const steps = turns[0]!;
      const sum = builder.declare(createInterval(0, INT32.high), addEntries(0, steps));
      builder.branchRarely(ir.greaterOrEqual(readVariable(sum), BOUNDARY_ENTRY), () => {
        this.resolveBoundaries(steps);
        builder.assign(sum, addEntries(0, steps));
      });
      const damage = builder.define(getDamage(readVariable(sum)));
      for (const { table, entry } of steps)
        builder.count(ir.add(createOperation('%', readVariable(entry), MAX_OUTCOME_COUNT), getTableCounter(table, 0)));
      builder.count(KERNEL_COUNTER.idleTurns, ir.equal(damage, 0));
      builder.assign(life, ir.subtract(readVariable(life), damage));
      builder.branch(ir.lessOrEqual(readVariable(life), 0), () => {
        builder.count(KERNEL_COUNTER.rounds, round);
        this.observe(DRILL_HISTOGRAM.rounds, round);
        builder.returnIf(1);
      });
      builder.branchRarely(ir.greaterOrEqual(round, shape.maxRounds), () => {
        builder.count(KERNEL_COUNTER.rounds, round);
        builder.returnIf(1);
      });
    });
  }

  private forEachRound(emitRound: (round: Expr, turns: SampledStep[][]) => void): void {
    const { builder, shape } = this;
    const counter = builder.declare(createInterval(1, shape.maxRounds + 1), 1);
    builder.loop(() => {
      const round = builder.define(readVariable(counter), createInterval(1, shape.maxRounds));
      const turns = shape.tableIndexes.map((_, duelist) => this.sampleTurn(round, duelist));
      emitRound(round, turns);
      builder.assign(counter, ir.add(readVariable(counter), 1));
    });
  }
}

export function buildKernel(shape: KernelShape): Kernel {
  const kernel = new KernelBuilder(shape);
  const { builder, fields, tables, lives, initialHitPoints, orderThreshold } = kernel;
  builder.buildFunction('trial', [BOOLEAN], (isTracked) => {
    if (shape.tableIndexes.length === 1) return kernel.emitDrill();
    builder.branchRarely(isTracked!, () => kernel.emitFight(true));
    kernel.emitFight(false);
  });
  return { program: { functions: builder.functions, fields }, tables, lives, initialHitPoints, orderThreshold };
}
