import type { Scenario } from '../../src/scenario/plan/scenario-type.js';
import { createDuel, findRow, type RuleEntry, simulateScenario, writeTempFile } from '../support/scenarios.js';

type Options = Record<string, string | number | boolean>;

const NOTHING_AUTOMATIC = writeTempFile(`
extends: dnd5e
moves: { attack: { rolls: { sure_hit: false, sure_miss: false } } }
`);

/** The rule with no criticals, and no automatic hit or miss. */
export const removeAutomaticResults = (name: string, options?: Options): RuleEntry => ({
  use: [name, NOTHING_AUTOMATIC],
  options,
});

export async function solveExactly(scenario: Scenario, measure: 'drill' | 'fight' = 'drill', side = 'first') {
  return findRow(await simulateScenario(scenario, { exact: true, measure }), side);
}
export const computeTimeToKill = async (rule: RuleEntry, a: object, b: object) =>
  (await solveExactly(createDuel(rule, a, b))).time_to_kill!.value;
export const createGroupFight = (rule: RuleEntry, a: object, count: number, b: object): Scenario => ({
  ...createDuel(rule, a, b),
  sides: { first: ['a'], second: [`${count} b`] },
});
