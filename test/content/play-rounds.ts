/** Short fights under dnd5e whose means follow from arithmetic, for the tests of spells and class features. */
import { compileEncounter, createTrialRunner } from '../../src/engine/create-runner.js';
import { MEASURE_SCALE } from '../../src/engine/runner.js';
import { loadScenarioTree } from '../../src/node/contest.js';
import { disk } from '../../src/node/files.js';
import { readScenario } from '../../src/scenario/plan/read.js';
import { getPairing } from '../../src/study/run/job.js';

export const DUMMY = { hp: 5000, ac: 11, attacks: [] };
/** It acts first. Its spells hit AC 11 on an 11 or more, and a save at +0 succeeds on an 11 or more. */
export const CASTER = {
  hp: 5000,
  ac: 10,
  level: 5,
  initiative: 100,
  spell_attack_bonus: 0,
  spell_save_dc: 11,
  spell_modifier: 3,
};
/** Deals 10 on an 11 or more against AC 11. It has no dice for a critical hit to double. */
export const STRIKER = { hp: 5000, ac: 11, attacks: [{ to_hit: 0, damage: 10 }] };
/** Always deals its damage. */
export const createBlaster = (damage) => ({ ...DUMMY, attacks: [{ damage, targets: 1, allows_save: false }] });

const BATCH_COUNT = 40;
const BATCH_SIZE = 250;

function estimateMean(batchMeans) {
  const value = batchMeans.reduce((a, b) => a + b) / BATCH_COUNT;
  const variance = batchMeans.reduce((sum, mean) => sum + (mean - value) ** 2, 0) / (BATCH_COUNT - 1);
  const margin = 2 * Math.sqrt(variance / BATCH_COUNT);
  return { value, low: value - margin, high: value + margin };
}

/**
 * Plays `rounds` rounds, and returns the means of `formula` for the caster's side and of the hit points lost by each side.
 * It calls the engine directly, because a study would first try to prove that these undecided fights cannot end.
 */
export function playRounds(
  caster,
  { rounds = 1, foe = DUMMY, foes = ['foe'], ally, formula = '0', fights, rule = 'dnd5e', distance = 0 } = {},
) {
  const scenario = {
    rules: [rule],
    creatures: { caster: { ...CASTER, ...caster }, foe, ...(ally && { ally }) },
    sides: {
      own: ally ? ['caster', 'ally'] : ['caster'],
      other: fights ? { fights } : { creatures: foes, targeting: 'first' },
    },
    max_rounds: rounds,
    distance,
    measures: { loss: { mean: 'sum(full(hp) - hp)' }, value: { mean: formula } },
  };
  const plan = readScenario(loadScenarioTree(scenario), disk, {});
  const { variant, sides } = getPairing(plan, 0);
  const options = { ...plan, trialCount: BATCH_COUNT * BATCH_SIZE, hitPointTrials: 0 };
  const { run, layout } = createTrialRunner(compileEncounter(variant, sides), 'fight', options);
  const batches = Array.from({ length: BATCH_COUNT }, (_, batch) => run(batch * BATCH_SIZE, BATCH_SIZE).slice());
  const estimate = ({ index }) => estimateMean(batches.map((sums) => sums[index] / MEASURE_SCALE / BATCH_SIZE));
  const [[taken, value], [dealt]] = layout.measures.map((measures) => measures.map(estimate));
  return { dealt, taken, value };
}

/** The mean of an attack roll that hits on 11 to 19, and doubles its dice on a 20. */
export const computeAttackMean = (dice, flat = 0) => 0.55 * dice + 0.5 * flat;
/** The mean of a save for half. Rounding down loses a half from the odd totals, which are half of them. */
export const computeSaveMean = (mean) => 0.5 * mean + 0.5 * (mean / 2 - 0.25);
