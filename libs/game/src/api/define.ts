import type { AnyStateMachine } from 'xstate';
import { z } from 'zod';
import type {
  Fields,
  Game,
  GameDefinition,
  GameRules,
  GameSetup,
  NodeDefinition,
  NodeType,
  RoleDefinition,
  RoleType,
  Values,
} from './definitions';
import type { Data, Node, Unit } from './things';
import type { World } from './world';

export {
  actionsNamed,
  along,
  directionTo,
  rotated,
  TICKS_PER_SECOND,
  toTicks,
} from '@isorama/sim-core';
export { when } from './machines';

type None = Record<never, never>;

/** `defineNode` and `defineRole`, for code that is given a world of this type. */
export interface Definers<W> {
  /** A class of object that a designer can place, and what each one does. */
  defineNode<Shape extends Fields = None, State = None, const Signals extends string = never>(
    node: NodeDefinition<Shape, State, Signals, W>,
  ): NodeType<Node<Values<Shape>, State, Signals>>;
  /** A kind of unit: its body, what it senses, what it can do, and the machine that decides. */
  defineRole<
    Shape extends Fields = None,
    State = None,
    const Signals extends string = never,
    Machine extends AnyStateMachine = AnyStateMachine,
  >(
    role: RoleDefinition<Shape, State, Signals, Machine, W>,
  ): RoleType<Unit<Values<Shape>, State, Signals>>;
}

// A definition is checked when its game is loaded. These only give it its types.
const asItIs = (definition: object) => definition as never;

/** A class of object that a designer can place, and what each one does. */
export const defineNode: Definers<World>['defineNode'] = asItIs;

/** A kind of unit: its body, what it senses, what it can do, and the machine that decides. */
export const defineRole: Definers<World>['defineRole'] = asItIs;

/** A project's game. Make it the default export of the file that `isorama.json` names as `game`. */
export function defineGame<State = None, Shape extends Fields = None>(
  game: GameDefinition<State, Shape>,
): Game {
  return asItIs(game);
}

/**
 * Gives a game its state and its settings first, so that nodes and roles know their types:
 * `export const { defineNode, defineRole, defineGame } = setupGame({ state, settings })`.
 */
export function setupGame<State = None, Shape extends Fields = None>(
  setup: GameSetup<State, Shape>,
): Definers<World<State, Values<Shape>>> & {
  defineGame(game: GameRules<World<State, Values<Shape>>>): Game;
} {
  return {
    defineNode: asItIs,
    defineRole: asItIs,
    defineGame: (game) => asItIs({ ...setup, ...game }),
  };
}

/** The type of a game's `world`, for your own functions: `WorldOf<typeof game>`, where `setupGame` gave `game`. */
export type WorldOf<Setup> = Setup extends Definers<infer W> ? W : never;

/**
 * A property that refers to another object of the scene, of one of these classes or of any. It
 * reads as that node, or for a `Unit` as that unit. It must be set, unless it is `.optional()`.
 */
export function nodeRef<Target = Node<Data, Data>>(
  ...classes: string[]
): z.ZodType<NoInfer<Target>> {
  return z.custom<Target>((value) => value !== undefined).meta({ node: classes });
}
