import { boundsOf, cornersOf, outlineInTile, shapeSpaceOf, type Tile } from '@isorama/scene';
import { EmptyState } from '@isorama/ui';
import { MousePointerClick } from 'lucide-react';
import { useEffect, useState } from 'react';
import { titleOfTile } from '../model/tile-names';
import { TilePicture } from '../tiles/pictures';
import { cellUnder, groundOf, groundToPixel, pathThrough, type Ground } from './ground';
import type { ModeProps } from './mode';

const MOST_SHOWN = 12;
const CARD = { width: 150, height: 140 };

/** The selected tiles as they stand in a scene. */
export function StandingShelf({ tab }: ModeProps) {
  const { selected } = tab.state.getState();
  const tiles = selected.slice(0, MOST_SHOWN).flatMap((id) => tab.tileset.tile(id) ?? []);
  if (tiles.length === 0)
    return <EmptyState icon={MousePointerClick} title="Select tiles to see how they stand" />;
  const ground = groundOf(tab.editor, tab.tileset);
  return (
    <div className="standing-shelf">
      {tiles.map((tile) => (
        <Standing key={tile.id} {...{ tile, ground }} />
      ))}
      {selected.length > MOST_SHOWN && (
        <span className="muted">and {selected.length - MOST_SHOWN} more</span>
      )}
    </div>
  );
}

/** A tile on its cell, animated, with its collision shapes. */
export function Standing(props: { tile: Tile; ground: Ground; title?: string }) {
  const { tile, ground, title = titleOfTile(tile) } = props;
  const shown = useFrame(tile);
  const cell = cellUnder(tile, ground);
  const picture = { x: 0, y: 0, width: tile.width, height: tile.height };
  const all = boundsOf([...cornersOf(cell), ...cornersOf(picture)]);
  const zoom = Math.min(4, (CARD.width - 24) / all.width, (CARD.height - 24) / all.height);
  const x = all.x - (CARD.width / zoom - all.width) / 2;
  const y = all.y - (CARD.height / zoom - all.height) / 2;
  const viewBox = `${x} ${y} ${CARD.width / zoom} ${CARD.height / zoom}`;
  const space = shapeSpaceOf(tile);
  return (
    <figure className="standing">
      <div style={CARD}>
        <svg aria-hidden viewBox={viewBox}>
          <GroundLines {...{ tile, ground }} reach={2} />
        </svg>
        <span style={{ left: -x * zoom, top: -y * zoom }}>
          <TilePicture
            picture={shown.image}
            widthPx={tile.width * zoom}
            heightPx={tile.height * zoom}
          />
        </span>
        <svg aria-hidden viewBox={viewBox}>
          {tile.shapes.map((shape, index) => (
            <path
              key={index}
              className="tile-shape"
              d={pathThrough(outlineInTile(space, shape), shape.shape !== 'polyline')}
            />
          ))}
        </svg>
      </div>
      <figcaption>{title}</figcaption>
    </figure>
  );
}

/** The cells around a tile's own, in its pixels. */
export function GroundLines(props: { tile: Tile; ground: Ground; reach: number }) {
  const { tile, ground, reach } = props;
  const cell = cellUnder(tile, ground);
  const at = (x: number, y: number) => groundToPixel(cell, ground.isometric, { x, y });
  const [from, to] = [-reach, reach + 1];
  const lines = Array.from({ length: to - from + 1 }, (_, step) => [
    pathThrough([at(from + step, from), at(from + step, to)], false),
    pathThrough([at(from, from + step), at(to, from + step)], false),
  ]);
  return (
    <>
      <path className="ground-lines" d={lines.flat().join('')} />
      <path className="ground-cell" d={pathThrough([at(0, 0), at(1, 0), at(1, 1), at(0, 1)])} />
    </>
  );
}

/** The tile that an animation shows now. */
function useFrame(tile: Tile): Tile {
  const [count, setCount] = useState(0);
  const frame = tile.animation.at(count % (tile.animation.length || 1));
  const durationMs = frame?.durationMs;
  useEffect(() => {
    if (durationMs === undefined) return;
    const timer = setTimeout(() => setCount(count + 1), Math.max(16, durationMs));
    return () => clearTimeout(timer);
  }, [count, durationMs]);
  return (frame && tile.tileset.tile(frame.tileId)) ?? tile;
}
