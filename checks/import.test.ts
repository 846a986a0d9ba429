/** The `import` command, and rosters, on the reference data. */
import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { exportCast } from '../src/node/export-cast.js';
import { runProgram } from '../test/support/program.js';
import { createTempDirectory, simulateScenario } from '../test/support/scenarios.js';

const DATA = resolve('../shared/data');
const FIFTH = join(DATA, '5e-srd51/5e-SRD-Monsters.json');
const THIRD = join(DATA, 'srd35/monsters.json');
const SAMPLES = readdirSync(join(DATA, 'samples'), { recursive: true, encoding: 'utf8' }).filter(
  (name) => /\.(md|txt|json)$/.test(name) && !name.includes('LICENSE'),
);

function importFile(...args: string[]) {
  const { status, stdout, stderr } = runProgram(['import', ...args, '--json']);
  expect(status, stderr).toBe(0);
  return Object.keys(JSON.parse(stdout).creatures);
}

test.each(SAMPLES)('%s imports', (name) => {
  expect(importFile(join(DATA, 'samples', name))).not.toEqual([]);
});

test.each([
  [FIFTH, 334, 329, ['dnd5e', 'glancing-blows']],
  [THIRD, 446, 435, ['dnd35', 'accuracy-impact']],
])(
  '%s fights the same from its source and from the file written',
  async (source, count, minRunnableCount, rules) => {
    const file = join(createTempDirectory(), 'all.yaml');
    expect(importFile(source, '--out', file)).toHaveLength(count);
    const study = (from: string) =>
      simulateScenario({ rules, roster: { from, against: ['ogre'] } }, { trials: 20, measure: 'fight' });
    const [direct, written] = [await study(source), await study(file)];
    expect(direct.roster!.creatures.length).toBeGreaterThanOrEqual(minRunnableCount);
    expect(direct.roster!.creatures.length + direct.roster!.left_out!.length).toBe(count);
    expect(written.results).toEqual(direct.results);
  },
  900_000,
);

test('a mage beats an ogre with its spells', () => {
  const { stdout } = runProgram(['fight', 'mage', 'ogre', '--import', FIFTH, '--rules', 'dnd5e', '--trials', '1000']);
  expect(Number(/Mage wins ([\d.]+)%/.exec(stdout)![1])).toBeGreaterThan(80);
});

test('a rakshasa is named for what it lacks', () => {
  const { stdout } = runProgram([
    'fight',
    'rakshasa',
    'knight',
    '--import',
    FIFTH,
    '--rules',
    'dnd5e',
    '--trials',
    '100',
  ]);
  expect(stdout).toMatch(/Rakshasa \(without spells/i);
});

test.each([undefined, 'glancing-blows'])('the exported creatures give the same figures (for %s)', async (rule) => {
  const file = join(createTempDirectory(), 'cast.csv');
  await exportCast(file, { rule });
  const scenario = { sides: { a: ['level 7 paladin'], b: ['troll'] }, trials: 200, rules: rule };
  const getResults = async (more: object) =>
    (await simulateScenario({ ...scenario, ...more }, { trials: 200, measure: 'fight' })).results;
  expect(await getResults({ import: file })).toEqual(await getResults({}));
});
