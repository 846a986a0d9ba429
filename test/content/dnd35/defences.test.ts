import { describe, expect, test } from 'vitest';
import { createDuel, expectNear, findRow, type RuleEntry, simulateScenario } from '../../support/scenarios.js';
import { matchNumber, solveFight } from '../support.js';
import {
  computeHitDamage,
  computeOdds,
  configureRule,
  createAccurateSheet,
  createSheet,
  RULE,
  runDrill,
} from './sheets.js';

describe('the first round', () => {
  const computeFirstRoundWinRate = async (options: Record<string, boolean>, a: object, b: object) => {
    const duel = createDuel(configureRule({ ...options, disabled_at_zero: false }), a, b);
    return (await solveFight({ ...duel, max_rounds: 1 })).win_rate;
  };

  test('a tie in initiative goes to the higher modifier', async () => {
    // At +1 it wins or ties on 229 of 400 rolls. Going second, it needs its foe to miss.
    const first = 229 / 400;
    expectNear(
      await computeFirstRoundWinRate({}, createAccurateSheet({}, { dex: 12 }), createAccurateSheet()),
      0.95 * (first + (1 - first) * 0.05),
    );
  });

  test('Dexterity and dodge count only from the first turn, unless flat_footed is off', async () => {
    const dancer = { hp: 1, dex: 18, dodge: 1 };
    expectNear(await computeFirstRoundWinRate({}, createSheet({ initiative: 50 }), dancer), 11 / 20);
    expectNear(await computeFirstRoundWinRate({}, createSheet({ initiative: -50 }), dancer), 6 / 20);
    expectNear(await computeFirstRoundWinRate({ flat_footed: false }, createSheet({ initiative: 50 }), dancer), 6 / 20);
  });

  test('nobody is flat-footed in a drill', async () =>
    expectNear((await runDrill(createSheet(), { hp: 1, dex: 18 })).hit_rate, 7 / 20));

  test('a Tiny creature provokes by closing in, unless tiny_provokes is off or its foe is flat-footed', async () => {
    const cat = createAccurateSheet({}, { size: 'tiny', initiative: 50 });
    expectNear(
      await computeFirstRoundWinRate({ flat_footed: false, tiny_provokes: false }, cat, createAccurateSheet()),
      0.95,
    );
    expectNear(await computeFirstRoundWinRate({ flat_footed: false }, cat, createAccurateSheet()), 0.05 * 0.95);
    expectNear(await computeFirstRoundWinRate({}, cat, createAccurateSheet()), 0.95);
  });

  test('a creature makes one free attack a round', async () => {
    const cats = {
      ...createDuel(
        configureRule({ flat_footed: false, disabled_at_zero: false }),
        createAccurateSheet({}, { size: 'tiny', initiative: 50 }),
        createAccurateSheet(),
      ),
      sides: { first: ['2 a'], second: ['b'] },
      max_rounds: 1,
    };
    // The free attack fells the first cat, and the second strikes; or it misses, and both may.
    expectNear(
      findRow(await simulateScenario(cats, { measure: 'fight' }), 'first').win_rate,
      0.95 * 0.95 + 0.05 * (1 - 0.05 ** 2),
    );
  });
});

describe('exactly 0 hit points', () => {
  /** Always hits, for a fixed amount. */
  const createFighter = (hp: number, damage: number, initiative: number, stats: object = {}, attack: object = {}) =>
    createSheet({ hp, initiative, reflex: 0, ...stats }, { automatic: true, damage, ...attack });
  /** Takes 10 hit points off its foe before that foe acts. */
  const createOpener = (hp: number) => createFighter(hp, 10, 50);
  const getRates = async (a: object, b: object, rule: RuleEntry = RULE) => {
    const row = await solveFight(createDuel(rule, a, b));
    return [row.win_rate!.value, row.draw_rate!.value];
  };

  test.each([
    ['collapses after one attack of its three', 5, 10, {}, [1, 0]],
    ['draws if that attack takes its foe below 0', 3, 10, {}, [0, 1]],
    ['loses if that attack leaves its foe at exactly 0', 4, 10, {}, [1, 0]],
    ['makes no attack from below 0', 3, 9, {}, [1, 0]],
    ['is destroyed if it is not living', 3, 10, { living: false }, [1, 0]],
    ['is destroyed if it has no Constitution', 3, 10, { con: 0 }, [1, 0]],
    [
      'is destroyed if it is immune to criticals and states no Constitution',
      3,
      10,
      { immune_to_criticals: true },
      [1, 0],
    ],
    ['acts if it is immune to criticals and has Constitution', 3, 10, { immune_to_criticals: true, con: 12 }, [0, 1]],
    ['does not collapse if it regenerates first', 11, 10, { regeneration: 1 }, [0, 0]],
  ])('a creature %s', async (_, openerHp, hp, stats, expected) => {
    const rates = await getRates(createOpener(openerHp), createFighter(hp, 4, 0, stats, { count: 3 }));
    expect(rates).toEqual(expected.map(matchNumber));
  });

  test('a creature is out at once with disabled_at_zero off', async () => {
    const rule = configureRule({ disabled_at_zero: false });
    expect(await getRates(createOpener(3), createFighter(10, 4, 0), rule)).toEqual([1, 0].map(matchNumber));
  });

  test.each([
    ['a', 3, 1],
    ['2 a', 3, 1],
    ['2 a', 30, 0],
  ])('an area attack on %s of %i hit points is made in full, and then its user collapses', async (first, hp, draws) => {
    const caster = createFighter(10, 20, 0, {}, { targets: 2, save_dc: 20 });
    const opener = createFighter(hp, first === 'a' ? 10 : 5, 50);
    const row = await solveFight({
      ...createDuel(RULE, opener, caster),
      sides: { first: [first], second: ['b'] },
      max_rounds: 1,
    });
    expect([row.draw_rate!.value, row.win_rate!.value]).toEqual([draws, 1 - draws].map(matchNumber));
  });

  test('a creature that cures itself does not collapse', async () => {
    const healer = { hp: 10, attacks: [{ name: 'cure', heals: 5, uses: 1 }] };
    expectNear((await solveFight(createDuel(RULE, createOpener(3), healer))).rounds, 2);
  });

  test('a disabled defender is beaten in a drill', async () =>
    expectNear((await runDrill(createFighter(10, 5, 0))).time_to_kill, 2));
});

describe('defences', () => {
  test.each([
    ['none', { enhancement: 1 }, 5],
    ['magic', {}, 5],
    ['magic', { enhancement: 1 }, 10],
    ['magic', { bypasses: ['magic'] }, 10],
    ['silver', { bypasses: ['silver'] }, 10],
    ['silver', { bypasses: ['cold_iron'] }, 5],
    ['bludgeoning', { damage_type: 'bludgeoning' }, 10],
    ['bludgeoning', { damage_type: 'slashing' }, 5],
    ['none', { damage_type: 'fire' }, 10],
    ['none', { damage: 3 }, 0],
    ['none', { damage: 3, extra_damage: 2, extra_type: 'fire' }, 2],
    ['none', { extra_damage: 2, extra_type: 'physical' }, 7],
  ])('DR 5/%s against %o leaves %i', (reduction_bypass, attack, left) =>
    expect(computeHitDamage({ damage_reduction: 5, reduction_bypass }, attack)).toEqual(matchNumber(left)),
  );

  test('immunity stops only its own type', () => {
    const flaming = { damage_type: 'slashing', extra_damage: 4, extra_type: 'fire' };
    expect(computeHitDamage({ immunities: ['fire'] }, flaming)).toEqual(matchNumber(10));
    expect(computeHitDamage({ immunities: ['physical'] }, flaming)).toEqual(matchNumber(4));
    expect(computeHitDamage({ immunities: ['nonmagical'] }, flaming)).toEqual(matchNumber(4));
    expect(computeHitDamage({ immunities: ['nonmagical'] }, { enhancement: 1 })).toEqual(matchNumber(10));
  });

  test('a troll heals a sword cut, but not a burn', async () => {
    const troll = { hp: 20, regeneration: 10, regeneration_stopped_by: ['fire', 'acid'] };
    expect((await runDrill(createAccurateSheet(), troll)).time_to_kill).toBeNull();
    expectNear((await runDrill(createAccurateSheet({ damage_type: 'fire' }), troll)).time_to_kill, 2 / 0.95);
  });

  test.each([
    [0, 15, 6 / 20],
    [0, 40, 1 / 20],
    [40, 15, 19 / 20],
  ])('Reflex +%i against DC %i halves a breath with chance %f, whatever the DR', async (reflex, save_dc, saves) => {
    const dragon = createSheet({ str: 30 }, { dice: 21, targets: 3, save_dc });
    expectNear((await runDrill(dragon, { hp: 60, reflex, damage_reduction: 5 })).damage_per_round, 21 - 11 * saves);
  });
});

describe('sheets that are refused', () => {
  test.each([
    ['a misspelt immunity', {}, {}, { immunities: ['fier'] }, /cannot be "fier".*fire/s],
    ['a misspelt bane', {}, {}, { regeneration_stopped_by: ['acdi'] }, /cannot be "acdi"/],
    ['a misspelt extra type', {}, { extra_damage: 2, extra_type: 'clod' }, {}, /cannot be "clod"/],
    ['a misspelt metal', {}, { bypasses: ['sliver'] }, {}, /cannot be "sliver"/],
    ['extra damage of no type', {}, { extra_damage: 2 }, {}, /no "extra_type"/],
    [
      'an untyped weapon against a skeleton',
      {},
      {},
      { damage_reduction: 5, reduction_bypass: 'bludgeoning' },
      /no "damage_type"/,
    ],
    ['bare dice for a ranged weapon of no kind', {}, { ranged: true }, {}, /no "kind"/],
    ['a touch against an AC with no parts', {}, { touch: true }, { ac: 18 }, /no "armor"/],
    ['more Power Attack than BAB', { bab: 2, power_attack: 3 }, {}, {}, /at most 2/],
    ['more than 5 Combat Expertise', { bab: 9, combat_expertise: 6 }, {}, {}, /at most 5/],
  ])('%s', (_, stats, attack, target, message) =>
    expect(() => computeOdds(createSheet(stats, attack), target)).toThrow(message),
  );
});
