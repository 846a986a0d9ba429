/** A worker gets a structured clone of the job, whose lists and mappings have no source locations. */
import { expect, test } from 'vitest';
import { readDocument } from '../../../src/input/document.js';
import { disk } from '../../../src/node/files.js';
import { readScenario } from '../../../src/scenario/plan/read.js';
import { prepareStudy } from '../../../src/study/run/metadata.js';
import { TaskExecutor } from '../../../src/study/run/tasks.js';

const SCENARIO = `rules: [dnd5e]
creatures:
  adept: { hp: 9, ac: 12, resistances: [fire], immunities: [], spells: [fire bolt], features: [second wind] }
sides: { a: [adept], b: [skeleton] }
`;

test('a cloned job plays the same trials, with lists on its sheets', () => {
  const plan = readScenario(readDocument(SCENARIO, 'a.yaml'), disk);
  const { job } = prepareStudy(plan, { measures: ['fight'], exact: false, version: '' });
  const [original, cloned] = [job, structuredClone(job)].map(
    (each) => new TaskExecutor(each).getUnit(0, 0).play(0, 100).sums,
  );
  expect(cloned).toEqual(original);
});
