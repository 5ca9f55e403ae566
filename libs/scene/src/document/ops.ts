import type { Rect } from '../model/plane';
import { unionOf } from '../model/tree';
import type { Json, JsonObject, WangTile } from '../model/types';

/** Names a record of a document by id, so that it stays right when others come and go. */
export type Ref = RootRef | LayerRef | ObjectRef | TilesetRef | TileRef;
/** The same, or an entry of a world, which alone has no custom properties. */
export type Target = Ref | SystemRef;
export interface RootRef {
  readonly type: 'root';
}
export interface LayerRef {
  readonly type: 'layer';
  readonly id: number;
}
export interface ObjectRef {
  readonly type: 'object';
  readonly id: number;
}
/** Its id is its first gid. A tileset in a file of its own is that document's root. */
export interface TilesetRef {
  readonly type: 'tileset';
  readonly id: number;
}
export interface TileRef {
  readonly type: 'tile';
  readonly id: number;
  /** The first gid of the embedded tileset that holds it. */
  readonly tileset?: number;
}
/** A world's entries have no ids, so its id is its index. */
export interface SystemRef {
  readonly type: 'system';
  readonly id: number;
}

export const ROOT: RootRef = { type: 'root' };
export const layerRef = (id: number): LayerRef => ({ type: 'layer', id });
export const objectRef = (id: number): ObjectRef => ({ type: 'object', id });

export type ListName = 'layers' | 'objects' | 'tilesets' | 'tiles' | 'systems';

export interface Place {
  readonly parent: Ref;
  readonly index: number;
}

/** One reversible change, as plain JSON. A tile layer is inserted and removed without its cells. */
export type Op =
  | { op: 'set'; target: Target; field: string; before?: Json; after?: Json }
  | ({ op: 'insert' | 'remove'; list: ListName; item: JsonObject } & Place)
  | { op: 'move'; target: LayerRef | ObjectRef; from: Place; to: Place }
  /** Adds, replaces or removes the tile at `index` in one of a tileset's Wang sets. */
  | {
      op: 'label';
      target: RootRef | TilesetRef;
      set: number;
      index: number;
      before?: WangTile;
      after?: WangTile;
    }
  /** Replaces part of a text file. */
  | { op: 'splice'; at: number; before: string; after: string }
  /** Four numbers a cell: x, y, its gid before and its gid after. */
  | { op: 'cells'; layer: number; cells: number[] };

/** The ops that undo `ops`. */
export function invert(ops: readonly Op[]): Op[] {
  return ops.map(invertOne).reverse();
}

function invertOne(op: Op): Op {
  switch (op.op) {
    case 'set':
      return { ...op, before: op.after, after: op.before };
    case 'label':
      return { ...op, before: op.after, after: op.before };
    case 'splice':
      return { ...op, before: op.after, after: op.before };
    case 'insert':
      return { ...op, op: 'remove' };
    case 'remove':
      return { ...op, op: 'insert' };
    case 'move':
      return { ...op, from: op.to, to: op.from };
    case 'cells': {
      const cells: number[] = [];
      for (let i = op.cells.length - 4; i >= 0; i -= 4) {
        cells.push(op.cells[i], op.cells[i + 1], op.cells[i + 3], op.cells[i + 2]);
      }
      return { ...op, cells };
    }
  }
}

/** What some ops touch, for those who redraw only that. */
export interface Touched {
  /** By layer id, a rectangle around its changed cells. */
  cells: Map<number, Rect>;
  /** Changed, added, removed or moved, each on its own rather than with its layer. */
  objects: Set<number>;
  layers: Set<number>;
  /** Layers were added, removed or moved. */
  structure: boolean;
  tilesets: boolean;
  /** The map's own fields or properties, other than its id counters. */
  root: boolean;
}

export function summarize(ops: readonly Op[]): Touched {
  const touched: Touched = {
    cells: new Map(),
    objects: new Set(),
    layers: new Set(),
    structure: false,
    tilesets: false,
    root: false,
  };
  for (const op of ops) {
    if (op.op === 'splice') continue;
    if (op.op === 'cells') {
      touched.cells.set(op.layer, unionOf(touched.cells.get(op.layer), areaOf(op.cells)));
      continue;
    }
    const { type, id } = { id: 0, ...('target' in op ? op.target : itemOf(op)) };
    if (type === 'object') touched.objects.add(id);
    else if (type === 'layer') touched.layers.add(id);
    else if (type !== 'root') touched.tilesets = true;
    else if (op.op === 'set' && !op.field.startsWith('next')) touched.root = true;
    if (type === 'layer' && op.op !== 'set') touched.structure = true;
  }
  return touched;
}

/** The ids of the tiles that some ops change, or undefined if they may change more than tiles. */
export function tilesTouchedBy(ops: readonly Op[]): Set<number> | undefined {
  const ids = new Set<number>();
  for (const op of ops) {
    if (op.op === 'set' && op.target.type === 'tile') ids.add(op.target.id);
    else if (op.op === 'label') ids.add(Number((op.before ?? op.after)?.tileId));
    else if ('list' in op && op.list === 'tiles') ids.add(Number(op.item.id));
    else return undefined;
  }
  return ops.length > 0 ? ids : undefined;
}

function itemOf({ list, item }: { list: ListName; item: JsonObject }) {
  return { type: list.slice(0, -1), id: Number(item.id) };
}

function areaOf(cells: readonly number[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let i = 0; i < cells.length; i += 4) {
    left = Math.min(left, cells[i]);
    right = Math.max(right, cells[i]);
    top = Math.min(top, cells[i + 1]);
    bottom = Math.max(bottom, cells[i + 1]);
  }
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}
