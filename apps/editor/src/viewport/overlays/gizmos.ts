import { NODE_TYPES, type SceneObject, type ScreenPoint } from '@isorama/scene';
import { Shapes } from 'lucide-react';
import { isPictured, visibleFigures, type Figure } from '../../tools/objects/figures';
import { MARKER_RADIUS_PX } from '../../tools/objects/picking';
import { ringMarks } from '../../tools/objects/ring-handles';
import { middleOf, touching } from '../../tools/plane';
import { markerOf } from './markers';
import type { Overlay, OverlayFrame } from './overlay';

const PLAIN_COLOR = '#b6bfd0';
/** Past this many on screen, names and rings are clutter and markers shrink. */
const MOST_DETAILED = 150;

const colorOf = ({ type }: SceneObject, layerColor?: string) =>
  type ? NODE_TYPES[type].color : layerColor ? `#${layerColor.slice(-6)}` : PLAIN_COLOR;

const isPoint = ({ bounds }: Figure) => bounds.width + bounds.height === 0;

/** Draws objects that have no picture: shapes as outlines, and points as markers. */
export function drawGizmos(
  { pen, playing }: Pick<OverlayFrame, 'pen' | 'playing'>,
  figures: readonly Figure[],
  layerColor?: string,
): void {
  const detailed = figures.length <= MOST_DETAILED;
  const shapes = new Map<
    string,
    { color: string; closed: boolean; paths: (readonly ScreenPoint[])[] }
  >();
  for (const figure of figures) {
    const { object } = figure;
    if (detailed && !playing) ringMarks(figure, false).forEach((mark) => pen.mark(mark));
    if (isPoint(figure)) continue;
    const [color, closed] = [colorOf(object, layerColor), object.shape !== 'polyline'];
    const batch = shapes.get(color + closed) ?? { color, closed, paths: [] };
    shapes.set(color + closed, batch);
    batch.paths.push(figure.outline);
  }
  for (const batch of shapes.values()) pen.mark({ kind: 'lines', ...batch, widthPx: 1 });

  for (const figure of figures) {
    const { object, bounds } = figure;
    const point = isPoint(figure);
    const color = colorOf(object, layerColor);
    if (point && detailed) pen.icon(bounds, markerOf(object.type, color), 2 * MARKER_RADIUS_PX + 4);
    else if (point) pen.dot(bounds, color);
    const roomy = point || bounds.width * pen.camera.zoom > 60;
    if (detailed && roomy && object.name && !playing) {
      pen.label(middleOf(bounds), object.name, color, point ? MARKER_RADIUS_PX + 12 : 0);
    }
  }
}

export const gizmoOverlay: Overlay = {
  id: 'gizmos',
  toggle: { title: 'Shapes and Markers', icon: Shapes, keys: ['H'], onAtFirst: true },
  draw(frame) {
    const { box, visible } = frame;
    const margin = box.reach(4 * MARKER_RADIUS_PX);
    const around = {
      x: visible.x - margin,
      y: visible.y - margin,
      width: visible.width + 2 * margin,
      height: visible.height + 2 * margin,
    };
    for (const { layer, figures } of visibleFigures(box.scene)) {
      const shown = figures.filter(
        ({ object, bounds }) =>
          !isPictured(object) && (touching(around, bounds) || object.type === 'Spawner'),
      );
      drawGizmos(frame, shown, layer.color);
    }
  },
};
