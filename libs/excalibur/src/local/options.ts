import type { Game } from '@isorama/game';
import type { FloorOptions, OpenOptions } from '@isorama/render-iso';
import type { ConfigOverrides } from '@isorama/sim-core';
import type { View } from '../view/define-view';

export interface MatchSceneOptions extends OpenOptions {
  /** Default: 1. */
  seed?: string | number;
  /** Changes on top of the level's own preset and config. */
  config?: ConfigOverrides;
  /** Who drives the player's unit, if the level has one. Default: a person. */
  player?: 'person' | 'bot';
  /** A game that you have imported yourself, in place of the project's. */
  game?: Game;
  /** A view that you have imported yourself, in place of the project's, or false for none. */
  view?: View | false;
  /** What `save` gave. The match goes on from there, with the seed and config that it had. */
  resume?: string | null;
  /** Default: that of the scene's Camera, or else one that suits the screen. */
  zoom?: number;
  /** Which floors show, and whether they and walls make way for the followed unit. */
  floors?: FloorOptions;
  /** Whether a game's gizmos are drawn. Default: true. */
  gizmos?: boolean;
  /** False ends the match at an Exit, and leaves the rest to you. Default: true. */
  followExits?: boolean;
}
