/** Static analysis of which stats and options a rule can read on a set of sheets. */
import { findReferences, type Reference } from '../../language/formula/expression.js';
import type { Rule, Stat } from '../../language/rules/rule.js';
import { OWN, type Sheet } from './sheet.js';

/** What counts as reading a name. */
interface Analysis {
  spaces: Reference['space'][];
  listFormulas(stat: Stat): unknown;
  cache: WeakMap<Rule, Set<string>>;
}

const ANALYSES = {
  /** Its value can reach a fight. */
  value: {
    spaces: ['stat', 'printed', 'derived', 'option'],
    listFormulas: (stat) => [stat.default, stat.formula, stat.changes],
    cache: new WeakMap(),
  },
  /** The rule may also only test that it is stated, or validate another stat against it. */
  any: {
    spaces: ['stat', 'printed', 'derived', 'option', 'stated'],
    listFormulas: (stat) => stat,
    cache: new WeakMap(),
  },
} satisfies Record<string, Analysis>;

export function getStatKey(name: string, isAttackStat: boolean): string {
  return `${isAttackStat ? 'attack' : 'own'} ${name}`;
}

export function getReferenceKey({ space, name, attack }: Pick<Reference, 'space' | 'name' | 'attack'>): string {
  return space === 'option' ? `option ${name}` : getStatKey(name, attack !== undefined);
}

/** Adds to `keys` the stats and options that `references` lead to, through the rule's own formulas. */
function addReachableNames(references: Reference[], rule: Rule, keys: Set<string>, analysis: Analysis): Set<string> {
  for (const reference of references) {
    const { space, name, attack } = reference;
    if (!analysis.spaces.includes(space) || keys.has(getReferenceKey(reference))) continue;
    keys.add(getReferenceKey(reference));
    const stat = space === 'option' ? undefined : (attack ? rule.attackStats : rule.stats).get(name);
    if (stat) references.push(...findReferences(analysis.listFormulas(stat)));
  }
  return keys;
}

/** The keys of the stats and options from which the rule derives a total. */
export function findParts({ formula }: Stat, rule: Rule): Set<string> {
  return addReachableNames(findReferences(formula), rule, new Set(), ANALYSES.value);
}

/** Every part of a rule is a root of the search, apart from those that a formula must name. */
function findRootReferences(rule: Rule): Reference[] {
  return findReferences({ ...rule, parent: null, stats: null, attackStats: null, options: null, tables: null });
}

/** The keys of the stats and options that a formula of the rule or of `sheets`, or `otherRoots`, can reach. */
export function findNamesRead(
  sheets: Sheet[],
  use: keyof typeof ANALYSES = 'value',
  otherRoots: Reference[] = [],
): Set<string> {
  const analysis: Analysis = ANALYSES[use];
  const { rule } = sheets[0]!;
  const ruleKeys = analysis.cache.getOrInsertComputed(rule, () =>
    addReachableNames(findRootReferences(rule), rule, new Set(), analysis),
  );
  const roots = [...otherRoots, ...findReferences(sheets.map((sheet) => sheet.tactics()))];
  const keys = addReachableNames(roots, rule, new Set(ruleKeys), analysis);
  const statedValues = sheets.flatMap((sheet) =>
    Array.from({ length: sheet.attacks + 1 }, (_, index) => index + OWN).flatMap((attack) =>
      [...sheet.block(attack)!.stated].map(([name, { formula }]) => ({
        key: getStatKey(name, attack !== OWN),
        references: findReferences(formula),
      })),
    ),
  );
  for (let size = 0; size < keys.size;) {
    size = keys.size;
    for (const { key, references } of statedValues)
      if (keys.has(key)) addReachableNames(references, rule, keys, analysis);
  }
  return keys;
}
