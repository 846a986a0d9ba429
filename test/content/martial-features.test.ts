/** The features of the fighter, the barbarian, the rogue and the monk. features.test.ts has those that monsters share. */
import { describe, expect, test } from 'vitest';
import { expectNear, getStat } from '../support/scenarios.js';
import { createBlaster, DUMMY, playRounds, STRIKER } from './play-rounds.js';

/** It acts first, has AC 11, and deals 10 on an 11 or more. */
const playHero = (features, extra = {}, options = {}) => playRounds({ ...STRIKER, features, ...extra }, options);
/** Deals 20 unless a save at +0 succeeds, which it does half the time. */
const createSaveFoe = (attack = {}) => ({
  ...DUMMY,
  attacks: [{ damage: 20, targets: 1, save_dc: 11, on_save: 'none', ...attack }],
});

describe('the fighter', () => {
  test('uses an unspent Second Wind before a short rest', () => {
    const foe = { ...createBlaster(100), hp: 1, initiative: 200 };
    const extra = { attacks: createBlaster(1).attacks };
    const { taken } = playHero(['second wind'], extra, { foe, fights: [['foe'], 'short rest', ['foe']] });
    expectNear(taken, 200 - 10.5);
  });

  test('Indomitable rerolls one failed save', () => {
    // The first save fails a quarter of the time. The second does too if the first needed no reroll.
    expectNear(playHero(['indomitable'], {}, { foe: createSaveFoe(), rounds: 2 }).taken, 20 * (0.25 + 0.375));
  });
});

describe('the barbarian', () => {
  test('Danger Sense gives advantage on Dexterity saves', () => {
    expectNear(playHero(['danger sense'], {}, { foe: createSaveFoe() }).taken, 5);
  });

  test('Frenzy adds an attack after the first round of a rage', () => {
    expectNear(playHero(['rage', 'frenzy'], {}, { rounds: 2 }).dealt, 3 * 6);
  });

  test('Mindless Rage prevents fear', () => {
    const foe = createSaveFoe({ damage: 0, rider: 'frightened', save_dc: 30 });
    expectNear(playHero(['rage', 'mindless rage'], {}, { foe, rounds: 2 }).dealt, 2 * 6);
  });

  test('Feral Instinct gives advantage on initiative, and a turn when surprised', () => {
    const duelist = { ...createBlaster(1), hp: 1, initiative: 0 };
    const options = { foe: duelist, formula: 'won' };
    // The foe's die beats both of its dice in 2470 of 8000 rolls, and ties with the higher in 400.
    const { value } = playHero(['feral instinct'], { ...duelist, surprised: true }, options);
    expectNear(value, 1 - (2470 + 400 / 2) / 8000);
  });

  test('Relentless Rage keeps it up at DC 10, and then at DC 15', () => {
    const foe = createBlaster(10);
    foe.attacks[0].damage_type = 'fire';
    const options = { foe, rounds: 2, formula: 'standing' };
    expectNear(playHero(['rage', 'relentless rage'], { hp: 10 }, options).value, 0.55 * 0.3);
  });

  test('Retaliation answers one melee hit in a round', () => {
    const foe = { ...STRIKER, attacks: [{ to_hit: 0, damage: 10, count: 2 }] };
    expectNear(playHero(['retaliation'], {}, { foe }).dealt, 5 + 0.75 * 5);
  });
});

describe('the rogue', () => {
  const rapier = { attacks: [{ to_hit: 0, damage: 10, burst: 6 }] };

  test('Cunning Action closes 60 feet and leaves the attack', () => {
    expectNear(playHero(['cunning action'], {}, { distance: 65 }).dealt, 5);
  });

  test("Thief's Reflexes gives a second turn, with its own burst, in the first round", () => {
    expectNear(playHero(['thiefs reflexes'], rapier, { rounds: 2 }).dealt, 3 * 8);
  });

  test('Elusive cancels advantage', () => {
    const foe = { ...STRIKER, attacks: [{ to_hit: 0, damage: 10, advantage: true }] };
    expectNear(playHero(['elusive'], {}, { foe }).taken, 5);
  });

  test('Stroke of Luck turns the first miss into a hit', () => {
    expectNear(playHero(['stroke of luck'], rapier, { rounds: 2 }).dealt, 16 * (1 + 0.75));
  });
});

describe('the monk', () => {
  test('Deflect Missiles lessens one ranged hit in a round', () => {
    const foe = { ...STRIKER, attacks: [{ to_hit: 0, damage: 20, count: 2, ranged: true }] };
    expectNear(playHero(['deflect missiles'], {}, { foe }).taken, 20 - 0.75 * 10.5);
  });

  test('Open Hand Technique gives the second strike of a flurry advantage', () => {
    // DC 8 + 3 is failed half the time.
    expectNear(playHero(['ki', 'open hand technique']).dealt, 15 + 0.25 * 2.5);
  });

  test('Wholeness of Body heals once between fights', () => {
    const foe = { ...createBlaster(100), hp: 1, initiative: 200 };
    const options = { foe, fights: [['foe'], ['foe'], ['foe']] };
    expectNear(playHero(['wholeness of body'], { attacks: createBlaster(1).attacks }, options).taken, 300 - 15);
  });

  test('Purity of Body adds poison to its immunities', () => {
    const sheet = { ...STRIKER, immunities: ['fire'], features: ['purity of body'] };
    expect(getStat('dnd5e', sheet, 'immunities')).toBe('fire, poison, poisoned');
  });

  test('Diamond Soul rerolls a failed save for a ki point', () => {
    const { taken, value } = playHero(['diamond soul'], {}, { foe: createSaveFoe(), formula: 'sum(ki_points)' });
    expectNear(taken, 5);
    expectNear(value, 4.5);
  });

  test('Quivering Palm drops its target in the next turn, or deals 10d10', () => {
    // The first attack hits half the time. If it misses, the second turn is an ordinary attack.
    const { dealt } = playHero(['quivering palm'], {}, { foe: { ...DUMMY, hp: 200 }, rounds: 2 });
    expectNear(dealt, 0.5 * (0.5 * 200 + 0.5 * 65) + 0.5 * 5);
  });

  test('Empty Body costs a turn, and gives invisibility and resistance', () => {
    const { dealt, taken } = playHero(['empty body'], {}, { foe: STRIKER, rounds: 2 });
    expectNear(dealt, 7.5);
    expectNear(taken, 2 * 0.25 * 5);
  });

  test('Perfect Self restores 4 ki points', () => {
    expect(playHero(['perfect self'], { ki_points: 0 }, { formula: 'sum(ki_points)' }).value.value).toBe(4);
  });
});
