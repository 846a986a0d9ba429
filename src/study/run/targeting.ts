/** Tests whether a rule's effect on the win rate keeps its sign when every creature chooses targets another way. */
import { createLeaf } from '../../input/tree.js';
import type { Plan } from '../../scenario/plan/plan.js';
import { getSignificantSign } from '../statistics/many-comparisons.js';
import { estimateChange } from '../statistics/metrics.js';
import type { Row, TargetingCheck } from '../statistics/results.js';
import type { RuleUsed } from '../statistics/rules-used.js';
import { findPlanError } from './dry-run.js';
import { createSubplan, type RunSettings, sampleSubplans } from './execute.js';
import type { Job } from './job.js';

export type TargetingChange = Omit<TargetingCheck, 'reverses'>;

/** `first` is left out, because it depends on the order in which the creatures are listed. */
const POLICIES = ['focus', 'weakest', 'most_dangerous', 'random', 'spread'];
/** Each policy gets a tenth of the study's trials, within these limits. A study with fewer than the minimum has no check. */
const MIN_TRIALS = 1000;
const MAX_TRIALS = 10_000;

function hasChoiceOfTarget({ sides }: Plan): boolean {
  return sides.some(({ fights }) => fights.some((groups) => groups.length > 1 || groups[0]!.count > 1));
}

/** Undefined if the rule does not offer the policy. */
function applyPolicy(subplan: Plan, policy: string): Plan | undefined {
  if (!subplan.variants[0]!.rule.stats.has('targeting')) return undefined;
  const values = [createLeaf(policy, { file: 'targeting' })];
  const sweep = subplan.sides.map(({ name }, side) => ({
    path: `${name}.targeting`,
    pathTarget: { kind: 'stat' as const, side, stat: 'targeting' },
    values,
  }));
  const changed = createSubplan({ ...subplan, sweep }, 0, 0);
  return findPlanError(changed) ? undefined : changed;
}

/** Plays the first case again under each policy that the study did not assume. */
export async function sampleOtherTargeting(
  { plan, kinds, exact }: Job,
  rules: RuleUsed[],
  settings: RunSettings,
): Promise<TargetingChange[]> {
  const hasComparison = kinds.includes('fight') && rules.some(({ baseline }) => baseline !== null);
  if (!hasComparison || exact || plan.roster || plan.trials < MIN_TRIALS || settings.skipsTargetingChecks) return [];
  const originals = rules.map((_, rule) => createSubplan(plan, 0, rule));
  if (!hasChoiceOfTarget(originals[0]!)) return [];
  const assumed = new Set(rules.flatMap(({ targeting }) => targeting.flatMap((side) => side.targeting)));
  const entries = POLICIES.filter((policy) => assumed.size > 1 || !assumed.has(policy)).flatMap((policy) =>
    originals.flatMap((original, index) => {
      const subplan = applyPolicy(original, policy);
      return subplan ? { policy, rule: rules[index]!, subplan } : [];
    }),
  );
  const trials = Math.min(MAX_TRIALS, Math.max(MIN_TRIALS, Math.floor(plan.trials / 10)));
  const samples = await sampleSubplans(
    entries.map(({ subplan }) => subplan),
    { kinds: ['fight'], trials },
    { ...settings, onProgress: undefined },
    (totals) => totals,
  );
  const side = originals[0]!.sides[0].name;
  return entries.flatMap(({ policy, rule: { name, baseline } }, index) => {
    const before = samples[entries.findIndex((entry) => entry.policy === policy && entry.rule.name === baseline)];
    if (!before) return [];
    const change = estimateChange(samples[index]!, before, 0, 'win_rate')!;
    return { targeting: policy, rule: name, baseline: baseline!, side, trials, change };
  });
}

/** `rows` start with those of the first case. */
export function markReversals(changes: TargetingChange[], rows: Row[]): TargetingCheck[] {
  return changes.map((entry) => {
    const assumedChange = rows.find(({ rule }) => rule === entry.rule)!.change!.win_rate!;
    const signs = [assumedChange, entry.change].map((change) => getSignificantSign(change, changes.length));
    return { ...entry, reverses: signs[0]! * signs[1]! < 0 };
  });
}
