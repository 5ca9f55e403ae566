import { pickName } from '../config/resolve';
import { TICKS_PER_SECOND, toTicks } from '../config/schema';
import { RARITIES, ROLES, type LevelUnit, type Rarity, type Role } from '../level';
import type { Point } from '../space/points';
import { clearSlot, copyUnits, Intent, LONG_AGO } from '../state/units';
import type { World } from '../world';
import { abilitiesOf, bodyOf } from './bodies';
import { createScout } from './scouts/scout';

/** A mind in this state has not had its first tick. */
export const UNSTARTED = 0xffff;

const LOTS = 0x4000_0000;

/** The roles that a person or a bot drives. The sim's own machines drive the others. */
const DRIVEN: readonly Role[] = ['survivor', 'hero', 'scout'];
export const IS_DRIVEN = Uint8Array.from(ROLES, (role) => Number(DRIVEN.includes(role)));

/** A node's team. Unset, it is 1 for a monster, else 0. */
export const teamOf = ({ team, role }: { team?: number; role: Role }): number =>
  team ?? (role === 'monster' ? 1 : 0);

export interface Birth extends Partial<Pick<LevelUnit, 'health' | 'speed' | 'kit'>> {
  role: Role;
  team: number;
  at: Point;
  rarity?: Rarity;
  spawner?: number;
}

/** Adds a unit, and gives its slot. */
export function addUnit(world: World, birth: Birth): number {
  const { state, config } = world;
  const { role, team, at, rarity = 'normal' } = birth;
  const kit = role === 'hero' ? birth.kit || config.teams[team].kit : '';
  const body = bodyOf(config, role, kit);

  const slot = state.freeSlots.pop() ?? claimSlot(world);
  const { units } = world;
  const id = world.takeId();
  units.id[slot] = id;
  units.role[slot] = ROLES.indexOf(role);
  units.team[slot] = team;
  units.rarity[slot] = RARITIES.indexOf(rarity);
  units.spawner[slot] = birth.spawner ?? 0;
  units.lot[slot] = world.random('lots')() * LOTS;
  units.maxHealth[slot] = birth.health ?? body.health * config.rarities[rarity].healthFactor;
  units.health[slot] = units.maxHealth[slot];
  units.stride[slot] = (birth.speed ?? body.speed) / TICKS_PER_SECOND;
  units.radius[slot] = body.radius;
  units.x[slot] = units.lastX[slot] = units.homeX[slot] = at.x;
  units.y[slot] = units.lastY[slot] = units.homeY[slot] = at.y;
  units.faceX[slot] = units.faceY[slot] = Math.SQRT1_2;
  units.pace[slot] = units.room[slot] = 1;
  units.struckAt[slot] = units.hitAt[slot] = LONG_AGO;
  units.mindState[slot] = UNSTARTED;

  if (DRIVEN.includes(role)) {
    const flasks = role === 'survivor' ? config.flasks.start : 0;
    state.gear.set(id, {
      kit,
      form: 0,
      mana: body.mana,
      readyAt: abilitiesOf(config, role, kit).map(() => 0),
      flasks: { health: flasks, mana: flasks },
      flaskReadyAt: { health: 0, mana: 0 },
      gold: 0,
      scout: role === 'scout' ? createScout(config) : undefined,
    });
    offerAsPlayer(world, slot);
  }
  enlist(world, team).hadUnits = true;
  world.slotOfId.set(id, slot);
  state.events.push({ type: 'born', ...world.subject(slot) });
  noteNews(world, team, 1);
  world.census.membersChanged();
  return slot;
}

/** A scout obeys only its script, so it is the player only for want of anyone else. */
function offerAsPlayer(world: World, slot: number): void {
  const { units, state } = world;
  const isScout = (one: number) => ROLES[units.role[one]] === 'scout';
  const player = world.livingSlot(state.player);
  const isVacant = player < 0 || (isScout(player) && !isScout(slot));
  if (units.team[slot] === 0 && units.health[slot] > 0 && isVacant) state.player = units.id[slot];
}

/** Adds the unit that a scene's node describes, on the nearest open ground. */
export function placeUnit(world: World, node: LevelUnit): void {
  const kits = Object.keys(world.config.kits);
  const subject = `${world.level.name}: the kit of "${node.name}" (object ${node.key})`;
  const kit = node.kit && pickName(subject, node.kit, kits);
  const wanted = world.fromTiles(node);
  const at = world.ground.nearestOpen(wanted) ?? wanted;
  const role = node.script ? 'scout' : node.role;
  const slot = addUnit(world, {
    ...node,
    role,
    kit,
    at,
    team: teamOf(node),
  });
  world.state.placed.set(world.units.id[slot], node);
}

/** A team's record, which is made along with those of all lower teams. */
export function enlist({ state }: World, team: number) {
  while (state.teams.length <= team) {
    state.teams.push({ alive: 0, kills: 0, deaths: 0, hadUnits: false, hadBuildings: false });
  }
  return state.teams[team];
}

/** A monster rests only while it has one foe, or until its next look. So only small teams are news. */
function noteNews({ units, state }: World, team: number, change: number): void {
  state.teams[team].alive += change;
  if (state.teams[team].alive <= 2) units.calm.fill(0);
}

function claimSlot({ state }: World): number {
  const capacity = state.units.id.length;
  if (state.units.size === capacity)
    state.units = copyUnits(state.units, Math.max(32, capacity * 2));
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
  units.coast[slot] = units.calm[slot] = 0;
  state.corpses.push(slot);
  noteNews(world, units.team[slot], -1);
  world.census.membersChanged();

  if (units.id[slot] === state.player)
    for (const id of state.gear.keys()) offerAsPlayer(world, world.slotOfId.get(id) ?? slot);

  const spawner = state.spawners.find(({ id }) => id === units.spawner[slot]);
  if (spawner?.node.respawn) spawner.dueAt.push(state.tick + toTicks(replaceInSeconds));
}

/** Takes a dead unit out of the world. */
export function removeUnit(world: World, slot: number): void {
  const { units, state } = world;
  const id = units.id[slot];
  for (const byId of [state.placed, state.gear, state.routes, world.slotOfId]) byId.delete(id);
  for (let station; (station = world.holdings.of(id));) world.holdings.assign(station, 0);
  state.events.push({ type: 'gone', ...world.subject(slot) });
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
