import { InputError } from '@isorama/sim-core/error';
import { LIMITS } from '../format/limits';
import { MAX_COORDINATE } from '../model/cells';
import { sameValue } from '../model/same-value';
import { allLayers } from '../model/tree';
import type {
  EmbeddedTileset,
  GroupLayer,
  ImageLayer,
  Json,
  Layer,
  MapObject,
  ObjectLayer,
  TileData,
  TiledMap,
  TileLayer,
  TilesetData,
} from '../model/types';
import type { ProjectData } from '../settings/project-file';
import type { SystemData } from '../world/format';
import type { Document } from './document';
import {
  layerRef,
  type LayerRef,
  type ListName,
  type ObjectRef,
  type Op,
  type Ref,
  type Target,
} from './ops';
import { checkFinite, listOf, snapshot, type Store } from './store';
import { wholeOverrides } from './template-overrides';

interface Records {
  root: TiledMap | TilesetData | ProjectData;
  layer: TileLayer | ObjectLayer | ImageLayer | GroupLayer;
  object: MapObject;
  tileset: EmbeddedTileset;
  tile: TileData;
  system: SystemData;
}
export type RecordOf<R extends Target> = Records[R['type']];
type Settable<T> = T extends unknown ? Partial<Omit<T, ListName | 'cells' | 'id' | 'type'>> : never;

/** The primitive edits. Each takes effect at once and is recorded; the edit verbs build on them. */
export class Transaction<D extends Document = Document> {
  readonly ops: Op[] = [];
  readonly #store: Store;
  readonly #applied: (op: Op) => void;

  constructor(
    readonly document: D,
    store: Store,
    applied: (op: Op) => void,
  ) {
    this.#store = store;
    this.#applied = applied;
  }

  get<R extends Target>(ref: R): RecordOf<R> {
    const record: object = this.#record(ref);
    return record as RecordOf<R>;
  }

  /** Sets fields of a record. `undefined` unsets one. An override of a template is made whole. */
  set<R extends Target>(target: R, fields: Settable<RecordOf<R>>): void {
    const record = this.#record(target);
    if (target.type === 'object') {
      const object = { ...this.get<ObjectRef>(target), ...fields };
      fields = { ...fields, ...wholeOverrides(this.document, object) };
    }
    for (const [field, after] of Object.entries<Json | undefined>(fields as never)) {
      checkFinite(field, after);
      const before = record[field] as Json | undefined;
      if (!sameValue(before, after)) this.run({ op: 'set', target, field, before, after });
    }
  }

  /** Does nothing outside a finite map. */
  setCell(layerId: number, x: number, y: number, gid: number): void {
    const cells = this.#store.cells(layerId);
    const [before, after] = [cells.get(x, y), gid >>> 0];
    if (before === after || !this.#holdsCell(layerId, x, y, before)) return;
    cells.set(x, y, after);
    const last = this.ops.at(-1);
    if (last?.op === 'cells' && last.layer === layerId) last.cells.push(x, y, before, after);
    else this.ops.push({ op: 'cells', layer: layerId, cells: [x, y, before, after] });
  }

  /** Adds a copy of `item`, at the end unless told. Its ids must be free; the verbs see to that. */
  insert(parent: Ref, list: ListName, item: object, index = Infinity): void {
    index = Math.max(0, Math.min(index, this.#store.list(parent, list).length));
    if (list === 'layers') this.#checkNesting(item as Layer, parent);
    if (list === 'objects') item = { ...item, ...wholeOverrides(this.document, item as MapObject) };
    this.run({ op: 'insert', parent, list, index, item: snapshot(item) });
  }

  remove(ref: Exclude<Target, { type: 'root' }>): void {
    const item: object = this.#store.get(ref);
    for (const layer of ref.type === 'layer' ? allLayers({ layers: [item as Layer] }) : []) {
      if (layer.type === 'tilelayer') {
        layer.cells.forEach((x, y) => this.setCell(layer.id, x, y, 0));
      }
    }
    const place = this.#store.placeOf(ref);
    this.run({ op: 'remove', ...place, list: listOf(ref), item: snapshot(item) });
  }

  /** Reorders or reparents. `index` is its place once moved; the default is the top. */
  move(target: LayerRef | ObjectRef, parent: Ref, index = Infinity): void {
    const from = this.#store.placeOf(target);
    const stays = sameValue(from.parent, parent);
    const last = this.#store.list(parent, listOf(target)).length - Number(stays);
    const to = { parent, index: Math.max(0, Math.min(index, last)) };
    if (target.type === 'layer') this.#checkNesting(this.get(target), parent);
    if (!stays || to.index !== from.index) this.run({ op: 'move', target, from, to });
  }

  /** Applies an op that is already made, such as one from a journal. */
  run(op: Op): void {
    this.#store.apply(op);
    this.ops.push(op);
    this.#applied(op);
  }

  /** Most tiles have no record in their tileset until something is set on them. */
  #record(ref: Target) {
    if (ref.type === 'tile' && !this.#store.find(ref)) {
      const parent = this.#store.parentOf(ref);
      const index = this.#store.list(parent, 'tiles').findIndex(({ id }) => Number(id) > ref.id);
      const tile: TileData = {
        id: ref.id,
        class: '',
        probability: 1,
        animation: [],
        properties: [],
      };
      this.insert(parent, 'tiles', tile, index < 0 ? Infinity : index);
    }
    return this.#store.get(ref);
  }

  /** A file may have put a tile outside its layer, and that one can still be changed. */
  #holdsCell(layerId: number, x: number, y: number, gid: number) {
    if (!Number.isInteger(x) || !Number.isInteger(y)) return false;
    if (gid !== 0 || (this.#store.root as TiledMap).infinite) {
      return Math.abs(x) < MAX_COORDINATE && Math.abs(y) < MAX_COORDINATE;
    }
    const { width, height } = this.get(layerRef(layerId)) as TileLayer;
    return x >= 0 && y >= 0 && x < width && y < height;
  }

  #checkNesting(layer: Layer, parent: Ref) {
    let depth = depthOf(layer);
    for (let at = parent; at.type === 'layer'; at = this.#store.parentOf(at), depth++) {
      if (at.id === layer.id) throw new InputError(`"${layer.name}" cannot go inside itself.`);
    }
    if (depth > LIMITS.groupDepth) {
      throw new InputError(`Groups nest at most ${LIMITS.groupDepth} deep.`);
    }
  }
}

function depthOf(layer: Layer): number {
  return layer.type === 'group' ? 1 + Math.max(0, ...layer.layers.map(depthOf)) : 0;
}
