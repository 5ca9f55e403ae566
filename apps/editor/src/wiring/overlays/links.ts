import { boundsOf, NODE_TYPES, type Rect, type Scene, type SceneObject } from '@isorama/scene';
import { distance, nearestOnPath, plus, touching } from '../../geometry/plane';
import { groupBy } from '../../model/group-by';
import type { Wire } from '../../model/wire';
import { labelOfWire, wiringOf, type Wiring } from '../../nodes/wiring';
import { arrowMarks, type Arrow } from '../../toolbox/arrow-marks';
import { COLORS, type Mark } from '../../toolbox/marks';

const LINK_COLOR = '#ffd27a';
const REFERENCE_COLOR = '#b6bfd0';
/** With more arrows in view than these, the others than the selection's lose their labels, and then their shape. */
const MOST_LABELLED = 60;
const MOST_SHAPED = 200;
const MOST_PLAIN = 1500;
/** Faint enough for the map to show through so many. */
const PLAIN_ALPHA = '50';
const LEAST_LABELLED_PX = 80;
/** Where the arrow of a link that leads nowhere ends, in the monitor's pixels. */
const STUB = { x: 46, y: -40 };

/** All the wires from one node to another. */
interface Bundle extends Arrow {
  ends: readonly (SceneObject | undefined)[];
  isBroken: boolean;
  /** Those of its ends. */
  floors: readonly number[];
  bounds: Rect;
}

function bundleOf(wiring: Wiring, wires: readonly Wire[]): Bundle {
  const [{ from: source, to: target }] = wires;
  const from = wiring.placeOf(source);
  const isBroken = wires.some(({ fault }) => fault);
  const isLink = wires.some(({ link }) => link);
  const route = !isLink && target?.type === 'Route' && wiring.figureOf(target);
  // A unit joins its route at the nearest point.
  const to = route
    ? nearestOnPath(from, route.outline, route.object.shape !== 'polyline')
    : wiring.placeOf(target ?? source);
  const usual = target?.type ? NODE_TYPES[target.type].color : REFERENCE_COLOR;
  const names = wires.map(labelOfWire).join(', ');
  return {
    floors: [source, target ?? source].map((end) => wiring.floorOf(end)),
    ...{ from, to, isBroken, ends: [source, target], bounds: boundsOf([from, to]) },
    color: isBroken ? COLORS.refused : isLink ? LINK_COLOR : usual,
    label: isBroken ? `Broken: ${names}` : isLink || !target?.type ? names : undefined,
    dashed: isBroken || !isLink,
  };
}

const known = new WeakMap<Scene, { version: number; bundles: Bundle[] }>();

function bundlesOf(scene: Scene): Bundle[] {
  const last = known.get(scene);
  if (last?.version === scene.version) return last.bundles;
  const wiring = wiringOf(scene);
  const groups = groupBy(wiring.wires, ({ from, to }) => `${from.key} ${to?.key}`);
  const bundles = [...groups.values()].map((wires) => bundleOf(wiring, wires));
  known.set(scene, { version: scene.version, bundles });
  return bundles;
}

export interface LinkView {
  visible: Rect;
  /** The length of one of the monitor's pixels, in the map. */
  pixel: number;
  isSelected(object: SceneObject): boolean;
  /** An arrow shows if one of its ends is on such a floor. Unset: all are. */
  facesFloor?(floor: number): boolean;
  /** Leaves out the labels of all but the selection's. */
  isQuiet?: boolean;
}

/** The arrows in view. However many links there are, it is a bounded number of strokes. */
export function linkMarks(scene: Scene, view: LinkView): Mark[] {
  const { visible, pixel, isSelected, isQuiet, facesFloor = () => true } = view;
  const shown = bundlesOf(scene).filter(
    ({ bounds, floors }) => touching(visible, bounds) && floors.some(facesFloor),
  );
  const chosen = new Set(
    shown.filter(({ ends }) => ends.some((end) => end && isSelected(end))).slice(0, MOST_SHAPED),
  );
  const others = shown.filter((bundle) => !chosen.has(bundle));
  const taken: Rect[] = [];
  const shaped = (bundle: Bundle, isLabelled: boolean, widthPx?: number) => {
    const { from, ends, floors } = bundle;
    const away = floors.find((floor) => !facesFloor(floor));
    const label =
      away === undefined ? bundle.label : [bundle.label ?? [], `floor ${away}`].flat().join(' · ');
    const to = ends[1] ? bundle.to : plus(from, { x: STUB.x * pixel, y: STUB.y * pixel });
    return arrowMarks(
      { ...bundle, to, widthPx, label: isLabelled ? label : undefined },
      pixel,
      taken,
    );
  };
  const hasRoom = ({ from, to, isBroken }: Bundle) =>
    isBroken || distance(from, to) > LEAST_LABELLED_PX * pixel;
  const labels = !isQuiet && shown.length <= MOST_LABELLED;
  // The selection's labels take their places first, and its arrows lie on top.
  const own = [...chosen].flatMap((bundle) => shaped(bundle, chosen.size <= MOST_LABELLED, 2.25));
  const marks = [
    ...(others.length > MOST_SHAPED
      ? plainMarks(others)
      : others.flatMap((bundle) => shaped(bundle, labels && hasRoom(bundle), 1.25))),
    ...own,
  ];
  return marks.sort((a, b) => Number(a.kind === 'text') - Number(b.kind === 'text'));
}

/** Faint straight lines. Of very many, an even sample stands for those that are not broken. */
function plainMarks(bundles: readonly Bundle[]): Mark[] {
  const stride = Math.ceil(bundles.length / MOST_PLAIN);
  const kept = [
    ...bundles.filter(({ isBroken }, index) => !isBroken && index % stride === 0),
    ...bundles.filter(({ isBroken }) => isBroken).slice(0, MOST_PLAIN),
  ];
  return [...new Set(kept.map(({ color }) => color))].map((color) => ({
    kind: 'lines',
    color: color === COLORS.refused ? color : `${color}${PLAIN_ALPHA}`,
    paths: kept.filter((bundle) => bundle.color === color).map(({ from, to }) => [from, to]),
  }));
}
