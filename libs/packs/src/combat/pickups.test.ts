import { zoneProperties } from '@isorama/sim-core';
import { expect, test } from 'vitest';
import { arena, cast, dummy, node, pickup, run, ticksUntil, unit, view } from '../arena.testkit';

const zone = (rest) => node(400, 400, { width: 2, height: 2, ...zoneProperties.parse(rest) });
const drink = (flask) => [{ type: 'drink', unit: 1, flask }];

test('a flask restores health, has a cooldown, and is not wasted at full health', () => {
  const units = [unit('survivor', 500, 500), unit('survivor', 900, 500, { team: 1 })];
  const sim = arena({ units }, { 'player.healthRegen': 0, 'player.area.power': 900 });
  const flasks = () => sim.observation.gear(1).flasks.health.count;
  expect((run(sim, 1, drink('health')), flasks())).toBe(2);
  run(sim, 1, [cast(0, 500, 500, 2)]);
  expect(view(run(sim, 119, drink('health')), 1).health).toBe(500);
  expect(view(run(sim, 1, drink('health')), 1).health).toBe(500);
  expect([view(run(sim, 1, drink('health')), 1).health, flasks()]).toEqual([900, 0]);
});

test('the survivor stores flasks up to its capacity, and leaves the rest', () => {
  const pickups = Array.from({ length: 5 }, () => pickup('mana', 520, 500));
  const sim = run(arena({ units: [unit('survivor', 500, 500)], pickups }), 1);
  expect([sim.observation.gear(1).flasks.mana.count, sim.observation.pickups().length]).toEqual([
    5, 2,
  ]);
});

test('a placed pickup comes back after its time', () => {
  const sim = arena({
    units: [unit('survivor', 500, 500)],
    pickups: [pickup('gold', 520, 500, { amount: 7, respawnSeconds: 2 })],
  });
  expect([run(sim, 120).observation.gear(1).gold, run(sim, 1).observation.gear(1).gold]).toEqual([
    7, 14,
  ]);
});

test('a rare monster drops something, which lies for 30 s', () => {
  const sim = arena({
    units: [unit('survivor', 500, 500), dummy(1500, 500, { rarity: 'rare', health: 1 })],
  });
  expect(run(sim, 1, [cast(0, 1500, 500)]).observation.pickups()).toMatchObject([
    { x: 1500, y: 500 },
  ]);
  expect(1 + ticksUntil(sim, () => sim.observation.pickups().length === 0)).toBe(1800);
});

test('a zone harms only its team, and a goal wins the match', () => {
  const units = [unit('hero', 450, 450), unit('hero', 550, 550, { team: 1 })];
  const harmed = run(arena({ units, zones: [zone({ effect: 'harm', team: 1 })] }), 60);
  expect([view(harmed, 1).health, Math.round(view(harmed, 2).health)]).toEqual([600, 550]);
  const won = arena(
    { units, zones: [zone({ effect: 'goal', team: 1 })] },
    { 'match.endsOnWin': true },
  );
  expect([run(won, 100).standing().winner, won.over]).toEqual([1, true]);
});
