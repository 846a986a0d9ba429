import { describe, expect, test } from 'vitest';
import { solve } from '../../../src/node/balance.js';
import { createFightTree, loadScenarioTree } from '../../../src/node/contest.js';
import { disk } from '../../../src/node/files.js';
import { fight } from '../../../src/node/run.js';
import { readScenario } from '../../../src/scenario/plan/read.js';
import { getStat, simulateScenario } from '../../support/scenarios.js';

const QUICK = { rules: ['dnd5e'], trials: 10, threads: 1 };

describe('the name of a side follows its head count', () => {
  test.each([
    ['3 goblins', 'knight', '4 goblins against knight'],
    ['goblin x3', 'knight', 'goblin x4 against knight'],
    ['3 orcs, 3x goblin', 'level 3 knight', '3 orcs, 4x goblin against level 3 knight'],
    ['3 goblins', '2 goblins', '4 goblins against 4 goblins (2)'],
  ])('%s against %s', async (first, second, title) => {
    const study = await fight(first, second, { ...QUICK, set: { 'goblin.count': 4 } });
    expect([study.title, study.sides.map(({ name }) => name).join(' against ')]).toEqual([title, title]);
  });

  test('a count that varies is dropped, and claims still find the side', async () => {
    const sides = { '3 goblins': ['3 goblins'], 'room 1 guards': ['knight'] };
    const sweep = { 'goblin.count': [1, 2], 'knight.count': [2] };
    const study = await simulateScenario(
      { sides, sweep, expect: [{ metric: 'rounds', side: '3 goblins', at_least: 1 }] },
      QUICK,
    );
    expect(study.sides.map(({ name }) => name)).toEqual(['goblins', 'room 1 guards']);
    expect(study.expectations).toMatchObject([{ held: true, checked: 2 }]);
    expect((await solve(['3 goblins', 'knight'], { ...QUICK, vary: 'goblin.count=1..2' })).side).toBe('goblins');
  });
});

test.each(['2 xorn', '2 Xorns', '2 x xorn', '2x xorn', '2*xorn', 'xorn x2'])('%s is two of the xorn', (first) => {
  const scenario = { creatures: { xorn: { like: 'ogre' } }, rules: ['dnd5e'], sides: { first, second: 'knight' } };
  const [group] = readScenario(loadScenarioTree(scenario), disk).sides[0].fights[0];
  expect([group.count, group.creature.name]).toEqual([2, 'xorn']);
});

test.each([
  ['2 Bear, Black', ['2 Bear, Black']],
  ['knight, 2 bear, black + wolf', ['1 knight', '2 Bear, Black', '1 wolf']],
  [
    ['Bear', 'Black x3', 'wolf'],
    ['3 Bear, Black', '1 wolf'],
  ],
  ['2 wolf, goblin', ['2 wolf', '1 goblin']],
])('the side %s keeps a comma that is part of a name', (first, expected) => {
  const creatures = { 'Bear, Black': { like: 'ogre' }, 'Wolf, Goblin': { like: 'ogre' } };
  const { sides } = readScenario(
    loadScenarioTree({ creatures, rules: ['dnd5e'], sides: { first, second: 'cat' } }),
    disk,
  );
  expect(sides[0].fights[0].map(({ count, creature }) => `${count} ${creature.name}`)).toEqual(expected);
});

describe('levels', () => {
  test('only the nine archetypes take one', () => {
    const takesOne = (name: string) => {
      try {
        return readScenario(createFightTree(`level 9 ${name}`, 'cat'), disk, QUICK).sides.length === 2;
      } catch (error) {
        expect(String(error)).toContain('does not grow with level');
        return false;
      }
    };
    expect(disk.list('creatures').filter(takesOne).join(' ')).toBe(
      'archer barbarian cleric fighter knight monk paladin rogue wizard',
    );
  });

  test('an archetype stops at 20, however its level is given', async () => {
    const refusal = '"level" should be at most 20, not 25';
    await expect(fight('level 25 knight', 'ogre', QUICK)).rejects.toThrow(refusal);
    await expect(fight('knight', 'ogre', { ...QUICK, set: { 'knight.level': 25 } })).rejects.toThrow(refusal);
  });

  test('a monster takes one from --set or solve only where its game prints hit dice', async () => {
    const set = { 'ogre.level': 9 };
    const refusal = 'ogre has fixed figures under dnd35';
    await expect(fight('ogre', 'knight', { ...QUICK, rules: ['bx', 'dnd35'], set })).rejects.toThrow(refusal);
    await expect(solve(['ogre', 'knight'], { ...QUICK, rules: ['dnd35'], vary: 'ogre.level' })).rejects.toThrow(
      refusal,
    );
    // 9+1 hit dice have THAC0 11, and so hit AC 9 on a 2.
    const { results } = await fight('ogre', 'commoner', { rules: ['bx'], set, exact: true, threads: 1 });
    expect(results[0].hit_rate.value).toBeCloseTo(0.95, 9);
  });

  test('a creature of your own may go higher', () => {
    expect(getStat('dnd35', { like: 'knight', level: 25, highest_level: 30 }, 'bab')).toBe('25');
  });
});
