import { describe, expect, test } from 'vitest';
import { loadScenarioTree } from '../../../src/node/contest.js';
import { disk } from '../../../src/node/files.js';
import { createRunSettings } from '../../../src/node/run-options.js';
import { readScenario } from '../../../src/scenario/plan/read.js';
import { runStudy } from '../../../src/study/run/study.js';
import { simulateScenario } from '../../support/scenarios.js';
import { createFighter, duel } from '../../support/sheets.js';

describe('precision', () => {
  test('stops each kind of trial once its own intervals are that narrow', async () => {
    const { results } = await simulateScenario(
      { ...duel, sweep: { 'b.hp': [25, 90] } },
      { precision: 0.01, trials: 1e7 },
    );
    for (const row of results) {
      for (const rate of [row.win_rate, row.draw_rate, row.hit_rate])
        expect(rate.high - rate.low).toBeLessThanOrEqual(0.01);
      for (const mean of [row.rounds, row.damage_per_round, row.time_to_kill])
        expect((mean.high - mean.low) / mean.value).toBeLessThanOrEqual(0.01);
      // The widest rate needs 38,415 trials, and a mean whose deviation is half of it needs as many.
      expect(Math.max(row.fight.trials, row.drill.trials)).toBeLessThan(100_000);
    }
    expect(new Set(results.flatMap(({ fight, drill }) => [fight.trials, drill.trials])).size).toBeGreaterThan(2);
  });

  test('goes no further than the trials allowed', async () => {
    const [row] = (await simulateScenario(duel, { precision: '0.1%', trials: 5000 })).results;
    expect([row.trials, row.drill.trials]).toEqual([5000, 5000]);
  });
});

test.each([undefined, 0.004])(
  'a run that is interrupted resumes to the same study (precision: %s)',
  async (precision) => {
    const plan = readScenario(loadScenarioTree({ ...duel, sweep: { 'a.hp': [20, 30] }, trials: 300_000 }), disk);
    const settings = createRunSettings({ threads: 1, measure: 'fight', precision });
    const stored = new Map();
    const controller = new AbortController();
    const journal = {
      load: () => structuredClone([...stored.values()]),
      append(units) {
        stored.set(units[0].pairing, structuredClone(units));
        if (units[0].pairing === 2) controller.abort();
      },
    };
    await expect(runStudy(plan, { ...settings, journal, signal: controller.signal })).rejects.toThrow(/aborted/);
    expect(stored.size).toBeGreaterThan(2);
    expect(await runStudy(plan, { ...settings, journal })).toEqual(await runStudy(plan, settings));
  },
);

describe('a roster', () => {
  const creatures = {
    a: createFighter(5, 10),
    b: createFighter(5, 12),
    c: createFighter(5, 14),
    d: createFighter(5, 16),
  };
  const listPairs = async (roster: unknown, sweep = {}) => {
    const { results } = await simulateScenario({ rules: ['dnd5e'], creatures, roster, sweep } as never, {
      exact: true,
      measure: 'drill',
    });
    return results
      .filter((row) => row.side === row.case.first)
      .map((row) => `${Object.values(row.case).join('')} ${row.hit_rate.value}`);
  };

  test('sets everyone against everyone, once', async () => {
    expect(await listPairs(['a', 'b', 'c', 'd'])).toEqual([
      'ab 0.65',
      'ac 0.55',
      'ad 0.45',
      'bc 0.55',
      'bd 0.45',
      'cd 0.45',
    ]);
  });

  test('sets each against the benchmarks, in every swept case', async () => {
    expect(await listPairs({ creatures: ['a', '2 b'], against: ['d'] }, { 'd.ac': [16, 17] })).toEqual([
      'ad16 0.45',
      'ad17 0.4',
      '2 bd16 0.45',
      '2 bd17 0.4',
    ]);
  });

  test('gives a pair the same figures whoever else is in it', async () => {
    const [small, large] = [
      ['b', 'c'],
      ['a', 'b', 'c'],
    ].map((roster) => simulateScenario({ rules: ['dnd5e'], creatures, roster }, { trials: 500 }));
    expect((await large).results.slice(-2)).toEqual((await small).results);
  });
});
