import type { GameMap, MapNode } from '@isorama/render-iso';
import { POSES } from '@isorama/sim-core/frame';
import { pointOn, type TilePoint } from '@isorama/sim-core/level';
import type { Sight } from '../sight';
import type { Followed } from './followed';

/** A unit or a node as one frame has it. */
export type Sighting = Omit<Followed, 'showsFigure'>;

/** Its id in the match, or else the key of its object. */
export type Handle = number | string;

/** Between two ticks. */
export function unitPosition(
  { frame: { units }, fraction }: Sight,
  index: number,
): Pick<Followed, 'x' | 'y' | 'floor' | 'elevation'> {
  const between = (last: ArrayLike<number>, now: ArrayLike<number>) =>
    last[index] + (now[index] - last[index]) * fraction;
  const { floor, elevation, lastElevation } = units;
  return {
    x: between(units.lastX, units.x),
    y: between(units.lastY, units.y),
    ...(floor && { floor: floor[index] }),
    ...(elevation && { elevation: between(lastElevation ?? elevation, elevation) }),
  };
}

export function unitSighting(sight: Sight, index: number): Sighting {
  const { units, roles } = sight.frame;
  const id = units.id[index];
  return {
    id,
    name: sight.names.get(id) ?? '',
    class: 'Unit',
    ...unitPosition(sight, index),
    role: roles[units.role[index]],
    team: units.team[index],
    health: units.health[index],
    pose: POSES[units.pose[index]],
    facing: units.facing[index],
  };
}

/** The classes whose objects only say how something starts. The frame says how it is, if it is there. */
const IN_FRAME = ['Unit', 'Pickup', 'Building', 'Door', 'Switch'];

const placeOf = (kind: string, { x, y, floor = 0 }: TilePoint) =>
  `${kind} ${floor} ${Math.round(x * 1000)} ${Math.round(y * 1000)}`;

function stateIn(text: string): Followed['state'] {
  try {
    return JSON.parse(text || '{}');
  } catch {
    // It was too long, and has been cut short.
    return undefined;
  }
}

/** The nodes of a match: those of its frame and its game, and those that only its scene has. */
export class NodeSightings {
  /** A frame does not name its pickups and buildings, which stay where their objects are. */
  private readonly byPlace = new Map<string, MapNode>();
  private readonly byKey = new Map<string, Sighting>();
  private readonly still = new Map<string, Sighting>();

  constructor(
    map: GameMap | undefined,
    { description }: Sight,
    isWanted: (seen: Sighting) => boolean,
  ) {
    const ofGame = new Set(description?.nodes.map(({ name }) => name.toLowerCase()));
    if (!map) return;
    for (const node of map.nodes()) {
      const { name, key, type, class: written } = node.object;
      const at = map.worldToGround(node.pos, node.tile.floor);
      const seen = { name, class: type ?? written, node, ...at };
      this.byKey.set(key, seen);
      if (IN_FRAME.includes(seen.class)) this.byPlace.set(placeOf(seen.class, at), node);
      else if (!ofGame.has(written.toLowerCase()) && isWanted(seen)) this.still.set(key, seen);
    }
  }

  in({ frame, game }: Sight): Map<Handle, Sighting> {
    const found = new Map<Handle, Sighting>(this.still);
    const placed = (kind: string, { id, x, y, floor }: TilePoint & { id: number }): Sighting => {
      const node = this.byPlace.get(placeOf(kind, { x, y, floor }));
      return { id, name: node?.object.name ?? '', class: kind, node, ...pointOn(x, y, floor) };
    };
    for (const pickup of frame.pickups) found.set(pickup.id, placed('Pickup', pickup));
    for (const { team, health, ...building } of frame.buildings)
      found.set(building.id, { ...placed('Building', building), team, health });
    for (const { key, isOn } of frame.fixtures ?? []) {
      const seen = this.byKey.get(key);
      if (seen) found.set(key, { ...seen, isOn });
    }
    // One with a look is in the frame too, as what it looks like.
    for (const { state, ...node } of game?.nodes ?? [])
      found.set(node.id, { ...node, state: stateIn(state) });
    return found;
  }
}
