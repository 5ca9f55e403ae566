import { commanderSubject, Match } from '@isorama/match';
import { STRATEGIES, type Level, type Strategy } from '@isorama/packs';
import { TICKS_PER_SECOND, toTicks, type ConfigOverrides } from '@isorama/sim-core';
import { mean, median } from '../measure';

const LIMIT_TICKS = toTicks(20 * 60);
/** Armies and expansions are compared over the opening, before winning or losing decides them. */
const OPENING_TICKS = toTicks(60);

/** How one side played one match. */
export interface Side {
  strategy: Strategy;
  won: boolean;
  /** Undefined if it never attacked. */
  firstAttack?: { seconds: number; soldiers: number };
  /** The most soldiers that it had at once, and the buildings that it captured, in the opening. */
  army: number;
  captured: number;
  attacks: number;
  retreats: number;
  raids: number;
  recoveries: number;
}

export interface Game {
  winner: number | null;
  minutes: number;
  sides: Side[];
}

export function playGame(
  level: Level,
  strategies: Strategy[],
  seed: number,
  config: ConfigOverrides = {},
): Game {
  const teams = Object.fromEntries(strategies.map((strategy, team) => [team, { strategy }]));
  const match = new Match({ level, seed, config: { ...config, teams } });
  const { observation } = match.sim;
  const seen = strategies.map((): Pick<Side, 'firstAttack' | 'army' | 'captured'> => ({
    army: 0,
    captured: 0,
  }));

  while (!match.over && match.tick < LIMIT_TICKS) {
    match.step();
    for (const { subject, text } of match.orders) {
      const soldiers = /^Attack .* with (\d+)$/.exec(text)?.[1];
      const side = seen.find((_, team) => commanderSubject(team) === subject);
      if (side && soldiers)
        side.firstAttack ??= { seconds: match.tick / TICKS_PER_SECOND, soldiers: +soldiers };
    }
    if (match.tick > OPENING_TICKS) continue;
    for (const { type, team } of observation.events)
      if (type === 'buildingCaptured') seen[team].captured++;
    if (match.tick % TICKS_PER_SECOND === 0)
      seen.forEach(
        (side, team) => (side.army = Math.max(side.army, observation.units(team).length)),
      );
  }

  const { winner } = match.result();
  const controllers = new Map(match.controllers());
  const sides = strategies.map((strategy, team) => {
    const fields = controllers.get(commanderSubject(team))?.report?.(observation).fields ?? {};
    return {
      strategy,
      won: winner === team,
      ...seen[team],
      attacks: Number(fields.Attacks),
      retreats: Number(fields.Retreats),
      raids: Number(fields.Raids),
      recoveries: Number(fields.Recoveries),
    };
  });
  return { winner, minutes: match.tick / toTicks(60), sides };
}

/** Every strategy against every strategy, itself included, from both sides, on `rounds` seeds each. */
export function roundRobin(level: Level, rounds: number, config?: ConfigOverrides): Game[] {
  const pairs = STRATEGIES.flatMap((first) => STRATEGIES.map((second) => [first, second]));
  return Array.from({ length: rounds * pairs.length }, (_, index) =>
    playGame(level, pairs[index % pairs.length], index + 1, config),
  );
}

/** A row for each strategy. */
export function strategyTable(games: readonly Game[]) {
  return STRATEGIES.map((strategy) => {
    const sides = games.flatMap((game) => game.sides).filter((side) => side.strategy === strategy);
    const firsts = sides.flatMap(({ firstAttack }) => firstAttack ?? []);
    const meanOf = (valueOf: (side: Side) => number) => mean(sides.map(valueOf));
    return {
      Strategy: strategy,
      'Wins, %': 100 * meanOf(({ won }) => +won),
      'First attack, s': median(firsts.map(({ seconds }) => seconds)),
      'Its size': median(firsts.map(({ soldiers }) => soldiers)),
      Army: meanOf(({ army }) => army),
      Captures: meanOf(({ captured }) => captured),
      Attacks: meanOf(({ attacks }) => attacks),
      Retreats: meanOf(({ retreats }) => retreats),
      Raids: meanOf(({ raids }) => raids),
      Recoveries: meanOf(({ recoveries }) => recoveries),
    };
  });
}
