import type { ErrorDetails, SourceLocation } from './errors.js';
import type { Leaf, Mapping, Tree } from './tree.js';

/** The name that messages give to the directory of the built-in rules and creatures. */
export const BUILT_IN_PREFIX = 'houserule/scenarios';

export function isBuiltInLocation({ file }: SourceLocation): boolean {
  return file.startsWith(`${BUILT_IN_PREFIX}/`);
}

export interface Source {
  /** The name shown in messages. One file always gets the same name. */
  file: string;
  text: string;
}

/** For selecting from a bestiary. `size` and `type` are in lower case, and a rating of 1/4 is 0.25. */
export interface Tags {
  challenge?: number;
  size?: string;
  type?: string;
}

/** The creatures of a file, each with a name of its own. A sheet is made only for those that are used. */
export interface Bestiary {
  creatures: { name: string; tags: Tags; sheet(): Mapping; warnings?: ErrorDetails[] }[];
  problems: ErrorDetails[];
}

export type StatKind = 'stat' | 'attack stat';

/** Lets an importer check stat names and values against the rules. */
export interface StatNames {
  has(kind: StatKind, name: string): boolean;
  listNames(kind: StatKind): string[];
  isBoolean(kind: StatKind, name: string): boolean;
  /** An error if no rule accepts this value. */
  validateValue(kind: StatKind, name: string, value: Leaf): ErrorDetails | undefined;
  /** A number from one of a built-in game's tables. */
  lookUp(game: string, table: string, key: string | number): number;
}

/** Where text comes from: the disk under Node, memory in a browser. */
export interface Sources {
  /** A file that the user named at `at`, by a path relative to the file `from`. */
  read(path: string, from?: string, at?: SourceLocation): Source;
  /** Stat blocks, a spreadsheet or a creature file, named in the same way. */
  readBestiary?(path: string, from: string, at: SourceLocation, stats: StatNames): Bestiary;
  /** The names of the built-in rule files, or of the files of built-in creatures. */
  list(category: 'rules' | 'creatures'): string[];
  readBuiltIn(category: 'rules' | 'creatures', name: string): Source;
  /** A built-in rule that has been compiled already, if there is one. */
  compiled?(name: string): unknown;
  /** An object whose identity changes whenever a user's rule file does. With it, those rules are compiled only once. */
  getRevision?(): object;
  /** A built-in rule file that has been parsed already, if there is one. */
  parsed?(source: Source): Tree | undefined;
}
