import { Cell } from '@isorama/nav';
import type { LevelEdit } from '../commands';
import { createLevel } from '../level';
import type { Point } from '../space/points';
import { Intent } from '../state/units';
import type { World } from '../world';
import { placeBuilding } from './buildings';
import { stationsFor } from './jobs';
import { levelEdit } from './level-diff';
import { dismiss, placeUnit } from './lifecycle';
import { placePickup } from './pickups';
import { faceRivals } from './scouts/head';
import { shiftWorld } from './shift';
import { createSpawner } from './spawning';
import { goTo } from './steering';

/** Brings a level's nodes into an empty world, as one edit from nothing. */
export function populate(world: World): void {
  applyLevelEdit(world, levelEdit(createLevel(), world.level));
  faceRivals(world);
}

export function applyLevelEdit(world: World, edit: LevelEdit): void {
  const { state } = world;
  if (edit.shift) shiftWorld(world, edit.shift);
  reshape(world, edit);
  state.stations = stationsFor(edit.furniture, state.stations);
  state.zones = edit.zones;
  state.commanders = edit.commanders;

  for (const node of edit.added.units) placeUnit(world, node);
  for (const node of edit.added.pickups) placePickup(world, node);
  for (const node of edit.added.buildings) placeBuilding(world, node);

  const labels = new Map(state.labels.map(({ id, node }) => [node.key, id]));
  state.labels = edit.labels.map((node) => ({ id: labels.get(node.key) ?? world.takeId(), node }));

  const spawners = new Map(state.spawners.map((spawner) => [spawner.node.key, spawner]));
  state.spawners = edit.spawners.map((node) => {
    const kept = spawners.get(node.key);
    const isSame = kept && kept.node.role === node.role && kept.node.team === node.team;
    return isSame ? { ...kept, node } : createSpawner(world, node);
  });
  removeNodes(world, edit);
}

/** What was deleted leaves the match, and so do a deleted spawner's units. An undo brings them anew. */
function removeNodes(world: World, { removed }: LevelEdit): void {
  const { state, units } = world;
  const [unitKeys, pickupKeys, buildingKeys] = [
    removed?.units,
    removed?.pickups,
    removed?.buildings,
  ].map((keys) => new Set<string | undefined>(keys));
  const spawnerIds = new Set([0, ...state.spawners.map(({ id }) => id)]);
  for (const [id, slot] of [...world.slotOfId]) {
    if (spawnerIds.has(units.spawner[slot]) && !unitKeys.has(state.placed.get(id)?.key)) continue;
    const team = state.teams[units.team[slot]];
    dismiss(world, slot);
    // A team that was only edited away has not lost.
    team.hadUnits = team.alive + team.deaths > 0;
  }
  state.pickups = state.pickups.filter(({ key }) => !pickupKeys.has(key));

  const lost = state.buildings.filter(({ key }) => buildingKeys.has(key));
  if (lost.length === 0) return;
  state.buildings = state.buildings.filter(({ key }) => !buildingKeys.has(key));
  units.siege.fill(0);
  for (const { team } of lost) {
    if (team !== null)
      state.teams[team].hadBuildings &&= state.buildings.some((other) => other.team === team);
  }
}

function reshape(world: World, { bounds, cells, shift }: LevelEdit): void {
  const { state, ground, units } = world;
  if (!bounds && cells.length === 0) return;
  const isInFurniture = (slot: number) => ground.kindAt(units.x[slot], units.y[slot]) === Cell.Slow;
  const { slots, count } = world.census.living();
  // After a shift, the old ground no longer lies under them.
  const seated = new Set(slots.subarray(0, count).filter((slot) => shift || isInFurniture(slot)));

  state.reshapes = [...state.reshapes, { bounds, cells }];
  state.bounds = bounds ?? state.bounds;
  ground.reshape({ bounds, cells });
  units.coast.fill(0);

  for (const slot of slots.subarray(0, count)) {
    if (units.barred[slot])
      goTo(world, slot, { x: units.goalX[slot], y: units.goalY[slot] }, units.pace[slot]);
    if (units.intent[slot] >= Intent.GoTo) units.remaining[slot] = -1;
    if (!(seated.has(slot) && isInFurniture(slot))) relocate(world, slot, world.positionOf(slot));
  }
}

/** Puts a unit on the open ground nearest to a point. */
export function relocate({ units, ground, census }: World, slot: number, to: Point): void {
  const at = ground.nearestOpen(to);
  if (!at) return;
  units.x[slot] = at.x;
  units.y[slot] = at.y;
  units.coast[slot] = 0;
  census.unitsMoved();
}
