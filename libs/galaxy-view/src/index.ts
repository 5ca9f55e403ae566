export { Fleet } from './fleet';
export { attachFleet, HOME } from './fleet-tool';
export { GalaxyView } from './galaxy-view';
export { createOverviewState, type Overview, type OverviewSource } from './overview';
export { findSystems, SystemField } from './system-field';
export type { OverviewTool } from './tool';
