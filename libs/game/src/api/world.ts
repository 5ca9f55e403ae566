import type { CellKind, NavKind } from '@isorama/sim-core';
import type { SimConfig, SimEvent } from '@isorama/packs';
import type { NodeOf, NodeType, RoleType, UnitOf } from './definitions';
import type { Data, Node, Point, Thing, Unit } from './things';

/** How far and how widely something sees. */
export interface Sight {
  range?: number;
  /** The whole width of its cone. Default: all around. */
  degrees?: number;
  /** Default: the way that the unit who looks is facing. */
  facing?: Point;
}

export interface SpawnOptions<Properties = Data> {
  /** Default: its role's. */
  team?: number;
  health?: number;
  speed?: number;
  /** Its role's properties. One that refers to a node takes that node. */
  properties?: Partial<Properties>;
}

type PropertiesOf<Made> = Made extends { properties: infer Properties } ? Properties : never;

/** The match, as a game's code sees and changes it. Lengths are world units, and a second is 60 ticks. */
export interface World<State = Data, Settings = Data> {
  readonly tick: number;
  /** The game's own state, as plain data. */
  state: State;
  /** The values of the game's `settings` in this match. */
  readonly settings: Readonly<Settings>;
  /** All of SimConfig. */
  readonly config: Readonly<SimConfig>;
  /** World units along a tile's edge. */
  readonly tileUnits: number;
  /** What has happened so far in this tick, such as hits, deaths and pickups. */
  readonly events: readonly Readonly<SimEvent>[];
  /** The unit that a person can take over, while it lives. */
  readonly player: Unit | undefined;
  /** From 0 up to, but not including, 1. It comes from the match's seed. */
  random(): number;
  /** One of a list, at random. Undefined if it is empty. */
  pick<Item>(items: readonly Item[]): Item | undefined;

  /** The nodes of a class, named or given by its definition. */
  nodes(className: string): Node[];
  nodes<Type extends NodeType>(type: Type): NodeOf<Type>[];
  /** The living: all, or those of a role and of any role that extends it. */
  units(role?: string): Unit[];
  units<Type extends RoleType>(role: Type): UnitOf<Type>[];
  /** The living within `range` of a point, nearest first: those on its floor, or in sight of it. */
  unitsNear(point: Point, range: number, role?: string): Unit[];
  unitsNear<Type extends RoleType>(point: Point, range: number, role: Type): UnitOf<Type>[];
  /** The nearest of some units, nodes or points by `distance`, if one is within `range`. */
  nearest<Item extends Point>(
    point: Point,
    items: readonly Item[],
    range?: number,
  ): Item | undefined;
  /** Undefined once it is dead, or if it is not of the role. */
  unit(id: number, role?: string): Unit | undefined;
  unit<Type extends RoleType>(id: number, role: Type): UnitOf<Type> | undefined;
  /** Undefined once it has been removed, or if it is not of the class. */
  node(id: number, className?: string): Node | undefined;
  node<Type extends NodeType>(id: number, type: Type): NodeOf<Type> | undefined;

  /** Whether no wall and no floor lies between two points, and the second is within `sight` if that is given. */
  canSee(from: Point, to: Point, sight?: Sight): boolean;
  /** In a straight line. Between floors and out of sight, straight by way of stairs, or Infinity. */
  distance(from: Point, to: Point): number;
  /** By the shortest walk; Infinity if there is none. */
  distanceOnFoot(from: Point, to: Point): number;
  /** The corners of the shortest walk, both ends included; undefined if there is none. */
  path(from: Point, to: Point): Point[] | undefined;
  /** The middle of the cell that a point is in. */
  cellAt(point: Point): Point;
  /** A `gap` is where an upper floor has nothing to stand on. */
  navAt(point: Point): CellKind;
  /** Changes the cell under a point, or each cell of a node's area. Units find their way again. */
  setNav(where: Point | Node, kind: NavKind): void;

  /** Adds a unit on the open ground nearest to a point. */
  spawn(role: string, at: Point, options?: SpawnOptions): Unit;
  spawn<Type extends RoleType>(
    role: Type,
    at: Point,
    options?: SpawnOptions<PropertiesOf<UnitOf<Type>>>,
  ): UnitOf<Type>;
  addNode(className: string, at: Point, properties?: Data): Node;
  addNode<Type extends NodeType>(
    type: Type,
    at: Point,
    properties?: Partial<PropertiesOf<NodeOf<Type>>>,
  ): NodeOf<Type>;
  /** Takes a unit or a node out of the match. That is no death. */
  remove(thing: Thing<unknown, unknown, never>): void;
  /**
   * A kill counts for the team of the unit that it is `by`, which is seen to strike unless its role
   * is built on a built-in one.
   */
  hurt(
    unit: Thing<unknown, unknown, never>,
    amount: number,
    by?: Thing<unknown, unknown, never>,
  ): void;
  heal(unit: Thing<unknown, unknown, never>, amount: number): void;

  /** Sends a signal to all who listen. It must be in the `signals` of the game, a node or a role. */
  emit(signal: string, data?: Data): void;
  /** A timer: emits a signal after some ticks. Gives an id for `cancel`. */
  after(ticks: number, signal: string, data?: Data): number;
  cancel(timer: number): void;
  /** Sends `{ type: 'noise', x, y, floor, ...data }` to each of `unitsNear`: through walls, but not floors. */
  noise(at: Point, range: number, data?: Data): void;
  /** Shows a brief ring around a point, or a beam from it to another. */
  flash(at: Point, radiusOrEnd: number | Point): void;

  /** Counts something that happened at a point. A playtest makes a figure and a heatmap of each name. */
  record(name: string, at: Point, amount?: number): void;
  /** Ends the match with this tick. A playtest tells how often each `ending` comes. */
  end(result: { ending: string; winner?: number | null }): void;
}
