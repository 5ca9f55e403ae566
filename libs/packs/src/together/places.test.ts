import { distanceBetween } from '@isorama/sim-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arena, dummy, levelOf, node, openGrid, pickup } from '../arena.testkit';
import { levelEdit } from '../index';

const coordinate = fc.integer({ min: 1, max: 99 }).map((value) => value * 50);
const point = fc.record({ x: coordinate, y: coordinate });
const points = fc.array(point, { maxLength: 120, size: 'max' });

test('pickups near a point are those that a plain search finds, before and after one is added', () => {
  const query = fc.record({ at: point, range: fc.constantFrom(0, 50, 700, 1e9) });
  fc.assert(
    fc.property(points, fc.array(query, { minLength: 30, maxLength: 30 }), (places, queries) => {
      const sim = arena({ pickups: places.map(({ x, y }) => pickup('gold', x, y)) });
      const check = () => {
        const all = sim.observation.pickups();
        for (const near of queries) {
          const expected = all.filter((each) => distanceBetween(each, near.at) <= near.range);
          expect(sim.observation.pickups(near)).toEqual(expected);
        }
        expect(all.map(({ id }) => sim.observation.pickup(id))).toEqual(all);
      };
      check();
      const { x, y } = queries[0].at;
      sim.step([
        {
          type: 'editLevel',
          edit: levelEdit(levelOf({}), levelOf({ pickups: [pickup('gold', x, y)] })),
        },
      ]);
      expect(sim.observation.pickups()).toHaveLength(places.length + 1);
      check();
    }),
    { numRuns: 15 },
  );
});

test('each of many zones harms just the units inside it', () => {
  const side = fc.integer({ min: 1, max: 12 });
  const boxes = fc.array(fc.tuple(point, side, side), { minLength: 20, maxLength: 20 });
  fc.assert(
    fc.property(points, boxes, (places, corners) => {
      const zones = corners.map(([{ x, y }, width, height]) =>
        node(x, y, { width, height, effect: 'harm', rate: 60 }),
      );
      const sim = arena({
        grid: openGrid(51),
        zones,
        units: places.map(({ x, y }) => dummy(x, y)),
      });
      sim.step();
      for (const { x, y, health } of sim.observation.units()) {
        const around = corners.filter(
          ([at, width, height]) =>
            x >= at.x && y >= at.y && x <= at.x + 100 * width && y <= at.y + 100 * height,
        );
        expect(health).toBe(200 - around.length);
      }
    }),
    { numRuns: 15 },
  );
});
