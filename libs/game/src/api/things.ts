import type { BuildingKind, Look, NodeStatus, PickupKind } from '@isorama/packs';
import type { Point } from '@isorama/sim-core';

export type { Point };

/** Plain data: numbers, text, flags, and lists and objects of those. */
export type Data = Record<string, unknown>;

/**
 * A built-in look, or a tileset's path from the project's folder. It takes the colour of its node's
 * `team` property, if it has a tint.
 */
export type NodeLook = PickupKind | BuildingKind | Look | (string & {});

/** What a machine, a node or a game hears. One that was emitted has the `from` id, `x`, `y` and `floor` of its sender. */
export interface Signal extends Data {
  type: string;
  from?: number;
  x?: number;
  y?: number;
  floor?: number;
}

/**
 * A unit or a node, as it is now. It is not plain data, so do not keep one in state or context:
 * keep its `id` or its `position`.
 */
export interface Thing<
  Properties = Data,
  State = Data,
  Signals extends string = string,
> extends Readonly<Point> {
  readonly id: number;
  /** Its name in the scene, or empty. */
  readonly name: string;
  /** 0 in a level with one floor. On stairs, it is that of the nearer end. */
  readonly floor: number;
  /** Its `x`, `y` and `floor` as plain data, which can be kept. */
  readonly position: Point;
  /** What a designer has set on it, with the defaults of its definition. */
  readonly properties: Readonly<Properties>;
  /** Whatever it must remember, as plain data. */
  state: State;
  /** Sends one of its `signals` to all who listen. It arrives before machines next get their tick. */
  emit(signal: Signals, data?: Data): void;
  /** A timer: sends a signal to it alone after some ticks. Gives an id for `world.cancel`. */
  after(ticks: number, signal: string, data?: Data): number;
  /** Does one of its named `actions` now. */
  do(action: string, params?: unknown): void;
}

/** An object of the scene: one of the game's `nodes`, or one of Isorama's, such as a Label or a Door. */
export interface Node<
  Properties = Data,
  State = Data,
  Signals extends string = string,
> extends Thing<Properties, State, Signals> {
  readonly class: string;
  /** A node that is a point can be moved. */
  x: number;
  y: number;
  floor: number;
  /** The picture that stands on it, if any. */
  look: NodeLook | null;
  /** The corners of its polyline, polygon or rectangle. For a point, that point alone. */
  readonly points: readonly Point[];
  /** How a Door, Switch, Timer, Counter or wired Spawner stands. Empty for other nodes. */
  readonly status: NodeStatus;
  /** Whether a point is in its area, on its line, or in its cell if it has neither. */
  contains(point: Point): boolean;
}

export interface Unit<
  Properties = Data,
  State = Data,
  Signals extends string = string,
> extends Thing<Properties, State, Signals> {
  readonly role: string;
  /** Units of other teams are its foes. */
  readonly team: number;
  /** 0 once it is dead. */
  readonly health: number;
  /** Changing it changes `health` by the same share. */
  maxHealth: number;
  /** World units a second. */
  speed: number;
  /** A direction of length 1. It turns to the way that it walks. */
  readonly facing: Point;
  /** How far it went in this tick. */
  readonly moved: number;
  /** False from a `goTo` until it gets there. */
  readonly arrived: boolean;
  /** Whether it stands because its goal is walled off. It sets out again when the ground changes. */
  readonly blocked: boolean;
  /** Whether a person, a bot or a script drives it. Its machine waits meanwhile. */
  readonly isDriven: boolean;
  /** How many it carries of each item, by names in small letters. */
  readonly items: Readonly<Record<string, number>>;
  /** Adds to what it carries: one, or an amount, which below 0 takes away. */
  give(item: string, amount?: number): void;
  /** Puts it on a Route, which it walks in states tagged `patrol`; or takes it off its own. */
  patrol(route: Thing | null | undefined): void;
  /** Whether its machine is in a state, such as `searching` or `onDuty.walking`. */
  isIn(state: string): boolean;
  /** Finds its way to a point, at a share of its speed. With no point, it stops. */
  goTo(point: Point | null | undefined, pace?: number): void;
  /** Finds its way to another unit, wherever that goes. */
  follow(unit: Thing): void;
  stop(): void;
  face(point: Point): void;
  /** Plays an action of its look: once, or if that loops, until it is given null or another. */
  play(animation: string | null): void;
  /** Puts it on the open ground nearest to a point. */
  teleport(point: Point): void;
  /** Sends a signal to it alone: to its `on`, and to its machine. */
  send(signal: string, data?: Data): void;
}
