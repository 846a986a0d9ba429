import { sampleCorrelation, sum } from 'simple-statistics';
import { expect, test } from 'vitest';
import {
  findFaces,
  getInverseCdf,
  MAX_DRAW,
  sampleAmount,
  sampleInverseCdf,
} from '../../src/engine/random/sampling.js';
import {
  applyStep,
  forkStream,
  getDraw,
  getSplitMixOutput,
  getTrialStream,
  scaleDraw,
} from '../../src/engine/random/streams.js';
import { makeDice } from '../../src/language/dice/roll.js';

test('the hash gives the published outputs of SplitMix64 for the seed 1234567', () => {
  expect([0, 1, 2, 3, 4].map((index) => getSplitMixOutput(1234567n, index))).toEqual([
    6457827717110365317n,
    3203168211198807973n,
    9817491932198370423n,
    4593380528125082431n,
    16408922859458223821n,
  ]);
});

test('neighbouring trials, rounds, slots and seeds are uncorrelated', () => {
  const count = 10_000;
  const listDraws = ({ seed = 'a', trialOffset = 0, round = 1, slot = 0 }) =>
    Array.from({ length: count }, (_, trial) =>
      getDraw(applyStep(getTrialStream(seed, trial + trialOffset), 'round', round), slot),
    );
  const base = listDraws({});
  for (const change of [
    { trialOffset: 1 },
    { round: 2 },
    { slot: 1 },
    { slot: 2 },
    { seed: 'b' },
    { trialOffset: -1, slot: 2 },
  ])
    expect(Math.abs(sampleCorrelation(base, listDraws(change)))).toBeLessThan(4 / Math.sqrt(count));
});

const walkSteps = (stream, ...indexes) => indexes.reduce((outer, index) => applyStep(outer, 'step', index), stream);

test.each([
  ['consecutive rounds', (stream) => [1, 2, 3, 4].map((round) => getDraw(applyStep(stream, 'round', round), 0))],
  [
    'two slots of two steps',
    (stream) => [0, 1].flatMap((step) => [0, 1].map((slot) => getDraw(walkSteps(stream, step), slot))),
  ],
  [
    'nested calls in either order',
    (stream) =>
      [0, 1].flatMap((outer) =>
        [0, 1].map((inner) => getDraw(walkSteps(forkStream(walkSteps(stream, outer)), inner), 0)),
      ),
  ],
])('four d6 from %s are jointly uniform', (_name, listDraws) => {
  const counts = Array(6 ** 4).fill(0);
  const expected = 10;
  for (let trial = 0; trial < expected * counts.length; trial++)
    counts[listDraws(getTrialStream('joint', trial)).reduce((cell, draw) => 6 * cell + scaleDraw(draw, 6), 0)]++;
  // Chi-squared has a mean of its degrees of freedom, and twice that as its variance.
  const [statistic, freedom] = [sum(counts.map((count) => (count - expected) ** 2 / expected)), counts.length - 1];
  expect(Math.abs(statistic - freedom)).toBeLessThan(4 * Math.sqrt(2 * freedom));
});

test.each([2, 3, 6, 7, 20, 100])('a d%i from a table is the scaled draw, on both sides of every threshold', (sides) => {
  const thresholds = Array.from({ length: sides - 1 }, (_, face) => Math.ceil(((face + 1) * 2 ** 32) / sides));
  for (const draw of [0, MAX_DRAW, ...thresholds.flatMap((threshold) => [threshold - 1, threshold])])
    expect(sampleAmount(makeDice(1, sides), draw)).toBe(1 + scaleDraw(draw, sides));
});

test('an inverse CDF gives each value its share of the draws, and drops one that has none', () => {
  const inverse = getInverseCdf({ values: [1, 5, 7, 9], chances: [0.25, 1e-30, 0.5, 0.25] });
  expect(
    [0, 2 ** 30 - 1, 2 ** 30, 3 * 2 ** 30 - 1, 3 * 2 ** 30, MAX_DRAW].map((draw) => sampleInverseCdf(inverse, draw)),
  ).toEqual([1, 1, 7, 7, 9, 9]);
});

test('the faces found for a draw add up to its total', () => {
  for (let draw = 0; draw < MAX_DRAW; draw += 2 ** 26) {
    const faces = findFaces(makeDice(3, 6), draw);
    expect([faces.length, faces[0] + faces[1] + faces[2]]).toEqual([3, sampleAmount(makeDice(3, 6), draw)]);
  }
});
