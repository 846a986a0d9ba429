import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { check } from '../../../src/node/authoring.js';
import { createTempDirectory, writeTempFile } from '../../support/scenarios.js';

const getFindings = (text: string) => check(writeTempFile(text)).findings;
const createRule = (text: string) => `extends: dnd5e\n${text}\n`;
const createEffectRule = (text: string) => createRule(`moves: { attack: { effects: [{ ${text} }] } }`);
const createDuel = (attack: string, rules = 'dnd5e') =>
  `rules: [${rules}]\ncreatures:\n  al: { hp: 9, ac: 9, attacks: [{ ${attack} }] }\nsides: { a: [al], b: [cat] }\n`;
const createExpectedWarning = (fix: string) => [{ severity: 'warning', fix: expect.stringContaining(fix) }];

describe("Roll20's < and >", () => {
  test.each([
    ['2d6ro<2+3', 'ro<=2'],
    ['1d8R<3', 'R<=3'],
    ['1d10!>9', '!>=9'],
  ])('%s on a sheet', (dice, fix) => {
    expect(getFindings(createDuel(`to_hit: 1, damage: ${dice}`))).toMatchObject(createExpectedWarning(fix));
  });

  test.each(['2d6ro<=2', '/r 2d6ro<2', '1d8rr<2', '1d10x>9', '6d6cs>4'])('%s means what it says', (dice) => {
    expect(getFindings(createDuel(`name: 2d6ro<2, to_hit: 1, damage: ${dice}`))).toEqual([]);
  });

  test('in a rule it is reported once, and also through a scenario that uses the rule', () => {
    const directory = createTempDirectory();
    const file = writeTempFile(createEffectRule('damage: 2d6ro<2'), 'mine.yaml', directory);
    const scenario = writeTempFile(createDuel('to_hit: 1, damage: 1', basename(file)), 'duel.yaml', directory);
    for (const name of [file, scenario]) expect(check(name).findings).toMatchObject(createExpectedWarning('ro<=2'));
  });
});

describe('confusable names', () => {
  test.each([
    [createRule('stats: { threshold: floor(hp / 2) }'), 'full(hp)'],
    [createRule('stats: { most: hp }'), 'full(hp)'],
    [createRule('moves: { attack: { rolls: { natual: 2d10 } } }'), '"natural"'],
    [createEffectRule('damage: 5d6cs >= level'), 'cs>=level'],
    [createRule('conditions: { dazed: { changes: { ac: -2 } } }'), 'ac: ac - 2'],
    [createRule('conditions: { dazed: { changes: { ac: +2 } } }'), 'ac: ac + 2'],
    [createRule('moves: { atack: { effects: [{ damage: 1 }] } }'), '"attack"'],
  ])('%s', (text, fix) => expect(getFindings(text)).toMatchObject(createExpectedWarning(fix)));

  test.each([
    createRule('stats: { low: hp <= 5, lower: hp * 2 < level, lost: (full(hp) - hp) / 2 }'),
    createRule('stats: { ward: { default: hp / 2 } }\ntracks: { ward: {} }'),
    createEffectRule('when: hp < target.hp / 2, damage: target.hp / 2'),
    createRule('conditions: { bare: { changes: { ac: 10 } } }'),
    createRule('moves: { attack2: { like: attack }, bleed: { effects: [{ damage: 1 }] } }'),
  ])('none in %s', (text) => expect(getFindings(text)).toEqual([]));
});

test.each([
  ['to_hit: 1, damage: 1-8', 'subtraction'],
  ['to_hit: 1, damage: 1, threat: 19\u201320', 'subtraction'],
  ['to_hit: +11/+6, damage: 1', 'division'],
  ['to_hit: 1, damage: 1d4/1d4/1d8', 'division'],
  ['to_hit: 1, damage: 1d8+3/19-20', 'division'],
])("a stat block's %s is refused", (attack, sum) => {
  expect(getFindings(createDuel(attack))).toMatchObject([{ severity: 'error', cause: expect.stringContaining(sum) }]);
});

test('plain sums on a sheet are accepted', () => {
  expect(getFindings(createDuel('to_hit: 7-2, damage: 2d6/2'))).toEqual([]);
});

test.each([
  [createEffectRule('when: target.hp <= target.hp / 2, damage: 1'), 'full(target.hp)'],
  [createEffectRule('damage: 1d6 fire'), '"type"'],
  [createEffectRule('damage: 2 x level'), '*'],
  [createEffectRule('give: prone, for: 2 rounds'), '"ends"'],
  [createEffectRule('when: hp < 50%, damage: 1'), 'full(hp)'],
  [createEffectRule('when: critical, damage: 1'), 'result == critical'],
  [createRule('triggers: [{ on: kill }]'), 'a name'],
])('the fix for %s', (text, fix) => {
  expect(getFindings(text)).toMatchObject([{ severity: 'error', fix: expect.stringContaining(fix) }]);
});

test("a type error in an inherited formula is located at the user's change", () => {
  expect(getFindings(createRule('stats: { dex: { remove: true } }'))).toMatchObject([
    { code: 'removed-name-in-use', at: { line: 2, column: 10 } },
  ]);
});
