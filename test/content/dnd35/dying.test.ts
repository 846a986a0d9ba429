import { describe, expect, test } from 'vitest';
import { matchNumber } from '../support.js';
import { createAttacker, createDefender, createSureAttack, expectDamage, solve } from './fixture.js';

const createKiller = (damage) => createAttacker({}, createSureAttack(damage));
const createVictim = (stats = {}) => createDefender({ hp: 10, death_saves: true, ...stats }, createSureAttack(7));

describe('dying', () => {
  test.each([
    [11, 0.9 ** 9],
    [19, 0.9],
    [20, 1],
  ])('after %i damage to 10 hit points, it dies with probability %d', async (damage, expected) => {
    const { a, b } = await solve(createKiller(damage), createVictim());
    expect([a.win_rate, b.fall_rate, b.death_rate]).toEqual([1, 1, expected].map(matchNumber));
  });

  test('at 0 hit points it attacks once, and is then dying at -1', async () => {
    const { b } = await solve(createKiller(10), createVictim());
    expect([b.damage_dealt, b.fall_rate, b.death_rate]).toEqual([7, 1, 0.9 ** 9].map(matchNumber));
  });

  test('a creature that is not living is destroyed at 0', async () => {
    expect((await solve(createKiller(10), createVictim({ living: false }))).b.death_rate).toBe(1);
  });

  test.each([
    ['stabilises it below 0', 1, 0],
    ['wakes it in time for its turn', 6, 7],
  ])('a cure %s', async (_, heals, damage) => {
    const healer = { hp: 1000, ac: 11, initiative: 50, attacks: [{ heals }] };
    const killer = createAttacker({ targeting: 'first' }, createSureAttack(15, { takes_turn: true }));
    const { b } = await solve(killer, createVictim(), {
      creatures: { healer },
      sides: { first: ['a'], second: ['b', 'healer'] },
    });
    expect([b.fall_rate, b.death_rate, b.damage_dealt]).toEqual([1, 0, damage].map(matchNumber));
  });

  test('massive damage kills on a failed DC 15 Fortitude save', async () => {
    const victim = createDefender({ massive_damage: true, fortitude: 9 });
    expect((await solve(createKiller(50), victim)).b.death_rate).toEqual(matchNumber(0.25));
  });
});

describe('fighting below 0 hit points', () => {
  const createFighter = (feature) => createDefender({ hp: 10, features: [feature] }, createSureAttack(7, { count: 2 }));

  test('ferocity keeps the full attack, and it bleeds on its turn and after the fight', async () => {
    const { b } = await solve(createKiller(18), createFighter('ferocity'));
    expect([b.damage_dealt, b.death_rate]).toEqual([14, 0.9 ** 2].map(matchNumber));
  });

  test('diehard makes one attack, which costs its last hit point at -9', async () => {
    await expectDamage([18, 7], createKiller(18), createFighter('diehard'));
    const { b } = await solve(createKiller(19), createFighter('diehard'));
    expect([b.damage_dealt, b.death_rate]).toEqual([7, 1].map(matchNumber));
  });
});
