/** Each cell is read from CSV and from xlsx, which must agree. */
import { stringify } from 'csv-stringify/sync';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/universal';
import { importBytes, readPasted } from '../../support/readers.js';

async function createWorkbook(rows: (string | number)[][]) {
  return new Uint8Array(await (await writeWorkbook(rows).toBlob()).arrayBuffer());
}

/** The sheet of the one creature, or the code of its error. */
async function importRow(cells: Record<string, string | number>) {
  const rows = [
    ['Name', ...Object.keys(cells)],
    ['Imp', ...Object.values(cells)],
  ];
  const results = [readPasted(stringify(rows), 'a.csv'), await importBytes(await createWorkbook(rows), 'a.xlsx')];
  const [csv, xlsx] = results.map(({ creatures, problems }) => creatures[0]?.sheet ?? problems[0]!.code);
  expect(xlsx).toEqual(csv);
  return csv;
}

test.each([
  [{ Attack: '2x claw' }, { name: 'claw', count: 2 }],
  [{ Attack: 'claw (×2)' }, { name: 'claw', count: 2 }],
  [{ Attack: 'two claws' }, { name: 'claws', count: 2 }],
  [{ Attack: 'two handed sword' }, { name: 'two handed sword' }],
  [{ Attack: 'Crossbow, light' }, { name: 'Crossbow, light' }],
  [{ Attack: 'bite +5' }, { name: 'bite', to_hit: 5 }],
  [
    { Attack: 'sword +1', 'To hit': 6 },
    { name: 'sword +1', to_hit: 6 },
  ],
  [{ Attack: '+5' }, { to_hit: 5 }],
  [
    { Attack: 2, 'To hit': 5 },
    { count: 2, to_hit: 5 },
  ],
  [{ Attacks: 2 }, { count: 2 }],
  [
    { 'To hit': 'd20+5', Multiattack: 'no' },
    { to_hit: 5, count: 1 },
  ],
  [
    { Damage: '1d8 slashing + 1d6 fire' },
    { damage: '1d8', damage_type: 'slashing', extra_damage: '1d6', extra_type: 'fire' },
  ],
])('%j is one attack', async (cells, attack) => {
  expect(await importRow(cells)).toEqual({ attacks: [attack] });
});

test.each([
  [{ HP: '37/50' }, { hp: 50 }],
  [
    { Str: 3, Dex: 15, Con: 10 },
    { str: 3, dex: 15, con: 10 },
  ],
  [{ 'Str mod': 3, Quantity: 6 }, { str_mod: 3 }],
  [{ Str: '+7' }, { str_mod: 7 }],
  [
    { Str: 3, Dex: -1 },
    { str_mod: 3, dex_mod: -1 },
  ],
  [{ Count: 6, HP: 7 }, { hp: 7 }],
  [
    { HP: 7, Type: 'Large Undead (shapechanger)' },
    { hp: 7, under: { dnd5e: { creature_kind: 'undead' } } },
  ],
  [
    { HP: 7, Type: 'Undead', 'Creature kind': 'fiend' },
    { hp: 7, creature_kind: 'fiend' },
  ],
  [{ HP: 7, Type: 'minion' }, { hp: 7 }],
])('%j is %j', async (cells, sheet) => {
  expect(await importRow(cells)).toEqual(sheet);
});

test.each([
  ...['1d6×2', '2x1d6', '1d6/1d6', '1d8+3/19-20', '2-8', '1d6+Str'].map((Damage) => [
    { Damage },
    'cell-ambiguous-notation',
  ]),
  [{ HP: '10-20' }, 'cell-ambiguous-notation'],
  [{ AC: '15/17' }, 'cell-ambiguous-notation'],
  [{ 'To hit': '+6/+1' }, 'cell-ambiguous-notation'],
  [{ Attack: 'claw/claw/bite' }, 'cell-several-attacks'],
  [{ Attack: 'sword +1' }, 'cell-ambiguous-bonus'],
  [{ Attack: '2 claws', Count: 3 }, 'cell-conflict'],
  [{ Str: 3, Dex: 2, Con: 0 }, 'cell-ability-modifier'],
  [{ Str: 16, Dex: '+2' }, 'cell-ability-modifier'],
  [{ HP: 7, Count: 6, AC: 12 }, 'cell-ambiguous-count'],
  [{ Multiattack: 'yes' }, 'cell-boolean'],
  [{ HP: 5, Traits: '#N/A' }, 'cell-error-value'],
] as [Record<string, string | number>, string][])('%j is refused as %s', async (cells, code) => {
  expect(await importRow(cells)).toBe(code);
});

test.each([
  ['<c r="C2" t="e"><v>#DIV/0!</v></c>', 'cell-error-value'],
  ['<c r="C2"><f>B2*2</f></c>', 'cell-formula-without-value'],
  ['<c r="C2" s="0"><f>B2*2</f><v/></c>', 'cell-formula-without-value'],
  ['<c r="C2"><f>B2*2</f><v>24</v></c>', { ac: 12, hp: 24 }],
  ['<c r="C2" t="str"><f>""</f><v></v></c>', { ac: 12 }],
])('the workbook cell %s gives %j', async (xml, expected) => {
  const parts = unzipSync(
    await createWorkbook([
      ['Name', 'AC', 'HP'],
      ['Imp', 12, 1],
    ]),
  );
  const path = 'xl/worksheets/sheet1.xml';
  parts[path] = strToU8(strFromU8(parts[path]!).replace(/<c r="C2".*?<\/c>/, xml));
  const { creatures, problems } = await importBytes(zipSync(parts), 'a.xlsx');
  expect(creatures[0]?.sheet ?? problems[0]!.code).toEqual(expected);
});

test('a second table in one sheet has its own columns', () => {
  const { creatures } = readPasted('Name,AC,HP\nImp,12,7\n\nName,HP,AC\nOgre,59,11', 'a.csv');
  expect(creatures.map(({ sheet }) => sheet)).toEqual([
    { ac: 12, hp: 7 },
    { ac: 11, hp: 59 },
  ]);
});
