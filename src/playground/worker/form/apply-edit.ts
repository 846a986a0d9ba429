/** Applies the form's edits to the scenario's text. Each is checked against the text as it is now. */
import { catchInputError, InputError } from '../../../input/errors.js';
import type { Workspace } from '../../workspace.js';
import { readPlan } from '../sources.js';
import type { EditContext } from './edit-context.js';
import {
  addBuiltInMember,
  addFight,
  addImportedCreature,
  addMember,
  removeFight,
  removeMember,
  renameSide,
  setMemberCount,
  setRepeatCount,
  setRest,
} from './member-edits.js';
import { listGroups, type Outline, readOutline } from './outline.js';
import { evaluateSheet } from './read-sheet.js';
import { deleteOrphanedSweeps, reconcileNames } from './reconcile.js';
import {
  addRule,
  makeBaseline,
  removeRule,
  removeRuleEntry,
  renameRule,
  repeatRule,
  setOption,
  startOptionSweep,
  switchToGame,
} from './rule-edits.js';
import { addAttack, removeAttack, setStat, startStatSweep } from './stat-edits.js';
import { createTextNode, deleteNode, formatYaml, getText, parseYaml, setNode } from './yaml-edit.js';

/** Empty `text` restores the default. */
function setSetting({ document, exampleLabels }: EditContext, key: string, text: string): void {
  if (key === 'title') exampleLabels.delete(`title:${getText(document, [key])}`);
  if (text.trim()) setNode(document, [key], createTextNode(text.trim()));
  else deleteNode(document, [key]);
}

/** `values` are as the form shows them: a range, or a list with no outer brackets. */
function setSweep({ document }: EditContext, key: string, values: string): void {
  const tuples = values.includes('[') && parseYaml(`[${values}]`);
  setNode(document, ['sweep', key], tuples && tuples.errors.length === 0 ? tuples.contents! : values.trim());
}

function removeSweep({ document }: EditContext, key: string): void {
  deleteNode(document, ['sweep', key]);
}

/** These take what the user typed, and are rejected if it makes a valid study invalid. */
const VALIDATED_EDITS = {
  ...{ setSetting, setSweep, setStat, setOption, setMemberCount, setRepeatCount, renameSide, renameRule },
  ...{ startStatSweep, startOptionSweep, addMember, addBuiltInMember, addFight, setRest },
};
const EDITS = {
  ...VALIDATED_EDITS,
  ...{ removeSweep, addImportedCreature, removeMember, removeFight, addAttack, removeAttack },
  ...{ addRule, removeRule, removeRuleEntry, repeatRule, makeBaseline, switchToGame },
};

type EditName = keyof typeof EDITS;
type EditParameters<Name extends EditName> =
  Parameters<(typeof EDITS)[Name]> extends [EditContext, ...infer Rest] ? Rest : never;

/** An edit as plain data: its name, and then its parameters. */
export type Edit = { [Name in EditName]: [Name, ...EditParameters<Name>] }[EditName];

function serializeWithoutLocations(data: unknown): string {
  return JSON.stringify(data, (key, value) =>
    key === 'at' || key === 'keyAt' ? undefined : value instanceof Map ? [...value] : value,
  );
}

/** Evaluating sheets is slow, so those that are the same in `previous`, under the same rule, are skipped. */
function validateWorkspace(workspace: Workspace, previous?: Outline): void {
  readPlan(workspace);
  const outline = readOutline(workspace);
  const creatures = listGroups(outline).map(({ creature }) => creature);
  const previousKeys = new Set(
    previous && listGroups(previous).map(({ creature }) => serializeWithoutLocations(creature)),
  );
  const changedCreatures = creatures.filter((creature) => !previousKeys.has(serializeWithoutLocations(creature)));
  for (const [index, { variant }] of outline.rules.entries()) {
    const before = previous?.rules[index]?.variant;
    const isSameRule =
      variant?.rule === before?.rule &&
      serializeWithoutLocations(variant?.options) === serializeWithoutLocations(before?.options);
    for (const creature of isSameRule ? changedCreatures : creatures) evaluateSheet(outline, creature, index);
  }
}

function applyEdit(workspace: Workspace, [name, ...parameters]: Edit): Workspace {
  const outline = readOutline(workspace);
  const context: EditContext = {
    outline,
    document: parseYaml(workspace.scenario),
    exampleLabels: new Set(workspace.exampleLabels),
    userLabels: new Set(workspace.userLabels),
    ruleOrigins: [...outline.rules.keys()],
    creatureRenames: new Map(),
    sideNames: new Map(),
  };
  const getWorkspace = (): Workspace => ({
    ...workspace,
    scenario: formatYaml(context.document),
    exampleLabels: [...context.exampleLabels],
    userLabels: [...context.userLabels],
  });
  (EDITS[name] as (context: EditContext, ...parameters: unknown[]) => void)(context, ...parameters);
  reconcileNames(context, readOutline(getWorkspace()));
  if (outline.sweeps.length > 0) deleteOrphanedSweeps(context, readOutline(getWorkspace()));
  const edited = getWorkspace();
  const fault = name in VALIDATED_EDITS && catchInputError(() => validateWorkspace(edited, outline));
  if (fault && !catchInputError(() => validateWorkspace(workspace))) throw new InputError(fault);
  return edited;
}

/** Applies all of `edits`, or throws. */
export function applyEdits(workspace: Workspace, edits: Edit[]): Workspace {
  return edits.reduce(applyEdit, workspace);
}
