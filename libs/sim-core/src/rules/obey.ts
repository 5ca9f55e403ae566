import type { BaseCommand, CoreCommand } from '../commands';
import { FLOORS } from '../level';
import { Driver, setTarget, wakeAll } from '../state/units';
import type { World } from '../world';
import { reconfigure } from './bodies';
import { applyLevelEdit } from './level-edits';
import { UNSTARTED } from './lifecycle';
import { relocate } from './reshape';
import { goTo, moveAlong, stand } from './steering';

/** Points past this could not be cells, and are ignored like any other impossible command. */
const FARTHEST = 1e9;

type Of<Type> = Extract<CoreCommand, { type: Type }>;

/** Carries out a tick's commands. */
export function obey(world: World, commands: readonly BaseCommand[]): void {
  for (const given of commands as (BaseCommand & {
    unit?: number;
    x?: number;
    y?: number;
    floor?: number;
  })[]) {
    const { unit, x = 0, y = 0, floor = 0 } = given;
    // Adding 0 turns −0 into 0, as a replay file would.
    const isPlain = given.x === undefined || (x !== 0 && y !== 0);
    const command = (isPlain ? given : { ...given, x: x + 0, y: y + 0 }) as CoreCommand;
    // A team's orders wake those whom they are for.
    const isSweeping = unit === undefined ? !('team' in given) : command.type === 'teleport';
    if (isSweeping) wakeAll(world.units);
    const slot = unit === undefined ? 0 : world.livingSlot(unit);
    const isFloor = Number.isInteger(floor) && floor >= FLOORS.least && floor <= FLOORS.most;
    if (slot >= 0 && isFloor && Math.abs(x) + Math.abs(y) < FARTHEST)
      carryOut(world, command, slot);
  }
}

function carryOut(world: World, command: CoreCommand, slot: number): void {
  switch (command.type) {
    case 'move':
      return moveAlong(world, slot, command);
    case 'goTo':
      return goTo(world, slot, command);
    case 'perform':
      return perform(world, slot, command);
    case 'drive':
      return drive(world, slot, command);
    case 'teleport':
      return relocate(world, slot, command);
    case 'editLevel':
      return applyLevelEdit(world, command.edit);
    case 'configure':
      return reconfigure(world, world.rules.settings.override(world.config, command.changes));
    default:
      world.rules.commands.get((command as BaseCommand).type)?.(world, command, slot);
  }
}

/** Does one of the named actions of a unit's role, if it has that one. */
export function perform(world: World, slot: number, command: Of<'perform'>): void {
  const { units, state } = world;
  const { actions = {} } = world.roles[units.role[slot]];
  if (!Object.hasOwn(actions, command.action)) return;
  if (command.target !== undefined) setTarget(units, slot, world.livingSlot(command.target));
  // The action may change its context, and what it senses.
  units.isIdle[slot] = units.wakesAt[slot] = 0;
  const context = state.mindNotes[slot]?.context ?? {};
  actions[command.action](world, slot, { context, event: { ...command } }, undefined);
}

function drive(world: World, slot: number, { unit, driven }: Of<'drive'>): void {
  const { units, state } = world;
  if (units.driver[slot] !== (driven ? Driver.Sim : Driver.Guest)) return;
  units.driver[slot] = driven ? Driver.Guest : Driver.Sim;
  units.mindState[slot] = UNSTARTED;
  units.mindDueAt[slot] = units.wakesAt[slot] = 0;
  if (!state.drivable.includes(unit)) state.drivable.push(unit);
  stand(world, slot);
}
