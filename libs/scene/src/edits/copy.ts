import { foldWord } from '@isorama/packs/level';
import { layerRef, ROOT } from '../document/ops';
import { mapObject } from '../format/records/objects';
import { mapValues, properties as propertyList } from '../format/records/properties';
import { namedTilesets } from '../furniture/definition';
import { createGrid, type GridShape, type TilePoint } from '../geometry/grid';
import { settle } from '../geometry/objects';
import { joinKey, splitKey } from '../instances/object-at';
import { isLinkName } from '../logic/link-names';
import { isKey, referenceFieldsOf, splitOverride } from '../logic/written';
import { createLayer } from '../model/create';
import { bareGid, gidFlags, toggleFlags } from '../model/gid';
import { allLayers, allObjects } from '../model/tree';
import type { HasProperties, Layer, MapObject, Property, TileLayer } from '../model/types';
import { textPathsAmong } from '../nodes/text-paths';
import { rebasePath } from '../project/paths';
import type { Scene } from '../scene/scene';
import type { SceneObject } from '../scene/scene-object';
import { addLayer, checkCells, insertObject, takeIds, type LayerParent } from './structure';
import {
  importNamedTilesets,
  importTileset,
  portable,
  rebased,
  type PortableTileset,
  type SceneTransaction,
} from './tilesets';

/** Objects with all that is needed to put them in any map. It is plain JSON. */
export interface Clipboard {
  readonly file: string;
  readonly grid: GridShape;
  /** By first gid. */
  readonly tilesets: readonly PortableTileset[];
  readonly objects: readonly MapObject[];
  /** The Variants that they refer to and that were not copied with them. Another scene needs those. */
  readonly variants?: readonly MapObject[];
  /** The floor of each object, if they are on several. */
  readonly floors?: readonly number[];
}

/** The objects keep the order that they have in the map. */
export function copyObjects(scene: Scene, ids: Iterable<number>): Clipboard {
  const wanted = new Set(ids);
  const objects = allObjects(scene.map).filter(({ id }) => wanted.has(id));
  const variants = variantsBeside(scene, objects).filter(({ id }) => !wanted.has(id));
  const used = new Set(
    [...objects, ...variants].map(({ gid }) => gid && scene.tilesetAt(gid)?.firstGid),
  );
  const all = clipboardOf(scene, objects);
  const named = new Set(objects.flatMap((object) => namedTilesets(scene.resolve(object))));
  const tilesets = all.tilesets.filter(
    ({ entry, name = '' }) => used.has(entry.firstGid) || named.has(name),
  );
  const floors = objects.map(({ id }) => scene.floors.ofObject(id));
  return structuredClone({
    ...all,
    tilesets,
    ...(variants.length > 0 && { variants }),
    ...(new Set(floors).size > 1 && { floors }),
  });
}

/** Each is moved to the side of one of the objects that refer to it. */
function variantsBeside(scene: Scene, objects: readonly MapObject[]): MapObject[] {
  const step = scene.grid.linear ? scene.grid.tileToObject({ x: 1, y: 0 }).x : 0;
  const found = objects.flatMap((user) => {
    const variant = scene.object(Number(scene.resolve(user).properties.value('variant')));
    if (!variant || scene.resolve(variant).type !== 'Variant') return [];
    return [[variant.id, { ...variant, x: user.x + step, y: user.y }] as const];
  });
  return [...new Map(found).values()];
}

/**
 * Gives the new ids. References among the objects follow them to their copies. Objects from several
 * floors stay as many floors apart, where the scene has those, unless `into` gives a layer for each.
 */
export function pasteObjects(
  tx: SceneTransaction,
  into: number | readonly number[],
  clipboard: Clipboard,
  offset: TilePoint = { x: 0, y: 0 },
): number[] {
  const scene = tx.document;
  const layerId = typeof into === 'number' ? into : into[0];
  const variants = clipboard.file === scene.path ? [] : (clipboard.variants ?? []);
  const present = variants.length > 0 ? allObjects(scene.map).map((one) => scene.resolve(one)) : [];
  const namesakes = new Map(
    variants.flatMap(({ id, name }) => {
      const found = present.find((one) => one.type === 'Variant' && one.name === name);
      return found ? [[id, found.id]] : [];
    }),
  );
  const brought = variants.filter(({ id }) => !namesakes.has(id));
  const objects = [...clipboard.objects, ...brought];
  const copier = new Copier(tx, { ...clipboard, objects }, offset, namesakes);
  for (const { id } of brought) copier.object(id, layerId);
  const homes = typeof into === 'number' ? layersForFloors(tx, into, clipboard.floors ?? []) : into;
  return clipboard.objects.flatMap(({ id }, i) => copier.object(id, homes[i] ?? layerId) ?? []);
}

/**
 * A layer for each object, by the floor that it comes `from`. The lowest go in the given one,
 * unless some are from its floor.
 */
function layersForFloors(tx: SceneTransaction, layerId: number, from: readonly number[]) {
  const scene = tx.document;
  const numbers = [...new Set(from)];
  const here = scene.floors.ofLayer({ id: layerId });
  const rise = numbers.includes(here) ? 0 : here - Math.min(...numbers);
  const layers = new Map<number, number>();
  for (const number of numbers) {
    const floor = scene.floors.get(number + rise);
    if (!floor || floor.number === here) continue;
    const found = allLayers(scene.map).findLast((layer) => {
      const { locked, plays } = scene.layerState(layer);
      const isFree = layer.type === 'objectgroup' && plays && !locked;
      return isFree && scene.floors.ofLayer(layer) === floor.number;
    });
    const [group] = floor.groups;
    layers.set(
      number,
      found?.id ?? addLayer(tx, 'objectgroup', {}, group ? layerRef(group.id) : ROOT),
    );
  }
  return from.map((number) => layers.get(number) ?? layerId);
}

/** Puts a copy of a layer, with all in it, just above it, and gives the copy's id. */
export function duplicateLayer(tx: SceneTransaction, id: number): number {
  const scene = tx.document;
  const layer = tx.get(layerRef(id));
  const parent = scene.parentOf(id);
  const index = (parent ?? scene.map).layers.indexOf(layer) + 1;
  const copier = new Copier(tx, clipboardOf(scene, allObjects({ layers: [layer] })), {
    x: 0,
    y: 0,
  });
  const copy = { ...layer, name: `${layer.name} Copy` };
  return copier.layer(copy, parent ? layerRef(parent.id) : ROOT, index);
}

export function clipboardOf(scene: Scene, objects: readonly MapObject[]): Clipboard {
  const { layers, tilesets: entries, properties, extra, ...grid } = scene.map;
  const tilesets = scene.tilesets.map(({ firstGid, tileset }) => {
    const one = portable(tileset);
    return { ...one, entry: { ...one.entry, firstGid } };
  });
  return { file: scene.path, grid, tilesets, objects };
}

/** Brings records from one map into another, with their gids, paths and object references. */
export class Copier {
  readonly #objects: Map<number, { object: MapObject; newId: number }>;
  readonly #firstGids = new Map<PortableTileset, number>();
  readonly #sameFile: boolean;
  #named?: Map<string, number | undefined>;

  constructor(
    private readonly tx: SceneTransaction,
    private readonly from: Clipboard,
    private readonly offset: TilePoint,
    /** By their ids, what stands in for objects that are not copied. */
    private readonly standIns: ReadonlyMap<number, number> = new Map(),
  ) {
    const scene = tx.document;
    this.#sameFile = from.file === scene.path;
    // What was cut gets its id back, by which other objects and the overrides of instances know it.
    const wasCut = ({ id }: MapObject) =>
      this.#sameFile && id < scene.map.nextObjectId && !scene.object(id);
    const kept = new Set(from.objects.filter(wasCut));
    const ids = takeIds(tx, 'object', from.objects.length - kept.size).values();
    this.#objects = new Map(
      from.objects.map((object) => {
        const newId = kept.has(object) ? object.id : Number(ids.next().value);
        return [object.id, { object, newId }];
      }),
    );
  }

  /** The id of each of the clipboard's objects, and that of its copy. */
  get ids(): [from: number, to: number][] {
    return [...this.#objects].map(([id, { newId }]) => [id, newId]);
  }

  /** Copies the clipboard's object of that id, if it has one, and gives the copy's id. */
  object(id: number, layerId: number): number | undefined {
    const found = this.#objects.get(id);
    if (!found) return undefined;
    const { object, newId } = found;
    const scene = this.tx.document;
    const { grid, path } = scene;
    const at = createGrid(this.from.grid).objectToTile(object);
    const position = settle(
      grid.tileToObject({ x: at.x + this.offset.x, y: at.y + this.offset.y }),
    );
    const copy = {
      ...rebased(mapObject, object, this.from.file, path),
      ...position,
      id: newId,
      gid: object.gid && this.#gid(object.gid),
    };
    const resolved = scene.resolve(copy);
    const texts = textPathsAmong(object.properties, resolved.class, scene.settings);
    const properties = this.#properties(object, texts).flatMap((one, index) =>
      this.#rewired(resolved, one, object.properties[index]),
    );
    insertObject(this.tx, layerId, { ...copy, properties });
    importNamedTilesets(this.tx, newId, this.from.tilesets);
    return newId;
  }

  /** Copies a layer with its cells, and with those of its objects that the clipboard has. */
  layer(layer: Layer, parent: LayerParent, index?: number): number {
    const { tx } = this;
    const { map, path } = tx.document;
    const [id] = takeIds(tx, 'layer', 1);
    const copy: Record<string, unknown> = { ...layer, id, properties: this.#properties(layer) };
    if (layer.type === 'tilelayer') {
      const like = allLayers(map).find((one): one is TileLayer => one.type === 'tilelayer');
      const blank = createLayer('tilelayer', map, like ?? layer) as TileLayer;
      const { width, height, fileChunks, encoding, compression } = blank;
      Object.assign(copy, { width, height, fileChunks, encoding, compression });
    }
    if (layer.type === 'objectgroup') copy.objects = [];
    if (layer.type === 'group') copy.layers = [];
    if (layer.type === 'imagelayer') {
      const before = createGrid(this.from.grid).tileToScreen({ x: 0, y: 0 });
      const after = tx.document.grid.tileToScreen(this.offset);
      copy.offsetX = layer.offsetX + after.x - before.x;
      copy.offsetY = layer.offsetY + after.y - before.y;
      copy.image = layer.image && rebasePath(layer.image, this.from.file, path);
    }
    tx.insert(parent, 'layers', copy, index);
    checkCells(map);

    if (layer.type === 'tilelayer') {
      const { x: dx, y: dy } = this.offset;
      layer.cells.forEach((x, y, gid) => tx.setCell(id, x + dx, y + dy, this.#gid(gid)));
    }
    if (layer.type === 'objectgroup') for (const one of layer.objects) this.object(one.id, id);
    if (layer.type === 'group') for (const one of layer.layers) this.layer(one, layerRef(id));
    return id;
  }

  #gid(gid: number): number {
    const bare = bareGid(gid);
    const tileset = this.from.tilesets.findLast(({ entry }) => entry.firstGid <= bare);
    if (!tileset) return gid;
    const tileId = bare - tileset.entry.firstGid;
    let first = this.#firstGids.get(tileset);
    if (!first || this.tx.document.tilesetAt(first + tileId)?.firstGid !== first) {
      this.#firstGids.set(tileset, (first = importTileset(this.tx, tileset, tileId)));
    }
    return toggleFlags(first + tileId, gidFlags(gid));
  }

  /** A reference to an object that stays behind in another map would mean a stranger here. */
  #follow(id: number): number {
    return this.#objects.get(id)?.newId ?? this.standIns.get(id) ?? (this.#sameFile ? id : 0);
  }

  /** The copy of the one copied object that has this name. */
  #copyNamed(name: string): number | undefined {
    if (!this.#named) {
      const named = (this.#named = new Map<string, number | undefined>());
      for (const { object, newId } of this.#objects.values()) {
        const word = foldWord(object.name ?? '');
        if (word) named.set(word, named.has(word) ? undefined : newId);
      }
    }
    return this.#named.get(foldWord(name));
  }

  /** Links and references that are typed follow their targets too. One that has lost its target goes. */
  #rewired(holder: SceneObject, property: Property, original: Property): Property[] {
    const { key, name } = splitOverride(property.name);
    const isLink = isLinkName(name);
    if (property.type === 'object')
      return isLink && original.value && !property.value ? [] : [property];
    const fields = key
      ? ['route', 'variant', 'to']
      : referenceFieldsOf(holder).map((one) => one.name);
    const isReference = isLink || fields.some((field) => foldWord(field) === foldWord(name));
    if (property.type !== 'string' || !isReference) return [property];
    const typed = `${property.value}`.trim();
    if (!isKey(typed)) {
      const value = this.#copyNamed(typed);
      return [value ? { name: property.name, type: 'object', value } : property];
    }
    const { id, inner } = splitKey(typed);
    const copy = this.#follow(id);
    return copy || !id ? [{ ...property, value: joinKey(copy, inner) }] : [];
  }

  #properties({ properties }: HasProperties, texts?: readonly Property[]): readonly Property[] {
    const follow = (id: unknown) => this.#follow(Number(id));
    const { path, settings } = this.tx.document;
    const { membersOf } = settings.classes;
    return rebased(propertyList, properties, this.from.file, path, settings, texts).map((one) => ({
      ...one,
      value: mapValues({ ...one.extra, ...one }, 'object', follow, membersOf),
    }));
  }
}
