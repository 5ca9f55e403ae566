import { Cell } from '@isorama/nav';
import type { LevelEdit } from '../commands';
import { isSameBounds } from './terrain';
import type { Level, LevelGrid, LevelNode, TilePoint } from '../level';

function cellAt({ x, y, width, height, cells }: LevelGrid, column: number, row: number): number {
  const inside = column >= x && row >= y && column < x + width && row < y + height;
  return inside ? cells[(row - y) * width + column - x] : Cell.Solid;
}

/** The cells of `after` that `before` has otherwise, as `x, y, value` runs of three. */
function changedCells(before: LevelGrid, after: LevelGrid): number[] {
  const changed: number[] = [];
  for (let y = after.y, index = 0; y < after.y + after.height; y++) {
    for (let x = after.x; x < after.x + after.width; x++, index++) {
      if (after.cells[index] !== cellAt(before, x, y)) changed.push(x, y, after.cells[index]);
    }
  }
  return changed;
}

function without<Node extends LevelNode>(nodes: Node[], others: Node[]): Node[] {
  const keys = new Set(others.map(({ key }) => key));
  return nodes.filter(({ key }) => !keys.has(key));
}

const nodesOf = (level: Level): LevelNode[] =>
  [
    level.units,
    level.spawners,
    level.furniture,
    level.pickups,
    level.labels,
    level.buildings,
    level.commanders,
    level.zones,
  ].flat();

/** The step of whole tiles that most nodes have taken, if most have taken one. */
function commonStep(before: Level, after: Level): TilePoint | undefined {
  const earlier = new Map(nodesOf(before).map((node) => [node.key, node]));
  const steps = nodesOf(after).flatMap(({ key, x, y }) => {
    const was = earlier.get(key);
    return was ? { x: x - was.x, y: y - was.y } : [];
  });
  // If most agree, the median is theirs.
  const [x, y] = (['x', 'y'] as const).map((axis) =>
    Math.round(steps.map((step) => step[axis]).sort((a, b) => a - b)[steps.length >> 1] ?? 0),
  );
  const agreeing = steps.filter((step) => Math.abs(step.x - x) + Math.abs(step.y - y) < 1e-3);
  return (x !== 0 || y !== 0) && 2 * agreeing.length > steps.length
    ? { x: x + 0, y: y + 0 }
    : undefined;
}

/** What a running match must do to go from one version of its level to the next. */
export function levelEdit(before: Level, after: Level): LevelEdit {
  const { furniture, zones, labels, spawners, commanders, grid } = after;
  const gone = (list: keyof LevelEdit['added']) =>
    without<LevelNode>(before[list], after[list]).map(({ key }) => key);
  const edit: LevelEdit = {
    furniture,
    zones,
    labels,
    spawners,
    commanders,
    cells: [],
    added: {
      units: without(after.units, before.units),
      pickups: without(after.pickups, before.pickups),
      buildings: without(after.buildings, before.buildings),
    },
    removed: { units: gone('units'), pickups: gone('pickups'), buildings: gone('buildings') },
  };
  if (!before.grid || !grid) return edit;

  const { cells, ...bounds } = grid;
  if (!isSameBounds(before.grid, bounds)) edit.bounds = bounds;
  edit.cells = changedCells(before.grid, grid);
  const step = commonStep(before, after);
  if (!step) return edit;
  // Nodes that were only dragged together leave the ground where it was.
  const moved = { ...before.grid, x: before.grid.x + step.x, y: before.grid.y + step.y };
  if (edit.bounds || changedCells(moved, grid).length < edit.cells.length) edit.shift = step;
  return edit;
}
