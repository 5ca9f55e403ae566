import { createGrid } from '@isorama/scene';
import { expect, test } from 'vitest';
import { Camera } from '../../../libs/render-iso/src/stage/camera';
import { Framing } from './framing';

test('a map stays fitted as the view changes size, until the camera is moved', () => {
  const grid = createGrid({ orientation: 'orthogonal', height: 0, tileWidth: 1, tileHeight: 1 });
  const camera = new Camera({ grid, bounds: () => ({ x: 0, y: 0, width: 100, height: 100 }) });
  camera.resize(1000, 216);
  new Framing(camera).fit();
  expect(camera.zoom).toBe(2);
  camera.resize(1000, 416);
  expect(camera.zoom).toBe(4);
  camera.panBy(10, 0);
  camera.resize(1000, 216);
  expect(camera.zoom).toBe(4);
});
