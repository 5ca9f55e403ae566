import { allLayers, floorsInPlay, isWorldPath, openScene, placementsOf } from '@isorama/scene';
import type { Point, Rect } from '@isorama/scene';
import type { TilePoint } from '@isorama/sim-core/level';
import { diskFiles, toProjectPath } from '../../disk/read';
import { sourceOf } from '../../matches/built-in';

const LONGEST_SIDE_PIXELS = 1100;
const WEBP_QUALITY = 80;
/** Besides floor 0. With all of them under each floor, a tower would take the square of its height. */
const FLOORS_SHOWN_BELOW = 2;

/** The level as the editor draws it, to lay heatmaps over. */
export interface Backdrop {
  /** The map pixels that the pictures cover. Endless ground and galaxies have none. */
  bounds?: Rect;
  /** Lowest first. Each `url` is a data URL of the floor, over the dimmed ones below it. */
  floors: { number: number; name: string; url: string }[];
  tileToScreen(point: TilePoint): Point;
}

export async function backdropOf(scenario: string): Promise<Backdrop> {
  const file = sourceOf(scenario);
  if (typeof file !== 'string' || isWorldPath(file))
    return { floors: [], tileToScreen: ({ x, y }) => ({ x: x - y, y: (x + y) / 2 }) };

  const [render, { diskImages }, { createCanvas, ImageData }] = await Promise.all([
    import('@isorama/render-iso/headless'),
    import('../../render/node-imaging'),
    import('@napi-rs/canvas'),
  ]);
  const scene = await openScene(diskFiles, toProjectPath(file));
  const composition = new render.Composition(diskImages(), scene);
  const bounds = render.pictureBounds(scene);
  const scale = LONGEST_SIDE_PIXELS / Math.max(bounds.width, bounds.height);
  const stack = floorsInPlay(placementsOf(scene));
  const floors: Backdrop['floors'] = [];
  for (const [index, { number, name }] of stack.entries()) {
    if (stack.length > 1) composition.options.floor = number;
    const deep = stack.filter((floor, at) => at < index - FLOORS_SHOWN_BELOW && floor.number !== 0);
    composition.options.layerOpacities = new Map(
      deep
        .flatMap(({ groups }) => groups.flatMap((group) => allLayers(group)))
        .map(({ id }) => [id, 0]),
    );
    const bitmap = await render.drawStill(composition, render.viewOf(bounds, scale));
    const canvas = createCanvas(bitmap.width, bitmap.height);
    canvas.getContext('2d').putImageData(new ImageData(bitmap.toBytes(), bitmap.width), 0, 0);
    const webp = await canvas.encode('webp', WEBP_QUALITY);
    floors.push({ number, name, url: `data:image/webp;base64,${webp.toString('base64')}` });
  }
  const { heights } = composition;
  return {
    bounds,
    floors,
    tileToScreen: (point) => heights.raise(scene.ground.toScreen(point), point.floor),
  };
}
