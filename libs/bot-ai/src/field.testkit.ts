import {
  createLevel,
  pickupProperties,
  resolveConfig,
  Sim,
  unitProperties,
} from '@isorama/sim-core';

// A bare sim for a controller to look at. Positions are world units, with 100 to a tile.

const node = (x, y, rest) => ({ key: `${x},${y}`, name: 'Node', x: x / 100, y: y / 100, ...rest });
export const unit = (role, x, y, rest = {}) => node(x, y, unitProperties.parse({ role, ...rest }));
export const dummy = (x, y, rest = {}) => unit('monster', x, y, { speed: 0, ...rest });
export const pickup = (x, y, kind) => node(x, y, pickupProperties.parse({ kind }));

/** Open ground, but for the tiles that `isWall` picks. */
export function field(parts, config = {}, { side = 100, isWall = () => false } = {}) {
  const cells = Uint8Array.from({ length: side * side }, (_, index) =>
    isWall(index % side, Math.floor(index / side)) ? 2 : 0,
  );
  const level = createLevel({ grid: { x: 0, y: 0, width: side, height: side, cells }, ...parts });
  return new Sim({
    level,
    seed: '1',
    config: resolveConfig(undefined, { 'match.endsOnWin': false }, config),
  });
}

/** Runs controllers, and gives each tick's commands. */
export function play(sim, controllers, ticks) {
  return Array.from({ length: ticks }, () => {
    const commands = controllers.flatMap((controller) => controller.think(sim.observation));
    sim.step(commands);
    return commands;
  });
}
