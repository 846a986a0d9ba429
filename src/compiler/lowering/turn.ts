/** One creature's turn: its start, its actions and attack routine, and its end. */
import { rewriteErrors } from '../../input/errors.js';
import { checkLimit, LIMITS } from '../../input/limits.js';
import type { Formula } from '../../language/formula/expression.js';
import type { Move, TurnAction } from '../../language/rules/rule.js';
import { OWN } from '../../scenario/sheets/sheet.js';
import type { ListedAction } from '../encounter/repertoire.js';
import { createInterval, type Expr, readVariable, toExpr } from '../ir/expression.js';
import { createOperation, ir } from '../ir/fold.js';
import { hasEffects, hasTraps, type IrFunction, type Label, type StreamPath } from '../ir/program.js';
import { Action, type ActionScope } from './action.js';
import { lowerConditional } from './choices.js';
import { decrementDurations, decrementGivenDurations } from './conditions.js';
import type { FightContext, Participants } from './context.js';
import { findDeclared, lowerEffects } from './effects.js';
import { lowerEvent } from './events.js';
import { forEachWord, lowerNumber, lowerTest } from './formula.js';
import { extendStream, getFunction } from './functions.js';
import { lowerAction, lowerMove } from './moves.js';
import type { Party } from './party.js';
import { UP } from './state.js';
import { type Chooser, canBeTaken, withChosenTarget } from './target-choice.js';
import { handleAttack } from './targeting.js';

const ENDLESS_TURN_FIX = 'An action that does not take the turn is repeated until its "cost" or "when" stops it.';

const MAX_SWING_COUNT = LIMITS['attacks in one turn'];

export function emitCheckpoint({ builder }: FightContext, isRoundEnd = false): void {
  builder.emit({ kind: 'checkpoint', isRoundEnd });
}

/** Emits `lower`, and then a checkpoint unless it did nothing. */
export function lowerStep(context: FightContext, lower: () => void): void {
  const { statements } = context.builder.capture(lower);
  if (!hasEffects(statements)) return;
  context.builder.append(statements);
  emitCheckpoint(context);
}

/** Lowers the tests that choose a move. They have dice of their own, so that the move's draws do not depend on them. */
function lowerChoiceOfMove<Result>(
  context: FightContext,
  participants: Participants,
  swing: Expr,
  lower: (scope: ActionScope) => Result,
): Result {
  const stream = extendStream(participants.stream, 'choice');
  return new Action(context, { kind: 'choice' }, { ...participants, stream }, swing).emit(lower);
}

function lowerUse(
  context: FightContext,
  move: Move,
  participants: Participants,
  swing: Expr,
  isAimedAtFoe: boolean,
): void {
  if (isAimedAtFoe) handleAttack(context, participants.actor, participants.target);
  context.state.swing.store(swing);
  lowerMove(context, { move, canProvoke: true, isUse: true }, participants, swing);
  context.state.swing.store(1);
}

/** One use of an attack of the routine: the first tactic whose test holds names the move. */
export function lowerSwing(context: FightContext, participants: Participants, swing: Expr): void {
  const { builder, rule } = context;
  const { tactics } = participants.actor.types[0]!;
  lowerChoiceOfMove(context, participants, swing, (scope) => {
    const lowerTactic = (position: number): number => {
      const tactic = tactics[position];
      if (!tactic) return 0;
      const lowerChosen = (): number => {
        forEachWord(tactic.move, scope, (name) => {
          const move = findDeclared(name, rule.moves, 'move');
          if (move) lowerUse(context, move, participants, swing, true);
        });
        return 0;
      };
      lowerConditional(builder, lowerTest(tactic.when, scope), lowerChosen, () => lowerTactic(position + 1));
      return 0;
    };
    builder.branch(lowerTest(rule.turn.ready, scope), () => lowerTactic(0));
  });
}

/** `onTaken` is emitted before the action's move, and `afterwards` after it. */
export function lowerTurnAction(
  context: FightContext,
  { when, move, aim, payments }: TurnAction,
  participants: Participants,
  afterwards?: () => void,
  onTaken?: () => void,
): void {
  const swing = toExpr(1);
  const isTaken = lowerChoiceOfMove(context, participants, swing, (scope) => lowerTest(when, scope));
  context.builder.branch(isTaken, () => {
    const paying = { ...participants, stream: extendStream(participants.stream, 'cost') };
    lowerAction(context, { kind: 'choice' }, paying, swing, (scope) => lowerEffects(payments, scope));
    onTaken?.();
    if (move) lowerUse(context, context.rule.moves.get(move)!, participants, swing, aim === 'foe');
    afterwards?.();
  });
}

/** A test of an action that comes before its target is chosen. */
export function lowerUntargetedTest(context: FightContext, test: Formula | undefined, chooser: Chooser): Expr {
  if (!test) return toExpr(1);
  const participants = { ...chooser, target: chooser.actor, stream: extendStream(chooser.stream, 'requirement') };
  return lowerChoiceOfMove(context, participants, toExpr(1), (scope) => lowerTest(test, scope));
}

/** One pass down a creature's actions and routine. */
interface Pass {
  actor: Party;
  /** Breaking from it ends the pass. */
  end: Label;
  /** Main actions have streams of their own, so that their dice do not depend on the other actions. */
  mainStream: StreamPath;
  otherStream: StreamPath;
  isMainUnused: Expr;
  useMain(): void;
}

function getRepeatFact({ types }: Party): string {
  return `several actions of ${types[0]!.index}`;
}

function lowerListedAction(context: FightContext, { action, attack, label }: ListedAction, pass: Pass): void {
  const { assumptions, builder, state } = context;
  const { actor } = pass;
  let isLowered = false;
  const endPass = (): void => {
    if (action.isExtraAction) state.hasActed.store(0);
    emitCheckpoint(context);
    builder.breakIf(1, pass.end);
  };
  const { statements } = builder.capture(() => {
    const asOther = { actor, attack, stream: extendStream(pass.otherStream, label) };
    const takesTurn = builder.define(lowerUntargetedTest(context, action.takesTurn, asOther));
    const chooser = takesTurn.low === 1 ? { actor, attack, stream: extendStream(pass.mainStream, label) } : asOther;
    const onTaken = (): void => {
      isLowered = true;
      builder.branch(takesTurn, pass.useMain);
      if (action.isExtraAction || takesTurn.low === 0) assumptions.markPossible(getRepeatFact(actor));
    };
    const hasRequirements = lowerUntargetedTest(context, action.requires, chooser);
    const isAvailable = ir.and(ir.or(ir.not(takesTurn), pass.isMainUnused), hasRequirements);
    if (isAvailable.high === 0 || !canBeTaken(context, chooser, action)) return;
    builder.branch(isAvailable, () =>
      withChosenTarget(context, chooser, action, (target) =>
        lowerTurnAction(context, action, { ...chooser, target }, endPass, onTaken),
      ),
    );
  });
  if (isLowered || hasTraps(statements)) builder.append(statements);
}

/** It is evaluated when the attack comes up, so it may depend on the fight or on dice. */
function lowerSwingCount(context: FightContext, { actor, mainStream }: Pass, attack: number): Expr {
  const { builder, rule } = context;
  const { swings } = rule.turn;
  if (!swings) return toExpr(1);
  const participants = { actor, attack, target: actor, stream: extendStream(mainStream, `swings ${attack}`) };
  const count = lowerChoiceOfMove(context, participants, toExpr(1), (scope) =>
    builder.define(ir.max(0, createOperation('ceil', lowerNumber(swings, scope)))),
  );
  const { at } = actor.types[0]!.sheet.creature;
  builder.branch(ir.greater(count, MAX_SWING_COUNT), () => checkLimit('attacks in one turn', Infinity, at));
  return count.high > MAX_SWING_COUNT ? builder.define(count, createInterval(0, MAX_SWING_COUNT)) : count;
}

function lowerRoutine(context: FightContext, pass: Pass): void {
  const { builder, state } = context;
  const { actor } = pass;
  const { attacks, sheet } = actor.types[0]!;
  let minSwingCount = 0;
  for (const attack of attacks) {
    const count = lowerSwingCount(context, pass, attack);
    minSwingCount += count.low;
    checkLimit('attacks in one turn', minSwingCount, sheet.creature.at);
    builder.forRange(0, count, (index) => {
      const chooser = { actor, attack, stream: extendStream(pass.mainStream, `attack ${attack}`, index) };
      builder.breakIf(ir.not(state.canAct(actor)), pass.end);
      withChosenTarget(context, chooser, { aim: 'foe' }, (target) =>
        lowerSwing(context, { ...chooser, target }, ir.add(index, 1)),
      );
      emitCheckpoint(context);
    });
  }
}

/** A creature that has only its main action makes one pass. Any other repeats until it can do no more. */
function lowerActions(context: FightContext, actor: Party): void {
  const { assumptions, builder, state } = context;
  const lowerPass = (
    mainCount: Expr,
    passCount: Expr,
    isMainUnused: Expr,
    useMain: () => void,
    turnEnd?: Label,
  ): void =>
    builder.block((end) => {
      const [mainStream, otherStream] = [
        extendStream([], 'main action', mainCount),
        extendStream([], 'other action', passCount),
      ];
      const pass = { actor, end, mainStream, otherStream, isMainUnused, useMain };
      for (const listed of actor.types[0]!.actions) lowerListedAction(context, listed, pass);
      builder.breakIf(ir.not(isMainUnused), turnEnd ?? end);
      useMain();
      lowerRoutine(context, pass);
    });
  if (!assumptions.isPossible(getRepeatFact(actor)))
    lowerPass(toExpr(0), toExpr(0), toExpr(1), () => state.hasActed.store(1));
  else {
    const maxCount = LIMITS['actions in one turn'];
    const mainCount = builder.declare(createInterval(0, maxCount + 1), 0);
    const useMain = (): void => {
      state.hasActed.store(1);
      builder.assign(mainCount, ir.add(readVariable(mainCount), 1));
    };
    builder.forRange(0, maxCount + 1, (passCount, turnEnd) => {
      builder.branch(ir.equal(passCount, maxCount), () =>
        rewriteErrors(
          () => checkLimit('actions in one turn', Infinity, context.rule.at),
          (faults) => faults.map((fault) => ({ ...fault, fix: ENDLESS_TURN_FIX })),
        ),
      );
      builder.breakIf(ir.not(state.canAct(actor)), turnEnd);
      lowerPass(builder.define(readVariable(mainCount)), passCount, ir.not(state.hasActed.load()), useMain, turnEnd);
    });
  }
}

function lowerOthersReactions(context: FightContext, target: Party): void {
  const { builder, lineups, parties } = context;
  const react = (actor: Party): void =>
    builder.branch(ir.notEqual(actor.index, target.index), () => {
      const stream = extendStream(
        [],
        `reaction of side ${actor.side}`,
        ir.subtract(actor.index, lineups[actor.side].start),
      );
      context.callAction({ kind: 'event', event: 'other_turn_end' }, { actor, attack: OWN, target, stream });
    });
  for (const squad of lineups.flatMap(({ squads }) => squads))
    if (squad.type.triggers.has('other_turn_end')) lowerStep(context, () => parties.forEachCreature(squad, react));
}

function lowerTurn(context: FightContext, actor: Party): void {
  const { builder, defenders, recorder, state } = context;
  const present = { ...actor, mayBeFallen: false };
  const lowerOwnEvent = (event: 'turn_start' | 'turn_end'): void =>
    lowerEvent(context, event, { actor: present, attack: OWN, target: present, stream: extendStream([], event) });
  const lowerIfPresent = (lower: () => void): void => builder.branch(state.isNotFallen(actor), lower);
  if (actor.side !== defenders) recorder.beginTurn?.(actor);
  lowerStep(context, () => {
    decrementGivenDurations(context, actor, ['source_turn_start'], extendStream([], 'source start'));
    lowerIfPresent(() => decrementDurations(context, actor, ['turn_start'], extendStream([], 'start')));
    lowerIfPresent(() => lowerOwnEvent('turn_start'));
  });
  if (actor.side !== defenders) {
    builder.branch(
      state.canAct(actor),
      () => lowerActions(context, present),
      () => recorder.recordLostTurn?.(actor),
    );
  }
  lowerStep(context, () => {
    lowerIfPresent(() => {
      lowerOwnEvent('turn_end');
      decrementDurations(context, actor, ['turn_end', 'next_turn_end'], extendStream([], 'end'));
      if (actor.side !== defenders) recorder.endTurn?.(actor);
    });
    decrementGivenDurations(
      context,
      actor,
      ['source_turn_end', 'source_next_turn_end'],
      extendStream([], 'source end'),
    );
  });
  lowerIfPresent(() => lowerOthersReactions(context, actor));
}

/** The actor must be of one type. */
export function getTurnFunction(context: FightContext, actor: Party): IrFunction {
  const { builder, state } = context;
  return getFunction(context, 'turn', [actor], (parameter) => {
    const { statements } = builder.capture(() => lowerTurn(context, { ...parameter, mayBeFallen: true }));
    if (statements.length === 0) return;
    // It changes nothing, but lets `forwardLoads` fold the turn's tests of the status.
    if (!parameter.mayBeFallen && !state.canBeDown(parameter)) state.status.store(UP, parameter.index);
    state.currentActor.store(parameter.index);
    builder.append(statements);
    state.currentActor.store(-1);
    state.hasActed.store(0);
  });
}
