export { Cell, type Bounds, type CellBlock, type Point } from './grid/cell';
export { NavGrid, type NavGridOptions } from './grid/nav-grid';
export { nearestOpen } from './grid/nearest-open';
export { castRay, hasLineOfSight } from './lines/sight';
export { isWalkClear, smoothPath } from './lines/walk';
export { findPath, isReachable, type PathOptions } from './search/find-path';
export type { Path } from './search/path';
export { FlowField, STEP_X, STEP_Y } from './steering/flow-field';
export { createRoute, steer, type Route, type SteerOptions } from './steering/route';
