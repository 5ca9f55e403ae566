import { autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, indentWithTab } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { json } from '@codemirror/lang-json';
import { bracketMatching, foldGutter, indentOnInput, indentUnit } from '@codemirror/language';
import {
  gotoLine,
  highlightSelectionMatches,
  openSearchPanel,
  search,
  searchKeymap,
} from '@codemirror/search';
import { EditorState, type Extension, type StateEffect } from '@codemirror/state';
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { kindOf } from '../../model';
import type { CodeTab } from '../code-tab';
import { completion } from './completion';
import { catchUp, documentLink } from './document-link';
import { errors } from './errors';
import { theme } from './theme';

/** The cursor, folds and scroll position of each tab that is not in front. */
const putAside = new WeakMap<CodeTab, { state: EditorState; scrollTo: StateEffect<unknown> }>();

/** Shows a tab's text in `parent`, until `signal` is aborted. */
export function mount(tab: CodeTab, parent: HTMLElement, signal: AbortSignal): void {
  const { document } = tab;
  const before = putAside.get(tab);
  const view = new EditorView({
    parent,
    ...(before ?? { doc: document.text, extensions: extensionsFor(tab) }),
  });
  catchUp(view, tab);
  // The arrow keys go on from tab to tab.
  if (!parent.ownerDocument.activeElement?.matches('[role=tab]:focus-visible')) view.focus();

  function meetRequest() {
    const { wanted } = tab.state.getState();
    if (!wanted) return;
    tab.state.setState({ wanted: undefined });
    view.focus();
    if (wanted.line) goToLine(view, wanted.line);
  }
  meetRequest();

  const stops = [
    tab.state.subscribe(meetRequest),
    document.subscribe(({ cause }) => catchUp(view, tab, cause === 'undo' || cause === 'redo')),
  ];
  signal.addEventListener('abort', () => {
    for (const stop of stops) stop();
    putAside.set(tab, { state: view.state, scrollTo: view.scrollSnapshot() });
    view.destroy();
  });
}

function goToLine(view: EditorView, number: number): void {
  const { doc } = view.state;
  const line = doc.line(Math.max(1, Math.min(number, doc.lines)));
  const anchor = line.to - line.text.trimStart().length;
  view.dispatch({
    selection: { anchor },
    effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
  });
}

function extensionsFor(tab: CodeTab): Extension {
  const { path, document } = tab;
  const kind = kindOf(path);
  return [
    documentLink(tab),
    keymap.of([
      { key: 'Ctrl-g', run: gotoLine },
      { key: 'Ctrl-h', mac: 'Cmd-Alt-f', run: openSearchPanel },
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...searchKeymap,
      indentWithTab,
    ]),
    kind === 'text' ? [] : kind === 'json' ? json() : javascript({ typescript: true }),
    indentUnit.of(/^(\t| {2,8})(?=[^\s*])/m.exec(document.text)?.[1] ?? '  '),
    EditorView.contentAttributes.of({ 'aria-label': path }),
    EditorState.allowMultipleSelections.of(true),
    [lineNumbers(), foldGutter(), highlightActiveLine(), highlightActiveLineGutter()],
    [drawSelection(), highlightSpecialChars(), highlightSelectionMatches(), search({ top: true })],
    [indentOnInput(), bracketMatching(), closeBrackets(), autocompletion()],
    completion(kind === 'script'),
    errors(tab),
    theme,
  ];
}
