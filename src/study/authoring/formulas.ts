/** Every formula of a rule, with the use of its value. */
import type { SourceLocation } from '../../input/errors.js';
import { getLocation } from '../../input/tree.js';
import type { Expression, Formula } from '../../language/formula/expression.js';
import type { ValueUse } from '../../language/formula/signatures.js';
import type { Effect, Move, Rule, Stat } from '../../language/rules/rule.js';

export interface FormulaSite {
  formula: Formula;
  use: ValueUse;
  /** False where it is evaluated from the sheet alone, and cannot roll dice. */
  mayRoll: boolean;
  /** The move whose named rolls it may use. */
  move?: Move;
  /** The stat whose value it gives. */
  stat?: Stat;
}

type Uses = [Formula | undefined, ValueUse][];

const STAT_USES = { number: 'amount', dice: 'amount', boolean: 'amount', word: 'word', words: 'list' } as const;

function listEffectsUses(effects: Effect[]): Uses {
  return effects.flatMap((effect): Uses => [[effect.when, 'test'], ...listEffectUses(effect)]);
}

function listEffectUses(effect: Effect): Uses {
  switch (effect.kind) {
    case 'damage':
      return [
        [effect.amount, 'amount'],
        [effect.type, 'word'],
      ];
    case 'change':
    case 'set':
      return [
        [effect.amount, 'amount'],
        [effect.attackName, 'word'],
      ];
    case 'give':
      return [
        [effect.condition, 'word'],
        [effect.duration, 'amount'],
        [effect.value, 'amount'],
      ];
    case 'lift':
      return [[effect.condition, 'word']];
    case 'try':
      return [
        [effect.upTo, 'amount'],
        [effect.attackName, 'word'],
      ];
    case 'count':
      return [[effect.amount, 'amount']];
    case 'group':
      return [
        ...[...effect.rolls.values()].map((roll): Uses[number] => [roll, 'any']),
        ...listEffectsUses(effect.effects),
      ];
  }
}

function createSites(uses: Uses, context: Omit<FormulaSite, 'formula' | 'use'>): FormulaSite[] {
  return uses.flatMap(([formula, use]) => (formula ? { formula, use, ...context } : []));
}

function listStatSites(stat: Stat): FormulaSite[] {
  const use = stat.type ? STAT_USES[stat.type] : 'any';
  const values = [stat.default, stat.formula, ...stat.changes.map(({ formula }) => formula)];
  return [
    ...createSites(
      values.map((formula) => [formula, use]),
      { mayRoll: false, stat },
    ),
    ...createSites(
      [
        [stat.min, 'number'],
        [stat.max, 'number'],
        [stat.require?.that, 'test'],
        [stat.requireUnnamed?.that, 'test'],
        [stat.requireSet?.that, 'test'],
      ],
      { mayRoll: false },
    ),
  ];
}

function listMoveSites(move: Move): FormulaSite[] {
  const rolls: Uses = [...move.rolls.values()].map((roll) => [roll, 'any']);
  // Each clause ends with the move's own effects, which are listed once.
  const clauses = move.resultClauses.flatMap(
    ({ when, effects }): Uses => [
      [when, 'test'],
      ...listEffectsUses(effects.filter((effect) => !move.effects.includes(effect))),
    ],
  );
  return createSites([[move.provokes?.when, 'test'], ...rolls, ...clauses, ...listEffectsUses(move.effects)], {
    mayRoll: true,
    move,
  });
}

export function listFormulaSites(rule: Rule): FormulaSite[] {
  const { turn } = rule;
  const tracks = [...rule.tracks.values(), ...rule.attackTracks.values()].flatMap(
    ({ start, min, max, ceiling, out }): Uses => [
      [start, 'amount'],
      [min, 'number'],
      [max === 'full' ? undefined : max, 'number'],
      [ceiling, 'number'],
      [out?.bound, 'number'],
    ],
  );
  const staticUses: Uses = [
    ...tracks,
    [turn.targeting, 'word'],
    [turn.danger, 'number'],
    [turn.order, 'number'],
    [turn.areaTargeting, 'word'],
  ];
  const rollingUses: Uses = [
    ...[...rule.conditions.values()].flatMap(({ onEnd }) => listEffectsUses(onEnd)),
    ...rule.damageSteps.flatMap(
      ({ when, amount, effects }): Uses => [[when, 'test'], [amount, 'amount'], ...listEffectsUses(effects)],
    ),
    ...turn.actions.flatMap(
      ({ requires, takesTurn, when, where, lowest }): Uses => [
        [takesTurn, 'test'],
        [requires, 'test'],
        [when, 'test'],
        [where, 'test'],
        [lowest, 'number'],
      ],
    ),
    ...turn.tactics.flatMap(
      ({ when, move }): Uses => [
        [when, 'test'],
        [move, 'word'],
      ],
    ),
    [turn.initiative.roll, 'amount'],
    [turn.initiative.ties, 'amount'],
    [turn.swings, 'amount'],
    [turn.ready, 'test'],
    [turn.reaches, 'test'],
    [turn.prefers, 'test'],
  ];
  return [
    ...[...rule.stats.values(), ...rule.attackStats.values()].flatMap(listStatSites),
    ...createSites(staticUses, { mayRoll: false }),
    ...[...rule.moves.values()].flatMap(listMoveSites),
    ...createSites(rollingUses, { mayRoll: true }),
    ...rule.triggers.flatMap(({ when, effects, move }) =>
      createSites([[when, 'test'], ...listEffectsUses(effects)], { mayRoll: true, move: rule.moves.get(move!) }),
    ),
  ];
}

export function getArguments(expression: Expression): Expression[] {
  return 'args' in expression ? expression.args : [];
}

/** The expression and all its descendants, in pre-order. */
export function listSubexpressions(expression: Expression, found: Expression[] = []): Expression[] {
  found.push(expression);
  if ('args' in expression) for (const argument of expression.args) listSubexpressions(argument, found);
  return found;
}

function findFirstLocation(expression: Expression): SourceLocation | undefined {
  let at: SourceLocation | undefined = getLocation(expression);
  for (const argument of getArguments(expression)) at ??= findFirstLocation(argument);
  return at;
}

/** The location of its first name. Operators and numbers have no location of their own. */
export function locateExpression(expression: Expression, fallback: SourceLocation): SourceLocation {
  return findFirstLocation(expression) ?? fallback;
}
