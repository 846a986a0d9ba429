/** Changes to YAML text that preserve its comments, and every other value as it was typed. */
import {
  type Document,
  isAlias,
  isCollection,
  isMap,
  isScalar,
  isSeq,
  type Node,
  parseDocument,
  Scalar,
  visit,
} from 'yaml';
import { toName } from '../../../input/tree.js';

export type Path = (string | number)[];

/** In the failsafe schema every value is a string, so a seed of 007 is not written back as 7. */
export function parseYaml(text: string): Document {
  return parseDocument(text.replaceAll('\u00a0', ' '), { schema: 'failsafe', uniqueKeys: false });
}

let lastFormatted = { padded: '', text: '' };

/** The library pads both kinds of bracket or neither. Our files are written `{ a: 1 }` and `[a]`. */
export function formatYaml(document: Document): string {
  const padded = document.toString({ lineWidth: 0 });
  // An edit formats its document after each of its steps, most of which change nothing.
  if (padded !== lastFormatted.padded) lastFormatted = { padded, text: removeListPadding(padded) };
  return lastFormatted.text;
}

function removeListPadding(text: string): string {
  const paddingOffsets = new Set<number>();
  visit(parseYaml(text), {
    Seq(_, { flow, range }) {
      if (flow && text[range![0] + 1] === ' ') paddingOffsets.add(range![0] + 1).add(range![1] - 2);
    },
  });
  return text.replace(/ /g, (space, offset) => (paddingOffsets.has(offset) ? '' : space));
}

/** A name such as `true` or `null` is quoted, so that it is read back as text. */
export function createTextNode(text: string): Scalar {
  const node = new Scalar(text);
  if (/^(true|false|null|~)$/i.test(text)) node.type = Scalar.QUOTE_DOUBLE;
  return node;
}

function getKeyText(key: unknown): string {
  return String(isScalar(key) ? key.value : key);
}

export function listKeys(node: unknown): string[] {
  return isMap(node) ? node.items.map(({ key }) => getKeyText(key)) : [];
}

/** The key as the file spells it. */
function findKey(parent: unknown, step: string | number): string | number {
  const keys = listKeys(parent);
  return keys.find((key) => key === step) ?? keys.find((key) => toName(key) === toName(String(step))) ?? step;
}

/** An alias on the path is replaced by a copy, so that a change does not reach its anchor. */
export function getNode(document: Document, path: Path): unknown {
  return path.reduce<unknown>((parent, step) => {
    if (!isCollection(parent)) return undefined;
    const key = findKey(parent, step);
    const node = parent.get(key, true);
    const copy = isAlias(node) && (node.resolve(document)?.clone() as Node | undefined);
    if (!copy) return node;
    parent.set(key, Object.assign(copy, { anchor: undefined }));
    return copy;
  }, document.contents);
}

export function getText(document: Document, path: Path): string | undefined {
  const node = getNode(document, path);
  return isScalar(node) ? String(node.value) : undefined;
}

/** Creates any missing mappings on the path. The new node inherits the comments of the one that it replaces. */
export function setNode(document: Document, path: Path, value: string | Node): void {
  const parentPath = path.slice(0, -1);
  if (!isCollection(getNode(document, parentPath))) setNode(document, parentPath, document.createNode({}));
  const parent = getNode(document, parentPath);
  if (!isCollection(parent)) return;
  const { comment, commentBefore, spaceBefore, anchor } = (getNode(document, path) ?? {}) as Node;
  const node = typeof value === 'string' ? document.createNode(value) : value;
  parent.set(findKey(parent, path.at(-1)!), Object.assign(node, { comment, commentBefore, spaceBefore, anchor }));
}

/** Also deletes each mapping that this leaves empty, unless its path is no longer than `minDepth`. */
export function deleteNode(document: Document, path: Path, minDepth = 0): void {
  const parentPath = path.slice(0, -1);
  const parent = getNode(document, parentPath);
  if (!isCollection(parent)) return;
  parent.delete(findKey(parent, path.at(-1)!));
  if (isMap(parent) && parent.items.length === 0 && parentPath.length > minDepth)
    deleteNode(document, parentPath, minDepth);
}

/** Renames the keys of the mapping at `path` in place. Where `getNewKey` returns null the entry is deleted. */
export function renameKeys(
  document: Document,
  path: Path,
  getNewKey: (key: string, index: number) => string | null,
): void {
  const mapping = getNode(document, path);
  if (!isMap(mapping)) return;
  mapping.items = mapping.items.filter((pair, index) => {
    const key = getKeyText(pair.key);
    const newKey = getNewKey(key, index);
    if (newKey !== null && newKey !== key) {
      const { comment, commentBefore, spaceBefore } = pair.key as Node;
      pair.key = Object.assign(createTextNode(newKey), { comment, commentBefore, spaceBefore });
    }
    return newKey !== null;
  });
  if (mapping.items.length === 0) deleteNode(document, path);
}

/** The items of the list at `path`. Where the file has no list there, one is created from `initialItems`. */
export function ensureList(document: Document, path: Path, initialItems: unknown[]): unknown[] {
  if (!isSeq(getNode(document, path))) setNode(document, path, document.createNode(initialItems, { flow: true }));
  return (getNode(document, path) as { items: unknown[] }).items;
}
