import { InputError } from '@isorama/sim-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PRESETS, resolveConfig } from '../index';

test('later layers win, by dotted path or nested, in any letter case and as text', () => {
  const config = resolveConfig(
    'HORDE',
    { enemies: { count: 5, damage: 1 } },
    {
      'Enemies.Count': ' 7',
      'teams.1.difficulty': 'Easy',
      'survivor.systems.loot': 'FALSE',
      'teams.0.kit': 'Seer',
    },
  );
  expect(config.enemies).toMatchObject({ count: 7, damage: 1, aggroRange: 1e6 });
  expect([config.teams[1].difficulty, config.teams[0].kit, config.survivor.systems.loot]).toEqual([
    'easy',
    'seer',
    false,
  ]);
});

test.each(Object.keys(PRESETS))(
  'the preset %s is valid, and a whole config is its own override',
  (preset) => {
    const config = resolveConfig(preset);
    expect(resolveConfig(undefined, JSON.parse(JSON.stringify(config)))).toEqual(config);
  },
);

test('a kit can be added', () => {
  const config = resolveConfig(undefined, {
    kits: { Monk: resolveConfig().kits.seer },
    'teams.0.kit': 'monk',
  });
  expect(config.kits[config.teams[0].kit].stance).toBe('kiter');
});

test.each([
  [{ 'enemies.cuont': 1 }, 'There is no setting "enemies.cuont". Did you mean "enemies.count"?'],
  [{ enemy: { count: 1 } }, 'There is no setting "enemy.count". Did you mean "enemies.count"?'],
  [{ aggroRange: 1 }, 'Did you mean "enemies.aggroRange"?'],
  [{ 'teams.9.kit': 'seer' }, 'There is no setting "teams.9.kit"'],
  [{ 'enemies.count': 'many' }, 'enemies.count is "many", but must be a number.'],
  [{ 'enemies.count': '' }, 'enemies.count is "", but must be a number.'],
  [{ 'enemies.count': '1,000' }, 'enemies.count is "1,000", but must be a number.'],
  [{ 'enemies.count': 1.5 }, 'must be a whole number'],
  [{ 'enemies.count': -1 }, 'enemies.count is -1, but must be at least 0.'],
  [{ enemies: 3 }, 'enemies is 3, but must be a group of settings.'],
  [{ 'teams.0.difficulty': 'brutal' }, 'must be one of: easy, normal, hard.'],
  [{ 'teams.0.kit': 'kitr' }, 'Did you mean "kiter"?'],
  [{ 'spawning.groupMin': 9 }, 'spawning.groupMin is 9, which is more than spawning.groupMax (7).'],
  [{ 'kits.kiter.animal.0.effect': 'heal' }, 'only a human form can heal'],
  [JSON.parse('{"__proto__": {"count": 1}}'), 'There is no setting "__proto__.count"'],
])('%j is an error that says what to do', (overrides, message) => {
  expect(() => resolveConfig(undefined, overrides)).toThrow(message);
});

test('an unknown preset lists the known ones', () => {
  expect(() => resolveConfig('hoarde')).toThrow(/survival.*Did you mean "horde"/);
});

test('any value at any path gives a config or an InputError', () => {
  const paths = fc.constantFrom(
    'enemies',
    'enemies.count',
    'teams',
    'teams.0',
    'teams.0.kit',
    'kits',
    'kits.new',
    'kits.seer.human',
    '',
  );
  fc.assert(
    fc.property(paths, fc.jsonValue(), (path, value) => {
      try {
        expect(resolveConfig(undefined, { [path]: value }).teams).toHaveLength(8);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
  );
});
