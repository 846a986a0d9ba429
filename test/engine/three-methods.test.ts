import * as fc from 'fast-check';
import { test } from 'vitest';
import { expectExactToAgree } from '../support/agree.js';
import { createAnyScenario } from '../support/generate.js';
import { TURN_LAYERS } from '../support/generate-turns.js';
import { expectSameTrials } from '../support/same-trials.js';

const RUN_COUNT = Number(process.env.RUNS ?? 20);

/** Two against one, with few enough states for the exact solver. */
function toSmallGroupFight({ creatures, ...scenario }) {
  const shrinkSheet = (sheet, hp) => ({ ...sheet, hp, attacks: sheet.attacks.slice(0, 1) });
  return {
    ...scenario,
    creatures: { a: shrinkSheet(creatures.a, 2), b: shrinkSheet(creatures.b, 4) },
    sides: { first: ['a', 'b'], second: ['b'] },
    max_rounds: 2,
  };
}

test.each(Object.keys(TURN_LAYERS).map((name, index) => [name, index] as const))(
  'all three agree on a group with %s',
  async (name, index) => {
    const anyGroupFight = createAnyScenario(fc.constant([TURN_LAYERS[name]])).map(toSmallGroupFight);
    await fc.assert(
      fc.asyncProperty(anyGroupFight, (scenario) => {
        expectSameTrials(scenario, { kind: 'fight' });
        return expectExactToAgree(scenario, 10_000);
      }),
      { seed: 30 + index, numRuns: Math.ceil(RUN_COUNT / 20), endOnFailure: true },
    );
  },
  600_000,
);
