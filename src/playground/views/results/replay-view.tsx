/** One fight of any case and rule, die by die. */
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { analysisClient } from '../../clients/service-client.js';
import { useService } from '../../hooks/use-service.js';
import type { Figures } from '../../worker/figures.js';
import type { ReplaySelection } from '../../worker/replay.js';
import type { Workspace } from '../../workspace.js';
import { Button, Messages, Select } from '../widgets.js';

export function ReplayView({ workspace, figures }: { workspace: Workspace; figures: Figures }): VNode {
  const { study, caseNames } = figures;
  const [chosen, setChosen] = useState<ReplaySelection>({ rule: '', caseIndex: 0, trial: 0 });
  const rules = study.rules.map(({ name }) => name);
  const rule = rules.find((name) => name === chosen.rule) ?? rules[0]!;
  const caseIndex = Math.min(chosen.caseIndex, Math.max(0, caseNames.length - 1));
  const firstRow = 2 * (caseIndex * rules.length + rules.indexOf(rule));
  const rows = study.results.slice(firstRow, firstRow + 2);
  const sides = rows.map(({ side }) => side);
  const winner = sides.find((name) => name === chosen.winner);
  const { trial } = chosen;
  const selection = useMemo(() => ({ rule, caseIndex, trial, winner }), [rule, caseIndex, trial, winner]);
  const { value, faults, isCurrent } = useService(analysisClient, 'replayFight', [workspace, selection], 80);
  const select = (change: Partial<ReplaySelection>): void => setChosen({ ...selection, ...change });
  const showTrial = (index: number): void => select({ trial: index, winner: undefined });
  // A search for a winner ends at a later trial than it starts from.
  const shownTrial = isCurrent && faults.length === 0 ? value!.trial : trial;
  const trialInput = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    trialInput.current!.value = String(shownTrial);
  }, [shownTrial]);
  const extremes = [
    { label: 'The longest', trial: rows[0]?.fight?.longest?.trial },
    ...rows.map(({ side, fight }) => ({ label: `The worst defeat of ${side}`, trial: fight?.worst_defeat?.trial })),
  ].flatMap(({ label, trial: index }) => (index === undefined ? [] : { label, trial: index }));
  return (
    <>
      <div class="actions">
        {caseNames.length > 1 && (
          <Select
            label="Case"
            value={String(caseIndex)}
            options={caseNames.map((name, index) => [String(index), name])}
            onSelect={(index) => select({ caseIndex: Number(index) })}
          />
        )}
        <Select
          label="Rule"
          value={rule}
          options={rules.map((name) => [name, `Under ${name}`])}
          onSelect={(name) => select({ rule: name })}
        />
        <Select
          label="Winner"
          value={winner ?? ''}
          options={[['', 'Whoever wins'], ...sides.map((name) => [name, `A win for ${name}`] as const)]}
          onSelect={(name) => select({ winner: name })}
        />
        <Button onClick={() => select({ trial: shownTrial + 1 })}>Another fight</Button>
      </div>
      <div class="actions trial">
        <label>
          Trial{' '}
          <input
            type="number"
            min={0}
            defaultValue="0"
            ref={trialInput}
            onInput={({ currentTarget: { value: typed } }) => /^\d+$/.test(typed) && showTrial(Number(typed))}
          />
        </label>
        {extremes.map(({ label, trial: extremeTrial }) => (
          <Button key={label} onClick={() => showTrial(extremeTrial)}>
            {label}
          </Button>
        ))}
      </div>
      <Messages faults={faults} tone="warning" />
      {faults.length === 0 && (
        <div class={isCurrent ? 'replay' : 'replay stale'}>
          {!value && <p class="waiting">Rolling…</p>}
          {value?.text.split('\n\n').map((passage, index) => (
            <pre key={index}>
              {passage.split(/^/m).map((line, lineIndex) => (
                <span key={lineIndex} style={{ '--indent': line.search(/\S/) }}>
                  {line}
                </span>
              ))}
            </pre>
          ))}
        </div>
      )}
    </>
  );
}
