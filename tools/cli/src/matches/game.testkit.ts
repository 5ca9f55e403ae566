import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { runCli } from '@isorama/harness';
import { projectOf } from '../../../../libs/match/src/code/game.testkit';
import { heist, HEIST_OBJECTS, WANDERERS } from '../../../../libs/playtest/src/heist.testkit';

export { heist, WANDERERS };

/** Runs a command, and leaves out its warnings that these scenes have no floor and no walls. */
export function runQuietly(args, ...rest) {
  const result = runCli(args, ...rest);
  return { ...result, stderr: result.stderr.replace(/^warning: .*The layers are.*\n/gm, '') };
}

/** Writes a project with this game, and gives the path of its scene. */
export function writeGame(folder, code = heist(), objects = HEIST_OBJECTS) {
  for (const [path, text] of Object.entries(projectOf(code, objects))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return join(folder, 'level.tmj');
}
