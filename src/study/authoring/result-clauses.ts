/** Finds results that are unreachable or probably misplaced, and lists of results that are not exhaustive. */
import { formatLocation } from '../../input/errors.js';
import { formatList } from '../../input/text.js';
import { COMPARISONS } from '../../language/dice/operators.js';
import type { Expression, Reference } from '../../language/formula/expression.js';
import { unpositionedEntries } from '../../language/rules/merge.js';
import type { Move, ResultClause } from '../../language/rules/rule.js';
import { describeRange, findComparisons, isLiteralTest, isUnsatisfiable } from './constant-comparisons.js';
import { createConstantSum } from './constraints.js';
import type { Finding } from './findings.js';
import { formatFormula } from './format-formula.js';
import { type AnalysisContext, computeBounds, isSatisfiable, type SymbolicPath } from './symbolic-execution.js';
import type { TypeInference } from './type-inference.js';

function findFirstMatch(clauses: ResultClause[], path: SymbolicPath): ResultClause | undefined {
  return clauses.find(({ when }) => path.isTrue(when?.expression));
}

/** The earlier results that match every roll which this one matches. Undefined if it is reachable. */
function findShadowingClauses(
  clause: ResultClause,
  clauses: ResultClause[],
  context: AnalysisContext,
): ResultClause[] | undefined {
  const above = clauses.slice(0, clauses.indexOf(clause));
  const shadowing = new Set<ResultClause | undefined>();
  const happens = isSatisfiable(context, (path) => {
    if (!path.isTrue(clause.when?.expression)) return false;
    const earlier = findFirstMatch(above, path);
    shadowing.add(earlier);
    return !earlier;
  });
  return happens === false ? above.filter((other) => shadowing.has(other)) : undefined;
}

function checkReachability(clause: ResultClause, move: Move, types: TypeInference): Finding | undefined {
  const context = { types, move };
  const { when } = clause;
  const shadowing = findShadowingClauses(clause, move.resultClauses, context);
  if (!shadowing || (when && shadowing.length === 0 && isLiteralTest(when.expression, context))) return undefined;
  const getResultName = ({ result }: ResultClause): string => types.rule.results[result]!.name;
  const never = `The result "${getResultName(clause)}" can never happen`;
  const removal = `remove it with "- { name: ${getResultName(clause)}, remove: true }"`;
  // An unreachable catch-all is harmless, and other dice in an option may make a result reachable.
  const severity =
    when && findShadowingClauses(clause, move.resultClauses, { ...context, anyDice: true }) ? 'error' : 'warning';
  if (shadowing.length > 0) {
    const names = formatList(shadowing.map((earlier) => `"${getResultName(earlier)}"`));
    return {
      severity,
      code: 'unreachable-result',
      parameters: { name: getResultName(clause) },
      at: (when ?? shadowing.at(-1)!.when!).at,
      cause: `${never}: ${names} above it take${shadowing.length === 1 ? 's' : ''} every roll that it fits.`,
      fix: when
        ? `Move it up with "before: ${getResultName(shadowing.at(-1)!)}", narrow the tests above it, or ${removal}.`
        : `If that is meant, ${removal}.`,
    };
  }
  const test = findComparisons(when!.expression).find((part) => isUnsatisfiable(part, context));
  const range = test && describeRange(test, context);
  const reason = `"${formatFormula(test ?? when!.expression)}" is never true${range ? `, as ${range}` : ''}`;
  return {
    severity,
    code: 'unreachable-result',
    parameters: { name: getResultName(clause), test: formatFormula(test ?? when!.expression) },
    at: when!.at,
    cause: `${never}: ${reason}.`,
    fix: `Give it a "when" that can hold, or ${removal}.`,
  };
}

/** A named roll that is only dice, with its lowest and highest totals. */
interface RollRange {
  name: string;
  low: number;
  high: number;
}

function createRollReference(name: string): Reference {
  return { kind: 'reference', space: 'roll', name };
}

function isRollEqual(path: SymbolicPath, { name }: RollRange, total: number): boolean {
  return path.constraints.decide('==', path.evaluateNumber(createRollReference(name)), createConstantSum(total));
}

const TEST_FUNCTIONS: string[] = ['and', 'or', 'not', 'in', ...COMPARISONS];

/** Whether the value is true or false. The bounds of a test are not needed, and it may have thousands of paths. */
function isTest(expression: Expression, move: Move): boolean {
  if (expression.kind === 'constant') return typeof expression.value === 'boolean';
  if (expression.kind === 'reference')
    return expression.space === 'roll' && isTest(move.rolls.get(expression.name)!.expression, move);
  if (expression.kind !== 'call') return false;
  const { name, args } = expression;
  return name === 'if' ? args.slice(1).every((arm) => isTest(arm, move)) : TEST_FUNCTIONS.includes(name);
}

function listRollRanges(move: Move, context: AnalysisContext): RollRange[] {
  return [...move.rolls].flatMap(([name, { expression }]) => {
    if (isTest(expression, move)) return [];
    const [low, high] = computeBounds(createRollReference(name), context) ?? [0, 0];
    return high - low > 1 && Number.isFinite(high - low) ? { name, low, high } : [];
  });
}

/** A new result with no `before` goes below the hits, where a better kind of hit is shadowed. */
function checkDefaultPosition(clause: ResultClause, move: Move, types: TypeInference): Finding | undefined {
  const context = { types, move };
  const { results } = types.rule;
  const above = move.resultClauses.slice(0, move.resultClauses.indexOf(clause));
  const lowestHit = above.findLast((other) => results[other.result]!.hit && !unpositionedEntries.has(other));
  if (!unpositionedEntries.has(clause) || !clause.when || !lowestHit) return undefined;
  const fits = (path: SymbolicPath): boolean => path.isTrue(clause.when!.expression);
  const never = (test: (path: SymbolicPath) => boolean): boolean => isSatisfiable(context, test) === false;
  if (never((path) => fits(path) && findFirstMatch(above, path) === lowestHit)) return undefined;

  const { name, hit } = results[clause.result]!;
  const [earlier, last] = [lowestHit, move.resultClauses.at(-1)!].map(({ result }) => results[result]!.name);
  const createFinding = (severity: Finding['severity'], verdict: string): Finding => ({
    severity,
    code: 'misplaced-result',
    parameters: { name },
    at: clause.when!.at,
    cause: `The result "${name}" has no "before", so it went below "${earlier}", and ${verdict}.`,
    fix: `For a better kind of hit, add "before: ${earlier}". If it belongs where it is, add "before: ${last}".`,
  });
  const dice = listRollRanges(move, context);
  const fumble = dice.find((die) =>
    never((path) => fits(path) && !isRollEqual(path, die, die.low) && !findFirstMatch(above, path)),
  );
  // A result that asks for the lowest roll is meant as a fumble.
  if (fumble && never((path) => fits(path) && !isRollEqual(path, fumble, fumble.low))) return undefined;
  if (fumble) return createFinding('error', `can happen only when ${fumble.name} is ${fumble.low}`);
  const favoursHighRolls = (die: RollRange): boolean =>
    never((path) => isRollEqual(path, die, die.low) && fits(path)) &&
    never((path) => isRollEqual(path, die, die.high) && !fits(path));
  return hit || dice.some(favoursHighRolls)
    ? createFinding('warning', 'happens only on rolls that would not have hit')
    : undefined;
}

function checkExhaustiveness(move: Move, types: TypeInference): Finding[] {
  const last = move.resultClauses.at(-1)?.when;
  const matchesNone = (path: SymbolicPath): boolean => !findFirstMatch(move.resultClauses, path);
  if (!last || isSatisfiable({ types, move }, matchesNone) === false) return [];
  const isCertain = isSatisfiable(
    { types, move },
    (path) => matchesNone(path) && !path.isApproximate && path.constraints.hasIntegerSolution(),
  );
  return [
    {
      severity: isCertain ? 'error' : 'warning',
      code: 'non-exhaustive-results',
      parameters: { name: move.name },
      at: last.at,
      cause: `Some rolls ${isCertain ? 'fit' : 'may fit'} none of the results of "${move.name}".`,
      fix: 'End the list with a result that has no "when", such as "- name: miss".',
    },
  ];
}

/** A result that several moves share is reported only if it has a finding in them all. */
export function findResultClauseMistakes(types: TypeInference): Finding[] {
  const moves = [...types.rule.moves.values()];
  const verdicts = new Map<string, Finding | undefined>();
  for (const move of moves) {
    for (const clause of move.resultClauses) {
      const key = `${clause.result} ${clause.when ? formatLocation(clause.when.at) : ''}`;
      if (!verdicts.has(key) || verdicts.get(key))
        verdicts.set(key, checkReachability(clause, move, types) ?? checkDefaultPosition(clause, move, types));
    }
  }
  const gaps = moves.flatMap((move) => checkExhaustiveness(move, types));
  const oncePerLine = gaps.filter(({ at }, index) => gaps.findIndex((other) => other.at === at) === index);
  return [...[...verdicts.values()].filter((finding) => finding !== undefined), ...oncePerLine];
}
