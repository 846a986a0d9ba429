/**
 * The entries of a rule that can apply to one sheet. A rule holds every feature of its game and a sheet lists few, so
 * leaving out the rest here, once, spares each pass of the lowering most of the rule.
 */
import { ignoreInputError } from '../../input/errors.js';
import { evaluateFormula, isTrue } from '../../language/formula/evaluate.js';
import { type Expression, type Formula, LOGICAL_FUNCTIONS } from '../../language/formula/expression.js';
import { FUNCTIONS } from '../../language/formula/functions.js';
import { joinTests } from '../../language/rules/costs.js';
import type { DamageStep, Event, Trigger, TurnAction } from '../../language/rules/rule.js';
import { OWN, type Sheet } from '../../scenario/sheets/sheet.js';
import { createInitialStatEvaluator } from '../../scenario/sheets/stat-evaluator.js';

export interface ListedAction {
  action: TurnAction;
  attack: number;
  /** Of its stream: by move and attack, so that it keeps its dice under a rule that has other actions. */
  label: string;
}

export interface Repertoire {
  actions: ListedAction[];
  triggers: Map<Event, Trigger[]>;
  /** The steps that can apply when it takes damage. */
  damageSteps: Set<DamageStep>;
}

/** Whose stats a test may read, and still be decided from one sheet. */
interface Subject {
  isTarget: boolean;
  /** Absent if the attack is not known to be this creature's. */
  attack?: number | undefined;
}

function isPureCall(expression: Expression): expression is Expression & { kind: 'call' } {
  return expression.kind === 'call' && (LOGICAL_FUNCTIONS.has(expression.name) || FUNCTIONS.has(expression.name));
}

function readsOnlySheet(expression: Expression, subject: Subject): boolean {
  if (expression.kind === 'constant') return true;
  if (isPureCall(expression)) return expression.args.every((arg) => readsOnlySheet(arg, subject));
  if (expression.kind !== 'reference') return false;
  const { space, target = false, attack } = expression;
  const hasAttack = subject.attack !== undefined;
  const isStatic = space === 'stat' ? hasAttack || !attack : space === 'stated' && hasAttack;
  return space === 'option' || (isStatic && target === subject.isTarget);
}

/** Undefined unless the sheet alone decides it. */
function decideTest(sheet: Sheet, formula: Formula, subject: Subject): boolean | undefined {
  if (!readsOnlySheet(formula.expression, subject)) return undefined;
  const evaluator = createInitialStatEvaluator(sheet);
  const value = ignoreInputError(() => evaluateFormula(formula, evaluator.scope(subject.attack ?? OWN)));
  const isPlain = typeof value === 'number' || typeof value === 'boolean';
  return isPlain && evaluator.stateReadCount === 0 ? isTrue(value) : undefined;
}

const conjunctsByTest = new WeakMap<Formula, Formula[]>();

/** The parts of a chain of `and`. */
function listConjuncts(test: Formula): Formula[] {
  const split = (expression: Expression): Formula[] =>
    expression.kind === 'call' && expression.name === 'and'
      ? expression.args.flatMap(split)
      : [{ expression, at: test.at }];
  return conjunctsByTest.getOrInsertComputed(test, () => split(test.expression));
}

function needsNoTarget(expression: Expression): boolean {
  if (expression.kind === 'reference') return !expression.target;
  return expression.kind === 'constant' || (isPureCall(expression) && expression.args.every(needsNoTarget));
}

const hoistedActions = new WeakMap<TurnAction, TurnAction>();

/** Moves the leading tests of `when` that need no target into `requires`, which spares the search for one. */
function hoistTests(action: TurnAction): TurnAction {
  const { requires, when } = action;
  if (!when) return action;
  const tests = [...listConjuncts(when)];
  const first = tests.findIndex(({ expression }) => !needsNoTarget(expression));
  const rest = tests.splice(first < 0 ? tests.length : first);
  return { ...action, requires: joinTests(requires, ...tests), when: joinTests(...rest) };
}

/** `attacks` are the sheet's, in the order that they are made. */
export function listRepertoire(sheet: Sheet, attacks: number[]): Repertoire {
  const { damageSteps, triggers, turn } = sheet.rule;
  const canHold = (test: Formula | undefined, subject: Subject): boolean =>
    !test || listConjuncts(test).every((part) => decideTest(sheet, part, subject) !== false);
  const repeatCounts = new Map<string | undefined, number>();
  const actions = turn.actions.flatMap((written) => {
    const action = hoistedActions.getOrInsertComputed(written, hoistTests);
    const { move, requires } = action;
    const repeatCount = repeatCounts.get(move) ?? 0;
    repeatCounts.set(move, repeatCount + 1);
    return (action.eachAttack ? attacks : [OWN])
      .filter((attack) => canHold(requires, { isTarget: false, attack }))
      .map((attack) => ({ action, attack, label: `${move} ${repeatCount} with attack ${attack}` }));
  });
  return {
    actions,
    triggers: Map.groupBy(
      triggers.filter(({ when }) => canHold(when, { isTarget: false })),
      ({ event }) => event,
    ),
    damageSteps: new Set(damageSteps.filter(({ when }) => canHold(when, { isTarget: true }))),
  };
}

/** Those that can fire for a creature of any of these types, in the rule's order. */
export function listTriggers(types: (Repertoire & { sheet: Sheet })[], event: Event): Trigger[] {
  const lists = types.map(({ triggers }) => triggers.get(event)).filter((list) => list !== undefined);
  if (lists.length <= 1) return lists[0] ?? [];
  const included = new Set(lists.flat());
  return types[0]!.sheet.rule.triggers.filter((trigger) => included.has(trigger));
}
