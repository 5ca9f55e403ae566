import { forEachDiagnostic, linter, lintGutter, type Diagnostic } from '@codemirror/lint';
import { StateEffect, type Extension, type Text } from '@codemirror/state';
import { showPanel, ViewPlugin, type EditorView, type Panel } from '@codemirror/view';
import { gamesOf } from '../../game';
import type { CodeTab } from '../code-tab';
import { matchFaultsOf } from '../match-faults';
import { faultsIn, type Fault } from '../reading/faults';

const PAUSE_MS = 400;

/** Something other than the text has changed, which may mend or break it. */
const checkAgain = StateEffect.define<null>();

function diagnosticOf(doc: Text, fault: Fault): Diagnostic {
  const { message } = fault;
  const severity = fault.isWarning ? 'warning' : 'error';
  if (!('line' in fault)) return { message, severity, from: fault.from, to: fault.to };
  const { text, to } = doc.line(Math.max(1, Math.min(fault.line, doc.lines)));
  return { message, severity, from: to - text.trimStart().length, to };
}

/** Marks what is wrong in a tab's text, and lists it below. */
export function errors({ editor, document }: CodeTab): Extension {
  const check = async ({ state: { doc } }: EditorView) =>
    (await faultsIn(editor, document)).map((fault) => diagnosticOf(doc, fault));
  const watcher = ViewPlugin.define((view) => {
    const again = () => view.dispatch({ effects: checkAgain.of(null) });
    // A match's faults are dropped in the middle of an edit, when the view can take no other.
    const soon = () => queueMicrotask(again);
    const stops = [
      editor.disk.changed.listen(soon),
      editor.state.subscribe(({ entries }, before) => entries !== before.entries && soon()),
      gamesOf(editor).state.subscribe(
        ({ trusted }, before) => trusted !== before.trusted && soon(),
      ),
      matchFaultsOf(editor).subscribe(soon),
    ];
    return { destroy: () => stops.forEach((stop) => stop()) };
  });
  return [
    linter(check, {
      delay: PAUSE_MS,
      needsRefresh: ({ transactions }) =>
        transactions.some(({ effects }) => effects.some((effect) => effect.is(checkAgain))),
    }),
    lintGutter(),
    watcher,
    showPanel.of(errorList),
  ];
}

/** A row for each error, which takes the cursor there. */
function errorList(view: EditorView): Panel {
  const dom = Object.assign(document.createElement('div'), {
    className: 'code-faults',
    role: 'status',
    ariaLabel: 'Errors in this file',
  });
  let shown = '';
  function update() {
    const rows: { text: string; anchor: number; severity: string }[] = [];
    forEachDiagnostic(view.state, ({ message, severity }, anchor) => {
      rows.push({
        text: `Line ${view.state.doc.lineAt(anchor).number}: ${message}`,
        anchor,
        severity,
      });
    });
    if (shown === (shown = JSON.stringify(rows))) return;
    const buttons = rows.map(({ text, anchor, severity }) =>
      Object.assign(document.createElement('button'), {
        className: `level-${severity}`,
        textContent: text,
        onclick() {
          view.dispatch({ selection: { anchor }, scrollIntoView: true });
          view.focus();
        },
      }),
    );
    dom.replaceChildren(...buttons);
  }
  update();
  return { dom, update };
}
