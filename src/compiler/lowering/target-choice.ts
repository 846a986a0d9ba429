/** The choice of an action's target: by a policy, by a condition, or by formula. */
import { throwInputError } from '../../input/errors.js';
import type { Formula } from '../../language/formula/expression.js';
import type { TurnAction } from '../../language/rules/rule.js';
import { OWN } from '../../scenario/sheets/sheet.js';
import { getOtherSide, type Lineup } from '../encounter/encounter.js';
import { createInterval, type Expr, isConstant, readVariable, toExpr } from '../ir/expression.js';
import { ir } from '../ir/fold.js';
import { Action, type ActionScope } from './action.js';
import { forEachBearer, withSource } from './conditions.js';
import type { FightContext, Participants } from './context.js';
import { lowerAnd, lowerNumber, lowerTest } from './formula.js';
import { findLowest, findWoundedAlly } from './lowest.js';
import { countCreatures, createParty, getIndexInterval, type Party } from './party.js';
import { DOWN, UP } from './state.js';
import { pickFoe, searchFoes } from './targeting.js';

/** The actor must be of one type. */
export type Chooser = Omit<Participants, 'target'>;

type Aiming = Pick<TurnAction, 'aim' | 'of' | 'where' | 'lowest'> & { eachAttack?: boolean };

/** `lowest` is compared to this many parts of 1. */
const SCORE_SCALE = 1000;

function lowerForCandidate(
  context: FightContext,
  chooser: Chooser,
  target: Party,
  lower: (scope: ActionScope) => Expr,
): Expr {
  const action = new Action(context, { kind: 'choice' }, { ...chooser, target }, toExpr(1));
  const value = action.emit(lower);
  if (action.rollsWithDice.size === 0) return value;
  return throwInputError({
    code: 'dice-in-target-choice',
    cause: 'A formula that chooses among targets cannot roll dice.',
    fix: 'Roll in the action\'s "when", or use "targeting: random".',
  });
}

function lowerFilters(context: FightContext, chooser: Chooser, candidate: Party, filters: Formula[]): Expr {
  return filters.reduce((holds, filter) => {
    const lowerFilter = (): Expr => lowerForCandidate(context, chooser, candidate, (scope) => lowerTest(filter, scope));
    return lowerAnd(context.builder, holds, () => context.builder.locate(filter.at, lowerFilter));
  }, toExpr(1));
}

/** Leaves out the filters that every creature of the lineup passes in every state, as they do in most fights. */
function dropRedundant(
  context: FightContext,
  chooser: Chooser,
  lineup: Lineup,
  filters: (Formula | undefined)[],
): Formula[] {
  const { builder } = context;
  const anyMember = createParty(lineup, readVariable(builder.createVariable(getIndexInterval(lineup))));
  return filters.filter((filter): filter is Formula => {
    const { result } = builder.capture(() => lowerFilters(context, chooser, anyMember, filter ? [filter] : []));
    return !(result && isConstant(result, 1));
  });
}

function withSearchedTarget(
  context: FightContext,
  chooser: Chooser,
  { aim, where, lowest, eachAttack }: Aiming,
  lower: (target: Party) => void,
): void {
  const { builder, lineups, rule, state } = context;
  const { actor, attack, stream } = chooser;
  const lineup = lineups[aim === 'foe' ? getOtherSide(actor.side) : actor.side];
  const isAttack = aim === 'foe' && (eachAttack ?? true) && (attack !== OWN || actor.types[0]!.attacks.length > 0);
  const hasPreference = isAttack && countCreatures(lineup) > 1 && (lowest || actor.types[0]!.targeting === 'focus');
  const required = dropRedundant(context, chooser, lineup, [where, isAttack ? rule.turn.reaches : undefined]);
  const preferred = dropRedundant(context, chooser, lineup, [hasPreference ? rule.turn.prefers : undefined]);
  const byPolicy = aim === 'foe' && !lowest ? pickFoe(context, actor, stream) : undefined;
  if (byPolicy && required.length + preferred.length === 0) {
    lower(byPolicy);
    return;
  }
  const passes =
    (filters: Formula[]) =>
    (candidate: Party): Expr => {
      const hasStatus = ir.equal(state.readStatus(candidate), aim === 'fallen_ally' ? DOWN : UP);
      return lowerAnd(builder, hasStatus, () => lowerFilters(context, chooser, candidate, filters));
    };
  const getScore = (candidate: Party): Expr =>
    lowest
      ? ir.multiply(
          lowerForCandidate(context, chooser, candidate, (scope) => lowerNumber(lowest, scope)),
          SCORE_SCALE,
        )
      : toExpr(0);
  const tiers = preferred.length > 0 ? [[...required, ...preferred], required] : [required];
  const found = builder.declare(createInterval(-1, lineup.end - 1), -1);
  const hasCandidates = aim === 'fallen_ally' ? ir.less(state.standing.load(lineup.side), countCreatures(lineup)) : 1;
  for (const [tier, filters] of tiers.entries()) {
    const isMissing = (): Expr => ir.less(readVariable(found), 0);
    if (byPolicy)
      builder.when(isMissing(), () => builder.assign(found, ir.select(passes(filters)(byPolicy), byPolicy.index, -1)));
    builder.branch(ir.and(isMissing(), hasCandidates), () => {
      const tierStream = [...stream, { label: 'tier', index: toExpr(tier) }];
      builder.assign(
        found,
        byPolicy
          ? searchFoes(context, actor, tierStream, passes(filters))
          : findLowest(context, lineup, passes(filters), getScore),
      );
    });
  }
  builder.branch(ir.greaterOrEqual(readVariable(found), 0), () =>
    lower(createParty(lineup, builder.define(readVariable(found), getIndexInterval(lineup)))),
  );
}

/** Lowers `lower` for the case that there is somebody to aim at. */
export function withChosenTarget(
  context: FightContext,
  chooser: Chooser,
  aiming: Aiming,
  lower: (target: Party) => void,
): void {
  const { builder, rule } = context;
  const { actor } = chooser;
  const { aim, of } = aiming;
  if (aim === 'self') lower(actor);
  else if (aim === 'wounded_ally') lower(findWoundedAlly(context, actor.side));
  else if (aim === 'source') withSource(context, actor, rule.conditions.get(of!)!, lower);
  else if (aim !== 'bearer') withSearchedTarget(context, chooser, aiming, lower);
  else {
    forEachBearer(context, actor, rule.conditions.get(of!)!, (bearer, search) => {
      lower(bearer);
      builder.breakIf(1, search);
    });
  }
}

/** False if the action's test fails for every target in every state, so that no search for one need be lowered. */
export function canBeTaken(context: FightContext, chooser: Chooser, { aim, when }: TurnAction): boolean {
  const { builder, lineups, state } = context;
  const lineup = lineups[aim === 'foe' ? getOtherSide(chooser.actor.side) : chooser.actor.side];
  if (aim === 'fallen_ally' && !(state.canBeDown(chooser.actor) && countCreatures(lineup) > 1)) return false;
  if (!when || aim === 'self' || aim === 'source' || aim === 'bearer') return true;
  const target = createParty(lineup, readVariable(builder.createVariable(getIndexInterval(lineup))));
  const action = new Action(context, { kind: 'choice' }, { ...chooser, target }, toExpr(1));
  const { result } = builder.capture(() => action.emit((scope) => lowerTest(when, scope)));
  return !(result && isConstant(result, 0));
}
