import type * as vegaLite from 'vega-lite';
import { expect, test } from 'vitest';
import { buildCharts } from '../../src/report/charts/charts.js';
import { measureText } from '../../src/report/charts/font.js';
import { drawSvg } from '../../src/report/charts/svg.js';
import { formatJson } from '../../src/report/json.js';
import type { Study } from '../../src/study/statistics/results.js';
import { simulateScenario } from '../support/scenarios.js';
import { CHART_CASES, DRILL_CHARTS } from './chart-cases.js';
import { createPartyStudy } from './party.js';
import {
  createArmourSweep,
  createDuelRows,
  createEdgeCaseStudy,
  createHouseCatStudy,
  createRosterStudy,
  createStudy,
  createSweepStudy,
  markLowerBound,
  markUnfinished,
} from './studies.js';

function getSpec(study: Study, name: string): vegaLite.TopLevelSpec {
  return buildCharts(study).find((chart) => chart.name === name)!.spec;
}

function getData(study: Study, name: string): Record<string, number | string>[] {
  return JSON.parse(formatJson(getSpec(study, name))).data.values;
}

function drawChart(study: Study, name: string): Promise<string> {
  return drawSvg(getSpec(study, name));
}

test.each(CHART_CASES)('%s gets the charts that have something to show', (_, study, names) => {
  expect(buildCharts(study).map(({ name }) => name)).toEqual(names);
});

test.each(['constructor', '__proto__', 'toString', 'if'])('a rule and a choice may be called %s', async (name) => {
  const study = createStudy(
    [name, 'other'].flatMap((choice) => createDuelRows(name, 0.5).map((row) => ({ ...row, case: { path: choice } }))),
  );
  for (const chart of ['sweep', 'headline']) expect(await drawChart(study, chart)).toContain(`>${name}<`);
});

test('a rule keeps its own colour in every chart', async () => {
  // The second colour of Okabe and Ito's palette, though the chart of changes has no first rule.
  for (const name of ['headline', 'changes', 'attack-results', 'time-to-kill'])
    expect(await drawChart(createHouseCatStudy(), name)).toContain('#e69f00');
  expect(await drawChart(createHouseCatStudy(), 'changes')).not.toContain('#0072b2');
});

test('a time to kill that is a bound or missing is marked', async () => {
  for (const name of ['headline', 'time-to-kill']) {
    const svg = await drawChart(createEdgeCaseStudy(), name);
    for (const words of ['at least 400', 'cannot', 'too slow']) expect(svg).toContain(words);
  }
  const study = createArmourSweep(3);
  study.results[4] = markLowerBound(study.results[4]!);
  study.results[8] = markUnfinished(study.results[8]!, 'too slow');
  const svg = await drawChart(study, 'sweep');
  expect(svg.match(/>≥</g)).toHaveLength(1);
  expect(svg).toContain('slow');
});

test('a long tail is put in few bars, which add up to the drills that ended', () => {
  const bars = getData(createStudy(createDuelRows('slog', 0.5, 300).map(markLowerBound)), 'time-to-kill').filter(
    ({ panel, share }) => share && String(panel).includes('Cat'),
  );
  const total = bars.reduce((sum, { share }) => sum + Number(share), 0);
  expect(bars.length).toBeLessThanOrEqual(80);
  expect(total).toBeGreaterThanOrEqual(0.75 * 0.99);
  expect(total).toBeLessThanOrEqual(0.75);
});

test('a huge sweep is sampled, and each chart says what it shows', () => {
  const study = createSweepStudy(
    Array.from({ length: 1000 }, (_, index) => ({ ac: Math.floor(index / 2), hp: 5 + (index % 2) })),
  );
  const getNotes = (name: string) => JSON.stringify(getSpec(study, name).title).replaceAll(' ","', ' ');
  // 200 values, 2 rules and 2 panels.
  expect(getData(study, 'sweep').filter(({ tip }) => tip)).toHaveLength(200 * 2 * 2);
  expect(getNotes('sweep')).toContain('Showing 200 of 500 values.');
  for (const name of ['headline', ...DRILL_CHARTS])
    expect(getNotes(name)).toContain('One case of 1,000: ac = 0, hp = 5.');
});

test.each([
  ['numbers', [1, 2, 3, 4, 5]],
  ['words', ['a', 'b', 'c', 'd', 'e']],
])('the charts of a sweep over %s and two more axes cover every case, and mark 50%%', (_, values) => {
  const study = createSweepStudy(
    values.flatMap((style) => [1, 2].flatMap((ac) => [3, 4].map((hp) => ({ 'cat.style': style, ac, hp })))),
  );
  const countTips = (name: string) => getData(study, name).filter(({ tip }) => tip).length;
  // 20 cases under two rules. The heat map also has the change.
  expect(['heat-map', 'sweep', 'changes'].map(countTips)).toEqual([60, 40, 20]);
  expect(getData(study, 'sweep').filter(({ reference }) => reference === 50)).toHaveLength(4);
});

test('a small sweep has every case in the detailed charts too', () => {
  const panels = new Set(getData(createArmourSweep(3), 'attack-results').map(({ panel }) => panel));
  expect(panels.size).toBe(3 * 2 * 2);
});

test('the first panel is the metric that the study asks about', () => {
  for (const name of ['sweep', 'changes', 'headline']) {
    expect(getData(createArmourSweep(5), name)[0].panel).toContain('Cat: win rate');
    expect(getData({ ...createArmourSweep(5), metric: 'hit_rate' }, name)[0].panel).toContain('Cat: hit rate');
  }
});

test('a change of under one point keeps its sign in a heat map', () => {
  const rows = [1, 2].flatMap((ac) =>
    [3, 4].flatMap((hp) =>
      [...createDuelRows('a', 0.5, 2, 1e9), ...createDuelRows('b', 0.497, 2, 1e9)].map((row) => ({
        ...row,
        case: { ac, hp },
      })),
    ),
  );
  expect(getData(createStudy(rows), 'heat-map').at(-1)!.label).toBe('-0.3');
});

test("equal standings do not hide the baseline's dot", () => {
  const [baseline, variant] = getData(
    createRosterStudy(['a', 'b'], () => 0.5),
    'standings',
  );
  expect(variant.value).toBe(baseline.value);
  expect(Number(variant.offset) - Number(baseline.offset)).toBeGreaterThanOrEqual(7);
});

test('a long name is not broken inside a word', () => {
  const study = createSweepStudy([{ 'cat.style': 'sword_and_shield_master' }, { 'cat.style': 'other' }]);
  expect(getData(study, 'sweep')[0].name).toBe('sword_and_shield_master');
});

test('hit points start full, and the bands are the percentiles', () => {
  const [start, first] = getData(createPartyStudy(), 'hit-points');
  expect(start).toMatchObject({ x: 0, value: 100 });
  // The mean is 90%, the 25th percentile its square, and the 10th its cube.
  expect([first.value, first.inner_low, first.low].map((value) => Number(value).toFixed(1))).toEqual([
    '90.0',
    '81.0',
    '72.9',
  ]);
});

test("text is measured by the font's own widths", () => {
  // In Arial, W is 0.944 em and i is 0.222.
  expect(measureText('Wi', 100)).toBeCloseTo(116, 0);
  expect(measureText('é', 12)).toBe(measureText('e', 12));
});

test('a survival curve is the chance that the other side has not yet finished', () => {
  // The cat ends a drill with chance 1/2 a round.
  const curve = getData(createStudy(createDuelRows('bx', 0.5, 2)), 'survival').filter(({ panel }) =>
    String(panel).includes('Commoner'),
  );
  for (const round of [0, 1, 2, 3]) expect(curve[round]!.share).toBeCloseTo(0.5 ** round, 5);
});

test('a heat map puts each case in its own cell, with a tooltip', async () => {
  // The win rate falls from 80% to 20% over the four cases.
  const study = createSweepStudy([1, 2].flatMap((ac) => [3, 4].map((hp) => ({ ac, hp }))));
  const cells = getData(study, 'heat-map').map(({ x, y, label }) => `${x},${y}: ${label}`);
  expect(cells.slice(0, 4)).toEqual(['1,4: 60', '2,4: 20', '1,3: 80', '2,3: 40']);
  expect(await drawChart(study, 'heat-map')).toContain('<title>hp 4, ac 1: 60.0% ±0.1</title>');
});

test.each([
  ['a sweep', { sides: { a: ['orc'], b: ['goblin'] }, sweep: { 'orc.ac': [12, 13], 'orc.hp': [5, 6] } }],
  ['a roster', { roster: ['orc', 'goblin', 'kobold'] }],
])('the charts of %s speak of intervals only if it was simulated', async (_, scenario) => {
  const titles = async (exact: boolean) => {
    const study = await simulateScenario({ rules: ['dnd5e', 'glancing-blows'], ...scenario }, { exact, trials: 100 });
    return JSON.stringify(buildCharts(study).map(({ spec }) => spec.title));
  };
  expect(await titles(false)).toContain('95%');
  expect(await titles(true)).not.toContain('95%');
});
