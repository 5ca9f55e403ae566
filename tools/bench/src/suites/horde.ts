import { detourCrowd } from '../horde/detour';
import { bareLoop, xstateActors, yukaVehicles } from '../horde/peers';
import { printTable, race, times } from '../measure';
import { microsecondsOf } from '../nav/timing';
import { otherBuild } from '../other-build';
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

/** The same horde in another build of Isorama, if one is named. */
async function otherHorde() {
  const other = await otherBuild();
  const scenario = other?.SCENARIOS.horde;
  if (!other || !scenario || !('level' in scenario)) return undefined;
  const match = new other.Match({ level: scenario.level });
  match.run(WARM_UP_TICKS);
  return times(TICKS, () => match.step());
}

export async function run(): Promise<void> {
  const [small, usual, large] = [
    await horde(COUNT / 10),
    await horde(COUNT),
    await horde(COUNT * 10),
  ];
  const other = await otherHorde();
  const ms = race(
    15,
    {
      other: other ?? (() => {}),
      small: small.ticks,
      usual: usual.ticks,
      large: large.ticks,
      actors: times(PEER_TICKS, xstateActors(COUNT)),
      detour: times(PEER_TICKS, await detourCrowd(usual.match)),
      yuka: times(PEER_TICKS, yukaVehicles(COUNT)),
      bare: times(TICKS, bareLoop(COUNT)),
    },
    (work) => microsecondsOf(work) / 1000,
  );

  const row = (work: string, perTick: number) => ({
    [`${COUNT} enemies`]: work,
    'ms a tick': perTick,
    'times ours': perTick / (ms.usual / TICKS),
  });
  printTable([
    row('A whole horde tick', ms.usual / TICKS),
    ...(other ? [row('The same in the other build', ms.other / TICKS)] : []),
    row('A tick event to each xstate actor', ms.actors / PEER_TICKS),
    row('Detour’s crowd, with separation only', ms.detour / PEER_TICKS),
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
