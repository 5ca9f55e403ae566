import { outlineInTile, ownVerdictOf, shapeSpaceOf, type Rect, type Tile } from '@isorama/scene';
import { pathThrough } from '../ground';

type Context = CanvasRenderingContext2D;

const [SOLID, SLOW, FILM] = ['#ff8585', '#f2c05c', '#6cabff'];

/** The palette's marks: a corner on a tile that blocks or slows, and an arrow on one that is animated. */
export function paintMarks(context: Context, tile: Tile, rect: Rect, zoom: number): void {
  const verdict = ownVerdictOf(tile);
  const side = Math.min(9 / zoom, rect.width / 2, rect.height / 2);
  const right = rect.x + rect.width;
  if (verdict) {
    context.fillStyle = verdict === 'slow' ? SLOW : SOLID;
    context.beginPath();
    context.moveTo(right - side, rect.y);
    context.lineTo(right, rect.y);
    context.lineTo(right, rect.y + side);
    context.fill();
  }
  paintFilm(context, tile, rect, zoom);
}

export function paintFilm(context: Context, tile: Tile, rect: Rect, zoom: number): void {
  if (tile.animation.length === 0) return;
  const side = Math.min(10 / zoom, rect.width / 2, rect.height / 2);
  const [x, y] = [rect.x + side / 4, rect.y + side / 4];
  Object.assign(context, { fillStyle: FILM, strokeStyle: '#0f1116' });
  context.beginPath();
  context.moveTo(x, y);
  context.lineTo(x + side * 0.9, y + side / 2);
  context.lineTo(x, y + side);
  context.closePath();
  context.fill();
  context.stroke();
}

export function paintShapes(context: Context, tile: Tile, rect: Rect): void {
  if (tile.shapes.length === 0) return;
  const space = shapeSpaceOf(tile);
  context.save();
  context.beginPath();
  context.rect(rect.x, rect.y, rect.width, rect.height);
  context.clip();
  context.translate(rect.x, rect.y);
  context.scale(rect.width / tile.width, rect.height / tile.height);
  Object.assign(context, { fillStyle: `${SOLID}55`, strokeStyle: SOLID });
  for (const shape of tile.shapes) {
    const closed = shape.shape !== 'polyline';
    const path = new Path2D(pathThrough(outlineInTile(space, shape), closed));
    if (closed) context.fill(path);
    context.stroke(path);
  }
  context.restore();
}
