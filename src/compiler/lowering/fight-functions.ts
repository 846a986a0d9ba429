/** The functions of the formula language that read other creatures. */
import { throwInputError } from '../../input/errors.js';
import { LIMITS } from '../../input/limits.js';
import type { Expression, Reference } from '../../language/formula/expression.js';
import { toWord } from '../../language/formula/value.js';
import { type CombatantType, getOtherSide } from '../encounter/encounter.js';
import { createInterval, type Expr, isConstant, readVariable } from '../ir/expression.js';
import { ir } from '../ir/fold.js';
import { Action, ActionScope } from './action.js';
import { liftFunction } from './choices.js';
import { CreatureView } from './creature-view.js';
import { type LoweringScope, lowerAnd, lowerExpression, lowerNumber, lowerTest, toTest } from './formula.js';
import { countCreatures, createParty, getIndexInterval, type Party } from './party.js';
import { lowerPoolFunction } from './pools.js';
import { fromExpr, type Symbolic } from './symbolic.js';

/** An action's scope, in which `target` is another creature. */
class CandidateScope implements LoweringScope {
  readonly builder;

  constructor(
    readonly outer: ActionScope,
    readonly candidate: Party,
  ) {
    this.builder = outer.builder;
  }

  read(reference: Reference): Symbolic {
    const { action, attack } = this.outer;
    if (!reference.target) return this.outer.read(reference);
    const readAs = (type: CombatantType): Symbolic =>
      new CreatureView(action.context, this.candidate, type, { swing: action.swing }).read(reference, attack);
    return action.context.parties.readByType(this.candidate, readAs);
  }

  /** Not the action's own dice, which every candidate would share. */
  roll(): never {
    return throwInputError({
      code: 'dice-in-count',
      cause: 'count_foes() and count_allies() cannot roll dice.',
      fix: 'Use "try" with "who: foes".',
    });
  }

  sumAttacks(lower: (scope: LoweringScope) => Symbolic): Symbolic {
    return this.outer.sumAttacks((scope) => lower(new CandidateScope(scope as ActionScope, this.candidate)));
  }

  callInFight(name: string, args: Expression[]): Symbolic {
    return callInFight(name, args, this);
  }
}

function countStanding(scope: ActionScope, isOwnSide: boolean, test: Expression): Expr {
  const { action, builder } = scope;
  const { lineups, parties, state } = action.context;
  const self = action.getParty(scope.self);
  const lineup = lineups[isOwnSide ? self.side : getOtherSide(self.side)];
  const lowerFor = (candidate: Party): Expr => {
    const inner = new CandidateScope(scope, candidate);
    return toTest(lowerExpression(test, inner), inner);
  };
  const size = countCreatures(lineup);
  const { result } = builder.capture(() =>
    lowerFor(createParty(lineup, readVariable(builder.createVariable(getIndexInterval(lineup))))),
  );
  if (result && isConstant(result, 0)) return result;
  // No formula is evaluated once a side has nobody standing.
  if (result && isConstant(result, 1) && !isOwnSide)
    return ir.load(state.standing.field, lineup.side, createInterval(1, size));
  const count = builder.declare(createInterval(0, size), 0);
  const addCandidate = (candidate: Party): void => {
    const isCounted = ir.and(state.isUp(candidate), ir.notEqual(candidate.index, self.index));
    builder.assign(
      count,
      ir.add(
        readVariable(count),
        lowerAnd(builder, isCounted, () => lowerFor(candidate)),
      ),
    );
  };
  for (const squad of lineup.squads) parties.forEachCreature(squad, addCandidate, 4);
  return builder.define(readVariable(count));
}

/** It lowers the steps for any amount and result, and discards the code. */
function isImmune({ action, attack, builder }: ActionScope, victim: Party, damageType: string): boolean {
  const { context } = action;
  const { results } = context.rule;
  const createUnknown = (low: number, high: number): Expr =>
    readVariable(builder.createVariable(createInterval(low, high)));
  const probe = new Action(
    context,
    { kind: 'choice' },
    { actor: action.actor, target: victim, attack, stream: [] },
    action.swing,
  );
  probe.result = createUnknown(0, results.length - 1);
  const locals = new Map([
    ['damage_type', damageType],
    ['amount', fromExpr(createUnknown(1, LIMITS['points in one amount']))],
  ]);
  const scope = new ActionScope(probe, attack, undefined, undefined, locals);
  return victim.types[0]!.damageSteps.values().some(({ when, amount }) => {
    const isCancelled = (): boolean => isConstant(lowerTest(when, scope), 1) && lowerNumber(amount!, scope).high <= 0;
    return amount !== undefined && builder.capture(isCancelled).result === true;
  });
}

export function callInFight(name: string, args: Expression[], scope: LoweringScope): Symbolic {
  const outer = scope instanceof CandidateScope ? scope.outer : (scope as ActionScope);
  if (name === 'count_foes' || name === 'count_allies')
    return fromExpr(countStanding(outer, name === 'count_allies', args[0]!));
  if (name !== 'immune') return lowerPoolFunction(name, args, scope);
  const victim = scope instanceof CandidateScope ? scope.candidate : outer.action.getParty(outer.target);
  return liftFunction(scope.builder, [lowerExpression(args[0]!, scope)], ([word]) =>
    outer.action.context.parties.readByType(victim, (type) =>
      isImmune(outer, { ...victim, types: [type] }, toWord(word!)),
    ),
  );
}
