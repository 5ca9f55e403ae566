import type { Rect, Region, Run, ScreenPoint } from '@isorama/scene';
import type { Surface } from '../../tiles/surface';
import { areaMark, type Mark } from '../../toolbox/marks';
import { borderMark } from '../painting/inking';

/** A shape of more runs of cells than this is drawn as the box around it, to keep up with the pointer. */
const MOST_RUNS = 4000;

/** The border and a faint fill of some cells. `visible` is the part of the map's picture in view. */
export function regionMarks(
  surface: Surface,
  whole: Region,
  color: string,
  visible?: Rect,
): Mark[] {
  if (whole.isRect) return [areaMark(surface.borderOf(whole.bounds), color, 0.12)];
  const region = visible ? whole.within(surface.cellsIn(visible)) : whole;
  const runs = region.runs();
  const { linear } = surface.scene.grid;
  if ((linear ? runs.length : region.size) > MOST_RUNS)
    return [
      { kind: 'lines', paths: [surface.borderOf(whole.bounds)], closed: true, color, dashed: true },
    ];

  const corner = (x: number, y: number) => surface.axialToScreen({ x, y });
  const across =
    (below: number) =>
    ([y, from, to]: Run) => [corner(from, y + below), corner(to, y + below)];
  const filled = (paths: ScreenPoint[][]): Mark => ({
    kind: 'lines',
    paths,
    closed: true,
    color,
    fill: 0.12,
    widthPx: 0,
  });
  if (!linear) {
    const cells = region.cells();
    return [
      filled(cells.map((cell) => surface.outlineOf(cell))),
      borderMark(surface, cells, color),
    ];
  }
  const sides = [
    ...region.minus(region.shifted(0, 1)).runs().map(across(0)),
    ...region.minus(region.shifted(0, -1)).runs().map(across(1)),
    ...runs.flatMap(([y, ...ends]) => ends.map((x) => [corner(x, y), corner(x, y + 1)])),
  ];
  return [
    filled(runs.map((run) => [...across(0)(run), ...across(1)(run).reverse()])),
    { kind: 'lines', paths: sides, color },
  ];
}
