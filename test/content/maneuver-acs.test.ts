import { describe, expect, test } from 'vitest';
import type { Scenario } from '../../src/scenario/plan/scenario-type.js';
import { createDuel, expectNear, findRow, simulateScenario } from '../support/scenarios.js';
import {
  computeOdds,
  createKnockBackStats,
  createLethalAttacker,
  createManeuverUser,
  createPerson,
  createSingleUseAttacker,
  FIXED_INITIATIVE,
  getEndingShare,
  getFightLengths,
  getNumericStat,
  RULE,
  runFight,
} from './maneuver-acs-support.js';
import { replayAttacks } from './support.js';

describe('WAC', () => {
  test.each(Object.entries({ none: 6, hat: 5, coif: 4, helmet: 2, great_helm: 0 }))('%s: %i', (headgear, wac) => {
    expect(getNumericStat({ headgear }, 'wac')).toBe(wac);
  });

  test("is a monster's AC improved by 3, whatever its abilities", () => {
    expect(getNumericStat({ monster: true, con: 18, dex: 18 }, 'wac')).toBe(5 - 3);
  });

  test('takes Constitution and Dexterity, penalties too', () => {
    expect(getNumericStat({ con: 16, dex: 13, str: 18 }, 'wac')).toBe(6 - 2 - 1);
    expect(getNumericStat({ con: 5, dex: 8 }, 'wac')).toBe(6 + 2 + 1);
  });

  test('takes them only if the defender is aware', () => {
    // THAC0 18 needs 15 against WAC 3, and 12 against WAC 6.
    const nimble = createPerson({ con: 16, dex: 13 });
    expect(computeOdds(createManeuverUser('wallop'), nimble).hit).toBeCloseTo(6 / 20, 9);
    expect(computeOdds(createManeuverUser('wallop'), nimble, { targetHas: ['caught_unaware'] }).hit).toBeCloseTo(
      9 / 20,
      9,
    );
  });
});

describe('a wallop', () => {
  test('deals normal damage', () => {
    expect(computeOdds(createManeuverUser('wallop', {}, { str: 13 }), createPerson()).damage).toBeCloseTo(
      (10 / 20) * 4.5,
      9,
    );
  });

  test('calls for a save only when the damage is more than the level', () => {
    // It hits on 9 faces, 1d6 beats 3 half the time, and a save of 14 fails on 13 faces.
    const chance = computeOdds(createManeuverUser('wallop'), createPerson({ level: 3, save: 14 })).gives('knocked_out');
    expect(chance).toBeCloseTo((9 / 20) * (1 / 2) * (13 / 20), 9);
    expect(computeOdds(createManeuverUser('wallop'), createPerson({ level: 6, save: 21 })).gives('stunned')).toBe(0);
  });

  test.each([
    [1, 'knocked_out'],
    [3, 'knocked_out'],
    [4, 'stunned'],
    [8, 'stunned'],
    [9, 'staggered'],
    [19, 'staggered'],
  ])('leaves level %i %s', (level, effect) => {
    const table = computeOdds(createManeuverUser('wallop', { dice: 20 }), createPerson({ level }));
    for (const name of ['knocked_out', 'stunned', 'staggered'])
      expect(table.gives(name)).toBeCloseTo(name === effect ? (9 / 20) * (1 / 2) : 0, 9);
  });

  test('knocks out for 2 to 5 rounds', async () => {
    const [, row] = await runFight(
      [createSingleUseAttacker('wallop', { dice: 10 })],
      [createLethalAttacker({ level: 3 }), createPerson()],
    );
    expect(getFightLengths(row)).toEqual([3, 4, 5, 6]);
    expectNear(row.rounds, 1 + 3.5);
  });

  test('stuns for 1 to 3 turns', async () => {
    const [, row] = await runFight(
      [createSingleUseAttacker('wallop', { dice: 10 })],
      [createLethalAttacker({ level: 4 })],
    );
    expect(getFightLengths(row)).toEqual([2, 3, 4]);
    expectNear(row.rounds, 1 + 2);
  });

  test('staggers for the rest of the round only, for anyone to use', async () => {
    // THAC0 17 needs 12 against AC 5, so a 10 hits only with the +2.
    const createAlly = (when: string) => createLethalAttacker({ thac0: 17 }, { when });
    const [lord, wallop] = [createPerson({ level: 9, save: 21 }), createSingleUseAttacker('wallop', { dice: 10 })];
    expectNear((await runFight([wallop, createAlly('round == 1')], [lord]))[0].win_rate, 1);
    expectNear((await runFight([wallop, createAlly('round > 1')], [lord]))[0].win_rate, 0);
  });

  test('beats a side when all of it is knocked out at one moment', async () => {
    // The first is out for at least two turns, so it is still out when the second drops in round 2.
    const sleeper = createPerson({ save: 21 });
    const [row] = await runFight([createManeuverUser('wallop', { dice: 5 }, { thac0: 0 })], [sleeper, sleeper]);
    expectNear(getEndingShare(row, 'knocked out'), 1);
    expect(getFightLengths(row)).toEqual([2]);
  });

  test('leaves the stunned defending as usual, and the knocked out or pinned helpless', () => {
    const computeHitRate = (condition: string) =>
      computeOdds(createManeuverUser('none'), createPerson(), { targetHas: [condition] }).hit;
    expect(computeHitRate('stunned')).toBeCloseTo(8 / 20, 9);
    expect(computeHitRate('knocked_out')).toBeCloseTo(1, 9);
    expect(computeHitRate('pinned')).toBeCloseTo(1, 9);
  });
});

describe('choosing a manoeuvre', () => {
  test('by tactics', () => {
    const tactics = ['wallop if target.level <= 3', 'grab if target.level == 4', 'knock_back if target.level == 5'];
    const runAgainstLevel = (level: number) =>
      computeOdds(createManeuverUser('none', {}, { tactics }), createPerson({ level }));
    expect(runAgainstLevel(3).chanceOf('wallop')).toBeCloseTo(9 / 20, 9);
    expect(runAgainstLevel(4).chanceOf('grab')).toBeCloseTo(10 / 20, 9);
    expect(runAgainstLevel(5).damage).toBeCloseTo(5 / 20, 9);
    expect(runAgainstLevel(6).chanceOf('hit')).toBeCloseTo(8 / 20, 9);
  });

  test("by tactics comes before the attack's own", () => {
    expect(
      computeOdds(createManeuverUser('grab', {}, { tactics: ['wallop'] }), createPerson()).chanceOf('wallop'),
    ).toBeCloseTo(9 / 20, 9);
  });

  test.each([
    ['wallop', 9],
    ['grab', 10],
    ['knock_back', 5],
  ])('%s holds for an attack that takes the whole turn', async (maneuver, faces) => {
    const scenario = {
      ...createDuel(RULE, createManeuverUser(maneuver, { takes_turn: true }), createPerson()),
      max_rounds: 1,
    };
    expectNear(
      findRow(await simulateScenario(scenario, { measure: 'drill', trials: 3000 }), 'first').hit_rate,
      faces / 20,
    );
  });

  test.each([
    ['save', { dice: '1d6', maneuver: 'wallop' }],
    ['weapon_size', { dice: '1d6', maneuver: 'knock_back' }],
  ])('needs %s only when it is read', async (name, attack) => {
    const runWithAttacks = (attacks: object[]) => {
      const sheet = { hp: 10, thac0: 19, descending_ac: 5, attacks };
      return simulateScenario(createDuel(RULE, sheet, sheet), { trials: 2000 });
    };
    await expect(runWithAttacks([attack])).rejects.toThrow(`has no "${name}"`);
    expectNear(findRow(await runWithAttacks([{ dice: '1d6' }]), 'first').hit_rate, 7 / 20);
  });
});

describe.each([
  ['stunned', createSingleUseAttacker('wallop', { damage: 5 })],
  ['sprawling', createSingleUseAttacker('knock_back', createKnockBackStats(7))],
])('a %s creature loses its turn', (_, opener) => {
  test.each([
    [{}, 0],
    [{ stunned_free_attack: true }, 1],
  ])('and with the options %j makes %i free attacks against a grab', (options, expected) => {
    const creatures = {
      opener,
      grabber: createManeuverUser('grab'),
      victim: createPerson({ level: 4, save: 21, attacks: [{ damage: 1 }] }),
    };
    const sides = { first: ['opener', 'grabber'], second: ['victim'] };
    const scenario = { rules: [{ use: FIXED_INITIATIVE, options }], creatures, sides } as Scenario;
    const { attacks } = replayAttacks(scenario, Array(9).fill(1), 1);
    expect(attacks.filter(({ actor }) => actor === 'victim')).toHaveLength(expected);
  });
});
