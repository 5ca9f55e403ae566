import { allObjects, compile, memoryFiles, openScene } from '@isorama/scene';
import { resolveConfig, Sim } from '@isorama/packs';
import { expect, test } from 'vitest';
import { unsetMeaning } from './unset-meanings';

const UNITS = [
  {},
  { role: 'monster', rarity: 'rare' },
  { role: 'hero', team: 1 },
  { role: 'soldier' },
  { role: 'crew' },
  { role: 'monster', script: 'a.ts' },
];

test('an unset team and health show what the match gives each unit', async () => {
  const objects = UNITS.map((values, id) => ({
    ...{ id: id + 1, type: 'Unit', x: 8 * id + 4, y: 4 },
    properties: Object.entries(values).map(([name, value]) => ({ name, value })),
  }));
  const map = {
    ...{ orientation: 'orthogonal', width: 8, height: 1, tilewidth: 8, tileheight: 8 },
    properties: [{ name: 'config', value: 'enemies.health=17' }],
    layers: [{ type: 'objectgroup', objects }],
  };
  const scene = await openScene(memoryFiles({ 'a.tmj': JSON.stringify(map), 'a.ts': '' }), 'a.tmj');
  const level = await compile(scene);
  const config = resolveConfig(level.preset, level.config);
  const { observation } = new Sim({ level, config, seed: '1' });
  const shown = allObjects(scene.map).map((object) =>
    ['team', 'health'].map((name) => unsetMeaning(scene.resolve(object), name, config)),
  );
  expect(shown).toEqual(
    objects.map(({ id }) => observation.unit(id)!).map(({ team, health }) => [team, health]),
  );
});
