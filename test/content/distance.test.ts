/** Distance under the built-in games. */
import { describe, expect, test } from 'vitest';
import { replay } from '../../src/index.js';
import { OWN } from '../../src/scenario/sheets/sheet.js';
import { createDuel, findRow, getStat, simulateScenario, writeTempFile } from '../support/scenarios.js';
import { createAttacker, createTarget } from '../support/sheets.js';
import { expectMeans } from '../support/turn-fixture.js';

const solveDrill = async (scenario) =>
  findRow(await simulateScenario({ ...scenario, drill_rounds: 1 }, { exact: true, measure: 'drill' }), 'first');

test('at 150 feet the archer has two or three turns before the knight attacks', async () => {
  const sides = { archer: ['archer'], knight: { creatures: ['knight'], hp: 200 } };
  const scenario = { rules: ['dnd5e'], sides, distance: 150 };
  const openingShots = new Set();
  for (let trial = 1; trial <= 12; trial++) {
    const attacks = replay(scenario, { trial }).moments.filter(({ kind, result }) => kind === 'action' && result);
    openingShots.add(attacks.findIndex(({ actor }) => actor !== attacks[0].actor));
  }
  // The knight dashes 60 feet twice, and then walks up. The archer has two shots a turn and two from Action Surge, and
  // may act first.
  expect([...openingShots].sort()).toEqual([6, 8]);
});

test.each([
  [150, 0.5],
  [155, 0.25],
])('dnd5e: at %i feet a longbow that needs an 11 hits %d of the time', async (distance, expected) => {
  const archer = createAttacker(4, 1, { ranged: true, range: 600, normal_range: 150 });
  const row = await solveDrill({ ...createDuel('dnd5e', archer, createTarget(9, 15, { speed: 0 })), distance });
  expect(row.hit_rate.value).toBeCloseTo(expected, 9);
});

describe('range increments', () => {
  const ARCHER = { hp: 9, bab: 4, accuracy_bab: 2, armor: 0, attacks: [{ kind: 'longbow', dice: 'd8' }] };
  const TARGET = { hp: 99, armor: 4, speed: 0 };

  test.each([
    [0, 0],
    [95, 0],
    [100, 2],
    [250, 4],
  ])('dnd35: at %i feet a longbow is at -%i', async (distance, penalty) => {
    const row = await solveDrill({ ...createDuel('dnd35', ARCHER, TARGET), distance });
    expect(row.hit_rate.value).toBeCloseTo((21 - (14 - 4 + penalty)) / 20, 9);
  });

  // d12 + 2 against 8, and then d8 + 2 + 1 against 6.
  test.each([
    ['accuracy', 4, 0],
    ['impact', 0, 4],
    ['both', 4, 4],
  ])('accuracy-impact: at 250 feet, the penalty on %s', async (range_penalties, accuracy, impact) => {
    const rule = { use: 'accuracy-impact', options: { range_penalties } };
    const row = await solveDrill({ ...createDuel(rule, ARCHER, TARGET), distance: 250 });
    expect(row.hit_rate.value).toBeCloseTo(((7 - accuracy) / 12) * ((6 - impact) / 8), 9);
  });
});

test.each([
  [0, 0],
  [5, -10],
])('maneuver-acs: at distance %i, a sprawl moves the target %i feet', (distance, feet) => {
  const sheet = { hp: 20, thac0: 19, descending_ac: 9 };
  const shove = { maneuver: 'knock_back', weapon_size: 'small', knock_back_dice: 18, automatic: true };
  const duel = createDuel('maneuver-acs', { ...sheet, attacks: [shove] }, { ...sheet, attacks: [{ damage: 1 }] });
  return expectMeans({ ...duel, distance, max_rounds: 1 }, { 'second: sum(advance)': feet, 'second: sum(hp)': 19 });
});

test("thac0: the path CREATURE.speed is the weapon's speed", () =>
  expect([
    getStat('thac0', 'knight', 'speed', 0, { 'a.speed': 3 }),
    getStat('bx', 'knight', 'speed', OWN, { 'a.speed': 3 }),
  ]).toEqual(['3', '3']));

test.each(['dnd5e', 'accuracy-impact', 'maneuver-acs'])(
  'a rule that extends %s may have a speed of its own',
  async (game) => {
    const rule = writeTempFile(`extends: ${game}\nstats: { speed: { default: 1 }, rank: { default: 2 } }`);
    const hitRates = [game, rule].map(
      async (entry) => (await solveDrill(createDuel(entry, 'archer', 'ogre'))).hit_rate.value,
    );
    expect(await hitRates[1]).toBeCloseTo(await hitRates[0], 12);
  },
);
