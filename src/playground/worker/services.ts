/** The functions that the page calls in a worker, other than those that run trials. */
import { buildCharts } from '../../report/charts/charts.js';
import { CSV_FILES } from '../../report/csv.js';
import { generateStudyJson } from '../../report/json.js';
import { renderHtmlReport } from '../../report/page.js';
import { attachProvenance } from '../../report/provenance.js';
import { checkNamed } from '../../study/authoring/check.js';
import { deduplicateFindings, type Finding } from '../../study/authoring/findings.js';
import type { Study } from '../../study/statistics/results.js';
import { listFiles, SCENARIO_FILE, type Workspace } from '../workspace.js';
import { type Drawing, drawCharts } from './drawings.js';
import { applyEdits } from './form/apply-edit.js';
import { listQuestionChoices } from './form/question-choices.js';
import { readForm } from './form/read-form.js';
import { readSheet } from './form/read-sheet.js';
import type { ImportedFile } from './import-file.js';
import { describeAttackOdds, describeRollOdds } from './odds.js';
import { replayFight } from './replay.js';
import { addRuleFile, deleteRuleFile, extendRule } from './rule-files.js';
import { getSources, readPlan } from './sources.js';

const MAX_FINDING_COUNT = 100;

const DATA_FILES: Record<string, (study: Study) => string> = {
  ...CSV_FILES,
  'results.json': (study) => [...generateStudyJson(study)].join(''),
};

function checkFiles(workspace: Workspace, playsTrials = true): Finding[] {
  const findings = listFiles(workspace).flatMap(
    ({ file }) => checkNamed(file, getSources(workspace), playsTrials).findings,
  );
  return deduplicateFindings(findings).slice(0, MAX_FINDING_COUNT);
}

/** One file of the report, exactly as `houserule run scenario.yaml` writes it. */
async function renderReportFile(workspace: Workspace, result: Study, file: string): Promise<string> {
  const study = attachProvenance(result, readPlan(workspace), [
    'run',
    SCENARIO_FILE,
    ...(result.exact ? ['--exact'] : []),
  ]);
  if (file !== 'report.html') return DATA_FILES[file]!(study);
  const drawings = await drawCharts(buildCharts(study), true);
  return renderHtmlReport(
    study,
    drawings.map(({ svg }) => svg),
    drawings.map(({ phoneSvg }) => phoneSvg),
  );
}

export const services = {
  ...{ readForm, readSheet, applyEdits, addRuleFile, extendRule, deleteRuleFile, listQuestionChoices },
  ...{ checkFiles, replayFight, describeRollOdds, describeAttackOdds, drawCharts, renderReportFile },
  listDataFiles: (): string[] => Object.keys(DATA_FILES),
  drawStudyCharts: (study: Study, forPhone: boolean): Promise<Drawing[]> => drawCharts(buildCharts(study), forPhone),
  // The importers are large, and most visits do not use them.
  importInput: async (workspace: Workspace, input: string | File): Promise<ImportedFile> =>
    (await import('./import-file.js')).importInput(workspace, input),
};

export type Services = typeof services;
