import { TICKS_PER_SECOND } from '../config/schema';
import { distanceBetween } from '../space/points';
import type { World } from '../world';
import { heal, hurt } from './damage';
import { decide } from './victory';

export function applyZones(world: World): void {
  const { units, state, config } = world;
  for (const zone of state.zones) {
    if (zone.effect === 'none') continue;
    const least = world.fromTiles(zone);
    const most = world.fromTiles({ x: zone.x + zone.width, y: zone.y + zone.height });
    const arrived = new Set<number>();
    const middle = { x: (least.x + most.x) / 2, y: (least.y + most.y) / 2 };
    const { slots, count } = world.census.livingAround(middle, distanceBetween(middle, most));
    for (let index = 0; index < count; index++) {
      const slot = slots[index];
      const x = units.x[slot];
      const y = units.y[slot];
      const team = units.team[slot];
      if (x < least.x || y < least.y || x >= most.x || y >= most.y) continue;
      if (team !== (zone.team ?? team)) continue;
      if (zone.effect === 'heal') heal(world, slot, zone.rate / TICKS_PER_SECOND);
      else if (zone.effect === 'harm') hurt(world, slot, zone.rate / TICKS_PER_SECOND);
      else if (config.teams[team].contends) arrived.add(team);
    }
    if (arrived.size > 0) decide(world, arrived.size === 1 ? [...arrived][0] : null);
  }
}
