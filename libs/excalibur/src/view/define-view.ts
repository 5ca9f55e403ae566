import type { MatchResult } from '@isorama/match';
import type { Actor, Loadable } from 'excalibur';
import type { MatchScene, SceneSignal } from '../match-scene';
import type { Followed } from './followed';

/** Gives the actor for a unit or a node, or undefined to leave it as it is. */
export type ActorMaker = (thing: Followed, scene: MatchScene) => Actor | undefined;

/** What a page adds to a match: actors, a HUD, sound and particles. Every part is optional. */
export interface View {
  /** Images, sounds and fonts to load before it starts. */
  resources?: Loadable<unknown>[];
  /** By a node's name, a role or a class of node, in that order and in any letter case. */
  actors?: Record<string, ActorMaker>;
  /**
   * Runs as each match begins. What the view adds to the scene is removed with the match. To undo
   * anything else, return a function.
   */
  start?(scene: MatchScene): unknown;
  /** Runs for each frame that is drawn, while the match is paused too. */
  update?(scene: MatchScene, elapsedMs: number): unknown;
  /** By the name of a signal. */
  on?: Record<string, (scene: MatchScene, signal: SceneSignal) => unknown>;
  /** Runs once when the match is over, unless an Exit leads on. */
  ended?(scene: MatchScene, result: MatchResult): unknown;
}

/** Gives a view its types. */
export function defineView(view: View): View {
  return view;
}
