import type { NodeView, Subject } from '@isorama/match';
import type { Frame } from '@isorama/packs';
import type { Stage } from '@isorama/render-iso';
import type { Point } from '@isorama/scene';
import type { TilePoint } from '@isorama/sim-core/level';

const NEAR_PX = 28;

/**
 * The unit under a screen point, or else one close by, since a running figure is hard to hit. Given
 * a game's nodes, it may be one of those.
 */
export function unitAt(
  stage: Stage,
  frame: Frame | undefined,
  point: Point,
  nodes: readonly NodeView[] = [],
): Subject | undefined {
  for (const hit of stage.pick(point)) if (hit.kind === 'unit') return hit.id;
  if (!frame) return undefined;
  let nearest: Subject | undefined;
  let least = NEAR_PX;
  function consider(subject: Subject, tile: TilePoint) {
    const feet = stage.camera.groundToScreen(tile);
    const distance = Math.hypot(feet.x - point.x, feet.y - point.y);
    // One under a floor, or on a floor that is cut away, is not near in any way that can be seen.
    const isSeen = () => Math.abs((stage.placeAt(feet).floor ?? 0) - (tile.floor ?? 0)) < 1;
    if (distance < least && isSeen()) [nearest, least] = [subject, distance];
  }
  const { count, id, x, y, elevation } = frame.units;
  for (let index = 0; index < count; index++)
    consider(id[index], { x: x[index], y: y[index], floor: elevation?.[index] });
  for (const node of nodes) consider(node.id, node);
  return nearest;
}
