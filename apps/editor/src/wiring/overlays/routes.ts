import { NODE_TYPES, type Scene, type SceneObject, type ScreenPoint } from '@isorama/scene';
import type { Figure } from '../../geometry/figures';
import { distance, minus, plus, sidesOf, times, touching } from '../../geometry/plane';
import { valuesOf } from '../../nodes/roles';
import { wiringOf } from '../../nodes/wiring';
import { headAt } from '../../toolbox/arrow-marks';
import type { Mark } from '../../toolbox/marks';
import type { LinkView } from './links';

const MOST_EXPLAINED = 100;
const LEAST_SIDE_PX = 30;
const MODE_TITLES: Record<string, string> = {
  loop: 'loop',
  backAndForth: 'back and forth',
  once: 'once',
};

/** How a Route is walked, whether it says so or its shape does. */
export const modeOf = (route: SceneObject) =>
  `${valuesOf(route).mode ?? (route.shape === 'polyline' ? 'backAndForth' : 'loop')}`;

function marksOf({ object, outline }: Figure, pixel: number, isQuiet?: boolean): Mark[] {
  const { color } = NODE_TYPES.Route;
  const mode = modeOf(object);
  const isOpen = object.shape === 'polyline';
  const head = ([from, to]: ScreenPoint[]) =>
    headAt(plus(from, times(minus(to, from), 0.7)), from, 9 * pixel);
  const heads = sidesOf(outline, mode === 'loop')
    .filter(([from, to]) => distance(from, to) > LEAST_SIDE_PX * pixel)
    .flatMap((side) =>
      mode === 'backAndForth' ? [head(side), head(side.toReversed())] : [head(side)],
    );
  const closing = isOpen && mode === 'loop' ? [[outline[0], outline[outline.length - 1]]] : [];
  // The viewport outlines only the open scene's own objects.
  const outlines = object.key.includes('/') ? [outline] : [];
  const name = {
    kind: 'text',
    at: outline[0],
    text: MODE_TITLES[mode],
    color,
    belowPx: -16,
  } as const;
  return [
    { kind: 'lines', paths: outlines, closed: !isOpen, color, widthPx: 1.25 },
    { kind: 'lines', paths: closing, color, dashed: true, widthPx: 1.25 },
    { kind: 'lines', paths: heads, color, widthPx: 2 },
    { kind: 'handle', at: outline[0], style: 'faint', color },
    ...(isQuiet ? [] : [name]),
  ];
}

/** Where each Route in view starts, which way it goes, and how it is walked. */
export function routeMarks(
  scene: Scene,
  { visible, pixel, isQuiet, facesFloor }: LinkView,
): Mark[] {
  const wiring = wiringOf(scene);
  const isShown = ({ object, bounds }: Figure) => {
    const layer = object.scene.layerOf(object.id);
    const isHidden = !object.visible || (layer && !object.scene.layerState(layer).plays);
    return !isHidden && touching(visible, bounds) && (facesFloor?.(wiring.floorOf(object)) ?? true);
  };
  const figures = wiring.routes.map((route) => wiring.figureOf(route)).filter(isShown);
  if (figures.length > MOST_EXPLAINED) return [];
  return figures.flatMap((figure) => marksOf(figure, pixel, isQuiet));
}
