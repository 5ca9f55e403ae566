import { Cell } from '@isorama/nav';
import { distanceSquared, LONGEST_STEP, zonesOf, type Area } from '@isorama/sim-core';
import { depart } from './exits';
import { meets } from './items';
import type { LevelExit, LevelSwitch } from './level';
import { emit } from './signals';
import { isPlayer, type LogicWorld } from './world';

// Switches, exits and zones: what a unit sets off by coming to it.

const NO_ONE: readonly number[] = [];

type Test = (slot: number) => boolean;

/** Notes who passes `isIn` within `reach` of an area, and gives those who did so before. */
function swapVisitors(world: LogicWorld, key: string, area: Area, reach: number, isIn: Test) {
  const { units, census, state } = world;
  const { x, y } = area.middle;
  const radius = area.radius + reach;
  const { slots, count } = census.livingAround(area.middle, radius);
  let now: number[] | undefined;
  for (let index = 0; index < count; index++) {
    const slot = slots[index];
    if (distanceSquared(units, slot, x, y) <= radius * radius && isIn(slot))
      (now ??= []).push(units.id[slot]);
  }
  const before = state.visitors.get(key);
  if (now) state.visitors.set(key, now);
  else if (before) state.visitors.delete(key);
  else return undefined;
  return { came: without(now, before), went: without(before, now) };
}

function without(ids = NO_ONE, others = NO_ONE): number[] {
  const known = new Set(others);
  return ids.filter((id) => !known.has(id));
}

/** A point is reached in its cell. If that is a wall, as under a lever, it is reached from beside it. */
function isAt(world: LogicWorld, node: LevelSwitch | LevelExit, slot: number): boolean {
  const { ground, board } = world;
  const at = world.positionOf(slot);
  if (node.area) return board.areaOf(node).contains(at);
  const [x, y] = [Math.floor(node.x), Math.floor(node.y)];
  const cell = ground.cellOf(at);
  const steps = Math.abs(cell.x - x) + Math.abs(cell.y - y);
  return steps === 0 || (steps === 1 && ground.grid.get(x, y) === Cell.Solid);
}

/** The ids of those who have just come to a switch or an exit, and `may` use it. */
function newcomersAt(world: LogicWorld, node: LevelSwitch | LevelExit, may: Test) {
  const isIn = (slot: number) => may(slot) && isAt(world, node, slot) && meets(world, slot, node);
  const area = world.board.areaOf(node);
  return swapVisitors(world, node.key, area, world.level.tileUnits, isIn)?.came ?? NO_ONE;
}

export function useSwitches(world: LogicWorld): void {
  const { state, units } = world;
  for (const node of state.logic.switches) {
    const { key, team, once } = node;
    const may: Test = (slot) =>
      team === undefined ? isPlayer(world, slot) : units.team[slot] === team;
    for (const id of newcomersAt(world, node, may)) {
      const isOn = state.fixtures.get(key)?.isOn ?? false;
      if (once && isOn) break;
      state.fixtures.set(key, { isOn: !isOn, since: state.tick });
      emit(world, node, 'used', id);
    }
  }
}

/** One who starts on an exit, as on arriving by it, must step off it first. */
export function takeExits(world: LogicWorld, isStart = false): void {
  const { state, units } = world;
  const isThePlayer: Test = (slot) => units.id[slot] === state.player;
  for (const exit of state.logic.exits) {
    const [id] = newcomersAt(world, exit, isThePlayer);
    if (id !== undefined && !isStart) depart(world, exit, world.livingSlot(id));
  }
}

/** Only a zone that is wired keeps track of who is in it. */
export function watchZones(world: LogicWorld): void {
  const { state, units, board } = world;
  if (state.logic.links.length === 0) return;
  for (const zone of zonesOf(world)) {
    if (!board.hasLinksFrom(zone.key)) continue;
    const { key, team } = zone;
    const isIn: Test = (slot) => {
      if ((team ?? units.team[slot]) !== units.team[slot] || !meets(world, slot, zone))
        return false;
      const [from, to] = [{ x: units.lastX[slot], y: units.lastY[slot] }, world.positionOf(slot)];
      // A fast unit may have crossed a narrow zone within the tick.
      return zone.contains(to) || (zone.isMetBy(from, to) && !zone.contains(from));
    };
    const { came = NO_ONE, went = NO_ONE } =
      swapVisitors(world, key, zone, LONGEST_STEP, isIn) ?? {};
    const node = state.logic.ends[key];
    for (const id of went) if (world.livingSlot(id) >= 0) emit(world, node, 'left', id);
    for (const id of came) emit(world, node, 'entered', id);
  }
}
