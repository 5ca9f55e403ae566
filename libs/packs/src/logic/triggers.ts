import { Cell } from '@isorama/nav';
import { LONGEST_STEP, zonesOf, type ZoneView } from '@isorama/sim-core';
import { AreaGrid, type Circle } from './area-grid';
import { cellKey, type Board } from './board';
import { depart } from './exits';
import { meets } from './items';
import type { LevelExit, LevelSwitch } from './level';
import { emit } from './signals';
import { isPlayer, type LogicWorld } from './world';

// Switches, exits and zones: what a unit sets off by coming to it.

/** All who may be on it are within its circle. */
interface Trigger extends Circle {
  key: string;
  holds(world: LogicWorld, slot: number): boolean;
  came(world: LogicWorld, id: number): void;
  went?(world: LogicWorld, id: number): void;
}

/** A point is reached in its cell. If that is a wall, as under a lever, it is reached from beside it. */
function isAt(world: LogicWorld, node: LevelSwitch | LevelExit, slot: number): boolean {
  const { ground, board } = world;
  if (!world.isOnFloorOf(slot, node) || !meets(world, slot, node)) return false;
  const at = world.positionOf(slot);
  if (node.area) return board.areaOf(node).contains(at);
  const [x, y] = [Math.floor(node.x), Math.floor(node.y)];
  const cell = ground.cellOf(at);
  const steps = Math.abs(cell.x - x) + Math.abs(cell.y - y);
  const { floor } = node;
  const isWall =
    ground.on(floor).grid.get(x, y) >= Cell.Solid && !board.doorsIn.has(cellKey({ x, y, floor }));
  return steps === 0 || (steps === 1 && isWall);
}

/** Every trigger is written out with the same fields. Made by spreading, each is slower to read. */
function triggerAt(
  { board, level }: LogicWorld,
  node: LevelSwitch | LevelExit,
  { holds, came }: Pick<Trigger, 'holds' | 'came'>,
): Trigger {
  const { middle, radius } = board.areaOf(node);
  return { key: node.key, middle, radius: radius + level.tileUnits, holds, came, went: undefined };
}

const switchTrigger = (node: LevelSwitch): Pick<Trigger, 'holds' | 'came'> => ({
  holds: (world, slot) =>
    (node.team === undefined ? isPlayer(world, slot) : world.units.team[slot] === node.team) &&
    isAt(world, node, slot),
  came(world, id) {
    const { fixtures, tick } = world.state;
    const isOn = fixtures.get(node.key)?.isOn ?? false;
    if (node.once && isOn) return;
    fixtures.set(node.key, { isOn: !isOn, since: tick });
    emit(world, node, 'used', id);
  },
});

const exitTrigger = (node: LevelExit): Pick<Trigger, 'holds' | 'came'> => ({
  holds: (world, slot) => world.units.id[slot] === world.state.player && isAt(world, node, slot),
  came: (world, id) => depart(world, node, world.livingSlot(id)),
});

const zoneTrigger = (zone: ReturnType<typeof zonesOf>[number]): Trigger => ({
  key: zone.key,
  middle: zone.middle,
  radius: zone.radius + LONGEST_STEP,
  holds(world, slot) {
    const { team } = world.units;
    if ((zone.team ?? team[slot]) !== team[slot] || !meets(world, slot, zone)) return false;
    const [from, to] = [world.lastPositionOf(slot), world.positionOf(slot)];
    // A fast unit may have crossed a narrow zone within the tick.
    return zone.contains(to) || (zone.isMetBy(from, to) && !zone.contains(from));
  },
  came: (world, id) => emit(world, world.state.logic.ends[zone.key], 'entered', id),
  went: (world, id) => emit(world, world.state.logic.ends[zone.key], 'left', id),
});

interface Triggers {
  zones: readonly ZoneView[];
  byKey: Map<string, Trigger>;
  grid: AreaGrid<Trigger>;
}
const known = new WeakMap<Board, Triggers>();

/** Only a zone that is wired keeps track of who is in it. */
function triggersOf(world: LogicWorld): Triggers {
  const { board, state } = world;
  const zones = zonesOf(world);
  const last = known.get(board);
  if (last?.zones === zones) return last;
  const all: Trigger[] = [
    ...state.logic.switches.map((node) => triggerAt(world, node, switchTrigger(node))),
    ...state.logic.exits.map((node) => triggerAt(world, node, exitTrigger(node))),
    ...zones.filter(({ key }) => board.hasLinksFrom(key)).map(zoneTrigger),
  ];
  const made = { zones, byKey: new Map(all.map((one) => [one.key, one])), grid: new AreaGrid(all) };
  known.set(board, made);
  return made;
}

/** By the key of each trigger that has any, the ids of the units on it. */
function visitorsNow(world: LogicWorld, { grid, byKey }: Triggers): Map<string, number[]> {
  const { units, census } = world;
  const visitors = new Map<string, number[]>();
  const { slots, count } = census.living();
  let slot = 0;
  const visit = (trigger: Trigger) => {
    if (trigger.holds(world, slot) && !visitors.get(trigger.key)?.push(units.id[slot]))
      visitors.set(trigger.key, [units.id[slot]]);
  };
  for (let index = 0; byKey.size > 0 && index < count; index++) {
    slot = slots[index];
    grid.forEachAt(units.x[slot], units.y[slot], visit);
  }
  return visitors;
}

function without(ids: readonly number[], others: readonly number[] = []): readonly number[] {
  if (ids.length === others.length && ids.every((id, index) => id === others[index])) return [];
  const wanted = new Set(others);
  return ids.filter((id) => !wanted.has(id));
}

export function runTriggers(world: LogicWorld): void {
  const triggers = triggersOf(world);
  const [before, now] = [world.state.visitors, visitorsNow(world, triggers)];
  world.state.visitors = now;
  for (const [key, ids] of before) {
    for (const id of without(ids, now.get(key)))
      if (world.livingSlot(id) >= 0) triggers.byKey.get(key)?.went?.(world, id);
  }
  for (const [key, ids] of now)
    for (const id of without(ids, before.get(key))) triggers.byKey.get(key)?.came(world, id);
}

/** One who starts on an exit, as on arriving by it, must step off it first. */
export function standOnExits(world: LogicWorld): void {
  const { state, board } = world;
  const all = state.logic.exits.length > 0 ? [...visitorsNow(world, triggersOf(world))] : [];
  state.visitors = new Map(all.filter(([key]) => board.nodes.get(key)?.class === 'Exit'));
}
