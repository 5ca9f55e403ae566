import { objectAnchor, type SceneObject, type TilePoint } from '@isorama/scene';

/** A tile is placed by the cell that it stands in, and anything else by its own origin. */
export const positionOf = (object: SceneObject): TilePoint =>
  object.shape === 'tile' ? objectAnchor(object) : object.scene.grid.objectToTile(object);

/** For what is worked out from pixels, and so has more digits than anyone typed. */
export const rounded = (tiles: number) => Number(tiles.toFixed(4));
