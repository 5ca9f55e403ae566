import type { MapNode } from '@isorama/render-iso';
import type { Pose } from '@isorama/sim-core/frame';

/** A unit or a node that an actor follows. It is brought up to date for every frame. */
export interface Followed {
  /** Its id in the match. A node that never moves or goes, such as a Label or a Door, has none. */
  readonly id?: number;
  readonly name: string;
  /** `Unit`, or the class of its node. */
  readonly class: string;
  /** Its object in the scene, for a built-in node or one of any other class that the scene placed. */
  readonly node?: MapNode;
  /** Where it is on the ground, in tiles. */
  readonly x: number;
  readonly y: number;
  /** Left out in a level with one floor, and for a node on floor 0. */
  readonly floor?: number;
  /** Of a unit in a level with floors: its floor, or on stairs a fraction between two. */
  readonly elevation?: number;
  readonly role?: string;
  readonly team?: number | null;
  /** As a share of its maximum. */
  readonly health?: number;
  readonly pose?: Pose;
  /** In eighths of a turn on the ground: 0 is +x, and 2 is +y. */
  readonly facing?: number;
  /** Whether a Door is open, or a Switch is on. */
  readonly isOn?: boolean;
  /** A copy of what a game's node remembers, with its numbers rounded to two places. */
  readonly state?: Readonly<Record<string, unknown>>;
  /** Set it to draw Isorama's own picture of it as well as the actor. */
  showsFigure: boolean;
}
