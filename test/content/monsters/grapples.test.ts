import { describe } from 'vitest';
import { BITE, createSheet, defineFightTests, NEVER_CHOSEN, PASSIVE, SAVE, SWORD, SWORDSMAN, ZAP } from './fixture.js';

/** It grapples once, with no roll. */
const GRAB = { ...ZAP, name: 'grab', damage: 0, uses: 1, escape_dc: 11 };
const SQUEEZE = { ...ZAP, ...NEVER_CHOSEN, name: 'squeeze' };

describe('grapples', () => {
  defineFightTests([
    [
      'a hit with advantage may blind a held creature',
      createSheet({}, GRAB, { ...SWORD, against_held: 'advantage', blinds_with_advantage: true }),
      SWORDSMAN,
      2,
      { firstLoss: 5 + 0.75 * 2.5 + 0.25 * 5 },
    ],
    [
      'a grapple restrains up to its size and its limit',
      createSheet(
        {},
        { ...GRAB, targets: 3, grapple_riders: ['restrained'], grapple_max_size: 'medium', grapple_limit: 1 },
      ),
      [{ ...SWORDSMAN, size: 'large' }, SWORDSMAN, SWORDSMAN],
      2,
      { firstLoss: 2 * (5 + 2.5 + 5) },
    ],
    // It is squeezed in round 2 after one failed escape, and in round 3 after two.
    [
      'a creature tries to escape a grapple that deals damage',
      createSheet({ grapple_attack: 'squeeze' }, GRAB, SQUEEZE),
      SWORDSMAN,
      3,
      { secondLoss: 10 * (0.5 + 0.25), firstLoss: 5 * (0.5 + 0.75) },
    ],
    [
      'an occupied limb attacks only the creature that it holds, and may hit it with no roll',
      createSheet(
        {},
        { ...GRAB, target_max_size: 'medium' },
        { ...SWORD, grapple_limit: 1, grapple_occupies: true, against_held: 'hits' },
      ),
      [{ ...PASSIVE, size: 'large' }, PASSIVE],
      2,
      { secondLoss: 10 },
    ],
    [
      'against_held may give advantage',
      createSheet({}, GRAB, { ...SWORD, against_held: 'advantage' }),
      PASSIVE,
      2,
      { secondLoss: 7.5 },
    ],
    [
      "a grapple ends with its holder's death",
      [createSheet({ hp: 1 }, { ...GRAB, grapple_riders: ['blinded'] }), PASSIVE],
      createSheet({}, { ...ZAP, uses: 1 }, SWORD),
      2,
      { firstLoss: 1 + 5 },
    ],
    [
      'barbed_hide hurts its holder',
      createSheet({}, GRAB),
      createSheet({ barbed_hide: true, barbed_hide_damage: 4 }),
      2,
      { firstLoss: 8 },
    ],
    [
      'damage_transfer passes on half',
      createSheet({ damage_transfer: true }, GRAB),
      createSheet({}, { ...ZAP, damage: 9 }),
      2,
      { firstLoss: 8, secondLoss: 10 },
    ],
    [
      'blood_drain replaces attacks until its limit',
      createSheet(
        { blood_drain: true, blood_drain_damage: 4, blood_drain_limit: 8 },
        { ...BITE, damage: 1, when: 'round < 3' },
      ),
      PASSIVE,
      5,
      { secondLoss: (1 - 0.05 ** 2) * 9 },
    ],
  ]);
});

describe('swallowing', () => {
  const createWorm = (stats = {}, ...attacks) =>
    createSheet({ swallow_attack: 'squeeze', ...stats }, ...attacks, SQUEEZE);
  const GULP = { ...BITE, uses: 1, swallows: 'always' };
  defineFightTests([
    [
      'a failed save swallows, and the victim attacks with disadvantage',
      createWorm({}, { ...GULP, ...SAVE, swallows: 'failed_save' }),
      SWORDSMAN,
      2,
      { secondLoss: 0.475 * 10, firstLoss: 10 - 0.475 * 5 },
    ],
    [
      'a swallowed creature has total cover',
      [createWorm({}, GULP), createSheet({}, { ...ZAP, targets: 2 })],
      [PASSIVE, PASSIVE],
      1,
      { secondLoss: 10 + 0.05 * 10 },
    ],
    [
      'enough damage from inside forces a save',
      createWorm({ regurgitation_damage: 10, regurgitation_dc: 11 }, GULP),
      createSheet({}, ZAP),
      2,
      { secondLoss: 0.95 * 0.5 * 10 },
    ],
    [
      'only held creatures are swallowed, up to the limit',
      createWorm(
        { swallow_limit: 1 },
        { ...GRAB, targets: 2 },
        { ...BITE, count: 2, swallows: 'if_held', target_must_be: 'held' },
      ),
      [PASSIVE, PASSIVE],
      3,
      { secondLoss: (1 - 0.05 ** 2) * 10 },
    ],
  ]);
});

describe('target_must_be', () => {
  const createFollowUp = (state, count = 1) =>
    createSheet({}, { ...SWORD, damage: 0, count }, { ...BITE, damage: 100, target_must_be: state });
  defineFightTests([
    ['already_hit', createFollowUp('already_hit'), PASSIVE, 2, { secondLoss: 2 * 0.5 * 95 }],
    ['hit_twice', createFollowUp('hit_twice', 2), PASSIVE, 2, { secondLoss: 2 * 0.25 * 95 }],
    [
      'not_attacked',
      createFollowUp('not_attacked'),
      [PASSIVE, { ...PASSIVE, resistances: ['piercing'] }],
      1,
      { secondLoss: 47.5 },
    ],
    [
      'prone, helpless and not_held',
      createSheet(
        {},
        { ...GRAB, takes_turn: false, when: 'round == 2' },
        ...[
          ['prone', 100],
          ['helpless', 10],
          ['not_held', 1],
        ].map(([state, damage]) => ({ ...ZAP, name: `on ${state}`, takes_turn: false, damage, target_must_be: state })),
      ),
      PASSIVE,
      3,
      { secondLoss: 1 + 10 + 10 },
    ],
  ]);
});
