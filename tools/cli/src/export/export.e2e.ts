import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { runCli, scratchFolder } from '@isorama/harness';
import { unzipSync, zipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { imageOf, roomOf, twoRooms, writeFiles } from './project.testkit';

const ROOMS = twoRooms({ hasGame: false });

function newProject(files = ROOMS) {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  writeFiles(join(path, 'my game'), files);
  const run = (out = 'site', ...more) => runCli(['export', 'my game', '--out', out, ...more], path);
  return { path, run, at: (...steps) => join(path, ...steps) };
}

function filesIn(folder): Record<string, Buffer> {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, readFileSync(join(folder, name))]));
}

const hashesOf = (files) =>
  Object.entries(files)
    .map(([name, bytes]) => `${name} ${createHash('sha1').update(bytes).digest('hex')}`)
    .sort();
const holds = (files, content) => Object.values(files).some((bytes) => bytes.includes(content));

test('it holds what the game uses and no more, under plain names', () => {
  const { run, at } = newProject({
    ...ROOMS,
    'scenes/draft.tmj': roomOf({ name: 'A draft' }),
    'notes.ts': '// My notes',
  });
  const { stdout, stderr } = run('site', '--json');
  expect([stderr, JSON.parse(stdout).scenes]).toEqual([
    '',
    ['Scenes/Hall.tmj', 'Scenes/déep #2/vault.tmj'],
  ]);

  const site = filesIn(at('site'));
  expect(JSON.parse(stdout).files).toBe(Object.keys(site).length);
  expect(Object.keys(site).filter((name) => !/^[\w./-]+$/.test(name))).toEqual([]);
  expect(holds(site, ROOMS['../art/Fløor 100%.png'])).toBe(true);
  for (const path of ['game/badge.png', '../art/key.png', '../art/open.png'])
    expect([path, holds(site, ROOMS[path])]).toEqual([path, true]);
  for (const unused of [ROOMS['../art/spare.png'], 'A draft', 'My notes'])
    expect(holds(site, unused)).toBe(false);
  const art = Object.keys(site).filter((name) => name.startsWith('art/'));
  expect(art).toContain('art/survivor.png');
  expect(art).not.toContain('art/soldier.png');
  expect(`${site['index.html']}`).toContain(
    '<title>Keys &amp; &lt;b&gt;Doors&lt;/script&gt;</title>',
  );
});

test('a scene with no player, and with a doubt about its walls, is exported with warnings', () => {
  const { 'scenes/hall.tmj': hall, ...others } = ROOMS;
  const layers = hall.layers.filter(({ type }) => type === 'tilelayer');
  const { run } = newProject({
    ...others,
    'isorama.json': {},
    'scenes/bare.tmj': { ...hall, layers },
  });
  expect(run('site', '--scene', 'scenes/bare.tmj')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(
      /bare\.tmj: Nothing blocks[^]*bare\.tmj: it has no unit for a person/,
    ),
  });
});

test('a copy of the project elsewhere gives the same bytes, and a zip holds the same files', () => {
  const { run, at, path } = newProject();
  run();
  run('out/game.zip');
  const other = scratchFolder(path);
  onTestFinished(other.remove);
  runCli(['export', '--out', '../again.zip'], join(other.path, 'my game'));
  const zip = readFileSync(at('out/game.zip'));
  expect(readFileSync(join(other.path, 'again.zip')).equals(zip)).toBe(true);
  expect(hashesOf(unzipSync(zip))).toEqual(hashesOf(filesIn(at('site'))));
});

test('no absolute path gets into it', () => {
  const { run, at, path } = newProject();
  const [tileset, image] = [at('art/tiles.tsj'), imageOf(9)];
  writeFiles(at('my game'), {
    '../shelf/far.png': image,
    '../art/tiles.tsj': {
      ...ROOMS['../art/tiles.tsj'],
      tiles: [{ id: 0, image: at('shelf/far.png') }],
    },
    'scenes/hall.tmj': {
      ...roomOf({ tileset, objects: [['Exit', 5, { scene: at('my game/scenes/end.tmj') }]] }),
      editorsettings: { export: { target: at('hall.lua'), format: 'lua' } },
    },
    'scenes/end.tmj': roomOf(),
    'my.tiled-project': {
      folders: [path],
      commands: [{ command: at('run.sh') }],
      propertyTypes: [],
    },
  });
  const { stdout, stderr } = run('site', '--json');
  expect([stderr, JSON.parse(stdout).scenes]).toEqual(['', ['Scenes/Hall.tmj', 'scenes/end.tmj']]);
  const site = filesIn(at('site'));
  expect([holds(site, image), holds(site, basename(path))]).toEqual([true, false]);
});

test('exporting again removes what is no longer used, and touches no file of anyone else’s', () => {
  const { run, at } = newProject();
  writeFiles(at('site'), { CNAME: 'example.test', 'game/mine.txt': 'Mine' });
  run();
  const before = readFileSync(at('art/Fløor 100%.png'));
  writeFileSync(at('art/Fløor 100%.png'), imageOf(7));
  expect(run().status).toBe(0);
  const site = filesIn(at('site'));
  expect([holds(site, before), holds(site, imageOf(7))]).toEqual([false, true]);
  expect([`${site.CNAME}`, `${site['game/mine.txt']}`]).toEqual(['example.test', 'Mine']);

  writeFileSync(at('site/index.html'), 'My own page');
  writeFileSync(at('photos.zip'), zipSync({ 'cat.png': imageOf(1) }));
  const present = hashesOf(filesIn(at('.')));
  for (const [out, named] of [
    ['site', 'index.html'],
    ['photos.zip', 'photos.zip'],
  ]) {
    const { status, stderr } = run(out);
    expect([status, stderr]).toEqual([1, expect.stringContaining(`${named} is in the way`)]);
  }
  expect(hashesOf(filesIn(at('.')))).toEqual(present);
});

test.each([
  ['a missing image', { '../art/Fløor 100%.png': undefined }, /tiles\.tsj: error: .*100%\.png/i],
  [
    'an Exit to nowhere',
    { 'scenes/déep #2/vault.tmj': undefined },
    /vault\.tmj: there is no such file/,
  ],
  ['a slip in the view', { 'game/view.ts': 'export default {' }, /game\/view\.ts.*SyntaxError/],
  [
    'a missing image of the view',
    { 'game/badge.png': undefined },
    /game\/view\.ts: it imports "\.\/badge\.png"/,
  ],
  [
    'a game that throws',
    {
      'isorama.json': twoRooms()['isorama.json'],
      'game/index.ts': `import { defineGame } from 'isorama/game';\nexport default defineGame({ start() { throw new Error('Oops'); } });`,
    },
    /game\/index\.ts:2.*Oops/,
  ],
  ['no main scene', { 'isorama.json': {} }, /has no main scene.*--scene/],
])('%s is refused, and nothing is written', (_, changes, message) => {
  const { run, at } = newProject({ ...ROOMS, ...changes });
  const { status, stderr } = run();
  expect([status, stderr, existsSync(at('site'))]).toEqual([
    1,
    expect.stringMatching(message),
    false,
  ]);
});
