import { project, TILE_HEIGHT, TILE_WIDTH, TO_CAMERA } from './camera';
import { distanceToSurface } from './distance';
import { TO_SUN } from './light';
import { dot, plus, times, type Model, type Part, type Vec } from './model';

/** Rays along each side of a pixel. */
export const SAMPLES = 3;
export const GROUND = -1;

export interface Bounds {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** What each ray meets first: a part's index or `GROUND`, and how far that is from the ground. */
export interface Hits extends Bounds {
  part: Int16Array;
  depth: Float32Array;
}

function cornersOf({ centre, axes, half }: Part): Vec[] {
  return axes.reduce<Vec[]>(
    (points, axis, index) =>
      points.flatMap((point) =>
        [-1, 1].map((side) => plus(point, times(axis, side * half[index]))),
      ),
    [centre],
  );
}

function boundsOf(points: Vec[], margin: number): Bounds {
  const xs = points.map((point) => project(point)[0]);
  const ys = points.map((point) => project(point)[1]);
  const left = Math.floor(Math.min(...xs)) - margin;
  const top = Math.floor(Math.min(...ys)) - margin;
  const width = Math.ceil(Math.max(...xs)) + margin - left;
  return { left, top, width, height: Math.ceil(Math.max(...ys)) + margin - top };
}

/** Casts rays at every pixel that a model or its shadow can touch. */
export function trace(model: Model): Hits {
  const corners = model.flatMap(cornersOf);
  const shadows = corners.map((point) => plus(point, times(TO_SUN, -point[2] / TO_SUN[2])));
  const bounds = boundsOf([...corners, ...shadows], 12);
  const count = bounds.width * bounds.height * SAMPLES ** 2;
  const hits = {
    ...bounds,
    part: new Int16Array(count).fill(GROUND),
    depth: new Float32Array(count),
  };
  // Near parts go first, so that the rays at those behind them stop early.
  const order = [...model.entries()].sort(
    ([, a], [, b]) => dot(b.centre, TO_CAMERA) - dot(a.centre, TO_CAMERA),
  );
  for (const [index, part] of order) tracePart(hits, part, index);
  return hits;
}

function tracePart(hits: Hits, part: Part, index: number): void {
  const { left, top, width, height } = boundsOf(cornersOf(part), 0);
  const { centre, axes, half } = part;
  const slopes = axes.map((axis) => 1 / (dot(axis, TO_CAMERA) || 1e-9));
  const [towardX, towardY, towardZ] = TO_CAMERA;
  for (let row = top * SAMPLES; row < (top + height) * SAMPLES; row++) {
    for (let column = left * SAMPLES; column < (left + width) * SAMPLES; column++) {
      const at = (row - hits.top * SAMPLES) * hits.width * SAMPLES + column - hits.left * SAMPLES;
      const down = (row + 0.5) / SAMPLES / TILE_HEIGHT;
      const across = (column + 0.5) / SAMPLES / TILE_WIDTH;
      const x = down + across;
      const y = down - across;
      // The ray only needs marching where it is inside the part's own box.
      let near = Infinity;
      let far = hits.depth[at];
      for (let side = 0; side < 3; side++) {
        const axis = axes[side];
        const offset = (centre[0] - x) * axis[0] + (centre[1] - y) * axis[1] + centre[2] * axis[2];
        const span = Math.abs(half[side] * slopes[side]);
        near = Math.min(near, offset * slopes[side] + span);
        far = Math.max(far, offset * slopes[side] - span);
      }
      while (near > far) {
        const gap = distanceToSurface(part, x + towardX * near, y + towardY * near, towardZ * near);
        if (gap < 0.0015) {
          hits.part[at] = index;
          hits.depth[at] = near;
          break;
        }
        near -= gap;
      }
    }
  }
}
