import { readdirSync, readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { InputError } from '../../src/input/errors.js';
import { attachExampleLabels, OPENING_SCENARIO } from '../../src/playground/examples.js';
import { applyEdits, type Edit } from '../../src/playground/worker/form/apply-edit.js';
import { readForm } from '../../src/playground/worker/form/read-form.js';
import { readSheet } from '../../src/playground/worker/form/read-sheet.js';
import { extendRule } from '../../src/playground/worker/rule-files.js';
import { services } from '../../src/playground/worker/services.js';
import { readPlan } from '../../src/playground/worker/sources.js';

const TEXT = `# Opening words.
seed: 007
rules:
  - dnd35 # the baseline
  - accuracy-impact
creatures:
  guard:
    HP: 20 # tough
    attacks:
      - { name: spear, damage: 1d6 }
sides:
  red: [guard] # ours
  blue: 2 goblins, wolf
`;
const MIRROR = 'rules: [dnd5e]\nsides:\n  goblin: [goblin]\n  foe: [goblin]\n';
const FIRST = { side: 0, fight: 0, index: 0 };
const SECOND = { side: 1, fight: 0, index: 0 };

function editText(scenario: string, ...edits: Edit[]): string {
  return applyEdits(attachExampleLabels({ scenario, rules: [] }), edits).scenario;
}

function createStatEdit(address: typeof FIRST, stat: string, text: string, attack?: number): Edit {
  return ['setStat', { ...address, rule: 0, stat, attack }, text];
}

function getStat(scenario: string, address: typeof FIRST, stat: string, attack?: number, rule = 0) {
  const sheet = readSheet({ scenario, rules: [] }, address, rule)!;
  return (attack === undefined ? sheet.stats : sheet.attacks[attack]!.stats).find(({ name }) => name === stat)!;
}

function listRuleNames(scenario: string): string[] {
  return readPlan({ scenario, rules: [] }).variants.map(({ name }) => name);
}

test('an edit changes its own value and nothing else', () => {
  expect(editText(TEXT, createStatEdit(FIRST, 'hp', '4d8'))).toBe(TEXT.replace('HP: 20', 'HP: 4d8'));
  expect(editText(TEXT, createStatEdit(FIRST, 'damage', '2d4', 0))).toBe(TEXT.replace('1d6', '2d4'));
  expect(editText(TEXT, ['setMemberCount', FIRST, '3'])).toBe(TEXT.replace('[guard]', '[3 guard]'));
});

test('an edit finds its member after a name that YAML has split at a comma', () => {
  const text =
    'rules: [dnd5e]\ncreatures: { "Bear, Black": { like: ogre } }\nsides: { a: [2 Bear, Black, wolf], b: [orc] }\n';
  const edited = editText(text, ['setMemberCount', { ...FIRST, index: 1 }, '3']);
  expect(parse(edited).sides.a).toEqual(['2 Bear, Black', '3 wolf']);
});

test('an edit to a built-in attack is stored on the sheet, and outlasts a sweep of the same stat', () => {
  const edited = editText(TEXT, createStatEdit(SECOND, 'to_hit', '9', 0));
  const swept = editText(edited, ['startStatSweep', { ...SECOND, rule: 0, attack: 0, stat: 'to_hit' }, '6..12']);
  expect(getStat(swept, SECOND, 'to_hit', 0)).toMatchObject({ value: '9', sweep: { values: '6..12' } });
  expect(editText(swept, ['removeSweep', 'goblin.attacks.1.to_hit'])).toBe(edited);
});

test('copying an inherited attack keeps what an earlier edit did to its total', () => {
  const stronger = editText(
    'rules: [dnd5e]\ncreatures: { brute: { hp: 9, ac: 9, attacks: [{ name: club, to_hit: 2, damage: 1d6 }] }, thug: { like: brute, str: 18 } }\nsides: { a: [thug], b: [orc] }\n',
  );
  // Strength 18 is +4 over the default of 10.
  expect(getStat(stronger, FIRST, 'to_hit', 0).value).toBe('6');
  expect(getStat(editText(stronger, createStatEdit(FIRST, 'count', '2', 0)), FIRST, 'to_hit', 0).value).toBe('6');
});

test('a stat that one rule has its own number for is changed there too', () => {
  const text = TEXT.replace('    attacks:', '    under: { dnd35: { hp: 5 } }\n    attacks:');
  expect(getStat(editText(text, createStatEdit(FIRST, 'hp', '9')), FIRST, 'hp').value).toBe('9');
});

test('an armor class is written under the games that read it, so that bx can still be added', () => {
  const edited = editText(MIRROR.replace('foe: [goblin]', 'foe: [orc]'), createStatEdit(FIRST, 'ac', '20'), [
    'addRule',
    'bx',
  ]);
  expect(getStat(edited, FIRST, 'ac')).toMatchObject({ value: '20', doc: expect.stringContaining('Not read by bx') });
  expect(readSheet({ scenario: edited, rules: [] }, FIRST, 1)!.rule).toBe(1);
});

test('a creature on both sides is edited on one side at a time', () => {
  const once = editText(MIRROR, createStatEdit(SECOND, 'hp', '30'));
  expect([FIRST, SECOND].map((address) => getStat(once, address, 'hp').value)).toEqual(['7', '30']);
  const twice = editText(once, createStatEdit(FIRST, 'dex', '3'));
  expect([FIRST, SECOND].map((address) => getStat(twice, address, 'dex').value)).toEqual(['3', '14']);
});

test("names follow the creatures until the user sets them, and an example's title goes", () => {
  const edits: Edit[] = [
    ['addBuiltInMember', FIRST, '6 ', 'goblin'],
    ['removeMember', FIRST, 'cat'],
    ['addBuiltInMember', SECOND, '', 'knight'],
    ['removeMember', SECOND, 'commoner'],
  ];
  expect(readPlan({ scenario: editText(OPENING_SCENARIO, ...edits), rules: [] }).title).toBe(
    '6 goblins against knight',
  );
  const named = parse(
    editText(OPENING_SCENARIO, ['setSetting', 'title', 'Ambush'], ['renameSide', 0, 'raiders'], ...edits),
  );
  expect([named.title, named.sides]).toEqual(['Ambush', { raiders: ['6 goblin'], knight: ['knight'] }]);
});

test('a name that the user typed stays, even if it looks derived', () => {
  const edits: Edit[] = [
    ['renameSide', 0, 'cats'],
    ['renameRule', 0, 'dnd35 2'],
    ['addMember', FIRST, 'wolf'],
  ];
  const { sides, rules } = parse(editText(OPENING_SCENARIO, ...edits));
  expect([Object.keys(sides)[0], rules[0].name]).toEqual(['cats', 'dnd35 2']);
});

test('a rename reaches the sweeps and assertions that use the name', () => {
  const text = `${TEXT}sweep:\n  red.hp: 1..3\n  accuracy-impact.ties: [hit, miss]\nexpect:\n  - { metric: win_rate, side: red, rule: accuracy-impact, at_least: 0 }\n`;
  const { sweep, expect: assertions } = parse(editText(text, ['renameSide', 0, 'watch'], ['renameRule', 1, 'mine']));
  expect(Object.keys(sweep)).toEqual(['watch.hp', 'mine.ties']);
  expect(assertions[0]).toMatchObject({ side: 'watch', rule: 'mine' });
});

test('an option is written when it differs from the default, and keeps the comment on its rule', () => {
  const changed = editText(TEXT, ['setOption', 0, 'flat_footed', 'false']);
  expect(parse(changed).rules[0]).toEqual({ use: 'dnd35', options: { flat_footed: false } });
  expect(changed).toContain('# the baseline');
  expect(parse(editText(changed, ['setOption', 0, 'flat_footed', 'true'])).rules[0]).toBe('dnd35');
});

test("a rule's name never contradicts its options", () => {
  const text = TEXT.replace(
    'creatures:',
    '  - { use: accuracy-impact, name: ties miss, options: { ties: miss } }\ncreatures:',
  );
  expect(listRuleNames(editText(text, ['setOption', 2, 'ties', 'hit']))[2]).toBe('accuracy-impact 2');
  const repeated = editText(TEXT, ['repeatRule', 1], ['setOption', 2, 'ties', 'miss']);
  expect(listRuleNames(repeated)[2]).toBe('accuracy-impact (ties: miss)');
  expect(listRuleNames(editText(repeated, ['startOptionSweep', 2, 'ties', 'hit, miss']))[2]).toBe('accuracy-impact 2');
});

test('a sweep of an option belongs to one entry, and is removed with it', () => {
  const swept = editText(TEXT, ['repeatRule', 1], ['startOptionSweep', 2, 'ties', 'hit, miss']);
  const isSwept = readForm({ scenario: swept, rules: [] }).rules.map(({ options }) =>
    options.some(({ sweep }) => sweep),
  );
  expect(isSwept).toEqual([false, false, true]);
  expect(editText(swept, ['removeRuleEntry', 2, 'accuracy-impact 2'])).toBe(TEXT);
  expect(parse(editText(swept, ['removeRuleEntry', 1, 'accuracy-impact'])).sweep).toEqual({
    'accuracy-impact.ties': 'hit, miss',
  });
});

test.each<Edit[]>([
  [['setMemberCount', FIRST, '0']],
  [['setMemberCount', FIRST, '201']],
  [createStatEdit(FIRST, 'hp', '2d')],
  [['setOption', 1, 'ties', 'sometimes']],
  [['setSetting', 'trials', 'many']],
  [['renameSide', 0, 'Blue']],
  [['addMember', FIRST, 'level 5 ogre']],
  [
    ['removeRule', 'dnd35'],
    ['removeRule', 'accuracy-impact'],
  ],
])('%j is refused', (...edits) => {
  expect(() => editText(TEXT, ...edits)).toThrow(InputError);
});

test('removing a creature removes its sweeps, and a second click removes nothing more', () => {
  const remove: Edit = ['removeMember', { ...SECOND, index: 1 }, 'wolf'];
  const { sides, sweep } = parse(
    editText(`${TEXT.replace('wolf', 'wolf, orc')}sweep:\n  wolf.hp: 1..3\n`, remove, remove),
  );
  expect([sides.blue, sweep]).toEqual([['2 goblin', 'orc'], undefined]);
});

test('an imported creature hides no other, and a hidden built-in one can still be added', () => {
  const imported = parse(editText(TEXT, ['addImportedCreature', FIRST, 'Goblin', { hp: 77 }]));
  expect([imported.creatures['imported Goblin'], imported.sides.red]).toEqual([
    { hp: 77 },
    ['guard', 'imported Goblin'],
  ]);
  const edited = editText(TEXT, createStatEdit(SECOND, 'hp', '77'), ['addBuiltInMember', FIRST, '', 'goblin']);
  expect([{ ...FIRST, index: 1 }, SECOND].map((address) => getStat(edited, address, 'hp').value)).toEqual(['5', '77']);
});

test("switching to a game keeps that game's house rules", () => {
  expect(listRuleNames(editText(TEXT, ['switchToGame', 'dnd5e']))).toEqual(['dnd5e']);
  expect(listRuleNames(editText(TEXT, ['addRule', 'glancing-blows'], ['switchToGame', 'dnd5e']))).toEqual([
    'glancing-blows',
  ]);
});

test('a day is built and taken apart one fight at a time', () => {
  const day = editText(TEXT, ['addFight', 1], ['addMember', { side: 1, fight: 1 }, 'ogre']);
  expect(parse(day).sides.blue).toEqual({
    fights: [
      ['2 goblin', 'wolf'],
      ['2 goblin', 'wolf', 'ogre'],
    ],
  });
  const remove: Edit = ['removeFight', SECOND, 2];
  expect(parse(editText(day, remove, remove)).sides.blue).toEqual({ fights: [['2 goblin', 'wolf', 'ogre']] });
});

test('a rest goes between two fights, and is removed with either', () => {
  const fight = (index: number) => ({ side: 1, fight: index });
  const day = editText(
    MIRROR,
    ['addFight', 1],
    ['addFight', 1],
    ['setRest', fight(1), 'long rest'],
    ['setRest', fight(2), 'short rest'],
  );
  const listEntries = (...edits: Edit[]) => parse(editText(day, ...edits)).sides.foe.fights.flat();
  expect(listEntries(['setRest', fight(1), ''])).toEqual(['goblin', 'goblin', 'short rest', 'goblin']);
  expect(listEntries(['removeFight', fight(0), 3])).toEqual(['goblin', 'short rest', 'goblin']);
  expect(listEntries(['removeFight', fight(2), 3])).toEqual(['goblin', 'long rest', 'goblin']);
});

test("the scenario's distance is a setting, and each rule's option shows it", () => {
  const rules = [{ file: 'far.yaml', text: 'extends: dnd5e\noptions: { distance: { default: 0 } }\n' }];
  const workspace = applyEdits({ scenario: MIRROR.replace('dnd5e', './far.yaml'), rules }, [
    ['setSetting', 'distance', '150'],
  ]);
  const { settings, rules: entries } = readForm(workspace);
  for (const controls of [settings, entries[0]!.options])
    expect(controls.find(({ name }) => name === 'distance')!.value).toBe('150');
  expect(applyEdits(workspace, [['setOption', 0, 'distance', '0']]).scenario).toContain('options: { distance: 0 }');
});

test('a feature and its arguments are controls, also where the sheet lists it under features', () => {
  const text =
    'extends: dnd5e\nfeatures:\n  thick_hide: { arguments: { bonus: { default: 1 } }, changes: { ac: ac + thick_hide_bonus } }\n';
  const scenario =
    'rules: [./mine.yaml]\ncreatures:\n  boss: { like: orc, features: [{ thick hide: { bonus: 3 } }] }\nsides: { a: [boss], b: [goblin] }\n';
  const workspace = applyEdits({ scenario, rules: [{ file: 'mine.yaml', text }] }, [
    createStatEdit(FIRST, 'thick_hide_bonus', '5'),
  ]);
  const listValues = (address: typeof FIRST) =>
    readSheet(workspace, address, 0)!.stats.flatMap(({ name, value }) => (name.startsWith('thick_hide') ? value : []));
  expect([listValues(FIRST), listValues(SECOND)]).toEqual([
    ['true', '5'],
    ['', ''],
  ]);
});

test('a change to an alias leaves its anchor', () => {
  const text = 'rules: [dnd5e]\ncreatures:\n  a: &one { hp: 5, ac: 9 }\n  b: *one\nsides: { red: [a], blue: [b] }\n';
  expect(parse(editText(text, createStatEdit(SECOND, 'hp', '8'))).creatures).toEqual({
    a: { hp: 5, ac: 9 },
    b: { hp: 8, ac: 9 },
  });
});

test('any sequence of edits leaves a scenario that reads, with its comments', async () => {
  const edit = fc.constantFrom<Edit>(
    createStatEdit(FIRST, 'str', '15'),
    createStatEdit(SECOND, 'to_hit', '8', 0),
    ['addBuiltInMember', FIRST, '2 ', 'goblin'],
    ['removeMember', FIRST, 'guard'],
    ['addFight', 1],
    ['repeatRule', 1],
    ['setOption', 1, 'ties', 'miss'],
    ['startOptionSweep', 1, 'ties', 'hit, miss'],
    ['startStatSweep', { ...SECOND, rule: 0, stat: 'hp' }, '3, 5'],
    ['renameSide', 1, ''],
    ['renameRule', 1, 'true'],
    ['setSetting', 'title', 'Who: me? # or [you]'],
  );
  const property = fc.property(fc.array(edit, { maxLength: 6 }), (edits) => {
    const scenario = editText(TEXT, ...edits);
    expect(readPlan({ scenario, rules: [] }).seed).toBe('007');
    for (const comment of TEXT.match(/#.*/g)!) expect(scenario).toContain(comment);
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test('the form shows every example, and an edit keeps all of its values and comments', () => {
  for (const file of readdirSync('scenarios').filter((name) => name.endsWith('.yaml'))) {
    const text = readFileSync(`scenarios/${file}`, 'utf8');
    expect(readForm({ scenario: text, rules: [] }).sides.length, file).toBeGreaterThan(0);
    const changed = editText(text, ['setSetting', 'seed', 'x']);
    expect(parse(changed), file).toEqual({ ...parse(text), seed: 'x' });
    expect(changed.match(/# .*/g), file).toEqual(text.match(/# .*/g));
  }
});

test.each(['glancing-blows', 'bx', 'cleave+fumbles'])('a copy of %s is short, and its examples are valid', (use) => {
  const workspace = extendRule({ scenario: `rules: [${use}]\nsides: { a: [orc], b: [knight] }\n`, rules: [] }, 0);
  const { file, text } = workspace.rules[0]!;
  expect(text.split('\n').length).toBeLessThanOrEqual(12);
  expect(extendRule(workspace, 0).rules[1]!.file).toBe(file.replace('.yaml', '-2.yaml'));
  const uncommented = { ...workspace, rules: [{ file, text: text.replace(/^# (?![A-Z])/gm, '') }] };
  for (const checked of [workspace, uncommented])
    expect(services.checkFiles(checked).filter(({ severity }) => severity !== 'warning')).toEqual([]);
});
