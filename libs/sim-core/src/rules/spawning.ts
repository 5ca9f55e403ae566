import type { LevelSpawner } from '../level';
import { isInRing, pointIn, type WorldPoint, type Ring } from '../space/points';
import { wholeBetween, type Random } from '../state/random';
import type { Spawner } from '../state/state';
import { distanceSquared } from '../state/units';
import type { World } from '../world';
import { addUnit, dismiss, enlist, placeOfNode, respawns } from './lifecycle';

/** Points tried for one unit before the spawner waits for the next tick. */
const ATTEMPTS = 16;
/** The ground that each unit in a ring needs, in squares of its own width. */
const ROOM_PER_UNIT = 4;
/** Ticks between looks for units that are left behind. */
const CULL_BEAT = 10;

export function createSpawner(world: World, node: LevelSpawner): Spawner {
  const role = world.rules.roleIndex(node.role, `${placeOfNode(world, node)}: its role`);
  const team = node.team ?? world.roles[role].team;
  enlist(world, team);
  return {
    id: world.takeId(),
    node,
    role,
    team,
    alive: 0,
    accounted: 0,
    hasSpawned: false,
    dueAt: [],
    group: { x: 0, y: 0, floor: 0, lacks: 0 },
  };
}

function quotaOf(
  { rules, config }: Pick<World, 'rules' | 'config'>,
  node: LevelSpawner,
  role: number,
): number {
  const { quota, team } = rules.roles[role];
  return node.count ?? quota?.(config) ?? config.teams[node.team ?? team].size;
}

/** How many its node or its role says that it keeps. */
export const usualQuota = (world: World, { node, role }: Spawner): number =>
  quotaOf(world, node, role);

/** Whether it is going to make another unit, once all of its own are dead. */
export function hasMoreToCome(world: World, spawner: Spawner): boolean {
  const { plan, accounted, hasSpawned } = spawner;
  const quota = plan?.quota ?? usualQuota(world, spawner);
  return hasSpawned && quota > (respawns(spawner) ? 0 : accounted);
}

/** How many times wider than its settings a following spawner's ring must be to hold its units. */
export function ringScale(world: Pick<World, 'rules' | 'config'>, node: LevelSpawner): number {
  const role = world.rules.roleIndex(node.role);
  const { minDistance, maxDistance, arcDegrees } = world.config.spawning;
  const width = 2 * world.rules.roles[role].body(world.config, '').radius;
  const area = (quotaOf(world, node, role) * ROOM_PER_UNIT * width * width * 360) / arcDegrees;
  return Math.max(
    1,
    Math.sqrt(minDistance * minDistance + area / Math.PI) / Math.max(1, maxDistance),
  );
}

/** The ring that a following spawner fills, ahead of the player. */
export function ringAhead(world: World, player: number, scale: number): Ring {
  const { minDistance, maxDistance, arcDegrees } = world.config.spawning;
  const centre = world.positionOf(player);
  return {
    centre,
    inner: minDistance,
    outer: maxDistance * scale,
    heading: world.state.heading,
    degrees: arcDegrees,
  };
}

function ringOf(world: World, node: LevelSpawner): Ring {
  const player = world.livingSlot(world.state.player);
  if (node.follow && player >= 0) return ringAhead(world, player, ringScale(world, node));
  const { tileUnits } = world.level;
  const outer = Math.max(node.minRadius, node.maxRadius) * tileUnits;
  return { centre: world.fromTiles(node), inner: node.minRadius * tileUnits, outer };
}

/** Open ground in a ring, from which one can walk to its centre. */
export function findGround({ ground }: World, random: Random, ring: Ring): WorldPoint | undefined {
  const centre = ground.nearestOpen(ring.centre);
  for (let attempt = 0; centre && attempt < ATTEMPTS; attempt++) {
    const point = pointIn(random, ring);
    // The ring ahead of one who is on a bridge lies on the ground below.
    const at = ring.heading && !ground.isFlat ? ground.dropped(point) : point;
    if (ground.isOpen(at) && ground.canReach(at, centre)) return at;
  }
  // A ring of no size is a point, which may lie on the very edge of a wall.
  return ring.outer === 0 ? centre : undefined;
}

function nearLeader(
  world: World,
  random: Random,
  leader: WorldPoint,
  ring: Ring,
): WorldPoint | undefined {
  const { ground, config } = world;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const at = pointIn(random, { centre: leader, inner: 0, outer: config.spawning.groupRadius });
    if (isInRing(at, ring) && ground.isOpen(at) && ground.canWalk(leader, at)) return at;
  }
  return undefined;
}

/** Where it can, a size leaves none of the `wanted` over, or enough for another group. */
function rollGroupSize({ config }: World, random: Random, wanted: number): number {
  const { groupMin, groupMax } = config.spawning;
  const size = wholeBetween(random, groupMin, groupMax);
  if (wanted < groupMin || wanted - size >= groupMin) return size;
  return wanted <= groupMax ? wanted : Math.max(groupMin, wanted - groupMin);
}

/** Replacements come one by one, so a group can fill over time: only its first member leads. */
function fill(world: World, spawner: Spawner): void {
  const { node, role, team, id, group } = spawner;
  const quota = spawner.plan?.quota ?? usualQuota(world, spawner);
  if (spawner.accounted >= quota) return;
  const random = world.random('spawning');
  const ring = ringOf(world, node);
  const { isWild, leader } = world.roles[role];

  for (; spawner.accounted < quota; spawner.accounted++, group.lacks--) {
    const beside = group.lacks > 0 ? nearLeader(world, random, group, ring) : undefined;
    const at = beside ?? findGround(world, random, ring);
    if (!at) return;
    if (!beside) Object.assign(group, { floor: 0 }, at);
    const leads = group.lacks === 0;
    if (leads) group.lacks = isWild ? rollGroupSize(world, random, quota - spawner.accounted) : 1;
    addUnit(world, { ...(leads && leader?.(world, random)), role, team, at, spawner: id });
    spawner.hasSpawned = true;
    spawner.alive++;
  }
}

/** Removes a following spawner's units that are left too far behind, or off the ground. */
function cull(world: World, spawner: Spawner): void {
  const { units, config, ground } = world;
  const player = world.livingSlot(world.state.player);
  if (player < 0) return;
  const { x, y } = world.positionOf(player);
  const range = config.spawning.cullDistance * ringScale(world, spawner.node);
  const { bounds, cellUnits } = ground;
  const left = bounds.x * cellUnits;
  const top = bounds.y * cellUnits;
  const right = left + bounds.width * cellUnits;
  const bottom = top + bounds.height * cellUnits;

  for (let slot = 0; slot < units.size; slot++) {
    const onGround =
      units.x[slot] >= left &&
      units.x[slot] < right &&
      units.y[slot] >= top &&
      units.y[slot] < bottom;
    if (onGround && distanceSquared(units, slot, x, y) <= range * range) continue;
    if (units.spawner[slot] !== spawner.id || units.health[slot] <= 0) continue;
    dismiss(world, slot);
    // It was not beaten, so it comes back even where the dead do not.
    if (!respawns(spawner)) spawner.accounted--;
  }
}

export function runSpawners(world: World): void {
  const { spawners, tick } = world.state;
  for (const spawner of spawners) {
    if (spawner.node.follow && tick % CULL_BEAT === 0) cull(world, spawner);
    if (spawner.dueAt.length > 0 && spawner.dueAt.some((due) => due <= tick)) {
      const waiting = spawner.dueAt.filter((due) => due > tick);
      spawner.accounted -= spawner.dueAt.length - waiting.length;
      spawner.dueAt = waiting;
    }
    fill(world, spawner);
  }
}
