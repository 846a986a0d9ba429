import { expect } from 'vitest';
import type { Spread } from '../../src/study/statistics/results.js';
import { simulateScenario } from './scenarios.js';

/** A drill's figures other than the headline ones. */
export function listMeans({ drill }) {
  return [drill.dice_per_attack, drill.idle_turn_rate, ...drill.results.map(({ share }) => share)];
}

function expectWithin(name: string, sampled, exact, slack: number) {
  const reach = 2.5 * Math.max(sampled.high - sampled.value, sampled.value - sampled.low) + slack;
  expect(Math.abs(sampled.value - exact.value), name).toBeLessThanOrEqual(reach);
}

/** The Dvoretzky-Kiefer-Wolfowitz bound, at a chance of 1e-7. */
function expectSameSpread(
  name: string,
  sampled: Spread | null,
  exact: Spread | null,
  observations = sampled?.observations,
) {
  if (!sampled) return;
  const upTo = ({ values, shares }: Spread, limit: number) =>
    shares.reduce((sum, share, index) => sum + (values[index] <= limit ? share : 0), 0);
  expect(exact?.values, name).toEqual(expect.arrayContaining(sampled.values));
  for (const value of exact.values)
    expect(Math.abs(upTo(sampled, value) - upTo(exact, value)), name).toBeLessThan(Math.sqrt(8.4 / observations));
}

/** Every figure of a sampled row lies within about five standard errors of the exact one. */
export function expectSameRow(sampled, exact) {
  const { trials } = sampled.drill;
  // An event too rare to have come up leaves no trace in an interval made from the sample's own variance.
  const slack = 60 / trials;
  for (const metric of ['win_rate', 'draw_rate', 'hit_rate']) {
    expect(sampled[metric] === null, metric).toBe(exact[metric] === null);
    if (sampled[metric])
      expectWithin(metric, sampled[metric], exact[metric], metric === 'hit_rate' ? slack / 10 : 1e-9);
  }
  for (const metric of ['damage_per_round', 'time_to_kill'])
    if (sampled[metric]) expectWithin(metric, sampled[metric], exact[metric], slack);
  for (const name of ['dice_per_attack', 'idle_turn_rate', 'unfinished_rate']) {
    if (sampled.drill[name]) expectWithin(name, sampled.drill[name], exact.drill[name], slack / 10);
  }
  const byName = (row, list: string, name: string) => row[list].find((entry) => entry.name === name);
  for (const { name, share } of sampled.drill.results)
    expectWithin(name, share, byName(exact.drill, 'results', name).share, slack / 10);
  for (const { name, count } of sampled.drill.per_round)
    expectWithin(name, count, byName(exact.drill, 'per_round', name).count, slack);
  for (const { name, share } of sampled.fight.endings)
    expectWithin(name, share, byName(exact.fight, 'endings', name).share, 1e-9);
  for (const name of ['length', 'survivors', 'hit_points_left'])
    expectSameSpread(name, sampled.fight[name], exact.fight[name]);
  expectSameSpread('time to kill', sampled.drill.time_to_kill, exact.drill.time_to_kill);
  expectSameSpread('damage per attack', sampled.drill.damage_per_attack, exact.drill.damage_per_attack, trials);
}

export async function expectExactToAgree(scenario, trials) {
  const exact = await simulateScenario(scenario, { exact: true });
  const simulated = await simulateScenario(scenario, { trials });
  for (const side of [0, 1]) expectSameRow(simulated.results[side], exact.results[side]);
}
