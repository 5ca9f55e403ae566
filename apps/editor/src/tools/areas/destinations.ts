import {
  addLayer,
  allLayers,
  layerRef,
  ROOT,
  type GroupLayer,
  type Layer,
  type Scene,
  type SceneTransaction,
} from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import { foldPath, type SceneTab } from '../../model';
import { isSorted } from '../../nodes/floor-art';
import { lockedText } from '../../nodes/layers';
import type { Heading, Trail } from '../../toolbox/held';

// Which layers of a scene take the layers of a cutout: their namesakes, or else new ones.

const pathTo = (scene: Scene, layer: Layer | undefined): Layer[] =>
  layer ? [...pathTo(scene, scene.parentOf(layer.id)), layer] : [];

function headingOf(scene: Scene, layer: Layer): Heading {
  const { type, name, visible, opacity, tintColor, offsetX, offsetY } = layer;
  const { parallaxX, parallaxY, blendMode } = layer;
  // A path or a reference would mean something else in another scene.
  const properties = layer.properties.filter((one) => one.type !== 'file' && one.type !== 'object');
  const placing = { offsetX, offsetY, parallaxX, parallaxY };
  return {
    type,
    name,
    class: layer.class,
    visible,
    opacity,
    tintColor,
    blendMode,
    ...placing,
    properties,
    ...(scene.floors.isFloorGroup(layer) && { floor: scene.floors.ofLayer(layer) }),
  };
}

/** The trails of some layers, less the groups that hold them all. They name floors only if they are on several. */
export function trailsOf(scene: Scene, layers: readonly Layer[]): Trail[] {
  const { floors } = scene;
  const spansFloors = new Set(layers.map((layer) => floors.ofLayer(layer))).size > 1;
  const paths = layers.map((layer) =>
    pathTo(scene, layer).filter((one) => spansFloors || !floors.isFloorGroup(one)),
  );
  const isPlainGroup = (layer: Layer) => layer.type === 'group' && !floors.isFloorGroup(layer);
  const isShared = (depth: number) =>
    paths.every((path) => isPlainGroup(path[depth]) && path[depth] === paths[0][depth]);
  let shared = 0;
  while (isShared(shared)) shared++;
  return paths.map((path) => path.slice(shared).map((layer) => headingOf(scene, layer)));
}

/** Set where a cutout has several floors, each of which then goes to the floor of its number. */
const floorOfTrail = (trail: Trail) => trail.findLast(({ floor }) => floor !== undefined)?.floor;

const isNamesake = (a?: Heading, b?: Heading) =>
  a && b && a.type === b.type && foldPath(a.name.trim()) === foldPath(b.name.trim());

export interface Destinations {
  /** The group that new layers go in. */
  readonly group?: GroupLayer;
  /** For each trail, the layer that takes it, if there is one yet. */
  readonly layers: readonly (Layer | undefined)[];
}

/**
 * Looks in the nearest group around the current layer that is in view and has any of the namesakes.
 * So a room goes to one storey, even where another has layers of the same names.
 */
export function destinationsIn(tab: SceneTab, trails: readonly Trail[]): Destinations {
  const { scene } = tab;
  const spansFloors = trails.some((trail) => floorOfTrail(trail) !== undefined);
  const isInView = (group?: Layer) =>
    !group || allLayers({ layers: [group] }).some((one) => tab.shows(one));
  const lookIn = (group?: GroupLayer): Destinations => {
    const free = new Set(allLayers(group ?? scene.map));
    const layers = trails.map((trail) => {
      const likeness = (layer: Layer) => {
        const path = pathTo(scene, layer);
        const alike = trail.filter((_, back) =>
          isNamesake(trail.at(-1 - back), path.at(-1 - back)),
        );
        return 2 * alike.length + Number(isInView(scene.parentOf(layer.id)));
      };
      const floor = floorOfTrail(trail) ?? (spansFloors ? 0 : tab.floor);
      const namesakes = [...free].filter(
        (layer) => isNamesake(layer, trail.at(-1)) && scene.floors.ofLayer(layer) === floor,
      );
      const [best] = namesakes.sort((a, b) => likeness(b) - likeness(a));
      free.delete(best);
      return best;
    });
    return { group, layers };
  };

  const around = pathTo(scene, scene.layer(tab.state.getState().layerId ?? -1))
    .filter((layer): layer is GroupLayer => layer.type === 'group' && isInView(layer))
    .reverse();
  if (spansFloors) return lookIn();
  const found = [...around, undefined].map(lookIn).find(({ layers }) => layers.some(Boolean));
  if (!found) return lookIn(around[0] ?? scene.floors.get(tab.floor)?.groups[0]);
  const first = found.layers.find(Boolean);
  const isFlat = trails.every((trail) => trail.length === 1);
  return !found.group && isFlat && first ? lookIn(scene.parentOf(first.id)) : found;
}

/** Only neighbours are sorted by depth together, so a new layer joins a run of those, or keeps out of it. */
function placeAmong(siblings: readonly Layer[], wanted: number, sorts: boolean): number {
  const [first, end] = [siblings.findIndex(isSorted), siblings.findLastIndex(isSorted) + 1];
  if (first < 0) return wanted;
  if (sorts) return Math.max(first, Math.min(wanted, end));
  return wanted > first && wanted < end ? first : wanted;
}

/** The id of a layer for each trail. One that is added goes over the one before it. */
export function ensureLayers(
  tx: SceneTransaction,
  trails: readonly Trail[],
  { group, layers }: Destinations,
) {
  const scene = tx.document;
  const locked = [group, ...layers].find((layer) => layer && scene.layerState(layer).locked);
  if (locked) throw new InputError(lockedText(locked));
  let last: Layer | undefined;
  return trails.map((trail, index) => {
    const add = (parent: Layer | undefined, { type, floor, ...fields }: Heading): Layer => {
      const storey = floor === undefined ? undefined : scene.floors.get(floor)?.groups[0];
      if (storey) return storey;
      const siblings = (parent?.type === 'group' ? parent : scene.map).layers;
      const known =
        type === 'group' && siblings.find((one) => isNamesake(one, { type, ...fields }));
      if (known) return known;
      const [under, over] = [last, layers.slice(index).find(Boolean)].map((one) =>
        siblings.findIndex((sibling) => pathTo(scene, one).includes(sibling)),
      );
      const next = under >= 0 ? under + 1 : over >= 0 ? over : siblings.length;
      const place = placeAmong(siblings, next, isSorted(fields));
      return tx.get(
        layerRef(addLayer(tx, type, fields, parent ? layerRef(parent.id) : ROOT, place)),
      );
    };
    last = layers[index] ?? (trail.reduce<Layer | undefined>(add, group) as Layer);
    return last.id;
  });
}
