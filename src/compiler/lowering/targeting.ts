/** Whom a creature aims at, and the bookkeeping that makes each policy cost O(1) an attack. */
import type { Targeting } from '../../language/rules/rule.js';
import { type CombatantType, getOtherSide, type Lineup, type SideIndex } from '../encounter/encounter.js';
import { computeDanger } from '../encounter/profile.js';
import { BOOLEAN, createInterval, type Expr, type Interval, readVariable, toExpr } from '../ir/expression.js';
import { ir } from '../ir/fold.js';
import type { Draw, Label, StreamPath } from '../ir/program.js';
import type { FightContext } from './context.js';
import { extendStream, getFunction } from './functions.js';
import { computeLifeLeft, findLowest, MAX_SCAN_COUNT, searchWeakest } from './lowest.js';
import { countCreatures, createParty, getIndexInterval, type Party } from './party.js';
import type { Register } from './state.js';

/** Policies that go down a fixed order. */
const ORDERED_POLICIES = ['first', 'focus', 'most_dangerous'] as const;
type OrderedPolicy = (typeof ORDERED_POLICIES)[number];

/** Of more creatures than this, the weakest is cached. */
const MAX_UNCACHED_COUNT = 4;
function listIndexes({ start, end }: Lineup): number[] {
  return Array.from({ length: end - start }, (_, offset) => start + offset);
}

/** Against identical foes every order is the same. */
function simplifyPolicy(policy: Targeting, lineup: Lineup): Targeting {
  return lineup.types.length === 1 && (policy === 'focus' || policy === 'most_dangerous') ? 'first' : policy;
}

function hasSideTriggers({ triggers }: CombatantType): boolean {
  return triggers.values().some((list) => list.some(({ each }) => each === 'side'));
}

function isPolicyUsed({ lineups, rule }: FightContext, lineup: Lineup, policy: Targeting): boolean {
  if (countCreatures(lineup) === 1) return false;
  const needsLeader = (): boolean => rule.turn.initiative.bySide || lineup.types.some(hasSideTriggers);
  const { types } = lineups[getOtherSide(lineup.side)];
  return (
    (policy === 'first' && needsLeader()) || types.some(({ targeting }) => simplifyPolicy(targeting, lineup) === policy)
  );
}

function getRegisterName({ fight }: FightContext, { side }: Lineup, name: string): string {
  return `${name} of side ${side}${fight ? ` in fight ${fight}` : ''}`;
}

/** A register of creature indexes. */
function getIndexRegister(context: FightContext, lineup: Lineup, name: string, initial: number[]): Register {
  return context.state.getRegister(getRegisterName(context, lineup, name), getIndexInterval(lineup), initial);
}

function getOrder(
  context: FightContext,
  lineup: Lineup,
  policy: OrderedPolicy,
): Record<'order' | 'cursor' | 'current', Register> {
  const indexes = listIndexes(lineup);
  if (policy === 'most_dangerous') {
    const dangers = new Map(lineup.types.map((type) => [type, computeDanger(type)]));
    const getDanger = (index: number): number => dangers.get(context.encounter.creatures[index]!)!;
    indexes.sort((a, b) => getDanger(b) - getDanger(a));
  }
  const cursorName = getRegisterName(context, lineup, `${policy} cursor`);
  return {
    order: getIndexRegister(context, lineup, `${policy} order`, indexes),
    cursor: context.state.getRegister(cursorName, createInterval(0, indexes.length - 1)),
    current: getIndexRegister(context, lineup, `${policy} target`, indexes.slice(0, 1)),
  };
}

/** The standing creatures, in no order, and each one's position among them. */
function getStandingList(context: FightContext, lineup: Lineup): Record<'list' | 'positions', Register> {
  const { encounter, state } = context;
  const interval = createInterval(0, countCreatures(lineup) - 1);
  const listPositions = (): number[] => encounter.creatures.map((_, index) => Math.max(0, index - lineup.start));
  return {
    list: getIndexRegister(context, lineup, 'standing list', listIndexes(lineup)),
    positions: state.getRegister(getRegisterName(context, lineup, 'list position'), interval, listPositions),
  };
}

function getWeakestCache(context: FightContext, lineup: Lineup): Record<'weakest' | 'isValid', Register> | undefined {
  if (countCreatures(lineup) <= MAX_UNCACHED_COUNT || !isPolicyUsed(context, lineup, 'weakest')) return undefined;
  return {
    weakest: getIndexRegister(context, lineup, 'weakest', [lineup.start]),
    isValid: context.state.getRegister(getRegisterName(context, lineup, 'weakest is known'), BOOLEAN),
  };
}

export function pickBelow({ builder }: FightContext, count: Expr, draw: Draw, isSeeded = false): Expr {
  if (count.high <= 1) return toExpr(0);
  const variable = builder.createVariable(createInterval(0, count.high - 1));
  builder.emit({ kind: 'pick', variable, args: [count], draw, isSeeded });
  return readVariable(variable);
}

function advanceOrders(context: FightContext, lineup: Lineup, isFromStart: boolean): void {
  const { builder, state } = context;
  for (const policy of ORDERED_POLICIES.filter((each) => isPolicyUsed(context, lineup, each))) {
    const { order, cursor, current } = getOrder(context, lineup, policy);
    if (isFromStart) cursor.store(0);
    builder.loop((loop) => {
      const position = builder.define(cursor.load());
      const index = builder.define(policy === 'first' ? ir.add(position, lineup.start) : order.load(position));
      current.store(index);
      builder.breakIf(ir.or(state.isUp(createParty(lineup, index)), ir.equal(position, position.high)), loop);
      cursor.store(ir.add(position, 1));
    });
  }
}

/** Fisher-Yates. Its stream belongs to the trial, so every variant attacks in the same order. */
function shuffleFocusOrder(context: FightContext, lineup: Lineup): void {
  const { builder } = context;
  const { order } = getOrder(context, lineup, 'focus');
  builder.forRange(1, countCreatures(lineup), (position) => {
    const stream = extendStream([], `focus ${lineup.side}`, position);
    const other = pickBelow(context, ir.add(position, 1), { stream, slot: 0 }, true);
    order.store(order.load(other), position);
    order.store(ir.add(position, lineup.start), other);
  });
}

/** At the start of a fight. `mayHaveFallen` is true of a side that has been through an earlier one. */
export function initializeTargets(context: FightContext, lineup: Lineup, mayHaveFallen: boolean): void {
  const { builder, parties, state } = context;
  const isShuffled = isPolicyUsed(context, lineup, 'focus');
  if (isShuffled) shuffleFocusOrder(context, lineup);
  if (isShuffled || mayHaveFallen) advanceOrders(context, lineup, true);
  if (!mayHaveFallen) return;
  getWeakestCache(context, lineup)?.isValid.store(0);
  state.standing.store(0, lineup.side);
  parties.forEachCreature(lineup, (party) => builder.when(state.isUp(party), () => addStanding(context, party)));
}

function addStanding(context: FightContext, { index, side }: Party): void {
  const { lineups, state } = context;
  if (isPolicyUsed(context, lineups[side], 'random')) {
    const { list, positions } = getStandingList(context, lineups[side]);
    list.store(index, state.standing.load(side));
    positions.store(state.standing.load(side), index);
  }
  state.standing.add(1, side);
}

/** To be emitted after the creature's status has changed to or from `UP`. */
export function updateStanding(context: FightContext, party: Party, isUp: boolean): void {
  const { builder, lineups, state } = context;
  const lineup = lineups[party.side];
  if (isUp) addStanding(context, party);
  else state.standing.add(-1, party.side);
  if (!isUp && isPolicyUsed(context, lineup, 'random')) {
    const { list, positions } = getStandingList(context, lineup);
    const last = builder.define(list.load(state.standing.load(party.side)));
    const position = builder.define(positions.load(party.index));
    list.store(last, position);
    positions.store(position, last);
  }
  advanceOrders(context, lineup, isUp);
  const cache = getWeakestCache(context, lineup);
  // A short search now costs less than a mispredicted branch at the next attack.
  if (cache && countCreatures(lineup) <= MAX_SCAN_COUNT) refreshWeakest(context, lineup);
  else cache?.isValid.store(0);
}

/** The weakest stays the weakest while it only gets worse, and the others only get better. `harm` is by how much. */
export function handleVitalChange(context: FightContext, party: Party, harm: Interval): void {
  const cache = getWeakestCache(context, context.lineups[party.side]);
  if (!cache) return;
  const isWeakest = ir.equal(cache.weakest.load(), party.index);
  cache.isValid.store(
    ir.and(cache.isValid.load(), ir.select(isWeakest, Number(harm.low >= 0), Number(harm.high <= 0))),
  );
}

function refreshWeakest(context: FightContext, lineup: Lineup): void {
  const { weakest, isValid } = getWeakestCache(context, lineup)!;
  const callee = getFunction(context, `weakest of side ${lineup.side}`, [], () => {
    weakest.store(searchWeakest(context, lineup));
    isValid.store(1);
  });
  context.builder.emit({ kind: 'call', callee, stream: [], variable: undefined, isForked: false });
}

function findWeakest(context: FightContext, lineup: Lineup): Expr {
  const cache = getWeakestCache(context, lineup);
  if (!cache) return searchWeakest(context, lineup);
  context.builder.branchRarely(ir.not(cache.isValid.load()), () => refreshWeakest(context, lineup));
  return cache.weakest.load();
}

function getRotation(context: FightContext, lineup: Lineup): Register {
  return getIndexRegister(context, lineup, 'rotation', [lineup.end - 1]);
}

/** The first standing creature listed after the one that was last attacked. */
function findNextInRotation(context: FightContext, lineup: Lineup): Expr {
  const { builder, state } = context;
  const index = builder.declare(getIndexInterval(lineup), getRotation(context, lineup).load());
  builder.loop((loop) => {
    const current = readVariable(index);
    builder.assign(index, ir.select(ir.equal(current, lineup.end - 1), lineup.start, ir.add(current, 1)));
    builder.breakIf(state.isUp(createParty(lineup, current)), loop);
  });
  return readVariable(index);
}

function findByPolicy(context: FightContext, lineup: Lineup, policy: Targeting, stream: StreamPath): Expr {
  if (countCreatures(lineup) === 1) return toExpr(lineup.start);
  if (policy === 'weakest') return findWeakest(context, lineup);
  if (policy === 'spread') return findNextInRotation(context, lineup);
  if (policy !== 'random') return getOrder(context, lineup, policy).current.load();
  const draw = { stream: extendStream(stream, 'target'), slot: 0 };
  return getStandingList(context, lineup).list.load(pickBelow(context, context.state.standing.load(lineup.side), draw));
}

/** At least one foe must be standing. The actor must be of one type. */
export function pickFoe(context: FightContext, actor: Party, stream: StreamPath): Party {
  const lineup = context.lineups[getOtherSide(actor.side)];
  const index = findByPolicy(context, lineup, simplifyPolicy(actor.types[0]!.targeting, lineup), stream);
  return createParty(lineup, context.builder.define(index));
}

/** The actor's choice among the foes that pass `isEligible`, or -1. It searches, so it is for when `pickFoe` fails. */
export function searchFoes(
  context: FightContext,
  actor: Party,
  stream: StreamPath,
  isEligible: (foe: Party) => Expr,
): Expr {
  const { builder, parties } = context;
  const lineup = context.lineups[getOtherSide(actor.side)];
  const size = countCreatures(lineup);
  const policy = size === 1 ? 'first' : simplifyPolicy(actor.types[0]!.targeting, lineup);
  if (policy === 'first') return findLowest(context, lineup, isEligible, () => toExpr(0));
  if (policy === 'weakest') return findLowest(context, lineup, isEligible, (foe) => computeLifeLeft(context, foe));
  if (policy === 'spread') {
    const last = getRotation(context, lineup).load();
    return findLowest(context, lineup, isEligible, ({ index }) =>
      ir.add(index, ir.select(ir.greater(index, last), 0, size)),
    );
  }
  const toSkip = builder.declare(createInterval(-1, size), 0);
  if (policy === 'random') {
    parties.forEachCreature(lineup, (foe) => builder.assign(toSkip, ir.add(readVariable(toSkip), isEligible(foe))));
    const draw = { stream: extendStream(stream, 'eligible target'), slot: 0 };
    builder.assign(toSkip, pickBelow(context, ir.max(1, readVariable(toSkip)), draw));
  }
  const found = builder.declare(createInterval(-1, lineup.end - 1), -1);
  const visitPosition = (position: Expr, loop: Label): void => {
    const index = builder.define(
      policy === 'random' ? ir.add(position, lineup.start) : getOrder(context, lineup, policy).order.load(position),
    );
    builder.branch(isEligible(createParty(lineup, index)), () => {
      builder.assign(toSkip, ir.subtract(readVariable(toSkip), 1));
      builder.branch(ir.less(readVariable(toSkip), 0), () => {
        builder.assign(found, index);
        builder.breakIf(1, loop);
      });
    });
  };
  builder.forRange(0, size, visitPosition, 1);
  return readVariable(found);
}

export function findLeader(context: FightContext, side: SideIndex): Party {
  const lineup = context.lineups[side];
  return createParty(lineup, context.builder.define(findByPolicy(context, lineup, 'first', [])));
}

/** Moves the rotation of `spread` on, once an attack is really made. */
export function handleAttack(context: FightContext, actor: Party, target: Party): void {
  const lineup = context.lineups[target.side];
  if (!isPolicyUsed(context, lineup, 'spread')) return;
  const isSpreading = context.parties.lookupByType(actor, ({ targeting }) => Number(targeting === 'spread'));
  context.builder.when(isSpreading, () => getRotation(context, lineup).store(target.index));
}
