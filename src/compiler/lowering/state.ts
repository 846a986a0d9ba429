/** The state of a trial, as fields. A track or a condition that a creature type never changes reads as a constant. */
import { LIMITS } from '../../input/limits.js';
import { getMiddleTotal } from '../../language/dice/odds.js';
import type { Condition } from '../../language/rules/rule.js';
import type { CombatantType, Encounter, SideIndex } from '../encounter/encounter.js';
import type { TrackLimits } from '../encounter/profile.js';
import type { Builder } from '../ir/builder.js';
import {
  BOOLEAN,
  createInterval,
  type Expr,
  type Field,
  type Interval,
  joinIntervals,
  type Operand,
  toExpr,
} from '../ir/expression.js';
import { ir } from '../ir/fold.js';
import type { Assumptions, FactSet } from './assumptions.js';
import type { Party } from './party.js';

/** Where nobody can be down, a status is itself the test of being up. */
export const FALLEN = 0;
export const UP = 1;
/** Out by a condition, and up again if that ends. */
export const DOWN = 2;

const DURATION = createInterval(0, LIMITS['points in one amount'] + 1);

/** A field with its interval, and the means to emit reads and writes of it. */
export class Register {
  constructor(
    private readonly builder: Builder,
    readonly field: Field,
    readonly interval: Interval,
  ) {}

  load(index: Operand = 0): Expr {
    return ir.load(this.field, index, this.interval);
  }

  store(value: Operand, index: Operand = 0): void {
    this.builder.store(this.field, index, value);
  }

  add(amount: Operand, index: Operand = 0): void {
    this.store(ir.add(this.load(index), amount), index);
  }
}

export class FightState {
  readonly fields: Field[] = [];
  readonly status: Register;
  /** By side. */
  readonly standing: Register;
  readonly sideSize: Register;
  readonly round: Register;
  readonly isEvenRound: Register;
  /** The creature whose turn is under way, or -1. */
  readonly currentActor: Register;
  /** The rounds of the day's earlier fights. */
  readonly earlierRounds: Register;
  /** For the moves that a swing sets off. */
  readonly swing: Register;
  /** Whether the creature whose turn it is has used its main action. */
  readonly hasActed: Register;
  readonly isOver: Register;
  /** How the last creature to go out did so: an index into the rule's endings. */
  readonly ending: Register;
  private readonly registers = new Map<string, Register>();
  private readonly trackFields = { track: new Map<string, Field>(), full: new Map<string, Field>() };
  /** By type: the conditions that it can have, and the keys of its tracks that can change. */
  private readonly conditionFacts: FactSet<Condition>[];
  private readonly trackFacts: FactSet<string>[];

  /** With `isAtMiddle`, tracks that start from dice take their middle value and are not rolled. */
  constructor(
    private readonly builder: Builder,
    private readonly encounter: Encounter,
    private readonly assumptions: Assumptions,
    maxRounds: number,
    private readonly isAtMiddle = false,
  ) {
    const { creatures, fights, rule } = encounter;
    const sizes = fights[0]!.map(({ start, end }) => end - start);
    const anyCount = createInterval(0, creatures.length);
    this.conditionFacts = encounter.types.map(({ index }) => assumptions.getSet(`conditions of ${index}`));
    this.trackFacts = encounter.types.map(({ index }) => assumptions.getSet(`tracks of ${index}`));
    this.status = this.getCreatureRegister('status', createInterval(FALLEN, DOWN), () => UP);
    this.standing = this.getRegister('standing', anyCount, sizes);
    this.sideSize = this.getRegister('side size', anyCount, sizes);
    this.round = this.getRegister('round', createInterval(1, Math.max(2, maxRounds)), [1]);
    this.earlierRounds = this.getRegister('earlier rounds', createInterval(0, (fights.length - 1) * maxRounds));
    this.isEvenRound = this.getRegister('even round', BOOLEAN);
    this.currentActor = this.getRegister('current actor', createInterval(-1, creatures.length), [-1]);
    this.swing = this.getRegister('swing', createInterval(1, LIMITS['attacks in one turn']), [1]);
    this.hasActed = this.getRegister('has acted', BOOLEAN);
    this.isOver = this.getRegister('over', BOOLEAN);
    this.ending = this.getRegister('ending', createInterval(0, Math.max(0, rule.endings.length - 1)));
  }

  getRegister(name: string, interval: Interval, initial: number[] | (() => number[]) = [0]): Register {
    return this.registers.getOrInsertComputed(name, () => {
      const field = { name, initial: typeof initial === 'function' ? initial() : initial };
      this.fields.push(field);
      return new Register(this.builder, field, interval);
    });
  }

  getCreatureRegister(name: string, interval: Interval, getInitial = (_: CombatantType): number => 0): Register {
    return this.getRegister(name, interval, () => this.encounter.creatures.map(getInitial));
  }

  /** `kind` is the current value of the track, or the value that it started with. */
  getTrackField(key: string, kind: 'track' | 'full' = 'track'): Field {
    const getStart = ({ tracks }: CombatantType): number => {
      const start = tracks.get(key)?.start ?? 0;
      return typeof start === 'number' ? Math.floor(start) : this.isAtMiddle ? getMiddleTotal(start) : 0;
    };
    const createField = (): Field => this.getCreatureRegister(`${kind} ${key}`, DURATION, getStart).field;
    return this.trackFields[kind].getOrInsertComputed(key, createField);
  }

  private getTrackInterval({ startInterval, min, max }: TrackLimits): Interval {
    return joinIntervals([startInterval, createInterval(min, Math.max(min, max ?? min))]);
  }

  /** Code for one type may be run, and discarded, for another, so a load's interval covers all that it can address. */
  private loadCell(
    getField: () => Field,
    { index, types }: Party,
    getInterval: (type: CombatantType) => Interval,
  ): Expr {
    const own = joinIntervals(types.map(getInterval));
    if (own.low === own.high) return toExpr(own.low);
    const addressed = this.encounter.types.filter(({ start, end }) => start <= index.high && end > index.low);
    return ir.load(getField(), index, addressed.length > 1 ? joinIntervals(addressed.map(getInterval)) : own);
  }

  readTrack(party: Party, key: string): Expr {
    return this.loadCell(
      () => this.getTrackField(key),
      party,
      ({ index, tracks }) => {
        const limits = tracks.get(key);
        if (!limits) return toExpr(0);
        return this.trackFacts[index]!.isPossible(key) ? this.getTrackInterval(limits) : limits.startInterval;
      },
    );
  }

  readFull(party: Party, key: string): Expr {
    const getInterval = ({ tracks }: CombatantType): Interval => tracks.get(key)?.startInterval ?? toExpr(0);
    return this.loadCell(() => this.getTrackField(key, 'full'), party, getInterval);
  }

  canChangeTrack({ types }: Party, key: string): boolean {
    return types.some(({ index }) => this.trackFacts[index]!.isPossible(key));
  }

  /** To be called before the track is read in order to be changed. */
  markTrackChange({ types }: Pick<Party, 'types'>, key: string): void {
    for (const { index } of types) this.trackFacts[index]!.markPossible(key);
  }

  /** For each creature, how many more times the condition's clock must tick: 0 if it lacks the condition. */
  getDurations({ name }: Condition): Register {
    return this.getCreatureRegister(
      `condition ${name}`,
      this.assumptions.isPossible(`long ${name}`) ? DURATION : BOOLEAN,
    );
  }

  /** To be called before a duration is stored. */
  markDuration({ name }: Condition, { high }: Interval): void {
    if (high > 1) this.assumptions.markPossible(`long ${name}`);
  }

  /** It holds only while the creature has the condition. */
  getValues({ name }: Condition): Register {
    return this.getCreatureRegister(`value of ${name}`, createInterval(0, LIMITS['points in one amount']));
  }

  readValue(party: Party, condition: Condition): Expr {
    return ir.select(this.hasCondition(party, condition), this.getValues(condition).load(party.index), 0);
  }

  getSources({ name }: Condition): Register {
    return this.getCreatureRegister(`source of ${name}`, createInterval(0, this.encounter.creatures.length - 1));
  }

  /** For each creature, how many have the condition from it. */
  getBearerCounts({ name }: Condition): Register {
    return this.getCreatureRegister(`bearers of ${name}`, createInterval(0, this.encounter.creatures.length));
  }

  canHave(types: CombatantType[], condition: Condition): boolean {
    return types.some(({ index }) => this.conditionFacts[index]!.isPossible(condition));
  }

  /** Those that any of these types can have, in the rule's order. */
  listConditions(types: CombatantType[]): Condition[] {
    const sets = types.map(({ index }) => this.conditionFacts[index]!.listPossible()).filter(({ size }) => size > 0);
    if (sets.length === 0) return [];
    return [...this.encounter.rule.conditions.values()].filter((each) => sets.some((set) => set.has(each)));
  }

  canBeSource(types: CombatantType[], { name }: Condition, bearerSide: SideIndex): boolean {
    return types.some(({ index }) => this.assumptions.isPossible(`source ${name} ${index} ${bearerSide}`));
  }

  markCondition(bearer: Pick<Party, 'types' | 'side'>, condition: Condition, sources: CombatantType[]): void {
    const { name, ending } = condition;
    if (ending !== undefined) this.assumptions.markPossible(`down on side ${bearer.side}`);
    for (const { index } of bearer.types) this.conditionFacts[index]!.markPossible(condition);
    for (const { index } of sources) this.assumptions.markPossible(`source ${name} ${index} ${bearer.side}`);
  }

  hasCondition({ index, types }: Party, condition: Condition): Expr {
    return this.canHave(types, condition) ? ir.notEqual(this.getDurations(condition).load(index), 0) : toExpr(0);
  }

  hasAnyCondition(party: Party, isIncluded: (condition: Condition) => boolean): Expr {
    const conditions = this.listConditions(party.types).filter(isIncluded);
    return ir.or(...conditions.map((condition) => this.hasCondition(party, condition)));
  }

  /** It is told by side and not by type, because code for one type may be run, and discarded, for another. */
  canBeDown({ side }: Party): boolean {
    return this.assumptions.isPossible(`down on side ${side}`);
  }

  readStatus(party: Party): Expr {
    return ir.load(this.status.field, party.index, this.canBeDown(party) ? this.status.interval : BOOLEAN);
  }

  isUp(party: Party): Expr {
    return ir.equal(this.readStatus(party), UP);
  }

  isNotFallen(party: Party): Expr {
    return ir.notEqual(this.readStatus(party), FALLEN);
  }

  canAct(party: Party): Expr {
    return ir.and(this.isUp(party), ir.not(this.hasAnyCondition(party, ({ losesTurn }) => losesTurn)));
  }
}
