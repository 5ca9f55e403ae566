import { foundOverlay } from '../find/overlay';
import { heatOverlay } from '../playtest/heat-overlay';
import { progressOverlay } from '../progress/overlay';
import { areaOverlay } from '../viewport/overlays/area';
import { depthOverlay } from '../viewport/overlays/depth';
import { gameGizmoOverlay } from '../viewport/overlays/game-gizmos';
import { gizmoOverlay } from '../viewport/overlays/gizmos';
import { gridOverlay } from '../viewport/overlays/grid';
import { minimapOverlay } from '../viewport/overlays/minimap';
import { navOverlay } from '../viewport/overlays/nav-cells';
import type { Overlay } from '../viewport/overlays/overlay';
import { selectionOverlay } from '../viewport/overlays/selection';
import { wiringOverlay } from '../wiring/overlays';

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
