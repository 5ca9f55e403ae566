import { Cell } from '@isorama/nav';
import { reshape, type TilePoint } from '@isorama/sim-core';
import { cellKey, cellsOf } from './board';
import { carries, takeItem } from './items';
import type { LevelDoor } from './level';
import { emit } from './signals';
import { isPlayer, type Firing, type LogicWorld } from './world';

export const isOpen = ({ state }: LogicWorld, { key, open }: LevelDoor): boolean =>
  state.fixtures.get(key)?.isOn ?? open;

export const canUnlock = (world: LogicWorld, id: number, { unlocked, lock }: LevelDoor): boolean =>
  unlocked || carries(world, id, lock);

function setOpen(world: LogicWorld, door: LevelDoor, isOn: boolean, by: number): void {
  if (isOpen(world, door) === isOn) return;
  world.state.fixtures.set(door.key, { isOn, since: world.state.tick });
  world.swung.add(door.key);
  emit(world, door, isOn ? 'opened' : 'closed', by);
}

export function actOnDoor(
  world: LogicWorld,
  door: LevelDoor,
  action: string,
  { times, by }: Firing,
): void {
  if (action === 'open' || action === 'close') setOpen(world, door, action === 'open', by);
  else if (action === 'toggle' && times % 2 === 1) setOpen(world, door, !isOpen(world, door), by);
}

/** Opens each door that has a player beside it, if that is all it takes, or they have its key. */
export function unlockDoors(world: LogicWorld): void {
  const { board, state, units, ground, census } = world;
  if (board.doorsBeside.size === 0) return;
  const visit = (slot: number) => {
    const cell = ground.cellOf(world.positionOf(slot));
    for (const door of board.doorsBeside.get(cellKey(cell)) ?? []) {
      const id = units.id[slot];
      if (isOpen(world, door) || !canUnlock(world, id, door)) continue;
      if (door.takesKey && door.lock && !door.unlocked) takeItem(world, id, door.lock);
      setOpen(world, door, true, id);
    }
  };
  const { slots, count } = census.living();
  const callers = board.hasUnlockedDoor
    ? slots.subarray(0, count)
    : [...state.inventories.keys()].map((id) => world.livingSlot(id));
  for (const slot of callers) if (slot >= 0 && isPlayer(world, slot)) visit(slot);
}

/** Makes the ground agree with the doors that have moved, all at once. */
export function settleDoors(world: LogicWorld): void {
  if (world.swung.size === 0) return;
  const cells = [...world.swung].flatMap((key) => {
    const entry = world.board.nodes.get(key);
    return entry?.class === 'Door' ? cellsOf(entry.node) : [];
  });
  world.swung.clear();
  layDoors(world, cells, () => Cell.Open);
}

/** A cell is solid while any door in it is shut. One with no door is as `beneath` says. */
export function layDoors(
  world: LogicWorld,
  places: readonly TilePoint[],
  beneath: (cell: TilePoint) => number,
): void {
  const { board, ground } = world;
  for (const floor of new Set(places.map((cell) => cell.floor))) {
    const laid = ground.on(floor);
    const cells = places.flatMap((cell) => {
      const { x, y } = cell;
      if (cell.floor !== floor) return [];
      const doors = board.doorsIn.get(cellKey(cell));
      const kind = doors?.every((door) => isOpen(world, door)) ? Cell.Open : Cell.Solid;
      const wanted = doors ? kind : beneath(cell);
      return laid.has(x, y) && laid.grid.get(x, y) !== wanted ? [x, y, wanted] : [];
    });
    // A door whose floor has been edited away leaves floor 0 as it is.
    if (laid.number === (floor ?? 0)) reshape(world, { floor, cells });
  }
}
