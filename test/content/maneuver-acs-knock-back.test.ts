import { describe, expect, test } from 'vitest';
import { computeSwingOdds } from '../support/scenarios.js';
import {
  computeOdds,
  createKnockBackStats,
  createLethalAttacker,
  createManeuverUser,
  createPerson,
  createSingleUseAttacker,
  getFightLengths,
  getNumericStat,
  RULE,
  runFight,
} from './maneuver-acs-support.js';
import { matchNumber } from './support.js';

describe('KBAC', () => {
  test.each(Object.entries({ tiny: 0, small: 0, medium: 1, large: 2, huge: 4, colossal: 4 }))(
    'is AC improved by 2, and for %s size by %i',
    (size, row) => {
      expect(getNumericStat({ size }, 'kbac')).toBe(5 - 2 - row);
    },
  );

  test('is improved by 4 for four or more legs', () => {
    expect([3, 4, 8].map((legs) => getNumericStat({ legs }, 'kbac'))).toEqual([2, 2 - 4, 2 - 4]);
  });

  test("takes Strength, but not a monster's", () => {
    expect(getNumericStat({ str: 16 }, 'kbac')).toBe(2 - 2);
    expect(getNumericStat({ str: 8 }, 'kbac')).toBe(2 + 1);
    expect(getNumericStat({ str: 18, monster: true, level: 8 }, 'kbac')).toBe(2);
  });
});

describe('quick Strength', () => {
  test.each([
    [{ level: 2 }, 10 + 2],
    [{ level: 3, hp_bonus: 1, str: 18 }, 10 + 3 + 1],
    [{ level: 2, hp_bonus: 1, size: 'small' }, 6],
    [{ level: 0.5, size: 'tiny' }, 5],
    [{ level: 4, hp_bonus: 1, size: 'large' }, 10 + 4 + 1 + 6],
    [{ level: 9, size: 'huge' }, 10 + 9 + 12],
  ])('of %o is %i', (sheet, strength) => {
    expect(getNumericStat({ monster: true, ...sheet }, 'knock_back_str')).toBe(strength);
  });

  test('is not for people', () => {
    expect(getNumericStat({ str: 7, level: 9, size: 'large' }, 'knock_back_str')).toBe(7);
  });
});

describe('a knock back', () => {
  // THAC0 18 needs 16 against KBAC 2.
  const lands = 5 / 20;

  test('deals exactly 1, and adds nothing to its dice', () => {
    // Strength 18 hits on 3 more faces. 2d6 is 10 in 3 of 36 ways, and more in 3.
    const table = computeOdds(createManeuverUser('knock_back', {}, { str: 18 }), createPerson());
    expect(table.chanceOfDamage(1)).toBeCloseTo(8 / 20, 9);
    expect(table.damage).toBeCloseTo(8 / 20, 9);
    expect(table.chanceOf('stagger')).toBeCloseTo((8 / 20) * (3 / 36), 9);
    expect(table.chanceOf('to_knees')).toBeCloseTo((8 / 20) * (3 / 36), 9);
  });

  test.each([
    ['small', false, 1],
    ['medium', false, 2],
    ['large', false, 3],
    ['small', true, 2],
    ['large', true, 4],
  ])('with a %s weapon (blunt: %s) rolls %id6', (weapon_size, blunt, dice) => {
    // Only all sixes reach this Strength.
    const table = computeOdds(
      createManeuverUser('knock_back', { weapon_size, blunt }),
      createPerson({ knock_back_str: 6 * dice }),
    );
    expect(table.chanceOf('stagger')).toBeCloseTo(lands / 6 ** dice, 9);
    expect(table.chanceOf('to_knees')).toBe(0);
  });

  test.each([
    [-1, 'stood_firm', []],
    [0, 'stagger', ['staggered']],
    [1, 'to_knees', ['kneeling']],
    [6, 'to_knees', ['kneeling']],
    [7, 'sprawl', ['sprawling']],
    [12, 'sprawl', ['sprawling']],
    [13, 'knocked_flat', ['sprawling', 'prone', 'disarmed']],
  ])('of %i more than Strength is %s', (excess, result, given: string[]) => {
    const table = computeOdds(createManeuverUser('knock_back', createKnockBackStats(excess)), createPerson());
    expect(table.chanceOf(result)).toBeCloseTo(lands, 9);
    expect(table.hit).toBeCloseTo(lands, 9);
    for (const name of ['staggered', 'kneeling', 'sprawling', 'prone', 'disarmed'])
      expect(table.gives(name)).toBeCloseTo(given.includes(name) ? lands : 0, 9);
    // A save of 11 fails half the time.
    expect(table.gives('stunned')).toBeCloseTo(excess >= 13 ? lands / 2 : 0, 9);
  });

  test.each([
    // Against Dexterity 16: AC 5, WAC 4, GAC 5 and KBAC 2.
    ['none', 8],
    ['wallop', 7],
    ['grab', 8],
    ['knock_back', 5],
  ])('to the knees, or prone, costs the Dexterity bonus against manoeuvre %s', (maneuver, faces) => {
    const computeHitRate = (...targetHas: string[]) =>
      computeOdds(createManeuverUser(maneuver), createPerson({ dex: 16 }), { targetHas }).hit;
    expect(computeHitRate()).toBeCloseTo(faces / 20, 9);
    expect(computeHitRate('kneeling')).toBeCloseTo((faces + 2) / 20, 9);
    expect(computeHitRate('prone')).toBeCloseTo((faces + 2) / 20, 9);
    expect(computeHitRate('sprawling')).toBeCloseTo(faces / 20, 9);
  });

  test('to the knees leaves a Dexterity penalty', () => {
    expect(
      computeOdds(createManeuverUser('none'), createPerson({ dex: 3 }), { targetHas: ['kneeling'] }).hit,
    ).toBeCloseTo(8 / 20, 9);
  });

  test('to the knees is -2 to attack until the end of its next turn', async () => {
    expect(computeOdds(createManeuverUser('none'), createPerson(), { attackerHas: ['kneeling'] }).hit).toBeCloseTo(
      6 / 20,
      9,
    );
    // THAC0 15 needs exactly 10.
    const [, row] = await runFight(
      [createSingleUseAttacker('knock_back', createKnockBackStats(1))],
      [createLethalAttacker({ thac0: 15 })],
    );
    expect(getFightLengths(row)).toEqual([2]);
  });

  test('can make the prone easier still to hit', () => {
    const rule = { use: RULE, options: { prone_bonus: 4 } };
    expect(
      computeSwingOdds(rule, createManeuverUser('none'), createPerson(), { targetHas: ['prone'] }).hit,
    ).toBeCloseTo(12 / 20, 9);
  });

  test.each([
    ['sprawling costs one turn', 7, {}, [2]],
    ['being knocked flat costs another, to rearm', 13, { save: 1 }, [3]],
    ['a stun of 1 to 3 turns runs alongside the sprawl', 13, {}, [3, 4, 5]],
    ['claws cannot be dropped', 13, { save: 1, armed: false }, [2]],
    // Three blows of 10 a round, from round 2, against 50 hit points.
    ['one that does not rearm fights on', 13, { save: 1, rearms: false, disarmed_damage: 10 }, [3]],
    ['and stays disarmed', 13, { save: 1, rearms: false, disarmed_damage: 5 }, [5]],
  ])('%s', async (_, excess, sheet, rounds) => {
    expect(
      getFightLengths(
        (
          await runFight(
            [createSingleUseAttacker('knock_back', createKnockBackStats(excess))],
            [createLethalAttacker(sheet)],
          )
        )[1],
      ),
    ).toEqual(rounds);
  });

  test('leaves the disarmed dealing 1d2, without the magic of the weapon', () => {
    const table = computeOdds(createManeuverUser('none', { dice: '2d8', enhancement: 3 }), createPerson(), {
      attackerHas: ['disarmed'],
    });
    expect(table.damage).toBeCloseTo((8 / 20) * 1.5, 9);
  });
});

describe('a knock back is a melee attack', () => {
  const bow = { name: 'bow', dice: '1d6', ranged: true, weapon_size: 'small' };
  const club = { name: 'club', dice: '1d6', weapon_size: 'small' };

  test.each([
    ['a missile that states it', createPerson({ attacks: [{ ...bow, maneuver: 'knock_back' }, club] })],
    ['the tactics of a creature with only missiles', { like: 'archer', tactics: ['knock_back'] }],
  ])('%s is refused', (_, sheet) =>
    expect(() => computeOdds(sheet, createPerson())).toThrow('A knock back is a melee attack'),
  );

  test('a creature with both kinds of weapon shoots as usual', () => {
    const skirmisher = createPerson({ tactics: ['knock_back'], attacks: [bow, club] });
    const [shot, shove] = [0, 1].map((attack) => computeOdds(skirmisher, createPerson(), { attack }));
    // THAC0 18 needs 13 against AC 5, and 16 against KBAC 2.
    expect([shot!.chanceOf('hit'), shot!.damageOn('hit')]).toEqual([8 / 20, 3.5].map(matchNumber));
    expect([shove!.chanceOf('stood_firm'), shove!.damage]).toEqual([5 / 20, 5 / 20].map(matchNumber));
  });
});
