/** The targeting policies that a study assumed, and whether its conclusions depend on them. */
import { formatList } from '../input/text.js';
import type { Estimate, Study } from '../study/statistics/results.js';
import type { RuleUsed } from '../study/statistics/rules-used.js';
import { formatMagnitude } from './numbers.js';

const POLICY_DESCRIPTIONS = new Map([
  ['focus', 'a side attacks one foe until it falls, in an order drawn at random for each fight'],
  ['first', 'the first standing foe as listed'],
  ['weakest', 'the foe with the fewest hit points left'],
  ['most_dangerous', 'the foe that deals the most damage'],
  ['random', 'a random foe for each attack'],
  ['spread', 'each foe in rotation'],
]);

/** `focus`, or `focus for party, and weakest for orcs`. Empty if no side has a policy. */
function describePolicies({ targeting }: RuleUsed, key: 'targeting' | 'area_targeting'): string {
  const sides = targeting
    .filter((used) => used[key].length > 0)
    .map((used) => ({ side: used.side, policies: used[key].join(' or ') }));
  return new Set(sides.map(({ policies }) => policies)).size === 1
    ? sides[0]!.policies
    : sides.map(({ side, policies }) => `${policies} for ${side}`).join(', and ');
}

function describeTargeting(rule: RuleUsed): string {
  const policies = [...new Set(rule.targeting.flatMap(({ targeting }) => targeting))];
  const definitions = policies
    .filter((policy) => POLICY_DESCRIPTIONS.has(policy))
    .map((policy) => `${policies.length > 1 ? `${policy}: ` : ''}${POLICY_DESCRIPTIONS.get(policy)}`)
    .join('; ');
  const areaPolicies = describePolicies(rule, 'area_targeting');
  return `${describePolicies(rule, 'targeting')}${definitions && ` (${definitions})`}${areaPolicies && `; for area attacks, ${areaPolicies}`}`;
}

/** One sentence, or one for each group of rules with the same policies. */
export function listTargetingNotes({ rules }: Pick<Study, 'rules'>): string[] {
  const groups = Map.groupBy(rules, describeTargeting);
  return [...groups]
    .filter(([text]) => text !== '')
    .map(([text, group]) => {
      const scope = groups.size > 1 ? ` under ${formatList(group.map(({ name }) => name))}` : '';
      return `Targeting${scope}: ${text}.`;
    });
}

function describeEffect(change: Estimate, subject: string): string {
  return `${change.value > 0 ? 'raises' : 'lowers'} ${subject} by ${formatMagnitude(change, 'rate')}`;
}

/** A sentence for each rule whose effect on the win rate changes sign under another policy. */
export function describeTargetingReversals({ targeting_checks, results, swept }: Study): string[] {
  const reversals = targeting_checks.filter(({ reverses }) => reverses);
  return [...Map.groupBy(reversals, ({ rule }) => rule)].map(([rule, checks]) => {
    const { side, baseline } = checks[0]!;
    const change = results.find((row) => row.rule === rule)!.change!.win_rate!;
    const reversed = checks.map(
      (check) => `${describeEffect(check.change, 'it')} if every creature's targeting is ${check.targeting}`,
    );
    return `The conclusion about ${rule} reverses under another targeting policy: compared with ${baseline}${swept.length > 0 ? ' in the first case' : ''}, it ${describeEffect(change, `the win rate of ${side}`)} here, but ${formatList(reversed)}.`;
  });
}

/** Says which policies were tried, if none of them reversed a conclusion. */
export function describeTargetingChecks({ targeting_checks: checks, swept }: Study): string[] {
  if (checks.length === 0 || checks.some(({ reverses }) => reverses)) return [];
  const policies = formatList([...new Set(checks.map(({ targeting }) => targeting))]);
  return [
    `Other targeting was also tried${swept.length > 0 ? ' in the first case' : ''} (${policies}): no rule's effect on the win rate clearly reversed.`,
  ];
}
