import { BUILT_IN_LOOKS, isLookPath } from '@isorama/packs/frame';
import { isSettingsFile } from '@isorama/scene';
import { messageOf } from '@isorama/sim-core/error';
import { Button, Dialog, IconButton, PropertyRow, Select, TextField } from '@isorama/ui';
import { Upload } from 'lucide-react';
import { useCallback, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { freeScenePath, typedPath } from '../../files/scene-path';
import { fileNameOf, folderOf, kindOf, stemOf, type Editor } from '../../model';
import { useEditor } from '../../workspace/use-editor';
import { openLook } from '../open-look';
import { saveLook, type ReadFile } from './create';
import { FromAseprite, FromBuiltIn, FromSheet, type Reading } from './sources';
import '../looks.css';

interface NewLookOptions {
  /** The image or the Aseprite export to start with. */
  source?: string;
  /** Hears the path of the look, before its tab opens. */
  onMade?(path: string): unknown;
}

export function showNewLook(editor: Editor, options: NewLookOptions = {}): void {
  editor.showDialog(({ onClose }) => <NewLookDialog {...options} onClose={onClose} />);
}

/** Whether a look can be made from a file. */
export const isLookSource = (path: string) =>
  kindOf(path) === 'image' ||
  (kindOf(path) === 'json' &&
    !isSettingsFile(path) &&
    !/^(package(-lock)?|tsconfig.*)\.json$/.test(fileNameOf(path)));

function NewLookDialog({ source: first, onMade, onClose }: NewLookOptions & { onClose(): void }) {
  const editor = useEditor();
  const entries = useStore(editor.state, (state) => state.entries);
  const chooser = useRef<HTMLInputElement>(null);
  /** Files from this computer, by the paths that they will have. They are written with the look. */
  const [uploads, setUploads] = useState<ReadonlyMap<string, File>>(new Map());
  const paths = [...new Set([...uploads.keys(), ...entries.map(({ path }) => path)])].filter(
    isLookSource,
  );
  const [source, setSource] = useState(
    first && isLookSource(first)
      ? first
      : (paths.find((path) => kindOf(path) === 'image') ?? 'survivor'),
  );
  const [typed, setTyped] = useState<string>();
  const [failure, setFailure] = useState<string>();
  const [busy, setBusy] = useState(false);
  const read = useCallback<ReadFile>(
    async (path) => uploads.get(path) ?? editor.loadImage(path),
    [editor, uploads],
  );
  const home = folderOf(entries.find(({ path }) => kindOf(path) === 'image')?.path ?? 'art/');
  const stem = isLookPath(source) ? folderOf(source) + stemOf(source) : `${home}my-${source}`;
  const [suggestion, keepSuggestion] = useState({ source: '', path: '' });
  if (suggestion.source !== source)
    keepSuggestion({ source, path: freeScenePath(editor, stem, 'tsj') });

  function choose(next: string) {
    setSource(next);
    setFailure(undefined);
  }

  /** An export names its image, so the files keep their names, in a folder of their own if any is taken. */
  function bringIn(files: File[]) {
    const main = files.find(({ name }) => kindOf(name) === 'json') ?? files[0];
    const isFree = (folder: string) =>
      files.every(
        ({ name }) =>
          freeScenePath(editor, folder + stemOf(name), name.replace(/^.*\./, '')) === folder + name,
      );
    let folder = home;
    for (let count = 1; !isFree(folder) && count < 100; count++)
      folder = `${home}${stemOf(main.name)}-${count}/`;
    setUploads(new Map(files.map((file) => [folder + file.name, file])));
    choose(folder + main.name);
  }

  async function create({ make }: Reading) {
    const path = typedPath(typed ?? suggestion.path, suggestion.path);
    setBusy(true);
    try {
      const look = await make?.(path);
      if (!look) return;
      await saveLook(editor, path, { files: uploads.has(source) ? uploads : new Map(), ...look });
      await onMade?.(path);
      onClose();
      await openLook(editor, path);
    } catch (error) {
      setFailure(messageOf(error));
    } finally {
      setBusy(false);
    }
  }

  const options = [
    ...paths.map((path) => ({
      value: path,
      label: path,
      group: kindOf(path) === 'image' ? 'A sheet, or one picture' : 'Aseprite’s JSON',
    })),
    ...BUILT_IN_LOOKS.map((name) => ({
      value: name,
      label: name,
      group: 'A copy of a built-in look',
    })),
  ];
  const Source = !isLookPath(source)
    ? FromBuiltIn
    : kindOf(source) === 'image'
      ? FromSheet
      : FromAseprite;
  const body = (reading: Reading) => (
    <>
      <div className="dialog-form look-rows" onChange={() => setFailure(undefined)}>
        {reading.rows}
      </div>
      {reading.preview}
      <div className="look-dialog-end">
        <span className="property-error" role="alert">
          {reading.fault ?? failure}
        </span>
        <Button disabled={busy} onClick={onClose}>
          Cancel
        </Button>
        <Button
          variant="primary"
          disabled={busy || !reading.make}
          onClick={() => void create(reading)}
        >
          Create
        </Button>
      </div>
    </>
  );
  return (
    <Dialog
      title="New Look"
      description="The pictures of a unit, a pickup, a building or a projectile."
      widthPx={900}
      onClose={() => !busy && onClose()}
    >
      <div className="look-dialog">
        <div className="dialog-form">
          <PropertyRow label="From">
            <Select label="From" value={source} options={options} onChange={choose} />
            <IconButton
              icon={Upload}
              label="Bring in an image, or Aseprite’s JSON with its image, from this computer"
              onClick={() => chooser.current?.click()}
            />
            <input
              ref={chooser}
              type="file"
              hidden
              multiple
              accept=".png,.jpg,.jpeg,.gif,.webp,.bmp,.json"
              onChange={({ target }) => target.files?.length && bringIn([...target.files])}
            />
          </PropertyRow>
          <PropertyRow label="File">
            <TextField
              live
              label="File"
              value={typed ?? suggestion.path}
              onChange={(text) => (setTyped(text), setFailure(undefined))}
            />
          </PropertyRow>
        </div>
        <Source key={source} {...{ source, read }}>
          {body}
        </Source>
      </div>
    </Dialog>
  );
}
