/** The answer, and then the report's findings, tables and charts. */
import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { reportClient } from '../../clients/service-client.js';
import type { Run } from '../../hooks/use-jobs.js';
import { usePhoneWidth } from '../../hooks/use-phone-width.js';
import { useService } from '../../hooks/use-service.js';
import type { Figures } from '../../worker/figures.js';
import type { Workspace } from '../../workspace.js';
import { Messages, TextList } from '../widgets.js';
import { ChartView } from './chart-view.js';
import { FigureText, TableView } from './table-view.js';

/** Drawing takes a core from the trials, so preliminary figures are drawn only if better ones are slow to come. */
const CHART_DELAY_MILLISECONDS = { final: 150, first: 700, redrawn: 5000 };

function WinRateBars({ figures: { winRates, colours, study } }: { figures: Figures }): VNode {
  return (
    <ul class="odds" aria-label={`Fights won by ${study.sides[0]!.name}`}>
      {winRates.map(({ rule, value, text }) => (
        <li key={rule}>
          <span>{rule}</span>
          <span class="track">
            <span style={{ width: `${100 * value}%`, background: colours.get(rule) }} />
          </span>
          <b>
            <FigureText text={text} />
          </b>
        </li>
      ))}
    </ul>
  );
}

interface Props {
  workspace: Workspace;
  figures: Figures;
  state: Run['state'];
  isPreview: boolean;
  /** The warnings, which go directly under the answer. */
  children: ComponentChildren;
}

export function FiguresView({ workspace, figures, state, isPreview, children }: Props): VNode {
  // A chart from fewer trials of the same study is not out of date, and states its number of trials.
  const drawnWorkspace = useRef<Workspace | null>(null);
  const isPhoneWidth = usePhoneWidth();
  const charts = useService(
    reportClient,
    'drawStudyCharts',
    state === 'stale' || isPreview ? null : [figures.study, isPhoneWidth],
    CHART_DELAY_MILLISECONDS[state === 'final' ? state : drawnWorkspace.current ? 'redrawn' : 'first'],
  );
  const { isCurrent } = charts;
  if (isCurrent) drawnWorkspace.current = workspace;
  const isStale = state !== 'stale' && !isPreview && drawnWorkspace.current !== workspace;
  const chartViews = charts.value?.map((drawing) => (
    <ChartView key={drawing.name} drawing={drawing} isCurrent={isCurrent} isStale={isStale} />
  )) ?? [
    <p key="waiting" class="waiting" hidden={state === 'stale'}>
      Drawing the charts…
    </p>,
  ];
  // With several cases, the first chart is the picture of the answer.
  const leadingChartCount = figures.winRates.length > 0 ? 0 : 1;
  return (
    <>
      <p class="answer" aria-live="polite" aria-busy={state !== 'final'}>
        {figures.answer}
      </p>
      {figures.winRates.length > 0 && <WinRateBars figures={figures} />}
      {children}
      <div class={isPreview && state !== 'stale' ? 'stale' : undefined}>
        {chartViews.slice(0, leadingChartCount)}
        <TextList kind="verdicts" items={figures.findings} />
        {figures.tables.map((table) => (
          <TableView key={table.title} table={table} colours={figures.colours} />
        ))}
        <TextList kind="notes" items={figures.notes} />
        <Messages faults={charts.faults} />
        {chartViews.slice(leadingChartCount)}
      </div>
    </>
  );
}
