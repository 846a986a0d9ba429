/** Shards of each kind of study merge into the bytes of one run. */
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runShard } from '../src/node/run.js';
import { merge } from '../src/node/shard-files.js';
import { generateStudyJson } from '../src/report/json.js';
import { createTempDirectory, simulateScenario } from '../test/support/scenarios.js';
import { duel } from '../test/support/sheets.js';

describe('shards', () => {
  const runShards = async (scenario: object, count: number, options: object) => {
    const directories = Array.from({ length: count }, createTempDirectory);
    for (const [index, directory] of directories.entries())
      await runShard(scenario, `${index + 1}/${count}`, directory, { threads: 1, ...options });
    return directories;
  };
  const stalemate = { ...duel, creatures: { a: { hp: 1, ac: 1, attacks: [] }, b: { hp: 1, ac: 1, attacks: [] } } };

  test.each([
    ['the trials of one case', duel, 3, { trials: 300_001 }],
    ['more shards than chunks', duel, 7, { trials: 100 }],
    ['many cases', { ...duel, sweep: { 'a.hp': '1..20' } }, 3, { trials: 300 }],
    ['whole units, under a precision', duel, 4, { trials: 1e6, precision: 0.02 }],
    ['exact answers', duel, 2, { exact: true }],
    ['a stalemate', stalemate, 3, { trials: 1000 }],
  ])('%s merge into the study that one run gives', async (_, scenario, count, options) => {
    const directories = await runShards(scenario, count, options);
    const [merged, whole] = [merge(directories.reverse()), await simulateScenario(scenario, options)];
    expect([...generateStudyJson(merged)].join('')).toBe([...generateStudyJson(whole)].join(''));
    expect(merged.sample_fight).toBe(whole.sample_fight);
  });

  test('one that is missing, repeated, foreign or cut short is refused', async () => {
    const [a, b, c] = await runShards(duel, 3, { trials: 100 });
    const [, otherSeed] = await runShards(duel, 3, { trials: 100, seed: 'other' });
    const [, otherSheet] = await runShards(duel, 3, { trials: 100, set: { 'a.ac': 15 } });
    const [, otherCount] = await runShards(duel, 2, { trials: 100 });
    const cut = createTempDirectory();
    cpSync(b, cut, { recursive: true });
    writeFileSync(join(cut, 'shard-2-of-3.jsonl'), readFileSync(join(b, 'shard-2-of-3.jsonl')).subarray(0, -5));
    expect(() => merge([a, c])).toThrow('Shard 2 of 3 is missing');
    expect(() => merge([a, b, c, b])).toThrow('Shard 2 of 3 is given twice');
    for (const foreign of [otherSeed, otherSheet])
      expect(() => merge([a, foreign, c])).toThrow('is from another study');
    expect(() => merge([a, otherCount, c])).toThrow('is one of 2 shards');
    expect(() => merge([a, cut, c])).toThrow('not a whole shard');
    expect(() => merge([createTempDirectory()])).toThrow('no shard in this directory');
  });
});
