import { decide } from '@isorama/bot-ai';
import { commanderProperties, levelEdit } from '@isorama/packs';
import { createRandom } from '@isorama/sim-core';
import { describe, expect, test } from 'vitest';
import { gridOf, levelOf, node, openGrid } from '../../../packs/src/arena.testkit';
import { Timeline } from '../history/timeline';
import { Match } from '../match';
import { readReplay, writeReplay } from '../replay/file';
import { playReplay } from '../replay/play';
import { scenarioLevel } from '../scenarios.testkit';
import { commanderSubject } from '../seats/subject';
import { inspect } from '../seats/inspect';
import { CommanderPool } from './pool';

const commander = (team, rest) => node(0, 0, commanderProperties.parse({ team, ...rest }));
const barracks = (team, x, y) => node(x, y, { kind: 'barracks', team });

const level = levelOf({
  grid: openGrid(30),
  commanders: [commander(0, { strategy: 'harasser' }), commander(1)],
  buildings: [barracks(0, 350, 350), barracks(1, 2650, 2650), node(2500, 500, { kind: 'depot' })],
});
const TICKS = 1800;
const inline = new Match({ level }).run(TICKS);

const fieldsOf = (match, team) =>
  new Map(match.controllers()).get(commanderSubject(team)).report(match.sim.observation).fields;

/** A pool whose workers answer after `delayMs()`, and a count of their jobs. */
function slowPool(delayMs) {
  const jobs = { answered: 0, mostInFlight: 0, workers: 0 };
  const pool = new CommanderPool(({ onDecision }) => {
    let inFlight = 0;
    jobs.workers++;
    return {
      postMessage(job) {
        const copy = structuredClone(job);
        jobs.mostInFlight = Math.max(jobs.mostInFlight, ++inFlight);
        setTimeout(() => {
          inFlight--;
          jobs.answered++;
          onDecision(structuredClone(decide(copy)));
        }, delayMs());
      },
      terminate: () => jobs.workers--,
    };
  });
  return { pool, jobs };
}

describe('timing', () => {
  /** The ticks on which each team's decisions take effect. */
  function decisionTicks(setup) {
    const match = new Match({ level, ...setup });
    const ticks = [[], []];
    while (match.tick < 200) {
      match.step();
      for (const team of [0, 1])
        if (fieldsOf(match, team).Decisions > ticks[team].length) ticks[team].push(match.tick - 1);
    }
    return ticks;
  }

  test.each([
    [{}, 18],
    [{ 'commanders.thinkSeconds': 1 }, 60],
  ])('with %j they decide every %i ticks, half of that apart', (config, interval) => {
    const [blue, red] = decisionTicks({ config });
    expect(blue.map((tick) => tick - blue[0])).toEqual(blue.map((_, index) => index * interval));
    expect(Math.abs(blue[0] - red[0])).toBe(interval / 2);
  });

  test('the seed says who is first', () => {
    const firsts = [1, 2, 3, 4, 5, 6].map((seed) => decisionTicks({ seed }));
    expect(new Set(firsts.map(([blue, red]) => blue[0] < red[0])).size).toBe(2);
  });

  test('orders come exactly one interval after what they answer', () => {
    const match = new Match({ level });
    let bornAt;
    for (let order; !order;) {
      if (match.sim.observation.units(1).length > 0) bornAt ??= match.tick;
      order = match.step().find(({ type, team }) => type === 'order' && team === 1);
    }
    // The soldier appears just after one briefing, is in the next, and gets its order at the third.
    expect(match.tick - bornAt).toBe(36);
  });
});

describe('workers', () => {
  test('random delays give the inline hash, with one job in flight and a worker each', async () => {
    const random = createRandom('delays');
    const { pool, jobs } = slowPool(() => 6 * random());
    const match = new Match({ level }, { commanderPool: pool });
    expect(await match.runAsync(TICKS)).toEqual(inline);
    expect(inline.teams[0].deaths).toBeGreaterThan(0);
    expect(jobs).toMatchObject({ mostInFlight: 1, workers: 2 });
    expect(jobs.answered).toBeGreaterThanOrEqual(198);
    pool.dispose();
    expect(jobs.workers).toBe(0);
  });

  test('a late worker holds the match up, and its answer is the one obeyed', async () => {
    let answer;
    const pool = new CommanderPool(({ onDecision }) => ({
      postMessage: (job) => (answer ??= () => onDecision({ ...decide(job), notes: ['From afar'] })),
      terminate() {},
    }));
    const match = new Match({ level }, { commanderPool: pool });
    while (!match.pending()) match.step();
    const waiting = match.pending();
    answer();
    await waiting;
    match.step();
    expect(match.orders.map(({ text }) => text)).toEqual(['From afar']);
  });

  test('steps that do not wait, and seeks past a job in flight, give the same hash', async () => {
    const { pool, jobs } = slowPool(() => 0);
    const match = new Match({ level }, { commanderPool: pool });
    await match.runAsync(700);
    const snapshot = structuredClone(match.snapshot());
    match.run(1000);
    match.restore(snapshot);
    await match.runAsync(1200);
    match.run(1300);
    expect(await match.runAsync(TICKS)).toEqual(inline);
    expect(jobs).toMatchObject({ mostInFlight: 1, workers: 2 });
  });

  test.each([
    [
      'fails',
      ({ onError }) => ({
        postMessage: () => queueMicrotask(() => onError('boom')),
        terminate() {},
      }),
    ],
    [
      'cannot start',
      () => {
        throw new Error('boom');
      },
    ],
  ])('a worker that %s is reported, and the match is the same', async (_, start) => {
    const pool = new CommanderPool(start);
    const match = new Match({ level }, { commanderPool: pool });
    expect(await match.runAsync(TICKS)).toEqual(inline);
    expect(fieldsOf(match, 0).Thinks).toBe('inline, as its worker failed: boom');
    expect(pool.failures()).toHaveLength(2);
  });
});

test('a replay plays with no commander, and the debugger has their phases and orders', () => {
  const timeline = new Timeline(new Match({ level }));
  while (timeline.end < TICKS) timeline.step();
  const text = writeReplay(timeline.toReplay());
  const played = playReplay(readReplay(new TextEncoder().encode(text), 'replay'), { verify: true });
  expect([played.result(), played.controllers()]).toEqual([inline, []]);

  const { transitions, marks } = timeline.trace.historyOf(commanderSubject(1));
  expect(transitions[0]).toMatchObject({ mind: 'commander', to: 'gathering', reason: 'hasArmy' });
  expect(marks[0]).toMatchObject({ kind: 'order', text: 'Capture depot 3 with 3' });
  const { state } = inspect(timeline.match, commanderSubject(1)).mind;
  expect([state, fieldsOf(timeline.match, 1).Phase]).toEqual(Array(2).fill(transitions.at(-1).to));
});

test('seeds give different matches', () => {
  const hashes = [2, 3].map((seed) => new Match({ level, seed }).run(TICKS).hash);
  expect(new Set([inline.hash, ...hashes]).size).toBe(3);
});

test('a commander can be added, changed and removed while the match runs', () => {
  const match = new Match({ level: { ...level, commanders: [] } });
  const playWith = (...commanders) => {
    match.send({ type: 'editLevel', edit: levelEdit(level, { ...level, commanders }) });
    match.run(match.tick + 400);
    return match.sim.observation.units(1).length;
  };
  expect(playWith()).toBe(0);
  expect(playWith(commander(1))).toBe(4);
  const size = playWith(commander(1, { strategy: 'rusher' }));
  expect(fieldsOf(match, 1).Strategy).toBe('rusher');
  expect(playWith() - size).toBeLessThanOrEqual(1);
});

test('an army stuck before a walled-in building recovers, and takes another', () => {
  const grid = gridOf(
    '.........#######',
    '.........#.....#',
    '.........#.....#',
    '.........#######',
    ...Array(26).fill('................'),
  );
  const buildings = [barracks(0, 150, 150), barracks(1, 1350, 150), barracks(1, 150, 2850)];
  const match = new Match({ level: levelOf({ grid, buildings, commanders: [commander(0)] }) });
  const notes = [];
  while (fieldsOf(match, 0).Captured === 0 && match.tick < 6000) {
    match.step();
    notes.push(...match.orders.map(({ text }) => text.replace(/ with.*/, '')));
  }
  expect(notes.slice(0, 3)).toEqual([
    'Attack barracks 2',
    'Deadlock: no progress in 10 decisions',
    'Attack barracks 3',
  ]);
  expect(match.sim.observation.buildings().map(({ team }) => team)).toEqual([0, 1, 0]);
});

test('at the outpost a commander sends waves, heroes fight them, and one side wins', async () => {
  const match = new Match({ level: await scenarioLevel('outpost') });
  const { observation } = match.sim;
  const blows = new Set();
  while (!match.over && match.tick < 36_000) {
    match.step();
    for (const { type, unit, by } of observation.events)
      if (type === 'hit')
        blows.add([by, unit].map((id) => observation.unit(id)?.role).join(' hits '));
  }
  expect(fieldsOf(match, 1).Attacks).toBeGreaterThan(1);
  expect([...blows]).toEqual(expect.arrayContaining(['hero hits soldier', 'soldier hits scout']));
  expect([0, 1]).toContain(match.result().winner);
});
