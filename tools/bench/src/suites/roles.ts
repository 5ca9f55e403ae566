import { Match } from '@isorama/match';
import { createLevel, spawnerProperties, unitProperties } from '@isorama/packs';
import * as xstate from 'xstate';
import { GAME, MACHINES } from '../horde/own-game';
import { printTable, race, times } from '../measure';

const COUNT = 10_000;
const SIDE = 256;
const TICKS = 60;
const PEER_TICKS = 3;
const WARM_UP_TICKS = 600;

/** A thief who roams open ground, among equal numbers of each role. */
function crowdOf(...roles: string[]) {
  const at = { name: '', x: SIDE / 2, y: SIDE / 2 };
  const ring = spawnerProperties.parse({ count: COUNT / roles.length, maxRadius: SIDE / 2 - 12 });
  const level = createLevel({
    grid: { x: 0, y: 0, width: SIDE, height: SIDE, cells: new Uint8Array(SIDE * SIDE) },
    units: [{ key: '1', ...at, ...unitProperties.parse({}), role: 'thief' }],
    spawners: roles.map((role, index) => ({ key: `${index + 2}`, ...at, ...ring, role, team: 1 })),
    game: { entry: 'game.ts', sources: { 'game.ts': GAME }, imports: {} },
  });
  const match = new Match({ level });
  match.run(WARM_UP_TICKS);
  return { match, ticks: times(TICKS, () => match.step()) };
}

/** An actor of the same machine for each unit. It is only sent its tick, with nothing sensed and no one moved. */
function actorsOf(role: string): () => void {
  const machines: Record<string, xstate.AnyStateMachine> = new Function(
    'xstate',
    `${MACHINES} return machines;`,
  )(xstate);
  const clock = new xstate.SimulatedClock();
  const actors = Array.from({ length: COUNT }, () =>
    xstate.createActor(machines[role], { clock }).start(),
  );
  const tick = { type: 'tick', sensors: { arrived: false, thief: null } };
  return times(PEER_TICKS, () => actors.forEach((actor) => actor.send(tick)));
}

export function run(): void {
  const crowds = {
    guard: crowdOf('guard'),
    counter: crowdOf('counter'),
    mixed: crowdOf('guard', 'brute', 'monster', 'soldier', 'crew'),
  };
  const ms = race(15, {
    guard: crowds.guard.ticks,
    counter: crowds.counter.ticks,
    mixed: crowds.mixed.ticks,
    guardActors: actorsOf('guard'),
    counterActors: actorsOf('counter'),
  });
  const [idle, counting] = [ms.guardActors / PEER_TICKS, ms.counterActors / PEER_TICKS];
  const row = (work: string, crowd: keyof typeof crowds) => ({
    [`${COUNT} units`]: work,
    Walking: crowds[crowd].match.sim.observation.units().filter(({ step }) => step.x || step.y)
      .length,
    'ms a tick': ms[crowd] / TICKS,
    'Counting actors, times ours': counting / (ms[crowd] / TICKS),
    'Idle actors, times ours': idle / (ms[crowd] / TICKS),
  });
  printTable([
    row('A role with two sensors and context', 'guard'),
    row('The same, counting in its context on every tick', 'counter'),
    row('Five roles, two of them the game’s', 'mixed'),
  ]);
  printTable([{ 'Counting actors, ms a tick': counting, 'Idle actors, ms a tick': idle }]);
}
