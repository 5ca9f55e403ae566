import { decide } from '@isorama/bot-ai';
import type { Level } from '@isorama/packs';
import { TICKS_PER_SECOND, toTicks } from '@isorama/sim-core';
import { armiesOf, onlooker, widened } from '../commanders/armies';
import { roundRobin, strategyTable } from '../commanders/round-robin';
import { mean, median, printTable, race, timeMs } from '../measure';
import { levelOf } from '../scenarios';

const ROUNDS = 4;
const BATTLE_TICKS = toTicks(120);
const SAMPLED_TICKS = toTicks(12);

/** CPU time is of the whole process, so it includes the compiler and the collector. */
function battle(level: Level, size: number) {
  const match = armiesOf(level, size);
  const units: number[] = [];
  const before = process.cpuUsage();
  const wallMs = timeMs(() => {
    while (match.tick < BATTLE_TICKS) units.push(match.run(match.tick + 600).units);
  });
  const { user, system } = process.cpuUsage(before);
  const playedMs = (1000 * BATTLE_TICKS) / TICKS_PER_SECOND;
  return {
    'Units a team': mean(units) / 2,
    Deaths: match.result().teams.reduce((sum, { deaths }) => sum + deaths, 0),
    'ms a tick': wallMs / BATTLE_TICKS,
    'Times real time': playedMs / wallMs,
    'By CPU time': playedMs / ((user + system) / 1000),
  };
}

/** Times briefings and decisions from the opening of a battle on each field, side by side. */
function thinking(fields: [level: Level, size: number][]) {
  const samples = fields.map(([level, size]) => {
    const match = armiesOf(level, size);
    const { commander, jobs } = onlooker();
    while (match.tick < SAMPLED_TICKS) {
      commander.think(match.sim.observation);
      match.step();
    }
    return () =>
      jobs.forEach((job) => {
        match.sim.observation.troops();
        decide(job);
      });
  });
  const times = race(21, Object.fromEntries(samples.entries()));
  const decisions = SAMPLED_TICKS / toTicks(0.3);
  return fields.map(([{ grid }, size], index) => ({
    Map: `${grid?.width}×${grid?.height}`,
    'Units a team': size,
    'µs a decision': (1000 * times[index]) / decisions,
    'µs a unit': (1000 * times[index]) / decisions / size,
  }));
}

export async function run(): Promise<void> {
  const level = await levelOf('skirmish');
  printTable([500, 2000].map((size) => battle(level, size)));
  printTable(
    thinking([
      ...[125, 500, 2000, 8000].map((size): [Level, number] => [level, size]),
      ...[500, 2000].map((side): [Level, number] => [widened(level, side), 500]),
    ]),
  );

  const games = roundRobin(level, ROUNDS);
  const winsOf = (team: number) => games.filter(({ winner }) => winner === team).length;
  printTable([
    {
      Matches: games.length,
      'Won within 20 minutes, %': (100 * (winsOf(0) + winsOf(1))) / games.length,
      'By team 0': winsOf(0),
      'By team 1': winsOf(1),
      'Median, minutes': median(games.map(({ minutes }) => minutes)),
    },
  ]);
  printTable(strategyTable(games));
}
