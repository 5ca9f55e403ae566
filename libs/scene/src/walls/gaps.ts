import { boundsOf } from '../geometry/grid';
import { groundAnchor, groundOutline } from '../geometry/objects';
import type { Rect } from '../model/plane';
import { unionOf } from '../model/tree';
import { CUT, GAP, GROUND, SOLID, type DraftGrid } from './draft-grid';
import { SHAPE_REACH } from './lay-tiles';
import type { PlacedLayer } from './survey';

// A floor other than 0 has only the cells that something is laid on. All else is a gap.

/** The part of `whole` that these layers could lay anything on. It has at least one cell. */
export function reachOfLayers(layers: readonly PlacedLayer[], whole: Rect): Rect {
  const boxes = layers
    .flatMap((one) => {
      const { x, y } = one.placement.offset;
      return boxesIn(one).map((box) => ({ ...box, x: box.x + x, y: box.y + y }));
    })
    .filter(({ x, y, width, height }) => Number.isFinite(x + y + width + height));
  const box = boxes.length > 0 ? boxes.reduce(unionOf) : whole;
  const span = (axis: 'x' | 'y', size: 'width' | 'height') => {
    const within = (at: number, least: number, most: number) => Math.min(Math.max(at, least), most);
    const end = whole[axis] + whole[size];
    const from = within(Math.floor(box[axis]) - SHAPE_REACH, whole[axis], end - 1);
    return [from, within(Math.ceil(box[axis] + box[size]) + SHAPE_REACH, from + 1, end) - from];
  };
  const [[x, width], [y, height]] = [span('x', 'width'), span('y', 'height')];
  return boxes.length > 0 ? { x, y, width, height } : { x, y, width: 1, height: 1 };
}

function boxesIn({ placement, layer }: PlacedLayer): Rect[] {
  if (layer.type === 'objectgroup') {
    return layer.objects
      .map(placement.resolve)
      .map((object) => boundsOf([groundAnchor(object), ...groundOutline(object)]));
  }
  const used = layer.type === 'tilelayer' && layer.cells.bounds();
  return used ? [placement.scene.ground.boundsOfTiles(used)] : [];
}

/** A thin wall along an edge takes the gap beside it, so that it stops sight and costs no ground. */
export function markGaps(grid: DraftGrid): void {
  const { cells } = grid;
  for (let place = 0; place < cells.length; place++)
    if (!(cells[place] & (GROUND | SOLID))) cells[place] |= SOLID | GAP;
  for (let place = 0; grid.hasCuts && place < cells.length; place++) {
    for (const axis of ['x', 'y'] as const) {
      if (!(cells[place] & CUT[axis])) continue;
      const sides = [place, place + grid.stepOf(axis)];
      const gap = sides.find((side) => cells[side] & GAP);
      if (gap === undefined || sides.some((side) => (cells[side] & (SOLID | GAP)) === SOLID))
        continue;
      cells[gap] &= ~GAP;
      grid.add(gap, SOLID, grid.causeOfCut(place, axis));
    }
  }
}

/** The least area that holds all that has been laid, with both sides of each thin wall; or else one cell. */
export function usedAreaOf({ cells, area }: DraftGrid): Rect {
  let [left, top, right, bottom] = [area.width, area.height, 0, 0];
  for (let row = 0, place = 0; row < area.height; row++) {
    for (let column = 0; column < area.width; column++, place++) {
      if (!(cells[place] & (GROUND | SOLID | CUT.x | CUT.y))) continue;
      left = Math.min(left, column);
      right = Math.max(right, column + (cells[place] & CUT.x ? 2 : 1));
      top = Math.min(top, row);
      bottom = Math.max(bottom, row + (cells[place] & CUT.y ? 2 : 1));
    }
  }
  if (right === 0) return { ...area, width: 1, height: 1 };
  return { x: area.x + left, y: area.y + top, width: right - left, height: bottom - top };
}
