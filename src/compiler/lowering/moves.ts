/** Lowers whole actions, and a move with its reactions and results. */
import { throwInputError } from '../../input/errors.js';
import { findReferences } from '../../language/formula/expression.js';
import type { Effect, Move, Trigger } from '../../language/rules/rule.js';
import { SIDES } from '../encounter/encounter.js';
import { listTriggers } from '../encounter/repertoire.js';
import { BOOLEAN, type Expr, readVariable, toExpr } from '../ir/expression.js';
import { ir } from '../ir/fold.js';
import { hasEffects } from '../ir/program.js';
import { ACTOR, Action, ActionScope, TARGET } from './action.js';
import { lowerChoice, lowerConditional } from './choices.js';
import type { FightContext, NestedAction, Participants } from './context.js';
import { isForbidden, lowerDamage, lowerEffects } from './effects.js';
import { lowerFalls } from './falls.js';
import { callOutOfTurn } from './follow-ups.js';
import { lowerAnd, lowerFormula, lowerTest } from './formula.js';
import { extendStream } from './functions.js';
import type { Occasion } from './recorder.js';
import { type Dynamic, fromExpr, type Symbolic, toNumericExpr } from './symbolic.js';
import { toWholeAmount } from './tracks.js';

export function lowerTrigger({ when, effects }: Trigger, scope: ActionScope, onFired?: () => void): void {
  scope.builder.when(lowerTest(when, scope), () => {
    onFired?.();
    lowerEffects(effects, scope);
  });
}

function lowerDamagedTriggers(action: Action): void {
  const { builder } = action.context;
  for (const victim of [TARGET, ACTOR] as const) {
    const amount = builder.define(action.dealt[victim].read());
    if (amount.high === 0) continue;
    const locals = new Map([['amount', fromExpr(amount)]]);
    const scope = new ActionScope(action, action.attack, victim, victim === ACTOR ? TARGET : ACTOR, locals);
    builder.when(action.dealt[victim].isPositive.read(), () => {
      for (const trigger of listTriggers(action.getParty(victim).types, 'damaged')) lowerTrigger(trigger, scope);
    });
  }
}

/** Emits an action around its effects, and returns whether it was a hit. An event with no effect emits nothing. */
export function lowerAction(
  context: FightContext,
  occasion: Occasion,
  participants: Participants,
  swing: Expr,
  lowerBody: (scope: ActionScope) => void,
): Expr {
  const { builder, recorder, rule } = context;
  const action = new Action(context, occasion, participants, swing);
  action.emit((scope) => {
    const body = builder.capture(() => {
      lowerBody(scope);
      lowerDamagedTriggers(action);
    });
    if (occasion.kind !== 'move' && !hasEffects(body.statements)) return;
    const isRecorded = occasion.kind !== 'choice';
    if (isRecorded) recorder.beginAction?.(action);
    builder.append(body.statements);
    const damage = SIDES.map((side) =>
      ([ACTOR, TARGET] as const)
        .filter((role) => action.getParty(role).side === side)
        .reduce((total, role) => ir.add(total, action.dealt[role].read()), toExpr(0)),
    ) as [Expr, Expr];
    if (isRecorded)
      recorder.endAction?.(action, {
        result: action.result,
        damage,
        hasEffect: action.hasEffect.read(),
      });
    for (const lower of action.reactions) lower();
    lowerFalls(action);
    for (const lower of action.followUps) lower();
  });
  return action.result ? ir.lookup(action.result, (result) => Number(rule.results[result]!.hit)) : toExpr(0);
}

/** Returns the position of the first clause whose test holds, and the positions that can be reached. */
function lowerResultTests(move: Move, scope: ActionScope): [Expr, Set<number>] {
  const reached = new Set<number>();
  const lowerFrom = (position: number): Symbolic => {
    const clause =
      move.resultClauses[position] ??
      throwInputError({
        code: 'no-matching-result',
        parameters: { move: move.name },
        at: move.at,
        cause: `Some rolls fit none of the results of "${move.name}".`,
        fix: 'End the list with a result that has no "when", such as "- name: miss".',
      });
    const accept = (): number => {
      reached.add(position);
      return position;
    };
    return lowerConditional(scope.builder, lowerTest(clause.when, scope), accept, () => lowerFrom(position + 1));
  };
  return [scope.builder.define(toNumericExpr(lowerFrom(0) as Dynamic)), reached];
}

const rollsByTrigger = new WeakMap<Trigger, string[]>();

function isReactionTo(move: Move, trigger: Trigger): boolean {
  const listRolls = (): string[] =>
    findReferences(trigger).flatMap(({ space, name }) => (space === 'roll' ? name : []));
  return rollsByTrigger.getOrInsertComputed(trigger, listRolls).every((name) => move.rolls.has(name));
}

/** The target's `attacked` triggers see a provisional result, which is found again if any of them can have changed it. */
function lowerResultAfterReactions(move: Move, scope: ActionScope): [Expr, Set<number>] {
  const { action, builder } = scope;
  const { state } = action.context;
  const provisional = lowerResultTests(move, scope);
  const triggers = listTriggers(action.target.types, 'attacked').filter((trigger) => isReactionTo(move, trigger));
  if (triggers.length === 0 || action.actor.side === action.target.side) return provisional;
  const hasUnnamedDice = action.rollsWithDice.has('');
  action.result = ir.lookup(provisional[0], (at) => move.resultClauses[at]!.result);
  const reactions = builder.capture(() =>
    builder.when(state.isNotFallen(action.target), () => {
      for (const trigger of triggers) lowerTrigger(trigger, new ActionScope(action, action.attack, TARGET, ACTOR));
    }),
  );
  if (!hasEffects(reactions.statements)) return provisional;
  if (hasUnnamedDice) {
    throwInputError({
      code: 'unnamed-dice-in-result',
      parameters: { move: move.name },
      at: move.at,
      cause: `A trigger on "attacked" makes "${move.name}" find its result again, which would roll the dice in a result's "when" twice.`,
      fix: 'Name those dice under "rolls".',
    });
  }
  builder.append(reactions.statements);
  action.restartNamedRolls();
  return lowerResultTests(move, scope);
}

function getPlainDamage([first]: Effect[]): (Effect & { kind: 'damage' }) | undefined {
  return first?.kind === 'damage' && first.who === 'target' && !first.when && !first.type ? first : undefined;
}

/** The results' damage is one roll among alternatives, so that a hit, a critical hit and a miss share their code. */
function lowerResults(move: Move, scope: ActionScope): void {
  const { action, builder } = scope;
  const [position, reached] = lowerResultAfterReactions(move, scope);
  const clauses = move.resultClauses;
  const getClause = (at: number): (typeof clauses)[number] => clauses[reached.has(at) ? at : position.low]!;
  const getOwnEffects = (at: number): Effect[] => getClause(at).effects.slice(0, -move.effects.length || undefined);
  const result = ir.lookup(position, (at) => getClause(at).result);
  const withResult = <Value>(at: number, lower: () => Value): Value => {
    action.result = toExpr(getClause(at).result);
    try {
      return lower();
    } finally {
      action.result = result;
    }
  };
  action.result = result;
  const damages = [...reached].flatMap((at) => getPlainDamage(getOwnEffects(at)) ?? []);
  if (damages.length > 0 && !isForbidden(action.target.side, scope)) {
    const lowerAmount = (at: number): Symbolic => {
      const damage = reached.has(at) && getPlainDamage(getOwnEffects(at));
      return damage ? withResult(at, () => lowerFormula(damage.amount, scope)) : 0;
    };
    const amount = builder.locate(damages[0]!.amount.at, () =>
      toWholeAmount(lowerChoice(builder, position, lowerAmount), scope),
    );
    lowerDamage(amount, undefined, TARGET, scope);
  }
  for (const at of reached) {
    const effects = getOwnEffects(at);
    const others = effects.slice(getPlainDamage(effects) ? 1 : 0);
    builder.when(ir.equal(position, at), () => withResult(at, () => lowerEffects(others, scope)));
  }
}

/** Returns whether the move goes ahead. */
function lowerProvocation(
  context: FightContext,
  occasion: Occasion & { kind: 'move' },
  participants: Participants,
  swing: Expr,
): Expr {
  const { builder, defenders, parties, recorder, rule, state } = context;
  const { actor, target, stream } = participants;
  const { when, move, cancelledAs } = occasion.move.provokes!;
  const cancels = cancelledAs !== undefined;
  const test = new Action(context, occasion, { ...participants, stream: extendStream(stream, 'provokes') }, swing);
  const hasAttacks = parties.lookupByType(target, ({ attacks }) => Number(attacks.length > 0));
  const isProvoking = test.emit((scope) => lowerAnd(builder, hasAttacks, () => lowerTest(when, scope)));
  if (isProvoking.high === 0) return toExpr(1);
  const goesAhead = builder.declare(BOOLEAN, 1);
  builder.branch(isProvoking, () => {
    recorder.recordProvocation?.(test);
    if (context.isIsolated) return builder.assign(goesAhead, 0);
    const isStopped = builder.declare(BOOLEAN, 0);
    builder.branch(ir.and(Number(cancels || target.side !== defenders), state.canAct(target)), () => {
      const answer = { kind: 'move', move: rule.moves.get(move)!, canProvoke: false, isUse: true } as const;
      const answering = {
        actor: { ...target, mayBeFallen: false },
        target: actor,
        stream: extendStream(stream, 'answer'),
      };
      builder.assign(isStopped, ir.and(Number(cancels), callOutOfTurn(context, answer, answering)));
    });
    builder.assign(goesAhead, ir.and(ir.not(readVariable(isStopped)), state.canAct(actor)));
    builder.branch(ir.and(Number(cancels), readVariable(isStopped)), () =>
      lowerAction(context, occasion, participants, swing, ({ action }) => {
        action.result = toExpr(cancelledAs!);
      }),
    );
  });
  return readVariable(goesAhead);
}

/** Returns whether it was a hit. The actor must be of one type. */
export function lowerMove(
  context: FightContext,
  { move, canProvoke, isUse }: Omit<NestedAction & { kind: 'move' }, 'kind'>,
  participants: Participants,
  swing: Expr,
): Expr {
  const { builder } = context;
  const occasion = { kind: 'move', move, isUse } as const;
  const goesAhead = canProvoke && move.provokes ? lowerProvocation(context, occasion, participants, swing) : toExpr(1);
  // The attack that it provoked may have felled its target, by a thorn or the like.
  const target = {
    ...participants.target,
    mayBeFallen: participants.target.mayBeFallen || goesAhead.kind !== 'constant',
  };
  const isHit = builder.declare(BOOLEAN, 0);
  builder.branch(goesAhead, () => {
    const lowerBody = (scope: ActionScope): void => {
      if (move.resultClauses.length > 0) lowerResults(move, scope);
      lowerEffects(move.effects, scope);
    };
    builder.assign(isHit, lowerAction(context, occasion, { ...participants, target }, swing, lowerBody));
  });
  return readVariable(isHit);
}
