import { InputError } from '@isorama/sim-core/error';
import { layerRef, objectRef, ROOT, type LayerRef, type RootRef } from '../document/ops';
import { LIMITS } from '../format/limits';
import { storedCells } from '../model/cells';
import { createLayer } from '../model/create';
import { bareGid, gidFlags, toggleFlags } from '../model/gid';
import type { Point, Size } from '../model/plane';
import { allLayers } from '../model/tree';
import type { Layer, LayerBase, TiledMap, TileLayer } from '../model/types';
import { templateOf, type Draft } from '../scene/scene-object';
import { useTile, type SceneTransaction } from './tilesets';

export type LayerParent = RootRef | LayerRef;

const LAYER_NAMES = {
  tilelayer: 'Tile Layer',
  objectgroup: 'Object Layer',
  imagelayer: 'Image Layer',
  group: 'Group',
};

/** Takes `count` ids that no record has. A file's counter may lag behind the ids in it. */
export function takeIds(tx: SceneTransaction, kind: 'layer' | 'object', count: number): number[] {
  const counter = kind === 'layer' ? 'nextLayerId' : 'nextObjectId';
  const ids: number[] = [];
  let next = Math.max(1, tx.document.map[counter]);
  for (; ids.length < count; next++) if (!tx.document[kind](next)) ids.push(next);
  if (count > 0) tx.set(ROOT, { [counter]: next });
  return ids;
}

/** Adds an empty layer, on top unless told, and gives its id. */
export function addLayer(
  tx: SceneTransaction,
  type: Layer['type'],
  fields: Partial<Omit<LayerBase, 'id'>> & { readonly image?: string } = {},
  parent: LayerParent = ROOT,
  index?: number,
): number {
  const { map } = tx.document;
  const layers = allLayers(map);
  const like = layers.find((layer): layer is TileLayer => layer.type === 'tilelayer');
  const names = new Set(layers.map(({ name }) => name));
  let number = 1;
  while (names.has(`${LAYER_NAMES[type]} ${number}`)) number++;
  const name = fields.name ?? `${LAYER_NAMES[type]} ${number}`;
  const [id] = takeIds(tx, 'layer', 1);
  tx.insert(parent, 'layers', { ...createLayer(type, map, like), ...fields, name, id }, index);
  checkCells(map);
  return id;
}

/** Adds an object, such as one from `draftObject`, with a new id, and gives that. */
export function addObject(
  tx: SceneTransaction,
  layerId: number,
  object: Partial<Draft>,
  index?: number,
): number {
  const [id] = takeIds(tx, 'object', 1);
  insertObject(tx, layerId, { x: 0, y: 0, properties: [], ...object, id }, index);
  return id;
}

export function insertObject(tx: SceneTransaction, layerId: number, draft: Draft, index?: number) {
  const { tile, ...object } = draft;
  // Tiled expects a map to list the tilesets of its templates.
  const inherited = templateOf(tx.document, object)?.value?.tile;
  if (inherited && !tile && !bareGid(object.gid ?? 0)) useTile(tx, inherited);
  const gid = tile ? toggleFlags(useTile(tx, tile), gidFlags(object.gid ?? 0)) : object.gid;
  tx.insert(layerRef(layerId), 'objects', { ...object, gid }, index);
}

/** Moves everything by `offset` cells, and drops the tiles that then lie outside a finite map. */
export function resizeMap(tx: SceneTransaction, size: Size, offset: Point = { x: 0, y: 0 }): void {
  const scene = tx.document;
  const { width, height } = size;
  const fits = (length: number) => Number.isInteger(length) && length > 0 && length <= LIMITS.side;
  if (!fits(width) || !fits(height) || width * height > LIMITS.layerCells) {
    throw new InputError(
      `A map cannot be ${width}×${height}: it has from 1 to ${LIMITS.layerCells} whole cells, ` +
        `and at most ${LIMITS.side} a side.`,
    );
  }
  const before = scene.grid.tileToScreen({ x: 0, y: 0 });
  tx.set(ROOT, { width, height });
  const after = scene.grid.tileToScreen(offset);
  const [from, to] = [{ x: 0, y: 0 }, offset].map((cell) => scene.grid.tileToObject(cell));

  for (const layer of allLayers(scene.map)) {
    const ref = layerRef(layer.id);
    if (layer.type === 'tilelayer') resizeLayer(tx, layer, size, offset);
    else if (layer.type === 'imagelayer') {
      const [dx, dy] = [after.x - before.x, after.y - before.y];
      tx.set(ref, { offsetX: layer.offsetX + dx, offsetY: layer.offsetY + dy });
    } else if (layer.type === 'objectgroup') {
      for (const { id, x, y } of layer.objects) {
        tx.set(objectRef(id), { x: x + (to.x - from.x), y: y + (to.y - from.y) });
      }
    }
  }
  checkCells(scene.map);
}

/** No edit may make a map that would be refused when it is opened again. */
export function checkCells(map: TiledMap): void {
  const layers = allLayers(map).filter((layer) => layer.type === 'tilelayer');
  const cells = layers.reduce((sum, layer) => sum + storedCells(layer), 0);
  if (!map.infinite && cells > LIMITS.mapCells) {
    throw new InputError(`A map's layers can hold at most ${LIMITS.mapCells} cells in all.`);
  }
}

function resizeLayer(
  tx: SceneTransaction,
  layer: TileLayer,
  { width, height }: Size,
  offset: Point,
) {
  const { infinite } = tx.document.map;
  const shifts = offset.x !== 0 || offset.y !== 0;
  const lifted: number[] = [];
  layer.cells.forEach((x, y, gid) => {
    if (!shifts && (infinite || (x < width && y < height))) return;
    lifted.push(x + offset.x, y + offset.y, gid);
    tx.setCell(layer.id, x, y, 0);
  });
  tx.set(layerRef(layer.id), { width, height });
  for (let i = 0; i < lifted.length; i += 3) {
    tx.setCell(layer.id, lifted[i], lifted[i + 1], lifted[i + 2]);
  }
}
