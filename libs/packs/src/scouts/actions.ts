import { beginHands, moveHands } from './hands';
import { beginHead, moveHead } from './head';
import { beginLegs, moveLegs } from './legs';
import { isBinding, limbOf, type Scout, type ScoutAction, type ScoutsWorld } from './scout';

/** Begins an action in place of its limb's last, unless that is one which must be finished. */
export function beginAction(world: ScoutsWorld, slot: number, order: ScoutAction): void {
  const scout = world.state.scouts.get(world.units.id[slot]);
  const doing = scout?.[limbOf(order)];
  if (!scout || (doing && isBinding(doing))) return;
  switch (order.action) {
    case 'turn':
    case 'aim':
      return beginHead(scout, order);
    case 'fire':
    case 'reload':
    case 'draw':
      return beginHands(world, scout, order);
    default:
      return beginLegs(world, slot, scout, order);
  }
}

/** Carries every scout's actions on by a tick, once the other units have moved. */
export function runScouts(world: ScoutsWorld): void {
  if (world.state.scouts.size === 0) return;
  const scouts: { slot: number; scout: Scout }[] = [];
  for (const [id, scout] of world.state.scouts) {
    const slot = world.livingSlot(id);
    if (slot >= 0) scouts.push({ slot, scout });
  }
  if (scouts.length > 1) scouts.sort((a, b) => world.units.lot[a.slot] - world.units.lot[b.slot]);
  // All have stepped before any aims.
  for (const { slot, scout } of scouts) moveLegs(world, slot, scout);
  for (const { slot, scout } of scouts) {
    moveHead(world, slot, scout);
    moveHands(world, slot, scout);
  }
}
