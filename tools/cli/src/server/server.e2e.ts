import { cliPath, repoRoot, runCli, serveCli, type Served } from '@isorama/harness';
import { unpackFiles, type FileEntry, type ProjectInfo } from '@isorama/project-files';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { at, clientOf, put, scratch, serve, textAt } from './server.testkit';

const mapNaming = (source: string) =>
  `<map orientation="isometric" width="1" height="1" tilewidth="64" tileheight="32">
    <tileset firstgid="1" source="${source}"/></map>`;
const tilesetNaming = (source: string) =>
  `<tileset name="t" tilewidth="64" tileheight="32"><image source="${source}"/></tileset>`;

const versionOf = (response: Response) => response.headers.get('Isorama-Version')!;
const messageOf = async (response: Response) => (await response.json()).message;

describe('isorama edit', () => {
  let server: Served;
  let client: ReturnType<typeof clientOf>;

  beforeAll(async () => {
    put('my game/level é.tmx', mapNaming('../shared/Tiles.tsx'));
    put('my game/Art/Floor.PNG', 'floor');
    put('shared/tiles.tsx', tilesetNaming('sheet.png'));
    put('shared/sheet.png', 'sheet');
    put('shared/other.png', 'not named');
    put('shared/notes.txt', 'private');
    put('shared/map.tmx', mapNaming('tiles.tsx'));
    fs.symlinkSync(at('shared'), at('my game/linked'));
    fs.symlinkSync(at('shared/notes.txt'), at('my game/linked.png'));
    server = await serveCli(['edit', at('my game/level é.tmx')]);
    client = clientOf(server.url);
  });
  afterAll(() => server.stop());

  test('serves the editor on the loopback address, and says which map to open', async () => {
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?token=[\w-]{24}$/);
    expect(await (await fetch(server.url)).text()).toContain('<title>Isorama');
    const info: ProjectInfo = await (await client.call('info')).json();
    expect(info).toMatchObject({ name: 'my game', open: 'level é.tmx' });
    const files: FileEntry[] = await (await client.call('project/files')).json();
    expect(files.map(({ path }) => path)).toEqual(['Art/Floor.PNG', 'level é.tmx', 'linked.png']);
  });

  test('refuses a wrong token, another Origin and another Host', async () => {
    expect((await client.call('info', { token: 'wrong' })).status).toBe(401);
    const statusWith = async (headers: Record<string, string>) => {
      const sent = request(server.url.replace('/?', '/api/info?'), { headers }).end();
      return (await once(sent, 'response'))[0].resume().statusCode;
    };
    expect(await statusWith({ Origin: new URL(server.url).origin })).toBe(200);
    expect(await statusWith({ Origin: 'http://site.invalid' })).toBe(403);
    expect(await statusWith({ Host: `site.invalid:${new URL(server.url).port}` })).toBe(403);
  });

  test('reads outside the project only what an opened map names, in any letter case', async () => {
    expect((await client.read('../shared/Tiles.tsx')).status).toBe(403);
    await client.read('level é.tmx');
    expect((await client.read('../shared/sheet.png')).status).toBe(403);
    expect((await client.read('../shared/Tiles.tsx')).status).toBe(200);
    expect(await (await client.read('../shared/sheet.png')).text()).toBe('sheet');
    for (const path of ['../shared/other.png', at('shared/notes.txt'), 'linked/other.png']) {
      expect(await messageOf(await client.read(path))).toContain(`${path} is outside the project`);
    }
  });

  test('gives several files at once, but none that it would not give alone', async () => {
    const several = (paths) => client.call('project/contents', { paths: JSON.stringify(paths) });
    const answer = await several(['art/floor.png', '../shared/notes.txt', 'gone', 'Art/Floor.PNG']);
    const version = versionOf(await client.read('Art/Floor.PNG'));
    const floor = { path: 'Art/Floor.PNG', version, bytes: new TextEncoder().encode('floor') };
    const files = unpackFiles(new Uint8Array(await answer.arrayBuffer()));
    expect(files).toEqual([floor, undefined, undefined, floor]);
    expect(await messageOf(await several(Array(33).fill('gone')))).toContain('at most 32 paths');
  });

  test('shows the settings files above the project, and nothing else there', async () => {
    put('Game.tiled-project', '{}');
    put('diary.txt', 'private');
    put('tiled/other.tiled-project', '{}');
    const namesIn = async (folder: string) =>
      (await client.call('project/names', { folder })).json();
    expect(await namesIn('..')).toEqual(['Game.tiled-project']);
    expect(await namesIn('../tiled')).toEqual([]);
    expect(await namesIn('linked')).toEqual([]);
    expect((await client.read('../Game.tiled-project')).status).toBe(200);
    expect((await client.read('../tiled/other.tiled-project')).status).toBe(403);
    await client.write('isorama.json', '{ "tiledProject": "../tiled/other.tiled-project" }');
    expect((await client.read('../tiled/other.tiled-project')).status).toBe(200);
  });

  test('reads the code of packages: the project’s, linked ones, and those of a folder above', async () => {
    put('my game/node_modules/own/index.js', 'own');
    put('node_modules/hoisted/index.mjs', 'hoisted');
    put('node_modules/hoisted/notes.txt', 'no code');
    put('kit/index.ts', 'kit');
    fs.symlinkSync(at('kit'), at('my game/node_modules/kit'));
    const texts = [
      'node_modules/own/index.js',
      '../node_modules/hoisted/index.mjs',
      'node_modules/kit/index.ts',
    ].map(async (path) => (await client.read(path)).text());
    expect(await Promise.all(texts)).toEqual(['own', 'hoisted', 'kit']);
    for (const path of ['../node_modules/hoisted/notes.txt', '../kit/index.ts'])
      expect(await messageOf(await client.read(path))).toContain('is outside the project');
    fs.rmSync(at('my game/node_modules'), { recursive: true });
  });

  test('does not read other kinds of file outside, even when a map names them', async () => {
    for (const name of ['../shared/notes.txt', 'linked.png', '../shared/map.tmx']) {
      await client.write(`names ${name.length}.tmx`, mapNaming(name));
      expect((await client.read(name)).status).toBe(403);
    }
  });

  test('finds a file named in another letter case, or names the ambiguity', async () => {
    const found = await client.read('art/floor.png');
    expect([await found.text(), found.headers.get('Isorama-Path')]).toEqual([
      'floor',
      'Art%2FFloor.PNG',
    ]);
    put('my game/Art/FLOOR.png', 'another');
    // Where the disk itself ignores case, that was the same file.
    if (fs.readdirSync(at('my game/Art')).length === 1) return;
    expect(await messageOf(await client.read('art/floor.png'))).toContain(
      '"FLOOR.png" or "Floor.PNG"',
    );
    expect(await (await client.read('Art/Floor.PNG')).text()).toBe('floor');
  });

  test('writes only inside the project, links included', async () => {
    const paths = [
      '../shared/new.tmj',
      at('shared/new.tmj'),
      'linked/new.tmj',
      'linked/a/b.tmj',
      'linked.png',
    ];
    for (const path of paths) {
      expect(await messageOf(await client.write(path, 'x'))).toContain(
        'outside the project folder',
      );
    }
    expect(await messageOf(await client.write('.git/config', 'x'))).toContain('hidden files');
    expect(fs.readdirSync(at('shared')).sort()).toEqual([
      'map.tmx',
      'notes.txt',
      'other.png',
      'sheet.png',
      'tiles.tsx',
    ]);
    expect(textAt('shared/notes.txt')).toBe('private');
  });

  test('lets one of two saves of the same version win, and refuses the other', async () => {
    const first = versionOf(await client.write('rooms/a.tmj', 'first'));
    expect(await messageOf(await client.write('rooms/A.tmj', 'again'))).toBe(
      'rooms/A.tmj already exists.',
    );
    const saves = await Promise.all(
      ['left', 'right'].map((text) => client.write('rooms/a.tmj', text, first)),
    );
    expect(saves.map(({ status }) => status).sort()).toEqual([204, 409]);
    expect(textAt('my game/rooms/a.tmj')).toBe(saves[0].ok ? 'left' : 'right');
  });

  test('renames a folder, or only its letter case, within the project and over nothing', async () => {
    const move = (from: string, to: string) =>
      client.call('project/move', { from, to }, { method: 'POST' });
    put('my game/caves/.notes', 'hidden');
    put('my game/Mines/a.tmj', 'other');
    expect((await move('caves', 'Caves')).status).toBe(204);
    expect((await move('Caves', 'deep/caves')).status).toBe(204);
    for (const [from, to, cause] of [
      ['deep/caves', 'mines', 'mines already exists'],
      ['deep', 'deep/er', 'inside itself'],
      ['deep', '../deep', 'outside the project'],
      ['../shared', 'shared', 'outside the project'],
      ['.', 'all', 'outside the project'],
      ['deep', '.git', 'hidden files'],
      ['none', 'some', 'no such file'],
    ]) {
      expect(await messageOf(await move(from, to))).toContain(cause);
    }
    expect(textAt('my game/deep/caves/.notes')).toBe('hidden');
  });

  test('deletes a file by moving it to the trash, and only a listed file of the project', async () => {
    const remove = (path: string) => client.call('project/file', { path }, { method: 'DELETE' });
    const kept: string[] = [];
    for (const text of ['first', 'second']) {
      put('my game/old/room.tmj', text);
      kept.push(await (await remove('old/room.tmj')).json());
    }
    expect(fs.readdirSync(at('my game/old'))).toEqual([]);
    expect(kept[0]).toMatch(/^\.isorama\/trash\/[\w-]+\/old\/room\.tmj$/);
    expect(kept.map((path) => textAt(`my game/${path}`))).toEqual(['first', 'second']);

    for (const [path, cause] of [
      ['../shared/notes.txt', 'it is outside the project folder'],
      ['linked/notes.txt', 'it is outside the project folder'],
      ['..', 'it is outside the project folder'],
      [kept[0], 'the editor leaves hidden files alone'],
      ['.', 'it is outside the project folder'],
      ['gone.tmj', 'no such file or directory'],
    ]) {
      expect(await messageOf(await remove(path))).toBe(`Cannot delete ${path}: ${cause}.`);
    }
    fs.symlinkSync(at('shared/notes.txt'), at('my game/old/link.png'));
    expect((await remove('old/link.png')).ok).toBe(true);
    expect(textAt('shared/notes.txt')).toBe('private');
  });

  test('makes a folder, lists it while it is empty, and deletes it with all in it', async () => {
    const call = (route: string, path: string, method: string) =>
      client.call(route, { path }, { method });
    const listed = async () =>
      (await (await client.call('project/files')).json())
        .map(({ path }) => path)
        .filter((path) => path.startsWith('new é/'));
    expect((await call('project/folder', 'new é/inner', 'POST')).ok).toBe(true);
    expect(await listed()).toEqual(['new é/inner/']);
    for (const [path, cause] of [
      ['NEW é', 'already exists'],
      ['../elsewhere', 'outside the project'],
      ['.git/hooks', 'hidden files'],
    ])
      expect(await messageOf(await call('project/folder', path, 'POST'))).toContain(cause);

    put('my game/new é/inner/room.tmj', 'room');
    expect(await listed()).toEqual(['new é/inner/room.tmj']);
    const kept = await (await call('project/file', 'new é', 'DELETE')).json();
    expect([await listed(), textAt(`my game/${kept}/inner/room.tmj`)]).toEqual([[], 'room']);
  });

  test('keeps copies within the project, and lists those that are still there', async () => {
    const keep = async (path: string) =>
      (
        await client.call(
          'project/kept',
          { path, kind: 'tileset', note: 'Lost' },
          { method: 'POST', body: path },
        )
      ).json();
    const [outside, removed] = [await keep('../shared/tiles é.tsx'), await keep('a.tsx')];
    expect(outside.file).toMatch(/^\.isorama\/kept\/[\w-]+\/tiles é\.tsx$/);
    expect(await (await client.read(outside.file)).text()).toBe('../shared/tiles é.tsx');
    fs.rmSync(at(`my game/${removed.file}`));
    expect(await (await client.call('project/kept')).json()).toEqual([outside]);
  });

  test('names a missing file and a folder', async () => {
    expect(await messageOf(await client.read('gone.tmx'))).toBe(
      'Cannot read gone.tmx: no such file or directory.',
    );
    expect(await messageOf(await client.read('Art'))).toBe('Art is not a file.');
  });

  test('says so when its port is taken, or its target is missing', () => {
    const { port } = new URL(server.url);
    expect(runCli(['edit', at('shared'), '--port', port, '--no-open'])).toMatchObject({
      status: 1,
      stderr: `isorama: Port ${port} is taken. Choose another, or leave --port out.\n`,
    });
    expect(runCli(['edit', 'gone.tmx', '--no-open'], scratch.path)).toMatchObject({
      status: 1,
      stderr: 'isorama: Cannot open gone.tmx: no such file or directory.\n',
    });
    expect(runCli(['edit', '--port', 'eighty']).status).toBe(2);
  });
});

test('of two servers on one project, only one accepts a save of the same version', async () => {
  put('twice/map.tmx', 'first');
  const servers = [await serve(['edit', at('twice')]), await serve(['edit', at('twice')])];
  const clients = servers.map(({ url }) => clientOf(url));
  for (let round = 0; round < 20; round++) {
    const version = versionOf(await clients[0].read('map.tmx'));
    const texts = clients.map((_, index) => `${round} ${index},`.repeat(20_000));
    const saves = await Promise.all(
      clients.map(({ write }, index) => write('map.tmx', texts[index], version)),
    );
    expect(saves.map(({ status }) => status).sort()).toEqual([204, 409]);
    expect(textAt('twice/map.tmx') === texts[saves.findIndex(({ ok }) => ok)]).toBe(true);
  }
});

test('a lock that a killed server left is taken over, and removed', async () => {
  fs.mkdirSync(at('left/.isorama-lock'), { recursive: true });
  fs.utimesSync(at('left/.isorama-lock'), 0, 0);
  const { write } = clientOf((await serve(['edit', at('left')])).url);
  expect((await write('map.tmx', 'new')).status).toBe(204);
  expect(fs.readdirSync(at('left')).sort()).toEqual(['.isorama', 'map.tmx']);
});

test('a server killed in the middle of saves leaves a whole file, no older than the last answer', async () => {
  const textOf = (count: number) => `${count},`.padStart(8).repeat(250_000);
  for (const round of [1, 2, 3]) {
    put(`killed ${round}/map.tmx`, textOf(0));
    const server = await serve(['edit', at(`killed ${round}`)]);
    const { read, write } = clientOf(server.url);
    let version = versionOf(await read('map.tmx'));
    let saved = 0;
    let touches = 0;
    const watcher = fs.watch(
      at(`killed ${round}`),
      () => ++touches === 7 * round && server.process.kill('SIGKILL'),
    );
    await expect(async () => {
      for (; ; saved++) version = versionOf(await write('map.tmx', textOf(saved + 1), version));
    }).rejects.toThrow();
    watcher.close();
    expect([textOf(saved), textOf(saved + 1)].includes(textAt(`killed ${round}/map.tmx`))).toBe(
      true,
    );
  }
});

test.skipIf(process.platform === 'win32')(
  'a save that runs out of room says so, and leaves the old file whole',
  async () => {
    put('full/map.tmx', 'old');
    // A limit on file size stands in for a full disk, once its signal is ignored.
    const ignore = '--import=data:text/javascript,process.on("SIGXFSZ", () => {})';
    const command = [process.execPath, ignore, cliPath, 'edit', at('full'), '--no-open'];
    const child = spawn('sh', ['-c', 'ulimit -f 64 && exec "$@"', 'sh', ...command]);
    try {
      const { read, write } = clientOf(String(await once(child.stdout, 'data')).trim());
      const response = await write(
        'map.tmx',
        'x'.repeat(1 << 20),
        versionOf(await read('map.tmx')),
      );
      expect(await messageOf(response)).toBe('Cannot save map.tmx: file too large.');
      expect(textAt('full/map.tmx')).toBe('old');
      expect(fs.readdirSync(at('full')).sort()).toEqual(['.isorama', 'map.tmx']);
    } finally {
      child.kill();
    }
  },
);

test('isorama sim serves a scene’s project and the examples, and writes nothing', async () => {
  put('played/isorama.json', '{}');
  put('played/scenes/one.tmx', mapNaming('none.tsx'));
  const client = clientOf((await serve(['sim', at('played/scenes/one.tmx')])).url);
  expect(await (await client.call('info')).json()).toMatchObject({
    name: 'played',
    open: 'scenes/one.tmx',
  });
  const example = await client.call('examples/file', { path: 'scenes/arena.tmj' });
  expect(await example.text()).toBe(
    fs.readFileSync(join(repoRoot, 'examples/scenes/arena.tmj'), 'utf8'),
  );
  expect(await messageOf(await client.write('new.tmx', 'x'))).toContain('read-only');
  expect(fs.readdirSync(at('played')).sort()).toEqual(['isorama.json', 'scenes']);
});
