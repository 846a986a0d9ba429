import { describe } from 'vitest';
import { BITE, createSheet, defineFightTests, NEVER_CHOSEN, PASSIVE, SAVE, SWORD, SWORDSMAN, ZAP } from './fixture.js';

const BOW = { ...SWORD, name: 'bow', damage_type: 'piercing', ranged: true, range: 200, count: 0 };
const STILL = { ...PASSIVE, speed: 0 };
const createRunner = (stats, ...attacks) => createSheet(stats, SWORD, ...attacks);

describe('routines', () => {
  defineFightTests([
    // It shoots from 70, 40 and 10 feet, and then closes.
    [
      'it shoots until it reaches',
      createRunner({}, { ...BOW, count_2: 2, normal_range: 50 }),
      STILL,
      4,
      { secondLoss: 5 + 10 + 10 + 5 },
      { distance: 100 },
    ],
    [
      'it passes over routines to which the foe is immune',
      createRunner({}, { ...SWORD, name: 'axe', count: 0, count_2: 1, count_3: 2 }, { ...BOW, count_4: 3 }),
      { ...PASSIVE, immunities: ['slashing'] },
      1,
      { secondLoss: 15 },
    ],
    [
      'it closes until its shortest weapon reaches',
      createSheet({}, { ...SWORD, name: 'pike', reach: 10 }, SWORD),
      STILL,
      1,
      { secondLoss: 10 },
      { distance: 20 },
    ],
    ['rolled_count is rolled', createSheet({}, { ...SWORD, rolled_count: '1d4' }), PASSIVE, 1, { secondLoss: 12.5 }],
    [
      'an attack may replace one other',
      createSheet(
        {},
        { ...SWORD, count: 2, replaceable: true },
        { ...ZAP, damage: 100, uses: 1, takes_turn: false, replaces_attack: true },
      ),
      PASSIVE,
      2,
      { secondLoss: 105 + 10 },
    ],
    [
      'two breaths share a recharge',
      createSheet(
        {},
        { ...ZAP, name: 'gas', damage: 100, shares_recharge_of: 'zap', when: 'round == 1' },
        { ...ZAP, recharge: 6 },
      ),
      PASSIVE,
      2,
      { secondLoss: 100 + 10 / 6 },
    ],
    [
      'rampage follows a kill',
      createRunner({ rampage: true }, { ...BITE, count: 0, damage: 100 }),
      [{ ...PASSIVE, hp: 10 }, PASSIVE],
      1,
      { secondLoss: 0.5 * (10 + 95) },
    ],
  ]);
});

describe('casters', () => {
  const createCaster = (stats, attack) => createSheet({ level: 1, ...stats }, { ...SWORD, ...attack });
  const MISSILE = { spells: ['magic missile'] };
  const SHIFTER = createSheet({ level: 13, spells: ['plane shift'], spell_attack_bonus: 0, spell_save_dc: 11 });
  defineFightTests([
    [
      'plane shift needs a hit and a failed Charisma save',
      SHIFTER,
      { ...PASSIVE, cha_save: 5 },
      2,
      { secondFallen: 0.5 * 0.25 },
    ],
    [
      'legendary resistance stops plane shift',
      SHIFTER,
      createSheet({ legendary_resistance: true }),
      1,
      { secondFallen: 0 },
    ],
    // Three darts of 1d4+1 are less than the sword's 20, and than its 8 with half of 8 on a save.
    [
      'a caster turns to spells when the foe is immune to its weapons',
      createCaster(MISSILE, { damage: 20 }),
      { ...PASSIVE, immunities: ['slashing'] },
      1,
      { secondLoss: 10.5 },
    ],
    [
      "a weapon's rider damage counts against a spell",
      createCaster(MISSILE, { damage: 8, rider_damage: 8, rider_type: 'poison', allows_save: false }),
      PASSIVE,
      1,
      { secondLoss: 8 },
    ],
    [
      'stoneskin may be cast before the fight',
      SWORDSMAN,
      createSheet({ level: 7, spells: ['stoneskin'], stoneskin_before_combat: true }),
      1,
      { secondLoss: 2.5 },
    ],
  ]);
});

describe('movement', () => {
  const FLYER = { flight: true, flight_speed: 80 };
  const RANKS = [
    { ...PASSIVE, resistances: ['slashing'] },
    { ...PASSIVE, rank: 'back', hp: 999 },
  ];
  const LEGEND = { legendary_actions: true, legendary_actions_count: 2 };
  defineFightTests([
    ['flight uses the flying speed', createRunner(FLYER), STILL, 1, { secondLoss: 5 }, { distance: 85 }],
    [
      'flight and passes_front_rank reach the back rank',
      [FLYER, { passes_front_rank: true }, {}].map((stats) => createRunner({ ...stats, targeting: 'weakest' })),
      RANKS,
      1,
      { secondLoss: 5 + 5 + 2.5 },
    ],
    [
      'only missiles and flyers reach a creature aloft',
      createSheet({ ...FLYER, flight_altitude: 30 }),
      [SWORDSMAN, createRunner({}, { ...BOW, count_2: 2 }), createRunner(FLYER)],
      1,
      { firstLoss: 10 + 5 },
    ],
    ['aggressive doubles a move', createRunner({ aggressive: true }), STILL, 1, { secondLoss: 5 }, { distance: 65 }],
    [
      'teleport replaces a dash',
      createRunner({ teleport: true, teleport_distance: 120 }),
      STILL,
      2,
      { secondLoss: 5 },
      { distance: 185 },
    ],
    [
      'blink adds to a move',
      createRunner({ blink: true, blink_distance: 40, blink_recharge: 4 }),
      STILL,
      1,
      { secondLoss: 5 },
      { distance: 75 },
    ],
    [
      'a legendary move closes, and no legendary action is spent out of reach',
      createSheet({ ...LEGEND, legendary_move: true, legendary_move_distance: 20 }, { ...SWORD, legendary_cost: 1 }),
      [STILL, STILL],
      1,
      { secondLoss: 5 },
      { distance: 85 },
    ],
    [
      'then_moves closes after an area attack',
      createSheet({ speed: 30 }, SWORD, { ...ZAP, takes_turn: false, then_moves: 20 }),
      STILL,
      1,
      { secondLoss: 15 },
      { distance: 55 },
    ],
    [
      'a push keeps a foe away',
      { ...createSheet({}, { ...ZAP, ...SAVE, damage: 0, push: 30, when: 'round == 2' }), speed: 0 },
      SWORDSMAN,
      2,
      // It dashes to 35 feet in round 1, and from there it can attack in round 2.
      { firstLoss: 0.5 * 5 },
      { distance: 95 },
    ],
    [
      'a pounce changes the routine, and a bonus action bites a prone target',
      createSheet(
        {
          charge: true,
          charge_distance: 25,
          charge_damage: 2,
          charge_dc: 11,
          charge_routine: 2,
          charge_follow_up: 'sword',
        },
        { ...SWORD, charges: false },
        { ...BITE, count: 0, count_2: 1 },
      ),
      STILL,
      1,
      { secondLoss: 0.95 * (2 + 0.5 * 7.5) },
      { distance: 30 },
    ],
    [
      'charge_push moves the target out of reach',
      createSheet({ charge: true, charge_dc: 99, charge_push: 10 }, BITE),
      { ...SWORDSMAN, speed: 0, retreat: 10 },
      1,
      { firstLoss: 0.05 * 5 },
      { distance: 30 },
    ],
  ]);
});

describe('area attacks that take no action', () => {
  const GAZER = createSheet({}, SWORD, { ...ZAP, made_on: 'round_start', is_gaze: true, damage: 100 });
  const createBomb = (damage, stats = {}) =>
    createSheet({ hp: 10, death_burst: true, death_burst_attack: 'zap' }, { ...ZAP, damage, targets: 2, ...stats });
  defineFightTests([
    [
      'made_on: turn_start leaves the action',
      createRunner({}, { ...ZAP, made_on: 'turn_start' }),
      PASSIVE,
      2,
      { secondLoss: 30 },
    ],
    [
      'a creature that looks away from a gaze cannot see its owner',
      GAZER,
      SWORDSMAN,
      1,
      { secondLoss: 7.5, firstLoss: 2.5 },
    ],
    ['one that looks is caught', GAZER, { ...SWORDSMAN, averts_eyes: false }, 1, { secondLoss: 105, firstLoss: 5 }],
    [
      'a death burst comes once, at death',
      [createSheet({}, ZAP), PASSIVE],
      [createBomb(7), PASSIVE],
      2,
      { firstLoss: 14, secondFallen: 1 },
    ],
    [
      'a death burst can fell both sides',
      createSheet({ hp: 7 }, SWORD),
      createBomb(7, SAVE),
      1,
      { firstFallen: 0.25, secondFallen: 0.5 },
    ],
    [
      'a legendary area attack spends its cost',
      createSheet({ legendary_actions: true }, { ...ZAP, ...NEVER_CHOSEN, targets: 2, legendary_cost: 2 }),
      [PASSIVE, PASSIVE],
      1,
      { secondLoss: 20 },
    ],
  ]);
});
