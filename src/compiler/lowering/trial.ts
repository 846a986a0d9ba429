/** The order of play above a turn: rounds, fights and days, for fights and drills alike. */
import type { Event } from '../../language/rules/rule.js';
import { OWN } from '../../scenario/sheets/sheet.js';
import { getOtherSide, type Lineup, SIDES } from '../encounter/encounter.js';
import { BOOLEAN, type Expr, toExpr } from '../ir/expression.js';
import { ir } from '../ir/fold.js';
import type { StreamPath } from '../ir/program.js';
import { Action } from './action.js';
import { clearConditions, decrementDurations } from './conditions.js';
import type { FightContext } from './context.js';
import { lowerEvent } from './events.js';
import { getBeatenFlag } from './falls.js';
import { callFunction, extendStream, getFunction } from './functions.js';
import { lowerInitiative } from './initiative.js';
import { countCreatures, type Party } from './party.js';
import { FALLEN, UP } from './state.js';
import { initializeTargets } from './targeting.js';
import { emitCheckpoint, getTurnFunction, lowerStep } from './turn.js';
import { forEachTurn, getLastInOrder, hasTriggers, linkTurnOrder } from './turn-order.js';

export interface PlayOptions {
  maxRounds: number;
  /** A drill then lasts `maxRounds`, even when the defenders are beaten sooner. */
  isFixedLength?: boolean;
}

/** A creature's stream depends on its position in its side, and so not on the size of the other side. */
function getCreatureStream(
  { lineups }: FightContext,
  stream: StreamPath,
  label: string,
  { index, side }: Party,
): StreamPath {
  return extendStream(stream, `${label} ${side}`, ir.subtract(index, lineups[side].start));
}

function forEachMember({ parties }: FightContext, lineups: Lineup[], lower: (party: Party) => void): void {
  for (const squad of lineups.flatMap(({ squads }) => squads)) parties.forEachCreature(squad, lower);
}

function lowerEventForAll(
  context: FightContext,
  event: Event,
  stream: StreamPath,
  lineups: Lineup[] = context.lineups,
): void {
  if (!hasTriggers(context, event)) return;
  forEachMember(context, lineups, (actor) =>
    lowerStep(context, () =>
      lowerEvent(context, event, {
        actor,
        attack: OWN,
        target: actor,
        stream: getCreatureStream(context, stream, event, actor),
      }),
    ),
  );
}

function rollStartingTracks(context: FightContext, lineup: Lineup, fight: number): void {
  const { builder, recorder, state } = context;
  forEachMember(context, [lineup], (actor) => {
    for (const [key, track] of actor.types[0]!.tracks) {
      if (typeof track.start === 'number') continue;
      const stream = extendStream([], `start ${key} ${lineup.side} ${fight}`, ir.subtract(actor.index, lineup.start));
      const action = new Action(
        context,
        { kind: 'start', track },
        { actor, attack: OWN, target: actor, stream },
        toExpr(1),
      );
      action.emit((scope) => {
        recorder.beginAction?.(action);
        const value = builder.define(
          ir.floor(builder.locate(actor.types[0]!.sheet.creature.at, () => scope.roll(track.start))),
        );
        for (const kind of ['track', 'full'] as const)
          builder.store(state.getTrackField(key, kind), actor.index, value);
      });
      emitCheckpoint(context);
    }
  });
}

/** Brings on the creatures of this fight. Those who fell in an earlier one stay fallen. */
function lowerArrival(context: FightContext): void {
  const { fight, lineups, parties, recorder, state } = context;
  for (const lineup of lineups) {
    const isReturning = fight > 0 && lineup.isLasting;
    if (isReturning) {
      parties.forEachCreature(lineup, (party) => {
        clearConditions(context, party);
        state.status.store(ir.select(state.isNotFallen(party), UP, FALLEN), party.index);
      });
    } else if (fight > 0) state.standing.store(countCreatures(lineup), lineup.side);
    initializeTargets(context, lineup, isReturning);
    if (isReturning) state.sideSize.store(state.standing.load(lineup.side), lineup.side);
  }
  if (fight > 0) {
    for (const register of [state.isOver, state.isEvenRound, state.hasActed]) register.store(0);
    for (const register of [state.round, state.swing]) register.store(1);
    state.currentActor.store(-1);
  }
  recorder.beginFight?.();
  if (fight === 0) return;
  const rest = context.encounter.rests[fight];
  const resting = lineups.filter(({ isLasting }) => isLasting);
  lowerEventForAll(context, 'rest', [], resting);
  if (rest) lowerEventForAll(context, `${rest}_rest`, [], resting);
}

/** Each creature's triggers are a call of their own, because a fall in them ends the fight once more. */
function lowerFightEnd(context: FightContext, stream: StreamPath): void {
  const { builder, lineups, state } = context;
  if (!hasTriggers(context, 'fight_end') || context.defenders !== undefined) return;
  forEachMember(context, lineups, (member) => {
    const callee = getFunction(context, 'fight end', [member], (actor) =>
      lowerStep(context, () => lowerEvent(context, 'fight_end', { actor, attack: OWN, target: actor, stream: [] })),
    );
    if (callee.body.length === 0) return;
    const ending = builder.define(state.ending.load());
    state.isOver.store(0);
    builder.emit({
      kind: 'call',
      callee,
      args: [member.index],
      stream: getCreatureStream(context, stream, 'end', member),
      variable: undefined,
      isForked: true,
    });
    state.ending.store(ending);
  });
}

function callTurn(context: FightContext, actor: Party, stream: StreamPath): boolean {
  const callee = getTurnFunction(context, actor);
  callFunction(context, callee, [actor], getCreatureStream(context, stream, 'turn', actor), { isForked: false });
  return callee.body.length > 0;
}

/** The attackers act as listed, and then the defenders take empty turns. */
function lowerDrillTurns(context: FightContext, stream: StreamPath, returnIfBeaten: () => void): void {
  const { lineups, defenders } = context;
  const [attacking, defending] = [[lineups[getOtherSide(defenders!)]], [lineups[defenders!]]];
  forEachMember(context, attacking, (actor) => callTurn(context, actor, stream));
  lowerEventForAll(context, 'side_turn_end', stream, attacking);
  returnIfBeaten();
  forEachMember(context, defending, (actor) => callTurn(context, actor, stream) && returnIfBeaten());
  lowerEventForAll(context, 'side_turn_end', stream, defending);
}

function lowerSideTurnEnd(context: FightContext, { index, side }: Party, stream: StreamPath): void {
  if (!hasTriggers(context, 'side_turn_end')) return;
  const callee = getFunction(context, `end of the turn of side ${side}`, [], () =>
    lowerEventForAll(context, 'side_turn_end', [], [context.lineups[side]]),
  );
  context.builder.branch(ir.equal(index, getLastInOrder(context).load(side)), () =>
    callFunction(context, callee, [], stream, { isForked: false }),
  );
}

function lowerFightTurns(context: FightContext, stream: StreamPath): void {
  const { builder, fight, rule, state } = context;
  const hasOrder = state.getRegister(`has order in fight ${fight}`, BOOLEAN);
  const { eachRound } = rule.turn.initiative;
  builder.branch(eachRound ? toExpr(1) : ir.not(hasOrder.load()), () => {
    linkTurnOrder(context, lowerInitiative(context, eachRound ? stream : extendStream([], 'round', toExpr(1))));
    hasOrder.store(1);
    emitCheckpoint(context);
  });
  forEachTurn(
    context,
    (actor) => callTurn(context, actor, stream),
    (actor) => lowerSideTurnEnd(context, actor, stream),
  );
}

function lowerFight(context: FightContext, options: PlayOptions): void {
  const { builder, defenders, lineups, recorder, state } = context;
  const returnIfBeaten = (): void => {
    if (defenders !== undefined && !options.isFixedLength) builder.returnIf(getBeatenFlag(context).load());
  };
  lowerArrival(context);
  recorder.beginRound?.();
  lowerEventForAll(context, 'fight_start', []);
  builder.loop(() => {
    // The exact solver ignores streams, so this read of the round does not keep it from merging states.
    const stream = extendStream([], 'round', state.round.load());
    lowerEventForAll(context, 'round_start', stream);
    if (defenders === undefined) lowerFightTurns(context, stream);
    else lowerDrillTurns(context, stream, returnIfBeaten);
    lowerEventForAll(context, 'round_end', stream);
    forEachMember(context, lineups, (party) =>
      lowerStep(context, () =>
        decrementDurations(context, party, ['round_end'], getCreatureStream(context, stream, 'tick', party)),
      ),
    );
    returnIfBeaten();
    emitCheckpoint(context);
    builder.returnIf(ir.greaterOrEqual(state.round.load(), options.maxRounds));
    recorder.continueFight?.();
    state.isEvenRound.store(ir.not(state.isEvenRound.load()));
    state.round.add(1);
    emitCheckpoint(context, true);
    recorder.beginRound?.();
  });
}

/** The body of the function that plays one trial. `enterFight` gives the context of each fight of the day. */
export function lowerTrial(
  fightCount: number,
  enterFight: (fight: number) => FightContext,
  options: PlayOptions,
): void {
  for (let fight = 0; fight < fightCount; fight++) {
    const context = enterFight(fight);
    const { builder, lineups, recorder, state } = context;
    if (fight === 0) {
      builder.emit({ kind: 'reset' });
      recorder.beginTrial?.();
      for (const side of SIDES) {
        const sideLineups = new Set(context.encounter.fights.slice(0, fightCount).map((each) => each[side]));
        for (const [index, lineup] of [...sideLineups].entries()) rollStartingTracks(context, lineup, index);
      }
    }
    const callee = getFunction(context, 'fight', [], () => lowerFight(context, options));
    const stream = extendStream([], 'fight', toExpr(fight));
    builder.emit({ kind: 'call', callee, args: [], stream, variable: undefined, isForked: fight > 0 });
    emitCheckpoint(context);
    const [first, second] = lineups.map(({ side }) => ir.greater(state.standing.load(side), 0)) as [Expr, Expr];
    const winner = builder.define(ir.select(ir.equal(first, second), -1, second));
    lowerFightEnd(context, stream);
    if (fight + 1 === fightCount) {
      recorder.endTrial?.(winner);
      return;
    }
    const lastingSide = lineups.find(({ isLasting }) => isLasting)?.side ?? -2;
    const isWipedOut = ir.equal(state.standing.load(Math.max(0, lastingSide)), 0);
    builder.branch(ir.or(ir.notEqual(winner, lastingSide), isWipedOut), () => {
      recorder.endTrial?.(winner);
      builder.returnIf(1);
    });
    recorder.continueFight?.();
    state.earlierRounds.add(state.round.load());
  }
}
