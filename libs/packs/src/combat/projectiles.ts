import {
  along,
  distanceBetween,
  dot,
  hurt,
  TICKS_PER_SECOND,
  type WorldPoint,
} from '@isorama/sim-core';
import type { Ability } from './abilities';
import type { CombatWorld, Projectile } from './world';

export function launchProjectile(
  world: CombatWorld,
  slot: number,
  direction: WorldPoint,
  ability: Ability,
): void {
  const { unit: caster, team, ...from } = world.subject(slot);
  const shot: Projectile = {
    id: world.takeId(),
    caster,
    team,
    ...from,
    from,
    direction,
    flown: 0,
    ability,
  };
  if (!world.ground.isFlat) aimUpOrDown(world, shot);
  world.state.projectiles.push(shot);
}

/** A shot goes to the floor of the first foe in its line that is in sight. */
function aimUpOrDown(world: CombatWorld, shot: Projectile): void {
  const isSeen = (foe: number) => world.ground.canSee(shot.from, world.positionOf(foe));
  const mark = firstInWay(world, shot, shot.ability.range, isSeen);
  if (mark < 0 || world.isOnFloorOf(mark, shot)) return;
  shot.floor = world.units.floor[mark];
  shot.slopeLength = distanceBetween(shot, world.positionOf(mark));
}

export function moveProjectiles(world: CombatWorld): void {
  const { state } = world;
  if (state.projectiles.length > 0)
    state.projectiles = state.projectiles.filter((shot) => fly(world, shot));
}

/** Sweeps one tick's flight, so that no speed can tunnel. False once the projectile is spent. */
function fly(world: CombatWorld, shot: Projectile): boolean {
  const { range, speed, power } = shot.ability;
  const wanted = Math.min(speed / TICKS_PER_SECOND, range - shot.flown);
  // What it is aimed at on another floor was in sight, so no wall is in the way until there.
  const isOnSlope = shot.flown < (shot.slopeLength ?? 0);
  const share = isOnSlope ? 1 : world.ground.flight(shot, along(shot, shot.direction, wanted));

  const victim = firstInWay(world, shot, wanted * share, (foe, contact) => {
    if (!world.isOnFloorOf(foe, shot)) return false;
    const from = isOnSlope ? shot.from : along(shot, shot.direction, contact);
    return world.ground.canSee(from, world.positionOf(foe));
  });
  if (victim >= 0) hurt(world, victim, power, { unit: shot.caster, team: shot.team });
  shot.x += shot.direction.x * (wanted * share);
  shot.y += shot.direction.y * (wanted * share);
  shot.flown += wanted;
  return victim < 0 && share === 1 && shot.flown < range;
}

/** `canHit` is given a foe, and how far the shot flies before it touches that. */
function firstInWay(
  world: CombatWorld,
  shot: Projectile,
  length: number,
  canHit: (foe: number, contact: number) => boolean,
): number {
  const { radius } = shot.ability;
  let first = -1;
  let soonest = Infinity;
  for (const foe of world.census.foesNear(shot.team, shot.x, shot.y, length + radius)) {
    const at = world.positionOf(foe);
    const offset = { x: at.x - shot.x, y: at.y - shot.y };
    const ahead = dot(offset, shot.direction);
    const halfChord = Math.sqrt(radius * radius - (dot(offset, offset) - ahead * ahead));
    const contact = Math.max(0, ahead - halfChord);
    // A line that misses the foe has no chord, and NaN fails these tests.
    if (!(contact <= length && ahead + halfChord >= 0 && contact < soonest)) continue;
    if (!canHit(foe, contact)) continue;
    first = foe;
    soonest = contact;
  }
  return first;
}
