import { resolveConfig } from '@isorama/packs';
import { expect, test } from 'vitest';
import { doctrineOf } from './doctrine';

const { commanders, teams } = resolveConfig();
const modifiers = (strategy, personality = {}) => {
  const neutral = { aggression: 0.5, defense: 0.5, harassment: 0 };
  const { harassment, ...rest } = doctrineOf(commanders, strategy, { ...neutral, ...personality });
  return Object.values(rest).map((value) => +value.toFixed(6));
};

test.each([
  ['balanced', [1, 1, 1, 1, 1, 0.25]],
  ['aggressive', [1.5, 0.7, 0.8, 1.2, 0.6, 0.15]],
  ['defensive', [0.5, 1.8, 0.5, 1.3, 1.5, 0.4]],
  ['expansionist', [0.8, 1, 2, 1.1, 0.8, 0.3]],
  ['economic', [0.6, 1.2, 1, 1.5, 1.8, 0.35]],
  ['harasser', [1.3, 0.8, 0.7, 1, 0.4, 0.5]],
  ['rusher', [2, 0.5, 0.3, 0.9, 0.3, 0.1]],
])('a neutral personality leaves %s as it is', (strategy, expected) => {
  expect(modifiers(strategy)).toEqual(expected);
});

test('the default is balanced', () => expect(teams[1].strategy).toBe('balanced'));

test.each([
  [{ aggression: 1 }, [1.3, 1, 1, 1, 0.8, 0.25]],
  [{ aggression: 0 }, [0.7, 1, 1, 1, 1.2, 0.25]],
  [{ defense: 1 }, [1, 1.3, 1, 1, 1, 0.3]],
  [{ defense: 0 }, [1, 0.7, 1, 1, 1, 0.2]],
])('%o shifts its modifier by 30%%, and a threshold by 20%%', (personality, expected) => {
  expect(modifiers('balanced', personality)).toEqual(expected);
});
