/** The stats of one creature type as generated code sees them: folded where they can be, and loaded where not. */
import type { Formula, Reference } from '../../language/formula/expression.js';
import type { Value } from '../../language/formula/value.js';
import type { Fact } from '../../language/rules/rule.js';
import { OWN, type Sheet } from '../../scenario/sheets/sheet.js';
import { StatEvaluator, throwRollInStat } from '../../scenario/sheets/stat-evaluator.js';
import { addToCache, type StatCache, StatResolver } from '../../scenario/sheets/stat-resolver.js';
import { type CombatantType, getOtherSide, type SideIndex } from '../encounter/encounter.js';
import { getTrackKey } from '../encounter/profile.js';
import { createInterval, type Expr, toExpr } from '../ir/expression.js';
import { ir } from '../ir/fold.js';
import { applyFunction } from './builtins.js';
import { liftFunction, lowerConditional } from './choices.js';
import type { FightContext } from './context.js';
import { lowerDeferredNumber } from './dice.js';
import { type LoweringScope, lowerFormula } from './formula.js';
import { countCreatures, getTrackOwner, type Party } from './party.js';
import {
  fromExpr,
  isKind,
  isNumeric,
  isResidual,
  isSameSymbolic,
  type Residual,
  type Symbolic,
  toNumericExpr,
} from './symbolic.js';

export interface ViewOptions {
  swing: Expr;
  /** Maps each read of a track or a condition, so that it can be made earlier. */
  mapRead?(read: Expr): Expr;
}

function findConstant(
  context: FightContext,
  type: CombatantType,
  reference: Reference,
  current: number,
): Value | undefined {
  const { space, name } = reference;
  if (space === 'condition') {
    const condition = context.rule.conditions.get(name);
    return condition && context.state.canHave([type], condition) ? undefined : false;
  }
  if (space !== 'stat' || (reference.attack && (reference.attack === 'first' || current === OWN))) return undefined;
  const attack = reference.attack ? current : OWN;
  return type.sheet.block(attack)?.fixed.get(name) ?? context.constantStats[type.index]![attack - OWN]?.get(name);
}

/** What a view of any of `types` would read, if that is one constant and is known already. It is so for most reads. */
export function findCommonConstant(
  context: FightContext,
  types: CombatantType[],
  reference: Reference,
  attack: number,
): Value | undefined {
  const first = findConstant(context, types[0]!, reference, attack);
  for (let index = 1; first !== undefined && index < types.length; index++) {
    const other = findConstant(context, types[index]!, reference, attack);
    if (other === undefined || !isSameSymbolic(first, other)) return undefined;
  }
  return first;
}

export class CreatureView extends StatResolver<Residual> {
  private readonly party: Party;
  /** The stats that read the state, but come to a constant under the assumptions of this pass. */
  private readonly constants: StatCache<Value>;
  private hasReadSwing = false;

  constructor(
    private readonly context: FightContext,
    party: Party,
    private readonly type: CombatantType,
    private readonly options: ViewOptions,
  ) {
    super(type.sheet);
    this.party = party.types.length === 1 ? party : { ...party, types: [type] };
    this.constants = context.constantStats[type.index]!;
  }

  protected override getCached(name: string, attack: number): Symbolic | undefined {
    return this.constants[attack - OWN]?.get(name) ?? super.getCached(name, attack);
  }

  protected override setCached(name: string, attack: number, value: Symbolic): void {
    if (isResidual(value) || this.hasReadSwing) super.setCached(name, attack, value);
    else addToCache(this.constants, name, attack, value);
  }

  protected createInitialEvaluator(sheet: Sheet): StatEvaluator {
    return new StatEvaluator(sheet);
  }

  protected getFirstAttack(): number {
    return this.type.attacks[0] ?? 0;
  }

  private createScope(attack: number, inherited: Symbolic | undefined): LoweringScope {
    const { builder } = this.context;
    const rejectDice = (value: Symbolic): Expr => {
      if (isNumeric(value)) return toNumericExpr(value);
      if (isKind(value, 'deferred')) return lowerDeferredNumber(builder, value, (text) => throwRollInStat({ text }));
      const reject = ([plain]: Value[]): Value =>
        isNumeric(plain!) ? plain : throwRollInStat(plain as { text: string });
      return rejectDice(liftFunction(builder, [value], reject));
    };
    return {
      builder,
      read: (reference) => (reference.space === 'inherited' ? inherited! : this.read(reference, attack)),
      roll: rejectDice,
      sumAttacks: (lower) =>
        Array.from({ length: this.sheet.attacks }, (_, index) => lower(this.createScope(index, inherited))).reduce(
          (a, b) => this.callFunction('+', a, b),
          0,
        ),
    };
  }

  protected evaluate(formula: Formula, attack: number, inherited?: Symbolic): Symbolic {
    return lowerFormula(formula, this.createScope(attack, inherited));
  }

  protected readState({ space, name }: Reference, attack: number): Symbolic {
    const { lineups, rule, state } = this.context;
    if (space === 'value') return fromExpr(this.mapRead(state.readValue(this.party, rule.conditions.get(name)!)));
    if (space === 'fact') return this.readFact(name as Fact);
    if (space === 'condition') return fromExpr(this.hasCondition(name), true);
    const key = getTrackKey(name, attack);
    const owner = getTrackOwner(this.party, rule.tracks.get(key)?.isShared, lineups);
    return fromExpr(space === 'full' ? state.readFull(owner, key) : this.mapRead(state.readTrack(owner, key)));
  }

  private mapRead(read: Expr): Expr {
    return read.kind === 'constant' ? read : (this.options.mapRead?.(read) ?? read);
  }

  private hasCondition(name: string): Expr {
    const { rule, state } = this.context;
    const condition = rule.conditions.get(name);
    return condition ? this.mapRead(state.hasCondition(this.party, condition)) : toExpr(0);
  }

  private countStanding(side: SideIndex): Expr {
    const { lineups, state } = this.context;
    return ir.load(state.standing.field, side, createInterval(0, countCreatures(lineups[side])));
  }

  private readFact(name: Fact): Symbolic {
    const { defenders, fight, lineups, state } = this.context;
    const { side } = this.type;
    // No formula is evaluated once a side has nobody standing, so a lone creature is standing.
    const count = (which: SideIndex): Expr =>
      countCreatures(lineups[which]) === 1 ? toExpr(1) : this.countStanding(which);
    switch (name) {
      case 'round':
        this.context.assumptions.markPossible(ROUND_IS_READ);
        return fromExpr(state.round.load());
      case 'even_round':
        return fromExpr(state.isEvenRound.load(), true);
      case 'swing':
        this.hasReadSwing = true;
        return fromExpr(this.options.swing);
      case 'drill':
        return defenders !== undefined;
      case 'allies': {
        const maxCount = countCreatures(lineups[side]) - 1;
        if (maxCount === 0 || !state.canBeDown(this.party)) return fromExpr(ir.subtract(count(side), 1));
        // A creature that is down is not among the standing.
        return fromExpr(ir.max(0, ir.min(maxCount, ir.subtract(count(side), state.isUp(this.party)))));
      }
      case 'foes':
        return fromExpr(count(getOtherSide(side)));
      case 'side_size':
        return fight > 0 && lineups[side].isLasting
          ? fromExpr(state.sideSize.load(side))
          : countCreatures(lineups[side]);
      case 'listed_first':
        return side === 0;
      case 'has_acted':
        return fromExpr(state.hasActed.load(), true);
      case 'can_act':
        return fromExpr(this.mapRead(state.canAct(this.party)), true);
      case 'fight_number':
        return fight + 1;
      case 'fights_left':
      case 'fights_until_rest': {
        const later = this.context.encounter.rests.slice(fight + 1);
        const next = later.findIndex((rest) => rest === 'long' || (rest === 'short' && name === 'fights_until_rest'));
        return 1 + (next < 0 ? later.length : next);
      }
    }
  }

  protected applyCondition(name: string, value: Symbolic, change: () => Symbolic): Symbolic {
    const isHeld = this.hasCondition(name);
    return isHeld.high === 0 ? value : lowerConditional(this.context.builder, isHeld, change, () => value);
  }

  protected callFunction(name: string, ...args: Symbolic[]): Symbolic {
    return applyFunction(this.context.builder, name, args);
  }

  protected mapValue(value: Symbolic, map: (value: Value) => Symbolic): Symbolic {
    return liftFunction(this.context.builder, [value], ([plain]) => map(plain!));
  }

  protected getConstant(value: Symbolic): Value | undefined {
    return isResidual(value) ? undefined : value;
  }

  /** A value that needed no statement is a pure expression, which reads the state where it is used. */
  protected override computeReusable(compute: () => Symbolic): [Symbolic, boolean] {
    const { builder } = this.context;
    const before = builder.statementCount;
    return [compute(), builder.statementCount === before];
  }
}

/** The fact that a formula of the rule or of a sheet depends on the number of the round. */
export const ROUND_IS_READ = 'round is read';
