import { commanderProperties } from '@isorama/packs';
import { expect, test } from 'vitest';
import { arena, node, on, stairs } from '../../../packs/src/arena.testkit';
import { play } from '../field.testkit';
import { stack, WAYS_ROUND, withPair } from '../stacks.testkit';
import { CommanderController } from './commander-controller';
import { depot, FOE_BASE, HOME, WarRoom } from './war-room.testkit';

const barracks = (team) => (x, y) => node(x, y, { kind: 'barracks', team });
const ladderAt = (x) => [stairs([x, 0], [x, 0, 1])];

test.each(Object.keys(WAYS_ROUND))('its army takes a barracks by %s', (name) => {
  const { units: buildings, ...ground } = withPair(WAYS_ROUND[name], barracks(0), barracks(1));
  const commanders = [node(0, 0, commanderProperties.parse({ team: 0 }))];
  const sim = arena({ ...ground, buildings, commanders });
  const commander = new CommanderController(0);
  const isTaken = () => sim.observation.buildings().every(({ team }) => team === 0);
  while (!isTaken() && sim.tick < 6000) play(sim, [commander], 10);
  expect(isTaken()).toBe(true);
});

test('foes overhead are a threat only if stairs are near, or they strike', () => {
  const phaseWith = (x, news = []) => {
    const room = new WarRoom({ stairs: ladderAt(x) });
    room.add(1);
    room.add(3, { team: 1, x: 100, floor: 1 });
    return room.think(3, () => (room.news = news)).phase;
  };
  const struck = [{ type: 'buildingAttacked', building: HOME.id }];
  expect([phaseWith(1), phaseWith(30), phaseWith(30, struck)]).toEqual([
    'defending',
    'gathering',
    'defending',
  ]);
});

test('it attacks the building with the shortest march, and its orders name the floor', () => {
  const goalWith = (flights) => {
    const buildings = [HOME, FOE_BASE, { ...depot(3, 500, 0, 1), floor: 1 }];
    const room = new WarRoom({ buildings, stairs: flights });
    room.add(12);
    const { x, floor = 0 } = room.think(2).orders.at(-1);
    return [x, floor];
  };
  expect([ladderAt(10), ladderAt(70), []].map(goalWith)).toEqual([
    [500, 1],
    [8000, 0],
    [8000, 0],
  ]);
});

test('it gathers on the floor of its barracks, and reports that', () => {
  const rows = Array(9).fill('.........');
  const commanders = [node(0, 0, commanderProperties.parse({ team: 0 }))];
  const sim = arena({
    ...stack([rows, rows], []),
    commanders,
    buildings: [on(1, barracks(0)(450, 450))],
  });
  const commander = new CommanderController(0);
  play(sim, [commander], 300);
  const { fields, shapes } = commander.report(sim.observation);
  expect(fields.Reserve).toMatch(/advance 4,4 on floor 1$/);
  expect(shapes[0].points.map(({ floor }) => floor)).toEqual([1, 1]);
});
