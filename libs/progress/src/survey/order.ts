import { pointOn, type TilePoint } from '@isorama/sim-core/level';
import type { Storey } from '../model/floor';
import type { Model } from '../model/model';
import type { Room } from '../model/parts';
import type { Solution } from '../solve/search';

/** In place of a stage, for what no player can get to. */
export const NEVER = -1;

/** The stages of one floor's cells. */
export interface OrderGrid extends TilePoint {
  width: number;
  height: number;
  /** By cell, row by row: its stage, `NEVER`, or 0 where there is no ground. */
  cells: Int32Array;
}

/** The order in which a level opens. Stage 1 is what can be reached before any door is opened. */
export interface Order extends OrderGrid {
  /** It is itself the grid of floor 0. These are those of the others, each with its `floor`. */
  floors: OrderGrid[];
  /** The middle of each room of some size. */
  rooms: (TilePoint & { stage: number })[];
  /** By stage, less one: the names of the doors that open the way to it. None for a start. */
  stages: string[][];
  /** The doors that never open. */
  shut: TilePoint[];
}

/** A smaller gap is not worth a number. */
const LEAST_ROOM_CELLS = 4;

/** What the first of a level's starts leads to comes first, then what only the next does, and so on. */
export function orderOf(model: Model, solutions: readonly Solution[]): Order {
  const { rooms, floor } = model;
  const rounds = rooms.all.map(({ index }) => {
    const start = solutions.findIndex((one) => one.rooms.has(one.model.rooms.all[index]));
    if (start < 0) return Infinity;
    const { flood, model: own } = solutions[start];
    // No start has more rounds than there are parts.
    return start * (model.parts.length + 1) + (flood.rooms.get(own.rooms.all[index]) ?? Infinity);
  });
  // A round in which a door opens on nothing new is no stage.
  const used = [...new Set(rounds.filter(Number.isFinite))].sort((a, b) => a - b);
  const numbers = new Map(used.map((round, index) => [round, index + 1]));
  const stageOf = ({ index }: Room) => numbers.get(rounds[index]) ?? NEVER;

  const stages = used.map(() => new Set<string>());
  const passed = new Set<string>();
  for (const room of rooms.all.filter((one) => stageOf(one) !== NEVER)) {
    for (const door of room.doors) {
      passed.add(door.node.key);
      if (!door.node.open && !door.node.unlocked)
        stages[stageOf(room) - 1].add(door.node.name || `door ${door.node.key}`);
    }
  }
  const gridOf = ({ x, y, floor: on, width, height, first }: Storey): OrderGrid => ({
    ...{ ...pointOn(x, y, on), width, height },
    cells: rooms.labels
      .subarray(first, first + width * height)
      .map((label) => label && stageOf(rooms.all[label - 1])),
  });
  const [ground, ...floors] = floor.storeys.map(gridOf);
  return {
    ...ground,
    floors,
    rooms: rooms.halls
      .flatMap((hall) => (hall.doors.length === 0 ? largestOnEachFloor(model, hall.rooms) : []))
      .filter(({ size }) => size >= LEAST_ROOM_CELLS)
      .map((room) => ({ ...middleOf(model, room), stage: stageOf(room) })),
    stages: stages.map((doors) => [...doors]),
    shut: model
      .partsOf('Door')
      .flatMap(({ node }) =>
        node.open || passed.has(node.key) ? [] : pointOn(node.x, node.y, node.floor),
      ),
  };
}

function largestOnEachFloor({ floor }: Model, rooms: readonly Room[]): Room[] {
  const largest = new Map<Storey, Room>();
  for (const room of rooms) {
    const storey = floor.storeyOf(room.cell);
    if (room.size > (largest.get(storey)?.size ?? -1)) largest.set(storey, room);
  }
  return [...largest.values()];
}

/** The cell of a room that is nearest to the mean of them all. */
function middleOf({ rooms, floor }: Model, room: Room): TilePoint {
  const centres = rooms.cellsOf(room).map((cell) => floor.centreOf(cell));
  const [x, y] = (['x', 'y'] as const).map(
    (axis) => centres.reduce((sum, at) => sum + at[axis], 0) / centres.length,
  );
  const away = (at: TilePoint) => Math.abs(at.x - x) + Math.abs(at.y - y);
  return centres.reduce((a, b) => (away(b) < away(a) ? b : a));
}
