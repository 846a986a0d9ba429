/** Checks one scenario or rule. */
import { readDocument } from '../../input/document.js';
import { InputError } from '../../input/errors.js';
import type { Source, Sources } from '../../input/sources.js';
import { createLeaf, getLocation, isMapping, type Leaf, type Tree } from '../../input/tree.js';
import { isPath } from '../../language/rules/layers.js';
import { parseStack, RuleLoader } from '../../language/rules/loader.js';
import { ruleSchema } from '../../language/rules/schema.js';
import { countCases } from '../../scenario/plan/cases.js';
import { readScenario } from '../../scenario/plan/read.js';
import { scenarioSchema } from '../../scenario/plan/schema.js';
import { excludeInvalidEntrants } from '../run/entrants.js';
import { dryRunPlan } from './dry-run.js';
import { runExample } from './examples.js';
import { collectFindings, deduplicateFindings, type Finding } from './findings.js';
import { lintRule } from './lint.js';
import { findNotationMistakes } from './notation.js';
import { attachSourceLine } from './quote.js';
import { lintPlan } from './warnings.js';

export interface Checked {
  /** The argument of `check`. */
  name: string;
  /** False if there is an error or a failed example. Warnings do not count. */
  ok: boolean;
  findings: Finding[];
  /** Of a rule: how many of its examples passed. */
  examples?: { passed: number; total: number };
  /** Of a scenario: its numbers of rules and cases. */
  scenario?: { rules: number; cases: number };
}

type Report = Omit<Checked, 'name' | 'ok'>;

/** A rule's name or path, or a stack such as `a+b`, as typed after `command`. */
export function parseRuleArgument(name: string, command: string): Leaf<string>[] {
  return parseStack(createLeaf(name, { file: command }));
}

function hasErrors(findings: Finding[]): boolean {
  return findings.some(({ severity }) => severity === 'error');
}

function checkRule(uses: Leaf<string>[], sources: Sources): Report {
  const loader = new RuleLoader(sources);
  const findings = lintRule(loader.loadRule(uses));
  if (hasErrors(findings)) return { findings };
  const { examples } = loader.inspect(...uses);
  const exampleFindings = examples.map((example, index) =>
    collectFindings(getLocation(example), () => runExample(example, index + 1, uses, sources)),
  );
  const passed = exampleFindings.filter(({ length }) => length === 0).length;
  return { findings: [...findings, ...exampleFindings.flat()], examples: { passed, total: examples.length } };
}

function checkScenario(tree: Tree, sources: Sources, playsTrials: boolean): Report {
  const plan = excludeInvalidEntrants(readScenario(tree, sources));
  const findings = lintPlan(plan);
  if (playsTrials && !hasErrors(findings)) findings.push(...dryRunPlan(plan, { file: getLocation(tree).file }));
  for (const { name, reason } of plan.roster?.leftOut ?? [])
    findings.push({
      severity: 'warning',
      code: 'entrant-left-out',
      parameters: { name },
      at: { file: getLocation(tree).file },
      cause: `Left out ${name}: ${reason}`,
    });
  return { findings, scenario: { rules: plan.variants.length, cases: countCases(plan) } };
}

/** Decided by the schema that has more of its keys, so that a misspelt key is reported against the right one. */
function isScenario(tree: Tree): boolean {
  const countKnownKeys = ({ shape }: { shape: object }): number =>
    Object.keys(tree).filter((key) => key in shape).length;
  return isMapping(tree) && ('sides' in tree || countKnownKeys(scenarioSchema) > countKnownKeys(ruleSchema));
}

/** Undefined for a built-in name, and for a stack, unless a file really has a + in its name. */
function readNamedFile(name: string, sources: Sources): Source | undefined {
  try {
    return isPath(name) ? sources.read(name) : undefined;
  } catch (error) {
    if (error instanceof InputError && name.includes('+')) return undefined;
    throw error;
  }
}

/** An error in the file is returned as a finding, never thrown. `playsTrials` false skips a scenario's dry run. */
export function checkNamed(name: string, sources: Sources, playsTrials = true): Checked {
  let report: Report = { findings: [] };
  const found = collectFindings({ file: name }, () => {
    const source = readNamedFile(name, sources);
    const tree = source && readDocument(source.text, source.file);
    const uses = source ? [createLeaf(name, { file: 'check' })] : parseRuleArgument(name, 'check');
    report = tree && isScenario(tree) ? checkScenario(tree, sources, playsTrials) : checkRule(uses, sources);
    return [...report.findings, ...(tree ? findNotationMistakes(tree) : [])];
  });
  const findings = deduplicateFindings(found).map((finding) => attachSourceLine(finding, sources));
  return { name, ok: findings.every(({ severity }) => severity === 'warning'), ...report, findings };
}
