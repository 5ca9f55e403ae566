import { Button, Dialog, IconButton } from '@isorama/ui';
import { CircleAlert, Info, TriangleAlert, X } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import type { OutputLine } from '../model/output';
import { focusPanel } from './focus-panel';
import { useEditor } from './use-editor';

const LEVEL_ICONS = { info: Info, warning: TriangleAlert, error: CircleAlert };
/** An error stays until it is dismissed. */
const SHOWN_MS = { info: 5000, warning: 10_000, error: undefined };
const MAX_POPUPS = 3;

export function LevelIcon({ level }: { level: OutputLine['level'] }) {
  const Icon = LEVEL_ICONS[level];
  return <Icon size={14} className={`level-${level}`} role="img" aria-label={level} />;
}

export function Popups() {
  const { output } = useEditor();
  const [lines, setLines] = useState<readonly OutputLine[]>([]);
  const dismiss = (line: OutputLine) => setLines((all) => all.filter((other) => other !== line));

  useEffect(() => {
    const show = (line: OutputLine) => {
      setLines((all) => [...all.filter(({ text }) => text !== line.text), line].slice(-MAX_POPUPS));
      if (SHOWN_MS[line.level]) setTimeout(() => dismiss(line), SHOWN_MS[line.level]);
    };
    // Some were said while the editor was starting.
    output.state
      .getState()
      .lines.filter(({ popup }) => popup)
      .forEach(show);
    return output.popups.listen(show);
  }, [output]);

  return (
    <div className="popups" role="region" aria-label="Messages" aria-live="polite">
      {lines.map((line) => (
        <div key={line.id} className="popup" role={line.level === 'error' ? 'alert' : 'status'}>
          <LevelIcon level={line.level} />
          <span>{line.text}</span>
          <IconButton icon={X} label="Dismiss" onClick={() => dismiss(line)} />
        </div>
      ))}
    </div>
  );
}

/** The open dialog, and above it the first question that waits. */
export function Dialogs() {
  const editor = useEditor();
  const Open = useStore(editor.state, (state) => state.dialog);
  const question = useStore(editor.questions.state, ({ waiting }) => waiting.at(0));
  useFocusReturn(Open !== undefined || question !== undefined);
  return (
    <>
      {Open && <Open onClose={() => editor.showDialog(undefined)} />}
      {question && (
        <Dialog
          key={question.title}
          title={question.title}
          description={question.message}
          widthPx={480}
          onClose={() => question.answer(undefined)}
          actions={question.choices.map((choice, index, { length }) => (
            <Button
              key={choice}
              autoFocus={index === length - 1}
              variant={index === length - 1 ? 'primary' : 'default'}
              onClick={() => question.answer(choice)}
            >
              {choice}
            </Button>
          ))}
        />
      )}
    </>
  );
}

/** These dialogs have no trigger to go back to, so the focus returns to the last panel it was in. */
function useFocusReturn(open: boolean): void {
  const last = useRef<{ element: HTMLElement; panel: string }>(undefined);
  useEffect(() => {
    const note = ({ target }: FocusEvent) => {
      if (!(target instanceof HTMLElement)) return;
      const panel = target.closest<HTMLElement>('[data-panel]')?.dataset.panel;
      if (panel) last.current = { element: target, panel };
    };
    addEventListener('focusin', note);
    return () => removeEventListener('focusin', note);
  }, []);
  useEffect(() => {
    if (open || !last.current || document.activeElement !== document.body) return;
    const { element, panel } = last.current;
    // The dialog's work may have removed it, as it does the row of a renamed file.
    if (element.isConnected) element.focus({ preventScroll: true });
    else focusPanel(panel);
  }, [open]);
}
