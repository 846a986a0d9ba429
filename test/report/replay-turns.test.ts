import { expect, test } from 'vitest';
import { replay, showReplay } from '../../src/index.js';
import { addMarks, createFixture, createSheet } from '../support/turn-fixture.js';

const PLAIN = createSheet();

test('a replay shows a pool on one line, and the value of a condition', () => {
  const rule = {
    conditions: { bleeding: { stacks: true } },
    moves: { attack: { rolls: { hand: 'pool(3d6)' }, effects: [{ give: 'bleeding', value: 'nth_highest(hand, 2)' }] } },
  };
  const text = showReplay(replay(createFixture(rule, [PLAIN], [PLAIN]), { dice: [2, 6, 4] }));
  expect(text).toContain('hand: 3d6 [2, 6, 4]\n');
  expect(text).toContain("B1's bleeding: 0 to 4.");
});

test("a shared track is the side's, even after its first creature falls", () => {
  const rule = {
    tracks: { marks: { shared: true } },
    triggers: { note: { on: 'turn_end', when: 'not listed_first', effects: [addMarks()] } },
  };
  const scenario = createFixture(rule, [createSheet({ targeting: 'first' })], [createSheet({ hp: 1 }), PLAIN]);
  expect(showReplay(replay(scenario))).toContain("The second side's marks: 0 to 1.");
});

test('a replay shows movement and rests', () => {
  const scenario = createFixture({}, [PLAIN], [createSheet({ hp: 1 })], 5, { distance: 25 });
  const text = showReplay(
    replay({ ...scenario, sides: { first: ['a1'], second: { fights: ['b1', 'long rest', 'b1'] } } }),
  );
  expect(text).toContain('A1 moves towards b1 1.\n    A1 is 20 feet ahead of where it started.');
  expect(text).toContain('Fight 2 of the day, after a long rest');
});

test('a spell is one action, without its bookkeeping, and a hero at 0 hit points is unconscious', () => {
  const ogre = { like: 'ogre', hp: 200, initiative: -50, attacks: [{ name: 'club', to_hit: 30, damage: 40 }] };
  const scenario = { rules: ['dnd5e'], creatures: { ogre }, sides: { a: ['wizard'], b: ['ogre'] } };
  const text = showReplay(replay(scenario, { dice: Array(30).fill(3) }));
  expect(text).toContain(
    "  Wizard casts fireball.\n    Wizard has 1 slot of level 3 left.\n  Wizard's fireball reaches ogre.\n",
  );
  expect(text).toContain('Wizard is unconscious.');
  expect(text).not.toMatch(/finish spell|requested|paid|budget|leveled/);
});
