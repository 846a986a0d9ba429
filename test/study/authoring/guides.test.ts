import { expect, test } from 'vitest';
import type { Sources } from '../../../src/input/sources.js';
import { explainCreature, explainRule, listRules } from '../../../src/node/authoring.js';
import { disk } from '../../../src/node/files.js';
import { formatCreatureGuide } from '../../../src/report/authoring/creatures.js';
import { formatRuleGuide, formatRuleList } from '../../../src/report/authoring/rules.js';
import { buildCreatureGuide } from '../../../src/study/authoring/creature-guide.js';
import { writeTempFile } from '../../support/scenarios.js';

const SQUIRE = `
size: small
dex: 14
under:
  dnd35: { estimate: true, hp: 6 * level, bab: level, armor: 4, attacks: [{ name: sword, dice: 1d6 }] }
  dnd5e: { hp: 5 }
`;
const withSquire: Sources = {
  ...disk,
  list: (shelf) => (shelf === 'rules' ? disk.list(shelf) : ['squire']),
  readBuiltIn: (shelf, name) => (shelf === 'rules' ? disk.readBuiltIn(shelf, name) : { file: name, text: SQUIRE }),
};

test('the default eight rules come first, one line each, with what they extend', () => {
  const rules = listRules();
  expect(rules.findLastIndex((rule) => rule.default)).toBe(7);
  expect(rules.slice(0, 2)).toMatchObject([
    { name: 'dnd35', extends: [] },
    { name: 'accuracy-impact', extends: ['dnd35'] },
  ]);
  expect(formatRuleList(rules).match(/^ {2}.*/gm)).toHaveLength(rules.length + 1);
});

test("a rule's guide has its options, its own stats and its ladder", () => {
  const guide = explainRule('glancing-blows');
  expect(guide.options[0]).toMatchObject({
    name: 'glance_modifier',
    default: 'full',
    choices: ['full', 'half', 'none'],
  });
  expect(guide.stats.filter(({ inherited }) => !inherited)).toMatchObject([
    { name: 'evasion_ac', formula: 'min(ac, 10 + dex_mod + unarmored_bonus + armor_plus)' },
  ]);
  expect(formatRuleGuide(guide)).toMatch(/\n {2}critical .*\n {2}hit .*\n {2}glance .*\n {2}miss /s);
});

test('a formula is shown with the brackets that it needs, and no text drives the terminal', () => {
  const formula = '-(level - (str - 1)) * (dex + 2) / (if surprised then 2 else 1)';
  const guide = explainRule(
    writeTempFile(`extends: dnd5e\ndoc: "\\e[2J"\nstats:\n  x: { formula: ${formula}, doc: "\\e[2J" }\n`),
  );
  expect(guide.stats.find(({ name }) => name === 'x')!.formula).toBe(formula);
  expect(formatRuleGuide(guide)).not.toContain('\u001b');
});

test('a creature shows its working, its estimates and what it lacks', () => {
  const guide = buildCreatureGuide('level 3 squire', ['dnd35', 'dnd5e'], withSquire);
  const [third, fifth] = guide.sheets;
  expect(third!.stats).toContainEqual({
    name: 'hp',
    value: '18',
    origin: 'stated',
    formula: '6 * level',
    working: '6 * 3',
  });
  expect(third!.stats.find(({ name }) => name === 'ac')).toMatchObject({ value: '17', working: '10 + 4 + 1 + 2' });
  expect(third!.attacks[0]!.stats.find(({ name }) => name === 'to_hit')).toMatchObject({
    value: '4',
    working: '3 + 1',
  });
  expect(fifth).toMatchObject({ estimate: false });
  expect(formatCreatureGuide(guide)).toContain('Under dnd35 (an estimate)');
  expect(buildCreatureGuide('squire', ['bx'], withSquire).sheets[0]!.missing).toMatchObject({ stat: 'hp' });
});

test('a stated total that a rule moves says so', () => {
  const rule = writeTempFile('extends: dnd5e\nstats: { ac: ac + 2 }\n');
  expect(explainCreature('commoner', { rules: [rule] }).sheets[0]!.stats).toContainEqual({
    name: 'ac',
    value: '12',
    origin: 'stated',
    printed: '10',
  });
});

// checks/creature-guides.test.ts shows them all.
test('a creature can be shown under each default rule', () => {
  const guide = explainCreature('cat');
  expect(guide.sheets).toHaveLength(8);
  expect(formatCreatureGuide(guide)).not.toMatch(/undefined|NaN/);
});

test.each(['{2d20}kh1', '{1d20, 1d12}kh1'])('a chat roll in braces is shown as it was written: %s', (roll) => {
  const { moves } = explainRule(
    writeTempFile(`extends: dnd5e\nmoves: { attack: { rolls: { natural: "/r ${roll}" } } }\n`),
  );
  expect(moves.find(({ name }) => name === 'attack').rolls.natural).toBe(roll);
});

test('a caster is shown with only the spells that it has slots for', () => {
  const [{ stats, attacks }] = explainCreature('level 3 wizard', { rules: ['dnd5e'] }).sheets;
  // Its highest slot is of level 2.
  const expected = ['burning hands', 'fire bolt', 'magic missile', 'ray of frost', 'scorching ray'];
  expect(attacks.map(({ name }) => name).sort()).toEqual(expected);
  expect(stats.find(({ name }) => name === 'spells').value).not.toMatch(/fireball|meteor/);
});
