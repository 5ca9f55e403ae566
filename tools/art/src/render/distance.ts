import type { Part, Vec } from './model';
import { solidNoise } from './noise';

/** The signed distance from a point to a part's surface, without its lumps. */
export function distanceTo(part: Part, worldX: number, worldY: number, worldZ: number): number {
  const { centre, axes, half, bevel, radii, cuts } = part;
  const dx = worldX - centre[0];
  const dy = worldY - centre[1];
  const dz = worldZ - centre[2];
  const x = dx * axes[0][0] + dy * axes[0][1] + dz * axes[0][2];
  const y = dx * axes[1][0] + dy * axes[1][1] + dz * axes[1][2];
  const z = dx * axes[2][0] + dy * axes[2][1] + dz * axes[2][2];
  let distance: number;
  if (part.shape === 'box') {
    distance = corner(Math.abs(x) - half[0], Math.abs(y) - half[1], Math.abs(z) - half[2], bevel);
  } else if (part.shape === 'ball') {
    const u = x / half[0];
    const v = y / half[1];
    const w = z / half[2];
    const size = length(u, v, w);
    distance = (size * (size - 1)) / (length(u / half[0], v / half[1], w / half[2]) + 1e-9);
  } else {
    const slope = (radii[1] - radii[0]) / (2 * half[2]);
    const side = (length(x, y, 0) - radii[0] - slope * (z + half[2])) / length(1, slope, 0);
    distance = corner(side, Math.abs(z) - half[2], -1e9, bevel);
  }
  for (let index = 0; index < cuts.length; index++) {
    const { normal, distance: limit } = cuts[index];
    distance = Math.max(distance, x * normal[0] + y * normal[1] + z * normal[2] - limit);
  }
  return distance;
}

/** The same, with the lumps, which only ever bite into the part. */
export function distanceToSurface(part: Part, x: number, y: number, z: number): number {
  const distance = distanceTo(part, x, y, z);
  const { lumps } = part.material;
  if (!lumps || distance > 0.02) return distance;
  return (distance + lumps.depth * solidNoise(x, y, z, lumps.cells)) * 0.7;
}

export function normalAt(part: Part, [x, y, z]: Vec): Vec {
  const step = 0.003;
  const a = distanceToSurface(part, x + step, y - step, z - step);
  const b = distanceToSurface(part, x - step, y - step, z + step);
  const c = distanceToSurface(part, x - step, y + step, z - step);
  const d = distanceToSurface(part, x + step, y + step, z + step);
  const size = length(a - b - c + d, c + d - a - b, b + d - a - c) + 1e-12;
  return [(a - b - c + d) / size, (c + d - a - b) / size, (b + d - a - c) / size];
}

export function length(x: number, y: number, z: number): number {
  return Math.sqrt(x * x + y * y + z * z);
}

/** The distance to where three faces meet, from the distance to each, with the edges rounded. */
function corner(a: number, b: number, c: number, bevel: number): number {
  const outside = length(Math.max(a + bevel, 0), Math.max(b + bevel, 0), Math.max(c + bevel, 0));
  return outside + Math.min(Math.max(a, b, c) + bevel, 0) - bevel;
}
