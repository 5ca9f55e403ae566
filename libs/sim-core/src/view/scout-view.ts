import { toTicks } from '../config/schema';
import type { Limb, Scout, ScoutAction } from '../rules/scouts/scout';
import { lengthOf } from '../space/points';
import type { World } from '../world';

/** Less than this share of its speed is only being jostled. */
export const WALK_SHARE = 0.2;

export interface ScoutView extends Pick<
  Scout,
  'crouched' | 'weapon' | 'loaded' | 'ammo' | 'armour' | 'succeeded'
> {
  /** What each limb is busy with. */
  doing: Record<Limb, ScoutAction | undefined>;
}

export function scoutView(scout: Scout): ScoutView {
  const { crouched, weapon, loaded, ammo, armour, succeeded, legs, head, hands } = scout;
  return {
    crouched,
    weapon,
    loaded: { ...loaded },
    ammo,
    armour,
    succeeded: { ...succeeded },
    doing: { legs: legs && { ...legs }, head: head && { ...head }, hands: hands && { ...hands } },
  };
}

/** What a unit gives away of itself. */
export interface Signs {
  /** Whether it went anywhere in the last tick, other than by being jostled. */
  moving: boolean;
  /** How far away it can be heard, through walls too; 0 while it is silent. */
  noiseRange: number;
}

export function signsOf({ units, state, config }: World, slot: number): Signs {
  const { footstepRange, fightRange, noiseSeconds, weapons } = config.scouts;
  const scout = state.gear.get(units.id[slot])?.scout;
  const moved = lengthOf(units.x[slot] - units.lastX[slot], units.y[slot] - units.lastY[slot]);
  const moving = moved > WALK_SHARE * units.stride[slot];
  const rustles = (moving || scout?.hands?.action === 'reload') && !scout?.crouched;
  const fights = state.tick - units.struckAt[slot] <= toTicks(noiseSeconds);
  const fightNoise = scout ? weapons[scout.weapon].noiseRange : fightRange;
  return { moving, noiseRange: Math.max(rustles ? footstepRange : 0, fights ? fightNoise : 0) };
}

/** How high a scout is, as a share of a jump's top. */
export function liftOf({ legs }: Scout): number {
  const share = legs?.action === 'jump' ? legs.ticksLeft / legs.ticks : 0;
  return 4 * share * (1 - share);
}
