/** checks/feature-names.test.ts tries every name of every built-in feature. */
import { describe, expect, test } from 'vitest';
import { createLeaf } from '../../../src/input/tree.js';
import { RuleLoader } from '../../../src/language/rules/loader.js';
import { check } from '../../../src/node/authoring.js';
import { disk } from '../../../src/node/files.js';
import { formatExpandedRule } from '../../../src/study/authoring/expand.js';
import { createDuel, expectNear, findRow, simulateScenario, writeTempFile } from '../../support/scenarios.js';

const loadRule = (use: string) => new RuleLoader(disk).loadRule([createLeaf(use, { file: 'test' })]);
const writeVariant = (text: string) => writeTempFile(`extends: dnd5e\n${text}`);

/** The damage that `b` deals in one round, after `a` has acted. */
async function measureReply(rule: string, a: object, b: object = {}) {
  const striker = { hp: 100, ac: 1, attacks: [{ to_hit: 0, damage: 1 }], ...b };
  const duel = createDuel(rule, { hp: 100, ac: 11, initiative: 100, ...a }, striker);
  const study = await simulateScenario({ ...duel, max_rounds: 1 }, { measure: 'fight', trials: 20_000 });
  return { damage: findRow(study, 'second').creatures[0]!.damage_dealt, study };
}

describe("a name that a user's rule and a built-in feature both declare", () => {
  const rule = writeVariant(`
stats: { rage: { default: 0 }, blinded: { default: 0 } }
conditions: { weakened: { ends: turn_end, changes: { attack.to_hit: to_hit - 5 } } }
attack_stats: { to_hit: inherited + rage }
damage_steps: [{ name: massive_damage, amount: amount * 2 }]`);
  const createRider = (rider: string) => ({ attacks: [{ to_hit: 30, damage: 0, rider, rider_turns: 5, save_dc: 99 }] });

  test('costs the rule no feature', () => {
    expect(loadRule(rule).features.size).toBe(loadRule('dnd5e').features.size);
  });

  // The first attack misses on a 1. A hit deals 1, which the rule's step doubles.
  test("gives the user's condition from the user's sheet", async () => {
    expectNear((await measureReply(rule, createRider('weakened'))).damage, 2 * (0.95 * 0.25 + 0.05 * 0.5));
  });

  test("gives the built-in condition if the user's name is not a condition", async () => {
    expectNear((await measureReply(rule, createRider('blinded'))).damage, 2 * (0.95 * 0.5 ** 2 + 0.05 * 0.5));
  });

  test('is the feature under "features", and the stat elsewhere', async () => {
    const own = await measureReply(rule, { attacks: [] }, { rage: 4 });
    expectNear(own.damage, 2 * 0.7);
    const builtIn = await measureReply(rule, { attacks: [] }, { features: [{ rage: { uses: 1, damage: 4 } }] });
    expectNear(builtIn.damage, 2 * 0.5 * (1 + 4));
    expect(builtIn.study.rules[0]!.not_used).toEqual([]);
  });

  test('keeps both meanings in the expanded rule', async () => {
    const expanded = formatExpandedRule([createLeaf(rule, { file: 'test' })], new RuleLoader(disk));
    const sheet = { features: [{ rage: { uses: 1, damage: 4 } }] };
    expectNear((await measureReply(writeTempFile(expanded), { attacks: [] }, sheet)).damage, 2 * 0.5 * (1 + 4));
  });

  test('needs no prefix if the rule removes the feature', () => {
    const { stats } = loadRule(
      writeVariant('stats: { evasion: { default: 4 } }\nfeatures: { evasion: { remove: true } }'),
    );
    expect([stats.has('evasion'), stats.has('built_in_evasion')]).toEqual([true, false]);
  });
});

test.each([
  ['its own limit for hit points', 'tracks: { hp: { out_when: hp <= -10 } }', ['death_saves']],
  ['a new formula for a stat that features change too', 'stats: { healing_limit: 5 }', []],
  ['a speed of its own', 'stats: { speed: { default: 3 } }', []],
])('a rule with %s lacks only the features that depend on the old one', (_, text, expected) => {
  const { features } = loadRule(writeVariant(text));
  const isMissing = (name: string) => !features.has(name) && !features.has(`built_in_${name}`);
  expect([...loadRule('dnd5e').features.keys()].filter(isMissing)).toEqual(expected);
});

test.each([
  ['tracks: { hp: { out_when: hp <= -10 } }', [{ code: 'feature-omitted', parameters: { features: ['death_saves'] } }]],
  ['stats: { heal_threshold: { default: 0.5 } }', [{ code: 'shadowed-feature-stat', at: { line: 2 } }]],
  ['features: { mine: { default: true, stats: { heal_threshold: { default: 0.5 } } } }', []],
])('%s has the findings %j', (text, expected) => {
  expect(check(writeVariant(text)).findings).toMatchObject(expected);
});
