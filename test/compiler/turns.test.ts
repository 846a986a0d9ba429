/** Costs, actions, reactions and rests. Each expected value is arithmetic on the rule above it. */
import { describe, test } from 'vitest';
import { addMarks, createFixture, createSheet, expectMeans } from '../support/turn-fixture.js';

const PLAIN = createSheet();
const MARK = { mark: { effects: [addMarks()] } };
const createDuel = (rule, roundCount = 1, first = PLAIN, second = PLAIN) =>
  createFixture(rule, [first], [second], roundCount);

describe('costs', () => {
  const createBudgetRule = (actions, track = {}) => ({
    tracks: { points: { start: 5, refill: 'turn', ...track } },
    moves: MARK,
    turn: { actions },
  });
  const markFor = (points, keys = {}) => ({ name: 'mark', move: 'mark', target: 'self', cost: { points }, ...keys });

  test('an action repeats while it can be paid for, and leaves the main action', () =>
    expectMeans(createDuel(createBudgetRule([markFor(2)]), 3), { 'sum(marks)': 6, 'sum(points)': 1, 'sum(hp)': 97 }));

  test('with takes_turn it is the main action, once a turn', () =>
    expectMeans(createDuel(createBudgetRule([markFor(2, { takes_turn: true, when: 'listed_first' })]), 3), {
      'sum(marks)': 3,
      'second: sum(hp)': 100,
    }));

  test('a cheaper action further down takes what is left', () =>
    expectMeans(createDuel(createBudgetRule([markFor(2), { name: 'jab', move: 'attack', cost: { points: 1 } }])), {
      'sum(marks)': 2,
      'sum(hp)': 98,
    }));

  test('a refill reads conditions', () => {
    const rule = {
      ...createBudgetRule([markFor(1)], { start: 'if slowed then 2 else 3' }),
      conditions: { slowed: {} },
      triggers: { slow: { on: 'round_end', effects: [{ give: 'slowed' }] } },
    };
    return expectMeans(createDuel(rule, 3), { 'sum(marks)': 3 + 2 + 2 });
  });

  test('a shared track pays for the whole side', () => {
    const rule = createBudgetRule([markFor(2)], { refill: 'round', shared: true });
    return expectMeans(createFixture(rule, [PLAIN, PLAIN, PLAIN], [PLAIN], 2), {
      'sum(marks)': 4,
      'second: sum(marks)': 4,
    });
  });

  test('a trigger and an effect pay, and stop when they cannot', () => {
    const rule = {
      tracks: { points: { start: 3 }, charges: { start: 1 } },
      triggers: {
        spend: {
          on: 'turn_end',
          cost: { points: 1 },
          effects: [addMarks(), { ...addMarks(10), cost: { charges: 1 } }],
        },
      },
    };
    return expectMeans(createDuel(rule, 5), { 'sum(marks)': 13, 'sum(points + charges)': 0 });
  });

  test('the target pays for a damage step', () => {
    const rule = {
      stats: { blocks: { default: 0 } },
      tracks: { blocks: { refill: 'round' } },
      damage_steps: [{ name: 'block', cost: { blocks: 1 }, amount: 'amount - 4' }],
    };
    const attacker = createSheet({}, { count: 3, damage: 5 });
    return expectMeans(createDuel(rule, 2, attacker, createSheet({ blocks: 2 })), {
      'second: sum(hp)': 100 - 2 * (1 + 1 + 5),
      'sum(hp)': 98,
    });
  });
});

describe('actions', () => {
  test('extra_action gives the attack routine again, once', () => {
    const rule = {
      tracks: { surges: { start: 1 } },
      turn: { actions: [{ name: 'surge', when: 'has_acted', cost: { surges: 1 }, extra_action: true }] },
    };
    return expectMeans(createDuel(rule, 3, createSheet({}, { count: 2 })), { 'second: sum(hp)': 100 - 2 * 4 });
  });

  test('swings may be rolled', () =>
    expectMeans(createDuel({ turn: { swings: 'd4' } }, 2), { 'sum(hp)': 100 - 2 * 2.5 }));

  const LEVELS = [2, 7, 4].map((level) => createSheet({ level }));
  const createAimedRule = (keys) => ({
    moves: { mark: { effects: [addMarks(1, 'target')] } },
    turn: { actions: [{ name: 'mark', move: 'mark', when: 'listed_first and level == 1', ...keys }] },
  });

  test.each([
    [{ highest: 'target.level' }, 7],
    [{ lowest: 'target.level' }, 2],
    [{ lowest: 'target.level', where: 'target.level > 2' }, 4],
    [{ where: 'target.level == 4' }, 4],
    [{ where: 'target.level > 7' }, 0],
  ])('%j chooses the foe of level %i', (keys, level) =>
    expectMeans(createFixture(createAimedRule(keys), [PLAIN], LEVELS), { 'second: sum(marks * level)': level }),
  );

  test.each([
    [{}, 1],
    [{ highest: 'target.level' }, 7],
    [{ where: 'target.level > 2' }, 7],
  ])('%j chooses the ally of level %i', (keys, level) =>
    expectMeans(createFixture(createAimedRule({ target: 'ally', ...keys }), [PLAIN, ...LEVELS], [PLAIN]), {
      'sum(marks * level)': level,
    }),
  );

  test('a fallen ally is raised, and then takes its turn', () => {
    const rule = {
      conditions: { down: { out: 'down' } },
      moves: { raise: { effects: [{ lift: 'down' }] } },
      triggers: { fall: { on: 'fight_start', when: 'level == 2', effects: [{ give: 'down' }] } },
      turn: { actions: [{ name: 'raise', move: 'raise', target: 'fallen_ally' }] },
    };
    return expectMeans(createFixture(rule, [PLAIN, LEVELS[0]], [PLAIN], 2), { standing: 2, 'second: sum(hp)': 97 });
  });

  test.each([
    [{ reaches: 'target.level == 4' }, 4],
    [{ reaches: 'not listed_first' }, 0],
    [{ prefers: 'target.level == 7' }, 7],
    [{ prefers: 'target.level > 7' }, 13 / 3],
  ])('under %j the mean level attacked is %d', (turn, level) =>
    expectMeans(createFixture({ turn }, [createSheet({ level: 4 })], LEVELS), {
      'second: sum((100 - hp) * level)': level,
    }),
  );

  test('a foe that is immune is attacked only when no other stands', () => {
    const rule = { damage_steps: [{ name: 'ward', when: 'target.level == 7 and damage_type == fire', amount: 0 }] };
    const foes = [LEVELS[1], createSheet({ hp: 2 })];
    return expectMeans(createFixture(rule, [createSheet({}, { damage_type: 'fire' })], foes, 2), { foes_fallen: 1 });
  });

  test('count_foes and count_allies count the others that pass', () => {
    const count = addMarks('10 * count_foes(target.level > 2) + count_allies(target.level < 7)');
    const rule = { triggers: { count: { on: 'fight_start', when: 'level == 1', effects: [count] } } };
    return expectMeans(createFixture(rule, [PLAIN, LEVELS[0], LEVELS[1]], LEVELS), { 'sum(marks)': 21 });
  });
});

describe('reactions', () => {
  test('a reaction to the roll turns a hit by less than 5 into a miss, and the d20 stands', () => {
    const rule = {
      stats: { guard: { default: 11 } },
      tracks: { reactions: { start: 1 } },
      conditions: { shielded: { changes: { guard: 'guard + 5' } } },
      moves: {
        attack: {
          rolls: { natural: 'd20' },
          results: [
            { name: 'hit', when: 'natural >= target.guard' },
            { name: 'miss', after: 'hit' },
          ],
        },
      },
      triggers: {
        shield: {
          on: 'attacked',
          when: 'hit and natural < guard + 5',
          cost: { reactions: 1 },
          effects: [{ give: 'shielded' }],
        },
      },
    };
    return expectMeans(createDuel(rule), { 'sum(100 - hp)': 5 / 20, 'sum(reactions)': 15 / 20 });
  });

  test.each([
    ['other_turn_end', 2 * (4 + 4), 3 * (4 + 4)],
    ['side_turn_end', 2 * 2, 3 * 2],
    ['fight_end', 2, 3],
  ])('%s in two rounds of two against three', (on, first, second) => {
    const rule = { triggers: { mark: { on, effects: [addMarks()] } } };
    return expectMeans(createFixture(rule, [PLAIN, PLAIN], [PLAIN, PLAIN, PLAIN], 2), {
      'sum(marks)': first,
      'second: sum(marks)': second,
    });
  });

  test('healed fires once for each creature whose hit points rise, with the healer as its target', () => {
    const rule = {
      triggers: {
        wound: { on: 'fight_start', when: 'listed_first', effects: [{ change: 'hp', by: -3 }] },
        mend: { on: 'round_end', each: 'side', when: 'listed_first', effects: [{ heal: 2, who: 'allies' }] },
        mark: { on: 'healed', effects: [addMarks('if target.listed_first then 1 else 100')] },
      },
    };
    // Three points take two rounds to heal. The one that the foe attacks is healed in the third round too.
    return expectMeans(createFixture(rule, [PLAIN, PLAIN], [PLAIN], 3), { 'sum(marks)': 5, 'second: sum(marks)': 0 });
  });

  test('fight_end cannot change who won', () => {
    const rule = { triggers: { collapse: { on: 'fight_end', effects: [{ damage: 500 }] } } };
    return expectMeans(createDuel(rule, 1, PLAIN, createSheet({ hp: 1 })), { won: 1 });
  });

  test('a trigger that repeats fires until its test fails', () => {
    const rule = { triggers: { fill: { on: 'turn_end', when: 'marks < 7', repeats: true, effects: [addMarks(3)] } } };
    return expectMeans(createDuel(rule), { 'sum(marks)': 9 });
  });

  test('a trigger of a condition fires for its bearer, with the source as its target', () => {
    const rule = {
      conditions: { cursed: {} },
      moves: { attack: { effects: [{ when: 'listed_first', give: 'cursed' }] } },
      triggers: { curse: { on: 'turn_start', of: 'cursed', effects: [addMarks('target.level')] } },
    };
    return expectMeans(createDuel(rule, 2, createSheet({ level: 6 })), { 'second: sum(marks)': 12, 'sum(marks)': 0 });
  });

  test('try makes a move with the attack that it names', () => {
    const rule = {
      triggers: {
        lash: {
          on: 'other_turn_end',
          when: 'listed_first',
          effects: [{ try: 'attack', who: 'foe', attack: '"tail"' }],
        },
      },
    };
    const attacks = [{ damage: 1 }, { name: 'tail', damage: 10, count: 0 }];
    return expectMeans(createDuel(rule, 2, createSheet({ attacks })), { 'second: sum(hp)': 100 - 2 * 11 });
  });
});

describe('a day', () => {
  const createDay = (rule) => {
    const scenario = createFixture(rule, [PLAIN], [createSheet({ hp: 1 })], 5);
    const fights = ['b1', 'b1', 'short rest', 'b1', 'long rest', 'b1', 'b1'];
    return { ...scenario, sides: { first: ['a1'], second: { fights } } };
  };

  test.each([
    [undefined, 1],
    ['long_rest', 2],
    ['short_rest', 3],
    ['fight', 5],
  ])('one use with refill %s is spent %i times', (refill, expected) => {
    const triggers = { spend: { on: 'turn_start', cost: { points: 1 }, effects: [addMarks()] } };
    return expectMeans(createDay({ tracks: { points: { start: 1, refill } }, triggers }), { 'sum(marks)': expected });
  });

  test.each([
    ['fight_number', 12345],
    ['fights_left', 32121],
    ['fights_until_rest', 21121],
  ])('%s has the digits %i', (name, expected) => {
    const effects = [{ set: 'marks', to: `10 * marks + ${name}` }];
    return expectMeans(createDay({ triggers: { note: { on: 'fight_start', effects } } }), { 'sum(marks)': expected });
  });

  test('each kind of rest has its event', () => {
    const marks = { rest: 1, short_rest: 10, long_rest: 100 };
    const triggers = Object.fromEntries(
      Object.entries(marks).map(([on, amount]) => [`note_${on}`, { on, effects: [addMarks(amount)] }]),
    );
    return expectMeans(createDay({ triggers }), { 'sum(marks)': 114 });
  });
});
