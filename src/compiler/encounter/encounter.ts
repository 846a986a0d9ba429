/** Two sides under one rule: who takes part in each fight of the day. This is the compiler's input. */
import type { Rule, Variant } from '../../language/rules/rule.js';
import type { Creature, Sides } from '../../scenario/sheets/creature.js';
import { getSheet, type Sheet } from '../../scenario/sheets/sheet.js';
import { getProfile, type Profile } from './profile.js';

export type SideIndex = 0 | 1;

export const SIDES = [0, 1] as const;

/** The creatures on one side that share a sheet. Code is generated for each type, and not for each creature. */
export interface CombatantType extends Profile {
  index: number;
  side: SideIndex;
  /** Its creatures' indexes lie from `start` up to but excluding `end`. */
  start: number;
  end: number;
}

/** Consecutive creatures of one type, from `start` up to but excluding `end`. */
export interface Squad {
  type: CombatantType;
  start: number;
  end: number;
}

/** One side in one fight. Its creatures have consecutive indexes. */
export interface Lineup {
  side: SideIndex;
  start: number;
  end: number;
  squads: Squad[];
  types: CombatantType[];
  /** It goes through every fight of the day. */
  isLasting: boolean;
}

export interface Encounter {
  rule: Rule;
  types: CombatantType[];
  /** The type of each creature, by its index. */
  creatures: CombatantType[];
  fights: [Lineup, Lineup][];
  /** The rest before each fight, if there is one. */
  rests: ('short' | 'long' | null)[];
}

export function getOtherSide(side: SideIndex): SideIndex {
  return side === 0 ? 1 : 0;
}

/** `resolveSheet` lets the caller decide what a sheet leaves open. */
export function createEncounter(
  variant: Variant,
  sides: Sides,
  resolveSheet: (sheet: Sheet, side: SideIndex) => Sheet = (sheet) => sheet,
): Encounter {
  const types: CombatantType[] = [];
  const creatures: CombatantType[] = [];
  const lineups = SIDES.map((side) => {
    const { fights } = sides[side];
    const typesByCreature = new Map<Creature, CombatantType>();
    const createType = (creature: Creature): CombatantType => {
      const profile = getProfile(resolveSheet(getSheet(creature, variant), side));
      types.push({ ...profile, index: types.length, side, start: creatures.length, end: creatures.length });
      return types.at(-1)!;
    };
    return fights.map((groups): Lineup => {
      const start = creatures.length;
      const squads = groups
        .filter(({ count }) => count > 0)
        .map(({ creature, count }): Squad => {
          const type = typesByCreature.getOrInsertComputed(creature, createType);
          const end = creatures.push(...Array<CombatantType>(count).fill(type));
          type.end = end;
          return { type, start: end - count, end };
        });
      const squadTypes = [...new Set(squads.map(({ type }) => type))];
      return { side, start, end: creatures.length, squads, types: squadTypes, isLasting: fights.length === 1 };
    });
  });
  const fights = Array.from(
    { length: Math.max(...lineups.map(({ length }) => length)) },
    (_, fight) => lineups.map((each) => each[fight] ?? each[0]!) as [Lineup, Lineup],
  );
  const rests = fights.map((_, fight) => sides[0].rests?.[fight] ?? sides[1].rests?.[fight] ?? null);
  return { rule: variant.rule, types, creatures, fights, rests };
}
