import { InputError } from '@isorama/sim-core/error';
import { PropertyRow, TextField } from '@isorama/ui';
import { useState } from 'react';
import { FormDialog, type FormDialogProps } from '../workspace/form-dialog';
import { useEditor } from '../workspace/use-editor';
import { faultOfNewPath, typedPath } from './scene-path';

export interface PathDialogProps extends Omit<FormDialogProps, 'onSubmit'> {
  /** It also says which kind of file is meant. */
  suggestion: string;
  onSubmit(path: string): unknown;
}

/** Asks for the path of a file that does not exist yet. */
export function PathDialog({ suggestion, onSubmit, children, ...dialog }: PathDialogProps) {
  const editor = useEditor();
  const [typed, setTyped] = useState(suggestion);

  function submit() {
    const path = typedPath(typed, suggestion);
    const fault = faultOfNewPath(editor, path);
    if (fault) throw new InputError(fault);
    return onSubmit(path);
  }

  return (
    <FormDialog {...dialog} onSubmit={submit}>
      <PropertyRow label="File">
        <TextField
          live
          autoFocus
          label="File"
          value={typed}
          onChange={setTyped}
          onFocus={({ target }) => {
            target.setSelectionRange(typed.lastIndexOf('/') + 1, typed.lastIndexOf('.'));
          }}
        />
      </PropertyRow>
      {children}
    </FormDialog>
  );
}
