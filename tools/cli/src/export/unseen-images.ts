import {
  allLayers,
  allObjects,
  furnitureOfTile,
  placementsOf,
  resolveFurniture,
  Scene,
  type FurnitureDefinition,
  type PropertySet,
  type Tile,
} from '@isorama/scene';
import type { Gathered } from './gather';

const tilesOfFurniture = (definition?: FurnitureDefinition) =>
  (definition ? [definition, ...definition.pictures] : []).flatMap(({ tiles }) =>
    tiles.flatMap((choice) => choice?.tile ?? []),
  );

/** A tile, and those that take its place as a door opens or a switch goes on. */
const statesOf = (tile: Tile | undefined, properties: PropertySet): Tile[] =>
  tile
    ? [
        tile,
        ...['openTile', 'onTile'].flatMap(
          (name) => tile.tileset.tile(Number(properties.value(name))) ?? [],
        ),
      ]
    : [];

/** The tiles that a map has placed, with all that they can turn into or are made of. */
function placedTiles(scene: Scene): Tile[] {
  const gids = new Set<number>();
  for (const layer of allLayers(scene.map))
    if (layer.type === 'tilelayer') layer.cells.forEach((_x, _y, gid) => void gids.add(gid));
  const painted = [...gids].flatMap((gid) => scene.tile(gid) ?? []);
  // An instance's overrides can give its furniture other pictures.
  const objects = placementsOf(scene, []).flatMap((placement) =>
    allObjects(placement.scene.map).map((object) => placement.resolve(object)),
  );
  return [
    ...painted.flatMap((tile) => [
      ...statesOf(tile, tile.properties),
      ...tilesOfFurniture(furnitureOfTile(scene, tile)),
    ]),
    ...objects.flatMap((object) => [
      ...statesOf(object.tile, object.properties),
      ...(object.type === 'Furniture' ? tilesOfFurniture(resolveFurniture(object).definition) : []),
    ]),
  ];
}

/** The paths of the images of the maps' tilesets that the game never draws. */
export function unseenImages({ project, files, otherImages }: Gathered): Set<string> {
  const scenes = project
    .documents()
    .filter((one): one is Scene => one instanceof Scene && files.has(one.path));
  const unseen = new Set<string>();
  for (const { tileset } of scenes.flatMap(({ tilesets }) => tilesets))
    for (const { kind, path } of tileset.assets())
      if (kind === 'image' && files.has(path) && !otherImages.has(path)) unseen.add(path);

  for (const scene of scenes) {
    for (const tile of new Set(placedTiles(scene))) {
      const frames = tile.animation.map(({ tileId }) => tile.tileset.tile(tileId));
      for (const shown of [tile, ...frames]) unseen.delete(shown?.image?.path ?? '');
    }
    for (const layer of allLayers(scene.map))
      if (layer.type === 'imagelayer') unseen.delete(scene.imageOf(layer)?.path ?? '');
  }
  return unseen;
}
