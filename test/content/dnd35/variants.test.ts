/** Rules that extend dnd35, with creatures that have its features. */
import { expect, test } from 'vitest';
import { getStat, writeTempFile } from '../../support/scenarios.js';
import { createAttack, createDefender } from './fixture.js';

test("a user's stat that has the name of a feature's stat keeps its own meaning", () => {
  const rule = writeTempFile(
    'extends: dnd35\nstats:\n  fortitude: { default: 7 }\n  will: wis_mod + 1\n  trip: { default: 3 }',
  );
  const sheet = createDefender({ will: 9 }, createAttack());
  expect(['fortitude', 'will', 'trip'].map((stat) => getStat(rule, sheet, stat))).toEqual(['7', '9', '3']);
});
