/** Every chart of every shape of study, against Vega-Lite's schema. */
import { createRequire } from 'node:module';
import { Ajv } from 'ajv';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildCharts } from '../src/report/charts/charts.js';
import { drawSvg } from '../src/report/charts/svg.js';
import { formatJson } from '../src/report/json.js';
import type { Study } from '../src/study/statistics/results.js';
import { CHART_CASES, DRILL_CHARTS } from '../test/report/chart-cases.js';
import { anyStudy } from '../test/report/studies.js';

const schema = createRequire(import.meta.url)('vega-lite/vega-lite-schema.json');
const validate = new Ajv({
  strict: false,
  validateFormats: false,
  code: { optimize: false },
  inlineRefs: false,
}).compile(schema);

async function expectValidCharts(study: Study): Promise<void> {
  // The drills' charts are the slowest to draw, and are the same in a sweep or a party as in a duel.
  const isDuel = study.swept.length === 0 && study.results[0].creatures.length === 0;
  for (const { spec } of buildCharts(study).filter(({ name }) => isDuel || !DRILL_CHARTS.includes(name))) {
    validate(JSON.parse(formatJson(spec)));
    expect(validate.errors).toBeNull();
    const svg = await drawSvg(spec);
    expect(JSON.stringify(spec)).toContain('"tooltip"');
    expect(svg).not.toMatch(/NaN|Infinity|undefined|…|<script/);
  }
}

test.each(CHART_CASES)("%s fits Vega-Lite's schema and draws with no label cut", (_, study) =>
  expectValidCharts(study),
);

test('any names make sound charts', async () => {
  await fc.assert(fc.asyncProperty(anyStudy, expectValidCharts), { seed: 3, numRuns: 5 });
});
