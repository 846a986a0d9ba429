/** What every part of the form reads. */
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { SourceLocation } from '../../../input/errors.js';
import type { Form, ListAddress } from '../../form.js';
import type { Edit } from '../../worker/form/apply-edit.js';
import type { Workspace } from '../../workspace.js';

export interface FormState {
  form: Form;
  workspace: Workspace;
  colours: Map<string, string> | undefined;
  /** Rejects with an `InputError` if the edit is refused. `control` merges typing into one step of undo. */
  applyEdits(edits: Edit[], control?: string): Promise<void>;
  /** The same for a button: a refusal becomes the page's notice. */
  requestEdits(...edits: Edit[]): void;
  copyRule(index: number): void;
  showInEditor(at: SourceLocation): void;
  /** Opens a new study. The open one is kept. */
  openScenario(scenario: string): void;
  openImport(address: ListAddress): void;
}

export const FormContext = createContext<FormState>(null as never);

/** True while the controls' values are those of the current text, with no edit pending. */
export const IsCurrentContext = createContext(true);

export function useForm(): FormState {
  return useContext(FormContext);
}
