/** Expanded rules are long, and so slow to read back. */
import { expect, test } from 'vitest';
import { check, expandRule } from '../src/node/authoring.js';
import { run } from '../src/node/run.js';
import { computeSwingOdds, createDuel, getStat, writeTempFile } from '../test/support/scenarios.js';

const copyOf = (name: string) => writeTempFile(expandRule(name));
const SHEET = { hp: 7, ac: 15, attacks: [{ to_hit: 5, damage: '1d4+1' }] };

test.each([
  ['glancing-blows', SHEET],
  ['accuracy-impact', 'cat'],
])('%s gives the same exact figures', async (name, creature) => {
  const figures = async (rule: string) =>
    (await run(createDuel(rule, creature, 'commoner'), { exact: true, threads: 1 })).results.map(
      ({ rule: _, ...row }) => row,
    );
  expect(await figures(copyOf(name))).toEqual(await figures(name));
});

test('a stack expands, and an expanded rule cannot swallow another', () => {
  const tough = writeTempFile('extends: dnd5e\nstats: { ac: ac + 2 }\n');
  const copy = copyOf(`glancing-blows+${tough}`);
  expect(getStat(copy, SHEET, 'ac')).toBe('17');
  // Totals of 10 to 16 glance: rolls of 5 to 11.
  expect(computeSwingOdds(copy, SHEET, SHEET).chanceOf('glance')).toBeCloseTo(7 / 20, 12);
  expect(check(`${tough}+${copyOf('dnd5e')}`).findings[0]!.cause).toContain('cannot be stacked');
});
