import { describe, expect, test } from 'vitest';
import { computeSwingOdds } from '../../support/scenarios.js';
import { BITE, createSheet, defineFightTests, PASSIVE, SAVE, SWORD, SWORDSMAN, ZAP } from './fixture.js';

/** It gives a rider once, with no save unless `stats` says so, and then makes `others`. */
const createCurser = (rider, stats = {}, ...others) =>
  createSheet({}, { ...ZAP, name: 'curse', damage: 0, uses: 1, save_dc: 11, rider, ...stats }, ...others);
const createBurner = (stats, attack) =>
  createSheet({ ongoing_damage: true, ongoing_damage_amount: 3, ...stats }, { rider: 'suffering', ...attack });
const LASTING = { rider_turns: 10 };

describe('conditions', () => {
  defineFightTests([
    [
      'blinded gives disadvantage, but not with blindsight',
      createCurser('blinded', { targets: 2 }),
      [SWORDSMAN, { ...SWORDSMAN, blindsight: true }],
      1,
      { firstLoss: 2.5 + 5 },
    ],
    [
      'asleep lasts until damage',
      createCurser('asleep', LASTING, { ...ZAP, when: 'round == 3' }),
      SWORDSMAN,
      3,
      { firstLoss: 5 },
    ],
    [
      'an ally spends its action to wake a sleeper',
      createCurser('asleep', LASTING),
      [SWORDSMAN, SWORDSMAN],
      2,
      { firstLoss: 10 },
    ],
    [
      'lethargic leaves one attack',
      createCurser('lethargic'),
      createSheet({}, { ...SWORD, count: 3 }),
      2,
      { firstLoss: 5 + 15 },
    ],
    [
      'weakened hinders only attacks by Strength',
      createCurser('weakened'),
      createSheet({}, SWORD, { ...SWORD, name: 'dart', ranged: true }),
      1,
      { firstLoss: 2.5 + 5 },
    ],
    [
      'petrifying needs a second failed save',
      createCurser('petrifying', { ...SAVE, rider_ends: 'save' }),
      SWORDSMAN,
      2,
      { secondDeaths: 0.25, firstLoss: 3.75 + 0.75 * 5 },
    ],
    [
      'immunity to being petrified stops petrifying',
      createCurser('petrifying', { rider_ends: 'save' }),
      { ...SWORDSMAN, immunities: ['petrified'] },
      2,
      { firstLoss: 10 },
    ],
  ]);

  test('a melee hit on a sleeper has advantage and is critical', () => {
    expect(computeSwingOdds('dnd5e', SWORDSMAN, PASSIVE, { targetHas: ['asleep'] }).chanceOf('critical')).toBeCloseTo(
      0.75,
      9,
    );
  });
});

describe('the end of a rider', () => {
  const createParalyser = (ends) => createCurser('paralyzed', { rider_ends: ends, save_ability: 'wis' });
  defineFightTests([
    [
      'a save is repeated after each turn',
      createParalyser('save'),
      { ...SWORDSMAN, wis_save: 2 },
      3,
      { firstLoss: 5 * (0.6 + 0.84) },
    ],
    ['a hard save has disadvantage', createParalyser('hard_save'), SWORDSMAN, 2, { firstLoss: 5 * 0.25 }],
    [
      'save_advantages applies to the first save and to the repeats',
      createCurser('paralyzed', { ...SAVE, save_ability: 'con', rider_ends: 'save' }),
      { ...SWORDSMAN, save_advantages: ['paralyzed'] },
      2,
      { firstLoss: 5 * (0.75 + 0.9375) },
    ],
    // Each failed check costs a turn, and so does the one that succeeds.
    [
      'a web takes an action and a check',
      createCurser('restrained', { rider_ends: 'action', removal_dc: 13, removal_ability: 'dex' }),
      { ...SWORDSMAN, dex: 14 },
      3,
      { firstLoss: 5 * (0.5 + 0.75) },
    ],
    [
      'linked riders need their margin, and end with the rider',
      createCurser('poisoned', { ...SAVE, rider_ends: 'save', linked_riders: ['paralyzed'], linked_margin: 5 }),
      SWORDSMAN,
      2,
      // A d20 of 6 or less paralyses, and 7 to 10 only poisons.
      { firstLoss: 0.5 * 10 + 0.2 * (2.5 + 3.75) + 0.3 * 2.5 },
    ],
    [
      'an aura affects a creature until its first success',
      createCurser('poisoned', { ...SAVE, uses: 9, made_on: 'round_start', immune_after: 'success' }),
      SWORDSMAN,
      2,
      { firstLoss: 3.75 + (0.25 * 2.5 + 0.75 * 5) },
    ],
    [
      'a rider may spare a lineage',
      createCurser('paralyzed', { targets: 2, spares_lineage: 'elf' }),
      [SWORDSMAN, { ...SWORDSMAN, lineage: 'elf' }],
      1,
      { firstLoss: 5 },
    ],
    [
      'steadfast stops fear while an ally stands',
      createCurser('frightened', { targets: 2 }),
      [SWORDSMAN, { ...SWORDSMAN, steadfast: true }],
      1,
      { firstLoss: 2.5 + 5 },
    ],
    [
      'a persistent Frightful Presence is harder to shake off',
      createSheet({ frightful_presence: true, frightful_presence_dc: 11, frightful_presence_is_persistent: true }),
      SWORDSMAN,
      2,
      { firstLoss: 3.75 + (5 - 2.5 * 0.5 * 0.75) },
    ],
  ]);
});

describe('limits on a rider', () => {
  const UNDEAD = { ...SWORDSMAN, creature_kind: 'undead' };
  defineFightTests([
    [
      'a rider spares by type and by size',
      createCurser('paralyzed', { targets: 3, rider_spares: ['undead'], rider_max_size: 'medium' }),
      [SWORDSMAN, UNDEAD, { ...SWORDSMAN, size: 'large' }],
      1,
      { firstLoss: 10 },
    ],
    [
      'magic resistance helps against a magical_effect, and its repeated saves',
      createCurser('paralyzed', {
        ...SAVE,
        save_ability: 'wis',
        rider_ends: 'save',
        recharge: 6,
        when: 'round == 1',
        magical_effect: true,
      }),
      { ...SWORDSMAN, magic_resistance: true },
      2,
      { firstLoss: 5 * (0.75 + 0.9375) },
    ],
  ]);
});

describe('lasting harm', () => {
  const TROLL = createSheet({ regeneration: 100 });
  defineFightTests([
    [
      'ongoing damage comes in each turn',
      createBurner({ ongoing_damage_type: 'acid' }, { ...ZAP, uses: 1, rider_turns: 2 }),
      { ...PASSIVE, vulnerabilities: ['acid'] },
      3,
      { secondLoss: 10 + 2 * 6 },
    ],
    [
      'a creature near death douses a fire before the end of its turn',
      createBurner({ ongoing_damage_at_turn_end: true }, { ...ZAP, uses: 1, rider_ends: 'action' }),
      { ...PASSIVE, hp: 19 },
      3,
      { secondLoss: 10 + 3 },
    ],
    [
      'each hit deepens a stacking wound',
      createBurner({ ongoing_damage_stacks: true }, { ...BITE, count: 2, allows_save: false, rider_turns: 9 }),
      PASSIVE,
      1,
      { secondLoss: 3 * 2 * 0.95 },
    ],
    [
      'drained hit points cannot be regained',
      createSheet({}, { ...ZAP, ...SAVE, drains: 'failed_save' }),
      TROLL,
      1,
      { secondLoss: 5 },
    ],
    [
      'stops_healing stops regeneration',
      createSheet({}, { ...ZAP, stops_healing: true }),
      TROLL,
      2,
      { secondLoss: 20 },
    ],
    [
      'slays_below kills only a weak target',
      createSheet({}, { ...ZAP, ...SAVE, damage: 0, targets: 2, slays_below: 100 }),
      [{ ...PASSIVE, hp: 100 }, PASSIVE],
      1,
      { secondFallen: 0.5 },
    ],
    [
      'drops_to_zero fells a frightened target',
      createCurser(
        'frightened',
        { takes_turn: false },
        { ...ZAP, ...SAVE, damage: 0, drops_to_zero: true, target_must_be: 'frightened' },
      ),
      PASSIVE,
      1,
      { secondFallen: 0.5 },
    ],
  ]);
});
