import {
  allLayers,
  layerProperties,
  readProperties,
  type GroupLayer,
  type Layer,
  type Scene,
  type TileLayer,
} from '@isorama/scene';
import { fade, multiply, parseColor, WHITE, type Rgba } from '../sprites/color';
import { hasPicture, joinsFigures } from './drawing';

/** A layer that shows, with its groups' settings applied. */
export interface Shown {
  readonly layer: Exclude<Layer, GroupLayer>;
  readonly offsetX: number;
  readonly offsetY: number;
  readonly parallaxX: number;
  readonly parallaxY: number;
  readonly color: Rgba;
  readonly ySort: boolean;
  readonly zBias: number;
  readonly floor: number;
}

/** Neighbouring layers that are drawn one after the other, or in one depth sort. */
export interface Band {
  readonly layers: readonly Shown[];
  /** `inferred`: no layer asks for a sort, but figures need one. */
  readonly sort: 'none' | 'asked' | 'inferred';
  /** Units and furniture are sorted into this band. */
  readonly hostsFigures: boolean;
}

/** With `allFloors`, a floor shows even if its group is hidden. */
export function shownLayers(
  scene: Scene,
  allFloors: boolean,
  opacities?: ReadonlyMap<number, number>,
): Shown[] {
  return allLayers(scene.map).flatMap((layer) => {
    const state = scene.layerState(layer);
    const share = opacities?.get(layer.id) ?? Number(allFloors ? state.plays : state.visible);
    if (layer.type === 'group' || share === 0) return [];
    let ySort: boolean | undefined;
    let zBias = 0;
    for (let at: Layer | undefined = layer; at; at = scene.parentOf(at.id)) {
      const { values } = readProperties(layerProperties, scene.propertiesOf(at));
      ySort ??= values.ySort;
      zBias += values.zBias;
    }
    const color = fade(state.tints.map(parseColor).reduce(multiply, WHITE), state.opacity * share);
    const floor = scene.floors.ofLayer(layer);
    return {
      ...state,
      layer,
      color,
      zBias,
      floor,
      ySort: Boolean(ySort) && layer.type !== 'imagelayer',
    };
  });
}

/**
 * Divides the layers into bands. With no `ySort` layer and no figures, that is Tiled's own order.
 * `tallShare` is how many of a layer's tiles rise above their cells.
 */
export function planBands(
  scene: Scene,
  layers: readonly Shown[],
  hasGuests: boolean,
  tallShare: (layer: TileLayer) => number,
): Band[] {
  const holds = ({ layer }: Shown, test: typeof hasPicture) =>
    layer.type === 'objectgroup' && layer.objects.some((object) => test(scene.resolve(object)));

  if (layers.some(({ ySort }) => ySort)) {
    const runs: Shown[][] = [];
    for (const shown of layers) {
      if (runs.at(-1)?.[0].ySort !== shown.ySort) runs.push([]);
      runs[runs.length - 1].push(shown);
    }
    const sorted = runs.filter(([{ ySort }]) => ySort);
    const host = sorted.find((run) => run.some((one) => holds(one, joinsFigures))) ?? sorted[0];
    return runs.map((run) => ({
      layers: run,
      sort: run[0].ySort ? 'asked' : 'none',
      hostsFigures: run === host,
    }));
  }

  const nodesAt = layers.findIndex((shown) => holds(shown, joinsFigures));
  if (nodesAt < 0 && !hasGuests) return [{ layers, sort: 'none', hostsFigures: false }];

  // Figures stand on the lowest tile layer, so it is ground even if that is made of blocks.
  const groundAt = layers.findIndex(({ layer }) => layer.type === 'tilelayer');
  const tall = layers.map((shown, index) => {
    if (index <= groundAt || shown.parallaxX !== 1 || shown.parallaxY !== 1) return false;
    return shown.layer.type === 'tilelayer' ? tallShare(shown.layer) > 0 : holds(shown, hasPicture);
  });
  const ground = layers[groundAt]?.layer;
  const hasWalls = layers.some(({ layer }, index) => tall[index] && layer.type === 'tilelayer');
  if (!hasWalls && ground?.type === 'tilelayer') {
    tall[groundAt] = tallShare(ground) > 0 && tallShare(ground) < 0.5;
  }

  let from = tall.indexOf(true);
  // Flat layers over the last tall one are roofs when seen from above, but decals when isometric.
  let to = /^(isometric|staggered)$/.test(scene.map.orientation)
    ? layers.length
    : tall.lastIndexOf(true) + 1;
  if (from < 0) from = to = nodesAt > groundAt ? nodesAt + 1 : layers.length;
  const overlay = layers.findIndex(({ layer }, at) => at > from && layer.type === 'imagelayer');
  if (overlay >= 0) to = Math.min(to, overlay);
  return [
    { layers: layers.slice(0, from), sort: 'none', hostsFigures: false },
    { layers: layers.slice(from, to), sort: 'inferred', hostsFigures: true },
    { layers: layers.slice(to), sort: 'none', hostsFigures: false },
  ];
}
