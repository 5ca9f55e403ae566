import type { LevelCommander, SimConfig, Strategy } from '@isorama/packs';
import { toTicks } from '@isorama/sim-core';

export type Tuning = Omit<SimConfig['commanders'], 'strategies'>;
export type Personality = Pick<LevelCommander, 'aggression' | 'defense' | 'harassment'>;

/** A strategy's modifiers, shifted by a personality. */
export type Doctrine = SimConfig['commanders']['strategies'][Strategy];

export function doctrineOf(
  { strategies, modifierShift, thresholdShift }: SimConfig['commanders'],
  strategy: Strategy,
  personality: Personality,
): Doctrine {
  const base = strategies[strategy];
  const boldness = 2 * personality.aggression - 1;
  const caution = 2 * personality.defense - 1;
  return {
    aggression: base.aggression * (1 + modifierShift * boldness),
    defense: base.defense * (1 + modifierShift * caution),
    expansion: base.expansion,
    production: base.production,
    force: base.force * (1 - thresholdShift * boldness),
    retreat: base.retreat * (1 + thresholdShift * caution),
    harassment: Math.max(base.harassment, personality.harassment),
  };
}

/** Rounds down, but not a product of decimals that is only a rounding error short. */
export const wholeOf = (value: number): number => Math.floor(value + 1e-9);

/** Falls from 1 to 0 as a match wears on, or two careful commanders would never come to blows. */
export const patienceAt = ({ patienceSeconds }: Tuning, tick: number): number =>
  patienceSeconds > 0 ? Math.max(0, 1 - tick / Math.max(1, toTicks(patienceSeconds))) : 1;

/** The fewest soldiers that it attacks with. */
export const smallestAttack = ({ attackForce }: Tuning, { force }: Doctrine): number =>
  Math.max(1, wholeOf(attackForce * force));
