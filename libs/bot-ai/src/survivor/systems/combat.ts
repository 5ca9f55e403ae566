import { wouldLand } from '@isorama/packs';
import { along, distanceBetween, TICKS_PER_SECOND, type Point } from '@isorama/sim-core';
import { Skill } from '../../input/adapter';
import type { Plan } from '../plan';
import type { Foe, Situation } from '../situation';

/** The nearest few foes are tried as the middle of a pack. */
const PACK_CENTRES = 12;

/** The point whose blast would hit the most foes, and how many. */
function densestPack(foes: readonly Foe[], radius: number): { at: Point; size: number } {
  const around = (at: Point) => foes.filter((foe) => distanceBetween(foe, at) <= radius);
  let best = { at: { x: 0, y: 0 }, size: 0 };
  for (const { x, y } of foes.slice(0, PACK_CENTRES)) {
    const size = around({ x, y }).length;
    if (size > best.size) best = { at: { x, y }, size };
  }
  return best;
}

function pickCast({ me, gear, foes, terrain, config }: Situation, thrifty: boolean): Plan['cast'] {
  const { area, projectile, melee } = config.player;
  const { packSize, spacing } = config.survivor;
  const can = (skill: number) => gear.abilities[skill].castable;
  const inRange = foes.filter((foe) => foe.distance <= projectile.range);
  const target = inRange.find((foe) => terrain.canSee(me, foe));
  if (!target) return undefined;

  if (can(Skill.Area) && inRange.length >= packSize) {
    const pack = densestPack(inRange, area.radius);
    if (pack.size >= packSize && terrain.canSee(me, pack.at))
      return { skill: Skill.Area, aim: pack.at };
  }
  if (can(Skill.Melee) && wouldLand(melee, target.distance))
    return { skill: Skill.Melee, aim: target };
  // When mana is short it is kept for a pack, unless a lone foe is nearly upon it.
  const isWorthIt = !thrifty || (target.distance < spacing && inRange.length < packSize);
  if (!can(Skill.Projectile) || !isWorthIt) return undefined;
  const flightTicks = (target.distance / projectile.speed) * TICKS_PER_SECOND;
  return { skill: Skill.Projectile, aim: along(target, target.step, flightTicks) };
}

/** Area for packs, melee up close, the projectile at range. */
export function combat(situation: Situation, { thrifty = false }: Plan): Plan {
  return { cast: pickCast(situation, thrifty) };
}
