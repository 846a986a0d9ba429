/** Files that release 0.2.0 misread or refused, with the right reading of each. */
import { expect, test } from 'vitest';
import { importFixture } from '../../support/readers.js';
import { formatRoutine, getStats } from './sheets.js';

const importFault = (file: string) => importFixture(`faults/${file}`);

test.each([
  ['multiattack-semicolon.md', ['1 bite, 2 claw']],
  ['multiattack-only-once.md', ['1 gulp, 2 claw', '1 maul, 1 kick']],
  ['name-heading-in-prose.md', ['2 pick']],
  ['plus-one-weapon.md', ['2 sabre']],
  ['hit-without-colon.md', ['1 butt']],
  ['comment-in-heading.md', ['1 kick']],
  ['bold-label.md', ['1 blow']],
  ['conditional-hug.txt', ['2 claw, 1 bite']],
  ['foundry-multiattack-link.json', ['2 peck']],
  ['claw-x2.csv', ['2 claw']],
  ['count-col.csv', ['1 scimitar']],
  ['ref-cell-good.xlsx', ['3 sword']],
])('%s has the attacks %j', async (file, expected) => {
  const { creatures, problems } = await importFault(file);
  expect(problems).toEqual([]);
  expect(creatures.map(formatRoutine)).toEqual(expected);
});

const PECK = { to_hit: 6, damage: '1d6+4' };
const NEWT = { name: 'Bog Newt', hp: 22, ac: 13, str: 14, attacks: [{ to_hit: 4, damage: '1d6+2' }] };
const OLD_NEWT = { name: 'Bog Newt', level: 2, hp: 9, descending_ac: 6, thac0: 18, attacks: [{ damage: '1d6' }] };

test.each([
  ['included-trait.md', [{ not_modelled: ['hot hide: other effects'], attacks: [{ extra_damage: '2d6' }] }]],
  [
    'conditional-hug.txt',
    [{ features: [{ hug: { damage: '2d6' } }], attacks: [{ damage: '1d4' }, { damage: '1d6' }] }],
  ],
  ['bold-label.md', [{ death_save: 8, spells_save: 12 }]],
  ['comment-in-heading.md', [{ name: 'Moss Hopper' }]],
  ['homebrewery-2024.md', [NEWT]],
  ['5etools.json', [NEWT]],
  ['obsidian.md', [NEWT]],
  ['old-school-table.md', [{ ...OLD_NEWT, breath_save: 15 }]],
  ['basic-fantasy.txt', [{ ...OLD_NEWT, saves_as: 2 }]],
  ['foundry6-ac.json', [{ ac: 19 }, { ac: 20 }]],
  ['foundry-natural-weapon.json', [{ attacks: [PECK] }]],
  ['foundry-actor.yml', [{ ac: 14, attacks: [PECK] }]],
  ['foundry-initiative-recharge.json', [{ initiative: 8, attacks: [PECK, { recharge: 6 }] }]],
  ['plus-str.csv', [{ str_mod: 3, dex_mod: 2, con_mod: 1 }]],
  ['hp-slash.csv', [{ hp: 50 }]],
  ['excel-unicode.txt', [{ name: 'Géant', ac: 12, hp: 10 }]],
])('%s has the right stats', async (file, expected) => {
  const { creatures, problems } = await importFault(file);
  expect(problems).toEqual([]);
  expect(creatures.map(getStats)).toMatchObject(expected);
});

test.each([
  ['ref-cell.xlsx', 'cell-error-value', 'Count', '#REF!'],
  ['damage-times-two.csv', 'cell-ambiguous-notation', 'Damage', '1d6x2'],
  ['or-damage.csv', 'cell-ambiguous-notation', 'Damage', '1d8+2 or 1d10+2'],
  ['attack-bonus.csv', 'cell-ambiguous-attack', 'Attack', '5'],
])('%s is refused with a message that names the cell', async (file, code, heading, value) => {
  expect(await importFault(file)).toMatchObject({
    creatures: [],
    problems: [{ code, at: { line: 2 }, cause: expect.stringContaining(`"${heading}" is "${value}"`) }],
  });
});

test('a page of results says how many it holds', async () => {
  const { notes } = await importFault('open5e-first-page.json');
  expect(notes).toMatchObject([{ code: 'partial-page', cause: expect.stringContaining('1 of 120') }]);
});

test('an average that the dice do not give is a warning', async () => {
  const { creatures } = await importFault('typo-block.txt');
  expect(creatures[0]!.warnings).toEqual([expect.stringContaining('1d6+2 does not average the printed 15')]);
});

test.each([
  ['pathfinder1.txt', 'Pathfinder first edition'],
  ['pathfinder2.txt', 'Pathfinder second edition'],
])('%s gets one message that lists the formats', async (file, game) => {
  expect((await importFault(file)).problems).toMatchObject([
    { code: 'unknown-format', cause: expect.stringContaining(game), fix: expect.stringContaining('5etools') },
  ]);
});

test('a file in a legacy code page is refused, and not guessed at', async () => {
  expect((await importFault('excel-1252.csv')).problems).toMatchObject([{ code: 'not-utf8' }]);
});
