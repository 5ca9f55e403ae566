import type { ScreenPoint } from '@isorama/scene';
import type { Cell, CellRect } from '../../geometry/lattice';
import type { PlacedTile } from '../../geometry/stamp';

export interface Stroke {
  /** Where the button went down. A pattern lines up with it. */
  start: ScreenPoint;
  from: ScreenPoint;
  to: ScreenPoint;
}

/**
 * Turns a shape into tiles, without changing anything, so that one answer serves as the preview
 * and as the edit. Any paint works with any tool. Where a cell comes twice, the later tile wins.
 */
export interface Paint {
  along(stroke: Stroke): PlacedTile[];
  over(cells: readonly Cell[], start: Cell): PlacedTile[];
  /** Whether it paints the edges that a stroke crosses, as for walls and roads. */
  crosses?: boolean;
  /** What the rectangle tool lays, where that is not all of the rectangle. */
  around?(rect: CellRect): PlacedTile[];
  /** Gids with the same answer are one region to the fill tool. Unset: only equal gids are. */
  regionOf?(gid: number): unknown;
  /** Where it takes effect, when that is a point and not a cell. */
  aim?(at: ScreenPoint): ScreenPoint;
}
