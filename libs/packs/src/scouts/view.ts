import {
  lengthOf,
  POSES,
  toTicks,
  WALK_SHARE,
  type CoreFrame,
  type CoreFrameUnits,
} from '@isorama/sim-core';
import type { Limb, Scout, ScoutAction, ScoutsWorld } from './scout';

export interface ScoutView extends Pick<
  Scout,
  'crouched' | 'weapon' | 'loaded' | 'ammo' | 'armour' | 'succeeded'
> {
  /** What each limb is busy with. */
  doing: Record<Limb, ScoutAction | undefined>;
}

/** It shares its parts with the scout. */
export function scoutView(scout: Scout): ScoutView {
  const { crouched, weapon, loaded, ammo, armour, succeeded, legs, head, hands } = scout;
  return {
    crouched,
    weapon,
    loaded,
    ammo,
    armour,
    succeeded,
    doing: { legs, head, hands },
  };
}

/** What a unit gives away of itself. */
export interface Signs {
  /** Whether it went anywhere in the last tick, other than by being jostled. */
  moving: boolean;
  /** How far away it can be heard, through walls too; 0 while it is silent. */
  noiseRange: number;
}

export function signsOf({ units, state, config }: ScoutsWorld, slot: number): Signs {
  const { footstepRange, fightRange, noiseSeconds, weapons } = config.scouts;
  const scout = state.scouts.get(units.id[slot]);
  const moved = lengthOf(units.x[slot] - units.lastX[slot], units.y[slot] - units.lastY[slot]);
  const moving = moved > WALK_SHARE * units.stride[slot];
  const rustles = (moving || scout?.hands?.action === 'reload') && !scout?.crouched;
  const fights = state.tick - units.struckAt[slot] <= toTicks(noiseSeconds);
  const fightNoise = scout ? weapons[scout.weapon].noiseRange : fightRange;
  return { moving, noiseRange: Math.max(rustles ? footstepRange : 0, fights ? fightNoise : 0) };
}

/** How high a scout is, as a share of a jump's top. */
function liftOf({ legs }: Scout): number {
  const share = legs?.action === 'jump' ? legs.ticksLeft / legs.ticks : 0;
  return 4 * share * (1 - share);
}

const [IDLE, SIT, FALL] = (['idle', 'sit', 'fall'] as const).map((pose) => POSES.indexOf(pose));

export function frameScouts(world: ScoutsWorld, frame: CoreFrame, indexes: Int32Array): void {
  const units: CoreFrameUnits & { lift?: Float32Array } = frame.units;
  for (const [id, scout] of world.state.scouts) {
    const index = indexes[world.slotOfId.get(id) ?? 0];
    if (scout.crouched && units.pose[index] === IDLE) units.pose[index] = SIT;
    const lift = units.pose[index] === FALL ? 0 : liftOf(scout);
    if (lift > 0) (units.lift ??= new Float32Array(units.count))[index] = lift;
  }
}
