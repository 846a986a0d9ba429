/** Finds names that are valid, but probably not the intended ones. */
import { findClosestName } from '../../input/suggest.js';
import { type Expression, findReferences, type Reference } from '../../language/formula/expression.js';
import { findIntendedMove } from '../../language/rules/moves.js';
import type { Move, Rule } from '../../language/rules/rule.js';
import { findComparisons } from './constant-comparisons.js';
import type { Finding } from './findings.js';
import { formatFormula } from './format-formula.js';
import { type FormulaSite, getArguments, locateExpression } from './formulas.js';

/** The track that `expression` multiplies or divides by a constant, as in `floor(hp / 2)`. */
function findScaledTrack(expression: Expression): Expression | undefined {
  if (findComparisons(expression)[0] === expression) return undefined;
  const args = getArguments(expression);
  const isScaling =
    expression.kind === 'call' && '*/'.includes(expression.name) && args.some(({ kind }) => kind === 'constant');
  const track = isScaling && args.find((arg) => arg.kind === 'reference' && arg.space === 'track');
  return track || args.map(findScaledTrack).find(Boolean);
}

/** `hp` is the current value: `hp <= hp / 2` cannot vary while its owner stands, and a stat `hp / 2` falls with it. */
export function findCurrentUsedAsFull({ formula, stat }: FormulaSite, { pool, tracks }: Rule): Finding[] {
  const isPool = (part: Expression | undefined): part is Expression =>
    part?.kind === 'reference' && part.space === 'track' && part.name === pool;
  const selfComparisons = findComparisons(formula.expression).flatMap((test): Finding[] => {
    const track = test.args.map(findScaledTrack).find(isPool);
    const name = track && formatFormula(track);
    const [scaled] = test.args.filter((side) => formatFormula(side) !== name);
    const isSelfComparison =
      name && test.args.some((side) => formatFormula(side) === name) && findReferences(scaled).length === 1;
    if (!isSelfComparison) return [];
    const text = formatFormula(test);
    const cause = `"${text}" cannot vary, because "${name}" is what is left on both sides.`;
    const at = locateExpression(track, formula.at);
    return [
      {
        severity: 'error',
        code: 'constant-test',
        parameters: { test: text },
        at,
        cause,
        fix: `For the maximum, write full(${name}).`,
      },
    ];
  });
  // A stat that a track starts from is read once, at full hit points.
  if (selfComparisons.length > 0 || !stat || tracks.has(stat.name)) return selfComparisons;
  const track = isPool(formula.expression) ? formula.expression : findScaledTrack(formula.expression);
  if (!isPool(track) || findReferences(formula).some(({ space }) => space === 'full')) return [];
  const name = formatFormula(track);
  return [
    {
      severity: 'warning',
      code: 'current-used-as-full',
      parameters: { name },
      at: locateExpression(track, formula.at),
      cause: `"${name}" is what is left, so this falls with every wound.`,
      fix: `For the maximum, write full(${name}).`,
    },
  ];
}

/** A move with both rolls and results is complete, so its name is taken as intended. */
function checkMoveName({ name, at, rolls, resultClauses }: Move, parent: Rule | null): Finding[] {
  const intended = rolls.size > 0 && resultClauses.length > 0 ? undefined : findIntendedMove(name, parent);
  if (!intended) return [];
  const cause = `"${name}" is a new move, and changes none that is inherited.`;
  return [
    {
      severity: 'warning',
      code: 'misspelt-move',
      parameters: { name, intended },
      at,
      cause,
      fix: `Did you mean "${intended}"?`,
    },
  ];
}

/** A new roll that no formula reads, such as `natual: 2d10`, changes nothing. */
function findUnusedRolls(move: Move, parent: Rule | null, isRead: (roll: string) => boolean): Finding[] {
  const inherited = parent?.moves.get(move.name)?.rolls;
  return [...(inherited ? move.rolls : [])].flatMap(([name, { at }]): Finding[] => {
    if (inherited!.has(name) || isRead(name)) return [];
    const intended = findClosestName(name, inherited!.keys());
    const cause = `"${name}" is a new roll that nothing reads, so it changes nothing.`;
    const fix = intended ? `Did you mean "${intended}"?` : 'Use it in a result or an effect, or remove it.';
    return [{ severity: 'warning', code: 'unused-roll', parameters: { name }, at, cause, fix }];
  });
}

export function findConfusableNames(rule: Rule, sites: FormulaSite[]): Finding[] {
  let references: Reference[] | undefined;
  const isRead = (roll: string): boolean => {
    references ??= findReferences([rule.moves, rule.triggers]);
    return references.some(({ space, name }) => space === 'roll' && name === roll);
  };
  return [
    ...sites.flatMap((site) => findCurrentUsedAsFull(site, rule)),
    ...[...rule.moves.values()].flatMap((move) => [
      ...checkMoveName(move, rule.parent),
      ...findUnusedRolls(move, rule.parent, isRead),
    ]),
  ];
}
