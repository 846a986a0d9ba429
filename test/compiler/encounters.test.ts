import { describe, expect, test } from 'vitest';
import { expectNear, simulateScenario, writeTempFile } from '../support/scenarios.js';

/** Every attack hits for its damage, nobody saves, and the higher Dexterity goes first. */
const SURE = writeTempFile(`
name: sure
stats:
  targeting: { default: first }
moves:
  attack:
    results: [{ name: hit, hit: true, damage: attack.damage }]
turn:
  initiative: { roll: dex }
`);

const createAttacker = (hp: number, damage: number | string, more = {}, attack = {}) => ({
  hp,
  attacks: [{ damage, ...attack }],
  ...more,
});
const quick = { dex: 18 };

async function playSides(creatures, first, second, options = {}) {
  return (
    await simulateScenario(
      { rules: [SURE], creatures, sides: { first, second }, max_rounds: 50 },
      { trials: 2000, ...options },
    )
  ).results;
}

const createPointMass = (value: number) => ({ values: [value] });

describe('targeting', () => {
  // The hero fells either foe with one blow a round, and takes 1 from the gnat and 5 from the brute while each stands.
  const foes = { gnat: createAttacker(2, 1), brute: createAttacker(9, 5) };
  test.each([
    ['first', ['gnat', 'brute'], 20 - 5],
    ['first', ['brute', 'gnat'], 20 - 1],
    ['weakest', ['brute', 'gnat'], 20 - 5],
    ['most_dangerous', ['gnat', 'brute'], 20 - 1],
  ])('%s, against %j', async (targeting, second, left) => {
    const [row] = await playSides({ ...foes, hero: createAttacker(20, 10, { ...quick, targeting }) }, ['hero'], second);
    expect(row.fight.hit_points_left).toMatchObject(createPointMass(left));
  });

  test('random takes each foe first half the time', async () => {
    const [row] = await playSides(
      { ...foes, hero: createAttacker(20, 10, { ...quick, targeting: 'random' }) },
      ['hero'],
      ['gnat', 'brute'],
      { exact: true },
    );
    expect(row.fight.hit_points_left).toMatchObject({ values: [15, 19], shares: [0.5, 0.5] });
  });

  test('spread goes round the foes, so all of them stand for longer', async () => {
    const creatures = (targeting: string) => ({
      hero: createAttacker(30, 1, { ...quick, targeting }),
      foe: createAttacker(2, 1),
    });
    // Foes standing after each of the hero's six blows: 3 2 2 1 1 0 in order, and 3 3 3 2 1 0 in rotation.
    expect((await playSides(creatures('first'), ['hero'], ['3 foe']))[0].fight.hit_points_left).toMatchObject(
      createPointMass(30 - 9),
    );
    expect((await playSides(creatures('spread'), ['hero'], ['3 foe']))[0].fight.hit_points_left).toMatchObject(
      createPointMass(30 - 12),
    );
  });
});

test('a surprised side loses the first round, but not in a drill', async () => {
  const [row] = await playSides(
    { a: createAttacker(3, 1, quick), b: createAttacker(3, 1) },
    { creatures: ['a'], surprised: true },
    ['b'],
  );
  expect([row.win_rate.value, row.rounds.value, row.time_to_kill.value]).toEqual([0, 3, 3]);
});

describe('attacks that are not always there', () => {
  const wall = { hp: 20, attacks: [] };
  const timeToKill = async (special: object, options = {}) =>
    (
      await playSides(
        { wall, a: { hp: 1, attacks: [{ damage: 5, takes_turn: true, ...special }, { damage: 1 }] } },
        ['a'],
        ['wall'],
        options,
      )
    )[0];

  test('limited uses run out', async () => expect((await timeToKill({ uses: 2 })).time_to_kill.value).toBe(2 + 10));
  test('no uses means none', async () => expect((await timeToKill({ uses: 0 })).time_to_kill.value).toBe(20));
  test('a cooldown of 3 gives 5, 1, 1, and again', async () =>
    expect((await timeToKill({ cooldown: 3 })).time_to_kill.value).toBe(3 + 3 + 2));
  test('a test holds it back', async () =>
    expect((await timeToKill({ when: 'round > 10' })).time_to_kill.value).toBe(12));

  test('a recharge on 5 or 6 comes back a third of the time', async () => {
    const { drill } = await timeToKill({ recharge: 5, damage: 10 }, { exact: true });
    expect(drill.time_to_kill.values.slice(0, 2)).toEqual([2, 3]);
    expect(drill.time_to_kill.shares.slice(0, 2)).toEqual([expect.closeTo(1 / 3, 10), expect.closeTo(2 / 9, 10)]);
  });
});

test('an area attack rolls its damage once for all that it catches', async () => {
  const creatures = { mage: createAttacker(99, '1d6', quick, { targets: 3, uses: 1 }), foe: { hp: 4, attacks: [] } };
  expectNear((await playSides(creatures, ['mage'], ['3 foe']))[0].win_rate, 1 / 2);
  expect((await playSides(creatures, ['mage'], ['4 foe']))[0].win_rate.value).toBe(0);
});

test('a healer cures the worst-hurt ally at half hit points, and no further than its maximum', async () => {
  const creatures = {
    guard: createAttacker(10, 0),
    priest: { hp: 1, attacks: [{ heals: 50, uses: 2 }] },
    foe: createAttacker(99, 3, quick),
  };
  // The guard goes 7, 4, cured; 7, 4, cured; 7, 4, 1, out; then the priest falls.
  expect((await playSides(creatures, ['guard', 'priest'], ['foe']))[0].rounds.value).toBe(9);
});

describe('a day of fights', () => {
  const creatures = (more = {}) => ({
    hero: { hp: 10, ...quick, attacks: [{ damage: 4, uses: 1, takes_turn: true }, { damage: 2 }], ...more },
    orc: createAttacker(4, 3),
  });

  test('carries over hit points and uses', async () => {
    // The smite fells the first orc at once, and each of the others gets in one blow.
    const [hero, orcs] = await playSides(creatures(), ['hero'], { creatures: ['orc'], fights: 4 });
    expect(hero.fight).toMatchObject({
      hit_points_left: createPointMass(1),
      fights_won: createPointMass(4),
      length: createPointMass(7),
    });
    expect(orcs.fight.fights_won).toBeNull();
  });

  test('is lost with any one fight', async () => {
    const [hero] = await playSides(creatures(), ['hero'], { fights: [['orc'], ['orc'], ['2 orc'], ['orc']] });
    expect([hero.win_rate.value, hero.fight.fights_won.values]).toEqual([0, [2]]);
  });

  test('heals between fights', async () => {
    const [, hero] = await playSides(creatures({ rest_healing: 2 }), { creatures: ['orc'], fights: 5 }, ['hero']);
    expect(hero.fight.hit_points_left).toMatchObject(createPointMass(10 - 4 * 3 + 3 * 2));
  });
});

test('two hundred a side, in any loop', async () => {
  for (const targeting of ['first', 'spread']) {
    // The quick side's 200 blows fell all 200 before they act.
    const [row] = await playSides(
      { a: createAttacker(1, 1, { ...quick, targeting }), b: createAttacker(1, 1) },
      ['200 a'],
      ['150 b', '50 b'],
      { trials: 100 },
    );
    expect(row.fight).toMatchObject({ survivors: createPointMass(200), length: createPointMass(1) });
    expect(row.damage_per_round.value).toBe(200);
  }
});

describe('a side that cannot win', () => {
  test('is proven so when regeneration outpaces its best blow', async () => {
    const [row] = await playSides(
      { a: createAttacker(5, '1d4'), troll: createAttacker(9, 0, { regeneration: 4 }) },
      ['a'],
      ['troll'],
    );
    expect(row).toMatchObject({
      time_to_kill: null,
      time_to_kill_status: 'cannot',
      stalemate: true,
      draw_rate: { low: 1 },
    });
    expectNear(row.damage_per_round, 2.5);
  });

  test('is proven so in a group, whatever conditions come and go', async () => {
    const squire = { hp: 6, dex: 14, armor: 8, natural_armor: 1, attacks: [{ damage: '1d4' }] };
    const scenario = {
      rules: ['accuracy-impact'],
      creatures: { squire },
      sides: { a: ['3 squire'], b: ['30 squire'] },
    };
    const [row] = (await simulateScenario(scenario, { trials: 1000 })).results;
    expect(row).toMatchObject({ time_to_kill_status: 'cannot', stalemate: true, rounds: null });
  });

  test.each([false, true])('is in no stalemate if both sides always fall (exact: %s)', async (exact) => {
    const burst = { name: 'death burst', damage: 20, targets: 2, save_dc: 99, save_ability: 'dex' };
    const creatures = {
      bomb: { hp: 1, ac: 1, features: ['death burst'], attacks: [burst] },
      hero: { hp: 5, ac: 10, attacks: [{ to_hit: 30, damage: 3 }] },
    };
    const scenario = { rules: ['dnd5e'], creatures, sides: { a: ['hero'], b: ['bomb'] } };
    const [row] = (await simulateScenario(scenario, exact ? { exact, trials: undefined } : { trials: 500 })).results;
    expect(row).toMatchObject({ stalemate: false, time_to_kill_status: 'measured' });
    expect(row.draw_rate.value).toBeCloseTo(1);
    expect([row.creatures[0].kills.value, row.creatures[0].fall_rate.value]).toEqual([
      expect.closeTo(1),
      expect.closeTo(1),
    ]);
  });

  test('keeps the figures of a day whose second fight cannot end', async () => {
    const creatures = {
      a: createAttacker(5, 2),
      rat: createAttacker(1, 0),
      troll: createAttacker(9, 0, { regeneration: 4 }),
    };
    const sides = { first: ['a'], second: { fights: [['rat'], ['troll']] } };
    const [row] = (await simulateScenario({ rules: [SURE], creatures, sides }, { trials: 100 })).results;
    expect(row).toMatchObject({ stalemate: false, draw_rate: { value: 1 }, fight: { fights_won: { values: [1] } } });
  });

  test('is only too slow when enough rounds would do it', async () => {
    const [row] = await playSides({ a: createAttacker(5, 1), wall: createAttacker(51, 0) }, ['2 wall'], ['a']).then(
      (rows) => rows.reverse(),
    );
    expect(row).toMatchObject({ time_to_kill: null, time_to_kill_status: 'too slow', stalemate: false });
  });

  test('is not given up on when its one chance lies far off', async () => {
    const late = createAttacker(5, 9, {}, { when: 'round == 49', damage: '9 * (1d1000 == 1)' });
    const [row] = await playSides({ late, wall: createAttacker(9, 0) }, ['2 late'], ['2 wall']);
    expect([row.time_to_kill_status, row.stalemate]).toEqual(['too slow', false]);
  });

  test('gives a lower bound when only some drills end', async () => {
    const [row] = await playSides({ a: createAttacker(5, '1d2-1'), wall: createAttacker(25, 0) }, ['a'], ['wall']);
    expect(row.time_to_kill_status).toBe('lower bound');
    // Fewer than 25 heads in 50 tosses.
    expectNear(row.drill.unfinished_rate, 0.4439);
  });
});
