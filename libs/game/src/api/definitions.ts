import type { BuiltInRole, Look } from '@isorama/packs';
import type { ConfigOverrides, Pack, Phase } from '@isorama/sim-core';
import type { AnyStateMachine } from 'xstate';
import type { z } from 'zod';
import type { Color, Pen } from './gizmos';
import type { ContextOf, SensorsOf } from './machines';
import type { Data, Node, NodeLook, Point, Signal, Unit } from './things';
import type { World } from './world';

/** Zod fields by name: numbers, flags, text, `z.enum` choices and `nodeRef`s. */
export type Fields = z.ZodRawShape;
export type Values<Shape extends Fields> = z.output<z.ZodObject<Shape>>;

/** A function that may give its parameters narrower types, as a method can: `(world, signal: Noise) => …`. */
type Handler<Parameters extends unknown[]> = { handle(...given: Parameters): void }['handle'];

/** What nodes and roles both have. `Self` is one of them in a match, and `W` is the world. */
interface ThingDefinition<Shape extends Fields, State, Signals extends string, Self, W> {
  /** One line for the editor. */
  description?: string;
  /** What a designer can set on each. The inspector is made from these. */
  properties?: Shape;
  /** Gives what each one remembers at first, as plain data. */
  state?: (self: Point & { properties: Values<Shape> }, world: W) => State;
  /** Those that it can `emit`. */
  signals?: readonly Signals[];
  /** Runs once for each, when it comes into the match. */
  start?(self: Self, world: W): void;
  /** Runs on every tick for each, before machines do. */
  tick?(self: Self, world: W): void;
  /** By the name of a signal, what each does on hearing it. */
  on?: Record<string, Handler<[self: Self, world: W, signal: Signal]>>;
  /** Draws it, or something about it. It must change nothing. */
  gizmo?(self: Self, draw: Pen, world: W): void;
}

export interface NodeDefinition<
  Shape extends Fields = Fields,
  State = Data,
  Signals extends string = string,
  W = World,
> extends ThingDefinition<Shape, State, Signals, Node<Values<Shape>, State, Signals>, W> {
  /** Of its marker in the editor and in Tiled. */
  color?: Color;
  /** The look that stands on it in a match. Default: none. */
  look?: NodeLook;
  /** What a new one is in the editor. Default: a point. */
  shape?: 'point' | 'rectangle' | 'polyline';
  /** Runs when a unit comes into its area, or into its cell if it is a point. */
  entered?(self: Node<Values<Shape>, State, Signals>, world: W, unit: Unit): void;
  /** Runs when one walks out again. One that dies or is removed there does not leave. */
  left?(self: Node<Values<Shape>, State, Signals>, world: W, unit: Unit): void;
  /** What it can be asked to `do`. */
  actions?: Record<
    string,
    Handler<[self: Node<Values<Shape>, State, Signals>, world: W, params: unknown]>
  >;
}

/** Each is also a setting, such as `roles.guard.speed`. */
export interface Stats {
  /** Default: 100. */
  health?: number;
  /** World units a second. Default: 200. */
  speed?: number;
  /** Half the space that it keeps from others. Default: 20. */
  radius?: number;
  /** Hit points regained a second. */
  healthRegen?: number;
  /** For a role that extends a survivor or a hero. */
  mana?: number;
  manaRegen?: number;
  /** Of a blow, for a role that extends a monster or a soldier. */
  damage?: number;
}

/** What a role's action is given. */
export interface ActionDetails<Context = Data> {
  /** Its machine's context, and the event that it is handling. */
  context: Context;
  event: Signal;
  /** From `{ type, params }` in a machine, or from `do`. */
  params: unknown;
  /** When a person, a bot or a script asks for it: where they aim, and at whom. */
  at?: Point;
  target?: Unit;
}

/** Any sensors, and for each that the machine's `Tick` names, one that gives its type. */
type Sensors<Self, W, Wanted> = Record<string, (self: Self, world: W) => unknown> & {
  [Name in keyof Wanted]?: (self: Self, world: W) => Wanted[Name];
};

export interface RoleDefinition<
  Shape extends Fields = Fields,
  State = Data,
  Signals extends string = string,
  Machine extends AnyStateMachine = AnyStateMachine,
  W = World,
  Self = Unit<Values<Shape>, State, Signals>,
> extends ThingDefinition<Shape, State, Signals, Self, W> {
  /** A built-in role or one of the game's. It has all of that role, bot included, but for what it gives itself. */
  extends?: BuiltInRole | (string & {});
  stats?: Stats;
  /** For a Unit or a Spawner that gives none. Default: 0. */
  team?: number;
  /** A built-in look, or a tileset's path from the project's folder. */
  look?: Look | (string & {});
  /** Read on each tick, and given to its machine as `event.sensors`. They must change nothing. */
  sensors?: Sensors<Self, W, SensorsOf<NoInfer<Machine>>>;
  /** What its machine, its `keys`, a controller or a script can ask of it, by name. */
  actions?: Record<
    string,
    (self: Self, world: W, details: ActionDetails<ContextOf<NoInfer<Machine>>>) => void
  >;
  /** It gets `{ type: 'tick', sensors }` on each tick, and signals. Its delays count ticks. */
  machine?: Machine;
  /**
   * Lets a person take it over, and gives them actions: `{ q: 'throwCoin', left: 'build' }`. A key
   * is a letter but W, A, S or D, a digit, `space`, or the mouse button `left`, `middle` or `right`.
   */
  keys?: Record<string, string>;
  /** Runs in the tick on which it is killed. */
  died?(self: Self, world: W, killer: Unit | undefined): void;
}

declare const made: unique symbol;

/** What `defineNode` gives. */
export interface NodeType<Made = unknown> {
  readonly [made]?: { node: Made };
}
/** What `defineRole` gives. */
export interface RoleType<Made = unknown> {
  readonly [made]?: { unit: Made };
}

/** The type of the nodes of a definition: `NodeOf<typeof Siren>`. */
export type NodeOf<Type> = Type extends NodeType<infer Made> ? Made : never;
/** The type of the units of a role: `UnitOf<typeof guard>`. */
export type UnitOf<Type> = Type extends RoleType<infer Made> ? Made : never;

/** The parts of a game that its nodes and roles may need the types of. */
export interface GameSetup<State = Data, Shape extends Fields = Fields> {
  /** Each is in SimConfig as `game.<name>`, and needs a default. */
  settings?: Shape;
  /** Gives the game's first state, as plain data. */
  state?: (settings: Values<Shape>) => State;
}

export interface GameRules<W = World> {
  /** By class. */
  nodes?: Record<string, NodeType>;
  /** By the name that a Unit's or a Spawner's `role` gives. */
  roles?: Record<string, RoleType>;
  /** The built-in packs that are on. Default: all. */
  packs?: readonly (string | Pack)[];
  /** Its own defaults for built-in settings, such as `{ 'match.endsOnWin': false }`. */
  config?: ConfigOverrides;
  /** Looks whose paths its code puts together, so that replays and exports can hold them. */
  looks?: readonly string[];
  /** Named sets of settings, for a scene's `preset`. */
  presets?: Record<string, ConfigOverrides>;
  /** Those that `world.emit`, `world.after` and a unit's `send` can give, besides its nodes' and roles'. */
  signals?: readonly string[];
  /** By the name of a signal, what the game does on hearing it. */
  on?: Record<string, Handler<[world: W, signal: Signal]>>;
  /** What can be asked of it from outside, with `{ type: 'game', name, data }`. */
  commands?: Record<string, Handler<[world: W, data: Data]>>;
  /** Runs once, before the first tick. */
  start?(world: W): void;
  /** Runs at the end of every tick. */
  tick?(world: W): void;
  /** For work at other points of a tick. */
  phases?: Partial<Record<Phase, (world: W) => void>>;
  /** What to show over a match. Default: the numbers, text and flags in its state. */
  hud?(world: W): Record<string, string | number | boolean>;
  /** Draws something about the whole game. It must change nothing. */
  gizmo?(draw: Pen, world: W): void;
}

export type GameDefinition<State = Data, Shape extends Fields = Fields> = GameSetup<State, Shape> &
  GameRules<World<NoInfer<State>, Values<NoInfer<Shape>>>>;

/** What `defineGame` gives, and a game's first file exports as its default. */
export interface Game {
  readonly [made]?: { game: true };
}
