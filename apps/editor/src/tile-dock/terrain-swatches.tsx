import type { Tile } from '@isorama/scene';
import { Eraser } from 'lucide-react';
import type { ReactNode } from 'react';
import { TilePicture } from '../tiles/pictures';
import { chooseInk, type SceneTerrain } from '../tiles/tilesets';
import type { Toolbox } from '../toolbox';

/** The tile that the set names for a colour, or else the likeliest with the most of that colour. */
function sampleOf({ set, tileset }: SceneTerrain, color: number): Tile | undefined {
  const score = ({ wangId, tileId }: (typeof set.tiles)[number]) =>
    wangId.filter((one) => one === color).length * 1000 + (tileset.tile(tileId)?.probability ?? 0);
  const best = set.tiles.reduce((a, b) => (score(b) > score(a) ? b : a));
  return tileset.tile(set.colors[color - 1].tile) ?? tileset.tile(best.tileId);
}

/** Each Wang set of the scene: a swatch for each colour, and one that erases. */
export function TerrainSwatches({
  box,
  terrains,
}: {
  box: Toolbox;
  terrains: readonly SceneTerrain[];
}) {
  const { ink } = box.settings;
  const swatch = (
    { firstGid, index: set }: SceneTerrain,
    color: number,
    name: string,
    picture: ReactNode,
  ) => (
    <button
      key={color}
      type="button"
      className="swatch"
      aria-pressed={
        box.painting &&
        ink?.kind === 'terrain' &&
        ink.firstGid === firstGid &&
        ink.set === set &&
        ink.color === color
      }
      onClick={() => chooseInk(box, { kind: 'terrain', firstGid, set, color })}
    >
      {picture}
      <span>{name}</span>
    </button>
  );
  return (
    <div className="terrains">
      {terrains.map((terrain) => {
        const { firstGid, index, set } = terrain;
        const title = set.name || terrain.tileset.data.name;
        return (
          <div key={`${firstGid} ${index}`} role="group" aria-label={title}>
            <h3>{title}</h3>
            <div className="swatches">
              {set.colors.map(({ name }, place) =>
                swatch(
                  terrain,
                  place + 1,
                  name || `Terrain ${place + 1}`,
                  <TilePicture
                    picture={sampleOf(terrain, place + 1)?.image}
                    widthPx={64}
                    heightPx={40}
                  />,
                ),
              )}
              {swatch(terrain, 0, 'Erase', <Eraser size={20} aria-hidden />)}
            </div>
          </div>
        );
      })}
    </div>
  );
}
