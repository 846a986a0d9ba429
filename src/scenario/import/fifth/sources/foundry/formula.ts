/** Foundry's formulas, such as "1d6 + @mod" and "@prof * 2". */
import { ignoreInputError } from '../../../../../input/errors.js';
import { createLeaf } from '../../../../../input/tree.js';
import { evaluateConstant } from '../../../../../language/rules/options.js';
import { computeModifier, formatSigned, splitOutside } from '../../../printed/words.js';
import { ABILITIES, type AbilityValues } from '../../block.js';
import { toPlainText } from '../../words.js';
import { getNumber, getText } from '../json-access.js';

const MAX_FORMULA_LENGTH = 300;

export interface Actor {
  name: string;
  system: unknown;
  flags: unknown;
  items: unknown[];
  scores: AbilityValues;
  proficiency: number;
  warnings: string[];
}

/** Values for `@` references, beyond those of the actor. */
export type References = Record<string, number>;

export interface Sum {
  /** Such as "+1d6+1d4", or empty. */
  dice: string;
  flat: number;
}

/** `name` is an ability, or "spellcasting". Anything else gives 0. */
export function getModifier(name: string, { scores, system }: Actor): number {
  const key = name === 'spell' || name === 'spellcasting' ? getText(system, 'attributes.spellcasting') : name;
  const ability = ABILITIES.find((candidate) => candidate === key);
  return ability ? computeModifier(scores[ability]) : 0;
}

export function resolveReference(path: string, actor: Actor, references: References = {}): number | undefined {
  if (Object.hasOwn(references, path)) return references[path];
  if (path === 'prof' || path === 'attributes.prof') return actor.proficiency;
  const [, ability = 'spellcasting', field] =
    /^(?:abilities\.(\w{3})\.|attributes\.spell\.?)(mod|dc|attack)$/.exec(path) ?? [];
  if (!field) return getNumber(actor.system, path);
  return getModifier(ability, actor) + (field === 'mod' ? 0 : actor.proficiency) + (field === 'dc' ? 8 : 0);
}

function evaluateNumber(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  const value =
    /^[\d(a-z][\w()*/.,+-]*$/.test(text) && ignoreInputError(() => evaluateConstant(createLeaf(text, { file: '' })));
  return typeof value === 'number' && Number.isFinite(value) ? Math.floor(value) : Number.NaN;
}

/** A term that cannot be evaluated counts as 0, with a warning. */
export function evaluateSum(formula: string, actor: Actor, references?: References): Sum {
  const sum = { dice: '', flat: 0 };
  // Most bonuses are empty.
  if (/^\+*$/.test(formula)) return sum;
  const text = formula.slice(0, MAX_FORMULA_LENGTH).replace(/\[[^[\]]{0,30}\]|\s/g, '');
  for (const signedTerm of splitOutside(text.replace(/\+*-\+*/g, '-'), /(?<![*/])(?=[+-])/g)) {
    const term = signedTerm.replace(/^[+-]/, '');
    if (!term) continue;
    const resolved = term.replace(/@([\w.]+)/g, (reference, path: string) => {
      const value = resolveReference(path, actor, references);
      return value === undefined ? reference : value < 0 ? `(${value})` : String(value);
    });
    const [, count, sides] = /^(\d*|\(.*\))d(\d+)$/.exec(resolved) ?? [];
    const value = evaluateNumber(sides ? count || '1' : resolved);
    const isNegative = signedTerm.startsWith('-');
    if (Number.isNaN(value))
      actor.warnings.push(
        `"${toPlainText(term)}" in the formula "${toPlainText(text)}" could not be read, and counts as 0.`,
      );
    else if (sides) sum.dice += `${isNegative ? '-' : '+'}${value}d${sides}`;
    else sum.flat += isNegative ? -value : value;
  }
  return sum;
}

/** For a bonus, which a sheet holds as a number. */
export function evaluateBonus(formula: string, actor: Actor, references?: References): number {
  const { dice, flat } = evaluateSum(formula, actor, references);
  if (dice) actor.warnings.push(`The bonus dice ${dice} are not modelled.`);
  return flat;
}

/** The formulas at these paths of the actor's `system`, as one. Version 6 moved the bonuses, so callers give both paths. */
export function joinFormulas({ system }: Actor, ...paths: string[]): string {
  return paths.map((path) => getText(system, path)).join('+');
}

/** Foundry's conversions, in which 5 feet are 1.5 metres. */
const FEET_PER_UNIT = new Map(Object.entries({ m: 5 / 1.5, km: 5000 / 1.5, mi: 5280 }));

/** `holder` has the `units` of `length`. */
export function convertToFeet(length: number | string | undefined, holder: unknown): number {
  return Math.round((Number(length) || 0) * (FEET_PER_UNIT.get(getText(holder, 'units')) ?? 1));
}

export function formatSum({ dice, flat }: Sum): string {
  return dice ? dice.replace(/^\+/, '') + (flat ? formatSigned(flat) : '') : String(Math.max(0, flat));
}
