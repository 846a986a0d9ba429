import { writeTempFile } from '../../support/scenarios.js';

/**
 * Fights whose odds are plain arithmetic. Against AC 11 a swing at +0 hits on 11 to 20, half the time, and each blow deals a flat
 * 1, which a critical hit does not double. So `hp` blows take hp / chance rounds on average.
 */
export const createDummy = (overrides: object = {}) => ({
  hp: 4,
  ac: 11,
  attacks: [{ to_hit: 0, damage: 1 }],
  ...overrides,
});

export const DUEL = {
  rules: ['dnd5e'],
  creatures: { a: createDummy(), b: createDummy() },
  sides: { a: ['a'], b: ['b'] },
};

/** A duel in which each side divides six points between attack, defence and hit points. */
export function createBudgetDuel() {
  const rule = `name: budget
extends: dnd5e
stats:
  p_att: { default: 0, min: 0, max: 6, whole: true, best: true }
  p_def: { default: 0, min: 0, max: 6, whole: true, best: true }
  ac: ac + p_def
  hp: hp + 2 * (6 - p_att - p_def)
attack_stats: { to_hit: to_hit + p_att }`;
  const fighter = { hp: 20, ac: 13, attacks: [{ to_hit: 3, damage: '1d8+3' }] };
  return {
    ...DUEL,
    rules: [writeTempFile(rule)],
    creatures: { a: fighter, b: { ...fighter, p_att: 2, p_def: 2 } },
  };
}
