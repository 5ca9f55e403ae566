import type { Cut, Size } from '@isorama/scene';
import { InputError, messageOf } from '@isorama/sim-core/error';
import {
  Button,
  Dialog,
  IconButton,
  NumberField,
  PropertyRow,
  Select,
  TextField,
} from '@isorama/ui';
import { Upload as UploadIcon } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { freeScenePath } from '../files/scene-path';
import type { Dropped } from '../files/use-file-drop';
import { extensionOf, folderOf, kindOf, stemOf, type Editor } from '../model';
import type { Camera } from '../model/tileset-tab';
import {
  centring,
  createSheet,
  freeTilesetPath,
  guessCutting,
  type Cutting,
} from '../tiles/new-tileset';
import { IMAGE_TYPES } from './collection-dialog';
import { CutPreview, CutRows } from './cut/cut-preview';

/** `image` is what to cut, if that is known. */
export function showNewTileset(editor: Editor, image?: Dropped): void {
  editor.showDialog(({ onClose }) => <NewTilesetDialog {...{ editor, image, onClose }} />);
}

interface Sheet extends Size {
  path: string;
  picture: HTMLImageElement;
  name: string;
  cutting: Cutting;
}

/** A picture from this computer. It joins the project, at `path`, only when the tileset is made. */
interface Upload {
  path: string;
  file: File;
}

async function measure(editor: Editor, path: string, file?: File): Promise<Sheet> {
  const src = file ? URL.createObjectURL(file) : editor.files.url(path);
  const picture = Object.assign(new Image(), { src });
  await picture
    .decode()
    .catch(() => Promise.reject(new InputError(`${path} is not an image, or it is damaged.`)))
    .finally(() => URL.revokeObjectURL(src));
  const size = { width: picture.naturalWidth, height: picture.naturalHeight };
  const name = stemOf(freeTilesetPath(editor, folderOf(path), stemOf(path)));
  return { path, picture, name, ...size, cutting: guessCutting(editor.tab?.scene.map, size) };
}

/** Its copy is to lie beside the file in front. */
function uploadOf(editor: Editor, file: File): Upload {
  const stem = folderOf(editor.document?.path ?? '') + stemOf(file.name);
  return { path: freeScenePath(editor, stem, extensionOf(file.name)), file };
}

function NewTilesetDialog(props: { editor: Editor; image?: Dropped; onClose(): void }) {
  const { editor, image, onClose } = props;
  const entries = useStore(editor.state, (state) => state.entries);
  const images = entries.map(({ path }) => path).filter((path) => kindOf(path) === 'image');
  const chooser = useRef<HTMLInputElement>(null);
  const [upload, setUpload] = useState(image instanceof File ? uploadOf(editor, image) : undefined);
  const [path, setPath] = useState(upload?.path ?? `${image ?? images.at(0) ?? ''}`);
  const [camera, setCamera] = useState<Camera>();
  const [measured, setSheet] = useState<Sheet>();
  const [fault, setFault] = useState<string>();
  const chosenUpload = upload?.path === path ? upload : undefined;
  const file = chosenUpload?.file;
  const sheet = measured?.path === path ? measured : undefined;
  const fail = (error: unknown) => setFault(messageOf(error));

  useEffect(() => {
    let wanted = path !== '';
    setFault(undefined);
    setCamera(undefined);
    if (wanted)
      measure(editor, path, file).then(
        (found) => wanted && setSheet(found),
        (error) => wanted && fail(error),
      );
    return () => void (wanted = false);
  }, [editor, path, file]);

  function bringIn(chosen: File) {
    const made = uploadOf(editor, chosen);
    setUpload(made);
    setPath(made.path);
  }

  const cut = (change: Partial<Cutting>) =>
    sheet && setSheet({ ...sheet, cutting: { ...sheet.cutting, ...change } });
  const offset = sheet?.cutting.offset ?? { x: 0, y: 0 };
  const offsetField = (axis: 'x' | 'y') => {
    const set = (value: number) => cut({ offset: { ...offset, [axis]: value } });
    return (
      <NumberField
        label={`Offset ${axis}`}
        prefix={axis}
        integer
        unit="px"
        disabled={!sheet}
        value={offset[axis]}
        onPreview={set}
        onChange={set}
      />
    );
  };
  const recut = (change: Partial<Cut>) => {
    const x = change.tileWidth ? centring(editor.tab?.scene.map, change.tileWidth) : offset.x;
    cut({ ...change, offset: { ...offset, x } });
  };
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button
        variant="primary"
        disabled={!sheet}
        onClick={() =>
          sheet &&
          void createSheet(editor, sheet.name, path, sheet, sheet.cutting, file).then(onClose, fail)
        }
      >
        Create
      </Button>
    </>
  );
  return (
    <Dialog
      title="New Tileset from Image"
      description={`It is saved beside the image${editor.tab ? ' and added to this scene' : ''}.`}
      widthPx={940}
      {...{ onClose, actions }}
    >
      <div className="new-tileset">
        <div className="dialog-form">
          <PropertyRow label="Image">
            <Select
              label="Image"
              value={path}
              options={[...new Set([...images, ...(upload ? [upload.path] : [])])]}
              onChange={setPath}
            />
            <IconButton
              icon={UploadIcon}
              label="Bring in an image from this computer"
              onClick={() => chooser.current?.click()}
            />
            <input
              ref={chooser}
              type="file"
              hidden
              accept={IMAGE_TYPES}
              onChange={({ target }) => target.files?.[0] && bringIn(target.files[0])}
            />
          </PropertyRow>
          <PropertyRow label="Name">
            <TextField
              live
              label="Name"
              disabled={!sheet}
              value={sheet?.name ?? ''}
              onChange={(name) => sheet && setSheet({ ...sheet, name })}
            />
          </PropertyRow>
          <CutRows cut={sheet?.cutting} onChange={recut} />
          <PropertyRow label="Offset" description="Moves every tile as it is drawn." error={fault}>
            {offsetField('x')}
            {offsetField('y')}
          </PropertyRow>
        </div>
        {sheet && (
          <CutPreview
            image={sheet.picture}
            size={sheet}
            cut={sheet.cutting}
            camera={camera}
            onCamera={setCamera}
          />
        )}
      </div>
    </Dialog>
  );
}
