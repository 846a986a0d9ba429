import { expect, test } from 'vitest';
import { run } from '../src/node/run.js';

const QUICK = { trials: 2000, threads: 1 };

test.each([5, 300])('two identical rules flag nothing in %i trials', async (trials) => {
  const roster = ['orc', 'gnoll', 'wolf', 'goblin', 'skeleton', 'hobgoblin'];
  const scenario = { rules: ['dnd5e', { use: 'dnd5e', name: 'twin' }], roster };
  const { table, reversals } = (await run(scenario, { ...QUICK, trials })).standings!;
  expect(table.slice(roster.length).map(({ change }) => change.damage_dealt)).toEqual(
    roster.map(() => ({ value: 0, low: 0, high: 0 })),
  );
  expect(table.flatMap(({ clear_changes }) => clear_changes)).toEqual([]);
  expect(reversals).toEqual([]);
});
