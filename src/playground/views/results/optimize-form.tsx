/** The controls of `optimize`: its variables, its constraints and its objective. */
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { suggestSweepValues } from '../form/control-view.js';
import { Button, CloseButton, formatName, Select } from '../widgets.js';
import { getTargetExample, type QuestionFormProps, Sentence, TextBox, useSelection } from './question-forms.js';

const GOALS = { maximize: 'highest', minimize: 'lowest', target: 'nearest to' };

interface Entry {
  /** A path or a metric. */
  name: string;
  text: string;
}

interface RowButtonsProps<Item> {
  noun: string;
  items: Item[];
  index: number;
  setItems(items: Item[]): void;
  /** What the button of the last row appends. There is no button without it. */
  nextItem: Item | undefined;
  addLabel: string;
}

function RowButtons<Item>({ noun, items, index, setItems, nextItem, addLabel }: RowButtonsProps<Item>): VNode {
  return (
    <>
      {items.length > 1 && (
        <CloseButton label={`Remove ${noun} ${index + 1}`} onClick={() => setItems(items.toSpliced(index, 1))} />
      )}
      {index === items.length - 1 && nextItem !== undefined && (
        <Button kind="quiet" onClick={() => setItems([...items, nextItem])}>
          {addLabel}
        </Button>
      )}
    </>
  );
}

function findUnusedName(names: string[], entries: Entry[]): string | undefined {
  return names.find((name) => entries.every((entry) => entry.name !== name));
}

/** The first keeps the plain label. */
function formatNumberedLabel(label: string, index: number): string {
  return index === 0 ? label : `${label} ${index + 1}`;
}

export function OptimizeForm({ choices, onSubmit }: QuestionFormProps): VNode {
  const createVariable = (name: string): Entry => ({
    name,
    text: suggestSweepValues(choices.paths.find(({ path }) => path === name)!),
  });
  const paths = choices.paths.map(({ path }) => path);
  const [variables, setVariables] = useState(() => paths.slice(0, 1).map(createVariable));
  const [constraints, setConstraints] = useState(['']);
  const [targets, setTargets] = useState<Entry[]>([{ name: choices.metrics[0]!, text: '' }]);
  const [side, sideSelect] = useSelection('Side', choices.sides, String);
  const [goal, goalSelect] = useSelection('Goal', Object.keys(GOALS), (key) => GOALS[key as keyof typeof GOALS]);
  const isTarget = goal === 'target';
  const request = {
    vary: variables.map(({ name, text }) => `${name}=${text}`),
    where: constraints.flatMap((text) => text.trim() || []),
    side,
    [goal]: isTarget
      ? targets.map(({ name, text }) => `${name}=${text.trim() || getTargetExample(name)}`)
      : targets[0]!.name,
  };
  const [unusedPath, unusedMetric] = [findUnusedName(paths, variables), findUnusedName(choices.metrics, targets)];
  return (
    <Sentence action="Search" onSubmit={() => onSubmit({ kind: 'optimize', request })}>
      {variables.map(({ name, text }, index) => (
        <p key={index}>
          <span>{index === 0 ? 'Vary' : 'and'}</span>
          <Select
            label={`Variable ${index + 1}`}
            value={name}
            options={[...new Set([...paths, name])].map((path) => [path, path])}
            onSelect={(path) => setVariables(variables.with(index, createVariable(path)))}
          />
          <span>over</span>
          <TextBox
            label={`Values of variable ${index + 1}`}
            value={text}
            placeholder="1..6"
            onInput={(values) => setVariables(variables.with(index, { name, text: values }))}
          />
          <RowButtons
            {...{ noun: 'variable', items: variables, index, setItems: setVariables, addLabel: 'Vary another' }}
            nextItem={unusedPath === undefined ? undefined : createVariable(unusedPath)}
          />
        </p>
      ))}
      {constraints.map((text, index) => (
        <p key={index} class="constraint">
          <span>{index === 0 ? 'allowing' : 'and'}</span>
          <TextBox
            label={formatNumberedLabel('Constraint', index)}
            value={text}
            placeholder={index === 0 ? 'any combination' : 'another constraint'}
            onInput={(typed) => setConstraints(constraints.with(index, typed))}
          />
          <RowButtons
            {...{
              noun: 'constraint',
              items: constraints,
              index,
              setItems: setConstraints,
              addLabel: 'Add a constraint',
            }}
            nextItem={text.trim() ? '' : undefined}
          />
          {!text && index === 0 && (
            <small>such as {variables.map(({ name }) => name).join(' + ')} &lt;= 20, or rounds &lt;= 4</small>
          )}
        </p>
      ))}
      {targets.slice(0, isTarget ? undefined : 1).map(({ name, text }, index) => (
        <p key={index}>
          <span>{index === 0 ? 'so that the' : 'and the'}</span>
          <Select
            label={formatNumberedLabel('Metric', index)}
            value={name}
            options={[...new Set([...choices.metrics, name])].map((metric) => [metric, formatName(metric)])}
            onSelect={(metric) => setTargets(targets.with(index, { name: metric, text }))}
          />
          {index === 0 ? (
            <>
              <span>of</span> {sideSelect} <span>is</span> {goalSelect}
            </>
          ) : (
            <span>to</span>
          )}
          {isTarget && (
            <>
              <TextBox
                label={formatNumberedLabel('Target', index)}
                value={text}
                placeholder={getTargetExample(name)}
                onInput={(figure) => setTargets(targets.with(index, { name, text: figure }))}
              />
              <RowButtons
                {...{ noun: 'target', items: targets, index, setItems: setTargets, addLabel: 'Add a target' }}
                nextItem={unusedMetric === undefined ? undefined : { name: unusedMetric, text: '' }}
              />
            </>
          )}
        </p>
      ))}
    </Sentence>
  );
}
