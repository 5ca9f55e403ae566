import {
  createLevel,
  furnitureProperties,
  pickupProperties,
  resolveConfig,
  Sim,
  spawnerProperties,
  unitProperties,
} from './index';

// Levels for tests. Positions here are world units, with 100 to a tile.

export const node = (x, y, rest = {}) => ({
  key: `${x},${y}`,
  name: 'Node',
  x: x / 100,
  y: y / 100,
  ...rest,
});
export const unit = (role, x, y, rest = {}) => node(x, y, unitProperties.parse({ role, ...rest }));
export const spawner = (x, y, rest = {}) => node(x, y, spawnerProperties.parse(rest));
export const seat = (x, y, rest = {}) => node(x, y, furnitureProperties.parse(rest));
export const pickup = (kind, x, y, rest = {}) =>
  node(x, y, pickupProperties.parse({ kind, ...rest }));
/** A monster that stays where it is put. */
export const dummy = (x, y, rest = {}) => unit('monster', x, y, { speed: 0, ...rest });

/** `#` is solid, `s` is slow, `_` is a gap, and all else is open. */
export function gridOf(...rows) {
  const cells = Uint8Array.from(rows.join(''), (cell) => 's#_'.indexOf(cell) + 1);
  return { x: 0, y: 0, width: rows[0].length, height: rows.length, cells };
}

/** Between two cells, each given as `[x, y, floor]`. */
export function stairs(from, to, rest = {}) {
  const centre = ([x, y, floor]) => ({ x: x + 0.5, y: y + 0.5, ...(floor && { floor }) });
  return { key: `${from}`, name: 'Stairs', from: centre(from), to: centre(to), cost: 1, ...rest };
}

export const on = (floor, placed) => ({ ...placed, key: `${placed.key},${floor}`, floor });

export const openGrid = (side) => ({
  x: 0,
  y: 0,
  width: side,
  height: side,
  cells: new Uint8Array(side * side),
});

export const levelOf = (parts) => createLevel({ grid: openGrid(100), ...parts });

export function arena(parts, config = {}, { seed = '1', ...options } = {}) {
  const level = levelOf(parts);
  return new Sim(
    { level, seed, config: resolveConfig(level.preset, { 'match.endsOnWin': false }, config) },
    options,
  );
}

/** The survival world, with no bot. */
export const endless = (config = {}, { tileUnits = 250 / 23, ...options } = {}) =>
  arena(
    {
      grid: undefined,
      tileUnits,
      units: [unit('survivor', 50, 50)],
      spawners: [spawner(0, 0, { follow: true })],
    },
    config,
    options,
  );

export function run(sim, ticks, commands = []) {
  for (let tick = 0; tick < ticks; tick++) sim.step(tick === 0 ? commands : []);
  return sim;
}

/** How many ticks it takes for `done` to hold. */
export function ticksUntil(sim, done, limit = 10_000) {
  for (let ticks = 0; ticks <= limit; ticks++) {
    if (done()) return ticks;
    sim.step();
  }
  throw new Error(`Still not done after ${limit} ticks`);
}

export const view = (sim, id) => sim.observation.unit(id);
export const monsters = (sim) => sim.observation.units().filter(({ role }) => role === 'monster');
export const cast = (slot, x, y, id = 1) => ({ type: 'cast', unit: id, slot, x, y });
