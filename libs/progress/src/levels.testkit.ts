import { createLevel } from '@isorama/packs';
import { gridOf } from '../../packs/src/arena.testkit';
import { door, item, person, zone } from '../../packs/src/logic/logic.testkit';

export * from '../../packs/src/logic/logic.testkit';

/** Rooms of 3×3 in a row. Room `n` starts at x = 4n, and the gap after it is at 4n + 3, 1. */
export function roomsInRow(count, parts = {}) {
  const walls = `${'...#'.repeat(count - 1)}...`;
  const grid = gridOf(walls, '.'.repeat(walls.length), walls);
  const units = [person('You', 'survivor', 0, 1), ...(parts.units ?? [])];
  return createLevel({ grid, ...parts, units });
}

export const goal = (x, y, rest = {}) => zone('Goal', x, y, { effect: 'goal', ...rest });

/** Each room has the key to the next, and the last has a goal. */
export function chainOfKeys(doors) {
  const all = Array.from({ length: doors }, (_, index) => index);
  return roomsInRow(doors + 1, {
    doors: all.map((index) => door(`door ${index}`, 4 * index + 3, 1, { key: `key ${index}` })),
    pickups: all.map((index) => item(`key ${index}`, 4 * index + 1, 0)),
    zones: [goal(4 * doors + 2, 0)],
  });
}
