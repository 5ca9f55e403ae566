import { expect, test } from 'vitest';
import { DESCRIPTION, guard, openGame } from '../game.testkit';
import { compile, withTiledClasses } from '../index';
import { node, objects, tmx } from '../scene.testkit';
import { MAX_SOURCE_FILES } from './sources';

const gameOf = async (files) => (await compile(await openGame([], files))).game!;

test('a level holds what is written on a game’s nodes and units, whether or not the game is known', async () => {
  const things = [node(1, 'Siren', [1, 2], { tone: 'high' }), guard(2, 1), node(3, '', [0, 0])];
  const level = await compile(await openGame(things));
  expect(level.objects).toEqual([
    { key: '1', name: '', class: 'Siren', x: 1, y: 2, properties: { tone: 'high' } },
  ]);
  expect(level.units).toMatchObject([{ role: 'guard', properties: { post: { node: '1' } } }]);

  const classes = { 'a.tiled-project': withTiledClasses('a', undefined, DESCRIPTION).text! };
  expect(await compile(await openGame(things, classes))).toEqual(level);
  expect(await compile(await openGame(things, classes, DESCRIPTION))).toEqual(level);
});

test('a reference inside an instance means that instance’s own object', async () => {
  const room = tmx(objects(node(1, 'Siren', [1, 1]), guard(2, 1)));
  const rooms = [7, 8].map((id) => node(id, 'Instance', [0, 0], { scene: 'room.tmx' }));
  const { units } = await compile(await openGame(rooms, { 'maps/room.tmx': room }));
  expect(units.map(({ properties }) => properties!.post)).toEqual([
    { node: '7/1' },
    { node: '8/1' },
  ]);
});

test('a game has every file that it imports, and no other', async () => {
  const game = await gameOf({
    'game/index.ts': `import { a } from './a.js'; import './rôles et nœuds'; import data from "../data.json";
      import type { T } from './types'; import { z } from 'zod'; export * from './missing';`,
    'game/a.ts': `import './index';`,
    'game/rôles et nœuds/index.ts': '',
    'game/types.ts': '',
    'game/unused.ts': '',
    'data.json': `{ "note": "import './game/unused'" }`,
  });
  expect(game.imports).toEqual({
    'game/index.ts': {
      './a.js': 'game/a.ts',
      './rôles et nœuds': 'game/rôles et nœuds/index.ts',
      '../data.json': 'data.json',
    },
    'game/a.ts': { './index': 'game/index.ts' },
  });
  expect(Object.keys(game.sources)).toHaveLength(4);
});

test('CRLF, a byte-order mark and backslashes give the same game', async () => {
  const files = {
    'game/index.ts': `import {\n a\n} from\n './a';\nexport default \`\n\`;`,
    'game/a.ts': '\n',
  };
  const saved = Object.entries(files).map(([path, text]) => [
    path,
    `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  ]);
  const settings = { 'isorama.json': '\uFEFF{\r\n"game": ".\\\\game\\\\index.ts"\r\n}' };
  expect(await gameOf({ ...Object.fromEntries(saved), ...settings })).toEqual(await gameOf(files));
});

test('a file that is imported in two letter cases is one file', async () => {
  const scene = await openGame([], {
    'game/index.ts': `import './State'; import './state'; import './INDEX';`,
    'game/state.ts': 'export let count = 0;',
  });
  // As the file server and the command line read.
  const { read } = scene.project.files;
  scene.project.files.read = (path) => read(path.toLowerCase());
  const { sources, imports } = (await compile(scene)).game!;
  expect(Object.keys(sources)).toHaveLength(2);
  expect(imports['game/index.ts']['./State']).toBe(imports['game/index.ts']['./state']);
});

test('packages are found as Node finds them, with their own imports', async () => {
  const { imports } = await gameOf({
    'game/index.ts': `import 'old'; import '@new/kit/part';`,
    'node_modules/old/package.json': '{ "main": "lib/old" }',
    'node_modules/old/lib/old.js': `require('inner');`,
    'node_modules/old/node_modules/inner/package.json': '{}',
    'node_modules/old/node_modules/inner/index.js': '',
    'node_modules/@new/kit/package.json': '{ "exports": { "./part": { "import": "./p.mjs" } } }',
    'node_modules/@new/kit/p.mjs': '',
  });
  expect(Object.values(imports).flatMap(Object.values)).toEqual([
    'node_modules/old/lib/old.js',
    'node_modules/@new/kit/p.mjs',
    'node_modules/old/node_modules/inner/index.js',
  ]);
});

test('a script brings what it imports, by paths from the scene', async () => {
  const files = { 'bots/a.ts': `import './b';`, 'bots/b.ts': '' };
  const level = await compile(
    await openGame([node(1, 'Unit', [1, 1], { script: '../bots/a.ts' })], files),
  );
  expect(level.scriptImports).toEqual({ '../bots/a.ts': { './b': '../bots/b.ts' } });
  expect(Object.keys(level.scripts)).toEqual(['../bots/a.ts', '../bots/b.ts']);
});

test('a game that is missing, or too large, is refused by name', async () => {
  await expect(gameOf({ 'isorama.json': '{ "game": "gone.ts" }' })).rejects.toThrow(
    'isorama.json: its game cannot be read: gone.ts',
  );
  const chain = Array.from({ length: MAX_SOURCE_FILES + 1 }, (_, n) => [
    `game/${n}.ts`,
    `import './${n + 1}';`,
  ]);
  await expect(
    gameOf({ ...Object.fromEntries(chain), 'game/index.ts': `import './0';` }),
  ).rejects.toThrow('over the limit of 5000 files');
});
