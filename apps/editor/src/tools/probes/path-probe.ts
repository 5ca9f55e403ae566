import { Cell, findPath, NavGrid, type Path } from '@isorama/nav';
import { floorPoint, type Scene, type TilePoint } from '@isorama/scene';
import type { LevelGrid } from '@isorama/sim-core/level';
import { areaMark, COLORS, type Mark } from '../marks';
import { distance } from '../plane';
import type { Pointer, Preview, Tool } from '../tool';
import type { Toolbox } from '../toolbox';
import { navCellsOf } from './nav-cells';

const grids = new WeakMap<LevelGrid, NavGrid>();

const openGrids = new WeakMap<LevelGrid, NavGrid>();

const navGridOf = ({ width, height, ...block }: LevelGrid) => new NavGrid(width, height, block);

/** The path that a unit would search between two cells, or else why there is none. */
function probePath(scene: Scene, ...tiles: [TilePoint, TilePoint]): Path | string {
  const [from, to] = tiles.map(scene.ground.cellOfTile);
  const cells = navCellsOf(scene);
  if (typeof cells === 'string') return 'This scene has no nav cells';
  const { grid: level, doors } = cells;
  const grid = grids.get(level) ?? navGridOf(level);
  grids.set(level, grid);
  const isWall = (cell: TilePoint) =>
    grid.get(cell.x, cell.y) === Cell.Solid && !doors.shutAt(cell);
  if (isWall(from)) return 'The start is solid';
  if (isWall(to)) return 'The goal is solid';
  const path = findPath(grid, from, to);
  if (path) return path;
  const open = openGrids.get(level) ?? navGridOf(doors.layOn(level, 'open'));
  openGrids.set(level, open);
  const [door] = doors.shutAlong(findPath(open, from, to)?.points ?? []);
  return door ? `${door} bars the way` : 'No way through';
}

const cellAt = ({ scene }: Toolbox, { at }: Pointer) => floorPoint(scene.grid.cellAt(at));

function pathPreview({ scene }: Toolbox, from: TilePoint, to: TilePoint): Preview {
  const middle = ({ x, y }: TilePoint) => scene.grid.tileToScreen({ x: x + 0.5, y: y + 0.5 });
  const path = probePath(scene, from, to);
  const failed = typeof path === 'string';
  const color = failed ? COLORS.refused : COLORS.good;
  const text = failed ? path : `${+path.length.toFixed(2)} cells`;
  const points = (failed ? [from, to] : path.points.map(scene.ground.tileOfCell)).map(middle);
  const marks: Mark[] = [
    ...[from, to].map(({ x, y }) => areaMark(scene.grid.cellOutline(x, y), color, 0.3)),
    { kind: 'lines', paths: [points], color, dashed: failed, widthPx: failed ? 1.25 : 2.5 },
    ...points.map((at): Mark => ({ kind: 'handle', at, style: 'faint', color })),
    { kind: 'text', at: middle(to), text, color, belowPx: -18 },
  ];
  return { marks, status: text };
}

/** The last probe stays on screen under every tool, so that its path follows each edit. */
export function probePreview(box: Toolbox): Preview {
  const { probe } = box.settings;
  return probe?.to ? pathPreview(box, probe.from, probe.to) : {};
}

export const probeTool: Tool = {
  hint: () => 'Click a start, then a goal · The path stays while you edit · Esc: clear it',
  hover(box, pointer) {
    const { probe } = box.settings;
    const cell = cellAt(box, pointer);
    if (probe && !probe.to) return { ...pathPreview(box, probe.from, cell), cursor: 'crosshair' };
    const outline = box.scene.grid.cellOutline(cell.x, cell.y);
    return { marks: [areaMark(outline, COLORS.tool)], cursor: 'crosshair' };
  },
  press(box, pressed) {
    const { probe } = box.settings;
    const from = probe && !probe.to ? probe.from : cellAt(box, pressed);
    box.set({ probe: { from } });
    return {
      move: (pointer) => pathPreview(box, from, cellAt(box, pointer)),
      release(pointer) {
        const to = cellAt(box, pointer);
        if (distance(from, to) > 0) box.set({ probe: { from, to } });
      },
    };
  },
};
