import {
  SLOTS_PER_FORM,
  type Flask,
  type GearView,
  type ScoutView,
  type UnitCommand,
  type UnitView,
} from '@isorama/packs';
import { directionTo, type WorldPoint } from '@isorama/sim-core';
import { moveCommands, STILL } from '../controller';
import { screenToWorld, toWorldDirection, type Camera } from './camera';
import { MOVE_KEYS, type Button, type Key, type VirtualInput } from './virtual-input';

type Bindings = Partial<Record<Key | Button, number>>;

/** The survivor's slots. */
export const Skill = { Area: 0, Projectile: 1, Melee: 2 } as const;

const SURVIVOR_SLOTS: Bindings = {
  q: Skill.Area,
  r: Skill.Area,
  e: Skill.Projectile,
  t: Skill.Projectile,
  left: Skill.Melee,
  right: Skill.Melee,
};
/** Within the form that the hero is in. */
const HERO_SLOTS: Bindings = { q: 0, e: 1, r: 2, t: 3, left: 0, right: 1 };
const FLASKS: Partial<Record<Key, Flask>> = {
  1: 'health',
  2: 'health',
  3: 'health',
  4: 'mana',
  5: 'mana',
};

/** Turns held keys and the mouse into one tick's commands, for a person and a bot alike. */
export function commandsFor(
  input: VirtualInput,
  camera: Camera,
  unit: UnitView,
  gear: GearView | undefined,
): UnitCommand[] {
  const moves = moveCommands(unit, heldDirection(input, camera));
  return [...moves, ...handCommands(input, camera, unit, gear)];
}

/** In the world, and of length 1 or 0. It names no floor, so it takes any stairs that it heads along. */
export function heldDirection(input: VirtualInput, camera: Camera): WorldPoint {
  const held = { x: 0, y: 0 };
  for (const key of ['w', 'a', 's', 'd'] as const) {
    if (!input.keys.includes(key)) continue;
    held.x += MOVE_KEYS[key].x;
    held.y += MOVE_KEYS[key].y;
  }
  return directionTo(STILL, toWorldDirection(camera, held));
}

/** All commands but those that move it. */
export function handCommands(
  input: VirtualInput,
  camera: Camera,
  unit: UnitView,
  gear: GearView | undefined,
): UnitCommand[] {
  if (!gear) return [];
  if (gear.scout) return scoutCommands(input, camera, unit.id, gear.scout);

  const commands: UnitCommand[] = [];
  const bindings = unit.baseRole === 'hero' ? HERO_SLOTS : SURVIVOR_SLOTS;
  for (const control of [...input.keys, ...input.buttons]) {
    const slot = (bindings[control] ?? NaN) + gear.form * SLOTS_PER_FORM;
    if (!gear.abilities[slot]?.castable) continue;
    commands.push({ type: 'cast', unit: unit.id, slot, ...screenToWorld(camera, input.mouse) });
  }
  for (const key of input.keys) {
    const flask = FLASKS[key];
    if (flask && gear.flasks[flask].ready) commands.push({ type: 'drink', unit: unit.id, flask });
  }
  return commands;
}

/** A mouse button aims a scout and fires it, and reloads when it is empty. R reloads early. */
function scoutCommands(
  { keys, buttons, mouse }: VirtualInput,
  camera: Camera,
  unit: number,
  { doing, loaded, weapon, ammo }: ScoutView,
): UnitCommand[] {
  const isPulling = buttons.length > 0;
  const commands: UnitCommand[] = [];
  if (isPulling)
    commands.push({ type: 'act', unit, action: 'aim', ...screenToWorld(camera, mouse) });
  if (doing.hands) return commands;
  if (isPulling && loaded[weapon]) commands.push({ type: 'act', unit, action: 'fire' });
  else if (ammo > 0 && (isPulling || keys.includes('r')))
    commands.push({ type: 'act', unit, action: 'reload' });
  return commands;
}
