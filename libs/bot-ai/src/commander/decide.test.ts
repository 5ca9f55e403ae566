import fc from 'fast-check';
import { STRATEGIES } from '@isorama/packs';
import { describe, expect, test } from 'vitest';
import { decide } from './decide';
import { attacking, depot, FOE_BASE, HOME, marching, WarRoom } from './war-room.testkit';

const ids = (units) => units.map(({ id }) => id);
const RALLY = { x: 300, y: 0 };

describe('gathering', () => {
  test('it is idle with no soldier, and then calls each new one to the rally point once', () => {
    const room = new WarRoom().think(3);
    expect([room.phase, room.memory.running]).toEqual(['idle', ['production']]);
    const first = room.add(2);
    expect(room.think(3).orders).toMatchObject([{ order: 'advance', units: ids(first), ...RALLY }]);
    const next = room.add(1);
    expect(room.think(3).orders).toMatchObject([{ units: ids(next), squadSize: 3 }]);
    expect([room.phase, room.memory.running]).toEqual(['gathering', ['production', 'gather']]);
  });

  test('heroes and crew of its team are not its to command', () => {
    const room = new WarRoom();
    room.add(5, { role: 'hero' });
    expect([room.think(3).phase, room.orders]).toEqual(['idle', []]);
  });
});

describe('attacking', () => {
  test.each([
    [{ strategy: 'balanced' }, 4],
    [{ strategy: 'aggressive' }, 2],
    [{ strategy: 'defensive' }, 6],
    [{ strategy: 'expansionist' }, 3],
    [{ strategy: 'economic' }, 7],
    [{ strategy: 'harasser' }, 1],
    [{ strategy: 'rusher' }, 1],
    [{ strategy: 'rusher', aggression: 1 }, 1],
    [{ strategy: 'balanced', aggression: 1 }, 3],
  ])('%o needs %i soldiers', (node, least) => {
    expect(attacking(least - 1, node).room.think(5).phase).not.toBe('attacking');
    const { room, force } = attacking(least, node);
    expect([room.phase, room.memory.running]).toEqual(['attacking', ['production', 'attack']]);
    expect(room.orders.at(-1)).toMatchObject({ order: 'advance', units: ids(force), x: 8000 });
  });

  test.each([
    ['rusher', 10],
    ['balanced', 20],
    ['defensive', 40],
  ])('against 20, a %s waits for %i', (strategy, needed) => {
    const room = new WarRoom({ strategy, config: { 'commanders.patienceSeconds': 0 } });
    room.add(20, { team: 1, x: 8000 });
    room.add(needed - 1);
    expect(room.think(3).phase).toBe('gathering');
    room.add(1);
    expect(room.think().phase).toBe('attacking');
  });

  test('it takes worse odds as its patience runs out', () => {
    const room = new WarRoom({ config: { 'commanders.patienceSeconds': 30 } });
    room.add(20, { team: 1, x: 8000 });
    room.add(10);
    expect(room.think().cyclesInPhase() * 0.3).toBe(15);
  });

  test('after an attack that took nothing, it waits for one soldier more', () => {
    const { room, force } = attacking(4);
    room.kill(force);
    room.add(4);
    expect(room.think(5).phase).toBe('gathering');
    room.add(1);
    expect(room.think().notes).toEqual(['Attack barracks 2 with 5']);
  });

  test('it picks a building that is worse guarded over one that is a little nearer', () => {
    const room = new WarRoom({ buildings: [HOME, FOE_BASE, depot(3, 0, 9000, 1)] });
    room.add(10);
    room.add(5, { team: 1, x: 8000 });
    expect(room.think(2).notes).toEqual(['Attack depot 3 with 10']);
  });

  test('new soldiers follow an attack at first, and later stay at home', () => {
    const { room, force } = attacking(4);
    const early = room.add(1);
    expect(room.think(20, marching(force)).orders).toMatchObject([{ units: ids(early), x: 8000 }]);
    const late = room.add(1);
    expect(room.think().orders).toMatchObject([{ units: ids(late), ...RALLY }]);
  });

  test('it stays until the building is its own', () => {
    const { room } = attacking(4);
    room.buildings[1].team = null;
    expect(room.think().phase).toBe('attacking');
    room.buildings[1].team = 0;
    expect(room.think().phase).toBe('gathering');
  });

  test('it hunts a foe who has no building, but not one who need not be beaten', () => {
    const room = new WarRoom({ buildings: [HOME], config: { 'teams.2.contends': false } });
    room.add(4);
    room.add(1, { team: 2, role: 'monster', x: 2000 });
    expect(room.think(3).phase).toBe('gathering');
    const [hero] = room.add(1, { team: 1, role: 'hero', x: 5000 });
    expect(room.think().orders).toMatchObject([{ x: 5000 }]);
    hero.x = 6000;
    expect(room.think().orders).toMatchObject([{ x: 6000 }]);
  });
});

describe('retreating', () => {
  test.each([
    ['balanced', 0.25],
    ['harasser', 0.5],
    ['rusher', 0.1],
  ])('a %s retreats below a mean health of %f', (strategy, threshold) => {
    const { room, force } = attacking(4, { strategy, config: { 'commanders.raids.size': 9 } });
    force.forEach((soldier) => (soldier.health = 150 * threshold + 0.1));
    expect(room.think().phase).toBe('attacking');
    force[0].health -= 1;
    expect(room.think().orders).toMatchObject([{ order: 'withdraw', units: ids(force), ...RALLY }]);
    expect([room.phase, room.memory.running]).toEqual(['retreating', ['retreat', 'production']]);
  });

  test('the fallen count as having no health', () => {
    const { room, force } = attacking(8);
    room.kill(force.slice(2));
    expect(room.think().phase).toBe('attacking');
    room.kill([force[1]]);
    expect(room.think().phase).toBe('retreating');
  });

  test('it ends after 12 s, and the wounded are not sent out again', () => {
    const { room, force } = attacking(4);
    force.forEach((soldier) => (soldier.health = 10));
    room.think();
    expect(room.cyclesInPhase(marching(force)) * 0.3).toBe(12);
    expect([room.think(5).phase, room.memory.counters.recoveries]).toEqual(['gathering', 0]);
  });
});

describe('defending', () => {
  test.each([
    ['rusher', 350],
    ['balanced', 700],
    ['defensive', 1260],
  ])('a %s defends against a foe within %i of a barracks', (strategy, range) => {
    const room = new WarRoom({ strategy, config: { 'commanders.attackForce': 100 } });
    room.add(3);
    const [foe] = room.add(1, { team: 1, x: 0, y: range + 1 });
    expect(room.think(3).phase).toBe('gathering');
    foe.y -= 2;
    expect(room.think().orders).toMatchObject([{ order: 'advance', x: 0, y: range - 1 }]);
    expect([room.phase, room.memory.running]).toEqual(['defending', ['defend', 'production']]);
    room.kill([foe]);
    expect(room.think().phase).toBe('gathering');
  });

  test('it sends the nearest soldiers, twice the threat’s strength', () => {
    const room = new WarRoom();
    room.add(5, { x: -2000 });
    const near = room.add(4);
    room.add(2, { team: 1, x: 600 });
    expect(room.think(2).orders.at(-1).units).toEqual(ids(near));
  });

  test('it defends a depot only on news of an attack there', () => {
    const room = new WarRoom({ buildings: [HOME, FOE_BASE, depot(3, 0, 4000, 0)] });
    room.add(2);
    room.add(1, { team: 1, x: 100, y: 4000 });
    expect(room.think(3).phase).toBe('gathering');
    room.news = [{ type: 'buildingAttacked', building: 3 }];
    expect([room.think().phase, room.orders[0].y]).toEqual(['defending', 4000]);
  });

  test('Defend outranks Attack, which goes on afterwards', () => {
    const { room, force } = attacking(6);
    force.forEach((soldier) => (soldier.x = 5000));
    const fresh = room.add(2);
    const foes = room.add(1, { team: 1, x: 600 });
    expect(room.think().orders).toMatchObject([{ units: ids(fresh), x: 600 }]);
    expect(room.memory.running).toEqual(['defend', 'production']);
    room.kill(foes);
    expect([room.think().phase, room.memory.counters.attacks]).toEqual(['attacking', 1]);
  });
});

describe('expanding', () => {
  const lands = () => [3, 4, 5, 6, 7, 8, 9].map((id) => depot(id, 0, 1000 * id));

  test.each([
    ['rusher', 0],
    ['defensive', 0],
    ['aggressive', 1],
    ['balanced', 2],
    ['expansionist', 5],
  ])('a %s captures %i buildings, the nearest first', (strategy, count) => {
    const room = new WarRoom({ strategy, buildings: [HOME, FOE_BASE, ...lands()] });
    room.add(8);
    room.add(50, { team: 1, x: 8000 });
    const taken = [];
    room.think(30, () => {
      if (room.phase !== 'expanding') return;
      expect(room.memory.squads.force).toHaveLength(4);
      taken.push(room.memory.objective.building);
      room.buildings.find(({ id }) => id === taken.at(-1)).team = 0;
    });
    expect(taken).toEqual(ids(lands()).slice(0, count));
  });

  test('when it could do either, expansion against aggression decides', () => {
    const buildings = [HOME, FOE_BASE, ...lands()];
    const phases = ['expansionist', 'aggressive'].map(
      (strategy) => attacking(8, { strategy, buildings }).room.phase,
    );
    expect(phases).toEqual(['expanding', 'attacking']);
  });

  test('with no barracks, even a rusher goes for a neutral one', () => {
    const buildings = [depot(3, 0, 500), { ...HOME, team: null, y: 3000 }];
    expect(attacking(3, { strategy: 'rusher', buildings }).room.notes).toEqual([
      'Capture barracks 1 with 3',
    ]);
  });
});

describe('production', () => {
  const madeIn90s = (room) => room.think(300).commands.filter(({ type }) => type === 'produce');

  test.each([
    ['balanced', 60],
    ['economic', 90],
    ['rusher', 54],
  ])('a %s makes a soldier every 1.5 s ÷ production', (strategy, count) => {
    expect(madeIn90s(new WarRoom({ strategy }))).toEqual(
      Array(count).fill({ type: 'produce', team: 0, building: 1 }),
    );
  });

  test('the rate is the same however often it thinks', () => {
    const room = new WarRoom({ config: { 'commanders.thinkSeconds': 5 } });
    expect(room.think(18).commands).toHaveLength(60);
  });

  test('further buildings add to it, and it is made at the barracks nearest the foe', () => {
    const forward = { ...HOME, id: 4, x: 3000 };
    const made = madeIn90s(
      new WarRoom({ buildings: [HOME, FOE_BASE, depot(3, 0, 900, 0), forward] }),
    );
    expect([made.length, made[0].building]).toEqual([87, 4]);
  });

  test('it makes none with no barracks, or at its limit', () => {
    expect(madeIn90s(new WarRoom({ buildings: [depot(3, 0, 0, 0)] }))).toEqual([]);
    const full = new WarRoom({ config: { 'soldiers.limit': 2 } });
    full.add(2);
    expect(madeIn90s(full)).toEqual([]);
  });
});

describe('harassment', () => {
  function outnumbered(node) {
    const room = new WarRoom({ ...node, buildings: [HOME, FOE_BASE, depot(3, 0, 9000, 1)] });
    room.add(50, { team: 1, x: 8000 });
    return { room, own: room.add(5) };
  }

  test('it is off by default, and on for a harasser', () => {
    const raids = [{}, { harassment: 0.4 }, { strategy: 'harasser' }].map(
      (node) => outnumbered(node).room.think(5).memory.counters.raids,
    );
    expect(raids).toEqual([0, 1, 1]);
  });

  test('three raid the worst guarded building, run home when hurt, and others follow after a pause', () => {
    const { room, own } = outnumbered({ harassment: 0.5 });
    const party = own.slice(0, 3);
    expect(room.think().orders.at(-1)).toMatchObject({ order: 'raid', units: ids(party), y: 9000 });
    party.forEach((soldier) => Object.assign(soldier, { y: 8000, health: 80 }));
    expect(room.think().orders).toMatchObject([{ order: 'withdraw', units: ids(party), ...RALLY }]);
    party.forEach((soldier) => Object.assign(soldier, { y: 0, health: 150 }));
    expect(room.think(34).memory.counters.raids).toBe(1);
    expect(room.think().memory.counters.raids).toBe(2);
  });
});

test('it counts decisions, commands, transitions and news', () => {
  const { room } = attacking(4);
  room.news = [
    { type: 'buildingCaptured', building: 7 },
    { type: 'buildingLost', building: 8 },
  ];
  expect(room.think(3).memory.counters).toMatchObject({
    decisions: 5,
    commands: 3,
    transitions: 2,
    recoveries: 0,
    captured: 1,
    lost: 1,
  });
});

test('a decision leaves its job as it was, and gives each soldier at most one real order', () => {
  const place = fc.integer({ min: -1000, max: 9000 });
  const group = fc.record({
    count: fc.nat(8),
    team: fc.nat(1),
    x: place,
    health: fc.integer({ min: 1, max: 150 }),
    dying: fc.nat(6),
  });
  fc.assert(
    fc.property(fc.constantFrom(...STRATEGIES), fc.array(group), (strategy, groups) => {
      const room = new WarRoom({ strategy, buildings: [HOME, FOE_BASE, depot(3, 0, 3000)] });
      for (const { count, dying, ...rest } of groups) {
        room.kill(room.units.slice(0, dying));
        room.add(count, rest);
        const job = room.job();
        const copy = structuredClone(job);
        expect(decide(job)).toEqual(decide(structuredClone(job)));
        expect(job).toEqual(copy);

        const { orders } = room.think();
        const ordered = orders.flatMap(({ units }) => units);
        expect(new Set(ordered).size).toBe(ordered.length);
        expect(orders.every(({ x, y }) => Number.isFinite(x + y))).toBe(true);
        const own = ids(room.units.filter(({ team }) => team === 0));
        expect(own).toEqual(expect.arrayContaining(ordered));
      }
    }),
  );
});
