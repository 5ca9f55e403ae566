import type { Point } from '../space/points';
import { Intent } from '../state/units';
import type { World } from '../world';

/** Moves all that is in play by a step of tiles, along with a map that has moved. */
export function shiftWorld(world: World, step: Point): void {
  const { state, units, census } = world;
  const by = world.fromTiles(step);
  const moved = <Place extends Point>(place: Place, { x, y } = by): Place => ({
    ...place,
    x: place.x + x,
    y: place.y + y,
  });

  for (let slot = 0; slot < units.size; slot++) {
    if (units.id[slot] === 0) continue;
    for (const xs of [units.x, units.lastX, units.homeX, units.wayX]) xs[slot] += by.x;
    for (const ys of [units.y, units.lastY, units.homeY, units.wayY]) ys[slot] += by.y;
    if (units.intent[slot] === Intent.Direction) continue;
    units.goalX[slot] += by.x;
    units.goalY[slot] += by.y;
  }
  for (const { scout } of state.gear.values()) {
    if (scout?.legs?.action === 'walk') scout.legs = moved(scout.legs);
    if (scout?.head?.action === 'aim') scout.head = moved(scout.head);
  }
  state.pickups = state.pickups.map((pickup) => moved(pickup));
  state.buildings = state.buildings.map((building) => moved(building));
  state.projectiles = state.projectiles.map((shot) => ({ ...moved(shot), from: moved(shot.from) }));
  state.stations = state.stations.map(({ node, holder }) => ({ node: moved(node, step), holder }));
  for (const spawner of state.spawners) spawner.group = moved(spawner.group);
  state.effects = [];
  state.routes.clear();
  state.flows.clear();
  census.unitsMoved();
}
