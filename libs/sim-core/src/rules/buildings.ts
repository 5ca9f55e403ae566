import type { LevelBuilding } from '../level';
import type { World } from '../world';
import { enlist } from './lifecycle';

export function placeBuilding(world: World, node: LevelBuilding): void {
  const { kind, team = null } = node;
  const { health } = world.config.buildings;
  world.state.buildings.push({
    id: world.takeId(),
    ...world.fromTiles(node),
    kind,
    team,
    health,
    capture: 0,
    captor: null,
  });
  if (team !== null) enlist(world, team).hadBuildings = true;
}
