// How the thief's bot judges the ground. It knows what a person sees: each guard, and its cone.
import { along, directionTo, rotated, type Point, type Unit } from 'isorama/game';
import { sightOf } from './guard';
import type { World } from './setup';

/** How far ahead of a walking guard to expect it. */
const GUARD_LEAD = 170;
const TOO_NEAR = 130;
const STEP = 80;
const COVER_DISTANCES = [100, 200, 350, 500];
const DIRECTIONS = Array.from({ length: 12 }, (_, hour) => rotated({ x: 1, y: 0 }, hour * 30));

/** Whether a guard sees a point, nearly does, or will after a few more steps. */
export function isWatched(point: Point, world: World): boolean {
  return world.unitsNear(point, world.settings.sightRange * 2, 'guard').some((guard) => {
    const { facing, range, degrees } = sightOf(guard, world);
    const wider = { facing, range: range + 50, degrees: degrees + 25 };
    const soon = along(guard, facing, GUARD_LEAD);
    return (
      world.canSee(guard, point, { range: TOO_NEAR }) ||
      world.canSee(guard, point, wider) ||
      (guard.moved > 0 && world.canSee(guard, soon) && world.canSee(soon, point, wider))
    );
  });
}

/** Points a step apart on the shortest walk, as far as `most` steps. */
export function stepsToward(from: Point, to: Point, most: number, world: World): Point[] {
  const corners = world.path(from, to) ?? [];
  return corners
    .slice(1)
    .flatMap((corner, index) => {
      const start = corners[index];
      const [direction, length] = [directionTo(start, corner), world.distance(start, corner)];
      return Array.from({ length: Math.ceil(length / STEP) }, (_, step) =>
        along(start, direction, Math.min(length, (step + 1) * STEP)),
      );
    })
    .slice(0, most);
}

/** Of the open places around the thief, the one of the lowest cost. */
function bestPlace(thief: Unit, world: World, costOf: (place: Point) => number): Point | undefined {
  return COVER_DISTANCES.flatMap((far) => DIRECTIONS.map((way) => along(thief, way, far)))
    .filter((place) => world.navAt(place) === 'open')
    .map((place) => ({ place: world.cellAt(place), cost: costOf(world.cellAt(place)) }))
    .sort((a, b) => a.cost - b.cost)[0]?.place;
}

/** An unwatched place that is near, and reached with few steps in view. */
export function coverFor(thief: Unit, goal: Point, world: World): Point | undefined {
  return bestPlace(thief, world, (place) => {
    if (isWatched(place, world)) return 1e6;
    const steps = stepsToward(thief, place, 20, world);
    const inView = steps.filter((step) => isWatched(step, world)).length;
    return (steps.length + inView * 3) * STEP + world.distance(place, goal) * 0.4;
  });
}

/** A place that the thief gets to well before any guard, and best of all hidden and on its way. */
export function escapeFor(thief: Unit, goal: Point, world: World): Point | undefined {
  const guards = world.unitsNear(thief, 1000, 'guard');
  return bestPlace(thief, world, (place) => {
    const theirs = Math.min(1500, ...guards.map((guard) => world.distanceOnFoot(guard, place)));
    const isHidden = guards.every((guard) => !world.canSee(guard, place));
    const lead = theirs - world.distanceOnFoot(thief, place) * 0.7;
    return world.distanceOnFoot(place, goal) * 0.5 - lead - (isHidden ? 150 : 0);
  });
}

/** Where a coin would draw a guard away from both the thief and its goal. */
export function decoyFor(thief: Unit, goal: Point, world: World): Point | undefined {
  const guard = world.nearest(thief, world.units('guard'));
  const places = guard ? DIRECTIONS.map((way) => along(guard, way, 350)) : [];
  const gap = (place: Point) => Math.min(world.distance(place, thief), world.distance(place, goal));
  return places.filter((place) => world.navAt(place) === 'open').sort((a, b) => gap(b) - gap(a))[0];
}
