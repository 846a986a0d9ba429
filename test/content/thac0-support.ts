import { OWN } from '../../src/scenario/sheets/sheet.js';
import { computeSwingOdds, createDuel, getStat, type RuleEntry } from '../support/scenarios.js';
import { replayAttacks } from './support.js';

export const sword = { name: 'sword', dice: '1d8', speed: 5 };
export const dagger = { name: 'dagger', dice: '1d4', off_hand: true };
/** A first-level fighter, so THAC0 20, with no armour. */
export const createFighter = (sheet: object = {}, weapon: object = {}, ...more: object[]) => ({
  hp: 50,
  class: 'fighter',
  level: 1,
  armor_type: 'none',
  attacks: [{ ...sword, ...weapon }, ...more],
  ...sheet,
});
export const createMonster = (sheet: object = {}, weapon: object = {}) => ({
  hp: 50,
  thac0: 18,
  descending_ac: 5,
  attacks: [{ name: 'bite', damage: '1d6', ...weapon }],
  ...sheet,
});

export const configureRule = (options: Record<string, string | boolean>): RuleEntry => ({ use: 'thac0', options });
export const getAttackStat = (sheet: object, name: string, rule: RuleEntry = 'thac0', attack = 0) =>
  Number(getStat(rule, sheet, name, attack));
export const getCreatureStat = (sheet: object, name: string, rule: RuleEntry = 'thac0') =>
  getAttackStat(sheet, name, rule, OWN);
/** The AC that this attack meets, found from the roll that THAC0 15 needs. */
export const measureAcAgainst = (attack: object, target: object, rule: RuleEntry = 'thac0') =>
  15 - Math.round(21 - 20 * computeSwingOdds(rule, createMonster({ thac0: 15 }, attack), target).hit);

/** The names of the attacks made, in order. By default every die shows 1, so that every attack misses. */
export const listAttacks = (a: object, b: object, roundCount: number, dice: number[] = Array(50).fill(1)) =>
  replayAttacks(createDuel('thac0', a, b), dice, roundCount).attacks.map(({ attack }) => attack);
export const passiveTarget = createMonster({ attacks: [] });
