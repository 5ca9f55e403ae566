import { zoneProperties } from '@isorama/sim-core';
import { arena, gridOf, node, pickup, run, ticksUntil, unit } from '../arena.testkit';
import {
  counterProperties,
  doorProperties,
  routeProperties,
  spawnerProperties,
  switchProperties,
  timerProperties,
} from '../level';

// Logic nodes for tests. Each stands in the middle of a cell, and its name is its key.

const at = (name, x, y, rest = {}) =>
  node(100 * x + 50, 100 * y + 50, { key: name, name, ...rest });

export function door(name, x, y, rest = {}) {
  const { key: lock, ...values } = doorProperties.parse(rest);
  return at(name, x, y, { ...values, lock, cells: [{ x, y }] });
}
export const lever = (name, x, y, rest = {}) => at(name, x, y, switchProperties.parse(rest));
export const timer = (name, rest = {}) => at(name, 0, 0, timerProperties.parse(rest));
export const counter = (name, rest = {}) => at(name, 0, 0, counterProperties.parse(rest));
export const ending = (name, winner?) => at(name, 0, 0, { winner });
export const variant = (name, stats) => at(name, 0, 0, stats);
export const exit = (name, x, y, rest = {}) => at(name, x, y, rest);
export const nest = (name, x, y, rest = {}) =>
  at(name, x, y, spawnerProperties.parse({ maxRadius: 1, ...rest }));
export const item = (name, x, y, rest = {}) => ({
  ...pickup('item', 0, 0, rest),
  ...at(name, x, y),
});
export const person = (name, role, x, y, rest = {}) => ({
  ...unit(role, 0, 0, rest),
  ...at(name, x, y),
});
export const zone = (name, x, y, rest = {}) => ({
  ...{ key: name, name, x, y, width: 1, height: 1 },
  ...zoneProperties.parse(rest),
});
export const route = (name, cells, rest = {}) => ({
  ...at(name, cells[0][0], cells[0][1], { mode: 'loop', ...routeProperties.parse(rest) }),
  points: cells.map(([x, y]) => ({ x: x + 0.5, y: y + 0.5 })),
});

/** Each is written `from.signal to.action`. */
export const links = (...written) =>
  written.map((text) => {
    const [from, signal, to, action] = text.split(/[. ]/);
    return { from, signal, to, action };
  });

/** Two rooms, with a gap in the wall between them at 4,1. */
export const TWO_ROOMS = gridOf('....#....', '.........', '....#....');

/** A sim whose unit 1 is the survivor `You`, at 0,1. */
export function play(parts, config = {}) {
  const units = [person('You', 'survivor', 0, 1), ...(parts.units ?? [])];
  return arena({ grid: TWO_ROOMS, ...parts, units }, config);
}

export const cellOf = (sim, id = 1) => {
  const { x, y } = sim.observation.unit(id);
  return [Math.floor(x / 100), Math.floor(y / 100)];
};

/** Walks a unit to a cell, or as near as it gets in four seconds. */
export const walk = (sim, x, y, id = 1) =>
  run(sim, 240, [{ type: 'goTo', unit: id, x: 100 * x + 50, y: 100 * y + 50 }]);

export const trigger = (sim, key, action) => sim.step([{ type: 'trigger', node: key, action }]);
export const status = (sim, key) => sim.observation.statusOf(key);
export const ticksUntilOpen = (sim, key) => ticksUntil(sim, () => status(sim, key).open);
