/** The exact odds of a roll, or of each attack in the study. */
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { analysisClient } from '../../clients/service-client.js';
import { useService } from '../../hooks/use-service.js';
import type { Workspace } from '../../workspace.js';
import { Messages } from '../widgets.js';
import { AnalysisView } from './analysis-view.js';

export function OddsView({ workspace }: { workspace: Workspace }): VNode {
  const [typed, setTyped] = useState('');
  const roll = typed.trim();
  const rollOdds = useService(analysisClient, 'describeRollOdds', roll ? [roll] : null, 200);
  const attackOdds = useService(analysisClient, 'describeAttackOdds', roll ? null : [workspace], 200);
  const { value, faults, isCurrent } = roll ? rollOdds : attackOdds;
  return (
    <>
      <label class="question">
        <span>The exact odds of each attack in this study are below. For those of any roll, type it:</span>
        <input
          type="text"
          aria-label="Roll"
          placeholder="4d6kh3"
          spellcheck={false}
          autocapitalize="off"
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      <Messages faults={faults} />
      {!value && faults.length === 0 && <p class="waiting">Solving…</p>}
      {value && faults.length === 0 && <AnalysisView analysis={value} isStale={!isCurrent} />}
    </>
  );
}
