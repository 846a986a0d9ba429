/** The YAML of Obsidian's Fantasy Statblocks plugin, in its 5e layout. */
import { type SourceLocation, throwInputError } from '../../../../input/errors.js';
import { describeUnknownFormat } from '../../formats.js';
import { computeAverage, parseLeadingChallenge } from '../../printed/words.js';
import { type Block, type Entry, mapAbilities, SECTIONS_BY_KEY } from '../block.js';
import { findDice, parseSpeeds, toPlainText } from '../words.js';
import {
  type FindRecord,
  formatType,
  getList,
  getNames,
  getNumber,
  getText,
  getValue,
  isObject,
} from './json-access.js';

/** Lists of named texts that cannot affect a fight. */
const NON_COMBAT_KEYS = /^(?:skillsaves|saves|senses|languages|gear|source|regional_effects)$/;

/** The `statblock` code blocks of a note, and its front matter if that is one. Lines keep their numbers in `otherText`. */
export function findStatblocks(
  text: string,
): { statblocks: { yaml: string; line: number }[]; otherText: string } | undefined {
  if (!/(?:```|~~~) ?statblock|^statblock: "?true/m.test(text)) return undefined;
  const lines = text.replace(/^\ufeff/, '').split(/\r\n?|\n/);
  const statblocks: { yaml: string; line: number }[] = [];
  for (let index = 0; index < lines.length; index++) {
    const isFrontMatter = index === 0 && lines[0]!.trim() === '---';
    // In a callout, every line has the prefix of the fence.
    const prefix = isFrontMatter ? '' : /^([>\s]{0,20})(?:`{3,}|~{3,}) ?statblock\s*$/.exec(lines[index]!)?.[1];
    if (prefix === undefined) continue;
    const closer = isFrontMatter ? /^---\s*$/ : /^[>\s]{0,20}(?:```|~~~)/;
    let end = index + 1;
    while (end < lines.length && !closer.test(lines[end]!)) end++;
    const yaml = lines
      .slice(index + 1, end)
      .map((line) => line.slice(prefix.length))
      .join('\n');
    if (isFrontMatter && !/^statblock: "?true/m.test(yaml)) continue;
    statblocks.push({ yaml, line: index + 2 });
    lines.fill('', index, end + 1);
    index = end;
  }
  return statblocks.length > 0 ? { statblocks, otherText: lines.join('\n') } : undefined;
}

function getParentName(data: unknown): string {
  return (
    ['extends', 'monster', 'creature'].map((key) => getText(data, key) || getText(data, `${key}.0`)).find(Boolean) ?? ''
  );
}

export function isStatblock(data: unknown): boolean {
  return Array.isArray(getValue(data, 'stats')) || getParentName(data) !== '';
}

/** A list under `KEY+` is appended to the parent's, and one under `KEY-` names items to remove. */
function resolveParent(
  record: Record<string, unknown>,
  at: SourceLocation,
  findRecord: FindRecord,
): Record<string, unknown> {
  const name = getParentName(record);
  if (!name) return record;
  const parent = findRecord(name);
  if (!isObject(parent) || getParentName(parent))
    throwInputError({
      code: 'unresolved-copy',
      parameters: { original: name },
      at,
      cause: `It is based on "${name}", whose own statblock is not in this file.`,
      fix: 'Put that statblock in the same file, or write this one out in full.',
    });
  const merged = { ...parent, ...record };
  for (const key of Object.keys(SECTIONS_BY_KEY)) {
    const removed = getList(record, `${key}-`).map((item) => getText(item, 'name') || item);
    const kept = getList(merged, key).filter((item) => !removed.includes(getText(item, 'name')));
    Object.assign(merged, { [key]: [...kept, ...getList(record, `${key}+`)], [`${key}+`]: [], [`${key}-`]: [] });
  }
  return merged;
}

/** An item is `{ name, desc }` or `[name, desc]`. */
function listEntries(statblock: Record<string, unknown>): Entry[] {
  const entries = Object.keys(statblock).flatMap((key) => {
    if (NON_COMBAT_KEYS.test(key) || key === 'spells') return [];
    const section = Object.hasOwn(SECTIONS_BY_KEY, key) ? SECTIONS_BY_KEY[key] : undefined;
    return getList(statblock, key).flatMap((item): Entry[] => {
      const name = getText(item, 'name') || getText(item, '0');
      const text = getText(item, 'desc') || getText(item, '1') || getText({ item }, 'item');
      if (section) return [{ section, name, text }];
      return getText(item, 'desc') ? [{ section: 'trait', name: key.replaceAll('_', ' '), text }] : [];
    });
  });
  const spells = getList(statblock, 'spells').map((item) =>
    isObject(item)
      ? Object.keys(item)
          .map((label) => `${label}: ${getText(item, label)}.`)
          .join(' ')
      : `${item}.`,
  );
  const text = spells.join(' ');
  const name = /innate/i.test(text) ? 'Innate Spellcasting' : 'Spellcasting';
  return spells.length > 0 ? [...entries, { section: 'trait', name, text }] : entries;
}

export function parseStatblock(record: unknown, at: SourceLocation, findRecord: FindRecord): Block {
  const statblock = resolveParent(record as Record<string, unknown>, at, findRecord);
  const layout = getText(statblock, 'layout');
  if (/path|pf[12]|13th|fate|dagger|bfrpg|shadowdark|osr/i.test(layout))
    throwInputError(describeUnknownFormat(at, `This statblock has the layout "${layout}", which is not a 5e layout.`));
  const getLeadingNumber = (key: string): number | undefined => {
    const digits = /^\s*([+-]?\d{1,6})(?![\dd])(?! ?[+-])/.exec(getText(statblock, key))?.[1];
    return digits === undefined ? undefined : Number(digits);
  };
  // Saves are one mapping, or a list of mappings with one key each.
  const saves = [statblock.saves ?? []]
    .flat()
    .flatMap((item): [string, unknown][] =>
      getText(item, 'desc') ? [[getText(item, 'name'), getText(item, 'desc')]] : Object.entries(Object(item)),
    );
  const hitDice = findDice(getText(statblock, 'hit_dice') || getText(statblock, 'hp'));
  const hp = getLeadingNumber('hp');
  return {
    name: toPlainText(getText(statblock, 'name')),
    size: getText(statblock, 'size'),
    type: formatType(getText(statblock, 'type'), getText(statblock, 'subtype')),
    challenge: parseLeadingChallenge(getText(statblock, 'cr')),
    ac: getLeadingNumber('ac'),
    hp: hp ?? (hitDice ? Math.floor(computeAverage(hitDice)) : undefined),
    // The plugin's own bestiary omits the bonus from its hit dice.
    hitDice: /[+-]/.test(hitDice ?? '') ? hitDice : undefined,
    initiative: getLeadingNumber('initiative') ?? getLeadingNumber('modifier'),
    senses: getNames(statblock, 'senses'),
    speeds: parseSpeeds(getText(statblock, 'speed')),
    scores: mapAbilities((_, index) => getNumber(statblock, `stats.${index}`)),
    saves: mapAbilities((ability) =>
      getNumber(
        saves.find(([name]) => name.toLowerCase().startsWith(ability)),
        '1',
      ),
    ),
    resistances: getNames(statblock, 'damage_resistances'),
    vulnerabilities: getNames(statblock, 'damage_vulnerabilities'),
    immunities: `${getNames(statblock, 'damage_immunities')}; ${getNames(statblock, 'condition_immunities')}`,
    entries: listEntries(statblock),
  };
}
