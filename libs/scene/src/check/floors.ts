import type { PlacedNode } from '../compile/nodes';
import { floorsInPlay, liftOf } from '../floors/placed-floors';
import { isStairs, stairsFaults, type Flight } from '../floors/stairs';
import type { ScreenPoint } from '../geometry/grid';
import type { Placement } from '../instances/placements';
import type { Scene } from '../scene/scene';
import { about, aboutLayer, type Finding } from './findings';
import { aboutPlace } from './places';
import type { Regions } from './regions';

const OBSTACLES = {
  solid: 'is in a wall or off the ground',
  slow: 'is on furniture or slow ground',
  gap: 'is over a gap',
};

/** Ends with no other, and flights that cannot be taken or that lead to no other floor. */
export function checkStairs(
  scene: Scene,
  regions: Regions,
  nodes: readonly PlacedNode[],
  flights: readonly Flight[],
): Finding[] {
  const joined = new Set(flights.flatMap(({ from, to }) => [from, to]));
  const ofEnds = nodes.filter(isStairs).flatMap((node) => {
    if (!joined.has(node)) {
      const what = 'has no other end. Set its "to" to Stairs on another floor';
      return aboutPlace(scene, node, 'warning', 'loose-stairs', what);
    }
    const kind = regions.navAt(node.position);
    if (kind === 'open') return [];
    const what = `${OBSTACLES[kind]}, so no one can take these stairs`;
    return aboutPlace(scene, node, 'error', 'blocked-stairs', what);
  });
  const flat = flights
    .filter(({ from, to }) => from.position.floor === to.position.floor)
    .map(({ from }) => {
      const what = 'has its other end on the same floor. Move one into another floor’s group';
      return aboutPlace(scene, from, 'warning', 'flat-stairs', what);
    });
  return [...stairsFaults(flights), ...ofEnds, ...flat];
}

/** Units are drawn at one height on each floor, so all of its groups should be at that height. */
export function checkHeights(placements: readonly Placement[]): Finding[] {
  const heights = new Map(floorsInPlay(placements).map((floor) => [floor.number, floor]));
  const text = ({ x, y }: ScreenPoint) => [x, y].map((one) => +one.toFixed(2)).join(',');
  return placements.flatMap((placement) => {
    const { scene, instance, parent, visible } = placement;
    const lift = liftOf(placement);
    return (visible ? scene.floors.all : []).flatMap(({ number, groups }) =>
      groups.flatMap((group): Finding | [] => {
        const { x, y } = scene.floors.offsetOf(group);
        const own = text({ x: x + lift.x, y: y + lift.y });
        const floor = heights.get(placement.floor + number);
        if (!floor || own === text(floor.offset)) return [];
        const message = `has the offset ${own}, but units on floor ${floor.number} are drawn at that of "${floor.name}", ${text(floor.offset)}`;
        const finding =
          instance && parent
            ? about(instance, parent, 'floor-height', `its group "${group.name}" ${message}`)
            : aboutLayer(group)('floor-height', `it ${message}`);
        return { ...finding, severity: 'warning' };
      }),
    );
  });
}
