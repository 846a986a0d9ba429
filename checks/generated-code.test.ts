/** On mixed groups, under built-in and generated rules, optimized code plays the trials that the interpreter does. */
import * as fc from 'fast-check';
import { describe, test } from 'vitest';
import { TARGETING } from '../src/language/rules/rule.js';
import { RULE_NAMES } from '../test/content/support.js';
import { createAnyScenario } from '../test/support/generate.js';
import { TURN_LAYERS } from '../test/support/generate-turns.js';
import { expectSameTrials } from '../test/support/same-trials.js';

const PARTY = 'level 9 paladin, rogue, cleric, level 11 wizard';

describe.each(RULE_NAMES)('%s', (rule) => {
  test.each([
    [
      'a mixed party',
      { first: PARTY, second: { creatures: ['troll', '2 ghouls', 'red dragon'], targeting: 'random' } },
    ],
    [
      'a day',
      { first: 'monk, barbarian, archer', second: { fights: [['3 orcs'], 'short rest', ['ogre', '2 wolves']] } },
    ],
  ])('%s', (_name, sides) => expectSameTrials({ rules: [rule], sides }, { interpretedCount: 5, trialCount: 1000 }));
});

test('generated rules, with any targeting', async () => {
  const anyGroupScenario = createAnyScenario(fc.subarray(Object.values(TURN_LAYERS), { maxLength: 4 }));
  const anyCreatures = fc.array(fc.constantFrom('a', 'b', '2 a', '3 b'), { minLength: 1, maxLength: 3 });
  const anySide = fc.record({ creatures: anyCreatures, targeting: fc.constantFrom(...TARGETING) });
  await fc.assert(
    fc.property(anyGroupScenario, anySide, anySide, (scenario, first, second) =>
      expectSameTrials({ ...scenario, sides: { first, second } }, { interpretedCount: 5, trialCount: 1000 }),
    ),
    { seed: 23, numRuns: Number(process.env.RUNS ?? 40), endOnFailure: true },
  );
});
