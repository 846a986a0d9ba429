/** A rule's stats and lookup tables, and the values that a sheet may give a stat. */
import { throwInputError } from '../../input/errors.js';
import { isBuiltInLocation } from '../../input/sources.js';
import { suggestName } from '../../input/suggest.js';
import {
  createLeaf,
  getLocation,
  isLeaf,
  type Leaf,
  type Mapping,
  NUMBER_PATTERN,
  normalizeSigns,
  setLocation,
  toName,
} from '../../input/tree.js';
import type { Expression, Formula, LookupTable, Reference } from '../formula/expression.js';
import { linkFormula, type SymbolTable } from '../formula/link.js';
import type { Requirement, Stat, StatType } from './rule.js';
import type { StatFile } from './schema.js';

export const INHERITED: Reference = { kind: 'reference', space: 'inherited', name: 'inherited' };

export function readStat(name: string, file: StatFile, inherited: Stat | undefined, symbols: SymbolTable): Stat {
  const total = inherited?.total ?? (file.formula !== undefined && file.default === undefined);
  const link = (written?: Leaf): Formula | undefined => written && linkFormula(written, symbols);
  const requirement = (written: StatFile['require']): Requirement | undefined =>
    written && { that: link(written.that)!, missing: written.missing.value, fix: written.fix.value };
  const stat: Stat = {
    name,
    doc: file.doc?.value ?? '',
    type: file.type?.value ?? inherited?.type ?? inferStatType(file, total),
    choices: file.choices?.map(({ text }) => toName(text)),
    formula: file.formula && linkFormula(file.formula, symbols, { name, root: total ? undefined : INHERITED }),
    total,
    min: link(file.min),
    max: link(file.max),
    whole: file.whole?.value ?? file.best?.value ?? false,
    absolute: file.absolute?.value ?? false,
    best: file.best?.value ?? false,
    show: file.show?.value ?? true,
    attacks: readListedAttacks(file),
    afterSlash: file.after_slash?.value,
    insteadOf: file.instead_of?.value,
    require: requirement(file.require),
    requireUnnamed: requirement(file.require_unnamed),
    requireSet: file.require_set && {
      that: linkFormula(file.require_set.that, symbols, { name, root: INHERITED }),
      fix: file.require_set.fix.value,
    },
    changes: [],
  };
  if (stat.best && !(stat.min && stat.max))
    throwInputError({
      code: 'missing-key',
      parameters: { key: stat.min ? 'max' : 'min', name },
      at: getLocation(file),
      cause: `To find the best "${name}", give it a "min" and a "max".`,
    });
  if (total && file.default)
    throwInputError({
      code: 'incompatible-keys',
      parameters: { key: 'default', name },
      at: getLocation(file.default),
      cause: `"${name}" has a formula, so it cannot also have a default.`,
    });
  stat.default = file.default && linkStatedValue(stat, file.default, symbols);
  return stat;
}

function readListedAttacks({ attacks, attack_defaults: defaults }: StatFile): Stat['attacks'] {
  if (!attacks) return undefined;
  return new Map(
    Object.entries(attacks).map(([word, stats]) => {
      const name = createLeaf(word.replaceAll('_', ' '), getLocation(stats));
      return [word, Object.keys(stats).length > 0 ? new Map(Object.entries({ name, ...defaults, ...stats })) : null];
    }),
  );
}

function inferStatType({ choices, default: value }: StatFile, total: boolean): StatType | undefined {
  if (Array.isArray(value)) return 'words';
  if (choices) return 'word';
  if (typeof value?.value === 'boolean') return 'boolean';
  return total ? undefined : 'number';
}

/** A list of words may be written as one text, with commas. */
export function splitWords({ text, at }: Leaf): Leaf[] {
  return setLocation(
    text.split(',').map((word) => createLeaf(word, at)),
    at,
  );
}

/** Links what a sheet, or a default, says for a stat. A word is a literal; anything else is a formula. */
export function linkStatedValue(stat: Stat, written: Leaf | Leaf[], symbols: SymbolTable): Formula {
  const at = getLocation(written);
  const word = ({ text, at }: Leaf): Expression => {
    const value = toName(text);
    const choices = stat.attacks ? [...stat.attacks.keys()] : stat.choices;
    if (choices?.includes(value) === false)
      throwInputError({
        code: 'unknown-choice',
        parameters: { name: stat.name, value: text, choices },
        at,
        cause: `"${stat.name}" cannot be "${text}".`,
        fix: suggestName(value, choices),
      });
    return { kind: 'constant', value };
  };
  if (stat.type === 'words') {
    const items = Array.isArray(written) ? written : splitWords(written);
    // A complete rule file may be older than a word on a built-in sheet.
    // A word keeps its location when it is posted to a worker, and its list does not.
    const isKnown = ({ text, at: wordAt }: Leaf): boolean =>
      !isBuiltInLocation(wordAt) || stat.choices?.includes(toName(text)) !== false;
    return { expression: { kind: 'call', name: 'list', args: items.filter(isKnown).map(word) }, at };
  }
  if (Array.isArray(written))
    throwInputError({
      code: 'type-mismatch',
      parameters: { name: stat.name, expected: 'one value' },
      at,
      cause: `"${stat.name}" takes one value, not a list.`,
    });
  const text = toName(written.text);
  const isFormula = stat.choices?.includes(text) === false && (/^if\b/i.test(written.text) || symbols.find([text]));
  if (stat.type === 'word' && !isFormula) return { expression: word(written), at };
  const [, raise] = (stat.absolute && /^\s*\+\s*(\d+)\s*$/.exec(written.text)) || [];
  if (raise)
    throwInputError({
      code: 'signed-absolute-stat',
      parameters: { name: stat.name, value: written.text },
      at,
      cause: `This would set "${stat.name}" to ${raise}, and not raise it by ${raise}.`,
      fix: 'Give the whole number, with no plus sign.',
    });
  rejectShorthand(stat.name, written);
  return linkFormula(written, symbols);
}

/** Stat blocks use - and / for ranges and lists. As a formula, each would evaluate to an unintended number. */
function rejectShorthand(name: string, { text, at }: Leaf): void {
  const compact = normalizeSigns(text).toLowerCase().replaceAll(' ', '');
  const throwMisread = (sum: string, fix: string): never =>
    throwInputError({
      code: 'stat-block-shorthand',
      parameters: { name, value: text },
      at,
      cause: `"${name}: ${text}" would be read as a ${sum}.`,
      fix,
    });
  const [, low, high] = /^(\d+)-(\d+)$/.exec(compact) ?? [];
  if (Number(low) < Number(high))
    throwMisread(
      'subtraction',
      'Write damage as dice (1-8 is 1d8), a roll needed as its lowest (19-20 is 19), and a sweep as 1..8.',
    );
  if (/^[-+]?\d+(\/[-+]\d+)+$/.test(compact))
    throwMisread(
      'division',
      'Give the first bonus alone. If the rule does not add the later attacks, list each of them.',
    );
  if (/^\d*d\d+([-+]\d+)?\/(\d*d\d|\d+-20\b)/.test(compact))
    throwMisread('division', 'Give one roll. List each attack by itself, and give a critical range as "threat".');
}

const ROW_KEYS: [RegExp, (a: number, b: number) => [number, number]][] = [
  [new RegExp(`^${NUMBER_PATTERN}$`), (a) => [a, a]],
  [new RegExp(`^${NUMBER_PATTERN} *(?:\\.\\.|-|to) *${NUMBER_PATTERN}$`), (a, b) => [a, b]],
  [new RegExp(`^${NUMBER_PATTERN} *(?:\\.\\.|\\+)$`), (a) => [a, Infinity]],
  [new RegExp(`^\\.\\. *${NUMBER_PATTERN}$`), (a) => [-Infinity, a]],
  [/^else$/, () => [-Infinity, Infinity]],
];

export function readTable(name: string, file: Mapping, symbols: SymbolTable): LookupTable {
  const rows = Object.entries(file).map(([key, node]): LookupTable['rows'][number] => {
    const value = isLeaf(node) ? linkFormula(node, symbols).expression : readTable(name, node as Mapping, symbols);
    for (const [pattern, range] of ROW_KEYS) {
      const match = pattern.exec(normalizeSigns(key));
      if (!match) continue;
      const [low, high] = range(Number(match[1]), Number(match[2]));
      return { low, high, value };
    }
    return { word: key, low: 0, high: 0, value };
  });
  const at = getLocation(file);
  const depth = (value: Expression | LookupTable): number =>
    value.kind === 'table' ? 1 + depth(value.rows[0]!.value) : 0;
  if (new Set(rows.map(({ value }) => depth(value))).size !== 1)
    throwInputError({
      code: 'ragged-table',
      parameters: { name },
      at,
      cause: `Every row of the table "${name}" must have the same shape.`,
    });
  const isElse = ({ low, high }: LookupTable['rows'][number]): boolean => low === -Infinity && high === Infinity;
  const ranges = rows.filter((row) => row.word === undefined && !isElse(row)).sort((a, b) => a.low - b.low);
  const overlap = ranges.find((row, index) => index > 0 && row.low <= ranges[index - 1]!.high);
  if (overlap)
    throwInputError({
      code: 'overlapping-table-rows',
      parameters: { name, key: overlap.low },
      at,
      cause: `Two rows of the table "${name}" both cover ${overlap.low}.`,
    });
  return {
    kind: 'table',
    name,
    rows: [...rows.filter((row) => row.word !== undefined), ...ranges, ...rows.filter(isElse)],
  };
}
