import { arena, openGrid } from '../../packs/src/arena.testkit';

export { dummy, pickup, unit } from '../../packs/src/arena.testkit';

/** A bare sim for a controller to look at: open ground, but for the tiles that `isWall` picks. */
export function field(parts, config = {}, { side = 100, isWall = () => false } = {}) {
  const grid = openGrid(side);
  grid.cells = grid.cells.map((_, index) =>
    isWall(index % side, Math.floor(index / side)) ? 2 : 0,
  );
  return arena({ grid, ...parts }, config);
}

/** Runs controllers, and gives each tick's commands. */
export function play(sim, controllers, ticks) {
  return Array.from({ length: ticks }, () => {
    const commands = controllers.flatMap((controller) => controller.think(sim.observation));
    sim.step(commands);
    return commands;
  });
}
