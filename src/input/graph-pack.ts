/**
 * Serializes plain data with hash-consing: equal subtrees are stored once, across all roots. Each root is unpacked
 * alone, with the object identities that it had, because caches are keyed by them. Fifty compiled rules that differ
 * in a few formulas take 42 MB as structured clones.
 */

/**
 * A pack is the byte offset of its header, its nodes, and the header as JSON. A node is a sequence of 32-bit integers:
 * `2 * type + isShared`, the length if it is a collection, and a reference to each child. A reference is the index of a
 * node or, if negative, the complement of the index of a primitive.
 */
interface Header {
  primitives: unknown[];
  /** The keys of each kind of plain object. */
  shapes: string[][];
  roots: Record<string, number>;
}

/** The types of node are array, set, map, and then each shape. */
const [ARRAY, SET, FIRST_SHAPE] = [0, 1, 3];
/** JSON has no form for these, so they precede the pack's own primitives. */
const SPECIAL_PRIMITIVES = [undefined, Infinity, -Infinity, Number.NaN, -0];

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function listChildren(value: object): unknown[] {
  if (value instanceof Map) return [...value].flat();
  return Array.isArray(value) || value instanceof Set ? [...value] : Object.values(value);
}

/** The objects under `root` that have more than one reference. */
function findSharedObjects(root: unknown): Set<object> {
  const [visited, shared] = [new Set<object>(), new Set<object>()];
  const visit = (value: unknown): void => {
    if (!isObject(value)) return;
    if (visited.has(value)) return void shared.add(value);
    visited.add(value);
    listChildren(value).forEach(visit);
  };
  visit(root);
  return shared;
}

function internKey<Key>(indexes: Map<Key, number>, key: Key): number {
  return indexes.getOrInsert(key, indexes.size);
}

/** Each root must be acyclic, and hold only JSON's primitives, undefined, arrays, sets, maps and plain objects. */
export function packGraphs(roots: Record<string, unknown>): Uint8Array {
  const primitives = new Map<unknown, number>();
  const shapes = new Map<string, number>();
  const references = new Map<string, number>();
  const nodes = [0];

  const packPrimitive = (value: unknown): number => {
    const index = SPECIAL_PRIMITIVES.findIndex((special) => Object.is(special, value));
    if (index >= 0) return ~index;
    if (typeof value === 'function') throw new TypeError(`Cannot pack the function "${value.name}".`);
    return ~(SPECIAL_PRIMITIVES.length + internKey(primitives, value));
  };
  const getType = (value: object): number => {
    const type = [Array, Set, Map].findIndex((collection) => value instanceof collection);
    if (type >= 0) return type;
    if (value.constructor !== Object) throw new TypeError(`Cannot pack an instance of ${value.constructor?.name}.`);
    return FIRST_SHAPE + internKey(shapes, JSON.stringify(Object.keys(value)));
  };
  const packRoot = (root: unknown): number => {
    const shared = findSharedObjects(root);
    const sharedReferences = new Map<object, number>();
    const copyCounts = new Map<string, number>();
    const pack = (value: unknown): number => {
      if (!isObject(value)) return packPrimitive(value);
      if (sharedReferences.has(value)) return sharedReferences.get(value)!;
      const [type, isShared, children] = [getType(value), shared.has(value), listChildren(value).map(pack)];
      const node = [2 * type + Number(isShared), ...(type < FIRST_SHAPE ? [children.length] : []), ...children];
      let key = node.join();
      // A shared node is unpacked once, so two shared objects that are equal need a node each.
      if (isShared) key += `#${copyCounts.set(key, (copyCounts.get(key) ?? 0) + 1).get(key)}`;
      const reference = references.getOrInsertComputed(key, () => nodes.push(...node) - node.length);
      if (isShared) sharedReferences.set(value, reference);
      return reference;
    };
    return pack(root);
  };

  const header: Header = {
    roots: Object.fromEntries(Object.entries(roots).map(([name, root]) => [name, packRoot(root)])),
    primitives: [...primitives.keys()],
    shapes: [...shapes.keys()].map((keys) => JSON.parse(keys)),
  };
  const headerBytes = new TextEncoder().encode(JSON.stringify(header));
  const headerOffset = nodes.length * Int32Array.BYTES_PER_ELEMENT;
  const bytes = new Uint8Array(headerOffset + headerBytes.length);
  new Int32Array(bytes.buffer, 0, nodes.length).set(nodes.with(0, headerOffset));
  bytes.set(headerBytes, headerOffset);
  return bytes;
}

/** The result returns a new copy of the root `name`, or undefined if the pack has none. */
export function createGraphUnpacker(bytes: Uint8Array): (name: string) => unknown {
  const nodes = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  const { shapes, roots, ...header }: Header = JSON.parse(new TextDecoder().decode(bytes.subarray(nodes[0])));
  const primitives = [...SPECIAL_PRIMITIVES, ...header.primitives];
  const sharedObjects = new Map<number, unknown>();

  const unpackNode = (type: number, start: number): unknown => {
    if (type >= FIRST_SHAPE) {
      const object: Record<string, unknown> = {};
      const keys = shapes[type - FIRST_SHAPE]!;
      for (let index = 0; index < keys.length; index++) object[keys[index]!] = unpack(nodes[start + index]!);
      return object;
    }
    const items: unknown[] = [];
    for (let index = 1; index <= nodes[start]!; index++) items.push(unpack(nodes[start + index]!));
    if (type === ARRAY) return items;
    if (type === SET) return new Set(items);
    const map = new Map<unknown, unknown>();
    for (let index = 0; index < items.length; index += 2) map.set(items[index], items[index + 1]);
    return map;
  };
  const unpack = (reference: number): unknown => {
    if (reference < 0) return primitives[~reference];
    const tag = nodes[reference]!;
    if (tag % 2 === 0) return unpackNode(tag >> 1, reference + 1);
    if (!sharedObjects.has(reference)) sharedObjects.set(reference, unpackNode(tag >> 1, reference + 1));
    return sharedObjects.get(reference);
  };
  return (name) => {
    sharedObjects.clear();
    return Object.hasOwn(roots, name) ? unpack(roots[name]!) : undefined;
  };
}
