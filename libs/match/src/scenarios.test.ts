import { distanceBetween } from '@isorama/sim-core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Match, matchOf, playReplay, readReplay, Timeline, writeReplay } from './index';
import { quickScenarios, scenarioLevel } from './scenarios.testkit';

const TICKS = 900;
const TEN_MINUTES = 36_000;

describe.each(await quickScenarios())('$name', ({ setup }) => {
  const timeline = new Timeline(new Match(setup));
  const hashes = [timeline.match.sim.hash()];
  while (timeline.end < TICKS && !timeline.match.over) {
    timeline.step();
    hashes.push(timeline.match.sim.hash());
  }
  const last = hashes.length - 1;
  const anyTick = fc.integer({ min: 0, max: last });

  test('another seed gives another match', () => {
    const [one, other] = [1, 2].map((seed) => new Match({ ...setup, seed }));
    expect(one.run(last).hash).toBe(hashes[last]);
    other.run(last);
    expect(other.sim.frame().units.x).not.toEqual(one.sim.frame().units.x);
  });

  test('a snapshot at any tick, restored into a new match, plays on to the same hash', () => {
    fc.assert(
      fc.property(anyTick, (tick) => {
        const original = new Match(setup);
        original.run(tick);
        const copy = new Match(setup);
        copy.restore(structuredClone(original.snapshot()));
        expect(copy.sim.hash()).toBe(hashes[tick]);
        expect(copy.run(last).hash).toBe(hashes[last]);
      }),
      { numRuns: 2 },
    );
  });

  test('seeking to any tick matches playing straight there', () => {
    fc.assert(
      fc.property(anyTick, (tick) => {
        timeline.seek(tick);
        expect(timeline.match.sim.hash()).toBe(hashes[tick]);
      }),
      { numRuns: 10 },
    );
  });

  test('its replay matches with the bots off, and with them run again', () => {
    const replay = readReplay(
      new TextEncoder().encode(writeReplay(timeline.toReplay())),
      'match.replay',
    );
    const played = playReplay(replay, { verify: true });
    expect([played.sim.hash(), played.controllers()]).toEqual([hashes[last], []]);
    expect(matchOf(replay, true).run(last).hash).toBe(hashes[last]);
  });
});

test('the survivor lives through ten minutes, explores all the while, and is never still for long', async () => {
  const match = new Match({ level: await scenarioLevel('survival'), seed: 7 });
  const squares = new Set();
  let still = { x: 0, y: 0, since: 0 };
  for (let seen = 0; match.tick < TEN_MINUTES; match.step()) {
    const me = match.sim.observation.unit(1);
    squares.add(`${Math.floor(me.x / 500)},${Math.floor(me.y / 500)}`);
    if (distanceBetween(me, still) > 100) still = { ...me, since: match.tick };
    if (me.health <= 0 || match.tick - still.since > 300)
      expect.fail(`Dead or stuck at tick ${match.tick}`);
    if (match.tick % 3600 !== 3599) continue;
    expect(squares.size - seen).toBeGreaterThan(15);
    seen = squares.size;
  }
  const { width, height } = match.sim.grid();
  expect(Math.max(width, height)).toBeLessThanOrEqual(1000);
});

test('over ten minutes of the bridge, crew keep to their own stations, and no one is stuck', async () => {
  const level = await scenarioLevel('bridge');
  const match = new Match({ level });
  const { observation } = match.sim;
  const { grid, furniture } = level;
  const cellOf = ({ x, y }, scale = 1) =>
    (Math.floor(y * scale) - grid.y) * grid.width + Math.floor(x * scale) - grid.x;
  const crew = observation.units().filter(({ role }) => role === 'crew');
  expect(crew.length).toBeGreaterThan(furniture.filter(({ job }) => job !== 'none').length);

  const faults = [];
  const lastWorked = new Map();
  const stateSince = new Map();
  while (match.tick < TEN_MINUTES && faults.length === 0) {
    // Half-way through, a monster kills a few of them where they sit.
    if (match.tick === TEN_MINUTES / 2) match.send({ type: 'spawn', count: 1 });
    if (match.tick === TEN_MINUTES / 2 + 2400) match.send({ type: 'clear' });
    if (match.tick === 0)
      match.send({
        type: 'configure',
        changes: { 'match.endsOnWin': false, 'enemies.aggroRange': 1e5 },
      });
    match.step();
    for (const { subject } of match.changes) stateSince.set(subject, match.tick);

    const held = observation.stations().filter(({ holder }) => holder !== 0);
    if (new Set(held.map(({ holder }) => holder)).size < held.length) faults.push('one holds two');
    if (
      held.some(
        ({ holder }) =>
          !(
            observation.unit(holder)?.health > 0 ||
            observation.events.some(({ type }) => type === 'death')
          ),
      )
    ) {
      faults.push('held by the dead');
    }
    for (const unit of observation.units(0)) {
      const cell = cellOf(unit, 1 / level.tileUnits);
      const own = held.find(({ holder }) => holder === unit.id);
      if (grid.cells[cell] !== 0 && (!own || cellOf(own, 1 / level.tileUnits) !== cell))
        faults.push(`${unit.id} trespasses in ${unit.state}`);
      if (unit.state === 'onDuty.working') lastWorked.set(unit.id, match.tick);
      if (match.tick - (stateSince.get(unit.id) ?? 0) > 40 * 60)
        faults.push(`${unit.id} is stuck in ${unit.state}`);
    }
  }
  expect(faults, `tick ${match.tick}`).toEqual([]);
  expect(match.result().teams[0].deaths).toBeGreaterThan(0);
  for (const { id } of observation.units(0))
    expect(lastWorked.get(id)).toBeGreaterThan(TEN_MINUTES - 2 * 3600);
});

test.each([
  ['hard', 'normal'],
  ['normal', 'easy'],
])('in mirrored duels, %s beats %s from either side', async (better, worse) => {
  const level = await scenarioLevel('duel');
  const wins = Array.from({ length: 16 }, (_, game) => {
    const side = game % 2;
    const kit = game < 8 ? 'brawler' : 'kiter';
    const teams = { [side]: { kit, difficulty: better }, [1 - side]: { kit, difficulty: worse } };
    return new Match({ level, seed: game >> 1, config: { teams } }).run(7200).winner === side;
  });
  expect(wins.filter(Boolean).length).toBeGreaterThanOrEqual(0.7 * wins.length);
});
