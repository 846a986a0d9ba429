import type { Study } from '../../src/study/statistics/results.js';
import { createPartyStudy } from './party.js';
import {
  createArmourSweep,
  createDuelRows,
  createEdgeCaseStudy,
  createHouseCatStudy,
  createRosterStudy,
  createStudy,
  createSweepStudy,
  MARKUP,
  markStalemate,
  selectMeasure,
} from './studies.js';

export const DRILL_CHARTS = ['survival', 'attack-results', 'time-to-kill'];
const ONE_CASE = ['headline', 'changes', ...DRILL_CHARTS];
const SWEEP = ['sweep', 'changes', 'headline', ...DRILL_CHARTS];
const PARTY = ONE_CASE.toSpliced(2, 0, 'hit-points', 'contribution', 'deaths', 'resources');

export const CHART_CASES: [string, Study, string[]][] = [
  ['the house cat', createHouseCatStudy(), ONE_CASE],
  ['twelve awkward rules', createEdgeCaseStudy(), ONE_CASE],
  ['one trial', createStudy(createDuelRows('bx', 1, 2, 1)), ['headline', ...DRILL_CHARTS]],
  ['fights alone', selectMeasure('fight', createHouseCatStudy()), ['headline', 'changes']],
  ['a party', createPartyStudy(), PARTY],
  ['a day', createPartyStudy(3), PARTY],
  ['a stalemate', createStudy(createDuelRows('plate', 0).map(markStalemate)), ['headline', 'attack-results']],
  ['a sweep of numbers', createArmourSweep(7), SWEEP],
  ['two sweeps', createSweepStudy([1, 2].flatMap((ac) => [3, 4].map((hp) => ({ ac, hp })))), ['heat-map', ...SWEEP]],
  [
    'a roster',
    createRosterStudy(['if', MARKUP, 'orc'], (rule, own) => 0.2 + 0.1 * own * (rule + 1)),
    ['changes', 'standings', 'matchups'],
  ],
  ['a sweep of choices', createSweepStudy([{ 'cat.shield': true }, { 'cat.shield': false }]), SWEEP],
];
