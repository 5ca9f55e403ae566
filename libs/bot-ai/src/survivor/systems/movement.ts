import { directionTo, dot } from '@isorama/sim-core';
import { Skill } from '../../input/adapter';
import type { Plan } from '../plan';
import type { Situation } from '../situation';
import { safestWay } from '../ways';

/** Whether foes stand on opposite sides, near enough to close in. */
function isFlanked({ me, foes, config }: Situation): boolean {
  const near = foes
    .filter((foe) => foe.weight > 0 && foe.distance < 1.5 * config.survivor.spacing)
    .map((foe) => directionTo(me, foe));
  return near.some((direction) => dot(direction, near[0]) < -0.5);
}

/** Backs away from a foe that is too near, but lets a lone one come to a ready melee blow. */
export function movement(situation: Situation): Plan {
  const { foes, gear, config, terrain, me, zones } = situation;
  const { spacing } = config.survivor;
  const near = foes.filter(
    (foe) => foe.weight > 0 && foe.distance < spacing && terrain.canSee(me, foe),
  );
  if (!isFlanked(situation)) {
    if (near.length === 0) return {};
    const canMelee = config.survivor.systems.combat && gear.abilities[Skill.Melee].castable;
    if (near.length === 1 && canMelee && near[0].distance > config.player.melee.range)
      return zones.isHarmed(me) ? {} : { way: -1 };
  }
  return { way: safestWay(situation, situation.threatMap, spacing) };
}
