import type { TilePoint } from '@isorama/sim-core/level';
import type { Departure } from './level';

/** A door or a switch. `key` is that of its node. */
export interface FrameFixture extends TilePoint {
  key: string;
  kind: 'door' | 'switch';
  /** Whether it is open, or on. */
  isOn: boolean;
  /** The tick at which it last changed, or −1. */
  since: number;
}

/** A link that has just fired, from one node to the other. `age` runs from 0 to 1. */
export interface FramePulse {
  /** An index into the level's links. */
  link: number;
  from: TilePoint;
  to: TilePoint;
  age: number;
}

/** Each is left out while it would be empty. */
export interface LogicFrame {
  fixtures?: FrameFixture[];
  pulses?: FramePulse[];
  /** What the player carries, and how many of each. */
  items?: Record<string, number>;
  /** There once the player has taken an Exit. */
  exit?: Departure;
}
