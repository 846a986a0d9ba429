/** Sets of creatures by name: the built-in ones, and those of a file. */
import { readDocument } from '../../input/document.js';
import { type ErrorDetails, InputError, type SourceLocation, throwInputError } from '../../input/errors.js';
import type { Bestiary, Sources, StatNames } from '../../input/sources.js';
import { suggestName } from '../../input/suggest.js';
import { type Leaf, type Mapping, normalizeSigns, toName } from '../../input/tree.js';

export type IndexEntry = Bestiary['creatures'][number] & { index: CreatureIndex };
export type CreatureIndex = Map<string, IndexEntry>;

export interface CreatureFile {
  path: string;
  index: CreatureIndex;
  problems: ErrorDetails[];
}

/** Normalizes the letter case, spaces, accents and apostrophes of `name`. */
export function toCreatureKey(name: string): string {
  return toName(normalizeSigns(name.normalize()).replaceAll('"', "'"));
}

function createIndex(creatures: Bestiary['creatures']): CreatureIndex {
  const index: CreatureIndex = new Map();
  for (const creature of creatures) index.set(toCreatureKey(creature.name), { ...creature, index: index });
  return index;
}

/** By its text. There are a few dozen built-in files, and nothing changes a sheet's tree. */
const builtInSheets = new Map<string, Mapping>();

export function readBuiltInSheet(sources: Sources, name: string): Mapping {
  const { text, file } = sources.readBuiltIn('creatures', name);
  return builtInSheets.getOrInsertComputed(text, () => readDocument(text, file) as Mapping);
}

export function createBuiltInIndex(sources: Sources): CreatureIndex {
  return createIndex(
    sources.list('creatures').map((name) => ({
      name: name.replaceAll('-', ' '),
      tags: {},
      sheet: (): Mapping => readBuiltInSheet(sources, name),
    })),
  );
}

export function openCreatureFile({ text, at }: Leaf, sources: Sources, stats: StatNames): CreatureFile {
  if (!sources.readBestiary)
    throwInputError({
      code: 'files-unavailable',
      parameters: { path: text },
      at,
      cause: `${text} cannot be opened from here.`,
      fix: 'Put its creatures under "creatures".',
    });
  const { creatures, problems } = sources.readBestiary(text, at.file, at, stats);
  if (creatures.length === 0)
    throw new InputError(problems[0] ?? { code: 'no-creatures', at, cause: `There is no creature in ${text}.` });
  return { path: text, index: createIndex(creatures), problems };
}

/** Throws the parse error of the block called `name`, if one of `files` has one. */
export function checkUnread(name: string, files: CreatureFile[]): void {
  const matchesName = ({ creature }: ErrorDetails): boolean =>
    creature !== undefined && toCreatureKey(creature) === toCreatureKey(name);
  const fault = files.flatMap(({ problems }) => problems).find(matchesName);
  if (fault) throw new InputError(fault);
}

/** The entry that `from` selects: `requestedName`, or else the only entry, or else `ownName`. */
export function pickEntry(
  creatureFile: CreatureFile,
  requestedName: Leaf | undefined,
  ownName: string,
  at: SourceLocation,
): IndexEntry {
  const { path, index, problems } = creatureFile;
  const name = requestedName?.text ?? ownName;
  const [first] = index.values();
  const entry = !requestedName && index.size + problems.length === 1 ? first : index.get(toCreatureKey(name));
  if (entry) return entry;
  checkUnread(name, [creatureFile]);
  if (!requestedName)
    throwInputError({
      code: 'ambiguous-creature',
      parameters: { path },
      at,
      cause: `${path} holds more than one creature.`,
      fix: `Say which, such as "name: ${first!.name}".`,
    });
  const names = [...index.values()].map((other) => other.name);
  return throwInputError({
    code: 'unknown-creature',
    parameters: { name, path },
    at: requestedName.at,
    cause: `There is no creature called "${name}" in ${path}.`,
    fix: suggestName(name, names),
  });
}
