import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { expandRule } from '../../../src/node/authoring.js';
import { computeSwingOdds, getStat, writeTempFile } from '../../support/scenarios.js';

const copyOf = (name: string) => writeTempFile(expandRule(name));
const SHEET = { hp: 7, ac: 15, attacks: [{ to_hit: 5, damage: '1d4+1' }] };

test('a variant still moves stated totals, and changes plain stats', () => {
  const copy = copyOf(writeTempFile('extends: dnd5e\nstats: { ac: ac + 2, hp: 2 * hp, str: str + 4 }\n'));
  expect(getStat(copy, SHEET, 'ac')).toBe('17');
  expect(getStat(copy, SHEET, 'hp')).toBe('14');
  // +5 and 2 more for Strength, against AC 17, needs a 10.
  expect(computeSwingOdds(copy, SHEET, SHEET).hit).toBeCloseTo(11 / 20, 12);
});

test('what is inherited keeps its brackets, and a name that is not a value stays', () => {
  const base = writeTempFile('extends: dnd5e\nstats: { grit: level + 1 }\n');
  const text = expandRule(writeTempFile(`extends: ${base}\nstats: { grit: 2 * grit + stated(grit) - inherited }\n`));
  expect(parse(text).stats.grit).toBe('2 * (level + 1) + stated(grit) - (level + 1)');
});
