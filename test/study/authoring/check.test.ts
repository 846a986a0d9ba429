import { afterEach, describe, expect, test, vi } from 'vitest';
import { runCheckFilesCommand } from '../../../src/cli/check.js';
import { check } from '../../../src/node/authoring.js';
import { writeTempFile } from '../../support/scenarios.js';

const ATTACKER =
  '{ hp: 9, ac: 10, attacks: [{ name: axe, to_hit: 5, damage: 1d8+3 }, { name: kick, to_hit: 0, damage: 1d4 }] }';
const createRuleWith = (rest: string, base = 'dnd5e', target = '{ hp: 2d6, ac: 15 }') =>
  writeTempFile(`extends: ${base}\nexamples:\n  - { attacker: ${ATTACKER}, target: ${target}, ${rest} }\n`);

describe('examples', () => {
  test.each([
    'dice: [10, 4], result: hit, damage: 7',
    'dice: [9], result: miss, damage: 0',
    'dice: [20, 8, 8], result: critical, damage: 19',
    'attack: kick, dice: [15, 2], damage: 2',
  ])('%s passes', (rest) => {
    expect(check(createRuleWith(rest))).toMatchObject({ ok: true, examples: { passed: 1, total: 1 } });
  });

  test('options are applied, and damage is counted after reductions', () => {
    const glance = 'options: { glance_modifier: none }, dice: [5, 6, 2], result: glance, damage: 2';
    expect(check(createRuleWith(glance, 'glancing-blows')).findings).toEqual([]);
    expect(
      check(createRuleWith('dice: [10, 4], damage: 3', 'dnd5e', '{ hp: 9, ac: 15, resistances: [physical] }')).findings,
    ).toEqual([]);
  });

  test.each([
    ['dice: [9], result: hit', 'expects "hit", but the result is "miss"'],
    ['dice: [10, 4], damage: 8', 'expects 8 damage, but 7 is dealt'],
    ['dice: [10]', 'runs out of dice: die 2 is a d8'],
    ['dice: [10, 9]', 'gives 9, but die 2 is a d8'],
    ['dice: [9, 4]', 'has 1 face left over'],
  ])('%s fails', (rest, cause) => {
    expect(check(createRuleWith(rest))).toMatchObject({
      ok: false,
      findings: [{ severity: 'failure', at: { line: 3 }, cause: expect.stringContaining(cause) }],
    });
  });

  test.each([
    ['dice: [9], result: mis', 'miss'],
    ['dice: [9], attack: kik', 'kick'],
  ])('%s is an error', (rest, meant) => {
    expect(check(createRuleWith(rest)).findings).toMatchObject([
      { severity: 'error', fix: `Did you mean "${meant}"?` },
    ]);
  });
});

describe('a scenario', () => {
  const scenario = (rest: string, sheet = 'hp: 9, ac: 12') =>
    check(
      writeTempFile(
        `creatures:\n  a: { ${sheet}, attacks: [{ to_hit: 1, damage: 1d6 }] }\nsides: { x: [a], y: [a] }\n${rest}\n`,
      ),
    );

  test('is not run', () => {
    expect(scenario('rules: [dnd5e]\ntrials: 1e12')).toMatchObject({ ok: true, scenario: { rules: 1, cases: 1 } });
  });

  test('has every rule tried against the sheets', () => {
    const { findings } = scenario('rules: [dnd5e, glancing-blows]', 'hp: 9');
    expect(findings.map(({ cause }) => cause)).toEqual([
      'a has no "ac", which dnd5e needs.',
      'a has no "ac", which glancing-blows needs.',
    ]);
  });

  test('only warns of a rule that nobody asked for', () => {
    const { ok, findings } = scenario('');
    expect(ok).toBe(true);
    expect(findings.map(({ cause }) => cause)).toContainEqual(expect.stringMatching(/bx.*left out/));
  });

  test('has every value of a large sweep tried', () => {
    const { findings } = scenario('rules: [dnd5e]\nsweep:\n  a.hp: [5, 4, 0]\n  a.ac: 1..30');
    expect(findings).toMatchObject([{ severity: 'error', at: { line: 6, column: 16 } }]);
  });

  test('warns of a sweep that changes nothing', () => {
    expect(scenario('rules: [dnd5e]\nsweep: { a.bab: 1..2 }').findings).toMatchObject([
      { severity: 'warning', cause: expect.stringContaining('a.bab') },
    ]);
  });

  test('is known for one when "sides" is misspelt', () => {
    expect(check(writeTempFile('title: t\nsids: {}\n')).findings[0]!.fix).toBe('Did you mean "sides"?');
  });
});

describe('the command', () => {
  afterEach(() => {
    process.exitCode = undefined;
    vi.restoreAllMocks();
  });

  function runCheckCommand(...names: string[]) {
    const printed: string[] = [];
    for (const stream of ['log', 'error'] as const)
      vi.spyOn(console, stream).mockImplementation((text) => printed.push(text));
    runCheckFilesCommand(names, {});
    return printed.join('\n');
  }

  test('exits with 1 for a failed example', () => {
    expect(runCheckCommand(createRuleWith('dice: [9], result: hit'))).toContain('0 of 1 example passed');
    expect(process.exitCode).toBe(1);
  });

  test('goes on past a bad file, and exits with 2', () => {
    expect(runCheckCommand('nowhere.yaml', createRuleWith('dice: []'), 'dnd5e')).toMatch(
      /no file nowhere.*runs out of dice.*dnd5e: ok/s,
    );
    expect(process.exitCode).toBe(2);
  });

  test("prints none of a file's control characters", () => {
    const printed = runCheckCommand(writeTempFile('extends: "\\e[2J" # \u001b[31m\n'));
    expect(printed).toContain('no rule called');
    expect(printed).not.toContain('\u001b');
  });
});
