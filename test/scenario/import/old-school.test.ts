import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { importCreatures } from '../../../src/node/import.js';
import { importFixture, readOldSchoolText, readPasted } from '../../support/readers.js';
import {
  computeSwingOdds,
  createDuel,
  findRow,
  getStat,
  simulateScenario,
  writeTempFile,
} from '../../support/scenarios.js';
import { formatRoutine, getStats } from './sheets.js';

const LINE = 'AC 6 [13], HD 1-1 (3hp), Att 1 x spear (1d6), THAC0 19';

function importOne(text: string) {
  const { creatures, problems } = readOldSchoolText(text, 'paste.txt');
  expect(problems).toEqual([]);
  expect(creatures).toHaveLength(1);
  const { bx } = creatures[0]!.sheet.under as { bx: Record<string, unknown> };
  return { ...creatures[0]!, bx };
}

test('the one-liner becomes a short sheet', () => {
  const attacks = [{ name: 'spear', damage: '1d6', damage_type: 'piercing' }];
  expect(importOne(LINE).bx).toEqual({
    monster: true,
    level: 1,
    hp_bonus: -1,
    hp: 3,
    descending_ac: 6,
    thac0: 19,
    attacks,
  });
});

test.each([
  `Mudling: ${LINE}`,
  `## Mudling\n\nSmall and damp.\n\n${LINE}.`,
  '**Mudling** — **AC** 6 [13], **HD** 1–1 (3hp), **Att** 1 × spear (1d6), **THAC0** 19 [0]',
  '3 Mudling: ac 6; hd 1-1; hp 3; #AT 1 spear; D 1-6; THAC0 19',
  'The pit holds 3 Mudling (AC 6, HD 1-1, hp 3, #AT 1 spear, Dmg 1d6, THAC0 19) and a rope.',
  'Mudling: HD 1-1; AC 13 [6]; Atk spear (1d6 or by weapon); AB +0',
  'Mudling\r\nArmour Class\t6 [13]\r\nHit Dice\t1-1 (3hp)\r\nAttacks\t1 × spear (1d6)\r\nTHAC0\t19 [0]',
  'Mudling, AC 6 [13], HD 1-1 (3hp),\nAtt 1 x spear (1d6), THAC0 19',
])('%j is the same creature', (text) => {
  expect(importOne(text)).toMatchObject({ name: 'Mudling', sheet: importOne(LINE).sheet });
});

test.each(['bx', 'maneuver-acs', 'thac0'])('it fights under %s', async (rule) => {
  const { sheet } = importOne(LINE);
  // THAC0 19 hits AC 6 on 13 or more.
  expect(computeSwingOdds(rule, sheet, sheet).hit).toBeCloseTo(8 / 20);
  expect(
    findRow(await simulateScenario(createDuel(rule, sheet, sheet), { trials: 200 }), 'first').win_rate!.value,
  ).toBeGreaterThan(0.3);
});

test.each(['dnd5e', 'dnd35', 'acsx'])('%s refuses it', async (rule) => {
  await expect(simulateScenario(createDuel(rule, importOne(LINE).sheet, 'goblin'), { trials: 1 })).rejects.toThrow();
});

test('with no THAC0, the thac0 rule gets the figure that bx derives', () => {
  for (const dice of ['1/2', '1', '1+1', '7', '7+1', '9', '10', '13+2', '21', '30']) {
    const { sheet } = importOne(`AC 5, HD ${dice}, #AT 1, D 1-6`);
    expect(getStat('thac0', sheet, 'thac0'), dice).toBe(getStat('bx', sheet, 'thac0'));
  }
});

test('ranges become dice, and saves and morale carry over', () => {
  const { bx } = importOne(
    'AC -1, HD 4+1, #AT 4, D 1-3/1-3/2-8/2-7, SV D10 W11 P12 B13 S14 (4), ML 9 (12 in its lair)',
  );
  expect(bx).toMatchObject({ hp: 19, descending_ac: -1, death_save: 10, save: 12, breath_save: 13, morale_score: 9 });
  expect(bx.attacks).toMatchObject([{ count: 2, damage: '1d3' }, { damage: '2d4' }, { damage: '1d6+1' }]);
});

test('whatever is left out is named', () => {
  const line = 'AC 2, HD 6** (27hp), Att [2 × claw (1d4), 1 × bite (1d8 + poison)] or breath, THAC0 14';
  expect(importOne(`${line}\n▶ Regeneration: 1hp a round.\n▶ Infravision: 60'.`).sheet.not_modelled).toEqual([
    'poison',
    'breath',
    'regeneration',
  ]);
  expect(importOne(LINE.replace('1-1', '1*')).sheet.not_modelled).toEqual([
    'special abilities (starred in its hit dice)',
  ]);
});

test.each([
  ['AC 14, HD 2, #AT 1, D 1d8', 'ascending'],
  ['AC 4, HD 2, THAC0 18', 'no attacks'],
  ['AC ?, HD 2, Att 1 x club (1d6), THAC0 18', 'armour class'],
  ['AC 4, HD 3-7, #AT 1, D 1d8', 'range of hit dice'],
  ['AC 4, HD 2, #AT 3, D 1d4/1d8', 'does not match'],
  ['AC 4, HD 2, Att 999999 x bite (1d4)', 'limit is 100'],
])('%s is reported at its line while the others import', (bad, cause) => {
  const { creatures, problems } = readOldSchoolText(`${LINE}\n${bad}\n${LINE}`, 'paste.txt');
  expect(creatures.map(({ at }) => at.line)).toEqual([1, 3]);
  expect(problems).toMatchObject([{ at: { line: 2 }, cause: expect.stringContaining(cause) }]);
});

test("later editions' blocks are not claimed", () => {
  const third = 'Mudling: HD 1d8+1; hp 5; Init +1; AC 15, touch 12, flat-footed 14; Atk +2 melee (1d6)';
  expect(readOldSchoolText(`${third}\n\nArmor Class 13\nHit Points 7 (2d6)`, 'a')).toEqual({
    creatures: [],
    problems: [],
  });
});

test('damaged text never throws', async () => {
  await fc.assert(
    fc.property(fc.nat(LINE.length), fc.nat(8), fc.string(), (from, cut, noise) => {
      const { creatures } = readOldSchoolText(LINE.slice(0, from) + noise + LINE.slice(from + cut), 'a');
      expect(JSON.stringify(creatures)).not.toMatch(/NaN|:null/);
    }),
    { seed: 81, numRuns: 500 },
  );
});

test('Old-School Essentials tables, with their notes', async () => {
  const { creatures, problems } = await importFixture('samples/old-school-essentials.md');
  expect(problems).toEqual([]);
  expect(creatures.map(formatRoutine)).toEqual(['2 claw, 1 bite', '2 claw, 1 gore, 1 bite']);
  expect(creatures.map(getStats)).toMatchObject([
    {
      name: 'Peat Bear',
      hp: 19,
      descending_ac: 6,
      thac0: 15,
      morale_score: 7,
      not_modelled: ['crush', 'damage reduction'],
    },
    {
      name: 'Twin Horror',
      without: ['breath', 'poison'],
      not_modelled: ['poison', 'breath', 'attack pattern', 'flight'],
    },
  ]);
});

test('Basic Fantasy blocks: side by side, a line for each label, and on one line', async () => {
  const { creatures, problems, notes } = await importFixture('samples/basic-fantasy.md');
  expect([problems, notes]).toMatchObject([[], [{ code: 'inferred-ac-scale' }]]);
  expect(creatures.map(formatRoutine)).toEqual(['1 bite', '1 bite', '2 claw, 1 bite, 1 tail', '2 claw, 1 bite']);
  // Descending AC is 20 minus the AC, and THAC0 is 20 minus the attack bonus.
  expect(creatures.map(getStats)).toMatchObject([
    { name: 'Mire Ant, Greater', descending_ac: 3, thac0: 16, attacks: [{ damage: '2d6' }] },
    { name: 'Mire Ant, Lesser', descending_ac: 7, thac0: 20, saves_as: 0, attacks: [{ damage: '1d4' }] },
    {
      name: 'Reed Wyrm',
      descending_ac: 0,
      thac0: 11,
      not_modelled: ['weapon immunity', 'breath', 'abilities described in its text', 'flight'],
    },
    { name: 'Bog Bear', descending_ac: 6, thac0: 16, features: [{ hug: { damage: '2d6' } }] },
  ]);
});

test.each([
  ['ascending-10', 14, 5],
  ['ascending from 11', 14, 6],
  ['ascending-10', 9, 10],
  ['descending', 9, 9],
])('on the scale %s, AC %i is descending AC %i', async (scale, ac, expected) => {
  const block = `Newt: AC ${ac}, HD 2, #AT 1, D 1d8`;
  expect(getStats(readPasted(`AC scale: ${scale}\n\n${block}`, 'a.txt').creatures[0]!).descending_ac).toBe(expected);
  const { creatures } = await importCreatures(writeTempFile(block, 'a.txt'), { acScale: scale });
  expect(creatures.Newt).toMatchObject({ under: { bx: { descending_ac: expected } } });
});

test('a table with a row for each creature gives the sheet of its one-line block', () => {
  const table = 'Name,AC,HD,Att,THAC0\nMudling,6 [13],1-1 (3hp),1 x spear (1d6),19';
  expect(readPasted(table, 'a.csv').creatures[0]!.sheet).toEqual(importOne(LINE).sheet);
});

test.each([
  ['(3hp)', '(30hp)', 'cannot roll the printed 30'],
  ['THAC0 19', 'THAC0 19 [+4]', 'disagree'],
  ['[13]', '[15]', 'more than one armour class'],
  ['1 x spear', '1d3 x spear', 'is read as 2 attacks'],
])('%s typed as %s is a warning', (right, typed, warning) => {
  expect(importOne(LINE.replace(right, typed)).warnings).toEqual([expect.stringContaining(warning)]);
});

test.each([', ', '; ', '\t'])('attacks that are separated by %j are all made', (separator) => {
  const text = ['Ape: AC 6 [13]', 'HD 4', 'Att 2 x claw (1d4)', '1 x bite (1d8)', 'THAC0 16'].join(separator);
  expect(readOldSchoolText(text, 'a.txt').creatures.map(formatRoutine)).toEqual(['2 claw, 1 bite']);
});
