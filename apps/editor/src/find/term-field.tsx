import type { Tile } from '@isorama/scene';
import { Button, Dialog, Select, TextField } from '@isorama/ui';
import { useState } from 'react';
import { FilePicker } from '../files/file-picker';
import { kindOf, type SceneTab } from '../model';
import { currentTile, titleOfTile } from '../model/tile-names';
import { Palette } from '../tiles/palette';
import { TilePicture } from '../tiles/pictures';
import { filterTiles } from '../tiles/tile-filter';
import { useEditor } from '../workspace/use-editor';
import type { Kind, Terms } from './form';

interface TermFieldProps {
  label: string;
  kind: Kind;
  terms: Terms;
  onChange(terms: Terms): void;
  placeholder?: string;
}

/** Takes a tile by its picture, a template or a scene by its file, and anything else as text. */
export function TermField({ label, kind, terms, onChange, placeholder }: TermFieldProps) {
  const editor = useEditor();
  const set = (value: Tile | string) => onChange({ ...terms, [kind]: value });
  if (kind !== 'tile' && kind !== 'template' && kind !== 'scene')
    return (
      <TextField
        live
        className="find-term"
        value={terms[kind] ?? ''}
        onChange={set}
        {...{ label, placeholder }}
      />
    );

  const tile = kind === 'tile' && terms.tile ? currentTile(terms.tile) : undefined;
  const text = (kind === 'tile' ? tile && titleOfTile(tile) : terms[kind]) ?? `${label}…`;
  function browse() {
    const tab = editor.lastScene;
    if (kind === 'tile' && !tab?.scene.tilesets.length)
      return editor.output.notice('Open a scene that has the tileset, to choose one of its tiles.');
    editor.showDialog(({ onClose }) =>
      kind === 'tile' && tab ? (
        <TileDialog title={label} near={tile} onPick={set} {...{ tab, onClose }} />
      ) : (
        <FilePicker
          title={label}
          accepts={(path) => kindOf(path) === kind}
          onPick={set}
          onClose={onClose}
        />
      ),
    );
  }
  return (
    <Button
      className="find-term"
      aria-label={`${label}: ${terms[kind] ? text : 'nothing yet'}`}
      onClick={browse}
    >
      {tile && <TilePicture picture={tile.image} widthPx={22} heightPx={22} />}
      <span className="row-text">{text}</span>
    </Button>
  );
}

interface TileDialogProps {
  title: string;
  tab: SceneTab;
  near: Tile | undefined;
  onPick(tile: Tile): void;
  onClose(): void;
}

function TileDialog({ title, tab, near, onPick, onClose }: TileDialogProps) {
  const { tilesets } = tab.scene;
  const [index, setIndex] = useState(() =>
    Math.max(
      0,
      tilesets.findIndex(({ tileset }) => near && tileset.is(near.tileset)),
    ),
  );
  const [tile, setTile] = useState(near);
  const [filter, setFilter] = useState('');
  const zoomState = useState(1);
  const { tileset } = tilesets[index];
  function choose() {
    if (tile) onPick(tile);
    onClose();
  }
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" disabled={!tile} onClick={choose}>
        Choose
      </Button>
    </>
  );
  return (
    <Dialog widthPx={760} {...{ title, actions, onClose }}>
      <div className="find-tile-source">
        <Select
          label="Tileset"
          value={`${index}`}
          options={tilesets.map((one, place) => ({
            value: `${place}`,
            label: one.tileset.data.name,
          }))}
          onChange={(place) => setIndex(Number(place))}
        />
        <TextField
          live
          label="Filter tiles"
          placeholder="Filter tiles"
          value={filter}
          onChange={setFilter}
        />
      </div>
      <div className="find-tiles" onDoubleClick={choose}>
        <Palette
          key={`${index} ${filter}`}
          {...{ tileset, zoomState }}
          only={filter.trim() ? filterTiles(tileset, filter) : undefined}
          selected={new Set(tile && tileset.is(tile.tileset) ? [tile.id] : [])}
          onSelect={([first]) => setTile(first.tile)}
        />
      </div>
    </Dialog>
  );
}
