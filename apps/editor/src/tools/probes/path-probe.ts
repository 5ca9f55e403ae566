import { Cell, findPathAcross, type Floors, type PathAcross } from '@isorama/nav';
import { compileNodes, type Scene } from '@isorama/scene';
import { floorsOf } from '@isorama/sim-core';
import type { TilePoint } from '@isorama/sim-core/level';
import { seenCellAt } from '../../geometry/floor-surfaces';
import { navCellsOf, type NavCells } from '../../geometry/nav-cells';
import { distance } from '../../geometry/plane';
import { countOf } from '../../model/names';
import { areaMark, COLORS, type Mark } from '../../toolbox/marks';
import type { Pointer, Preview, Tool } from '../../toolbox/tool';
import type { Toolbox } from '../../toolbox/toolbox';

const searched = new WeakMap<NavCells, { placed?: Floors; open?: Floors }>();

function floorsWith(cells: NavCells, doors: 'placed' | 'open'): Floors {
  const known = searched.get(cells) ?? {};
  searched.set(cells, known);
  const { walls } = cells;
  const stairsOf = () => (walls.floors.length > 0 ? compileNodes(walls.scene).stairs : []);
  return (known[doors] ??= floorsOf({ ...cells.doors.layOnAll(walls, doors), stairs: stairsOf() }));
}

/** The path that a unit would search between two cells, or else why there is none. */
function probePath(scene: Scene, ...tiles: [TilePoint, TilePoint]): PathAcross | string {
  const [from, to] = tiles.map((tile) => ({ ...scene.ground.cellOfTile(tile), floor: tile.floor }));
  const cells = navCellsOf(scene);
  if (typeof cells === 'string') return 'This scene has no nav cells';
  const { doors } = cells;
  const floors = floorsWith(cells, 'placed');
  for (const [name, end] of Object.entries({ start: from, goal: to })) {
    const cell = floors.grid(end.floor).get(end.x, end.y);
    if (cell === Cell.Gap) return `The ${name} has no floor`;
    if (cell === Cell.Solid && !doors.shutAt(end)) return `The ${name} is solid`;
  }
  const path = findPathAcross(floors, from, to);
  if (path) return path;
  const unbarred = findPathAcross(floorsWith(cells, 'open'), from, to);
  const [door] = unbarred ? doors.shutAlong(unbarred.points, unbarred.stairsAt) : [];
  return door ? `${door} bars the way` : 'No way through';
}

const cellAt = ({ tab }: Toolbox, { at }: Pointer) => seenCellAt(tab, at);

function pathPreview({ scene, stack, tab }: Toolbox, from: TilePoint, to: TilePoint): Preview {
  const path = probePath(scene, from, to);
  const failed = typeof path === 'string';
  const color = failed ? COLORS.refused : COLORS.good;
  const flights =
    failed || path.stairsAt.length === 0 ? '' : `, ${countOf(path.stairsAt.length, 'flight')}`;
  const text = failed ? path : `${+path.length.toFixed(2)} cells${flights}`;
  const cells = failed
    ? [from, to]
    : path.points.map((cell) => ({ ...scene.ground.tileOfCell(cell), floor: cell.floor }));
  const points = cells.map((cell) => stack.middleOf(cell));
  // On floors that are out of view it is dashed.
  const isAway = (index: number) =>
    failed || ![cells[index], cells[index + 1]].some(({ floor = 0 }) => tab.facesFloor(floor));
  const legs = points.slice(1).map((at, index) => [points[index], at]);
  const marks: Mark[] = [
    ...[from, to].map((cell) => areaMark(stack.outlineOf(cell), color, 0.3)),
    ...[false, true].map((dashed): Mark => {
      const paths = legs.filter((_, index) => isAway(index) === dashed);
      return { kind: 'lines', paths, color, dashed, widthPx: dashed ? 1.25 : 2.5 };
    }),
    ...points.map((at): Mark => ({ kind: 'handle', at, style: 'faint', color })),
    { kind: 'text', at: stack.middleOf(to), text, color, belowPx: -18 },
  ];
  return { marks, status: text };
}

/** The last probe stays on screen under every tool, so that its path follows each edit. */
function probePreview(box: Toolbox): Preview {
  const { probe } = box.settings;
  return probe?.to ? pathPreview(box, probe.from, probe.to) : {};
}

export const probeTool: Tool = {
  lasting: probePreview,
  crossesFloors: true,
  hint: () => 'Click a start, then a goal · The path stays while you edit · Esc: clear it',
  hover(box, pointer) {
    const { probe } = box.settings;
    const cell = cellAt(box, pointer);
    if (probe && !probe.to) return { ...pathPreview(box, probe.from, cell), cursor: 'crosshair' };
    const outline = box.stack.outlineOf(cell);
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
        if (distance(from, to) > 0 || from.floor !== to.floor) box.set({ probe: { from, to } });
      },
    };
  },
};
