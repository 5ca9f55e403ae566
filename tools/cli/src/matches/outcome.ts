import type { MatchResult } from '@isorama/match';
import { nameText, oneLine } from '@isorama/playtest';
import { TICKS_PER_SECOND } from '@isorama/sim-core';

function outcomeOf({ winner, ending }: MatchResult, over: boolean): string {
  const won = winner !== null && `Team ${winner} won`;
  if (ending === null) return won || (over ? 'A draw' : 'Still undecided');
  return `${won ? `${won}, ending` : 'It ended'} in ${nameText(ending)}`;
}

export function describeOutcome(result: MatchResult, over: boolean): string[] {
  const { ticks, units, teams, metrics } = result;
  const recorded = Object.entries(metrics).map(
    ([name, total]) => `${oneLine(name)} ${Number(total.toPrecision(12))}`,
  );
  return [
    `${outcomeOf(result, over)} after ${ticks} ticks (${(ticks / TICKS_PER_SECOND).toFixed(1)} s), with ${units} alive.`,
    ...teams.flatMap(({ kills, deaths }, team) =>
      kills + deaths > 0 ? `Team ${team}: ${kills} kills, ${deaths} deaths` : [],
    ),
    ...(recorded.length > 0 ? [`Recorded: ${recorded.join(', ')}`] : []),
  ];
}
