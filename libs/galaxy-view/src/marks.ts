import type { Point } from '@isorama/scene';
import { middleOf, sideOf } from './chart';
import type { Overview } from './overview';
import type { Label } from './pins';
import type { Overlay } from './tool';

const ACCENT = '#6cabff';
/** Square pixels of screen for each label, so that they stay few however many stars there are. */
const ROOM_PX = { galaxy: 16_000, maps: 5000 };
const TRIES_PER_LABEL = 5;
const LEAST_LABELLED_MAP_PX = 48;

/** How far a system's picture reaches below its middle, on the screen. */
function overhangOf({ chart, camera, painter }: Overview, index: number): number {
  return Math.max(painter.starPx * 1.5 + 3, (chart.boxes[index].height * camera.zoom) / 2);
}

export const screenPointOf = ({ chart, camera }: Overview, index: number): Point =>
  camera.worldToScreen(middleOf(chart.boxes[index]));

/** Beneath a star, and in the middle of a map that has others around it. */
export function labelSystem(
  overview: Overview,
  { pins, galaxyOpacity: opacity }: Overlay,
  index: number,
  look: Pick<Label, 'kind' | 'gapPx'>,
): boolean {
  const { isGalaxy, systems } = overview.chart;
  const { x, y } = screenPointOf(overview, index);
  const note = overview.tool.noteOn?.(index);
  const text = systems[index].name + (note ? ` · ${note}` : '');
  const at = { x, y: y + (isGalaxy ? overhangOf(overview, index) + 1 : -9) };
  return pins.label({ key: `system ${index}`, text, at, opacity, ...look });
}

/** A ring around a star, or a frame around a scene. */
export function ringSystem(overview: Overview, overlay: Overlay, index: number, color: string) {
  const { chart, camera } = overview;
  const { pen } = overlay;
  const box = camera.boxOnScreen(chart.boxes[index]);
  const { x, y } = middleOf(box);
  pen.globalAlpha = overlay.galaxyOpacity;
  pen.strokeStyle = color;
  pen.lineWidth = 1.5;
  pen.beginPath();
  if (chart.isGalaxy) {
    const reach = overhangOf(overview, index);
    pen.ellipse(x, y, Math.max(reach, box.width / 2), reach, 0, 0, 2 * Math.PI);
  } else pen.rect(box.x, box.y, box.width, box.height);
  pen.stroke();
}

/** Rings and labels, in the order in which they get room: the pointer's, the tool's, the rest. */
export function markSystems(overview: Overview, overlay: Overlay, drawTool: () => void): void {
  const { chart, camera, visible } = overview;
  if (overlay.galaxyOpacity === 0) return drawTool();
  const { hovered, selected } = overview.state.getState();
  for (const index of [hovered, selected]) {
    if (index === undefined || index >= chart.systems.length) continue;
    ringSystem(overview, overlay, index, index === selected ? ACCENT : 'white');
    labelSystem(overview, overlay, index, { kind: 'marked' });
  }
  drawTool();

  // In the world's order, so that the same ones keep their labels as the view moves.
  const { isGalaxy, boxes } = chart;
  let room = Math.ceil((camera.width * camera.height) / ROOM_PX[isGalaxy ? 'galaxy' : 'maps']);
  const look = { kind: isGalaxy ? 'system' : 'marked', gapPx: isGalaxy ? 14 : 2 } as const;
  for (const index of visible.subarray(0, room * TRIES_PER_LABEL)) {
    if (!isGalaxy && sideOf(boxes[index]) * camera.zoom < LEAST_LABELLED_MAP_PX) continue;
    if (labelSystem(overview, overlay, index, look) && --room === 0) break;
  }
}
