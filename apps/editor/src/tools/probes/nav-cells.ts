import { compileGrid, type Scene } from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import type { LevelGrid } from '@isorama/sim-core/level';

const compiled = new WeakMap<Scene, { version: number; cells: LevelGrid | string }>();

/** The scene's nav cells as a match would get them, or else why it has none. */
export function navCellsOf(scene: Scene): LevelGrid | string {
  const known = compiled.get(scene);
  if (known?.version === scene.version) return known.cells;
  let cells: LevelGrid | string;
  try {
    cells = compileGrid(scene);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    cells = error.message;
  }
  compiled.set(scene, { version: scene.version, cells });
  return cells;
}
