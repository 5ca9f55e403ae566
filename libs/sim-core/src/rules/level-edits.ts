import type { CoreLevelEdit } from '../commands';
import type { World } from '../world';
import { diffLevels } from './level-diff';
import { dismiss, placeUnit } from './lifecycle';
import { reshapeAll } from './reshape';
import { shiftWorld } from './shift';
import { createSpawner } from './spawning';
import { clearStairs } from './stairs';

/** Brings a level's nodes into an empty world, as one edit from nothing. */
export function populate(world: World): void {
  applyLevelEdit(world, diffLevels(world.rules, {}, world.level));
}

export function applyLevelEdit(world: World, edit: CoreLevelEdit): void {
  const { state } = world;
  const { shift, floors = [] } = edit;
  if (edit.stairs) clearStairs(world);
  if (shift) shiftWorld(world, shift);
  reshapeAll(world, [...floors, edit], shift !== undefined);
  state.zones = edit.zones;

  const { hooks } = world.rules;
  for (const prepare of hooks.beforeEdit) prepare(world, edit);
  for (const node of edit.added.units) placeUnit(world, node);

  const spawners = new Map(state.spawners.map((spawner) => [spawner.node.key, spawner]));
  state.spawners = edit.spawners.map((node) => {
    const kept = spawners.get(node.key);
    const isSame = kept && kept.node.role === node.role && kept.node.team === node.team;
    return isSame ? { ...kept, node } : createSpawner(world, node);
  });
  for (const takeIn of hooks.edit) takeIn(world, edit);

  const labels = new Map(state.labels.map(({ id, node }) => [node.key, id]));
  state.labels = edit.labels.map((node) => ({ id: labels.get(node.key) ?? world.takeId(), node }));
  removeUnits(world, new Set(edit.removed?.units));
}

/** What was deleted leaves the match, and so do a deleted spawner's units. An undo brings them anew. */
function removeUnits(world: World, keys: ReadonlySet<string | undefined>): void {
  const { state, units } = world;
  const spawnerIds = new Set([0, ...state.spawners.map(({ id }) => id)]);
  for (const [id, slot] of [...world.slotOfId]) {
    if (spawnerIds.has(units.spawner[slot]) && !keys.has(state.placed.get(id)?.key)) continue;
    const team = state.teams[units.team[slot]];
    dismiss(world, slot);
    // A team that was only edited away has not lost.
    team.hadUnits = team.alive + team.deaths > 0;
  }
}
