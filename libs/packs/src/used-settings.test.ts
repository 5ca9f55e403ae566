import { settingPaths } from '@isorama/sim-core';
import { expect, it } from 'vitest';
import { resolveConfig } from './built-in';
import { createLevel, ROLES } from './level';
import { usedSettings } from './used-settings';

const grid = { x: 0, y: 0, width: 1, height: 1, cells: new Uint8Array(1) };
const unit = (role, more = {}) => ({
  key: role,
  name: role,
  x: 0,
  y: 0,
  role,
  rarity: 'normal',
  ...more,
});
const sectionsOf = (paths) => [...new Set(paths.map((path) => path.split('.')[0]))].sort();

it('gives a duel its heroes, and only their teams', () => {
  const used = usedSettings(
    createLevel({ grid, units: [unit('hero'), unit('hero', { team: 2 })] }),
  );
  expect(sectionsOf(used)).toEqual(['heroes', 'kits', 'match', 'movement', 'spawning', 'teams']);
  expect(used.filter((path) => path.endsWith('.kit'))).toEqual(['teams.0.kit', 'teams.2.kit']);
});

it('takes a unit with a script and no role for a scout', () => {
  const used = usedSettings(createLevel({ grid, units: [unit('survivor', { script: 'a.ts' })] }));
  expect(used).toContain('scouts');
  expect(used).not.toContain('survivor');
});

it('gives a game its own sections, and those of the roles that it extends', () => {
  const roles = [
    { name: 'guard', base: 'guard', team: 3 },
    { name: 'brute', base: 'monster', team: 1 },
  ];
  const used = usedSettings(createLevel({ grid }), { roles });
  expect(used).toEqual(expect.arrayContaining(['game', 'roles', 'enemies', 'teams.3.contends']));
  expect(used).not.toContain('soldiers');
});

it('names every section, and nothing else, for a level that has everything', () => {
  const everything = createLevel({
    spawners: ROLES.map((role) => unit(role)),
    buildings: [{ team: 1 }],
    commanders: [{ team: 1 }],
    systems: [],
  });
  const [used, paths] = [usedSettings(everything), settingPaths(resolveConfig())];
  expect(sectionsOf(used)).toEqual(sectionsOf(paths));
  expect(used.filter((part) => !paths.some((path) => `${path}.`.startsWith(`${part}.`)))).toEqual(
    [],
  );
});
