/** The derivation of each stat of a sheet. */

import { ignoreInputError } from '../../input/errors.js';
import { evaluateFormula, evaluatePredicate } from '../../language/formula/evaluate.js';
import { type Expression, findReferences, type Reference } from '../../language/formula/expression.js';
import { formatValue } from '../../language/formula/value.js';
import type { Stat } from '../../language/rules/rule.js';
import { OWN, type Sheet } from '../../scenario/sheets/sheet.js';
import { createInitialStatEvaluator, type StatEvaluator } from '../../scenario/sheets/stat-evaluator.js';
import type { StatUsed } from '../statistics/rules-used.js';
import { formatFormula } from './format-formula.js';
import { getReferencedStat } from './type-inference.js';

export interface Derived {
  name: string;
  value: string;
  origin: 'stated' | 'derived';
  /** The formula, less the branches that are not taken and the terms that are 0. */
  formula?: string;
  /** The same, with the values put in. */
  working?: string;
  /** What the sheet states, if the rule moves it. */
  printed?: string;
}

function deriveStat(stat: Stat, attack: number, reader: StatEvaluator): { line: Derived; reads: Reference[] } {
  const scope = reader.scope(attack);
  const { at } = reader.sheet.creature;
  const tryEvaluate = (expression: Expression): string | undefined =>
    ignoreInputError(() => formatValue(evaluateFormula({ expression, at }, scope)));
  const printed: Reference = {
    kind: 'reference',
    space: 'printed',
    name: stat.name,
    attack: attack === OWN ? undefined : 'this',
  };
  const isZero = (term: Expression): boolean => ['0', 'false'].includes(tryEvaluate(term) ?? '');
  const trim = (part: Expression): Expression => {
    if (part.kind === 'reference' && part.space === 'inherited') return printed;
    if (part.kind !== 'call' || part.name === 'each_attack') return part;
    const args = part.args.map(trim);
    const [a, b, c] = args as [Expression, Expression, Expression];
    const taken =
      part.name === 'if' ? ignoreInputError(() => evaluatePredicate({ expression: a, at }, scope)) : undefined;
    if (taken !== undefined) return taken ? b : c;
    if ((part.name === '+' || part.name === '-') && isZero(b)) return a;
    return part.name === '+' && isZero(a) ? b : { ...part, args };
  };

  const stated = reader.sheet.block(attack)!.stated.get(stat.name)?.formula;
  const line: Derived = {
    name: stat.name,
    value: formatValue(reader.stat(stat.name, attack)),
    origin: stated ? 'stated' : 'derived',
  };
  if (stated && tryEvaluate(printed) !== line.value) line.printed = tryEvaluate(printed);
  const source = stated && (stat.total || !stat.formula) ? stated : (stat.formula ?? stat.default)!;
  const expression = trim(source.expression);
  const reads = findReferences(expression);
  if (reads.length === 0) return { line, reads };
  const instead = (part: Expression): string | undefined => {
    if (part === expression) return part.kind === 'reference' ? line.value : undefined;
    const isLookedUp = part.kind === 'reference' || part.kind === 'lookup';
    const value = isLookedUp || (part.kind === 'call' && part.name === 'each_attack') ? tryEvaluate(part) : undefined;
    return value !== undefined && /[-+]/.test(value) ? `(${value})` : value;
  };
  line.formula = formatFormula(expression, { ownAttack: attack !== OWN });
  line.working = formatFormula(expression, { substitute: instead });
  return { line, reads };
}

/** The stats that a report would list, and the steps that they go through, for the creature and then each attack. */
export function deriveStats(sheet: Sheet, listed: StatUsed[][]): Derived[][] {
  const reader = createInitialStatEvaluator(sheet);
  const lines = listed.map(() => new Map<Stat, Derived>());
  const add = (stat: Stat, attack: number): void => {
    const found = lines[attack + 1]!.has(stat) ? undefined : ignoreInputError(() => deriveStat(stat, attack, reader));
    if (!found) return;
    lines[attack + 1]!.set(stat, found.line);
    for (const read of found.reads) {
      const step = read.space === 'stat' && read.attack !== 'first' ? getReferencedStat(sheet.rule, read) : undefined;
      if (step?.formula && (attack !== OWN || !read.attack)) add(step, read.attack ? attack : OWN);
    }
  };
  for (const [block, stats] of listed.entries())
    for (const { name } of stats) add(sheet.declared(block - 1).get(name)!, block - 1);
  // Hit points may come from a default, such as a class's hit dice, which reports do not list.
  const { pool, stats, tracks } = sheet.rule;
  for (const stat of stats.values()) if (stat.name === pool || tracks.get(stat.name)?.out) add(stat, OWN);
  return lines.map((found, block) => [...sheet.declared(block - 1).values()].flatMap((stat) => found.get(stat) ?? []));
}
