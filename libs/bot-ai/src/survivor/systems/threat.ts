import type { Plan } from '../plan';
import { Danger, mapThreat, type Situation } from '../situation';
import { safestWay } from '../ways';

const NEAR_WEIGHT = 2;

export const isHurt = ({ me, config }: Situation): boolean =>
  me.health < config.survivor.healthFlaskBelow * me.maxHealth;

/** Runs when danger is high, or when it is badly hurt and anything is near. */
export function threat(situation: Situation): Plan {
  const { danger, me, foes, threatMap, config } = situation;
  if (danger < (isHurt(situation) ? Danger.Low : Danger.High)) return {};
  // It looks a long run ahead as well as a short one, so as not to flee into another group.
  const { threatRange } = config.survivor;
  const farther = mapThreat(me, foes, threatRange / 2, threatRange);
  const both = threatMap.map((near, index) => NEAR_WEIGHT * near + farther[index]);
  return { way: safestWay(situation, both, threatRange / 2) };
}
