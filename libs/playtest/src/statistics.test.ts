import fc from 'fast-check';
import { expect, test } from 'vitest';
import { timeLeft } from './schedule';
import { meanOf, rateOf } from './statistics';
import { changeText, intervalText, percentText } from './wording';

test('a rate has the exact interval, for few trials and for a million', () => {
  expect(rateOf(50, 100).low).toBeCloseTo(0.3983, 4);
  expect(rateOf(0, 10)).toEqual({ value: 0, low: 0, high: expect.closeTo(1 - 0.025 ** 0.1, 9) });
  expect(rateOf(0, 0)).toEqual({ value: 0, low: 0, high: 1 });
  // Nine heads or more in ten tosses have a chance of 11 in 1024.
  expect(rateOf(9, 10, 11 / 1024).low).toBeCloseTo(0.5, 9);
  expect(rateOf(500_980, 1_000_000).low).toBeCloseTo(0.5, 5);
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

test('no figure reads as an arrow, and none rounds to all or nothing', () => {
  fc.assert(
    fc.property(fc.nat(3), fc.nat(100_000), fc.boolean(), (few, many, isRare) => {
      const rate = rateOf(isRare ? few : many, few + many);
      const [text, interval] = [percentText(rate.value), intervalText(rate, 'share')];
      expect(`${text} ${interval}`).toMatch(/^[\d.]+% [\d.]+–[\d.]+%$/);
      expect(text === '0%' || text === '100%').toBe(few === 0 || many === 0);
    }),
  );
});

test('figures read as a person would write them', () => {
  expect([0, 0.001, 0.485, 0.515, 0.999, 1].map(percentText).join(' ')).toBe(
    '0% 0.1% 48% 52% 99.9% 100%',
  );
  expect(intervalText(rateOf(50, 100), 'share')).toBe('39–61%');
  expect(intervalText({ value: 0.6, low: 0.503, high: 0.996 }, 'share')).toBe('50.3–100%');
  expect(changeText({ value: -0.123, low: -0.163, high: -0.083 }, 'share')).toBe('−12 ± 4 points');
  expect(changeText({ value: 0.352, low: 0.004, high: 0.7 }, 'seconds')).toBe('+0.352 ± 0.348 s');
  expect([timeLeft(0, 5, 9), timeLeft(10, 30, 1000), timeLeft(1, 300, 1000)]).toEqual([
    '',
    'about 3 s left',
    'about 5 min left',
  ]);
});
