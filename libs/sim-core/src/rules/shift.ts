import type { TilePoint } from '../level';
import { movedBy } from '../space/points';
import { Intent } from '../state/units';
import type { World } from '../world';

/** Moves all that is in play by a step of tiles, along with a map that has moved. */
export function shiftWorld(world: World, step: TilePoint): void {
  const { state, units, census } = world;
  const by = world.fromTiles(step);

  for (let slot = 0; slot < units.size; slot++) {
    if (units.id[slot] === 0) continue;
    for (const xs of [units.x, units.lastX, units.homeX, units.wayX]) xs[slot] += by.x;
    for (const ys of [units.y, units.lastY, units.homeY, units.wayY]) ys[slot] += by.y;
    if (units.intent[slot] === Intent.Direction) continue;
    units.goalX[slot] += by.x;
    units.goalY[slot] += by.y;
  }
  for (const spawner of state.spawners) spawner.group = movedBy(spawner.group, by);
  for (const shift of world.rules.hooks.shift) shift(world, step);
  state.effects = [];
  state.routes.clear();
  state.flows.clear();
  census.unitsMoved();
}
