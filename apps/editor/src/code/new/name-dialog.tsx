import { PropertyRow, TextField } from '@isorama/ui';
import { useState } from 'react';
import type { Editor } from '../../model';
import { FormDialog, type FormDialogProps } from '../../workspace/form-dialog';

interface NameDialogProps extends Omit<FormDialogProps, 'onSubmit' | 'verb'> {
  placeholder: string;
  onSubmit(name: string): unknown;
}

function NameDialog({ placeholder, onSubmit, ...dialog }: NameDialogProps) {
  const [name, setName] = useState('');
  return (
    <FormDialog {...dialog} verb="Create" onSubmit={() => onSubmit(name)}>
      <PropertyRow label="Name">
        <TextField
          live
          autoFocus
          label="Name"
          value={name}
          onChange={setName}
          placeholder={placeholder}
        />
      </PropertyRow>
    </FormDialog>
  );
}

const TEXTS = {
  role: {
    title: 'New role',
    description:
      'A kind of unit, with a machine that decides for it. It is added to the project’s game.',
    placeholder: 'night guard',
  },
  node: {
    title: 'New node',
    description: 'A class of object to place in scenes. It is added to the project’s game.',
    placeholder: 'alarm bell',
  },
  script: {
    title: 'New script',
    description: 'One file that drives a Unit.',
    placeholder: 'lookout',
  },
};

/** Asks for a name, and writes an example under it. `onMade` gets the path of a script. */
export function askForNew(
  editor: Editor,
  kind: keyof typeof TEXTS,
  onMade?: (path: string) => void,
) {
  async function onSubmit(name: string) {
    const { createDefinition, createScript } = await import('./create');
    if (kind === 'script') await createScript(editor, name, onMade);
    else await createDefinition(editor, kind, name);
  }
  editor.showDialog(({ onClose }) => <NameDialog {...TEXTS[kind]} {...{ onSubmit, onClose }} />);
}
