import type { Stage } from '@isorama/render-iso';
import type { Point } from '@isorama/scene';
import type { Frame } from '@isorama/packs';

const NEAR_PX = 28;

/** The unit under a screen point, or else one close by, since a running figure is hard to hit. */
export function unitAt(stage: Stage, frame: Frame | undefined, point: Point): number | undefined {
  for (const hit of stage.pick(point)) if (hit.kind === 'unit') return hit.id;
  if (!frame) return undefined;
  const { count, id, x, y } = frame.units;
  let nearest: number | undefined;
  let least = NEAR_PX;
  for (let index = 0; index < count; index++) {
    const feet = stage.camera.groundToScreen({ x: x[index], y: y[index] });
    const distance = Math.hypot(feet.x - point.x, feet.y - point.y);
    if (distance < least) [nearest, least] = [id[index], distance];
  }
  return nearest;
}
