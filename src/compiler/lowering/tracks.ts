/** Changes to tracks, and the damage steps that lead to them. */
import { catchInputError } from '../../input/errors.js';
import { checkLimit, LIMITS } from '../../input/limits.js';
import type { DamageStep, Effect } from '../../language/rules/rule.js';
import { OWN } from '../../scenario/sheets/sheet.js';
import type { CombatantType, SideIndex } from '../encounter/encounter.js';
import { getTrackKey, MAX_TRACK_VALUE } from '../encounter/profile.js';
import type { Builder } from '../ir/builder.js';
import { ANY_NUMBER, createInterval, type Expr, isConstant, isSameExpr, toExpr } from '../ir/expression.js';
import { ir } from '../ir/fold.js';
import { Action, ActionScope, type Role, TARGET } from './action.js';
import { lowerConditional } from './choices.js';
import type { FightContext } from './context.js';
import { type LoweringScope, lowerAnd, lowerFormulaAs, lowerNumber, lowerTest, toNumber } from './formula.js';
import { getTrackOwner, type Party } from './party.js';
import { type Dynamic, fromExpr, type Symbolic, toNumericExpr } from './symbolic.js';
import { handleVitalChange } from './targeting.js';

const MAX_AMOUNT = LIMITS['points in one amount'];

/** The fact that something can bring a creature of this side nearer to going out. */
export function getHarmFact(side: SideIndex): string {
  return `harm to side ${side}`;
}

function limitAmount(builder: Builder, value: Expr): Expr {
  const amount = ir.floor(value);
  if (amount.low >= -MAX_AMOUNT && amount.high <= MAX_AMOUNT) return builder.define(amount);
  const checked = builder.define(amount);
  builder.branch(ir.or(ir.greater(checked, MAX_AMOUNT), ir.less(checked, -MAX_AMOUNT)), () =>
    builder.trap(catchInputError(() => checkLimit('points in one amount', Infinity))!),
  );
  const clamp = (bound: number): number => Math.max(-MAX_AMOUNT, Math.min(MAX_AMOUNT, bound));
  return builder.define(checked, createInterval(clamp(amount.low), clamp(amount.high)));
}

/** Rolls the value. Amounts are rounded down, as at the table. */
export function toWholeAmount(value: Symbolic, scope: LoweringScope): Expr {
  return limitAmount(scope.builder, toNumber(value, scope));
}

export interface TrackChange {
  name: string;
  attack: number;
  kind: 'change' | 'set';
  amount: Expr;
}

function applyCeiling(
  context: FightContext,
  party: Party,
  name: string,
  attack: number,
  value: Expr,
  before: Expr,
): Expr {
  const { rule } = context;
  const { ceiling } = (attack === OWN ? rule.tracks : rule.attackTracks).get(name)!;
  if (!ceiling) return value;
  const action = new Action(
    context,
    { kind: 'choice' },
    { actor: party, target: party, attack, stream: [] },
    toExpr(1),
  );
  const limit = action.emit((scope) => context.builder.define(ir.floor(lowerNumber(ceiling, scope))));
  return limit.low >= MAX_TRACK_VALUE ? value : ir.min(value, ir.max(before, limit));
}

/** Returns by how much the track rose, and whether that can put its owner out. */
export function changeTrack(
  context: FightContext,
  subject: Party,
  { name, attack, kind, amount }: TrackChange,
): { increase: Expr; canPutOut: boolean } {
  const { assumptions, builder, defenders, parties, state } = context;
  const key = getTrackKey(name, attack);
  const party = getTrackOwner(subject, context.rule.tracks.get(key)?.isShared, context.lineups);
  // Refilling a track that nothing else changes must not make it a variable.
  const isStart = ({ tracks }: CombatantType): boolean => isConstant(amount) && tracks.get(key)!.start === amount.low;
  if (kind === 'set' && party.types.every(isStart) && !state.canChangeTrack(party, key))
    return { increase: toExpr(0), canPutOut: false };
  const limits = party.types.map(({ tracks }) => tracks.get(key)!);
  state.markTrackChange(party, key);
  const before = builder.define(state.readTrack(party, key));
  let value = kind === 'set' ? amount : ir.add(before, amount);
  const { max, safeLow, ending } = limits[0]!;
  if (max !== null)
    value = ir.min(
      value,
      parties.lookupByType(party, ({ tracks }) => tracks.get(key)!.max!),
    );
  else if (kind === 'set' || amount.high > 0) value = ir.min(value, state.readFull(party, key));
  if (kind === 'set' || amount.high > 0) value = applyCeiling(context, party, name, attack, value, before);
  // Only the last defender of a drill can go on losing a track that has put it out.
  const hasNoFloor = party.side !== defenders && ending >= 0 && limits.every(({ min }) => min === -MAX_TRACK_VALUE);
  if (!hasNoFloor)
    value = ir.max(
      value,
      parties.lookupByType(party, ({ tracks }) => tracks.get(key)!.min),
    );
  const after = builder.define(value);
  builder.store(state.getTrackField(key), party.index, after);

  const toHarm = Number.isFinite(safeLow) ? ir.subtract(0, amount) : amount;
  const canPutOut =
    ending >= 0 &&
    (kind === 'set'
      ? limits.some((each) => amount.low < each.safeLow || amount.high > each.safeHigh)
      : toHarm.high > 0);
  if (canPutOut) assumptions.markPossible(getHarmFact(party.side));
  if (ending >= 0) handleVitalChange(context, party, kind === 'change' ? toHarm : ANY_NUMBER);
  return { increase: ir.subtract(after, before), canPutOut };
}

/** Lowers `lower` unless the creature has fallen, as nothing changes the fallen. */
export function emitUnlessFallen({ builder, state }: FightContext, party: Party, lower: () => void): void {
  builder.when(party.mayBeFallen ? state.isNotFallen(party) : toExpr(1), lower);
}

export interface Damage {
  amount: Expr;
  type: Symbolic | undefined;
  victim: Role;
}

/**
 * Passes damage through the rule's steps until none is left. It counts as dealt when it reaches the first track, and
 * every track but the last takes only what it has left. Steps are arithmetic on an amount that may be 0, so that a miss
 * takes the same path as a hit.
 */
export function dealDamage(
  from: ActionScope,
  { amount: rolled, type, victim }: Damage,
  applyEffects: (effects: Effect[], scope: ActionScope) => void,
): void {
  const { action } = from;
  const { context } = action;
  const { builder, recorder, rule, state } = context;
  const party = action.getParty(victim);
  const lastDrain = rule.damageSteps.findLast(({ into }) => into);
  const outerScope = new ActionScope(
    action,
    from.attack,
    from.self,
    victim,
    new Map(type === undefined ? [] : [['damage_type', type]]),
  );
  let isCounted = toExpr(0);

  const drainTrack = (step: DamageStep, amount: Expr): Expr => {
    const dealt = builder.define(ir.select(isCounted, 0, amount));
    const dealer = [from.self, from.target]
      .map((role) => action.getParty(role))
      .find(({ side }) => side !== party.side);
    action.dealt[victim].add(dealt);
    recorder.recordDamage?.(action, dealer, party, dealt);
    const left =
      step === lastDrain
        ? amount
        : state.readTrack(getTrackOwner(party, rule.tracks.get(step.into!)!.isShared, context.lineups), step.into!);
    const taken = builder.define(ir.max(0, ir.min(left, amount)));
    if (taken.high === 0) return amount;
    if (victim === TARGET && party.side === action.actor.side) action.hasEffect.add(ir.greater(taken, 0));
    emitUnlessFallen(context, party, () => {
      const change = { name: step.into!, attack: OWN, kind: 'change', amount: ir.subtract(0, taken) } as const;
      if (changeTrack(context, party, change).canPutOut) action.endangered.roles.add(victim);
    });
    return step === lastDrain ? toExpr(0) : builder.define(ir.subtract(amount, taken), createInterval(0, amount.high));
  };

  let amount = builder.define(ir.max(0, rolled));
  for (const step of rule.damageSteps) {
    if (amount.high === 0) return;
    if (!party.types.some(({ damageSteps }) => damageSteps.has(step))) continue;
    const incoming = amount;
    const scope = outerScope.addLocal('amount', fromExpr(incoming));
    const lowerStep = (): Symbolic => {
      const changed = step.amount
        ? builder.define(ir.max(0, lowerFormulaAs(step.amount, scope, toWholeAmount)))
        : incoming;
      const rest = step.into ? drainTrack(step, changed) : changed;
      applyEffects(step.effects, scope);
      return fromExpr(rest);
    };
    const isPlainDrain = !step.when && !step.amount && step.effects.length === 0;
    const isLeft = ir.greater(incoming, 0);
    const test = isPlainDrain ? toExpr(1) : lowerAnd(builder, isLeft, () => lowerTest(step.when, scope));
    const applies = builder.define(test);
    // Where the only test is that some damage is left, the other arm has none, which keeps the interval tight.
    const skipped = isSameExpr(test, isLeft) ? 0 : fromExpr(incoming);
    const outgoing = lowerConditional(builder, applies, lowerStep, () => skipped);
    if (step.into) isCounted = builder.define(ir.or(isCounted, applies));
    amount = builder.define(toNumericExpr(outgoing as Dynamic));
  }
}
