import { TICKS_PER_SECOND } from '../config/time';
import type { LevelZone } from '../level';
import { Area } from '../space/area';
import type { WorldPoint } from '../space/points';
import { distanceSquared } from '../state/units';
import type { World } from '../world';
import { heal, hurt } from './damage';
import { decide } from './victory';

/** A zone, in world units. */
export interface ZoneView extends Pick<
  LevelZone,
  'key' | 'name' | 'effect' | 'team' | 'rate' | 'requires'
> {
  /** A circle around it. */
  middle: WorldPoint;
  radius: number;
  contains(point: WorldPoint): boolean;
  /** The point itself if it is inside, or else the nearest on its edge. */
  nearestPoint(to: WorldPoint): WorldPoint;
}

type Zone = Area & ZoneView;

/** In the order that they act, so that the order of the nodes decides nothing. */
const EFFECTS = ['goal', 'heal', 'harm', 'none'];

/** In world units a tick: the top speed, with the strongest shove. */
export const LONGEST_STEP = 140;

const known = new WeakMap<readonly LevelZone[], { tileUnits: number; zones: Zone[] }>();

export function zonesOf({ state, level: { tileUnits } }: World): readonly Zone[] {
  const entry = known.get(state.zones);
  if (entry?.tileUnits === tileUnits) return entry.zones;
  const zones = state.zones
    .map((node) => {
      const { key, name, effect, team, rate, requires } = node;
      return Object.assign(new Area(node, tileUnits), { key, name, effect, team, rate, requires });
    })
    .sort((a, b) => EFFECTS.indexOf(a.effect) - EFFECTS.indexOf(b.effect));
  known.set(state.zones, { tileUnits, zones });
  return zones;
}

export function applyZones(world: World): void {
  if (world.state.zones.length === 0) return;
  const { units, config } = world;
  const arrived = new Set<number>();
  for (const zone of zonesOf(world)) {
    const { effect, middle } = zone;
    if (effect === 'none') break;
    // A fast unit may have crossed a narrow goal within the tick.
    const radius = zone.radius + (effect === 'goal' ? LONGEST_STEP : 0);
    const { slots, count } = world.census.livingAround(middle, radius);
    for (let index = 0; index < count; index++) {
      const slot = slots[index];
      const team = units.team[slot];
      if (team !== (zone.team ?? team)) continue;
      if (distanceSquared(units, slot, middle.x, middle.y) > radius * radius) continue;
      if (!world.rules.hooks.zoneActsOn.every((acts) => acts(world, slot, zone))) continue;
      const at = world.positionOf(slot);
      if (effect === 'goal') {
        const from = world.lastPositionOf(slot);
        if (config.teams[team].contends && zone.isMetBy(from, at)) arrived.add(team);
      } else if (zone.contains(at)) {
        (effect === 'heal' ? heal : hurt)(world, slot, zone.rate / TICKS_PER_SECOND);
      }
    }
  }
  if (arrived.size > 0) decide(world, arrived.size === 1 ? [...arrived][0] : null);
}
