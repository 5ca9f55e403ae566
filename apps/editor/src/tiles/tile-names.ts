import { Scene, TilesetDocument, type Tile } from '@isorama/scene';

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

/** Its `name` property, or else its tileset and its id. */
export function titleOfTile({ properties, tileset, id }: Tile): string {
  const name = `${properties.value('name') ?? ''}`.trim();
  return name ? name[0].toUpperCase() + name.slice(1) : `${tileset.data.name} ${id}`;
}

/** Its name, its class and its properties, a line each. */
export function describeTile(tile: Tile): string[] {
  const properties = tile.properties
    .all()
    .filter(({ name, value }) => name !== 'name' && typeof value !== 'object')
    .map(({ name, value }) => `${name}: ${value}`);
  return [titleOfTile(tile), ...(tile.class ? [`Class: ${tile.class}`] : []), ...properties];
}
