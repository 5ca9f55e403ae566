import { Doorways, findWalls, type Scene, type Walls } from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import type { LevelGrid } from '@isorama/sim-core/level';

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
  grid: LevelGrid;
  doors: Doorways;
}

const withDoors = new WeakMap<Walls, NavCells>();

export function navCellsOf(scene: Scene): NavCells | string {
  const walls = wallsOf(scene);
  if (typeof walls === 'string') return walls;
  const known = withDoors.get(walls);
  if (known) return known;
  const doors = Doorways.of(scene);
  const cells = { grid: doors.layOn(walls.grid), doors };
  withDoors.set(walls, cells);
  return cells;
}
