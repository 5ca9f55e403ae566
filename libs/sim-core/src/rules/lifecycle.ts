import { toTicks } from '../config/time';
import { InputError } from '../input-error';
import { isPlayablePoint, type CoreUnit, type LevelNode } from '../level';
import type { Birth } from '../packs/role';
import { type Spawner } from '../state/state';
import {
  clearSlot,
  copyUnits,
  Driver,
  Intent,
  LONG_AGO,
  wakeAll,
  type Units,
} from '../state/units';
import type { World } from '../world';
import { fitBody } from './bodies';

/** A mind in this state has not had its first tick. */
export const UNSTARTED = 0xffff;

/** A mind may reckon with each of this many foes when it goes to sleep. */
export const FEW_FOES = 8;

const LOTS = 0x4000_0000;

/** How a message names a node. */
export const placeOfNode = ({ level }: World, { name, key }: LevelNode): string =>
  `${level.name}: ${name ? `"${name}" (object ${key})` : `object ${key}`}`;

/** Adds a unit, and gives its slot. */
export function addUnit<Details extends Birth>(world: World, birth: Details): number {
  const { state, rules } = world;
  const { team, at, node } = birth;
  const role = world.roles[birth.role];
  const variant = role.variantOf?.(world, birth);

  const slot = state.freeSlots.pop() ?? claimSlot(world);
  const { units } = world;
  const id = world.takeId();
  units.id[slot] = id;
  units.role[slot] = birth.role;
  units.team[slot] = team;
  units.driver[slot] = role.isDriven || node?.script ? Driver.Controller : Driver.Sim;
  units.spawner[slot] = birth.spawner ?? 0;
  units.lot[slot] = world.random('lots')() * LOTS;
  units.x[slot] = units.lastX[slot] = units.homeX[slot] = at.x;
  units.y[slot] = units.lastY[slot] = units.homeY[slot] = at.y;
  units.floor[slot] = units.lastElevation[slot] = units.homeFloor[slot] = at.floor ?? 0;
  units.faceX[slot] = units.faceY[slot] = Math.SQRT1_2;
  units.pace[slot] = units.queuePace[slot] = 1;
  units.struckAt[slot] = units.hitAt[slot] = LONG_AGO;
  units.mindState[slot] = UNSTARTED;
  world.slotOfId.set(id, slot);
  if (node) state.placed.set(id, node);
  if (variant !== undefined) state.variants.set(id, variant);
  for (const conceive of rules.hooks.conceive) conceive(world, slot, birth);
  fitBody(world, slot, birth);

  if (units.driver[slot] || role.playerRank) {
    state.drivable.push(id);
    offerAsPlayer(world, slot);
  }
  enlist(world, team).hadUnits = true;
  world.announce({ type: 'born', ...world.subject(slot) });
  countAlive(world, team, 1);
  world.census.membersChanged();
  for (const born of rules.hooks.born) born(world, slot, birth);
  return slot;
}

function offerAsPlayer(world: World, slot: number): void {
  const { units, state, roles } = world;
  const rankOf = (one: number) => (one < 0 ? 0 : (roles[units.role[one]].playerRank ?? 0));
  const outranks = rankOf(slot) > rankOf(world.livingSlot(state.player));
  if (units.team[slot] === 0 && units.health[slot] > 0 && outranks) state.player = units.id[slot];
}

/** Adds the unit that a scene's node describes, on the nearest open ground. */
export function placeUnit(world: World, node: CoreUnit): void {
  const { rules } = world;
  const name = rules.hooks.roleFor.reduce((role, ask) => ask(node) ?? role, node.role);
  const role = rules.roleIndex(name, `${placeOfNode(world, node)}: its role`);
  if (!isPlayablePoint(node))
    throw new InputError(`${placeOfNode(world, node)}: it is too far from the map to play.`);
  const wanted = world.fromTiles(node);
  const at = world.ground.nearestOpen(wanted) ?? wanted;
  addUnit(world, { ...node, node, role, at, team: node.team ?? world.roles[role].team });
}

/** A team's record, which is made along with those of all lower teams. */
export function enlist({ state }: World, team: number) {
  while (state.teams.length <= team) {
    state.teams.push({ alive: 0, kills: 0, deaths: 0, hadUnits: false });
  }
  return state.teams[team];
}

/**
 * A mind that sleeps for long has only a few foes, and any other wakes at its next look. So all must
 * be woken when a team of a few gains or loses a unit, and need not be for a larger team.
 */
function countAlive({ units, state }: World, team: number, change: number): void {
  state.teams[team].alive += change;
  if (state.teams[team].alive <= FEW_FOES + 1) wakeAll(units);
}

function claimSlot({ state }: World): number {
  const capacity = state.units.id.length;
  if (state.units.size === capacity)
    state.units = copyUnits(state.units, Math.max(32, capacity * 2));
  state.mindNotes.push(undefined);
  return state.units.size++;
}

/** Ends a unit's life, and queues its replacement. It stays as a corpse. */
export function endLife(
  world: World,
  slot: number,
  replaceInSeconds = world.config.spawning.respawnSeconds,
): void {
  const { units, state } = world;
  units.health[slot] = 0;
  units.diedAt[slot] = state.tick;
  units.intent[slot] = Intent.Stand;
  units.coast[slot] = units.wakesAt[slot] = 0;
  wakeHunters(units, units.id[slot]);
  state.corpses.push(slot);
  countAlive(world, units.team[slot], -1);
  world.census.membersChanged();

  if (units.id[slot] === state.player)
    for (const id of state.drivable) offerAsPlayer(world, world.slotOfId.get(id) ?? slot);

  const spawner = state.spawners.find(({ id }) => id === units.spawner[slot]);
  if (!spawner) return;
  spawner.alive--;
  if (respawns(spawner)) spawner.dueAt.push(state.tick + toTicks(replaceInSeconds));
}

/** Those that are after a unit must not sleep through its death. */
function wakeHunters({ target, wakesAt }: Units, id: number): void {
  for (let slot = target.indexOf(id); slot >= 0; slot = target.indexOf(id, slot + 1))
    wakesAt[slot] = 0;
}

export const respawns = ({ plan, node }: Spawner): boolean => (plan ?? node).respawn;

/** Takes a dead unit out of the world. */
export function removeUnit(world: World, slot: number): void {
  const { units, state } = world;
  const id = units.id[slot];
  for (const removed of world.rules.hooks.removed) removed(world, slot);
  for (const byId of [state.placed, state.variants, state.animating, state.routes, world.slotOfId])
    byId.delete(id);
  if (state.drivable.includes(id)) state.drivable = state.drivable.filter((other) => other !== id);
  state.mindNotes[slot] = undefined;
  world.announce({ type: 'gone', ...world.subject(slot) });
  state.corpses.splice(state.corpses.indexOf(slot), 1);
  clearSlot(units, slot);
  state.freeSlots.push(slot);
}

/** Takes a unit out of the world at once, alive or dead. That is no death. */
export function dismiss(world: World, slot: number): void {
  if (world.units.health[slot] > 0) endLife(world, slot, 0);
  removeUnit(world, slot);
}

export function removeCorpses(world: World): void {
  const { units, state, config } = world;
  const diedBy = state.tick - toTicks(config.spawning.corpseSeconds);
  while (state.corpses.length > 0 && units.diedAt[state.corpses[0]] <= diedBy)
    removeUnit(world, state.corpses[0]);
}
