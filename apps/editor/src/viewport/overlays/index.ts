import { areaOverlay } from '../../areas/overlay';
import { foundOverlay } from '../../find/overlay';
import { heatOverlay } from '../../playtest/heat-overlay';
import { progressOverlay } from '../../progress/overlay';
import { wiringOverlay } from '../../wiring/overlays';
import { depthOverlay } from './depth';
import { gameGizmoOverlay } from './game-gizmos';
import { gizmoOverlay } from './gizmos';
import { gridOverlay } from './grid';
import { minimapOverlay } from './minimap';
import { navOverlay } from './nav-cells';
import type { Overlay } from './overlay';
import { selectionOverlay } from './selection';

/** In drawing order, lowest first. The current tool draws above them all. */
export const OVERLAYS: readonly Overlay[] = [
  heatOverlay,
  navOverlay,
  progressOverlay,
  gridOverlay,
  gameGizmoOverlay,
  wiringOverlay,
  gizmoOverlay,
  foundOverlay,
  areaOverlay,
  selectionOverlay,
  depthOverlay,
  minimapOverlay,
];
