import { applyMission } from '@isorama/match';
import type { Level } from '@isorama/packs';
import { InputError } from '@isorama/sim-core';
import { messageOf } from '@isorama/sim-core/error';
import { parseSettings } from '@isorama/sim-core/settings-file';
import type { ProjectFiles } from '@isorama/project-files';

/** A project may hold many large JSON files, so the picker goes by name and reads none of them. */
export const isMissionPath = (path: string) => /mission.*\.json$/i.test(path);

/**
 * Reads a mission file, and gives a function that folds it into a level.
 * @throws InputError that names the file. So does the function.
 */
export async function loadMission(files: ProjectFiles, path: string) {
  const mission = parseSettings((await files.read(path)).bytes, path);
  return (level: Level): Level => {
    try {
      return applyMission(level, mission);
    } catch (error) {
      throw new InputError(`${path}: ${messageOf(error)}`);
    }
  };
}
