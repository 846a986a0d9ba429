/** A sheet's `features`, which is short for a true-or-false stat for each feature, and a stat for each argument. */
import { throwInputError } from '../../input/errors.js';
import { isBuiltInLocation } from '../../input/sources.js';
import { toWords } from '../../input/text.js';
import { createLeaf, getKeyLocation, isLeaf, type Leaf, type Mapping, type Tree, toName } from '../../input/tree.js';
import type { Rule } from '../../language/rules/rule.js';
import type { CreatureLayer, FeatureStat } from './creature.js';

function readFeatureEntry(feature: string, entry: Tree): FeatureStat[] {
  // A string is a test, such as `level >= 7`.
  if (isLeaf(entry) && ['boolean', 'string'].includes(typeof entry.value))
    return [{ feature, stat: feature, value: entry }];
  // `- parry:` with nothing after it.
  const args = isLeaf(entry) && entry.value === null ? {} : entry;
  if (isLeaf(args) || Array.isArray(args))
    return throwInputError({
      code: 'feature-value',
      parameters: { feature },
      at: getKeyLocation(entry),
      cause: `The feature "${feature}" takes true, false, a test or named arguments.`,
      fix: `Name the argument, as in "{ ${feature}: { ARGUMENT: 3 } }".`,
    });
  return [
    { feature, stat: feature, value: createLeaf(true, getKeyLocation(entry)) },
    ...Object.entries(args).map(([argument, value]) => ({
      feature,
      argument,
      stat: `${feature}_${argument}`,
      value: value as Leaf | Leaf[],
    })),
  ];
}

/** Takes a list of names and mappings, one such mapping, or names with commas between them. */
export function readFeatureStats(features: Tree = []): FeatureStat[] {
  return [features].flat().flatMap((item) => {
    if (!isLeaf(item)) return Object.entries(item as Mapping).flatMap((entry) => readFeatureEntry(...entry));
    const names = item.text.split(',').map(toName).filter(Boolean);
    return names.flatMap((name) => readFeatureEntry(name, createLeaf(true, item.at)));
  });
}

/** A built-in variant that takes over a feature's stat means the same by it. */
function isRedeclaredByBuiltIn(name: string, rule: Rule | null): boolean {
  const stat = rule?.stats.get(name);
  if (!stat || stat.isFromFeature) return false;
  return (stat.formula && isBuiltInLocation(stat.formula.at)) || isRedeclaredByBuiltIn(name, rule!.parent);
}

/**
 * `rule` may lack a feature of its base game, and use that feature's names for stats of its own. A built-in sheet then
 * states none of them, and lists them as not modelled.
 */
export function removeDroppedFeatures(layer: CreatureLayer, rule: Rule): CreatureLayer {
  if (layer.owner !== undefined || layer.isImported) return layer;
  let game: Rule | null = rule;
  while (game && game.name !== layer.under) game = game.parent;
  const omitted = [...(game?.features ?? [])].flatMap(([name, { stats }]) =>
    rule.features.has(name) ? [] : stats.filter((stat) => layer.stats.has(stat) && !isRedeclaredByBuiltIn(stat, rule)),
  );
  if (omitted.length === 0) return layer;
  return {
    ...layer,
    stats: new Map([...layer.stats].filter(([name]) => !omitted.includes(name))),
    notModelled: [
      ...(layer.notModelled ?? []),
      ...omitted.filter((name) => game!.features.has(name) || game!.stats.get(name)!.attacks).map(toWords),
    ],
  };
}
