import { hostInline, SCENARIOS } from '@isorama/match';
import type { Level } from '@isorama/packs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LiveMatch } from './live-match';
import { floorInView, isDriving } from './match-state';
import { nameOf } from './names';

const { level } = SCENARIOS.survival as { level: Level };
let match: LiveMatch;
const shown = () => match.state.getState();

beforeEach(async () => {
  match = new LiveMatch(hostInline());
  await match.start({ level }, { paused: true });
  await match.seek(200);
});
afterEach(() => match.dispose());

test('a scrub ends on the last tick asked for, and skips those between', async () => {
  const visited = new Set<number>();
  match.onView(({ frame }) => visited.add(frame.tick));
  await Promise.all([150, 100, 50, 20].map((tick) => match.seek(tick)));
  expect(shown()).toMatchObject({ seeking: undefined, view: { end: 200, frame: { tick: 20 } } });
  expect([...visited]).toEqual([150, 20]);
});

test('units go by their nodes’ names, also those that join later, and others by role', async () => {
  const joiner = { ...level.units[0], key: '9', name: 'Ada' };
  await match.editLevel({ ...level, units: [...level.units, joiner] });
  await match.step();
  await match.step();
  const names = () => [...match.view!.frame.units.id].map((id) => nameOf(id, match.view));
  expect(names().filter((name) => !/^Monster \d+$/.test(name))).toEqual(['Survivor', 'Ada']);
  await match.seek(100);
  expect([...match.view!.names.values()]).toEqual(['Survivor']);
});

test('a seek that another match overtakes does not move that one', async () => {
  const seek = match.seek(150);
  await match.start({ level }, { paused: true });
  await seek;
  expect(shown().view).toMatchObject({ end: 0, frame: { tick: 0 } });
});

test('a long run tells how far it is, and stops when it is told to', async () => {
  const reached: number[] = [];
  await match.runTo(5_000_000, (tick) => reached.push(tick) < 2);
  expect(reached).toHaveLength(2);
  expect(shown().view).toMatchObject({ paused: true, frame: { tick: reached[1] } });
  await match.runTo(1000, () => true);
  expect(shown().view!.frame.tick).toBe(1000);
});

test('a key that is held while a seek is on its way does not cut the recording', async () => {
  await match.takeOver(true);
  const input = { keys: ['w' as const], buttons: [], aim: { x: 0, y: 0 } };
  expect(match.drive(input)).toBe(true);
  const seek = match.seek(50);
  expect(match.drive(input)).toBe(false);
  await seek;
  expect(match.view!.end).toBeGreaterThanOrEqual(200);
  expect(isDriving(match.view)).toBe(false);
});

test('a refused change is shown, and leaves the recording whole', async () => {
  await match.seek(50);
  await match.configure({ 'enemies.cuont': 3 });
  expect(shown().problem).toContain('Did you mean "enemies.count"?');
  expect(shown().view!.end).toBe(200);
});

test('a breakpoint selects the unit that hit it, until the match moves on', async () => {
  match.setBreakpoints([{ kind: 'death' }]);
  await match.setSpeed(Infinity);
  await match.setPaused(false);
  await vi.waitUntil(() => shown().hit, { timeout: 60_000 });
  expect(shown().view!.selected).toMatchObject({
    subject: shown().hit!.subject,
    unit: { health: 0 },
  });
  await match.seekBy(-1);
  expect(shown().hit).toBeUndefined();
  expect(shown().view!.selected!.unit!.health).toBeGreaterThan(0);
});

test('a new match keeps only the breakpoints that name no unit', async () => {
  match.setBreakpoints([{ kind: 'death' }, { kind: 'death', subject: 5 }]);
  match.select(5);
  await match.start({ level, seed: 2 }, { paused: true });
  expect(shown()).toMatchObject({
    breakpoints: [{ kind: 'death' }],
    selected: undefined,
    seed: '2',
  });
});

test('the chosen floor goes with the followed unit, and is dropped in a level without it', async () => {
  const grid = { x: 0, y: 0, width: 4, height: 4, cells: new Uint8Array(16) };
  const units = [{ ...level.units[0], x: 1.5, y: 1.5, floor: 1 }];
  const floors = [{ floor: 1, grid }];
  await match.start({ level: { ...level, grid, floors, units, spawners: [] } }, { paused: true });
  const unit = match.view!.frame.player!;
  expect([match.view!.floors?.length, floorInView(shown())]).toEqual([1, 1]);
  match.showFloor(0);
  match.follow(unit);
  expect(shown().floor).toBe(1);
  await match.send({ type: 'teleport', unit, x: 150, y: 150, floor: 0 });
  await match.step();
  expect(shown().floor).toBe(0);

  match.showFloor(1);
  await match.start({ level }, { paused: true });
  expect(shown().floor).toBeUndefined();
});
