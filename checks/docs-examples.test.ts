/** The scenarios and rules in the manual, and the example studies. */
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { check, type Study } from '../src/index.js';
import { listExamples, PAGES } from '../test/support/docs.js';
import { createDuel, createTempDirectory, simulateScenario } from '../test/support/scenarios.js';

/** Every rule ran, read all that the example states, and gave fights in which attacks were made. */
function expectSoundStudy({ skipped, rules, results }: Study) {
  expect(skipped).toEqual([]);
  expect(rules.flatMap(({ warnings = [] }) => warnings)).toEqual([]);
  expect(rules[0].not_used.filter((path) => rules.every(({ not_used }) => not_used.includes(path)))).toEqual([]);
  for (const { name } of rules) {
    const rows = results.filter(({ rule }) => rule === name);
    expect(
      rows.some(({ hit_rate }) => hit_rate && hit_rate.value > 0),
      `no attack hits under ${name}`,
    ).toBe(true);
    expect(
      rows.some(({ win_rate }) => win_rate.value > 0),
      `no fight is won under ${name}`,
    ).toBe(true);
  }
}

describe.each(PAGES.filter((page) => listExamples(page).some(({ kind }) => /^yaml (rule|scenario)$/.test(kind))))(
  '%s',
  (page) => {
    const text = readFileSync(page, 'utf8');
    const examples = listExamples(page);
    const directory = createTempDirectory();
    if (text.includes('scenarios/')) cpSync('scenarios', join(directory, 'scenarios'), { recursive: true });

    test.each(examples.filter(({ kind }) => kind === 'yaml scenario'))('$title runs', async ({ writeFiles }) => {
      expectSoundStudy(await simulateScenario(writeFiles(directory), { trials: 200 }));
    });

    test.each(examples.filter(({ kind }) => kind === 'yaml rule'))(
      '$title passes check and runs',
      async ({ writeFiles }) => {
        const file = writeFiles(directory);
        expect(check(file).findings.filter(({ severity }) => severity !== 'warning')).toEqual([]);
        expectSoundStudy(await simulateScenario(createDuel(file, 'goblin', 'knight'), { trials: 200 }));
      },
    );
  },
);

test.each(readdirSync('scenarios').filter((name) => name.endsWith('.yaml')))(
  'the study %s runs under each of its rules',
  async (name) => {
    expectSoundStudy(await simulateScenario(join('scenarios', name), { trials: 50 }));
  },
);
