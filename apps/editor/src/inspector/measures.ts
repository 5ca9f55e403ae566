import { objectAnchor, type SceneObject, type TilePoint } from '@isorama/scene';
import type { ObjectFields } from '../nodes/instances';
import type { Tunable } from '../tuning/tunable';

/** A tile is placed by the cell that it stands in, and anything else by its own origin. */
export const positionOf = (object: SceneObject): TilePoint =>
  object.shape === 'tile' ? objectAnchor(object) : object.scene.grid.objectToTile(object);

/** For what is worked out from pixels, and so has more digits than anyone typed. */
export const rounded = (tiles: number) => Number(tiles.toFixed(4));

/** A number of an object's own shape, in the units that the inspector shows. */
export interface Dimension {
  read(object: SceneObject): number;
  fieldsAt(object: SceneObject, value: number): ObjectFields;
  limitsOf(object: SceneObject): Pick<Tunable, 'min' | 'range'>;
}

/** How far Tune offers to move a node. */
const NEAR_TILES = 4;

export const positionAlong = (axis: 'x' | 'y'): Dimension => ({
  read: (object) => rounded(positionOf(object)[axis]),
  fieldsAt(object, tiles) {
    const { grid } = object.scene;
    const from = positionOf(object);
    const [before, after] = [from, { ...from, [axis]: tiles }].map(grid.tileToObject);
    return { x: object.x + after.x - before.x, y: object.y + after.y - before.y };
  },
  limitsOf(object) {
    const tiles = Math.round(positionOf(object)[axis]);
    return { range: [tiles - NEAR_TILES, tiles + NEAR_TILES] };
  },
});

export const sizeAlong = (side: 'width' | 'height', unitPx: number): Dimension => ({
  read: (object) => rounded(object[side] / unitPx),
  fieldsAt: (_, value) => ({ [side]: value * unitPx }),
  limitsOf: () => ({ min: 0 }),
});

export const ROTATION: Dimension = {
  read: ({ rotation }) => rotation,
  fieldsAt: (_, rotation) => ({ rotation }),
  limitsOf: () => ({ range: [0, 180] }),
};
