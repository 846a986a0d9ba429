/** Lowers the triggers of an event, and the calls by which one action sets off another. */

import { checkLimit, LIMITS } from '../../input/limits.js';
import type { Event, Trigger } from '../../language/rules/rule.js';
import { OWN } from '../../scenario/sheets/sheet.js';
import { BOOLEAN, type Expr, readVariable, toExpr } from '../ir/expression.js';
import { ir } from '../ir/fold.js';
import type { Label } from '../ir/program.js';
import { ActionScope } from './action.js';
import { withSource } from './conditions.js';
import type { FightContext, NestedAction, Participants } from './context.js';
import { lowerEffects } from './effects.js';
import { callFunction, extendStream, getFunction } from './functions.js';
import { lowerAction, lowerMove, lowerTrigger } from './moves.js';
import type { Party } from './party.js';
import { findLeader } from './targeting.js';

/** `onFired` is emitted for the case that a trigger's test holds. */
function lowerTriggers(
  context: FightContext,
  triggers: Trigger[],
  participants: Participants,
  swing: Expr,
  onFired?: () => void,
): void {
  const { builder, state } = context;
  const actor = { ...participants.actor, mayBeFallen: false };
  const target = participants.target === participants.actor ? actor : participants.target;
  const lowerBody = (scope: ActionScope): void => {
    for (const trigger of triggers) {
      const isIncluded =
        trigger.each === 'side' ? ir.equal(findLeader(context, actor.side).index, actor.index) : toExpr(1);
      const scopes =
        trigger.each === 'attack'
          ? actor.types[0]!.attacks.map((attack) => new ActionScope(scope.action, attack))
          : [scope];
      builder.when(isIncluded, () => {
        for (const each of scopes) lowerTrigger(trigger, each, onFired);
      });
    }
  };
  builder.when(participants.actor.mayBeFallen ? state.isNotFallen(actor) : toExpr(1), () =>
    lowerAction(
      context,
      { kind: 'event', event: triggers[0]!.event },
      { ...participants, actor, target },
      swing,
      lowerBody,
    ),
  );
}

function lowerRepeatedly(context: FightContext, trigger: Trigger, participants: Participants, swing: Expr): void {
  const { builder } = context;
  const maxCount = LIMITS['repeats of a trigger'];
  let canFire = false;
  const lowerRepeat = (count: Expr, loop: Label): void => {
    const hasFired = builder.declare(BOOLEAN, 0);
    const stream = extendStream(participants.stream, 'repeat', count);
    lowerTriggers(context, [trigger], { ...participants, stream }, swing, () => {
      canFire = true;
      builder.assign(hasFired, 1);
    });
    builder.breakIf(ir.not(readVariable(hasFired)), loop);
    builder.branch(ir.equal(count, maxCount), () => checkLimit('repeats of a trigger', Infinity, trigger.when?.at));
  };
  const { statements } = builder.capture(() => builder.forRange(0, maxCount + 1, lowerRepeat));
  if (canFire) builder.append(statements);
}

/**
 * One creature's triggers for an event. They are one action, except that a trigger which repeats or has a source as
 * its target is an action of its own, after the others. The actor must be of one type.
 */
export function lowerEvent(
  context: FightContext,
  event: Event,
  participants: Participants,
  swing: Expr = toExpr(1),
): void {
  const { rule } = context;
  const triggers = participants.actor.types[0]!.triggers.get(event) ?? [];
  const { joint, separate = [] } = Object.groupBy(triggers, ({ of, repeats }) =>
    of || repeats ? 'separate' : 'joint',
  );
  if (joint) lowerTriggers(context, joint, participants, swing);
  const actor = { ...participants.actor, mayBeFallen: true };
  for (const trigger of separate) {
    const stream = extendStream(participants.stream, 'trigger', toExpr(rule.triggers.indexOf(trigger)));
    const lowerWith = (target: Party): void => {
      if (trigger.repeats) lowerRepeatedly(context, trigger, { ...participants, actor, target, stream }, swing);
      else lowerTriggers(context, [trigger], { ...participants, actor, target, stream }, swing);
    };
    if (trigger.of) withSource(context, actor, rule.conditions.get(trigger.of)!, lowerWith);
    else lowerWith(participants.target === participants.actor ? actor : participants.target);
  }
}

function getActionName(nested: NestedAction): string {
  if (nested.kind === 'event') return nested.event;
  if (nested.kind === 'conditionEnd') return `end of ${nested.condition.name}`;
  return `${nested.move.name}${nested.canProvoke ? '' : ' in return'}${nested.isUse ? '' : ' as a part'}`;
}

export function callAction(
  context: FightContext,
  nested: NestedAction,
  { actor, attack, target, stream }: Participants,
): Expr {
  const { builder, parties, state } = context;
  const lowerBody = (first: Participants['actor'], second: Participants['target']): void => {
    const participants = { actor: first, attack, target: second, stream: [] };
    const swing = state.swing.load();
    if (nested.kind === 'event') lowerEvent(context, nested.event, participants, swing);
    else if (nested.kind === 'conditionEnd')
      lowerAction(context, nested, participants, swing, (scope) => lowerEffects(nested.condition.onEnd, scope));
    else if (nested.canProvoke) lowerMove(context, nested, participants, swing);
    else builder.returnIf(1, lowerMove(context, nested, participants, swing));
  };
  const isHit = nested.kind === 'move' && !nested.canProvoke ? builder.declare(BOOLEAN, 0) : undefined;
  parties.forEachType(actor, (typed) => {
    const name = `${getActionName(nested)}${attack === OWN ? '' : ` with attack ${attack}`}`;
    const callee = getFunction(context, name, [typed, target], lowerBody);
    const result = callFunction(context, callee, [typed, target], stream, { result: isHit && BOOLEAN });
    if (isHit) builder.assign(isHit, result);
  });
  return isHit ? readVariable(isHit) : toExpr(0);
}
