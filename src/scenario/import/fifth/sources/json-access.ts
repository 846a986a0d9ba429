/** Reads JSON of any shape without throwing. A value that is absent or of the wrong type is returned as empty. */

/** Finds another creature of the same file by name, for one that is a copy of it. */
export type FindRecord = (name: string) => unknown;

/** Paths are literals of the readers, or are built from a few names. The cache is emptied at this size. */
const MAX_CACHED_PATH_COUNT = 2000;
const keysByPath = new Map<string, string[]>();

function splitPath(path: string): string[] {
  if (keysByPath.size > MAX_CACHED_PATH_COUNT) keysByPath.clear();
  return path.split('.');
}

export function getValue(value: unknown, path: string): unknown {
  let found = value;
  for (const key of keysByPath.get(path) ?? keysByPath.getOrInsert(path, splitPath(path))) {
    if (!isObject(found)) return undefined;
    found = found[key];
  }
  return found;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

export function getText(value: unknown, path: string): string {
  const found = getValue(value, path);
  return typeof found === 'string' || typeof found === 'number' ? String(found) : '';
}

export function getNumber(value: unknown, path: string): number | undefined {
  const text = getText(value, path).trim();
  return /^[+-]?\d{1,6}$/.test(text) ? Number(text) : undefined;
}

export function getList(value: unknown, path: string): unknown[] {
  const found = getValue(value, path);
  return isObject(found) ? Object.values(found) : [];
}

/** As a stat block prints them: "fiend (demon)". */
export function formatType(type: string, subtype: string): string {
  return subtype ? `${type} (${subtype})` : type;
}

/** As a stat block prints them, given the range of a sense in feet. */
export function formatSenses(getRange: (sense: string) => number | undefined): string {
  return ['blindsight', 'darkvision', 'tremorsense', 'truesight']
    .filter(getRange)
    .map((sense) => `${sense} ${getRange(sense)} ft.`)
    .join(', ');
}

/** From a string, an object with a name, or a list of either. */
export function getNames(value: unknown, path: string): string {
  return [getValue(value, path)]
    .flat()
    .map((one) => (typeof one === 'string' ? one : getText(one, 'name')))
    .join('; ');
}
