import { InputError } from '@isorama/sim-core/error';
import { pointOn } from '@isorama/sim-core/level';
import { findName, notOneOf } from '@isorama/sim-core/text';
import { unitProperties, type Level } from './level';
import type { Departure } from './logic/level';

/**
 * The level to play after an Exit. Its first unit of the player's role is the player, or else one is
 * added. @throws InputError if it has no such entrance, or nowhere to put them.
 */
export function arriveIn(level: Level, { entrance, carried }: Departure): Level {
  const { role } = carried;
  const index = level.units.findIndex((unit) => unit.role === role && (unit.team ?? 0) === 0);
  const usual = { ...unitProperties.parse({}), role, key: 'player', name: 'Player' };
  const own = level.units[index];
  const at = entrance ? entranceOf(level, entrance) : own;
  if (!at)
    throw new InputError(`${level.name} has no ${role}, so the Exit to it needs an entrance.`);
  const { floor: _, ...unit } = { ...usual, ...own };
  const player = { ...unit, ...pointOn(at.x, at.y, at.floor) };
  return {
    ...level,
    units: [player, ...level.units.filter((unit) => unit !== own)],
    arrival: carried,
  };
}

function entranceOf({ name: level, labels, exits = [] }: Level, wanted: string) {
  const places = [...labels, ...exits];
  const names = places.map(({ name }) => name).filter(Boolean);
  const found = places.find(({ name }) => name === findName(wanted, names));
  if (!found) throw new InputError(notOneOf(`${level}: the entrance`, wanted, names));
  return found;
}
