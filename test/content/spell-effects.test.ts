/** The spells that last, hinder or react. spells.test.ts has slots, damage and healing. */
import { describe, expect, test } from 'vitest';
import { expectNear } from '../support/scenarios.js';
import { computeSaveMean, createBlaster, DUMMY, playRounds, STRIKER } from './play-rounds.js';

describe('concentration', () => {
  test('spirit guardians repeats until a failed save, at DC 10 here', () => {
    const caster = { slots_3: 1, spells: ['spirit guardians'] };
    expectNear(playRounds(caster, { rounds: 3 }).dealt, 3 * computeSaveMean(13.5));
    const { dealt } = playRounds(caster, { rounds: 3, foe: createBlaster(1) });
    expectNear(dealt, (1 + 0.55 + 0.55 ** 2) * computeSaveMean(13.5));
  });

  test('bless adds a d4 to attacks and saves', () => {
    expectNear(playRounds({ spells: ['bless'] }, { ally: STRIKER }).dealt, 10 * (0.5 + 2.5 / 20));
    const foe = { ...DUMMY, attacks: [{ damage: 10, targets: 1, save_dc: 11, on_save: 'none' }] };
    expectNear(playRounds({ spells: ['bless'] }, { ally: DUMMY, foe }).taken, 10 * (0.5 - 2.5 / 20));
  });

  test('haste adds one attack, and its end costs a turn', () => {
    const caster = { slots_3: 1, spells: ['haste'] };
    const ally = { ...STRIKER, initiative: 50 };
    expectNear(playRounds(caster, { ally, rounds: 2 }).dealt, 20);
    expectNear(playRounds(caster, { ally, rounds: 2, foe: createBlaster(100) }).dealt, 10);
  });

  test('hold person lasts until a save at the end of a turn, and spares other creatures', () => {
    const caster = { level: 3, slots_2: 1, ac: 11, spells: ['hold person'] };
    expectNear(playRounds(caster, { ally: DUMMY, foe: STRIKER, rounds: 2 }).taken, 5 * (0.5 + 0.75));
    expectNear(playRounds(caster, { ally: DUMMY, foe: { ...STRIKER, creature_kind: 'giant' } }).taken, 5);
  });

  test('hold monster holds a giant, and spares the undead', () => {
    const caster = { level: 9, ac: 11, spells: ['hold monster'] };
    expectNear(playRounds(caster, { ally: DUMMY, foe: { ...STRIKER, creature_kind: 'giant' } }).taken, 2.5);
    expectNear(playRounds(caster, { ally: DUMMY, foe: { ...STRIKER, creature_kind: 'undead' } }).taken, 5);
  });

  test('hold person ends with concentration', () => {
    const caster = { level: 3, slots_2: 1, spell_save_dc: 30, spells: ['hold person'] };
    // The second foe breaks concentration, so the first loses only one of its two turns.
    const { taken } = playRounds(caster, { ally: DUMMY, foe: createBlaster(100), foes: ['2 foe'], rounds: 2 });
    expect(taken.value).toBeGreaterThanOrEqual(300);
    expect(taken.value).toBeLessThan(400);
  });

  test.each([
    ['blur', 2.5],
    ['greater invisibility', 2.5],
    ['stoneskin', 2.5],
    ['shield of faith', 4],
    ['barkskin', 2.5],
    ['mage armor', 4],
  ])('%s lowers the mean damage of an attack from 5 to %d', (spell, expected) => {
    expectNear(playRounds({ level: 7, ac: 11, spells: [spell] }, { foe: STRIKER }).taken, expected);
  });
});

describe('reactions', () => {
  test('shield is cast only when it turns a hit into a miss', () => {
    const { taken, value } = playRounds({ ac: 11, spells: ['shield'] }, { foe: STRIKER, formula: 'sum(slots_1)' });
    expectNear(taken, 2.5);
    expectNear(value, 4 - 0.25);
  });

  test('shield stops magic missile', () => {
    const { dealt } = playRounds({ spells: ['magic missile'] }, { foe: { ...DUMMY, level: 1, spells: ['shield'] } });
    expect(dealt.value).toBe(0);
  });

  test('counterspell stops a spell of its level, and a higher one on a check', () => {
    const foe = { ...DUMMY, level: 5, spell_modifier: 3, spells: ['counterspell'] };
    expect(playRounds({ spells: ['fireball'] }, { foe }).dealt.value).toBe(0);
    // DC 14 at +3 succeeds on an 11 or more.
    expectNear(playRounds({ level: 7, spells: ['fireball'] }, { foe }).dealt, 0.5 * computeSaveMean(31.5));
  });
});

describe('spells that hinder', () => {
  const caster = { ac: 11, level: 7, slots_4: 1 };

  test('command costs a turn', () => {
    expectNear(playRounds({ ...caster, spells: ['command'] }, { ally: DUMMY, foe: STRIKER }).taken, 2.5);
  });

  test('blindness gives disadvantage until a save at the end of a turn', () => {
    const { taken } = playRounds(
      { ac: 11, slots_2: 1, slots_3: 0, spells: ['blindness/deafness'] },
      { ally: DUMMY, foe: STRIKER, rounds: 2 },
    );
    expectNear(taken, 10 - 2.5 * (0.5 + 0.25));
  });

  test('entangle restrains until concentration ends', () => {
    const entangler = { level: 1, slots_1: 1, spells: ['entangle'] };
    expectNear(playRounds(entangler, { ally: { ...STRIKER, initiative: 50 } }).dealt, (5 + 7.5) / 2);
    // DC 30 is too hard to try to escape, so the foe attacks, and breaks concentration before the ally's turn.
    const options = { ally: { ...STRIKER, initiative: -50 }, foe: createBlaster(100) };
    expectNear(playRounds({ ...entangler, spell_save_dc: 30 }, options).dealt, 5);
  });

  test('sleep spends 5d8 on the hit points of its targets', () => {
    // 5d8 is symmetric about 22.5. One foe of 12 hit points sleeps on 12 or more, and the second on 24 or more.
    // A foe that stays awake spends its turn waking the other, whose own turn comes later half the time.
    const [atLeast12, atLeast24] = [1 - 462 / 8 ** 5, 0.5 - 2460 / 8 ** 5];
    const options = { foe: { ...createBlaster(10), hp: 12 }, foes: ['2 foe'] };
    expectNear(
      playRounds({ level: 1, spells: ['sleep'] }, options).taken,
      20 * (1 - atLeast12) + 5 * (atLeast12 - atLeast24),
    );
  });

  test('power word kill allows no death saves', () => {
    const foe = { ...DUMMY, hp: 100, death_saves: true };
    expect(playRounds({ level: 17, spells: ['power word kill'] }, { foe, formula: 'won' }).value.value).toBe(1);
  });

  test('faerie fire gives advantage against those that fail', () => {
    expectNear(playRounds({ ...caster, spells: ['faerie fire'] }, { ally: STRIKER }).dealt, (5 + 7.5) / 2);
  });

  test('banishment removes one of several foes while it lasts', () => {
    const options = { ally: DUMMY, foe: STRIKER, foes: ['2 foe'] };
    expectNear(playRounds({ ...caster, con_save: 30, spells: ['banishment'] }, options).taken, 1.5 * 5);
    // The other foe breaks its concentration, so the banished one loses at most one of its two turns.
    const { taken } = playRounds(
      { ...caster, spell_save_dc: 30, spells: ['banishment'] },
      { ...options, foe: createBlaster(100), rounds: 2 },
    );
    expect(taken.value).toBeGreaterThanOrEqual(300);
  });
});
