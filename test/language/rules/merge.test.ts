import { describe, expect, test } from 'vitest';
import type { Rule } from '../../../src/language/rules/rule.js';
import { formatFormula } from '../../../src/study/authoring/format-formula.js';
import { compileTestRule, getRuleError } from './support.js';

const createVariant = (text: string) => compileTestRule({ 'a.yaml': `extends: dnd5e\n${text}` });
const results = (list: string) => `moves: { attack: { results: [${list}] } }`;
const listResultNames = (rule: Rule, move = 'attack') =>
  rule.moves
    .get(move)!
    .resultClauses.map(({ result }) => rule.results[result]!.name)
    .join(' ');

describe('merging', () => {
  test.each([
    ['{ name: x, when: drill }', 'critical hit x miss'],
    ['{ name: x, when: drill, before: critical }', 'x critical hit miss'],
    ['{ name: x, when: drill, after: critical }', 'critical x hit miss'],
    ['{ name: Hit, damage: 1 }', 'critical hit miss'],
    ['{ name: hit, before: critical }', 'hit critical miss'],
    ['{ name: critical, remove: true }', 'hit miss'],
  ])('%s gives %s', (entry, ladder) => {
    expect(listResultNames(createVariant(results(entry)))).toBe(ladder);
  });

  test('a changed entry keeps what is not restated, and the base is left alone', () => {
    const rule = createVariant(results('{ name: hit, when: inherited and drill }'));
    const when = (of: Rule) => formatFormula(of.moves.get('attack')!.resultClauses[1]!.when!.expression);
    expect([when(rule), when(rule.parent!)]).toEqual(['lands and drill', 'lands']);
    expect(rule.results).toContainEqual({ name: 'hit', hit: true });
  });

  test("a stat's own name is the formula before it, down a whole chain", () => {
    const rule = compileTestRule({
      'c.yaml': 'extends: b.yaml\nstats: { grit: inherited - 3 }',
      'b.yaml': 'extends: a.yaml\nstats: { grit: grit * 2 }',
      'a.yaml': 'extends: dnd5e\nstats: { grit: level + 1 }',
    });
    expect(formatFormula(rule.stats.get('grit')!.formula!.expression)).toBe('(level + 1) * 2 - 3');
    expect(rule.lineage).toEqual(['common', 'dnd5e', 'a', 'b', 'c']);
  });

  test('a new effect goes after the inherited ones, and an entry of a mapping can be removed', () => {
    const rule = createVariant(
      'moves: { attack: { effects: [{ count: swings }] } }\ntriggers: { concentration: { remove: true } }',
    );
    // It follows the seven effects of common.yaml and dnd5e.yaml. Features are a layer above the rule, so theirs come later.
    const listKinds = (of: Rule) => of.moves.get('attack')!.effects.map(({ kind }) => kind);
    expect(listKinds(rule)).toEqual(listKinds(rule.parent!).toSpliced(7, 0, 'count'));
    expect(rule.triggers).toHaveLength(rule.parent!.triggers.length - 1);
  });

  test('a move that is like another follows later changes to it', () => {
    const rule = compileTestRule({
      'b.yaml': `extends: a.yaml\n${results('{ name: x, when: drill }')}`,
      'a.yaml': 'extends: dnd5e\nmoves: { jab: { like: attack, results: [{ name: critical, remove: true }] } }',
    });
    expect([listResultNames(rule), listResultNames(rule, 'jab')]).toEqual(['critical hit x miss', 'hit x miss']);
  });
});

describe('stacking', () => {
  const files = {
    'a.yaml': 'extends: dnd5e\nstats:\n  ac: ac + 1',
    'b.yaml': 'extends: dnd5e\ndoc: B.\nstats:\n  ac: ac + 2',
    'c.yaml': `extends: dnd5e\n${results('{ name: hit, damage: 1 }')}`,
    'd.yaml': `extends: dnd5e\n${results('{ name: hit, remove: true }')}`,
    'e.yaml': 'extends: a.yaml\nstats: { ac: ac + 3 }',
  };

  test('variants that change different things combine', () => {
    expect(compileTestRule(files, ['a.yaml', 'c.yaml'])).toMatchObject({
      name: 'a + c',
      lineage: ['common', 'dnd5e', 'a', 'c'],
    });
  });

  test('a conflict names both files, in either order', () => {
    expect(getRuleError(files, ['a.yaml', 'b.yaml'])).toMatchObject({
      at: { file: 'b.yaml', line: 4, column: 7 },
      cause: expect.stringContaining('a.yaml:3:7'),
    });
    expect(getRuleError(files, ['b.yaml', 'a.yaml'])).toMatchObject({
      at: { file: 'a.yaml', line: 3 },
      cause: expect.stringContaining('b.yaml:4:7'),
    });
  });

  test('removing what another changes is a conflict, in either order', () => {
    expect(getRuleError(files, ['c.yaml', 'd.yaml'])).toMatchObject({
      at: { file: 'd.yaml' },
      cause: expect.stringContaining('c.yaml'),
    });
    expect(getRuleError(files, ['d.yaml', 'c.yaml'])).toMatchObject({
      at: { file: 'c.yaml' },
      cause: expect.stringContaining('d.yaml'),
    });
  });

  test('what one removes, its own variant may put back, but not a sibling', () => {
    const back = 'triggers: { concentration: { on: rest } }';
    const more = {
      'gone.yaml': 'extends: dnd5e\ntriggers: { concentration: { remove: true } }',
      'child.yaml': `extends: gone.yaml\n${back}`,
      'sibling.yaml': `extends: dnd5e\n${back}`,
    };
    const countRestTriggers = (file) =>
      compileTestRule(more, [file]).triggers.filter(({ event }) => event === 'rest').length;
    expect(countRestTriggers('child.yaml')).toBe(countRestTriggers('gone.yaml') + 1);
    expect(getRuleError(more, ['gone.yaml', 'sibling.yaml']).cause).toContain('gone.yaml:2');
  });

  test('a rule does not conflict with one that it extends', () => {
    expect(compileTestRule(files, ['e.yaml', 'a.yaml']).lineage).toEqual(['common', 'dnd5e', 'a', 'e']);
  });

  test('variants of different games do not stack', () => {
    expect(getRuleError({}, ['glancing-blows', 'accuracy-impact']).cause).toMatch(/dnd5e and another dnd35/);
  });
});

test('a cycle of "extends" is traced', () => {
  expect(getRuleError({ 'a.yaml': 'extends: b.yaml', 'b.yaml': 'doc: B.\nextends: a.yaml' })).toMatchObject({
    at: { file: 'b.yaml', line: 2, column: 10 },
    cause: '"a.yaml" extends itself.',
    fix: 'Follow "extends" through a.yaml, b.yaml.',
  });
});

describe('built-in features', () => {
  test('keep their actions first when the action that they precede is removed', () => {
    const { turn } = compileTestRule(
      { 'mine.yaml': 'extends: dnd5e\nturn: { actions: [{ name: cure, remove: true }] }' },
      ['mine.yaml'],
    );
    const moves = turn.actions.map(({ move }) => move);
    expect(moves.indexOf('fall_back')).toBeLessThan(moves.indexOf('area'));
  });
});
