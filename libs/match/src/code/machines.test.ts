import { unpackSensors } from '@isorama/sim-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { levelOf, node, unit } from '../../../packs/src/arena.testkit';
import { Match } from '../match';
import { generateMachine, TickedActor } from './machines.testkit';

const TICKS = 150;
const RUNS = 60;
const anyCase = [fc.nat(), fc.integer({ min: 0, max: TICKS - 1 })];

function mindOf({ sim }, id) {
  const { memo, memory } = sim.mindOf(id);
  const active = memo.states[memory.state].nodes.map((each) => each.id).sort();
  return { active, context: memory.notes?.context ?? {} };
}

/**
 * Plays a match beside one that never sleeps, and beside an actor for each of `ids`. At one tick it
 * goes on in a new match, with a new machine of which nothing is remembered.
 */
function compare({ seed, restoreAt, ids, kind, matchWith, eventsOf }) {
  const [heard, told] = [[], []];
  const machineWith = (log) => generateMachine(seed, { ...kind, log });
  const start = () =>
    matchWith(
      machineWith((line) => heard.push(line)),
      {},
    );
  const wakeful = matchWith(
    machineWith(() => {}),
    { sleep: false },
  );
  const actors = ids.map(() => new TickedActor(machineWith((line) => told.push(line))));
  let match = start();
  for (let tick = 0; tick < TICKS; tick++) {
    if (tick === restoreAt) {
      const snapshot = structuredClone(match.snapshot());
      (match = start()).restore(snapshot);
    }
    match.step();
    wakeful.step();
    const expected = ids.map((id, index) => actors[index].advance(...eventsOf(wakeful, id, tick)));
    expect(
      ids.map((id) => mindOf(match, id)),
      `tick ${tick}`,
    ).toEqual(expected);
    // Signals go to all units before any gets its tick, so only with one is the order the same.
    const sorted = (lines) =>
      lines
        .splice(0)
        .map(String)
        .sort(ids.length > 1 ? undefined : () => 0);
    expect(sorted(heard), `tick ${tick}`).toEqual(sorted(told));
  }
  expect(match.sim.hash()).toBe(wakeful.sim.hash());
}

const readingsAt = (id, tick) => ({
  lit: (tick + 5 * id) % 23 < 9,
  warm: Math.floor(tick / 11 + id) % 2 === 0,
  level: (Math.floor(tick / 7) * 3 + id) % 6,
  spot: tick % 4 === 0 ? null : { x: tick, y: id },
});
const signalsAt = (tick) => (tick % 17 === 5 ? [{ n: tick, type: 'ping' }] : []);

test('any machine of a game’s role does what a real actor does, and goes on from a restore', () => {
  const sensors = Object.keys(readingsAt(0, 0)).map((name) => [
    name,
    (self, world) => readingsAt(self.id, world.tick)[name],
  ]);
  fc.assert(
    fc.property(...anyCase, (seed, restoreAt) => {
      const ids = seed % 3 === 0 ? [1, 2, 3] : [1];
      const level = levelOf({ units: ids.map((id) => node(500 * id, 500, { role: 'pawn' })) });
      const gameWith = (machine) => ({
        roles: { pawn: { machine, sensors: Object.fromEntries(sensors) } },
        signals: ['ping', 'poke', 'late'],
        phases: {
          start: (world) => signalsAt(world.tick).forEach(({ type, n }) => world.emit(type, { n })),
        },
      });
      compare({
        ...{ seed, restoreAt, ids, kind: { flags: ['lit', 'warm'] } },
        matchWith: (machine, options) =>
          new Match({ level }, { ...options, game: gameWith(machine) }),
        eventsOf: (_, id, tick) => [readingsAt(id, tick), signalsAt(tick)],
      });
    }),
    { numRuns: RUNS, endOnFailure: true },
  );
});

test('any machine with no context does so for a monster, whether or not it sleeps', () => {
  const level = levelOf({
    units: [
      unit('survivor', 1000, 1000, { health: 1e9 }),
      unit('monster', 1500, 1000, { health: 1e9 }),
      unit('monster', 4000, 1000),
    ],
  });
  const config = { 'survivor.sightRange': 1e4, 'player.speed': 1500 };
  const kind = {
    plain: true,
    flags: ['foeInSight', 'foeInReach', 'blowReady'],
    roleActions: ['chase', 'strike'],
  };
  fc.assert(
    fc.property(...anyCase, (seed, restoreAt) =>
      compare({
        ...{ seed, restoreAt, ids: [2, 3], kind },
        matchWith: (monster, options) =>
          new Match({ level, config }, { ...options, machines: { monster } }),
        eventsOf({ sim }, id) {
          const { memo, memory } = sim.mindOf(id);
          return [unpackSensors(memo.mind, memory.sensors)];
        },
      }),
    ),
    { numRuns: RUNS / 2, endOnFailure: true },
  );
});
