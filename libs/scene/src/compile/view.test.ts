import { expect, test } from 'vitest';
import { checkScene, createMap, memoryFiles, Project, readView } from '../index';

async function sceneWith(files) {
  const project = new Project(
    memoryFiles({ 'isorama.json': '{ "view": "game/view.ts" }', ...files }),
  );
  return project.createScene('a.tmj', createMap({ width: 1, height: 1 }));
}

test('a view brings its files, images and sounds, and never a project’s own Excalibur', async () => {
  const { project, settings } = await sceneWith({
    'game/view.ts': `import 'excalibur'; import './hud'; // import old from './gone.png';`,
    'game/hud.ts': `import bell from '../sons/Clé 1.WAV';`,
    'sons/Clé 1.WAV': 'ding',
    'node_modules/excalibur/package.json': '{}',
    'node_modules/excalibur/index.js': '',
  });
  const { sources, assets } = await readView(project, settings.document);
  expect(Object.keys(sources)).toEqual(['game/view.ts', 'game/hud.ts']);
  expect(Object.keys(assets)).toEqual(['sons/Clé 1.WAV']);
});

test('check names a view that is missing', async () => {
  expect(await checkScene(await sceneWith({}))).toContainEqual(
    expect.objectContaining({
      code: 'missing-file',
      file: 'isorama.json',
      missing: 'game/view.ts',
    }),
  );
});
