import { describe, expect, test } from 'vitest';
import { computeSwingOdds } from '../../support/scenarios.js';
import { matchNumber } from '../support.js';
import { createAttack, createAttacker, createDefender, createSureAttack, expectDamage, solve } from './fixture.js';

test.each([
  ['cleave', 2],
  ['great cleave', 4],
])('%s fells %i of 4 foes with one attack', async (feature, kills) => {
  const attacker = createAttacker({ features: [feature] }, createSureAttack(10));
  const { a } = await solve(attacker, createDefender({ hp: 5 }), { sides: { first: ['a'], second: ['4 b'] } });
  expect(a.kills).toEqual(matchNumber(kills));
});

describe('Dodge', () => {
  const ATTACKER = createAttacker({}, createAttack({ count: 2 }));
  const DODGER = createDefender({ dodge_feat: true });

  test('it is +1 AC against one of two foes in each round', () =>
    expectDamage([(2 * (9 + 10)) / 2], ATTACKER, DODGER, { rounds: 2, sides: { first: ['2 a'], second: ['b'] } }));

  test('it is lost while flat-footed', () => expectDamage([10 + 9], ATTACKER, DODGER, { rounds: 2, rule: 'dnd35' }));
});

test('uncanny dodge keeps Dexterity to AC before its first turn', () =>
  expectDamage([5], createAttacker({}, createAttack()), createDefender({ dex: 14, uncanny_dodge: true }), {
    rule: 'dnd35',
  }));

test('rend follows two hits, once in a turn', () => {
  const troll = createAttacker({ features: [{ rend: { damage: 100 } }] }, createAttack({ kind: 'natural', count: 4 }));
  // Of the 16 outcomes of four claws, 1 has no hit and 4 have one.
  return expectDamage([4 * 5 + (11 / 16) * 100], troll, createDefender());
});

test.each([
  [1, 30],
  [2, 2 * 0.75 * 20],
])('against %i smaller foes, a creature that can trample deals %d', (count, damage) => {
  const stats = { size: 'large', features: [{ trample: { damage: 20, dc: 11 } }] };
  const sides = { first: ['a'], second: [`${count} b`] };
  return expectDamage(
    [damage + (count === 1)],
    createAttacker(stats, createSureAttack(31)),
    createDefender({ reflex: 0 }),
    { sides },
  );
});

test('a wound enrages for +2 to hit and damage, -2 AC and 2 hit points for each Hit Die', async () => {
  const attacker = createAttacker({}, createSureAttack(1), createAttack({ when: 'round == 2' }));
  const badger = createDefender({ hp: 7, level: 3, wounded_rage: true }, createAttack());
  const { a, b } = await solve(attacker, badger, { rounds: 2 });
  expect([a.damage_dealt, b.damage_dealt, b.fall_rate]).toEqual([2 + 6, 2 * 0.6 * 12, 0].map(matchNumber));
});

describe('spell resistance', () => {
  const BLAST = { spell: true, targets: 2, save_dc: 11, damage_type: 'fire' };
  const RESISTANT = createDefender({ spell_resistance: 16, reflex: 0 });

  test.each([
    ['a ray', { spell: true }, 0.5 * 5],
    ['an area spell', BLAST, 0.5 * 7.5],
    ['not a breath', { ...BLAST, spell: false }, 7.5],
  ])('stops %s half the time', (_, attack, damage) =>
    expectDamage([2 * damage], createAttacker({ level: 5 }, createAttack(attack)), RESISTANT, {
      rounds: attack.targets ? 1 : 2,
      sides: { first: ['a'], second: ['2 b'] },
    }),
  );
});

test.each([
  ['evasion', 0.5 * 10],
  ['improved_evasion', 0.5 * 5],
])('%s leaves a mean of %d from a breath of 10', (feature, damage) => {
  const breath = createAttack({ targets: 1, save_dc: 11 });
  return expectDamage([damage], createAttacker({}, breath), createDefender({ reflex: 0, [feature]: true }));
});

test.each([
  ['concealment', {}, { concealment: 20 }, 0.8 * 5],
  ['Blind-Fight', { blind_fight: true }, { concealment: 20 }, (1 - 0.2 ** 2) * 5],
  ['blindsight', { blindsight: true }, { invisibility: true }, 5],
  ['an invisible target', {}, { invisibility: true }, 2.5],
  ['an invisible attacker', { invisibility: true }, { dex: 14 }, 7],
  ['an incorporeal target', {}, { incorporeal: true }, 2.5],
  ['light sensitivity', { light_sensitivity: true }, {}, 4.5],
])('%s changes the mean damage of one attack', (_, attacker, target, damage) => {
  const rule = { use: 'dnd35', options: { daylight: true } };
  const odds = computeSwingOdds(rule, createAttacker(attacker, createAttack()), createDefender(target));
  expect(odds.damage).toEqual(matchNumber(damage));
});
