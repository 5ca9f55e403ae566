import { resolveFurniture } from '../furniture/layout';
import { boundsOf, floorPoint } from '../geometry/grid';
import { groundAnchor, objectOutline } from '../geometry/objects';
import { cellTracer, trace, type Outline, type Tracer } from '../geometry/trace';
import type { Point } from '../model/plane';
import type { SceneObject } from '../scene/scene-object';
import { SLOW, SOLID, type Cause, type DraftGrid } from './draft-grid';
import type { Ruling } from './judge';
import { onGround } from './lay-tiles';
import { shapesOfObject } from './tile-shapes';

const NO_SHIFT = { x: 0, y: 0 };

/** Furniture that no rule speaks of has its node type's `nav`, and none is ever a bridge. */
export function furnitureRuling(object: SceneObject, ruling: Ruling): Ruling {
  if (ruling.by !== 'none')
    return ruling.verdict === 'open' ? { ...ruling, verdict: 'floor' } : ruling;
  return { verdict: resolveFurniture(object).nav, by: 'nav', reason: 'is furniture' };
}

/** `offset` is its scene's place in the grid, and `shift` the pixels from the floor to its layer. */
export function layObject(
  grid: DraftGrid,
  object: SceneObject,
  cause: Cause,
  offset: Point,
  shift: Point,
): void {
  const { verdict, shapes } = cause.ruling;
  const mark = (x: number, y: number) => {
    if (verdict === 'open') grid.clear(x + offset.x, y + offset.y, cause);
    else
      grid.add(grid.placeOf(x + offset.x, y + offset.y), verdict === 'slow' ? SLOW : SOLID, cause);
  };
  const acts = verdict === 'solid' || verdict === 'slow' || verdict === 'open';
  if (object.type === 'Furniture') {
    if (acts) for (const { x, y } of resolveFurniture(object).footprint) mark(x, y);
    return;
  }
  const tileShapes = shapes && object.tile ? shapesOfObject(object, object.tile) : [];
  if (!acts && tileShapes.length === 0) return;

  // A node is where its anchor is, whatever its layer's offset.
  const onScreen = tileShapes.length > 0 ? tileShapes : ownOutline(object, cause.ruling);
  const outlines = onGround(object.scene, onScreen, object.type ? NO_SHIFT : shift);
  const tracer: Tracer = {
    ...cellTracer(mark),
    ...(verdict !== 'open' &&
      verdict !== 'slow' && {
        cut: (x, y, axis, far) => grid.cut(x + offset.x, y + offset.y, axis, far, cause),
      }),
  };
  const clip = { ...grid.area, x: grid.area.x - offset.x, y: grid.area.y - offset.y };
  if (outlines.filter((outline) => trace(outline, clip, tracer)).length > 0) return;

  // What is too small to touch a centre, or a line between two, takes the cell that it is in.
  const { x, y, width, height } = boundsOf(outlines.flatMap(({ points }) => points));
  const isSmall = width <= 1 && height <= 1;
  if (!isSmall) return;
  const cell = floorPoint(
    Number.isFinite(x) ? { x: x + width / 2, y: y + height / 2 } : groundAnchor(object),
  );
  mark(cell.x, cell.y);
}

/** Seen from above, a picture covers its ground. From the side it only stands on its anchor. */
function ownOutline(object: SceneObject, { by }: Ruling): Outline[] {
  const fromAbove = object.scene.map.orientation === 'orthogonal' && by !== 'nav';
  if (object.shape === 'tile' && !fromAbove) return [];
  return [{ points: objectOutline(object), closed: object.shape !== 'polyline' }];
}
