import { expect, test } from 'vitest';
import { getFix } from '../../src/playground/advice.js';

test.each([
  ['unknown-creature', 'Did you mean "goblin"?', 'Did you mean "goblin"?'],
  ['no-baseline', 'Write --rules a,b.', 'Tick a second rule. The first in the list is the baseline.'],
  ['other', 'Keep one. To limit it, write --where "rounds <= 4".', 'Keep one.'],
  ['other', '"houserule rules NAME" lists them.', ''],
])('the advice for %s, "%s", names no flag or command', (code, fix, expected) => {
  expect(getFix({ code, cause: '', fix })).toBe(expected);
});
