/** The attacks that a sheet gets by listing words under a stat that has `attacks`, such as `spells`. */
import { isLeaf, toName } from '../../input/tree.js';
import type { Rule } from '../../language/rules/rule.js';
import type { CreatureLayer, RawStats } from './creature.js';

/** The words of the list `stat`, as names. */
export function readListedWords(layers: CreatureLayer[], stat: string): string[] {
  const written = layers.findLast(({ stats }) => stats.has(stat))?.stats.get(stat) ?? [];
  return [written].flat().flatMap(({ text }) => text.split(',').map(toName));
}

/** By name, in the rule's order. */
function findListedAttacks(layers: CreatureLayer[], rule: Rule): Map<string, RawStats> {
  const found = new Map<string, RawStats>();
  for (const { name, attacks } of rule.stats.values()) {
    if (!attacks) continue;
    const words = readListedWords(layers, name);
    for (const [word, stats] of attacks) if (stats && words.includes(word)) found.set(word, stats);
  }
  return found;
}

/**
 * Listed attacks follow the sheet's own, whose indexes therefore stay the same in every version of the sheet. An own
 * attack with the name of a listed one keeps its index and overrides that one's stats.
 */
export function addListedAttacks(layers: CreatureLayer[], rule: Rule): CreatureLayer[] {
  const listed = findListedAttacks(layers, rule);
  if (listed.size === 0) return layers;
  const lastIndex = layers.findLastIndex(({ attacks }) => attacks);
  const last: CreatureLayer = layers[lastIndex] ?? { under: null, generation: 0, stats: new Map() };
  const own = (last.attacks ?? []).map((stats) => {
    const name = stats.get('name');
    const word = isLeaf(name) ? toName(name.text) : '';
    const defaults = listed.get(word) ?? [];
    listed.delete(word);
    return new Map([...defaults, ...stats]);
  });
  const extended = { ...last, attacks: [...own, ...listed.values()] };
  return lastIndex < 0 ? [extended, ...layers] : layers.with(lastIndex, extended);
}
