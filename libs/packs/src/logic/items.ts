import { distanceSquared, footingOf } from '@isorama/sim-core';
import { addPickup, takePickup } from '../combat/pickups';
import { foldWord } from './level';
import { isPlayer, type LogicWorld } from './world';

export const carries = ({ state }: LogicWorld, id: number, item = ''): boolean =>
  state.inventories.get(id)?.has(foldWord(item)) ?? false;

/** Whether a unit has what a node `requires`, if that asks for anything. */
export const meets = (world: LogicWorld, slot: number, { requires }: { requires?: string }) =>
  !requires || carries(world, world.units.id[slot], requires);

/** Adds to what a unit carries, or takes from it. */
export function giveItem({ state }: LogicWorld, id: number, item: string, amount = 1): void {
  const items = state.inventories.get(id) ?? new Map<string, number>();
  const name = foldWord(item);
  const count = (items.get(name) ?? 0) + amount;
  if (count > 0) items.set(name, count);
  else items.delete(name);
  if (items.size > 0) state.inventories.set(id, items);
  else state.inventories.delete(id);
}

export const takeItem = (world: LogicWorld, id: number, item: string): void =>
  giveItem(world, id, item, -1);

export const itemsOf = ({ state }: LogicWorld, id: number): Record<string, number> =>
  Object.fromEntries(state.inventories.get(id) ?? []);

/** Each item goes to the nearest player within reach. */
export function collectItems(world: LogicWorld): void {
  const { state, units, census, ground, config } = world;
  const { reach } = config.pickups;
  for (const pickup of state.pickups) {
    if (pickup.item === undefined || state.tick < pickup.readyAt) continue;
    const { slots, count } = census.livingAround(pickup, reach);
    let [taker, least] = [-1, reach * reach];
    for (let index = 0; index < count; index++) {
      const slot = slots[index];
      const squared = distanceSquared(units, slot, pickup.x, pickup.y);
      if (squared > least || (squared === least && units.lot[slot] > units.lot[taker])) continue;
      if (!world.isOnFloorOf(slot, pickup)) continue;
      if (isPlayer(world, slot) && ground.canSee(world.positionOf(slot), pickup))
        [taker, least] = [slot, squared];
    }
    if (taker < 0) continue;
    giveItem(world, units.id[taker], pickup.item, Math.ceil(pickup.amount));
    takePickup(world, taker, pickup);
  }
}

/** What the dead carried lies where they fell, so no key is ever lost. */
export function dropItems(world: LogicWorld, slot: number): void {
  const id = world.units.id[slot];
  for (const [item, amount] of world.state.inventories.get(id) ?? [])
    addPickup(world, footingOf(world, slot), 'item', { item, amount });
  world.state.inventories.delete(id);
}
