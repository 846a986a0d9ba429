import { describe, expect, test } from 'vitest';
import {
  computeSwingOdds,
  createDuel,
  expectNear,
  findRow,
  getStat,
  type SwingContext,
  simulateScenario,
} from '../support/scenarios.js';
import { getCount, matchNumber } from './support.js';

const RULE = 'dnd5e';
/** AC 11, and one attack at +0: it hits its twin half of the time. */
const createSheet = (attack: object = {}, stats: object = {}) => ({
  hp: 10,
  ac: 11,
  ...stats,
  attacks: [{ to_hit: 0, damage: '1d8+3', ...attack }],
});
/** Hits 19 times in 20 for 10 damage, with no dice for a critical to double. */
const createAccurateSheet = (attack: object = {}, stats: object = {}) =>
  createSheet({ to_hit: 30, damage: 10, ...attack }, stats);
const computeOdds = (attacker: object, target: object = {}, moment?: SwingContext) =>
  computeSwingOdds(RULE, attacker, createSheet({}, target), moment);

async function runDrill(attacker: object, target: object = {}, first = 'a', second = 'b') {
  const scenario = {
    ...createDuel(RULE, attacker, createSheet({}, target)),
    sides: { first: [first], second: [second] },
  };
  return findRow(await simulateScenario(scenario, { measure: 'drill', trials: 10_000 }), 'first');
}

async function estimateWinRate(max_rounds: number, a: object, b: object) {
  return findRow(await simulateScenario({ ...createDuel(RULE, a, b), max_rounds }, { measure: 'fight' }), 'second')
    .win_rate;
}

describe('the attack roll', () => {
  test('meeting the AC hits, a 1 always misses and a 20 always hits', () => {
    expect(computeOdds(createSheet()).hit).toEqual(matchNumber(0.5));
    expect(computeOdds(createAccurateSheet()).hit).toEqual(matchNumber(0.95));
    expect(computeOdds(createSheet(), { ac: 40 }).hit).toEqual(matchNumber(0.05));
  });

  test('a roll in the threat range hits, and rolls every die twice and the modifier once', () => {
    const blow = computeOdds(
      createSheet({ threat: 19, hex: '1d6', burst: '2d6', extra_damage: '1d4', extra_type: 'fire' }),
      {
        ac: 40,
      },
    );
    expect([blow.hit, blow.chanceOf('critical')]).toEqual([matchNumber(0.1), matchNumber(0.1)]);
    expect(blow.damageOn('critical')).toEqual(matchNumber(2 * (4.5 + 3.5 + 7 + 2.5) + 3));
  });

  test('a hit may deal 0, and never less', () => {
    const blow = computeOdds(createSheet({ damage: '1d4-2' }));
    expect([blow.hit, blow.damageOn('hit')]).toEqual([matchNumber(0.5), matchNumber((0 + 0 + 1 + 2) / 4)]);
  });

  test.each([
    ['advantage', { advantage: true }, {}, 0.75],
    ['disadvantage', { disadvantage: true }, {}, 0.25],
    ['both', { advantage: true, disadvantage: true }, {}, 0.5],
    ['two advantages and one disadvantage', { advantage: true, disadvantage: true }, { targetHas: ['stunned'] }, 0.5],
    ['a poisoned attacker', {}, { attackerHas: ['poisoned'] }, 0.25],
    ['a frightened attacker', {}, { attackerHas: ['frightened'] }, 0.25],
    ['a restrained attacker', {}, { attackerHas: ['restrained'] }, 0.25],
    ['a prone attacker', {}, { attackerHas: ['prone'] }, 0.25],
    ['a grappled attacker', {}, { attackerHas: ['grappled'] }, 0.5],
    ['a prone target', {}, { targetHas: ['prone'] }, 0.75],
    ['a prone target at range', { ranged: true }, { targetHas: ['prone'] }, 0.25],
    ['a restrained target', {}, { targetHas: ['restrained'] }, 0.75],
    ['a stunned target', {}, { targetHas: ['stunned'] }, 0.75],
  ])('an even chance with %s', (_, attack, moment, chance) =>
    expect(computeOdds(createSheet(attack), {}, moment).hit).toEqual(matchNumber(chance)),
  );

  test('every melee hit on the paralysed is a critical', () => {
    const held = { targetHas: ['paralyzed'] };
    expect(computeOdds(createSheet(), {}, held).chanceOf('critical')).toEqual(matchNumber(0.75));
    expect(computeOdds(createSheet({ ranged: true }), {}, held).chanceOf('critical')).toEqual(
      matchNumber(1 - 0.95 ** 2),
    );
  });

  test('pack tactics gives advantage while an ally stands', async () => {
    const wolf = createSheet({}, { pack_tactics: true });
    expectNear((await runDrill(wolf)).hit_rate, 0.5);
    expectNear((await runDrill(wolf, {}, '2 a')).hit_rate, 0.75);
  });

  test('initiative is d20 + Dexterity, with ties at random', async () => {
    // At +1 it wins 210 of 400 rolls and ties 19. Whoever goes first kills with chance 0.95.
    const first = (210 + 19 / 2) / 400;
    expectNear(
      await estimateWinRate(1, createAccurateSheet(), createAccurateSheet({}, { dex: 12 })),
      0.95 * (first + (1 - first) * 0.05),
    );
  });
});

describe('numbers derived from parts', () => {
  test.each([
    [1, {}, 3, '1d8+1'],
    [4, { finesse: true }, 5, '1d8+3'],
    [5, { ranged: true }, 6, '1d8+3'],
    [9, { enhancement: 2 }, 7, '1d8+3'],
    [13, { off_hand: true }, 6, '1d8'],
    [17, {}, 7, '1d8+1'],
  ])('level %i, Strength 12 and Dexterity 16, with %o: +%i for %s', (level, attack, toHit, damage) => {
    const hero = { hp: 10, ac: 10, level, str: 12, dex: 16, attacks: [{ dice: '1d8', ...attack }] };
    expect(['to_hit', 'damage'].map((name) => getStat(RULE, hero, name, 0))).toEqual([String(toHit), damage]);
  });

  test.each([
    [{}, '14'],
    [{ max_dex: 2 }, '16'],
    [{ max_dex: 99 }, '18'],
  ])('raising Dexterity to 18 takes AC 14 with %o to %s', (stats, ac) =>
    expect(getStat(RULE, createSheet({}, { ac: 14, ...stats }), 'ac', undefined, { 'a.dex': 18 })).toBe(ac),
  );
});

describe('extra dice', () => {
  test('hex is on every hit', async () =>
    expectNear(
      (await runDrill(createAccurateSheet({ count: 2, hex: 4 }), { hp: 60 })).damage_per_round,
      2 * 0.95 * 14,
    ));

  test('a burst is on the first hit of each turn', async () =>
    expectNear(
      (await runDrill(createSheet({ count: 2, damage: 1, burst: 8 }), { hp: 40 })).damage_per_round,
      1 + 0.75 * 8,
    ));

  test('two smites last two hits', async () =>
    // 20, 20, 10, 10: four hits.
    expectNear((await runDrill(createAccurateSheet({ burst: 10, burst_uses: 2 }), { hp: 60 })).time_to_kill, 4 / 0.95));
});

describe('resistance, vulnerability and immunity', () => {
  const weapons = ['bludgeoning', 'piercing', 'slashing'];
  test.each([
    [{ resistances: ['fire'] }, { damage_type: 'fire' }, 5],
    [{ resistances: ['fire'] }, { damage_type: 'cold' }, 11],
    [{ vulnerabilities: ['bludgeoning'] }, { damage_type: 'bludgeoning' }, 22],
    [{ resistances: ['fire'], vulnerabilities: ['fire'] }, { damage_type: 'fire' }, 10],
    [{ immunities: ['poison'] }, { damage_type: 'poison' }, 0],
    [{ resistances: ['physical'] }, { damage_type: 'slashing' }, 5],
    [{ resistances: weapons }, {}, 5],
    [{ immunities: weapons }, {}, 0],
    [{ vulnerabilities: weapons }, {}, 22],
    [{ resistances: ['nonmagical', 'slashing'] }, { damage_type: 'slashing' }, 5],
    [{ resistances: ['nonmagical'] }, {}, 5],
    [{ resistances: ['nonmagical'] }, { enhancement: 1 }, 11],
    [{ resistances: ['nonmagical'] }, { damage_type: 'fire' }, 11],
    [{ immunities: ['nonmagical'] }, {}, 0],
    [{ immunities: ['nonmagical'] }, { magical: true }, 11],
    [{ resistances: ['fire'] }, { extra_damage: 6, extra_type: 'fire' }, 14],
  ])('%o takes, of 11 from %o, %i', (target, attack, left) =>
    expect(computeOdds(createAccurateSheet({ damage: 11, ...attack }), target).damageOn('hit')).toEqual(
      matchNumber(left),
    ),
  );

  test('a troll heals a sword cut, but skips a turn of healing after a burn', async () => {
    const troll = { hp: 20, regeneration: 10, regeneration_stopped_by: ['fire', 'acid'] };
    expect((await runDrill(createAccurateSheet(), troll)).time_to_kill).toBeNull();
    // It takes two hits running.
    expectNear(
      (await runDrill(createAccurateSheet({ damage_type: 'fire' }), troll)).time_to_kill,
      1 / 0.95 + 1 / 0.95 ** 2,
    );
  });
});

describe('riders', () => {
  test.each([
    ['poisoned', 'con'],
    ['grappled', 'str'],
    ['prone', 'str'],
    ['restrained', 'str'],
    ['frightened', 'wis'],
    ['stunned', 'con'],
    ['paralyzed', 'con'],
  ])('a hit leaves its target %s unless it saves with %s', (rider, ability) =>
    // +3 against DC 13 fails on 1 to 9.
    expect(computeOdds(createSheet({ rider, save_dc: 13 }), { [ability]: 16 }).gives(rider)).toEqual(
      matchNumber(0.5 * 0.45),
    ),
  );

  test('a stated save counts, and a 20 is not an automatic save', () => {
    expect(
      computeOdds(createSheet({ rider: 'prone', save_dc: 13, save_ability: 'int' }), { int_save: 7 }).gives('prone'),
    ).toEqual(matchNumber(0.5 * 0.25));
    expect(computeOdds(createSheet({ rider: 'grappled', save_dc: 99 })).gives('grappled')).toEqual(matchNumber(0.5));
  });

  test('immunity to a condition prevents it', () =>
    expect(
      computeOdds(createSheet({ rider: 'poisoned', save_dc: 99 }), { immunities: ['poisoned'] }).gives('poisoned'),
    ).toBe(0));

  test('the restrained have disadvantage on Dexterity saves, and the stunned fail them', () => {
    const trip = createSheet({ rider: 'prone', save_dc: 11, save_ability: 'dex' });
    expect(computeOdds(trip, {}, { targetHas: ['restrained'] }).gives('prone')).toEqual(matchNumber(0.75 * 0.75));
    expect(computeOdds(trip, {}, { targetHas: ['stunned'] }).gives('prone')).toEqual(matchNumber(0.75));
  });

  test('one save halves or prevents venom, which a critical does not double', () => {
    const bite = { rider_damage: '2d1', rider_type: 'poison', save_dc: 11 };
    expect(computeOdds(createAccurateSheet(bite)).damageOn('critical')).toEqual(matchNumber(10 + (2 + 1) / 2));
    expect(computeOdds(createAccurateSheet({ ...bite, on_save: 'none' })).damageOn('hit')).toEqual(
      matchNumber(10 + 2 / 2),
    );
  });

  test('a stun costs as many turns as it lasts', async () => {
    const createMonk = (rider_turns: number) =>
      createAccurateSheet({ damage: 0, uses: 1, rider: 'stunned', rider_turns, save_dc: 99 }, { initiative: 50 });
    // The foe kills with chance 0.95 on each turn that it gets. If the stun misses, it gets both.
    const unstunned = 0.05 * (1 - 0.05 ** 2);
    expectNear(await estimateWinRate(2, createMonk(1), createAccurateSheet()), 0.95 * 0.95 + unstunned);
    expectNear(await estimateWinRate(2, createMonk(2), createAccurateSheet()), unstunned);
  });

  test('a creature knocked prone gets up before it attacks', async () =>
    expectNear(
      await estimateWinRate(
        1,
        createAccurateSheet({ damage: 0, rider: 'prone', save_dc: 99 }, { initiative: 50 }),
        createSheet({ damage: 10 }),
      ),
      0.5,
    ));
});

describe('area attacks', () => {
  const createFireballCaster = (attack: object = {}) => createSheet({ damage: 21, targets: 3, save_dc: 15, ...attack });

  test('a Dexterity save halves the damage, rounding down, or prevents it', async () => {
    // +2 against DC 15 saves on 13 to 20.
    expectNear((await runDrill(createFireballCaster(), { hp: 60, dex: 14 })).damage_per_round, 0.6 * 21 + 0.4 * 10);
    expectNear(
      (await runDrill(createFireballCaster({ on_save: 'none' }), { hp: 60, dex: 14 })).damage_per_round,
      0.6 * 21,
    );
  });

  test('it catches as many foes as it has targets', async () =>
    expectNear((await runDrill(createFireballCaster(), {}, 'a', '7 b')).time_to_kill, 3));

  test('it is not a nonmagical attack', async () =>
    expectNear(
      (await runDrill(createFireballCaster({ save_dc: 99 }), { resistances: ['nonmagical'] })).damage_per_round,
      21,
    ));
});

describe('concentration', () => {
  const cleric = { hp: 100, con: 14, concentrating: true };

  test.each([
    [10, 10],
    [21, 10],
    [31, 15],
  ])('%i damage forces a Constitution save at DC %i', async (damage, dc) => {
    const row = await runDrill(createAccurateSheet({ damage }), cleric);
    expectNear(getCount(row, 'concentration_checks'), 0.95);
    expectNear(getCount(row, 'spells_lost'), (0.95 * (dc - 3)) / 20);
  });

  test('each hit forces its own save, until the spell is lost', async () =>
    expectNear(
      getCount(await runDrill(createAccurateSheet({ count: 2 }), cleric), 'concentration_checks'),
      0.95 + 0.95 * (1 - 0.95 * 0.35),
    ));

  test('a hit for no damage forces none', async () => {
    const row = await runDrill(createAccurateSheet({ damage: '1d2-1' }), { ...cleric, hp: 3 });
    // A hit deals 0 or 1. A critical deals 2d2 - 1, which is at least 1.
    expectNear(getCount(row, 'concentration_checks'), 0.9 * 0.5 + 0.05);
  });

  test('a stun ends the spell without a save', async () => {
    const row = await runDrill(createAccurateSheet({ rider: 'stunned', save_dc: 99 }), cleric);
    expect(row.drill!.per_round.map(({ name }) => name)).toEqual(['spells_lost']);
    // After a hit the cleric loses its turn, and is back for the next blow.
    expectNear(getCount(row, 'spells_lost'), 0.95);
  });

  test.each([
    // The save of d20 + 2 fails against DC 10 on 7 faces.
    [{ damage: 10 }, { concentration_checks: 0.95, spells_lost: 0.95 * 0.35 }],
    [{ damage: 0, rider: 'stunned', save_dc: 99 }, { spells_lost: 0.95 }],
  ])("a fight counts them for the caster's side, after %j", async (attack, expected) => {
    const caster = { ...createSheet({ damage: 1 }), ...cleric };
    const scenario = {
      creatures: { brute: createAccurateSheet(attack), caster },
      sides: { a: ['brute'], b: ['caster'] },
    };
    const study = await simulateScenario({ ...scenario, rules: [RULE], max_rounds: 1 }, { exact: true });
    expect(findRow(study, 'a').fight!.counts).toEqual([]);
    const { counts } = findRow(study, 'b').fight!;
    expect(counts.map(({ name }) => name).sort()).toEqual(Object.keys(expected));
    for (const { name, amount } of counts) expect(amount.value).toBeCloseTo(expected[name], 9);
  });
});

describe('sheets that are refused', () => {
  test.each([
    ['a misspelt resistance', {}, { resistances: ['fier'] }, /cannot be "fier"/],
    ['resistance to a condition', {}, { resistances: ['poisoned'] }, /cannot be "poisoned"/],
    ['a misspelt extra type', { extra_damage: 2, extra_type: 'clod' }, {}, /cannot be "clod"/],
    ['a misspelt rider type', { rider_damage: 2, rider_type: 'posion' }, {}, /cannot be "posion"/],
    ['extra damage of no type', { extra_damage: 2 }, {}, /no "extra_type"/],
    ['venom of no type', { rider_damage: 2, save_dc: 11 }, {}, /no "rider_type"/],
    ['a rider with no DC', { rider: 'prone' }, {}, /no "save_dc"/],
    ['an untyped weapon against a skeleton', {}, { vulnerabilities: ['bludgeoning'] }, /no "damage_type"/],
  ])('%s', (_, attack, target, message) => expect(() => computeOdds(createSheet(attack), target)).toThrow(message));

  test('no AC, or no attack bonus and no level', () => {
    expect(() => computeSwingOdds(RULE, createSheet(), { hp: 5, armor: 8 })).toThrow(/no "ac"/);
    expect(() => computeOdds({ hp: 5, ac: 10, attacks: [{ dice: '1d8' }] })).toThrow(/no "to_hit"/);
  });
});
