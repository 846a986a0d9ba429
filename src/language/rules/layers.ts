/** Finds rule files by name or path, and reads each with all that it extends. */
import { readDocument } from '../../input/document.js';
import { ignoreInputError, type SourceLocation, throwInputError } from '../../input/errors.js';
import { checkLimit } from '../../input/limits.js';
import type { Source, Sources } from '../../input/sources.js';
import { suggestName } from '../../input/suggest.js';
import {
  createLeaf,
  createMapping,
  getKeyLocation,
  getLocation,
  isLeaf,
  isMapping,
  type Leaf,
  type Mapping,
  type Tree,
  toName,
} from '../../input/tree.js';
import { validateTree } from '../../input/validate.js';
import type { RuleHeader } from './compile.js';
import { type RuleFile, ruleSchema } from './schema.js';

/** The layer under every rule: the stats that all games share. */
export const COMMON = 'common';
/** A base with nothing in it, for games that share nothing with the others. */
const BLANK = 'blank';
const BASES = [COMMON, BLANK];
export const DEFAULTS = 'defaults';

/** One rule file. */
export interface Layer extends RuleHeader {
  body: Mapping;
  examples: NonNullable<RuleFile['examples']>;
  isBuiltIn: boolean;
  /** Its own file, and its feature files. */
  files: string[];
  /** Nothing is merged into it: `extends` only selects the sections of sheets that apply. */
  isComplete: boolean;
  /** The location of its `extends`, or else of its first line. */
  extendsAt: SourceLocation;
  /** What its `extends` names. */
  bases: Layer[];
  /** Everything that it extends, the base first. */
  below: Layer[];
}

export const SHORTHANDS = { options: 'default', stats: 'formula', attack_stats: 'formula' };

export class LayerReader {
  /** `getCache` returns the layers that have been read, by file. */
  constructor(
    private readonly sources: Sources,
    private readonly getCache: (isBuiltIn: boolean) => Map<string, Layer>,
  ) {}

  listBuiltInNames(): string[] {
    return this.sources
      .list('rules')
      .filter((name) => !BASES.includes(name) && name !== DEFAULTS && !name.includes('.'));
  }

  /** A bare name that is not built in may be that of a file beside the one that names it. */
  private find({ value, at }: Leaf<string>): Source & { isBuiltIn: boolean } {
    if (isPath(value)) return { ...this.sources.read(value, at.file, at), isBuiltIn: false };
    const names = this.listBuiltInNames();
    const name = [...BASES, ...names].find((known) => toName(known) === toName(value));
    if (name) return { ...this.sources.readBuiltIn('rules', name), isBuiltIn: true };
    for (const ending of ['yaml', 'yml']) {
      const source = ignoreInputError(() => this.sources.read(`./${value}.${ending}`, at.file, at));
      if (source) return { ...source, isBuiltIn: false };
    }
    const otherwise = `Use one of ${names.join(', ')}, or the path of a rule file, such as ./my-rule.yaml.`;
    return throwInputError({
      code: 'unknown-rule',
      parameters: { rule: value },
      at,
      cause: `There is no rule called "${value}".`,
      fix: suggestName(value, names, otherwise),
    });
  }

  private parseBuiltIn(source: Source): Tree {
    return this.sources.parsed?.(source) ?? readDocument(source.text, source.file);
  }

  /** A built-in rule may keep features in files beside it, such as `dnd5e.spells.yaml`. Returns their paths. */
  private addFeatureFiles(rule: string, sections: Mapping): string[] {
    const files: string[] = [];
    for (const name of this.sources.list('rules').filter((each) => toName(each.split('.')[0]!) === rule)) {
      if (!name.includes('.')) continue;
      const source = this.sources.readBuiltIn('rules', name);
      const { features } = validateTree(this.parseBuiltIn(source), ruleSchema);
      sections.features = createMapping(getLocation(features!), sections.features ?? {}, features!);
      files.push(source.file);
    }
    return files;
  }

  loadLayer(use: Leaf<string>, chain: string[] = []): Layer {
    const { file, text, isBuiltIn } = this.find(use);
    if (chain.includes(file))
      throwInputError({
        code: 'circular-extends',
        parameters: { rule: use.value, chain },
        at: use.at,
        cause: `"${use.value}" extends itself.`,
        fix: `Follow "extends" through ${chain.join(', ')}.`,
      });
    checkLimit('rules in one chain', chain.length, use.at);
    const layers = this.getCache(isBuiltIn);
    let layer = layers.get(file);
    if (layer) return layer;
    const tree = isBuiltIn ? this.parseBuiltIn({ file, text }) : readDocument(text, file);
    if (isMapping(tree) && tree.sides)
      throwInputError({
        code: 'not-a-rule',
        parameters: { file },
        at: use.at,
        cause: `${file} is a scenario, not a rule.`,
      });
    const { name, doc, extends: bases, format: _, complete, examples, ...sections } = validateTree(tree, ruleSchema);
    const featureFiles = isBuiltIn ? this.addFeatureFiles(toName(use.value), sections as Mapping) : [];
    const uses = bases
      ? [bases].flat()
      : isBuiltIn && BASES.includes(toName(use.value))
        ? []
        : [createLeaf(COMMON, use.at)];
    const parents = uses.map((base) => this.loadLayer(base, [...chain, file]));
    layer = {
      name: name?.value ?? file.replace(/^.*[\\/]|\.\w+$/g, ''),
      doc: doc?.value ?? '',
      file,
      files: [file, ...featureFiles],
      examples: examples ?? [],
      isBuiltIn,
      isComplete: complete?.value ?? false,
      extendsAt: getLocation(bases ?? tree),
      bases: parents,
      body: expandShorthands(createMapping(getLocation(tree), sections)),
      below: parents.length > 0 ? stackLayers(parents, uses[0]!) : [],
    };
    layers.set(file, layer);
    return layer;
  }
}

export function isPath(use: string): boolean {
  return /[\\/]|\.(ya?ml|json)$/i.test(use);
}

export function stackLayers(tops: Layer[], use: Leaf): Layer[] {
  const layers = [...new Set(tops.flatMap((top) => [...top.below, top]))];
  checkLimit('rules in one chain', layers.length, use.at);
  const games = layers.filter(({ below, body }) => below.length === 1 && isMapping(body.moves) && body.moves.attack);
  if (games.length > 1)
    throwInputError({
      code: 'different-base-games',
      parameters: { games: games.map(({ name }) => name) },
      at: use.at,
      cause: `These rules cannot be stacked: one changes ${games[0]!.name} and another ${games[1]!.name}.`,
    });
  return layers;
}

/** `dex_mod: floor(...)` is short for `dex_mod: { formula: floor(...) }`. */
export function expandShorthands(body: Mapping): Mapping {
  for (const feature of Object.values(body.features ?? {})) expandShorthands(feature as Mapping);
  for (const [section, key] of Object.entries({ ...SHORTHANDS, arguments: 'default' })) {
    const entries = (body[section] ?? {}) as Mapping;
    for (const [name, node] of Object.entries(entries))
      if (isLeaf(node)) entries[name] = createMapping(getKeyLocation(node), { [key]: node });
  }
  return body;
}
