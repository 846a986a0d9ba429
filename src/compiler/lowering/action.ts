/** One action as it is being lowered: its dice, its named rolls, and what it has done so far. */
import { throwInputError } from '../../input/errors.js';
import type { Expression, Reference } from '../../language/formula/expression.js';
import type { CombatantType, SideIndex } from '../encounter/encounter.js';
import type { Builder } from '../ir/builder.js';
import {
  BOOLEAN,
  createInterval,
  type Expr,
  type Interval,
  isSameExpr,
  readVariable,
  toExpr,
  type Variable,
} from '../ir/expression.js';
import { ir } from '../ir/fold.js';
import { type Statement, type StreamPath, TIE_SLOT } from '../ir/program.js';
import { resolveOnce } from '../passes/resolve-once.js';
import { applyFunction } from './builtins.js';
import { mergeCases } from './choices.js';
import type { FightContext, Participants } from './context.js';
import { CreatureView, findCommonConstant } from './creature-view.js';
import { DiceRoller } from './dice.js';
import { type LoweringScope, lowerFormulaAs, rollIfDice } from './formula.js';
import { extendStream } from './functions.js';
import type { Party } from './party.js';
import type { ActionSummary, Occasion } from './recorder.js';
import { fromExpr, type Symbolic } from './symbolic.js';

/** The two creatures of an action. In a formula, either may be `self`. */
export const ACTOR = 0;
export const TARGET = 1;
export type Role = typeof ACTOR | typeof TARGET;

/** Whether any of some tests has held, within one action. It is the constant 0 until one is added. */
class Flag {
  private variable: Variable | undefined;

  constructor(private readonly action: Action) {}

  add(test: Expr): void {
    if (test.high === 0) return;
    this.variable ??= this.action.declare();
    this.action.context.builder.assign(this.variable, ir.or(this.read(), test));
  }

  read(): Expr {
    return this.variable ? readVariable(this.variable) : toExpr(0);
  }
}

/** A sum of amounts that are not negative, within one action. It is the constant 0 until something is added. */
export class Accumulator {
  /** Apart from the sum, which is then dead code if nothing else reads it. The exact solver then has fewer states. */
  readonly isPositive: Flag;
  private variable: Variable | undefined;

  constructor(private readonly action: Action) {
    this.isPositive = new Flag(action);
  }

  add(amount: Expr): void {
    if (amount.high <= 0) return;
    this.variable ??= this.action.declare(createInterval(0, 0));
    const sum = ir.add(this.read(), amount);
    this.variable.high = sum.high;
    this.action.context.builder.assign(this.variable, sum);
    this.isPositive.add(ir.greater(amount, 0));
  }

  read(): Expr {
    return this.variable ? readVariable(this.variable) : toExpr(0);
  }
}

interface NamedRoll {
  value: Symbolic;
  flag: Variable;
  statements: Statement[];
  hasOwnDice: boolean;
}

export class Action implements ActionSummary {
  readonly actor: Party;
  readonly target: Party;
  readonly attack: number;
  readonly stream: StreamPath;
  readonly dice: DiceRoller;
  /** Index into the rule's results, once it is known. */
  result: Expr | undefined;
  /** By role. */
  readonly dealt = [new Accumulator(this), new Accumulator(this)] as const;
  readonly hasEffect = new Flag(this);
  /** Who may have gone out, and so must be checked afterwards. */
  readonly endangered = { roles: new Set<Role>(), sides: new Set<SideIndex>() };
  /** Code for after the effects: first what the ends of conditions and healing set off, and last further moves. */
  readonly reactions: (() => void)[] = [];
  readonly followUps: (() => void)[] = [];
  private readonly entry: Statement[] = [];
  private snapshots: [Expr, Expr][] = [];
  /** Where snapshots are taken: at the start, or after a reaction. */
  private snapshotBlock = this.entry;
  /** The named rolls that have rolled dice of their own. The empty name stands for the dice outside any. */
  readonly rollsWithDice = new Set<string>();
  private readonly views = new Map<number, CreatureView>();
  private readonly namedRolls = new Map<string, NamedRoll>();
  private hasLazyRolls = false;
  private readonly pendingRolls: string[] = [];
  private readonly labelCounts = new Map<string, number>();

  constructor(
    readonly context: FightContext,
    readonly occasion: Occasion,
    { actor, target, attack, stream }: Participants,
    readonly swing: Expr,
  ) {
    [this.actor, this.target, this.attack, this.stream] = [actor, target, attack, stream];
    const { builder, recorder } = context;
    const countDice = recorder.recordDice && ((meanCount: Expr): void => recorder.recordDice!(this, meanCount));
    this.dice = new DiceRoller(builder, stream, countDice, occasion.kind === 'initiative' ? TIE_SLOT : undefined);
  }

  getParty(role: Role): Party {
    return role === ACTOR ? this.actor : this.target;
  }

  /** Emits what `lower` emits, after the action's snapshots and declarations. */
  emit<Result>(lower: (scope: ActionScope) => Result): Result {
    const { builder } = this.context;
    const { creature } = this.actor.types[0]!.sheet;
    const move = this.occasion.kind === 'move' ? this.occasion.move.name : undefined;
    const { statements, result, error } = builder.withOrigin({ at: undefined, creature, move }, () =>
      builder.capture(() => lower(new ActionScope(this, this.attack))),
    );
    builder.append(this.entry);
    builder.append(this.hasLazyRolls ? resolveOnce(statements) : statements);
    if (error) throw error;
    return result!;
  }

  /** A variable that is 0 at the start of the action. */
  declare(interval: Interval = BOOLEAN): Variable {
    const variable = this.context.builder.createVariable(interval, true);
    this.entry.push({ kind: 'set', variable, args: [toExpr(0)], blocks: [] });
    return variable;
  }

  /** Runs `lower` later, from `queue`, if the current point was reached. */
  defer(queue: (() => void)[], lower: () => void): void {
    const { builder } = this.context;
    const flag = this.declare();
    builder.assign(flag, 1);
    queue.push(() => builder.branch(readVariable(flag), lower));
  }

  /** A stream for one place in the action that sets something off. */
  createStream(label: string): StreamPath {
    const count = this.labelCounts.get(label) ?? 0;
    this.labelCounts.set(label, count + 1);
    return extendStream(this.stream, `${label} ${count}`);
  }

  private takeSnapshot(read: Expr): Expr {
    const known = this.snapshots.find(([other]) => isSameExpr(other, read));
    if (known) return known[1];
    const variable = this.context.builder.createVariable(read);
    this.snapshotBlock.push({ kind: 'set', variable, args: [read], blocks: [] });
    this.snapshots.push([read, readVariable(variable)]);
    return readVariable(variable);
  }

  noteDice(): void {
    this.rollsWithDice.add(this.pendingRolls.at(-1) ?? '');
  }

  /** After a reaction: the dice stand, and the named rolls that only compute see the state from here on. */
  restartNamedRolls(): void {
    for (const [name, { hasOwnDice }] of this.namedRolls) if (!hasOwnDice) this.namedRolls.delete(name);
    this.views.clear();
    [this.snapshots, this.snapshotBlock] = [[], []];
    this.context.builder.emit({ kind: 'block', label: { id: -1 }, blocks: [this.snapshotBlock] });
  }

  /** A named roll sees the fight as the move found it, whenever it is first needed. */
  getView(role: Role, type: CombatantType): CreatureView {
    const isSnapshot = this.pendingRolls.length > 0;
    return this.views.getOrInsertComputed(4 * type.index + 2 * role + Number(isSnapshot), () => {
      const mapRead = isSnapshot ? (read: Expr): Expr => this.takeSnapshot(read) : undefined;
      return new CreatureView(this.context, this.getParty(role), type, { swing: this.swing, mapRead });
    });
  }

  /** It is lowered once, and its statements run at the first use on each path. */
  readNamedRoll(name: string): Symbolic {
    const { value, flag, statements } = this.namedRolls.getOrInsertComputed(name, () => this.lowerNamedRoll(name));
    if (statements.length === 0) return value;
    this.hasLazyRolls = true;
    this.context.builder.emit({ kind: 'once', flag, blocks: [statements] });
    return value;
  }

  private lowerNamedRoll(name: string): NamedRoll {
    const { builder, recorder } = this.context;
    const formula = (this.occasion as Occasion & { kind: 'move' }).move.rolls.get(name)!;
    if (this.pendingRolls.includes(name)) {
      const chain = [...this.pendingRolls, name];
      const cause = `"${name}" depends on itself: ${chain.join(' needs ')}.`;
      throwInputError({ code: 'circular-roll', parameters: { roll: name, chain }, at: formula.at, cause });
    }
    this.pendingRolls.push(name);
    const { statements, result } = builder.capture(() => {
      const value = lowerFormulaAs(formula, new ActionScope(this, this.attack), rollIfDice);
      recorder.traceNamedRoll?.(name);
      return value;
    });
    this.pendingRolls.pop();
    return { value: result ?? 0, flag: this.declare(), statements, hasOwnDice: this.rollsWithDice.has(name) };
  }
}

/** Who `self` and `target` are for the formula in hand. The attack belongs to `attackOwner`. */
export class ActionScope implements LoweringScope {
  readonly builder: Builder;
  readonly trace: ((expression: Expression, value: Symbolic) => void) | undefined;

  constructor(
    readonly action: Action,
    readonly attack: number,
    readonly self: Role = ACTOR,
    readonly target: Role = TARGET,
    readonly locals: ReadonlyMap<string, Symbolic> = new Map(),
    private readonly attackOwner: { role: Role; type?: CombatantType } = { role: ACTOR },
  ) {
    const { builder, recorder } = action.context;
    this.builder = builder;
    this.trace = recorder.traceExpression?.bind(recorder);
  }

  addLocal(name: string, value: Symbolic): ActionScope {
    const locals = new Map(this.locals).set(name, value);
    return new ActionScope(this.action, this.attack, this.self, this.target, locals, this.attackOwner);
  }

  read(reference: Reference): Symbolic {
    const { action, attackOwner } = this;
    if (reference.space === 'roll') return action.readNamedRoll(reference.name);
    if (reference.space === 'local') return this.readLocal(reference.name);
    const role = reference.attack === 'this' ? attackOwner.role : reference.target ? this.target : this.self;
    const party = action.getParty(role);
    const types = role === attackOwner.role && attackOwner.type ? [attackOwner.type] : party.types;
    const constant = findCommonConstant(action.context, types, reference, this.attack);
    if (constant !== undefined) return constant;
    if (types.length === 1) return action.getView(role, types[0]!).read(reference, this.attack);
    return this.readByType(role, reference);
  }

  private readByType(role: Role, reference: Reference): Symbolic {
    const { action, attack } = this;
    const readAs = (type: CombatantType): Symbolic => action.getView(role, type).read(reference, attack);
    return action.context.parties.readByType(action.getParty(role), readAs);
  }

  roll(value: Symbolic): Expr {
    this.action.noteDice();
    const total = this.action.dice.roll(value);
    this.action.context.recorder.traceRoll?.(value);
    return total;
  }

  callInFight(name: string, args: Expression[]): Symbolic {
    return this.action.context.callInFight(name, args, this);
  }

  sumAttacks(lower: (scope: LoweringScope) => Symbolic): Symbolic {
    const { action, self, target, locals } = this;
    return action.context.parties.readByType(action.getParty(self), (type) =>
      Array.from({ length: type.sheet.attacks }, (_, attack) =>
        lower(new ActionScope(action, attack, self, target, locals, { role: self, type })),
      ).reduce((a, b) => applyFunction(this.builder, '+', [a, b]), 0),
    );
  }

  private readLocal(name: string): Symbolic {
    const { context, dealt, occasion, result } = this.action;
    const { results, attackStats } = context.rule;
    if (name === 'result')
      return result
        ? mergeCases(
            result,
            results.map((each) => each.name),
          )
        : 'none';
    if (name === 'hit')
      return result
        ? fromExpr(
            ir.lookup(result, (at) => Number(results[at]!.hit)),
            true,
          )
        : false;
    if (name === 'dealt') return fromExpr(dealt[this.target].read());
    const local = this.locals.get(name);
    if (local !== undefined) return local;
    // Damage that names no type has that of the attack being made.
    if (occasion.kind !== 'move' || !attackStats.has(name)) return 'none';
    const reference: Reference = { kind: 'reference', space: 'stat', name, attack: 'this' };
    return this.action.getView(ACTOR, this.action.actor.types[0]!).read(reference, this.attack);
  }
}
