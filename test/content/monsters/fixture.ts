/** Small dnd5e fights whose results follow from arithmetic. The first side always acts first. */
import { test } from 'vitest';
import { expectNear, findRow, simulateScenario } from '../../support/scenarios.js';

/** It hits AC 11 half the time, so it deals 5 on average: 7.5 with advantage, and 2.5 with disadvantage. */
export const SWORD = { name: 'sword', to_hit: 0, damage: 10, damage_type: 'slashing' };
/** It misses only on a 1. */
export const BITE = { name: 'bite', to_hit: 100, damage: 0, damage_type: 'piercing' };
/** It deals its damage with no roll. */
export const ZAP = { name: 'zap', damage: 10, damage_type: 'force', targets: 1, allows_save: false };
/** A bonus of 0 makes this save half the time. */
export const SAVE = { allows_save: true, save_dc: 11 };
export const NEVER_CHOSEN = { count: 0, takes_turn: false };

export const createSheet = (stats = {}, ...attacks: object[]) => ({ hp: 1000, ac: 11, attacks, ...stats });
export const PASSIVE = createSheet();
export const SWORDSMAN = createSheet({}, SWORD);

/** It comes after the last round. A fight that provably nobody can win is not simulated, and so has no figures. */
const LATE_BLOW = { ...ZAP, name: 'late blow', damage: 5000, range: 0, when: 'round > 20' };

type Side = object | object[];
/** The hit points that each side has lost, and the creatures of each that have fallen or died. */
type Figures = Partial<Record<'firstLoss' | 'secondLoss' | 'firstFallen' | 'secondFallen' | 'secondDeaths', number>>;
export type Fight = [title: string, first: Side, second: Side, roundCount: number, expected: Figures, extra?: object];

async function simulateFigures([, first, second, roundCount, , extra]: Fight) {
  const sheets = [first, second].map((side) => [side].flat());
  const [leader] = sheets[0];
  sheets[0][0] = { ...leader, attacks: [...leader.attacks, LATE_BLOW] };
  const creatures = sheets.flatMap((side, sideIndex) =>
    side.map((sheet, index) => [
      `creature ${'ab'[sideIndex]}${'xyz'[index]}`,
      { initiative: 300 - 150 * sideIndex - 50 * index, targeting: 'first', ...sheet },
    ]),
  );
  const names = creatures.map(([name]) => name);
  const scenario = {
    rules: ['dnd5e'],
    creatures: Object.fromEntries(creatures),
    sides: { first: names.slice(0, sheets[0].length), second: names.slice(sheets[0].length) },
    max_rounds: roundCount,
    measures: { loss: { mean: 'sum(full(hp) - hp)' }, fallen_count: { mean: 'fallen' } },
    ...extra,
  };
  const study = await simulateScenario(scenario, { measure: 'fight', trials: 6000 });
  const [a, b] = ['first', 'second'].map((side) => findRow(study, side));
  return {
    ...{ firstLoss: a.measures.loss, secondLoss: b.measures.loss, secondDeaths: b.creatures[0].death_rate },
    ...{ firstFallen: a.measures.fallen_count, secondFallen: b.measures.fallen_count },
  };
}

export function defineFightTests(fights: Fight[]) {
  for (const fight of fights)
    test(fight[0], async () => {
      const figures = await simulateFigures(fight);
      for (const [name, expected] of Object.entries(fight[4])) expectNear(figures[name], expected);
    });
}
