/** One pair in 40 of those that are simulated. UPSET_STRIDE=1 runs them all, and docs/upsets.md gives the result. */
import { expect, test } from 'vitest';
import { computeMargin } from './upset-margin.js';
import { estimateWinRate, listPairs, type Pair } from './upsets.js';

const STRIDE = Number(process.env.UPSET_STRIDE ?? 40);
const MIN_SAFE_MARGIN = 1;
const TIMEOUT = 3_600_000;
const { close = [], safe = [] } = Object.groupBy(listPairs(), (pair) =>
  computeMargin(...pair) < MIN_SAFE_MARGIN ? 'close' : 'safe',
);

async function listUpsets(pairs: Pair[], stride: number): Promise<string[]> {
  const upsets: string[] = [];
  for (const pair of pairs.filter((_, index) => index % stride === 0)) {
    const winRate = await estimateWinRate(pair);
    if (winRate <= 0.5) upsets.push(`${pair[0].name} against ${pair[1].name}: ${winRate}`);
  }
  return upsets;
}

test('a much stronger monster seldom fails to win most fights', { timeout: TIMEOUT }, async () => {
  const upsets = await listUpsets(close, STRIDE);
  if (STRIDE === 1) console.log(upsets.join('\n'));
  const expectedCount = 50 / STRIDE;
  expect(upsets.length, upsets.join('\n')).toBeLessThanOrEqual(
    expectedCount + (STRIDE > 1 ? 3 * Math.sqrt(expectedCount) : 0),
  );
});

test('a sample of the pairs that are left out has no upset', { timeout: TIMEOUT }, async () => {
  expect(await listUpsets(safe, Math.max(25, 8 * STRIDE))).toEqual([]);
});
