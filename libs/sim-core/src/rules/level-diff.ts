import type { CoreLevelEdit } from '../commands';
import { isSameBounds } from './terrain';
import { gridsOf, type CoreLevel, type LevelGrid, type LevelNode, type TilePoint } from '../level';
import type { Rules } from '../packs/rules';
import { NO_CELLS, outsideOf, type Reshape } from '../space/floor';
import { hashData } from '../state/hash';

const CORE_LISTS: Rules['lists'] = {
  units: 'added',
  spawners: 'whole',
  labels: 'whole',
  zones: 'whole',
  objects: 'whole',
};

const listOf = (level: Partial<CoreLevel>, name: string) =>
  (level as Record<string, LevelNode[] | undefined>)[name];

function cellAt(
  { x, y, width, height, cells }: LevelGrid,
  column: number,
  row: number,
  floor: number,
) {
  const inside = column >= x && row >= y && column < x + width && row < y + height;
  return inside ? cells[(row - y) * width + column - x] : outsideOf(floor);
}

/** The cells of `after` that `before` has otherwise, as `x, y, value` runs of three. */
function changedCells(before: LevelGrid, after: LevelGrid, floor = 0): number[] {
  const changed: number[] = [];
  for (let y = after.y, index = 0; y < after.y + after.height; y++) {
    for (let x = after.x; x < after.x + after.width; x++, index++) {
      if (after.cells[index] !== cellAt(before, x, y, floor))
        changed.push(x, y, after.cells[index]);
    }
  }
  return changed;
}

/** How each floor but 0 differs. One that is gone is left with no cells. */
function changedFloors(before: Partial<CoreLevel>, after: CoreLevel): Reshape[] {
  const [was, now] = [before, after].map(
    (level) => new Map(gridsOf(level).map(({ floor, grid }) => [floor, grid])),
  );
  return [...new Set([...was.keys(), ...now.keys()])].flatMap((floor) => {
    if (floor === 0) return [];
    const [old, grid] = [was.get(floor) ?? NO_CELLS, now.get(floor) ?? NO_CELLS];
    const { x, y, width, height } = grid;
    const cells = changedCells(old, grid, floor);
    if (!isSameBounds(old, grid)) return { floor, bounds: { x, y, width, height }, cells };
    return cells.length > 0 ? { floor, cells } : [];
  });
}

function without(nodes: LevelNode[] = [], others: LevelNode[] = []): LevelNode[] {
  const keys = new Set(others.map(({ key }) => key));
  return nodes.filter(({ key }) => !keys.has(key));
}

/** The step of whole tiles that most nodes have taken, if most have taken one. */
function commonStep(before: LevelNode[], after: LevelNode[]): TilePoint | undefined {
  const earlier = new Map(before.map((node) => [node.key, node]));
  const steps = after.flatMap(({ key, x, y }) => {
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
export function diffLevels(
  rules: Rules,
  before: Partial<CoreLevel>,
  after: CoreLevel,
): CoreLevelEdit {
  const { grid } = after;
  const lists = Object.entries({ ...CORE_LISTS, ...rules.lists });
  const each = (kind: string, pick: (was?: LevelNode[], now?: LevelNode[]) => unknown) =>
    Object.fromEntries(
      lists
        .flatMap(([name, own]) => (own === kind ? [name] : []))
        .map((name) => [name, pick(listOf(before, name), listOf(after, name))]),
    );
  const edit = {
    ...each('whole', (_, now) => now),
    cells: [],
    added: each('added', (was, now) => without(now, was)),
    removed: each('added', (was, now) => without(was, now).map(({ key }) => key)),
  } as unknown as CoreLevelEdit;
  if (!before.grid || !grid) return edit;

  const { cells, ...bounds } = grid;
  if (!isSameBounds(before.grid, bounds)) edit.bounds = bounds;
  edit.cells = changedCells(before.grid, grid);
  const floors = changedFloors(before, after);
  if (floors.length > 0) edit.floors = floors;
  if (hashData(before.stairs ?? []) !== hashData(after.stairs ?? []))
    edit.stairs = after.stairs ?? [];
  const nodesOf = (level: Partial<CoreLevel>) =>
    lists.flatMap(([name]) => listOf(level, name) ?? []).filter(({ key }) => key !== undefined);
  const step = commonStep(nodesOf(before), nodesOf(after));
  if (!step) return edit;
  // Nodes that were only dragged together leave the ground where it was.
  const moved = { ...before.grid, x: before.grid.x + step.x, y: before.grid.y + step.y };
  if (edit.bounds || changedCells(moved, grid).length < edit.cells.length) edit.shift = step;
  return edit;
}
