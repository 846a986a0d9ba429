/** Which cookbook rules stack, and what the stacks do. */
import { describe, expect, it } from 'vitest';
import { computeSwingOdds, createDuel, expectNear, findRow, simulateScenario } from '../test/support/scenarios.js';
import { createScriptedDuel } from '../test/support/scripted-duel.js';
import { createAttacker, createTarget } from '../test/support/sheets.js';

describe('stacks', () => {
  const STACKABLE = [
    ...['armor-wear', 'armor-pool', 'splintered-shields', 'two-d10', 'degrees-of-success', 'fumbles'],
    ...['players-roll-defence', 'escalation-die', 'exploding-damage', 'damage-on-miss', 'half-on-tie'],
    ...['crunchy-criticals', 'last-stand', 'death-spiral', 'morale', 'cleave', 'side-initiative'],
  ];

  // An armour die takes armour out of AC, which leaves nothing to glance off.
  it.each(STACKABLE.filter((name) => name !== 'armor-wear'))(
    '%s keeps the glances of glancing-blows, in either order',
    (name) => {
      // Totals of 10 to 15 glance: rolls of 5 to 10, which 2d10 makes in 4 + 5 + ... + 9 ways.
      const glances = name === 'two-d10' ? 0.39 : 0.3;
      for (const use of [
        ['glancing-blows', name],
        [name, 'glancing-blows'],
      ])
        expect(
          computeSwingOdds({ use }, createAttacker(5, 'd8+3'), createTarget(30, 16)).chanceOf('glance'),
        ).toBeCloseTo(glances, 10);
    },
  );

  it('a glance takes the lower of two exploding rolls', () => {
    // The mean is the sum over n of P(roll >= n)^2, and each lap of the d4 is 1/16 of the one before.
    const lower = (1 + 9 / 16 + 4 / 16 + 1 / 16) / (1 - 1 / 16);
    const { damageOn } = computeSwingOdds(
      { use: ['glancing-blows', 'exploding-damage'] },
      createAttacker(5, 'd4+3'),
      createTarget(30, 16),
    );
    expect(damageOn('glance')).toBeCloseTo(lower + 3, 9);
    expect(damageOn('hit')).toBeCloseTo(10 / 3 + 3, 9);
  });

  it('three rules about criticals each do their part', () => {
    const use = ['degrees-of-success', 'crunchy-criticals', 'exploding-damage'];
    const { chanceOf, damageOn } = computeSwingOdds({ use }, createAttacker(12, 'd8+2'), createTarget(30, 15));
    expect(chanceOf('critical')).toBeCloseTo(0.4, 10);
    expect(damageOn('critical')).toBeCloseTo(36 / 7 + 2 + 8, 9);
  });

  it('a fumble deals no damage on a miss, and a tie is still halved', () => {
    const { damage } = computeSwingOdds(
      { use: ['fumbles', 'damage-on-miss', 'half-on-tie'] },
      createAttacker(5, 'd8+3'),
      createTarget(30, 16),
    );
    expect(damage).toBeCloseTo(0.45 * 3 + 0.05 * 3.5 + 0.4 * 7.5 + 0.05 * 12, 10);
  });

  it('the escalation die adds to a dice pool, and one success too few glances', () => {
    const use = ['dice-pool', 'escalation-die', 'glancing-blows'];
    const { chanceOf } = computeSwingOdds({ use }, createAttacker(2, 1), createTarget(30, 15), { round: 3 });
    expect(chanceOf('glance')).toBeCloseTo(6 * (1 / 3) * (2 / 3) ** 5, 10);
  });

  it('all of them stack at once, and play one blow together', () => {
    const duel = createScriptedDuel(
      { use: ['glancing-blows', ...STACKABLE] },
      createAttacker(5, 'd6+2'),
      createTarget(20, 16),
    );
    // A dodge of 2 + 2 is a roll of 18, which is 13 over the AC of 10 that an armour die leaves.
    // The d6 explodes for 6 + 1, the critical adds 6 and the modifier 2, and the armour die takes off 3.
    expect(duel.strike(2, 2, 6, 1, 3)).toEqual({ result: 'critical', damage: 12 });
    expect([duel.track('dents'), duel.track('armor_hp'), duel.track('hp')]).toEqual([1, 0, 20]);
  });

  it.each([
    ['glancing-blows', 'exploding-damage', 'cleave'],
    ['armor-pool', 'splintered-shields', 'morale'],
    ['no-roll-to-hit', 'armor-pool', 'last-stand'],
    ['two-d10', 'escalation-die', 'death-spiral'],
    ['bell-curve', 'armor-as-dr', 'injury'],
    ['bell-curve', 'armor-as-dr', 'vitality-and-wounds'],
  ])('%s, %s and %s play a fair fight between equals', async (...use) => {
    const fighter = createAttacker(5, 'd6+2', {}, { hp: 8, con: 4, ac: 13, armor: 3 });
    const study = await simulateScenario(createDuel({ use }, fighter, fighter), { trials: 1000, measure: 'fight' });
    expectNear(findRow(study, 'first').win_rate, 0.5);
  });

  it.each([
    ['dice-pool', 'players-roll-defence'],
    ['vitality-and-wounds', 'injury'],
    ['bell-curve', 'accuracy-impact'],
  ])('%s and %s conflict, and the error names both', async (a, b) => {
    const error = await simulateScenario(createDuel({ use: [a, b] }, createTarget(9), createTarget(9))).catch(
      (thrown) => thrown,
    );
    expect(error.message).toContain('cannot be stacked');
    for (const name of [a, b]) expect(error.message).toContain(`${name}.yaml`);
  });
});
