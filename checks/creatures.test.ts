/** Holds the built-in sheets to the bestiaries and class tables in ../shared/data. It shares no code with the importers. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { OWN } from '../src/scenario/sheets/sheet.js';
import { ARCHETYPES, CREATURE_NAMES } from '../test/content/support.js';
import { getStat } from '../test/support/scenarios.js';

// biome-ignore lint/suspicious/noExplicitAny: The files have no published types.
type Entry = Record<string, any>;

const MONSTERS = CREATURE_NAMES.filter((name) => !ARCHETYPES.includes(name));
const DAMAGE_TYPES = ['acid', 'cold', 'fire', 'lightning', 'necrotic', 'poison', 'psychic', 'radiant', 'thunder'];

const readData = (path: string) => JSON.parse(readFileSync(`../shared/data/${path}`, 'utf8').replaceAll('–', '-'));
const readSection = (name: string, game: string): Entry =>
  parse(readFileSync(`scenarios/creatures/${name.replaceAll(' ', '-')}.yaml`, 'utf8')).under[game];

/** Pairs each monster with its entry. An alias of null means that the game prints no such creature. */
function matchEntries(entries: Entry[], aliases: Record<string, string | null>): [string, Entry][] {
  return MONSTERS.filter((name) => aliases[name] !== null).map((name) => {
    const title = aliases[name] ?? name;
    return [name, entries.find((entry) => entry.name.toLowerCase() === title) ?? expect.unreachable(title)];
  });
}

/** The numeric value, under `rule`, of each stat that `expected` names. */
function expectStats(rule: string, creature: string | object, expected: Record<string, number>, attack = OWN) {
  const actual = Object.keys(expected).map((stat) => [stat, Number(getStat(rule, creature, stat, attack))]);
  expect(Object.fromEntries(actual)).toEqual(expected);
}

describe('dnd5e monsters', () => {
  const pairs = matchEntries(readData('5e-srd51/5e-SRD-Monsters.json'), {
    'red dragon': 'adult red dragon',
    'great wyrm': 'ancient red dragon',
    tyrannosaurus: 'tyrannosaurus rex',
  });
  const ABILITIES = ['strength', 'dexterity', 'constitution', 'intelligence', 'wisdom', 'charisma'];
  const CONDITIONS = [
    'poisoned',
    'frightened',
    'grappled',
    'restrained',
    'prone',
    'stunned',
    'paralyzed',
    'petrified',
    'charmed',
  ];
  const toDefences = (printed: string[]) =>
    printed.map((text) => (/nonmagical/.test(text) ? 'nonmagical' : text)).sort();

  test.each(pairs)('%s has the printed scores, saves and defences', (name, entry) => {
    const [armor] = entry.armor_class;
    const expected: Record<string, number> = {
      hp: entry.hit_points,
      ac: armor.value,
      speed: Math.max(...[entry.speed.walk, entry.speed.fly ?? '0'].map((text) => Number.parseInt(text, 10))),
    };
    for (const ability of ABILITIES) {
      const key = ability.slice(0, 3);
      const save = entry.proficiencies.find(({ proficiency }: Entry) => proficiency.index === `saving-throw-${key}`);
      expected[key] = entry[ability];
      expected[`${key}_save`] = save?.value ?? Math.floor((entry[ability] - 10) / 2);
    }
    expectStats('splintered-shields', name, { ...expected, shield: /shield/i.test(JSON.stringify(armor)) ? 2 : 0 });
    expect(['size', 'creature_kind'].map((stat) => getStat('dnd5e', name, stat))).toEqual([
      entry.size.toLowerCase(),
      entry.type,
    ]);

    const { immunities = [], resistances = [], vulnerabilities = [], ...section } = readSection(name, 'dnd5e');
    const conditions = entry.condition_immunities.map(({ index }: Entry) => index);
    expect([immunities.toSorted(), resistances.toSorted(), vulnerabilities.toSorted()]).toEqual([
      toDefences([...entry.damage_immunities, ...CONDITIONS.filter((condition) => conditions.includes(condition))]),
      toDefences(entry.damage_resistances),
      toDefences(entry.damage_vulnerabilities),
    ]);
    const traits = (entry.special_abilities ?? []).map((trait: Entry) => trait.name);
    expect(['pack_tactics' in section, 'regeneration' in section]).toEqual(
      ['Pack Tactics', 'Regeneration'].map((trait) => traits.includes(trait)),
    );
  });

  test.each(pairs)('%s has the printed attacks', (name, entry) => {
    for (const [index, attack] of readSection(name, 'dnd5e').attacks.entries()) {
      // Digestion is a part of the bite's text.
      const title = attack.name === 'digestion' ? 'bite' : attack.name;
      const action = [...entry.actions, ...(entry.legendary_actions ?? [])].find((action: Entry) =>
        action.name.toLowerCase().split(' (')[0].endsWith(title),
      );
      const text = action.desc.replaceAll(/ ([-+]) /g, '$1');
      const readStat = (stat: string) => getStat('dnd5e', name, stat, index);
      const distance = attack.targets
        ? `\\b${readStat('range')}(-foot| f)`
        : attack.ranged
          ? `range ${readStat('normal_range')}/${readStat('range')} f`
          : `reach ${readStat('reach')} f`;
      if (title === attack.name) expect(text).toMatch(new RegExp(distance));
      if (!attack.targets) expect(Number(readStat('to_hit')), attack.name).toBe(action.attack_bonus);
      if (attack.save_dc && attack.allows_save !== false) expect(text).toContain(`DC ${attack.save_dc} `);
      if (attack.damage !== 0)
        expect(text.replaceAll(')', '')).toContain(`${readStat('damage')} ${attack.damage_type} damage`);
      expect(attack.extra_damage && `${attack.extra_damage}) ${attack.extra_type}`).toBe(
        /plus \d+ \((\w+\) \w+)/.exec(text)?.[1],
      );
    }
  });
});

describe('dnd35 monsters', () => {
  const warriors = ['goblin', 'hobgoblin', 'kobold', 'orc'].map((name) => [name, `${name}, 1st-level warrior`]);
  const pairs = matchEntries(readData('srd35/monsters.json'), {
    ...Object.fromEntries(warriors),
    ...{ bandit: null, commoner: null, 'young red dragon': null, 'red dragon': null, 'great wyrm': null },
    'black bear': 'bear, black',
    'brown bear': 'bear, brown',
    'giant rat': 'dire rat',
    'hell hound': 'hellhound',
    hydra: 'five-headed hydra',
    skeleton: 'human warrior skeleton',
    zombie: 'human commoner zombie',
  });
  const findNumber = (pattern: RegExp, text: string) => Number(pattern.exec(text)?.[1] ?? 0);

  test.each(pairs)('%s has the printed scores, saves and defences', (name, entry) => {
    const qualities = entry.special_qualities.toLowerCase();
    const isUndead = entry.size_type.includes('Undead');
    expectStats('dnd35', name, {
      hp: findNumber(/\((\d+) hp/, entry.hit_dice),
      ac: findNumber(/^(\d+)/, entry.armor_class),
      touch_ac: findNumber(/touch (\d+)/, entry.armor_class),
      initiative: Number(entry.initiative),
      speed: Math.max(findNumber(/^(\d+)/, entry.speed), findNumber(/fly (\d+)/, entry.speed)),
      bab: findNumber(/^(\+\d+)/, entry.base_attack_grapple),
      str: findNumber(/Str (\d+)/, entry.abilities),
      dex: findNumber(/Dex (\d+)/, entry.abilities),
      con: findNumber(/Con (\d+)/, entry.abilities),
      reflex: findNumber(/Ref ([-+]\d+)/, entry.saves),
      will: findNumber(/Will ([-+]\d+)/, entry.saves),
      hit_dice_count: findNumber(/^(\d+)/, entry.hit_dice) / (findNumber(/^1\/(\d)/, entry.hit_dice) || 1),
      grapple: findNumber(/\/([-+]\d+)/, entry.base_attack_grapple),
      fly_speed: findNumber(/fly (\d+)/, entry.speed),
      damage_reduction: findNumber(/damage reduction (\d+)/, qualities),
      regeneration: findNumber(/(?:regeneration|fast healing) (\d+)/, qualities),
    });
    expectStats('injury', name, { fortitude: findNumber(/Fort ([-+]\d+)/, entry.saves) });
    expect(['size', 'immune_to_criticals', 'reduction_bypass'].map((stat) => getStat('dnd35', name, stat))).toEqual([
      entry.size_type.split(' ')[0].toLowerCase(),
      String(isUndead),
      /damage reduction \d+\/(\w+)/.exec(qualities)?.[1] ?? 'none',
    ]);

    const { immunities = [], vulnerabilities = [] } = readSection(name, 'dnd35');
    expect(DAMAGE_TYPES.filter((type) => immunities.includes(type))).toEqual(
      DAMAGE_TYPES.filter((type) => qualities.includes(`immunity to ${type}`) || (isUndead && type === 'poison')),
    );
    expect(vulnerabilities).toEqual(DAMAGE_TYPES.filter((type) => qualities.includes(`vulnerability to ${type}`)));
  });

  test.each(pairs)('%s has the printed full attack', (name, entry) => {
    const routine = entry.full_attack.split(/;? or /)[0];
    const printed = [...routine.matchAll(/(?:(\d) )?[a-z ]+?([-+]\d+)[/+\d]* melee,? \((\d+d\d+(?:[-+]\d+)?)/gi)].map(
      ([, count = 1, toHit, damage]) => `${count} at ${Number(toHit)} for ${damage}`,
    );
    const actual = readSection(name, 'dnd35').attacks.flatMap((attack: Entry, index: number) => {
      const readStat = (stat: string) => getStat('dnd35', name, stat, index);
      return attack.targets || attack.count === 0
        ? []
        : `${readStat('count')} at ${readStat('to_hit')} for ${readStat('damage')}`;
    });
    expect(actual).toEqual(printed);
  });
});

test.each(
  matchEntries(readData('old-school/monsters.json').monsters, {
    ...{ cat: null, 'young red dragon': null, 'great wyrm': null },
    'brown bear': 'grizzly bear',
    commoner: 'normal human',
    'hell hound': 'hellhound (4)',
    hydra: 'hydra (5)',
    lizardfolk: 'lizard man',
    owlbear: 'owl bear',
    tyrannosaurus: 'tyrannosaurus rex',
    wolf: 'normal wolf',
  }),
)('bx: %s has the printed figures', (name, { hit_dice, ac, thac0, morale, saves, attacks, movement }) => {
  expectStats('bx', name, {
    speed: movement[0].encounter_rate_feet,
    hp: hit_dice.average_hp ?? hit_dice.fixed_hp,
    descending_ac: ac,
    thac0,
    morale_score: morale,
    save: saves.values.paralysis,
    breath_save: saves.values.breath,
  });
  const weapons = readSection(name, 'bx').attacks.filter(({ targets }: Entry) => !targets);
  // The wight's touch deals no damage, so its sheet has an estimate.
  if (name === 'wight') return;
  expect(weapons.map(({ count = 1, damage, dice }: Entry) => [count, damage ?? dice])).toEqual(
    attacks[0].attacks.map(({ count, damage }: Entry) => [count, damage]),
  );
});
