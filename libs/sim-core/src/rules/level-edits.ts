import { Cell } from '@isorama/nav';
import type { LevelEdit } from '../commands';
import { createLevel, type Level, type LevelGrid, type LevelNode } from '../level';
import type { Point } from '../space/points';
import { Intent } from '../state/units';
import type { World } from '../world';
import { placeBuilding } from './buildings';
import { stationsFor } from './jobs';
import { placeUnit } from './lifecycle';
import { placePickup } from './pickups';
import { createSpawner } from './spawning';
import { isSameBounds } from './terrain';

function cellAt({ x, y, width, height, cells }: LevelGrid, column: number, row: number): number {
  const inside = column >= x && row >= y && column < x + width && row < y + height;
  return inside ? cells[(row - y) * width + column - x] : Cell.Solid;
}

/** What a running match must do to go from one version of its level to the next. */
export function levelEdit(before: Level, after: Level): LevelEdit {
  const added = <Node extends LevelNode>(was: Node[], is: Node[]) => {
    const keys = new Set(was.map(({ key }) => key));
    return is.filter(({ key }) => !keys.has(key));
  };
  const { furniture, zones, labels, spawners, commanders, grid } = after;
  const edit: LevelEdit = {
    furniture,
    zones,
    labels,
    spawners,
    commanders,
    cells: [],
    added: {
      units: added(before.units, after.units),
      pickups: added(before.pickups, after.pickups),
      buildings: added(before.buildings, after.buildings),
    },
  };
  if (!before.grid || !grid) return edit;

  const { cells, ...bounds } = grid;
  if (!isSameBounds(before.grid, bounds)) edit.bounds = bounds;
  for (let y = grid.y, index = 0; y < grid.y + grid.height; y++) {
    for (let x = grid.x; x < grid.x + grid.width; x++, index++) {
      if (cells[index] !== cellAt(before.grid, x, y)) edit.cells.push(x, y, cells[index]);
    }
  }
  return edit;
}

/** Brings a level's nodes into an empty world, as one edit from nothing. */
export function populate(world: World): void {
  applyLevelEdit(world, levelEdit(createLevel(), world.level));
}

export function applyLevelEdit(world: World, edit: LevelEdit): void {
  const { state } = world;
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
}

function reshape(world: World, { bounds, cells }: LevelEdit): void {
  const { state, ground, units } = world;
  if (!bounds && cells.length === 0) return;
  const isInFurniture = (slot: number) => ground.kindAt(units.x[slot], units.y[slot]) === Cell.Slow;
  const { slots, count } = world.census.living();
  const seated = new Set(slots.subarray(0, count).filter(isInFurniture));

  state.reshapes = [...state.reshapes, { bounds, cells }];
  state.bounds = bounds ?? state.bounds;
  ground.reshape({ bounds, cells });
  units.coast.fill(0);

  for (const slot of slots.subarray(0, count)) {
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
