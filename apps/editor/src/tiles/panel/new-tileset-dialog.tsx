import type { Size } from '@isorama/scene';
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
import { useEffect, useId, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { freeScenePath } from '../../files/scene-path';
import { extensionOf, folderOf, kindOf, stemOf } from '../../model';
import type { Toolbox } from '../../tools';
import { centring, createSheet, guessCutting, sheetData, type Cutting } from '../new-tileset';

export function showNewTileset(box: Toolbox, image?: string): void {
  box.editor.showDialog(({ onClose }) => <NewTilesetDialog {...{ box, image, onClose }} />);
}

interface Sheet extends Size {
  url: string;
  name: string;
  cutting: Cutting;
}

/** A picture from this computer. It joins the project, at `path`, only when the tileset is made. */
interface Upload {
  path: string;
  file: File;
  url: string;
}

async function measure({ editor, scene }: Toolbox, path: string, src: string): Promise<Sheet> {
  const image = Object.assign(new Image(), { src });
  await image.decode().catch(() => {
    throw new InputError(`${path} is not an image, or it is damaged.`);
  });
  const size = { width: image.naturalWidth, height: image.naturalHeight };
  const name = stemOf(freeScenePath(editor, folderOf(path) + stemOf(path), 'tsj'));
  return { url: src, name, ...size, cutting: guessCutting(scene.map, size) };
}

function NewTilesetDialog({
  box,
  image,
  onClose,
}: {
  box: Toolbox;
  image?: string;
  onClose(): void;
}) {
  const { editor, scene } = box;
  const entries = useStore(editor.state, (state) => state.entries);
  const images = entries.map(({ path }) => path).filter((path) => kindOf(path) === 'image');
  const chooser = useRef<HTMLInputElement>(null);
  const [upload, setUpload] = useState<Upload>();
  const [path, setPath] = useState(image ?? images.at(0) ?? '');
  const [measured, setSheet] = useState<Sheet>();
  const [fault, setFault] = useState<string>();
  const chosenUpload = upload?.path === path ? upload : undefined;
  const url = chosenUpload?.url ?? editor.files.url(path);
  const sheet = measured?.url === url ? measured : undefined;
  const fail = (error: unknown) => setFault(messageOf(error));

  useEffect(() => {
    let wanted = path !== '';
    setFault(undefined);
    if (wanted)
      measure(box, path, url).then(
        (found) => wanted && setSheet(found),
        (error) => wanted && fail(error),
      );
    return () => void (wanted = false);
  }, [box, path, url]);
  useEffect(() => upload && (() => URL.revokeObjectURL(upload.url)), [upload]);

  /** Its copy is to lie beside the scene. */
  function bringIn(file: File) {
    const copy = freeScenePath(
      editor,
      folderOf(scene.path) + stemOf(file.name),
      extensionOf(file.name),
    );
    setUpload({ path: copy, file, url: URL.createObjectURL(file) });
    setPath(copy);
  }

  const cut = (change: Partial<Cutting>) =>
    sheet && setSheet({ ...sheet, cutting: { ...sheet.cutting, ...change } });
  const pixels = (
    label: string,
    prefix: string,
    min: number | undefined,
    value: number | undefined,
    onChange: (value: number) => void,
  ) => (
    <NumberField
      {...{ label, prefix, min, value, onChange }}
      onPreview={onChange}
      integer
      unit="px"
      disabled={!sheet}
    />
  );
  const { tileWidth, tileHeight, margin, spacing, offset = { x: 0, y: 0 } } = sheet?.cutting ?? {};
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button
        variant="primary"
        disabled={!sheet}
        onClick={() =>
          sheet &&
          void createSheet(box, sheet.name, path, sheet, sheet.cutting, chosenUpload?.file).then(
            onClose,
            fail,
          )
        }
      >
        Create
      </Button>
    </>
  );
  return (
    <Dialog
      title="New Tileset from Image"
      description="It is saved beside the image and added to this scene."
      widthPx={760}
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
              accept=".png,.jpg,.jpeg,.gif,.webp,.bmp"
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
          <PropertyRow label="Tile size">
            {pixels('Tile width', 'w', 1, tileWidth, (width) =>
              cut({ tileWidth: width, offset: { ...offset, x: centring(scene.map, width) } }),
            )}
            {pixels('Tile height', 'h', 1, tileHeight, (height) => cut({ tileHeight: height }))}
          </PropertyRow>
          <PropertyRow label="Margin" description="Pixels around all the tiles.">
            {pixels('Margin', '', 0, margin, (value) => cut({ margin: value }))}
          </PropertyRow>
          <PropertyRow label="Spacing" description="Pixels between tiles.">
            {pixels('Spacing', '', 0, spacing, (value) => cut({ spacing: value }))}
          </PropertyRow>
          <PropertyRow label="Offset" description="Moves every tile as it is drawn." error={fault}>
            {pixels('Offset x', 'x', undefined, offset.x, (x) => cut({ offset: { ...offset, x } }))}
            {pixels('Offset y', 'y', undefined, offset.y, (y) => cut({ offset: { ...offset, y } }))}
          </PropertyRow>
        </div>
        {sheet && <SheetPreview sheet={sheet} />}
      </div>
    </Dialog>
  );
}

/** The image with the cuts drawn on it. */
function SheetPreview({ sheet }: { sheet: Sheet }) {
  const pattern = useId();
  const { url, width, height, cutting } = sheet;
  const { tileWidth, tileHeight, margin, spacing } = cutting;
  const { columns = 0, tileCount = 0 } = sheetData('', url, sheet, cutting);
  const rows = tileCount / (columns || 1);
  const step = { width: tileWidth + spacing, height: tileHeight + spacing };
  return (
    <figure>
      <svg role="img" aria-label="The image, cut into tiles" viewBox={`0 0 ${width} ${height}`}>
        <pattern id={pattern} x={margin} y={margin} {...step} patternUnits="userSpaceOnUse">
          <rect
            width={tileWidth}
            height={tileHeight}
            fill="none"
            stroke="var(--accent)"
            strokeWidth={Math.max(width / 400, height / 260)}
          />
        </pattern>
        <image href={url} {...{ width, height }} />
        <rect
          x={margin}
          y={margin}
          width={columns * step.width}
          height={rows * step.height}
          fill={`url(#${pattern})`}
        />
      </svg>
      <figcaption className="muted">
        {width} × {height} px, cut into {columns} × {rows} tiles
      </figcaption>
    </figure>
  );
}
