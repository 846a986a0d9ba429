/** The content of a file, with the source location of every value. */
import type { SourceLocation } from './errors.js';

export type Scalar = string | number | boolean | null;

export interface Leaf<T = Scalar> {
  /** Distinguishes a leaf from a mapping, whose keys never start with a space. */
  ' leaf': true;
  value: T;
  /** As typed: `007` where the value is 7. */
  text: string;
  at: SourceLocation;
  /** The location of its key, if it is a value in a mapping that was read from text. */
  keyAt?: SourceLocation;
  /** Of a value that is written over several lines: each of them, without its indentation. */
  lines?: { text: string; at: SourceLocation }[];
  /** The value that this one replaced in the rule that it extends. */
  inherited?: Leaf;
}

export type Tree = Leaf | Tree[] | Mapping;
export interface Mapping {
  [key: string]: Tree;
}

/** The tree of a value whose plain form has type T. */
export type Located<T> = [T] extends [Scalar]
  ? Leaf<T>
  :
      | (Extract<T, Scalar> extends never ? never : Leaf<Extract<T, Scalar>>)
      | LocatedBranch<Exclude<T, Scalar | undefined>>;
type LocatedBranch<T> = T extends (infer Item)[]
  ? Located<Item>[]
  : { [Key in keyof T]: Located<Exclude<T[Key], undefined>> };

/** Returns its argument, so that a subclass adds its private fields to that object. */
class Extensible {
  constructor(node: object) {
    // biome-ignore lint/correctness/noConstructorReturn: this is the purpose of the class.
    return node;
  }
}

/** A private field is as invisible as a WeakMap's entry, and far cheaper for the 100,000 nodes of a compiled rule. */
class LocatedNode extends Extensible {
  #at: SourceLocation | undefined;

  static set(node: object, at: SourceLocation): void {
    (#at in node ? node : new LocatedNode(node)).#at = at;
  }

  static get(node: object): SourceLocation | undefined {
    return #at in node ? node.#at : undefined;
  }
}

export function createLeaf<T extends Scalar>(value: T, at: SourceLocation, text: string = String(value)): Leaf<T> {
  return { ' leaf': true, value, text, at };
}

export function isLeaf<T>(node: T): node is Extract<T, Leaf<unknown>> {
  return typeof node === 'object' && node !== null && ' leaf' in node;
}

export function isMapping(node: Tree | undefined): node is Mapping {
  return node !== undefined && !isLeaf(node) && !Array.isArray(node);
}

/** With no prototype, so that a creature may be called `constructor`. */
export function createMapping(at: SourceLocation, ...sources: object[]): Mapping {
  return setLocation(Object.assign(Object.create(null), ...sources), at);
}

export function setLocation<T extends object>(node: T, at: SourceLocation): T {
  LocatedNode.set(node, at);
  return node;
}

export function getLocation(node: object): SourceLocation {
  return isLeaf(node) ? (node as Leaf).at : LocatedNode.get(node)!;
}

/** A mapping or a list under a key is located at that key, but a leaf at its value. */
export function getKeyLocation(node: object): SourceLocation {
  return (isLeaf(node) && (node as Leaf).keyAt) || getLocation(node);
}

export function toPlainValue(node: Tree): unknown {
  if (isLeaf(node)) return node.value;
  if (Array.isArray(node)) return node.map(toPlainValue);
  return Object.fromEntries(Object.entries(node).map(([key, child]) => [key, toPlainValue(child)]));
}

/** Plain data as a tree, with every node located at `at`. */
export function toLocatedTree(value: unknown, at: SourceLocation): Tree {
  if (typeof value !== 'object' || value === null) return createLeaf(value as Scalar, at);
  if (Array.isArray(value))
    return setLocation(
      value.map((item) => toLocatedTree(item, at)),
      at,
    );
  const entries = Object.entries(value).filter(([, child]) => child !== undefined);
  return createMapping(at, Object.fromEntries(entries.map(([key, child]) => [toName(key), toLocatedTree(child, at)])));
}

/** `Natural Armor`, `natural-armor` and `natural_armor` are one name. */
export function toName(text: string): string {
  if (/^[a-z_0-9]*$/.test(text)) return text;
  return text
    .trim()
    .toLowerCase()
    .replace(/(?<=[a-z])[\s-]+(?=[a-z])/g, '_');
}

/** Replaces typographic and full-width characters with ASCII, one for one, so that columns do not change. */
export function normalizeSigns(text: string): string {
  if (!/[^ -~]/.test(text)) return text;
  return text
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[\u2018\u2019\u201c\u201d]/g, '"')
    .replace(/\u00d7/g, '*')
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/\s/g, ' ');
}

/** The pattern of a signed decimal, as one group. */
export const NUMBER_PATTERN = String.raw`([-+]?\d+(?:\.\d+)?)`;
