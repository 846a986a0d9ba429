import { describe, test } from 'vitest';
import { createAttack, createAttacker, createDefender, createSureAttack, expectDamage } from './fixture.js';

const CLAWS = createAttack({ kind: 'natural', count: 2 });
const STATIONARY = createDefender({ speed: 0 });

describe('closing in', () => {
  test.each([
    ['a 5-foot step keeps the full attack', 10, {}, 2 * 5],
    ['a longer move leaves one attack', 35, { charges: false }, 5],
    ['a charge covers twice its speed, at +2', 65, {}, 6],
    ['a foe beyond a charge is not attacked', 70, {}, 0],
    ['a sprint covers ten times its speed', 305, { sprint: true }, 6],
    ['a fly speed is used when it is faster', 125, { fly_speed: 60 }, 6],
    ['a pounce is a full attack', 65, { pounce: true }, 2 * 6],
    ['a hydra keeps all its heads', 65, { standard_attacks: 2 }, 2 * 6],
    ['a powerful charge replaces the damage', 65, { features: [{ powerful_charge: { damage: 30 } }] }, 18],
    ['single actions allow a charge of one speed', 35, { single_actions_only: true }, 6],
    ['single actions allow no attack after a move', 35, { single_actions_only: true, charges: false }, 0],
    ['single actions allow no full attack', 0, { single_actions_only: true }, 5],
  ])('%s', (_, distance, stats, damage) =>
    expectDamage([damage], createAttacker(stats, CLAWS), STATIONARY, { distance }),
  );

  test('a charge costs 2 AC', () =>
    expectDamage([6, 6], createAttacker({}, CLAWS), createDefender({}, createAttack()), { distance: 30 }));

  test('a pounce adds the rakes', () => {
    const lion = createAttacker({ pounce: true }, CLAWS, createAttack({ rake: true, count: 2, damage: 100 }));
    return expectDamage([2 * 6 + 2 * 60], lion, STATIONARY, { distance: 30 });
  });
});

describe('reach', () => {
  const createPikeman = (stats = {}) => createDefender(stats, createAttack({ reach: 10 }));
  const createWalker = (stats = {}) => createAttacker({ charges: false, ...stats }, createAttack());

  test('a longer reach earns an attack of opportunity', () =>
    expectDamage([5, 5 + 5], createWalker(), createPikeman(), { distance: 30 }));

  test('mobility adds 4 AC against it', () =>
    expectDamage([5, 3 + 5], createWalker({ mobility: true }), createPikeman(), { distance: 30 }));

  test('a spring attack provokes none, and leaves its foe a single attack', () => {
    const foe = createDefender({ charges: false }, createAttack({ reach: 10, count: 2 }));
    return expectDamage([5, 5], createWalker({ spring_attack: true, speed: 60 }), foe, { distance: 35 });
  });

  test('Combat Reflexes allows 1 + Dexterity of them, even while flat-footed', async () => {
    const crowd = { distance: 30, rule: 'dnd35', sides: { first: ['3 a'], second: ['b'] } };
    await expectDamage([5, 5], createWalker(), createPikeman(), crowd);
    // Flat-footed, it loses the +1 of its Dexterity.
    await expectDamage([5.5, 2 * 5 + 5], createWalker(), createPikeman({ combat_reflexes: true, dex: 12 }), crowd);
  });
});

describe('flight', () => {
  const FLYING_ARCHER = createAttacker({ fly_speed: 30 }, createSureAttack(1, { ranged: true, range: 30 }));

  test.each([
    [0, 0],
    [30, 7],
  ])('a foe with a fly speed of %i deals %i in melee to a flier that shoots', (flySpeed, damage) =>
    expectDamage([1, damage], FLYING_ARCHER, createDefender({ fly_speed: flySpeed }, createSureAttack(7)), {
      distance: 30,
    }),
  );
});

describe('alternative routines', () => {
  const OGRE = createAttacker({}, createSureAttack(10), createSureAttack(3, { routine: 2, ranged: true, range: 150 }));

  test.each([
    [0, 10],
    [30, 10],
    [100, 3],
  ])('at %i feet it deals %i, by one routine', (distance, damage) =>
    expectDamage([damage], OGRE, STATIONARY, { distance }),
  );

  test('"best" prefers the routine that gets past damage reduction', () => {
    const sword = createSureAttack(10, { damage_type: 'slashing' });
    const club = createSureAttack(8, { damage_type: 'bludgeoning', routine: 2 });
    const skeleton = createDefender({ damage_reduction: 5, reduction_bypass: 'bludgeoning' });
    return expectDamage([8], createAttacker({ preferred_routine: 'best' }, sword, club), skeleton);
  });
});

test('a web at 30 feet is -6 to hit, and entangles for -2 to hit', () => {
  const spider = createAttacker({ web: true, speed: 0, bab: 5 }, createAttack());
  const archer = createDefender({ ac: 10, speed: 0 }, createAttack({ ranged: true, range_increment: 0, range: 30 }));
  // It needs an 11 against touch AC 10. The archer then also loses 2 from its Dexterity modifier.
  return expectDamage([0, 0.5 * 5 + 0.5 * 3], spider, archer, { distance: 30 });
});
