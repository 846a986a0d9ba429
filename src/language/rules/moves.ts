/** A rule's moves, and the turn policy that picks among them. */
import { ErrorCollector, mapCollectingErrors, rewriteErrors, throwInputError } from '../../input/errors.js';
import { findClosestName } from '../../input/suggest.js';
import { createLeaf, createMapping, getLocation, isLeaf, type Leaf, type Mapping, toName } from '../../input/tree.js';
import type { Formula } from '../formula/expression.js';
import { linkFormula } from '../formula/link.js';
import { readCost } from './costs.js';
import { type EffectContext, linkNameFormula, type RuleDraft, readEffects } from './effects.js';
import { mergeMappings, unpositionedEntries } from './merge.js';
import { requireDeclaredName } from './names.js';
import type { Aim, Move, Names, ResultClause, Rule, Tactic, Turn, TurnAction } from './rule.js';
import type { ActionFile, EffectFile, MoveFile, TurnFile } from './schema.js';
import { createSymbolTable, type FormulaContext } from './symbol-table.js';

export const CANCELLED = 'cancelled';
const MOVE_CONTEXT: FormulaContext = { attack: 'made', target: true };

/** Merges each move that is `like` another over a copy of that move. */
export function expandMoves(files: Record<string, MoveFile>): Map<string, MoveFile> {
  const all = new Map(Object.entries(files));
  const expand = (name: string, chain: string[]): MoveFile => {
    const file = all.get(name)!;
    if (!file.like) return file;
    if (chain.includes(name))
      throwInputError({
        code: 'circular-like',
        parameters: { name },
        at: file.like.at,
        cause: `The move "${name}" is like itself.`,
      });
    const model = expand(requireDeclaredName(file.like, 'move', all), [...chain, name]);
    return mergeMappings(model as Mapping, file as Mapping, {}, ['moves', name]) as MoveFile;
  };
  return new Map(mapCollectingErrors(all.keys(), (name) => [name, expand(name, [])]));
}

function getResultIndex(results: Rule['results'], written: Leaf, hit: boolean): number {
  const name = toName(written.text);
  const index = results.findIndex((result) => result.name === name);
  if (index < 0) return results.push({ name, hit }) - 1;
  if (results[index]!.hit !== hit)
    throwInputError({
      code: 'result-hit-conflict',
      parameters: { name },
      at: written.at,
      cause: `"${name}" is a hit in one move and not in another.`,
      fix: `Give one of them another name, such as "${name}_${hit ? 'hit' : 'miss'}".`,
    });
  return index;
}

/** The inherited move that a new move's name is one or two keystrokes from, such as `attack` for `atack`. */
export function findIntendedMove(name: string, parent: Rule | null): string | undefined {
  if (!parent || parent.moves.has(name)) return undefined;
  const similar = [...parent.moves.keys()].filter(
    (known) => known[0] === name[0] && Math.abs(known.length - name.length) <= 1,
  );
  return findClosestName(name, similar);
}

/** A misspelt move inherits no rolls, so its formulas fail on correct names. The error is then the move's name. */
export function readPossiblyMisspeltMove(
  name: string,
  file: MoveFile,
  draft: RuleDraft,
  results: Rule['results'],
  parent: Rule | null,
): Move {
  const intended = file.like ? undefined : findIntendedMove(name, parent);
  if (!intended) return readMove(name, file, draft, results);
  const errors = new ErrorCollector();
  const move = errors.attempt(() => readMove(name, file, { ...draft, errors }, results));
  const inheritedRolls = parent!.moves.get(intended)!.rolls;
  rewriteErrors(
    () => errors.throwIfAny(),
    (faults) => {
      const needsInheritance = faults.some(
        ({ code, parameters }) =>
          /^(nothing-inherited|unreachable-result|result-hit-conflict)$/.test(code!) ||
          inheritedRolls.has(String(parameters?.name)),
      );
      if (!needsInheritance) return faults;
      const cause = `"${name}" is a new move, so it inherits no rolls or results.`;
      const fix = `Did you mean "${intended}"? For a new move that starts from it, add "like: ${intended}".`;
      return [{ code: 'misspelt-move', parameters: { name, intended }, at: getLocation(file), cause, fix }];
    },
  );
  return move!;
}

function readMove(name: string, file: MoveFile, draft: RuleDraft, results: Rule['results']): Move {
  const at = getLocation(file);
  const rolls = Object.keys(file.rolls ?? {});
  const symbols = createSymbolTable(draft, { ...MOVE_CONTEXT, rolls });
  const effectContext: EffectContext = { ...MOVE_CONTEXT, rolls, locals: ['result', 'hit', 'dealt'], who: 'target' };
  const effects = readEffects(file.effects, draft, effectContext);
  const clauses = (file.results ?? []).map((clause): ResultClause => {
    const damage = clause.damage ? [createMapping(clause.damage.at, { damage: clause.damage }) as EffectFile] : [];
    return {
      result: draft.errors.attempt(() => getResultIndex(results, clause.name, clause.hit?.value ?? false)) ?? -1,
      when: clause.when && linkFormula(clause.when, symbols),
      effects: [...readEffects([...damage, ...(clause.effects ?? [])], draft, effectContext), ...effects],
    };
  });
  for (const [index, clause] of clauses.entries())
    if (unpositionedEntries.has(file.results![index]!.name)) unpositionedEntries.add(clause);
  const catchAllIndex = clauses.findIndex((clause) => !clause.when);
  if (catchAllIndex >= 0 && catchAllIndex < clauses.length - 1) {
    const [always, never] = file.results!.slice(catchAllIndex).map((clause) => clause.name);
    const intended = findClosestName(
      always!.text,
      file.results!.slice(0, catchAllIndex).map(({ name }) => name.text),
    );
    draft.errors.add({
      code: 'unreachable-result',
      parameters: { name: always!.text, unreachable: never!.text },
      at: always!.at,
      cause: `"${always!.text}" has no "when", so "${never!.text}" below it can never happen.`,
      fix: `${intended ? `Did you mean "${intended}"? If not, give` : 'Give'} it a "when", or move it to the end.`,
    });
  }
  const { provokes } = file;
  return {
    name,
    at,
    isHidden: file.show?.value === false,
    rolls: new Map(
      Object.entries(file.rolls ?? {}).map(([name, roll]) => [name, linkFormula(roll, symbols, { name })]),
    ),
    provokes: provokes && {
      when: provokes.when && linkFormula(provokes.when, createSymbolTable(draft, MOVE_CONTEXT)),
      move: requireDeclaredName(provokes.move ?? createLeaf('attack', at), 'move', draft.moves),
      cancelledAs: provokes.cancels?.value ? getResultIndex(results, createLeaf(CANCELLED, at), false) : undefined,
    },
    resultClauses: clauses,
    effects,
  };
}

function requireMoveKey(file: { move?: Leaf }, entry: 'A tactic' | 'An action'): Leaf {
  const cause = `${entry} needs a "move".`;
  return (
    file.move ?? throwInputError({ code: 'missing-key', parameters: { key: 'move' }, at: getLocation(file), cause })
  );
}

/** One entry of a rule's tactics, or of a creature's. */
export function readTactic(file: { when?: Leaf; move?: Leaf }, names: Names): Tactic {
  return {
    when: file.when && linkFormula(file.when, createSymbolTable(names, MOVE_CONTEXT)),
    move: linkNameFormula(requireMoveKey(file, 'A tactic'), 'move', names, MOVE_CONTEXT),
  };
}

function checkAimKeys(file: ActionFile, aim: Aim): void {
  const reject = (key: string, cause: string): never =>
    throwInputError({ code: 'incompatible-keys', parameters: { key, target: aim }, at: getLocation(file), cause });
  if ((aim === 'source' || aim === 'bearer') !== isLeaf(file.of))
    reject('of', '"of" names a condition, and goes with "target: source" or "target: bearer".');
  if (file.lowest && file.highest)
    reject('highest', 'A target is chosen by "lowest" or by "highest", and not by both.');
  const key = (['where', 'lowest', 'highest'] as const).find((each) => file[each]);
  if (key && !['foe', 'ally', 'fallen_ally'].includes(aim))
    reject(key, `"${key}" goes with "target: foe", "ally" or "fallen_ally".`);
}

function readAction(file: ActionFile, names: Names): TurnAction {
  const isExtraAction = file.extra_action?.value ?? false;
  const hasMove = file.move !== undefined || !isExtraAction;
  const aim = file.target?.value ?? (hasMove ? 'foe' : 'self');
  checkAimKeys(file, aim);
  const link = (written?: Leaf): Formula | undefined =>
    written && linkFormula(written, createSymbolTable(names, MOVE_CONTEXT));
  const { test, payments } = readCost(file, names, { attack: 'made' }, 'self');
  const highest = link(file.highest);
  return {
    requires: test,
    payments,
    takesTurn: linkFormula(
      file.takes_turn ?? createLeaf(payments.length === 0 && !isExtraAction, getLocation(file)),
      createSymbolTable(names, { attack: 'made' }),
    ),
    isExtraAction,
    where: link(file.where),
    lowest: highest
      ? { ...highest, expression: { kind: 'call', name: 'negate', args: [highest.expression] } }
      : link(file.lowest),
    when: link(file.when),
    move: hasMove ? requireDeclaredName(requireMoveKey(file, 'An action'), 'move', names.moves) : undefined,
    aim,
    of: file.of && requireDeclaredName(file.of, 'condition', names.conditions),
    eachAttack: file.each !== undefined,
  };
}

export function readTurn(file: TurnFile, draft: RuleDraft): Turn {
  const link = (written: Leaf | undefined, context: FormulaContext = {}): Formula | undefined =>
    written && linkFormula(written, createSymbolTable(draft, context));
  return {
    initiative: {
      roll: link(file.initiative?.roll),
      ties: link(file.initiative?.ties),
      eachRound: file.initiative?.each_round?.value ?? false,
      bySide: file.initiative?.by_side?.value ?? false,
    },
    targeting: link(file.targeting),
    areaTargeting: link(file.area_targeting),
    danger: link(file.danger),
    actions: (file.actions ?? []).flatMap((action) => draft.errors.attempt(() => readAction(action, draft)) ?? []),
    order: link(file.order, { attack: 'made' }),
    swings: link(file.swings, { attack: 'made' }),
    ready: link(file.ready, MOVE_CONTEXT),
    reaches: link(file.reaches, MOVE_CONTEXT),
    prefers: link(file.prefers, MOVE_CONTEXT),
    tactics: (file.tactics ?? []).flatMap((tactic) => draft.errors.attempt(() => readTactic(tactic, draft)) ?? []),
  };
}
