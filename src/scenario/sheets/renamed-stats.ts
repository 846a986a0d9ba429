/** Points a sheet at the names of built-in features that have a prefix because the user's rule declares them too. */
import { isBuiltInLocation } from '../../input/sources.js';
import { isLeaf, type Leaf } from '../../input/tree.js';
import { BUILT_IN_NAME_PREFIX, renameInLeaf, renameInWords } from '../../language/rules/name-collisions.js';
import type { Rule, Stat } from '../../language/rules/rule.js';
import { splitWords } from '../../language/rules/stats.js';
import type { CreatureLayer, RawStats } from './creature.js';

const renamedByRule = new WeakMap<Rule, Set<string>>();

/** Without the prefix. They are read from the rule's declarations, so that its expanded copy has them too. */
function getRenamedNames(rule: Rule): Set<string> {
  return renamedByRule.getOrInsertComputed(rule, () => {
    const { options, tables, stats, attackStats, tracks, attackTracks, conditions, moves } = rule;
    const names = [options, tables, stats, attackStats, tracks, attackTracks, conditions, moves]
      .flatMap((section) => [...section.keys()])
      .filter((name) => name.startsWith(BUILT_IN_NAME_PREFIX));
    return new Set(names.map((name) => name.slice(BUILT_IN_NAME_PREFIX.length)));
  });
}

/**
 * A built-in sheet, and the `features` of any sheet, mean the built-in name. Elsewhere a name is the user's, unless the
 * user's is of a kind that cannot stand there. It is idempotent.
 */
export function renameInLayer(layer: CreatureLayer, rule: Rule): CreatureLayer {
  const renamed = getRenamedNames(rule);
  if (renamed.size === 0) return layer;
  const isBuiltIn = (value: Leaf | Leaf[]): boolean => [value].flat().some(({ at }) => isBuiltInLocation(at));
  const renameFormula = (leaf: Leaf): Leaf =>
    isBuiltIn(leaf) ? renameInLeaf(leaf, (name, isQuoted) => !isQuoted && renamed.has(name)) : leaf;
  const renameValue = (value: Leaf | Leaf[], { type, choices = [] }: Stat): Leaf | Leaf[] => {
    const hasChoice = (word: string): boolean => choices.includes(BUILT_IN_NAME_PREFIX + word);
    if (type === 'words') return renameInWords(isLeaf(value) ? splitWords(value) : value, hasChoice);
    if (!isLeaf(value)) return value;
    if (type !== 'word') return renameFormula(value);
    return renameInLeaf(value, (word) => hasChoice(word) && (isBuiltIn(value) || !rule.conditions.has(word)));
  };
  const renameStats = (stats: RawStats, declared: Map<string, Stat>, featureStats: string[] = []): RawStats =>
    new Map(
      [...stats].map(([name, value]) => {
        const meansBuiltIn = isBuiltIn(value) || featureStats.includes(name) || !declared.has(name);
        const stat = (meansBuiltIn && declared.get(BUILT_IN_NAME_PREFIX + name)) || declared.get(name);
        return stat ? [stat.name, renameValue(value, stat)] : [name, value];
      }),
    );
  return {
    ...layer,
    stats: renameStats(
      layer.stats,
      rule.stats,
      layer.featureStats?.map(({ stat }) => stat),
    ),
    attacks: layer.attacks?.map((attack) => renameStats(attack, rule.attackStats)),
    tactics: layer.tactics?.map(({ move, when }) => ({ move: renameFormula(move), when: when && renameFormula(when) })),
  };
}
