import { distanceBetween } from '@isorama/sim-core';
import { expect, test } from 'vitest';
import {
  arena,
  endless,
  gridOf,
  levelOf,
  monsters,
  run,
  spawner,
  unit,
  view,
} from '../arena.testkit';
import { resolveConfig, Sim } from '../index';

/** Members follow their leader in id order, within the group radius, which is made tiny here. */
function groupsOf(sim) {
  const groups = [];
  for (const monster of monsters(sim)) {
    const last = groups.at(-1);
    if (last && distanceBetween(last[0], monster) === 0) last.push(monster);
    else groups.push([monster]);
  }
  return groups;
}

const seeds = (count) => Array.from({ length: count }, (_, seed) => `${seed}`);

test('25 enemies appear on open ground, 800 to 2000 u away, within 90° of the heading', () => {
  for (const seed of seeds(15)) {
    const sim = endless({}, { seed });
    const player = view(sim, 1);
    expect(monsters(sim)).toHaveLength(25);
    for (const monster of monsters(sim)) {
      expect(distanceBetween(monster, player)).toSatisfy(
        (distance) => distance >= 800 && distance <= 2000,
      );
      expect(monster.x).toBeGreaterThanOrEqual(player.x);
      expect(sim.observation.terrain.isOpen(monster)).toBe(true);
    }
  }
});

test('the arc turns with the player', () => {
  const sim = run(endless({ 'spawning.respawnSeconds': 0 }), 1, [
    { type: 'move', unit: 1, x: 0, y: -1 },
    { type: 'clear' },
  ]);
  expect(monsters(sim).filter(({ y }) => y <= view(sim, 1).y)).toHaveLength(25);
});

test('groups are 3 to 7, only leaders roll a rarity, and the shares are 70, 20, 8 and 2%', () => {
  const level = levelOf({ spawners: [spawner(5000, 5000, { maxRadius: 40 })] });
  const config = resolveConfig(undefined, { 'spawning.groupRadius': 0 });
  const groups = seeds(1500).flatMap((seed) => groupsOf(new Sim({ level, config, seed })));
  expect([...new Set(groups.map(({ length }) => length))].sort()).toEqual([3, 4, 5, 6, 7]);
  expect(groups.flatMap((group) => group.slice(1)).every(({ rarity }) => rarity === 'normal')).toBe(
    true,
  );

  for (const [rarity, share, health] of [
    ['normal', 0.7, 200],
    ['magic', 0.2, 300],
    ['rare', 0.08, 600],
    ['unique', 0.02, 1000],
  ]) {
    const leaders = groups.map(([leader]) => leader).filter((leader) => leader.rarity === rarity);
    const fourSigma = 4 * Math.sqrt((share * (1 - share)) / groups.length);
    expect(Math.abs(leaders.length / groups.length - share)).toBeLessThan(fourSigma);
    expect(leaders.every(({ maxHealth }) => maxHealth === health)).toBe(true);
  }
});

test.each([
  [2999, true],
  [3001, false],
])('an enemy %i u away stays: %s', (distance, stays) => {
  const sim = endless({ terrain: { density: 0, startCells: 700 }, 'enemies.speedShare': 0 });
  const [{ id }] = monsters(sim);
  run(sim, 1, [{ type: 'teleport', unit: id, x: view(sim, 1).x - distance, y: view(sim, 1).y }]);
  expect(view(sim, id) !== undefined).toBe(stays);
  expect(monsters(sim)).toHaveLength(25);
});

test('a placed spawner fills its ring, and not a sealed room in it', () => {
  const grid = gridOf('....#..', '....#..', '....#..', '....#..', '....#..');
  const sim = run(
    arena(
      { grid, spawners: [spawner(250, 250, { count: 40, minRadius: 1, maxRadius: 4 })] },
      { 'enemies.speedShare': 0 },
    ),
    30,
  );
  expect(
    monsters(sim).filter(
      (each) => each.x < 400 && distanceBetween(each, { x: 250, y: 250 }) >= 100,
    ),
  ).toHaveLength(40);
});

test('a spawner of heroes takes its count from the team, and may leave its dead unreplaced', () => {
  const level = {
    units: [unit('survivor', 500, 500)],
    spawners: [spawner(1500, 500, { role: 'hero', team: 1, respawn: false, maxRadius: 1 })],
  };
  const sim = arena(level, {
    'teams.1.size': 3,
    'player.area.power': 1e6,
    'match.endsOnWin': true,
  });
  expect(sim.observation.units(1)).toHaveLength(3);
  run(sim, 600, [{ type: 'cast', unit: 1, slot: 0, x: 1500, y: 500 }]);
  expect([sim.standing().winner, sim.standing().units, sim.tick]).toEqual([0, 1, 61]);
});

test('walking away from monsters that do not respawn does not beat them', () => {
  const nest = spawner(0, 0, { follow: true, respawn: false, count: 3 });
  const parts = {
    grid: undefined,
    units: [unit('survivor', 50, 50, { health: 1e9 })],
    spawners: [nest],
  };
  const sim = arena(parts, { 'match.endsOnWin': true });
  run(sim, 100, [{ type: 'teleport', unit: 1, x: 9000, y: 0 }]);
  expect([sim.standing().winner, monsters(sim).length]).toEqual([null, 3]);
});

test.each([
  ['a count of 0', spawner(900, 900, { count: 0 })],
  ['no ground', spawner(90_000, 900, { count: 1 })],
])('a spawner with %s does not keep its team in play', (_, nest) => {
  const units = [unit('survivor', 500, 500), unit('monster', 550, 500)];
  const sim = arena({ units, spawners: [nest] }, { 'match.endsOnWin': true });
  run(sim, 5, [{ type: 'cast', unit: 1, slot: 0, x: 550, y: 500 }]);
  expect(sim.standing().winner).toBe(0);
});

test('when the player dies, the next survivor is the player, before any scout', () => {
  const units = [
    unit('survivor', 500, 500, { health: 1 }),
    unit('scout', 5000, 500),
    unit('survivor', 6000, 500),
    unit('monster', 550, 500),
  ];
  expect(run(arena({ units }), 10).frame().player).toBe(3);
});
