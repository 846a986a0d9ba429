/** A roster: everyone against everyone, or each against a set of benchmarks. */
import { catchInputError, formatLocation, InputError, throwInputError } from '../../input/errors.js';
import { createLeaf, getLocation, isLeaf, isMapping, type Leaf, type Mapping, type Tree } from '../../input/tree.js';
import type { Side, Sides } from '../sheets/creature.js';
import type { CreatureResolver } from './creature-resolver.js';
import type { Roster } from './plan.js';
import { FILTERS, type Filters, selectFrom } from './select.js';
import { readGroups } from './sides.js';

export function readRoster(file: Tree, resolver: CreatureResolver): Roster {
  const { creatures, from, ...rest } = isMapping(file)
    ? file
    : { [isLeaf(file) && isFile(file.text) && !resolver.has(file.text) ? 'from' : 'creatures']: file };
  if (!creatures === !from)
    throwInputError({
      code: 'roster-source',
      at: getLocation(file),
      cause: 'A roster needs either "creatures", or a file to take them "from".',
    });
  const filter = FILTERS.find((key) => rest[key]);
  if (filter && !from)
    throwInputError({
      code: 'filter-without-file',
      parameters: { filter },
      at: getLocation(rest[filter]!),
      cause: `"${filter}" selects from a file, and this roster has no "from".`,
    });
  const { entrants, leftOut } = from
    ? readBestiary(from as Leaf, rest, resolver)
    : { entrants: readEntries(creatures!, resolver), leftOut: undefined };
  const against = isMapping(file) && file.against ? readEntries(file.against, resolver) : null;
  if (!against && entrants.length < 2)
    throwInputError({
      code: 'roster-too-small',
      parameters: { count: entrants.length },
      at: getLocation(file),
      cause: 'A roster needs at least two creatures, or some to fight "against".',
    });
  return { entrants, against, leftOut };
}

function isFile(text: string): boolean {
  return /^\.{0,2}[\\/]|\.[a-z]{2,8}$/i.test(text.trim());
}

/** An invalid creature is excluded and reported, and does not fail the run. */
function readBestiary(path: Leaf, filters: Mapping, resolver: CreatureResolver): Omit<Roster, 'against'> {
  const { index, problems: unread } = resolver.openFile(path);
  resolver.addIndex(index);
  const { chosen, problems } = selectFrom([...index.values()], unread, filters as Filters);
  const leftOut = problems.map(({ at = path.at, cause, creature }) => ({
    name: creature || formatLocation(at),
    reason: cause,
  }));
  const entrants: Side[] = [];
  let firstError = problems[0];
  for (const entry of chosen) {
    const { name } = entry;
    const fault = catchInputError(() =>
      entrants.push({ name, fights: [[{ creature: resolver.resolveEntry(entry), count: 1 }]] }),
    );
    if (fault) leftOut.push({ name, reason: fault.cause });
    firstError ??= fault;
  }
  if (entrants.length === 0 && firstError) throw new InputError(firstError);
  return { entrants, leftOut };
}

/** Each entry is a whole side, named as it is written. */
function readEntries(file: Tree, resolver: CreatureResolver): Side[] {
  const entries = isLeaf(file) ? file.text.split(',').map((text) => createLeaf(text, file.at)) : (file as Leaf[]);
  const sides = new Map<string, Side>();
  for (const entry of resolver.joinSplitNames(entries)) {
    const name = entry.text.trim();
    if (sides.has(name))
      throwInputError({
        code: 'duplicate-entrant',
        parameters: { name },
        at: entry.at,
        cause: `"${name}" is in the roster twice.`,
        fix: 'Remove one of the two.',
      });
    sides.set(name, { name, fights: [readGroups(entry, resolver)] });
  }
  return [...sides.values()];
}

/** The sides that paths resolve against: `first.hp` selects the first side of each pair. */
export function mergeRosterSides({ entrants, against }: Roster): Sides {
  const mergeSides = (name: string, sides: Side[]): Side => ({ name, fights: sides.flatMap(({ fights }) => fights) });
  return [mergeSides('first', entrants), mergeSides('second', against ?? entrants)];
}
