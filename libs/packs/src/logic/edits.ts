import {
  findName,
  InputError,
  placeOfNode,
  pointAt,
  refitBodies,
  scaled,
  type CoreLevelEdit,
  type LevelNode,
  type TilePoint,
} from '@isorama/sim-core';
import { dequal } from 'dequal/lite';
import { boardOf, cellKey, cellsOf } from './board';
import { actOnTimer } from './clockwork';
import { layDoors } from './doors';
import { LOGIC_LISTS, type Logic, type LogicLevel, type LogicSpawner } from './level';
import { setRoute } from './patrols';
import { originOf } from './signals';
import { setVariant } from './variants';
import type { LogicWorld } from './world';

// Bringing a level's logic into a match: at its start, and at each edit during play.

export type LogicEdit = CoreLevelEdit & LogicLevel & { added: Record<string, LevelNode[]> };

const listsOf = (listOf: (className: string, list: ListName) => LevelNode[]) =>
  Object.fromEntries(Object.entries(LOGIC_LISTS).map(([name, list]) => [list, listOf(name, list)]));

type ListName = (typeof LOGIC_LISTS)[keyof typeof LOGIC_LISTS];

export const NO_LOGIC = { ...listsOf(() => []), links: [], ends: {} } as unknown as Logic;

function logicOf(world: LogicWorld, edit: LogicEdit): Logic {
  const { state, ownClasses } = world;
  const lists = listsOf((name, list) => (findName(name, ownClasses) ? [] : (edit[list] ?? [])));
  const nodes: (LevelNode & { fault?: string })[] = Object.values(lists).flat();
  const faulty = nodes.find(({ fault }) => fault);
  if (faulty) throw new InputError(`${placeOfNode(world, faulty)}: ${faulty.fault}`);
  if (nodes.length === 0 && !edit.links) return NO_LOGIC;

  const middles = edit.zones.map((zone) => ({
    ...zone,
    x: zone.x + zone.width / 2,
    y: zone.y + zone.height / 2,
  }));
  // Units and pickups come in one by one, so most were in an earlier edit.
  const earlier = [
    ...Object.values(state.logic.ends),
    ...state.placed.values(),
    ...state.pickups.map((pickup) => {
      const { key = '', name = '' } = pickup;
      return { key, name, ...scaled(pickup, world.ground.cellsPerUnit) };
    }),
  ];
  const all = [
    ...[earlier, Object.values(edit.added).flat(), edit.objects ?? []],
    ...[edit.spawners, edit.labels, middles, nodes],
  ].flat();
  const byKey = new Map(
    all.map((node) => [node.key, { key: node.key, name: node.name, ...pointAt(node) }]),
  );
  const links = (edit.links ?? []).filter(({ from, to }) => byKey.has(from) && byKey.has(to));
  const ends = links.flatMap(({ from, to }) => [from, to]).map((key) => [key, byKey.get(key)]);
  return { ...lists, links, ends: Object.fromEntries(ends) } as Logic;
}

/** Comes before the edit's new units are placed, since they may have a route or a variant. */
export function takeInLogic(world: LogicWorld, edit: LogicEdit): void {
  const { state } = world;
  const [before, oldBoard] = [state.logic, world.board];
  const logic = logicOf(world, edit);
  const board = boardOf(logic, world.level.tileUnits);
  if (logic === before) return;

  refitBodies(world, () => {
    state.logic = logic;
    world.board = board;
    reassignUnits(world, before, edit);
  });
  if (!dequal(before.links, logic.links)) [state.firings, state.firedAt] = [new Map(), new Map()];
  for (const [key, old] of oldBoard.nodes) {
    const entry = board.nodes.get(key);
    const isTurned =
      old.class === 'Door' && entry?.class === 'Door' && old.node.open !== entry.node.open;
    if (entry?.class === old.class && !isTurned) continue;
    for (const byKey of [state.fixtures, state.timers, state.counts, state.visitors])
      byKey.delete(key);
  }
  for (const timer of logic.timers) {
    const wasWaiting = oldBoard.nodes.get(timer.key);
    const hasRun = wasWaiting?.class === 'Timer' && oldBoard.startsAtOnce(wasWaiting.node);
    if (!hasRun && board.startsAtOnce(timer)) actOnTimer(world, timer, 'start');
  }
  replaceDoors(world, before, edit);
}

/** Those in play keep their places on routes that are as they were. A spawner's units follow its settings. */
function reassignUnits(world: LogicWorld, before: Logic, edit: LogicEdit): void {
  const { units, board } = world;
  const spawners = new Map(edit.spawners.map((node) => [node.key, node]));
  for (const slot of world.slotOfId.values()) {
    const origin: (LevelNode & LogicSpawner) | undefined = originOf(world, slot);
    const edited: (LevelNode & LogicSpawner) | undefined = spawners.get(origin?.key ?? '');
    const route = before.routes[units.route[slot] - 1];
    const key = edited && edited.route !== origin?.route ? edited.route : route?.key;
    const entry = board.nodes.get(key ?? '');
    if (entry && dequal(entry.node, route)) units.route[slot] = entry.index + 1;
    else if (key ?? route) setRoute(world, slot, key);
    setVariant(world, slot, (edited ?? origin)?.variant);
  }
}

/** Lays the doors as they stand, and gives back the ground where one used to be. */
function replaceDoors(world: LogicWorld, before: Logic, edit: LogicEdit): void {
  const { state } = world;
  const { beneath } = state;
  const vacated = before.doors.flatMap(cellsOf);
  const edited = new Set<number>();
  for (const { floor, cells } of [edit, ...(edit.floors ?? [])]) {
    for (let at = 0; at < cells.length; at += 3)
      edited.add(cellKey({ x: cells[at], y: cells[at + 1], floor }));
  }
  // The edit is the difference between two grids with no doors in them.
  const groundAt = ({ x, y, floor }: TilePoint) => {
    const key = cellKey({ x, y, floor });
    return (
      (edited.has(key) ? undefined : beneath.get(key)) ?? world.ground.on(floor).grid.get(x, y)
    );
  };
  const laid = state.logic.doors.flatMap(cellsOf);
  state.beneath = new Map(laid.map((cell) => [cellKey(cell), groundAt(cell)]));
  layDoors(world, [...vacated, ...laid], groundAt);
}
