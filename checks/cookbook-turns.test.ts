/** The cookbook rules with other kinds of turn, against enumerations of their dice. */
import { describe, expect, test } from 'vitest';
import { matchNumber, replayAttacks } from '../test/content/support.js';
import { averageOverDice } from '../test/support/brute-force.js';
import { computeSwingOdds, createDuel, findRow, simulateScenario } from '../test/support/scenarios.js';
import { createAttacker, createTarget } from '../test/support/sheets.js';
import { expectMeans } from '../test/support/turn-fixture.js';

/** A Dexterity that always wins initiative. */
const FIRST = { dex: 60 };
const countFace = (faces, face) => faces.filter((other) => other === face).length;

describe('three-actions', () => {
  /** The degree of success, from 0 for a critical miss to 3 for a critical hit. */
  function getDegree(face, bonus, ac) {
    const margin = face + bonus - ac;
    const degree = margin >= 10 ? 3 : margin >= 0 ? 2 : margin > -10 ? 1 : 0;
    return Math.max(0, Math.min(3, degree + (face === 20 ? 1 : face === 1 ? -1 : 0)));
  }
  const createRound = (attacker, target) => ({ ...createDuel('three-actions', attacker, target), max_rounds: 1 });
  /** Damage of 1d1+6 is 7 on a hit, and 8 with its die rolled twice. */
  const getDamage = (face, bonus, ac) => [0, 0, 7, 8][getDegree(face, bonus, ac)];

  test.each([
    [12, 15],
    [3, 19],
  ])('+%i against AC %i has four degrees of success', (bonus, ac) => {
    const { chanceOf } = computeSwingOdds(
      'three-actions',
      createAttacker(bonus, 1),
      createTarget(9, ac, { shield: 0 }),
    );
    expect(['critical_miss', 'miss', 'hit', 'critical'].map(chanceOf)).toEqual(
      [0, 1, 2, 3].map((degree) =>
        matchNumber(averageOverDice(1, 20, ([face]) => getDegree(face, bonus, ac) === degree)),
      ),
    );
  });

  test('three attacks at 0, -5 and -10 meet a raised shield, which blocks the first hit', () => {
    const target = createTarget(99, 17, { ...FIRST, shield: 2 });
    const expected = averageOverDice(3, 20, (faces) => {
      const blows = faces.map((face, index) => getDamage(face, 11 - 5 * index, 17));
      return blows[0] + blows[1] + blows[2] - (blows.some(Boolean) ? 5 : 0);
    });
    const attacker = createAttacker(11, '1d1+6', {}, { shield: 0 });
    return expectMeans(createRound(attacker, target), { 'second: sum(99 - hp)': expected });
  });

  test.each([
    ['raising a shield', { shield: 2 }, {}, 2],
    ['an attack that costs two actions', { shield: 0 }, { action_cost: 2 }, 1],
  ])('%s leaves fewer attacks, and a shield that is down gives no AC', (_, stats, attack, attackCount) => {
    const attacker = createAttacker(11, '1d1+6', attack, { ...FIRST, ...stats });
    const expected = averageOverDice(attackCount, 20, (faces) =>
      faces.reduce((total, face, index) => total + getDamage(face, 11 - 5 * index, 15), 0),
    );
    return expectMeans(createRound(attacker, createTarget(99, 17, { shield: 2 })), {
      'second: sum(99 - hp)': expected,
    });
  });

  /** The chance of reaching dying 4 within `turnCount` recovery checks. */
  function computeDeathChance(dying, turnCount) {
    if (dying <= 0 || dying >= 4 || turnCount === 0) return Number(dying >= 4);
    return averageOverDice(1, 20, ([face]) =>
      computeDeathChance(dying + [2, 1, -1, -2][getDegree(face, 0, 10 + dying)], turnCount - 1),
    );
  }
  const BLAST = { damage: 5, targets: 1, allows_save: false, uses: 1 };
  const createRescue = (foe, cures, roundCount) => ({
    rules: ['three-actions'],
    creatures: {
      foe: { hp: 99, ac: 10, dex: 99, targeting: 'first', attacks: [foe] },
      victim: createTarget(1, 10),
      ally: createTarget(99, 10, { dex: 55, attacks: [...cures, { to_hit: 0, damage: 1 }] }),
    },
    sides: { first: ['victim', 'ally'], second: ['foe'] },
    max_rounds: roundCount,
  });

  test('a dying creature makes a recovery check each turn', () =>
    expectMeans(createRescue(BLAST, [], 3), { 'count(dead)': computeDeathChance(1, 3), 'sum(wounded)': 1 }));

  test('one that is healed and drops again starts one step nearer to death', () =>
    expectMeans(createRescue({ ...BLAST, uses: 2 }, [{ heals: 1, uses: 1 }], 3), {
      'count(dead)': computeDeathChance(2, 2),
      'sum(wounded)': 2,
    }));
});

describe('wild-die', () => {
  /** The chance that an exploding die reaches `target`. */
  const computeReach = (sides, target) =>
    target <= 1 ? 1 : target <= sides ? (sides - target + 1) / sides : computeReach(sides, target - sides) / sides;
  const computeWildReach = (sides, target) => 1 - (1 - computeReach(sides, target)) * (1 - computeReach(6, target));
  const HERO = { wild: true, fighting: 'd8', vigor: 'd8', spirit: 'd6', attacks: [{ damage: 'd8+d6' }] };
  const BOSS = { wild: true, bennies: 2, fighting: 'd10', vigor: 'd6', spirit: 'd6', attacks: [{ damage: '2d6' }] };

  test('one attack hits, raises, wounds and is soaked as often as the dice say', () => {
    const attacker = { ...HERO, attacks: [{ damage: 9 }] };
    const [hit, raise] = [7, 11].map((target) => computeWildReach(8, target));
    // 9 against toughness 5 is one wound. A raise adds an exploding d6, for another at each 4.
    const woundChances = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map(
      (wounds) =>
        (wounds === 1 ? hit - raise : 0) + raise * (computeReach(6, 4 * wounds - 4) - computeReach(6, 4 * wounds)),
    );
    const unsoaked = woundChances.reduce(
      (total, chance, index) => total + chance * (1 - computeWildReach(6, 4 * (index + 1))),
      0,
    );
    const odds = computeSwingOdds('wild-die', attacker, BOSS);
    expect(odds.hit).toBeCloseTo(hit, 6);
    expect(odds.gives('shaken')).toBeCloseTo(unsoaked, 6);
  });

  test('a round is solved exactly', () => {
    // 9 against toughness 5 is one wound, which fells an extra. The extra has no attack.
    const duel = createDuel('wild-die', { ...HERO, attacks: [{ damage: 9 }] }, { fighting: 'd10' });
    return expectMeans({ ...duel, max_rounds: 1 }, { won: computeWildReach(8, 7) });
  });

  test('a whole duel is won 49.3% of the time', async () => {
    const study = await simulateScenario(createDuel('wild-die', HERO, BOSS), { measure: 'fight', trials: 400_000 });
    expect(Math.abs(findRow(study, 'first').win_rate.value - 0.493)).toBeLessThan(0.003);
  });

  test('a replay shows a wound', () => {
    // Initiative; 8 and 3 with a wild 2 is a raise; 5 + 4 + 2 is one wound; a soak of 1 and 3 fails.
    const { attacks } = replayAttacks(
      createDuel('wild-die', HERO, { ...BOSS, attacks: [] }),
      [50, 1, 8, 3, 2, 5, 4, 2, 1, 3],
      1,
    );
    expect(attacks.map(({ result }) => result)).toEqual(['wound']);
  });
});

describe('sorted-pairs', () => {
  const createArmy = (hp) => ({ hp, attacks: [{ name: 'assault' }] });
  function countWins(faces, attackerDice) {
    const [attack, defence] = [faces.slice(0, attackerDice), faces.slice(attackerDice)].map((dice) =>
      dice.sort((a, b) => b - a),
    );
    return defence.filter((face, index) => attack[index] > face).length;
  }

  test('three dice against two take 2, 1 and 0 in 2890, 2611 and 2275 of 7776', () => {
    const { chanceOfDamage } = computeSwingOdds('sorted-pairs', createArmy(10), createArmy(10));
    const expected = [2890, 2611, 2275].map((ways) => matchNumber(ways / 7776));
    expect([2, 1, 0].map((wins) => averageOverDice(5, 6, (faces) => countWins(faces, 3) === wins))).toEqual(expected);
    expect([2, 1, 0].map(chanceOfDamage)).toEqual(expected);
  });

  test('ten against ten wins 56.7593%', () => {
    const cache = new Map();
    const computeWinChance = (a, b) =>
      a <= 0 || b <= 0
        ? Number(b <= 0)
        : cache.getOrInsertComputed(`${a} ${b}`, () => {
            const chances = getRoundChances(Math.min(3, a), Math.min(2, b));
            return chances.reduce(
              (total, chance, wins) => total + chance * computeWinChance(a - (chances.length - 1 - wins), b - wins),
              0,
            );
          });
    const getRoundChances = (a, b) =>
      cache.getOrInsertComputed(`dice ${a} ${b}`, () =>
        Array.from({ length: Math.min(a, b) + 1 }, (_, wins) =>
          averageOverDice(a + b, 6, (faces) => countWins(faces, a) === wins),
        ),
      );
    expect(computeWinChance(10, 10)).toBeCloseTo(0.567593, 6);
    return expectMeans(createDuel('sorted-pairs', createArmy(10), createArmy(10)), { won: computeWinChance(10, 10) });
  });
});

describe('pushed-pool', () => {
  /** Three dice, and three more for those that are rolled again. */
  function playAttack(faces, needed) {
    const rolled = faces.slice(0, 3);
    const isPushed = countFace(rolled, 6) < needed;
    const final = rolled.map((face, index) => (isPushed && face !== 1 && face !== 6 ? faces[3 + index] : face));
    return { hit: countFace(final, 6) >= needed, strain: isPushed ? countFace(final, 1) : 0 };
  }

  test.each([
    [12, 1],
    [18, 2],
  ])('against AC %i, which needs %i sixes', (ac, needed) => {
    const duel = createDuel('pushed-pool', createAttacker(3, 1, {}, { hp: 20 }), createTarget(9, ac));
    return expectMeans(
      { ...duel, max_rounds: 1 },
      {
        'second: sum(9 - hp)': averageOverDice(6, 6, (faces) => playAttack(faces, needed).hit),
        'sum(20 - hp)': averageOverDice(6, 6, (faces) => playAttack(faces, needed).strain),
      },
    );
  });

  test('one that does not push hits on any six', () =>
    expect(
      computeSwingOdds('pushed-pool', createAttacker(3, 1, {}, { pushes: false }), createTarget(9, 12)).hit,
    ).toBeCloseTo(1 - (5 / 6) ** 3, 10));
});

describe('highest-die', () => {
  const createMob = (targeting, roundCount) => ({
    rules: [{ use: ['no-roll-to-hit', 'highest-die'] }],
    creatures: { a: createAttacker(0, 'd6', {}, { targeting }), b: createTarget(40, 10) },
    sides: { first: ['3 a'], second: ['2 b'] },
    max_rounds: roundCount,
  });
  const computeHighest = (dieCount) => averageOverDice(dieCount, 6, (faces) => Math.max(0, ...faces));
  const [together, apart] = [computeHighest(3), computeHighest(2) + computeHighest(1)];

  test.each([
    ['focus', together],
    ['first', together],
    ['weakest', together],
    ['random', together / 4 + (3 * apart) / 4],
  ])('three d6 on two foes under %s targeting', (targeting, expected) =>
    expectMeans(createMob(targeting, 1), { 'second: sum(40 - hp)': expected }),
  );

  test('each round starts afresh', () => expectMeans(createMob('first', 2), { 'second: sum(40 - hp)': 2 * together }));
});
