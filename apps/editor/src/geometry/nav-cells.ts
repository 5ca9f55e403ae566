import { Doorways, findWalls, type Scene, type Walls } from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import { CELL_KINDS, gridsOf, type LevelGrid, type TilePoint } from '@isorama/sim-core/level';

const found = new WeakMap<Scene, { version: number; explains: boolean; walls: Walls | string }>();

/** What blocks in a scene, as a match would get it, or else why it cannot be played. */
export function wallsOf(scene: Scene, explains = false): Walls | string {
  const known = found.get(scene);
  if (known?.version === scene.version && (known.explains || !explains)) return known.walls;
  let walls: Walls | string;
  try {
    walls = findWalls(scene, { explains });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    walls = error.message;
  }
  found.set(scene, { version: scene.version, explains, walls });
  return walls;
}

/** The cells that a match starts with, where a door is solid if it is shut. */
export interface NavCells {
  doors: Doorways;
  walls: Walls;
  gridOn(floor?: number): LevelGrid | undefined;
}

const withDoors = new WeakMap<Walls, NavCells>();

export function navCellsOf(scene: Scene): NavCells | string {
  const walls = wallsOf(scene);
  if (typeof walls === 'string') return walls;
  const known = withDoors.get(walls);
  if (known) return known;
  const doors = Doorways.of(scene);
  const grids = gridsOf(doors.layOnAll(walls));
  const gridOn = (floor = 0) => grids.find((one) => one.floor === floor)?.grid;
  const cells = { walls, doors, gridOn };
  withDoors.set(walls, cells);
  return cells;
}

/** What a tile's cell is to a walker. Undefined in a scene that has no nav cells. */
export function kindOfTile(scene: Scene, tile: TilePoint) {
  const cells = navCellsOf(scene);
  if (typeof cells === 'string') return undefined;
  const { x = 0, y = 0, width = 0, height = 0, cells: kinds = [] } = cells.gridOn(tile.floor) ?? {};
  const cell = scene.ground.cellOfTile(tile);
  const [column, row] = [cell.x - x, cell.y - y];
  const isInside = column >= 0 && row >= 0 && column < width && row < height;
  return isInside ? CELL_KINDS[kinds[row * width + column]] : 'gap';
}
