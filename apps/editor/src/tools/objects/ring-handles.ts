import { spawnerProperties } from '@isorama/packs/level';
import {
  groundAnchor,
  NODE_TYPES,
  objectRef,
  readProperties,
  setProperty,
  type SceneObject,
} from '@isorama/scene';
import { editName, type Figure } from '../../geometry/figures';
import { distance, minus, plus, tidy, times } from '../../geometry/plane';
import { groundCircle, type Mark } from '../../toolbox/marks';
import type { Handle } from '../../toolbox/tool';
import type { Toolbox } from '../../toolbox/toolbox';
import { dragTest } from './move';
import { MARKER_RADIUS_PX } from './picking';
import { snaps } from './snapping';

const spawnerOf = (object: SceneObject) =>
  readProperties(spawnerProperties, object.properties).values;

/** The ring in which a spawner puts its units. One that follows the player has none. */
export function ringMarks({ object, offset }: Figure, selected: boolean): Mark[] {
  const { ground } = object.scene;
  const ring = object.type === 'Spawner' && ground.isPlane ? spawnerOf(object) : undefined;
  if (!ring || ring.follow) return [];
  const paths = [ring.maxRadius, ring.minRadius]
    .filter((radius) => radius > 0)
    .map((radius) =>
      groundCircle(ground, groundAnchor(object), radius).map((at) => plus(at, offset)),
    );
  const look = selected ? { fill: 0.16 } : { dashed: true, widthPx: 1 };
  return [{ kind: 'lines', paths, closed: true, color: NODE_TYPES.Spawner.color, ...look }];
}

/** A handle on each edge of a spawner's ring: the outer to its right, the inner to its left. */
export function ringHandles(box: Toolbox, figure: Figure): Handle[] {
  const { object, offset } = figure;
  const { ground } = box.scene;
  const ring = spawnerOf(object);
  if (ring.follow || !ground.isPlane) return [];
  const centre = groundAnchor(object);
  const middle = ground.toScreen(centre);
  const tilesPerPixel = distance(ground.fromScreen(plus(middle, { x: 1, y: 0 })), centre);
  const limits = {
    minRadius: [0, ring.maxRadius],
    maxRadius: [ring.minRadius, spawnerProperties.shape.maxRadius.unwrap().maxValue ?? Infinity],
  };

  return (['maxRadius', 'minRadius'] as const).map((name): Handle => {
    // A radius of 0 keeps its handle beside the marker, where both can be grabbed.
    const reach = Math.max(ring[name] / tilesPerPixel, box.reach(2 * MARKER_RADIUS_PX));
    const at = plus(plus(middle, offset), times({ x: name === 'maxRadius' ? 1 : -1, y: 0 }, reach));
    return {
      mark: { kind: 'handle', at, style: 'round' },
      cursor: 'ew-resize',
      press(pressed) {
        const isDrag = dragTest(box, pressed);
        return {
          move(pointer) {
            if (!isDrag(pointer)) return undefined;
            const step = snaps(box, pointer) ? 0.5 / box.preferences.snapSteps : 0.01;
            const aimed = distance(ground.fromScreen(minus(pointer.at, offset)), centre);
            const [least, most] = limits[name];
            const radius = Math.max(least, Math.min(most, tidy(Math.round(aimed / step) * step)));
            box.edit(editName('Resize', [figure]), (tx) =>
              setProperty(tx, objectRef(object.id), name, radius),
            );
            return { cursor: 'ew-resize', status: `${name} ${radius}` };
          },
        };
      },
    };
  });
}
