import { describe, expect, test } from 'vitest';
import { computeSwingOdds, createDuel, expectNear, findRow, simulateScenario } from '../support/scenarios.js';
import { createScriptedDuel } from '../support/scripted-duel.js';
import { matchNumber } from './support.js';

/** +0 against AC 11 hits half the time, and flat damage is the same on a critical hit. */
const createAttack = (extra = {}) => ({ to_hit: 0, damage: 10, damage_type: 'slashing', ...extra });
const createSheet = (extra = {}, attack = {}) => ({ hp: 1000, ac: 11, attacks: [createAttack(attack)], ...extra });
const createPassive = (extra = {}) => createSheet(extra, { damage: 0 });
/** Deals `damage` with no roll. */
const createBlaster = (damage, attack = {}, extra = {}) =>
  createSheet({ initiative: 100, ...extra }, { damage, targets: 1, allows_save: false, ...attack });
/** DC 11 against a bonus of 0 is saved half the time. */
const SAVE = { allows_save: true, save_dc: 11 };

/** Plays `rounds` rounds, and returns the figures of the first type of creature on each side. */
async function simulate(first, second, rounds, extra = {}, rule = 'dnd5e') {
  const duel = createDuel(rule, first, second);
  const scenario = { ...duel, max_rounds: rounds, ...extra, creatures: { ...duel.creatures, ...extra.creatures } };
  const study = await simulateScenario(scenario, { measure: 'fight', trials: 20_000 });
  const [a, b] = ['first', 'second'].map((side) => findRow(study, side));
  return { a: a.creatures[0], b: b.creatures[0], firstSide: a, secondSide: b };
}

const expectDamage = async (expected, ...setting) => expectNear((await simulate(...setting)).a.damage_dealt, expected);
const computeOdds = (attacker, target, context) => computeSwingOdds('dnd5e', attacker, target, context);

describe('death saves', () => {
  /** `unaided` is the chance that first aid fails before each save. */
  const computeDeathChance = (successes, failures, unaided = 1) => {
    if (failures >= 3 || successes >= 3) return Number(failures >= 3);
    const computeNext = (success, failure) => computeDeathChance(successes + success, failures + failure, unaided);
    return (unaided * (computeNext(0, 2) + 8 * computeNext(0, 1) + 10 * computeNext(1, 0))) / 20;
  };
  const victim = createPassive({ hp: 10, death_saves: true });

  test('the dying roll until they die, stabilise or wake after the fight', async () => {
    const { b, firstSide } = await simulate(createBlaster(19), victim, 1);
    expect([b.fall_rate.value, firstSide.win_rate.value]).toEqual([1, 1]);
    expectNear(b.death_rate, computeDeathChance(0, 0));
  });

  test('after the fight, a standing ally tries first aid before each death save', async () => {
    const sides = { first: { creatures: ['a'], targeting: 'first' }, second: ['b', 'commoner'] };
    const { b } = await simulate(createBlaster(19, {}, { initiative: -100 }), victim, 1, { sides });
    expectNear(b.death_rate, computeDeathChance(0, 0, 0.45));
  });

  test('damage that leaves its maximum hit points over kills at once', async () => {
    expect((await simulate(createBlaster(20), victim, 1)).b.death_rate.value).toBe(1);
  });

  test('a cure wakes it in time for its turn', async () => {
    const healer = { hp: 1000, ac: 11, initiative: 50, attacks: [{ heals: 5 }] };
    const patient = createBlaster(7, {}, { hp: 10, death_saves: true, initiative: 0 });
    const sides = { first: { creatures: ['a'], targeting: 'first' }, second: ['b', 'healer'] };
    const { b } = await simulate(createBlaster(12), patient, 1, { creatures: { healer }, sides });
    expect([b.fall_rate, b.death_rate, b.damage_dealt].map(({ value }) => value)).toEqual([1, 0, 7]);
  });

  test('without the feature, 0 hit points is death', async () => {
    const { b, firstSide } = await simulate(createBlaster(10), createPassive({ hp: 10 }), 1);
    expect(b.death_rate.value).toBe(1);
    expect(firstSide.fight.endings.map(({ name }) => name)).toEqual(['killed']);
  });
});

describe('rests', () => {
  const playDay = (hero, rest, rule = 'dnd5e') => {
    const sides = { first: ['a'], second: { fights: [['b'], rest, ['b']] } };
    return simulate(
      { ...createBlaster(1, {}, { initiative: 0 }), ...hero },
      createBlaster(20, {}, { hp: 1 }),
      2,
      { sides },
      rule,
    );
  };

  test.each([
    // Each die heals 6, so a fourth would be wasted on the last 2 of the 20 lost.
    ['short rest', 5, 18],
    ['short rest', 2, 12],
    ['long rest', 2, 20],
  ])('a %s at level %i heals %i', async (rest, level, expected) => {
    expect((await playDay({ level, hit_die: 4, con: 14 }, rest)).a.healing_done.value).toBe(expected);
  });

  test('a short rest restores Second Wind', async () => {
    const { a } = await playDay({ hp: 40, level: 1, features: ['second wind'] }, 'short rest');
    expectNear(a.healing_done, 2 * 6.5);
  });
});

describe('monster features', () => {
  test('Martial Advantage needs an ally', async () => {
    const soldier = createSheet({ features: [{ martial_advantage: { damage: 4 } }] }, { count: 2 });
    await expectDamage(10, soldier, createPassive(), 1);
    await expectDamage(10 + 0.75 * 4, soldier, createPassive(), 1, { sides: { first: ['2 a'], second: ['b'] } });
  });

  test('four hobgoblins beat four orcs in most fights', async () => {
    const { firstSide } = await simulate('hobgoblin', 'orc', 100, { sides: { first: ['4 a'], second: ['4 b'] } });
    expect(firstSide.win_rate.low).toBeGreaterThan(0.5);
  });

  test('Magic Resistance applies to a spell and not to a breath', async () => {
    const target = createPassive({ features: ['magic resistance'] });
    await expectDamage(0.25 * 20 + 0.75 * 10, createBlaster(20, SAVE), target, 1);
    await expectDamage(15, createBlaster(20, { ...SAVE, recharge: 5 }), target, 1);
  });

  test('Legendary Resistance is spent only on failed saves', async () => {
    const target = createPassive({ features: [{ legendary_resistance: { uses: 1 } }] });
    await expectDamage(0.25 * 20, createBlaster(20, { ...SAVE, on_save: 'none' }), target, 2);
    const duel = createScriptedDuel('dnd5e', createSheet({}, { rider: 'stunned', save_dc: 11 }), target);
    const strike = (...dice) => {
      duel.strike(...dice);
      return [duel.has('stunned'), duel.track('legendary_resistance_uses')];
    };
    expect([strike(2), strike(15, 11), strike(15, 10), strike(15, 10)]).toEqual([
      [false, 1],
      [false, 1],
      [false, 0],
      [true, 0],
    ]);
  });

  test.each([
    [1, 1, 1],
    [5, 1, 3],
    [5, 2, 1],
  ])('after the turns of %i foes, a legendary action of cost %i is taken %i times', async (foes, cost, expected) => {
    const attacks = [createAttack({ name: 'tail', count: 0, legendary_cost: cost })];
    const dragon = createSheet({ initiative: 100, features: ['legendary actions'], attacks });
    await expectDamage(2 * 5 * expected, dragon, createPassive(), 2, {
      sides: { first: ['a'], second: [`${foes} b`] },
    });
  });

  test('a legendary area attack is not made on its own turn', async () => {
    const wing = { name: 'wing', count: 0, takes_turn: false, legendary_cost: 2 };
    await expectDamage(8, createBlaster(8, wing, { features: ['legendary actions'] }), createPassive(), 1);
  });

  test('Frightful Presence gives disadvantage until a save', async () => {
    const dragon = createPassive({ initiative: 100, features: [{ frightful_presence: { dc: 11 } }] });
    // Frightened with probability 1/2 in round 1 and 1/4 in round 2, which halves its 5 damage.
    await expectDamage(10 - 2.5 * 0.75, createSheet(), dragon, 2);
    await expectDamage(10, createSheet({ immunities: ['frightened'] }), dragon, 2);
  });

  test('Undead Fortitude fails against radiant damage and critical hits', async () => {
    const zombie = createPassive({ hp: 5, con: 16, features: ['undead fortitude'] });
    // DC 15 at +3 is saved on 12 to 20.
    expectNear((await simulate(createSheet(), zombie, 1)).b.death_rate, 0.05 + 0.45 * 0.55);
    expectNear((await simulate(createSheet({}, { damage_type: 'radiant' }), zombie, 1)).b.death_rate, 0.5);
  });

  test('Relentless works once, and only up to its limit', async () => {
    const boar = createPassive({ hp: 5, features: ['relentless'] });
    const getDeathRate = async (damage, rounds) =>
      (await simulate(createBlaster(damage), boar, rounds)).b.death_rate.value;
    expect([await getDeathRate(7, 1), await getDeathRate(7, 2), await getDeathRate(8, 1)]).toEqual([0, 1, 1]);
  });

  test('Parry stops one melee attack in a round', async () => {
    const duelist = createPassive({ features: [{ parry: { bonus: 4 } }] });
    // Each attack is parried with probability 0.2, unless the first was.
    await expectDamage(10 * (1 - (1 - 0.8 ** 2)), createSheet({ initiative: 100 }, { count: 2 }), duelist, 1);
    expect(computeOdds(createSheet({}, { ranged: true }), duelist).hit).toEqual(matchNumber(0.5));
  });

  test('Reckless gives advantage to both sides', async () => {
    const { a, b } = await simulate(createSheet({ initiative: 100, features: ['reckless'] }), createSheet(), 1);
    expectNear(a.damage_dealt, 7.5);
    expectNear(b.damage_dealt, 7.5);
  });

  test('Blood Frenzy gives advantage after the first wound', () =>
    expectDamage(5 + (5 + 7.5) / 2, createSheet({ features: ['blood frenzy'] }), createPassive(), 2));

  test('Charge needs a run-up in the same turn', async () => {
    const boar = createSheet({ initiative: 100, features: [{ charge: { damage: 6 } }] });
    await expectDamage(8 + 5, boar, createPassive(), 2, { distance: 25 });
    await expectDamage(10, boar, createPassive(), 2, { distance: 20 });
    // The second attack has advantage if the first hit and the save failed.
    const trampler = createSheet({ initiative: 100, features: [{ charge: { dc: 11 } }] }, { count: 2 });
    await expectDamage(10 + 0.25 * 2.5, trampler, createPassive(), 1, { distance: 25 });
  });
});

describe('class features', () => {
  test('Second Wind heals once, and leaves the action', async () => {
    const { a } = await simulate(createSheet({ hp: 100, level: 5, features: ['second wind'] }), createBlaster(30), 3);
    expectNear(a.healing_done, 10.5);
    expectNear(a.damage_dealt, 15);
  });

  test.each([
    [5, 3, 4],
    [17, 1, 2],
    [17, 3, 5],
  ])('with Action Surge at level %i, %i rounds have %i actions', (level, rounds, actions) =>
    expectDamage(
      actions * 10,
      createSheet({ level, features: ['action surge'] }, { count: 2 }),
      createPassive(),
      rounds,
    ),
  );

  test('Rage adds damage and halves weapon damage for ten rounds', async () => {
    const barbarian = createSheet({ initiative: 100, level: 9, features: [{ rage: { uses: 1 } }] });
    const { a, b } = await simulate(barbarian, createSheet(), 12);
    expectNear(a.damage_dealt, 10 * 6.5 + 2 * 5);
    expectNear(b.damage_dealt, 10 * 2.5 + 2 * 5);
    const wolf = createSheet({}, { rider: 'prone', save_dc: 11 });
    expect(computeOdds(wolf, barbarian, { targetHas: ['raging'] }).gives('prone')).toEqual(matchNumber(0.5 * 0.25));
  });

  test('Brutal Critical adds its dice to a critical hit only', () => {
    const odds = computeOdds(
      createSheet({ level: 13, features: ['brutal critical'] }, { damage: '1d12' }),
      createPassive(),
    );
    expect([odds.damageOn('hit'), odds.damageOn('critical')]).toEqual([matchNumber(6.5), matchNumber(4 * 6.5)]);
  });

  test('Uncanny Dodge halves one hit in a round, and no area attack', async () => {
    const rogue = createPassive({ features: ['uncanny dodge'] });
    await expectDamage(10 - 0.75 * 5, createSheet({ initiative: 100 }, { count: 2 }), rogue, 1);
    await expectDamage(10, createBlaster(10), rogue, 1);
  });

  test('Evasion applies to Dexterity saves only', async () => {
    const rogue = createPassive({ features: ['evasion'] });
    await expectDamage(5, createBlaster(20, SAVE), rogue, 1);
    await expectDamage(15, createBlaster(20, { ...SAVE, save_ability: 'con' }), rogue, 1);
  });

  test.each([
    [1, 'humanoid', 0],
    [5, 'humanoid', 4 * 2 + 2 * 3],
    [5, 'undead', 4 * 3 + 2 * 4],
  ])('Divine Smite at level %i against a %s spends its slots on %i dice', (level, kind, diceCount) => {
    const paladin = createSheet({ level, features: ['divine smite'] }, { damage: 0, to_hit: 100, count: 20 });
    // One hit in 19 is a critical hit, which doubles the dice.
    return expectDamage((diceCount * 4.5 * 20) / 19, paladin, createSheet({ creature_kind: kind }), 1);
  });

  test('ki buys two extra attacks, and then there is one', () =>
    expectDamage(5 * (3 + 3 + 2), createSheet({ level: 2, features: ['ki'] }), createPassive(), 3));

  test('Stunning Strike costs the target its turn', async () => {
    const features = [{ ki: { points: 1 } }, 'stunning strike'];
    // The first attack hits half the time, and otherwise the flurry takes the point. The DC is 8 + 2 + 1.
    await expectDamage(5 * 0.75, createSheet(), createSheet({ initiative: 100, wis: 12, features }), 1);
  });
});

test("a scenario's feature replaces the built-in one of its name", () =>
  expectDamage(6, createSheet({ features: ['ki'], level: 5 }), createPassive(), 1, {
    features: { ki: { changes: { 'attack.damage': 'damage + 2' } } },
  }));

describe('dnd2024', () => {
  const createMaster = (mastery, attack = {}) => createSheet({ initiative: 100, str: 12 }, { mastery, ...attack });

  test.each([
    ['graze', 10 + 2 * 0.5],
    ['vex', 5 + (5 + 7.5) / 2],
    // DC 11 is failed half the time.
    ['topple', 10 + 0.25 * 2.5],
    ['cleave', 10],
  ])('two attacks with %s on one foe deal %d', (mastery, expected) =>
    expectDamage(expected, createMaster(mastery, { count: 2 }), createPassive(), 1, {}, 'dnd2024'),
  );

  test('Sap hinders only the next attack', () =>
    expectDamage(10 - 0.5 * 2.5, createSheet({}, { count: 2 }), createMaster('sap'), 1, {}, 'dnd2024'));

  test('Cleave attacks a second foe once in a turn, without the modifier', async () => {
    const extra = {
      creatures: { other: createPassive() },
      sides: { first: { creatures: ['a'], targeting: 'first' }, second: ['b', 'other'] },
    };
    const { secondSide } = await simulate(createMaster('cleave', { count: 2 }), createPassive(), 1, extra, 'dnd2024');
    expectNear(secondSide.creatures[0].damage_taken, 10);
    expectNear(secondSide.creatures[1].damage_taken, 0.75 * 0.5 * 9);
  });

  // The foe dashes to 35 feet in round 1, and needs its whole speed to attack in round 2.
  test.each(['slow', 'push'])('a hit with %s keeps a foe out of reach', (mastery) =>
    expectDamage(
      2.5,
      createSheet({ initiative: 200 }),
      createMaster(mastery, { ranged: true }),
      2,
      { distance: 95 },
      'dnd2024',
    ),
  );

  test('surprise is disadvantage on initiative', async () => {
    const duelist = (extra) => createBlaster(1, {}, { hp: 1, initiative: 0, ...extra });
    const { firstSide } = await simulate(duelist({ surprised: true }), duelist(), 1, {}, 'dnd2024');
    // Both of its dice beat the other's in 2470 of 8000 rolls, and the lower ties in 400.
    expectNear(firstSide.win_rate, (2470 + 400 / 2) / 8000);
  });
});

describe('cookbook', () => {
  test.each([
    ['bonus_action', 15],
    ['action', 10],
  ])('a potion that takes a %s leaves %i damage in three rounds', async (cost, expected) => {
    const rule = { use: 'bonus-action-potions', options: { potion_takes: cost } };
    const { a } = await simulate(createSheet({ hp: 100, level: 1 }), createBlaster(30), 3, {}, rule);
    expectNear(a.healing_done, 7);
    expectNear(a.damage_dealt, expected);
  });

  test('dropping to 0 hit points takes 2 from later attacks', async () => {
    const healer = { hp: 1000, ac: 11, initiative: 50, attacks: [{ heals: 5 }] };
    const sides = { first: ['a', 'healer'], second: { creatures: ['b'], targeting: 'first' } };
    const extra = { creatures: { healer }, sides };
    await expectDamage(
      4,
      createSheet({ hp: 10, death_saves: true }),
      createBlaster(12),
      1,
      extra,
      'exhaustion-at-zero',
    );
  });
});
