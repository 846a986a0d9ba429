import { describe, expect, test } from 'vitest';
import { readThirdText } from '../../../support/readers.js';
import { formatBlock, importStrider } from './block-fixture.js';

/** The strider has 5 Hit Dice, Str 18, Con 16 and Cha 6, so its usual DCs are 16, 15 and 10. */
const importAbility = (specialAttacks, paragraphs = '', changes = {}) =>
  importStrider({ 'Special Attacks': specialAttacks, ...changes }, paragraphs);
const pickVenom = (stats) => Object.fromEntries(Object.entries(stats).filter(([key]) => key.startsWith('venom_')));

describe('poison', () => {
  test.each([
    ['Poison (DC 14, 1d6 Dex)', '', { venom_dc: 14, venom_dex: '1d6' }],
    ['Poison (1d4 Con/1d4 Con)', '', { venom_dc: 15, venom_con: '1d4' }],
    [
      'Poison',
      'Poison (Ex): Injury, Fortitude DC 17, initial and secondary damage 1d4 Str and 1 Con.',
      { venom_dc: 17, venom_str: '1d4', venom_con: 1 },
    ],
    [
      'Poison',
      '**Poison (Ex):** Injury, Fort DC 12, initial damage 1d6 Dex,\nsecondary damage 2d6 Con.',
      { venom_dc: 12, venom_dex: '1d6', venom_secondary_dex: 0, venom_secondary_con: '2d6' },
    ],
  ])('%s with "%s"', (item, paragraph, expected) => {
    const { stats, attacks, sheet } = importAbility(item, paragraph);
    expect(pickVenom(stats)).toEqual(expected);
    expect(attacks.map(({ venomous }) => venomous)).toEqual([false, true]);
    expect(sheet.not_modelled).toBeUndefined();
  });

  test.each([
    '',
    'Poison (Ex): Injury, DC 13, initial damage sleep for 1 minute, secondary damage 1d6 Con.',
    'Poison (Ex): Injury, DC 13, initial damage 1d6 Str, secondary damage 1d6 Wis.',
    'Poison (Ex): Injury, DC 13, initial and secondary damage 1d6 Str plus blindness.',
    'Poison (Ex): Inhaled, DC 13, initial and secondary damage 1d6 Str.',
  ])('with "%s" it is not modelled', (paragraph) =>
    expect(importAbility('Poison', paragraph).sheet.not_modelled).toEqual(['poison']),
  );
});

test.each([
  ['Rend 2d6+6, trip, pounce', '', { rend_damage: '2d6+6', trip: true, pounce: true }],
  ['Trample 2d8+6, powerful charge 4d6+8', '', { trample_dc: 16, powerful_charge_damage: '4d6+8' }],
  [
    'Constrict 1d4 plus 1d6 fire, improved grab',
    'Improved Grab (Ex): It must hit a foe of up to one size larger with its bite. It then holds on.',
    { improved_grab_size: 'huge', constrict_damage: '1d4', constrict_extra_type: 'fire' },
  ],
  [
    'Improved grab (bite), swallow whole',
    'Swallow Whole (Ex): It swallows a foe of up to two sizes smaller. The foe takes 2d6+4 points of crushing damage plus 6 points of acid damage each round. It cuts its way out by dealing 15 points of damage to the gut (AC 13).',
    {
      swallow_whole_size: 'small',
      swallow_whole_damage: '2d6+4',
      swallow_whole_acid: 6,
      swallow_whole_hp: 15,
      swallow_whole_ac: 13,
    },
  ],
  [
    'Stench',
    'Stench: Those within 20 feet are sickened for 1d4 minutes.',
    { stench_rounds: '10 * (1d4)', stench_range: 20 },
  ],
  [
    'Breath weapon (60-ft. line, 6d6 electricity, every 1d4 rounds)',
    '',
    { attacks: [{}, {}, { save_dc: 15, targets: 2 }] },
  ],
])('%s', (items, paragraph, expected) => {
  const { stats, sheet } = importAbility(items, paragraph);
  expect(stats).toMatchObject(expected);
  expect(sheet.not_modelled).toEqual(['poison']);
});

test.each([
  ['Constrict 1d6+4', '', 'constrict'],
  ['Rake 1d6+2', '', 'rake'],
  ['Improved grab', 'Improved Grab (Ex): It must hit with both claws.', 'improved grab'],
  ['Improved grab', 'Improved Grab (Ex): It must hit with its tongue.', 'improved grab'],
  ['Disease', 'Disease (Su): Fortitude DC 16, incubation period 1 minute.', 'disease'],
  ['Rage 2/day', '', 'rage 2/day'],
])('%s with "%s" is not modelled', (item, paragraph, name) =>
  expect(importAbility(item, paragraph).sheet.not_modelled).toEqual(['poison', name]),
);

test('riders are matched to their attacks', () => {
  const fullAttack = '2 claws +8 melee (1d6+4 plus paralysis) and bite +3 melee (1d8+2 plus energy drain plus disease)';
  const { stats, attacks, sheet } = importAbility(
    'Disease, paralysis (1d6 rounds), energy drain (two negative levels)',
    '',
    {
      'Full Attack': fullAttack,
    },
  );
  expect(stats).toMatchObject({ paralysis_dc: 10, paralysis_rounds: '1d6', energy_drain_levels: 2 });
  expect(attacks).toMatchObject([{ drains: false }, { paralyzes: false }]);
  expect(sheet.not_modelled).toBeUndefined();
});

test('speeds, reach, grapple and feats', () => {
  const { stats, attacks } = importStrider({
    Speed: '20 ft. (4 squares), fly 60 ft. (poor)',
    'Base Attack/Grapple': '+5/+17',
    'Space/Reach': '10 ft./10 ft. (15 ft. with bite)',
    Feats: 'Dodge, Power Attack, Blind-Fight',
  });
  expect(stats).toMatchObject({ speed: 20, fly_speed: 60, grapple: 17, dodge_feat: true, power_attack: 'best' });
  expect(attacks.map(({ reach }) => reach)).toEqual([10, 15]);
});

test("a monster of the SRD has the SRD's figures, with a warning, unless its block gives its own", () => {
  const importWasp = (below) =>
    readThirdText(
      `${formatBlock({ 'Special Attacks': 'Poison' }).replace('Bog Strider', 'Wasp, Giant')}\n${below}`,
      'a',
    ).creatures[0];
  expect(importWasp('')).toMatchObject({
    sheet: { under: { dnd35: { venom_dex: '1d6' } } },
    warnings: [expect.stringContaining('1d6 dex')],
  });
  expect(importWasp('Poison (Ex): Initial and secondary damage 2d4 Dex.')).toMatchObject({
    sheet: { under: { dnd35: { venom_dex: '2d4' } } },
    warnings: [],
  });
});
