import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readAction } from '../../../../src/scenario/import/fifth/attack.js';
import { readFifthText } from '../../../../src/scenario/import/fifth/index.js';
import { computeSwingOdds, createDuel, simulateScenario } from '../../../support/scenarios.js';
import type { FifthSheet } from './sheet.js';

const MARSH = readFileSync(new URL('marsh.txt', import.meta.url), 'utf8');
const importSheets = (text: string) =>
  readFifthText(text, 'marsh.txt').creatures.map(({ sheet }) => sheet as FifthSheet);
const [stalker, witch] = importSheets(MARSH);

describe('pasted stat blocks', () => {
  it('reads the 2014 layout', () => {
    expect(stalker).toEqual({
      size: 'large',
      not_modelled: ['reek'],
      under: {
        dnd5e: {
          ...{ hp: 60, ac: 14, str: 18, dex: 12, con: 14, int: 5, cha: 6, con_save: 5 },
          resistances: ['nonmagical', 'cold'],
          immunities: ['prone', 'charmed'],
          creature_kind: 'monstrosity',
          regeneration: 5,
          regeneration_stopped_by: ['fire'],
          attacks: [
            {
              name: 'fangs',
              to_hit: 7,
              damage: '1d8+4',
              damage_type: 'piercing',
              rider_damage: '2d6',
              rider_type: 'poison',
              save_dc: 13,
            },
            {
              name: 'hook',
              count: 2,
              to_hit: 7,
              damage: '1d6+4',
              damage_type: 'slashing',
              extra_damage: '1d4',
              extra_type: 'acid',
              reach: 10,
            },
            {
              name: 'quill',
              count: 0,
              count_2: 2,
              to_hit: 4,
              damage: '1d8+1',
              damage_type: 'piercing',
              ranged: true,
              normal_range: 30,
              range: 90,
            },
            { name: 'bog breath', damage: '8d6', damage_type: 'acid', targets: 3, range: 30, save_dc: 13, recharge: 5 },
          ],
        },
      },
    });
  });

  it('reads the 2024 layout', () => {
    expect(witch.not_modelled).toEqual(['duck', 'spells']);
    expect(witch.under.dnd5e).toEqual({
      ...{ hp: 27, ac: 13, str: 8, dex: 14, int: 12, cha: 16, dex_save: 4, initiative: 4 },
      immunities: ['poison', 'poisoned', 'charmed'],
      ...{ creature_kind: 'fey', flight: true, flight_speed: 20 },
      attacks: [
        {
          name: 'sickle',
          count: 2,
          to_hit: 4,
          damage: '1d4+2',
          damage_type: 'slashing',
          rider: 'poisoned',
          allows_save: false,
        },
        {
          name: 'thorn',
          count: 0,
          count_2: 2,
          to_hit: 5,
          damage: '1d6+3',
          damage_type: 'piercing',
          ranged: true,
          range: 60,
        },
        {
          name: 'shriek',
          range: 10,
          magical_effect: false,
          damage: '3d6',
          damage_type: 'psychic',
          targets: 2,
          save_dc: 13,
          save_ability: 'wis',
          on_save: 'none',
          uses: 1,
        },
      ],
    });
  });

  it('gives each its line and tags', () => {
    expect(readFifthText(MARSH, 'marsh.txt').creatures).toMatchObject([
      { name: 'Fen Stalker', at: { line: 1 }, tags: { challenge: 5, size: 'large', type: 'monstrosity' } },
      { name: 'Reed Witch', at: { line: 34 }, tags: { challenge: 0.5, size: 'medium', type: 'fey' } },
    ]);
  });

  it.each([
    'STR\n18 (+4)\nDEX\n12 (+1)\nCON\n14 (+2)\nINT\n5 (-3)\nWIS\n10 (+0)\nCHA\n6 (-2)',
    'Str 18, Dex 12, Con 14, Int 5, Wis 10, Cha 6',
    '>|STR|DEX|CON|INT|WIS|CHA|\n>|:-:|:-:|:-:|:-:|:-:|:-:|\n>|18 (+4)|12 (+1)|14 (+2)|5 (–3)|10 (+0)|6 (–2)|',
  ])('reads abilities laid out as %j', (abilities) => {
    expect(importSheets(MARSH.replace(/STR DEX.*\n.*/, abilities))[0]).toEqual(stalker);
  });

  it.each([
    ['Armor Class 14 (natural armor)\n', 'armour class'],
    ['60 (8d10 + 16)', 'hit points'],
    [' 6 (−2)', 'ability scores'],
  ])('reports a block without %j, and reads the next', (lost, cause) => {
    const { creatures, problems } = readFifthText(MARSH.replace(lost, ''), 'marsh.txt');
    expect(problems).toMatchObject([{ at: { file: 'marsh.txt', line: 1 }, cause: expect.stringContaining(cause) }]);
    expect(creatures.map(({ sheet }) => sheet)).toEqual([witch]);
  });

  it('names rules under a heading that it does not know', () => {
    const [, { not_modelled }] = importSheets(
      `${MARSH}## Lore\nShe is old.\n## Coven Gifts\nHex. A DC 12 Wisdom save.`,
    );
    expect(not_modelled).toContain('coven gifts');
    expect(not_modelled).not.toContain('lore');
  });

  it.each([
    'Newt\nTiny Animal\nHit Dice: 1d8 (4 hp)\nArmor Class: 14 (+2 size, +2 Dex), touch 14, flat-footed 12',
    'Newt\nAC 6 [13], HD 1-1 (3hp), Att 1 x bite (1d6), THAC0 19',
    'Shopping\nLarge eggs',
  ])('sees nothing in %j', (text) => {
    expect(readFifthText(text, 'other.txt')).toEqual({ creatures: [], problems: [] });
  });

  it('never throws, wherever a paste is cut', async () => {
    await fc.assert(
      fc.property(fc.nat(MARSH.length), fc.nat(200), fc.string(), (at, length, filler) => {
        const { creatures, problems } = readFifthText(MARSH.slice(0, at) + filler + MARSH.slice(at + length), 'f');
        expect(creatures.length + problems.length).toBeGreaterThan(0);
      }),
      { seed: 5 },
    );
  });

  it('makes a sheet that fights under dnd5e', () => {
    // The sickle needs a 10 against AC 14.
    expect(computeSwingOdds('dnd5e', witch, stalker).hit).toBeCloseTo(11 / 20);
  });

  it.each(['dnd35', 'accuracy-impact', 'bx', 'thac0', 'maneuver-acs'])('is refused by %s', async (rule) => {
    await expect(simulateScenario(createDuel(rule, witch, stalker), { trials: 10 })).rejects.toMatchObject({
      name: 'InputError',
    });
  });
});

describe('multiattack', () => {
  it.each([
    ['makes two melee attacks or three ranged attacks', '2 fangs'],
    ['makes three hook attacks and one fangs attack', '3 hook, 1 fangs'],
    ['makes two attacks, only one of which can be with its fangs', '1 fangs, 1 hook'],
    ['makes two melee attacks, each one with a different weapon', '1 fangs, 1 hook'],
    ['makes two Hook attacks and one Quill attack', '2 hook, 1 quill'],
    ['makes two hook attacks. It can use its fangs in place of one', '2 hook'],
    ['makes two hook attacks. If both hit, it makes one fangs attack', '2 hook'],
    ['attacks with its hooks three times', '3 hook'],
    ['dances', '1 fangs'],
  ])('%s', (text, expected) => {
    const [{ under }] = importSheets(MARSH.replace(/makes three attacks.*\n.*/, `${text}.`));
    const turn = under.dnd5e.attacks.filter(({ count, targets }) => !targets && count !== 0);
    expect(turn.map(({ count = 1, name }) => `${count} ${name}`).join(', ')).toBe(expected);
  });
});

describe('one line of attack text', () => {
  const readHit = (text: string) => readAction('Horn', `Melee Weapon Attack: +3 to hit, reach 5 ft. Hit: ${text}`)!;
  const horn = { name: 'horn', to_hit: 3, damage: '1d6', damage_type: 'piercing' };

  it.each([
    [', or 4 (1d8) piercing damage if used with two hands.', {}, []],
    [' plus 2 (1d4) piercing damage.', { damage: '1d6+1d4' }, []],
    ['. It scores a critical hit on a roll of 19 or 20.', { threat: 19 }, []],
    [
      '. The target must succeed on a DC 11 Strength saving throw or be knocked prone.',
      { rider: 'prone', save_dc: 11 },
      [],
    ],
    [
      '. If the target is a Large or smaller creature, it has the Prone condition.',
      { rider: 'prone', rider_max_size: 'large', allows_save: false },
      [],
    ],
    [
      '. If the target is a creature other than an elf or undead, it must succeed on a DC 10 Constitution saving throw or be stunned until its next turn.',
      { rider: 'stunned', rider_spares: ['undead'], save_dc: 10 },
      ['limits on whom it affects'],
    ],
    [
      '. If the target is a Large or smaller creature and the ox moved 20+ feet, the target has the Prone condition.',
      {},
      ['charge'],
    ],
    [
      '. If the target is a creature, it is subjected to the following effect. Constitution Saving Throw: DC 10. Failure: The target has the Stunned condition until the end of its next turn.',
      { rider: 'stunned', save_dc: 10 },
      [],
    ],
    ['. The target turns into a teapot.', {}, ['other effects']],
  ])('piercing damage%s', (tail, stats, omissions) => {
    const { attack, notModelled } = readHit(`3 (1d6) piercing damage${tail}`);
    expect(attack).toEqual({ ...horn, ...stats });
    expect(notModelled).toEqual(omissions.map((what) => `horn: ${what}`));
  });

  it('reads a 2024 line of breath', () => {
    const line =
      'Dexterity Saving Throw: DC 12, each creature in a 60-foot-long, 5-foot-wide Line. Failure: 7 (2d6) Cold damage plus 2 (1d4) Force damage. Success: Half damage.';
    expect(readAction('Gust (Recharge 4–6)', line)).toMatchObject({
      attack: { damage: '2d6', extra_damage: '1d4', extra_type: 'force', targets: 2, recharge: 4 },
      notModelled: [],
    });
  });

  it('reads the short form, and nothing else', () => {
    expect(readAction('Horn', '+3 to hit, 1d6 piercing')?.attack).toEqual(horn);
    expect(readAction('Horn', 'A fine horn')).toBeNull();
  });

  it('warns of an average that the dice do not give', () => {
    expect(readHit('9 (1d6) piercing damage.').warnings).toEqual([expect.stringContaining('printed 9')]);
  });
});
