// Your game. `isorama.json` names this file, and it can import others. There is no build step, and
// `isorama/game`, `xstate` and `zod` need no installing. Lengths are world units, and a second is
// 60 ticks.
import { defineGame } from 'isorama/game';

export default defineGame({
  // Classes of object that you can place in a scene, each made with `defineNode`.
  nodes: {},

  // Kinds of unit, each made with `defineRole`. A Unit's or a Spawner's `role` chooses one.
  roles: {},

  // What the game remembers, as plain data. It is `world.state`, and shows over the match.
  state: () => ({}),

  // Runs at the end of every tick. `world.record` counts what happens, and `world.end` ends the match.
  // tick(world) {},
});
