import type { Command } from '../commands';
import { overrideConfig } from '../config/resolve';
import { sendShip } from '../galaxy/ships';
import { MAX_SPAWNED, ROLES } from '../level';
import type { World } from '../world';
import { refitBodies } from './bodies';
import { queueSoldier } from './buildings';
import type { CastCommand } from './casts';
import { applyLevelEdit, relocate } from './level-edits';
import { endLife, removeUnit } from './lifecycle';
import { drinkFlask } from './pickups';
import { beginAction } from './scouts/actions';
import { giveOrder } from './soldiers';
import { spawnMonsters } from './spawning';
import { goTo, moveAlong } from './steering';

/** Points past this could not be cells, and are ignored like any other impossible command. */
const FARTHEST = 1e9;

/** Carries out a tick's commands. Casts wait until everyone has moved, so it gives those back. */
export function obey(world: World, commands: readonly Command[]): CastCommand[] {
  const casts: CastCommand[] = [];
  for (const given of commands) {
    // Adding 0 turns −0 into 0, as a replay file would.
    const command = 'x' in given ? { ...given, x: given.x + 0, y: given.y + 0 } : given;
    if (!('unit' in command) || command.type === 'teleport') world.units.calm.fill(0);
    const slot = 'unit' in command ? world.livingSlot(command.unit) : 0;
    if (slot < 0 || ('x' in command && !(Math.abs(command.x) + Math.abs(command.y) < FARTHEST)))
      continue;

    switch (command.type) {
      case 'move':
        moveAlong(world, slot, command);
        break;
      case 'goTo':
        goTo(world, slot, command);
        break;
      case 'cast':
        casts.push(command);
        break;
      case 'drink':
        drinkFlask(world, slot, command.flask);
        break;
      case 'act':
        beginAction(world, slot, command);
        break;
      case 'order':
        giveOrder(world, command);
        break;
      case 'produce':
        queueSoldier(world, command);
        break;
      case 'configure':
        world.state.config = overrideConfig(world.config, command.changes);
        world.ground.movement = world.config.movement;
        refitBodies(world);
        break;
      case 'editLevel':
        applyLevelEdit(world, command.edit);
        break;
      case 'spawn':
        spawnMonsters(world, Math.min(command.count, MAX_SPAWNED), command.rarity);
        break;
      case 'clear':
        clearMonsters(world);
        break;
      case 'sendShip':
        sendShip(world, command);
        break;
      case 'teleport':
        relocate(world, slot, command);
        break;
    }
  }
  return casts;
}

function clearMonsters(world: World): void {
  const { size, role, health } = world.units;
  for (let slot = 0; slot < size; slot++) {
    if (ROLES[role[slot]] !== 'monster' || health[slot] <= 0) continue;
    endLife(world, slot);
    removeUnit(world, slot);
  }
}
