import { realpath } from 'node:fs/promises';
import { extname, resolve } from 'node:path';
import { Composition, drawStill, pictureBounds, viewOf } from '@isorama/render-iso/headless';
import { allLayers, layerRef, type Scene } from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import { matchLetterCase } from '../disk/letter-case';
import { writeOutput } from '../disk/write';
import { openSceneFile } from '../maps/open';
import { diskImages } from './node-imaging';
import { encodePng } from './png';

const MOST_PIXELS = 2 ** 30;
const LONGEST_SIDE = 2 ** 20;
/** The picture is drawn in strips of about this many pixels, which bounds the memory used. */
const STRIP_PIXELS = 2 ** 22;

export interface RenderOptions {
  hiddenLayers: readonly string[];
  /** The highest floor to draw. */
  floor?: number;
  scale: number;
}

/** `x` and `y` are the map pixel at the picture's top left corner. */
export async function renderMap(map: string, out: string, options: RenderOptions) {
  const { hiddenLayers, floor, scale } = options;
  if (extname(out).toLowerCase() !== '.png') {
    throw new InputError(`${out}: the picture is a PNG, so its name must end in .png.`);
  }
  const scene = await openSceneFile(map);
  await refuseOwnImage(scene, out);
  for (const name of hiddenLayers) hideLayers(scene, name);

  const bounds = pictureBounds(scene);
  const [width, height] = [bounds.width, bounds.height].map((side) =>
    Math.max(1, Math.floor(side * scale)),
  );
  const excess = Math.max(
    Math.sqrt((width * height) / MOST_PIXELS),
    Math.max(width, height) / LONGEST_SIDE,
  );
  if (excess > 1) {
    const fits = 2 ** Math.floor(Math.log2(scale / excess));
    throw new InputError(
      `${map}: a picture of ${width}×${height} pixels is too large. Try --scale ${fits} or less.`,
    );
  }

  const images = diskImages();
  images.onProblem = warn;
  const composition = new Composition(images, scene);
  Object.assign(composition.options, { floor, dimBelow: false });
  const { numbers } = composition.heights;
  if (floor !== undefined && !numbers.includes(floor))
    throw new InputError(
      `${map}: there is no floor ${floor}. Its floors are ${numbers.join(', ')}.`,
    );
  async function* strips() {
    const rows = Math.ceil(STRIP_PIXELS / width);
    for (let top = 0; top < height; top += rows) {
      const size = { width: width / scale, height: Math.min(rows, height - top) / scale };
      const view = viewOf({ x: bounds.x, y: bounds.y + top / scale, ...size }, scale);
      yield (await drawStill(composition, view)).toBytes();
    }
  }

  await writeOutput(out, await encodePng(width, height, strips()));
  return { file: out, width, height, x: bounds.x, y: bounds.y };
}

/** A map and its tileset often share a name, so `render a.tmx a.png` is an easy way to lose art. */
async function refuseOwnImage(scene: Scene, out: string): Promise<void> {
  const onDisk = (path: string) => realpath(path).catch(() => undefined);
  const target = await onDisk(out);
  const used = [scene, ...scene.dependencies()].flatMap((document) => document.assets());
  for (const { path } of target ? used : []) {
    if ((await onDisk(await matchLetterCase(resolve(path)).catch(() => path))) !== target) continue;
    throw new InputError(`${out}: ${scene.path} uses this image. Give the picture another name.`);
  }
}

function warn(message: string): void {
  console.error(`warning: ${message}`);
}

/** Only in memory: the scene is never saved. */
function hideLayers(scene: Scene, name: string): void {
  const plain = (text: string) => text.normalize().toLowerCase();
  const layers = allLayers(scene.map);
  const named = layers.filter((layer) => plain(layer.name) === plain(name));
  if (named.length === 0) {
    const names = [...new Set(layers.map((layer) => `"${layer.name}"`))].join(', ');
    warn(`no layer is named "${name}". The layers are ${names}.`);
  }
  // A floor's group can show while it is hidden, so what it holds is hidden too.
  const hidden = named.flatMap((layer) => [
    layer,
    ...(layer.type === 'group' ? allLayers(layer) : []),
  ]);
  scene.edit('Hide', (tx) => hidden.forEach(({ id }) => tx.set(layerRef(id), { visible: false })));
}
