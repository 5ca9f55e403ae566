import { createGrid } from '@isorama/scene';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Camera } from './camera';

const grid = createGrid({ orientation: 'isometric', height: 10, tileWidth: 64, tileHeight: 32 });
const BOUNDS = { x: 0, y: 0, width: 640, height: 320 };

function cameraOf(width: number, height: number): Camera {
  const camera = new Camera({ grid, bounds: () => BOUNDS });
  camera.resize(width, height);
  return camera;
}

test('zooming keeps the tile under the pointer, even at the limits', () => {
  const factor = fc.double({ min: 1e-6, max: 1e6, noNaN: true });
  fc.assert(
    fc.property(fc.nat(800), fc.nat(600), factor, (x, y, by) => {
      const camera = cameraOf(800, 600);
      camera.panBy(31, -17);
      const tile = camera.screenToTile({ x, y });
      camera.zoomAt({ x, y }, by);
      expect(camera.tileToScreen(tile)).toEqual({ x: expect.closeTo(x), y: expect.closeTo(y) });
    }),
  );
});

test('a fit waits until the stage has a size, and happens once', () => {
  const camera = cameraOf(0, 0);
  camera.fit(undefined, 10);
  camera.resize(340, 600);
  camera.resize(1000, 600);
  expect([camera.zoom, camera.center]).toEqual([0.5, { x: 320, y: 160 }]);
});

test('a pan stops following, and a zoom does not', () => {
  const camera = cameraOf(800, 600);
  camera.follow(3);
  camera.zoomAt({ x: 0, y: 0 }, 2);
  expect([camera.following, camera.center]).toEqual([3, { x: 0, y: 0 }]);
  camera.panBy(10, 0);
  expect([camera.following, camera.center]).toEqual([null, { x: -5, y: 0 }]);
});

test('listeners hear only of real changes, and a bad number changes nothing', () => {
  const camera = cameraOf(800, 600);
  let calls = 0;
  const stop = camera.onChange(() => calls++);
  for (const zoom of [1, NaN, 2]) camera.set({ zoom });
  stop();
  camera.set({ zoom: 3 });
  expect(calls).toBe(1);
});
