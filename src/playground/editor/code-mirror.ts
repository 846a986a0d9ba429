/** A text editor for one file, with completion and underlined errors. It inserts nothing that the user did not choose. */
import {
  acceptCompletion,
  autocompletion,
  type CompletionSource,
  moveCompletionSelection,
  selectedCompletion,
} from '@codemirror/autocomplete';
import { defaultKeymap, indentLess, indentMore } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { bracketMatching, HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, lintKeymap, setDiagnostics } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import { Annotation, type Text } from '@codemirror/state';
import { type Command, drawSelection, EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { SourceLocation } from '../../input/errors.js';
import type { Finding } from '../../study/authoring/findings.js';
import type { OpenStudy } from '../storage/open-study.js';
import { listFiles, replaceFileText, SCENARIO_FILE } from '../workspace.js';
import { listSuggestions } from './completion.js';
import { listStudyNames } from './study-names.js';
import { computeChange, computeIndentation } from './text-changes.js';

export interface Editor {
  /** Shows the study's current text. */
  updateText(): void;
  showFindings(findings: Finding[]): void;
  moveCursor(at: SourceLocation): void;
  destroy(): void;
}

const EXTERNAL_CHANGE = Annotation.define<true>();

const COLOURS = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--code-key)' },
  { tag: tags.string, color: 'var(--code-text)' },
  { tag: tags.comment, color: 'var(--faint)', fontStyle: 'italic' },
  { tag: tags.punctuation, color: 'var(--faint)' },
]);

function createCompletionSource(study: OpenStudy, kind: 'scenario' | 'rule'): CompletionSource {
  const schemas = import('#generated/schemas');
  return async (context) => {
    const word = context.matchBefore(/(\.\/)?[a-z][\w-]*|\.\//i);
    if ((!word && !context.explicit) || context.matchBefore(/#.*|\b(doc|title|name): .*/)) return null;
    const from = word?.from ?? context.pos;
    const suggestions = listSuggestions(
      context.state.sliceDoc(0, from),
      (await schemas).default[kind],
      kind,
      listStudyNames(study.workspace),
    );
    const options = suggestions.map(({ label, info, isKey, isOwn }) => ({
      label,
      info,
      apply: isKey ? `${label}: ` : label,
      boost: isOwn ? 50 : 0,
    }));
    return { from, options, validFor: /^(\.\/)?[\w-]*$/ };
  };
}

/** From `column` to `endColumn`; or the word at `column`; or the whole line. */
function getRange(text: Text, { line = 1, column, endColumn }: SourceLocation): { from: number; to: number } {
  const { from, to, text: lineText } = text.line(Math.min(line, text.lines));
  const word = column && /^(?:[\w./-]+|\S)/.exec(lineText.slice(column - 1));
  if (!word) return { from, to };
  return {
    from: from + column - 1,
    to: Math.min(to, from + Math.max(endColumn ?? column + word[0].length, column) - 1),
  };
}

const insertNewLine: Command = (view) => {
  const { from } = view.state.selection.main;
  const lineBefore = view.state.sliceDoc(view.state.doc.lineAt(from).from, from);
  view.dispatch(view.state.replaceSelection(`\n${computeIndentation(lineBefore)}`), {
    scrollIntoView: true,
    userEvent: 'input',
  });
  return true;
};

const acceptFirstCompletion: Command = (view) => {
  if (!selectedCompletion(view.state)) moveCompletionSelection(true)(view);
  return acceptCompletion(view);
};

/** The editor has no undo history of its own: the study's covers the form and every file. */
export function createEditor(parent: HTMLElement, study: OpenStudy, file: string): Editor {
  const getText = (): string => listFiles(study.workspace).find((source) => source.file === file)?.text ?? '';
  const view = new EditorView({
    parent,
    doc: getText(),
    extensions: [
      lineNumbers(),
      drawSelection(),
      highlightActiveLine(),
      bracketMatching(),
      yaml(),
      syntaxHighlighting(COLOURS),
      // With nothing selected, Enter starts a new line and does not accept a suggestion.
      autocompletion({
        selectOnOpen: false,
        icons: false,
        override: [createCompletionSource(study, file === SCENARIO_FILE ? 'scenario' : 'rule')],
      }),
      keymap.of([
        { key: 'Enter', run: insertNewLine, shift: insertNewLine },
        { key: 'Tab', run: (target) => acceptFirstCompletion(target) || indentMore(target), shift: indentLess },
        ...defaultKeymap,
        ...searchKeymap,
        ...lintKeymap,
      ]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': file }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((transaction) => transaction.annotation(EXTERNAL_CHANGE)))
          study.setWorkspace(replaceFileText(study.workspace, file, state.doc.toString()), file);
      }),
    ],
  });
  return {
    updateText() {
      const [shown, text] = [view.state.doc.toString(), view.state.toText(getText()).toString()];
      if (shown === text) return;
      const changes = computeChange(shown, text);
      const cursor = view.hasFocus && {
        selection: { anchor: changes.from + changes.insert.length },
        scrollIntoView: true,
      };
      view.dispatch({ changes, annotations: EXTERNAL_CHANGE.of(true), ...cursor });
    },
    showFindings(findings) {
      const diagnostics = findings.map(
        ({ at, severity, cause, fix }): Diagnostic => ({
          ...getRange(view.state.doc, at),
          severity: severity === 'error' ? 'error' : 'warning',
          message: fix ? `${cause}\n${fix}` : cause,
        }),
      );
      view.dispatch(setDiagnostics(view.state, diagnostics));
    },
    moveCursor(at) {
      view.dispatch({ selection: { anchor: getRange(view.state.doc, at).from }, scrollIntoView: true });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}
