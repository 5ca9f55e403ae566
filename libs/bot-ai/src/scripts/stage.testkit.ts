import { arena, node, unit } from '../../../packs/src/arena.testkit';
import { ScriptController } from './script-controller';

export { dummy, gridOf, pickup, unit } from '../../../packs/src/arena.testkit';
export const label = (name, x, y) => node(x, y, { name });

/**
 * Runs a script on scout 1, at 550, 550 and facing +x+y, until it returns. `at` gives other
 * commands by tick, and `cast` all the units, the scout first. An error in the script is thrown, unless it is expected.
 */
export function play(
  script,
  { units = [], cast, config = {}, at = {}, ticks = 3000, seed, fails, ...parts } = {},
) {
  const level = { units: cast ?? [unit('scout', 550, 550), ...units], ...parts };
  const sim = arena(
    level,
    { 'enemies.aggroRange': 0, 'enemies.wanderRange': 0, ...config },
    { seed },
  );
  let [result, ended, error] = [undefined, false, undefined];
  const controller = new ScriptController(
    1,
    function* test(bot) {
      result = yield* script(bot);
      ended = true;
    },
    { onLog: ({ level, text }) => level === 'error' && (error = text) },
  );
  while (!ended && !error && sim.tick < ticks)
    sim.step([...controller.think(sim.observation), ...(at[sim.tick] ?? [])]);
  if (error && !fails) throw new Error(error);
  return { result, error, sim, controller, report: () => controller.report(sim.observation) };
}

export const teleport = (id, x, y) => ({ type: 'teleport', unit: id, x, y });
export const act = (id, action, rest = {}) => ({ type: 'act', unit: id, action, ...rest });
