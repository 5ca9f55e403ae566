import type { Transaction } from '../document/transaction';
import { outlineInTile, shapeSpaceOf } from '../geometry/shape-space';
import { createLayer, createMap } from '../model/create';
import type { Point } from '../model/plane';
import { sameValue } from '../model/same-value';
import type { MapObject, ObjectLayer, TilesetData } from '../model/types';
import type { Tile, Tileset } from '../scene/tileset';

/** A collision shape that may have no id yet. */
export type ShapeDraft = Omit<MapObject, 'id' | 'properties'> & Partial<MapObject>;

/** Replaces a tile's collision shapes. Those without an id of their own get one. */
export function setShapes(tx: Transaction, { ref }: Tile, shapes: readonly ShapeDraft[]): void {
  const old = tx.get(ref).collision;
  let lastId = Math.max(0, ...shapes.map(({ id = 0 }) => id));
  const objects = shapes.map((shape) => ({ properties: [], ...shape, id: shape.id || ++lastId }));
  const blank = { ...createLayer('objectgroup', createMap()), id: 2, drawOrder: 'index' };
  const isNeeded = objects.length > 0 || !!old?.properties.length;
  const collision = isNeeded ? { ...(old ?? (blank as ObjectLayer)), objects } : undefined;
  tx.set(ref, { collision });
}

const hundredths = (value: number) => Math.round(value * 100) / 100 + 0;

/** A polygon with these corners, which are in the space of the tile's shapes. */
export function polygonThrough(corners: readonly Point[]): ShapeDraft {
  const [x, y] = [hundredths(corners[0].x), hundredths(corners[0].y)];
  const points = corners.map((one) => ({ x: hundredths(one.x - x), y: hundredths(one.y - y) }));
  return { x, y, shape: 'polygon', points };
}

/** Sets the grid that terrain and shapes are drawn on. Each shape stays where it is on its picture. */
export function setTilesetGrid(tx: Transaction, tileset: Tileset, grid: TilesetData['grid']): void {
  const shaped = tileset.data.tiles.flatMap(({ id, collision }) =>
    collision?.objects.length ? (tileset.tile(id) ?? []) : [],
  );
  for (const tile of shaped) {
    const [before, after] = [shapeSpaceOf(tile), shapeSpaceOf(tile, grid ?? null)];
    if (sameValue(before.cell, after.cell)) continue;
    const moved = tile.shapes.map((shape) => {
      const outline = outlineInTile(before, shape).map(after.fromPixel);
      const { x, y, points } = polygonThrough(outline.length > 0 ? outline : [shape]);
      if (shape.shape === 'text' || !(shape.points || shape.width || shape.height))
        return { ...shape, x, y };
      const kind = shape.shape === 'polyline' ? 'polyline' : 'polygon';
      return { ...shape, x, y, points, shape: kind, width: 0, height: 0, rotation: 0 } as const;
    });
    setShapes(tx, tile, moved);
  }
  tx.set(tileset.ref, { grid });
}
