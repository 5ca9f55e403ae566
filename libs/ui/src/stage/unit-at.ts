import type { NodeView, Subject } from '@isorama/match';
import type { Frame } from '@isorama/packs';
import type { Stage } from '@isorama/render-iso';
import type { Point } from '@isorama/scene';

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
  function consider(subject: Subject, tile: Point) {
    const feet = stage.camera.groundToScreen(tile);
    const distance = Math.hypot(feet.x - point.x, feet.y - point.y);
    if (distance < least) [nearest, least] = [subject, distance];
  }
  const { count, id, x, y } = frame.units;
  for (let index = 0; index < count; index++) consider(id[index], { x: x[index], y: y[index] });
  for (const node of nodes) consider(node.id, node);
  return nearest;
}
