import type { Point } from '@isorama/scene';
import type { KeyboardEvent } from 'react';
import type { TilesetTab } from '../../model/tileset-tab';
import type { SheetLayout } from './layout';
import type { ArtPointer, Drag } from './zoom-view';

const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** A drag takes a block of tiles. Ctrl adds or takes away, and Shift goes on from the first. */
export function selectByDrag(tab: TilesetTab, layout: SheetLayout, pointer: ArtPointer) {
  if (pointer.secondary) return undefined;
  const before = tab.state.getState().selected;
  const id = layout.idAt(pointer);
  const extending = pointer.shift && before.length > 0;
  const from = extending ? layout.cellOf(before[0]) : layout.cellNear(pointer);
  const removes = pointer.ctrl && id !== undefined && before.includes(id);
  let last: Point | undefined;
  function move(at: ArtPointer) {
    const to = layout.cellNear(at);
    if (to.x === last?.x && to.y === last.y) return;
    if (!last && layout.idAt(at) === undefined) return;
    last = to;
    const block = new Set(layout.idsBetween(from, to));
    const kept = pointer.ctrl ? before : [];
    tab.select(removes ? before.filter((one) => !block.has(one)) : [...kept, ...block]);
  }
  if (id === undefined && !pointer.ctrl && !extending) tab.select([]);
  move(pointer);
  return { move, cancel: () => tab.select(before) } satisfies Drag;
}

/** The arrows, Escape and Ctrl+A. Gives the tile to bring into sight, if any. */
export function selectByKey(tab: TilesetTab, layout: SheetLayout, event: KeyboardEvent) {
  const { selected } = tab.state.getState();
  const way = ARROWS[event.key];
  const all = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 'a';
  if (!way && !all && event.key !== 'Escape') return undefined;
  event.preventDefault();
  if (!way) return void tab.select(all ? layout.idsTouching(layout.bounds) : []);
  const last = selected.at(-1);
  const from = last === undefined ? undefined : layout.cellOf(last);
  const id = layout.idIn(from ? { x: from.x + way.x, y: from.y + way.y } : { x: 0, y: 0 });
  if (id === undefined) return undefined;
  tab.select(event.shiftKey ? [...selected.filter((one) => one !== id), id] : [id]);
  return id;
}
