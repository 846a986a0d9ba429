import { describe, expect, it } from 'vitest';
import { computeSwingOdds, createDuel, expectNear, findRow, getStat, simulateScenario } from '../support/scenarios.js';
import { createScriptedDuel } from '../support/scripted-duel.js';
import { ALWAYS_HIT_BONUS, createAttacker, createTarget } from '../support/sheets.js';
import { computeTimeToKill, createGroupFight, removeAutomaticResults, solveExactly } from './cookbook-support.js';

describe('armour', () => {
  it('armor-die: d8 - d4 averages 2.3125', () => {
    const { damage } = computeSwingOdds(
      removeAutomaticResults('armor-die'),
      createAttacker(ALWAYS_HIT_BONUS, 'd8'),
      createTarget(20, 10, { armor_die: 'd4' }),
    );
    expect(damage).toBeCloseTo(2.3125, 10);
  });

  it('armor-die: turns the armour in a printed AC into the die, and leaves Dexterity', () => {
    const scout = createTarget(9, 15, { dex: 14 });
    expect([getStat('armor-die', scout, 'ac'), getStat('armor-die', scout, 'armor_die')]).toEqual(['12', '1d4']);
    expect(getStat({ use: 'armor-die', options: { armor_keeps_ac: true } }, scout, 'ac')).toBe('15');
  });

  it('armor-die: does not stop fire', () => {
    expect(
      computeSwingOdds(
        removeAutomaticResults('armor-die'),
        createAttacker(ALWAYS_HIT_BONUS, 5, { damage_type: 'fire' }),
        createTarget(20, 18),
      ).damage,
    ).toBeCloseTo(5);
  });

  it('armor-wear: a d6 becomes a d4 and then nothing, but only under heavy blows', () => {
    const duel = createScriptedDuel(
      'armor-wear',
      createAttacker(ALWAYS_HIT_BONUS, 8),
      createTarget(99, 10, { armor_die: 'd6' }),
    );
    expect([duel.strike(10, 3).damage, duel.track('dents')]).toEqual([5, 0]);
    expect([duel.strike(10, 2).damage, duel.track('dents')]).toEqual([6, 1]);
    expect([duel.strike(10, 4).damage, duel.track('dents')]).toEqual([4, 2]);
    expect([duel.strike(10).damage, duel.track('dents')]).toEqual([8, 2]);
  });

  it('armor-pool: sure hits of 4 on 6 armour and 5 hp kill in 3 rounds', async () => {
    expect(
      await computeTimeToKill(
        removeAutomaticResults('armor-pool'),
        createAttacker(ALWAYS_HIT_BONUS, 4),
        createTarget(5, 10, { armor_hp: 6 }),
      ),
    ).toBeCloseTo(3, 10);
  });

  it('armor-pool: gives 2 for each point of armour', () => {
    expect(getStat('armor-pool', createTarget(5, 18), 'armor_hp')).toBe('16');
  });

  it('no-roll-to-hit: d8 against armour 2, 4 hp and Strength 11 fells in one blow 21/160 of the time', async () => {
    const duel = createDuel('no-roll-to-hit', createAttacker(0, 'd8'), createTarget(4, 10, { soak: 2, str: 11 }));
    const { values, shares } = (await solveExactly(duel)).drill!.time_to_kill!;
    expect(values[0]).toBe(1);
    expect(shares[0]).toBeCloseTo(21 / 160, 10);
  });

  it('no-roll-to-hit: exactly 0 hp costs no Strength and no save', () => {
    const duel = createScriptedDuel('no-roll-to-hit', createAttacker(0, 'd8'), createTarget(4, 10, { str: 11 }));
    duel.strike(4);
    expect([duel.track('hp'), duel.track('strength'), duel.ending()]).toEqual([0, 11, null]);
    duel.strike(3, 8);
    expect([duel.track('strength'), duel.ending()]).toEqual([8, null]);
    duel.strike(8);
    expect(duel.ending()).toBe('killed');
  });

  it.each([
    ['never', 4.561],
    ['first_hit', 6.147],
    ['lethal_hit', 7.096],
  ])('splintered-shields: splintering on %s lasts %d rounds', async (splinter_on, rounds) => {
    const rule = removeAutomaticResults('splintered-shields', { splinter_on });
    expect(await computeTimeToKill(rule, createAttacker(1, 'd8'), createTarget(8, 12, { shield: 1 }))).toBeCloseTo(
      rounds,
      3,
    );
  });

  it('splintered-shields: cancels the extra damage and the rider too, and only once', () => {
    const stinger = createAttacker(ALWAYS_HIT_BONUS, 3, {
      extra_damage: 2,
      extra_type: 'fire',
      rider: 'poisoned',
      save_dc: 99,
    });
    const rule = { use: 'splintered-shields', options: { splinter_on: 'first_hit' } };
    const duel = createScriptedDuel(rule, stinger, createTarget(20, 12));
    expect([duel.strike(10, 10).damage, duel.has('poisoned')]).toEqual([0, false]);
    expect([duel.strike(10, 10).damage, duel.has('poisoned')]).toEqual([5, true]);
  });
});

describe('the roll to hit', () => {
  it.each([
    ['2d10', 15 / 100, 1 / 100],
    ['3d6', 10 / 216, 1 / 216],
  ])('two-d10: 16 or more on %s, and the two ends of the curve', (check_dice, chance, end) => {
    const rule = { use: 'two-d10', options: { check_dice } };
    expect(computeSwingOdds(rule, createAttacker(0, 1), createTarget(9, 16)).hit).toBeCloseTo(chance, 10);
    expect(computeSwingOdds(rule, createAttacker(0, 1), createTarget(9, 16)).chanceOf('critical')).toBeCloseTo(end, 10);
    expect(computeSwingOdds(rule, createAttacker(ALWAYS_HIT_BONUS, 1), createTarget(9)).chanceOf('miss')).toBeCloseTo(
      end,
      10,
    );
  });

  it('degrees-of-success: +12 against AC 15 is 40% critical and 50% hit', () => {
    const { chanceOf } = computeSwingOdds(
      removeAutomaticResults('degrees-of-success'),
      createAttacker(12, 1),
      createTarget(9, 15),
    );
    expect(chanceOf('critical')).toBeCloseTo(0.4, 10);
    expect(chanceOf('hit')).toBeCloseTo(0.5, 10);
  });

  it('fumbles: 99.01% of 90 swings hold a natural 1', async () => {
    // The attacker does no harm, and dies of its first fumble.
    const duel = { ...createDuel('fumbles', createAttacker(0, 0, {}, { hp: 1 }), createTarget(9)), max_rounds: 90 };
    expectNear(findRow(await simulateScenario(duel, { measure: 'fight' }), 'second').win_rate, 1 - 0.95 ** 90);
    const once = createDuel('fumbles', createAttacker(0, 0, { count: 90, uses: 90 }, { hp: 1 }), createTarget(9));
    expect((await solveExactly(once, 'fight', 'second')).win_rate!.value).toBeCloseTo(0.9901, 4);
  });

  it('players-roll-defence: d20+6 dodges on meeting 12+4, so 45% are hit', () => {
    const sides = [removeAutomaticResults('players-roll-defence'), createAttacker(4, 1), createTarget(99, 16)] as const;
    expect(computeSwingOdds(...sides).hit).toBeCloseTo(0.45, 10);
    for (let face = 1; face <= 20; face++)
      expect(createScriptedDuel(...sides).strike(face).result).toBe(face + 6 >= 12 + 4 ? 'miss' : 'hit');
  });

  it('players-roll-defence: keeps the odds of advantage, and leaves monsters to be rolled against', () => {
    const rule = 'players-roll-defence';
    expect(computeSwingOdds(rule, createAttacker(4, 1, { advantage: true }), createTarget(9, 16)).hit).toBeCloseTo(
      1 - 0.55 ** 2,
      10,
    );
    expect(
      createScriptedDuel(rule, createAttacker(4, 1), createTarget(9, 16, { player: false })).strike(12).result,
    ).toBe('hit');
  });

  it('escalation-die: 8.962 rounds become 6.890', async () => {
    const sides = [createAttacker(5, 'd8+3'), createTarget(30, 16)] as const;
    expect(await computeTimeToKill(removeAutomaticResults('dnd5e'), ...sides)).toBeCloseTo(8.962, 3);
    expect(await computeTimeToKill(removeAutomaticResults('escalation-die'), ...sides)).toBeCloseTo(6.89, 3);
  });

  it('dice-pool: 6d6 gives two successes 64.883% of the time', () => {
    expect(computeSwingOdds('dice-pool', createAttacker(4, 1), createTarget(9, 15)).hit).toBeCloseTo(0.64883, 5);
    expect(computeSwingOdds('dice-pool', createAttacker(4, 1), createTarget(9, 13)).hit).toBeCloseTo(
      1 - (2 / 3) ** 6,
      10,
    );
    expect(
      computeSwingOdds('dice-pool', createAttacker(4, 1, { advantage: true }), createTarget(9, 13)).hit,
    ).toBeCloseTo(1 - (2 / 3) ** 8, 10);
  });
});

describe('damage', () => {
  it.each([
    ['d4', 10 / 3],
    ['d6', 4.2],
    ['d8', 36 / 7],
  ])('exploding-damage: %s, with and without sneak dice', (die, mean) => {
    const computeDamage = (attacker: object) =>
      computeSwingOdds(removeAutomaticResults('exploding-damage'), attacker, createTarget(9)).damage;
    expect(computeDamage(createAttacker(ALWAYS_HIT_BONUS, die))).toBeCloseTo(mean, 9);
    expect(computeDamage(createAttacker(ALWAYS_HIT_BONUS, `${die}+2`, { burst: '2d6' }))).toBeCloseTo(mean + 2 + 7, 9);
    expect(computeDamage({ hp: 9, str: 16, attacks: [{ to_hit: ALWAYS_HIT_BONUS, dice: die }] })).toBeCloseTo(
      mean + 3,
      9,
    );
  });

  it('damage-on-miss: 50% to hit with d8+3 deals 5.25 a round', async () => {
    const { damage_per_round } = await solveExactly(
      createDuel(removeAutomaticResults('damage-on-miss'), createAttacker(5, 'd8+3'), createTarget(30, 16)),
    );
    expect(damage_per_round!.value).toBeCloseTo(5.25, 9);
  });

  it('half-on-tie: 3.75 becomes 3.55', () => {
    expect(
      computeSwingOdds(removeAutomaticResults('dnd5e'), createAttacker(5, 'd8+3'), createTarget(30, 16)).damage,
    ).toBeCloseTo(3.75, 10);
    expect(
      computeSwingOdds(removeAutomaticResults('half-on-tie'), createAttacker(5, 'd8+3'), createTarget(30, 16)).damage,
    ).toBeCloseTo(3.55, 10);
  });

  it('crunchy-criticals: a d8+2 critical averages 14.5, not 11', () => {
    expect(computeSwingOdds('dnd5e', createAttacker(5, 'd8+2'), createTarget(30)).damageOn('critical')).toBeCloseTo(
      11,
      10,
    );
    expect(
      computeSwingOdds('crunchy-criticals', createAttacker(5, 'd8+2'), createTarget(30)).damageOn('critical'),
    ).toBeCloseTo(14.5, 10);
  });
});

describe('the course of a fight', () => {
  it('last-stand: 4 a hit above 5 hp and then 1 makes 10 hp last exactly 4 rounds', async () => {
    const duel = createDuel(
      removeAutomaticResults('last-stand', { last_stand_damage: 0.25 }),
      createAttacker(ALWAYS_HIT_BONUS, 4),
      createTarget(10),
    );
    expect((await solveExactly(duel)).drill!.time_to_kill!.values).toEqual([4]);
  });

  it('death-spiral: a creature at half its hit points has disadvantage', async () => {
    // The foe goes first and strikes once. The other then has one swing, which hits half the time.
    const runAfterDamage = async (damage: number) => {
      const foe = createAttacker(ALWAYS_HIT_BONUS, damage, { uses: 1 }, { hp: 1, ac: 11, initiative: 99 });
      return (
        await solveExactly(
          createDuel(removeAutomaticResults('death-spiral'), createAttacker(0, 1, { uses: 1 }), foe),
          'fight',
        )
      ).win_rate!.value;
    };
    expect(await runAfterDamage(4)).toBeCloseTo(0.5, 10);
    expect(await runAfterDamage(5)).toBeCloseTo(0.25, 10);
  });

  it.each([
    ['four foes', 4, createTarget(5), 0.45],
    ['a lone foe', 1, createTarget(20), 0.45],
    ['wise foes', 4, createTarget(5, 10, { wis: 18 }), 0.25],
    ['fearless foes', 4, createTarget(5, 10, { fearless: true }), 0],
    ['foes that cannot be frightened', 4, createTarget(5, 10, { immunities: ['fire', 'frightened'] }), 0],
  ])('morale: against %s, fights that end in flight are told from kills', async (_, count, foe, fled) => {
    const { fight } = await solveExactly(
      createGroupFight(removeAutomaticResults('morale'), createAttacker(ALWAYS_HIT_BONUS, 5), count, foe),
      'fight',
    );
    const getEndingShare = (ending: string) => fight!.endings.find(({ name }) => name === ending)?.share.value ?? 0;
    expect(getEndingShare('fled')).toBeCloseTo(fled, 10);
    expect(getEndingShare('killed')).toBeCloseTo(1 - fled, 10);
  });

  it.each([
    ['once a turn', {}, {}, 3],
    ['with no limit', { great_cleave: true }, {}, 1],
    ['never with a bow', {}, { ranged: true }, 6],
  ])('cleave: %s, on six 5-hp foes', async (_, options, attack, rounds) => {
    const { time_to_kill } = await solveExactly(
      createGroupFight(
        removeAutomaticResults('cleave', options),
        createAttacker(ALWAYS_HIT_BONUS, 5, attack),
        6,
        createTarget(5),
      ),
    );
    expect(time_to_kill!.value).toBeCloseTo(rounds, 10);
  });
});
