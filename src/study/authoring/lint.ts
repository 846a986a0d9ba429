/** Runs every static check on a rule. None needs a creature. */
import { getUserSource } from '../../language/rules/loader.js';
import { relocateErrors } from '../../language/rules/relocate-errors.js';
import type { Rule } from '../../language/rules/rule.js';
import { selectChangedSites } from './changed-sites.js';
import { findConfusableNames } from './confusable-names.js';
import { findConstantComparisons } from './constant-comparisons.js';
import { findCycles } from './cycles.js';
import { findFeatureConflicts } from './feature-conflicts.js';
import { deduplicateFindings, type Finding, getFindingKey } from './findings.js';
import { listFormulaSites } from './formulas.js';
import { findNotationMistakes } from './notation.js';
import { findResultClauseMistakes } from './result-clauses.js';
import { findEndlessActions, findFunctionMistakes } from './turn-mistakes.js';
import { findTypeMistakes } from './type-check.js';
import { TypeInference } from './type-inference.js';

const findingsByRule = new WeakMap<Rule, Finding[]>();
const findingKeysByRule = new WeakMap<Rule, Set<string>>();

function runLintPasses(rule: Rule): Finding[] {
  const types = new TypeInference(rule);
  const sites = selectChangedSites(rule, listFormulaSites(rule));
  const cycles = findCycles(rule);
  const typeMistakes = sites.flatMap((site) => [...findTypeMistakes(site, types), ...findFunctionMistakes(site)]);
  const findings = [
    ...cycles,
    ...typeMistakes,
    ...findConfusableNames(rule, sites),
    ...findEndlessActions(rule),
    ...findFeatureConflicts(rule),
  ];
  // Symbolic execution needs formulas that are acyclic and well typed.
  if (cycles.length > 0 || typeMistakes.some(({ severity }) => severity === 'error'))
    return deduplicateFindings(findings);
  const results = findResultClauseMistakes(types);
  const comparisons = findConstantComparisons(sites, types, (file) => file === rule.at.file);
  const isSameTest = (a: Finding, b: Finding): boolean =>
    a.at.file === b.at.file && a.at.line === b.at.line && a.parameters?.test === b.parameters?.test;
  // An unreachable result and the constant test that causes it are one finding, with the more specific text.
  for (const result of results)
    if (comparisons.some((test) => isSameTest(test, result) && test.severity === 'error'))
      result.code = 'constant-test';
  const others = comparisons.filter((test) => !results.some((result) => isSameTest(test, result)));
  return deduplicateFindings([...findings, ...results, ...others]);
}

/** Omits inherited warnings that the parent rule has too. */
function omitInheritedWarnings(findings: Finding[], rule: Rule): Finding[] {
  const isInherited = ({ severity, at }: Finding): boolean => severity === 'warning' && at.file !== rule.at.file;
  if (!rule.parent || !findings.some(isInherited)) return findings;
  const parentKeys = findingKeysByRule.getOrInsertComputed(
    rule.parent,
    (parent) => new Set(runLintPasses(parent).map(getFindingKey)),
  );
  return findings.filter((finding) => !isInherited(finding) || !parentKeys.has(getFindingKey(finding)));
}

export function lintRule(rule: Rule): Finding[] {
  return findingsByRule.getOrInsertComputed(rule, () => {
    const findings = omitInheritedWarnings(runLintPasses(rule), rule);
    const source = getUserSource(rule);
    if (!source) return findings;
    // The other findings about inherited lines name the user's line in their text, or are fixed by restating that line.
    const typeErrors = findings.filter(({ code }) => code === 'type-mismatch');
    return [
      ...relocateErrors(typeErrors, source),
      ...findings.filter((finding) => !typeErrors.includes(finding)),
      ...source.bodies.flatMap((body) => findNotationMistakes(body)),
    ];
  });
}
