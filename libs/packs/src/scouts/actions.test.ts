import { POSES } from '@isorama/sim-core';
import { describe, expect, test } from 'vitest';
import { arena, dummy, gridOf, node, run, ticksUntil, unit, view } from '../arena.testkit';
import { pickupProperties } from '../index';

const SCOUT = 1;
const act = (action, rest = {}) => ({ type: 'act', unit: SCOUT, action, ...rest });
const body = (sim) => sim.observation.gear(SCOUT).scout;
const pickup = (kind, rest = {}) => node(550, 550, pickupProperties.parse({ kind, ...rest }));

/** Runs an action to its end, and gives the ticks that it took. */
function perform(sim, action, rest = {}) {
  sim.step([act(action, rest)]);
  return 1 + ticksUntil(sim, () => Object.values(body(sim).doing).every((each) => !each));
}

/** A scout at 550, 550 that faces +x. */
function facingEast({ units = [], ...parts } = {}, config = {}) {
  const sim = arena({ units: [unit('scout', 550, 550), ...units], ...parts }, config);
  perform(sim, 'aim', { x: 9000, y: 550 });
  return sim;
}

const corridor = (row) => ({ grid: gridOf(...Array(5).fill('#'.repeat(row.length)), row) });

describe('legs', () => {
  test.each([
    ['forward', 650, 550],
    ['back', 450, 550],
    ['right', 550, 650],
    ['left', 550, 450],
  ])('a step %s goes 100 u at walking speed, and keeps the facing', (side, x, y) => {
    const sim = facingEast();
    expect(perform(sim, 'step', { side })).toBe(18);
    const near = (value) => expect.closeTo(value);
    expect(view(sim, SCOUT)).toMatchObject({ x: near(x), y: near(y), facing: { x: 1, y: 0 } });
    expect(body(sim).succeeded.legs).toBe(true);
  });

  test.each([
    ['step', '......s...', false, 600],
    ['step', '......#...', false, 600],
    ['jump', '......#...', false, 600],
    ['jump', '......s...', true, 770],
  ])('a %s along %s', (action, row, clears, limit) => {
    const sim = facingEast(corridor(row));
    perform(sim, action, { side: 'forward' });
    expect(body(sim).succeeded.legs).toBe(clears);
    if (clears) expect(view(sim, SCOUT).x).toBeCloseTo(limit);
    else expect(view(sim, SCOUT).x).toBeLessThan(limit);
  });

  test('a jump takes 0.6 s, shows in the frame, and cannot be broken off', () => {
    const sim = facingEast();
    run(sim, 18, [act('jump', { side: 'forward' })]);
    expect(sim.frame().units.lift[0]).toBe(1);
    expect(perform(sim, 'stop')).toBe(18);
    expect(view(sim, SCOUT).x).toBeCloseTo(770);
    expect(sim.frame().units.lift).toBeUndefined();
  });

  test('a walk goes around a low obstacle, and turns the scout its way', () => {
    const rows = ['.......', '.......', '.......', '.......', '.......', '..sss..', '..sss..'];
    const sim = facingEast({ grid: gridOf(...rows) });
    sim.step([act('walk', { x: 50, y: 550 })]);
    ticksUntil(sim, () => {
      const { x, y } = view(sim, SCOUT);
      expect(sim.observation.terrain.kindAt(x, y)).toBe(0);
      return !body(sim).doing.legs;
    });
    expect(body(sim).succeeded.legs).toBe(true);
    expect(view(sim, SCOUT).facing.x).toBeLessThan(0);
  });

  test.each([
    ['sealed off', 850],
    ['inside a wall', 750],
    ['too near a wall to stand on', 699],
  ])('a walk to a place that is %s ends, and fails', (_, x) => {
    const sim = facingEast(corridor('.......#..'), { 'scouts.arriveRange': 5 });
    perform(sim, 'walk', { x, y: 550 });
    expect(body(sim).succeeded.legs).toBe(false);
    expect(view(sim, SCOUT).x).toBeGreaterThan(590);
  });

  test('a walk follows a unit, and stops within the range asked for', () => {
    const sim = facingEast({ units: [dummy(1500, 550)] });
    run(sim, 30, [act('walk', { x: 1500, y: 550, target: 2, within: 300 })]);
    sim.step([{ type: 'teleport', unit: 2, x: 700, y: 2000 }]);
    ticksUntil(sim, () => !body(sim).doing.legs);
    const { x, y } = view(sim, SCOUT);
    expect(Math.hypot(x - 700, y - 2000)).toBeCloseTo(297, -1);
  });

  test('crouching takes time, halves the speed and is silent', () => {
    const sim = facingEast();
    const walking = () => {
      run(sim, 10, [act('walk', { x: 9000, y: 550 })]);
      return [Math.round(view(sim, SCOUT).step.x * 60), sim.observation.signs(SCOUT)];
    };
    expect(walking()).toEqual([340, { moving: true, noiseRange: 700 }]);
    expect(perform(sim, 'crouch')).toBe(15);
    expect(POSES[sim.frame().units.pose[0]]).toBe('sit');
    expect(walking()).toEqual([170, { moving: true, noiseRange: 0 }]);
    expect(perform(sim, 'step', { side: 'left' })).toBe(36);
    expect(perform(sim, 'stand')).toBe(15);
    expect(walking()[0]).toBe(340);
  });

  test('held keys take over from an action', () => {
    const sim = facingEast();
    run(sim, 2, [act('step', { side: 'forward' })]);
    run(sim, 30, [{ type: 'move', unit: SCOUT, x: 0, y: 1 }]);
    expect(view(sim, SCOUT)).toMatchObject({ y: expect.closeTo(720), facing: { y: 1 } });
  });
});

describe('head', () => {
  test.each([
    [90, 10, 0, 1],
    [-90, 10, 0, -1],
    [360, 40, 1, 0],
  ])('a turn of %i° takes %i ticks', (degrees, ticks, x, y) => {
    const sim = facingEast();
    expect(perform(sim, 'turn', { degrees })).toBe(ticks);
    expect(view(sim, SCOUT).facing).toEqual({ x: expect.closeTo(x), y: expect.closeTo(y) });
  });

  test('aiming takes the shorter way, and fails on a unit that is gone', () => {
    const sim = facingEast({ units: [dummy(550, 150)] });
    expect(perform(sim, 'aim', { x: 0, y: 0, target: 2 })).toBe(10);
    expect(view(sim, SCOUT).facing).toEqual({ x: 0, y: -1 });
    perform(sim, 'aim', { x: 0, y: 0, target: 99 });
    expect(body(sim).succeeded.head).toBe(false);
  });
});

describe('hands', () => {
  test('a shot takes time, spends a round, is loud, and hits the first foe in line', () => {
    const sim = facingEast({ units: [dummy(900, 550), dummy(1000, 550)] });
    expect(perform(sim, 'fire')).toBe(18);
    expect([view(sim, 2).health, view(sim, 3).health]).toEqual([130, 200]);
    expect(body(sim).loaded).toEqual({ pistol: 11 });
    expect(sim.observation.signs(SCOUT).noiseRange).toBe(1400);
    expect(run(sim, 30).observation.signs(SCOUT).noiseRange).toBe(0);
  });

  test.each([
    ['a wall stops it', '......#...........', 850, 200],
    ['a low obstacle does not', '......s...........', 850, 130],
    ['it has a range', '..................', 1450, 200],
  ])('a bullet: %s', (_, row, x, health) => {
    const sim = facingEast({ ...corridor(row), units: [dummy(x, 550)] });
    perform(sim, 'fire');
    expect(view(run(sim, 30), 2).health).toBe(health);
  });

  test('asking every tick fires no faster', () => {
    const sim = facingEast();
    for (let tick = 0; tick < 54; tick++) sim.step([act('fire')]);
    expect(body(sim).loaded.pistol).toBe(9);
  });

  test('ammo runs out', () => {
    const sim = facingEast({}, { 'scouts.startAmmo': 1, 'scouts.weapons.pistol.magazine': 2 });
    const outcomes = ['reload', 'fire', 'fire', 'fire', 'reload', 'fire', 'fire', 'reload'].map(
      (action) => `${perform(sim, action)} ${body(sim).succeeded.hands}`,
    );
    expect(outcomes.join()).toBe('1 false,18 true,18 true,1 false,60 true,18 true,1 false,1 false');
    expect(body(sim)).toMatchObject({ ammo: 0, loaded: { pistol: 0 } });
  });

  test('a weapon must be found before it is drawn, and then hits harder', () => {
    const sim = facingEast();
    perform(sim, 'draw', { weapon: 'shotgun' });
    expect(body(sim)).toMatchObject({ weapon: 'pistol', succeeded: { hands: false } });

    const armed = facingEast({
      units: [dummy(700, 550, { health: 1000 })],
      pickups: [pickup('weapon', { amount: 2 })],
    });
    expect(perform(armed, 'draw', { weapon: 'shotgun' })).toBe(24);
    perform(armed, 'fire');
    expect(view(armed, 2).health).toBe(1000 - 6 * 45);
    expect(body(armed).loaded).toEqual({ pistol: 12, shotgun: 3 });
  });

  test('crouching steadies the aim', () => {
    const spread = (pose) => {
      const sim = facingEast({}, { 'scouts.weapons.pistol.pellets': 100 });
      perform(sim, pose);
      const shots = run(sim, 1, [act('fire')]).frame().projectiles;
      return Math.max(...shots.map(({ step }) => Math.abs(step.y)));
    };
    expect(spread('crouch') / spread('stand')).toBeCloseTo(0.5);
  });
});

describe('pickups and armour', () => {
  test('a scout takes what it has room for, and leaves the rest', () => {
    const kinds = ['ammo', 'ammo', 'armour', 'armour', 'armour', 'weapon', 'weapon', 'health'];
    const sim = facingEast(
      { pickups: kinds.map((kind) => pickup(kind)) },
      { 'scouts.maxAmmo': 50 },
    );
    expect(body(sim)).toMatchObject({ ammo: 50, armour: 200, loaded: { rifle: 8 } });
    const left = sim.observation.pickups().map(({ kind }) => kind);
    expect(left).toEqual(['ammo', 'armour', 'weapon', 'health']);
  });

  test('other units leave them', () => {
    const pickups = ['ammo', 'armour', 'weapon'].map((kind) => pickup(kind));
    const sim = run(arena({ units: [unit('hero', 550, 550)], pickups }), 2, [act('fire')]);
    expect(sim.observation.pickups()).toHaveLength(3);
  });

  test('armour takes three quarters of each blow until it is spent', () => {
    const sim = arena(
      { units: [unit('scout', 550, 550)], pickups: [pickup('armour', { amount: 40 })] },
      { 'scouts.healthRegen': 0, 'enemies.damage': 40 },
    );
    run(sim, 1).step([{ type: 'spawn', count: 1 }]);
    const after = (health) => {
      ticksUntil(sim, () => view(sim, SCOUT).health < health, 100_000);
      return [view(sim, SCOUT).health, body(sim).armour];
    };
    const monster = sim.observation.units(1)[0].id;
    sim.step([{ type: 'teleport', unit: monster, x: 620, y: 550 }]);
    expect([after(400), after(390), after(360)]).toEqual([
      [390, 10],
      [360, 0],
      [320, 0],
    ]);
  });
});

test('a unit with a script keeps its role, but for the default one, which becomes a scout', () => {
  const units = ['survivor', 'monster'].map((role, at) =>
    unit(role, 550 + 100 * at, 550, { script: 'a.ts' }),
  );
  const sim = arena({ units });
  expect([1, 2].map((id) => view(sim, id))).toMatchObject([
    { role: 'scout', team: 0 },
    { role: 'monster', team: 1, state: undefined },
  ]);
  expect([1, 2].map((id) => sim.observation.gear(id).scout.loaded)).toEqual([
    { pistol: expect.any(Number) },
    {},
  ]);
});

test('a snapshot in the middle of three actions plays on the same', () => {
  const sim = facingEast({ units: [dummy(900, 550)] });
  run(sim, 3, [act('jump', { side: 'left' }), act('turn', { degrees: 200 }), act('fire')]);
  const snapshot = structuredClone(sim.snapshot());
  const hash = run(sim, 60).hash();
  sim.restore(snapshot);
  expect(run(sim, 60).hash()).toBe(hash);
});

test('nonsense is ignored', () => {
  const sim = facingEast();
  const nonsense = [
    act('fly'),
    act('turn', { degrees: NaN }),
    act('step', { side: 'up' }),
    act('draw', { weapon: 'constructor' }),
    act('walk', { x: NaN, y: 0 }),
  ];
  for (const command of nonsense) run(sim, 30, [command]);
  expect(view(sim, SCOUT)).toMatchObject({ x: 550, y: 550, facing: { x: 1, y: 0 } });
});
