import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { searchCreatures } from '../../src/playground/creature-search.js';
import { listSuggestions } from '../../src/playground/editor/completion.js';
import { listStudyNames } from '../../src/playground/editor/study-names.js';
import { computeChange, computeIndentation } from '../../src/playground/editor/text-changes.js';
import { STARTER_SCENARIOS } from '../../src/playground/examples.js';
import { services } from '../../src/playground/worker/services.js';
import { memorySources, readPlan } from '../../src/playground/worker/sources.js';
import { buildCatalogue } from '../../src/study/authoring/catalogue.js';
import { buildJsonSchema } from '../../src/study/authoring/json-schema.js';

const SCHEMAS = { scenario: buildJsonSchema('scenario', memorySources), rule: buildJsonSchema('rule', memorySources) };
const CATALOGUE = buildCatalogue(memorySources);
const CANDIDATES = CATALOGUE.creatures.map((creature) => ({ ...creature, isBuiltIn: true }));
const NAMES = listStudyNames({
  scenario: 'creatures:\n  bear: { hp: 5 }\nmeasures: { costly: { mean: won } }\nsides:\n  red: [2 bear]\n  blue: [orc',
  rules: [{ file: 'mine.yaml', text: 'extends: dnd5e\noptions: { boost: 1 }\nstats:\n  grit: 3\n' }],
});

test.each([
  ['scenario', '', 'sides', 'hp'],
  ['scenario', 'rules:\n  - ', 'dnd5e', 'goblin'],
  ['scenario', 'rules:\n  - ', './mine.yaml', 'bear'],
  ['scenario', 'rules:\n  - use: accuracy-impact\n    options: { ties: ', 'miss', 'ties'],
  ['scenario', 'rules:\n  - use: ./mine.yaml\n    options: { ', 'boost', 'grit'],
  ['scenario', 'sides:\n  red: [knight, 2 ', 'goblin', 'dnd5e'],
  ['scenario', 'sides:\n  red:\n    - ', 'bear', 'dnd5e'],
  ['scenario', 'creatures:\n  my cat:\n    size: ', 'tiny', 'hp'],
  ['scenario', 'creatures:\n  my cat:\n    ', 'grit', 'bear'],
  ['scenario', 'creatures:\n  x:\n    attacks:\n      - { name: claw, ', 'to_hit', 'ac'],
  ['scenario', 'sweep:\n  ', 'bear', 'goblin'],
  ['scenario', 'sweep:\n  bear.', 'hp', 'bear'],
  ['scenario', 'metric: ', 'costly', 'bear'],
  ['scenario', 'expect:\n  - side: ', 'red', 'bear'],
  ['rule', 'moves:\n  attack:\n    results:\n      - name: graze\n        ', 'when', 'extends'],
  ['rule', 'moves:\n  attack:\n    results:\n      - name: graze\n        hit: ', 'false', 'extends'],
  ['rule', 'stats:\n  ac: ac + ', 'dex_mod', 'formula'],
  ['rule', 'stats:\n  ac: ac + ', 'boost', 'bear'],
] as const)('in a %s, after %j, completion offers %s and not %s', (kind, textBefore, expected, unexpected) => {
  const labels = listSuggestions(textBefore, SCHEMAS[kind], kind, NAMES).map(({ label }) => label);
  expect(labels).toContain(expected);
  expect(labels).not.toContain(unexpected);
});

test.each([
  ['sides:', 2],
  ['  bear: # big', 4],
  ['    hp: 50', 4],
  ['  - dnd5e', 2],
  ['  - use: dnd5e', 4],
  ['      - { name: claw, damage: 1d6 }', 6],
  ['  - options:', 6],
  ['doc: >-', 2],
  ['# like this:', 0],
])('the line after %j is indented by %i', (line, expected) => {
  expect(computeIndentation(line)).toBe(' '.repeat(expected));
});

test('a change turns one text into the other', async () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '\n') });
  const property = fc.property(text, text, (before, after) => {
    const { from, to, insert } = computeChange(before, after);
    expect(before.slice(0, from) + insert + before.slice(to)).toBe(after);
  });
  await fc.assert(property, { seed: 1 });
  expect(computeChange('hp: 20\nac: 9', 'hp: 250\nac: 9')).toEqual({ from: 5, to: 5, insert: '5' });
});

test.each([
  ['wolves', 'wolf'],
  ['6 goblins', '6 goblin'],
  ['Goblin ×3', '3 goblin'],
  ['2x level 5 Knights', '2 level 5 knight'],
  ['an ogre', 'ogre'],
  ['dire wolves', 'dire wolf'],
  ['bear', 'black bear'],
])('a search for %j finds %j first', (typed, expected) => {
  const { prefix, matches } = searchCreatures(CANDIDATES, typed);
  expect(prefix + matches[0]!.name).toBe(expected);
});

test('each rule that cannot run the built-in creatures has an example with no findings', () => {
  for (const { name } of CATALOGUE.otherRules)
    expect(services.checkFiles({ scenario: STARTER_SCENARIOS[name], rules: [] }), name).toEqual([]);
  expect(CATALOGUE.otherRules).toHaveLength(Object.keys(STARTER_SCENARIOS).length);
});

test("a user's rule is compiled once for each text, whatever the scenario", () => {
  const loadRule = (text: string, trials: number) =>
    readPlan({
      scenario: `rules: [./mine.yaml]\nsides: { a: [cat], b: [cat] }\ntrials: ${trials}`,
      rules: [{ file: 'mine.yaml', text: `extends: bx\ndoc: ${text}` }],
    }).variants[0].rule;
  expect(loadRule('one', 1)).toBe(loadRule('one', 2));
  expect(loadRule('two', 2).doc).toBe('two');
});
