import { messageOf } from '@isorama/sim-core/error';
import { Button, Dialog } from '@isorama/ui';
import { useId, useState, type FormEvent, type ReactNode } from 'react';

export interface FormDialogProps {
  title: string;
  description?: string;
  /** The main button's text. */
  verb: string;
  /** The dialog closes when this is done. What it throws or rejects with is shown there instead. */
  onSubmit(): unknown;
  onClose(): void;
  children?: ReactNode;
}

/** Some rows to fill in, and one thing to do with them. */
export function FormDialog({ verb, onSubmit, children, ...dialog }: FormDialogProps) {
  const form = useId();
  const [fault, setFault] = useState<string>();
  const [busy, setBusy] = useState(false);

  async function submit(event: FormEvent) {
    event.preventDefault();
    setBusy(true);
    try {
      await onSubmit();
      dialog.onClose();
    } catch (error) {
      setFault(messageOf(error));
      setBusy(false);
    }
  }

  const actions = (
    <>
      <Button disabled={busy} onClick={dialog.onClose}>
        Cancel
      </Button>
      <Button variant="primary" type="submit" form={form} disabled={busy}>
        {verb}
      </Button>
    </>
  );
  // It stays until its work is done, so that no edit can get in that work's way.
  const close = () => !busy && dialog.onClose();
  return (
    <Dialog {...dialog} actions={actions} onClose={close}>
      <form
        id={form}
        className="dialog-form"
        onSubmit={submit}
        onChange={() => setFault(undefined)}
      >
        {children}
        {fault && (
          <div className="property-error" role="alert">
            {fault}
          </div>
        )}
      </form>
    </Dialog>
  );
}
