import { expect, test, vi } from 'vitest';
import { Timeline } from '../history/timeline';
import { Match } from '../match';
import { readReplay } from '../replay/file';
import { matchOf, playReplay } from '../replay/play';
import { Session } from '../session/session';
import { scriptedLevel, WALKER } from './scripted.testkit';

const saying = (
  word,
  rest = 'for (;;) { yield* bot.step(); yield* bot.turn(bot.random() * 90); }',
) => `let runs = 0; export default function* (bot) { bot.log('${word}', ++runs); ${rest} }`;

const FIRST = scriptedLevel({ 'a.ts': saying('a'), 'b.ts': saying('b') });
const SAVED = {
  ...FIRST,
  scripts: { ...FIRST.scripts, 'a.ts': saying('new', 'yield* bot.jump();') },
};

const logs = (session) =>
  session.view().reports.map(({ log }) => log.map(({ tick, text }) => `${tick} ${text}`));
const replayOf = (session) => readReplay(new TextEncoder().encode(session.saveReplay()), 'replay');

async function sessionAt(tick, level = FIRST) {
  const session = new Session();
  session.start({ level });
  await session.seek(tick);
  return session;
}

async function reloadedAt300() {
  const session = await sessionAt(300);
  session.editLevel(SAVED);
  await session.seek(700);
  return session;
}

test('no script runs before the first tick', () => {
  const lines = [];
  const level = scriptedLevel({ 'a.ts': `console.log('top'); ${WALKER}` });
  const match = new Match({ level }, { onScriptLog: (entry) => lines.push(entry) });
  expect(lines).toEqual([]);
  match.step();
  expect(lines).toEqual([{ tick: 0, level: 'info', text: 'top', unit: 1, name: 'Bot 1' }]);
});

test('bots of one file share no variables', async () => {
  const units = FIRST.units.map((unit) => ({ ...unit, script: 'a.ts' }));
  expect(logs(await sessionAt(1, { ...FIRST, units }))).toEqual([['0 a 1'], ['0 a 1']]);
});

test('a saved script restarts its bots, and no others', async () => {
  expect(logs(await reloadedAt300())).toEqual([['300 Reloaded a.ts', '300 new 1'], ['0 b 1']]);
});

test('a reload ends the walk of the script before', async () => {
  const level = scriptedLevel({ 'a.ts': saying('a', 'yield* bot.goTo({ x: 9000, y: 550 });') });
  const session = await sessionAt(60, level);
  session.editLevel({ ...level, scripts: { 'a.ts': saying('idle', '') } });
  await session.seek(200);
  expect(session.view().player.unit.x).toBeCloseTo(890);
});

test('saving mends a bot that an error stopped', async () => {
  const session = await sessionAt(10, scriptedLevel({ 'a.ts': 'oops(' }));
  expect(session.view().reports[0].fields.Status).toBe('stopped by an error');
  session.editLevel(scriptedLevel({ 'a.ts': WALKER }));
  await session.seek(20);
  expect(session.view().reports[0].fields).toMatchObject({ Status: 'running', Doing: 'step' });
});

test('an error is reported once, however many bots come before it or share it', async () => {
  const [first] = FIRST.units;
  const units = Array.from({ length: 60 }, (_, index) => ({
    ...first,
    key: `${index}`,
    script: index < 40 ? 'a.ts' : 'b.ts',
  }));
  const session = await sessionAt(1, {
    ...FIRST,
    units,
    scripts: { 'a.ts': WALKER, 'b.ts': 'nope' },
  });
  expect(logs(session).flat()).toEqual(['0 b.ts:1: ReferenceError: nope is not defined']);
});

test('a scout in play can be given a script, and a new unit can bring one', async () => {
  const [first] = FIRST.units;
  const session = await sessionAt(300, {
    ...FIRST,
    units: [{ ...first, script: undefined }],
    scripts: {},
  });
  session.editLevel(FIRST);
  await session.seek(600);
  expect(logs(session)).toEqual([['300 a 1'], ['301 b 1']]);

  const { hash } = session.view();
  await session.seek(250);
  await session.seek(400);
  session.branch();
  await session.seek(600);
  expect(session.view().hash).toBe(hash);
});

test('a replay with a reload plays with no scripts, and again with them', async () => {
  const session = await reloadedAt300();
  const replay = replayOf(session);
  const { hash } = session.view();
  expect(matchOf(replay, true).run(700).hash).toBe(hash);
  const bare = { ...replay, level: { ...replay.level, scripts: {} }, inputs: new Map() };
  expect(playReplay(bare, { verify: true }).result().hash).toBe(hash);
});

test('a replay shows its scripts’ logs and stops at its end, and only a branch runs them', async () => {
  const bytes = new TextEncoder().encode((await sessionAt(100)).saveReplay());
  const onScriptLog = vi.fn();
  const session = new Session({ onScriptLog });
  session.openReplay(bytes, 'replay');
  session.setSpeed(Infinity);
  session.setPaused(false);
  await expect.poll(() => session.view().paused, { timeout: 60_000 }).toBe(true);
  session.step();
  await session.caughtUp();
  expect(session.view()).toMatchObject({ frame: { tick: 100 }, replay: { hasScripts: true } });
  expect(logs(session)).toEqual([['0 a 1'], ['0 b 1']]);
  expect(onScriptLog).not.toHaveBeenCalled();

  session.branch();
  await session.seek(150);
  expect([session.view().frame.tick, onScriptLog.mock.calls.length]).toEqual([150, 2]);
});

test('a branch after the reload keeps it, and one before undoes it', async () => {
  const session = await reloadedAt300();
  const { hash } = session.view();
  await session.seek(500);
  session.branch();
  await session.seek(700);
  expect(session.view().hash).toBe(hash);

  await session.seek(100);
  session.branch();
  await session.seek(700);
  expect(session.view().hash).toBe((await sessionAt(700)).view().hash);
});

test('while scrubbing, a log shows what had been written by then, and its lines are marks', async () => {
  const talker = saying('hello', 'yield* bot.wait(5); bot.log("later"); bot.log("same tick");');
  const session = await sessionAt(600, scriptedLevel({ 'a.ts': talker }));
  await session.seek(250);
  expect(logs(session)).toEqual([['0 hello 1']]);
  expect(session.marks().map(({ tick, text }) => `${tick} ${text}`)).toEqual([
    '1 hello 1',
    '301 later',
  ]);
});

test('a person can take a scout over, shoot with it, and hand it back', async () => {
  const session = await sessionAt(10);
  session.send({ type: 'person', input: { keys: [], buttons: ['left'], aim: { x: 5.5, y: 20 } } });
  await session.seek(10 + 12 * 18 + 60);
  expect(session.view().player.gear.scout).toMatchObject({ ammo: 24, loaded: { pistol: 12 } });
  session.send({ type: 'person', input: null });
  const { x, y } = session.view().player.unit;
  await session.seek(400);
  expect(session.view().player.unit).not.toMatchObject({ x, y });
});

test('a report has each routine, where it stands and what it waits for, at any tick', () => {
  const source = `export default function* (bot) {
    function* nap() {
      yield* bot.wait(2);
    }
    yield* bot.race(nap(), bot.until(() => false));
    yield* bot.goTo({ x: 5000, y: 5000 });
  }`;
  const timeline = new Timeline(new Match({ level: scriptedLevel({ 'a.ts': source }) }));
  for (let tick = 0; tick < 150; tick++) timeline.step();
  const routinesAt = (tick) => {
    timeline.seek(tick);
    const { match } = timeline;
    const { routines } = match.controllers()[0][1].report(match.sim.observation);
    return routines.map((routine) => Object.values(routine).join(' | '));
  };
  expect(routinesAt(150)).toEqual(['1, the script itself | a.ts:6 | its walk to end']);
  expect(routinesAt(10)).toEqual([
    '1, the script itself | a.ts:5 | the first of routines 2–3 to end',
    '2 | a.ts:3 | tick 120, after 2 s',
    '3 |  | a test to pass',
  ]);
});
