import { expect, test } from 'vitest';
import { png } from '../scene.testkit';
import { imageSize } from './image-size';

test('an image is measured whether it is a PNG or not, and one that is cut short is refused', async () => {
  const svg = new TextEncoder().encode('<svg width="7" height="9"></svg>');
  const amidOthers = Buffer.concat([Buffer.of(1, 2, 3), png(300, 2)]).subarray(3);
  expect(await imageSize('a.png', amidOthers)).toEqual({ width: 300, height: 2 });
  expect(await imageSize('a.svg', svg)).toEqual({ width: 7, height: 9 });
  await expect(imageSize('a.png', png(3, 2).subarray(0, 10))).rejects.toThrow('a.png: it is not');
});
