import type { ScreenPoint } from '@isorama/scene';
import type { TilePoint } from '@isorama/sim-core/level';
import { stackOf, type SceneTab } from '../model';
import { minus } from './plane';

// Which floor the eye meets at a place in the map's picture.

/** Whether a floor has a tile in a cell, on a layer that shows whenever that floor does. */
export function hasTile({ scene }: SceneTab, cell: TilePoint): boolean {
  return stackOf(scene)
    .decksOn(cell.floor ?? 0)
    .some(({ layer, placement }) => {
      const { x, y } = minus(cell, placement.offset);
      return layer.cells.get(x, y) !== 0 && placement.scene.layerState(layer).plays;
    });
}

/** The cell at a place on the highest of the floors that has a tile there. */
export function topCellAt(
  tab: SceneTab,
  at: ScreenPoint,
  counts = (floor: number) => tab.showsFloor(floor),
): TilePoint | undefined {
  const stack = stackOf(tab.scene);
  return stack.floors
    .filter(({ number }) => counts(number))
    .map(({ number }) => stack.cellAt(at, number))
    .findLast((cell) => hasTile(tab, cell));
}

/** The cell that is seen at a place. Where there is none, that of the current floor. */
export function seenCellAt(tab: SceneTab, at: ScreenPoint): TilePoint {
  const stack = stackOf(tab.scene);
  return (stack.isFlat ? undefined : topCellAt(tab, at)) ?? stack.cellAt(at, tab.floor);
}

/** As `seenCellAt`, but a floor that has been chosen is meant even where it has a gap. */
export const cellInView = (tab: SceneTab, at: ScreenPoint): TilePoint =>
  tab.cut === undefined ? seenCellAt(tab, at) : stackOf(tab.scene).cellAt(at, tab.cut);

/** Whether a floor that shows lies over a place on a lower one. */
export function isCovered(tab: SceneTab, at: ScreenPoint, floor: number): boolean {
  return topCellAt(tab, at, (other) => other > floor && tab.showsFloor(other)) !== undefined;
}

/** Whether a mark at a place can be seen and clicked. Those of the current floor always can. */
export function isInSight(tab: SceneTab, at: ScreenPoint, floor: number): boolean {
  return floor === tab.floor || (tab.showsFloor(floor) && !isCovered(tab, at, floor));
}
