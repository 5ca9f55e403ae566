import {
  pointAt,
  pointOn,
  scaled,
  type CoreFrame,
  type CoreLevel,
  type TilePoint,
  type WorldPoint,
} from '@isorama/sim-core';
import { goalOf } from './clockwork';
import { isOpen } from './doors';
import type { FrameFixture, LogicFrame } from './frame';
import { itemsOf } from './items';
import type { Departure, Logic } from './level';
import { PULSE_TICKS } from './links';
import { waypointOf } from './patrols';
import { originOf } from './signals';
import { variantAt } from './variants';
import type { LogicWorld } from './world';

/** How one of a level's nodes stands. Each kind has only its own fields. */
export interface NodeStatus {
  /** A door. */
  open?: boolean;
  /** A switch, or a spawner that has waves or is wired. */
  on?: boolean;
  /** A timer: 0 unless it is running. */
  ticksLeft?: number;
  /** A counter, and what it is done at. */
  value?: number;
  count?: number;
  /** Such a spawner: the waves that it has sent, and its units that are alive. */
  wave?: number;
  alive?: number;
}

export type Layout = Readonly<
  Required<Pick<CoreLevel, 'grid' | 'zones' | 'spawners'>> &
    Pick<CoreLevel, 'game' | 'objects' | 'floors' | 'stairs'> & {
      /** Whether the player has come from another scene. */
      hasArrived: boolean;
    }
>;

export interface LogicObservation {
  /** The level's logic nodes and links, in tiles. It is the same object until they are edited. */
  readonly logic: Readonly<Logic>;
  /** How the player has left, once they have. */
  readonly departure: Departure | undefined;
  /** The rest of what its logic acts on, as it is now, in tiles. Shut doors are solid in the grid. */
  layout(): Layout;
  /** The key of the Unit or the Spawner that a unit came from. */
  originOf(id: number): string | undefined;
  statusOf(key: string): NodeStatus | undefined;
  /** How many a unit carries of each item, by names in small letters. */
  itemsOf(id: number): Record<string, number>;
  /** The id of each unit that has a variant, corpses included, with the name of that. */
  variants(): [id: number, name: string][];
  /** Where a unit's route wants it now, if it is on one. */
  waypointOf(id: number): WorldPoint | undefined;
}

export function statusOf(world: LogicWorld, key: string): NodeStatus | undefined {
  const { state, board } = world;
  const entry = board.nodes.get(key);
  switch (entry?.class) {
    case 'Door':
      return { open: isOpen(world, entry.node) };
    case 'Switch':
      return { on: state.fixtures.get(key)?.isOn ?? false };
    case 'Timer':
      return { ticksLeft: Math.max(0, (state.timers.get(key) ?? -1) + 1 - state.tick) };
    case 'Counter':
      return { value: state.counts.get(key) ?? 0, count: goalOf(world, entry.node) };
  }
  const waves = state.waves.get(key);
  const spawner = waves && state.spawners.find(({ node }) => node.key === key);
  return waves && { on: waves.isOn, wave: waves.sent, alive: spawner?.alive };
}

export const observeLogic = (world: LogicWorld): LogicObservation => ({
  get logic() {
    return world.state.logic;
  },
  get departure() {
    return world.state.departure;
  },
  layout() {
    const { ground, state, level } = world;
    const { game, objects, arrival } = level;
    const [zones, spawners] = [[...state.zones], state.spawners.map(({ node }) => node)];
    const upper = !ground.isFlat && { floors: [...ground.floors], stairs: [...ground.stairs] };
    const grid = ground.base.copy();
    return { grid, ...upper, zones, spawners, game, objects, hasArrived: Boolean(arrival) };
  },
  originOf(id) {
    const slot = world.slotOfId.get(id);
    return slot === undefined ? undefined : originOf(world, slot)?.key;
  },
  statusOf: (key) => statusOf(world, key),
  itemsOf: (id) => itemsOf(world, id),
  variants: () =>
    (world.state.logic.variants.length > 0 ? [...world.slotOfId] : []).flatMap(([id, slot]) => {
      const variant = variantAt(world, slot);
      return variant ? [[id, variant.name]] : [];
    }),
  waypointOf: (id) => waypointOf(world, world.livingSlot(id)),
});

export function frameLogic(world: LogicWorld, core: CoreFrame): void {
  const { logic, fixtures, firedAt, tick, player, departure, placed, inventories } = world.state;
  const frame = core as CoreFrame & LogicFrame;
  const fixture = (
    kind: FrameFixture['kind'],
    { key, x, y, floor }: TilePoint & { key: string },
    isOn = false,
  ) => ({
    ...{ key, kind, ...pointOn(x, y, floor), isOn, since: -1 },
    ...fixtures.get(key),
  });
  const all = [
    ...logic.doors.map((door) => fixture('door', door, door.open)),
    ...logic.switches.map((node) => fixture('switch', node)),
  ];
  if (all.length > 0) frame.fixtures = all;
  if (inventories.has(player)) frame.items = itemsOf(world, player);
  if (departure) frame.exit = departure;
  if (firedAt.size === 0) return;

  // A unit is no longer where it was placed.
  const idOf = new Map([...placed].map(([id, { key }]) => [key, id]));
  const placeOf = (key: string) => {
    const slot = world.slotOfId.get(idOf.get(key) ?? 0);
    return slot === undefined
      ? pointAt(logic.ends[key])
      : scaled(world.positionOf(slot), world.ground.cellsPerUnit);
  };
  frame.pulses = [...firedAt].map(([link, at]) => ({
    link,
    from: placeOf(logic.links[link].from),
    to: placeOf(logic.links[link].to),
    age: Math.min(1, (tick - 1 - at) / PULSE_TICKS),
  }));
}
