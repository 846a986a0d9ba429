/** Holds the 5e archetypes and spells to the class tables, class features and spells in ../shared/data. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { ATTACK_SPELLS } from '../src/scenario/import/fifth/spellcasting.js';
import { OWN } from '../src/scenario/sheets/sheet.js';
import { getStat } from '../test/support/scenarios.js';

const readData = (name: string) => JSON.parse(readFileSync(`../shared/data/5e-srd51/5e-SRD-${name}.json`, 'utf8'));
const readSection = (name: string) => parse(readFileSync(`scenarios/creatures/${name}.yaml`, 'utf8')).under.dnd5e;
const toIndex = (name: string) => name.replaceAll(/[ /]/g, '-');
const [LEVELS, FEATURES, SPELLS] = ['Levels', 'Features', 'Spells'].map(readData);

const FIGHTERS = ['fighter', 'knight', 'archer'];
const CLASSES = [...FIGHTERS, 'barbarian', 'cleric', 'monk', 'paladin', 'rogue', 'wizard'];
const getClass = (archetype: string) => (FIGHTERS.includes(archetype) ? 'fighter' : archetype);
const listLevels = (archetype: string) =>
  LEVELS.filter((entry) => entry.class.index === getClass(archetype) && !entry.subclass);

describe('the class tables', () => {
  const formatDice = ({ dice_count, dice_value }) => `${dice_count}d${dice_value}`;
  /** A feature's argument counts only from the level that has the feature. */
  const readArgument = (feature: string, argument: string) => (read) =>
    read(feature) === 'true' ? read(`${feature}_${argument}`) : 0;

  test.each([
    ...FIGHTERS.flatMap((name) => [
      [name, 'attacks', (read) => read('count', 0), (row) => 1 + row.extra_attacks],
      [name, 'Action Surge', readArgument('action_surge', 'uses'), (row) => row.action_surges],
      [name, 'Indomitable', readArgument('indomitable', 'uses'), (row) => row.indomitable_uses],
    ]),
    ['barbarian', 'rages', readArgument('rage', 'uses'), (row) => Math.min(100, row.rage_count)],
    ['barbarian', 'rage damage', readArgument('rage', 'damage'), (row) => row.rage_damage_bonus],
    ['barbarian', 'Brutal Critical', readArgument('brutal_critical', 'count'), (row) => row.brutal_critical_dice],
    ['cleric', 'Channel Divinity', (read) => read('channel_divinity_uses'), (row) => row.channel_divinity_charges],
    ['cleric', 'Destroy Undead', (read) => Math.max(0, read('turn_undead_destroys')), (row) => row.destroy_undead_cr],
    ['monk', 'Martial Arts', (read) => read('dice', 0), (row) => formatDice(row.martial_arts)],
    ['monk', 'ki', readArgument('ki', 'points'), (row) => row.ki_points],
    ['monk', 'speed', (read) => read('speed'), (row) => 30 + row.unarmored_movement],
    ['rogue', 'Sneak Attack', (read) => read('burst', 0), (row) => formatDice(row.sneak_attack)],
    ['wizard', 'Arcane Recovery', (read) => read('arcane_recovery_levels'), (row) => row.arcane_recovery_levels],
  ])('the %s has its %s at each level', (like, _, getActual, getExpected) => {
    const entries = listLevels(like);
    expect(entries).toHaveLength(20);
    const createReader =
      (level: number) =>
      (stat, attack = OWN) =>
        getStat('dnd5e', { like, level }, stat, attack);
    expect(entries.map(({ level }) => String(getActual(createReader(level))))).toEqual(
      entries.map((entry) => String(getExpected(entry.class_specific))),
    );
  });

  test.each(['cleric', 'paladin', 'wizard'])('the %s has its slots at each level', (like) => {
    const slots = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    for (const { level, spellcasting } of listLevels(like)) {
      // The wizard has cast mage armor.
      const getExpected = (slot) =>
        (spellcasting[`spell_slots_level_${slot}`] ?? 0) - Number(like === 'wizard' && slot === 1);
      expect(
        slots.map((slot) => Number(getStat('dnd5e', { like, level }, `slots_${slot}`))),
        `level ${level}`,
      ).toEqual(slots.map(getExpected));
    }
  });
});

describe('the class features', () => {
  /** The SRD's features that are part of one of ours with another name. */
  const ALIASES = {
    'martial-arts': 'ki',
    'channel-divinity-turn-the-unholy': 'turn_undead',
    'aura-of-courage': 'aura_of_protection_courage',
    'signature-spell': 'signature_spells',
  };
  const toStat = (index: string) =>
    ALIASES[index] ?? index.replace(/^(monk|rogue|channel-divinity)-|-1-(use|die)$/g, '').replaceAll('-', '_');
  /** Figures of the sheet, later steps of a feature, and headings. */
  const IN_FIGURES = new RegExp(
    `ability-score|style|extra-attack|unarmored|-[23]-(uses|dice)|-rest$|destroy-undead|spellcasting|-spells|^ki$|flurry
    |^channel-divinity$|archetype|path|tradition|domain|oath|(improved|superior)-critical|remarkable|survivor|fast-movement
    |primal-champion|bonus-proficiency|divine-strike|ki-empowered|lay-on-hands|improved-divine|sneak-attack|slippery|sculpt
    `.replaceAll(/\s/g, ''),
  );
  /** They need skills, terrain, disease, charm or more than ten rounds. */
  const OUTSIDE_FIGHTS = new RegExp(
    `expertise|cant$|fast-hands|second-story|supreme-sneak|reliable|magic-device|blindsense|indomitable-might|persistent
    |slow-fall|tongue|timeless|divine-sense|divine-health|aura-of-devotion|aura-improvements|savant`.replaceAll(
      /\s/g,
      '',
    ),
  );
  /** docs/creatures.md names them. */
  const NEVER_CHOSEN = /intimidating|patient-defense|step-of-the-wind|stillness|cleansing-touch/;

  test.each(CLASSES)('the %s gains each at its level, or lists it as not modelled', (like) => {
    const { features, not_modelled: omitted = [] } = readSection(like);
    const checked = FEATURES.filter(
      ({ class: { index: owner }, index }) =>
        owner === getClass(like) &&
        ![IN_FIGURES, OUTSIDE_FIGHTS, NEVER_CHOSEN].some((pattern) => pattern.test(index)) &&
        !omitted.some((name) => index.startsWith(toIndex(name))),
    );
    const findFirstLevel = (stat: string) =>
      listLevels(like).find(({ level }) => getStat('dnd5e', { like, level }, stat) === 'true')?.level;
    expect(checked.map(({ index }) => [index, findFirstLevel(toStat(index))])).toEqual(
      checked.map(({ index, level }) => [index, level]),
    );
    const known = ['death_saves', ...checked.map(({ index }) => toStat(index))];
    expect(Object.keys(features).filter((name) => !known.includes(name.replaceAll(' ', '_')))).toEqual([]);
  });

  test.each([
    ['cleric', 'life'],
    ['wizard', 'evocation'],
  ])('the %s has only spells of its class', (name, subclass) => {
    const available = SPELLS.filter(({ classes, subclasses }) =>
      [...classes, ...subclasses].some(({ index }) => index === name || index === subclass),
    ).map(({ index }) => index);
    expect(available).toEqual(expect.arrayContaining(readSection(name).spells.map(toIndex)));
  });
});

describe.each(ATTACK_SPELLS)('the spell %s', (name) => {
  const entry = SPELLS.find(({ index }) => index === toIndex(name));
  const read = (stat: string, sheet = {}, attack = {}) =>
    getStat(
      'dnd5e',
      { hp: 1, ac: 10, level: 1, spell_modifier: 7, spells: [name], attacks: [{ name, ...attack }], ...sheet },
      stat,
      0,
    );

  test('has the printed level, casting time, concentration, save and range', () => {
    expect(['spell_level', 'is_bonus_spell', 'needs_concentration'].map((stat) => read(stat))).toEqual(
      [entry.level, entry.casting_time.includes('bonus'), entry.concentration].map(String),
    );
    if (read('is_hostile_spell') === 'false') return;
    expect(read('is_evocation')).toBe(String(entry.school.index === 'evocation'));
    if (entry.dc && read('allows_save') === 'true') expect(read('save_ability')).toBe(entry.dc.dc_type.index);
    if (/^\d+ feet/.test(entry.range)) expect(Number(read('max_gap'))).toBe(Number.parseInt(entry.range, 10));
  });

  // The data gives sleep's pool of hit points as damage.
  const [damage] = name === 'sleep' ? [] : (entry.damage ?? []);
  const bySlot = entry.heal_at_slot_level ?? (entry.damage?.length === 1 ? damage?.damage_at_slot_level : undefined);
  const normalize = (dice: string) => dice.replaceAll(' ', '').replace('MOD', '7');

  test.runIf(bySlot)('has the printed dice for each slot', () => {
    const stat = entry.heal_at_slot_level ? 'heals' : 'damage';
    expect(Object.keys(bySlot).map((slot) => read(stat, {}, { cast_level: Number(slot) }))).toEqual(
      Object.values(bySlot).map(normalize),
    );
    if (damage?.damage_type) expect(read('damage_type')).toBe(damage.damage_type.index);
  });

  test.runIf(damage?.damage_at_character_level)('has the printed dice for each level', () => {
    const byLevel = damage.damage_at_character_level;
    expect(Object.keys(byLevel).map((level) => read('damage', { level: Number(level) }))).toEqual(
      Object.values(byLevel),
    );
    expect(read('damage_type')).toBe(damage.damage_type.index);
  });
});
