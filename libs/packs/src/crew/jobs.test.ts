import { POSES } from '@isorama/sim-core';
import { expect, test } from 'vitest';
import { arena, cast, gridOf, levelOf, run, seat, ticksUntil, unit, view } from '../arena.testkit';
import { ANGLE_FACING, levelEdit } from '../index';

const grid = gridOf('.......', '...s...', '.......');
const holders = (sim) => sim.snapshot().stations.map(({ holder }) => holder);
const untilWorking = (sim, id = 1) =>
  ticksUntil(sim, () => view(sim, id).state === 'onDuty.working');

test('crew reserve, walk, snap in, work, leave and release', () => {
  const sim = arena({ grid, units: [unit('crew', 50, 150)], furniture: [seat(350, 150)] });
  const log = [];
  ticksUntil(sim, () => {
    const entry = `${view(sim, 1).state} ${holders(sim)}`;
    if (sim.tick > 0 && log.at(-1) !== entry) log.push(entry);
    return log.length === 4;
  });
  expect(log).toEqual(['onDuty.walking 1', 'onDuty.working 1', 'onDuty.leaving 1', 'resting 0']);
});

test.each([0, 1, 2, 3])('at angle %i the unit is at the pivot and faces that way', (angle) => {
  const sim = arena({
    grid,
    units: [unit('crew', 50, 150)],
    furniture: [seat(395, 105, { angle })],
  });
  untilWorking(sim);
  const { x, y, facing } = view(run(sim, 60), 1);
  expect([Math.round(x), Math.round(y), facing]).toEqual([395, 105, ANGLE_FACING[angle]]);
  expect(POSES[sim.frame().units.pose[0]]).toBe('sit');
});

test('a station holds one unit, and each gets a turn', () => {
  const sim = arena({
    grid,
    units: [50, 150, 650].map((x) => unit('crew', x, 50)),
    furniture: [seat(350, 150)],
  });
  const served = new Set();
  while (sim.tick < 18_000) {
    sim.step();
    const onDuty = sim.observation.units().filter(({ state }) => state.startsWith('onDuty'));
    expect(onDuty.length).toBeLessThanOrEqual(1);
    if (onDuty[0]?.state === 'onDuty.working') served.add(onDuty[0].id);
  }
  expect(served.size).toBe(3);
});

test('a station that cannot be reached is never held', () => {
  const sim = arena({
    grid: gridOf('..#s.'),
    units: [unit('crew', 50, 50)],
    furniture: [seat(350, 50)],
  });
  while (sim.tick < 600) expect(holders(run(sim, 1))).toEqual([0]);
});

test.each([
  ['death', 200],
  ['an interruption', 1000],
])('%s releases the station', (_, health) => {
  const units = [unit('crew', 50, 150, { health }), unit('survivor', 650, 250, { team: 1 })];
  const sim = arena({ grid, units, furniture: [seat(350, 150)] });
  untilWorking(sim);
  run(sim, 1, [cast(0, 350, 150, 2)]);
  expect(ticksUntil(sim, () => holders(sim)[0] === 0)).toBeLessThan(health > 200 ? 60 : 1);
});

test('moving the furniture releases it, and the unit goes to its new place', () => {
  const chair = seat(350, 150);
  const parts = { grid, units: [unit('crew', 50, 150)], furniture: [chair] };
  const sim = arena(parts);
  untilWorking(sim);
  const moved = levelOf({
    ...parts,
    grid: gridOf('.......', '.....s.', '.......'),
    furniture: [{ ...chair, x: 5.5 }],
  });
  run(sim, 1, [{ type: 'editLevel', edit: levelEdit(levelOf(parts), moved) }]);
  expect([view(sim, 1).state, holders(sim)]).toEqual(['resting', [0]]);
  untilWorking(sim);
  expect(view(sim, 1).x).toBe(550);
});
