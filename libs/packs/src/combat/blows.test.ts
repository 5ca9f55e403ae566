import { actionsNamed } from '@isorama/sim-core';
import { describe, expect, test } from 'vitest';
import { setup } from 'xstate';
import { arena, dummy, gridOf, run, seat, unit, view } from '../arena.testkit';

/** A machine that asks for the same actions on every tick, alive or dead. */
const always = (...actions) =>
  setup({ actions: actionsNamed(...actions) }).createMachine({
    id: 'rash',
    on: { tick: { actions } },
  });

describe.each([
  ['monster', 30, 90],
  ['soldier', 20, 60],
])('a %s whose machine always strikes', (role, damage, interval) => {
  const lossAfter = (ticks, foeX, row = '..........', own = {}) => {
    const units = [unit(role, 160, 50, { team: 1, ...own }), unit('crew', foeX, 50, { speed: 0 })];
    const config = { 'soldiers.damageSpread': 0, 'enemies.attackRange': 260 };
    const sim = arena({ grid: gridOf(row), units }, config, {
      machines: { [role]: always('strike') },
    });
    return 200 - view(run(sim, ticks), 2).health;
  };

  test('lands one blow an interval', () => {
    expect([lossAfter(interval, 350), lossAfter(interval + 1, 350)]).toEqual([damage, 2 * damage]);
  });

  test('lands none from afar, or through a wall', () => {
    expect([lossAfter(200, 600), lossAfter(200, 350, '..#.......')]).toEqual([0, 0]);
  });
});

test('a corpse strikes no one', () => {
  const units = [unit('survivor', 1000, 1000), dummy(1050, 1000)];
  const sim = arena(
    { units },
    { 'player.healthRegen': 0 },
    { machines: { monster: always('strike') } },
  );
  run(sim, 110, [{ type: 'cast', unit: 1, slot: 0, x: 1050, y: 1000 }]);
  expect([view(sim, 1).health, view(sim, 2).health]).toEqual([1000, 0]);
});

test('crew cannot snap into a seat from afar, or hold two', () => {
  const parts = { units: [unit('crew', 100, 100)], furniture: [seat(950, 950), seat(1950, 950)] };
  const sim = run(arena(parts, {}, { machines: { crew: always('reserve', 'snapIn') } }), 10);
  expect(view(sim, 1)).toMatchObject({ x: 100, y: 100 });
  expect(sim.observation.stations().filter(({ holder }) => holder === 1)).toHaveLength(1);
});

test.each(['soldier', 'monster'])(
  'a nearer foe that is walled off does not keep a %s from another',
  (role) => {
    const grid = gridOf('.#......', '.#......');
    const foe = (x) => unit('crew', x, 50, { team: 2, speed: 0 });
    const sim = run(arena({ grid, units: [unit(role, 250, 50), foe(50), foe(650)] }), 200);
    expect([view(sim, 2).health, view(sim, 3).health < 200]).toEqual([200, true]);
  },
);
