import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bareLoop, xstateActors, yukaVehicles } from '../horde/peers';
import { printTable, race, times } from '../measure';
import { matchOf } from '../scenarios';

const COUNT = 10_000;
/** Long enough to hold every periodic cost, such as rebuilding the flow field. */
const TICKS = 60;
const PEER_TICKS = 3;
/** The horde has closed in by then, which is when it costs most. */
const WARM_UP_TICKS = 900;

async function horde(count: number) {
  const match = await matchOf('horde', { config: { 'enemies.count': count } });
  match.run(WARM_UP_TICKS);
  return { match, ticks: times(TICKS, () => match.step()) };
}

/** The same horde in another build of Isorama, whose folder `ISORAMA_BENCH_BASE` names. */
async function otherHorde(folder: string) {
  const file = pathToFileURL(resolve(folder, 'dist/lib/match.js')).href;
  const { Match, SCENARIOS }: typeof import('@isorama/match') = await import(file);
  const { horde: scenario } = SCENARIOS;
  if (!('level' in scenario)) throw new Error(`${folder} has no horde.`);
  const match = new Match({ level: scenario.level });
  match.run(WARM_UP_TICKS);
  return times(TICKS, () => match.step());
}

export async function run(): Promise<void> {
  const [small, usual, large] = [
    await horde(COUNT / 10),
    await horde(COUNT),
    await horde(COUNT * 10),
  ];
  const base = process.env.ISORAMA_BENCH_BASE;
  const ms = race(15, {
    other: base ? await otherHorde(base) : () => {},
    small: small.ticks,
    usual: usual.ticks,
    large: large.ticks,
    actors: times(PEER_TICKS, xstateActors(COUNT)),
    yuka: times(PEER_TICKS, yukaVehicles(COUNT)),
    bare: times(TICKS, bareLoop(COUNT)),
  });

  const row = (work: string, perTick: number) => ({
    [`${COUNT} enemies`]: work,
    'ms a tick': perTick,
    'times ours': perTick / (ms.usual / TICKS),
  });
  printTable([
    row('A whole horde tick', ms.usual / TICKS),
    ...(base ? [row('The same in the other build', ms.other / TICKS)] : []),
    row('A tick event to each xstate actor', ms.actors / PEER_TICKS),
    row('Yuka', ms.yuka / PEER_TICKS),
    row('A bare loop', ms.bare / TICKS),
  ]);

  const sizes = [
    [small, ms.small],
    [usual, ms.usual],
    [large, ms.large],
  ] as const;
  printTable(
    sizes.map(([{ match }, total], index) => {
      const { chasing, attacking } = match.sim.stateCounts().enemy;
      return {
        Enemies: match.sim.standing().units - 1,
        'Chasing or attacking': chasing + attacking,
        'ms a tick': total / TICKS,
        'times the row above': index > 0 ? total / sizes[index - 1][1] : '',
      };
    }),
  );
}
