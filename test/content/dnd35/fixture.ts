/** Sheets with round odds, and a short fight between them. */
import { expect } from 'vitest';
import { createDuel, findRow, type RuleEntry, simulateScenario } from '../../support/scenarios.js';

/** Hits AC 11 half the time, and a critical adds nothing. */
export const createAttack = (stats = {}) => ({ to_hit: 0, damage: 10, multiplier: 1, ...stats });
/** Hits with no roll. */
export const createSureAttack = (damage, stats = {}) => createAttack({ damage, automatic: true, ...stats });
/** Acts before a `createDefender`. */
export const createAttacker = (stats = {}, ...attacks) => ({ ...createDefender(stats, ...attacks), initiative: 100 });
/** With no `attacks`, it does nothing. */
export const createDefender = (stats = {}, ...attacks) => ({ hp: 1000, ac: 11, attacks, ...stats });

interface FightSettings {
  rounds?: number;
  rule?: RuleEntry;
  /** Keys of the scenario. Its creatures are called `a` and `b`. */
  [key: string]: unknown;
}

/** The exact figures of the first type of creature on each side, with nobody flat-footed. */
export async function solve(first, second, { rounds = 1, rule, creatures, ...scenario }: FightSettings = {}) {
  const duel = createDuel(rule ?? { use: 'dnd35', options: { flat_footed: false } }, first, second);
  const study = await simulateScenario(
    { ...duel, max_rounds: rounds, ...scenario, creatures: { ...duel.creatures, ...creatures } },
    { exact: true, measure: 'fight' },
  );
  const [a, b] = ['first', 'second'].map((side) => {
    const { creatures, win_rate } = findRow(study, side);
    const figures = Object.entries({ ...creatures[0], win_rate });
    return Object.fromEntries(figures.map(([name, figure]) => [name, figure?.value]));
  });
  return { a, b };
}

/** `expected` is the mean damage dealt by one creature of the first side, and then by one of the second. */
export async function expectDamage(expected: number[], ...fight: Parameters<typeof solve>) {
  const { a, b } = await solve(...fight);
  expect([a.damage_dealt, b.damage_dealt].slice(0, expected.length)).toEqual(
    expected.map((damage) => expect.closeTo(damage, 8)),
  );
}

/** The chance that d20 + `bonus` beats d20 + `otherBonus`, counted face by face. */
export function computeOpposedChance(bonus: number, otherBonus: number) {
  const tieChance = bonus === otherBonus ? 0.5 : Number(bonus > otherBonus);
  let chance = 0;
  for (let own = 1; own <= 20; own++) {
    for (let other = 1; other <= 20; other++) {
      const margin = own + bonus - other - otherBonus;
      chance += (margin === 0 ? tieChance : Number(margin > 0)) / 400;
    }
  }
  return chance;
}
