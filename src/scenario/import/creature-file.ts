/** The file that `import` writes: `creatures`, as a scenario holds them. */
import { z } from 'zod';
import { readDocument } from '../../input/document.js';
import { catchInputError, type ErrorDetails } from '../../input/errors.js';
import type { Bestiary, Tags } from '../../input/sources.js';
import { getLocation, isMapping, type Mapping, toLocatedTree, toPlainValue } from '../../input/tree.js';
import { formatSchema, validateTree } from '../../input/validate.js';
import { toCreatureKey } from '../plan/creature-index.js';
import { creatureSchema } from '../plan/schema.js';
import { type ImportedCreature, type ImportResult, listWarnings } from './result.js';

/** Other keys are ignored, so that one scenario can import the creatures of another. */
const fileSchema = z.object({
  format: formatSchema,
  warnings: z.array(z.object({ creature: z.string().optional(), text: z.string() })).optional(),
  creatures: z.record(z.string(), z.unknown()),
});

/** Starts a comment that holds a warning: indented, of the creature below it, and otherwise of the whole file. */
export const WARNING_COMMENT = '# Warning: ';
/** The maximum number of notes about a file that each of its creatures carries into a run. */
const MAX_NOTE_COUNT = 20;

function findWarningComments(lines: string[], creatureLine = 1): string[] {
  const prefix = `  ${WARNING_COMMENT}`;
  let start = creatureLine - 1;
  while (lines[start - 1]?.startsWith(prefix)) start--;
  return lines.slice(start, creatureLine - 1).map((comment) => comment.slice(prefix.length));
}

/** By creature name. Those of the whole file have the key `undefined`. */
function collectStoredWarnings(tree: Mapping, lines: string[]): Map<string | undefined, { text: string }[]> {
  const listed = (tree.warnings ? toPlainValue(tree.warnings) : []) as { creature?: string; text: string }[];
  const comments = lines
    .filter((line) => line.startsWith(WARNING_COMMENT))
    .map((line): (typeof listed)[number] => ({ text: line.slice(WARNING_COMMENT.length) }));
  return Map.groupBy([...listed, ...comments], ({ creature }) => creature);
}

export function readCreatureFile(text: string, file: string): ImportResult {
  const tree = readDocument(text, file);
  const lines = text.split('\n');
  validateTree(tree, fileSchema);
  const stored = collectStoredWarnings(tree as Mapping, lines);
  const listStored = (name?: string): string[] => stored.get(name)?.map(({ text }) => text) ?? [];
  const notes = listStored().map((cause) => ({ code: 'import-warning', at: { file }, cause }));
  const result: ImportResult = { creatures: [], problems: [], ...(notes.length > 0 && { notes }) };
  for (const [name, located] of Object.entries((tree as Mapping).creatures!)) {
    const error = catchInputError(() => validateTree(located, creatureSchema));
    if (error || !isMapping(located)) {
      result.problems.push({ code: 'invalid-creature', ...error, cause: `${name}: ${error?.cause}`, creature: name });
      continue;
    }
    const { tags, ...sheet } = toPlainValue(located) as { tags?: Tags; size?: unknown };
    const size = typeof sheet.size === 'string' ? { size: sheet.size.toLowerCase() } : {};
    result.creatures.push({
      name,
      at: getLocation(located),
      sheet,
      located,
      tags: { ...size, ...tags },
      warnings: [...listStored(name), ...findWarningComments(lines, getLocation(located).line)],
    });
  }
  return result;
}

/** A second Goblin becomes "Goblin (2)". */
export function deduplicateNames(creatures: ImportedCreature[]): ImportedCreature[] {
  const usedKeys = new Set(creatures.map(({ name }) => toCreatureKey(name)));
  // No file can hold a key of this name.
  const numbers = new Map([['__proto__', 1]]);
  return creatures.map((creature) => {
    const key = toCreatureKey(creature.name);
    let number = (numbers.get(key) ?? 0) + 1;
    while (number > 1 && usedKeys.has(toCreatureKey(`${creature.name} (${number})`))) number++;
    numbers.set(key, number);
    if (number === 1) return creature;
    const warning = `Another creature is called "${creature.name}", so this one has a number.`;
    return { ...creature, name: `${creature.name} (${number})`, warnings: [...creature.warnings, warning] };
  });
}

/** The notes about a source that every run of its creatures repeats. */
export function selectFileWarnings(notes: ErrorDetails[]): ErrorDetails[] {
  return notes.filter(({ code }) => code !== 'ignored-columns').slice(0, MAX_NOTE_COUNT);
}

export function toBestiary({ creatures, problems, notes = [] }: ImportResult): Bestiary {
  const fileWarnings = selectFileWarnings(notes);
  return {
    creatures: deduplicateNames(creatures).map((creature) => ({
      name: creature.name,
      tags: creature.tags,
      sheet: () => creature.located ?? (toLocatedTree(creature.sheet, creature.at) as Mapping),
      warnings: [...fileWarnings, ...listWarnings(creature)],
    })),
    problems,
  };
}

/** The sheet with its tags. A size that the sheet states is not repeated among them. */
export function toStoredSheet({ sheet, tags }: ImportedCreature): Record<string, unknown> {
  const kept = Object.entries(tags).filter(([key, value]) => value !== undefined && value !== sheet[key]);
  return kept.length > 0 ? { tags: Object.fromEntries(kept), ...sheet } : sheet;
}

/** By name. */
export function collectSheets(creatures: ImportedCreature[]): Record<string, Record<string, unknown>> {
  return Object.fromEntries(creatures.map((creature) => [creature.name, toStoredSheet(creature)]));
}
