import { describe, expect, it } from 'vitest';
import { attackOdds } from '../../../src/node/odds-and-replay.js';
import { formatEstimate } from '../../../src/report/numbers.js';
import { showAttackOdds } from '../../../src/report/odds.js';
import { createDuel, simulateScenario, writeTempFile } from '../../support/scenarios.js';

const fighter = { hp: 8, ac: 15, attacks: [{ name: 'sword', count: 2, to_hit: 4, damage: '1d6+2' }] };

describe('the odds of an attack', () => {
  it('give each result, the damage and the chance to fell', () => {
    const [sword] = attackOdds(createDuel('dnd5e', fighter, fighter)).attacks;
    expect(sword!.swings).toEqual([1, 2]);
    expect(sword!.results).toEqual([
      { name: 'critical', probability: 0.05 },
      { name: 'hit', probability: 0.45 },
      { name: 'miss', probability: 0.5 },
    ]);
    expect(sword!.damage!.mean).toBeCloseTo(0.45 * 5.5 + 0.05 * 9, 10);
    expect(sword!.fells).toBeCloseTo(0.45 / 6 + (0.05 * 26) / 36, 10);
  });

  it('take every default rule that can run the creatures, and --set', () => {
    const { attacks, skipped } = attackOdds(['cat', 'commoner']);
    expect(attacks.map(({ rule }) => rule)).toEqual(expect.arrayContaining(['dnd35', 'dnd5e']));
    expect(new Set([...attacks, ...skipped].map(({ rule }) => rule)).size).toBe(8);
    const odds = attackOdds(['cat', 'commoner'], { rules: ['dnd5e'], set: { 'commoner.ac': 16 } });
    expect(odds.attacks[0]!.hit_rate).toBe(0.25);
  });

  it('include the blow that an attack provokes', () => {
    const odds = attackOdds(['cat', 'commoner'], { rules: ['dnd35'], set: { disabled_at_zero: false } });
    // The club hits AC 14 on 7 faces, and 2 damage is enough unless an unconfirmed d6 shows 1.
    const felled = 0.35 - (0.35 - 0.05 * 0.35) / 6;
    expect(odds.attacks[0]!.hit_rate).toBeCloseTo(0.75 * (1 - felled), 10);
    expect(showAttackOdds(odds)).toContain('provokes an attack first (100%)');
  });

  it('follow a chain of moves that has no end', () => {
    const rule = writeTempFile(
      'extends: dnd5e\nmoves:\n  attack:\n    effects:\n      - { when: result == critical, try: attack }',
    );
    const sure = { hp: 900, ac: 15, attacks: [{ to_hit: 4, damage: 1 }] };
    const [attack] = attackOdds(createDuel(rule, sure, sure)).attacks;
    expect(attack!.sets_off).toBeCloseTo(0.05, 10);
    expect(attack!.damage!.mean).toBeCloseTo(0.5 / 0.95, 10);
  });

  it('cover an attack that takes the whole turn', () => {
    const dragon = { ...fighter, attacks: [{ name: 'breath', targets: 3, save_dc: 11, damage: 10 }] };
    expect(attackOdds(createDuel('dnd5e', dragon, fighter)).attacks[0]!.damage!.mean).toBe(7.5);
  });
});

it('a mean that ends in a half is rounded as a run rounds it', async () => {
  // +8 hits AC 15 on 7 to 19 for 7.5, and on a 20 for 11: 0.65 x 7.5 + 0.05 x 11 = 5.425.
  const duel = createDuel('dnd5e', { hp: 9, ac: 9, attacks: [{ to_hit: 8, damage: '1d6+4' }] }, { hp: 30, ac: 15 });
  const [row] = (await simulateScenario(duel, { exact: true, measure: 'drill' })).results;
  expect(formatEstimate(row.damage_per_round, 'number')).toBe('5.43');
  expect(showAttackOdds(attackOdds(duel))).toMatch(/70.0% +5.43 /);
});
