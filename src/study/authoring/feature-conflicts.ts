/** Warns where a user's rule and the built-in features do not combine as its author may expect. */
import { formatList } from '../../input/text.js';
import { findReferences } from '../../language/formula/expression.js';
import { BUILT_IN_NAME_PREFIX } from '../../language/rules/name-collisions.js';
import type { Rule } from '../../language/rules/rule.js';
import type { Finding } from './findings.js';

function findOmittedFeatures({ omittedFeatures, parent, at }: Rule): Finding[] {
  const names = omittedFeatures.filter((name) => !parent?.omittedFeatures.includes(name));
  if (names.length === 0) return [];
  return [
    {
      severity: 'warning',
      code: 'feature-omitted',
      parameters: { features: names },
      at,
      cause: `This rule removes or replaces something that a built-in feature depends on, so it lacks ${formatList(names)}.`,
      fix: `If that is meant, say so with "features: { ${names[0]}: { remove: true } }".`,
    },
  ];
}

/** A stat that is separate from a feature's stat of the same name, and that nothing reads, was meant to change it. */
function findIneffectiveOverrides(rule: Rule): Finding[] {
  const shadowingStats = [rule.stats, rule.attackStats].flatMap((stats) =>
    [...stats.values()].filter(({ name }) => stats.has(BUILT_IN_NAME_PREFIX + name)),
  );
  if (shadowingStats.length === 0) return [];
  const namesRead = new Set(findReferences({ ...rule, parent: null }).map(({ name }) => name));
  return shadowingStats
    .filter(({ name }) => !namesRead.has(name))
    .map(({ name, formula, default: defaultValue }) => ({
      severity: 'warning',
      code: 'shadowed-feature-stat',
      parameters: { name },
      at: (formula ?? defaultValue)?.at ?? rule.at,
      cause: `"${name}" is a new stat that nothing reads. It does not change the built-in feature's "${name}".`,
      fix: 'To change that one, declare it under "features", in a feature of your own with "default: true".',
    }));
}

export function findFeatureConflicts(rule: Rule): Finding[] {
  return [...findOmittedFeatures(rule), ...findIneffectiveOverrides(rule)];
}
