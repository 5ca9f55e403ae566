import { distanceBetween, type PickupView } from '@isorama/sim-core';
import type { Plan } from '../plan';
import { Danger, type Situation } from '../situation';

function isUseful({ gear, config }: Situation, { kind }: PickupView): boolean {
  if (kind === 'health' || kind === 'mana') return gear.flasks[kind].count < config.flasks.capacity;
  return kind === 'gold';
}

/** Sends navigation for the nearest drop that it can use and that no foe is guarding. */
export function loot(situation: Situation): Plan {
  const { me, foes, drops, danger, terrain, config } = situation;
  if (danger > Danger.Low) return {};
  const drop = drops
    .filter((each) => isUseful(situation, each))
    .sort((a, b) => distanceBetween(a, me) - distanceBetween(b, me))
    .find(
      (each) =>
        foes.every((foe) => distanceBetween(foe, each) > config.survivor.spacing) &&
        terrain.canReach(me, each),
    );
  return drop ? { errand: { mode: 'entity', id: drop.id, at: { x: drop.x, y: drop.y } } } : {};
}
