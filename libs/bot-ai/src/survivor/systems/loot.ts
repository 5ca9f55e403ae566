import type { PickupView } from '@isorama/packs';
import { distanceBetween, pointAt } from '@isorama/sim-core';
import { isNear } from '../../cells';
import { errandKey, isShunned, type Agenda } from '../destinations';
import type { Errand } from '../plan';
import { Danger, type Situation } from '../situation';

function isUseful({ gear, config }: Situation, { kind }: PickupView): boolean {
  if (kind === 'health' || kind === 'mana') return gear.flasks[kind].count < config.flasks.capacity;
  return kind === 'gold';
}

const errandTo = (drop: PickupView): Errand => ({ mode: 'entity', id: drop.id, at: pointAt(drop) });

/** The nearest drop in view that it can use and that no foe is guarding. */
export function dropToFetch(situation: Situation, memory: Agenda): Errand | undefined {
  const { me, foes, drops, danger, terrain, config, world } = situation;
  if (danger > Danger.Low) return undefined;
  const isWanted = (drop: PickupView) =>
    isUseful(situation, drop) &&
    foes.every((foe) => foe.weight === 0 || !isNear(foe, drop, config.survivor.spacing)) &&
    !isShunned(situation, memory, errandKey(errandTo(drop)));

  // The way to a drop may lead out of sight of it, or past a nearer one.
  const fetching = memory.trip?.id && world.pickup(memory.trip.id);
  if (fetching && isWanted(fetching)) return errandTo(fetching);
  const drop = drops
    .toSorted((a, b) => distanceBetween(a, me) - distanceBetween(b, me))
    .find((each) => isWanted(each) && terrain.canSee(me, each) && terrain.canReach(me, each));
  return drop && errandTo(drop);
}
