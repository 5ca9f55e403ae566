import fc from 'fast-check';
import { expect, test } from 'vitest';
import { timeLeft } from './schedule';
import { chanceOfLead, chanceOfShift, meanOf, rateOf } from './statistics';
import { changeText, intervalText, percentText } from './wording';

test('a rate has Wilson’s interval', () => {
  expect(rateOf(50, 100).low).toBeCloseTo(0.4038, 4);
  expect(rateOf(0, 10)).toEqual({ value: 0, low: 0, high: expect.closeTo(0.2775, 4) });
  fc.assert(
    fc.property(fc.nat(5000), fc.nat(5000), (hits, misses) => {
      const { value, low, high } = rateOf(hits, hits + misses);
      expect([0, low, value, high, 1].toSorted((a, b) => a - b)).toEqual([0, low, value, high, 1]);
    }),
  );
});

test.each([
  [2, 12.706],
  [6, 2.571],
  [11, 2.228],
  [101, 1.984],
])('the mean of %i values has Student’s interval', (count, t) => {
  // One value of `count` among zeros has a mean of 1 and a standard error of 1.
  const { value, high } = meanOf([count, ...new Array(count - 1).fill(0)]);
  expect(value).toBe(1);
  expect(high - value).toBeCloseTo(t, 1.7);
});

test('chances are exact, for few trials and for a million', () => {
  expect(chanceOfLead(9, 10)).toBeCloseTo(22 / 1024, 12);
  expect(chanceOfLead(4, 4, 3)).toBeCloseTo(3 / 81, 12);
  expect(chanceOfLead(500_980, 1_000_000)).toBeCloseTo(0.05, 3);
  expect(chanceOfShift([1, 2, 0, 0, 3, 4, 5, 6])).toBeCloseTo(2 / 64, 12);
  expect(chanceOfShift([0, 0])).toBe(1);
});

test('figures read as a person would write them', () => {
  expect([0, 0.001, 0.485, 0.515, 0.999, 1].map(percentText).join(' ')).toBe(
    '0% <1% 48% 52% >99% 100%',
  );
  expect(intervalText(rateOf(50, 100), 'share')).toBe('40–60%');
  expect(changeText({ value: -0.123, low: -0.163, high: -0.083 }, 'share')).toBe('−12 ± 4 points');
  expect([timeLeft(0, 5, 9), timeLeft(10, 30, 1000), timeLeft(1, 300, 1000)]).toEqual([
    '',
    'about 3 s left',
    'about 5 min left',
  ]);
});
