/** Batch runs, as processes. */
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { runProgram } from '../../test/support/program.js';
import { createTempDirectory, writeTempFile } from '../../test/support/scenarios.js';

describe('precision', () => {
  test('gives the same bytes on any number of threads', () => {
    const [one, three] = ['1', '3'].map(
      (threads) =>
        runProgram([
          'run',
          'bench/duel.yaml',
          '--json',
          '--precision',
          '0.004',
          '--trials',
          '1e8',
          '--threads',
          threads,
        ]).stdout,
    );
    expect(JSON.parse(one).results[0].trials).toBeGreaterThan(3.84 / 0.004 ** 2);
    expect(three).toBe(one);
  });
});

test('one bad scenario does not lose the others', () => {
  const out = createTempDirectory();
  const { status, stdout, stderr } = runProgram([
    'run',
    'bench/duel.yaml',
    writeTempFile('sides: 3', 'bad.yaml'),
    'bench/battle.yaml',
    '--trials',
    '100',
    '--json',
    '--out',
    out,
  ]);
  expect([status, readdirSync(out)]).toEqual([2, ['battle', 'duel']]);
  expect(stderr).toContain('bad.yaml:1');
  expect(JSON.parse(stdout).map(({ title }) => title)).toEqual([
    'Two equal fighters',
    'Four fighters against five ogres',
  ]);
});
