import { dot, plus, times, type Vec } from './model';

export const TILE_WIDTH = 128;
export const TILE_HEIGHT = 64;

// Looking down by 30° makes a square tile twice as wide as it is high.
const PIXELS_PER_TILE = TILE_WIDTH * Math.SQRT1_2;
const COS_30 = Math.sqrt(3) / 2;
const RIGHT: Vec = [Math.SQRT1_2, -Math.SQRT1_2, 0];
const DOWN: Vec = [Math.SQRT1_2 / 2, Math.SQRT1_2 / 2, -COS_30];
export const TO_CAMERA: Vec = [COS_30 * Math.SQRT1_2, COS_30 * Math.SQRT1_2, 0.5];

/** Pixels from the origin's own place on screen. */
export function project(point: Vec): [number, number] {
  return [dot(point, RIGHT) * PIXELS_PER_TILE, dot(point, DOWN) * PIXELS_PER_TILE];
}

/** The point under a pixel that is `depth` tiles from the ground, toward the camera. */
export function unproject(x: number, y: number, depth = 0): Vec {
  const ground: Vec = [y / TILE_HEIGHT + x / TILE_WIDTH, y / TILE_HEIGHT - x / TILE_WIDTH, 0];
  return plus(ground, times(TO_CAMERA, depth));
}
