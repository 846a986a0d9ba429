/** The built-in rules as the build parsed and compiled them, which saves Node and the browser most of their start-up. */
import { readDocument } from '../../input/document.js';
import type { SourceLocation } from '../../input/errors.js';
import { createGraphUnpacker, packGraphs } from '../../input/graph-pack.js';
import type { Sources } from '../../input/sources.js';
import { createMapping, getLocation, isLeaf, type Leaf, setLocation, type Tree } from '../../input/tree.js';
import { RuleLoader } from './loader.js';
import type { Rule } from './rule.js';

/** A `parent` that is a root of the pack is given by name, so that its variants share it. */
type PackedRule = Omit<Rule, 'parent'> & { parent: Rule | string | null };

/** A tree with the locations of its branches as data. A list has no `keys`. */
type PackedTree = Leaf | { at: SourceLocation; keys?: string[]; children: PackedTree[] };

function packTree(tree: Tree): PackedTree {
  if (isLeaf(tree)) return tree;
  const keys = Array.isArray(tree) ? undefined : Object.keys(tree);
  return { at: getLocation(tree), keys, children: Object.values(tree).map(packTree) };
}

function unpackTree(packed: PackedTree): Tree {
  if (isLeaf(packed)) return packed;
  const { at, keys, children } = packed;
  if (!keys) return setLocation(children.map(unpackTree), at);
  return createMapping(at, Object.fromEntries(keys.map((key, index) => [key, unpackTree(children[index]!)])));
}

/** Packs each compiled rule, and each parsed file, because a user's rule is merged with the files that it extends. */
export function packRules(sources: Sources, hashRule: (rule: Rule) => string): Uint8Array {
  const builtIns = new RuleLoader(sources).loadBuiltInRules();
  // Includes `common`, the root of every rule.
  const rules = new Set([...builtIns, ...builtIns.flatMap(({ parent }) => (parent && !parent.parent ? parent : []))]);
  const roots: Record<string, PackedRule | PackedTree> = {};
  for (const rule of rules) {
    const { name, parent } = rule;
    roots[name] = { ...rule, content: hashRule(rule), parent: parent && rules.has(parent) ? parent.name : parent };
  }
  for (const name of sources.list('rules')) {
    const { text, file } = sources.readBuiltIn('rules', name);
    roots[file] = packTree(readDocument(text, file));
  }
  return packGraphs(roots);
}

/** `readPack` is called on first use. If it returns undefined, the loader compiles the rules from their text. */
export function openRulePack(readPack: () => Uint8Array | undefined): Required<Pick<Sources, 'compiled' | 'parsed'>> {
  let unpacker: ((name: string) => unknown) | undefined;
  const unpack = (name: string): unknown => {
    if (!unpacker) {
      const bytes = readPack();
      unpacker = bytes ? createGraphUnpacker(bytes) : () => undefined;
    }
    return unpacker(name);
  };
  const rules = new Map<string, Rule | undefined>();
  const compiled = (name: string): Rule | undefined =>
    rules.getOrInsertComputed(name, () => {
      const rule = unpack(name) as PackedRule | undefined;
      return rule && { ...rule, parent: typeof rule.parent === 'string' ? compiled(rule.parent)! : rule.parent };
    });
  return {
    compiled,
    parsed({ file }) {
      const tree = unpack(file) as PackedTree | undefined;
      return tree && unpackTree(tree);
    },
  };
}
