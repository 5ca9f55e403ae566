import { distanceBetween } from '@isorama/sim-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arena, on } from '../../../packs/src/arena.testkit';
import { field, play, unit } from '../field.testkit';
import { commandsFor, PersonController, screenToWorld, worldToScreen } from '../index';
import { stack, WAYS_ROUND } from '../stacks.testkit';

const camera = { centre: { x: 5000, y: 5000 }, isometric: true };
const middle = { x: 1280, y: 720 };

function press(role, keys, buttons = [], mouse = middle) {
  const { observation } = field({ units: [unit(role, 5000, 5000)] });
  return commandsFor({ keys, buttons, mouse }, camera, observation.unit(1), observation.gear(1));
}

test.each([
  ['w', -1, -1],
  ['s', 1, 1],
  ['d', 1, -1],
  ['a', -1, 1],
  ['sd', 1, 0],
  ['wd', 0, -1],
])('%s is turned 45° into the world direction %i, %i', (keys, x, y) => {
  const [move] = press('survivor', [...keys]);
  const length = Math.hypot(x, y);
  expect(distanceBetween(move, { x: x / length, y: y / length })).toBeCloseTo(0);
});

test('opposite keys cancel', () => {
  expect(press('survivor', ['w', 's'])).toEqual([]);
});

test('Q and R are the area, E and T the projectile, both mouse buttons melee, and 1 to 5 flasks', () => {
  const slots = [
    ...[...'qret'].map((key) => press('survivor', [key])),
    ...['left', 'right'].map((button) => press('survivor', [], [button])),
  ];
  expect(slots.map(([{ slot }]) => slot)).toEqual([0, 0, 1, 1, 2, 2]);
  expect([...'12345'].map((key) => press('survivor', [key])[0].flask)).toEqual([
    'health',
    'health',
    'health',
    'mana',
    'mana',
  ]);
});

test('a hero’s keys follow its form', () => {
  const sim = field({ units: [unit('hero', 5000, 5000)] });
  const slotOf = (key) =>
    play(sim, [new PersonController({ keys: [key], buttons: [], aim: { x: 0, y: 0 } })], 1)[0][0]
      .slot;
  expect([...'ete'].map(slotOf)).toEqual([1, 3, 5]);
});

test('the screen’s 2560×1440 pixels show 12800×7200 u', () => {
  const at = (x, y) => screenToWorld(camera, { x, y });
  expect(distanceBetween(at(0, 0), at(2560, 0))).toBeCloseTo(12800);
  expect(distanceBetween(at(0, 0), at(0, 1440))).toBeCloseTo(7200);
  expect(press('survivor', ['q'], [], { x: 1280, y: 820 })[0]).toMatchObject(at(1280, 820));
});

test('the mouse goes through the inverse of the camera', () => {
  const coordinate = fc.integer({ min: -20_000, max: 20_000 });
  fc.assert(
    fc.property(coordinate, coordinate, fc.boolean(), (x, y, isometric) => {
      const view = { ...camera, isometric };
      expect(
        distanceBetween(screenToWorld(view, worldToScreen(view, { x, y })), { x, y }),
      ).toBeCloseTo(0);
    }),
  );
});

test('a person’s keys take the stairs that they head along, also after a bot has held the same', () => {
  const sim = arena(stack(...WAYS_ROUND['stairs in a corridor, which it must walk past']));
  sim.step([{ type: 'move', unit: 1, x: 1, y: 0, floor: 0 }]);
  play(sim, [new PersonController({ keys: ['s', 'd'], buttons: [], aim: { x: 0, y: 0 } })], 300);
  expect(sim.observation.unit(1)).toMatchObject({ floor: 1, onStairs: false });
});

test.each([
  ['survivor', { keys: ['q'] }, 'cast'],
  ['scout', { buttons: ['left'] }, 'act'],
  ['survivor', { keys: ['b'] }, 'perform'],
])('the aim of a person who plays a %s with %o keeps its floor', (role, held, type) => {
  const level = stack([['....'], ['....']], []);
  const { observation } = arena({ ...level, units: [on(1, unit(role, 50, 50))] });
  const floorsAimedAt = [undefined, 1].map((floor) => {
    const before = { keys: [], buttons: [], aim: { x: 2, y: 0.5, floor } };
    const options = { before, bindingsOf: () => ({ b: 'wave' }) };
    const commands = new PersonController({ ...before, ...held }, options).think(observation);
    return commands.find((command) => command.type === type).floor;
  });
  expect(floorsAimedAt).toEqual([undefined, 1]);
});
