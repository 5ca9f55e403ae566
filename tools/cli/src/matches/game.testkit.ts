import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { runCli } from '@isorama/harness';
import { object, projectOf } from '../../../../libs/match/src/code/game.testkit';

/** A thief crosses the map, and may be spotted. `tick` is more code for each tick, on line 3. */
export const heist = (tick = '', top = '') => `${top} const more = (world) => { ${tick} };
const thief = defineRole({
  stats: { speed: 300 },
  actions: { flee: (self) => self.goTo({ x: self.x + 1000, y: self.y }) },
  machine: createMachine({ entry: 'flee' }),
});
const guard = defineRole({ team: 1 });
export default defineGame({
  roles: { thief, guard },
  settings: { risk: z.number().default(0.01) },
  state: () => ({ alarms: 0 }),
  tick(world) {
    more(world);
    const [runner] = world.units('thief');
    if (Math.random() < world.settings.risk) {
      world.record('spotted', runner);
      console.log('alarm', ++world.state.alarms);
    }
    if (world.state.alarms >= 3) world.end({ ending: 'caught', winner: 1 });
    else if (world.tick >= 200) world.end({ ending: 'escaped' });
  },
});`;

export const HEIST_OBJECTS = [
  { ...object(1, 'Unit', 2.5, 10.5, { role: 'thief' }), name: 'Thief' },
  { ...object(2, 'Unit', 10.5, 2.5, { role: 'guard' }), name: 'Guard' },
];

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
