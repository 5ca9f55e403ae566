import { directionTo, dot } from '@isorama/sim-core';
import { Skill } from '../../input/adapter';
import type { Foe, Situation } from '../situation';
import { safestWay } from '../ways';

/** Whether foes stand on opposite sides, near enough to close in. */
export function isFlanked({ me, foes, config }: Situation): boolean {
  const near = foes
    .filter((foe) => foe.weight > 0 && foe.distance < 1.5 * config.survivor.spacing)
    .map((foe) => directionTo(me, foe));
  return near.some((direction) => dot(direction, near[0]) < -0.5);
}

/** The foes in view that are inside its spacing. */
export const crowdingFoes = ({ me, foes, terrain, config }: Situation): Foe[] =>
  foes.filter(
    (foe) => foe.weight > 0 && foe.distance < config.survivor.spacing && terrain.canSee(me, foe),
  );

export function isLoneFoeComing(situation: Situation): boolean {
  const { gear, config } = situation;
  const near = gear.abilities[Skill.Melee].castable ? crowdingFoes(situation) : [];
  return near.length === 1 && near[0].distance > config.player.melee.range;
}

export const wayToRoom = (situation: Situation): number =>
  safestWay(situation, situation.threatMap, situation.config.survivor.spacing);
