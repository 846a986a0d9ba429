import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { appendValue } from '../../src/cli/command.js';
import { program } from '../../src/cli/commands.js';
import { toRunOptions } from '../../src/cli/flags.js';
import { fight } from '../../src/node/run.js';
import { PROGRAM, runNode } from '../support/program.js';

const VALUE_FLAGS = program.commands.flatMap((command) =>
  command.options.filter(({ required }) => required).map((option) => ({ command, option })),
);

test('every flag of every command either collects its values or refuses a second one', () => {
  expect(VALUE_FLAGS.length).toBeGreaterThan(50);
  for (const { command, option } of VALUE_FLAGS) {
    const parseTwice = () => command.parseOptions([option.long!, 'a', option.long!, 'b']);
    if (option.parseArg === appendValue) {
      parseTwice();
      expect(command.getOptionValue(option.attributeName())).toEqual(['a', 'b']);
    } else expect(parseTwice, `${command.name()} ${option.long}`).toThrow(`${option.long}: This flag takes one value`);
  }
});

test('a path that is set twice is refused', () => {
  expect(() => toRunOptions({ set: ['cat.hp=1', 'cat.hp = 2'] })).toThrow('"cat.hp" is given twice');
});

describe('an old Node', () => {
  const requiredMajor = Number(/\d+/.exec(JSON.parse(readFileSync('package.json', 'utf8')).engines.node));

  test('gets a message and status 2', () => {
    const preload = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '${requiredMajor - 1}.9.0' })`;
    const { status, stdout, stderr } = runNode(['--import', preload, PROGRAM, '--help']);
    expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining(`needs Node ${requiredMajor} or later`)]);
  });

  test('has no other module to parse before that check', () => {
    expect(readFileSync(PROGRAM, 'utf8')).not.toMatch(/^import\b(?!\()/m);
  });

  test('is not what the recipe in the docs installs', () => {
    const versions = readFileSync('docs/batch.md', 'utf8').matchAll(/node-version: (\d+)/g);
    expect(new Set(versions.map(([, major]) => Number(major)))).toEqual(new Set([requiredMajor]));
  });
});

test.each([
  [{ measure: 'fight', drillRounds: 3 }, '--drill-rounds: This needs drills'],
  [{ measure: 'drill', metric: 'rounds' }, '--metric: This needs fights'],
] as const)('%j is refused, and not ignored', async (options, message) => {
  await expect(fight('cat', 'commoner', options)).rejects.toThrow(message);
});
