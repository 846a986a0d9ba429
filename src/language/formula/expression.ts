/** The syntax tree of a formula as parsed (`Syntax`) and as linked (`Expression`). All plain data. */

import type { SourceLocation } from '../../input/errors.js';
import type { Modifiers } from '../dice/modifiers.js';

export interface Constant {
  kind: 'constant';
  value: number | boolean | string;
}

/** The modifiers of a `dice` node. The node's `args` are the count and the sides, then the formulas in its modifiers. */
export type WrittenModifiers = Modifiers<number | { argIndex: number }> & {
  /** For `{a, b}kh1`, the number of rolls in the braces. They take the place of the count and the sides in `args`. */
  braces?: number;
};

export type Syntax =
  | Constant
  | { kind: 'path'; path: string[]; offset: number }
  | { kind: 'call'; name: string; args: Syntax[]; offset?: number }
  | { kind: 'dice'; args: Syntax[]; modifiers: WrittenModifiers };

/** `stated`, `printed`, `derived`, `full` and `value` are the functions of those names. */
export type Space =
  | 'stat'
  | 'track'
  | 'condition'
  | 'option'
  | 'fact'
  | 'roll'
  | 'local'
  | 'inherited'
  | 'stated'
  | 'printed'
  | 'derived'
  | 'full'
  | 'value';

export interface Reference {
  kind: 'reference';
  space: Space;
  name: string;
  /** Set when it belongs to the target. */
  target?: boolean;
  /** Set when it belongs to an attack: the one being made, or the first listed. */
  attack?: 'this' | 'first';
}

/** A row matches one word, or a range of numbers. The `else` row is a range over everything, and matches words too. */
export interface LookupTable {
  kind: 'table';
  name: string;
  rows: { word?: string; low: number; high: number; value: Expression | LookupTable }[];
}

export type Expression =
  | Constant
  | Reference
  | { kind: 'call'; name: string; args: Expression[] }
  | { kind: 'dice'; args: Expression[]; modifiers: WrittenModifiers }
  | { kind: 'lookup'; table: LookupTable; args: Expression[] };

/** Their first argument is a test, which decides whether the others are evaluated. */
export const LOGICAL_FUNCTIONS: ReadonlySet<string> = new Set(['and', 'or', 'not', 'if']);

export interface Formula {
  expression: Expression;
  at: SourceLocation;
}

/** Every name used by the formulas anywhere inside `holder`. */
export function findReferences(holder: unknown, found: Reference[] = [], seen: Set<object> = new Set()): Reference[] {
  if (typeof holder !== 'object' || holder === null) return found;
  const { kind, args } = holder as { kind?: string; args: Expression[] };
  if (kind === 'reference') found.push(holder as Reference);
  // Most nodes are calls. They form trees, so they need no entry in `seen`.
  else if (kind === 'call') for (const argument of args) findReferences(argument, found, seen);
  else if (kind !== 'constant' && !seen.has(holder)) {
    seen.add(holder);
    for (const part of holder instanceof Map ? holder.values() : Object.values(holder))
      findReferences(part, found, seen);
  }
  return found;
}
