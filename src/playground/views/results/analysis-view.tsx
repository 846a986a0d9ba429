/** The answer to a question, with its charts, tables and notes. */
import type { VNode } from 'preact';
import { reportClient } from '../../clients/service-client.js';
import { usePhoneWidth } from '../../hooks/use-phone-width.js';
import { useService } from '../../hooks/use-service.js';
import type { Analysis } from '../../worker/questions.js';
import { Messages, TextList } from '../widgets.js';
import { ChartView } from './chart-view.js';
import { TableView } from './table-view.js';

export function AnalysisView({ analysis, isStale }: { analysis: Analysis; isStale: boolean }): VNode {
  const { answer, tables, notes, charts } = analysis;
  const isPhoneWidth = usePhoneWidth();
  const drawings = useService(reportClient, 'drawCharts', charts.length > 0 ? [charts, isPhoneWidth] : null);
  return (
    <div class={isStale ? 'analysis stale' : 'analysis'}>
      <p class="answer" aria-live="polite">
        {answer}
      </p>
      <Messages faults={drawings.faults} />
      {drawings.isCurrent &&
        drawings.value?.map((drawing) => <ChartView key={drawing.name} drawing={drawing} isCurrent />)}
      {tables.map((table, index) => (
        <TableView key={index} table={table} />
      ))}
      <TextList kind="notes" items={notes} />
    </div>
  );
}
