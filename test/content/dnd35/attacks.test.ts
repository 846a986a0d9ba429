import { describe, expect, test } from 'vitest';
import { createDuel, expectNear, findRow, getStat, simulateScenario } from '../../support/scenarios.js';
import { matchNumber } from '../support.js';
import {
  computeOdds,
  computeSwingBonuses,
  configureRule,
  createAccurateSheet,
  createSheet,
  RULE,
  runDrill,
} from './sheets.js';

describe('printed stat blocks, derived from their parts', () => {
  const cat = { size: 'tiny', str: 3, dex: 15 };
  const kobold = { size: 'small', bab: 1, str: 9, dex: 13, natural_armor: 1, armor: 2 };
  const goblin = { size: 'small', bab: 1, str: 11, dex: 13, armor: 2, shield: 1 };
  const orc = { bab: 1, str: 17, dex: 11, armor: 3 };
  const ogre = { size: 'large', bab: 3, str: 21, dex: 8, natural_armor: 5, armor: 3 };
  const troll = { size: 'large', bab: 4, str: 23, dex: 14, natural_armor: 5 };
  const wyrm = { size: 'colossal', bab: 40, str: 45, natural_armor: 39 };
  const natural = { kind: 'natural' };
  const secondary = { kind: 'natural', secondary: true };

  test.each([
    ['cat', cat, 14, 14, 12],
    ['kobold', kobold, 15, 12, 14],
    ['goblin', goblin, 15, 12, 14],
    ['orc', orc, 13, 10, 13],
    ['wolf', { dex: 15, natural_armor: 2 }, 14, 12, 12],
    ['ogre', ogre, 16, 8, 16],
    ['troll', troll, 16, 11, 14],
    ['great wyrm', wyrm, 41, 2, 41],
  ])('the AC, touch AC and flat-footed AC of a %s', (_, stats, ac, touch, flat) => {
    expect(getStat(RULE, createSheet(stats), 'ac')).toBe(String(ac));
    expect(getStat(RULE, createSheet(stats), 'touch_ac')).toBe(String(touch));
    expect(computeOdds(createSheet({}, { to_hit: flat - 11 }), stats, { targetHas: ['caught_flat'] }).hit).toEqual(
      matchNumber(0.5),
    );
  });

  test.each([
    ["cat's claw", cat, { ...natural, finesse: true, dice: '1d2' }, 4, '1d2-4'],
    ["cat's bite", cat, { ...secondary, finesse: true, dice: '1d3' }, -1, '1d3-4'],
    ["kobold's spear", kobold, { grip: 'two_handed', dice: '1d6' }, 1, '1d6-1'],
    ["goblin's morningstar", goblin, { dice: '1d6' }, 2, '1d6'],
    ["goblin's javelin", goblin, { kind: 'thrown', dice: '1d4' }, 3, '1d4'],
    ["orc's falchion", orc, { grip: 'two_handed', dice: '2d4' }, 4, '2d4+4'],
    ["orc's javelin", orc, { kind: 'thrown', dice: '1d6' }, 1, '1d6+3'],
    ["wolf's bite", { bab: 1, str: 13 }, { ...natural, focus: 1, dice: '1d6' }, 3, '1d6+1'],
    ["ogre's greatclub", ogre, { grip: 'two_handed', focus: 1, dice: '2d8' }, 8, '2d8+7'],
    ["ogre's javelin", ogre, { kind: 'thrown', dice: '1d8' }, 1, '1d8+5'],
    ["troll's claw", troll, { ...natural, dice: '1d6' }, 9, '1d6+6'],
    ["troll's bite", troll, { ...secondary, dice: '1d6' }, 4, '1d6+3'],
    ["wyrm's bite", wyrm, { ...natural, dice: '4d8' }, 49, '4d8+17'],
    ["wyrm's claw", wyrm, { ...secondary, dice: '4d6' }, 44, '4d6+8'],
    ["wyrm's claw with Multiattack", { ...wyrm, multiattack_feat: true }, { ...secondary, dice: '4d6' }, 47, '4d6+8'],
  ])('the %s', (_, stats, attack, toHit, damage) => {
    expect(getStat(RULE, createSheet(stats, attack), 'to_hit', 0)).toBe(String(toHit));
    expect(getStat(RULE, createSheet(stats, attack), 'damage', 0)).toBe(damage);
  });
});

describe('the attack roll', () => {
  test.each(
    Object.entries({
      fine: 8,
      diminutive: 4,
      tiny: 2,
      small: 1,
      medium: 0,
      large: -1,
      huge: -2,
      gargantuan: -4,
      colossal: -8,
    }),
  )('a %s creature adds %i to attack and AC', (size, bonus) => {
    expect(getStat(RULE, createSheet({ size }), 'to_hit', 0)).toBe(String(bonus));
    expect(getStat(RULE, createSheet({ size }), 'ac')).toBe(String(10 + bonus));
  });

  test.each(['armor', 'shield', 'natural_armor', 'deflection', 'dodge', 'insight', 'luck', 'cover'])(
    '%s adds to AC',
    (part) => expect(getStat(RULE, createSheet({ [part]: 3 }), 'ac')).toBe('13'),
  );

  test.each(['bab', 'morale', 'luck', 'insight'])('%s adds to attack rolls', (part) =>
    expect(getStat(RULE, createSheet({ [part]: 3 }), 'to_hit', 0)).toBe('3'),
  );

  test('full plate allows 1 point of Dexterity', () =>
    expect(getStat(RULE, createSheet({ armor: 8, max_dex: 1, dex: 18 }), 'ac')).toBe('19'));

  test('meeting the AC hits, a 1 always misses and a 20 always hits', () => {
    expect(computeOdds(createSheet()).hit).toEqual(matchNumber(11 / 20));
    expect(computeOdds(createSheet({ bab: 30 })).hit).toEqual(matchNumber(19 / 20));
    expect(computeOdds(createSheet(), { armor: 30 }).hit).toEqual(matchNumber(1 / 20));
  });

  test('a touch ignores armour, shield and natural armour, but not deflection', () =>
    expect(
      computeOdds(createSheet({}, { touch: true }), { armor: 8, shield: 2, natural_armor: 3, deflection: 1 }).hit,
    ).toEqual(matchNumber(0.5)));

  test('each range increment is -2, for ranged attacks alone', () => {
    expect(computeOdds(createSheet({}, { kind: 'longbow', range_increments: 2 })).hit).toEqual(matchNumber(7 / 20));
    expect(computeOdds(createSheet({}, { range_increments: 2 })).hit).toEqual(matchNumber(11 / 20));
  });

  test.each([
    ['flanking is +2', { flanking: true }, 'melee', {}, 2],
    ['flanking does not help a bow', { flanking: true }, 'longbow', {}, 0],
    ['a Tiny creature has its +2 for size, but cannot flank', { flanking: true, size: 'tiny' }, 'melee', {}, 2],
    ['high ground is +1', { high_ground: true }, 'melee', {}, 1],
    ['attacking from prone is -4', { prone: true }, 'melee', {}, -4],
    ['a prone foe is 4 easier in melee', {}, 'melee', { prone: true }, 4],
    ['a prone foe is 4 harder at range', {}, 'longbow', { prone: true }, -4],
    ['fighting defensively is -4', { fighting_defensively: true }, 'melee', {}, -4],
    ['fighting defensively gives 2 AC', {}, 'melee', { fighting_defensively: true }, -2],
    ['Combat Expertise comes off the attack', { bab: 3, combat_expertise: 3 }, 'melee', {}, 0],
    ['Combat Expertise goes on AC', {}, 'melee', { bab: 3, combat_expertise: 3 }, -3],
  ])('%s', (_, stats, kind, target, shift) =>
    expect(computeOdds(createSheet(stats, { kind }), target).hit).toEqual(matchNumber((11 + shift) / 20)),
  );
});

describe('criticals', () => {
  test('a threat is confirmed by hitting again', () =>
    expect(computeOdds(createSheet({}, { threat: 19 })).chanceOf('critical')).toEqual(
      matchNumber((2 / 20) * (11 / 20)),
    ));

  test('a roll in the threat range must hit on its own merit', () =>
    expect(computeOdds(createSheet({}, { threat: 18 }), { armor: 10 }).chanceOf('critical')).toEqual(
      matchNumber(1 / 400),
    ));

  test('dice and modifier are multiplied, and extra dice are not', () => {
    const axe = { damage: '1d8+3', multiplier: 3, sneak_attack: '1d6', extra_damage: '1d6', extra_type: 'fire' };
    expect(computeOdds(createSheet({ flanking: true }, axe)).damageOn('critical')).toEqual(
      matchNumber(3 * 7.5 + 3.5 + 3.5),
    );
  });

  test("a cat's hit and its critical each deal 1", () => {
    const claw = computeOdds(createSheet({}, { damage: '1d2-4' }));
    expect([claw.damageOn('hit'), claw.damageOn('critical')]).toEqual([matchNumber(1), matchNumber(1)]);
  });

  test('the minimum of 1 applies to the total, sneak attack included', () =>
    // d6 - 2 is -1, 0, 1, 2, 3 or 4.
    expect(computeOdds(createSheet({ flanking: true }, { damage: -2, sneak_attack: '1d6' })).damageOn('hit')).toEqual(
      matchNumber((1 + 1 + 1 + 2 + 3 + 4) / 6),
    ));
});

describe('damage', () => {
  test.each([
    [{}, '1d8+3', '1d8-2'],
    [{ grip: 'light' }, '1d8+3', '1d8-2'],
    [{ grip: 'two_handed' }, '1d8+4', '1d8-2'],
    [{ off_hand: true }, '1d8+1', '1d8-2'],
    [{ kind: 'sling' }, '1d8+3', '1d8-2'],
    [{ kind: 'composite_bow', grip: 'two_handed' }, '1d8+3', '1d8-2'],
    [{ kind: 'longbow' }, '1d8', '1d8-2'],
    [{ kind: 'light_crossbow' }, '1d8', '1d8'],
    [{ ranged: true, touch: true }, '1d8', '1d8'],
    [{ enhancement: 2 }, '1d8+5', '1d8'],
  ])('%o deals %s at Strength 16 and %s at Strength 6', (attack, strong, weak) => {
    expect(getStat(RULE, createSheet({ str: 16 }, attack), 'damage', 0)).toBe(strong);
    expect(getStat(RULE, createSheet({ str: 6 }, attack), 'damage', 0)).toBe(weak);
  });

  test('a sneak attack needs a flanked or flat-footed foe', () => {
    const rogue = createAccurateSheet({ sneak_attack: '2d6' });
    expect(computeOdds(rogue).damageOn('hit')).toEqual(matchNumber(10));
    expect(computeOdds(rogue, {}, { targetHas: ['caught_flat'] }).damageOn('hit')).toEqual(matchNumber(17));
  });

  test.each([
    [{}, 3, 12],
    [{ grip: 'two_handed' }, 6, 12],
    [{ grip: 'light' }, 0, 12],
    [{ grip: 'light', kind: 'natural' }, 3, 12],
    [{ kind: 'longbow' }, 0, 15],
  ])('Power Attack for 3 with %o adds %i, and hits %i times in 20', (attack, gain, hits) => {
    const blow = computeOdds(createSheet({ bab: 4, power_attack: 3 }, attack));
    expect([blow.damageOn('hit'), blow.hit]).toEqual([matchNumber(4.5 + gain), matchNumber(hits / 20)]);
  });

  test('the best Power Attack depends on the foe', () => {
    const barbarian = createSheet({ bab: 5, power_attack: 'best' }, { grip: 'two_handed', damage: 12, multiplier: 1 });
    // (16 - p)(12 + 2p) peaks at p = 5, (12 - p)(12 + 2p) at 3, and (6 - p)(12 + 2p) at 0.
    expect([0, 4, 10].map((armor) => computeOdds(barbarian, { armor }).damageOn('hit'))).toEqual(
      [22, 18, 12].map(matchNumber),
    );
  });
});

describe('full attacks', () => {
  test.each([
    [5, 'melee', 1],
    [6, 'melee', 2],
    [10, 'longbow', 2],
    [11, 'melee', 3],
    [16, 'melee', 4],
    [25, 'melee', 4],
    [16, 'natural', 1],
    [16, 'hand_crossbow', 1],
    [16, 'light_crossbow', 1],
    [16, 'heavy_crossbow', 1],
  ])('at BAB %i, a %s weapon attacks %i times a round', async (bab, kind, attacks) =>
    expectNear((await runDrill(createAccurateSheet({ kind }, { bab }), { hp: 50 })).damage_per_round, attacks * 9.5),
  );

  test('each iterative is 5 lower', () =>
    expect(computeSwingBonuses(createSheet({ bab: 16 }), 4)).toEqual(
      [17, 12, 7, 2].map((hits) => matchNumber(hits / 20)),
    ));

  test.each([
    ['none', 'one_handed', -6, -10],
    ['none', 'light', -4, -8],
    ['feat', 'one_handed', -4, -4],
    ['feat', 'light', -2, -2],
  ])('two weapons with feat %s and a %s off hand are at %i and %i', (two_weapon_fighting, grip, main, off) => {
    const ranger = { hp: 10, two_weapon_fighting, attacks: [{ dice: '1d8' }, { dice: '1d6', off_hand: true, grip }] };
    expect([0, 1].map((attack) => Number(getStat(RULE, ranger, 'to_hit', attack)))).toEqual([main, off]);
  });

  test.each([
    ['feat', 1],
    ['improved', 2],
    ['greater', 3],
  ])('two-weapon fighting "%s" gives %i off-hand attacks', async (two_weapon_fighting, attacks) =>
    expectNear(
      (await runDrill(createAccurateSheet({ off_hand: true }, { bab: 11, two_weapon_fighting }), { hp: 50 }))
        .damage_per_round,
      attacks * 9.5,
    ),
  );

  test.each([
    [4, 3, [1, 1]],
    [8, 6, [5, 5, 0]],
    [11, 8, [8, 8, 8, 3]],
  ])('a level %i monk with BAB %i flurries at %j', async (level, bab, bonuses) => {
    expect(computeSwingBonuses(createSheet({ level, bab }, { flurry: true }), bonuses.length)).toEqual(
      bonuses.map((bonus) => matchNumber((1 + bonus) / 20)),
    );
    expectNear(
      (await runDrill(createAccurateSheet({ flurry: true }, { level, bab }), { hp: 50 })).damage_per_round,
      bonuses.length * 9.5,
    );
  });

  test('with reloading, a heavy crossbow fires every other round and a light one every round', async () => {
    const rule = configureRule({ reloading: true });
    // One hit kills, which takes 1 / 0.95 shots, and every shot but the first follows a round of reloading.
    expectNear((await runDrill(createAccurateSheet({ kind: 'heavy_crossbow' }), {}, rule)).time_to_kill, 2 / 0.95 - 1);
    expectNear((await runDrill(createAccurateSheet({ kind: 'light_crossbow' }), {}, rule)).time_to_kill, 1 / 0.95);
  });

  test('a surprised crossbowman is still loaded in round 2', async () => {
    const arbalist = createAccurateSheet({ kind: 'heavy_crossbow' }, { surprised: true });
    const study = await simulateScenario({
      ...createDuel(configureRule({ reloading: true }), arbalist, { hp: 1 }),
      max_rounds: 2,
    });
    expectNear(findRow(study, 'first').win_rate, 0.95);
  });
});
