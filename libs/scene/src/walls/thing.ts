import { bareGid } from '../model/gid';
import type { Layer, ObjectLayer, TileLayer } from '../model/types';
import { PropertySet } from '../scene/property-set';
import type { Scene } from '../scene/scene';
import { labelOf, type SceneObject } from '../scene/scene-object';
import type { Tile, Tileset } from '../scene/tileset';

/** What rules judge: an object, or one kind of tile in one layer. */
export interface Thing {
  readonly scene: Scene;
  /** Its layer, then each group around that. */
  readonly layers: readonly Layer[];
  readonly object?: SceneObject;
  /** Of a tile in a tile layer, with its flags. */
  readonly gid?: number;
  /** Known even where the tile's image is missing, and `tile` with it. */
  readonly source?: { readonly tileset: Tileset; readonly id: number };
  readonly tile?: Tile;
  readonly className: string;
  readonly properties: PropertySet;
  /** It, its layer or a group around that, other than a floor's. */
  readonly hidden: boolean;
}

export function layersAround(scene: Scene, layer: Layer): Layer[] {
  const parent = scene.parentOf(layer.id);
  return [layer, ...(parent ? layersAround(scene, parent) : [])];
}

export function tileThing(scene: Scene, layer: TileLayer, gid: number): Thing {
  const [tile, owner] = [scene.tile(gid), scene.tilesetAt(gid)];
  const layers = layersAround(scene, layer);
  return {
    scene,
    layers,
    gid,
    source: owner && { tileset: owner.tileset, id: bareGid(gid) - owner.firstGid },
    tile,
    className: tile?.class ?? '',
    properties: tile?.properties ?? PropertySet.EMPTY,
    hidden: layers.some((one) => scene.floors.isHidden(one)),
  };
}

export function objectThing(layer: ObjectLayer, object: SceneObject): Thing {
  const { scene, tile, class: className, properties } = object;
  const layers = layersAround(scene, layer);
  const hidden = !object.visible || layers.some((one) => scene.floors.isHidden(one));
  const source = tile && { tileset: tile.tileset, id: tile.id };
  return { scene, layers, object, source, tile, className, properties, hidden };
}

/** Whether a group around `layers[index]` is hidden, which puts away all that is in it. */
export const isPutAway = ({ scene, layers }: Thing, index = 0) =>
  layers.slice(index + 1).some((one) => scene.floors.isHidden(one));

/** How a message names a thing. */
export function describeThing({ object, source, layers: [layer] }: Thing): string {
  const tile = source ? `Tile ${source.id} of "${source.tileset.data.name}"` : 'An unknown tile';
  return `${object ? labelOf(object) : tile} in the layer "${layer.name}"`;
}
