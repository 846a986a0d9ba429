/** A list of words from a fixed set, such as spells: each has a button that removes it, and a menu adds another. */
import type { VNode } from 'preact';
import { toName } from '../../../input/tree.js';
import { CloseButton, formatName, Select } from '../widgets.js';

interface Props {
  id: string | undefined;
  label: string;
  /** The words, separated by commas. */
  value: string;
  choices: string[];
  onChange(value: string): void;
}

export function WordList({ id, label, value, choices, onChange }: Props): VNode {
  const words = value.split(',').flatMap((word) => word.trim() || []);
  const listedNames = new Set(words.map(toName));
  const otherWords = choices.filter((choice) => !listedNames.has(toName(choice))).map(formatName);
  return (
    <ul class="words" aria-label={label}>
      {words.map((word, index) => (
        <li key={word}>
          {formatName(word)}
          <CloseButton
            label={`Remove ${formatName(word)} from ${label}`}
            onClick={() => onChange(words.toSpliced(index, 1).join(', '))}
          />
        </li>
      ))}
      <li class="add">
        <Select
          id={id}
          kind="more"
          label={`Add to ${label}`}
          value=""
          options={[['', 'Add…'], ...otherWords.sort().map((word) => [word, word] as const)]}
          onSelect={(word) => onChange([...words, word].join(', '))}
        />
      </li>
    </ul>
  );
}
