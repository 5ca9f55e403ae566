// `isorama/game`: all that a project's game is written with.
export { z } from 'zod';
export * from './api/define';
export type * from './api/definitions';
export type * from './api/gizmos';
export type * from './api/things';
export type * from './api/world';
