/** Holds both forms of generated code to the interpreter, trial for trial. */
import { expect } from 'vitest';
import { compileTotals } from '../../src/engine/compile-totals.js';
import { createGeneratedExecutor } from '../../src/engine/executor.js';
import { createSimulatedSource, interpretFunction } from '../../src/engine/interpreter/interpret.js';
import { Machine } from '../../src/engine/interpreter/machine.js';
import { getTrialStream } from '../../src/engine/random/streams.js';
import type { TrialKind } from '../../src/engine/runner.js';
import { compileScenario } from './scenarios.js';

const SEED = 'same';
const OPTIONS = { maxRounds: 12, drillRounds: null, measures: [] };

/**
 * The interpreter plays the first `interpretedCount` trials, and the two forms are compared on `trialCount`.
 * It does not go through a runner, because the duel kernel samples whole attacks from other draws.
 */
export function expectSameTrials(
  scenario,
  { kind = 'fight' as TrialKind, interpretedCount = 20, trialCount = 300 } = {},
) {
  const compiled = compileTotals(compileScenario(scenario), kind, OPTIONS, 'simulation');
  const { program, recorder } = compiled;
  const counters = recorder.counters.sumsByCounter.map(() => 0);
  const machine = new Machine(program, { count: (index, amount) => (counters[index] += amount), observe() {} });
  for (let trial = 0; trial < interpretedCount; trial++)
    interpretFunction(machine, program.functions[0], [0], createSimulatedSource(), getTrialStream(SEED, trial));
  const [plain, specialized] = [true, false].map((hasConstantsAsData) => {
    const executor = createGeneratedExecutor(compiled, SEED, hasConstantsAsData);
    expect(executor.run(0, interpretedCount, 0)).toEqual(recorder.counters.computeSums(counters));
    return [executor.run(interpretedCount, trialCount, trialCount / 2), executor.takeObservations()];
  });
  expect(specialized).toEqual(plain);
}
