import { floorOf, type Point, type WorldPoint } from '@isorama/sim-core';

/** An orthographic view of the ground. It shows no height: a pixel keeps the `floor` that it is over. */
export interface Camera {
  /** The world point in the middle of the screen. */
  centre: WorldPoint;
  /** Whether the world's axes are turned 45° on the screen, with +x running down and right. */
  isometric: boolean;
}

/** The headless screen: 12800×7200 world units on 2560×1440 pixels. */
const SCREEN = { width: 2560, height: 1440, unitsPerPixel: 5 };

/** A screen direction as a world direction of the same length. */
export function toWorldDirection({ isometric }: Camera, { x, y }: Point): WorldPoint {
  return isometric ? { x: (x + y) * Math.SQRT1_2, y: (y - x) * Math.SQRT1_2 } : { x, y };
}

export function toScreenDirection({ isometric }: Camera, { x, y }: WorldPoint): Point {
  return isometric ? { x: (x - y) * Math.SQRT1_2, y: (x + y) * Math.SQRT1_2 } : { x, y };
}

export function screenToWorld(camera: Camera, pixel: Point): WorldPoint {
  const { x, y } = toWorldDirection(camera, {
    x: pixel.x - SCREEN.width / 2,
    y: pixel.y - SCREEN.height / 2,
  });
  return {
    x: camera.centre.x + x * SCREEN.unitsPerPixel,
    y: camera.centre.y + y * SCREEN.unitsPerPixel,
    ...floorOf(pixel),
  };
}

export function worldToScreen(camera: Camera, point: WorldPoint): Point {
  const { x, y } = toScreenDirection(camera, {
    x: point.x - camera.centre.x,
    y: point.y - camera.centre.y,
  });
  return {
    x: SCREEN.width / 2 + x / SCREEN.unitsPerPixel,
    y: SCREEN.height / 2 + y / SCREEN.unitsPerPixel,
    ...floorOf(point),
  };
}
