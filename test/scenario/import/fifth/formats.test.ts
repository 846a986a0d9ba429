import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readAction } from '../../../../src/scenario/import/fifth/attack.js';
import { parseFiveEtoolsMonster } from '../../../../src/scenario/import/fifth/sources/five-etools.js';
import { parseFoundryActor } from '../../../../src/scenario/import/fifth/sources/foundry/actor.js';
import { findStatblocks, parseStatblock } from '../../../../src/scenario/import/fifth/sources/obsidian.js';
import { parseTextBlocks } from '../../../../src/scenario/import/fifth/sources/text.js';
import { isSpellcasting, parseSpellLists } from '../../../../src/scenario/import/fifth/spells.js';
import { removeHiddenMarkup } from '../../../../src/scenario/import/printed/markup.js';
import { parseYamlDocuments } from '../../../../src/scenario/import/yaml-data.js';
import { importFixture, readPasted } from '../../../support/readers.js';
import { getStats } from '../sheets.js';
import { listLostRules } from './accounting.js';

const at = { file: 'sample' };
const findNothing = () => undefined;
const readSample = (file: string) => readFileSync(`test/scenario/import/samples/${file}`, 'utf8');
const parseMarkdown = (text: string) => parseTextBlocks(removeHiddenMarkup(text))[0]!.block;
const parseYaml = (text: string) => parseYamlDocuments(text, at)[0];

const SAMPLES = Object.entries({
  'gm-binder.md': parseMarkdown,
  'homebrewery-2014.md': parseMarkdown,
  'homebrewery-2024.md': parseMarkdown,
  'obsidian.md': (text: string) =>
    parseStatblock(parseYaml(findStatblocks(text)!.statblocks[0]!.yaml), at, findNothing),
  'five-etools.json': (text: string) => parseFiveEtoolsMonster(JSON.parse(text).monster[0], at, findNothing),
  'foundry-6.yml': (text: string) => parseFoundryActor(parseYaml(text), at),
});

test.each(SAMPLES)('%s gives the same sheet as every other format', async (file) => {
  const { creatures, problems, notes } = await importFixture(`samples/${file}`);
  expect([problems, notes]).toEqual([[], undefined]);
  expect(creatures).toMatchObject([{ tags: { challenge: 4, size: 'large', type: 'dragon' }, warnings: [] }]);
  const stats = getStats(creatures[0]!);
  expect({ ...stats, not_modelled: stats.not_modelled?.toSorted() }).toEqual({
    ...{ name: 'Cinder Drake', size: 'large', not_modelled: ['fog cloud', 'tail flick'] },
    ...{ hp: 68, ac: 16, str: 18, dex: 12, con: 16, int: 8, cha: 14, dex_save: 3, con_save: 5 },
    ...{ creature_kind: 'dragon', flight: true, flight_speed: 60 },
    ...{ spells: ['fireball'], caster_level: 4, slots_1: 0, slots_2: 0 },
    ...{ spell_modifier: 2, spell_save_dc: 12, spell_attack_bonus: 4 },
    resistances: ['nonmagical', 'cold'],
    immunities: ['fire', 'frightened'],
    attacks: [
      {
        name: 'bite',
        to_hit: 6,
        damage: '2d8+4',
        damage_type: 'piercing',
        extra_damage: '1d6',
        extra_type: 'fire',
        reach: 10,
      },
      { name: 'claw', count: 2, to_hit: 6, damage: '1d6+4', damage_type: 'slashing', rider: 'prone', save_dc: 14 },
      { name: 'cinder breath', damage: '8d6', damage_type: 'fire', targets: 3, range: 30, save_dc: 13, recharge: 5 },
      { name: 'fireball', innate: true, casts_per_day: 1 },
    ],
  });
});

test.each(SAMPLES)('the block of %s keeps its speeds, reach, reactions and spells', (file, parseBlock) => {
  const { speeds, entries } = parseBlock(readSample(file));
  expect(speeds).toEqual({ walk: 30, fly: 60 });
  expect(readAction('Bite', entries.find(({ name }) => name === 'Bite')!.text)?.attack.reach).toBe(10);
  expect(entries).toContainEqual({ section: 'reaction', name: 'Tail Flick', text: expect.stringContaining('adds 2') });
  expect(parseSpellLists(entries.find(isSpellcasting)!).at(-1)).toMatchObject({
    usesPerDay: 1,
    spells: expect.arrayContaining(['fireball']),
  });
});

test.each(SAMPLES)('a rule added to any entry of %s is named', (file, parseBlock) => {
  expect(listLostRules(parseBlock(readSample(file)))).toEqual([]);
});

test('spell slots and ranges are parsed', () => {
  const text = 'It is a 5th-level caster: Cantrips (at will): light, fire bolt 1st level (4 slots): shield*, sleep';
  expect(parseSpellLists({ section: 'trait', name: 'Spellcasting', text })).toEqual([
    { level: 0, spells: ['light', 'fire bolt'] },
    { level: 1, slotCount: 4, spells: ['shield', 'sleep'] },
  ]);
  expect(
    readAction('Bow', 'Ranged Weapon Attack: +4 to hit, range 80/320 ft. Hit: 3 (1d6) piercing damage.')?.attack,
  ).toMatchObject({ normal_range: 80, range: 320 });
});

test('a copy takes the stats of a creature in the same file, and is refused otherwise', () => {
  const { monster } = JSON.parse(readSample('five-etools.json'));
  const copies = [
    { name: 'Elder', _copy: { name: 'Cinder Drake' }, ac: [18] },
    { name: 'Changed', _copy: { name: 'Cinder Drake', _mod: { action: {} } } },
    { name: 'Stray', _copy: { name: 'Goblin' } },
  ];
  const { creatures, problems } = readPasted(JSON.stringify({ monster: [...monster, ...copies] }), 'a.json');
  expect(getStats(creatures[1]!)).toMatchObject({ name: 'Elder', ac: 18, hp: 68 });
  expect(problems).toMatchObject([
    { code: 'unresolved-copy', creature: 'Changed' },
    { code: 'unresolved-copy', creature: 'Stray' },
  ]);
});

test('an Obsidian note may extend a statblock, and one bad statblock costs no other', () => {
  const more = [
    'extends: Cinder Drake\nname: Runt\nhp: 68\nactions-: [Cinder Breath (Recharge 5-6)]',
    'name: [a',
    'name: Pf\nlayout: Path2eBlock\nstats: [1]',
  ];
  const note = [readSample('obsidian.md'), ...more.map((yaml) => `\`\`\`statblock\n${yaml}\n\`\`\``)].join('\n');
  const { creatures, problems } = readPasted(note, 'a.md');
  expect(creatures.map((creature) => getStats(creature).attacks.length)).toEqual([4, 3]);
  expect(problems.map(({ code }) => code)).toEqual(['invalid-yaml', 'unknown-format']);
});

test('front matter may be the statblock', () => {
  const note =
    '---\nstatblock: true\nname: Newt\nac: 12 (hide)\nhit_dice: 2d8 + 2\nstats: [10, 10, 12, 2, 10, 4]\n---\nA newt.';
  expect(readPasted(note, 'a.md').creatures.map(getStats)).toMatchObject([{ name: 'Newt', ac: 12, hp: 11 }]);
});

test.each([
  ['a.txt', 'Newt\nAC 11, HP 5, ATK 1 club +0 (1d4), MV near, LV 1'],
  ['a.txt', 'Newt\nMedium natural beast\nHP 46; Bloodied 23\nAC 17; Fortitude 15, Reflex 14, Will 12'],
  ['a.txt', 'Newt\nArmor Class: 3\nHit Dice: 1\nAttacks: 1 bite\nDamage: 1d6\nSave: F1\nMorale: -1'],
  ['a.md', '# Shopping\n\nEggs'],
  ['a.json', '{"Name": "Newt", "HP": {"Value": 7}}'],
  ['a.json', '{"name": "Newt", "type": "npc", "_stats": {"systemId": "pf2e", "systemVersion": "6.0"}}'],
  ['a.yml', 'name: Newt\nstamina: 20'],
])('%s in another format gets one message: %j', (file, text) => {
  expect(readPasted(text, file)).toMatchObject({ creatures: [], problems: [{ code: 'unknown-format' }] });
});

test('YAML whose aliases expand past the limit is refused', () => {
  const levels = Array.from({ length: 9 }, (_, index) => `k${index + 1}: &k${index + 1} [${`*k${index},`.repeat(9)}]`);
  expect(readPasted(`k0: &k0 [a]\n${levels.join('\n')}`, 'a.yml').problems).toMatchObject([{ code: 'limit-exceeded' }]);
});
