/** The fifth-edition readers against the reference data. */
import { globSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readFifthJson, readFifthText } from '../src/scenario/import/fifth/index.js';
import { parseApiMonster } from '../src/scenario/import/fifth/sources/api.js';
import { parseFoundryActor } from '../src/scenario/import/fifth/sources/foundry/actor.js';
import { parseTextBlocks } from '../src/scenario/import/fifth/sources/text.js';
import { ATTACK_SPELLS, NON_COMBAT_SPELLS } from '../src/scenario/import/fifth/spellcasting.js';
import type { ImportResult } from '../src/scenario/import/result.js';
import { listLostRules } from '../test/scenario/import/fifth/accounting.js';
import type { FifthSheet } from '../test/scenario/import/fifth/sheet.js';
import { readPasted } from '../test/support/readers.js';
import { createDuel, findRow, simulateScenario } from '../test/support/scenarios.js';
import { FORMAT_WRITERS, formatPlainText } from './import-writers.js';

const DATA = '../shared/data';
const readText = (file: string) => readFileSync(join(DATA, file), 'utf8');

function importText(file: string): ImportResult {
  const text = readText(file);
  return file.endsWith('.json') ? readFifthJson(JSON.parse(text), () => ({ file }))! : readFifthText(text, file);
}

const BESTIARY = '5e-srd51/5e-SRD-Monsters.json';
const monsters = JSON.parse(readText(BESTIARY));
const { creatures, problems } = importText(BESTIARY);
const getSheet = (name: string) => creatures.find((one) => one.name === name)!.sheet as FifthSheet;
const samples = (readdirSync(join(DATA, 'samples'), { recursive: true }) as string[])
  .filter((file) => /\.(json|md|txt)$/.test(file) && !file.includes('LICENSE'))
  .map((file) => join('samples', file));

const INERT_ACTIONS = ['change shape', 'heart sight', 'illusory appearance', 'ink cloud', 'read thoughts', 'shriek'];
/** The actions whose feature has another name. */
const FEATURES_BY_ACTION = { haste: ['quicken'], 'invisible passage': ['invisibility'], teleport: ['blink'] };

describe('the 5.1 bestiary', () => {
  it('imports whole', () => {
    expect(problems).toEqual([]);
    expect(creatures).toHaveLength(334);
  });

  it('qualifies the names of exactly the monsters that lack a main ability', () => {
    const entries = creatures.flatMap(({ name, sheet }) => (sheet.without ? [[name, sheet.without]] : []));
    expect(Object.fromEntries(entries)).toEqual({
      Androsphinx: ['roar'],
      Ghost: ['possession'],
      Priest: ['divine eminence'],
      Rakshasa: ['spells'],
      'Succubus/Incubus': ['draining kiss'],
    });
  });

  it('has nothing left out for 250 monsters, 60 of them of challenge 5 or more', () => {
    const whole = creatures.filter(({ sheet }) => !sheet.not_modelled);
    expect(whole.length).toBeGreaterThanOrEqual(250);
    expect(whole.filter(({ tags }) => tags.challenge >= 5).length).toBeGreaterThanOrEqual(60);
  });

  it('writes only stats that a test of the rule uses', () => {
    const files = globSync('test/content/**/*.ts').map((file) => readFileSync(file, 'utf8'));
    const tests = files.join(' ');
    const isTested = (stat: string) => tests.includes(stat) || tests.includes(`'${stat.replaceAll('_', ' ')}'`);
    const written = creatures.flatMap(({ name }) => {
      const { attacks, ...stats } = getSheet(name).under.dnd5e;
      return [stats, ...attacks].flatMap(Object.keys);
    });
    expect([...new Set(written)].filter((stat) => !isTested(stat) && !/^(?:slots_\d|\w{3}_save)$/.test(stat))).toEqual(
      [],
    );
  });

  it('has no spell to which a trait that is taken to be inert would answer', () => {
    expect(ATTACK_SPELLS.filter((spell) => /polymorph|antimagic|dispel magic/.test(spell))).toEqual([]);
  });

  it('fights under both rules, wherever there is an attack', async () => {
    const armed = monsters.filter(({ actions = [] }) => actions.some(({ desc }) => /to hit/.test(desc)));
    expect(armed).toHaveLength(330);
    const dummy = { hp: 30, ac: 10, attacks: [{ to_hit: 5, damage: '2d10+20', damage_type: 'force' }] };
    for (const { name } of armed)
      for (const rule of ['dnd5e', 'glancing-blows']) {
        const row = findRow(await simulateScenario(createDuel(rule, getSheet(name), dummy), { trials: 100 }), 'first');
        expect(row.hit_rate?.value, `${name}, ${rule}`).toBeGreaterThan(0);
      }
  });

  it("agrees with the API's structured figures, which the reader does not use", () => {
    const differing = monsters.flatMap(({ name, actions }) =>
      getSheet(name).under.dnd5e.attacks.flatMap((attack) => {
        const source = actions.find((action) => action.name.toLowerCase() === attack.name);
        const dice = source?.damage?.[0]?.damage_dice?.replaceAll(' ', '');
        const same = source?.attack_bonus === attack.to_hit && dice === String(attack.damage);
        // A swallow's own figure is the damage to a creature inside.
        return !dice || attack.targets || attack.swallows || same ? [] : `${name}: ${attack.name}`;
      }),
    );
    expect(differing).toEqual([]);
  });

  it('names spells, legendary actions, reactions and every action that is not taken', () => {
    for (const { name, special_abilities = [], legendary_actions = [], reactions = [], actions = [] } of monsters) {
      const { not_modelled = [], under } = getSheet(name);
      const spells = special_abilities
        .flatMap((one) => one.spellcasting?.spells ?? [])
        .map((one) => one.name.toLowerCase());
      const named = [...not_modelled, ...(under.dnd5e.spells ?? []), ...NON_COMBAT_SPELLS].join(', ');
      // The archmage has two spells in its introduction, outside the lists.
      const isNamedWhole = not_modelled.includes('spells') || not_modelled.includes('spellcasting: other effects');
      if (!isNamedWhole) for (const spell of spells) expect(named, name).toContain(spell);
      if (legendary_actions.length > 0 && !under.dnd5e.legendary_actions)
        expect(not_modelled, name).toContain('legendary actions');
      const accounted = [
        ...not_modelled,
        ...INERT_ACTIONS,
        ...Object.keys(FEATURES_BY_ACTION).filter((action) =>
          FEATURES_BY_ACTION[action].some((stat) => under.dnd5e[stat]),
        ),
        ...under.dnd5e.attacks.map((one) => one.name),
        'multiattack',
        'breath weapons',
        ...Object.keys(under.dnd5e).map((stat) => stat.replaceAll('_', ' ')),
      ];
      for (const one of [...reactions, ...actions])
        expect(accounted, name).toContain(one.name.split(' (')[0].toLowerCase());
    }
  });

  it('names a rule that is added to any entry', () => {
    expect(monsters.map(parseApiMonster).flatMap(listLostRules)).toEqual([]);
  });

  it.each(Object.entries(FORMAT_WRITERS))('gives the same sheets from %s', (file, formatBestiary) => {
    const result = readPasted(formatBestiary(monsters), file);
    expect(result.problems).toEqual([]);
    expect(result.creatures.map(({ name, sheet }) => [name, sheet])).toEqual(
      creatures.map(({ name, sheet }) => [name, sheet]),
    );
  });

  it.each([48, 70, 10_000])('gives the same sheets when printed %i columns wide and pasted', (width) => {
    const paste = monsters
      .map(formatPlainText)
      .join('\n')
      .replace(new RegExp(`(.{1,${width}})(?: |$)\\n?`, 'gm'), '$1\n');
    const pasted = readFifthText(paste, 'paste.txt');
    expect(pasted.problems).toEqual([]);
    expect(pasted.creatures.map(({ name }) => name)).toEqual(creatures.map(({ name }) => name));
    for (const { name, sheet } of pasted.creatures) {
      // The parts of a long trait look like traits of their own in plain text, so it may name more.
      const { not_modelled = [], ...stats } = getSheet(name);
      expect({ ...sheet, not_modelled: undefined }, name).toEqual(stats);
      expect.soft(sheet.not_modelled ?? [], name).toEqual(expect.arrayContaining(not_modelled));
    }
  });
});

describe('the samples', () => {
  it.each(samples.filter((file) => !file.includes('35e')))('%s imports', async (file) => {
    const result = importText(file);
    expect(result).toMatchObject({ creatures: [{ warnings: [] }], problems: [] });
    const { name, sheet } = result.creatures[0]!;
    const simulateDuel = async (one: object) =>
      (await simulateScenario(createDuel('glancing-blows', one, 'orc'), { trials: 200, seed: 1 })).results;
    const figures = await simulateDuel(sheet);
    expect(figures[0]!.damage_per_round?.value).toBeGreaterThan(0);
    // The 2024 creatures have other numbers.
    if (file.includes('srd52')) return;
    const twin = getSheet(name.split(' (')[0]!);
    expect(sheet).toEqual(twin);
    expect(figures).toEqual(await simulateDuel(twin));
  });

  it.each(samples.filter((file) => !file.includes('35e')))('%s names a rule that is added to any entry', (file) => {
    const text = readText(file);
    const parseJson = file.includes('foundry') ? parseFoundryActor : parseApiMonster;
    const block = file.endsWith('.json') ? parseJson(JSON.parse(text), { file }) : parseTextBlocks(text)[0]!.block;
    expect(listLostRules(block)).toEqual([]);
  });

  it.each(samples.filter((file) => file.includes('35e')))('%s is left to another reader', (file) => {
    expect(importText(file)).toEqual({ creatures: [], problems: [] });
  });

  it.each(['srd35/monsters.json', 'old-school/monsters.json'])('%s is not claimed', (file) => {
    expect(importText(file)).toBeNull();
  });
});
