/** A rule as one file that states everything, with `inherited` and `like` written out. */
import { Document, isScalar, visit } from 'yaml';
import { PROSE_KEYS } from '../../input/document.js';
import { sanitizeText } from '../../input/text.js';
import { isLeaf, type Leaf, type Mapping, type Tree, toPlainValue } from '../../input/tree.js';
import type { Syntax } from '../../language/formula/expression.js';
import { isNameFunction, WORD_TESTS } from '../../language/formula/link.js';
import { parseFormula } from '../../language/formula/parse.js';
import { expandFeatures, listCompiledFeatures } from '../../language/rules/features.js';
import { SHORTHANDS } from '../../language/rules/layers.js';
import type { RuleLoader } from '../../language/rules/loader.js';
import { expandMoves } from '../../language/rules/moves.js';
import type { Rule } from '../../language/rules/rule.js';
import type { RuleBody } from '../../language/rules/schema.js';

/** The formulas in which their own name means the same as `inherited`. */
const SELF_NAMED = /^(?:features\/\w+\/)?(?:(?:attack_)?stats\/(\w+)\/formula|moves\/[^/]+\/rolls\/(\w+))$/;
/** `before` and `after` have no effect once the lists are merged. A feature's lists are merged later. */
const POSITION_KEYS = /^(?!features\/).*\/#\/(before|after)$/;

/** Where `names` stand for a value: not in `stated(ac)`, nor as the word in `mode == advantage`. */
function findNameOccurrences(
  syntax: Syntax,
  names: string[],
  words: Set<string>,
): { offset: number; length: number }[] {
  if (syntax.kind === 'path') {
    const name = syntax.path.join('.');
    return names.includes(name) ? [{ offset: syntax.offset, length: name.length }] : [];
  }
  if (syntax.kind === 'constant' || (syntax.kind === 'call' && isNameFunction(syntax.name))) return [];
  const comparesWords = syntax.kind === 'call' && WORD_TESTS.has(syntax.name);
  return syntax.args.flatMap((arg, index) =>
    findNameOccurrences(arg, comparesWords && index > 0 ? names.filter((name) => !words.has(name)) : names, words),
  );
}

function inlineInherited(written: Leaf, names: string[], words: Set<string>): Leaf['value'] {
  const { value, inherited } = written;
  if (typeof value !== 'string' || !inherited) return value;
  const mentioned = names.some((name) => value.toLowerCase().includes(name));
  const found = mentioned ? findNameOccurrences(parseFormula(written), names, words) : [];
  if (found.length === 0) return value;
  const old = inlineInherited(inherited, names, words);
  if (found[0]!.length === value.trim().length) return old;
  const term = /^[\w.]+$/.test(String(old)) ? old : `(${old})`;
  return found
    .sort((a, b) => b.offset - a.offset)
    .reduce((text, { offset, length }) => `${text.slice(0, offset)}${term}${text.slice(offset + length)}`, value);
}

function flattenNode(node: Tree, path: string[], rule: Rule): unknown {
  if (Array.isArray(node)) return node.map((item) => flattenNode(item, [...path, '#'], rule));
  if (isLeaf(node)) {
    const own = SELF_NAMED.exec(path.join('/'))?.slice(1).filter(Boolean) ?? [];
    return PROSE_KEYS.has(path.at(-1)!) && own.length === 0
      ? node.value
      : inlineInherited(node, ['inherited', ...own], rule.words);
  }
  const entries = Object.entries(node)
    .filter(([key]) => !POSITION_KEYS.test([...path, key].join('/')))
    .map(([key, child]): [string, unknown] => [key, flattenNode(child, [...path, key], rule)]);
  const shorthand = path.length === 2 && SHORTHANDS[path[0] as keyof typeof SHORTHANDS];
  const [only] = entries;
  return entries.length === 1 && only![0] === shorthand && !Array.isArray(only![1])
    ? only![1]
    : Object.fromEntries(entries);
}

/** Each in the order that it is played, and with its own `doc` and not that of the move that it is like. */
function flattenMoves({ moves = {} }: RuleBody): Mapping {
  const inOrder = [...expandMoves(moves)].map(([name, { show, provokes, rolls, results, effects }]) => {
    const parts = Object.entries({ doc: moves[name]!.doc, show, provokes, rolls, results, effects });
    return [name, Object.fromEntries(parts.filter(([, part]) => part))];
  });
  return Object.fromEntries(inOrder);
}

export function formatExpandedRule(uses: Leaf<string>[], loader: RuleLoader): string {
  const rule = loader.loadRule(uses);
  const { expanded, examples, bases, isBuiltIn } = loader.inspect(...uses);
  const { features: _, ...sections } = expanded;
  const activeFeatures = listCompiledFeatures(expanded as RuleBody, rule);
  // A feature's change to a move reaches the moves that are like it, so it is written into them all.
  const moves = flattenMoves(expandFeatures(expanded as RuleBody, activeFeatures));
  const otherParts = activeFeatures.map(([name, { moves: _moves, ...feature }]) => [name, feature]);
  const features = otherParts.length > 0 && { features: Object.fromEntries(otherParts) };
  // A copy of a built-in rule extends it, to find the creatures' sections for it. A user's file may be replaced by its copy.
  const under = isBuiltIn && uses.length === 1 ? [rule.name] : bases;
  const document = new Document({
    name: isBuiltIn ? `${rule.name.replaceAll(' + ', '-')}-expanded` : rule.name,
    doc: rule.doc || undefined,
    extends: under.length > 1 ? under : under[0],
    complete: true,
    ...(flattenNode({ ...sections, moves, ...features }, [], rule) as object),
    examples: examples.length > 0 ? toPlainValue(examples as Tree) : undefined,
  });
  visit(document, {
    Scalar(_, node): void {
      if (typeof node.value === 'string') node.value = sanitizeText(node.value);
    },
    Seq(_, node): void {
      node.flow = node.items.every(isScalar);
    },
  });
  document.commentBefore =
    ' Everything is written out here. "extends" only says which game the creatures\' numbers are for.';
  return document.toString({ lineWidth: 110, flowCollectionPadding: false });
}
