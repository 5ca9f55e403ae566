import type { Tileset } from '@isorama/scene';
import { Button, Dialog } from '@isorama/ui';
import { useState } from 'react';
import { MIXED } from '../../nodes/subjects';
import { TilePicture } from '../../tiles/pictures';
import { useEditor } from '../../workspace/use-editor';
import type { ValueProps } from '../value-fields';
import '../../wiring/wiring.css';

const PAGE_TILES = 240;

interface TileValueProps extends ValueProps<number> {
  tileset: Tileset;
  /** The id of the node's own tile, near which the other most likely is. */
  near: number;
  unset: string;
}

/** The id of a tile, chosen by its picture. */
export function TileValue(props: TileValueProps) {
  const { label, value, tileset, unset } = props;
  const editor = useEditor();
  const tile = typeof value === 'number' ? tileset.tile(value) : undefined;
  const text =
    value === MIXED
      ? 'Mixed'
      : value === undefined
        ? unset
        : `${tile ? 'Tile' : 'Missing tile'} ${value}`;
  const browse = () =>
    editor.showDialog(({ onClose }) => <TileDialog {...props} onClose={onClose} />);
  return (
    <Button className="pick-button" aria-label={`${label}: ${text}`} onClick={browse}>
      {tile && <TilePicture picture={tile.image} widthPx={22} heightPx={22} />}
      <span className="row-text">{text}</span>
    </Button>
  );
}

function TileDialog({
  label,
  value,
  onChange,
  tileset,
  near,
  onClose,
}: TileValueProps & { onClose(): void }) {
  const { tiles } = tileset;
  const first = Math.max(
    0,
    tiles.findIndex(({ id }) => id === (value ?? near)),
  );
  const [page, setPage] = useState(Math.floor(first / PAGE_TILES));
  const turn = (by: number, title: string) => (
    <Button disabled={!tiles[(page + by) * PAGE_TILES]} onClick={() => setPage(page + by)}>
      {title}
    </Button>
  );
  const actions = (
    <>
      {tiles.length > PAGE_TILES && turn(-1, 'Earlier Tiles')}
      {tiles.length > PAGE_TILES && turn(1, 'Later Tiles')}
      <Button onClick={onClose}>Cancel</Button>
    </>
  );
  return (
    <Dialog title={`Choose ${label}`} widthPx={640} {...{ actions, onClose }}>
      <div className="tile-choices">
        {tiles.slice(page * PAGE_TILES, (page + 1) * PAGE_TILES).map(({ id, image }) => (
          <Button
            key={id}
            variant="ghost"
            aria-label={`Tile ${id}`}
            title={`Tile ${id}`}
            pressed={id === value}
            autoFocus={id === tiles[first].id}
            onClick={() => {
              onChange(id);
              onClose();
            }}
          >
            <TilePicture picture={image} widthPx={86} heightPx={86} />
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
