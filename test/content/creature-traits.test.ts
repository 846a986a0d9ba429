/** The traits of the built-in creatures take effect, and only when their preconditions hold. */
import { describe, expect, test } from 'vitest';
import type { Scenario } from '../../src/index.js';
import { computeSwingOdds, createDuel, findRow, getStat, simulateScenario } from '../support/scenarios.js';
import { ALWAYS_HIT_BONUS, createAttacker, createTarget } from '../support/sheets.js';
import { matchNumber, replayAttacks } from './support.js';

const UNDEAD = ['ghoul', 'mummy', 'skeleton', 'wight', 'zombie'];

/** The attacks of the first side when it acts first and every die shows `face`. */
function listUniformAttacks(scenario: Scenario, face: number, roundCount = 1) {
  const { attacks } = replayAttacks(scenario, Array(200).fill(face), roundCount);
  return attacks.filter(({ actor }) => actor === 'a');
}

describe('Sneak Attack under dnd5e', () => {
  // Every die shows 5: the rapier deals 1d8 + 4 = 9, and Sneak Attack adds 3d6 = 15.
  const computeDamage = (allyCount: number, attack: object = {}) => {
    const rapier = { dice: '1d8', finesse: true, burst: '3d6', burst_when: 'sneak_attack', ...attack };
    const scenario = {
      rules: ['dnd5e'],
      creatures: {
        a: { like: 'rogue', attacks: [rapier] },
        ally: createTarget(9, 10, { dex: 8 }),
        b: createTarget(99),
      },
      sides: { first: allyCount > 0 ? ['a', 'ally'] : ['a'], second: ['b'] },
    } as Scenario;
    return listUniformAttacks(scenario, 5)[0]!.damage;
  };

  test.each([
    [0, {}, 9],
    [1, {}, 24],
    [0, { advantage: true }, 24],
    [1, { disadvantage: true }, 9],
    [0, { advantage: true, disadvantage: true }, 9],
    [1, { advantage: true, disadvantage: true }, 24],
  ])('with %i allies and %j, a hit deals %i', (allyCount, attack, expected) =>
    expect(computeDamage(allyCount, attack)).toBe(expected),
  );

  test("the built-in rogue, alone, needs advantage from its target's condition", () => {
    const getDamage = (targetHas: string[]) =>
      computeSwingOdds('dnd5e', 'rogue', 'ogre', { targetHas }).damageOn('hit');
    expect([getDamage([]), getDamage(['stunned'])]).toEqual([8.5, 8.5 + 10.5].map(matchNumber));
  });

  test('the built-in rogue, alone and without Uncanny Dodge, beats an ogre in 9% of fights', async () => {
    const rogue = { like: 'rogue', uncanny_dodge: false };
    const study = await simulateScenario(createDuel('dnd5e', rogue, 'ogre'), { exact: true, measure: 'fight' });
    expect(findRow(study, 'first').win_rate!.value).toBeCloseTo(0.09, 2);
  });
});

describe('under dnd35', () => {
  test.each(UNDEAD)('a %s takes no critical hit or sneak attack, and is destroyed at 0 hit points', (name) => {
    const attack = { damage_type: 'force', sneak_attack: '3d6' };
    const odds = computeSwingOdds('dnd35', createAttacker(ALWAYS_HIT_BONUS, 4, attack, { flanking: true }), name);
    expect([odds.chanceOf('critical'), odds.damageOn('hit')]).toEqual([0, 4].map(matchNumber));
    expect(getStat('dnd35', name, 'living')).toBe('false');
  });

  test('a flanking rogue beats three zombies in under 1% of fights', async () => {
    const scenario = { rules: ['dnd35'], sides: { first: ['rogue'], second: ['3 zombie'] } };
    const study = await simulateScenario(scenario, {
      set: { 'rogue.flanking': true },
      measure: 'fight',
      trials: 3000,
    });
    expect(findRow(study, 'first').win_rate!.value).toBeLessThan(0.01);
  });

  test.each([
    ['fire giant', 'cold'],
    ['frost giant', 'fire'],
    ['hell hound', 'cold'],
    ['mummy', 'fire'],
    ['red dragon', 'cold'],
    ['great wyrm', 'cold'],
  ])('a %s takes half as much again from %s', (name, damage_type) => {
    const ray = createAttacker(0, 10, { damage_type, automatic: true });
    expect(computeSwingOdds('dnd35', ray, name).damage).toEqual(matchNumber(15));
  });

  test("a monk's strikes pass magic damage reduction from level 4", () => {
    const target = createTarget(99, 10, { damage_reduction: 20, reduction_bypass: 'magic' });
    const getDamage = (level: number) => computeSwingOdds('dnd35', { like: 'monk', level }, target).damageOn('hit');
    expect([getDamage(3), getDamage(4)]).toEqual([0, 5.5].map(matchNumber));
  });

  test('a level 6 archer has three shots, each at -2 for Rapid Shot', () => {
    const duel = createDuel('dnd35', { like: 'archer', level: 6 }, createTarget(99, 13));
    // BAB 6, Dexterity +3 and Weapon Focus make +8/+3 and +8. A 5 hits AC 13 only at +8.
    expect(listUniformAttacks(duel, 5).map(({ result }) => result)).toEqual(['hit', 'miss', 'hit']);
  });
});

describe('under dnd5e', () => {
  test("a ghoul's claws paralyse the living, and not the undead", () => {
    const getChance = (target: string) => computeSwingOdds('dnd5e', 'ghoul', target).gives('paralyzed');
    // +4 hits the commoner on 15 faces, and DC 10 fails on 9.
    expect([getChance('commoner'), getChance('skeleton')]).toEqual([0.75 * 0.45, 0].map(matchNumber));
  });

  test("a tyrannosaurus's bite restrains only a Medium or smaller foe, with no save", () => {
    const getChance = (like: string) =>
      computeSwingOdds('dnd5e', 'tyrannosaurus', { like, hp: 999 }).gives('restrained');
    expect([getChance('commoner'), getChance('ogre')]).toEqual([0.95, 0].map(matchNumber));
  });

  test("a tyrannosaurus's bite and tail strike different foes", () => {
    const duel = createDuel('dnd5e', { like: 'tyrannosaurus', initiative: 50 }, createTarget(999));
    const scenario = { ...duel, creatures: { ...duel.creatures, c: createTarget(999, 10, { dex: 8 }) } };
    const attacks = listUniformAttacks({ ...scenario, sides: { first: ['a'], second: ['b', 'c'] } } as Scenario, 5);
    expect(attacks.map(({ target }) => target).sort()).toEqual(['b', 'c']);
  });

  test('a level 9 paladin smites with its four first-level slots, its three second and its two third', () => {
    const duel = createDuel('dnd5e', { like: 'paladin', level: 9, initiative: 50 }, createTarget(9999));
    const swings = listUniformAttacks(duel, 5, 5);
    // The sword deals 5 + 5 + 2, and each d8 of a smite 5.
    expect(swings.map(({ damage }) => (damage - 12) / 5)).toEqual([2, 2, 2, 2, 3, 3, 3, 4, 4, 0]);
  });
});

test.each(['dnd35', 'accuracy-impact', 'dnd5e', 'bx', 'thac0'])(
  'a magic missile never misses under %s',
  async (rule) => {
    const duel = createDuel(rule, { like: 'wizard', level: 1 }, { like: 'great wyrm', spell_resistance: 0 });
    const study = await simulateScenario({ ...duel, max_rounds: 1 }, { measure: 'drill', trials: 500 });
    expect(findRow(study, 'first').hit_rate!.value).toBe(1);
  },
);

describe('under bx', () => {
  const oldTarget = { hp: 999, thac0: 19, descending_ac: -20, save: 15 };

  test.each([
    [7, 5],
    [8, 4],
    [39, 1],
  ])('a hydra that has taken %i damage bites %i times', (damage, biteCount) => {
    const hero = { ...oldTarget, attacks: [{ damage, automatic: true }] };
    // The hero's side wins initiative, 6 to 1.
    const { attacks } = replayAttacks(createDuel('bx', hero, 'hydra'), [6, 1, ...Array(5).fill(2)], 1);
    expect(attacks.filter(({ actor }) => actor === 'b')).toHaveLength(biteCount);
  });

  test('a troll does not regenerate before round 4', async () => {
    const hero = { ...oldTarget, attacks: [{ damage: 10, automatic: true }] };
    const study = await simulateScenario(createDuel('bx', hero, 'troll'), { measure: 'drill', trials: 10 });
    expect(findRow(study, 'first').time_to_kill!.value).toBe(3);
  });
});
