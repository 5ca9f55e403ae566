import { expect, test } from 'vitest';
import { formatAddress, parseAddress } from './address';
import { addressAfter } from './worlds';

const kept = { game: { seen: new Set(['a']) } };
const carried = { role: 'survivor', health: 0.5, items: { 'clé & co': 2 }, kept };
const after = (address, scene) => {
  const next = { ...address, ...addressAfter(address, { scene, entrance: 'Top', carried }) };
  return parseAddress(formatAddress(next), address.source);
};

test.each([
  ['scene', 'scenes/a.tmj', 'scenes/deep/c.tmj', 'c.tmj'],
  ['scenario', 'dungeon', 'dungeon', 'deep/c.tmj'],
])('the address of a %s holds what came through its Exits', (kind, name, lastName, scene) => {
  const first = { source: { kind, name }, seed: '4', settings: {} };
  expect(after(after(first, 'deep/b.tmj'), 'c.tmj')).toMatchObject({
    source: { kind, name: lastName },
    seed: '4',
    arrival: { scene, entrance: 'Top', carried },
  });
});

test('an arrival that is cut short is named', () => {
  expect(() => parseAddress('?arrival={"scene', { kind: 'scene', name: 'a' })).toThrow('arrival');
});
