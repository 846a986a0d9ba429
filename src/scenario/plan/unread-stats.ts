/** Finds the stats that the user's sheets state and that have no effect, so that the answer can name them. */
import type { SourceLocation } from '../../input/errors.js';
import { getLocation, toName } from '../../input/tree.js';
import type { Reference, Syntax } from '../../language/formula/expression.js';
import { BUILT_IN_NAME_PREFIX } from '../../language/rules/name-collisions.js';
import type { Rule, Variant } from '../../language/rules/rule.js';
import { type Creature, type CreatureLayer, getRuleLayers } from '../sheets/creature.js';
import { findNamesRead, getStatKey } from '../sheets/names-read.js';
import { getSheet } from '../sheets/sheet.js';
import type { Plan } from './plan.js';
import { listCreatures, listSides } from './sides.js';

export interface UnreadStat {
  /** `champion.ac`, or the bare name of a stat that many creatures state. */
  path: string;
  at: SourceLocation;
  /** The names of the rules under which it is stated and has no effect. */
  rules: string[];
}

interface StatedStat {
  owner: string;
  name: string;
  key: string;
  at: SourceLocation;
}

/** With more owners than this, a stat is named once for all of them. */
const MAX_NAMED_OWNERS = 2;

function getMoveKey(name: string): string {
  return `move ${name}`;
}

/** A tactic counts as a stat that the rules with its move read. */
function listStatedStats({ owner, stats, attacks = [], tactics = [] }: CreatureLayer): StatedStat[] {
  if (owner === undefined) return [];
  const statEntries = [stats, ...attacks].flatMap((block) =>
    [...block]
      .filter(([name]) => block === stats || name !== 'name')
      .map(([name, value]) => ({ owner, name, key: getStatKey(name, block !== stats), at: getLocation(value) })),
  );
  const tacticEntries = tactics.map(({ move: { text, at } }) => ({
    owner,
    name: `tactics.${text}`,
    key: getMoveKey(toName(text)),
    at,
  }));
  return [...statEntries, ...tacticEntries];
}

/** A measure is linked later, so each name in it counts as a stat. */
function findMeasureReferences(syntax: Syntax): Reference[] {
  if (syntax.kind === 'constant') return [];
  if (syntax.kind !== 'path') return syntax.args.flatMap(findMeasureReferences);
  return [{ kind: 'reference', space: 'stat', name: syntax.path.at(-1)! }];
}

/** Whether `layer` gives `rule` its own form of the stat, as `descending_ac` is of `ac`, or the reverse. */
function hasCounterpart(name: string, layer: CreatureLayer, rule: Rule, rules: Rule[]): boolean {
  const isAlternative = (a: string, b: string): boolean => rules.some(({ stats }) => stats.get(a)?.insteadOf === b);
  return [...layer.stats.keys()].some(
    (other) => rule.stats.has(other) && (isAlternative(other, name) || isAlternative(name, other)),
  );
}

/**
 * A stat is unread if no rule of the plan reads it. One that changes another sheet, by `like` or on a side, is also
 * unread under each base game that ignores it, because that game then runs the unchanged creature.
 * A stat block prints stats that no fight needs, such as a size, so an imported stat counts only if no rule declares it.
 */
export function findUnreadStats(plan: Plan): UnreadStat[] {
  const { variants, measures } = plan;
  const creatures = listCreatures(listSides(plan));
  const layers = new Map<CreatureLayer, Creature>(
    creatures.flatMap((creature) => creature.layers.flatMap((layer) => (layer.owner ? [[layer, creature]] : []))),
  );
  if (layers.size === 0) return [];
  const rules = variants.map(({ rule }) => rule);
  const roots = measures.flatMap(({ mean, given }) =>
    (given ? [mean, given] : [mean]).flatMap(({ syntax }) => findMeasureReferences(syntax)),
  );
  const keysRead = new Map(
    variants.map((variant) => [
      variant,
      findNamesRead(
        creatures.map((creature) => getSheet(creature, variant)),
        'any',
        roots,
      ).union(new Set(variant.rule.moves.keys().map(getMoveKey))),
    ]),
  );
  const unread = [...layers].flatMap(([layer, creature]) => {
    const applicable = variants.filter(({ rule }) => getRuleLayers(creature, rule).includes(layer));
    return listStatedStats(layer).flatMap((stat) => {
      if (layer.isImported && applicable.some(({ rule }) => isDeclared(stat, rule))) return [];
      const keys = [stat.key, stat.key.replace(' ', ` ${BUILT_IN_NAME_PREFIX}`)];
      const readers = applicable.filter((variant) => keys.some((key) => keysRead.get(variant)!.has(key)));
      const isUnread = ({ rule }: Variant): boolean =>
        readers.length === 0 ||
        (layer.generation > 0 &&
          !readers.some((reader) => getBaseGame(reader.rule) === getBaseGame(rule)) &&
          !hasCounterpart(stat.name, layer, rule, rules));
      return applicable.filter(isUnread).map(({ name }) => ({ ...stat, rule: name }));
    });
  });
  return [...Map.groupBy(unread, ({ name }) => name)].flatMap(([name, stats]) => {
    const byPath = Map.groupBy(stats, ({ owner }) => `${owner}.${name}`);
    return [...(byPath.size > MAX_NAMED_OWNERS ? new Map([[name, stats]]) : byPath)].map(([path, group]) => ({
      path,
      at: group[0]!.at,
      rules: [...new Set(group.map(({ rule }) => rule))],
    }));
  });
}

function isDeclared({ name }: StatedStat, { stats, attackStats }: Rule): boolean {
  return stats.has(name) || attackStats.has(name);
}

/** The name of the layer above `common`. */
function getBaseGame({ lineage }: Rule): string {
  return lineage[1] ?? lineage[0]!;
}
