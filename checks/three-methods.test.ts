/** Generated code, the interpreter and the exact solver agree on generated rules. test/engine has a sample. */
import * as fc from 'fast-check';
import { test } from 'vitest';
import { expectExactToAgree } from '../test/support/agree.js';
import { anyScenario, createAnyScenario } from '../test/support/generate.js';
import { TURN_LAYERS } from '../test/support/generate-turns.js';
import { expectSameTrials } from '../test/support/same-trials.js';

const RUN_COUNT = Number(process.env.RUNS ?? 20);

const anyKind = fc.constantFrom('fight' as const, 0, 1);

test('simulation and the exact solver agree on generated rules and sheets', async () => {
  await fc.assert(
    fc.asyncProperty(anyScenario, (scenario) => expectExactToAgree(scenario, 30_000)),
    { seed: 20, numRuns: RUN_COUNT, endOnFailure: true },
  );
}, 600_000);

test('generated code and the interpreter give the same sums on the same trials', async () => {
  await fc.assert(
    fc.property(anyScenario, anyKind, (scenario, kind) => expectSameTrials(scenario, { kind })),
    {
      seed: 21,
      numRuns: 3 * RUN_COUNT,
      endOnFailure: true,
    },
  );
});

test('generated code and the interpreter agree when the constructs of a turn are combined', async () => {
  const anyCombination = createAnyScenario(fc.subarray(Object.values(TURN_LAYERS), { minLength: 2 }));
  await fc.assert(
    fc.property(anyCombination, anyKind, (scenario, kind) => expectSameTrials(scenario, { kind })),
    {
      seed: 22,
      numRuns: RUN_COUNT / 2,
      endOnFailure: true,
    },
  );
}, 600_000);
