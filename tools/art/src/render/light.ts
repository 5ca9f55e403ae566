import { TO_CAMERA } from './camera';
import { clamp, lerp, ramp, type Rgb } from './color';
import { distanceTo, length, normalAt } from './distance';
import { dot, plus, unit, type Model, type Part, type Vec } from './model';

/** The sun is on the left, so shadows fall to the right, mostly on tiles that are drawn later. */
export const TO_SUN = unit([-0.38, 0.32, 0.86]);
const HIGHLIGHT = unit(plus(TO_SUN, TO_CAMERA));
const SUN: Rgb = [0.5, 0.45, 0.34];
const SKY: Rgb = [0.7, 0.71, 0.78];
const SHORT_SHADOW = 0.42;
const PENUMBRA = 0.1;
const OCCLUSION_REACH = 0.07;

/** How much of the sun a point sees. A convex part cannot shade itself, so `own` is left out. */
function sunlight(model: Model, point: Vec, own?: Part): number {
  let light = 1;
  for (const part of model) {
    if (part === own || part.material.glow) continue;
    const dx = part.centre[0] - point[0];
    const dy = part.centre[1] - point[1];
    const dz = part.centre[2] - point[2];
    const radius = length(part.half[0], part.half[1], part.half[2]);
    const along = dx * TO_SUN[0] + dy * TO_SUN[1] + dz * TO_SUN[2];
    const reach = radius + PENUMBRA * Math.max(along, 0);
    if (dx * dx + dy * dy + dz * dz - along * along > reach * reach) continue;
    const lumps = (part.material.lumps?.depth ?? 0) * 0.6;
    for (let t = Math.max(0.03, along - radius); t < along + radius;) {
      const x = point[0] + TO_SUN[0] * t;
      const gap = lumps + distanceTo(part, x, point[1] + TO_SUN[1] * t, point[2] + TO_SUN[2] * t);
      light = Math.min(light, 0.5 + gap / (PENUMBRA * t * 2));
      if (light <= 0) return 0;
      t += Math.max(gap, 0.02);
    }
  }
  return ramp(0, 1, light);
}

/** How much of the sky a point sees, judged by how near other parts are above its surface. */
function openness(model: Model, point: Vec, normal: Vec, own?: Part): number {
  let open = 1;
  for (let reach = OCCLUSION_REACH / 2; reach < OCCLUSION_REACH * 3; reach *= 2) {
    const x = point[0] + normal[0] * reach;
    const y = point[1] + normal[1] * reach;
    const z = point[2] + normal[2] * reach;
    let gap = Math.min(reach, z + reach / 2);
    for (const part of model) {
      const { centre, half } = part;
      const apart = length(x - centre[0], y - centre[1], z - centre[2]);
      if (part === own || apart - gap > length(half[0], half[1], half[2])) continue;
      gap = Math.min(gap, distanceTo(part, x, y, z));
    }
    open -= 0.15 * clamp(1 - gap / reach);
  }
  return open;
}

/** The colour of a point on one of a model's parts. */
export function shade(model: Model, part: Part, point: Vec): Rgb {
  const { color, glow, gloss = 0, tint } = part.material;
  const normal = normalAt(part, point);
  const base = typeof color === 'function' ? color(point, normal) : color;
  if (glow) return base;
  const facing = clamp(dot(normal, TO_SUN) * 0.85 + 0.2);
  const sun = facing && facing * sunlight(model, point, part);
  const fill = 0.82 + 0.02 * normal[2] + 0.18 * normal[1] + 0.1 * dot(normal, TO_CAMERA);
  const sky = fill * openness(model, point, normal, part);
  const shine = gloss * sun * clamp(dot(normal, HIGHLIGHT)) ** 14;
  const lit = (channel: number) =>
    base[channel] * (SKY[channel] * sky + SUN[channel] * sun) + shine;
  return tint ? [lit(1), lit(1), lit(1)] : [lit(0), lit(1), lit(2)];
}

/** The opacity of a model's shadow at a point on the ground. */
export function groundShadow(model: Model, point: Vec): number {
  return 0.32 * (1 - sunlight(model, point)) + 0.75 * (1 - openness(model, point, [0, 0, 1]));
}

/** The same, fading out close to the origin, over a soft spot that ties a figure to the ground. */
export function shortShadow(model: Model, point: Vec): number {
  const radius = length(point[0] - 0.03, point[1] + 0.03, 0);
  if (radius > SHORT_SHADOW) return 0;
  const spot = 0.2 * ramp(0.3, 0.14, radius);
  return lerp(groundShadow(model, point) * ramp(SHORT_SHADOW, 0.2, radius), 1, spot);
}
