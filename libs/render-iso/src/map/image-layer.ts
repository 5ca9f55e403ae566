import type { ImageLayer, Scene } from '@isorama/scene';
import type { Pass } from '../pass';
import { Bitmap } from '../sprites/bitmap';
import { INKS } from '../sprites/inks';
import { Style } from '../sprites/sprite-list';
import { pixelsOf, Texture, wholeOf, type Region } from '../sprites/texture';
import { seenFrom } from '../sprites/views';
import { regionOf } from './tile-art';
import type { Placing } from './tile-layer';

/** A small pattern is first repeated to this size, so that a screenful is few sprites. */
const LEAST_PATTERN = 128;
/** From further out than this many repeats, nobody can tell that the pattern is drawn larger. */
const MOST_REPEATS = 200;
const PLACEHOLDER_SIDE = 64;

const patterns = new WeakMap<Texture, Map<string, Region>>();

export function drawImageLayer(pass: Pass, scene: Scene, layer: ImageLayer, placing: Placing) {
  const picture = scene.imageOf(layer);
  const image = picture && regionOf(pass.images, picture);
  if (!image) return;
  const { list } = pass;
  list.pen(placing.color, Style.layerTint);
  list.atDepth(placing.fixedDepth ?? 0);
  list.hit = placing.hit;
  if (image === INKS.missing) {
    const [width, height] = [picture.width || PLACEHOLDER_SIDE, picture.height || PLACEHOLDER_SIDE];
    return list.add(image, placing.dx, placing.dy, width, 0, 0, height);
  }

  const region = patternOf(image, layer);
  const view = seenFrom(pass.view, placing.dx, placing.dy);
  const columns = spans(layer.repeatX, region.width, view.left, view.right);
  for (const [y, height] of spans(layer.repeatY, region.height, view.top, view.bottom)) {
    for (const [x, width] of columns) {
      list.add(region, x + placing.dx, y + placing.dy, width, 0, 0, height);
    }
  }
}

/** The start and length of each copy that shows along one axis. */
function spans(repeats: boolean, size: number, from: number, to: number): [number, number][] {
  if (!repeats) return from < size && to > 0 ? [[0, size]] : [];
  const length = size * Math.ceil((to - from) / size / MOST_REPEATS);
  const first = Math.floor(from / length);
  const count = Math.ceil(to / length) - first;
  return Array.from({ length: count }, (_, index) => [(first + index) * length, length]);
}

function patternOf(image: Region, { repeatX, repeatY }: ImageLayer): Region {
  const width = image.width * (repeatX ? Math.ceil(LEAST_PATTERN / image.width) : 1);
  const height = image.height * (repeatY ? Math.ceil(LEAST_PATTERN / image.height) : 1);
  if (width === image.width && height === image.height) return image;
  const known = patterns.get(image.texture) ?? new Map<string, Region>();
  let pattern = known.get(`${width} ${height}`);
  if (!pattern) {
    const source = pixelsOf(image).pixels;
    const pixels = new Int32Array(width * height).map((_, index) => {
      const row = Math.floor(index / width) % image.height;
      return source[row * image.width + (index % image.width)];
    });
    pattern = wholeOf(Texture.fromBitmap(new Bitmap(width, height, pixels), true));
    patterns.set(image.texture, known.set(`${width} ${height}`, pattern));
  }
  return pattern;
}
