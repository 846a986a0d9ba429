/**
 * A user's rule may declare a name that a built-in feature declares too, perhaps one added after the rule was written.
 * Both keep their meaning, because the feature's name is given a prefix wherever a built-in file uses it.
 */
import { PROSE_KEYS } from '../../input/document.js';
import {
  createMapping,
  getLocation,
  isLeaf,
  type Leaf,
  type Mapping,
  setLocation,
  type Tree,
  toName,
} from '../../input/tree.js';
import { getArgumentStat, type NamedFeature } from './features.js';
import type { Layer } from './layers.js';
import type { FeatureFile, RuleBody } from './schema.js';

export const BUILT_IN_NAME_PREFIX = 'built_in_';

interface Declarations {
  /** The names that formulas and effects use, and the names of triggers. */
  names: Set<string>;
  /** The `name` of list entries: actions, tactics, damage steps and effects. */
  labels: Set<string>;
  /** The `choices` of stats and options. */
  words: Set<string>;
}

/** What is renamed. Its `words` are those of its `names` that are also choices, as a condition is of `rider`. */
export type NameCollisions = Declarations;

const SECTIONS = [
  'options',
  'tables',
  'stats',
  'attack_stats',
  'tracks',
  'attack_tracks',
  'conditions',
  'moves',
] as const;
/** The mappings whose keys are declared names. */
const NAME_KEYED = new Set<string>([...SECTIONS, 'features', 'rolls', 'cost', 'changes', 'attack_defaults']);
const LABEL_KEYS = new Set(['name', 'before', 'after']);
/** Their values are keywords of the language. */
const KEYWORD_KEYS = new Set(['on', 'each', 'ends', 'who', 'target', 'refill']);

function collectDeclarations(bodies: (RuleBody | FeatureFile)[]): Declarations {
  const found: Declarations = { names: new Set(), labels: new Set(), words: new Set() };
  for (const body of bodies) {
    const moves = Object.values(body.moves ?? {});
    for (const entries of [...SECTIONS.map((section) => body[section]), ...moves.map(({ rolls }) => rolls)]) {
      for (const [name, entry] of Object.entries<object>(entries ?? {})) {
        found.names.add(name);
        const { choices } = entry as Mapping;
        if (Array.isArray(choices)) for (const word of choices) found.words.add(toName((word as Leaf).text));
      }
    }
    const lists = [body.damage_steps, body.turn?.actions, body.turn?.tactics, (body as FeatureFile).actions];
    for (const list of [...lists, ...moves.map(({ effects }) => effects)])
      for (const { name } of list ?? []) if (name) found.labels.add(toName(name.text));
  }
  return found;
}

/** The names that are derived from a feature's name, and so must be renamed together with it. */
function listDerivedNames(name: string, file: FeatureFile): string[] {
  const keys = Object.keys({ ...file.arguments, ...file.triggers });
  return [...(file.default?.value ? [] : [name]), ...keys.map((key) => getArgumentStat(name, key))];
}

/** Undefined if no user's layer declares a name that only built-in features declare. */
export function findNameCollisions(layers: Layer[]): NameCollisions | undefined {
  const userLayers = layers.filter(({ isBuiltIn }) => !isBuiltIn);
  if (userLayers.length === 0) return undefined;
  const builtInBodies = layers.flatMap(({ isBuiltIn, body }) => (isBuiltIn ? (body as RuleBody) : []));
  // A complete rule replaces the built-in features, so none of its names can collide with theirs.
  const userBodies = userLayers.flatMap(({ isComplete, body }) => (isComplete ? [] : (body as RuleBody)));
  const isReplaced = ([name, file]: NamedFeature): boolean =>
    userBodies.some(({ features }) => features?.[name] && (!file.default || features[name].remove?.value));
  const features = builtInBodies
    .flatMap((body) => Object.entries(body.features ?? {}))
    .filter((feature) => !isReplaced(feature));
  const inherited = collectDeclarations(builtInBodies);
  const ofFeatures = collectDeclarations(features.map(([, file]) => file));
  const builtInWords = inherited.words.union(ofFeatures.words);
  const declared = collectDeclarations(userBodies);
  const userNames = declared.names
    .union(declared.words.difference(builtInWords))
    .union(new Set(userBodies.flatMap(({ triggers = {} }) => Object.keys(triggers))))
    .difference(inherited.names);
  const names = userNames.intersection(ofFeatures.names);
  for (const [name, file] of features) {
    const derivedNames = listDerivedNames(name, file);
    if (derivedNames.some((each) => userNames.has(each))) for (const each of [name, ...derivedNames]) names.add(each);
  }
  const labels = declared.labels.intersection(ofFeatures.labels).difference(inherited.labels);
  return names.size + labels.size > 0 ? { names, labels, words: names.intersection(builtInWords) } : undefined;
}

/** `isRenamed` gets each name in `text`, and whether it is in quotes. */
function addPrefixes(text: string, isRenamed: (name: string, isQuoted: boolean) => boolean): string {
  return text.replace(/\b[a-z_]\w*/g, (name, offset: number) =>
    isRenamed(name, text[offset - 1] === '"') ? BUILT_IN_NAME_PREFIX + name : name,
  );
}

export function renameInLeaf(leaf: Leaf, isRenamed: (name: string, isQuoted: boolean) => boolean): Leaf {
  if (typeof leaf.value !== 'string') return leaf;
  const text = addPrefixes(leaf.value, isRenamed);
  return text === leaf.value ? leaf : { ...leaf, value: text, text };
}

/** A list of words keeps each renamed word in both forms, so that it holds for the user's name too. */
export function renameInWords(words: Leaf[], isRenamed: (word: string) => boolean): Leaf[] {
  const added = words.flatMap((word) => (isRenamed(toName(word.text)) ? renameInLeaf(word, isRenamed) : []));
  return added.length > 0 ? setLocation([...words, ...added], getLocation(words) ?? words[0]!.at) : words;
}

/** A copy of the body of a built-in rule file. */
export function renameInRule(body: Mapping, { names, labels, words }: NameCollisions): Mapping {
  const renameNode = (node: Tree, path: string[]): Tree => {
    const key = path.at(-1) ?? '';
    if (isLeaf(node)) {
      if (LABEL_KEYS.has(key) && path.at(-2) === '#') return renameInLeaf(node, (name) => labels.has(name));
      if (PROSE_KEYS.has(key) || KEYWORD_KEYS.has(key)) return node;
      const namesCondition = key === 'give' || key === 'lift';
      return renameInLeaf(node, (name, isQuoted) => (isQuoted && !namesCondition ? words : names).has(name));
    }
    if (Array.isArray(node)) {
      if (node.every(isLeaf)) return renameInWords(node, (word) => words.has(word));
      return setLocation(
        node.map((item) => renameNode(item, [...path, '#'])),
        getLocation(node),
      );
    }
    const hasNameKeys = NAME_KEYED.has(key) || path.at(-2) === 'attacks';
    const entries = Object.entries(node).map(([name, child]) => [
      hasNameKeys ? addPrefixes(name, (each) => names.has(each)) : name,
      renameNode(child, [...path, name]),
    ]);
    return createMapping(getLocation(node), Object.fromEntries(entries));
  };
  return renameNode(body, []) as Mapping;
}
