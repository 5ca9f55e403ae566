import { along, dot, hurt, TICKS_PER_SECOND, type Point } from '@isorama/sim-core';
import type { Ability } from './abilities';
import type { CombatWorld, Projectile } from './world';

export function launchProjectile(
  world: CombatWorld,
  slot: number,
  direction: Point,
  ability: Ability,
): void {
  const { unit: caster, team, ...from } = world.subject(slot);
  world.state.projectiles.push({
    id: world.takeId(),
    caster,
    team,
    ...from,
    from,
    direction,
    flown: 0,
    ability,
  });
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
  const share = world.ground.flight(shot, along(shot, shot.direction, wanted));

  const victim = firstInWay(world, shot, wanted * share);
  if (victim >= 0) hurt(world, victim, power, { unit: shot.caster, team: shot.team });
  Object.assign(shot, along(shot, shot.direction, wanted * share));
  shot.flown += wanted;
  return victim < 0 && share === 1 && shot.flown < range;
}

function firstInWay(world: CombatWorld, shot: Projectile, length: number): number {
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
    if (!world.ground.canSee(along(shot, shot.direction, contact), at)) continue;
    first = foe;
    soonest = contact;
  }
  return first;
}
