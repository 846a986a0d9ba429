import { describe, expect, test } from 'vitest';
import { ATTACK_SPELLS, TRIGGER_SPELLS } from '../../src/scenario/import/fifth/spellcasting.js';
import { compileScenario, createDuel, expectNear, getStat, writeTempFile } from '../support/scenarios.js';
import {
  CASTER,
  computeAttackMean,
  computeSaveMean,
  createBlaster,
  DUMMY,
  playRounds,
  STRIKER,
} from './play-rounds.js';

describe('slots', () => {
  test.each([
    [1, '2 0 0 0 0 0 0 0 0'],
    [9, '4 3 3 3 1 0 0 0 0'],
    [20, '4 3 3 3 3 2 2 1 1'],
  ])('a caster of level %i has %s', (level, expected) => {
    const sheet = { ...CASTER, level, spells: ['fire bolt'] };
    expect([1, 2, 3, 4, 5, 6, 7, 8, 9].map((slot) => getStat('dnd5e', sheet, `slots_${slot}`)).join(' ')).toBe(
      expected,
    );
  });

  test('are spent from the highest down, and then it casts cantrips', () => {
    const { dealt, value } = playRounds(
      { spells: ['fire bolt', 'magic missile'] },
      { rounds: 10, formula: 'sum(slots_1 + slots_2 + slots_3)' },
    );
    expectNear(dealt, 3.5 * (2 * 5 + 3 * 4 + 4 * 3) + computeAttackMean(11));
    expect(value.value).toBe(0);
  });

  test('are divided among the fights of a day', () => {
    // Each foe falls to any missile. The budget is 4 / 2 slots, so the third foe of the first fight gets a cantrip.
    const caster = { level: 1, slots_1: 4, min_hp_per_slot_level: 0, spells: ['magic missile', 'fire bolt'] };
    const options = { rounds: 100, foe: { ...DUMMY, hp: 1 }, fights: [['3 foe'], ['foe']], formula: 'sum(slots_1)' };
    expect(playRounds(caster, options).value.value).toBe(1);
    expect(playRounds({ ...caster, paces_slots: false }, options).value.value).toBe(0);
  });

  test('are kept from a foe with under 8 hit points for each level, until the last fight', () => {
    const options = (hp) => ({
      rounds: 100,
      foe: { ...DUMMY, hp },
      fights: [['foe'], ['foe']],
      formula: 'sum(slots_3)',
    });
    const caster = { spell_save_dc: 30, spells: ['fireball', 'fire bolt'], attacks: [{ name: 'fireball', dice: 30 }] };
    expect([23, 24].map((hp) => playRounds(caster, options(hp)).value.value)).toEqual([1, 0]);
  });

  test('come before a cantrip that the sheet lists as an attack', () => {
    const caster = { spells: ['fire bolt', 'magic missile'], attacks: [{ name: 'fire bolt' }] };
    expectNear(playRounds(caster).dealt, 17.5);
  });

  test('an innate spell has its own uses', () => {
    const attacks = [{ name: 'magic missile', innate: true, casts_per_day: 2 }];
    expectNear(playRounds({ spells: ['magic missile'], attacks }, { rounds: 5 }).dealt, 21);
  });

  test('an unknown spell is an error with a suggestion', () => {
    expect(() => playRounds({ spells: ['firebal'] })).toThrow(/fireball/);
  });
});

describe('damage', () => {
  test.each([
    ['fireball', 5, computeSaveMean(28)],
    ['fireball', 7, computeSaveMean(31.5)],
    ['ice storm', 7, computeSaveMean(9) + computeSaveMean(14)],
    ['disintegrate', 13, 0.5 * (13 * 3.5 + 40)],
    ['scorching ray', 5, 4 * computeAttackMean(7)],
    ['eldritch blast', 11, 3 * computeAttackMean(5.5)],
    ['inflict wounds', 3, computeAttackMean(22)],
    ['sacred flame', 5, 0.5 * 9],
    ['meteor swarm', 17, 2 * computeSaveMean(70)],
    ['flame strike', 11, computeSaveMean(17.5) + computeSaveMean(14)],
    ['circle of death', 13, computeSaveMean(35)],
    ['spiritual weapon', 7, computeAttackMean(9, 3)],
    ['finger of death', 13, computeSaveMean(61.5)],
    ['blight', 9, computeSaveMean(40.5)],
    ['poison spray', 5, 0.5 * 13],
    ['ray of frost', 5, computeAttackMean(9)],
    ['produce flame', 11, computeAttackMean(13.5)],
  ])('%s at level %i', (spell, level, expected) => {
    expectNear(playRounds({ level, spells: [spell] }).dealt, expected);
  });

  test.each([
    ['fireball', 5, 4 * computeSaveMean(28)],
    // It gains a target from the higher slot.
    ['chain lightning', 13, 5 * computeSaveMean(45)],
    ['lightning bolt', 5, 3 * computeSaveMean(28)],
    ['cone of cold', 9, 6 * computeSaveMean(36)],
    ['fire storm', 13, 6 * computeSaveMean(38.5)],
    ['freezing sphere', 11, 8 * computeSaveMean(35)],
    ['shatter', 3, 2 * computeSaveMean(13.5)],
    ['burning hands', 1, 2 * computeSaveMean(10.5)],
    ['thunderwave', 1, 2 * computeSaveMean(9)],
    ['acid splash', 5, 2 * 0.5 * 7],
  ])('%s at level %i, against nine foes', (spell, level, expected) => {
    expectNear(playRounds({ level, spells: [spell] }, { foes: ['9 foe'] }).dealt, expected);
  });

  test.each([
    ['incendiary cloud', 8, 4 * computeSaveMean(45)],
    ['blade barrier', 6, 3 * computeSaveMean(33)],
    ['cloudkill', 5, 4 * computeSaveMean(22.5)],
    ['insect plague', 5, 4 * computeSaveMean(22)],
    ['wall of fire', 4, 2 * computeSaveMean(22.5)],
    ['moonbeam', 2, computeSaveMean(11)],
  ])('one %s of level %i deals its damage in each round', (spell, slot, expected) => {
    const caster = { caster_level: 0, [`slots_${slot}`]: 1, spells: [spell] };
    expectNear(playRounds(caster, { foes: ['9 foe'], rounds: 2 }).dealt, 2 * expected);
  });

  test('blight spares the undead', () => {
    expect(
      playRounds({ level: 9, spells: ['blight'] }, { foe: { ...DUMMY, creature_kind: 'undead' } }).dealt.value,
    ).toBe(0);
  });

  test('shocking grasp takes the reaction that would parry a later hit', () => {
    const ally = { ...STRIKER, initiative: 50 };
    const foe = { ...DUMMY, features: [{ parry: { bonus: 9 } }] };
    const { dealt } = playRounds({ spell_attack_bonus: 100, spells: ['shocking grasp'] }, { ally, foe });
    expectNear(dealt, 9 + 10 * (0.95 * 0.5 + 0.05 * 0.05));
  });

  test('power word stun lasts until a save at the end of a turn', () => {
    const { taken } = playRounds(
      { level: 15, ac: 11, spells: ['power word stun'] },
      { foe: { ...STRIKER, hp: 150 }, rounds: 3 },
    );
    expectNear(taken, 5 * (0.5 + 0.75));
  });

  test('chill touch stops regeneration', () => {
    const { dealt } = playRounds({ spells: ['chill touch'] }, { foe: { ...DUMMY, regeneration: 50 } });
    expectNear(dealt, computeAttackMean(9));
  });

  test('magic resistance gives advantage on the save', () => {
    expectNear(playRounds({ spells: ['sacred flame'] }, { foe: { ...DUMMY, magic_resistance: true } }).dealt, 0.25 * 9);
  });

  test('a foe that is immune gets another spell', () => {
    const foe = { ...DUMMY, immunities: ['fire'] };
    expectNear(playRounds({ spells: ['fireball', 'magic missile'] }, { foe }).dealt, 17.5);
  });

  test('a better weapon is used in place of a cantrip', () => {
    const attacks = [{ to_hit: 0, damage: 20 }];
    expectNear(playRounds({ spells: ['fire bolt'], attacks }).dealt, 10);
  });

  test('guiding bolt gives the next attack advantage', () => {
    const { dealt } = playRounds({ level: 1, spells: ['guiding bolt'] }, { ally: STRIKER });
    expectNear(dealt, computeAttackMean(14) + 10 * (0.5 * 0.75 + 0.5 * 0.5));
  });

  test('vicious mockery gives the next attack disadvantage', () => {
    const { taken } = playRounds({ ac: 11, spells: ['vicious mockery'] }, { foe: STRIKER });
    expectNear(taken, 10 * (0.5 * 0.25 + 0.5 * 0.5));
  });

  test('harm leaves 1 hit point', () => {
    const { dealt } = playRounds({ level: 11, spell_save_dc: 30, spells: ['harm'] }, { foe: { ...DUMMY, hp: 21 } });
    expect(dealt.value).toBeCloseTo(20, 2);
  });

  test.each([
    [100, 1],
    [101, 0],
  ])('power word kill against %i hit points wins %i of the fights', (hp, expected) => {
    const { value } = playRounds({ level: 17, spells: ['power word kill'] }, { foe: { ...DUMMY, hp }, formula: 'won' });
    expect(value.value).toBe(expected);
  });
});

describe('bonus actions', () => {
  test('only a cantrip follows spiritual weapon, which attacks again beside the next spell', () => {
    const caster = { level: 3, slots_2: 1, spells: ['spiritual weapon', 'inflict wounds', 'sacred flame'] };
    const firstRound = computeAttackMean(4.5, 3) + 0.5 * 4.5;
    expectNear(playRounds(caster).dealt, firstRound);
    expectNear(
      playRounds(caster, { rounds: 2 }).dealt,
      firstRound + computeAttackMean(4.5, 3) + computeAttackMean(16.5),
    );
  });
});

describe('healing', () => {
  test.each([
    ['cure wounds', 5, 13.5 + 3],
    ['healing word', 1, 2.5 + 3],
    ['heal', 11, 70],
  ])('%s at level %i', (spell, level, healed) => {
    const { taken } = playRounds({ hp: 100, initiative: -100, level, spells: [spell] }, { foe: createBlaster(90) });
    expectNear(taken, 90 - healed);
  });

  test('healing word revives an unconscious ally', () => {
    const foe = { ...DUMMY, attacks: [{ damage: 100, targets: 2, allows_save: false }] };
    const ally = { ...DUMMY, hp: 100, initiative: -200, death_saves: true };
    const caster = { initiative: -100, level: 1, spells: ['healing word'] };
    expectNear(playRounds(caster, { foe, ally, formula: 'standing' }).value, 2);
  });

  test.each([
    ['mass cure wounds', 9, 13.5 + 3],
    ['mass healing word', 5, 2.5 + 3],
  ])('%s heals each ally', (spell, level, healed) => {
    const foe = { ...DUMMY, attacks: [{ damage: 90, targets: 2, allows_save: false }] };
    const caster = { hp: 100, initiative: -100, level, spells: [spell] };
    expectNear(playRounds(caster, { foe, ally: { ...DUMMY, hp: 100 } }).taken, 2 * (90 - healed));
  });
});

describe('the list of spells', () => {
  test('is the one that the importers know', () => {
    const { attacks } = compileScenario(createDuel('dnd5e', DUMMY, DUMMY)).rule.stats.get('spells');
    const names = [...attacks.keys()].map((name) => name.replaceAll('_', ' '));
    expect(names).toEqual([...ATTACK_SPELLS, ...TRIGGER_SPELLS]);
  });

  test('a rule can add a spell and replace the policy', () => {
    const rule = writeTempFile(`extends: dnd5e
features:
  spellcasting:
    stats:
      spells:
        attacks:
          sure_dart: { spell_level: 1, targets: 1, allows_save: false, dice: 2 * cast_level }
    attack_stats:
      is_worth_casting: round > 1
`);
    expectNear(playRounds({ spells: ['sure dart'] }, { rule, rounds: 2 }).dealt, 6);
  });
});
