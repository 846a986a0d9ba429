/** The controls of each question, laid out as a sentence. */
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { QuestionChoices } from '../../worker/form/question-choices.js';
import type { Question } from '../../worker/questions.js';
import { formatName, Select } from '../widgets.js';

export interface QuestionFormProps {
  choices: QuestionChoices;
  onSubmit(question: Question): void;
}

const SOLVE_GOALS = {
  figure: 'reaches',
  baseline: "matches the baseline rule's",
  crossover: 'is the same under two rules',
};

/** A selection that falls back to the first of `values` if the study no longer has it. */
export function useSelection(label: string, values: string[], format = formatName): [string, VNode] {
  const [selected, select] = useState<string>();
  const value = values.find((candidate) => candidate === selected) ?? values[0] ?? '';
  const options = values.map((option) => [option, format(option)] as const);
  return [value, <Select key={label} label={label} value={value} options={options} onSelect={select} />];
}

export function TextBox(props: {
  label: string;
  value: string;
  placeholder: string;
  onInput(text: string): void;
}): VNode {
  return (
    <input
      type="text"
      aria-label={props.label}
      value={props.value}
      placeholder={props.placeholder}
      spellcheck={false}
      autocapitalize="off"
      onInput={({ currentTarget }) => props.onInput(currentTarget.value)}
    />
  );
}

function useText(label: string, placeholder: string): [string, VNode] {
  const [text, setText] = useState('');
  return [text.trim(), <TextBox key={label} label={label} value={text} placeholder={placeholder} onInput={setText} />];
}

export function Sentence(props: { action: string; onSubmit(): void; children: ComponentChildren }): VNode {
  return (
    <form
      class="question"
      onSubmit={(event) => {
        event.preventDefault();
        props.onSubmit();
      }}
    >
      {props.children}
      <button type="submit" class="primary">
        {props.action}
      </button>
    </form>
  );
}

export function getTargetExample(metric: string): string {
  return metric.endsWith('_rate') ? '50%' : '3';
}

export function SolveForm({ choices, onSubmit }: QuestionFormProps): VNode {
  const numericPaths = choices.paths.flatMap(({ path, choices: words }) => (words ? [] : path));
  const [path, pathSelect] = useSelection('What to vary', numericPaths, String);
  const [range, rangeBox] = useText('Range', 'any range');
  const [metric, metricSelect] = useSelection('Metric', choices.metrics);
  const [side, sideSelect] = useSelection('Side', choices.sides, String);
  const goals = Object.keys(SOLVE_GOALS).slice(0, choices.ruleCount > 1 ? undefined : 1);
  const [goal, goalSelect] = useSelection('Goal', goals, (key) => SOLVE_GOALS[key as keyof typeof SOLVE_GOALS]);
  const [figure, figureBox] = useText('Target', getTargetExample(metric));
  const target = goal === 'figure' ? figure || getTargetExample(metric) : goal;
  const request = { vary: range ? `${path}=${range}` : path, metric, side, target };
  return (
    <Sentence action="Find it" onSubmit={() => onSubmit({ kind: 'solve', request })}>
      <span>Find the</span> {pathSelect} <span>in</span> {rangeBox} <span>at which the</span> {metricSelect}
      <span>of</span> {sideSelect} {goalSelect} {goal === 'figure' && figureBox}
    </Sentence>
  );
}

export function WorthForm({ choices, onSubmit }: QuestionFormProps): VNode {
  const [side, sideSelect] = useSelection('Side', [...choices.sides, ''], (name) => name || 'each side');
  const [metric, metricSelect] = useSelection('Metric', choices.metrics);
  return (
    <Sentence
      action="Rank them"
      onSubmit={() => onSubmit({ kind: 'worth', request: { side: side || undefined, metric } })}
    >
      <span>Add a point to each stat of</span> {sideSelect} <span>in turn, and rank the stats by</span> {metricSelect}
    </Sentence>
  );
}
