import { InputError } from '@isorama/sim-core/error';
import type { Transaction } from '../document/transaction';
import { sameValue } from '../model/same-value';
import type { Extensible, WangColor, WangSet, WangTile } from '../model/types';
import { wangSetsOf } from '../scene/legacy-terrain';
import type { Tileset } from '../scene/tileset';

export type WangType = NonNullable<WangSet['type']>;

/** The most that Tiled can hold in one set. */
const MAX_COLORS = 254;
/** Far apart in hue, and readable over most art. */
const COLORS = ['#ff4d4d', '#3ddc6f', '#4d8dff', '#ffb020', '#22d3ee', '#e85cff', '#f5f05a'];
/** Past this many tiles, one op with the whole list is smaller than an op for each. */
const MOST_SINGLE_LABELS = 64;

/** The slots of a tile that a set of this type uses. Odd ones are corners. */
export function wangSlotsOf(type: WangSet['type']): number[] {
  return type === 'corner' ? [1, 3, 5, 7] : type === 'edge' ? [0, 2, 4, 6] : [...Array(8).keys()];
}

/** Gives the new set's index. */
export function addWangSet(
  tx: Transaction,
  tileset: Tileset,
  name: string,
  type: WangType,
): number {
  const sets = upgraded(tx, tileset);
  const set: WangSet = { name, class: '', type, tile: -1, colors: [], tiles: [], properties: [] };
  tx.set(tileset.ref, { wangSets: [...sets, set] });
  return sets.length;
}

export function removeWangSet(tx: Transaction, tileset: Tileset, index: number): void {
  tx.set(tileset.ref, { wangSets: upgraded(tx, tileset).toSpliced(index, 1) });
}

export function changeWangSet(
  tx: Transaction,
  tileset: Tileset,
  index: number,
  change: Partial<WangSet>,
): void {
  const sets = upgraded(tx, tileset);
  tx.set(tileset.ref, { wangSets: sets.with(index, { ...sets[index], ...change }) });
}

/** Gives the new colour's number, counted from 1. */
export function addWangColor(
  tx: Transaction,
  tileset: Tileset,
  index: number,
  name: string,
): number {
  const { colors } = upgraded(tx, tileset)[index];
  if (colors.length >= MAX_COLORS)
    throw new InputError(`A Wang set has at most ${MAX_COLORS} terrains.`);
  const free = COLORS.find((one) => !colors.some(({ color }) => color === one));
  const color = free ?? COLORS[colors.length % COLORS.length];
  const added = { name, class: '', color, tile: -1, probability: 1, properties: [] };
  changeWangSet(tx, tileset, index, { colors: [...colors, added] });
  return colors.length + 1;
}

export function changeWangColor(
  tx: Transaction,
  tileset: Tileset,
  index: number,
  color: number,
  change: Partial<WangColor>,
): void {
  const { colors } = upgraded(tx, tileset)[index];
  changeWangSet(tx, tileset, index, {
    colors: colors.with(color - 1, { ...colors[color - 1], ...change }),
  });
}

/** Also takes it off every tile. The colours after it move down by one. */
export function removeWangColor(tx: Transaction, tileset: Tileset, index: number, color: number) {
  const { colors, tiles } = upgraded(tx, tileset)[index];
  const renumbered = (one: number) => (one === color ? 0 : one > color ? one - 1 : one);
  changeWangSet(tx, tileset, index, {
    colors: colors.toSpliced(color - 1, 1),
    tiles: tiles
      .map((tile) => ({ ...tile, wangId: tile.wangId.map(renumbered) }))
      .filter(({ wangId }) => wangId.some(Boolean)),
  });
}

/** Gives tiles their eight colours, by id. A tile with none leaves the set, as in Tiled. */
export function labelWangTiles(
  tx: Transaction,
  tileset: Tileset,
  set: number,
  labels: ReadonlyMap<number, readonly number[]>,
): void {
  const { tiles, colors } = upgraded(tx, tileset)[set];
  for (const wangId of labels.values()) {
    if (wangId.length !== 8 || wangId.some((color) => color !== 0 && !colors[color - 1]))
      throw new InputError(`${wangId.join()} is not eight of the set’s ${colors.length} terrains.`);
  }
  const labelled = (tileId: number, wangId: readonly number[], old?: WangTile) =>
    wangId.some(Boolean) ? { ...old, tileId, wangId } : undefined;

  if (labels.size > MOST_SINGLE_LABELS) {
    const all = new Map<number, WangTile | undefined>(tiles.map((tile) => [tile.tileId, tile]));
    for (const [id, wangId] of labels) all.set(id, labelled(id, wangId, all.get(id)));
    const kept = [...all.values()].flatMap((tile) => tile ?? []);
    return changeWangSet(tx, tileset, set, { tiles: kept.sort((a, b) => a.tileId - b.tileId) });
  }
  for (const [id, wangId] of labels) {
    const list = tileset.data.wangSets[set].tiles;
    const found = list.findLastIndex(({ tileId }) => tileId === id);
    const before: WangTile | undefined = list[found];
    const after = labelled(id, wangId, before);
    const index = before ? found : list.findLastIndex(({ tileId }) => tileId < id) + 1;
    if (!sameValue(before, after))
      tx.run({ op: 'label', target: tileset.ref, set, index, before, after });
  }
}

function without({ extra }: Extensible, ...names: string[]): Extensible['extra'] {
  const rest = Object.entries(extra ?? {}).filter(([name]) => !names.includes(name));
  return rest.length > 0 ? Object.fromEntries(rest) : undefined;
}

/** The forms from before Tiled 1.5 cannot hold every edit, so the first one writes today's. */
function upgraded(tx: Transaction, { data, ref }: Tileset): readonly WangSet[] {
  const hasOldColors = ({ extra }: WangSet) => extra?.edgecolors || extra?.cornercolors;
  if (!data.extra?.terrains && !data.wangSets.some(hasOldColors)) return data.wangSets;
  const wangSets = wangSetsOf(data).map((set) => ({
    ...set,
    extra: without(set, 'edgecolors', 'cornercolors'),
  }));
  tx.set(ref, { wangSets, extra: without(data, 'terrains') });
  for (const tile of data.tiles) {
    const tileset = 'id' in ref ? ref.id : undefined;
    if (tile.extra?.terrain)
      tx.set({ type: 'tile', id: tile.id, tileset }, { extra: without(tile, 'terrain') });
  }
  return data.wangSets;
}
