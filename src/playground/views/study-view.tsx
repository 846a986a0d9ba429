/** One open study: its form or text on one side, and its results on the other. */
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { InputError, SourceLocation } from '../../input/errors.js';
import type { Finding } from '../../study/authoring/findings.js';
import { analysisClient, formClient } from '../clients/service-client.js';
import { useFileDrop } from '../hooks/use-file-drop.js';
import { useJobs } from '../hooks/use-jobs.js';
import { useService } from '../hooks/use-service.js';
import type { OpenStudy } from '../storage/open-study.js';
import type { Session } from '../storage/session.js';
import { applyEdits, copyRule, deleteRuleFile, openFiles } from '../study-actions.js';
import { listFiles, SCENARIO_FILE } from '../workspace.js';
import { Downloads } from './dialogs/downloads.js';
import { Gallery } from './dialogs/gallery.js';
import { ImportDialog, type ImportRequest } from './dialogs/import.js';
import { Share } from './dialogs/share.js';
import { StudyList, VersionList } from './dialogs/studies.js';
import { Editors } from './editors.js';
import { FormContext, type FormState, IsCurrentContext } from './form/context.js';
import { FormView } from './form/form-view.js';
import { Results } from './results/results.js';
import { Button, CloseButton, Message, Tabs } from './widgets.js';

/** The first figures come before the form is read again, and the check waits for a pause in the typing. */
const DELAY_MILLISECONDS = { form: 30, check: 400 };
const MENU = ['Studies', 'Examples', 'Download', 'Share'] as const;
const FORM_UNAVAILABLE = {
  code: 'form-unavailable',
  cause: 'Creatures cannot be added while the form cannot read the scenario.',
  fix: 'Correct its text, and drop the file again.',
};

function formatSaveStatus({ key, pendingEditCount, pendingSaveCount, hasFailedSave }: OpenStudy): string {
  if (pendingEditCount + pendingSaveCount > 0) return 'Saving…';
  return hasFailedSave ? 'Not saved' : key ? 'Saved' : '';
}

export function StudyView({ session, study }: { session: Session; study: OpenStudy }): VNode {
  const { workspace } = study;
  const [view, setView] = useState<'Form' | 'Text'>('Form');
  const [hasOpenedText, setOpenedText] = useState(false);
  const [pane, setPane] = useState<'Set up' | 'Results'>('Results');
  const [dialog, setDialog] = useState<(typeof MENU)[number] | 'History' | ImportRequest | null>(null);
  const [cursor, setCursor] = useState<SourceLocation>();
  const [isExact, setExact] = useState(false);
  const { run, questionRun } = useJobs(workspace, isExact);
  const form = useService(formClient, 'readForm', [workspace], DELAY_MILLISECONDS.form);
  // A dry run compiles all that the run does. It is needed only to locate every problem, once the run has met one.
  const needsDryRun = run.faults.length > 0 || run.figures?.hasUnusedInput === true;
  const checked = useService(analysisClient, 'checkFiles', [workspace, needsDryRun], DELAY_MILLISECONDS.check);
  const title = run.figures?.title;
  useEffect(() => {
    if (title) document.title = `${title} · houserule`;
  }, [title]);

  const { errors, warnings } = useMemo(() => {
    const found = (checked.isCurrent && checked.faults.length === 0 && checked.value) || [];
    const isRunError = ({ cause }: Finding): boolean => run.faults.some((fault) => fault.cause === cause);
    const toFinding = (fault: (typeof run.faults)[number]): Finding[] =>
      fault.at?.line ? [{ ...fault, at: fault.at, severity: 'error' }] : [];
    return { errors: run.faults.flatMap(toFinding), warnings: found.filter((finding) => !isRunError(finding)) };
  }, [run.faults[0], checked.isCurrent, checked.value]);
  const findings = useMemo(() => [...errors, ...warnings], [errors, warnings]);

  const reportRefusal = (action: Promise<unknown>): void =>
    void action.catch((error: InputError) => session.setNotice(error.fault));
  const selectView = (name: typeof view): void => {
    setView(name);
    if (name === 'Text') setOpenedText(true);
  };
  const showInEditor = (at: SourceLocation): void => {
    setCursor({ ...at });
    selectView('Text');
    setPane('Set up');
  };
  const receiveFiles = (files: File[]): void => {
    const address = typeof dialog === 'object' && dialog ? dialog.address : { side: 0, fight: 0 };
    const offerCreatures = (file: File | undefined): void => {
      setDialog(file && !form.faults[0] ? { address, file } : null);
      if (file && form.faults[0]) session.setNotice(FORM_UNAVAILABLE);
    };
    reportRefusal(openFiles(session, study, files).then(offerCreatures));
  };
  useFileDrop(receiveFiles);
  const renderRemedies = (at: SourceLocation | undefined): VNode => (
    <div class="actions">
      {at && listFiles(workspace).some(({ file }) => file === at.file) && (
        <Button onClick={() => showInEditor(at)}>Show it in the text</Button>
      )}
      {study.undoStack.length > 0 && <Button onClick={() => study.undo()}>Undo the last change</Button>}
    </div>
  );
  const formState: FormState | undefined =
    form.value && form.faults.length === 0
      ? {
          form: form.value,
          workspace,
          colours: run.figures?.colours,
          applyEdits: (edits, control) => applyEdits(study, edits, control),
          requestEdits: (...edits) => reportRefusal(applyEdits(study, edits)),
          copyRule: (index) =>
            reportRefusal(copyRule(study, index).then((file) => showInEditor({ file, line: Infinity }))),
          showInEditor,
          openScenario: (scenario) => session.openWorkspace({ scenario, rules: [] }),
          openImport: (address) => setDialog({ address }),
        }
      : undefined;
  const isFormCurrent = form.isCurrent && study.pendingEditCount === 0;
  const dialogProps = { session, study, workspace, onClose: () => setDialog(null) };

  return (
    <div class="app" data-pane={pane} data-view={view}>
      <header class="top">
        <span class="brand">
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M12 1.500l9.500 5.300v10.400L12 22.500l-9.500-5.300V6.800zM12 6l6 10H6zM12 1.500V6L2.500 6.800 6 16l-3.500 1.200M12 6l9.500.8L18 16l3.500 1.200M6 16l6 6.500 6-6.500" />
          </svg>
          <span>houserule</span>
        </span>
        <span class="motto">Change a rule, watch the odds move.</span>
        {MENU.map((name) => (
          <Button key={name} kind={name === 'Share' ? 'primary' : undefined} onClick={() => setDialog(name)}>
            {name}
          </Button>
        ))}
      </header>
      {session.notice && (
        <Message fault={session.notice}>
          <CloseButton label="Dismiss" onClick={() => session.setNotice(undefined)} />
        </Message>
      )}
      <main>
        <section class="setup" aria-label="Set up" aria-busy={!isFormCurrent}>
          <div class="bar">
            <Tabs names={['Form', 'Text']} selected={view} onSelect={selectView} />
            <span class="status saved">{formatSaveStatus(study)}</span>
            <Button kind="quiet" disabled={study.undoStack.length === 0} onClick={() => study.undo()}>
              Undo
            </Button>
            <Button kind="quiet" disabled={study.redoStack.length === 0} onClick={() => study.redo()}>
              Redo
            </Button>
            <Button kind="quiet" onClick={() => setDialog('History')}>
              History
            </Button>
          </div>
          <div class="editors" hidden={view !== 'Text'}>
            {hasOpenedText && (
              <Editors
                study={study}
                findings={findings}
                cursor={cursor}
                onDelete={(file) => reportRefusal(deleteRuleFile(study, file))}
              />
            )}
          </div>
          <div class="scroller" hidden={view !== 'Form'}>
            {view === 'Form' && form.faults[0] && (
              <Message fault={form.faults[0]}>{renderRemedies(form.faults[0].at ?? { file: SCENARIO_FILE })}</Message>
            )}
            {formState && (
              <FormContext.Provider value={formState}>
                <IsCurrentContext.Provider value={isFormCurrent}>
                  <FormView />
                </IsCurrentContext.Provider>
              </FormContext.Provider>
            )}
          </div>
        </section>
        <Results {...{ workspace, run, questionRun, warnings, isExact, setExact, renderRemedies }} />
      </main>
      <nav class="panes" aria-label="Panes">
        <p class={run.faults[0] ? 'gist' : `gist ${run.state}`}>{run.faults[0]?.cause ?? run.figures?.answer}</p>
        <Tabs names={['Set up', 'Results']} selected={pane} onSelect={setPane} />
      </nav>
      {dialog === 'Studies' && <StudyList {...dialogProps} />}
      {dialog === 'History' && <VersionList {...dialogProps} />}
      {dialog === 'Examples' && <Gallery {...dialogProps} />}
      {dialog === 'Download' && <Downloads {...dialogProps} run={run} />}
      {dialog === 'Share' && <Share {...dialogProps} />}
      {dialog && typeof dialog === 'object' && formState && (
        <FormContext.Provider value={formState}>
          <ImportDialog key={dialog.file} request={dialog} onFiles={receiveFiles} onClose={dialogProps.onClose} />
        </FormContext.Provider>
      )}
    </div>
  );
}
