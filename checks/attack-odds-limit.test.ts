/** An attack whose follow-ups exhaust the work limit of `odds`. */
import { describe, expect, it } from 'vitest';
import { attackOdds } from '../src/node/odds-and-replay.js';
import { showAttackOdds } from '../src/report/odds.js';
import { createDuel, writeTempFile } from '../test/support/scenarios.js';

const fighter = { hp: 8, ac: 15, attacks: [{ name: 'sword', count: 2, to_hit: 4, damage: '1d6+2' }] };

describe('the odds of an attack', () => {
  it('say so when what is set off is left out', () => {
    const rule = writeTempFile('extends: dnd5e\nmoves:\n  attack:\n    effects:\n      - { when: hit, try: attack }');
    const big = { ...fighter, hp: 900 };
    const odds = attackOdds(createDuel(rule, big, big));
    expect(odds.attacks[0]).toMatchObject({ complete: false, hit_rate: 0.5 });
    expect(showAttackOdds(odds).replace(/\s+/g, ' ')).toContain('left out of the figures');
  });
});
