/** The features of the cleric, the paladin and the wizard. */
import { describe, expect, test } from 'vitest';
import { expectNear, writeTempFile } from '../support/scenarios.js';
import { computeAttackMean, computeSaveMean, createBlaster, DUMMY, playRounds, STRIKER } from './play-rounds.js';

const createAreaFoe = (damage, attack = {}) => ({
  ...DUMMY,
  attacks: [{ damage, targets: 2, allows_save: false, ...attack }],
});

describe('the cleric', () => {
  const healer = { hp: 100, initiative: -100, spells: ['cure wounds'] };

  test.each([
    ['disciple of life', 13.5 + 3 + 5],
    ['supreme healing', 24 + 3],
    // It heals only itself.
    ['blessed healer', 13.5 + 3],
  ])('with %s, a cure wounds of level 3 restores %d', (feature, healed) => {
    expectNear(playRounds({ ...healer, features: [feature] }, { foe: createBlaster(90) }).taken, 90 - healed);
  });

  test('Blessed Healer heals it when it heals another', () => {
    const options = { foe: createAreaFoe(90), ally: { ...DUMMY, hp: 95 } };
    expectNear(playRounds({ ...healer, features: ['blessed healer'] }, options).taken, 180 - 16.5 - 5);
  });

  test('Preserve Life divides its pool, up to half of the hit points of each', () => {
    const cleric = { hp: 100, initiative: -100, features: ['preserve life'] };
    // The shares are half of a pool of 40, and then the 30 that each needs to reach half.
    const options = { foe: createAreaFoe(80), ally: { ...DUMMY, hp: 100, attacks: [] } };
    expect(playRounds({ ...cleric, level: 8 }, options).taken.value).toBe(160 - 40);
    expect(playRounds({ ...cleric, level: 20 }, options).taken.value).toBe(160 - 60);
  });

  test('Turn Undead stops the undead that fail, until they are damaged', () => {
    const cleric = { ac: 11, features: [{ turn_undead: true }], channel_divinity_uses: 1 };
    const options = { foe: { ...STRIKER, creature_kind: 'undead' }, foes: ['4 foe'] };
    expectNear(playRounds(cleric, options).taken, 4 * 0.5 * 5);
    const ally = { ...DUMMY, initiative: 50, attacks: [{ damage: 1, targets: 4, allows_save: false }] };
    expectNear(playRounds(cleric, { ...options, ally }).taken, 4 * 5);
  });

  test('Destroy Undead kills those of a low challenge rating', () => {
    const foe = { ...DUMMY, hp: 10, creature_kind: 'undead', challenge_rating: 0.5 };
    expectNear(playRounds({ features: ['turn undead'] }, { foe, foes: ['4 foe'] }).dealt, 20);
  });
});

describe('the paladin', () => {
  const paladin = { attacks: [{ to_hit: 100, damage: 10 }], features: ['divine smite'] };

  test('paces its smites over a day', () => {
    // Its 8 levels of slots give the first of two fights a budget of 4. The second foe is too weak for a smite.
    const sides = { foe: { ...DUMMY, hp: 400 }, rounds: 100, formula: 'sum(slots_1 + 10 * slots_2)' };
    expect(playRounds(paladin, { ...sides, fights: [['foe'], ['commoner']] }).value.value).toBe(20);
  });

  test('does not smite on a glancing blow', () => {
    const foe = { ...DUMMY, ac: 200 };
    const { value } = playRounds(paladin, { foe, rule: 'glancing-blows', formula: 'sum(slots_1)' });
    expectNear(value, 4 - 0.05);
  });

  test('Sacred Weapon gets past an immunity to nonmagical weapons', () => {
    const hero = { ...STRIKER, cha: 14, features: ['sacred weapon'] };
    expectNear(playRounds(hero, { foe: { ...DUMMY, immunities: ['nonmagical'] }, rounds: 2 }).dealt, 6);
  });

  test('Aura of Protection helps an ally until the paladin falls', () => {
    const foe = createAreaFoe(20, { allows_save: true, save_dc: 11, on_save: 'none' });
    const hero = { cha: 20, features: ['aura of protection'] };
    expectNear(playRounds(hero, { foe, ally: DUMMY }).taken, 2 * 5);
    // It is listed first, and so is caught first. A death save gives it 1 hit point 18.1375% of the time.
    const frail = {
      ...hero,
      hp: 15,
      dex_save: -50,
      features: { 'aura of protection': true, 'death saves': { first_aid: false } },
    };
    expectNear(playRounds(frail, { foe, ally: DUMMY }).taken, 15 + 10 - 0.181375);
  });

  test('Aura of Courage keeps an ally from fear', () => {
    const foe = { ...createAreaFoe(0, { rider: 'frightened' }), initiative: 200 };
    expectNear(playRounds({ level: 10, features: ['aura of protection'] }, { foe, ally: STRIKER }).dealt, 5);
  });

  test("Purity of Spirit hampers a fiend's attacks", () => {
    const foe = { ...STRIKER, creature_kind: 'fiend' };
    expectNear(playRounds({ ac: 11, features: ['purity of spirit'] }, { foe }).taken, 2.5);
  });

  test('Holy Nimbus harms each foe in each round', () => {
    expect(playRounds({ features: ['holy nimbus'] }, { foes: ['3 foe'], rounds: 12 }).dealt.value).toBe(300);
  });
});

describe('the wizard', () => {
  test('Arcane Recovery restores its highest slot that fits, once in a day', () => {
    const wizard = { spells: ['magic missile'], paces_slots: false, features: ['arcane recovery'] };
    const fights = [['foe'], 'short rest', ['foe'], 'short rest', ['foe']];
    const options = { foe: { ...DUMMY, hp: 1 }, fights, formula: 'sum(10 * slots_3 + slots_2)' };
    // Three missiles use its two slots of level 3 and the one that it recovers.
    expect(playRounds(wizard, options).value.value).toBe(3);
  });

  test.each([
    ['potent cantrip', 'poison spray', computeSaveMean(13)],
    ['empowered evocation', 'scorching ray', 4 * computeAttackMean(7) + 0.5 * 3],
    ['empowered evocation', 'poison spray', 0.5 * 13],
  ])('with %s, %s deals %d', (feature, spell, expected) => {
    expectNear(playRounds({ spells: [spell], features: [feature] }).dealt, expected);
  });

  test('Overchannel maximises one spell', () => {
    expectNear(playRounds({ spells: ['magic missile'], features: ['overchannel'] }, { rounds: 2 }).dealt, 25 + 17.5);
  });

  test('Spell Mastery casts shield without a slot', () => {
    const wizard = { ac: 11, spells: ['shield'], features: ['spell mastery'] };
    const { taken, value } = playRounds(wizard, { foe: STRIKER, formula: 'sum(slots_1)' });
    expectNear(taken, 2.5);
    expect(value.value).toBe(4);
  });

  test('Signature Spells gives a third fireball', () => {
    const { dealt } = playRounds({ spells: ['fireball'], features: ['signature spells'] }, { rounds: 5 });
    expectNear(dealt, 3 * computeSaveMean(28));
  });
});

describe("an archetype under a user's rule", () => {
  test('leaves a stat with the name of one of its features to that rule', () => {
    const rule = writeTempFile('extends: dnd5e\nstats: { evasion: { default: 4 } }');
    expect(playRounds({ like: 'rogue', level: 7 }, { rule, formula: 'sum(evasion)' }).value.value).toBe(4);
  });

  test('keeps its spells beside conditions with common names', () => {
    const rule = writeTempFile('extends: dnd5e\nconditions: { blinded: {}, asleep: {}, banished: {}, turned: {} }');
    expectNear(playRounds({ like: 'wizard' }, { rule }).dealt, computeSaveMean(28));
  });

  test('makes no death saves if the rule has its own limit for hit points', () => {
    const rule = writeTempFile('extends: dnd5e\ntracks: { hp: { out_when: hp <= -10 } }');
    const options = { rule, foe: createBlaster(15), formula: 'standing' };
    expect(playRounds({ like: 'rogue', hp: 10 }, options).value.value).toBe(1);
  });
});
