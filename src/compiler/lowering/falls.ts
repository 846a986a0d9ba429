/** After an action's effects: who has gone out, whether that ends the fight, and if not what it sets off. */
import { OWN } from '../../scenario/sheets/sheet.js';
import { SIDES, type SideIndex } from '../encounter/encounter.js';
import { listTriggers } from '../encounter/repertoire.js';
import { BOOLEAN, createInterval, type Expr, readVariable, toExpr } from '../ir/expression.js';
import { ir } from '../ir/fold.js';
import type { StreamPath } from '../ir/program.js';
import { ACTOR, type Action, TARGET } from './action.js';
import { isOutCondition, removeCondition, removeFromBearers } from './conditions.js';
import type { FightContext } from './context.js';
import { callFunction, extendStream, getFunction } from './functions.js';
import type { Party } from './party.js';
import { DOWN, FALLEN, type Register } from './state.js';
import { updateStanding } from './targeting.js';
import { unlinkFallen } from './turn-order.js';

/** What has just happened to a creature, as a sum of these. */
const WENT_OUT = 1;
const DIED = 2;
/** It is the last defender of a drill, and would have gone out. */
const SPARED = 4;
const TRANSITION = createInterval(0, SPARED);

/** In a drill, 1 once the last defender would have gone out. */
export function getBeatenFlag({ state }: FightContext): Register {
  return state.getRegister('beaten', BOOLEAN);
}

/** For each way to go out by a track: its test, and its ending. */
function listSpentTracks({ parties, state }: FightContext, party: Party): [Expr, number][] {
  return party.types[0]!.vitals.map(({ name, safeLow, ending }) => {
    const value = state.readTrack(party, name);
    const isFalling = Number.isFinite(safeLow);
    const limit = parties.lookupByType(party, ({ tracks }) => tracks.get(name)![isFalling ? 'safeLow' : 'safeHigh']);
    return [isFalling ? ir.less(value, limit) : ir.greater(value, limit), ending];
  });
}

function listOutConditions({ state }: FightContext, party: Party): [Expr, number][] {
  return state
    .listConditions(party.types)
    .filter(isOutCondition)
    .map((condition) => [state.hasCondition(party, condition), condition.ending!]);
}

function hasAnyCause(causes: [Expr, number][]): Expr {
  return ir.or(...causes.map(([test]) => test));
}

function isDying(context: FightContext, party: Party): Expr {
  const isPresent = party.mayBeFallen ? context.state.isNotFallen(party) : 1;
  return ir.and(isPresent, hasAnyCause(listSpentTracks(context, party)));
}

function isGoingDown(context: FightContext, party: Party): Expr {
  return ir.and(context.state.isUp(party), hasAnyCause(listOutConditions(context, party)));
}

/** Updates the creature's status, and returns the transition. */
function applyFall(context: FightContext, party: Party, killer: Party | undefined): Expr {
  const { builder, defenders, recorder, state } = context;
  const transition = builder.declare(TRANSITION, 0);
  const putOut = (status: number, causes: [Expr, number][]): void => {
    const wasUp = state.canBeDown(party) ? builder.define(state.isUp(party)) : toExpr(1);
    const ending = causes.reduceRight(
      (other, [test, index]) => ir.select(test, index, other),
      toExpr(causes.at(-1)![1]),
    );
    const leaveFight = (): void => {
      state.ending.store(ending);
      state.status.store(status, party.index);
      builder.branch(wasUp, () => updateStanding(context, party, false));
      if (status === FALLEN) unlinkFallen(context, party);
      builder.assign(transition, ir.add(wasUp, status === FALLEN ? DIED : 0));
      recorder.recordFall?.(party, killer, wasUp, status === FALLEN);
    };
    // The last defender in a drill stays on its feet, so that the attackers can finish the round.
    const beDefeated = (): void =>
      builder.branch(ir.not(getBeatenFlag(context).load()), () => {
        getBeatenFlag(context).store(1);
        recorder.recordBeaten?.();
        builder.assign(transition, SPARED);
      });
    const isLast = ir.and(Number(party.side === defenders), wasUp, ir.equal(state.standing.load(party.side), 1));
    builder.branch(isLast, beDefeated, leaveFight);
  };
  builder.branch(
    isDying(context, party),
    () => putOut(FALLEN, listSpentTracks(context, party)),
    () => builder.branch(isGoingDown(context, party), () => putOut(DOWN, listOutConditions(context, party))),
  );
  return readVariable(transition);
}

function endFightIfDecided({ builder, state }: FightContext, sides: Iterable<SideIndex>): void {
  const isWipedOut = ir.or(...[...new Set(sides)].map((side) => ir.equal(state.standing.load(side), 0)));
  builder.branch(isWipedOut, () => {
    state.isOver.store(1);
    builder.returnIf(1);
  });
}

function hasGoneOut(transition: Expr): Expr {
  return ir.lookup(transition, (value) => Number(value === WENT_OUT || value === WENT_OUT + DIED));
}

function hasDied(transition: Expr): Expr {
  return ir.lookup(transition, (value) => Number(value === DIED || value === WENT_OUT + DIED));
}

function dispatchFallEvents(context: FightContext, fallen: Party, transition: Expr, stream: StreamPath): void {
  const { builder, encounter, lineups, parties, state } = context;
  builder.branch(hasDied(transition), () => {
    for (const condition of state.listConditions(encounter.types)) {
      if (condition.onEnd.length > 0) removeCondition(context, fallen, condition, stream);
      if (condition.endsWithSource || condition.linkedTo) removeFromBearers(context, fallen, condition, stream);
    }
  });
  if (listTriggers(lineups[fallen.side].types, 'ally_falls').length === 0) return;
  const notifyAlly = (actor: Party): void =>
    builder.branch(ir.notEqual(actor.index, fallen.index), () => {
      const participants = { actor, attack: OWN, target: fallen, stream: extendStream(stream, 'ally', actor.index) };
      context.callAction({ kind: 'event', event: 'ally_falls' }, participants);
    });
  builder.branch(hasGoneOut(transition), () => {
    for (const squad of lineups[fallen.side].squads) parties.forEachCreature(squad, notifyAlly);
  });
}

function dispatchKillEvent(
  context: FightContext,
  actor: Party,
  attack: number,
  target: Party,
  transition: Expr,
  stream: StreamPath,
): void {
  if (actor.side === target.side || listTriggers(actor.types, 'kill').length === 0) return;
  context.builder.branch(ir.or(hasGoneOut(transition), ir.equal(transition, SPARED)), () =>
    context.callAction(
      { kind: 'event', event: 'kill' },
      { actor, attack, target, stream: extendStream(stream, 'kill') },
    ),
  );
}

/** The hit points of the dead are 0 from then on, so that the exact solver can merge states that differ in overkill. */
function clearHitPoints({ builder, recorder, rule, state }: FightContext, party: Party, transition: Expr): void {
  const { pool } = rule;
  if (!pool || party.types.some(({ tracks }) => tracks.get(pool)!.min > 0)) return;
  builder.when(hasDied(transition), () => {
    recorder.traceState?.();
    builder.store(state.getTrackField(pool), party.index, 0);
  });
}

function getFoe(victim: Party, other: Party): Party | undefined {
  return victim.side === other.side ? undefined : other;
}

function lowerPairFalls(context: FightContext, actor: Party, attack: number, target: Party, roles: number[]): void {
  const victims = roles.map((role) => {
    const [victim, other] = role === TARGET ? [target, actor] : [actor, target];
    // When both roles are one creature, it has fallen by the second look.
    const checked = { ...victim, mayBeFallen: victim.mayBeFallen || (role === ACTOR && actor.side === target.side) };
    return {
      role,
      party: { ...victim, mayBeFallen: true },
      transition: applyFall(context, checked, getFoe(victim, other)),
    };
  });
  endFightIfDecided(
    context,
    victims.map(({ party }) => party.side),
  );
  for (const { role, party, transition } of victims)
    dispatchFallEvents(context, party, transition, extendStream([], `fall ${role}`));
  for (const { role, party, transition } of victims) {
    if (role === TARGET) dispatchKillEvent(context, { ...actor, mayBeFallen: true }, attack, party, transition, []);
    clearHitPoints(context, party, transition);
  }
}

/** Everyone goes out before anyone reacts, so that a side that is wiped out at once makes no further move. */
function lowerSideFalls(context: FightContext, actor: Party, attack: number, side: SideIndex): void {
  const { builder, lineups, parties, state } = context;
  const transitions = state.getCreatureRegister('transition', TRANSITION);
  parties.forEachCreature(lineups[side], (party) => {
    const transition = applyFall(context, party, getFoe(party, actor));
    builder.when(ir.notEqual(transition, 0), () => transitions.store(transition, party.index));
  });
  endFightIfDecided(context, [side]);
  parties.forEachCreature(lineups[side], (party) => {
    const transition = builder.define(transitions.load(party.index));
    const stream = extendStream([], 'fall', party.index);
    transitions.store(0, party.index);
    dispatchFallEvents(context, party, transition, stream);
    dispatchKillEvent(context, { ...actor, mayBeFallen: true }, attack, party, transition, stream);
    clearHitPoints(context, party, transition);
  });
}

export function lowerFalls(action: Action): void {
  const { context, actor, target, endangered } = action;
  const { builder } = context;
  if (endangered.roles.size + endangered.sides.size === 0) return;
  const attack = listTriggers(actor.types, 'kill').length > 0 ? action.attack : OWN;
  const roles = ([TARGET, ACTOR] as const).filter((role) => endangered.roles.has(role));
  const isAnyoneOut = ir.or(
    ...roles.flatMap((role) => [isDying(context, action.getParty(role)), isGoingDown(context, action.getParty(role))]),
  );
  builder.branchRarely(isAnyoneOut, () => {
    const callee = getFunction(context, `falls ${roles} after attack ${attack}`, [actor, target], (first, second) =>
      lowerPairFalls(context, first, attack, second, roles),
    );
    callFunction(context, callee, [actor, target], action.createStream('falls'));
  });
  for (const side of SIDES.filter((each) => endangered.sides.has(each))) {
    const callee = getFunction(context, `falls of side ${side} after attack ${attack}`, [actor], (first) =>
      lowerSideFalls(context, first, attack, side),
    );
    callFunction(context, callee, [actor], action.createStream('falls'));
  }
}
