import { lerp, ramp } from './color';

/** A fixed value from 0 to 1 for each triple of integers. All variety in the art comes from it. */
export function hash(x: number, y = 0, z = 0): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 7, 0x165667b1) ^ Math.imul(z + 3, 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

export function fraction(value: number): number {
  return value - Math.floor(value);
}

function plane(x: number, y: number, layer: number, period: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const x0 = ((left % period) + period) % period;
  const y0 = ((top % period) + period) % period;
  const x1 = (x0 + 1) % period;
  const y1 = (y0 + 1) % period;
  const across = ramp(0, 1, x - left);
  return lerp(
    lerp(hash(x0, y0, layer), hash(x1, y0, layer), across),
    lerp(hash(x0, y1, layer), hash(x1, y1, layer), across),
    ramp(0, 1, y - top),
  );
}

/** Smooth noise from 0 to 1 with `cells` bumps along a tile. It repeats, so that tiles join. */
export function tileNoise(x: number, y: number, cells: number, seed = 0): number {
  return plane(x * cells, y * cells, seed, cells);
}

/** Smooth noise from 0 to 1 with `cells` bumps along a unit of length. */
export function solidNoise(x: number, y: number, z: number, cells: number): number {
  const layer = Math.floor(z * cells);
  return lerp(
    plane(x * cells, y * cells, layer, 1024),
    plane(x * cells, y * cells, layer + 1, 1024),
    ramp(0, 1, z * cells - layer),
  );
}
