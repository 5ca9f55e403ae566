import { hashData, InputError } from '@isorama/sim-core';
import { deflateSync } from 'fflate';
import { fromUint8Array } from 'js-base64';
import { afterEach, describe, expect, test, vi } from 'vitest';
import {
  commanderSubject,
  Filmer,
  Match,
  readReplay,
  Session,
  Timeline,
  writeReplay,
} from '../index';
import { quickScenarios, scenarioLevel } from '../scenarios.testkit';

const bytesOf = (text) => new TextEncoder().encode(text);

/** A live session that has run to a tick, and one that has only the film of it. */
async function liveAndFilm(setup, ticks) {
  const live = new Session();
  live.start(setup);
  await live.seek(ticks);
  const film = new Session();
  film.openReplay(bytesOf(JSON.stringify({ ...JSON.parse(live.saveReplay()), rules: 99 })), 'a');
  return { live, film };
}

const unitsOf = ({ units }) =>
  Array.from(units.id, (id, index) =>
    Object.fromEntries(
      Object.entries(units).flatMap(([name, list]) => (list?.length ? [[name, list[index]]] : [])),
    ),
  ).sort((a, b) => a.id - b.id);

/** The same data, with each number free to be a little off. */
const nearly = (value, digits) =>
  JSON.parse(JSON.stringify(value), (_, part) =>
    typeof part === 'number' ? expect.closeTo(part, digits) : part,
  );

afterEach(() => vi.useRealTimers());

describe.each(await quickScenarios())('the film of $name', async ({ setup }) => {
  const { live, film } = await liveAndFilm(setup, 720);

  test.each([0, 1, 301, 720])('shows tick %i as it was', async (tick) => {
    await Promise.all([live.seek(tick), film.seek(tick)]);
    const subject = live.view().frame.units.id.at(-1);
    const [was, is] = [live.view(subject), film.view(subject)];
    expect(unitsOf(is.frame)).toEqual(nearly(unitsOf(was.frame), 1));
    const { units, ships = [], effects, ...rest } = was.frame;
    expect(is.frame).toMatchObject(nearly(rest, 1));
    expect(is.frame.effects).toEqual(expect.arrayContaining(nearly(effects, 1)));
    expect(is.frame.ships ?? []).toEqual(nearly(ships, 0));
    expect(is.states).toEqual(was.states);
    expect([is.selected?.mind, is.player?.mind]).toEqual([was.selected?.mind, was.player?.mind]);
  });

  test('has its marks, and each subject’s transitions with their reasons', () => {
    expect(film.marks()).toEqual(live.marks());
    for (const subject of [commanderSubject(0), ...live.view().frame.units.id.slice(0, 20)])
      expect(film.history(subject)).toEqual(nearly(live.history(subject), 0));
  });
});

test('a breakpoint on a hero fires in a film, with the chart that explains it', async () => {
  const { film } = await liveAndFilm({ level: await scenarioLevel('duel') }, 700);
  vi.useFakeTimers();
  film.setBreakpoints([{ kind: 'enter', mind: 'kiter', state: 'feet.retreating' }]);
  film.setPaused(false);
  await vi.advanceTimersByTimeAsync(20_000);
  const { hit, charts, paused } = film.view();
  expect([paused, hit.transition.readings.length > 0]).toEqual([true, true]);
  expect(film.view(hit.subject).selected.mind.state).toContain('retreating');
  expect(charts.map(({ id }) => id)).toContain('kiter');
});

test('a film has the commanders, and what they reported', async () => {
  const { live, film } = await liveAndFilm({ level: await scenarioLevel('skirmish') }, 600);
  await film.seek(600);
  const [was, is] = [live, film].map((session) => session.view(commanderSubject(1)));
  expect(is.selected.mind).toEqual(was.selected.mind);
  expect(is.reports.map(({ fields }) => fields)).toEqual(was.reports.map(({ fields }) => fields));
  expect(is.reports).toHaveLength(2);
});

test('a replay takes no input until it is branched, and one that differs cannot be', async () => {
  const { live, film } = await liveAndFilm({ level: await scenarioLevel('duel') }, 200);
  expect(() => film.branch()).toThrow('it has rules version 99');
  const text = live.saveReplay();
  live.openReplay(bytesOf(text), 'a');
  await live.seek(100);
  expect(() => live.send({ type: 'clear' })).toThrow('Branch from it first');
  await live.seek(500);
  expect([live.view().frame.tick, live.saveReplay()]).toEqual([200, text]);
});

test('a saved replay follows the recording through a branch, and is the same filmed either way', async () => {
  const level = await scenarioLevel('duel');
  const timeline = new Timeline(new Match({ level }));
  const filmer = new Filmer(timeline.match);
  while (timeline.end < 300) filmer.shoot(timeline.step());
  expect(writeReplay(timeline.toReplay())).toBe(writeReplay(timeline.toReplay(filmer)));
  timeline.seek(100);
  timeline.send({ type: 'spawn', count: 3 });
  while (timeline.end < 200) timeline.step();
  const { film } = timeline.toReplay();
  expect([100, 200].map((tick) => film.frameAt(tick).units.count)).toEqual([2, 5]);
});

test('ten minutes of outpost are under 1 MB', async () => {
  const match = new Match({
    level: await scenarioLevel('outpost'),
    config: { 'match.endsOnWin': false },
  });
  const [timeline, filmer] = [new Timeline(match, 0), new Filmer(match)];
  while (timeline.end < 36_000) filmer.shoot(timeline.step());
  expect(writeReplay(timeline.toReplay(filmer)).length).toBeLessThan(900_000);
});

describe('a film that unpacks past its limit', async () => {
  const { live } = await liveAndFilm({ level: await scenarioLevel('duel') }, 10);
  const data = fromUint8Array(deflateSync(new Uint8Array(20_000_000).fill(32), { level: 1 }));
  function open(change) {
    const json = JSON.parse(live.saveReplay());
    const { checksum, ...film } = { ...json.film, ...change };
    json.film = { ...film, checksum: hashData(film) };
    return () => readReplay(bytesOf(JSON.stringify(json)), 'big.replay').film.frameAt(0);
  }

  test.each([
    ['the limit of 256 MB', { reels: [{ data, bytes: 2 ** 30, to: 10 }] }],
    ['the limit of 256 MB', { events: Array(20).fill({ data, bytes: 20_000_000 }) }],
    ['more than its stated 5000 bytes', { reels: [{ data, bytes: 5000, to: 10 }] }],
    ['more than its stated 5000 bytes', { index: { data, bytes: 5000 } }],
  ])('is refused: %s', (message, change) => {
    expect(open(change)).toThrow(message);
    expect(open(change)).toThrow(InputError);
  });
});
