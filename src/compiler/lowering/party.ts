/** A reference to a creature in generated code: its index at run time, and the types that it may have. */
import type { CombatantType, Encounter, Lineup, SideIndex, Squad } from '../encounter/encounter.js';
import type { Builder } from '../ir/builder.js';
import { createInterval, type Expr, type Interval, toExpr } from '../ir/expression.js';
import { ir } from '../ir/fold.js';
import type { Label } from '../ir/program.js';
import { lowerChoice } from './choices.js';
import type { Symbolic } from './symbolic.js';

export interface Party {
  /** A stable expression. */
  index: Expr;
  types: CombatantType[];
  side: SideIndex;
  /** False where the code that made the reference has excluded the fallen. */
  mayBeFallen: boolean;
}

export function getIndexInterval({ start, end }: Lineup | Squad): Interval {
  return createInterval(start, end - 1);
}

export function countCreatures({ start, end }: Lineup | Squad): number {
  return end - start;
}

export function createParty(group: Lineup | Squad, index: Expr, mayBeFallen = false): Party {
  const types = 'types' in group ? group.types : [group.type];
  return { index, types, side: types[0]!.side, mayBeFallen };
}

/** Distinguishes the parties for which the same code cannot serve. */
export function getPartyKey({ index, types, mayBeFallen }: Party): string {
  return `${types.map((type) => `${type.sheet.creature.name}#${type.index}`).join('|')} ${index.low}-${index.high}${mayBeFallen ? '?' : ''}`;
}

export class Parties {
  private readonly typePositions = new Map<Party, Expr>();

  constructor(
    private readonly builder: Builder,
    private readonly encounter: Encounter,
  ) {}

  /** A number that depends only on the creature's type. */
  lookupByType({ index, types }: Party, getValue: (type: CombatantType) => number): Expr {
    if (types.length === 1) return toExpr(getValue(types[0]!));
    const values = new Map(types.map((type) => [type, getValue(type)]));
    return ir.lookup(index, (creature) => values.get(this.encounter.creatures[creature]!) ?? values.get(types[0]!)!);
  }

  /** The index in `party.types` of the creature's type. */
  private getTypePosition(party: Party): Expr {
    return this.typePositions.getOrInsertComputed(party, () =>
      this.lookupByType(party, (type) => party.types.indexOf(type)),
    );
  }

  /** A value that is lowered once for each type. What is the same in all of them is computed once. */
  readByType(party: Party, lower: (type: CombatantType) => Symbolic): Symbolic {
    if (party.types.length === 1) return lower(party.types[0]!);
    const position = this.getTypePosition(party);
    return lowerChoice(this.builder, position, (at) => lower(party.types[at]!));
  }

  /** Statements that are lowered once for each type. */
  forEachType(party: Party, lower: (narrowed: Party, type: CombatantType) => void): void {
    const { builder } = this;
    if (party.types.length === 1) {
      lower(party, party.types[0]!);
      return;
    }
    const cases = party.types.map((type) => () => {
      const { creatures } = this.encounter;
      const first = creatures.indexOf(type, party.index.low);
      const index = builder.define(party.index, createInterval(first, creatures.lastIndexOf(type, party.index.high)));
      lower({ ...party, index, types: [type] }, type);
    });
    builder.switch(this.getTypePosition(party), cases);
  }

  /** A loop over the creatures, fallen or not. */
  forEachCreature(group: Lineup | Squad, lower: (party: Party, loop: Label) => void, maxUnrollCount = 1): void {
    const lowerBody = (index: Expr, loop: Label): void => lower(createParty(group, index, true), loop);
    this.builder.forRange(group.start, group.end, lowerBody, maxUnrollCount);
  }
}

/** The creature in whose cell a track of `party` is kept: for a track that its side shares, the side's first. */
export function getTrackOwner(party: Party, isShared: boolean | undefined, lineups: [Lineup, Lineup]): Party {
  const squad = lineups[party.side].squads[0]!;
  return isShared ? createParty(squad, toExpr(squad.start)) : party;
}
