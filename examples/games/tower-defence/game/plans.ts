// How the builder's bot chooses what to build next.
import { along, directionTo, type Point } from 'isorama/game';
import { Lane } from './creeps';
import type { World } from './setup';
import { Plot, TOP_LEVEL, towersOf, type TowerClass } from './towers';

export interface Plan extends Point {
  kind: TowerClass;
}

const STEP = 50;
const USUAL_RANGE = 280;
const CANNON_SHARE = 0.35;

/** Points a step apart along each lane that is open, or opens with the next wave. */
function lanePoints(world: World): Point[] {
  return world
    .nodes(Lane)
    .filter((lane) => lane.properties.firstWave <= world.state.wave + 1)
    .flatMap(({ points }) => points.slice(1).map((to, index) => [points[index], to]))
    .flatMap(([from, to]) =>
      Array.from({ length: Math.ceil(world.distance(from, to) / STEP) }, (_, step) =>
        along(from, directionTo(from, to), step * STEP),
      ),
    );
}

/** The plot or the tower that covers the most of the lanes, where they are least defended, give or take a whim. */
export function choosePlan(builder: Point, world: World): Plan | null {
  const inRange = (point: Point, of: Point) => world.distance(point, of) <= USUAL_RANGE;
  const road = lanePoints(world).map((point) => {
    const defenders = towersOf(world).filter((tower) => inRange(point, tower));
    return { ...point, need: 2 / (2 + defenders.reduce((sum, { state }) => sum + state.level, 0)) };
  });
  const newKind = world.random() < CANNON_SHARE ? 'Cannon' : 'ArrowTower';
  const plans: Plan[] = [
    ...world.nodes(Plot).map(({ position }): Plan => ({ ...position, kind: newKind })),
    ...towersOf(world)
      .filter(({ state }) => state.level < TOP_LEVEL)
      .map((tower) => ({ ...tower.position, kind: tower.class as TowerClass })),
  ];
  const worthOf = (plan: Plan) => {
    const covered = road.reduce((sum, point) => sum + (inRange(point, plan) ? point.need : 0), 0);
    return covered * (0.6 + world.random()) - world.distance(builder, plan) / 600;
  };
  const ranked = plans.map((plan) => ({ plan, worth: worthOf(plan) }));
  return ranked.sort((a, b) => b.worth - a.worth)[0]?.plan ?? null;
}
