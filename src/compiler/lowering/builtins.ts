/** The functions of the formula language on symbolic values. Arithmetic becomes IR, and the rest is lifted. */
import { catchInputError } from '../../input/errors.js';
import { applyOperator, COMPARISONS, isUnary, OPERATORS, type Operator } from '../../language/dice/operators.js';
import { FUNCTIONS } from '../../language/formula/functions.js';
import { toAmount, type Value } from '../../language/formula/value.js';
import type { Builder } from '../ir/builder.js';
import type { Expr } from '../ir/expression.js';
import { createOperation, DIVISIONS, ir } from '../ir/fold.js';
import { canDistribute, distributeChoice, liftFunction } from './choices.js';
import { fromExpr, hasDice, isKind, isNumeric, isResidual, type Symbolic, toNumericExpr } from './symbolic.js';

const IS_COMPARISON: ReadonlySet<string> = new Set(COMPARISONS);
/** The operator that joins the copies of a roll. */
const REPETITIONS = new Map<string, Operator>([
  ['repeat', '+'],
  ['highest', 'max'],
  ['lowest', 'min'],
]);
/** Functions that distribute over a sum, and whether they keep its number terms. */
const ADDITIVE = new Map([
  ['dice_of', false],
  ['flat_of', true],
  ['maximum', true],
  ['minimum', true],
  ['average', true],
  ['explode', true],
]);
const MAX_COPY_COUNT = 20;

function lowerArithmetic(builder: Builder, operator: Operator, operands: Expr[]): Symbolic {
  const [first, ...others] = operands as [Expr, ...Expr[]];
  if (DIVISIONS.has(operator))
    builder.branch(ir.equal(others[0]!, 0), () => builder.trap(catchInputError(() => applyOperator('/', [1, 0]))!));
  if (others.length === 0) return fromExpr(isUnary(operator) ? createOperation(operator, first) : first);
  return fromExpr(
    others.reduce((a, b) => createOperation(operator, a, b), first),
    IS_COMPARISON.has(operator),
  );
}

function applyOperatorToResiduals(builder: Builder, operator: Operator, args: Symbolic[]): Symbolic {
  if (args.every(isNumeric)) return lowerArithmetic(builder, operator, args.map(toNumericExpr));
  const isOnlyChoices = args.every((arg) => !isResidual(arg) || arg.kind === 'choice');
  if ((isOnlyChoices || !args.some(hasDice)) && canDistribute(args))
    return distributeChoice(builder, args, (cases) => applyFunction(builder, operator, cases));
  const parts = args.map((arg) => (isResidual(arg) ? arg : toAmount(arg)));
  if (operator !== '+') return { kind: 'tree', operator, parts };
  // As in a plain roll, a sum is flat and has one number last.
  const terms = parts.flatMap((part) => (isKind(part, 'tree') && part.operator === '+' ? part.parts : [part]));
  const flat = terms.filter(isNumeric).reduce((sum, term) => ir.add(sum, toNumericExpr(term)), ir.add(0, 0));
  const dice = terms.filter((term) => !isNumeric(term));
  return { kind: 'tree', operator, parts: fromExpr(flat) === 0 ? dice : [...dice, fromExpr(flat)] };
}

/** The count of `repeat` and the like, and the left side of `in`, must be rolled already. */
export function applyFunction(builder: Builder, name: string, args: Symbolic[]): Symbolic {
  return args.some(isResidual) ? applyToResiduals(builder, name, args) : applyPlain(name, args as Value[]);
}

function applyPlain(name: string, values: Value[]): Value {
  return FUNCTIONS.get(name)!.apply(values, toAmount as (value: Value) => number);
}

function applyToResiduals(builder: Builder, name: string, args: Symbolic[]): Symbolic {
  const applyTo = (other: string, ...values: Symbolic[]): Symbolic => applyFunction(builder, other, values);
  const [first, second] = args as [Symbolic, Symbolic];
  if (name === '-') {
    if (isNumeric(first) && isNumeric(second))
      return fromExpr(ir.subtract(toNumericExpr(first), toNumericExpr(second)));
    return applyTo('+', first, applyTo('negate', second));
  }
  if (name in OPERATORS) return applyOperatorToResiduals(builder, name as Operator, args);
  if (canDistribute(args)) return distributeChoice(builder, args, (cases) => applyFunction(builder, name, cases));
  if (name === 'in' && isKind(first, 'dynamic') && Array.isArray(second))
    return fromExpr(ir.or(...second.map((entry) => ir.equal(first.expr, toAmount(entry) as number))), true);
  if (ADDITIVE.has(name)) {
    if (isKind(first, 'dynamic')) return ADDITIVE.get(name) ? fromExpr(first.expr) : 0;
    if (isKind(first, 'tree') && first.operator === '+')
      return first.parts.map((part) => applyTo(name, part)).reduce((a, b) => applyTo('+', a, b));
    if (isKind(first, 'tree') && name.endsWith('_of')) return name === 'dice_of' ? first : 0;
  }
  const repetition = REPETITIONS.get(name);
  if (repetition && typeof first === 'number' && Number.isInteger(first) && first >= 1 && first <= MAX_COPY_COUNT)
    return Array<Symbolic>(first)
      .fill(second)
      .reduce((a, b) => applyTo(repetition, a, b));
  return liftFunction(builder, args, (values) => applyPlain(name, values));
}
