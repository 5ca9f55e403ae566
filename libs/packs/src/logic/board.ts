import {
  Area,
  movedBy,
  pointOn,
  scaled,
  type LevelArea,
  type LevelNode,
  type TilePoint,
  type WorldPoint,
} from '@isorama/sim-core';
import {
  foldWord,
  LOGIC_LISTS,
  type LevelDoor,
  type LevelRoute,
  type Logic,
  type LogicClass,
} from './level';

/** No map is as wide as this. */
const ROW = 0x40_0000;
export const cellKey = ({ x, y, floor = 0 }: TilePoint): number => x + (y + floor * ROW) * ROW;

export const cellsOf = ({ cells, floor }: LevelDoor): TilePoint[] =>
  cells.map(({ x, y }) => pointOn(x, y, floor));

/** The cells that share an edge with any of a door's. */
export const cellsBeside = (door: LevelDoor): TilePoint[] =>
  cellsOf(door).flatMap((cell) => SIDES.map((by) => movedBy(cell, by)));

const SIDES = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
] as const;

type NodeOf<Class extends LogicClass> = Logic[(typeof LOGIC_LISTS)[Class]][number];
export type Entry = { [Class in LogicClass]: { class: Class; node: NodeOf<Class> } }[LogicClass];

function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  if (!lists.get(key)?.push(value)) lists.set(key, [value]);
}

/** The points of a route in the order that they are walked, before it starts again. */
export function stopsOf({ points, mode }: LevelRoute): TilePoint[] {
  return mode === 'backAndForth' ? [...points, ...points.slice(1, -1).reverse()] : points;
}

/** Lookups for a level's logic. It never changes, so all the states of a match share one. */
export class Board {
  readonly nodes = new Map<string, Entry & { index: number }>();
  /** By `cellKey`: the doors in a cell, and those that a unit there can unlock. */
  readonly doorsIn = new Map<number, LevelDoor[]>();
  readonly doorsBeside = new Map<number, LevelDoor[]>();
  readonly hasUnlockedDoor: boolean;
  /** By route, in world units. */
  readonly stops: WorldPoint[][];
  /** By a node's key and then by signal: indexes into the links. */
  private readonly outgoing = new Map<string, Map<string, number[]>>();
  private readonly incoming = new Map<string, number[]>();
  private readonly areas = new WeakMap<LevelNode, Area>();

  constructor(
    private readonly logic: Logic,
    private readonly tileUnits: number,
  ) {
    for (const [name, list] of Object.entries(LOGIC_LISTS)) {
      logic[list].forEach((node, index) =>
        this.nodes.set(node.key, { ...({ class: name, node } as Entry), index }),
      );
    }
    logic.links.forEach(({ from, signal, to }, index) => {
      const bySignal = this.outgoing.get(from) ?? new Map<string, number[]>();
      this.outgoing.set(from, bySignal);
      append(bySignal, foldWord(signal), index);
      append(this.incoming, to, index);
    });
    for (const door of logic.doors) this.addDoor(door);
    this.hasUnlockedDoor = logic.doors.some(({ unlocked }) => unlocked);
    this.stops = logic.routes.map((route) =>
      stopsOf(route).map(({ x, y, floor = route.floor }) => scaled({ x, y, floor }, tileUnits)),
    );
  }

  linksFrom(key: string, signal: string): readonly number[] {
    return this.outgoing.get(key)?.get(foldWord(signal)) ?? [];
  }

  hasLinksFrom(key: string): boolean {
    return this.outgoing.has(key);
  }

  hasLinksTo(key: string): boolean {
    return this.incoming.has(key);
  }

  /** How many links from other nodes lead to this action. */
  countLinksTo(key: string, action: string): number {
    const links = (this.incoming.get(key) ?? []).map((index) => this.logic.links[index]);
    return links.filter((link) => link.from !== key && foldWord(link.action) === action).length;
  }

  startsAtOnce({ key, autoStart }: LevelNode & { autoStart?: boolean }): boolean {
    return autoStart ?? this.countLinksTo(key, 'start') === 0;
  }

  /** Its shape, or else its cell. */
  areaOf(node: LevelNode & { area?: LevelArea }): Area {
    const cell = { x: Math.floor(node.x), y: Math.floor(node.y), width: 1, height: 1 };
    const area = this.areas.get(node) ?? new Area(node.area ?? cell, this.tileUnits, node.floor);
    this.areas.set(node, area);
    return area;
  }

  private addDoor(door: LevelDoor): void {
    for (const cell of cellsOf(door)) append(this.doorsIn, cellKey(cell), door);
    if (!door.lock && !door.unlocked) return;
    for (const cell of new Set(cellsBeside(door).map(cellKey)))
      append(this.doorsBeside, cell, door);
  }
}

const boards = new WeakMap<Logic, Board>();

export function boardOf(logic: Logic, tileUnits: number): Board {
  const board = boards.get(logic) ?? new Board(logic, tileUnits);
  boards.set(logic, board);
  return board;
}
