import { expect, test } from 'vitest';
import { faultOf } from './moves';

test('a point with an undefined floor is the same as one with none', () => {
  const faultWith = (floor) =>
    faultOf({ context: { clue: { x: 3, y: 2 } } }, { context: { clue: { x: 3, y: 2, floor } } });
  expect(faultWith(undefined)).toBeUndefined();
  expect(faultWith(1)).toBe('Its clue is {"x":3,"y":2,"floor":1}, not {"x":3,"y":2}.');
});
