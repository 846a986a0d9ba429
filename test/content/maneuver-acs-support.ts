import type { Scenario } from '../../src/scenario/plan/scenario-type.js';
import type { Row } from '../../src/study/statistics/results.js';
import {
  computeSwingOdds,
  findRow,
  getStat,
  type SwingContext,
  simulateScenario,
  writeTempFile,
} from '../support/scenarios.js';

export const RULE = 'maneuver-acs';
type Options = Record<string, string | number | boolean>;

/** It has no attacks, and its WAC is 6, its GAC 7 and its KBAC 2. */
export const createPerson = (sheet: object = {}) => ({ hp: 50, thac0: 18, descending_ac: 5, save: 11, ...sheet });
export const createManeuverUser = (maneuver: string, attack: object = {}, sheet: object = {}) =>
  createPerson({ attacks: [{ dice: '1d6', weapon_size: 'medium', maneuver, ...attack }], ...sheet });
export const getNumericStat = (sheet: object, name: string) => Number(getStat(RULE, createPerson(sheet), name));
export const computeOdds = (attacker: object, target: object, moment?: SwingContext) =>
  computeSwingOdds(RULE, attacker, target, moment);
export const getEndingShare = (row: Row, name: string) =>
  row.fight!.endings.find((entry) => entry.name === name)?.share;
export const getFightLengths = (row: Row) => row.fight!.length?.values ?? [];

/** The same rule made deterministic: the first side acts first, and every roll to hit is a 10. */
export const FIXED_INITIATIVE = writeTempFile(`
name: deterministic
extends: maneuver-acs
moves:
  attack: { rolls: { natural: 10 } }
  break_free: { rolls: { natural: 10 } }
turn:
  initiative: { roll: if listed_first then 1 else 0 }
`);

/** Plays two lists of sheets against each other, and gives the row of each side. */
export async function runFight(
  first: object[],
  second: object[],
  { rule = FIXED_INITIATIVE, rounds = 10, options = {} as Options } = {},
) {
  const createNames = (sheets: object[], side: string) => sheets.map((_, index) => `${side}${index}`);
  const [a, b] = [createNames(first, 'a'), createNames(second, 'b')];
  const sheets = [...first, ...second];
  const scenario = {
    rules: [{ use: rule, options }],
    creatures: Object.fromEntries([...a, ...b].map((name, index) => [name, sheets[index]])),
    sides: { first: { creatures: a, targeting: 'first' }, second: { creatures: b, targeting: 'first' } },
    max_rounds: rounds,
  } as Scenario;
  const study = await simulateScenario(scenario, { measure: 'fight', trials: 2000 });
  return [findRow(study, 'first'), findRow(study, 'second')] as const;
}

/** Never misses, and wins the fight with its first blow, so the fight's length shows when it first could act. */
export const createLethalAttacker = (sheet: object = {}, attack: object = {}) =>
  createPerson({ thac0: 0, save: 21, attacks: [{ name: 'axe', damage: 50, count: 3, ...attack }], ...sheet });
/** Makes its manoeuvre once, without fail, and then stands idle. */
export const createSingleUseAttacker = (maneuver: string, attack: object = {}, sheet: object = {}) =>
  createManeuverUser(maneuver, { uses: 1, ...attack }, { thac0: 0, grab_provokes: false, ...sheet });
export const createGrabber = (sheet: object = {}, attack: object = {}) =>
  createManeuverUser('grab', attack, { thac0: 0, grab_provokes: false, ...sheet });
/** Knocks back with exactly this much more than Strength 10. */
export const createKnockBackStats = (excess: number) => ({ knock_back_dice: 10 + excess });
