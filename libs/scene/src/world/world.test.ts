import { repoRoot, scratchFolder, testData } from '@isorama/harness/files';
import fc from 'fast-check';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import which from 'which';
import {
  addSystem,
  checkWorld,
  compileWorld,
  generateSystems,
  memoryFiles,
  moveSystem,
  Project,
  referencedFiles,
  removeSystem,
  renameSystem,
} from '../index';

const MAP = JSON.stringify({
  type: 'map',
  orientation: 'orthogonal',
  ...{ width: 4, height: 2, tilewidth: 10, tileheight: 10, layers: [], tilesets: [] },
});

const WRITTEN = `\uFEFF{\r
\t"maps": [\r
\t\t{"fileName": "a.tmj", "x": 0, "y": 0, "note": {"kept": [1, 2.50]}},\r
\t\t{"y": -20, "x": 40, "fileName": "./façade b.tmj", "width": 40, "height": 20},\r
\t\t{"fileName": "a.tmj", "x": 9e2, "y": 0}\r
\t],\r
\t"onlyShowAdjacentMaps": true\r
}`;

async function open(text: string, others: string[] = ['a.tmj', 'façade b.tmj']) {
  const files = Object.fromEntries(others.map((name) => [`w/${name}`, MAP]));
  const project = new Project(memoryFiles({ ...files, 'w/all.world': text }));
  return { project, files, world: await project.openWorld('w/all.world') };
}

const disk = { read: (path: string) => readFile(path) };

describe('a listed world', () => {
  test('opens none of its scenes, and saves byte for byte', async () => {
    const { world, project } = await open(WRITTEN);
    expect(world.systems.map(({ name, path, x }) => [name, path, x])).toEqual([
      ['a', 'w/a.tmj', 0],
      ['façade b', 'w/façade b.tmj', 40],
      ['a', 'w/a.tmj', 900],
    ]);
    expect(project.documents()).toEqual([world]);
    expect(world.serialize()).toBe(WRITTEN);
    expect(referencedFiles('w/all.world', Buffer.from(WRITTEN))).toEqual([
      'w/a.tmj',
      'w/façade b.tmj',
    ]);
  });

  test('a move changes one number, and a removal one line', async () => {
    const { world } = await open(WRITTEN);
    world.edit('Move', (tx) => moveSystem(tx, 2, { x: 77.4, y: 0 }));
    expect(world.serialize()).toBe(WRITTEN.replace('9e2', '77'));
    world.edit('Remove', (tx) => removeSystem(tx, 0));
    expect(world.serialize()).toBe(WRITTEN.replace('9e2', '77').replace(/\t\t.*kept.*\r\n/, ''));
  });

  test('any edits survive a save, replay from their ops, and undo to the same bytes', async () => {
    const edits = fc.array(
      fc.tuple(fc.nat(3), fc.nat(), fc.string({ unit: 'binary', maxLength: 6 })),
    );
    const shown = ({ systems }) => systems;
    await fc.assert(
      fc.asyncProperty(edits, async (steps) => {
        const { world, project } = await open(WRITTEN);
        const scene = await project.openScene('w/a.tmj');
        let journal = { text: WRITTEN, ops: [] };
        world.subscribe(({ ops }) => journal.ops.push(...JSON.parse(JSON.stringify(ops))));
        for (const [step, [verb, chance, name]] of steps.entries()) {
          if (step === 3) journal = { text: world.serialize(), ops: [] };
          const index = chance % world.systems.length;
          world.edit('Edit', (tx) => {
            if (verb === 0 || Number.isNaN(index)) addSystem(tx, scene, { x: chance, y: -5 });
            else if (verb === 1) moveSystem(tx, index, { x: -chance, y: 1 });
            else if (verb === 2) renameSystem(tx, index, name);
            else removeSystem(tx, index);
          });
        }
        expect(shown((await open(world.serialize())).world)).toEqual(shown(world));
        const recovered = (await open(journal.text)).world;
        recovered.apply('Recover', journal.ops);
        expect(shown((await open(recovered.serialize())).world)).toEqual(shown(world));
        world.history.goTo(0);
        expect(world.serialize()).toBe(WRITTEN);
      }),
    );
  });

  test('a name goes into a custom property, and leaves the entries as Tiled writes them', async () => {
    const { world } = await open(WRITTEN);
    world.edit('Rename', (tx) => renameSystem(tx, 2, ' New\nHope '));
    const saved = JSON.parse(world.serialize().slice(1));
    expect(saved.maps).toEqual(JSON.parse(WRITTEN.slice(1)).maps);
    expect(saved.properties).toEqual([
      { name: 'names of a.tmj', type: 'string', value: '\nNew Hope' },
    ]);
  });

  test('an accent gives one name, however it is encoded', async () => {
    const { world } = await open(WRITTEN.normalize('NFD'));
    expect(world.systems[1].name).toBe('façade b');
  });

  test('compiles with the size of a scene where it states none', async () => {
    const { systems } = await compileWorld((await open(WRITTEN)).world);
    expect(systems?.[2]).toEqual({ name: 'a', x: 920, y: 10, width: 40, height: 20 });
  });
});

describe('patterns', () => {
  const regexp = 'ow-x(-?\\d+)-y(?P<row>\\d+)\\.tmj';
  const text = JSON.stringify({
    maps: [{ fileName: 'ow-x0-y0.tmj', x: 5, y: 5 }],
    patterns: [{ regexp, multiplierX: 40, multiplierY: -20, offsetY: 3 }],
    type: 'world',
  });
  const names = ['ow-x0-y0.tmj', 'ow-x-2-y010.tmj', 'deeper/ow-x1-y1.tmj', 'other.tmj'];

  test('place the files beside the world that are not listed', async () => {
    const { world } = await open(text, names);
    expect(world.systems).toMatchObject([
      { x: 5, listed: true },
      { name: 'ow-x-2-y010', x: -80, y: -197, width: 40, height: 20, listed: false },
    ]);
    expect(() => world.edit('Remove', (tx) => removeSystem(tx, 1))).toThrow('placed by a pattern');
    expect(world.serialize()).toBe(text);
  });

  test.each(['^(\\w+)+-(\\d+)$', '(){9999999}(a)', '(?:a?){40}(a{40})(b)'])(
    '%s is given up on, and the others still place their maps',
    async (slow) => {
      const patterns = [{ regexp: slow }, { regexp }];
      const { world } = await open(JSON.stringify({ patterns }), [
        `${'a'.repeat(60)}.tmj`,
        names[0],
      ]);
      expect(world.systems).toMatchObject([{ name: 'ow-x0-y0' }]);
      expect((await checkWorld(world)).problems).toMatchObject([
        { code: 'bad-pattern', message: expect.stringContaining('takes too long') },
      ]);
    },
  );

  test('one that Tiled would refuse is reported, as is a missing map', async () => {
    const patterns = [{ regexp: '(\\d)' }, { regexp: '(' }, { regexp, multiplierX: 0 }];
    const { world } = await open(JSON.stringify({ patterns, maps: [{ fileName: 'gone.tmx' }] }));
    const { problems } = await checkWorld(world);
    expect(problems.map(({ code }) => code)).toEqual([
      ...patterns.map(() => 'bad-pattern'),
      'missing-map',
    ]);
  });
});

test.each([
  ['{"maps": [{"x": 1}]}', 'w/all.world: map: fileName is missing'],
  ['{"maps": [{"fileName": "a", "x": "left"}]}', 'x must be a number'],
  ['{"maps": [', 'cut short'],
  ['<world/>', 'not a Tiled world'],
  [MAP, 'not a Tiled world, but a map'],
])('%s is refused with its cause', (text, cause) => expect(open(text)).rejects.toThrow(cause));

test.skipIf(!testData('tiled-maps'))(
  'Sticker Knight’s world opens, and loses nothing',
  async () => {
    const path = join(testData('tiled-maps')!, 'tiled/sticker-knight/sticker-knight.world');
    const world = await new Project(disk).openWorld(path);
    const text = readFileSync(path, 'utf8');
    expect((await checkWorld(world)).problems).toEqual([]);
    expect(world.systems.map(({ name }) => name)).toEqual(['sandbox2', 'sandbox', 'title']);
    world.edit('Move', (tx) => moveSystem(tx, 0, { x: 2000, y: 0 }));
    expect(world.serialize()).toBe(text.replace('1824', '2000'));
  },
);

const rasterizer = which.sync('tmxrasterizer', { nothrow: true });

test.skipIf(!rasterizer)(
  'Tiled reads a generated world, and finds its maps where they are',
  async () => {
    const folder = scratchFolder(join(repoRoot, 'examples'));
    onTestFinished(folder.remove);
    const [path, picture] = ['new.world', 'new.png'].map((name) => join(folder.path, name));
    const project = new Project(disk);
    const scene = await project.openScene(join(folder.path, 'scenes/arena.tmj'));
    const world = await project.createWorld(path);
    world.edit('Generate', (tx) =>
      generateSystems(tx, [scene], { seed: '1', shape: 'disc', count: 3, density: 'dense' }),
    );
    writeFileSync(path, world.serialize());

    const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen' };
    expect(spawnSync(rasterizer!, ['--scale', '0.01', path, picture], { env }).status).toBe(0);
    const lefts = world.systems.map(({ x }) => x);
    const widthPx = Math.max(...lefts) - Math.min(...lefts) + world.systems[0].width;
    expect(Math.abs(readFileSync(picture).readUInt32BE(16) - widthPx / 100)).toBeLessThan(2);
  },
);
