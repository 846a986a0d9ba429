/** `run` and `fight`, as processes. */
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readDirectoryTree, runProgram } from '../../test/support/program.js';
import { createTempDirectory, writeTempFile } from '../../test/support/scenarios.js';

const CAT = resolve('scenarios/house-cat.yaml');

test('the main job answers the question and leaves a report', () => {
  const directory = createTempDirectory();
  const { status, stdout, stderr } = runProgram(['run', CAT], directory);
  expect(status).toBe(0);
  // Exactly, 51.62% and 69.96%.
  expect(stdout.replace(/\s+/g, ' ')).toMatch(
    /Cat wins 51\.[4-8]% of fights under dnd35, (69\.[89]|70\.[01])% under accuracy-impact/,
  );
  expect(stderr).toContain(join('reports', 'house-cat', 'report.html'));
  expect(Object.keys(readDirectoryTree(join(directory, 'reports/house-cat')))).toEqual(
    expect.arrayContaining(['summary.csv', 'results.json', 'charts/headline.png']),
  );
});

test('two threads give the same bytes as one', () => {
  const [one, two] = ['1', '2'].map(
    (threads) =>
      runProgram(['run', 'bench/brawl.yaml', '--json', '--measure', 'fight', '--trials', '20001', '--threads', threads])
        .stdout,
  );
  expect(JSON.parse(one).results[0].trials).toBe(20_001);
  expect(two).toBe(one);
});

test.each([
  [['run', 'nowhere.yaml'], 'There is no file nowhere.yaml'],
  [['run', CAT, '--trials', 'lots'], '--trials: The number of trials must be a whole number'],
  [['run', CAT, '--measure', 'both-ways'], 'is not a kind of trial'],
  [['run', CAT, '--set', 'tabby.hp'], 'is not PATH=VALUE'],
  [['run', CAT, '--thread', '2'], 'Did you mean --threads'],
  [['run', resolve('bench/skirmish.yaml'), '--exact'], 'Leave out --exact to simulate it'],
  [['fight', 'cta', 'commoner'], 'There is no creature called "cta"'],
  [['fight', '6', 'goblin', 'knight'], 'Put quotes around a side'],
])('%j is refused with status 2, no stack and no files', (args, message) => {
  const directory = createTempDirectory();
  const { status, stdout, stderr } = runProgram(args, directory);
  expect([status, stdout, readdirSync(directory)]).toEqual([2, '', []]);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('an input error in a worker keeps its source location', () => {
  const scenario = writeTempFile(
    `${readFileSync('bench/duel.yaml', 'utf8')}sweep:\n  veteran.hp: [50, 40, 0, 0.5, -1, -2]\n`,
    'late.yaml',
  );
  const { status, stderr } = runProgram(['run', scenario, '--json', '--threads', '2', '--trials', '5000000']);
  expect(status).toBe(2);
  expect(stderr).toMatch(/late.yaml:\d+:\d+: "hp" should be at least 1/);
});

test('the rules that the build compiled know their bases, as those read from their files do', () => {
  const { stdout } = runProgram(['creatures', 'knight', '--rules', 'dnd5e,glancing-blows']);
  expect(stdout).toContain('glancing-blows: as under dnd5e');
});

test('the command that a study records gives that study again', () => {
  const directory = createTempDirectory();
  writeTempFile('Cat: AC 6 [13], HD 3, Att 1 x claw (1d6), THAC0 17 [+2]', 'big.txt', directory);
  const flags = ['--import', 'big.txt', '--rules', 'bx', '--trials', '100', '--set', 'commoner.hp=9', '--json'];
  const { stdout } = runProgram(['fight', 'cat', 'commoner', ...flags], directory);
  const [, ...words] = JSON.parse(stdout).command.split(' ');
  expect(runProgram([...words, '--json'], directory).stdout).toBe(stdout);
});
