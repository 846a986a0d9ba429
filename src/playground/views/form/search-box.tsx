/** A combobox that adds a creature to a list. The arrow keys and Enter pick one. */
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import catalogue from '#generated/catalogue';
import { type Candidate, searchCreatures } from '../../creature-search.js';
import type { ListAddress } from '../../form.js';
import { useForm } from './context.js';

export function SearchBox({ label, address }: { label: string; address: ListAddress }): VNode {
  const { form, requestEdits } = useForm();
  // Null while the list is closed.
  const [typed, setTyped] = useState<string | null>(null);
  const [activeIndex, setActiveIndex] = useState(0);
  const id = useId();
  const candidates = [
    ...form.creatures.map((name) => ({ name, doc: 'From this study.', isBuiltIn: false })),
    ...catalogue.creatures.map((creature) => ({ ...creature, isBuiltIn: true })),
  ];
  const { prefix, matches } = searchCreatures(typed === null ? [] : candidates, typed ?? '');
  const setQuery = (text: string | null): void => {
    setTyped(text);
    setActiveIndex(0);
  };
  const addCandidate = ({ name, isBuiltIn }: Candidate): void => {
    requestEdits(isBuiltIn ? ['addBuiltInMember', address, prefix, name] : ['addMember', address, prefix + name]);
    setQuery(null);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && typed === null) setQuery('');
    else if (step) {
      const index = (activeIndex + step + matches.length) % Math.max(1, matches.length);
      setActiveIndex(index);
      document.getElementById(`${id}-${index}`)?.scrollIntoView({ block: 'nearest' });
    } else if (event.key === 'Enter' && matches[activeIndex]) addCandidate(matches[activeIndex]);
    else if (event.key === 'Escape') setQuery(null);
    else return;
    event.preventDefault();
  };
  return (
    <div class="search">
      <input
        type="text"
        role="combobox"
        aria-label={label}
        aria-expanded={typed !== null}
        aria-controls={id}
        aria-activedescendant={typed === null ? undefined : `${id}-${activeIndex}`}
        placeholder="Add: wolf, 6 goblins…"
        autocomplete="off"
        value={typed ?? ''}
        onClick={() => setQuery(typed ?? '')}
        onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        onBlur={() => setQuery(null)}
        onKeyDown={onKeyDown}
      />
      {typed !== null && (
        // The focus stays in the input.
        <div id={id} role="listbox" tabIndex={-1} onMouseDown={(event) => event.preventDefault()}>
          {matches.map((candidate, index) => (
            <button
              type="button"
              role="option"
              tabIndex={-1}
              key={`${candidate.name} ${candidate.isBuiltIn}`}
              id={`${id}-${index}`}
              aria-selected={index === activeIndex}
              onClick={() => addCandidate(candidate)}
            >
              <b>{prefix + candidate.name}</b> <small>{candidate.doc}</small>
            </button>
          ))}
          {matches.length === 0 && <p class="hint">None by that name. You can import its stat block.</p>}
        </div>
      )}
    </div>
  );
}
