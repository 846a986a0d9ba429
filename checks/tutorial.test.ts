/** The figures that docs/tutorial.md quotes. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createTempDirectory, simulateScenario, writeTempFile } from '../test/support/scenarios.js';

const page = readFileSync('docs/tutorial.md', 'utf8');
const folder = createTempDirectory();
const files = [...page.matchAll(/^```yaml \w+ (.*)\n([\s\S]*?)^```/gm)].map(([, name, body]) =>
  writeTempFile(body!, name, folder),
);

/** Each way that a d20 and two d8 can fall, as the damage of a 1d8+3 attack. */
function listAttackOutcomes(bonus: number, ac: number, extra: number): number[] {
  return Array.from({ length: 20 * 64 }, (_, index) => {
    const [natural, first, second] = [1 + (index >> 6), 1 + (index & 7), 1 + ((index >> 3) & 7)];
    if (natural === 20) return first + second + 3;
    const margin = natural + bonus - ac;
    return natural === 1 || margin < 0 ? 0 : first + 3 + (margin >= 5 ? extra : 0);
  });
}

const computeMean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

/** The chance that 30 hit points outlast 0, 1, 2... blows. */
function computeSurvival(damage: number[]): number[] {
  let lasts = Array<number>(31).fill(1);
  return Array.from({ length: 80 }, () => {
    const before = lasts;
    lasts = before.map((_, hp) => computeMean(damage.map((blow) => (blow < hp ? before[hp - blow]! : 0))));
    return before[30]!;
  });
}

/** The duellist wins if it needs fewer blows, and half the time if both need as many. */
function computeWinRate(extra: number): number {
  const [guard, duellist] = [5, 3].map((bonus) => computeSurvival(listAttackOutcomes(bonus, 15, extra))) as [
    number[],
    number[],
  ];
  return guard.slice(1).reduce((sum, left, n) => sum + ((guard[n]! - left) * (duellist[n]! + duellist[n + 1]!)) / 2, 0);
}

test.each([
  ['dnd5e', 0],
  ['solid-hits', 3],
])('the duel under %s', async (name, extra) => {
  const { results } = await simulateScenario(files[1]!, { exact: true });
  const row = results.find(({ rule, side }) => rule === name && side === 'duellist')!;
  const [damage, wins] = [computeMean(listAttackOutcomes(5, 15, extra)), computeWinRate(extra)];
  expect(row.damage_per_round!.value).toBeCloseTo(damage, 8);
  expect(row.win_rate!.value).toBeCloseTo(wins, 8);
  expect(page).toContain(`**${damage.toFixed(2)}**`);
  expect(page).toContain(`**${(100 * wins).toFixed(2)}%**`);
});

test('the ends of the sweep', () => {
  const gain = (ac: number) => computeMean(listAttackOutcomes(5, ac, 3)) - computeMean(listAttackOutcomes(5, ac, 0));
  expect(page).toContain(`**${gain(10).toFixed(1)}** damage a round against AC 10`);
  expect(gain(20)).toBe(0);
});
