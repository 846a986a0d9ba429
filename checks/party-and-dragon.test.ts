import { expect, test } from 'vitest';
import { findRow, simulateScenario } from '../test/support/scenarios.js';
import { simulateDragonFights } from './dragon-simulator.js';

const FIGHT_COUNT = 400_000;
/** Over 30 figures, a correct engine exceeds this by chance once in 500 seeds. */
const MAX_STANDARD_ERRORS = 4;

const expectedFigures = simulateDragonFights(FIGHT_COUNT, 'party and dragon');

/** The figures on which the engine, with these `--set` values, disagrees with the simulator. */
async function listDisagreements(set = {}) {
  const options = { rules: ['dnd5e'], measure: 'fight', trials: FIGHT_COUNT, set } as const;
  const row = findRow(await simulateScenario('scenarios/party-and-dragon.yaml', options), 'party');
  return expectedFigures.flatMap(({ key, mean, standardError }) => {
    const [name, metric] = key.split('.');
    const creature = row.creatures.find((each) => each.name === name);
    const { value } = creature
      ? (creature[metric] ?? creature.resources.find((each) => each.name === metric).amount)
      : row[key];
    // The two samples are independent and of the same size.
    return Math.abs(value - mean) > MAX_STANDARD_ERRORS * Math.SQRT2 * standardError
      ? `${key}: ${value}, not ${mean}`
      : [];
  });
}

test('the party against the dragon agrees with a die-by-die simulator on 30 figures', async () => {
  expect(expectedFigures).toHaveLength(30);
  expect(await listDisagreements()).toEqual([]);
});

test('the comparison notices one minor feature', async () => {
  expect(await listDisagreements({ 'cleric.blessed_healer': false })).not.toEqual([]);
});
