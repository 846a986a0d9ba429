/** The 3.5e reader against the SRD's own blocks, which are kept outside the project. */
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import type { ImportedCreature } from '../src/scenario/import/result.js';
import { OWN } from '../src/scenario/sheets/sheet.js';
import { createInitialStatEvaluator } from '../src/scenario/sheets/stat-evaluator.js';
import { readOldSchoolText, readThirdJson, readThirdText } from '../test/support/readers.js';
import { compileScenario, createDuel, findRow, getStat, simulateScenario } from '../test/support/scenarios.js';

const DATA = '../shared/data';
const importFile = (path: string): string => readFileSync(`${DATA}/${path}`, 'utf8');
const records: Record<string, string>[] = JSON.parse(importFile('srd35/monsters.json'));
const { creatures, problems } = readThirdJson(records, (index) => ({ file: 'monsters.json', line: index }))!;
const RULES = ['dnd35', 'accuracy-impact'];

function getAttacks({ sheet }: ImportedCreature): Record<string, unknown>[] {
  return (sheet as { under: { dnd35: { attacks?: Record<string, unknown>[] } } }).under.dnd35.attacks ?? [];
}

describe('the bestiary', () => {
  test('every monster imports', () => {
    expect(problems).toEqual([]);
    expect(creatures).toHaveLength(446);
  });

  test('the rule derives the printed AC, initiative, Reflex save and attack bonuses', () => {
    for (const creature of creatures) {
      const record = records[creature.at.line!]!;
      const printed = (field: string): string => (record[field] ?? '').replaceAll('–', '-').replaceAll('+ ', '+');
      const sheet = createInitialStatEvaluator(
        compileScenario(createDuel('dnd35', creature.sheet, 'commoner')).types[0]!.sheet,
      );
      const stat = (name: string, attack = OWN): number => Number(sheet.stat(name, attack));
      expect(stat('ac'), creature.name).toBe(Number(/\d+/.exec(printed('armor_class'))![0]));
      expect(stat('initiative'), creature.name).toBe(Number(printed('initiative')) || 0);
      const reflex = /Ref ([+-]\d+)/.exec(printed('saves'));
      if (reflex) expect(stat('reflex'), creature.name).toBe(Number(reflex[1]) || 0);

      for (const [index, attack] of getAttacks(creature).entries()) {
        if (attack.automatic || attack.rake || attack.targets) continue;
        const bonuses = Array.from(
          { length: stat('iteratives', index) },
          (_, swing) => stat('to_hit', index) - 5 * swing,
        );
        const run = bonuses.map((bonus) => `${bonus < 0 ? '-' : '\\+'}${Math.abs(bonus)}`).join('/');
        const damage = String(attack.damage).replace('+', '\\+');
        expect(printed('full_attack') || printed('attack'), creature.name).toMatch(
          new RegExp(`(?<![/\\d])${run}[a-z*, ]*\\((?:[^()]*, )?${damage}(?![\\d+-])`),
        );
      }
    }
  });

  test('at least 150 have nothing in not_modelled', () => {
    expect(creatures.filter(({ sheet }) => !sheet.not_modelled).length).toBeGreaterThanOrEqual(150);
  });

  // The DCs that the SRD's paragraphs print, in the order of its tables.
  test.each([
    [/Viper/, 'venom_dc', [10, 10, 11, 11, 14]],
    [/^Monstrous Centipede/, 'venom_dc', [10, 10, 10, 11, 14, 17, 23]],
    [/^Monstrous Scorpion/, 'venom_dc', [12, 12, 13, 14, 18, 23, 33]],
    [/^Monstrous Spider/, 'venom_dc', [10, 10, 12, 13, 16, 20, 28]],
    [/^Monstrous Spider/, 'web_dc', [14, 14, 16, 17, 20, 24, 32]],
    // The hellwasp swarm's printed 18 leaves out its Ability Focus, which the formula adds.
    [/^(?:Purple Worm|Hellwasp Swarm|Wyvern|Giant Bee|Giant Wasp)$/, 'venom_dc', [25, 18 + 2, 17, 11, 14]],
    [/^Fire Elemental/, 'burn_dc', [11, 14, 17, 22, 24, 26]],
    [/^(?:Elephant|Triceratops|Gorgon|Treant|Giant Stag Beetle)$/, 'trample_dc', [25, 28, 19, 22, 19]],
    [/^(?:Ghoul|Ghast)$/, 'paralysis_dc', [12, 15]],
    [/^(?:Ghast|Troglodyte)$/, 'stench_dc', [15, 13]],
    [/Swarm$/, 'swarm_dc', [11, 13, 18, 12, 12, 11]],
  ])('%s: the general formula gives the printed %s', (pattern, stat, expected) => {
    const sheets = creatures.filter(({ name }) => pattern.test(name)).map(({ sheet }) => sheet);
    expect(sheets.map((sheet) => Number(getStat('dnd35', sheet, stat)))).toEqual(expected);
  });

  test('few figures are left unexplained by their parts', () => {
    const differing = creatures.filter(({ warnings }) =>
      warnings.some((warning) => warning.includes('its parts give')),
    );
    // Six of them differ only in a missile attack.
    expect(differing.length).toBeLessThanOrEqual(32);
  });

  test('at least 435 fight under both rules, and the rest say that they cannot', async () => {
    // It takes every kind of damage, and falls soon.
    const dummy = { hp: 3, reflex: 0, attacks: [{ damage: '1d6', damage_type: 'fire' }] };
    let fighting = 0;
    for (const creature of creatures) {
      // Choosing the best Power Attack takes a second. The next test does that.
      const { dnd35 } = creature.sheet.under as { dnd35: object };
      const sheet = { ...creature.sheet, under: { dnd35: { ...dnd35, power_attack: 0 } } };
      const scenario = { ...createDuel('dnd35', sheet, dummy), rules: RULES, max_rounds: 20 };
      const study = await simulateScenario(scenario, { trials: 30 });
      if (RULES.every((rule) => findRow(study, 'first', rule).damage_per_round!.value > 0)) fighting++;
      else expect(creature.warnings, creature.name).toContain('It has no attack that takes hit points.');
    }
    expect(fighting).toBeGreaterThanOrEqual(435);
  });
});

test.each(['dnd35', 'accuracy-impact', 'armor-as-dr', 'bell-curve', 'injury', 'vitality-and-wounds'])(
  'under %s, creatures that have every feature among them fight a party from a distance',
  async (rule) => {
    const covered = new Set<string>();
    const sample = creatures.filter(({ sheet, warnings }) => {
      if (warnings.includes('It has no attack that takes hit points.')) return false;
      const count = covered.size;
      for (const [stat, value] of Object.entries((sheet.under as { dnd35: object }).dnd35))
        if (value === true) covered.add(stat);
      return covered.size > count;
    });
    expect(covered.size).toBeGreaterThanOrEqual(30);
    for (const { name, sheet } of sample) {
      const sides = { monsters: ['2 monster'], party: ['knight', 'cleric'] };
      const study = await simulateScenario(
        { rules: [rule], creatures: { monster: sheet }, sides, distance: 60, max_rounds: 30 },
        { trials: 100, measure: 'fight' },
      );
      const dealt = study.results.map((row) => row.creatures![0]!.damage_dealt.value);
      expect(Math.max(...dealt), name).toBeGreaterThan(0);
    }
  },
);

describe('the pasted samples', () => {
  const samples = readdirSync(`${DATA}/samples/text-35e`);

  test.each(samples)('%s gives the same sheets as the JSON', (file) => {
    const reading = readThirdText(importFile(`samples/text-35e/${file}`), file);
    expect(reading.problems).toEqual([]);
    expect(reading.creatures).toHaveLength(file.startsWith('ogre') ? 2 : 1);
    for (const { name, sheet, tags, warnings } of reading.creatures) {
      const twin = creatures.find((creature) => creature.name === name)!;
      expect({ sheet, tags, warnings }).toEqual({ sheet: twin.sheet, tags: twin.tags, warnings: twin.warnings });
    }
  });

  test('the whole bestiary, pasted as lines, gives the same sheets', () => {
    const label = (field: string): string =>
      ({ size_type: 'Size/Type', base_attack_grapple: 'Base Attack/Grapple', space_reach: 'Space/Reach' })[field] ??
      field.replaceAll('_', ' ');
    const paste = records
      .map(({ name, heading: _, file: __, ...fields }) =>
        [name, ...Object.entries(fields).map(([field, text]) => `${label(field)}: ${text}`)].join('\n'),
      )
      .join('\n\n');
    const pasted = readThirdText(paste, 'all.txt').creatures;
    expect(pasted.map(({ name, sheet }) => [name, sheet])).toEqual(creatures.map(({ name, sheet }) => [name, sheet]));
    expect(readOldSchoolText(paste, 'all.txt')).toEqual({ creatures: [], problems: [] });
  });

  test('the cat from a paste has the exact figures of the built-in cat', async () => {
    const [cat] = readThirdText(importFile('samples/text-35e/cat.md'), 'cat.md').creatures;
    for (const rule of RULES) {
      const [mine, builtIn] = await Promise.all(
        [cat!.sheet, 'cat'].map(async (sheet) =>
          findRow(await simulateScenario(createDuel(rule, sheet, 'commoner'), { exact: true }), 'first'),
        ),
      );
      expect(mine!.win_rate!.value).toBeCloseTo(builtIn!.win_rate!.value, 12);
    }
  });

  test("neither reader claims the fifth edition's blocks", () => {
    for (const folder of ['text-5e-srd51', 'text-5e-srd52']) {
      for (const file of readdirSync(`${DATA}/samples/${folder}`)) {
        for (const reader of [readThirdText, readOldSchoolText])
          expect(reader(importFile(`samples/${folder}/${file}`), file)).toEqual({ creatures: [], problems: [] });
      }
    }
    for (const file of readdirSync(`${DATA}/samples/open5e`))
      expect(readThirdJson(JSON.parse(importFile(`samples/open5e/${file}`)), () => ({ file }))).toBeNull();
  });
});
