import {
  along,
  directionTo,
  distanceBetween,
  face,
  heal,
  hurt,
  isInRing,
  pointOn,
  showMark,
  type WorldPoint,
} from '@isorama/sim-core';
import { SLOTS_PER_FORM, type Ability } from './abilities';
import { abilitiesAt } from './gear';
import { launchProjectile } from './projectiles';
import type { CastCommand, CombatWorld, Gear } from './world';

const HEAL_MARK_RADIUS = 60;

/** The one gate on every cast: the right form, enough mana, and off cooldown. */
export function canCast(
  gear: Pick<Gear, 'form' | 'mana' | 'readyAt'>,
  slot: number,
  ability: Ability,
  tick: number,
): boolean {
  return (
    Math.floor(slot / SLOTS_PER_FORM) === gear.form &&
    gear.mana >= ability.cost &&
    tick >= gear.readyAt[slot]
  );
}

/** The farthest that a foe can be for an ability to land on it. */
export function reachOf({ targeting, range, radius }: Ability): number {
  if (targeting === 'self') return radius;
  return targeting === 'unit' || targeting === 'cone' ? range : range + radius;
}

/** Whether a damaging ability, aimed at a foe this far away, lands on it. */
export function wouldLand(ability: Ability, distance: number): boolean {
  const nearest = ability.targeting === 'skillshot' ? ability.range - ability.radius : 0;
  return ability.effect === 'damage' && distance >= nearest && distance <= reachOf(ability);
}

/** Every cast of a tick passes the gate before any lands, so that no side strikes first. */
export function runCasts(world: CombatWorld): void {
  if (world.casts.length === 0) return;
  const landings = world.casts.splice(0).map((cast) => begin(world, cast));
  for (const land of landings) land?.();
}

function begin(world: CombatWorld, cast: CastCommand): (() => void) | undefined {
  const { state, units } = world;
  const slot = world.livingSlot(cast.unit);
  const gear = state.gear.get(cast.unit);
  if (slot < 0 || !gear) return undefined;
  const ability: Ability | undefined = abilitiesAt(world, slot)[cast.slot];
  if (!ability || !canCast(gear, cast.slot, ability, state.tick)) return undefined;

  const caster = world.subject(slot);
  const victims = ability.effect === 'damage' ? aim(world, slot, ability, cast) : [];
  if (!victims) return undefined;

  gear.mana -= ability.cost;
  gear.readyAt[cast.slot] = state.tick + ability.cooldownTicks;
  units.struckAt[slot] = state.tick;
  world.announce({ type: 'cast', ...caster, ability: ability.name });

  if (ability.effect === 'damage') {
    face(units, slot, cast.x, cast.y);
    return () => victims.forEach((victim) => hurt(world, victim, ability.power, caster));
  }
  if (ability.effect === 'heal') heal(world, slot, ability.power);
  else gear.form = 1 - gear.form;
  showMark(world, caster, caster.team, {
    shape: ability.effect === 'heal' ? 'heal' : 'circle',
    radius: HEAL_MARK_RADIUS,
  });
  return undefined;
}

/** Marks a damaging cast and gives the slots that it hits; undefined if it needs a foe and has none. */
function aim(
  world: CombatWorld,
  slot: number,
  ability: Ability,
  cast: CastCommand,
): number[] | undefined {
  const { units, ground } = world;
  const { range, radius, degrees } = ability;
  const from = world.positionOf(slot);
  const team = units.team[slot];
  const distance = distanceBetween(from, cast);
  const direction =
    distance > 0 ? directionTo(from, cast) : { x: units.faceX[slot], y: units.faceY[slot] };
  // A cast lands on the floor that it is aimed at only if that is open to the caster.
  const landing = (at: WorldPoint) => {
    const aimed = pointOn(at.x, at.y, ground.isFlat ? 0 : cast.floor);
    return ground.isOpenBetween(from, aimed) ? aimed : pointOn(at.x, at.y, from.floor);
  };
  const burst = (at: WorldPoint) => {
    showMark(world, at, team, { shape: 'circle', radius });
    for (const blast of world.onBurst) blast(at, radius, ability.power, world.subject(slot));
    return world.foesNear(team, at, radius).filter((foe) => world.isOpenTo(foe, from));
  };

  switch (ability.targeting) {
    case 'self':
      return burst(from);
    case 'ground':
      return burst(landing(distance <= range ? cast : along(from, direction, range)));
    case 'skillshot': {
      const to = landing(along(from, direction, range));
      showMark(world, from, team, { shape: 'beam', to });
      return burst(to);
    }
    case 'projectile':
      launchProjectile(world, slot, direction, ability);
      return [];
    case 'cone': {
      const cone = { centre: from, inner: 0, outer: range, heading: direction, degrees };
      showMark(world, from, team, {
        shape: 'cone',
        radius: range,
        toward: along(from, direction, range),
        degrees,
      });
      return world
        .foesNear(team, from, range)
        .filter((foe) => isInRing(world.positionOf(foe), cone));
    }
    case 'unit': {
      const offAim = (foe: number) => distanceBetween(world.positionOf(foe), cast);
      const victim = world
        .foesNear(team, from, range)
        .sort((a, b) => offAim(a) - offAim(b))
        .find((foe) => cast.target === undefined || units.id[foe] === cast.target);
      if (victim === undefined) return undefined;
      showMark(world, from, team, { shape: 'beam', to: world.positionOf(victim) });
      return [victim];
    }
  }
}
