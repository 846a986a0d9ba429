import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { check } from '../../../src/node/authoring.js';
import { importCreatures } from '../../../src/node/import.js';
import { attackOdds } from '../../../src/node/odds-and-replay.js';
import { listNotes } from '../../../src/report/notes.js';
import { createTempDirectory, expectNear, simulateScenario, writeTempFile } from '../../support/scenarios.js';
import { FOES } from '../../support/sheets.js';

function writeScenario(text: string, source = FOES, name = 'foes.csv') {
  return writeTempFile(`rules: [dnd5e]\n${text}`, 'study.yaml', dirname(writeTempFile(source, name)));
}

const runScenario = (...args: Parameters<typeof writeScenario>) =>
  simulateScenario(writeScenario(...args), { trials: 20 });

test('imported names hide built-in ones, and what is not modelled reaches the report', async () => {
  const file = writeScenario('import: [./foes.csv]\nsides: { a: ["Imp, Lesser"], b: [2 knights] }');
  // +4 against AC 10 hits on 6 or more.
  expect(attackOdds(file).attacks[0].hit_rate).toBeCloseTo(0.75);
  expect(listNotes(await simulateScenario(file, { trials: 20 })).join()).toMatch(/Imp, Lesser.*sleep/);
});

test('a creature starts from one of a file, and changes it', () => {
  const file = writeScenario(`creatures:
  boss: { from: ./foes.csv, name: knight, ac: 20 }
  brute: { from: foes.csv }
sides: { a: [brute], b: [boss] }`);
  // +6 against AC 20 hits on 14 or more.
  expect(attackOdds(file).attacks[0].hit_rate).toBeCloseTo(0.35);
});

test.each([
  ['import: foes.csv\nsides: { a: [2 goblins], b: [brute] }', /foes.csv:6: Goblin: "HP"/],
  ['import: foes.csv\nsides: { a: [smudge], b: [brute] }', /foes.csv:5: Smudge has no "ac"/],
  ['import: foe.csv\nsides: { a: [cat], b: [cat] }', /study.yaml:2:.*no file.*\n.*foes.csv/],
  ['creatures: { boss: { from: foes.csv } }\nsides: { a: [boss], b: [cat] }', /more than one creature/],
  ['roster: { from: foes.csv, type: gaint }', /Did you mean "giant"/],
  ['roster: { from: foes.csv, cr: 9..12 }', /No creature fits/],
  ['roster: { creatures: [cat, wolf], cr: 1 }', /no "from"/],
])('%s', async (text, message) => {
  await expect(runScenario(text)).rejects.toThrow(message);
});

test('a roster names and leaves out those that cannot be read or run', async () => {
  const found = await runScenario('roster: ./foes.csv');
  expect(found.roster?.creatures).toEqual(['Imp, Lesser', 'Brute', 'Knight']);
  expect(found.roster?.left_out?.map(({ name }) => name)).toEqual(['Goblin', 'Smudge']);
  expect(listNotes(found).join()).toMatch(/Left out.*Smudge/);
  expect(check(writeScenario('roster: ./foes.csv'))).toMatchObject({ ok: true, scenario: { cases: 3 } });
});

test('a roster selects, and meets built-in benchmarks', async () => {
  const { roster } = await runScenario('roster: { from: foes.csv, cr: 1/2..2, type: [fiend, giant], against: [ogre] }');
  expect(roster).toMatchObject({ creatures: ['Imp, Lesser', 'Brute'], against: ['ogre'] });
});

test("a creature file's mistakes are reported at their own line", async () => {
  const source = 'creatures:\n  pup:\n    like: wolf\n  runt:\n    like: pup\n    sheild: 1\n';
  await expect(runScenario('import: pack.yaml\nsides: { a: [runt], b: [pup] }', source, 'pack.yaml')).rejects.toThrow(
    /pack.yaml:6:/,
  );
  const loop = 'creatures:\n  pup: { from: pack.yaml }\n';
  await expect(runScenario('import: pack.yaml\nsides: { a: [pup], b: [cat] }', loop, 'pack.yaml')).rejects.toThrow(
    /like itself/,
  );
});

async function writeCreatureFiles(source: string) {
  const paths = ['a.yaml', 'a.json'].map((name) => resolve(createTempDirectory(), name));
  for (const out of paths) await importCreatures(source, { out });
  return paths;
}

test('a warning about a whole source reaches a run of the file written', async () => {
  for (const path of await writeCreatureFiles(resolve('test/scenario/import/faults/basic-fantasy.txt'))) {
    const scenario = { rules: 'bx', import: path, sides: { a: ['bog newt'], b: ['cat'] } };
    expect((await simulateScenario(scenario, { trials: 10 })).warnings).toEqual([
      expect.stringContaining('From basic-fantasy.txt: An AC above 10'),
    ]);
  }
});

test('an imported bear hugs only after both claws hit', async () => {
  const { results } = await simulateScenario(
    {
      rules: 'bx',
      import: resolve('test/scenario/import/faults/conditional-hug.txt'),
      creatures: { dummy: { hp: 500, thac0: 19, descending_ac: 5, attacks: [{ damage: 1 }] } },
      sides: { bear: ['cave bruin'], dummy: ['dummy'] },
    },
    { trials: 2000 },
  );
  // THAC0 16 hits AC 5 on 11 or more. Two claws of 1d4, a bite of 1d6, and a hug of 2d6 in a quarter of the rounds.
  expectNear(results[0].damage_per_round, (2 * 2.5 + 3.5) / 2 + 7 / 4);
});

test('warnings from a source reach a run of a creature that is like one of its own, and of the file written', async () => {
  const source = resolve('test/scenario/import/faults/typo-block.txt');
  for (const path of [source, ...(await writeCreatureFiles(source))]) {
    const scenario = { rules: 'dnd5e', import: path, creatures: { chief: { like: 'goblin boss' } } };
    const listWarnings = async (name: string) =>
      (await simulateScenario({ ...scenario, sides: { a: [name], b: ['cat'] } }, { trials: 10 })).warnings;
    expect(await listWarnings('chief')).toEqual([expect.stringContaining('does not average the printed 15')]);
    expect(await listWarnings('wolf')).toBeUndefined();
  }
});

test('a roster of one page of results says so', async () => {
  const roster = { from: resolve('test/scenario/import/faults/open5e-first-page.json'), against: ['cinder drake'] };
  const scenario = { rules: 'dnd5e', import: resolve('test/scenario/import/samples/five-etools.json'), roster };
  const study = await simulateScenario(scenario, { trials: 10 });
  expect(study.warnings).toEqual([expect.stringContaining('1 of 120')]);
});

test('a creature is named for what it lacks', async () => {
  const sample = readFileSync('test/scenario/import/samples/five-etools.json', 'utf8');
  const file = writeTempFile(sample.replace('fireball', 'dominate monster'), 'drake.json');
  const study = await simulateScenario(
    { rules: 'dnd5e', import: file, sides: { a: ['cinder drake'], b: ['ogre'] } },
    { trials: 10 },
  );
  expect(study.display_names).toMatchObject({ 'Cinder Drake': 'Cinder Drake (without spells)' });
});
