// `isorama/game`: all that a project's game is written with.
export { z } from 'zod';
export * from './api/define';
export type * from './api/definitions';
export type * from './api/gizmos';
export type { Hurt, Noise, Tick } from './api/machines';
export type * from './api/things';
export type * from './api/world';

declare global {
  interface Console {
    /** Writes a line to the match's log. */
    log(...values: unknown[]): void;
  }
  var console: Console;
}
