import type { Plan } from '../plan';
import { Danger, type Situation } from '../situation';
import { safestWay } from '../ways';

/** Runs when danger is high, or when it is badly hurt and anything is near. */
export function threat(situation: Situation): Plan {
  const { danger, me, config } = situation;
  const isHurt = me.health < config.survivor.healthFlaskBelow * me.maxHealth;
  if (danger < (isHurt ? Danger.Low : Danger.High)) return {};
  return { way: safestWay(situation, config.survivor.threatRange) };
}
