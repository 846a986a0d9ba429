/** Questions about the open study: `solve`, `worth`, `optimize` and `odds`. */
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { analysisClient } from '../../clients/service-client.js';
import type { QuestionRun } from '../../hooks/use-jobs.js';
import { useService } from '../../hooks/use-service.js';
import type { Workspace } from '../../workspace.js';
import { Button, Messages, Tabs } from '../widgets.js';
import { AnalysisView } from './analysis-view.js';
import { OddsView } from './odds-view.js';
import { OptimizeForm } from './optimize-form.js';
import { SolveForm, WorthForm } from './question-forms.js';

const FORMS = { Solve: SolveForm, Worth: WorthForm, Optimize: OptimizeForm };
const TABS = ['Solve', 'Worth', 'Optimize', 'Odds'] as const;

interface Props {
  workspace: Workspace;
  questionRun: QuestionRun;
  isHidden: boolean;
}

function Answer({ analysis, faults, progress, isRunning, isStale, submit }: QuestionRun): VNode {
  return (
    <>
      {isRunning && (
        <p class="waiting">
          Working: {Math.floor(100 * progress)}% <Button onClick={() => submit(null)}>Cancel</Button>
        </p>
      )}
      {isStale ? <p class="waiting">The study has changed. Ask again.</p> : <Messages faults={faults} />}
      {analysis && <AnalysisView analysis={analysis} isStale={isStale} />}
    </>
  );
}

/** Every form stays mounted while it is hidden, and keeps what was chosen in it. */
export function QuestionView({ workspace, questionRun, isHidden }: Props): VNode {
  const [tab, setTab] = useState<(typeof TABS)[number]>('Solve');
  const { value: choices } = useService(analysisClient, 'listQuestionChoices', isHidden ? null : [workspace], 100);
  return (
    <div class="questions" hidden={isHidden}>
      <Tabs names={TABS} selected={tab} onSelect={setTab} />
      {choices &&
        Object.entries(FORMS).map(([name, QuestionForm]) => (
          <div key={name} hidden={name !== tab}>
            <QuestionForm choices={choices} onSubmit={questionRun.submit} />
          </div>
        ))}
      {questionRun.question?.kind === tab.toLowerCase() && <Answer {...questionRun} />}
      {tab === 'Odds' && !isHidden && <OddsView workspace={workspace} />}
    </div>
  );
}
