import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ColumnReader, ColumnWriter } from './columns';
import { changedGround, groundChange, NO_GROUND } from './grounds';
import { RecordsReader, RecordsWriter } from './records';

const viaJson = (data) => JSON.parse(JSON.stringify(data));

/** Walks that stand, drift and jump. */
const walk = fc
  .array(fc.tuple(fc.constantFrom(0, 0, 0.004, -0.03, 0.05, 9), fc.integer({ min: 1, max: 30 })))
  .map((legs) => {
    let at = 0;
    return [
      0,
      ...legs.flatMap(([speed, ticks]) => Array.from({ length: ticks }, () => (at += speed))),
    ];
  });

test.each([undefined, 0, 3])(
  'with slack %s, a column is never off by more than it says',
  (slack) => {
    fc.assert(
      fc.property(walk, (values) => {
        const writer = new ColumnWriter({ unit: 0.01, slack });
        values.forEach((value, tick) => writer.addAll([2], 50 + tick, [value]));
        const reader = new ColumnReader(viaJson(writer.finish()));
        const errors = values.map((value, tick) => Math.abs(reader.at(2, 50 + tick) - value));
        expect(Math.max(...errors)).toBeLessThan(0.01 * (slack ?? 0) + 0.00501);
        expect(errors.at(-1)).toBeLessThan(0.00501);
      }),
    );
  },
);

test('a straight walk is two keys', () => {
  const writer = new ColumnWriter({ unit: 0.01, slack: 3 });
  for (let tick = 0; tick < 1000; tick++) writer.addAll([0], tick, [tick * 0.037]);
  expect(writer.finish().counts).toEqual([2]);
});

test('records come, change shape and go, and read back as they were', () => {
  const record = fc.record(
    { x: fc.nat(3), text: fc.constantFrom('a', '"$"'), at: fc.record({ y: fc.nat(3) }) },
    { requiredKeys: [] },
  );
  const tickOfRecords = fc.uniqueArray(fc.record({ id: fc.nat(4), record }), {
    selector: ({ id }) => id,
  });
  fc.assert(
    fc.property(fc.array(tickOfRecords), (ticks) => {
      const writer = new RecordsWriter();
      ticks.forEach((records, tick) => writer.write(tick, records, ({ id }) => id));
      const reader = new RecordsReader(viaJson(writer.finish()));
      const inOrder = (records) => records.toSorted((a, b) => a.id - b.id);
      expect(ticks.map((_, tick) => inOrder(reader.at(tick)))).toEqual(ticks.map(inOrder));
    }),
  );
});

test('a ground comes back through any changes of its cells and bounds', () => {
  const [corner, side] = [fc.integer({ min: -4, max: 4 }), fc.nat(5)];
  const grid = fc.record({ x: corner, y: corner, width: side, height: side }).chain((bounds) => {
    const length = bounds.width * bounds.height;
    const cells = fc.uint8Array({ max: 2, minLength: length, maxLength: length });
    return cells.map((cells) => ({ ...bounds, cells }));
  });
  fc.assert(
    fc.property(fc.array(grid), (grids) => {
      grids.forEach((after, index) => {
        const before = grids[index - 1] ?? NO_GROUND;
        expect(changedGround(before, groundChange(0, before, after))).toEqual(after);
      });
    }),
  );
});
