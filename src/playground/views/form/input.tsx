/** A control that shows the study's value, except while it is typed in or its edit is pending. */
import type { ComponentChildren, VNode } from 'preact';
import { useContext, useId, useLayoutEffect, useState } from 'preact/hooks';
import type { ErrorDetails, InputError } from '../../../input/errors.js';
import { getFix } from '../../advice.js';
import { BOOLEAN_CHOICES } from '../../form.js';
import type { Edit } from '../../worker/form/apply-edit.js';
import { formatName, Select } from '../widgets.js';
import { IsCurrentContext, useForm } from './context.js';
import { WordList } from './word-list.js';

export interface InputProps {
  label: string;
  value: string;
  toEdit(text: string): Edit;
  choices?: string[] | undefined;
  placeholder?: string | undefined;
  /** With this, `choices` are words to add to a list. */
  isList?: boolean | undefined;
  kind?: 'count' | 'heading';
  id?: string;
}

export function Input({ label, value, toEdit, choices, placeholder, isList, kind, id }: InputProps): VNode {
  const { applyEdits } = useForm();
  const isCurrent = useContext(IsCurrentContext);
  const controlId = useId();
  const [draft, setDraft] = useState<string | null>(null);
  const [isTyping, setTyping] = useState(false);
  const [fault, setFault] = useState<ErrorDetails>();
  useLayoutEffect(() => {
    if (isCurrent && !isTyping) setDraft(null);
  }, [isCurrent, isTyping, draft]);
  const shown = draft ?? value;
  const submit = (text: string, control?: string): void => {
    // First, so that the form is no longer current by the time that the draft is set.
    applyEdits([toEdit(text)], control).then(
      () => setFault(undefined),
      (error: InputError) => setFault(error.fault),
    );
    setDraft(text);
  };
  const onBlur = (): void => {
    setTyping(false);
    setFault(undefined);
  };
  const common = { id, 'aria-label': label, 'aria-invalid': fault !== undefined, onBlur };
  const renderControl = (): VNode => {
    if (choices?.join() === BOOLEAN_CHOICES.join() && choices.includes(shown))
      return (
        <input
          {...common}
          type="checkbox"
          checked={shown === 'true'}
          onChange={(event) => submit(String(event.currentTarget.checked))}
        />
      );
    if (choices && isList) return <WordList id={id} label={label} value={shown} choices={choices} onChange={submit} />;
    if (choices) {
      const options = [...new Set([...choices, shown])].map(
        (choice) => [choice, formatName(choice) || placeholder || 'default'] as const,
      );
      return <Select id={id} label={label} value={shown} options={options} onSelect={submit} />;
    }
    return (
      <input
        {...common}
        {...(kind === 'count' ? { type: 'number', min: 1 } : { type: 'text' })}
        class={kind}
        value={shown}
        placeholder={placeholder}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        onInput={(event) => {
          submit(event.currentTarget.value, controlId);
          setTyping(true);
        }}
        onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
      />
    );
  };
  return (
    <>
      {renderControl()}
      {fault && (
        <p class="refusal" role="alert">
          {fault.cause} {getFix(fault)} {isTyping && value && `The study still has ${value}.`}
        </p>
      )}
    </>
  );
}

/** An input with its name and description. */
export function Field(props: InputProps & { name: string; doc?: string; children?: ComponentChildren }): VNode {
  const { name, doc, children, ...input } = props;
  const id = useId();
  return (
    <div class={input.isList ? 'field list' : 'field'}>
      <label for={id}>
        {name}
        {doc && <small>{doc}</small>}
      </label>
      <Input {...input} id={id} />
      {children}
    </div>
  );
}
