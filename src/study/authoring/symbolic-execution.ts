/**
 * Symbolic execution of a formula with no sheets: stats and dice are variables, and each outcome of each comparison is
 * a path. What it cannot model may have any value, so "unsatisfiable" is a proof and "satisfiable" is not.
 */
import { ignoreInputError } from '../../input/errors.js';
import { isBuiltInLocation } from '../../input/sources.js';
import { computeAmountOdds } from '../../language/dice/odds.js';
import { COMPARISONS, type Comparison } from '../../language/dice/operators.js';
import type { Roll } from '../../language/dice/roll.js';
import { type Choose, enumeratePaths } from '../../language/formula/choices.js';
import { createDiceAmount, resolveNumber } from '../../language/formula/evaluate.js';
import type { Expression, Formula, Reference } from '../../language/formula/expression.js';
import { FUNCTIONS } from '../../language/formula/functions.js';
import { isRoll, toAmount, type Value } from '../../language/formula/value.js';
import { CONSTANT_SCOPE } from '../../language/rules/options.js';
import type { Move } from '../../language/rules/rule.js';
import {
  ALL_NUMBERS,
  addSums,
  ConstraintStore,
  createConstantSum,
  createPointIntervals,
  type Intervals,
  type LinearSum,
} from './constraints.js';
import { formatFormula } from './format-formula.js';
import { DICE, getReferencedStat, type TypeInference } from './type-inference.js';

export interface AnalysisContext {
  types: TypeInference;
  move?: Move | undefined;
  /** An option whose value is dice may be any dice. Otherwise it has its default. */
  anyDice?: boolean;
}

type SymbolicValue = LinearSum | Roll;

const MAX_PATH_COUNT = 20_000;
const BOOLEAN_DOMAIN = createPointIntervals([0, 1]);
const POSITIVE_DOMAIN: Intervals = [[1, Infinity]];
const POSITIVE_FACTS = ['round', 'swing', 'side_size'];

/** Whether `test` is true on some path. Undefined if there are too many paths, or if one has an error. */
export function isSatisfiable(context: AnalysisContext, test: (path: SymbolicPath) => boolean): boolean | undefined {
  return ignoreInputError(() => {
    let pathCount = 0;
    for (const choose of enumeratePaths()) {
      const path = new SymbolicPath(context, choose);
      if (test(path) && path.constraints.possible) return true;
      if (++pathCount > MAX_PATH_COUNT) return undefined;
    }
    return false;
  });
}

/** The minimum and maximum of `expression`. Undefined if there are too many paths. */
export function computeBounds(
  expression: Expression,
  context: AnalysisContext,
): [low: number, high: number] | undefined {
  let [low, high] = [Infinity, -Infinity];
  const unfinished = isSatisfiable(context, (path) => {
    const [minimum, maximum] = path.constraints.getBounds(path.evaluateNumber(expression));
    [low, high] = [Math.min(low, minimum), Math.max(high, maximum)];
    return false;
  });
  return unfinished === false ? [low, high] : undefined;
}

export function getConstantNumber(formula: Formula | undefined): number | undefined {
  const expression = formula?.expression;
  return expression?.kind === 'constant' && typeof expression.value === 'number' ? expression.value : undefined;
}

const builtInCompoundTests = new WeakMap<Formula, boolean>();

/** A named roll counts as dice, unless it is itself one choice. */
function readsDice(expression: Expression, move: Move): boolean {
  if (expression.kind === 'reference')
    return expression.space === 'roll' && !isBuiltInCompoundTest(move.rolls.get(expression.name)!, move);
  if (expression.kind === 'constant') return false;
  return expression.kind === 'dice' || expression.args.some((arg) => readsDice(arg, move));
}

/** Such as the list of all that gives advantage. It is one choice, or each term would multiply the paths. */
function isBuiltInCompoundTest(formula: Formula, move: Move): boolean {
  const { at, expression } = formula;
  return builtInCompoundTests.getOrInsertComputed(
    formula,
    () =>
      isBuiltInLocation(at) &&
      expression.kind === 'call' &&
      ['and', 'or'].includes(expression.name) &&
      !readsDice(expression, move),
  );
}

/** One path: the constraints on the dice and the sheets that lead along it. */
export class SymbolicPath {
  readonly constraints: ConstraintStore;
  /** Whether any dice were rolled. */
  rolled = false;
  /** Whether it met an operation that is not modelled, so that the path may be infeasible. */
  isApproximate = false;
  private readonly memoized = new Map<string, SymbolicValue>();
  private readonly words: string[] = [];

  constructor(
    private readonly context: AnalysisContext,
    private readonly choose: Choose,
  ) {
    this.constraints = new ConstraintStore(choose);
  }

  /** An undefined `test` is true. */
  isTrue(test: Expression | undefined): boolean {
    return test === undefined || this.constraints.decide('!=', this.evaluateNumber(test), createConstantSum(0));
  }

  evaluateNumber(expression: Expression): LinearSum {
    return this.resolveRoll(this.evaluate(expression));
  }

  private resolveRoll(value: SymbolicValue): LinearSum {
    if ('terms' in value) return value;
    this.rolled = true;
    return this.createVariable(createPointIntervals(computeAmountOdds(value).values));
  }

  private createVariable(domain: Intervals): LinearSum {
    return this.constraints.declareVariable(`#${this.constraints.count}`, domain);
  }

  private createUnmodelled(name?: string): LinearSum {
    this.isApproximate = true;
    return name ? this.constraints.declareVariable(name, ALL_NUMBERS) : this.createVariable(ALL_NUMBERS);
  }

  /** Words are only ever compared with words, so a number can stand for each. */
  private encodeWord(word: string): number {
    if (!this.words.includes(word)) this.words.push(word);
    return this.words.indexOf(word) + 1;
  }

  private fromValue(value: Value): SymbolicValue {
    if (Array.isArray(value)) return this.createUnmodelled();
    const amount = typeof value === 'string' ? this.encodeWord(value) : toAmount(value);
    return typeof amount === 'number' ? createConstantSum(amount) : amount;
  }

  private evaluate(expression: Expression): SymbolicValue {
    switch (expression.kind) {
      case 'constant':
        return this.fromValue(expression.value);
      case 'reference':
        return this.readReference(expression);
      case 'lookup':
        return this.createUnmodelled();
      case 'call':
        return this.evaluateCall(expression.name, expression.args);
      case 'dice': {
        const sums = expression.args.map((arg) => this.evaluateNumber(arg));
        if (sums.some(({ terms }) => terms.size > 0)) return this.createUnmodelled();
        return this.fromValue(
          createDiceAmount(
            expression.modifiers,
            sums.map(({ flat }) => flat),
          ),
        );
      }
    }
  }

  private evaluateCall(name: string, args: Expression[]): SymbolicValue {
    const [a, b, c] = args as [Expression, Expression, Expression];
    const fromBoolean = (holds: boolean): LinearSum => createConstantSum(Number(holds));
    if (name === 'if') return this.evaluate(this.isTrue(a) ? b : c);
    if (name === 'and') return fromBoolean(this.isTrue(a) && this.isTrue(b));
    if (name === 'or') return fromBoolean(this.isTrue(a) || this.isTrue(b));
    if (name === 'not') return fromBoolean(!this.isTrue(a));
    if (name === 'in' && b.kind === 'call' && b.name === 'list') {
      const item = this.evaluateNumber(a);
      return fromBoolean(b.args.some((entry) => this.constraints.decide('==', item, this.evaluateNumber(entry))));
    }
    if (name === 'list' || !FUNCTIONS.has(name)) return this.createUnmodelled();
    const operands = args.map((arg) => this.evaluate(arg));
    const isKnown = name !== 'in' && operands.every((value) => !('terms' in value) || value.terms.size === 0);
    if (!isKnown)
      return this.applyOperator(
        name,
        operands.map((value) => this.resolveRoll(value)),
      );
    const values = operands.map((value) => ('terms' in value ? value.flat : value));
    return this.fromValue(FUNCTIONS.get(name)!.apply(values, (value) => resolveNumber(value, CONSTANT_SCOPE)));
  }

  private applyOperator(name: string, sums: LinearSum[]): LinearSum {
    const [a, b] = sums as [LinearSum, LinearSum];
    const times = (sum: LinearSum, factor: number): LinearSum => addSums(createConstantSum(0), sum, factor);
    if (COMPARISONS.includes(name as Comparison))
      return createConstantSum(Number(this.constraints.decide(name as Comparison, a, b)));
    if (name === '+' || name === '-') return addSums(a, b, name === '+' ? 1 : -1);
    if (name === 'negate') return times(a, -1);
    if (name === '*' && a.terms.size === 0) return times(b, a.flat);
    if (name === '*' && b.terms.size === 0) return times(a, b.flat);
    if (name === '/' && b.terms.size === 0 && b.flat !== 0) return times(a, 1 / b.flat);
    if (name === 'min' || name === 'max')
      return sums.reduce((x, y) => (this.constraints.decide(name === 'min' ? '<' : '>', x, y) ? x : y));
    // Each roll is a separate variable, so equal arguments give an equal result.
    return this.createUnmodelled(JSON.stringify([name, sums.map(({ terms, flat }) => [...terms, flat])]));
  }

  private readReference(reference: Reference): SymbolicValue {
    const { types, move } = this.context;
    const { space, name } = reference;
    const key = `${space} ${formatFormula(reference)}`;
    if (space === 'roll') {
      const formula = move!.rolls.get(name)!;
      return this.memoized.getOrInsertComputed(key, () =>
        isBuiltInCompoundTest(formula, move!)
          ? createConstantSum(this.choose(2))
          : this.evaluateNumber(formula.expression),
      );
    }
    if (space === 'option') {
      const { choices, value } = types.rule.options.get(name)!;
      if (choices)
        return this.memoized.getOrInsertComputed(key, () =>
          this.fromValue([...choices.values()][this.choose(choices.size)]!),
        );
      if (isRoll(value) && !this.context.anyDice) return value;
      if (typeof value === 'boolean') return this.constraints.declareVariable(key, BOOLEAN_DOMAIN);
    }
    const dice = types.getFixedDice(reference);
    if (dice) return this.evaluate(dice.expression);
    if (space === 'inherited' || types.inferType(reference, move) & DICE) return this.createUnmodelled();
    return this.constraints.declareVariable(key, this.getDomain(reference));
  }

  private getDomain(reference: Reference): Intervals {
    const { space, name } = reference;
    if (space === 'condition' || space === 'stated') return BOOLEAN_DOMAIN;
    if (space === 'fact' && POSITIVE_FACTS.includes(name)) return POSITIVE_DOMAIN;
    const stat = space === 'stat' ? getReferencedStat(this.context.types.rule, reference) : undefined;
    // `min` and `max` bound the stated value, not the result of a formula.
    if (!stat || stat.formula || stat.changes.length > 0) return ALL_NUMBERS;
    if (stat.type === 'boolean') return BOOLEAN_DOMAIN;
    if (stat.type === 'word' && stat.choices)
      return createPointIntervals(stat.choices.map((word) => this.encodeWord(word)));
    const defaults = stat.default ? [getConstantNumber(stat.default)] : [];
    const low = Math.min(...[getConstantNumber(stat.min), ...defaults].map((end) => end ?? -Infinity));
    const high = Math.max(...[getConstantNumber(stat.max), ...defaults].map((end) => end ?? Infinity));
    return low <= high ? [[low, high]] : ALL_NUMBERS;
  }
}
