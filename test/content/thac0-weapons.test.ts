import { describe, expect, it } from 'vitest';
import { computeSwingOdds, getStat, type RuleEntry } from '../support/scenarios.js';
import {
  configureRule,
  createFighter,
  createMonster,
  dagger,
  getAttackStat,
  getCreatureStat,
  listAttacks,
  measureAcAgainst,
  passiveTarget,
  sword,
} from './thac0-support.js';

describe('proficiency', () => {
  it.each([
    ['bg2', 1, [0, 0, 0, 0]],
    ['bg2', 2, [1, 2, 0.5, 0]],
    ['bg2', 3, [2, 2, 0.5, 0]],
    ['bg2', 4, [2, 3, 0.5, -1]],
    ['bg2', 5, [2, 4, 0.5, -3]],
    ['ee', 0, [-2, 0, 0, 0]],
    ['ee', 1, [0, 0, 0, 0]],
    ['ee', 2, [1, 2, 0.5, 0]],
    ['ee', 3, [3, 3, 0.5, 0]],
    ['ee', 4, [3, 4, 0.5, -1]],
    ['ee', 5, [3, 5, 1, -3]],
    ['bg1', 0, [0, 0, 0, 0]],
    ['bg1', 1, [0, 0, 0, 0]],
    ['bg1', 2, [1, 2, 0.5, 0]],
    ['bg1', 3, [3, 3, 0.5, 0]],
    ['bg1', 4, [3, 5, 0.5, 0]],
    ['bg1', 5, [3, 5, 1.5, 0]],
  ])('in %s, %i slots give hit, damage, attacks and speed of %j', (edition, proficiency, row) => {
    const readStat = (name: string) =>
      getAttackStat(createFighter({ level: 3 }, { proficiency }), name, configureRule({ edition }));
    expect([
      readStat('hit_bonus'),
      readStat('damage_bonus'),
      readStat('attacks_per_round') - 1,
      readStat('final_speed') - 5,
    ]).toEqual(row);
  });

  it.each([
    ['fighter', -2, 5],
    ['paladin', -2, 2],
    ['ranger', -2, 2],
    ['barbarian', -2, 2],
    ['monk', -2, 1],
    ['cleric', -3, 1],
    ['druid', -3, 1],
    ['thief', -3, 1],
    ['bard', -3, 1],
    ['mage', -5, 1],
    ['sorcerer', -5, 1],
  ])('a %s is %i to hit untrained, and may spend %i slots', (name, penalty, limit) => {
    const createTrainedFighter = (proficiency: number) => createFighter({ class: name, level: 3 }, { proficiency });
    expect([
      getAttackStat(createTrainedFighter(0), 'hit_bonus'),
      getAttackStat(createTrainedFighter(0), 'damage_bonus'),
    ]).toEqual([penalty, 0]);
    expect(getAttackStat(createTrainedFighter(limit), 'proficiency')).toBe(limit);
    expect(() => computeSwingOdds('thac0', createTrainedFighter(limit + 1), passiveTarget)).toThrow(
      `"proficiency" should be at most ${limit}`,
    );
  });

  it('can have its class limits lifted, which still gives a mage no extra attack', () => {
    const [mage, free] = [createFighter({ class: 'mage' }, { proficiency: 5 }), configureRule({ class_limits: false })];
    expect([getAttackStat(mage, 'damage_bonus', free), getAttackStat(mage, 'attacks_per_round', free)]).toEqual([4, 1]);
  });
});

describe('class limits', () => {
  const computeHitRate = (sheet: object, rule: RuleEntry = 'thac0') => computeSwingOdds(rule, sheet, passiveTarget).hit;
  const unlimited = configureRule({ class_limits: false });

  it.each([
    ['mage', 'two_weapon', 0],
    ['sorcerer', 'two_handed', 0],
    ['monk', 'two_weapon', 0],
    ['monk', 'single_weapon', 1],
    ['cleric', 'sword_and_shield', 1],
    ['thief', 'two_weapon', 1],
    ['paladin', 'two_handed', 2],
  ])('a %s may put into the style %s at most %i slots', (name, style, limit) => {
    const createStudent = (style_slots: number) => createFighter({ class: name, level: 12, style, style_slots });
    expect(computeHitRate(createStudent(limit))).toBeGreaterThan(0);
    expect(() => computeHitRate(createStudent(limit + 1))).toThrow(`"style_slots" should be at most ${limit}`);
  });

  it('refuses a level 1 mage with three style slots, unless they are lifted', () => {
    const mage = createFighter({ class: 'mage', style: 'two_weapon', style_slots: 3 });
    expect(() => computeHitRate(mage)).toThrow('"style_slots" should be at most 0');
    // THAC0 20 needs 15 against AC 5.
    expect(computeHitRate(mage, unlimited)).toBeCloseTo(6 / 20);
    const printed = createFighter({ ...mage, descending_ac: 5, attacks: [{ ...sword, damage: 5, hit_bonus: 0 }] });
    expect(
      computeSwingOdds(unlimited, printed, { ...printed, style: 'single_weapon', style_slots: 2 }).hit,
    ).toBeCloseTo(6 / 20);
  });

  it.each([
    ['mage', { name: 'long sword' }, -5],
    ['mage', { name: 'Longsword' }, -5],
    ['mage', { name: 'heirloom', weapon: 'axe' }, -5],
    ['mage', { name: 'bow', kind: 'shortbow' }, -5],
    ['mage', { name: 'staff' }, 0],
    ['mage', { name: 'heirloom' }, 0],
    ['cleric', { name: 'dagger' }, -3],
    ['cleric', { name: 'mace' }, 0],
    ['druid', { name: 'mace' }, -3],
    ['thief', { name: 'greatsword' }, -3],
    ['thief', { name: 'bow', kind: 'light_crossbow' }, 0],
    ['monk', { name: 'quarterstaff' }, -2],
    ['bard', { name: 'halberd' }, 0],
  ])('a %s with %j is %i to hit by default', (name, attack, expected) =>
    expect(getAttackStat(createFighter({ class: name }, attack), 'hit_bonus')).toBe(expected),
  );

  it('refuses proficiency in a weapon that the class cannot learn', () =>
    expect(() => computeHitRate(createFighter({ class: 'mage' }, { name: 'katana', proficiency: 1 }))).toThrow(
      '"proficiency" should be at most 0',
    ));

  it.each([
    ['fighter', 6, { style: 'two_handed', style_slots: 2 }, { proficiency: 4 }, []],
    ['mage', 6, {}, { name: 'staff' }, [dagger]],
    ['thief', 4, { style: 'two_weapon', style_slots: 1 }, {}, [dagger]],
    // Its two free slots pay for two of the style's three.
    ['ranger', 3, { style: 'two_weapon', style_slots: 3 }, { proficiency: 2 }, [{ ...dagger, proficiency: 2 }]],
  ])('a %s needs level %i for the slots of %j and %j', (name, level, style, attack, others) => {
    const createAtLevel = (sheetLevel: number) =>
      createFighter({ class: name, level: sheetLevel, ...style }, attack, ...others);
    expect(computeHitRate(createAtLevel(level))).toBeGreaterThan(0);
    expect(() => computeHitRate(createAtLevel(level - 1))).toThrow('more slots than that level gives');
    expect(computeHitRate(createAtLevel(level - 1), unlimited)).toBeGreaterThan(0);
  });

  it('counts two weapons of one kind once', () => {
    // At -4 for two weapons, THAC0 20 needs 19 against AC 5.
    expect(computeHitRate(createFighter({ class: 'mage' }, { name: 'dagger' }, dagger))).toBeCloseTo(2 / 20);
  });
});

describe('attacks in a round', () => {
  it.each([
    [6, 1, 1],
    [7, 0, 1.5],
    [7, 1, 1.5],
    [12, 2, 2],
    [13, 1, 2],
    [13, 2, 2.5],
  ])('a fighter of level %i with proficiency %i makes %d', (level, proficiency, attacks) => {
    expect(getAttackStat(createFighter({ level }, { proficiency }), 'attacks_per_round')).toBe(attacks);
  });

  it.each(Object.entries({ paladin: 2, ranger: 2, barbarian: 2, monk: 2, cleric: 1, thief: 1, mage: 1 }))(
    'a %s of level 13 makes %i',
    (name, attacks) =>
      expect(getAttackStat(createFighter({ class: name, level: 13 }), 'attacks_per_round')).toBe(attacks),
  );

  it.each(Object.entries({ shortbow: 2, longbow: 2, composite_bow: 2, dart: 3, light_crossbow: 1, sling: 1 }))(
    'a %s shoots %i',
    (kind, shots) => expect(listAttacks(createFighter({}, { kind }), passiveTarget, 1)).toHaveLength(shots),
  );

  it('makes an odd half in even rounds', () => {
    const countAttacksByRound = (sheet: object) =>
      [1, 2, 3, 4].map((rounds) => listAttacks(sheet, passiveTarget, rounds).length);
    expect(countAttacksByRound(createFighter({ level: 13 }, { proficiency: 2 }))).toEqual([2, 5, 7, 10]);
    expect(countAttacksByRound(createMonster({}, { count: 0.5 }))).toEqual([0, 1, 1, 2]);
  });

  it('makes one with the off hand, after the others, with the full Strength bonus', () => {
    const dervish = createFighter({ level: 7, str: '18/00' }, {}, { ...dagger, count: 2 });
    expect(listAttacks(dervish, passiveTarget, 2)).toEqual(['sword', 'dagger', 'sword', 'sword', 'dagger']);
    expect(getStat('thac0', dervish, 'damage', 1)).toBe('1d4+6');
  });

  it("stops a warrior at five, but takes a monster's count as it stands", () => {
    // Three darts, a half for specialising and one for level come to 4.5. Grand mastery in BG1 would make it 5.5.
    const darter = createFighter({ level: 13 }, { kind: 'dart', proficiency: 5 });
    expect(getAttackStat(darter, 'attacks_per_round')).toBe(4.5);
    expect(getAttackStat(darter, 'attacks_per_round', configureRule({ edition: 'bg1' }))).toBe(5);
    expect(listAttacks(createFighter({ level: 13 }, { count: 4 }, dagger), passiveTarget, 1)).toHaveLength(5);
    expect(listAttacks(createMonster({}, { count: 7 }), passiveTarget, 1)).toHaveLength(7);
  });
});

describe('styles', () => {
  const createStyledFighter = (style: string, style_slots: number, attack: object = {}, ...more: object[]) =>
    createFighter({ level: 3, style, style_slots }, attack, ...more);

  it.each([
    [0, 0, 10, 20],
    [1, 1, 8, 20],
    [2, 1, 6, 19],
  ])('two-handed, %i slots: +%i damage, speed 10 becomes %i, critical from %i', (slots, damage, speed, critical) => {
    const readStat = (name: string) => getAttackStat(createStyledFighter('two_handed', slots, { speed: 10 }), name);
    expect(['damage_bonus', 'final_speed', 'critical_on'].map(readStat)).toEqual([damage, speed, critical]);
  });

  it('two-handed can widen the critical range at its first slot', () => {
    const rule = configureRule({ two_handed_critical: 'first_slot' });
    expect([0, 1].map((slots) => getAttackStat(createStyledFighter('two_handed', slots), 'critical_on', rule))).toEqual(
      [20, 19],
    );
  });

  it('two-handed leaves no hand for a shield or a second weapon', () => {
    const laden = createFighter({ style: 'two_handed', shield: 1 }, {}, dagger);
    expect([getCreatureStat(laden, 'descending_ac'), getAttackStat(laden, 'hit_bonus')]).toEqual([10, 0]);
    expect(listAttacks(laden, passiveTarget, 1)).toEqual(['sword']);
  });

  it.each([
    [0, 9],
    [1, 7],
    [2, 5],
  ])('sword and shield, %i slots: AC 9 in melee and %i against missiles', (slots, ac) => {
    const target = createStyledFighter('sword_and_shield', slots);
    expect([measureAcAgainst({}, target), measureAcAgainst({ ranged: true }, target)]).toEqual([9, ac]);
  });

  it('sword and shield needs the shield', () => {
    expect(measureAcAgainst({ ranged: true }, { ...createStyledFighter('sword_and_shield', 2), shield: 0 })).toBe(10);
  });

  it.each([
    [0, 10, 20],
    [1, 9, 19],
    [2, 8, 19],
  ])('single weapon, %i slots: AC %i, critical from %i', (slots, ac, critical) => {
    const duelist = createStyledFighter('single_weapon', slots);
    expect([getCreatureStat(duelist, 'descending_ac'), getAttackStat(duelist, 'critical_on')]).toEqual([ac, critical]);
  });

  it('single weapon needs the other hand empty', () => {
    const [shielded, armed] = [
      { ...createStyledFighter('single_weapon', 2), shield: 1 },
      createStyledFighter('single_weapon', 2, {}, dagger),
    ];
    expect([getCreatureStat(shielded, 'descending_ac'), getAttackStat(shielded, 'critical_on')]).toEqual([9, 20]);
    expect([getCreatureStat(armed, 'descending_ac'), getAttackStat(armed, 'hit_bonus')]).toEqual([10, -4]);
  });

  it('hits any AC with a 19 that is in the critical range', () => {
    const odds = computeSwingOdds(
      'thac0',
      createStyledFighter('single_weapon', 1),
      createMonster({ descending_ac: -20 }),
    );
    expect(odds.chanceOf('critical')).toBeCloseTo(2 / 20);
  });

  it.each([
    [0, -4, -8],
    [1, -2, -6],
    [2, 0, -4],
    [3, 0, -2],
  ])('two weapons, %i slots: %i with the main hand and %i with the off hand', (slots, main, off) => {
    const dervish = createStyledFighter('two_weapon', slots, {}, dagger);
    expect([0, 1].map((hand) => getAttackStat(dervish, 'hit_bonus', 'thac0', hand))).toEqual([main, off]);
  });

  it('two weapons costs nothing with only one in hand', () => {
    expect(getAttackStat(createStyledFighter('two_weapon', 0), 'hit_bonus')).toBe(0);
  });

  it('do nothing for a missile weapon', () => {
    const readStat = (name: string) => getAttackStat(createStyledFighter('two_handed', 2, { kind: 'longbow' }), name);
    expect(['damage_bonus', 'final_speed', 'critical_on'].map(readStat)).toEqual([0, 5, 20]);
    expect(getCreatureStat(createStyledFighter('single_weapon', 2, { kind: 'sling' }), 'descending_ac')).toBe(10);
    expect(measureAcAgainst({ ranged: true }, createStyledFighter('sword_and_shield', 2, { kind: 'sling' }))).toBe(9);
  });

  it('take two slots, or three for two weapons', () => {
    expect(() => computeSwingOdds('thac0', createStyledFighter('single_weapon', 3), passiveTarget)).toThrow(
      'at most 2',
    );
    expect(() => computeSwingOdds('thac0', createStyledFighter('two_weapon', 4, {}, dagger), passiveTarget)).toThrow(
      'at most 3',
    );
  });
});
