/** The data of the `rules` command: the list of built-in rules, and the guide to one. */
import { createLeaf, type Leaf } from '../../input/tree.js';
import type { Formula } from '../../language/formula/expression.js';
import { expandFeatures, listCompiledFeatures } from '../../language/rules/features.js';
import type { RuleLoader } from '../../language/rules/loader.js';
import type { Rule, Stat, StatType } from '../../language/rules/rule.js';
import type { RuleBody } from '../../language/rules/schema.js';
import { formatFormula } from './format-formula.js';

export interface RuleSummary {
  name: string;
  doc: string;
  extends: string[];
  /** Whether it is run when no rule is named. */
  default: boolean;
}

export interface StatGuide {
  name: string;
  doc: string;
  type?: StatType | undefined;
  choices?: string[] | undefined;
  default?: string | undefined;
  formula?: string | undefined;
  /** Unchanged from its base game. */
  inherited: boolean;
  /** A step in a calculation, which reports leave out. */
  hidden: boolean;
}

export interface MoveGuide {
  name: string;
  rolls: Record<string, string>;
  results: { name: string; hit: boolean; when?: string | undefined; damage?: string | undefined }[];
}

export interface RuleGuide extends RuleSummary {
  options: { name: string; doc: string; default: string; choices?: string[] | undefined }[];
  stats: StatGuide[];
  attack_stats: StatGuide[];
  /** Those that a sheet may list. Each is also a stat, as is each argument. */
  features: { name: string; doc: string; arguments: string[] }[];
  tracks: string[];
  conditions: string[];
  moves: MoveGuide[];
  damage_steps: string[];
  /** In the order that they are tried. */
  actions: string[];
  triggers: string[];
}

function summarizeRule(uses: Leaf<string>[], loader: RuleLoader): RuleSummary {
  const { name, doc } = loader.loadRule(uses);
  const { bases, isBuiltIn } = loader.inspect(...uses);
  return {
    name,
    doc,
    extends: bases,
    default: isBuiltIn && loader.listDefaultNames().some(({ value }) => value === name),
  };
}

export function listRuleSummaries(loader: RuleLoader): RuleSummary[] {
  return loader.listNamesByRank().map((name) => summarizeRule([createLeaf(name, { file: name })], loader));
}

function formatOptionalFormula(formula: Formula | undefined, ownAttack = false): string | undefined {
  return formula && formatFormula(formula.expression, { ownAttack });
}

function getBaseGame(rule: Rule): Rule {
  return rule.parent?.parent ? getBaseGame(rule.parent) : rule;
}

function buildStatGuides(rule: Rule, section: 'stats' | 'attackStats'): StatGuide[] {
  const game = getBaseGame(rule);
  const guide = (stat: Stat): Omit<StatGuide, 'inherited'> => ({
    name: stat.name,
    doc: stat.doc,
    type: stat.type,
    choices: stat.choices,
    default: formatOptionalFormula(stat.default, section === 'attackStats'),
    formula: formatOptionalFormula(stat.formula, section === 'attackStats'),
    hidden: !stat.show,
  });
  return [...rule[section].values()].map((stat) => {
    const old = game === rule ? undefined : game[section].get(stat.name);
    return {
      ...guide(stat),
      inherited: old !== undefined && JSON.stringify(guide(old)) === JSON.stringify(guide(stat)),
    };
  });
}

export function buildRuleGuide(uses: Leaf<string>[], loader: RuleLoader): RuleGuide {
  const rule = loader.loadRule(uses);
  const merged = loader.inspect(...uses).expanded as RuleBody;
  const body = expandFeatures(merged, listCompiledFeatures(merged, rule));
  const listNames = (entries: { name?: Leaf }[] = []): string[] => entries.flatMap(({ name }) => name?.text ?? []);
  return {
    ...summarizeRule(uses, loader),
    options: [...rule.options].map(([name, option]) => ({
      name,
      doc: option.doc,
      default: option.default,
      choices: option.choices && [...option.choices.keys()],
    })),
    stats: buildStatGuides(rule, 'stats'),
    attack_stats: buildStatGuides(rule, 'attackStats'),
    features: [...rule.features].flatMap(([name, { isForAll, stats: _, ...feature }]) =>
      isForAll ? [] : { name, ...feature },
    ),
    tracks: [...rule.tracks.keys()],
    conditions: [...rule.conditions.keys()],
    moves: [...rule.moves.values()].map(({ name, rolls, resultClauses }) => ({
      name,
      rolls: Object.fromEntries([...rolls].map(([roll, formula]) => [roll, formatOptionalFormula(formula)!])),
      results: resultClauses.map(({ result, when, effects: [first] }) => ({
        ...rule.results[result]!,
        when: formatOptionalFormula(when),
        damage:
          first?.kind === 'damage' && first.who === 'target' && !first.when
            ? formatOptionalFormula(first.amount)
            : undefined,
      })),
    })),
    damage_steps: listNames(body.damage_steps),
    actions: listNames(body.turn?.actions),
    triggers: Object.keys(body.triggers ?? {}),
  };
}
