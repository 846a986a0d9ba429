/** A trait or an action that is a feature of `dnd5e`, known by its whole text so that no added clause is lost. */
import type { CreatureStats } from './attack-stats.js';
import type { Routine } from './routine.js';
import { DAMAGE, type Groups, toStatValue } from './templates.js';

/** Returns the creature's new stats, or undefined if the feature does not fit it. It may change `routine.attacks`. */
export type Reader = (groups: Groups, routine: Routine, limit: string) => CreatureStats | undefined;
/** `limit` matches what may stand in brackets after the entry's name. */
export type Feature = [template: string, read: Reader, limit?: RegExp];

/** Each named group is the argument of that name, and `dice` is the argument `damage`. */
export function toFeature(feature: string, fixed: Record<string, string | boolean> = {}): Reader {
  return ({ average: _, dice: damage, ...groups }) => {
    const stats: CreatureStats = { [feature]: true };
    for (const [name, value] of Object.entries({ damage, ...groups, ...fixed }))
      if (value) stats[`${feature}_${name}`] = typeof value === 'string' ? toStatValue(value) : value;
    return stats;
  };
}

export const HEAT = `a creature that touches @ or hits it with a melee attack while within 5 feet of it takes ${DAMAGE}`;
