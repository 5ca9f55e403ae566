import { objectAnchor, type Rect, type ScreenPoint } from '@isorama/scene';
import { distance, distanceToSide, encloses, plus, sidesOf, touching, within } from '../plane';
import type { Toolbox } from '../toolbox';
import { isPictured, stands, visibleFigures, type Figure } from './figures';

export const MARKER_RADIUS_PX = 10;
const EDGE_REACH_PX = 5;

export type Found =
  | { kind: 'unit'; id: number }
  /** `loosely`: only the inside of a shape is there, which a box selection may start over. */
  | { kind: 'object'; id: number; loosely?: boolean };

function unlocked(box: Toolbox): Figure[] {
  return visibleFigures(box.scene).flatMap(({ locked, figures }) => (locked ? [] : figures));
}

/** What a click would select, best first: markers, then pictures, then edges, then insides. */
export function findAt(box: Toolbox, at: ScreenPoint): Found[] {
  const { scene } = box;
  const near = unlocked(box)
    .filter(({ bounds }) => within(bounds, at, box.reach(MARKER_RADIUS_PX)))
    .filter(({ object }) => !isPictured(object) || object.shape === 'text')
    .reverse();
  const asFound = ({ object }: Figure): Found => ({ kind: 'object', id: object.id });
  const sides = ({ outline, object }: Figure) => sidesOf(outline, object.shape !== 'polyline');
  const size = ({ bounds }: Figure) => bounds.width * bounds.height;

  const markers = near.filter(
    (figure) =>
      size(figure) === 0 && distance(figure.outline[0], at) <= box.reach(MARKER_RADIUS_PX),
  );
  const pictures = (box.view?.pick(at) ?? []).flatMap((hit): Found[] => {
    if (hit.kind === 'unit') return [{ kind: 'unit', id: hit.id }];
    const layer = hit.kind === 'object' && scene.layerOf(hit.id);
    return layer && !scene.layerState(layer).locked ? [{ kind: 'object', id: hit.id }] : [];
  });
  const edges = near.filter((figure) =>
    sides(figure).some((side) => distanceToSide(at, side) <= box.reach(EDGE_REACH_PX)),
  );
  const insides = near
    .filter(({ outline, object }) => object.shape !== 'polyline' && encloses(outline, at))
    .sort((a, b) => size(a) - size(b))
    .map((figure) => ({ ...asFound(figure), loosely: figure.object.shape !== 'text' }));

  const all = [...markers.map(asFound), ...pictures, ...edges.map(asFound), ...insides];
  return all.filter(
    (found, index) =>
      all.findIndex(({ kind, id }) => kind === found.kind && id === found.id) === index,
  );
}

/** The ids of the shapes that lie wholly in a box, and of all else that stands in it. */
export function findInBox(box: Toolbox, area: Rect): number[] {
  const inside = ({ object, outline, offset, bounds }: Figure) =>
    stands(object) || object.shape === 'tile'
      ? within(area, plus(box.scene.grid.tileToScreen(objectAnchor(object)), offset))
      : touching(area, bounds) && outline.every((corner) => within(area, corner));
  return unlocked(box)
    .filter(inside)
    .map(({ object }) => object.id);
}
