import { wouldLand } from '@isorama/packs';
import { along, pointAt, TICKS_PER_SECOND, type WorldPoint } from '@isorama/sim-core';
import { isNear } from '../../cells';
import { Skill } from '../../input/adapter';
import type { Plan } from '../plan';
import type { Foe, Situation } from '../situation';

/** The nearest few foes are tried as the middle of a pack. */
const PACK_CENTRES = 12;

/** The point whose blast would hit the most foes, and how many. */
function densestPack(foes: readonly Foe[], radius: number): { at: WorldPoint; size: number } {
  const around = (at: WorldPoint) => foes.filter((foe) => isNear(foe, at, radius));
  let best = { at: { x: 0, y: 0 } as WorldPoint, size: 0 };
  for (const foe of foes.slice(0, PACK_CENTRES)) {
    const size = around(foe).length;
    if (size > best.size) best = { at: pointAt(foe), size };
  }
  return best;
}

/** What each skill could do to the nearest foe in view. Each gives nothing unless it is ready, and would land. */
export class Aim {
  private sighted?: { inRange: Foe[]; target?: Foe };

  constructor(private readonly situation: Situation) {}

  blast(): Plan['cast'] {
    const { me, terrain, config } = this.situation;
    const { inRange, target } = this.look();
    const { packSize } = config.survivor;
    if (!target || !this.isReady(Skill.Area) || inRange.length < packSize) return undefined;
    const { at, size } = densestPack(inRange, config.player.area.radius);
    return size >= packSize && terrain.canSee(me, at) ? { skill: Skill.Area, aim: at } : undefined;
  }

  strike(): Plan['cast'] {
    const { target } = this.look();
    const lands = target && wouldLand(this.situation.config.player.melee, target.distance);
    return lands && this.isReady(Skill.Melee) ? { skill: Skill.Melee, aim: target } : undefined;
  }

  /** It aims at where the foe will be. */
  shot(): Plan['cast'] {
    const { target } = this.look();
    if (!target || !this.isReady(Skill.Projectile)) return undefined;
    const { speed } = this.situation.config.player.projectile;
    const flightTicks = (target.distance / speed) * TICKS_PER_SECOND;
    return { skill: Skill.Projectile, aim: along(target, target.step, flightTicks) };
  }

  isLoneFoeNear(): boolean {
    const { inRange, target } = this.look();
    const { packSize, spacing } = this.situation.config.survivor;
    return target !== undefined && target.distance < spacing && inRange.length < packSize;
  }

  private isReady(skill: number): boolean {
    return this.situation.gear.abilities[skill].castable;
  }

  private look() {
    if (this.sighted) return this.sighted;
    const { me, foes, terrain, config } = this.situation;
    const inRange = foes.filter((foe) => foe.distance <= config.player.projectile.range);
    return (this.sighted = { inRange, target: inRange.find((foe) => terrain.canSee(me, foe)) });
  }
}
