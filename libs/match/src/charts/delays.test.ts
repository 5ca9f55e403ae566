import { createLevel, resolveConfig, unitProperties } from '@isorama/packs';
import { expect, test } from 'vitest';
import { createMachine } from 'xstate';
import { chartOf, delaysIn, Match, MINDS } from '../index';

test('a chart’s delays are those that a match with its settings uses', () => {
  const config = { 'enemies.wanderMinSeconds': 0.5, 'enemies.wanderMaxSeconds': 0.75 };
  const units = [{ key: '1', name: '', x: 1, y: 1, ...unitProperties.parse({ role: 'monster' }) }];
  const match = new Match({ level: createLevel({ units }), config });
  expect(delaysIn(match.setup.config, chartOf(MINDS.enemy)).wanderPause).toEqual([30, 45]);
  match.step();
  expect(match.sim.mindOf(1).memory.dueAt).toBeGreaterThanOrEqual(30);
  expect(match.sim.mindOf(1).memory.dueAt).toBeLessThanOrEqual(45);
  const slow = resolveConfig(undefined, { 'commanders.retreatSeconds': 20 });
  expect(delaysIn(slow, chartOf(MINDS.commander)).retreatTime).toBe(1200);
});

test('a machine’s own delay wins over a setting of the same name', () => {
  const machine = createMachine(
    { initial: 'a', states: { a: { after: { rest: 'b' } }, b: { after: { shift: 'a' } } } },
    { delays: { rest: 7, shift: () => 9 } },
  );
  const { rest, shift } = delaysIn(resolveConfig(), chartOf({ machine, sensors: {} }));
  expect([rest, shift]).toEqual([7, undefined]);
});
