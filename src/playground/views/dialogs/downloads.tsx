/** The report, the figures, and the files that run the same study on the command line. */
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ErrorDetails, InputError } from '../../../input/errors.js';
import { formClient, reportClient } from '../../clients/service-client.js';
import { downloadFile } from '../../download.js';
import type { Run } from '../../hooks/use-jobs.js';
import { useService } from '../../hooks/use-service.js';
import { listFiles, SCENARIO_FILE, type Workspace } from '../../workspace.js';
import { Button, Dialog, Messages } from '../widgets.js';

interface Props {
  workspace: Workspace;
  run: Run;
  onClose(): void;
}

export function Downloads({ workspace, run, onClose }: Props): VNode {
  const [faults, setFaults] = useState<ErrorDetails[]>([]);
  const dataFiles = useService(formClient, 'listDataFiles', []).value ?? [];
  const study = run.state === 'final' ? run.figures!.study : null;
  const downloadReportFile = (file: string): Promise<void> =>
    reportClient.call('renderReportFile', [workspace, study!, file]).then(
      (text) => downloadFile(file, text),
      (error: InputError) => setFaults(error.faults),
    );
  const renderButton = (file: string): VNode => (
    <Button key={file} disabled={!study} onClick={() => downloadReportFile(file)}>
      {file}
    </Button>
  );
  return (
    <Dialog title="Download" onClose={onClose}>
      <Messages faults={faults} />
      <h3>The report</h3>
      <p class="hint">
        {study
          ? 'One page with every table and chart. Each chart also has its own SVG and PNG buttons.'
          : 'The report and the figures are available once the run has finished.'}
      </p>
      <div class="actions">{renderButton('report.html')}</div>
      <h3>The figures</h3>
      <div class="actions">{dataFiles.map(renderButton)}</div>
      <h3>The study's own files</h3>
      <p class="hint">
        Drop them on this page to open them again, or put them in one directory and run{' '}
        <code>houserule run {SCENARIO_FILE}</code>
      </p>
      <div class="actions">
        {listFiles(workspace).map(({ file, text }) => (
          <Button key={file} onClick={() => downloadFile(file, text)}>
            {file}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
