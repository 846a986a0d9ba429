/** Converts one row of a spreadsheet to a block of stats. */
import { catchInputError, InputError, type SourceLocation, throwInputError } from '../../../input/errors.js';
import { checkLimit } from '../../../input/limits.js';
import type { StatKind, StatNames, Tags } from '../../../input/sources.js';
import { createLeaf, normalizeSigns, toName } from '../../../input/tree.js';
import type { Stats } from '../printed/words.js';
import { checkErrorValue, isBlank, parseBoolean, parseChallengeCell, splitList, UNEVALUATED_FORMULA } from './cells.js';
import type { Cell, Column } from './columns.js';
import { type CellStats, parseAttackCell, parseStatCell } from './stat-cells.js';

export interface Row {
  /** The rule that its numbers are for, or '' for all. */
  rule: string;
  block: Stats;
  tags: Tags;
  warnings: string[];
}

/** Several columns may add to one of these. */
export const LISTS = [
  'immunities',
  'resistances',
  'vulnerabilities',
  'not_modelled',
  'without',
  'tactics',
  'features',
  'doc',
];
const EMPTY_LIST = /^(?:none|no|false|0)$/i;
const DISTANCE_STAT = /^(?:speed|reach|range|rank)$/;
const ABILITY = /^(?:str|dex|con|int|wis|cha)$/;
const MAX_USUAL_MODIFIER = 5;
const MAX_MODIFIER = 10;
const MODIFIER_WARNING = 'Its abilities have signs, so they are read as modifiers and not as scores.';
/** A column repeats the same few values, so each is parsed once. */
const parsedCells = new WeakMap<Column, Map<string, { cellStats: CellStats; warnings: string[] }>>();

function appendItems(block: Stats, key: string, items: string[]): void {
  if (items.length === 0) return;
  block[key] ??= [];
  for (const item of items) (block[key] as string[]).push(item);
}

function addMetadata(row: Row, { name, key }: Column, cell: Cell): void {
  const { block, tags } = row;
  const text = String(cell).trim();
  if (name === 'challenge') tags.challenge = parseChallengeCell(cell);
  else if (name === 'type') tags.type = text.toLowerCase();
  else if (name === 'rule') row.rule = text.toLowerCase();
  else if (name === 'like') block.like = text;
  else if (name === 'doc') block.doc = block.doc ? `${block.doc} ${text}` : text;
  else if (name === 'estimate') block.estimate = parseBoolean(cell);
  else if (name !== 'name' && !EMPTY_LIST.test(text)) {
    appendItems(block, name, splitList(cell));
    if (key === 'spells') appendItems(block, 'without', ['spells']);
  }
}

/** Reads `30 ft., fly 60 ft.` as 30, `120' (40')` as 40 feet a round, and a range of `80/320` as normal and full. */
function parseFeetCell(name: string, cell: Cell): CellStats | undefined {
  if (name === 'rank' || !DISTANCE_STAT.test(name)) return undefined;
  const text = normalizeSigns(String(cell)).replace(/(?<=\d) ?(?:ft\b\.?|feet|['"])/gi, '');
  const [, first, perRound, full] = /^\s*(\d+)(?: ?\((\d+)\)| ?\/ ?(\d+))?\s*(?:$|[,;(])/.exec(text) ?? [];
  if (!first) return undefined;
  if (name !== 'range' || !full) return [[name, Number(perRound ?? first)]];
  return [
    ['range', Number(full)],
    ['normal_range', Number(first)],
  ];
}

/** An item that no rule declares as a feature, such as `Darkvision`, is listed as not modelled. */
function addFeatures(block: Stats, cell: Cell, stats: StatNames): void {
  for (const item of splitList(cell).filter((text) => !EMPTY_LIST.test(text)))
    appendItems(block, stats.isBoolean('stat', toName(item)) ? 'features' : 'not_modelled', [item]);
}

/** A word that no rule declares, such as `charmed`, is listed as not modelled. */
function addDefences(block: Stats, name: string, cell: Cell, at: SourceLocation, stats: StatNames): void {
  const text = String(cell)
    .toLowerCase()
    .replace(
      /bludgeoning,? piercing,? (and )?slashing (damage )?from non-?magical (attacks|weapons)(?= *(;|$))/,
      'nonmagical',
    );
  for (const word of splitList(text).flatMap((part) => (part.includes(' from ') ? [part] : splitList(part)))) {
    if (word === 'none') continue;
    if (stats.validateValue('stat', name, createLeaf(word, at)))
      appendItems(block, 'not_modelled', [`${name}: ${word}`]);
    else appendItems(block, name, [word]);
  }
}

function validateStats(kind: StatKind, cellStats: CellStats, at: SourceLocation, stats: StatNames): CellStats {
  return cellStats.map(([key, parsed]) => {
    const isBoolean = stats.isBoolean(kind, key);
    const value = isBoolean ? parseBoolean(parsed) : parsed;
    if (typeof value === 'boolean' && !isBoolean)
      throwInputError({ code: 'cell-boolean', parameters: { stat: key }, cause: `"${key}" is not a yes-or-no stat.` });
    const error = typeof value === 'string' && stats.validateValue(kind, key, createLeaf(value, at));
    if (error) throw new InputError(error);
    return [
      key,
      typeof value === 'string' && /^(size|damage_type|extra_type)$/.test(key) ? value.toLowerCase() : value,
    ];
  });
}

function addStats(block: Stats, cellStats: CellStats): void {
  for (const [key, value] of cellStats) {
    if (key in block && String(block[key]).replaceAll(' ', '') !== String(value).replaceAll(' ', ''))
      throwInputError({
        code: 'cell-conflict',
        parameters: { stat: key, first: String(block[key]), second: value },
        cause: `This gives "${key}" as ${value}, and another cell gives it as ${block[key]}.`,
        fix: 'State it once.',
      });
    block[key] = value;
  }
}

function isSigned(cell: Cell): boolean {
  return /^\s*[-+]/.test(normalizeSigns(String(cell)));
}

/**
 * Whether the ability cells of a row hold modifiers, which they do if one has a sign and none could only be a score.
 * A spreadsheet drops the plus sign of +3, so three or more that are all small are ambiguous.
 */
function isAbilityModifier(cell: Cell, { heading }: Column, abilityCells: Cell[]): boolean {
  const isWithinLimit = (limit: number): boolean =>
    abilityCells.every((other) => Math.abs(Number(normalizeSigns(String(other)))) <= limit);
  const hasSign = abilityCells.some(isSigned);
  if (hasSign && isWithinLimit(abilityCells.every(isSigned) ? MAX_MODIFIER : MAX_USUAL_MODIFIER)) return true;
  if (isSigned(cell) || (!hasSign && abilityCells.length >= 3 && isWithinLimit(MAX_USUAL_MODIFIER)))
    throwInputError({
      code: 'cell-ability-modifier',
      cause: 'This looks like a modifier, and the column holds ability scores.',
      fix: `Write the score, such as 16 for +3, or call the column "${heading} mod".`,
    });
  return false;
}

/** Runs `read`, and adds the location, the heading and the value to any input error. */
export function readCell(cell: Cell, heading: string, at: SourceLocation, read?: () => void): void {
  const error = catchInputError(() => {
    checkErrorValue(cell);
    read?.();
  });
  if (!error) return;
  const value = cell === UNEVALUATED_FORMULA ? 'empty' : `"${String(cell).slice(0, 80)}"`;
  throwInputError({
    ...error,
    parameters: { ...error.parameters, heading, value: cell },
    at,
    cause: `"${heading}" is ${value}. ${error.cause}`,
  });
}

export function readRow(cells: Cell[], columns: Column[], at: SourceLocation, stats: StatNames): Row {
  const row: Row = { rule: '', block: {}, tags: {}, warnings: [] };
  const { block, warnings } = row;
  const attacks: Stats[] = [];
  const filled = cells
    .map((cell, index) => ({ cell, column: columns[index]!, index }))
    .filter(({ cell }) => !isBlank(cell));
  const extra = filled.find(({ column }) => !column);
  if (extra)
    throwInputError({
      code: 'cell-without-column',
      parameters: { value: extra.cell },
      at,
      cause: `"${extra.cell}" lies past the last column.`,
      fix: 'Put quotes around any value that holds a comma.',
    });
  const abilityCells = filled.filter(({ column }) => ABILITY.test(column.name)).map(({ cell }) => cell);
  const hasAttackBonus = (attack: number): boolean =>
    filled.some(
      ({ column }) => /^(?:thac0|bab)$/.test(column.name) || (column.name === 'to_hit' && column.attack === attack),
    );

  for (const { cell, column, index } of filled) {
    const { heading, kind, name, key, attack } = column;
    if (kind === 'ignored' || kind === 'head count') continue;
    readCell(cell, heading, at, () => {
      if (name === 'features') return addFeatures(block, cell, stats);
      if (kind === 'metadata') return addMetadata(row, column, cell);
      if (kind === 'unknown') return appendItems(block, 'not_modelled', [`the column "${heading || index + 1}"`]);
      if (kind === 'ambiguous count') return checkAmbiguousCount(cell);
      if (kind === 'stat' && LISTS.includes(name)) return addDefences(block, name, cell, at, stats);
      checkLimit('characters in a formula', String(cell).length);
      const feet = parseFeetCell(name, cell);
      // Such a column may mean something else, as a rank of "Sergeant" does.
      if (!feet && DISTANCE_STAT.test(name) && stats.validateValue(kind, name, createLeaf(cell, at)))
        return appendItems(block, 'not_modelled', [`${heading}: ${cell}`]);
      if (ABILITY.test(name) && isAbilityModifier(cell, column, abilityCells)) {
        if (!warnings.includes(MODIFIER_WARNING)) warnings.push(MODIFIER_WARNING);
        return addStats(block, [[`${name}_mod`, Number(normalizeSigns(String(cell)))]]);
      }
      const hasBonus = name === 'name' && hasAttackBonus(attack);
      const cache = parsedCells.getOrInsertComputed(column, () => new Map());
      const parsed = cache.getOrInsertComputed(`${hasBonus} ${typeof cell} ${cell}`, () => {
        const cellWarnings: string[] = [];
        const cellStats =
          name === 'name'
            ? parseAttackCell(cell, hasBonus, key === 'attacks')
            : (feet ?? parseStatCell(name, cell, cellWarnings));
        return { cellStats: validateStats(kind, cellStats, at, stats), warnings: cellWarnings };
      });
      warnings.push(...parsed.warnings);
      if (kind === 'attack stat') attacks[attack] ??= {};
      addStats(kind === 'stat' ? block : attacks[attack]!, parsed.cellStats);
    });
  }
  if ('thac0' in block && 'ac' in block && !('descending_ac' in block) && !columns.some(isAscendingAc))
    throwInputError({
      code: 'ambiguous-ac',
      parameters: { ac: String(block.ac) },
      at,
      cause: `Beside a THAC0, AC ${block.ac} could be descending or ascending.`,
      fix: 'Call the column "Descending AC" or "Ascending AC".',
    });
  if (attacks.length > 0) block.attacks = attacks.filter(Boolean);
  if (typeof block.size === 'string') row.tags.size = block.size;
  return row;
}

function isAscendingAc({ key }: Column): boolean {
  return key === 'aac' || key === 'ascending_ac';
}

function checkAmbiguousCount(cell: Cell): void {
  if (Number(cell) !== 1)
    throwInputError({
      code: 'cell-ambiguous-count',
      cause: 'This could be a number of creatures or a number of attacks.',
      fix: 'Call the column "Quantity", which is not used, or "Number of attacks".',
    });
}
