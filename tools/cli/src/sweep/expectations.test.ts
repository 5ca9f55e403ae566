import { expect, test } from 'vitest';
import { parseExpectation } from './expectations';

test.each([
  ['winRate.0=0.4..0.6', 'winRate.0', 0.4, 0.6],
  ['WINRATE.1 = 40% .. 60%', 'winRate.1', 0.4, 0.6],
  ['seconds=30..', 'seconds', 30, Infinity],
  ['stuckseconds=..0', 'stuckSeconds', -Infinity, 0],
  ['coverage=.5..1', 'coverage', 0.5, 1],
])('%s is understood', (text, figure, low, high) => {
  expect(parseExpectation(text)).toMatchObject([{ figure, low, high }]);
});

test.each([
  ['winRate.0', /figure=low\.\.high/],
  ['seconds=..', /figure=low\.\.high/],
  ['wins=0..1', /no figure "wins".*winRate/],
  ['seconds=9..1', /low end/],
  ['winRate.0=40..60', /0\.4 or 40%/],
])('%s is refused', (text, message) => {
  expect(() => parseExpectation(text)).toThrow(message);
});
