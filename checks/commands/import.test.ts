/** `import`, as a process. */
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { runProgram } from '../../test/support/program.js';
import { writeTempFile } from '../../test/support/scenarios.js';

const FOES =
  'Name,CR,Size,AC,HP,To hit,Damage\nRat King,1/4,small,12,9,4,1d4\nRat,0,tiny,10,1,0,1\nRat,2,large,11,40,6,2d8\n';

test('writes a file that fights, and never overwrites unasked', () => {
  const directory = dirname(writeTempFile(FOES, 'foes.csv'));
  expect(runProgram(['import', 'foes.csv'], directory).stdout).toBe('Wrote 3 creatures to foes.yaml.\n');
  const fight = runProgram(
    ['fight', 'rat (2)', '2 rats', '--import', 'foes.yaml', '--rules', 'dnd5e', '--trials', '50'],
    directory,
  );
  expect(fight.status, fight.stderr).toBe(0);
  writeTempFile('mine', 'foes.yaml', directory);
  expect(runProgram(['import', 'foes.csv'], directory)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--force'),
  });
  expect(readFileSync(join(directory, 'foes.yaml'), 'utf8')).toBe('mine');
  expect(runProgram(['import', 'foes.csv', '--force'], directory).status).toBe(0);
  expect(readdirSync(directory)).toEqual(['foes.csv', 'foes.yaml']);
});

test('--json from standard input writes nothing, and a bad row makes the status 2', () => {
  const directory = dirname(writeTempFile(''));
  const { status, stdout, stderr } = runProgram(['import', '--json'], directory, `${FOES}Bad\x1b[2J,1,,12,?,,\n`);
  expect([status, Object.keys(JSON.parse(stdout).creatures)]).toEqual([2, ['Rat King', 'Rat', 'Rat (2)']]);
  expect(stderr).toContain('standard input:5: Bad[2J: "HP"');
  expect(readdirSync(directory)).toEqual(['file.yaml']);
});
