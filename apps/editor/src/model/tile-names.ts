import { isEmbedded, ownVerdictOf, Scene, TilesetDocument, type Tile } from '@isorama/scene';
import { stemOf } from './file-kinds';
import { countOf } from './names';

/** The same tile as it is now. An edit to a tileset replaces every one of its tiles. */
export function currentTile(tile: Tile): Tile {
  const { document } = tile.tileset;
  const all =
    document instanceof Scene
      ? document.tilesets.map(({ tileset }) => tileset)
      : document instanceof TilesetDocument
        ? [document.tileset]
        : [];
  return all.find((tileset) => tileset.is(tile.tileset))?.tile(tile.id) ?? tile;
}

/** Its `name` property, or for a loose picture, that of its file. Most tiles have none. */
export function ownNameOf({ properties, tileset, image }: Tile): string {
  const file = !tileset.sheet && image && !isEmbedded(image.path) ? stemOf(image.path) : '';
  return `${properties.value('name') ?? ''}`.trim() || file;
}

/** Its own name, or else its tileset and its id. */
export function titleOfTile(tile: Tile): string {
  const name = ownNameOf(tile);
  return name ? name[0].toUpperCase() + name.slice(1) : `${tile.tileset.data.name} ${tile.id}`;
}

/** Its name, its class, its properties and what else there is to it, a line each. */
export function describeTile(tile: Tile): string[] {
  const { id, animation, probability } = tile;
  const properties = tile.properties
    .all()
    .filter(({ name }) => name !== 'name')
    .map(
      ({ name, value }) => `${name}: ${typeof value === 'object' ? JSON.stringify(value) : value}`,
    );
  return [
    titleOfTile(tile) + (ownNameOf(tile) && ` (tile ${id})`),
    tile.class && `Class: ${tile.class}`,
    ...properties,
    ownVerdictOf(tile) === 'shapes' && 'Solid, by its collision shapes',
    animation.length > 0 && `Animated, in ${countOf(animation.length, 'frame')}`,
    probability !== 1 && `Probability: ${probability}`,
  ].flatMap((line) => line || []);
}
