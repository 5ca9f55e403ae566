import { Button, Dialog, IconButton, Message } from '@isorama/ui';
import { CircleAlert, Info, TriangleAlert, X } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { MAX_POPUPS, type OutputLine } from '../model/output';
import { focusPanel } from './focus-panel';
import { useEditor } from './use-editor';

const LEVEL_ICONS = { info: Info, warning: TriangleAlert, error: CircleAlert };
const SHOWN_MS = { info: 5000, warning: 10_000, error: 15_000 };
const OFFER_SHOWN_MS = 20_000;

export function LevelIcon({ level }: { level: OutputLine['level'] }) {
  const Icon = LEVEL_ICONS[level];
  return <Icon size={14} className={`level-${level}`} role="img" aria-label={level} />;
}

export function Popups() {
  const popups = useStore(useEditor().output.state, (state) => state.popups);
  return (
    <div className="popups" role="region" aria-label="Messages" aria-live="polite">
      {popups.slice(-MAX_POPUPS).map((line) => (
        <Popup key={line.id} line={line} />
      ))}
    </div>
  );
}

function Popup({ line }: { line: OutputLine }) {
  const editor = useEditor();
  const { output } = editor;
  const { level, offer } = line;
  const [pointedAt, setPointedAt] = useState(false);
  useEffect(() => {
    if (line.lasting || pointedAt) return;
    const shownMs = line.offer ? OFFER_SHOWN_MS : SHOWN_MS[line.level];
    const timer = setTimeout(() => output.dismiss(line), shownMs);
    return () => clearTimeout(timer);
  }, [output, line, pointedAt]);
  return (
    <div
      className="popup"
      role={level === 'error' ? 'alert' : 'status'}
      onPointerMove={() => setPointedAt(true)}
      onPointerLeave={() => setPointedAt(false)}
    >
      <LevelIcon level={level} />
      <span>
        <Message text={line.text} />
      </span>
      {offer && <Button onClick={() => void editor.attempt(offer.run)}>{offer.label}</Button>}
      <IconButton icon={X} label="Dismiss" onClick={() => output.dismiss(line)} />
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
