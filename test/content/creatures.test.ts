import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { SHEET_KEYS } from '../../src/language/rules/compile.js';
import { RuleLoader } from '../../src/language/rules/loader.js';
import { disk } from '../../src/node/files.js';
import { OWN } from '../../src/scenario/sheets/sheet.js';
import { findRow, getStat, simulateScenario } from '../support/scenarios.js';
import { ARCHETYPES, CREATURE_NAMES } from './support.js';

type Block = Record<string, unknown> & { attacks?: Record<string, unknown>[] };
type CreatureFile = Block & { under: Record<string, Block> };

const GAMES = ['dnd35', 'dnd5e', 'bx', 'acsx', 'thac0'];

const readCreatureFile = (name: string): CreatureFile =>
  parse(disk.readBuiltIn('creatures', name.replaceAll(' ', '-')).text);
const createAtLevel = (like: string, level: number) => ({ like, level });

describe('the files', () => {
  const rules = new RuleLoader(disk).loadBuiltInRules();

  /** The keys that neither this game nor a rule that extends it declares. With no game, that no rule declares. */
  function findUnknownKeys(block: Block, game?: string) {
    const family = rules.filter(({ lineage }) => !game || lineage.includes(game));
    const own = Object.keys(block).filter((key) => ![...SHEET_KEYS, 'not_modelled'].includes(key));
    const ofAttacks = (block.attacks ?? []).flatMap(Object.keys);
    return [
      ...own.filter((key) => !family.some(({ stats }) => stats.has(key))),
      ...ofAttacks.filter((key) => !family.some(({ attackStats }) => attackStats.has(key))),
    ];
  }

  test('a misspelt key, or one from another game, is noticed', () => {
    expect(findUnknownKeys({ sheild: 1, bab: 1, ac: 12, attacks: [{ speed: 3 }] }, 'dnd5e')).toEqual([
      'sheild',
      'bab',
      'speed',
    ]);
  });

  test.each(CREATURE_NAMES)('%s has a section for each game, with only keys that the game knows', (name) => {
    const file = readCreatureFile(name);
    expect(file.doc).toMatch(/^[A-Z].*\.$/);
    expect(Object.keys(file.under)).toEqual(GAMES);
    expect(findUnknownKeys(file)).toEqual([]);
    for (const game of GAMES) {
      const section = file.under[game]!;
      expect(findUnknownKeys(section, game), game).toEqual([]);
      expect(section.attacks!.filter((attack) => !attack.heals && !attack.damage_type)).toEqual([]);
    }
    expect(file.under.acsx!.estimate).toBe(true);
    if (!ARCHETYPES.includes(name)) expect(file.under.thac0!.estimate).toBe(true);
  });

  test('the manual lists everyone', () => {
    const manual = readFileSync('docs/creatures.md', 'utf8');
    expect(CREATURE_NAMES.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
  });
});

describe('derived figures equal the printed ones', () => {
  const listAttackLines = (rule: string, sheet: object | string, count: number) =>
    Array.from(
      { length: count },
      (_, index) => `${getStat(rule, sheet, 'to_hit', index)} ${getStat(rule, sheet, 'damage', index)}`,
    );

  test.each([
    ['cat', 14, 14, 4, ['4 1d2-4', '-1 1d3-4']],
    ['kobold', 15, 12, 1, ['1 1d6-1']],
    ['goblin', 15, 12, 1, ['2 1d6']],
    ['orc', 13, 10, 0, ['4 2d4+4']],
    ['wolf', 14, 12, 5, ['3 1d6+1']],
    ['ogre', 16, 8, 0, ['8 2d8+7']],
    ['troll', 16, 11, 4, ['9 1d6+6', '4 1d6+3']],
    ['great wyrm', 41, 2, 22, ['49 4d8+17', '44 4d6+8', '44 2d8+8', '44 4d6+25']],
  ])('dnd35: %s', (name, ac, touch, reflex, attacks) => {
    expect(['ac', 'touch_ac', 'reflex'].map((stat) => Number(getStat('dnd35', name, stat)))).toEqual([
      ac,
      touch,
      reflex,
    ]);
    expect(listAttackLines('dnd35', name, attacks.length)).toEqual(attacks);
  });

  test.each([
    ['commoner', 10, 4, ['2 1d4']],
    ['goblin', 15, 7, ['4 1d6+2']],
    ['orc', 13, 15, ['5 1d12+3']],
    ['wolf', 13, 11, ['4 2d4+2']],
    ['ogre', 11, 59, ['6 2d8+4']],
    ['troll', 15, 84, ['7 1d6+4', '7 2d6+4']],
    ['fire giant', 18, 162, ['11 6d6+7']],
    ['red dragon', 19, 256, ['14 2d10+8', '14 2d6+8']],
    ['great wyrm', 22, 546, ['17 2d10+10', '17 2d6+10']],
  ])('dnd5e: %s', (name, ac, hp, attacks) => {
    expect(['ac', 'hp'].map((stat) => Number(getStat('dnd5e', name, stat)))).toEqual([ac, hp]);
    expect(listAttackLines('dnd5e', name, attacks.length)).toEqual(attacks);
  });

  test.each([
    ['commoner', 20, 9, 16],
    ['bandit', 19, 6, 13],
    ['goblin', 19, 6, 16],
    ['hobgoblin', 18, 6, 14],
    ['ogre', 15, 5, 12],
    ['troll', 13, 4, 12],
    ['red dragon', 11, -1, 8],
    ['tyrannosaurus', 6, 3, 8],
  ])('bx: %s', (name, ...printed) => {
    expect(['thac0', 'descending_ac', 'save'].map((stat) => Number(getStat('bx', name, stat)))).toEqual(printed);
  });
});

describe('archetypes', () => {
  test.each([
    ['dnd35', 'knight', 1, 'hp', OWN, '12'],
    ['dnd35', 'knight', 12, 'to_hit', 0, '18'],
    ['dnd35', 'knight', 12, 'damage', 0, '2d6+10'],
    ['dnd35', 'knight', 16, 'iteratives', 0, '4'],
    ['dnd35', 'rogue', 20, 'bab', OWN, '15'],
    ['dnd35', 'rogue', 19, 'sneak_attack', 0, '10d6'],
    ['dnd35', 'monk', 20, 'dice', 0, '2d10'],
    ['dnd35', 'monk', 20, 'iteratives', 0, '5'],
    ['dnd35', 'barbarian', 19, 'damage_reduction', OWN, '5'],
    ['dnd35', 'wizard', 20, 'damage', 2, '10d6'],
    ['dnd5e', 'knight', 5, 'hp', OWN, '44'],
    ['dnd5e', 'knight', 5, 'to_hit', 0, '7'],
    ['dnd5e', 'knight', 20, 'count', 0, '4'],
    ['dnd5e', 'archer', 1, 'to_hit', 0, '7'],
    ['dnd5e', 'barbarian', 16, 'damage', 0, '1d12+5'],
    ['dnd5e', 'rogue', 9, 'burst', 0, '5d6'],
    ['dnd5e', 'wizard', 11, 'damage', 0, '3d10+5'],
    ['dnd5e', 'wizard', 5, 'save_dc', 2, '15'],
    ['bx', 'knight', 7, 'thac0', OWN, '14'],
    ['bx', 'fighter', 1, 'descending_ac', OWN, '4'],
    ['bx', 'cleric', 11, 'hp', OWN, '42'],
    ['thac0', 'knight', 9, 'thac0', OWN, '12'],
    ['thac0', 'knight', 13, 'attacks_per_round', 0, '2.5'],
    ['thac0', 'rogue', 1, 'descending_ac', OWN, '5'],
  ])('%s: a %s of level %i, its %s', (rule, name, level, stat, attack, expected) => {
    expect(getStat(rule, createAtLevel(name, level), stat, attack)).toBe(expected);
  });

  test.each([
    ['knight', '10/18'],
    ['rogue', '13/14'],
    ['monk', '15/15'],
  ])('a first-level %s has the split AC of the glancing-blows example', (name, split) => {
    expect(['evasion_ac', 'ac'].map((stat) => getStat('glancing-blows', createAtLevel(name, 1), stat)).join('/')).toBe(
      split,
    );
  });

  test.each(ARCHETYPES)('magic armour moves the AC of the %s, once', (name) => {
    const computeGain = (rule: string, stat: string) =>
      Number(getStat(rule, { like: name, armor_plus: 2 }, stat)) - Number(getStat(rule, name, stat));
    expect([
      computeGain('dnd5e', 'ac'),
      computeGain('glancing-blows', 'evasion_ac'),
      computeGain('acsx', 'acsx_ac'),
      computeGain('bx', 'descending_ac'),
      computeGain('thac0', 'descending_ac'),
    ]).toEqual([2, 2, 2, -2, -2]);
  });

  test("Dexterity adds nothing to the cleric's guiding bolt", () => {
    const cleric = { like: 'cleric', spells: ['guiding bolt'] };
    expect(getStat('dnd5e', cleric, 'damage', 1, { 'a.dex': 18 })).toBe('4d6');
  });

  test('a magic weapon adds once, beside a class bonus', () => {
    const set = { 'a.enhancement': '2' };
    expect(getStat('dnd35', 'knight', 'damage', 0, set)).toBe('2d6+8');
    expect(getStat('dnd5e', 'archer', 'to_hit', 0, set)).toBe('11');
  });
});

test('the cat beats the commoner as often as in the house-cat scenario', async () => {
  const study = await simulateScenario(
    {
      rules: ['dnd35', 'accuracy-impact'],
      sides: { cat: ['cat'], man: ['commoner'] },
    },
    { exact: true, measure: 'fight' },
  );
  expect(findRow(study, 'cat', 'dnd35').win_rate!.value).toBeCloseTo(0.516225813, 8);
  expect(findRow(study, 'cat', 'accuracy-impact').win_rate!.value).toBeCloseTo(0.699586025, 8);
});
