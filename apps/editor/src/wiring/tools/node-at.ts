import { cornersOf, type SceneObject, type ScreenPoint } from '@isorama/scene';
import { isPictured, type Figure } from '../../geometry/figures';
import { isInSight } from '../../geometry/floor-surfaces';
import { distance, distanceToSide, encloses, sidesOf, within } from '../../geometry/plane';
import { isPainted, wiringOf } from '../../nodes/wiring';
import { COLORS, type Mark } from '../../toolbox/marks';
import type { Preview } from '../../toolbox/tool';
import type { Toolbox } from '../../toolbox/toolbox';
import { highlightOf } from '../../tools/objects/highlight';
import { EDGE_REACH_PX, findAt, MARKER_RADIUS_PX } from '../../tools/objects/picking';

export type Accepts = (object: SceneObject) => boolean;

/** With more nodes to choose from than this, none is marked. */
const MOST_MARKED = 200;
const isPart = ({ key }: SceneObject) => key.includes('/');

/** A box around a node of an instance: about what a figure takes up, or else its marker. */
function boxOfPart(box: Toolbox, { object, bounds }: Figure) {
  if (bounds.width + bounds.height > 0) return bounds;
  const reach = isPictured(object) ? box.scene.map.tileWidth / 4 : box.reach(MARKER_RADIUS_PX + 3);
  const rise = isPictured(object) ? 2.5 * reach : reach;
  return { x: bounds.x - reach, y: bounds.y - rise, width: 2 * reach, height: rise + reach };
}

/** The nodes of instances under a place, nearest first: those that it is on, and those that it is inside. */
function partsAt(box: Toolbox, at: ScreenPoint) {
  const wiring = wiringOf(box.scene);
  const figures = wiring.objects
    .filter((object) => isPart(object) && !isPainted(object) && object.visible)
    .map((object) => wiring.figureOf(object))
    .filter((figure) => within(boxOfPart(box, figure), at, box.reach(EDGE_REACH_PX)))
    .filter(({ object }) => isInSight(box.tab, at, wiring.floorOf(object)));
  const isOn = ({ object, outline }: Figure) =>
    outline.length === 1 ||
    object.shape === 'tile' ||
    sidesOf(outline, object.shape !== 'polyline').some(
      (side) => distanceToSide(at, side) <= box.reach(EDGE_REACH_PX),
    );
  const nearestFirst = (some: Figure[]) =>
    some
      .map(({ object }) => object)
      .sort((a, b) => distance(wiring.placeOf(a), at) - distance(wiring.placeOf(b), at));
  const isInside = ({ object, outline }: Figure) =>
    object.shape !== 'polyline' && encloses(outline, at);
  return { on: nearestFirst(figures.filter(isOn)), inside: nearestFirst(figures.filter(isInside)) };
}

/** The node that a click means, among those that it `accepts`. It reaches into instances. */
export function nodeAt(box: Toolbox, at: ScreenPoint, accepts: Accepts): SceneObject | undefined {
  const { scene } = box;
  const own = findAt(box, at).flatMap((found) => {
    const source = found.kind === 'object' && scene.object(found.id);
    return source ? { object: scene.resolve(source), loosely: found.loosely } : [];
  });
  const parts = partsAt(box, at);
  const isFirm = ({ object, loosely }: (typeof own)[number]) =>
    !loosely && object.type !== 'Instance';
  return [
    ...own.filter(isFirm).map(({ object }) => object),
    ...parts.on,
    ...parts.inside,
    ...own.map(({ object }) => object),
  ].find(accepts);
}

export function outlineMark(box: Toolbox, object: SceneObject, color = COLORS.hover): Mark {
  const figure = wiringOf(box.scene).figureOf(object);
  const partPath = figure.outline.length > 1 ? figure.outline : cornersOf(boxOfPart(box, figure));
  const paths = [isPart(object) ? partPath : highlightOf(box, figure)];
  return { kind: 'lines', paths, closed: object.shape !== 'polyline', color, widthPx: 2 };
}

/** A dot on each node that can be chosen, and the markers of those in instances, which do not show otherwise. */
export function choicesPreview(box: Toolbox, choices: readonly SceneObject[]): Preview {
  const wiring = wiringOf(box.scene);
  const marked =
    choices.length > MOST_MARKED
      ? []
      : choices.filter(
          (one) => one.visible && isInSight(box.tab, wiring.placeOf(one), wiring.floorOf(one)),
        );
  return {
    marks: marked.map((object) => ({
      kind: 'handle',
      style: 'faint',
      color: COLORS.good,
      at: wiring.placeOf(object),
    })),
    figures: marked.filter(isPart).map((object) => wiring.figureOf(object)),
  };
}
