/** Lowers a rule's effects. They run in order, and each sees what the earlier ones did. */
import { throwInputError } from '../../input/errors.js';
import { LIMITS } from '../../input/limits.js';
import { suggestName } from '../../input/suggest.js';
import { toWord } from '../../language/formula/value.js';
import type { Condition, Effect } from '../../language/rules/rule.js';
import { OWN } from '../../scenario/sheets/sheet.js';
import { getOtherSide, type SideIndex } from '../encounter/encounter.js';
import { listTriggers } from '../encounter/repertoire.js';
import { type Expr, toExpr } from '../ir/expression.js';
import { ir } from '../ir/fold.js';
import { ACTOR, type Action, type ActionScope, type Role } from './action.js';
import { freezeValue, liftFunction } from './choices.js';
import { addCondition, isOutCondition, removeCondition } from './conditions.js';
import { deferTry } from './follow-ups.js';
import { forEachWord, lowerFormulaAs, lowerTest, rollIfDice } from './formula.js';
import { extendStream } from './functions.js';
import { getTrackOwner, type Party } from './party.js';
import type { Symbolic } from './symbolic.js';
import { changeTrack, dealDamage, emitUnlessFallen, getHarmFact, toWholeAmount } from './tracks.js';

/** Whom an effect falls on: one of the action's two creatures, or a whole side. */
type Subject = { role: Role; side: SideIndex } | { role?: undefined; side: SideIndex };

function getSubject({ who }: Effect, scope: ActionScope): Subject {
  const { action } = scope;
  if (who === 'self' || who === 'target') return { role: scope[who], side: action.getParty(scope[who]).side };
  const { side } = action.getParty(scope.self);
  return { side: who === 'allies' ? side : getOtherSide(side) };
}

/** The defenders in a drill do no harm. */
export function isForbidden(side: SideIndex, { action, self }: ActionScope): boolean {
  const ownSide = action.getParty(self).side;
  return ownSide === action.context.defenders && side !== ownSide;
}

/** `lower` returns whether it may have put the creature out. */
function forEachSubject({ role, side }: Subject, { action }: ActionScope, lower: (party: Party) => boolean): void {
  const { context, endangered } = action;
  const lowerFor = (party: Party): void =>
    emitUnlessFallen(context, party, () => {
      if (!lower(party)) return;
      if (role === undefined) endangered.sides.add(side);
      else endangered.roles.add(role);
    });
  if (role === undefined) context.parties.forEachCreature(context.lineups[side], lowerFor);
  else lowerFor(action.getParty(role));
}

function recordEffect({ role }: Subject, { action }: ActionScope, hasEffect: Expr): void {
  if (role !== ACTOR) action.hasEffect.add(hasEffect);
}

/** Undefined for the word `none`. */
export function findDeclared<Declared>(
  name: string,
  declared: Map<string, Declared>,
  what: string,
): Declared | undefined {
  if (declared.has(name) || name === 'none') return declared.get(name);
  return throwInputError({
    code: 'unknown-name',
    parameters: { kind: what, name },
    cause: `There is no ${what} called "${name}".`,
    fix: suggestName(name, declared.keys()),
  });
}

/** What follows for one of the action's two creatures waits until its effects are done. */
function getScheduler({ role }: Subject, action: Action): (lower: () => void) => void {
  return role === undefined ? (lower) => lower() : (lower) => action.defer(action.reactions, lower);
}

function lowerHealing(healed: Party, increase: Expr, subject: Subject, { action, self }: ActionScope): void {
  const { context } = action;
  const healer = action.getParty(self);
  context.recorder.recordHealing?.(healer, ir.max(0, increase));
  if (listTriggers(healed.types, 'healed').length === 0) return;
  const stream = extendStream(action.createStream('healed'), 'creature', healed.index);
  const participants = { actor: { ...healed, mayBeFallen: true }, attack: OWN, target: healer, stream };
  context.builder.when(ir.greater(increase, 0), () =>
    getScheduler(subject, action)(() => context.callAction({ kind: 'event', event: 'healed' }, participants)),
  );
}

function lowerTrackEffect(effect: Effect & { kind: 'change' | 'set' }, subject: Subject, scope: ActionScope): void {
  const { action } = scope;
  const { context } = action;
  const { parties, recorder, rule } = context;
  const { kind, track: name } = effect;
  const lowerChange = (attack: number, owner?: Party): void => {
    const amount = lowerFormulaAs(effect.amount, scope, toWholeAmount);
    if (kind === 'change' && amount.low === 0 && amount.high === 0) return;
    recordEffect(subject, scope, kind === 'set' ? toExpr(1) : ir.notEqual(amount, 0));
    const changeFor = (party: Party): boolean => {
      const { increase, canPutOut } = changeTrack(context, owner ?? party, { name, attack, kind, amount });
      if (name === rule.pool && (kind === 'set' || amount.high > 0)) lowerHealing(party, increase, subject, scope);
      else if (kind === 'change' && amount.low < 0)
        recorder.recordSpending?.(owner ?? party, name, attack, ir.max(0, ir.subtract(0, increase)));
      return canPutOut;
    };
    // A track that a side shares changes once, however many of its creatures are named.
    if (attack === OWN && rule.tracks.get(name)!.isShared)
      changeFor(getTrackOwner({ ...action.actor, side: subject.side }, true, context.lineups));
    else forEachSubject(subject, scope, changeFor);
  };
  if (!effect.ofAttack) {
    lowerChange(OWN);
    return;
  }
  parties.forEachType(action.getParty(subject.role!), (owner, { attacks, sheet }) => {
    const lowerIfFound = (attack = -1): void => (attack >= 0 ? lowerChange(attack, owner) : undefined);
    if (effect.attackName)
      forEachWord(effect.attackName, scope, (word) => lowerIfFound(sheet.listAttackNames().indexOf(word)));
    else lowerIfFound(subject.role === ACTOR && scope.attack !== OWN ? scope.attack : attacks[0]);
  });
}

function lowerGive(
  effect: Effect & { kind: 'give' },
  condition: Condition,
  subject: Subject,
  scope: ActionScope,
): void {
  const { context } = scope.action;
  if (effect.duration && !condition.ends) {
    throwInputError({
      code: 'duration-without-clock',
      parameters: { condition: condition.name },
      at: effect.at,
      cause: `"${condition.name}" has no clock for "for" to count.`,
      fix: 'Give the condition an "ends", such as "ends: turn_end".',
    });
  }
  const turns = effect.duration ? lowerFormulaAs(effect.duration, scope, toWholeAmount) : toExpr(1);
  const giver = scope.action.getParty(subject.role === scope.self ? scope.target : scope.self);
  recordEffect(subject, scope, ir.greater(turns, 0));
  const value = effect.value ? lowerFormulaAs(effect.value, scope, toWholeAmount) : toExpr(1);
  forEachSubject(subject, scope, (bearer) => {
    const { builder, state } = context;
    const held = state.readValue(bearer, condition);
    const total = builder.define(condition.stacks ? ir.add(held, value) : ir.max(held, value));
    const give = (): void => {
      state.getValues(condition).store(ir.min(total, LIMITS['points in one amount']), bearer.index);
      addCondition(context, bearer, condition, turns, giver);
    };
    builder.branch(ir.greater(total, 0), give, () => removeConditionFrom(bearer, condition, subject, scope));
    if (isOutCondition(condition)) context.assumptions.markPossible(getHarmFact(bearer.side));
    return isOutCondition(condition);
  });
}

function removeConditionFrom(bearer: Party, condition: Condition, subject: Subject, { action }: ActionScope): void {
  const stream = extendStream(action.createStream(`lift ${condition.name}`), 'bearer', bearer.index);
  removeCondition(action.context, bearer, condition, stream, getScheduler(subject, action));
}

function lowerLift(condition: Condition, subject: Subject, scope: ActionScope): void {
  recordEffect(subject, scope, toExpr(1));
  forEachSubject(subject, scope, (bearer) => {
    removeConditionFrom(bearer, condition, subject, scope);
    return false;
  });
}

export function lowerDamage(amount: Expr, type: Symbolic | undefined, victim: Role, scope: ActionScope): void {
  dealDamage(scope, { amount, type, victim }, lowerEffects);
}

function lowerEffectBody(effect: Effect, subject: Subject, scope: ActionScope): void {
  const { builder, action } = scope;
  const { recorder, rule } = action.context;
  switch (effect.kind) {
    case 'damage': {
      const toType = (value: Symbolic): Symbolic =>
        freezeValue(
          builder,
          liftFunction(builder, [value], ([word]) => toWord(word!)),
        );
      const type = effect.type && lowerFormulaAs(effect.type, scope, toType);
      lowerDamage(lowerFormulaAs(effect.amount, scope, toWholeAmount), type, subject.role!, scope);
      return;
    }
    case 'change':
    case 'set':
      lowerTrackEffect(effect, subject, scope);
      return;
    case 'give':
    case 'lift':
      forEachWord(effect.condition, scope, (name) => {
        const condition = findDeclared(name, rule.conditions, 'condition');
        if (!condition) return;
        if (effect.kind === 'give') lowerGive(effect, condition, subject, scope);
        else lowerLift(condition, subject, scope);
      });
      return;
    case 'try':
      deferTry(effect, scope);
      return;
    case 'count': {
      const amount = effect.amount ? lowerFormulaAs(effect.amount, scope, toWholeAmount) : toExpr(1);
      recorder.recordCount?.(subject.side, effect.count, amount);
      return;
    }
    case 'group': {
      let inner = scope;
      for (const [name, formula] of effect.rolls) {
        inner = inner.addLocal(name, freezeValue(builder, lowerFormulaAs(formula, inner, rollIfDice)));
        recorder.traceNamedRoll?.(name);
      }
      lowerEffects(effect.effects, inner);
      return;
    }
  }
}

export function lowerEffects(effects: Effect[], scope: ActionScope): void {
  for (const effect of effects) {
    const subject = getSubject(effect, scope);
    if (effect.kind !== 'count' && effect.kind !== 'group' && isForbidden(subject.side, scope)) continue;
    scope.builder.when(lowerTest(effect.when, scope), () => lowerEffectBody(effect, subject, scope));
  }
}
