/** Sheets with one attack, and the odds of its swings. */
import {
  computeSwingOdds,
  createDuel,
  findRow,
  type RuleEntry,
  type SwingContext,
  simulateScenario,
} from '../../support/scenarios.js';

export const RULE = 'dnd35';
export const configureRule = (options: Record<string, boolean>) => ({ use: RULE, options });
/** A creature with one attack, a d8 weapon unless it says otherwise. */
export const createSheet = (stats: object = {}, attack: object = {}) => ({
  hp: 10,
  ...stats,
  attacks: [{ dice: '1d8', ...attack }],
});
export const computeOdds = (attacker: object, target: object = {}, moment?: SwingContext) =>
  computeSwingOdds(configureRule({ tiny_provokes: false }), attacker, createSheet(target), moment);
/** Hits 19 times in 20 for 10 damage, and a critical adds nothing. */
export const createAccurateSheet = (attack: object = {}, stats: object = {}) =>
  createSheet(stats, { to_hit: 30, damage: 10, multiplier: 1, ...attack });
export const computeHitDamage = (target: object, attack: object = {}) =>
  computeOdds(createAccurateSheet(attack), target).damageOn('hit');

export async function runDrill(attacker: object, target: object = {}, rule: RuleEntry = RULE) {
  return findRow(
    await simulateScenario(
      { ...createDuel(rule, attacker, createSheet(target)), max_rounds: 40 },
      { measure: 'drill', trials: 4000 },
    ),
    'first',
  );
}

/** The hit chance of each swing of one attack against AC 20. */
export const computeSwingBonuses = (attacker: object, swings: number, attack = 0) =>
  Array.from({ length: swings }, (_, index) => computeOdds(attacker, { armor: 10 }, { attack, swing: index + 1 }).hit);
