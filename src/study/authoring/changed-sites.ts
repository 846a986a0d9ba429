/** Selects the formulas that a user's files can affect. The others are as in a built-in rule, which the tests lint. */
import { isBuiltInLocation } from '../../input/sources.js';
import { getLocation, isLeaf, type Tree } from '../../input/tree.js';
import type { Expression, Formula, LookupTable } from '../../language/formula/expression.js';
import { getUserSource } from '../../language/rules/loader.js';
import type { Rule } from '../../language/rules/rule.js';
import { type FormulaSite, getArguments } from './formulas.js';

/** Every key at any depth, which includes each name that `tree` declares, changes or removes. */
function collectKeys(tree: Tree, keys: Set<string>): void {
  if (isLeaf(tree)) return;
  for (const [key, child] of Object.entries(tree)) collectKeys(child, keys.add(key.split('.').at(-1)!));
}

/** Undefined unless `rule` is the user's files on top of one precompiled built-in rule. */
function findChangedNames(rule: Rule): Set<string> | undefined {
  const bodies = getUserSource(rule)?.bodies ?? [];
  const base = bodies.reduce<Rule | null | undefined>((each) => each?.parent, rule);
  if (bodies.length === 0 || !base?.content) return undefined;
  const names = new Set<string>();
  for (const body of bodies) collectKeys(body, names);
  return names;
}

export function selectChangedSites(rule: Rule, sites: FormulaSite[]): FormulaSite[] {
  const changedNames = findChangedNames(rule);
  if (!changedNames) return sites;
  const isAffected = (node: Expression | LookupTable): boolean => {
    const at = getLocation(node);
    if (at && !isBuiltInLocation(at)) return true;
    if (node.kind === 'table') return changedNames.has(node.name) || node.rows.some(({ value }) => isAffected(value));
    // A name that was removed may now be read as a word.
    if (node.kind === 'constant') return typeof node.value === 'string' && changedNames.has(node.value);
    if (node.kind === 'reference') return changedNames.has(node.name);
    return (node.kind === 'lookup' && isAffected(node.table)) || getArguments(node).some(isAffected);
  };
  const isChanged = ({ at, expression }: Formula): boolean => !isBuiltInLocation(at) || isAffected(expression);
  // A stat or roll whose formula is affected affects the formulas that read it in turn.
  const definitions: [string, Formula][] = [
    ...sites.flatMap(({ stat, formula }): [string, Formula][] => (stat ? [[stat.name, formula]] : [])),
    ...rule.moves.values().flatMap(({ rolls }) => rolls),
  ];
  for (let count = -1; count < changedNames.size;) {
    count = changedNames.size;
    for (const [name, formula] of definitions)
      if (!changedNames.has(name) && isChanged(formula)) changedNames.add(name);
  }
  return sites.filter(({ stat, formula }) => (stat && changedNames.has(stat.name)) || isChanged(formula));
}
