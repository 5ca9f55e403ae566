import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatAddress, parseAddress, type Source } from './address';

const home: Source = { kind: 'scenario', name: 'survival' };

test('any address comes back as it went in', () => {
  const text = fc.string({ unit: 'grapheme', minLength: 1 });
  const address = fc.record({
    source: fc.record({ kind: fc.constantFrom('scene', 'scenario'), name: text }),
    seed: text,
    mission: fc.option(text, { nil: undefined }),
    settings: fc.dictionary(fc.constantFrom('enemies.count', 'teams.0.kit'), fc.option(text)),
    tick: fc.option(fc.nat(), { nil: undefined }),
  });
  fc.assert(
    fc.property(address, (given) => {
      expect(parseAddress(formatAddress(given), home)).toEqual(given);
    }),
  );
});

test('an empty address plays what the server was started with', () => {
  expect(parseAddress('', home)).toEqual({ source: home, seed: '1', settings: {} });
});

test.each(['set=enemies.count', 'tick=soon', 'tick=-1'])('%s is refused by name', (part) => {
  expect(() => parseAddress(`?${part}`, home)).toThrow(part);
});
