import { isWorldPath, openScene, type Point, type Rect } from '@isorama/scene';
import { diskFiles, toProjectPath } from '../../disk/read';
import { sourceOf } from '../../matches/built-in';

const LONGEST_SIDE_PIXELS = 1100;
const WEBP_QUALITY = 80;

/** The level as the editor draws it, to lay heatmaps over. */
export interface Backdrop {
  /** A data URL, and the map pixels that it covers. Endless ground and galaxies have none. */
  picture?: { url: string; bounds: Rect };
  tileToScreen(point: Point): Point;
}

export async function backdropOf(scenario: string): Promise<Backdrop> {
  const file = sourceOf(scenario);
  if (typeof file !== 'string' || isWorldPath(file))
    return { tileToScreen: ({ x, y }) => ({ x: x - y, y: (x + y) / 2 }) };

  const [render, { diskImages }, { createCanvas, ImageData }] = await Promise.all([
    import('@isorama/render-iso/headless'),
    import('../../render/node-imaging'),
    import('@napi-rs/canvas'),
  ]);
  const scene = await openScene(diskFiles, toProjectPath(file));
  const composition = new render.Composition(diskImages(), scene);
  const bounds = render.pictureBounds(scene);
  const scale = LONGEST_SIDE_PIXELS / Math.max(bounds.width, bounds.height);
  const bitmap = await render.drawStill(composition, render.viewOf(bounds, scale));

  const canvas = createCanvas(bitmap.width, bitmap.height);
  canvas.getContext('2d').putImageData(new ImageData(bitmap.toBytes(), bitmap.width), 0, 0);
  const webp = await canvas.encode('webp', WEBP_QUALITY);
  return {
    picture: { url: `data:image/webp;base64,${webp.toString('base64')}`, bounds },
    tileToScreen: scene.ground.toScreen,
  };
}
