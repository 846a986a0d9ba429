/** Reads a pasted stat block or a file, and shows what was understood before anything is added. */
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { stringify } from 'yaml';
import type { ErrorDetails, InputError } from '../../../input/errors.js';
import { formatList } from '../../../input/text.js';
import { toName } from '../../../input/tree.js';
import type { ImportedCreature } from '../../../scenario/import/result.js';
import { analysisClient } from '../../clients/service-client.js';
import type { ListAddress } from '../../form.js';
import { useService } from '../../hooks/use-service.js';
import type { Edit } from '../../worker/form/apply-edit.js';
import { useForm } from '../form/context.js';
import { formatListName } from '../form/side-view.js';
import { Button, Dialog, Disclosure, Messages, Select } from '../widgets.js';

export interface ImportRequest {
  address: ListAddress;
  /** A dropped file of creatures. */
  file?: File;
}

const MAX_SHOWN_COUNT = 20;

function CreatureCard(props: {
  creature: ImportedCreature;
  address: ListAddress;
  isAlone: boolean;
  onAdded(): void;
}): VNode {
  const { form, applyEdits } = useForm();
  const [faults, setFaults] = useState<ErrorDetails[]>([]);
  const { name, sheet, warnings } = props.creature;
  const games = Object.keys(sheet.under ?? {});
  const isForGame = (lineage: string[]): boolean => lineage.some((rule) => games.map(toName).includes(toName(rule)));
  const unfitRules = games.length === 0 ? [] : form.rules.filter(({ lineage }) => !isForGame(lineage));
  const addCreature = (...edits: Edit[]): Promise<void> =>
    applyEdits([...edits, ['addImportedCreature', props.address, name, sheet]]).then(
      props.onAdded,
      (error: InputError) => setFaults(error.faults),
    );
  const text = <pre>{stringify(sheet)}</pre>;
  return (
    <section class="pasted" aria-label={name}>
      <h3>{name}</h3>
      {unfitRules.length > 0 && (
        <p class="hint">
          Its numbers are for {formatList(games)}. {formatList(unfitRules.map((rule) => rule.name))} cannot run it.
        </p>
      )}
      <div class="actions">
        {unfitRules.length > 0 &&
          games.map((game) => (
            <Button key={game} kind="primary" onClick={() => addCreature(['switchToGame', game])}>
              Add, and use {game}
            </Button>
          ))}
        <Button kind={unfitRules.length > 0 ? undefined : 'primary'} onClick={addCreature}>
          {unfitRules.length > 0 ? 'Add, and keep my rules' : 'Add'}
        </Button>
      </div>
      <Messages faults={faults} />
      <Messages tone="warning" faults={warnings.map((cause) => ({ code: 'import-warning', cause }))} />
      {props.isAlone ? text : <Disclosure summary="What was read">{text}</Disclosure>}
    </section>
  );
}

export function ImportDialog(props: { request: ImportRequest; onFiles(files: File[]): void; onClose(): void }): VNode {
  const { request, onFiles, onClose } = props;
  const { form, workspace } = useForm();
  const [text, setText] = useState('');
  const [filter, setFilter] = useState('');
  const [addedNames, setAddedNames] = useState<string[]>([]);
  const addresses = form.sides.flatMap(({ lists }, side) => lists.map((_, fight) => ({ side, fight })));
  const [address, setAddress] = useState(request.address);
  const input = text.trim() ? text : request.file;
  // Adding a creature changes the workspace, and must not read a large file again.
  const initialWorkspace = useMemo(() => workspace, []);
  const { value, faults, isCurrent } = useService(
    analysisClient,
    'importInput',
    input ? [initialWorkspace, input] : null,
    150,
  );
  const result = isCurrent && faults.length === 0 && value?.kind === 'creatures' ? value : undefined;
  const { creatures = [], problems = isCurrent ? faults : [], notes = [] } = result ?? {};
  const matches = creatures.filter(({ name }) => name.toLowerCase().includes(filter.trim().toLowerCase()));
  return (
    <Dialog title="Import creatures" onClose={onClose}>
      <textarea
        aria-label="Stat block"
        placeholder="Copy a creature from a book, a PDF or a web page, and paste it here."
        rows={request.file ? 2 : 8}
        autofocus={!request.file}
        spellcheck={false}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <label class="hint file">
        Or drop a bestiary or a spreadsheet on the page, or choose one:
        <input type="file" multiple onChange={({ currentTarget }) => onFiles([...currentTarget.files!])} />
      </label>
      <div class="actions">
        <Select
          label="Add to"
          value={JSON.stringify(address)}
          options={addresses.map((option) => [JSON.stringify(option), `Add to ${formatListName(form, option)}`])}
          onSelect={(json) => setAddress(JSON.parse(json))}
        />
        {creatures.length > 1 && (
          <input
            type="search"
            aria-label="Filter by name"
            placeholder={`Filter ${creatures.length} creatures`}
            onInput={({ currentTarget }) => setFilter(currentTarget.value)}
          />
        )}
      </div>
      <p class="hint" role="status">
        {input && !isCurrent ? 'Reading…' : addedNames.length > 0 && `Added ${formatList(addedNames)}.`}
      </p>
      <Messages tone="warning" faults={notes.slice(0, MAX_SHOWN_COUNT)} />
      {creatures.length > 0 && problems.length > 0 ? (
        <Disclosure summary={`${problems.length} could not be read`}>
          <Messages faults={problems.slice(0, MAX_SHOWN_COUNT)} />
        </Disclosure>
      ) : (
        <Messages faults={problems.slice(0, MAX_SHOWN_COUNT)} />
      )}
      {matches.slice(0, MAX_SHOWN_COUNT).map((creature) => (
        <CreatureCard
          key={creature}
          creature={creature}
          address={address}
          isAlone={creatures.length === 1}
          onAdded={creatures.length === 1 ? onClose : () => setAddedNames((names) => [...names, creature.name])}
        />
      ))}
      {matches.length > MAX_SHOWN_COUNT && (
        <p class="hint">
          These are the first {MAX_SHOWN_COUNT} of {matches.length}. Filter by name to find the others.
        </p>
      )}
    </Dialog>
  );
}
