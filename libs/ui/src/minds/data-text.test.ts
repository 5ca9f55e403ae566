import { expect, it } from 'vitest';
import { fieldsOf, readable } from './data-text';

it('writes data as code would, and leaves text as it is', () => {
  const json = JSON.stringify({ at: { x: 1, y: [2, 3] }, said: 'a,b "c":d' });
  expect(fieldsOf(json)).toEqual([
    ['at', '{x: 1, y: [2, 3]}'],
    ['said', '"a,b \\"c\\":d"'],
  ]);
});

it('gives no fields for data that was cut short', () => {
  expect(fieldsOf('{"a":{"b":1}…')).toBeUndefined();
  expect(readable('{"a":{"b":1}…')).toBe('{a: {b: 1}…');
});
