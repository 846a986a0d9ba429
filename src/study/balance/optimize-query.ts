/** Parses and validates the request of `optimize`. */
import { ignoreInputError, mapCollectingErrors, throwInputError } from '../../input/errors.js';
import { checkLimit } from '../../input/limits.js';
import { createLeaf, type Leaf, normalizeSigns, toName } from '../../input/tree.js';
import { evaluateFormula, type Scope } from '../../language/formula/evaluate.js';
import type { Formula } from '../../language/formula/expression.js';
import { EMPTY_SYMBOL_TABLE, linkFormula, type SymbolTable } from '../../language/formula/link.js';
import { formatValue, type Value } from '../../language/formula/value.js';
import { countCases } from '../../scenario/plan/cases.js';
import { parseMetricValue, resolveMetric } from '../../scenario/plan/metrics.js';
import { checkDistinctTargets, type PathContext } from '../../scenario/plan/parameters.js';
import { isSameTarget } from '../../scenario/plan/paths.js';
import type { Parameter, ParameterTarget, Plan } from '../../scenario/plan/plan.js';
import type { MetricName } from '../statistics/results.js';
import { parseVariable, VARY_FLAG } from './variables.js';

export interface OptimizeRequest {
  /** Each is `PATH=VALUES`, as in a sweep. Every combination is a candidate. By default, the scenario's sweep. */
  vary?: string | string[];
  /** Each is a test of the varied paths, such as `a.ac + a.hp <= 40`, or a limit on a metric, such as `rounds <= 4`. */
  where?: string | string[];
  /** A metric or a measure. With no objective, `win_rate` is maximised. */
  maximize?: string;
  minimize?: string;
  /** Each is `METRIC=FIGURE`, such as `win_rate=60%`. The candidate nearest to all of them wins. */
  target?: string | string[];
  /** Whose metrics they are. By default the side that is varied, or else the first. */
  side?: string;
}

export interface Objective {
  kind: 'maximize' | 'minimize' | 'target';
  /** One, unless there are several targets. */
  metrics: MetricName[];
  /** For each metric. Empty unless `kind` is `target`. */
  targets: number[];
}

/** The metric must be from `min` to `max`. */
export interface MetricLimit {
  metric: MetricName;
  min: number;
  max: number;
}

export interface OptimizeQuery {
  variables: Parameter[];
  objective: Objective;
  /** The text of each `where`. */
  constraints: string[];
  limits: MetricLimit[];
  /** Whether these values of the variables pass every test. */
  isAllowed(values: Leaf[]): boolean;
}

const WHERE_FLAG = { file: '--where' };

function toList(items: string | string[] | undefined): string[] {
  return [items ?? []].flat();
}

/** The values of a stat or option that has a fixed set of them. */
function listChoices({ variants }: Plan, pathTarget: ParameterTarget): (string | boolean)[] | undefined {
  return variants
    .values()
    .map(({ rule }) => {
      if (pathTarget.kind === 'count') return undefined;
      if (pathTarget.kind === 'option') {
        const option = rule.options.get(pathTarget.option);
        return option?.choices
          ? [...option.choices.keys()]
          : typeof option?.value === 'boolean'
            ? [false, true]
            : undefined;
      }
      const stat = (pathTarget.attack === undefined ? rule.stats : rule.attackStats).get(pathTarget.stat);
      return stat?.type === 'boolean' ? [false, true] : stat?.type === 'words' ? undefined : stat?.choices;
    })
    .find(Boolean);
}

function parseVariables(plan: Plan, texts: string[], context: PathContext): Parameter[] {
  if (texts.length === 0 && plan.sweep.length === 0)
    throwInputError({
      code: 'missing-vary',
      at: VARY_FLAG,
      cause: 'There is nothing to vary: no --vary is given, and the scenario has no sweep.',
      fix: 'For example: --vary knight.ac=14..20',
    });
  const axes = mapCollectingErrors(texts, (text) => {
    const axis = parseVariable(plan, text, context);
    const [{ path, pathTarget, values }] = axis as [Parameter];
    if (values.length > 0) return axis;
    const choices =
      listChoices(plan, pathTarget) ??
      throwInputError({
        code: 'missing-values',
        parameters: { path },
        at: VARY_FLAG,
        cause: `${path} has no values to try.`,
        fix: `Give them, as in --vary ${path}=0..10.`,
      });
    return axis.map((parameter) => ({ ...parameter, values: choices.map((choice) => createLeaf(choice, VARY_FLAG)) }));
  });
  const variables = axes.length > 0 ? axes.flat() : plan.sweep;
  checkDistinctTargets(variables);
  checkLimit('cases in a sweep', countCases({ sweep: variables, roster: null }), VARY_FLAG);
  return variables;
}

function parseObjective(plan: Plan, { maximize, minimize, target }: OptimizeRequest): Objective {
  const targets = toList(target);
  const flags = Object.entries({ '--maximize': maximize, '--minimize': minimize, '--target': targets[0] })
    .filter(([, value]) => value !== undefined)
    .map(([flag]) => flag);
  const at = { file: flags[0] ?? '--maximize' };
  if (flags.length > 1)
    throwInputError({
      code: 'conflicting-objectives',
      parameters: { flags },
      at,
      cause: `${flags.join(' and ')} are different objectives.`,
      fix: 'Keep one. To put a limit on another metric, write --where "rounds <= 4".',
    });
  if (flags.length === 0 && (plan.metric ?? 'win_rate') !== 'win_rate')
    throwInputError({
      code: 'missing-objective',
      parameters: { metric: plan.metric! },
      at,
      cause: `The scenario asks about ${plan.metric}, but not whether more or less is better.`,
      fix: `Give --maximize ${plan.metric}, --minimize ${plan.metric}, or --target.`,
    });
  const resolveName = (name: string): MetricName => resolveMetric(createLeaf(name, at), plan.measures);
  if (targets.length === 0) {
    const metrics = [resolveName(maximize ?? minimize ?? 'win_rate')];
    return { kind: minimize === undefined ? 'maximize' : 'minimize', metrics, targets: [] };
  }
  const metrics: MetricName[] = [];
  const values = mapCollectingErrors(targets, (text) => {
    const [, name = '', figure = ''] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
    const details = { parameters: { text }, at };
    if (!name)
      throwInputError({
        ...details,
        code: 'invalid-target',
        cause: `"${text}" is not METRIC=FIGURE.`,
        fix: 'For example: --target win_rate=60%',
      });
    const metric = resolveName(name);
    if (metrics.includes(metric))
      throwInputError({
        ...details,
        code: 'repeated-target',
        cause: `${metric} has two targets.`,
        fix: 'Remove one of the two.',
      });
    metrics.push(metric);
    return parseMetricValue(createLeaf(figure, at), metric);
  });
  return { kind: 'target', metrics, targets: values };
}

/** Undefined if the text does not start with a metric and an inequality. */
function parseLimit(plan: Plan, text: string): MetricLimit | undefined {
  const [, name = '', operator, figure = ''] =
    /^([^<>\u2264\u2265]+)([<>]=?|[\u2264\u2265])(.+)$/s.exec(normalizeSigns(text)) ?? [];
  const metric = ignoreInputError(() => resolveMetric(createLeaf(name, WHERE_FLAG), plan.measures));
  if (!metric) return undefined;
  const bound = parseMetricValue(createLeaf(figure.trim(), WHERE_FLAG), metric);
  return /[<\u2264]/.test(operator!) ? { metric, min: -Infinity, max: bound } : { metric, min: bound, max: Infinity };
}

function toValue({ value }: Leaf): Value {
  return typeof value === 'string' ? toName(value) : value!;
}

/** A variable's reference has its index as its name. */
function createSymbolTable(variables: Parameter[], context: PathContext): SymbolTable {
  const listWords = ({ values }: Parameter): string[] =>
    values.map(toValue).filter((value) => typeof value === 'string');
  return {
    ...EMPTY_SYMBOL_TABLE,
    find(path) {
      const target = ignoreInputError(() => context.resolvePath(path.join('.'), WHERE_FLAG));
      const index = variables.findIndex(({ pathTarget }) => target && isSameTarget(pathTarget, target));
      return index < 0 ? undefined : { kind: 'reference', space: 'local', name: String(index) };
    },
    listPaths: () => variables.map(({ path }) => toName(path)),
    isWord: (name) => variables.some((variable) => listWords(variable).includes(name)),
    explainUnavailable: () =>
      `A test may use the varied paths: ${variables.map(({ path }) => toName(path)).join(', ')}. Write a limit on a metric as a constraint of its own, such as "rounds <= 4".`,
  };
}

function createScope(values: Leaf[]): Scope {
  return {
    read: ({ name }) => toValue(values[Number(name)]!),
    roll: () => throwInputError({ code: 'dice-in-constraint', at: WHERE_FLAG, cause: 'This test cannot roll dice.' }),
    eachAttack: () => [],
  };
}

function evaluateTest(formula: Formula, values: Leaf[]): boolean {
  const result = evaluateFormula(formula, createScope(values));
  if (typeof result === 'boolean') return result;
  return throwInputError({
    code: 'not-a-test',
    parameters: { value: formatValue(result) },
    at: WHERE_FLAG,
    cause: `This formula gives ${formatValue(result)}, and must be true or false.`,
    fix: 'Compare it with a limit, as in "a.ac + a.hp <= 40".',
  });
}

export function parseOptimizeQuery(plan: Plan, request: OptimizeRequest, context: PathContext): OptimizeQuery {
  const variables = parseVariables(plan, toList(request.vary), context);
  const constraints = toList(request.where);
  const symbols = createSymbolTable(variables, context);
  const parsed = mapCollectingErrors(
    constraints,
    (text) => parseLimit(plan, text) ?? linkFormula(createLeaf(text, WHERE_FLAG), symbols),
  );
  const formulas = parsed.filter((entry) => 'expression' in entry);
  return {
    variables,
    objective: parseObjective(plan, request),
    constraints,
    limits: parsed.filter((entry) => 'metric' in entry),
    isAllowed: (values) => formulas.every((formula) => evaluateTest(formula, values)),
  };
}
