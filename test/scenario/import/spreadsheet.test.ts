import * as fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, test, vi } from 'vitest';
import writeWorkbook from 'write-excel-file/universal';
import { RuleLoader } from '../../../src/language/rules/loader.js';
import { disk } from '../../../src/node/files.js';
import { readPasted } from '../../../src/scenario/import/index.js';
import { readTables } from '../../../src/scenario/import/spreadsheet/rows.js';
import { readWorkbookTables } from '../../../src/scenario/import/spreadsheet/workbook.js';
import { KnownNames } from '../../../src/scenario/plan/known-names.js';

const stats = new KnownNames([], new RuleLoader(disk));
const importCsv = (text: string) => readPasted(text, 'sheet.csv', stats);
const importCell = (heading: string, value: string) =>
  importCsv(
    Papa.unparse([
      ['Name', 'Con', heading],
      ['imp', 10, value],
    ]),
  );
const SNEAK = { ac: 15, hp: 7, attacks: [{ name: 'Knife', to_hit: 4, damage: '1d6+2', damage_type: 'slashing' }] };

describe('one creature, however it was saved', () => {
  test.each([
    ['commas', 'Name,AC,HP,CR,Attack,To hit,Damage\nSneak,15,7,1/4,Knife,+4,1d6+2 slashing\n'],
    ['semicolons', '\ufeffsep=;\r\nName;AC;HP;CR;Attack;To hit;Damage\r\nSneak;15,0;7;0,25;Knife;4;1d6+2 slashing\r\n'],
    [
      'a title and empty rows',
      'Foes, by me,,\n,,\nMonster,Armour Class,Hit Points (avg),Challenge,Weapon\n,,\nSneak,"15 (hide, shield)",7 (2d6),4-Jan,Knife +4 (1d6+2 slashing)',
    ],
    [
      'tabs',
      'NAME\tac\thp\tcr\tAttack 1\tAttack 1 bonus\tDamage 1\tAttack 1 type\nSneak\t15\t2d6 (7)\t¼\tKnife\t4\t5 (1d6+2)\tSlashing',
    ],
    [
      'Markdown',
      '| Name | AC | HP | CR | Attack |\n|---|:-:|---|---|---|\n| Sneak | 15 | 7 | 1/4 | Knife +4 (1d6+2 slashing) |',
    ],
  ])('%s', (_, text) => {
    const { creatures, problems } = importCsv(text);
    expect(problems).toEqual([]);
    expect(creatures.map(({ name, sheet, tags }) => [name, sheet, tags])).toEqual([
      ['Sneak', SNEAK, { challenge: 0.25 }],
    ]);
  });

  test('xlsx, with a date for a rating and a second sheet', async () => {
    const date = { value: new Date('2024-04-01'), format: 'd-mmm' };
    const data = [
      ['Foes'],
      [],
      ['Name', 'AC', 'HP', 'CR', 'Attack'],
      ['Sneak', 15, 7, date, 'Knife +4 (1d6+2 slashing)'],
    ];
    const blob = await writeWorkbook([
      { sheet: 'Notes', data: [['hello']] },
      { sheet: 'Foes', data },
    ]).toBlob();
    const { creatures, notes } = readTables(
      await readWorkbookTables(new Uint8Array(await blob.arrayBuffer()), 'a.xlsx'),
      stats,
    );
    expect(creatures).toMatchObject([
      { sheet: SNEAK, tags: { challenge: 0.25 }, at: { file: 'a.xlsx [Foes]', line: 4 } },
    ]);
    expect(notes).toMatchObject([{ at: { file: 'a.xlsx [Notes]' } }]);
  });
});

test.each([
  ['1/4/2024', 0.25],
  ['01.08.24', 0.125],
  ['2024-02-01', 0.5],
  ['Jan-04', 0.25],
  ['01. Apr', 0.25],
  ['2.5E-01', 0.25],
  ['0.125', 0.125],
  ['5 (1,800 XP)', 5],
])('the rating %s is %d', (text, rating) => {
  expect(importCell('CR', text).creatures[0].tags.challenge).toBe(rating);
});

test.each([
  ['Initiative', '\u22121', { initiative: -1 }],
  ['Str', '16 (+3)', { str: 16 }],
  ['AC', '6 [13]', { descending_ac: 6, ac: 13 }],
  ['Pack tactics', 'x', { pack_tactics: true }],
  ['Recharge 2', '6-May', { attacks: [{ recharge: 5 }] }],
  ['Immunities', 'Fire, boredom', { immunities: ['fire'], not_modelled: ['immunities: boredom'] }],
  [
    'Resistances',
    'cold; bludgeoning, piercing, and slashing from nonmagical attacks',
    { resistances: ['cold', 'nonmagical'] },
  ],
  ['Spells', 'sleep, web', { not_modelled: ['sleep', 'web'], without: ['spells'] }],
])('%s: %s', (heading, value, sheet) => {
  expect(importCell(heading, value).creatures[0].sheet).toEqual({ con: 10, ...sheet });
});

test.each([
  ['HP', '1.200', /thousands or a decimal/],
  ['Initiative', '(1)', /negative/],
  ['HP', '3-Apr', /into a date/],
  ['HP', '#REF!', /spreadsheet error/],
  ['HP', 'lots', /"HP" is "lots"/],
  ['CR', '45295', /not a challenge rating/],
  ['Size', 'big', /cannot be "big"/],
  ['Attacks', 'bite 1d6 and claw 1d4', /more than one attack/],
])('%s of %s gets a message', (heading, value, cause) => {
  expect(importCell(heading, value)).toMatchObject({
    creatures: [],
    problems: [{ at: { line: 2 }, cause: expect.stringMatching(cause) }],
  });
});

test('an unknown column is named, in a note and on each creature that fills it', () => {
  const { creatures, notes } = importCsv('Name,HP,Sheild\na,5,2\nb,5,');
  expect(creatures.map(({ sheet }) => sheet.not_modelled)).toEqual([['the column "Sheild"'], undefined]);
  expect(notes).toMatchObject([{ fix: 'Did you mean "shield"?' }]);
});

test('a row of totals is no creature', () => {
  expect(importCsv('Name,HP\na,5\nTotal,5')).toMatchObject({
    creatures: [{ name: 'a' }],
    notes: [{ at: { line: 3 } }],
  });
});

test('a bad row is reported by its line, and the others are read', () => {
  const { creatures, problems } = importCsv('Name,HP,Notes\na,5,"two\nlines"\n\nb,5,x,y\n,5,x\nc,6,');
  expect([creatures.map(({ name }) => name), problems.map(({ at }) => at?.line)]).toEqual([
    ['a', 'c'],
    [5, 6],
  ]);
});

test('AC beside THAC0 is not guessed, nor are two columns of one meaning', () => {
  expect(importCsv('Name,AC,THAC0\na,6,19').problems[0].cause).toMatch(/descending or ascending/);
  expect(importCsv('Name,AC,Armor Class\na,6,19').problems[0].cause).toMatch(/mean the same/);
});

test('names and numbers survive any delimiter and line end', async () => {
  const row = fc.tuple(
    fc.stringMatching(/^[a-zé][a-z,;" ]{0,8}[b-z]$/).filter((name) => !name.includes('  ')),
    fc.integer({ min: 1, max: 5000 }),
  );
  await fc.assert(
    fc.property(
      fc.array(row, { minLength: 1 }),
      fc.constantFrom(',', ';', '\t'),
      fc.constantFrom('\n', '\r\n', '\r'),
      (rows, delimiter, newline) => {
        const { creatures } = importCsv(Papa.unparse([['Name', 'HP'], ...rows], { delimiter, newline }));
        expect(creatures.map(({ name, sheet }) => [name, sheet.hp])).toEqual(rows);
      },
    ),
    { seed: 1, numRuns: 100 },
  );
});

test('a workbook past a limit is refused before it is read', async () => {
  const parts = unzipSync(new Uint8Array(await (await writeWorkbook([['Name']]).toBlob()).arrayBuffer()));
  const far = '<worksheet><sheetData><row r="9999"><c r="XFD9999"><v>1</v></c></row></sheetData></worksheet>';
  const bytes = zipSync({ ...parts, 'xl/worksheets/sheet1.xml': strToU8(far) });
  await expect(readWorkbookTables(bytes, 'a.xlsx')).rejects.toThrow(/Too many cells in a spreadsheet/);
  await expect(readWorkbookTables(bytes.subarray(0, 200), 'a.xlsx')).rejects.toThrow(/damaged/);
});

test('the rules are consulted no more for many rows than for one', () => {
  const countRuleReads = (rows: number) => {
    const loader = new RuleLoader(disk);
    const loadBuiltInRule = vi.spyOn(loader, 'loadBuiltInRule');
    const text = `Name,AC,HP,Damage,Mood\n${'Imp,13,2d6,1d6+2 slashing,sly\n'.repeat(rows)}`;
    const { creatures } = readPasted(text, 'sheet.csv', new KnownNames([], loader));
    expect(creatures).toHaveLength(rows);
    return loadBuiltInRule.mock.calls.length;
  };
  expect(countRuleReads(200)).toBe(countRuleReads(1));
});
