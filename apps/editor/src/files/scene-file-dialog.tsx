import { Button, Dialog, PropertyRow, TextField } from '@isorama/ui';
import { useId, useState, type FormEvent, type ReactNode } from 'react';
import { messageOf } from '../model/output';
import { useEditor } from '../workspace/use-editor';
import { faultOfNewPath, scenePathOf } from './scene-path';

export interface SceneFileDialogProps {
  title: string;
  description?: string;
  /** The main button's text. */
  verb: string;
  suggestion: string;
  /** Default: a scene. */
  kind?: 'scene' | 'world';
  /** What it rejects with is shown in the dialog. */
  onSubmit(path: string): Promise<unknown>;
  onClose(): void;
  children?: ReactNode;
}

/** Asks for the path of a scene file that does not exist yet. */
export function SceneFileDialog(props: SceneFileDialogProps) {
  const { title, description, suggestion, onClose } = props;
  const editor = useEditor();
  const form = useId();
  const [typed, setTyped] = useState(suggestion);
  const [fault, setFault] = useState<string>();
  const [busy, setBusy] = useState(false);

  function submit(event: FormEvent) {
    event.preventDefault();
    const path = scenePathOf(typed, props.kind);
    const refusal = faultOfNewPath(editor, path);
    if (refusal) return setFault(refusal);
    setBusy(true);
    props.onSubmit(path).then(onClose, (error: unknown) => {
      setFault(messageOf(error));
      setBusy(false);
    });
  }

  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" type="submit" form={form} disabled={busy}>
        {props.verb}
      </Button>
    </>
  );
  return (
    <Dialog {...{ title, description, onClose, actions }}>
      <form id={form} className="dialog-form" onSubmit={submit}>
        <PropertyRow label="File" error={fault}>
          <TextField
            live
            autoFocus
            label="File"
            value={typed}
            aria-invalid={fault !== undefined}
            onChange={(text) => {
              setTyped(text);
              setFault(undefined);
            }}
            onFocus={({ target }) => {
              target.setSelectionRange(typed.lastIndexOf('/') + 1, typed.lastIndexOf('.'));
            }}
          />
        </PropertyRow>
        {props.children}
      </form>
    </Dialog>
  );
}
