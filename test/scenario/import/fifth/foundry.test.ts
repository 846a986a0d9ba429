/** The drake has Str +4, Dex +1, Con +3, Wis +0, Cha +2 and a proficiency bonus of 2. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { parseFoundryActor } from '../../../../src/scenario/import/fifth/sources/foundry/actor.js';
import { readPasted } from '../../../support/readers.js';
import { getStats } from '../sheets.js';

const DRAKE = parse(readFileSync('test/scenario/import/samples/foundry-6.yml', 'utf8'));
const [BITE, BREATH] = ['items.3.system', 'items.5.system'];

/** `changes` are values by path. */
function importDrake(changes: object) {
  const actor = structuredClone(DRAKE);
  for (const [path, value] of Object.entries(changes)) {
    const keys = path.split('.');
    const last = keys.pop()!;
    keys.reduce((parent, key) => Object.assign(parent, { [key]: parent[key] ?? {} })[key], actor)[last] = value;
  }
  return readPasted(JSON.stringify(actor), 'drake.json');
}

const createArmor = (type: string, armor: object) => ({
  name: type,
  type: 'equipment',
  system: { equipped: true, type: { value: type }, armor },
});
const WORN = {
  'items.7': createArmor('heavy', { value: 17, magicalBonus: 1 }),
  'items.8': createArmor('shield', { value: 2 }),
};

test.each([
  [{ calc: 'flat', flat: 13 }, WORN, 13],
  [{ calc: 'natural', flat: 13 }, WORN, 15],
  [{ calc: 'default', flat: 13 }, {}, 11],
  [{ calc: 'default' }, WORN, 20],
  [{ calc: 'custom', formula: '@attributes.ac.armor + max(@abilities.con.mod, 1)' }, {}, 13],
  [{ calcs: ['unarmored', 'armored'], flat: 19 }, {}, 11],
  [{ calcs: ['unarmored', 'armored'] }, WORN, 20],
  [{ calcs: ['unarmored', 'mage', 'unarmoredBard'] }, {}, 14],
  [{ calcs: ['unarmored'], formulas: [{ formula: '12 + @prof * 2' }, { formula: '30', armored: true }] }, {}, 16],
  [{ calcs: ['natural'], flat: 13, override: 9 }, WORN, 9],
])('the armour class %j', (ac, items, expected) => {
  expect(getStats(importDrake({ 'system.attributes.ac': ac, ...items }).creatures[0]!).ac).toBe(expected);
});

test.each([[{ calcs: ['homebrewed'] }], [{ calc: 'custom', formula: '10 + @scale.monk.ac' }]])(
  'the armour class %j is refused',
  (ac) => {
    expect(importDrake({ 'system.attributes.ac': ac })).toMatchObject({
      creatures: [],
      problems: [{ code: 'missing-field' }],
    });
  },
);

test.each([
  [{ 'system.bonuses.mwak': { attack: '1', damage: '@prof' } }, { to_hit: 7, damage: '2d8+6' }],
  [
    {
      'system.rolls': {
        attack: { bonus: '1', mwak: { bonus: '2' }, rwak: { bonus: '9' } },
        damage: { mwak: { bonus: '1d4' } },
      },
    },
    { to_hit: 9, damage: '2d8+1d4+4' },
  ],
  [{ [`${BITE}.magicalBonus`]: 1 }, { to_hit: 7, damage: '2d8+5', magical: true }],
  [{ [`${BITE}.activities.biteAttack000000.attack`]: { flat: true, bonus: '4' } }, { to_hit: 4, damage: '2d8+4' }],
  [{ [`${BITE}.activities.biteAttack000000.attack.ability`]: 'none' }, { to_hit: 2, damage: '2d8' }],
  [{ [`${BITE}.damage.base.custom`]: { enabled: true, formula: '(@prof)d6 - 1 + @mod' } }, { damage: '2d6+3' }],
])('%j changes the bite', (changes, expected) => {
  expect(getStats(importDrake(changes).creatures[0]!).attacks[0]).toMatchObject(expected);
});

test.each([
  [{ 'system.attributes.init': { bonus: 'floor(@prof * 1.5)' } }, { initiative: 4 }],
  [{ 'system.attributes.init': { ability: 'cha', roll: { bonus: '@prof' } } }, { initiative: 4 }],
  [{ 'system.rolls.ability.save.bonus': '1' }, { dex_save: 4, wis_save: 1 }],
  [
    { [`${BREATH}.uses`]: { max: '@prof', recovery: [{ period: 'lr' }] } },
    { attacks: [{}, {}, { uses: 2 }, { name: 'fireball' }] },
  ],
  [
    { 'system.abilities.dex.save.roll.mode': 1 },
    { not_modelled: expect.arrayContaining(['advantage or disadvantage on its rolls']) },
  ],
  [{ 'system.attributes.hp.dt': 5 }, { not_modelled: expect.arrayContaining(['damage threshold']) }],
  [
    {
      [`${BITE}.activities.more`]: {
        type: 'damage',
        damage: { parts: [{ number: 3, denomination: 4, types: ['acid'] }] },
      },
    },
    { not_modelled: expect.arrayContaining(['bite: other damage']) },
  ],
])('%j', (changes, expected) => {
  expect(getStats(importDrake(changes).creatures[0]!)).toMatchObject(expected);
});

test('lengths in metres become feet, at 1.5 to 5', () => {
  const actor = structuredClone(DRAKE);
  actor.system.attributes.movement = { units: 'm', bonus: '3', speeds: { walk: '7.5' } };
  actor.items[3].system.range = { units: 'm', reach: 3 };
  const { speeds, entries } = parseFoundryActor(actor, { file: '' });
  expect(speeds).toEqual({ walk: 35 });
  expect(entries.find(({ name }) => name === 'Bite')!.text).toContain('reach 10,');
});

test('a description that disagrees with the stored figures is a warning', () => {
  const text =
    'Melee Weapon Attack: +5 to hit. Hit: 13 (2d8 + 4) piercing damage plus 3 (1d6) fire damage if it is hot.';
  const [drake] = importDrake({ [`${BITE}.description.value`]: text }).creatures;
  expect(drake!.warnings).toEqual([expect.stringContaining('uses +6 to hit and 2d8+4 damage, not +5')]);
  expect(getStats(drake!).attacks[0]).not.toHaveProperty('extra_damage');
  expect(getStats(drake!).not_modelled).toContain('bite: damage if it is hot');
});

test('a later major version is refused by name, whatever its data', () => {
  expect(importDrake({ '_stats.systemVersion': '7.0.1', system: {} }).problems).toMatchObject([
    { code: 'unsupported-foundry-version', cause: expect.stringContaining('dnd5e 7.0.1') },
  ]);
});
