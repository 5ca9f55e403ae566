import type { Point } from '@isorama/sim-core';

export const KEYS = ['1', '2', '3', '4', '5', 'q', 'w', 'e', 'r', 't', 'a', 's', 'd', 'f'] as const;
/** A game can bind these too. */
export const MORE_KEYS = [...'bcghijklmnopuvxyz67890', 'space'];
export const BUTTONS = ['left', 'middle', 'right'] as const;
export type Key = (typeof KEYS)[number] | (string & {});
export type Button = (typeof BUTTONS)[number];

/** A keyboard and a mouse at one moment, whether a person's or a bot's. `mouse` is on the screen. */
export interface VirtualInput {
  keys: Key[];
  buttons: Button[];
  mouse: Point;
}

/** The screen direction of each movement key. */
export const MOVE_KEYS = {
  w: { x: 0, y: -1 },
  a: { x: -1, y: 0 },
  s: { x: 0, y: 1 },
  d: { x: 1, y: 0 },
} as const;
