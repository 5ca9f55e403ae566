import type { Hit } from '@isorama/render-iso';
import { objectAnchor, type Rect, type SceneObject, type ScreenPoint } from '@isorama/scene';
import {
  isPictured,
  stands,
  unlockedFigures,
  visibleFigures,
  type Figure,
} from '../../geometry/figures';
import { isInSight } from '../../geometry/floor-surfaces';
import {
  distance,
  distanceToSide,
  encloses,
  plus,
  sidesOf,
  touching,
  within,
} from '../../geometry/plane';
import type { Toolbox } from '../../toolbox/toolbox';

export const MARKER_RADIUS_PX = 10;
export const EDGE_REACH_PX = 5;

export type Found =
  | { kind: 'unit'; id: number }
  /** `loosely`: only the inside of a shape is there, which a box selection may start over. */
  | { kind: 'object'; id: number; loosely?: boolean };

/** While a match runs, a Camera's marker would sit in the middle of the action that it points at. */
export const isTuckedAway = ({ editor, tab }: Toolbox, { type }: SceneObject) =>
  type === 'Camera' && editor.play.state.getState().tab === tab;

function unlocked(
  box: Toolbox,
  isOnFloor: (floor: number) => boolean,
  wanted: (figure: Figure) => boolean,
): Figure[] {
  return visibleFigures(box.tab).flatMap(({ locked, floor, figures }) =>
    locked || !isOnFloor(floor)
      ? []
      : figures.filter(
          (figure) => !figure.locked && wanted(figure) && !isTuckedAway(box, figure.object),
        ),
  );
}

/** What is drawn at a place, front to back, less the objects behind a higher floor's tiles. */
function hitsInSight({ scene, view, stack }: Toolbox, at: ScreenPoint): readonly Hit[] {
  const hits = view?.pick(at) ?? [];
  const floorOf = (hit: Hit) =>
    hit.kind === 'tile' ? scene.floors.ofLayer({ id: hit.layerId }) : undefined;
  let cover = stack.floors[0].number;
  return hits.filter((hit) => {
    cover = Math.max(cover, floorOf(hit) ?? cover);
    const object = hit.kind === 'object' && scene.object(hit.id);
    // An instance may have floors of its own.
    if (!object || scene.resolve(object).type === 'Instance') return true;
    return scene.floors.ofObject(object.id) >= cover;
  });
}

/** What a click would select, best first: markers, pictures, feet, edges, then insides. */
export function findAt(box: Toolbox, at: ScreenPoint): Found[] {
  const { scene } = box;
  const reach = box.reach(MARKER_RADIUS_PX);
  const inReach = unlocked(
    box,
    (floor) => isInSight(box.tab, at, floor),
    ({ bounds }) => within(bounds, at, reach),
  ).reverse();
  const near = inReach.filter(({ object }) => !isPictured(object) || object.shape === 'text');
  const asFound = ({ object }: Figure): Found => ({ kind: 'object', id: object.id });
  const sides = ({ outline, object }: Figure) => sidesOf(outline, object.shape !== 'polyline');
  const size = ({ bounds }: Figure) => bounds.width * bounds.height;

  const isPointHere = (figure: Figure) =>
    size(figure) === 0 && distance(figure.outline[0], at) <= reach;
  const markers = near.filter(isPointHere);
  // The point that a figure stands on is often the gap between its feet.
  const feet = inReach.filter(isPointHere);
  const pictures = hitsInSight(box, at).flatMap((hit): Found[] => {
    if (hit.kind === 'unit') return [{ kind: 'unit', id: hit.id }];
    return hit.kind === 'object' ? unlockedFigures(scene, [hit.id]).map(asFound) : [];
  });
  const edges = near.filter((figure) =>
    sides(figure).some((side) => distanceToSide(at, side) <= box.reach(EDGE_REACH_PX)),
  );
  const insides = near
    .filter(({ outline, object }) => object.shape !== 'polyline' && encloses(outline, at))
    .sort((a, b) => size(a) - size(b))
    .map((figure) => ({ ...asFound(figure), loosely: figure.object.shape !== 'text' }));

  const all = [
    ...markers.map(asFound),
    ...pictures,
    ...[...feet, ...edges].map(asFound),
    ...insides,
  ];
  const best = new Map<string, Found>();
  for (const found of all) {
    const key = `${found.kind} ${found.id}`;
    if (!best.has(key)) best.set(key, found);
  }
  return [...best.values()];
}

/** The ids of the shapes that lie wholly in a box, and of all else that stands in it. Dimmed floors are left out. */
export function findInBox(box: Toolbox, area: Rect): number[] {
  const inside = ({ object, outline, offset, bounds }: Figure) =>
    stands(object) || object.shape === 'tile'
      ? within(area, plus(box.scene.grid.tileToScreen(objectAnchor(object)), offset))
      : touching(area, bounds) && outline.every((corner) => within(area, corner));
  return unlocked(box, (floor) => floor === (box.tab.cut ?? floor), inside).map(
    ({ object }) => object.id,
  );
}
