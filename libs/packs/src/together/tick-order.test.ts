import { expect, test } from 'vitest';
import { arena, cast, dummy, endless, run, spawner, unit, view } from '../arena.testkit';

// Each test tells two neighbouring steps of a tick apart by what a single tick does.

const [AREA, PROJECTILE, MELEE] = [0, 1, 2];
const player = unit('survivor', 1000, 1000);
const moveEast = { type: 'move', unit: 1, x: 1, y: 0 };
const tick = (sim, ...commands) => run(sim, 1, commands);

test('terrain grows before anyone moves', () => {
  const sim = endless({ 'enemies.count': 0, 'terrain.density': 0 });
  const { terrain } = sim.observation;
  const { x, width } = terrain.bounds;
  // One step from here leaves fewer than 50 cells to the edge.
  tick(sim, { type: 'teleport', unit: 1, x: (x + width - 50) * terrain.cellUnits - 1, y: 0 });
  expect(tick(sim, moveEast).grid().width).toBe(width);
  expect(tick(sim).grid().width).not.toBe(width);
});

test('units move before casts land', () => {
  const healthAfter = (...commands) =>
    view(tick(arena({ units: [player, dummy(1155, 1000)] }), ...commands), 2).health;
  expect(healthAfter(cast(MELEE, 1155, 1000))).toBe(200);
  expect(healthAfter(cast(MELEE, 1155, 1000), moveEast)).toBe(0);
});

test('a projectile flies, and a cast’s mark shows, on the tick of the cast', () => {
  const sim = tick(arena({ units: [player] }), cast(PROJECTILE, 2000, 1000), cast(AREA, 0, 0));
  const { projectiles, effects } = sim.frame();
  expect(projectiles[0].x).toBeCloseTo(10.2);
  expect(effects.map(({ age }) => age)).toEqual([0]);
});

test.each([
  ['a cast', MELEE],
  ['a projectile', PROJECTILE],
])('%s kills an enemy before it can strike', (_, slot) => {
  // On its first two ticks it notices the player, and then comes within reach.
  const poised = () => run(arena({ units: [player, dummy(1090, 1000)] }), 2);
  expect(view(tick(poised()), 1).health).toBeLessThan(1000);
  const sim = tick(poised(), cast(slot, 1090, 1000));
  expect([view(sim, 1).health, view(sim, 2).state]).toEqual([1000, 'dead']);
});

test('enemies act before respawns, so a newcomer first thinks on the next tick', () => {
  const nest = spawner(1300, 1000, { count: 1, maxRadius: 0 });
  const config = { 'spawning.respawnSeconds': 0, 'player.area.power': 1e4 };
  const sim = arena({ units: [player], spawners: [nest] }, config);
  const born = tick(sim, cast(AREA, 1300, 1000)).observation.events.at(-1);
  expect(born.type).toBe('born');
  expect(view(sim, born.unit).state).toBeUndefined();
  expect(view(tick(sim), born.unit).state).toBe('chasing');
});
