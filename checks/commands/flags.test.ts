import { describe, expect, test } from 'vitest';
import { runProgram } from '../../test/support/program.js';
import { createTempDirectory, writeTempFile } from '../../test/support/scenarios.js';

test.each(['--metric', '--target'])('solve with %s twice has status 2', (flag) => {
  const { status, stderr } = runProgram(['solve', 'cat', 'knight', '--vary', 'cat.count', flag, 'a', flag, 'b']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('given twice: "a" and "b"')]);
});

describe('replay and odds read a scenario as run does', () => {
  const directory = createTempDirectory();
  writeTempFile('extends: dnd5e\nstats: { luck: { default: 0 }, ac: { formula: ac + luck } }', 'lucky.yaml', directory);
  writeTempFile('creatures: { hero: { like: knight, luck: 2 } }\nsides: { a: hero, b: ogre }', 'fight.yaml', directory);
  writeTempFile('Newt: AC 6 [13], HD 3, Att 1 x claw (1d6), THAC0 17 [+2]', 'newt.txt', directory);

  test.each([
    ['replay fight.yaml --rule ./lucky.yaml', 'hero'],
    ['replay newt ogre --import newt.txt --rules thac0,bx --rule bx --set ogre.hp=3', 'Newt'],
    ['odds newt ogre --import newt.txt --rules bx --sweep newt.thac0=10..12', 'Newt'],
  ])('%s', (line, name) => {
    const { status, stdout, stderr } = runProgram(line.split(' '), directory);
    expect([status, stderr, stdout]).toEqual([0, '', expect.stringContaining(name)]);
  });
});
