import { describe, expect, test } from 'vitest';
import { matchNumber } from '../support.js';
import { createAttack, createAttacker, createDefender, createSureAttack, expectDamage, solve } from './fixture.js';

const createCarrier = (feature, stats = {}) => createAttacker({ features: [feature], ...stats }, createSureAttack(1));
/** With a bonus of 0, it makes a DC 11 save half the time. */
const createVictim = (stats = {}, attack = {}) =>
  createDefender({ fortitude: 0, reflex: 0, will: 0, ...stats }, createAttack(attack));

describe('venom', () => {
  const createSnake = (damage) => createCarrier({ venom: { dc: 11, ...damage } });

  test('Strength damage lowers attack rolls and damage', () =>
    expectDamage([1, 0.5 * 5 + 0.5 * 0.4 * 8], createSnake({ str: 4 }), createVictim()));

  test('it moves a total that is written as a formula only once', () => {
    const victim = createVictim({}, { dice: 1, damage: 'dice + damage_bonus + 9' });
    return expectDamage([1, 0.5 * 5 + 0.5 * 0.4 * 8], createSnake({ str: 4 }), victim);
  });

  test('Constitution damage costs hit points for each Hit Die, and comes again when the fight ends', () =>
    // Each failure costs 2 hit points for each of 5 Hit Dice. After one, its Fortitude is 2 lower.
    expectDamage([1 + (0.5 + 0.5 * 0.6 + 0.5 * 0.5) * 10], createSnake({ con: 4 }), createVictim({ level: 5 })));

  test('Constitution 0 is death, here by the secondary damage alone', async () => {
    const { b } = await solve(createSnake({ secondary_con: 10 }), createVictim());
    expect([b.damage_dealt, b.death_rate]).toEqual([5, 0.5].map(matchNumber));
  });

  test('Dexterity 0 is helpless, but not dead', async () => {
    const { a, b } = await solve(createSnake({ dex: 10, secondary_dex: 0 }), createVictim());
    expect([a.win_rate, b.death_rate]).toEqual([0.5, 0].map(matchNumber));
  });

  test('the secondary damage comes on the tenth turn of a long fight', async () => {
    const snake = createAttacker(
      { features: [{ venom: { dc: 11, secondary_str: 10 } }] },
      createSureAttack(1, { uses: 1 }),
    );
    const victim = createDefender({ fortitude: 0 }, createSureAttack(1));
    await expectDamage([1, 9 + 0.5 * 3], snake, victim, { rounds: 12 });
  });

  test.each([[{ immunities: ['poison'] }], [{ damage_reduction: 1 }]])(
    'it does nothing to a foe with %o',
    async (stats) => expect((await solve(createSnake({ con: 10 }), createVictim(stats))).b.death_rate).toBe(0),
  );
});

test('paralysis takes its turns, and 9 from its AC in melee', () => {
  const ghoul = createAttacker(
    { features: [{ paralysis: { dc: 11, rounds: 1 } }] },
    createSureAttack(1),
    createAttack({ paralyzes: false }),
  );
  return expectDamage([1 + 0.5 * 5 + 0.5 * 9.5, 0.5 * 5], ghoul, createVictim());
});

describe('energy drain', () => {
  const WIGHT = createCarrier({ energy_drain: { levels: 2 } }, { hp: 1 });

  test('each level costs 5 hit points and 1 to hit, and gives 5 temporary hit points', async () => {
    const { a, b } = await solve(WIGHT, createVictim({ level: 3 }));
    expect([a.damage_dealt, b.damage_dealt, a.fall_rate]).toEqual([11, 4, 0].map(matchNumber));
  });

  test('as many negative levels as Hit Dice is death', async () =>
    expect((await solve(WIGHT, createVictim({ level: 2 }))).b.death_rate).toBe(1));
});

describe('burn', () => {
  const ELEMENTAL = createCarrier({ burn: { dc: 11, damage: 100 } });

  test('a foe that fails its save takes 1d6 on its turn', () =>
    expectDamage([1 + 0.5 * 3.5], ELEMENTAL, createVictim()));

  test('a natural weapon that hits it is burnt', () =>
    expectDamage([1 + 0.5 * 3.5 + 0.5 * 100], ELEMENTAL, createVictim({}, { kind: 'natural' })));
});

test.each([
  ['shakes', 5, 0.5 * 5 + 0.5 * 4],
  ['panics', 4, 0.5 * 5],
  ['does not affect', 10, 5],
])('the frightful presence of 10 Hit Dice %s a foe of %i', (_, level, damage) =>
  expectDamage([1, damage], createCarrier({ frightful_presence: { dc: 11 } }, { level: 10 }), createVictim({ level })),
);

test('stench sickens for -2 to hit and to damage', () =>
  expectDamage([1, 0.5 * 5 + 0.5 * 0.4 * 8], createCarrier({ stench: { dc: 11 } }), createVictim()));

describe('a swarm', () => {
  const SWARM = createCarrier({ swarm: { dc: 11 } }, { reflex: -99 });

  test('nauseates for a turn', () => expectDamage([1, 0.5 * 5], SWARM, createVictim()));

  test.each([
    ['half as much again from an area', { targets: 2, save_dc: 99 }, 0.95 * 15 + 0.05 * 7],
    ['nothing from a spell with one target', { spell: true, automatic: true }, 0],
  ])('takes %s', (_, attack, damage) => expectDamage([1, damage], SWARM, createVictim({ living: false }, attack)));
});
