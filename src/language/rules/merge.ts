/** Merges one rule file over another. Mappings merge by key, and lists by the `name` of their entries. */
import { formatLocation, mapCollectingErrors, throwInputError } from '../../input/errors.js';
import { isBuiltInLocation } from '../../input/sources.js';
import { suggestName } from '../../input/suggest.js';
import {
  createMapping,
  getLocation,
  isLeaf,
  isMapping,
  type Leaf,
  type Mapping,
  setLocation,
  type Tree,
  toName,
} from '../../input/tree.js';

/** These end in a catch-all, so a new entry goes just before the last unless it says where. */
const FIRST_MATCH_LISTS = new Set(['results', 'damage_steps', 'tactics']);
const METADATA_KEYS = new Set(['doc', 'name', 'before', 'after']);

export interface MergeContext {
  /** Whether something written in `file` may be replaced: not if that file is a sibling in a stack. By default, yes. */
  mayReplace?: (file: string) => boolean;
  /** What earlier calls have copied. Those mappings are changed in place, so that many layers take linear time. */
  copies?: Set<Mapping>;
}

/** What has been removed from each merged mapping or list, so that a sibling that adds it again is a conflict. */
const removals = new WeakMap<object, Map<string, Tree>>();

/** The name leaves and compiled forms of new entries with no `before` or `after`. Only the linter reads it. */
export const unpositionedEntries = new WeakSet<object>();

function copyRemovals(base: object, merged: object): Map<string, Tree> {
  return removals.set(merged, new Map(removals.get(base))).get(merged)!;
}

export function mergeMappings(base: Mapping, layer: Mapping, context: MergeContext = {}, path: string[] = []): Mapping {
  const at = getLocation(layer);
  const merged = context.copies?.has(base) ? setLocation(base, at) : createMapping(at, base);
  context.copies?.add(merged);
  const removed = copyRemovals(base, merged);
  mapCollectingErrors(Object.entries(layer), ([key, node]) => {
    const old = base[key];
    if (removed.has(key)) checkConflict(removed.get(key)!, node, context, [...path, key]);
    if (isRemoval(node)) {
      if (!old)
        throwInputError({
          code: 'unknown-entry',
          parameters: { name: key },
          at: getLocation(node),
          cause: `There is no "${key}" to remove.`,
          fix: suggestName(key, Object.keys(base)),
        });
      checkConflict(old, node, context, [...path, key]);
      delete merged[key];
      removed.set(key, node);
    } else merged[key] = old ? mergeNodes(old, node, context, [...path, key]) : node;
  });
  return merged;
}

function mergeNodes(old: Tree, node: Tree, context: MergeContext, path: string[]): Tree {
  const key = path.at(-1)!;
  if (isReplacedFeature(old, node, path)) return node;
  if (isMapping(old) && isMapping(node)) return mergeMappings(old, node, context, path);
  if (Array.isArray(old) && Array.isArray(node) && node.every(isMapping)) {
    return mergeLists(old as Mapping[], node, context, path);
  }
  if (!METADATA_KEYS.has(key)) checkConflict(old, node, context, path);
  return isLeaf(old) && isLeaf(node) ? linkInherited(node, old) : node;
}

/** A user's feature is not merged with an optional built-in one of its name, which may have been added since. */
function isReplacedFeature(old: Tree, node: Tree, path: string[]): boolean {
  const isOptionalFeature = path.length === 2 && path[0] === 'features' && isMapping(old) && !old.default;
  return isOptionalFeature && isBuiltInLocation(getLocation(old)) && !isBuiltInLocation(getLocation(node));
}

function linkInherited(node: Leaf, old: Leaf): Leaf {
  return { ...node, inherited: node.inherited ? linkInherited(node.inherited, old) : old };
}

function mergeLists(base: Mapping[], layer: Mapping[], context: MergeContext, path: string[]): Mapping[] {
  const merged = setLocation([...base], getLocation(layer));
  const findIndex = (name: Leaf): number => merged.findIndex((item) => getEntryName(item) === toName(name.text));
  const requireIndex = (name: Leaf): number => {
    if (findIndex(name) >= 0) return findIndex(name);
    const names = merged.flatMap((item) => getEntryName(item) ?? []);
    return throwInputError({
      code: 'unknown-entry',
      parameters: { name: name.text, list: path.join('.') },
      at: name.at,
      cause: `There is no "${name.text}" in ${path.join('.')}.`,
      fix: suggestName(name.text, names),
    });
  };
  const removed = copyRemovals(base, merged);
  mapCollectingErrors(layer, (item) => {
    const { name, before, after } = item as Record<string, Leaf | undefined>;
    const removal = name && removed.get(toName(name.text));
    if (removal) checkConflict(removal, item, context, [...path, name.text]);
    if (isRemoval(item)) {
      const index = requireIndex(
        name ??
          throwInputError({
            code: 'missing-key',
            parameters: { key: 'name' },
            at: getLocation(item),
            cause: 'Say which entry to remove, with "name".',
          }),
      );
      checkConflict(merged.splice(index, 1)[0]!, item, context, [...path, name!.text]);
      removed.set(toName(name!.text), item);
      return;
    }
    const found = name ? findIndex(name) : -1;
    const old = found < 0 ? undefined : merged.splice(found, 1)[0];
    const last = FIRST_MATCH_LISTS.has(path.at(-1)!) ? Math.max(0, merged.length - 1) : merged.length;
    if (name && !old && !before && !after) unpositionedEntries.add(name);
    const index = before ? requireIndex(before) : after ? requireIndex(after) + 1 : old ? found : last;
    merged.splice(index, 0, old ? mergeMappings(old, item, context, [...path, name!.text]) : item);
  });
  return merged;
}

function getEntryName(item: Mapping): string | undefined {
  return item.name && toName((item.name as Leaf).text);
}

export function isRemoval(node: Tree): boolean {
  return isMapping(node) && isLeaf(node.remove) && node.remove.value === true;
}

function checkConflict(old: Tree, node: Tree, context: MergeContext, path: string[]): void {
  if (!context.mayReplace) return;
  if (!isLeaf(old)) {
    for (const child of Object.values(old)) checkConflict(child, node, context, path);
  } else if (!context.mayReplace(old.at.file)) {
    throwInputError({
      code: 'stack-conflict',
      parameters: { path: path.join('.') },
      at: getLocation(node),
      cause: `This changes ${path.join('.')}, and so does ${formatLocation(old.at)}, so the two rules cannot be stacked.`,
      fix: 'Make one of them extend the other, and write there how the two changes combine.',
    });
  }
}
