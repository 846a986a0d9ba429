/** Merges the layers of a rule or a stack, compiles them, and caches the result. */
import { readDocument } from '../../input/document.js';
import { mapCollectingErrors, rewriteErrors, throwInputError } from '../../input/errors.js';
import type { Sources } from '../../input/sources.js';
import { createLeaf, createMapping, getLocation, type Leaf, type Mapping } from '../../input/tree.js';
import { compileRule } from './compile.js';
import { COMMON, DEFAULTS, expandShorthands, type Layer, LayerReader, stackLayers } from './layers.js';
import { mergeMappings } from './merge.js';
import { findNameCollisions, type NameCollisions, renameInRule } from './name-collisions.js';
import { relocateErrors, type UserSource } from './relocate-errors.js';
import type { Rule } from './rule.js';
import type { RuleBody } from './schema.js';

/** Layers that are merged and compiled. `source` is undefined for one built-in rule. */
interface Stack {
  body: Mapping;
  rule: Rule;
  source: UserSource | undefined;
  builtInFiles: ReadonlySet<string>;
}

export interface Inspection {
  /** Of a stack, the last. */
  file: string;
  isBuiltIn: boolean;
  /** What it extends, or the members of a stack: built-in rules by name, and others by path. */
  bases: string[];
  /** A stack has none: those of its members need not hold for it. */
  examples: Layer['examples'];
  /** Its text, once all that it extends is merged in. */
  expanded: Mapping;
}

interface RuleCache {
  ready: Map<string, Rule | undefined>;
  layers: Map<string, Layer>;
  built: Map<string, { body: Mapping; rule: Rule }>;
}

function createRuleCache(): RuleCache {
  return { ready: new Map(), layers: new Map(), built: new Map() };
}

/** Built-in files cannot change while the program runs, so they are compiled once for each function that reads them. */
const builtInCaches = new WeakMap<Sources['readBuiltIn'], RuleCache>();

/** By the revision of the user's files, or else by loader. */
const userCaches = new WeakMap<object, RuleCache>();

/** Not a field of `Rule`, because source locations do not survive being posted to a worker. */
const userSources = new WeakMap<Rule, UserSource>();

/** The user's files among the layers of a rule that `loadRule` returned. Undefined for one built-in rule. */
export function getUserSource(rule: Rule): UserSource | undefined {
  return userSources.get(rule);
}

export class RuleLoader {
  private readonly own: RuleCache;
  private readonly builtIn: RuleCache;
  private readonly reader: LayerReader;

  constructor(private readonly sources: Sources) {
    this.builtIn = builtInCaches.getOrInsertComputed(sources.readBuiltIn, createRuleCache);
    this.own = userCaches.getOrInsertComputed(sources.getRevision?.() ?? this, createRuleCache);
    this.reader = new LayerReader(sources, (isBuiltIn) => (isBuiltIn ? this.builtIn : this.own).layers);
  }

  /** One rule, or a stack, as it was written. */
  inspect(...uses: Leaf<string>[]): Inspection {
    const tops = uses.map((use) => this.reader.loadLayer(use));
    const top = tops.at(-1)!;
    const bases = tops.length > 1 ? tops : top.bases.filter(({ name }) => name !== COMMON);
    return {
      file: top.file,
      isBuiltIn: tops.every(({ isBuiltIn }) => isBuiltIn),
      bases: bases.map(({ isBuiltIn, name, file }) => (isBuiltIn ? name : file)),
      examples: tops.length > 1 ? [] : top.examples,
      expanded: this.buildStack(tops, uses[0]!).body,
    };
  }

  listBuiltInNames(): string[] {
    return this.reader.listBuiltInNames();
  }

  /** The rules that are run when none is named. */
  listDefaultNames(): Leaf<string>[] {
    const { text, file } = this.sources.readBuiltIn('rules', DEFAULTS);
    return readDocument(text, file) as Leaf<string>[];
  }

  /** The default ones first, in the order that they are run. */
  listNamesByRank(): string[] {
    return [...new Set([...this.listDefaultNames().map(({ value }) => value), ...this.listBuiltInNames()])];
  }

  loadBuiltInRules(): Rule[] {
    return this.listBuiltInNames().map((name) => this.loadBuiltInRule(name));
  }

  loadBuiltInRule(name: string): Rule {
    const { ready } = this.builtIn;
    return ready.get(name) ?? ready.set(name, this.loadRule([createLeaf(name, { file: name })])).get(name)!;
  }

  /**
   * One rule, or a stack of variants, with a scenario's `features` on top. Paths are relative to the file that each
   * was written in.
   */
  loadRule(uses: Leaf<string>[], features?: Mapping): Rule {
    const ready = uses.length === 1 && !features && this.getPrecompiled(uses[0]!.value);
    if (ready) return ready;
    const tops = mapCollectingErrors(uses, (use) => this.reader.loadLayer(use));
    const stack = this.buildStack(tops, uses[0]!);
    const { rule, source } = features ? addFeatures(stack, features) : stack;
    if (rule.turn.tactics.length + rule.turn.actions.length === 0 || rule.results.length === 0) {
      throwInputError({
        code: 'no-attack',
        parameters: { rule: rule.name },
        at: { file: tops.at(-1)!.file },
        cause: `The rule "${rule.name}" has no way to attack.`,
        fix: 'Add "extends: dnd5e", or another rule to build on.',
      });
    }
    const name = tops.map((top) => top.name).join(' + ');
    const doc = tops.map((top) => top.doc).join(' ');
    const loaded = tops.length === 1 ? rule : { ...rule, name, doc, at: { file: uses[0]!.at.file } };
    if (source) userSources.set(loaded, source);
    return loaded;
  }

  private getPrecompiled(name: string): Rule | undefined {
    const { ready } = this.builtIn;
    if (!ready.has(name) && this.listBuiltInNames().includes(name))
      ready.set(name, this.sources.compiled?.(name) as Rule | undefined);
    return ready.get(name);
  }

  /** Each built-in rule compiles by itself, so an error located in one is caused by a user's file or by the stack. */
  private buildStack(tops: Layer[], use: Leaf): Stack {
    const layers = stackLayers(tops, use);
    const userLayers = layers.filter(({ isBuiltIn }) => !isBuiltIn);
    const fallback = tops.length > 1 ? use.at : userLayers.at(-1)?.extendsAt;
    const builtInFiles = new Set(layers.flatMap(({ isBuiltIn, files }) => (isBuiltIn ? files : [])));
    const source = fallback && { bodies: userLayers.map(({ body }) => body), builtInFiles, fallback };
    const built = rewriteErrors(
      () => this.build(layers, findNameCollisions(layers)),
      (faults) => (source ? relocateErrors(faults, source) : faults),
    );
    return { ...built, source, builtInFiles };
  }

  private build(layers: Layer[], collisions?: NameCollisions): { body: Mapping; rule: Rule } {
    const key = JSON.stringify([
      layers.map(({ file }) => file),
      collisions && [[...collisions.names], [...collisions.labels]],
    ]);
    const cache = !collisions && layers.every(({ isBuiltIn }) => isBuiltIn) ? this.builtIn : this.own;
    let built = cache.built.get(key);
    if (built) return built;
    const top = layers.at(-1)!;
    const under = layers.length > 1 ? this.build(layers.slice(0, -1), collisions) : undefined;
    const mayReplace = (file: string): boolean => [top, ...top.below].some(({ files }) => files.includes(file));
    const sibling = top.isComplete && layers.find(({ file }) => !mayReplace(file));
    if (sibling)
      throwInputError({
        code: 'complete-rule-stacked',
        parameters: { sibling: sibling.file },
        at: { file: top.file },
        cause: `This rule is marked "complete", so it cannot be stacked with ${sibling.file}.`,
        fix: 'Copy the changes of the other rule into it.',
      });
    const topBody = collisions && top.isBuiltIn ? renameInRule(top.body, collisions) : top.body;
    const body = under && !top.isComplete ? mergeMappings(under.body, topBody, { mayReplace }) : topBody;
    const isOneBuiltIn = cache === this.builtIn && layers.length === top.below.length + 1;
    const precompiled = isOneBuiltIn ? this.getPrecompiled(top.name) : undefined;
    built = { body, rule: precompiled ?? compileRule(body as RuleBody, top, under?.rule ?? null) };
    cache.built.set(key, built);
    return built;
  }
}

/** The result extends `rule` under the same name, so that a feature moves stated totals as a variant does. */
function addFeatures({ body, rule, source, builtInFiles }: Stack, features: Mapping): Pick<Stack, 'rule' | 'source'> {
  const at = getLocation(features);
  const layer = expandShorthands(createMapping(at, { features }));
  const featureSource = { bodies: [...(source?.bodies ?? []), layer], builtInFiles, fallback: at };
  const header = { name: rule.name, doc: rule.doc, file: rule.at.file };
  const extended = rewriteErrors(
    () => compileRule(mergeMappings(body, layer) as RuleBody, header, rule),
    (faults) =>
      relocateErrors(faults, featureSource).map((fault) => ({ ...fault, cause: `Under ${rule.name}: ${fault.cause}` })),
  );
  return { rule: extended, source: featureSource };
}

/** `a+b` is a stack of two. */
export function parseStack({ value, at }: Leaf<string>): Leaf<string>[] {
  return value.split('+').map((part) => createLeaf(part.trim(), at));
}
