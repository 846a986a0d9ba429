/** The two sides of a scenario. */
import { mapCollectingErrors, throwInputError } from '../../input/errors.js';
import { checkLimit } from '../../input/limits.js';
import { createLeaf, getLocation, isLeaf, isMapping, type Leaf, type Mapping, type Tree } from '../../input/tree.js';
import { type Creature, FILE_GENERATION, type Group, type Side, type Sides } from '../sheets/creature.js';
import type { CreatureResolver } from './creature-resolver.js';
import { checkNoCreatureKeys, readLayer, validateLayerNames } from './layers.js';
import { parseWholeNumber } from './numbers.js';
import type { Plan } from './plan.js';
import { checkNotRest, splitRests } from './rests.js';

/** Both sides or, in a roster, every entrant and opponent. */
export function listSides({ sides, roster }: Pick<Plan, 'sides' | 'roster'>): Side[] {
  return roster ? [...roster.entrants, ...(roster.against ?? [])] : sides;
}

/** Each creature once. */
export function listCreatures(sides: Side[]): Creature[] {
  return [...new Set(sides.flatMap(({ fights }) => fights.flat().map(({ creature }) => creature)))];
}

export function readSides(file: Mapping, resolver: CreatureResolver): Sides {
  const entries = Object.entries(file);
  if (entries.length !== 2) {
    throwInputError({
      code: 'side-count',
      parameters: { count: entries.length },
      at: getLocation(file),
      cause: `A fight needs two sides, and this has ${entries.length}.`,
      fix: 'Put allies in one list, such as "party: [knight, 2 archer]".',
    });
  }
  // An object lists keys such as "2" first, whatever the file's order.
  entries.sort(
    ([, a], [, b]) =>
      (getLocation(a).line ?? 0) - (getLocation(b).line ?? 0) ||
      (getLocation(a).column ?? 0) - (getLocation(b).column ?? 0),
  );
  const sides = mapCollectingErrors(entries, ([name, side]) => readSide(name, side, resolver)) as Sides;
  if (sides.every(({ fights }) => fights.length > 1)) {
    throwInputError({
      code: 'two-days',
      at: getLocation(file),
      cause: 'Both sides have "fights".',
      fix: 'One side goes through the whole day; give "fights" only to the other.',
    });
  }
  return sides;
}

function readSide(name: string, file: Tree, resolver: CreatureResolver): Side {
  if (!isMapping(file)) return { name, fights: [readGroups(file, resolver)] };
  const { creatures, fights } = file;
  if (Array.isArray(fights) === (creatures !== undefined)) {
    throwInputError({
      code: 'side-without-creatures',
      parameters: { side: name },
      at: getLocation(file),
      cause: `The side "${name}" needs either "creatures", or a list of "fights".`,
    });
  }
  const day = Array.isArray(fights) ? splitRests(fights) : undefined;
  const fightCount = isLeaf(fights) ? parseWholeNumber('"fights"', fights) : (day?.lists.length ?? 1);
  checkLimit('fights in a day', fightCount, getLocation(file));
  checkNoCreatureKeys(file);
  const layer = readLayer(file, { under: null, generation: FILE_GENERATION, owner: name }, ['creatures', 'fights']);
  validateLayerNames([layer], resolver.knownNames);
  const updatedCreatures = new Map<Creature, Creature>();
  const addSideStats = ({ creature, count }: Group): Group => ({
    creature: updatedCreatures.getOrInsertComputed(creature, () => ({
      ...creature,
      layers: [...creature.layers, layer],
    })),
    count,
  });
  const lists: Tree[] = day?.lists ?? Array(fightCount).fill(creatures);
  const side = { name, fights: lists.map((list) => readGroups(list, resolver).map(addSideStats)) };
  return day?.rests.some(Boolean) ? { ...side, rests: day.rests } : side;
}

export function readGroups(file: Tree, resolver: CreatureResolver): Group[] {
  const items =
    isLeaf(file) && resolver.has(file.text)
      ? [file]
      : isLeaf(file)
        ? file.text.split(/[,+]| and /).map((text) => createLeaf(text, file.at))
        : (file as Leaf[]);
  const groups = mapCollectingErrors(resolver.joinSplitNames(items), (item) => {
    if (!resolver.has(item.text)) checkNotRest(item);
    return resolver.parseGroup(item);
  });
  checkLimit(
    'creatures on a side',
    groups.reduce((size, { count }) => size + count, 0),
    getLocation(file),
  );
  return groups;
}
