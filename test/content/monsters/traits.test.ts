import { describe, expect, test } from 'vitest';
import { computeSwingOdds } from '../../support/scenarios.js';
import { BITE, createSheet, defineFightTests, PASSIVE, SAVE, SWORD, SWORDSMAN, ZAP } from './fixture.js';

const ZAPPER = createSheet({}, ZAP);
const BURNER = createSheet({}, { ...ZAP, damage_type: 'fire' });
const computeDamage = (attacker, target) => computeSwingOdds('dnd5e', attacker, target).damage;

describe('defences', () => {
  const TROLL = createSheet({ hp: 10, rises_again: true, regeneration: 4, regeneration_stopped_by: ['fire'] }, ZAP);
  const HYDRA = createSheet(
    {
      multiple_heads: true,
      multiple_heads_count: 3,
      multiple_heads_threshold: 10,
      multiple_heads_healing: 2,
      multiple_heads_stopped_by: 'fire',
    },
    { ...SWORD, count: 3 },
  );
  defineFightTests([
    ['rises_again gets up and acts', ZAPPER, [TROLL, PASSIVE], 2, { firstLoss: 20, secondFallen: 0 }],
    ['rises_again dies when it cannot regenerate', BURNER, [TROLL, PASSIVE], 2, { firstLoss: 0, secondDeaths: 1 }],
    // It has two heads in round 1, and 2 + 2 - 1 in round 2.
    ['a lost head grows back as two', ZAPPER, HYDRA, 2, { firstLoss: 5 * (2 + 3), secondLoss: 20 - 8 }],
    ['with no head left it dies', BURNER, HYDRA, 3, { firstLoss: 5 * (2 + 1), secondDeaths: 1 }],
    [
      'heated_body burns on a melee hit',
      createSheet({}, SWORD, { ...SWORD, name: 'dart', ranged: true }),
      createSheet({ heated_body: true, heated_body_damage: 4, heated_body_type: 'fire' }),
      1,
      { firstLoss: 2 },
    ],
    [
      'absorption heals',
      [ZAPPER, createSheet({}, { ...ZAP, damage: 4, damage_type: 'fire' })],
      createSheet({ absorption: true, absorption_type: 'fire' }),
      1,
      { secondLoss: 6 },
    ],
    [
      'damage_aversion hinders',
      BURNER,
      { ...SWORDSMAN, damage_aversion: true, damage_aversion_type: 'fire' },
      1,
      { firstLoss: 2.5 },
    ],
    // At 10 feet a turn it dashes to 15 feet, and attacks only in round 2.
    [
      'damage_aversion_slows slows',
      { ...BURNER, speed: 0 },
      { ...SWORDSMAN, damage_aversion: true, damage_aversion_slows: 20 },
      2,
      { firstLoss: 5 },
      { distance: 35 },
    ],
    [
      'a swarm weakens, and does not heal',
      ZAPPER,
      createSheet({ hp: 40, swarm: true, regeneration: 9 }, { ...ZAP, bloodied_damage: 1 }),
      2,
      { firstLoss: 11, secondLoss: 20 },
    ],
    [
      'invisibility works against all but blindsight',
      [SWORDSMAN, { ...SWORDSMAN, blindsight: true }],
      { ...SWORDSMAN, invisibility: true },
      1,
      { secondLoss: 2.5 + 5, firstLoss: 7.5 },
    ],
    [
      'invisibility may end on an attack',
      { ...SWORDSMAN, invisibility: true, invisibility_ends_on_attack: true },
      SWORDSMAN,
      2,
      { secondLoss: 7.5 + 5, firstLoss: 10 },
    ],
    [
      'reactive parries in every turn',
      [SWORDSMAN, SWORDSMAN],
      createSheet({ parry: true, parry_bonus: 9, reactive: true }),
      1,
      { secondLoss: 2 * 0.5 },
    ],
    [
      'rock_catching stops half the rocks',
      createSheet({}, { ...SWORD, name: 'rock', ranged: true, damage_type: 'bludgeoning' }),
      createSheet({ rock_catching: true, rock_catching_dc: 11 }),
      1,
      { secondLoss: 2.5 },
    ],
    [
      'spell_immunity stops spells up to its level',
      createSheet({ level: 5, spells: ['fireball'], spell_save_dc: 99 }),
      [2, 3].map((level) => createSheet({ spell_immunity: true, spell_immunity_level: level })),
      1,
      { secondLoss: 28 },
    ],
    [
      'relentless_limit covers damage up to it',
      ZAPPER,
      createSheet({ hp: 10, relentless: true, relentless_limit: 10 }),
      1,
      { secondLoss: 9 },
    ],
    // The bolt's 8d6 are aimed at the other foe.
    [
      'reflective_carapace turns one spell in six',
      createSheet({ level: 5, spells: ['lightning bolt'], spell_save_dc: 99 }),
      [PASSIVE, createSheet({ reflective_carapace: true })],
      1,
      { secondLoss: 28, firstLoss: 28 / 6 },
    ],
    [
      'turn_resistance gives advantage, to ghouls too',
      createSheet({ level: 2, turn_undead: true, spell_save_dc: 11 }),
      [{ turn_resistance: true, turn_resistance_covers_ghouls: true }, { lineage: 'ghoul' }, {}].map((stats) => ({
        ...SWORDSMAN,
        creature_kind: 'undead',
        ...stats,
      })),
      1,
      { firstLoss: 5 * (0.75 + 0.75 + 0.5) },
    ],
  ]);

  test.each([
    [{ material: 'silvered' }, { immunities: ['nonmagical'], bypassed_by: 'silvered' }, 5],
    [{ material: 'silvered' }, { resistances: ['nonmagical'], bypassed_by: 'adamantine' }, 2.5],
    [{}, { resistances: ['nonmagical'], nonmagical_exception: 'slashing' }, 5],
  ])('a sword with %j against %j deals %d', (attack, defences, expected) => {
    expect(computeDamage(createSheet({}, { ...SWORD, ...attack }), createSheet(defences))).toBeCloseTo(expected, 9);
  });
});

describe('offences', () => {
  const SURPRISED = { ...PASSIVE, surprised: true };
  const createAmbusher = (stats) => createSheet({ ambush: true, ...stats }, { ...SWORD, damage: '1d1' });
  const GOLEM = createSheet({ berserk: true, berserk_hp: 1000 }, { ...BITE, damage: 100 });
  defineFightTests([
    [
      'martial_advantage_damage is added once',
      [createSheet({ martial_advantage: true, martial_advantage_damage: 4 }, { ...SWORD, count: 2 }), PASSIVE],
      PASSIVE,
      1,
      { secondLoss: 10 + 0.75 * 4 },
    ],
    // Half a point in each round, and 0.05 for the die of a critical hit.
    [
      'ambush helps in round 1 only',
      createAmbusher({ ambush_damage: 10, ambush_advantage: true }),
      SURPRISED,
      2,
      { secondLoss: 0.75 * 11 + 0.0975 + 0.55 },
    ],
    [
      'an assassin has advantage and scores criticals',
      createAmbusher({ ambush_assassinates: true }),
      SURPRISED,
      2,
      { secondLoss: 0.75 * 2 + 0.55 },
    ],
    [
      'leadership adds a d4',
      [{ ...SWORDSMAN, leadership: true }, SWORDSMAN, SWORDSMAN],
      PASSIVE,
      1,
      { secondLoss: 2 * 6.25 },
    ],
    ['a berserk creature turns on its ally half the time', [GOLEM, PASSIVE], PASSIVE, 1, { firstLoss: 95 / 12 }],
    [
      'quicken gives AC and a bonus attack',
      { ...SWORDSMAN, quicken: true, quicken_recharge: 5 },
      SWORDSMAN,
      2,
      { secondLoss: 5 + 10, firstLoss: 4 + 5 },
    ],
    [
      'luring_song holds a humanoid until it saves',
      createSheet({ luring_song: true, luring_song_dc: 11 }),
      [SWORDSMAN, { ...SWORDSMAN, immunities: ['charmed'] }],
      2,
      { firstLoss: 2.5 + 3.75 + 10 },
    ],
    [
      'gibbering wastes turns',
      createSheet({ gibbering: true, gibbering_dc: 11 }),
      createSheet({}, { ...SWORD, count: 2 }),
      1,
      { firstLoss: 0.5 * 10 + 0.125 * 5 },
    ],
    [
      'consume_life kills the dying',
      createSheet({ consume_life: true, consume_life_dc: 99, consume_life_healing: 3 }, { ...ZAP, uses: 1 }),
      [createSheet({ hp: 10, death_saves: true }), createSheet({ initiative: 999 }, ZAP)],
      1,
      { secondDeaths: 1, firstLoss: 7 },
    ],
    [
      'healing_touch ends poison',
      createSheet({}, { ...ZAP, damage: 600, rider: 'poisoned' }),
      [{ ...SWORDSMAN, initiative: 0 }, createSheet({ healing_touch: true }, { heals: 100 })],
      1,
      { firstLoss: 5, secondLoss: 500 },
    ],
    [
      'deadly_leap allows the better save',
      createSheet({ deadly_leap: true }, { ...ZAP, ...SAVE, save_ability: 'str' }),
      createSheet({ dex_save: 10 }),
      1,
      { secondLoss: 5 },
    ],
  ]);

  test('sunlight_sensitivity needs sunlight', () => {
    const getDamage = (isSunlit) =>
      computeDamage({ ...SWORDSMAN, sunlight_sensitivity: true, in_sunlight: isSunlit }, PASSIVE);
    expect([getDamage(false), getDamage(true)]).toEqual([5, 2.5].map((value) => expect.closeTo(value, 9)));
  });

  test('critical_dice and critical_extra replace what a critical hit adds', () => {
    const attack = {
      ...SWORD,
      damage: '1d1',
      critical_dice: '2d1',
      extra_damage: '10d1',
      extra_type: 'fire',
      critical_extra: '20d1',
    };
    expect(computeSwingOdds('dnd5e', createSheet({}, attack), PASSIVE).damageOn('critical')).toBeCloseTo(33, 9);
  });
});
