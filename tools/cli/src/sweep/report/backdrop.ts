import { SCENARIOS } from '@isorama/match';
import { isWorldPath, openScene, type Point, type Rect } from '@isorama/scene';
import { diskFiles, toProjectPath } from '../../maps/open';
import { builtInName } from '../../matches/scenario';
import { packaged } from '../../server/package-files';

const LONGEST_SIDE_PIXELS = 1100;
const WEBP_QUALITY = 80;

/** The level as the editor draws it, to lay heatmaps over. */
export interface Backdrop {
  /** A data URL, and the map pixels that it covers. Endless ground and galaxies have none. */
  picture?: { url: string; bounds: Rect };
  tileToScreen(point: Point): Point;
}

function sceneFileOf(scenario: string): string | undefined {
  const name = builtInName(scenario);
  if (name === undefined) return scenario;
  const found = SCENARIOS[name];
  return 'scene' in found ? packaged(`examples/${found.scene}`) : undefined;
}

export async function backdropOf(scenario: string): Promise<Backdrop> {
  const file = sceneFileOf(scenario);
  if (!file || isWorldPath(file))
    return { tileToScreen: ({ x, y }) => ({ x: x - y, y: (x + y) / 2 }) };

  const [render, { nodeImaging }, { createCanvas, ImageData }] = await Promise.all([
    import('@isorama/render-iso/headless'),
    import('../../render/node-imaging'),
    import('@napi-rs/canvas'),
  ]);
  const scene = await openScene(diskFiles, toProjectPath(file));
  const read = async (path: string) => new Blob([(await diskFiles.read(path)) as BlobPart]);
  const composition = new render.Composition(new render.ImageStore(read, nodeImaging), scene);
  const bounds = render.pictureBounds(scene);
  const scale = LONGEST_SIDE_PIXELS / Math.max(bounds.width, bounds.height);
  const bitmap = await render.drawStill(composition, render.viewOf(bounds, scale));

  const canvas = createCanvas(bitmap.width, bitmap.height);
  canvas.getContext('2d').putImageData(new ImageData(bitmap.toBytes(), bitmap.width), 0, 0);
  const webp = await canvas.encode('webp', WEBP_QUALITY);
  return {
    picture: { url: `data:image/webp;base64,${webp.toString('base64')}`, bounds },
    tileToScreen: scene.grid.tileToScreen,
  };
}
