/** Every command makes the same checks of a rule. */
import { describe, expect, test } from 'vitest';
import {
  attackOdds,
  replay,
  run,
  showAttackOdds,
  showReplay,
  showSolution,
  showStudy,
  showWorth,
  solve,
  worth,
} from '../../src/index.js';
import { createDuel, writeTempFile } from '../../test/support/scenarios.js';

const QUICK = { trials: 10, threads: 1 };
const COMMANDS = {
  run: async (scenario) => showStudy(await run(scenario, QUICK)),
  solve: async (scenario) => showSolution(await solve(scenario, { ...QUICK, vary: 'knight.ac=10..11' })),
  worth: async (scenario) => showWorth(await worth(scenario, { ...QUICK, stats: ['hp'] })),
  odds: async (scenario) => showAttackOdds(attackOdds(scenario)),
  replay: async (scenario) => showReplay(replay(scenario)),
} satisfies Record<string, (scenario: Parameters<typeof run>[0]) => Promise<string>>;

function createScenario(rule: string, attack: object = {}) {
  return {
    rules: [rule ? writeTempFile(`extends: dnd5e\n${rule}`) : 'dnd5e'],
    creatures: { brute: { hp: 9, ac: 9, attacks: [{ to_hit: 1, damage: 1, ...attack }] } },
    sides: { a: ['brute'], b: ['knight'] },
  };
}

describe.each(Object.entries(COMMANDS))('%s', (_, execute) => {
  test('shows the warnings about a rule and about a sheet, once each', async () => {
    const scenario = createScenario('conditions: { staggered: { changes: { ac: -2 } } }', { damage: '2d6ro<2' });
    const text = (await execute(scenario)).replace(/\s+/g, ' ');
    expect(text.match(/This sets "ac" to -2/g)).toHaveLength(1);
    expect(text.match(/"ro<2" leaves out the 2/g)).toHaveLength(1);
  });

  test('rejects a test that cannot vary', async () => {
    const scenario = createScenario('attack_stats:\n  to_hit: "to_hit - (if hp <= hp / 2 then 4 else 0)"');
    await expect(execute(scenario)).rejects.toMatchObject({ fault: { code: 'constant-test', at: { line: 3 } } });
  });
});

test.each<[string, object?]>([
  ['moves: { attack: { results: [{ name: lucky, when: natural == 21 }] } }'],
  ['moves: { attack: { effects: [{ when: target.ac >= target.ac, damage: 1 }] } }'],
  ['moves: { attack: { effects: [{ when: hp < full(hp) and hp > 0.5 * hp, damage: 1 }] } }'],
  ['', { when: 'hp <= floor(hp / 2)' }],
  ['', { when: 'round < 1' }],
])('a constant test is an error in %s %j', async (rule, attack) => {
  await expect(run(createScenario(rule, attack), QUICK)).rejects.toMatchObject({ fault: { code: 'constant-test' } });
});

test("a sheet that states the rule's own dice can make a test vary", async () => {
  const scenario = createScenario(
    'stats: { luck: d4 }\nmoves: { attack: { effects: [{ when: luck > 4, damage: 1 }] } }',
  );
  await expect(run(scenario, QUICK)).rejects.toThrow('can never be true');
  await expect(run(scenario, { ...QUICK, set: { 'brute.luck': 'd8' } })).resolves.toHaveProperty('results');
});

test('an inherited result that becomes unreachable is a warning on its rule', async () => {
  const { rules } = await run(createScenario('moves: { attack: { rolls: { natural: 2d10 } } }'), QUICK);
  expect(rules[0]!.warnings).toContainEqual(expect.stringContaining('can never'));
});

test('a correct rule and sheet have no warnings', async () => {
  const rule = writeTempFile(
    'extends: dnd5e\nmoves: { attack: { results: [{ name: graze, when: total == target.ac - 1 }] } }',
  );
  const study = await run(createDuel(rule, 'goblin', 'knight'), QUICK);
  expect(study).not.toHaveProperty('warnings');
  expect(study.rules[0]).not.toHaveProperty('warnings');
});

test('a stat in a dice modifier reaches the attack', () => {
  const rule = 'stats: { tn: { default: 5 } }\nmoves: { attack: { effects: [{ damage: 5d6cs>=tn }] } }';
  const getMeanDamage = (text: string) => attackOdds(createScenario(text)).attacks[0]!.damage!.mean;
  expect(getMeanDamage(rule) - getMeanDamage('')).toBeCloseTo(5 / 3, 10);
});
