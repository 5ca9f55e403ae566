import type { Subscription, Vector } from 'excalibur';

/** Where a person aims: at a point of the screen, or in a direction on it from their unit. */
export type Aim = { screenPos: Vector } | { direction: Vector };

/** What a device tells of as it happens. */
export interface DeviceListener {
  /** A control has gone down. It counts for a tick, however soon it is let go. */
  tap(control: string): void;
  aim(aim: Aim): void;
  /** Whether a control means something to the match just now. */
  wants(control: string): boolean;
}

/** One of Excalibur's kinds of input, as the keys and buttons of a match. */
export interface Device {
  readonly subscriptions: Subscription[];
  /** What is down now. It is asked once a frame. */
  held(): string[];
}
