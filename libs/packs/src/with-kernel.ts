// What the package exports as `isorama/sim-core`.
export * from '@isorama/sim-core';
export * from './index';
