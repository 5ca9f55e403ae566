import { addLayer, allLayers, layerRef, propertiesOf, ROOT } from '@isorama/scene';
import type {
  GroupLayer,
  HasProperties,
  Layer,
  LayerBase,
  Scene,
  SceneTransaction,
} from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import { foldPath, type SceneTab } from '../model';
import { lockedText } from '../tools/layers';

// Which layers of a scene take the layers of a cutout: their namesakes, or else new ones.

/** A layer without its contents. */
type Heading = Omit<LayerBase, 'id' | 'locked' | 'extra'> & Pick<Layer, 'type'>;

/** The groups around a layer, outermost first, and then the layer. */
export type Trail = readonly Heading[];

const pathTo = (scene: Scene, layer: Layer | undefined): Layer[] =>
  layer ? [...pathTo(scene, scene.parentOf(layer.id)), layer] : [];

function headingOf(layer: Layer): Heading {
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
  };
}

/** The trails of some layers, less the groups that hold them all. */
export function trailsOf(scene: Scene, layers: readonly Layer[]): Trail[] {
  const paths = layers.map((layer) => pathTo(scene, layer));
  const isShared = (depth: number) =>
    paths.every((path) => path[depth].type === 'group' && path[depth] === paths[0][depth]);
  let shared = 0;
  while (isShared(shared)) shared++;
  return paths.map((path) => path.slice(shared).map(headingOf));
}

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
      const namesakes = [...free].filter((layer) => isNamesake(layer, trail.at(-1)));
      const [best] = namesakes.sort((a, b) => likeness(b) - likeness(a));
      free.delete(best);
      return best;
    });
    return { group, layers };
  };

  const around = pathTo(scene, scene.layer(tab.state.getState().layerId ?? -1))
    .filter((layer): layer is GroupLayer => layer.type === 'group' && isInView(layer))
    .reverse();
  const found = [...around, undefined].map(lookIn).find(({ layers }) => layers.some(Boolean));
  if (!found) return lookIn(around[0]);
  const first = found.layers.find(Boolean);
  const isFlat = trails.every((trail) => trail.length === 1);
  return !found.group && isFlat && first ? lookIn(scene.parentOf(first.id)) : found;
}

const isSorted = (layer: HasProperties) => propertiesOf(layer).value('ySort') === true;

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
    const add = (parent: Layer | undefined, { type, ...fields }: Heading): Layer => {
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
