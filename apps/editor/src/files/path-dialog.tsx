import { InputError } from '@isorama/sim-core/error';
import { PropertyRow, TextField } from '@isorama/ui';
import { useState } from 'react';
import { FormDialog, type FormDialogProps } from '../workspace/form-dialog';
import { useEditor } from '../workspace/use-editor';
import { faultOfNewPath, typedPath } from './scene-path';

export interface PathDialogProps extends Omit<FormDialogProps, 'onSubmit'> {
  /** It also says which kind of file is meant. */
  suggestion: string;
  /** The suggestion is the path of what is being renamed. A folder's ends in a slash. */
  renames?: boolean;
  onSubmit(path: string): unknown;
}

/** Asks for the path of a file that does not exist yet. */
export function PathDialog({
  suggestion,
  renames,
  onSubmit,
  children,
  ...dialog
}: PathDialogProps) {
  const editor = useEditor();
  const first = suggestion.replace(/\/$/, '');
  const label = first === suggestion ? 'File' : 'Folder';
  const [typed, setTyped] = useState(first);

  function submit() {
    const path = typedPath(typed, suggestion);
    const fault = faultOfNewPath(editor, path, renames ? first : undefined);
    if (fault) throw new InputError(fault);
    return onSubmit(path);
  }

  return (
    <FormDialog {...dialog} onSubmit={submit}>
      <PropertyRow label={label}>
        <TextField
          live
          autoFocus
          label={label}
          value={typed}
          onChange={setTyped}
          onFocus={({ target }) => {
            const end = label === 'File' ? typed.lastIndexOf('.') : typed.length;
            target.setSelectionRange(typed.lastIndexOf('/') + 1, end);
          }}
        />
      </PropertyRow>
      {children}
    </FormDialog>
  );
}
