import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readNumber } from './typed-number';

test.each([
  ['0,5', 0.5],
  [',5', 0.5],
  ['0,125', 0.125],
  [' −12,25 ', -12.25],
  ['1234,567', 1234.567],
  ['10 000', 10_000],
  ['1\u202f000,5', 1000.5],
  ['1,000,000', 1e6],
  ['1,000.5', 1000.5],
  ['１２', 12],
  ['1,5e3', 1500],
])('"%s" is %d', (typed, number) => expect(readNumber(typed)).toBe(number));

test('a comma before three digits is ambiguous, but for a whole number', () => {
  expect(readNumber('1,500')).toEqual({
    fault: '"1,500" could be 1500 or 1.500. Type one of those.',
  });
  expect(readNumber('1,500', true)).toBe(1500);
});

test.each(['fast', '1 2', '1,2,3', '1.2.3', '-', '5 px', 'Infinity', '1e999'])(
  '"%s" is refused by name',
  (typed) => expect(readNumber(typed)).toEqual({ fault: expect.stringContaining(`"${typed}" is`) }),
);

test('whatever a field shows reads back as the same number', () => {
  const numbers = fc.double({ noNaN: true, noDefaultInfinity: true });
  fc.assert(fc.property(numbers, (number) => readNumber(String(number)) === number));
});
