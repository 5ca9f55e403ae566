import {
  addWangColor,
  addWangSet,
  labelWangTiles,
  type Tileset,
  type Transaction,
  type WangType,
} from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import { freeName } from '../../model/names';
import { SheetLayout } from '../sheet/layout';
import { isBlob, masksOf, patternOf } from './patterns';

/** A usual way of laying out a terrain's tiles on a sheet. */
export interface Layout {
  title: string;
  type: WangType;
  columns: number;
  /** Row by row. Bit 0 is the top edge, and the rest follow clockwise. A gap has no tile of the set. */
  masks: readonly (number | undefined)[];
}

const _ = undefined;
const BLOBS = masksOf('mixed').filter(isBlob);

// prettier-ignore
export const LAYOUTS: readonly Layout[] = [
  { title: 'Corners, 4×4', type: 'corner', columns: 4, masks: [
     32,  10, 168,  40,
    136,  42, 170, 162,
      2, 130, 138, 160,
      0,   8,  34, 128,
  ] },
  { title: 'Corners, 3×3', type: 'corner', columns: 3, masks: [
     8,  40,  32,
    10, 170, 160,
     2, 130, 128,
  ] },
  { title: 'Corners, 3×3 and 2×2', type: 'corner', columns: 5, masks: [
     8,  40,  32, 162, 138,
    10, 170, 160, 168,  42,
     2, 130, 128,   _,   _,
  ] },
  { title: 'Corners, in binary order', type: 'corner', columns: 4, masks: masksOf('corner') },
  { title: 'Edges, 4×4', type: 'edge', columns: 4, masks: [
    16, 20, 84, 80,
    17, 21, 85, 81,
     1,  5, 69, 65,
     0,  4, 68, 64,
  ] },
  { title: 'Edges, box and bars', type: 'edge', columns: 4, masks: [
    20, 84, 80, 16,
    21, 85, 81, 17,
     5, 69, 65,  1,
     4, 68, 64,  0,
  ] },
  { title: 'Edges, in binary order', type: 'edge', columns: 4, masks: masksOf('edge') },
  { title: 'Blob, 12×4', type: 'mixed', columns: 12, masks: [
    16, 20, 84, 80, 213,  92, 116,  87, 28, 125, 124, 112,
    17, 21, 85, 81,  29, 127, 253, 113, 31, 119,   _, 245,
     1,  5, 69, 65,  23, 223, 247, 209, 95, 255, 221, 241,
     0,  4, 68, 64, 117,  71, 197,  93,  7, 199, 215, 193,
  ] },
  { title: 'Blob, 7×7', type: 'mixed', columns: 7, masks: [
     0,   4,  92, 124, 116,  80,   0,
    16,  20,  87, 223, 241,  21,  64,
    29, 117,  85,  71, 221, 125, 112,
    31, 253, 113,  28, 127, 247, 209,
    23, 199, 213,  95, 255, 245,  81,
     5,  84,  93, 119, 215, 193,  17,
     0,   1,   7, 197,  69,  68,  65,
  ] },
  { title: 'Blob, in binary order', type: 'mixed', columns: 8, masks: BLOBS },
];

export const rowsOf = ({ masks, columns }: Layout) => Math.ceil(masks.length / columns);

/**
 * The tile for each place of a layout. A selection of just as many tiles is taken row by row,
 * whatever its shape. Otherwise the layout's top left corner goes on the selection's.
 */
export function placeLayout(tileset: Tileset, layout: Layout, selected: readonly number[]) {
  const { masks, columns, title } = layout;
  if (selected.length === masks.length) return selected.toSorted((a, b) => a - b);
  const sheet = new SheetLayout(tileset);
  const cells = selected.length > 0 ? selected.map((id) => sheet.cellOf(id)) : [{ x: 0, y: 0 }];
  const [left, top] = [
    cells.reduce((least, { x }) => Math.min(least, x), Infinity),
    cells.reduce((least, { y }) => Math.min(least, y), Infinity),
  ];
  return masks.map((_mask, index) => {
    const id = sheet.idIn({ x: left + (index % columns), y: top + Math.floor(index / columns) });
    if (id !== undefined) return id;
    throw new InputError(
      `"${title}" does not fit there. Select the top left one of ${columns} × ${rowsOf(layout)} tiles, or any ${masks.length} tiles.`,
    );
  });
}

/** The terrain of a set that is painted, and the one around it. */
export interface Inks {
  set: number;
  color: number;
  outside: number;
}

export const SET_NAMES = { corner: 'Ground', edge: 'Walls', mixed: 'Patches' };

/** A set with its first terrains. Ground has two, since its tiles mostly show both. */
export function startSet(tx: Transaction, tileset: Tileset, type: WangType): Inks {
  const set = addWangSet(tx, tileset, freeName(SET_NAMES[type], tileset.wangSets), type);
  const color = addWangColor(tx, tileset, set, type === 'edge' ? 'Wall' : 'Terrain');
  const outside = type === 'corner' ? addWangColor(tx, tileset, set, 'Terrain 2') : 0;
  return { set, color, outside };
}

/** Labels tiles by a layout: in the current set if it is of that type, and else in a new one. */
export function applyLayout(
  tx: Transaction,
  tileset: Tileset,
  layout: Layout,
  selected: readonly number[],
  current: Inks,
): Inks {
  const ids = placeLayout(tileset, layout, selected);
  const set = tileset.wangSets.at(current.set);
  const suits = set && (set.type ?? 'mixed') === layout.type && set.colors[current.color - 1];
  const inks = suits ? current : startSet(tx, tileset, layout.type);
  const labels = layout.masks.flatMap((mask, index) =>
    mask === undefined
      ? []
      : [[ids[index], patternOf(layout.type, mask, inks.color, inks.outside)] as const],
  );
  labelWangTiles(tx, tileset, inks.set, new Map(labels));
  return inks;
}
