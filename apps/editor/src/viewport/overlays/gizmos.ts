import type { SceneObject } from '@isorama/scene';
import { Shapes } from 'lucide-react';
import { colorOfObject } from '../../classes/own-classes';
import { isPictured, visibleFigures, type Figure } from '../../geometry/figures';
import { isInSight } from '../../geometry/floor-surfaces';
import { middleOf, touching } from '../../geometry/plane';
import { isTuckedAway, MARKER_RADIUS_PX } from '../../tools/objects/picking';
import { ringMarks } from '../../tools/objects/ring-handles';
import type { Pen } from '../pen';
import { markerOf } from './markers';
import type { Overlay, OverlayFrame } from './overlay';

const PLAIN_COLOR = '#b6bfd0';
/** Of what is on a dimmed floor. */
const BELOW_OPACITY = 0.4;
/** Past this many on screen, names and rings are clutter and markers shrink. */
export const MOST_DETAILED = 150;
/** An outline smaller than this, across plus down, is a dot in a crowd. */
const SPECK_PX = 24;

const colorOf = (object: SceneObject, layerColor?: string) =>
  colorOfObject(object) ?? (layerColor ? `#${layerColor.slice(-6)}` : PLAIN_COLOR);

const isPoint = ({ bounds }: Figure) => bounds.width + bounds.height === 0;

function drawOutlines(pen: Pen, figures: readonly Figure[], color: string, widthPx: number) {
  for (const closed of [true, false]) {
    const paths = figures
      .filter(({ object }) => closed === (object.shape !== 'polyline'))
      .map(({ outline }) => outline);
    pen.mark({ kind: 'lines', paths, closed, color, widthPx });
  }
}

/** Draws many objects in one colour: an outline where it would be seen, and else a dot. */
export function drawCrowd(pen: Pen, figures: readonly Figure[], color: string): void {
  const isSpeck = ({ bounds }: Figure) =>
    (bounds.width + bounds.height) * pen.camera.zoom < SPECK_PX;
  pen.dots(
    figures.filter(isSpeck).map(({ bounds }) => middleOf(bounds)),
    color,
  );
  drawOutlines(
    pen,
    figures.filter((figure) => !isSpeck(figure)),
    color,
    1,
  );
}

/** Draws objects that have no picture: shapes as outlines, and points as markers. */
export function drawGizmos(
  { pen, playing }: Pick<OverlayFrame, 'pen' | 'playing'>,
  figures: readonly Figure[],
  layerColor?: string,
): void {
  const colors = figures.map(({ object }) => colorOf(object, layerColor));
  for (const color of new Set(colors)) {
    const alike = figures.filter((_, index) => colors[index] === color);
    if (figures.length > MOST_DETAILED) drawCrowd(pen, alike, color);
    else
      drawOutlines(
        pen,
        alike.filter((figure) => !isPoint(figure)),
        color,
        1.25,
      );
  }
  if (figures.length > MOST_DETAILED) return;

  for (const mark of playing ? [] : figures.flatMap((one) => ringMarks(one, false))) pen.mark(mark);
  figures.forEach((figure, index) => {
    const { object, bounds } = figure;
    const point = isPoint(figure);
    if (point) pen.icon(bounds, markerOf(object, colors[index]), 2 * MARKER_RADIUS_PX + 4);
    if (object.name && !playing && (point || bounds.width * pen.camera.zoom > 60)) {
      pen.label(middleOf(bounds), object.name, colors[index], point ? MARKER_RADIUS_PX + 12 : 0);
    }
  });
}

export const gizmoOverlay: Overlay = {
  id: 'gizmos',
  toggle: { title: 'Shapes and Markers', icon: Shapes, keys: ['H'], onAtFirst: true },
  draw(frame) {
    const { box, scene, visible } = frame;
    const margin = box.reach(4 * MARKER_RADIUS_PX);
    const around = {
      x: visible.x - margin,
      y: visible.y - margin,
      width: visible.width + 2 * margin,
      height: visible.height + 2 * margin,
    };
    for (const { layer, floor, figures } of visibleFigures(box.tab, scene)) {
      const shown = figures.filter(
        ({ object, bounds }) =>
          !isPictured(object) &&
          !isTuckedAway(box, object) &&
          (touching(around, bounds) || object.type === 'Spawner') &&
          isInSight(box.tab, middleOf(bounds), floor),
      );
      const isBelow = floor < (box.tab.cut ?? floor);
      frame.pen.faintly(isBelow ? BELOW_OPACITY : 1, () => drawGizmos(frame, shown, layer.color));
    }
  },
};
