import { expect, test } from 'vitest';
import { hudText } from './labels';

test('a countdown ends at 0, with no minus sign', () => {
  expect([Math.ceil(-0.01), -0.001, -1.5].map(hudText)).toEqual(['0', '0', '-1.5']);
});
