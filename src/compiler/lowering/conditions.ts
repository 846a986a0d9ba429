/** Giving, lifting and counting down conditions. */
import type { Clock, Condition, Rule } from '../../language/rules/rule.js';
import { OWN } from '../../scenario/sheets/sheet.js';
import { type CombatantType, type Lineup, SIDES } from '../encounter/encounter.js';
import { type Expr, toExpr } from '../ir/expression.js';
import { ir } from '../ir/fold.js';
import type { Label, StreamPath } from '../ir/program.js';
import type { FightContext } from './context.js';
import { extendStream } from './functions.js';
import { createParty, getIndexInterval, type Party } from './party.js';
import { DOWN, UP } from './state.js';
import { updateStanding } from './targeting.js';

export function isOutCondition({ ending }: Condition): boolean {
  return ending !== undefined;
}

/** What the rest of a rule says of a condition. */
interface Relations {
  /** Those that are lifted with it. */
  linked: Condition[];
  /** Whether anything reads who gave it. */
  hasSource: boolean;
}

const relations = new WeakMap<Condition, Relations>();

function getRelations(condition: Condition, { conditions, triggers, turn }: Rule): Relations {
  return relations.getOrInsertComputed(condition, ({ name, ends, endsWithSource, linkedTo, onEnd }) => {
    const isNamed = [...turn.actions, ...triggers].some(({ of }) => of === name);
    return {
      linked: [...conditions.values()].filter((other) => other.linkedTo === name),
      hasSource:
        isNamed || endsWithSource || linkedTo !== undefined || onEnd.length > 0 || Boolean(ends?.startsWith('source')),
    };
  });
}

/** Nothing follows from its end. */
function isInert(condition: Condition, rule: Rule): boolean {
  const { hasSource, linked } = getRelations(condition, rule);
  return !hasSource && !isOutCondition(condition) && linked.length === 0;
}

/** The same condition does not stack: the longer duration stands. A duration below 1 gives nothing. */
export function addCondition(
  context: FightContext,
  bearer: Party,
  condition: Condition,
  turns: Expr,
  giver: Party,
): void {
  const { builder, rule, state } = context;
  if (turns.high <= 0) return;
  state.markCondition(bearer, condition, giver.types);
  const timedBy = { next_turn_end: bearer, source_next_turn_end: giver }[condition.ends as string];
  const isUnderWay = timedBy ? ir.equal(state.currentActor.load(), timedBy.index) : 0;
  const length = builder.define(ir.select(ir.greater(turns, 0), ir.add(turns, isUnderWay), 0));
  state.markDuration(condition, length);
  const durations = state.getDurations(condition);
  const current = durations.load(bearer.index);
  if (!getRelations(condition, rule).hasSource) {
    durations.store(ir.max(current, length), bearer.index);
    return;
  }
  builder.when(ir.less(current, length), () => {
    const [sources, bearerCounts] = [state.getSources(condition), state.getBearerCounts(condition)];
    bearerCounts.add(ir.select(ir.greater(current, 0), -1, 0), sources.load(bearer.index));
    bearerCounts.add(1, giver.index);
    sources.store(giver.index, bearer.index);
    durations.store(length, bearer.index);
  });
}

/** Lowers `lower` for the source at `index`, once for each side that it can be on. */
function forEachSourceSide(
  context: FightContext,
  bearer: Party,
  condition: Condition,
  index: Expr,
  lower: (source: Party) => void,
): void {
  const { builder, lineups, state } = context;
  const [first, second] = lineups.filter(({ types }) => state.canBeSource(types, condition, bearer.side));
  const lowerIn = (lineup: Lineup) => (): void =>
    lower(createParty(lineup, builder.define(index, getIndexInterval(lineup)), true));
  if (first) builder.branch(second ? ir.less(index, first.end) : toExpr(1), lowerIn(first), second && lowerIn(second));
}

/** Lowers `lower` for the case that the creature has the condition. */
export function withSource(
  context: FightContext,
  bearer: Party,
  condition: Condition,
  lower: (source: Party) => void,
): void {
  const { builder, state } = context;
  builder.branch(state.hasCondition(bearer, condition), () =>
    forEachSourceSide(context, bearer, condition, state.getSources(condition).load(bearer.index), lower),
  );
}

/** A loop over the creatures that have the condition from `source`. Breaking from `search` ends it. */
export function forEachBearer(
  context: FightContext,
  source: Party,
  condition: Condition,
  lower: (bearer: Party, search: Label) => void,
): void {
  const { builder, lineups, parties, state } = context;
  const sides = SIDES.filter((side) => state.canBeSource(source.types, condition, side));
  if (sides.length === 0) return;
  const visit = (bearer: Party, search: Label): void => {
    const isFromSource = ir.equal(state.getSources(condition).load(bearer.index), source.index);
    builder.branch(ir.and(state.hasCondition(bearer, condition), isFromSource), () => lower(bearer, search));
  };
  builder.branch(ir.greater(state.getBearerCounts(condition).load(source.index), 0), () =>
    builder.block((search) => {
      for (const side of sides) parties.forEachCreature(lineups[side], (bearer) => visit(bearer, search));
    }),
  );
}

/** `schedule` decides when the condition's `on_end` effects run. By default that is at once. */
export function removeCondition(
  context: FightContext,
  bearer: Party,
  condition: Condition,
  stream: StreamPath,
  schedule: (lower: () => void) => void = (lower) => lower(),
): void {
  const { builder, rule, state } = context;
  if (!state.canHave(bearer.types, condition)) return;
  const durations = state.getDurations(condition);
  if (isInert(condition, rule)) {
    durations.store(0, bearer.index);
    return;
  }
  builder.branch(state.hasCondition(bearer, condition), () => {
    durations.store(0, bearer.index);
    if (isOutCondition(condition)) {
      const isFree = ir.not(state.hasAnyCondition(bearer, isOutCondition));
      builder.branch(ir.and(ir.equal(state.status.load(bearer.index), DOWN), isFree), () => {
        state.status.store(UP, bearer.index);
        updateStanding(context, bearer, true);
      });
    }
    for (const linked of getRelations(condition, rule).linked) removeFromBearers(context, bearer, linked, stream);
    if (!getRelations(condition, rule).hasSource) return;
    const sources = state.getSources(condition);
    const source = builder.define(sources.load(bearer.index));
    state.getBearerCounts(condition).add(-1, source);
    sources.store(0, bearer.index);
    if (condition.onEnd.length === 0) return;
    const participants = { actor: bearer, attack: OWN, stream: extendStream(stream, `end of ${condition.name}`) };
    schedule(() =>
      forEachSourceSide(context, bearer, condition, source, (target) =>
        context.callAction({ kind: 'conditionEnd', condition }, { ...participants, target }),
      ),
    );
  });
}

/** From every creature that has it from `source`. */
export function removeFromBearers(
  context: FightContext,
  source: Party,
  condition: Condition,
  stream: StreamPath,
): void {
  forEachBearer(context, source, condition, (bearer) =>
    removeCondition(context, bearer, condition, extendStream(stream, `bearer of ${condition.name}`, bearer.index)),
  );
}

function decrementDuration(context: FightContext, bearer: Party, condition: Condition, stream: StreamPath): void {
  const { builder, rule, state } = context;
  if (!state.canHave(bearer.types, condition)) return;
  const durations = state.getDurations(condition);
  const countDown = (): void => durations.store(ir.max(ir.subtract(durations.load(bearer.index), 1), 0), bearer.index);
  if (isInert(condition, rule)) {
    countDown();
    return;
  }
  const isLast = ir.equal(durations.load(bearer.index), 1);
  builder.branch(isLast, () => removeCondition(context, bearer, condition, stream), countDown);
}

function listTimedBy({ state }: FightContext, types: CombatantType[], clocks: Clock[]): Condition[] {
  return state.listConditions(types).filter(({ ends }) => ends && clocks.includes(ends));
}

export function decrementDurations(context: FightContext, bearer: Party, clocks: Clock[], stream: StreamPath): void {
  for (const condition of listTimedBy(context, bearer.types, clocks))
    decrementDuration(context, bearer, condition, stream);
}

/** Counts down the conditions that others have from `source`. */
export function decrementGivenDurations(
  context: FightContext,
  source: Party,
  clocks: Clock[],
  stream: StreamPath,
): void {
  for (const condition of listTimedBy(context, context.encounter.types, clocks)) {
    forEachBearer(context, source, condition, (bearer) =>
      decrementDuration(context, bearer, condition, extendStream(stream, 'bearer', bearer.index)),
    );
  }
}

/** Between the fights of a day, conditions end without their `on_end` effects. */
export function clearConditions({ encounter, state }: FightContext, party: Party): void {
  for (const condition of state.listConditions(encounter.types)) {
    for (const register of [
      state.getDurations(condition),
      state.getBearerCounts(condition),
      state.getSources(condition),
    ])
      register.store(0, party.index);
  }
}
