/** Finds creatures by name: the scenario's own first, then those that it imports, then the built-in ones. */
import { mapCollectingErrors, type SourceLocation, throwInputError } from '../../input/errors.js';
import { checkLimit } from '../../input/limits.js';
import type { Sources } from '../../input/sources.js';
import { suggestName } from '../../input/suggest.js';
import { createLeaf, getLocation, type Leaf, type Mapping, normalizeSigns } from '../../input/tree.js';
import { validateTree } from '../../input/validate.js';
import { type Creature, createOverrideLayer, type Group } from '../sheets/creature.js';
import {
  type CreatureFile,
  type CreatureIndex,
  checkUnread,
  createBuiltInIndex,
  type IndexEntry,
  openCreatureFile,
  pickEntry,
  toCreatureKey,
} from './creature-index.js';
import type { KnownNames } from './known-names.js';
import { checkNoCreatureKeys, readLayer, validateLayerNames } from './layers.js';
import { isPrinted, throwFixedLevelError } from './levels.js';
import { creatureSchema } from './schema.js';

const PLURALS: [RegExp, string][] = [
  [/s$/, ''],
  [/es$/, ''],
  [/ves$/, 'f'],
  [/ies$/, 'y'],
  [/men$/, 'man'],
];

const GROUP_PATTERN =
  /^(?:(?<before>\d+)(?: ?\* ?|x ?| x | )|(?:an?|the) )?(?:level (?<level>\d+) )?(?<name>.*?)(?: [x*] ?(?<after>\d+))?$/is;
/** As in "Elemental, Air, Large". */
const MAX_NAME_PART_COUNT = 4;

export class CreatureResolver {
  private readonly own: CreatureIndex = new Map();
  private readonly builtIn: CreatureIndex;
  /** In the order in which a name is looked for. */
  private readonly indexes: CreatureIndex[];
  private readonly imported: CreatureFile[];
  private readonly openFiles = new Map<string, CreatureFile>();
  private readonly resolved = new Map<IndexEntry | string, Creature>();

  constructor(
    ownSheets: Record<string, object>,
    private readonly sources: Sources,
    readonly knownNames: KnownNames,
    imports: Leaf[] = [],
  ) {
    this.builtIn = createBuiltInIndex(sources);
    this.imported = imports.map((path) => this.openFile(path));
    this.indexes = [this.own, ...this.imported.map(({ index }) => index), this.builtIn];
    for (const [name, file] of Object.entries(ownSheets)) {
      if (this.own.has(toCreatureKey(name)))
        throwInputError({
          code: 'duplicate-creature',
          parameters: { name },
          at: getLocation(file),
          cause: `Two creatures are called "${name}".`,
          fix: 'Rename one of them.',
        });
      this.own.set(toCreatureKey(name), { name, tags: {}, index: this.own, sheet: () => file as Mapping });
    }
  }

  /** Throws the errors of the scenario's own creatures, used or not. */
  checkOwnCreatures(): void {
    mapCollectingErrors(this.own.values(), (entry) => this.resolveEntry(entry));
  }

  /** A file of creatures, read once however often it is named. */
  openFile(path: Leaf): CreatureFile {
    const key = `${path.at.file}\n${path.text}`;
    return this.openFiles.getOrInsertComputed(key, () => openCreatureFile(path, this.sources, this.knownNames));
  }

  /** Adds `index` to the lookup order, with the lowest priority. */
  addIndex(index: CreatureIndex): void {
    this.indexes.push(index);
  }

  /** `name` may contain a comma, as names in bestiaries do. */
  has(name: string): boolean {
    return this.findByName(name) !== undefined;
  }

  /** Rejoins a name such as "Werewolf, Hybrid Form" that a list has split, unless each of its parts is a creature too. */
  joinSplitNames(items: Leaf[]): Leaf[] {
    const isGroup = ({ text }: Leaf): boolean =>
      this.has(text) || this.has(GROUP_PATTERN.exec(normalizeSigns(text).trim())!.groups!.name!);
    const joined: Leaf[] = [];
    for (let start = 0; start < items.length;) {
      const joinParts = (length: number): Leaf =>
        createLeaf(
          items
            .slice(start, start + length)
            .map(({ text }) => text.trim())
            .join(', '),
          items[start]!.at,
        );
      let length = Math.min(MAX_NAME_PART_COUNT, items.length - start);
      while (length > 1 && (!isGroup(joinParts(length)) || items.slice(start, start + length).every(isGroup))) length--;
      joined.push(length > 1 ? joinParts(length) : items[start]!);
      start += length;
    }
    return joined;
  }

  /** Reads `goblin`, `6 goblins`, `6x goblin`, `goblin x6` or `2 level 5 knights`. */
  parseGroup({ text, at }: Leaf): Group {
    const normalizedText = normalizeSigns(text).trim();
    const exactMatch = this.findByName(normalizedText);
    if (exactMatch) return { creature: exactMatch, count: 1 };
    const { before, level, name, after } = GROUP_PATTERN.exec(normalizedText)!.groups!;
    const count = Number(before ?? after ?? 1);
    if (count === 0)
      throwInputError({
        code: 'zero-count',
        parameters: { text },
        at,
        cause: `"${text}" has a count of 0.`,
        fix: 'Remove it, or give it a count of 1 or more.',
      });
    const creature = this.findByName(name!.trim()) ?? this.throwUnknownCreature(name!, at);
    return { creature: level ? this.applyLevel(creature, createLeaf(Number(level), at)) : creature, count };
  }

  private findByName(name: string): Creature | undefined {
    const key = toCreatureKey(name);
    const forms = [key, ...PLURALS.map(([plural, singular]) => key.replace(plural, singular))];
    const entry = this.indexes.flatMap((index) => forms.flatMap((form) => index.get(form) ?? []))[0];
    // A built-in goblin must not replace an imported one that failed to parse.
    if (!entry || entry.index === this.builtIn) for (const form of forms) checkUnread(form, this.imported);
    return entry && this.resolveEntry(entry);
  }

  private throwUnknownCreature(name: string, at: SourceLocation, indexes: CreatureIndex[] = this.indexes): never {
    const names = indexes.flatMap((index) => [...index.values()].map((entry) => entry.name));
    return throwInputError({
      code: 'unknown-creature',
      parameters: { name },
      at,
      cause: `There is no creature called "${name}".`,
      fix: suggestName(
        name,
        names,
        'Describe it under "creatures" in a scenario, or run "houserule creatures" to see the built-in ones.',
      ),
    });
  }

  private applyLevel(creature: Creature, level: Leaf): Creature {
    if (creature.printed) throwFixedLevelError(creature, level.at);
    const name = `level ${level.text} ${creature.name}`;
    const layer = createOverrideLayer('level', undefined, level, creature.layers.at(-1)!.generation + 1);
    if (!this.resolved.has(name))
      this.resolved.set(name, { ...creature, name, alias: creature.name, layers: [...creature.layers, layer] });
    return this.resolved.get(name)!;
  }

  /** The entry that `like` or `from` names. A creature may inherit from one whose name it shadows. */
  private findParent(entry: IndexEntry, file: Mapping): IndexEntry | undefined {
    const { like, from, name } = file as Record<string, Leaf | undefined>;
    if (from) return pickEntry(this.openFile(from), name ?? like, entry.name, from.at);
    if (!like) return undefined;
    if (entry.index === this.own) checkUnread(like.text, this.imported);
    const indexes = entry.index === this.own ? this.indexes : [entry.index, this.builtIn];
    const candidates = indexes.map((index) => index.get(toCreatureKey(like.text)));
    return (
      candidates.find((parent) => parent && parent !== entry) ?? this.throwUnknownCreature(like.text, like.at, indexes)
    );
  }

  /** `chain` lists the entries that inherit from `entry`, for cycle detection. */
  resolveEntry(entry: IndexEntry, chain: IndexEntry[] = []): Creature {
    let creature = this.resolved.get(entry);
    if (creature) return creature;
    const { name } = entry;
    const file = entry.sheet();
    if (entry.index !== this.own) validateTree(file, creatureSchema);
    if (chain.includes(entry))
      throwInputError({
        code: 'circular-like',
        parameters: { name },
        at: getLocation(file.like ?? file),
        cause: `${name} is like itself.`,
      });
    checkLimit('levels of nesting', chain.length, getLocation(file));
    const parent = this.findParent(entry, file);
    const { layers: parentLayers = [], warnings = [] } = parent ? this.resolveEntry(parent, [...chain, entry]) : {};
    const generation = (parentLayers.at(-1)?.generation ?? -1) + 1;
    const owner = entry.index === this.builtIn ? undefined : name;
    const origin = { generation, owner, isImported: owner !== undefined && entry.index !== this.own };
    const sections = Object.entries((file.under ?? {}) as Record<string, Mapping>);
    const layers = [
      readLayer(file, { ...origin, under: null }, file.from ? ['name'] : []),
      ...sections.map(([rule, section]) => readLayer(section, { ...origin, under: rule })),
    ];
    // The tests validate the built-in sheets.
    if (owner !== undefined) {
      mapCollectingErrors(sections, ([rule, section]) => {
        this.knownNames.check('rule', rule, getLocation(section));
        checkNoCreatureKeys(section);
      });
      validateLayerNames(layers, this.knownNames);
    }
    creature = {
      name,
      doc: (file.doc as Leaf | undefined)?.text ?? '',
      at: getLocation(file),
      layers: [...parentLayers, ...layers],
      warnings: [...warnings, ...(entry.warnings ?? [])],
    };
    creature.printed = entry.index !== this.own && isPrinted(creature.layers);
    this.resolved.set(entry, creature);
    return creature;
  }
}
