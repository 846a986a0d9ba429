import { describe, expect, test } from 'vitest';
import type { Scenario } from '../../src/scenario/plan/scenario-type.js';
import { createDuel, expectNear, findRow, getStat, simulateScenario } from '../support/scenarios.js';
import {
  computeOdds,
  createGrabber,
  createKnockBackStats,
  createLethalAttacker,
  createManeuverUser,
  createPerson,
  createSingleUseAttacker,
  FIXED_INITIATIVE,
  getEndingShare,
  getFightLengths,
  getNumericStat,
  RULE,
  runFight,
} from './maneuver-acs-support.js';

describe('GAC', () => {
  test.each(Object.entries({ none: 7, helmet: 6, collar_and_bracers: 5, helmet_collar_and_bracers: 4, armor: 2 }))(
    'with spikes on %s: %i',
    (spikes, gac) => {
      expect(getNumericStat({ spikes }, 'gac')).toBe(gac);
    },
  );

  test("is a monster's AC improved by 2 if that is 3 or better, and otherwise 7", () => {
    const gacs = [-1, 3, 4, 9].map((descending_ac) => getNumericStat({ monster: true, descending_ac, str: 18 }, 'gac'));
    expect(gacs).toEqual([-3, 1, 7, 7]);
  });

  test('takes Strength and Dexterity, penalties too, if the defender is aware', () => {
    expect(getNumericStat({ str: 16, dex: 8, con: 18 }, 'gac')).toBe(7 - 2 + 1);
    const unaware = computeOdds(createManeuverUser('grab'), createPerson({ str: 18, dex: 18 }), {
      targetHas: ['caught_unaware'],
    });
    expect(unaware.hit).toBeCloseTo(10 / 20, 9);
  });
});

describe('a grab', () => {
  const real = { rule: RULE, rounds: 1 };
  const createPassiveTarget = (sheet: object = {}) => createPerson({ breaks_free: false, ...sheet });

  test('rolls d20 + Strength against GAC, and deals nothing', () => {
    const table = computeOdds(createManeuverUser('grab', { enhancement: 3 }, { str: 13 }), createPerson());
    expect(table.hit).toBeCloseTo(11 / 20, 9);
    expect(table.damage).toBe(0);
  });

  describe('and the free attack', () => {
    // With a count of 0 it makes free attacks only. It hits on 8 faces, and one holder pins it.
    const createGuard = (sheet: object = {}, attack: object = {}) =>
      createPassiveTarget({ level: 0.5, attacks: [{ damage: 1, count: 0, ...attack }], ...sheet });

    test('which cancels the grab if it hits', async () => {
      expectNear(
        (await runFight([createManeuverUser('grab')], [createGuard()], real))[0].win_rate,
        (12 / 20) * (10 / 20),
      );
    });

    test('which wounds as usual', async () => {
      expectNear(
        (await runFight([createManeuverUser('grab', {}, { hp: 1 })], [createGuard()], real))[1].win_rate,
        8 / 20,
      );
    });

    test('which cancels but does not wound in a drill', async () => {
      const scenario = {
        ...createDuel(RULE, createManeuverUser('grab', {}, { hp: 1 }), createGuard()),
        max_rounds: 100,
      };
      const row = findRow(await simulateScenario(scenario, { measure: 'drill', trials: 4000 }), 'first');
      expectNear(row.time_to_kill, 1 / ((12 / 20) * (10 / 20)));
    });

    test.each([
      ['the foe is surprised', {}, createGuard({ surprised: true })],
      ['the grab is special', { grab_provokes: false }, createGuard()],
      ['the foe has only a cure to make it with', {}, createGuard({}, { heals: 1 })],
    ])('which is not made when %s', async (_, sheet, foe) => {
      expectNear((await runFight([createManeuverUser('grab', {}, sheet)], [foe], real))[0].win_rate, 10 / 20);
    });

    test('which is bare-handed for one whose only attack is a grab', () => {
      expect(getStat(RULE, createPerson({ attacks: [{ maneuver: 'grab' }] }), 'damage', 0)).toBe('1d2');
    });
  });

  test("gives the holder's allies +2, and the grabbed -4 unless its sheet says otherwise", () => {
    const grabbed = { attackerHas: ['grabbed'] };
    expect(computeOdds(createManeuverUser('none'), createPerson(), { targetHas: ['grabbed'] }).hit).toBeCloseTo(
      10 / 20,
      9,
    );
    expect(computeOdds(createManeuverUser('none'), createPerson(), grabbed).hit).toBeCloseTo(4 / 20, 9);
    expect(
      computeOdds(createManeuverUser('none', {}, { grabbed_penalty: 0 }), createPerson(), grabbed).hit,
    ).toBeCloseTo(8 / 20, 9);
  });

  test.each([
    // The first grab lands on 10 faces, and each later one on 12.
    [2, 1, 0.5 * 0.6],
    [2, 2, 0],
    [3, 2, 0.5 * 0.6 * 0.6],
    [1, 0.5, 0.5],
  ])('by %i pins %d hit dice in one round with chance %d', async (count, level, chance) => {
    const [row] = await runFight(Array(count).fill(createManeuverUser('grab')), [createPassiveTarget({ level })], real);
    expectNear(row.win_rate, chance);
    if (chance > 0) expectNear(getEndingShare(row, 'pinned'), chance);
  });

  test('by one holder can pin anything smaller than large, as an option', async () => {
    const options = { pin_smaller: 'one_holder' };
    expectNear((await runFight([createGrabber()], [createPassiveTarget({ level: 8 })], { options }))[0].win_rate, 1);
    expectNear(
      (await runFight([createGrabber()], [createPassiveTarget({ size: 'large' })], { options }))[0].win_rate,
      0,
    );
  });

  test("takes the rest of the holder's turn, and every later one", async () => {
    const attacks = [{ maneuver: 'grab', count: 2 }, { damage: 50 }];
    expectNear((await runFight([createGrabber({ attacks })], [createPassiveTarget()]))[0].draw_rate, 1);
  });

  test('ends when the held creature dies', async () => {
    // Round 1: it holds the first foe, and its friend kills that one. Round 2: it pins the second.
    const [row] = await runFight(
      [createGrabber(), createLethalAttacker({}, { uses: 1 })],
      [createPassiveTarget(), createPassiveTarget({ level: 0.5 })],
    );
    expectNear(getEndingShare(row, 'pinned'), 1);
    expect(getFightLengths(row)).toEqual([2]);
  });

  describe('that pins is lost when the holder', () => {
    // Two grab once each, and pin the killer. Then its friend acts on the first of them.
    const holder = createSingleUseAttacker('grab', {}, { level: 4, save: 21 });
    const runRescue = async (friend: object, first: object = holder) =>
      (await runFight([first, holder], [createLethalAttacker({ breaks_free: false }), friend]))[1];

    test('is not left alone', async () => {
      expectNear((await runRescue(createPerson())).draw_rate, 1);
    });

    test.each([
      ['is killed', createLethalAttacker({}, { uses: 1 })],
      ['is stunned', createSingleUseAttacker('wallop', { dice: 10 })],
      ['is sent sprawling', createSingleUseAttacker('knock_back', createKnockBackStats(7))],
      ['is knocked flat', createSingleUseAttacker('knock_back', createKnockBackStats(13))],
      ['is grabbed', createSingleUseAttacker('grab')],
    ])('%s', async (_, friend) => {
      expect(getFightLengths(await runRescue(friend))).toEqual([2]);
    });

    test('is knocked out', async () => {
      // The killer slays the other holder in round 2, while the first is still out.
      expect(
        getFightLengths(await runRescue(createSingleUseAttacker('wallop', { dice: 10 }), { ...holder, level: 3 })),
      ).toEqual([2]);
    });

    test('is more than brought to its knees', async () => {
      expectNear((await runRescue(createSingleUseAttacker('knock_back', createKnockBackStats(1)))).draw_rate, 1);
    });
  });

  describe('and breaking free', () => {
    // A 10 just meets GAC 7 with THAC0 17. Its blows hit AC 9 with 2 to spare, so not at -4.
    const createVictim = (sheet: object = {}) =>
      createLethalAttacker({ thac0: 17, level: 5, breaks_free: true, ...sheet });
    const createHolder = (sheet: object = {}) => createSingleUseAttacker('grab', {}, { descending_ac: 9, ...sheet });

    test('takes a turn and a grab roll, with no free attack', async () => {
      const armed = createHolder({ attacks: [{ maneuver: 'grab', damage: 50, when: 'round == 1' }] });
      const [, row] = await runFight([armed], [createVictim()]);
      expectNear(row.win_rate, 1);
      expect(getFightLengths(row)).toEqual([2]);
    });

    test.each([
      ["the roll misses the holder's GAC", createHolder({ spikes: 'helmet' }), createVictim(), {}],
      ['the hold cannot be broken', createHolder({ unbreakable_hold: true }), createVictim(), {}],
      ['the -4 applies, as an option', createHolder(), createVictim(), { break_free_penalty: true }],
      ['it would sooner fight on', createHolder(), createVictim({ breaks_free: false }), {}],
    ])('fails when %s', async (_, first, second, options) => {
      expectNear((await runFight([first], [second], { options }))[1].draw_rate, 1);
    });

    test('is from one holder at a time', async () => {
      expect(getFightLengths((await runFight([createHolder(), createHolder()], [createVictim()]))[1])).toEqual([3]);
    });

    test('is by default tried only when outnumbered', async () => {
      expect(getFightLengths((await runFight([createHolder()], [createLethalAttacker({ level: 5 })]))[1])).toEqual([1]);
      expect(
        getFightLengths((await runFight([createHolder(), createPerson()], [createLethalAttacker({ level: 5 })]))[1]),
      ).toEqual([2]);
    });
  });

  describe('of one attack', () => {
    // THAC0 15 needs exactly 10, so the lion would miss at -4. It deals 1 + 1 + 10 a round.
    const createLion = (sheet: object = {}) =>
      createPassiveTarget({
        thac0: 15,
        level: 5,
        size: 'large',
        attacks: [
          { name: 'claw', damage: 1, count: 2 },
          { name: 'bite', damage: 10 },
        ],
        ...sheet,
      });
    const createTamer = (grabs_attack: string, sheet: object = {}) =>
      createSingleUseAttacker('grab', {}, { hp: 22, grabs_attack, ...sheet });
    const measureFightLengths = async (tamers: object[], foe = createLion()) =>
      getFightLengths((await runFight(tamers, [foe], { rounds: 30 }))[1]);

    test('stops that attack and hinders no other', async () => {
      expect(await measureFightLengths([createTamer('bite')])).toEqual([22 / 2]);
    });

    test('stops one claw of two', async () => {
      // 23 hit points last into round 3 at 11 a round, and would not at 12.
      expect(await measureFightLengths([createTamer('claw', { hp: 23 })])).toEqual([3]);
      expect(await measureFightLengths([createTamer('claw', { hp: 22 })])).toEqual([2]);
    });

    test('ends when the holder falls', async () => {
      // The claws take 11 rounds over the tamer, and its last claw frees the bite for the bystander.
      expect(await measureFightLengths([createTamer('bite'), createPerson({ hp: 10 })])).toEqual([11]);
    });

    test('can be broken', async () => {
      expect(await measureFightLengths([createTamer('bite')], createLion({ breaks_free: true }))).toEqual([1 + 2]);
    });

    test('holds the body if the foe is not large, lacks the attack, or has it held already', async () => {
      expect(await measureFightLengths([createTamer('bite')], createLion({ size: 'medium' }))).toEqual([]);
      expect(await measureFightLengths([createTamer('sting')])).toEqual([]);
      expect(await measureFightLengths([createTamer('bite'), createTamer('bite')])).toEqual([]);
    });
  });

  test('always misses what cannot be grabbed', () => {
    expect(computeOdds(createGrabber(), createPerson({ grabbable: false })).hit).toBe(0);
  });

  test('of a wraith harms the holder at once and on every turn of holding', async () => {
    const [, row] = await runFight([createGrabber({ hp: 15 })], [createPassiveTarget({ harms_holder: 5 })]);
    expect(getFightLengths(row)).toEqual([15 / 5]);
    expectNear(
      (await runFight([createGrabber({ hp: 5 })], [createPassiveTarget({ harms_holder: 5, level: 0.5 })]))[1].win_rate,
      1,
    );
  });

  test('does not outlast one fight of a day', async () => {
    // The ogre hits at -4. Held once in each fight, it would be pinned in the second if holders added up.
    const scenario = {
      rules: [FIXED_INITIATIVE],
      creatures: { imp: createGrabber(), ogre: createLethalAttacker({ breaks_free: false }) },
      sides: { imps: { creatures: ['imp'], fights: 3 }, ogre: ['ogre'] },
    } as Scenario;
    expectNear(findRow(await simulateScenario(scenario, { measure: 'fight', trials: 100 }), 'ogre').win_rate, 1);
  });
});
