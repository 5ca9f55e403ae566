import { InputError } from '@isorama/sim-core';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { createMachine } from 'xstate';
import { hostInline, Match, matchOf, playReplay, readReplay, Session, Timeline } from '../index';
import { scenarioLevel } from '../scenarios.testkit';
import { Pacer } from './pacer';

const arena = await scenarioLevel('duel');
const survival = await scenarioLevel('survival');
const bytesOf = (text) => new TextEncoder().encode(text);
const person = (...keys) => ({ type: 'person', input: { keys, buttons: [], aim: { x: 0, y: 0 } } });

function start(level, config) {
  const session = new Session();
  session.start({ level, config });
  return session;
}

async function hashAt(session, tick) {
  await session.seek(tick);
  await session.caughtUp();
  return session.view().hash;
}

afterEach(() => vi.useRealTimers());

describe('pacing', () => {
  test('speed multiplies 60 ticks a second, and a pause stops them', async () => {
    vi.useFakeTimers();
    const { session, close } = hostInline();
    await session.start({ level: survival });
    const ticksIn = async (ms) => {
      const before = (await session.view()).frame.tick;
      await vi.advanceTimersByTimeAsync(ms);
      return (await session.view()).frame.tick - before;
    };
    expect(await ticksIn(500)).toBe(0);
    await session.setPaused(false);
    expect(await ticksIn(1010)).toBe(60);
    await session.setSpeed(0.25);
    expect(await ticksIn(2010)).toBe(30);
    await session.step();
    expect(await ticksIn(500)).toBe(0);
    close();
  });

  test('after a stall it catches up 0.1 s at most', () => {
    expect(new Pacer().due(5000)).toBe(6);
  });
});

test('a breakpoint pauses on its transition, and tells the guard that allowed it', async () => {
  vi.useFakeTimers();
  const session = start(survival);
  session.setBreakpoints([{ kind: 'enter', mind: 'enemy', state: 'chasing' }]);
  session.setPaused(false);
  await vi.advanceTimersByTimeAsync(20_000);
  const { hit, paused, frame } = session.view();
  expect([paused, hit.tick]).toEqual([true, frame.tick]);
  expect(hit.transition).toMatchObject({
    from: 'idle',
    to: 'chasing',
    reason: 'foeInSight',
    sensors: { foeInSight: true },
  });
  expect(session.view(hit.subject).selected.mind.state).toBe('chasing');
  await session.seek(hit.tick - 1);
  expect(session.view(hit.subject).selected.mind.state).toBe('idle');
});

test('a unit chosen after the fact has its whole history', async () => {
  const session = start(survival);
  await session.seek(1500);
  const { subject, tick } = session.marks().find(({ kind }) => kind === 'death');
  const { transitions, samples, born, gone } = session.history(subject);
  expect(transitions.at(-1)).toMatchObject({ tick, to: 'dead', reason: 'slain' });
  expect([samples.health.at(-1), gone]).toEqual([0, tick + 120]);
  await session.seek(born);
  expect(session.view(subject).selected.mind.state).toBe(transitions[0].from);
});

test('going back and playing on repeats the future, until an input branches it', async () => {
  const session = start(survival);
  const original = await hashAt(session, 700);
  await session.seek(300);
  session.branch();
  expect([session.view().end, await hashAt(session, 700)]).toEqual([300, original]);

  await session.seek(300);
  session.send({ type: 'configure', changes: { 'player.speed': 100 } });
  expect(session.view()).toMatchObject({ end: 300, config: { player: { speed: 100 } } });
  expect(await hashAt(session, 700)).not.toBe(original);
});

test.each([
  ['a pause', (session) => session.setPaused(true), (tick) => tick],
  ['another seek', (session) => session.seek(3), () => 3],
  ['another match', (session) => session.start({ level: arena }), () => 0],
])('a far seek lets other calls in, and is ended by %s', async (_, interrupt, expected) => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 20));
  const session = start(survival);
  const far = session.seek(100_000);
  const reached = session.view().frame.tick;
  await interrupt(session);
  await far;
  clock.mockRestore();
  expect(reached).toBeGreaterThan(3);
  expect(session.view().frame.tick).toBe(expected(reached));
});

test('a match with a user’s machine replays with that machine, and says so without it', async () => {
  const machines = { monster: createMachine({ id: 'statue' }) };
  const session = new Session({ machines });
  session.start({ level: survival });
  const hash = await hashAt(session, 100);
  const bytes = bytesOf(session.saveReplay());
  const replay = readReplay(bytes, 'statues.replay');
  expect(playReplay(replay, { machines }).sim.hash()).toBe(hash);
  expect(() => playReplay(replay)).toThrow(
    'each monster ran the machine "statue", and here runs the built-in machine',
  );
  session.openReplay(bytes, 'statues.replay');
  expect(await hashAt(session, 100)).toBe(hash);
});

test('a wrong setting is refused, and changes nothing', async () => {
  const session = start(survival);
  const original = await hashAt(session, 50);
  await session.seek(10);
  expect(() => session.send({ type: 'configure', changes: { 'player.sped': 1 } })).toThrow(
    '"player.speed"',
  );
  expect([session.view().end, await hashAt(session, 50)]).toEqual([50, original]);
});

test('a person takes over, faces easy heroes, and hands back', async () => {
  const session = start(arena);
  const titles = () =>
    session.view().reports.map(({ title, fields }) => `${title} ${fields.Difficulty}`);
  session.send(person('s', 'd'));
  await session.seek(10);
  expect(session.view().player.unit.moving.x).toBeCloseTo(1);
  expect(titles()).toEqual(['You undefined', expect.stringMatching(/easy$/)]);
  session.send({ type: 'person', input: null });
  session.step();
  expect(titles()).toEqual([expect.stringMatching(/hard$/), expect.stringMatching(/hard$/)]);
});

test('a branch lets go of the keys that were held at its tick', async () => {
  const session = start(arena);
  session.send(person('d'));
  await session.seek(20);
  session.send(person());
  await session.seek(30);
  await session.seek(10);
  session.branch();
  await session.seek(15);
  expect(session.view().player.unit.moving).toEqual({ x: 0, y: 0 });
});

test('among many heroes, only the chosen one draws its ranges', () => {
  const drawn = (size, chosen) =>
    start(arena, { 'teams.1.size': size })
      .view(chosen)
      .reports.filter(({ shapes }) => shapes.length > 0);
  expect(drawn(3)).toHaveLength(4);
  expect(drawn(4)).toEqual([]);
  expect(drawn(4, drawn(3)[1].subject)).toHaveLength(1);
});

test('live edits and a person’s input replay, scrub and branch', async () => {
  const session = start(arena, { 'match.endsOnWin': false });
  await session.seek(20);
  session.send(person('w', 'q'));
  await session.seek(100);
  const cells = arena.grid.cells.map((cell, index) => (index % 7 === 0 ? 2 : cell));
  session.editLevel({ ...arena, grid: { ...arena.grid, cells } });
  session.send({ type: 'spawn', count: 5 });
  await session.seek(300);
  session.send({ type: 'person', input: null });
  const hash = await hashAt(session, 700);

  const bytes = bytesOf(session.saveReplay());
  const replay = readReplay(bytes, 'edited.replay');
  expect(playReplay(replay, { verify: true }).sim.grid().cells).toEqual(cells);
  expect(matchOf(replay, true).run(700).hash).toBe(hash);

  const viewer = new Session();
  viewer.openReplay(bytes, 'edited.replay');
  expect([viewer.view().frame.tick, await hashAt(viewer, 700)]).toEqual([0, hash]);
  await viewer.seek(400);
  viewer.branch();
  expect(await hashAt(viewer, 700)).toBe(hash);
});

test('past its memory cap, a timeline thins its checkpoints and still seeks exactly', () => {
  const timeline = new Timeline(new Match({ level: survival }), 100_000);
  const snapshots = vi.spyOn(timeline.match, 'snapshot');
  while (timeline.end < 4000) timeline.step();
  expect(snapshots.mock.calls.length).toBeLessThan(14);
  timeline.seek(1234);
  expect(timeline.match.sim.hash()).toBe(new Match({ level: survival }).run(1234).hash);
});

describe('a bad replay', async () => {
  const session = start(arena, {
    'match.endsOnWin': false,
    'teams.1.size': 2,
    'kits.brawler.health': 1e5,
  });
  await session.seek(1300);
  const text = session.saveReplay();
  const open = (edit) => () => {
    const json = JSON.parse(text);
    const edited = edit(json);
    session.openReplay(
      bytesOf(typeof edited === 'string' ? edited : JSON.stringify(json)),
      'bad.replay',
    );
  };

  test.each([
    ['bad.replay is not an Isorama replay', () => '<map/>'],
    ['bad.replay is damaged', () => text.slice(0, 5000)],
    ['has replay format 3', (json) => (json.format = 3)],
    ['damaged: it has rules version', (json) => delete json.film],
    ['its film does not match its checksum', (json) => void (json.film.index.data += 'AAAA')],
    ['damaged: film: it does not end at the last tick', (json) => json.film.reels[0].to--],
    ['damaged: level.grid', (json) => json.level.grid.runs.pop()],
    ['damaged: hashes', (json) => json.hashes.pop()],
    ['damaged: enemies.count', (json) => (json.config.enemies.count = -1)],
    ['at tick 0, so its level, config or seed has changed', (json) => void (json.seed = 'other')],
    [
      'between ticks 600 and 1200',
      (json) => json.commands.push([700, [{ type: 'spawn', count: 1 }]]),
    ],
    [
      'the commands of tick 5 cannot be run',
      (json) => json.commands.push([5, [{ type: 'editLevel' }]]),
    ],
  ])('says so: %s', (message, edit) => {
    expect(open(edit)).toThrow(message);
    expect(session.view().frame.tick).toBe(1300);
  });

  test('with any character changed, it plays as recorded or gets a clear error', () => {
    const hash = session.view().hash;
    fc.assert(
      fc.property(fc.nat(text.length - 1), fc.constantFrom(...'09-e"[}x'), (at, character) => {
        try {
          const replay = readReplay(
            bytesOf(text.slice(0, at) + character + text.slice(at + 1)),
            'x',
          );
          expect(playReplay(replay, { verify: true }).sim.hash()).toBe(hash);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }),
      { numRuns: 25 },
    );
  });
});
