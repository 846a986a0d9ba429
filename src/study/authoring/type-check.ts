/** Finds values whose type is wrong for their use, for any sheets. */
import type { SourceLocation } from '../../input/errors.js';
import { evaluateFormula } from '../../language/formula/evaluate.js';
import type { Expression } from '../../language/formula/expression.js';
import { getArgumentUse, type ValueUse } from '../../language/formula/signatures.js';
import { CONSTANT_SCOPE } from '../../language/rules/options.js';
import { collectFindings, type Finding } from './findings.js';
import { formatFormula } from './format-formula.js';
import { type FormulaSite, getArguments, listSubexpressions, locateExpression } from './formulas.js';
import { AMOUNT, DICE, LIST, NUMBER, type TypeInference, WORD } from './type-inference.js';

const EXPECTED_DESCRIPTIONS: Partial<Record<ValueUse, string>> = {
  test: 'a test',
  amount: 'a number',
  dice: 'dice',
  number: 'a plain number',
  rolled: 'a number',
  word: 'a word',
  list: 'a list',
  single: 'one value',
};

function describeType(types: number): string {
  return types === DICE ? 'dice' : types & AMOUNT ? 'a number' : types & WORD ? 'a word' : 'a list';
}

const ANY_TYPE = AMOUNT | WORD | LIST;
const ACCEPTED_TYPES: Record<ValueUse, number> = {
  any: ANY_TYPE,
  result: ANY_TYPE,
  test: NUMBER,
  rolled: NUMBER,
  single: NUMBER | WORD,
  amount: AMOUNT,
  dice: AMOUNT,
  number: NUMBER,
  word: WORD,
  list: LIST,
};

function getAcceptedTypes(use: ValueUse, mayRoll: boolean): number {
  const rollsDice = mayRoll && (use === 'test' || use === 'rolled' || use === 'single');
  return ACCEPTED_TYPES[use] | (rollsDice ? DICE : 0);
}

function suggestTypeFix(use: ValueUse, types: number, text: string): string {
  if (use === 'list') return `Put it in square brackets: [${text}].`;
  if (types === LIST) return `To ask whether a list holds something, write: ... in ${text}.`;
  if (use === 'word') return 'Give a word, in quotes if it is also the name of a stat.';
  if (types === DICE) return 'Make the roll in a move, under "rolls", or use average(), minimum() or maximum().';
  return 'Compare a word with "==" or "in", or turn it into a number with a table.';
}

/** The use of the argument at `index`, given the `use` of the whole expression. */
function resolveArgumentUse(expression: Expression, index: number, use: ValueUse): ValueUse {
  if (expression.kind !== 'call') return expression.kind === 'lookup' ? 'single' : 'rolled';
  const declared = getArgumentUse(expression.name, index);
  return declared === 'result' ? use : declared;
}

export function findTypeMistakes({ formula, use, mayRoll, move, stat }: FormulaSite, types: TypeInference): Finding[] {
  const createError = (part: Expression, at: SourceLocation, cause: string, fix: string): Finding[] => [
    { severity: 'error', code: 'type-mismatch', parameters: { name: formatFormula(part) }, at, cause, fix },
  ];

  const checkUse = (part: Expression, use: ValueUse, at: SourceLocation): Finding[] => {
    const found = types.inferType(part, move);
    if (!found || found & getAcceptedTypes(use, mayRoll)) return [];
    const text = formatFormula(part);
    const cannotRoll = found === DICE && use !== 'word' && use !== 'list' && use !== 'number';
    const cause = cannotRoll
      ? `"${text}" needs a roll, but this formula is evaluated from the sheet, before any dice are rolled.`
      : `"${text}" is ${describeType(found)}, but ${EXPECTED_DESCRIPTIONS[use]} is needed here.`;
    const isResult = use === 'test' && part.kind === 'constant' && types.rule.resultNames.includes(String(part.value));
    return createError(
      part,
      at,
      cause,
      isResult ? `In an effect, write: result == ${text}.` : suggestTypeFix(use, found, text),
    );
  };

  const checkComparable = (a: Expression, b: Expression, at: SourceLocation): Finding[] => {
    const [left, right] = [a, b].map((side) => types.inferType(side, move)) as [number, number];
    if (left === LIST || right === LIST) return checkUse(left === LIST ? a : b, 'single', at);
    if (!left || !right || left & right || (left & AMOUNT && right & AMOUNT)) return [];
    const cause = `"${formatFormula(a)}" is ${describeType(left)} and "${formatFormula(b)}" is ${describeType(right)}, so they cannot be compared.`;
    return createError(a, at, cause, 'Compare a word with a word, and a number with a number.');
  };

  const checkOperands = (part: Expression, at: SourceLocation): Finding[] => {
    if (part.kind !== 'call') return [];
    const [a, b] = part.args as [Expression, Expression];
    if (part.name === '==' || part.name === '!=') return checkComparable(a, b, at);
    const isListed = part.name === 'in' && b.kind === 'call' && b.name === 'list';
    return isListed ? b.args.flatMap((item) => checkComparable(a, item, at)) : [];
  };

  /** Evaluates dice with constant arguments, to find errors such as `1d1!`. */
  const checkConstantDice = (part: Expression, at: SourceLocation): Finding[] =>
    part.kind === 'dice' &&
    listSubexpressions(part)
      .slice(1)
      .every(({ kind }) => kind === 'constant')
      ? collectFindings(at, () => {
          evaluateFormula({ expression: part, at }, CONSTANT_SCOPE);
          return [];
        })
      : [];

  const checkExpression = (part: Expression, use: ValueUse, outer: SourceLocation): Finding[] => {
    const at = locateExpression(part, outer);
    const inner = getArguments(part).flatMap((arg, index) =>
      checkExpression(arg, resolveArgumentUse(part, index, use), at),
    );
    // Only the innermost error is reported. The branches of an `if` were checked against its use.
    if (inner.length > 0 || (part.kind === 'call' && part.name === 'if')) return inner.slice(0, 1);
    const diceErrors = checkConstantDice(part, at);
    return diceErrors.length > 0 ? diceErrors : [...checkOperands(part, at), ...checkUse(part, use, at)];
  };

  const mistakes = checkExpression(formula.expression, use, formula.at);
  if (mistakes.length > 0 || stat?.type !== 'number' || types.inferType(formula.expression) !== DICE) return mistakes;
  const cause = `"${stat.name}" is a plain number, but this makes it dice, rolled afresh wherever it is used.`;
  return [
    {
      severity: 'warning',
      code: 'dice-in-number-stat',
      parameters: { name: stat.name },
      at: formula.at,
      cause,
      fix: 'If that is meant, give the stat "type: dice".',
    },
  ];
}
