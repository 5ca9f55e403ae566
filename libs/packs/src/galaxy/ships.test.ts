import { distanceBetween } from '@isorama/sim-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createLevel, resolveConfig, Sim, type Command } from '../index';

const SYSTEMS = [
  [0, 0],
  [90_000, 0],
  [0, 150_000],
  [1000, 0],
  [1000, 0],
].map(([x, y], index) => ({ name: `S${index}`, x, y, width: 1000, height: 500 }));

function galaxy(ships = {}, systems = SYSTEMS) {
  const grid = { x: 0, y: 0, width: 1, height: 1, cells: new Uint8Array(1) };
  const config = resolveConfig(undefined, { ships: { count: 2, traders: 0, ...ships } });
  return new Sim({ level: createLevel({ grid, systems }), config, seed: '1' });
}

const send = (ship: number, to: number): Command => ({ type: 'sendShip', ship, to });
const shipOf = (sim: Sim, id = 0) => sim.frame().ships![id];

test('a ship leaves, travels outside every system, approaches, and docks within the scene', () => {
  const sim = galaxy();
  const seen = new Map<string, number>();
  for (sim.step([send(0, 1)]); sim.tick < 600; sim.step()) {
    const { phase, system } = shipOf(sim);
    if (!seen.has(`${phase} ${system}`)) seen.set(`${phase} ${system}`, sim.tick - 1);
  }
  expect([...seen]).toEqual([
    ['leaving 0', 0],
    ['travelling null', 90],
    ['approaching 1', 150],
    ['docked 1', 390],
  ]);
  expect(distanceBetween(shipOf(sim), SYSTEMS[1])).toBeLessThan(250);
  expect(shipOf(sim, 1)).toMatchObject({ phase: 'docked', system: 0 });
});

test('however it is turned about, it never jumps, and docks where it was last sent', () => {
  const orders = fc.array(fc.tuple(fc.nat(SYSTEMS.length - 1), fc.nat(200)), {
    minLength: 1,
    maxLength: 6,
  });
  fc.assert(
    fc.property(orders, (given) => {
      const sim = galaxy();
      let longest = 0;
      const step = (commands: Command[] = []) => {
        const before = shipOf(sim);
        sim.step(commands);
        longest = Math.max(longest, distanceBetween(before, shipOf(sim)));
      };
      for (const [to, ticks] of given) {
        step([send(0, to)]);
        for (let tick = 0; tick < ticks; tick++) step();
      }
      for (let tick = 0; tick < 460; tick++) step();
      expect(shipOf(sim)).toMatchObject({ phase: 'docked', system: given.at(-1)![0] });
      expect(longest).toBeLessThan(90_000 / 60 + 1);
    }),
    { numRuns: 30 },
  );
});

test('an order changes the hash, and a snapshot in mid-flight plays on to the same one', () => {
  const [sim, copy, idle] = [0, 1, 2].map(() => galaxy({ traders: 5 }));
  const run = (one: Sim, until: number) => {
    while (one.tick < until) one.step();
    return one.hash();
  };
  sim.step([send(1, 2)]);
  run(sim, 120);
  copy.restore(structuredClone(sim.snapshot()));
  expect(run(copy, 1500)).toBe(run(sim, 1500));
  expect(run(idle, 1500)).not.toBe(sim.hash());
});

test('orders for no ship, to no system or to a trader are ignored', () => {
  const [sim, idle] = [0, 1].map(() => galaxy({ traders: 1 }));
  sim.step([send(9, 1), send(0, 99), send(0, -1), send(0.5, 1), send(2, 2), send(0, 0)]);
  idle.step();
  expect(sim.hash()).toBe(idle.hash());
});

test('traders go from system to system by themselves, and stay put where there is only one', () => {
  const [sim, lone] = [galaxy({ traders: 1 }), galaxy({ traders: 1 }, SYSTEMS.slice(0, 1))];
  const visited = new Set();
  for (; sim.tick < 1200; sim.step(), lone.step()) visited.add(shipOf(sim, 2).system);
  expect(visited.size).toBeGreaterThan(2);
  expect(shipOf(lone, 2)).toMatchObject({ phase: 'docked', system: 0 });
});
