/** Source text from memory: the built-in files, and the user's. */
import { readDocument } from '../../input/document.js';
import { type ErrorDetails, InputError, throwInputError } from '../../input/errors.js';
import type { Sources } from '../../input/sources.js';
import { suggestName } from '../../input/suggest.js';
import { isMapping } from '../../input/tree.js';
import { RuleLoader } from '../../language/rules/loader.js';
import type { Plan } from '../../scenario/plan/plan.js';
import { readScenario } from '../../scenario/plan/read.js';
import { listFiles, SCENARIO_FILE, type Workspace } from '../workspace.js';

const BUILT_IN_DIRECTORY = '../../../scenarios';
const BUILT_IN_TEXTS = import.meta.glob<string>('../../../scenarios/{rules,creatures}/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

let currentWorkspace: Workspace = { scenario: '', rules: [] };
let revision = { rulesJson: '' };

/** A singleton, because compiled built-in rules are cached by the identity of their `Sources`. */
export const memorySources: Sources = {
  read(path, _from, at) {
    const ruleFiles = currentWorkspace.rules.map(({ file }) => `./${file}`);
    return (
      listFiles(currentWorkspace).find(({ file }) => file === path.replace(/^\.\//, '')) ??
      throwInputError({
        code: 'file-not-found',
        parameters: { path },
        at,
        cause: `There is no file ${path}.`,
        fix: suggestName(path, ruleFiles, 'Drop the rule file on this page, or remove it from "rules".'),
      })
    );
  },
  readBestiary: (path, _from, at) =>
    throwInputError({
      code: 'import-unavailable',
      parameters: { path },
      at,
      cause: `The playground cannot open ${path} by its name.`,
      fix: 'Remove this line and drop the file on this page: the creatures that you choose are copied into the study.',
    }),
  getRevision() {
    const rulesJson = JSON.stringify(currentWorkspace.rules);
    if (revision.rulesJson !== rulesJson) revision = { rulesJson };
    return revision;
  },
  list: (directory) =>
    Object.keys(BUILT_IN_TEXTS)
      .filter((path) => path.startsWith(`${BUILT_IN_DIRECTORY}/${directory}/`))
      .map((path) => path.slice(path.lastIndexOf('/') + 1, -'.yaml'.length))
      .sort(),
  readBuiltIn: (directory, name) => ({
    file: `houserule/scenarios/${directory}/${name}.yaml`,
    text: BUILT_IN_TEXTS[`${BUILT_IN_DIRECTORY}/${directory}/${name}.yaml`]!,
  }),
};

/** Valid until the next call. */
export function getSources(workspace: Workspace): Sources {
  currentWorkspace = workspace;
  return memorySources;
}

export function getRuleLoader(workspace: Workspace): RuleLoader {
  return new RuleLoader(getSources(workspace));
}

/** `defaultTrials` applies if the scenario states no number of trials. */
export function readPlan(workspace: Workspace, defaultTrials?: number): Plan {
  const tree = readDocument(workspace.scenario, SCENARIO_FILE);
  return readScenario(tree, getSources(workspace), {
    trials: isMapping(tree) && tree.trials ? undefined : defaultTrials,
  });
}

/** Structured cloning drops an error's own fields, so errors leave a worker as plain data. */
export function toErrorDetails(error: unknown): ErrorDetails[] {
  if (error instanceof InputError) return error.faults;
  console.error(error);
  return [
    {
      code: 'internal-error',
      cause: `Something went wrong in houserule itself: ${error}`,
      fix: 'Please report it, with a link to this study.',
    },
  ];
}
