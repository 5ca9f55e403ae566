import { PropertyRow, Select, TextField } from '@isorama/ui';
import { useState } from 'react';
import { useStore } from 'zustand';
import { fileNameOf } from '../model';
import { FormDialog } from '../workspace/form-dialog';
import { useEditor } from '../workspace/use-editor';
import { exportGame, scenesIn, type ExportChoices } from './exporting';

const ZIP = /\.zip$/i;
const FORMATS = [
  { value: 'folder', label: 'A folder, for any web server' },
  { value: 'zip', label: 'A zip, for itch.io' },
];

export function ExportDialog({ first, onClose }: { first: ExportChoices; onClose(): void }) {
  const editor = useEditor();
  const unsaved = useStore(editor.disk.state, (state) => state.unsaved);
  const [choices, setChoices] = useState(first);
  const change = (part: Partial<ExportChoices>) => setChoices({ ...choices, ...part });
  const isZip = ZIP.test(choices.out.trim());
  const place = isZip ? 'File' : 'Folder';
  const names = unsaved.map(({ path }) => fileNameOf(path)).join(', ');

  return (
    <FormDialog
      title="Export game"
      description="Writes a web page that plays the game. Exporting runs the game’s code, as Play does."
      verb={unsaved.length > 0 ? 'Save and Export' : 'Export'}
      onSubmit={() => exportGame(editor, choices)}
      onClose={onClose}
    >
      <PropertyRow label="Title" description="It is kept in isorama.json.">
        <TextField
          live
          autoFocus
          label="Title"
          placeholder="The name of the project’s folder"
          value={choices.title}
          onChange={(title) => change({ title })}
        />
      </PropertyRow>
      <PropertyRow
        label="First scene"
        description="The scenes that its Exits lead to come with it."
      >
        <Select
          label="First scene"
          options={scenesIn(editor)}
          value={choices.scene}
          onChange={(scene) => change({ scene })}
        />
      </PropertyRow>
      <PropertyRow label="Format">
        <Select
          label="Format"
          options={FORMATS}
          value={isZip ? 'zip' : 'folder'}
          onChange={(format) =>
            change({ out: choices.out.trim().replace(ZIP, '') + (format === 'zip' ? '.zip' : '') })
          }
        />
      </PropertyRow>
      <PropertyRow label={place} description="A path in the project’s folder.">
        <TextField live label={place} value={choices.out} onChange={(out) => change({ out })} />
      </PropertyRow>
      {unsaved.length > 0 && (
        <div className="property-note">Your edits to {names} will be saved first.</div>
      )}
    </FormDialog>
  );
}
