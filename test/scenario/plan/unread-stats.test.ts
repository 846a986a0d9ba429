import { describe, expect, test } from 'vitest';
import { formatAnswer } from '../../../src/report/answer.js';
import { findRow, simulateScenario, writeTempFile } from '../../support/scenarios.js';

const OPTIONS = { trials: 20, measure: 'fight' } as const;

function runChampion(rules: string[] | undefined, champion: object, options = {}) {
  const scenario = { rules, creatures: { champion }, sides: { goblins: ['goblin'], champion: ['champion'] } };
  return simulateScenario(scenario, { ...OPTIONS, ...options });
}

describe('an override of "ac"', () => {
  test.each([
    ['bx', 'descending_ac'],
    ['thac0', 'descending_ac'],
    ['acsx', 'acsx_ac'],
  ])('is an error under %s, which reads %s', async (rule, stat) => {
    const file = writeTempFile(
      `rules: [dnd5e, ${rule}]\ncreatures:\n  champion: { like: knight, ac: 20 }\nsides: { goblins: [8 goblins], champion: [champion] }`,
    );
    await expect(simulateScenario(file, OPTIONS)).rejects.toThrow(
      `file.yaml:3:33: ${rule} reads "${stat}" and not "ac"`,
    );
  });

  test('is an error on a side too', async () => {
    const sides = { goblins: ['goblin'], party: { creatures: ['knight'], ac: 20 } };
    await expect(simulateScenario({ rules: ['bx'], sides }, OPTIONS)).rejects.toThrow('bx reads "descending_ac"');
  });

  test('applies under both rules when each has its own form', async () => {
    const champion = { like: 'knight', ac: 20, descending_ac: 0 };
    const study = await runChampion(['dnd5e', 'bx'], champion, { exact: true, measure: 'drill' });
    // A goblin has +4 under dnd5e, and so needs a 16. It has THAC0 19 under bx.
    expect(findRow(study, 'goblins', 'dnd5e').hit_rate!.value).toBeCloseTo(0.25);
    expect(findRow(study, 'goblins', 'bx').hit_rate!.value).toBeCloseTo(0.1);
    expect(study.rules.flatMap(({ not_used }) => not_used)).toEqual([]);
  });

  test('excludes those rules, with the reason, when no rule is named', async () => {
    const { skipped } = await runChampion(undefined, { like: 'knight', ac: 20 });
    expect(skipped.find(({ rule }) => rule === 'bx')!.reason).toContain('and not "ac"');
  });
});

test.each([
  [['dnd5e', 'bx'], { descending_ac: 0 }, 'champion.descending_ac is not used by dnd5e'],
  [['dnd5e', 'bx'], { attacks: [{ to_hit: 9, damage: 5 }] }, 'champion.to_hit is not used by bx'],
  [['dnd5e'], { tactics: ['wallop'] }, 'champion.tactics.wallop is not used by dnd5e'],
])('under %j, the answer names %j', async (rules, override, warning) => {
  expect(formatAnswer(await runChampion(rules, { like: 'knight', ...override }))).toContain(warning);
});

test.each([
  ['for a house rule of the same game', ['dnd35', 'accuracy-impact'], { accuracy_bab: 1 }],
  ['in the section of a rule that is not run', ['dnd5e'], { under: { bx: { descending_ac: 0 } } }],
])('a stat %s is not named', async (_, rules, override) => {
  const study = await runChampion(rules, { like: 'knight', ...override });
  expect(study.rules.flatMap(({ not_used }) => not_used)).toEqual([]);
});

test('"like" is refused where it would have no effect', async () => {
  await expect(runChampion(['bx'], { like: 'knight', under: { bx: { like: 'ogre' } } })).rejects.toThrow('no effect');
});
