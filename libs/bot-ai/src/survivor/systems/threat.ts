import { mapThreat, type Situation } from '../situation';
import { safestWay } from '../ways';

const NEAR_WEIGHT = 2;

export const isHurt = ({ me, config }: Situation): boolean =>
  me.health < config.survivor.healthFlaskBelow * me.maxHealth;

/** It looks a long run ahead as well as a short one, so as not to flee into another group. */
export function wayToFlee(situation: Situation): number {
  const { me, foes, threatMap, config } = situation;
  const { threatRange } = config.survivor;
  const farther = mapThreat(me, foes, threatRange / 2, threatRange);
  const both = threatMap.map((near, index) => NEAR_WEIGHT * near + farther[index]);
  return safestWay(situation, both, threatRange / 2);
}
