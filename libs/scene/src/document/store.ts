import { InputError } from '@isorama/sim-core/error';
import { CellStore } from '../model/cells';
import { allLayers } from '../model/tree';
import type {
  GroupLayer,
  JsonObject,
  Layer,
  MapObject,
  ObjectLayer,
  TemplateData,
  TiledMap,
  TilesetData,
} from '../model/types';
import type { ProjectData } from '../settings/project-file';
import type { TextData } from '../text/text-document';
import type { WorldData } from '../world/format';
import { layerRef, ROOT, type ListName, type Op, type Place, type Ref, type Target } from './ops';

export type Root = TiledMap | TilesetData | TemplateData | WorldData | ProjectData | TextData;
type Fields = Record<string, unknown>;

export const listOf = (ref: Exclude<Target, { type: 'root' }>): ListName => `${ref.type}s`;

/** A document's records, found by id. Nothing but `apply` changes them. */
export class Store<T extends Root = Root> {
  readonly layers = new Map<number, { layer: Layer; parent?: GroupLayer }>();
  readonly objects = new Map<number, { object: MapObject; layer?: ObjectLayer }>();
  /** An edit of many records takes them in order, so each lies near the one before. */
  #lastIndex = 0;

  constructor(readonly root: T) {
    if ('layers' in root) for (const layer of root.layers) this.#enter(layer);
    if ('object' in root) this.objects.set(root.object.id, { object: root.object });
  }

  find(ref: Target): Fields | undefined {
    const record = this.#lookUp(ref);
    return record as Fields | undefined;
  }

  get(ref: Target): Fields {
    const record = this.find(ref);
    if (record) return record;
    throw new InputError(`There is no ${ref.type} ${'id' in ref ? ref.id : ''} to edit.`);
  }

  list(parent: Ref, name: ListName): Fields[] {
    const list = this.get(parent)[name];
    if (Array.isArray(list)) return list;
    throw new InputError(`That ${parent.type === 'root' ? 'file' : parent.type} holds no ${name}.`);
  }

  cells(layerId: number): CellStore {
    const { cells } = this.get(layerRef(layerId));
    if (cells instanceof CellStore) return cells;
    throw new InputError(`Layer ${layerId} holds no tiles.`);
  }

  placeOf(ref: Exclude<Target, { type: 'root' }>): Place {
    const record = this.get(ref);
    const parent = this.parentOf(ref);
    this.#lastIndex = indexNear(this.list(parent, listOf(ref)), record, this.#lastIndex);
    return { parent, index: this.#lastIndex };
  }

  parentOf(ref: Target): Ref {
    if (ref.type === 'tile' && ref.tileset) return { type: 'tileset', id: ref.tileset };
    const holder =
      (ref.type === 'layer' && this.layers.get(ref.id)?.parent) ||
      (ref.type === 'object' && this.objects.get(ref.id)?.layer);
    return holder ? layerRef(holder.id) : ROOT;
  }

  apply(op: Op): void {
    switch (op.op) {
      case 'set':
        if (op.after === undefined) Reflect.deleteProperty(this.get(op.target), op.field);
        else this.get(op.target)[op.field] = op.after;
        break;
      case 'insert':
        this.#put(op, op.list, revive(op.list, op.item));
        break;
      case 'remove':
        this.#take(op, op.list, op.item.id);
        break;
      case 'move': {
        const list = listOf(op.target);
        this.list(op.to.parent, list);
        this.#put(op.to, list, this.#take(op.from, list, op.target.id));
        break;
      }
      case 'label':
        this.#label(op);
        break;
      case 'splice':
        this.#splice(op);
        break;
      case 'cells': {
        const [store, cells] = [this.cells(op.layer), op.cells];
        for (let i = 0; i < cells.length; i += 4) store.set(cells[i], cells[i + 1], cells[i + 3]);
      }
    }
  }

  #label({ target, set, index, before, after }: Extract<Op, { op: 'label' }>) {
    const tileset = this.get(target);
    const sets = (tileset.wangSets ?? []) as TilesetData['wangSets'];
    if (!sets[set] || (before && sets[set].tiles[index]?.tileId !== before.tileId))
      throw new InputError('The edit does not fit: the Wang sets are not as it expects.');
    const tiles = sets[set].tiles.toSpliced(index, before ? 1 : 0, ...(after ? [after] : []));
    tileset.wangSets = sets.with(set, { ...sets[set], tiles });
  }

  #splice({ at, before, after }: Extract<Op, { op: 'splice' }>) {
    const root = this.get(ROOT);
    const { text } = root;
    if (typeof text !== 'string' || !text.startsWith(before, at))
      throw new InputError('The edit does not fit: the text is not as it expects.');
    root.text = text.slice(0, at) + after + text.slice(at + before.length);
  }

  #lookUp(ref: Target): object | undefined {
    switch (ref.type) {
      case 'root':
        return this.root;
      case 'layer':
        return this.layers.get(ref.id)?.layer;
      case 'object':
        return this.objects.get(ref.id)?.object;
      case 'tileset':
        return this.list(ROOT, 'tilesets').find(({ firstGid }) => firstGid === ref.id);
      case 'tile': {
        const tiles = this.list(this.parentOf(ref), 'tiles');
        // Where every tile has a record, its id is its index.
        return tiles[ref.id]?.id === ref.id ? tiles[ref.id] : tiles.find(({ id }) => id === ref.id);
      }
      case 'system':
        return this.list(ROOT, 'systems')[ref.id];
    }
  }

  #put({ parent, index }: Place, list: ListName, item: object) {
    this.list(parent, list).splice(index, 0, item as Fields);
    const holder = parent.type === 'layer' ? this.layers.get(parent.id)?.layer : undefined;
    if (list === 'layers') this.#enter(item as Layer, holder as GroupLayer | undefined);
    if (list === 'objects') {
      const object = item as MapObject;
      this.objects.set(object.id, { object, layer: holder as ObjectLayer });
    }
  }

  #take({ parent, index }: Place, list: ListName, id: unknown): object {
    const items = this.list(parent, list);
    if (index >= items.length || items[index].id !== id) {
      throw new InputError(`The edit does not fit: the ${list} are not as it expects.`);
    }
    const item: object = items.splice(index, 1)[0];
    if (list === 'objects') this.objects.delete((item as MapObject).id);
    for (const layer of list === 'layers' ? allLayers({ layers: [item as Layer] }) : []) {
      this.layers.delete(layer.id);
      if (layer.type === 'objectgroup') layer.objects.forEach(({ id }) => this.objects.delete(id));
    }
    return item;
  }

  #enter(layer: Layer, parent?: GroupLayer) {
    this.layers.set(layer.id, { layer, parent });
    if (layer.type === 'group') for (const child of layer.layers) this.#enter(child, layer);
    if (layer.type === 'objectgroup') {
      for (const object of layer.objects) this.objects.set(object.id, { object, layer });
    }
  }
}

/** As `indexOf`, looking outward from where the item may be. */
function indexNear<Item>(items: readonly Item[], item: Item, guess: number): number {
  const start = Math.min(guess, items.length - 1);
  for (let away = 0; away < items.length; away++) {
    if (start + away < items.length && items[start + away] === item) return start + away;
    if (away <= start && items[start - away] === item) return start - away;
  }
  return -1;
}

/** A record as an op carries it: a plain copy, with no cells. */
export function snapshot(record: object): JsonObject {
  return JSON.parse(
    JSON.stringify(record, (name, value) => {
      checkFinite(name, value);
      return value instanceof CellStore ? undefined : value;
    }),
  );
}

/** Neither format can hold NaN or an infinity. */
export function checkFinite(name: string, value: unknown): void {
  if (typeof value === 'number' && !Number.isFinite(value)) {
    throw new InputError(`${name} must be a finite number, not ${value}.`);
  }
}

function revive(list: ListName, item: JsonObject): object {
  const record: object = snapshot(item);
  for (const layer of list === 'layers' ? allLayers({ layers: [record as Layer] }) : []) {
    if (layer.type === 'tilelayer') Object.assign(layer, { cells: new CellStore() });
  }
  return record;
}
