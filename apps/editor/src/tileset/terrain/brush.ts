import { labelWangTiles, wangSlotsOf, type Point, type WangSet } from '@isorama/scene';
import { distance } from '../../geometry/plane';
import type { TilesetTab } from '../../model/tileset-tab';
import { pixelToGround, type Ground } from '../ground';
import { perTab } from '../per-tab';
import { standingIn, type SheetLayout } from '../sheet/layout';
import type { ArtPointer, Drag } from '../sheet/zoom-view';
import type { Inks } from './layouts';
import type { Pattern } from './patterns';
import { slotAt, terrainBox } from './slots';

export interface TerrainState extends Inks {
  tool: 'select' | 'paint' | 'erase';
  /** A whole pattern to give to tiles, in place of one terrain. */
  pattern: Pattern | undefined;
}

export const terrainStateOf = perTab((tab): TerrainState => {
  const tool = tab.tileset.wangSets.length > 0 ? 'paint' : 'select';
  return { tool, set: 0, color: 1, outside: 0, pattern: undefined };
});

/** The state, kept within what the tileset has, which an undo may have changed. */
export function currentTerrain(tab: TilesetTab): TerrainState & { wangSet: WangSet | undefined } {
  const state = terrainStateOf(tab).getState();
  const sets = tab.tileset.wangSets;
  const set = Math.max(0, Math.min(state.set, sets.length - 1));
  const count = sets.at(set)?.colors.length ?? 0;
  const color = Math.min(Math.max(1, state.color), count);
  return {
    tool: color === 0 ? 'select' : state.tool,
    set,
    color,
    outside: state.outside <= count && state.outside !== color ? state.outside : 0,
    pattern: state.pattern?.every((one) => one <= count) ? state.pattern : undefined,
    wangSet: sets.at(set),
  };
}

const NONE: Pattern = Array(8).fill(0);

/** A tile's pattern. Sets are mostly in the order of their ids, with few gaps. */
export function labelOf({ tiles }: WangSet, id: number): Pattern {
  let [low, high] = [0, tiles.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (tiles[middle].tileId < id) low = middle + 1;
    else high = middle;
  }
  if (tiles[low]?.tileId === id) return tiles[low].wangId;
  return isSorted(tiles) ? NONE : (tiles.findLast(({ tileId }) => tileId === id)?.wangId ?? NONE);
}

const sorted = new WeakMap<WangSet['tiles'], boolean>();

function isSorted(tiles: WangSet['tiles']): boolean {
  const known =
    sorted.get(tiles) ??
    tiles.every((one, index) => !index || tiles[index - 1].tileId < one.tileId);
  sorted.set(tiles, known);
  return known;
}

/** The tile under the pointer, with the box of its terrain and the slots that a click would paint. */
export function aimAt(
  tab: TilesetTab,
  layout: SheetLayout,
  ground: Ground,
  at: Point,
  whole: boolean,
) {
  const { wangSet } = currentTerrain(tab);
  const tile = tab.tileset.tile(layout.idAt(at) ?? -1);
  if (!tile || !wangSet) return undefined;
  const box = terrainBox(tile, ground, standingIn(layout.rectOf(tile.id), tile));
  const slot = slotAt(wangSet.type, pixelToGround(box, ground.isometric, at));
  const slots = whole ? wangSlotsOf(wangSet.type) : slot === undefined ? [] : [slot];
  return { id: tile.id, box, slots };
}

/** One stroke, which is one undo step. The right button erases, and Shift takes whole tiles. */
export function paintTerrain(
  tab: TilesetTab,
  layout: SheetLayout,
  ground: Ground,
  start: ArtPointer,
): Drag {
  const { set, color, tool, pattern } = currentTerrain(tab);
  const erases = tool === 'erase' || start.secondary;
  const merge = {};
  let last: Point = start;
  function move(to: ArtPointer) {
    const { wangSet } = currentTerrain(tab);
    if (!wangSet) return;
    const labels = new Map<number, Pattern>();
    const steps = Math.ceil((distance(last, to) * to.zoom) / 2) || 1;
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      const at = { x: last.x + (to.x - last.x) * share, y: last.y + (to.y - last.y) * share };
      const aim = aimAt(tab, layout, ground, at, to.shift || (!!pattern && !erases));
      if (!aim) continue;
      const paint = (old: number, slot: number) =>
        !aim.slots.includes(slot) ? old : erases ? 0 : (pattern?.[slot] ?? color);
      labels.set(aim.id, (labels.get(aim.id) ?? labelOf(wangSet, aim.id)).map(paint));
    }
    last = to;
    const name = erases ? 'Erase terrain' : 'Paint terrain';
    void tab.editor.attempt(() =>
      tab.document.edit(name, (tx) => labelWangTiles(tx, tab.tileset, set, labels), { merge }),
    );
  }
  move(start);
  return { move, cancel: () => tab.document.history.cancel(merge) };
}
