import type { PickupKind, Role, Side, SimConfig, WeaponName } from '@isorama/packs';
import type { CellKind, Point } from '@isorama/sim-core';

// All that a script sees. Lengths are world units, times are seconds of sim time.

/** Something that takes time. `yield*` it to sleep until it is over, and to get its result. */
export interface Wait<Result = unknown> {
  [Symbol.iterator](): Iterator<Wait, Result, unknown>;
}

/** What a generator function of a script returns. A bare `yield` sleeps for one tick. */
export type Routine<Result = void> = Generator<Wait | undefined, Result, unknown>;

/** A script file's default export. */
export type BotScript = (bot: Bot) => Routine<unknown>;

/** Under way from the moment it is made, whether or not the script waits for it. */
export interface Activity<Result = unknown> extends Wait<Result> {
  readonly done: boolean;
  stop(): void;
}

/** Gives true if it did what was asked; false if it could not, or was stopped or replaced. */
export type Action = Activity<boolean>;

/** An object's id, a label's name, or a point. One with no `floor` is on the floor where the script began. */
export type Target = number | string | Point;

/** A `bot` is a scout, and a `person` is any unit but a scout or a monster. */
export type ThingKind = 'person' | 'bot' | 'monster' | 'label' | 'building' | PickupKind;

/** An object as it is at this tick. A field that does not apply to its kind is undefined. */
export interface Thing extends Point {
  id: number;
  kind: ThingKind;
  /** On stairs, it is that of the nearer end. */
  floor: number;
  /** A label's or a placed unit's name in the scene; a weapon's or a building's own. */
  name?: string;
  role?: Role;
  team?: number;
  health?: number;
  maxHealth?: number;
  /** A direction of length 1. */
  facing?: Point;
  /** How much a pickup gives. */
  amount?: number;
}

export interface Self extends Required<Omit<Thing, 'amount'>> {
  armour: number;
  crouched: boolean;
  /** The weapon in its hands, how far that shoots, and the rounds that it holds and has room for. */
  weapon: WeaponName;
  range: number;
  rounds: number;
  magazine: number;
  /** Spare rounds. */
  ammo: number;
  weapons: WeaponName[];
}

/** `move`, `turn`, `fire` and `reload` each mean that such an action of the bot's has finished. */
export type ActionEvent = 'move' | 'turn' | 'fire' | 'reload';
export type Sense = 'visible' | 'movement' | 'audible';
export type BotEvent = ActionEvent | Sense;

export interface Belief {
  watch: Iterable<number>;
  /** Those of them that the script takes to be visible, moving or audible now. Default: none. */
  believed?: Iterable<number>;
}

/** Giving a sense's `Belief` asks for its event, whether or not `events` lists it. */
export interface Selection extends Partial<Record<Sense, Belief>> {
  events?: Iterable<BotEvent>;
  /** In seconds. Default: never. */
  timeout?: number;
}

export interface Selected {
  /** Empty after a timeout. */
  events: BotEvent[];
  /** The watched ids that differ from the belief, in the order that they were given. */
  changed: Record<Sense, number[]>;
  /** The time that passed. */
  seconds: number;
}

export interface ShapeStyle {
  /** `#rrggbb`. */
  color?: string;
  /** How long it shows. Default: until `clear`. */
  seconds?: number;
}

/** Debug shapes. One that is drawn at an id follows that object, and goes when it does. */
export interface Drawing {
  circle(at: Target, radius: number, style?: ShapeStyle): void;
  line(through: Iterable<Target>, style?: ShapeStyle): void;
  text(at: Target, text: string, style?: ShapeStyle): void;
  clear(): void;
}

/** What a script is given: its unit, and the world around that. */
export interface Bot {
  /** A fresh copy each time it is read. */
  readonly me: Self;
  /** Seconds since the match began. */
  readonly time: number;
  /** World units along a tile's edge. */
  readonly tileUnits: number;
  readonly config: SimConfig;

  /** The ids of all the living, or all that lie on the ground, of one kind. */
  all(kind: ThingKind): Set<number>;
  /** The living units of other teams, on any floor, seen or not; nearest first, as `distanceTo` measures. */
  foes(range?: number): Set<number>;
  /** Undefined once it is dead, taken or removed. */
  get(id: number): Thing | undefined;
  /** The id of the label with this name, in any letter case. */
  label(name: string): number;
  /** In a straight line, or by way of stairs if it is out of sight on another floor. Infinity if it is gone. */
  distanceTo(target: Target): number;
  /** Around walls and low obstacles, and by stairs at their cost; Infinity if there is no way. */
  walkingDistanceTo(target: Target): number;
  /** The one with the shortest walk, other than the bot itself; undefined if none can be reached. */
  nearest(ids: Iterable<number>): number | undefined;
  /** The point on its floor this far from the bot, `degrees` to the right of the way it faces. */
  ahead(distance: number, degrees?: number): Point;
  /** A `slow` cell is a low obstacle, and a `gap` is where an upper floor has no ground. */
  groundAt(point: Point): CellKind;

  /** Those of `ids` in its field of view, with no wall or floor in between. */
  visible(ids: Iterable<number>): Set<number>;
  /** Those of `ids` that moved in the last tick. */
  moving(ids: Iterable<number>): Set<number>;
  /** Those of `ids` whose steps or fighting it hears: on its floor, or in line of sight. */
  audible(ids: Iterable<number>): Set<number>;

  /** One step, without turning. It stops at a wall or a low obstacle. Default: forward. */
  step(side?: Side): Action;
  /** Passes over low obstacles, and ends a crouch. Default: forward. */
  jump(side?: Side): Action;
  /** Walks around obstacles and takes stairs until it is there, or `within` that distance. It follows a unit. */
  goTo(target: Target, options?: { within?: number }): Action;
  /** Walks toward a target, and stops as soon as it sees it. */
  walkUntilVisible(target: Target): Action;
  /** Slower, silent, and steadier of aim, until it stands or jumps. */
  crouch(): Action;
  stand(): Action;
  /** Stops its legs. */
  stop(): Action;
  /** Positive degrees turn right. */
  turn(degrees: number): Action;
  /** Turns until it faces a target. */
  aim(target: Target): Action;
  /** Shoots one round the way it faces. False if the weapon is empty. */
  fire(): Action;
  /** False if the weapon is full, or there are no spare rounds. */
  reload(): Action;
  /** False if it does not have that weapon. Ends with a `reload` event. */
  selectWeapon(weapon: WeaponName): Action;
  /** Does one of its role's named actions on the next tick, such as a monster's `strike`. */
  use(action: string, target?: Target): void;

  wait(seconds: number): Wait<void>;
  /** Sleeps until `test` holds, which is tried every tick. False if the timeout came first. */
  until(test: () => unknown, timeout?: number): Wait<boolean>;
  /** Sleeps until an action finishes, a sense differs from a belief, or the timeout passes. */
  select(selection: Selection): Wait<Selected>;

  /** Runs a routine alongside the rest of the script. Gives undefined if it was stopped. */
  start<Result>(routine: Wait<Result> | Routine<Result>): Activity<Result | undefined>;
  /** Runs several until one ends, and stops the others. Gives that one's index. */
  race(...routines: (Wait | Routine<unknown>)[]): Activity<number | undefined>;
  /** Runs several until all have ended. Gives their results. */
  together(...routines: (Wait | Routine<unknown>)[]): Activity<unknown[]>;

  /** From 0 up to 1. It depends only on the match's seed and the bot's id. */
  random(): number;
  log(...values: unknown[]): void;
  readonly draw: Drawing;
}
