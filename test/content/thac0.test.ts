import { describe, expect, it } from 'vitest';
import { OWN } from '../../src/scenario/sheets/sheet.js';
import { computeSwingOdds, createDuel, expectNear, findRow, getStat, simulateScenario } from '../support/scenarios.js';
import {
  configureRule,
  createFighter,
  createMonster,
  getAttackStat,
  getCreatureStat,
  listAttacks,
  measureAcAgainst,
  passiveTarget,
} from './thac0-support.js';

describe('the attack roll', () => {
  it('needs 13 for THAC0 18 against AC 5, from a monster with no class', () => {
    expect(computeSwingOdds('thac0', createMonster(), createMonster()).hit).toBeCloseTo(8 / 20);
  });

  it('adds Strength, proficiency and magic, even to a stated THAC0', () => {
    // 13 needed, less 1, 1 and 2.
    const hero = createFighter({ thac0: 18, str: 17 }, { proficiency: 2, enhancement: 2 });
    expect(computeSwingOdds('thac0', hero, createMonster()).hit).toBeCloseTo(12 / 20);
    expect(getStat('thac0', hero, 'damage', 0)).toBe('1d8+5');
  });

  it('misses on a 1 and hits on a 20', () => {
    expect(computeSwingOdds('thac0', createMonster({ thac0: 0 }), createMonster()).hit).toBeCloseTo(19 / 20);
    expect(computeSwingOdds('thac0', createMonster(), createMonster({ descending_ac: -20 })).hit).toBeCloseTo(1 / 20);
  });

  it('doubles the whole damage on a critical, without rolling again', () => {
    const odds = computeSwingOdds('thac0', createFighter({ str: 18 }), createMonster());
    expect(odds.damageOn('hit')).toBeCloseTo(6.5);
    expect(odds.damageOn('critical')).toBeCloseTo(13);
    expect(odds.chanceOfDamage(20)).toBeCloseTo(1 / 20 / 8, 9);
    expect(odds.chanceOfDamage(19)).toBe(0);
  });

  it('deals at least 1, and so 2 on a critical', () => {
    const odds = computeSwingOdds('thac0', createMonster({}, { damage: '1d2-4' }), createMonster());
    expect([odds.damageOn('hit'), odds.damageOn('critical')]).toEqual([expect.closeTo(1), expect.closeTo(2)]);
  });

  it.each(Object.entries({ none: 7, hat: 7, coif: 7, helmet: 3.5, great_helm: 3.5 }))(
    'hits headgear "%s" on a 20 for %d on average',
    (headgear, damage) => {
      const odds = computeSwingOdds('thac0', createMonster(), createMonster({ descending_ac: -20, headgear }));
      expect([odds.hit, odds.damage * 20]).toEqual([expect.closeTo(1 / 20), expect.closeTo(damage)]);
    },
  );

  it('gains 4 in melee against the unarmed and archers, as an option', () => {
    const [rule, archer] = [configureRule({ melee_advantage: true }), createMonster({}, { ranged: true })];
    expect([archer, passiveTarget, createMonster()].map((target) => measureAcAgainst({}, target, rule))).toEqual([
      9, 9, 5,
    ]);
    expect(measureAcAgainst({ ranged: true }, archer, rule)).toBe(5);
    expect(measureAcAgainst({}, archer)).toBe(5);
  });

  it('gives way to a saving throw for an area attack', async () => {
    // A save of 14 fails on 13 faces, for 10 damage, and passes on 7, for 5.
    const drake = createMonster({ str: 20, attacks: [{ name: 'breath', targets: 3, dice: 10 }] });
    const study = await simulateScenario(createDuel('thac0', drake, createMonster({ save: 14 })), { trials: 5000 });
    expectNear(findRow(study, 'first').damage_per_round, (13 * 10 + 7 * 5) / 20);
  });
});

describe('abilities', () => {
  it.each([
    [[1], -5, -4],
    [[2], -3, -2],
    [[3], -3, -1],
    [[4, 5], -2, -1],
    [[6, 7], -1, 0],
    [[8, 15], 0, 0],
    [[16], 0, 1],
    [[17], 1, 1],
    [[18], 1, 2],
    [['18/01', '18/50'], 1, 3],
    [['18/51', '18/75'], 2, 3],
    [['18/76', '18/90'], 2, 4],
    [['18/91', '18/99'], 2, 5],
    [['18/00'], 3, 6],
    [[19], 3, 7],
    [[20], 3, 8],
    [[21], 4, 9],
    [[22], 4, 10],
    [[23], 5, 11],
    [[24], 6, 12],
    [[25], 7, 14],
  ])('Strength %j is %i to hit and %i to damage', (scores, hit, damage) => {
    for (const str of scores) {
      expect([
        getAttackStat(createFighter({ str }), 'hit_bonus'),
        getAttackStat(createFighter({ str }), 'damage_bonus'),
      ]).toEqual([hit, damage]);
    }
  });

  it.each([
    [[1], -6, 5],
    [[2], -4, 4],
    [[3], -3, 3],
    [[4], -2, 2],
    [[5], -1, 1],
    [[6, 14], 0, 0],
    [[15], 0, -1],
    [[16], 1, -2],
    [[17], 2, -3],
    [[18], 2, -4],
    [[19, 20], 3, -4],
    [[21, 23], 4, -5],
    [[24, 25], 5, -6],
  ])('Dexterity %j is %i to hit with missiles and %i to AC', (scores, hit, ac) => {
    for (const dex of scores) {
      const archer = createFighter({ dex, str: 19 }, { ranged: true });
      expect([getAttackStat(archer, 'hit_bonus'), getCreatureStat(archer, 'descending_ac')]).toEqual([hit, 10 + ac]);
    }
  });

  it('keeps Dexterity out of melee rolls', () => {
    expect(getAttackStat(createFighter({ dex: 18 }), 'hit_bonus')).toBe(0);
  });

  it.each([
    [[2, 3], -2, -2],
    [[4, 6], -1, -1],
    [[7, 14], 0, 0],
    [[15], 1, 1],
    [[16], 2, 2],
    [[17], 3, 2],
    [[18], 4, 2],
    [[19, 20], 5, 2],
    [[21, 23], 6, 2],
    [[24, 25], 7, 2],
  ])("Constitution %j adds %i to a warrior's hit die and %i to others", (scores, warrior, other) => {
    for (const con of scores) {
      expect(getCreatureStat(createFighter({ con }), 'hp_per_die')).toBe(warrior);
      expect(getCreatureStat(createFighter({ con, class: 'cleric' }), 'hp_per_die')).toBe(other);
    }
  });

  it.each([
    ['sling', 2],
    ['thrown', 2],
    ['dart', 0],
    ['longbow', 0],
    ['missile', 0],
  ])('Strength 18 adds nothing to a %s, and %i damage in the Enhanced Edition', (kind, damage) => {
    const [thrower, ee] = [createFighter({ str: 18 }, { kind }), configureRule({ edition: 'ee' })];
    expect(getAttackStat(thrower, 'damage_bonus')).toBe(0);
    expect([getAttackStat(thrower, 'damage_bonus', ee), getAttackStat(thrower, 'hit_bonus', ee)]).toEqual([damage, 0]);
  });
});

describe('THAC0 by class', () => {
  it.each([
    [['fighter', 'paladin', 'ranger', 'barbarian', 'monk'], { 0: 20, 1: 20, 2: 19, 20: 1, 21: 0, 30: 0 }],
    [['cleric', 'druid'], { 3: 20, 4: 18, 7: 16, 21: 8, 22: 6, 30: 6 }],
    [['thief', 'bard'], { 2: 20, 3: 19, 20: 11, 21: 11, 22: 10, 30: 10 }],
    [['mage', 'sorcerer'], { 3: 20, 4: 19, 21: 14, 22: 13, 30: 13 }],
  ])('%j, by level: %j', (classes, byLevel) => {
    for (const name of classes) {
      for (const [level, expected] of Object.entries(byLevel))
        expect(getCreatureStat(createFighter({ class: name, level: Number(level) }), 'thac0')).toBe(expected);
    }
  });

  it('reaches 10 a level sooner for a thief in the Enhanced Edition', () => {
    expect(
      getCreatureStat(createFighter({ class: 'thief', level: 21 }), 'thac0', configureRule({ edition: 'ee' })),
    ).toBe(10);
  });
});

describe('armour', () => {
  const blows = [
    {},
    { damage_type: 'slashing' },
    { damage_type: 'piercing' },
    { damage_type: 'piercing', ranged: true },
    { damage_type: 'bludgeoning' },
  ];

  it.each([
    ['none', [10, 10, 10, 10, 10]],
    ['leather', [8, 8, 10, 10, 8]],
    ['studded', [7, 5, 6, 6, 7]],
    ['hide', [6, 6, 8, 8, 6]],
    ['chain', [5, 3, 5, 5, 7]],
    ['splint', [4, 4, 3, 3, 2]],
    ['plate', [3, 0, 3, 3, 3]],
    ['full_plate', [1, -3, -2, -2, 1]],
  ])('%s: base, slashing, piercing, missile and crushing AC are %j', (armor_type, row) => {
    expect(blows.map((blow) => measureAcAgainst(blow, createFighter({ armor_type })))).toEqual(row);
  });

  it('meets a sling stone as a missile, not as a crushing blow', () => {
    expect(
      measureAcAgainst({ kind: 'sling', damage_type: 'bludgeoning' }, createFighter({ armor_type: 'chain' })),
    ).toBe(5);
  });

  it('can be the same against every blow', () => {
    const rule = configureRule({ armor_against_types: false });
    expect(blows.map((blow) => measureAcAgainst(blow, createFighter({ armor_type: 'chain' }), rule))).toEqual([
      5, 5, 5, 5, 5,
    ]);
  });

  it('improves by 1 for any shield, and by its magic', () => {
    expect(getCreatureStat(createFighter({ armor_type: 'plate', shield: 2, armor_plus: 3 }), 'descending_ac')).toBe(-1);
  });
});

describe('initiative', () => {
  const [slow, quick] = [createFighter({}, { name: 'slow', speed: 7 }), createFighter({}, { name: 'quick', speed: 2 })];

  it('goes to the lowest d10 + speed, rolled each round', () => {
    // 8 against 7, and then 8 against 9.
    expect(listAttacks(slow, quick, 2, [1, 5, 1, 1, 1, 7, 1, 1])).toEqual(['quick', 'slow', 'slow', 'quick']);
  });

  it('has no speed below 0', () => {
    const master = createFighter({ style: 'two_handed', style_slots: 2 }, { speed: 4, proficiency: 5 });
    expect(getAttackStat(master, 'final_speed')).toBe(0);
  });

  it('breaks ties at random', async () => {
    // Speed 2 loses to speed 7 on 4 + 3 + 2 + 1 of 100 pairs and ties on 5. Any hit kills, and 19 in 20 hit, so
    // whoever strikes first in a round takes 0.95 of it, and the other 0.05 x 0.95.
    const first = 0.85 + 0.05 / 2;
    const frail = { hp: 1, thac0: 0 };
    const study = await simulateScenario(createDuel('thac0', { ...quick, ...frail }, { ...slow, ...frail }));
    expectNear(findRow(study, 'first').win_rate, (first * 0.95 + (1 - first) * 0.05 * 0.95) / (1 - 0.05 ** 2));
  });
});

describe('a sheet', () => {
  const veteran = createFighter({
    level: 5,
    thac0: 12,
    dex: 16,
    descending_ac: 2,
    style: 'single_weapon',
    style_slots: 1,
  });

  it('has Dexterity and style in a stated AC already, but not the shield style against missiles', () => {
    expect(measureAcAgainst({}, veteran)).toBe(2);
    expect(measureAcAgainst({ ranged: true }, { ...veteran, style: 'sword_and_shield' })).toBe(0);
  });

  it('has its stated totals moved when their parts are set', () => {
    expect(getStat('thac0', veteran, 'thac0', OWN, { 'a.level': 8 })).toBe('9');
    expect(getStat('thac0', veteran, 'descending_ac', OWN, { 'a.dex': 18, 'a.style_slots': 2 })).toBe('-1');
    const ogre = createMonster({ str: 18 }, { damage: '1d10+2' });
    expect(getStat('thac0', ogre, 'damage', 0)).toBe('1d10+2');
    expect(getStat('thac0', ogre, 'damage', 0, { 'a.str': '18/00' })).toBe('1d10+6');
  });

  it.each([
    ['thac0', createMonster({ thac0: undefined, level: 3 })],
    ['thac0', createFighter({ level: undefined })],
    ['descending_ac', createMonster({ descending_ac: undefined, ac: 15 })],
    ['speed', createFighter({}, { speed: undefined })],
    ['damage', createFighter({}, { dice: undefined })],
    ['class', createMonster({}, { proficiency: 0 })],
    ['save', createMonster({}, { targets: 2 })],
  ])('is refused without "%s"', async (stat, sheet) => {
    await expect(simulateScenario(createDuel('thac0', sheet, sheet), { trials: 100 })).rejects.toThrow(
      `has no "${stat}"`,
    );
  });
});
