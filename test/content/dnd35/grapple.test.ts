import { describe, expect, test } from 'vitest';
import { matchNumber } from '../support.js';
import {
  computeOpposedChance,
  createAttack,
  createAttacker,
  createDefender,
  createSureAttack,
  expectDamage,
  solve,
} from './fixture.js';

const BITE = createSureAttack(10, { name: 'bite', kind: 'natural' });
const createGrabber = (stats = {}, ...attacks) =>
  createAttacker({ size: 'large', ac: 11, improved_grab: true, ...stats }, BITE, ...attacks);
/** It wins every grapple check. */
const createStrongGrabber = (stats = {}, ...attacks) => createGrabber({ grapple: 100, ...stats }, ...attacks);
const SWORDSMAN = createDefender({}, createAttack());
const DAGGER = createAttack({ grip: 'light', damage_type: 'piercing' });

describe('improved grab', () => {
  const [holds, escapes] = [computeOpposedChance(4, 0), computeOpposedChance(0, 4)];

  test('a held swordsman spends its attack on an attempt to escape', () =>
    expectDamage([10, (1 - holds) * 5], createGrabber(), SWORDSMAN));

  test('a hold turns the next attack into a grapple check', () => {
    const staysHeld = holds * (1 - escapes);
    return expectDamage([10 + staysHeld * holds * 10 + (1 - staysHeld) * 10], createGrabber(), SWORDSMAN, {
      rounds: 2,
    });
  });

  test('after an escape, the later iterative attacks remain', () => {
    const veteran = createDefender({ bab: 6, grapple: 0 }, createAttack());
    return expectDamage([10, (1 - holds) * (5 + 2.5) + holds * escapes * 2.5], createGrabber(), veteran);
  });

  test.each([
    ['a light weapon attacks at -4', {}, DAGGER, 3],
    ['only one natural weapon attacks', {}, createAttack({ kind: 'natural', count: 2 }), 3],
    ['no spell is cast', {}, createSureAttack(10, { spell: true, takes_turn: true }), 0],
    ['a foe of its own size is too large', { size: 'large', ac: 11 }, createAttack(), 5],
    ['a foe may be immune', { immunities: ['grappled'] }, createAttack(), 5],
  ])('%s', (_, stats, attack, damage) =>
    expectDamage([10, damage], createStrongGrabber(), createDefender(stats, attack)),
  );

  test('the holder loses its Dexterity to AC against others', () => {
    const sides = { first: ['a'], second: ['b', 'victim'] };
    const victim = createDefender({ hp: 500 });
    const grabber = createStrongGrabber({ dex: 14, targeting: 'weakest' });
    return expectDamage([10, 6], grabber, SWORDSMAN, { creatures: { victim }, sides });
  });

  test('a foe that is grabbed with a long reach is pulled within its own', () => {
    const grabber = createStrongGrabber({ attacks: [{ ...BITE, reach: 15 }] });
    return expectDamage([10, 3], grabber, createDefender({}, DAGGER), { distance: 15 });
  });

  test('constrict adds its damage to the grab and to each later check', () => {
    const snake = createStrongGrabber({ features: [{ constrict: { damage: 5, extra_damage: 1 } }] });
    return expectDamage([2 * 16], snake, SWORDSMAN, { rounds: 2 });
  });

  test('rakes come only on a turn that begins in the grapple, with no penalty', () => {
    const lion = createStrongGrabber({}, createAttack({ kind: 'natural', rake: true, count: 2 }));
    return expectDamage([10 + 10 + 2 * 5], lion, SWORDSMAN, { rounds: 2 });
  });

  test('a holder whose victim dies is free to attack another', async () => {
    const { a } = await solve(createStrongGrabber(), createDefender({ hp: 15 }), {
      rounds: 4,
      sides: { first: ['a'], second: ['2 b'] },
    });
    expect(a.win_rate).toEqual(matchNumber(1));
  });
});

describe('swallow whole', () => {
  const createWorm = (hp) => createStrongGrabber({ features: [{ swallow_whole: { damage: 20, acid: 8, ac: 7, hp } }] });

  test('it bites, swallows with a second bite, and digests on each turn of its victim', () =>
    expectDamage([10 + 10 + 2 * 28, 0], createWorm(25), SWORDSMAN, { rounds: 3 }));

  test('a light weapon cuts a way out', () =>
    // From inside, it hits half the time. Once out, it is bitten and held again. Otherwise it is digested again.
    expectDamage(
      [10 + 10 + 28 + 0.5 * 10 + 0.5 * 28, 3 + 5 + 0.5 * 3 + 0.5 * 5],
      createWorm(10),
      createDefender({}, DAGGER),
      {
        rounds: 3,
      },
    ));
});

describe('trip', () => {
  const createWolf = () => createAttacker({ trip: true, str: 14 }, createAttack({ name: 'bite' }));

  test.each([
    ['a biped', {}, computeOpposedChance(2, 0)],
    ['a stable creature', { stable: true }, computeOpposedChance(2, 4)],
    ['a Huge creature', { size: 'huge', ac: 11 }, 0],
  ])('%s that falls provokes at -4 AC by standing, and loses its full attack', (_, stats, falls) => {
    const tripped = 0.5 * falls;
    const foe = createDefender(stats, createAttack({ count: 2 }));
    return expectDamage([5 + tripped * 7, 10 - tripped * 5], createWolf(), foe);
  });
});
