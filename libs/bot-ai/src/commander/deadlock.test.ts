import { describe, expect, test } from 'vitest';
import { attacking, depot, FOE_BASE, HOME, marching, WarRoom } from './war-room.testkit';

describe('60 s in one phase', () => {
  test('ends an attack that is still marching, and clears its assignments', () => {
    const { room, force } = attacking(4);
    expect(room.cyclesInPhase(marching(force)) * 0.3).toBe(60);
    expect([room.phase, room.notes]).toEqual(['gathering', ['Deadlock: 60 s in one phase']]);
    expect(room.memory).toMatchObject({ objective: undefined, counters: { recoveries: 1 } });
    expect(room.memory.squads.force).toEqual([]);
    room.add(1);
    expect(room.think().phase).toBe('attacking');
  });

  test('sends out an army that has been waiting for better odds', () => {
    const room = new WarRoom();
    room.add(4);
    room.add(50, { team: 1, x: 8000 });
    expect(room.think().cyclesInPhase() * 0.3).toBe(60);
    expect(room.notes).toEqual(['Deadlock: 60 s in one phase', 'Attack barracks 2 with 4']);
  });

  test('never sends fewer than its smallest attack', () => {
    const { room } = attacking(3);
    room.cyclesInPhase();
    expect([room.phase, room.memory.counters.recoveries]).toEqual(['idle', 1]);
    expect(room.think().orders).toMatchObject([{ units: { length: 3 }, x: 300 }]);
  });
});

describe('10 cycles with no progress', () => {
  test('end an attack that is stuck, and the next goes for another building', () => {
    const { room, force } = attacking(4, { buildings: [HOME, FOE_BASE, depot(3, 0, 9000, 1)] });
    room.think(5, marching(force));
    expect(room.cyclesInPhase()).toBe(10);
    expect(room.notes).toEqual(['Deadlock: no progress in 10 decisions']);
    room.add(1);
    expect(room.think().notes).toEqual(['Attack depot 3 with 5']);
  });

  test('must be in a row', () => {
    const { room, force } = attacking(4);
    for (let round = 0; round < 5; round++) room.think(1, marching(force)).think(9);
    expect(room.memory.counters.recoveries).toBe(0);
  });

  test.each([
    ['fighting', (room) => (room.units[0].struckAt = room.tick)],
    ['healing', (room) => room.units[0].health++],
    [
      'capturing',
      (room) =>
        Object.assign(room.buildings[1], { team: null, captor: 0, capture: room.tick / 1e4 }),
    ],
  ])('%s on the spot is progress', (_, advance) => {
    const { room } = attacking(4);
    expect(room.think(50, () => advance(room)).memory.counters.recoveries).toBe(0);
  });

  test('end a defence against a foe out of reach, who is then ignored until it strikes', () => {
    const room = new WarRoom();
    room.add(2);
    room.add(1, { team: 1, y: 500 });
    expect(room.think(3).phase).toBe('defending');
    expect(room.cyclesInPhase()).toBe(10);
    expect(room.think(30).phase).toBe('gathering');
    room.news = [{ type: 'buildingAttacked', building: 1 }];
    expect(room.think().phase).toBe('defending');
  });

  test('end an expansion that is stuck, and a retreat', () => {
    const { room } = attacking(3, { buildings: [HOME, FOE_BASE, depot(3, 0, 3000)] });
    expect([room.think().phase, room.cyclesInPhase()]).toEqual(['expanding', 10]);
    expect(room.think(5).phase).toBe('gathering');

    const { room: other, force } = attacking(4);
    force.forEach((soldier) => (soldier.health = 10));
    expect([other.think(2).phase, other.cyclesInPhase()]).toEqual(['retreating', 10]);
  });

  test('send out an army that can grow no more', () => {
    const room = new WarRoom({ config: { 'soldiers.limit': 4 } });
    room.add(4);
    room.add(50, { team: 1, x: 8000 });
    expect(room.think(2).cyclesInPhase()).toBe(10);
    expect(room.phase).toBe('attacking');
  });
});

test('a commander with no soldier is not deadlocked', () => {
  expect(new WarRoom().think(300).memory.counters.recoveries).toBe(0);
});
