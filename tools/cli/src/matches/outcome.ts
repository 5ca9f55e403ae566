import type { MatchResult } from '@isorama/match';
import { TICKS_PER_SECOND } from '@isorama/sim-core';

export function describeOutcome(
  { ticks, winner, units, teams }: Omit<MatchResult, 'ending' | 'metrics'>,
  over: boolean,
): string[] {
  const outcome = winner !== null ? `Team ${winner} won` : over ? 'A draw' : 'Still undecided';
  return [
    `${outcome} after ${ticks} ticks (${(ticks / TICKS_PER_SECOND).toFixed(1)} s), with ${units} alive.`,
    ...teams.map(({ kills, deaths }, team) => `Team ${team}: ${kills} kills, ${deaths} deaths`),
  ];
}
