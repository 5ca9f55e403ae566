import { cliPath, repoRoot, runCli, scratchFolder } from '@isorama/harness';
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const folder = scratchFolder();
afterAll(folder.remove);
const isorama = (...args: string[]) => runCli(args, folder.path);
const jsonOf = (...args: string[]) => JSON.parse(isorama(...args, '--json').stdout);

const MAP = `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="isometric" width="3" height="3" tilewidth="64" tileheight="32">
 <tileset firstgid="1" source="Tiles é.TSX"/>
 <group id="1" name="Level">
  <layer id="2" name="Floor" width="3" height="3"><data encoding="csv">1,2,1,1,2,1,1,1,1</data></layer>
 </group>
 <objectgroup id="3" name="Things">
  <object id="1" name="Ann" type="Unit" x="16" y="48"><point/></object>
 </objectgroup>
</map>
`;
const TILES = `<tileset name="t" tilewidth="64" tileheight="32"><tile id="0"/>
<tile id="1"><properties><property name="nav" value="solid"/></properties></tile></tileset>`;
mkdirSync(join(folder.path, 'my maps'));
for (const [name, text] of Object.entries({
  'good.tmx': MAP,
  'walled.tmx': MAP.replace('x="16"', 'x="48"'),
  'cut.tmx': MAP.slice(0, 300),
  'tiles é.tsx': TILES,
})) {
  writeFileSync(join(folder.path, 'my maps', name), text);
}
const GOOD = 'my maps/good.tmx';

test('inspect lists flattened layers, and objects in tiles', () => {
  expect(jsonOf('inspect', GOOD)).toEqual({
    layers: [
      { id: 1, name: 'Level', type: 'group', cells: 0 },
      { id: 2, name: 'Floor', type: 'tilelayer', cells: 9 },
      { id: 3, name: 'Things', type: 'objectgroup', cells: 0 },
    ],
    objects: [{ id: 1, name: 'Ann', class: 'Unit', x: 0.5, y: 1.5 }],
  });
  expect(isorama('inspect', GOOD).stdout).toMatch(/1 +Ann +Unit +0.5 +1.5/);
});

test('path goes around walls, and is null where there is none', () => {
  const corners = ['0,0', '0,2', '2,2', '2,0'].map((text) => ({ x: +text[0], y: +text[2] }));
  expect(jsonOf('path', GOOD, '--from', '0,0', '--to', '2.5,0')).toEqual({
    points: corners,
    length: 6,
  });
  expect(jsonOf('path', GOOD, '--from', '0,0', '--to', '-4,0')).toBeNull();
  expect(isorama('path', GOOD, '--from', '0,0', '--to', '1,0').stdout).toContain('1,0 is solid');
  expect(isorama('path', GOOD, '--from', 'north', '--to', '1,0').status).toBe(2);
});

test('convert rebases paths, and does not rewrite an untouched file', () => {
  expect(isorama('convert', GOOD, 'out/new.tmj')).toMatchObject({ status: 0, stderr: '' });
  const { tilesets } = JSON.parse(readFileSync(join(folder.path, 'out/new.tmj'), 'utf8'));
  expect(tilesets).toEqual([{ firstgid: 1, source: '../my maps/Tiles é.TSX' }]);

  const { ino } = statSync(join(folder.path, GOOD));
  expect(isorama('convert', GOOD, GOOD).status).toBe(0);
  expect(statSync(join(folder.path, GOOD)).ino).toBe(ino);
  expect(isorama('convert', GOOD, 'new.png')).toMatchObject({ status: 1, stdout: '' });
});

test.each(['file', 'string'])('convert rebases a script whose type is %s', (type) => {
  const script = `<properties><property name="script" type="${type}" value="ann.ts"/></properties><point/>`;
  writeFileSync(join(folder.path, 'my maps/bot.xml'), MAP.replace('<point/>', script));
  expect(isorama('convert', 'my maps/bot.xml', 'out/bot.tmx').stderr).toBe('');
  expect(readFileSync(join(folder.path, 'out/bot.tmx'), 'utf8')).toContain('"../my maps/ann.ts"');
});

test.skipIf(process.platform === 'win32').each([
  ['convert', 'full.tmx'],
  ['render', 'full.png', '--scale', '0.1'],
])('%s that runs out of room says so, and leaves the old file whole', (command, out, ...more) => {
  writeFileSync(join(folder.path, out), 'old');
  // A limit on file size stands in for a full disk, once its signal is ignored.
  const ignore = '--import=data:text/javascript,process.on("SIGXFSZ", () => {})';
  const args = [
    ignore,
    cliPath,
    command,
    join(repoRoot, 'examples/scenes/arena.tmj'),
    out,
    ...more,
  ];
  const limited = ['-c', 'ulimit -f 2 && exec "$@"', 'sh', process.execPath, ...args];
  expect(spawnSync('sh', limited, { cwd: folder.path, encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: `isorama: ${out}: it cannot be written: file too large\n`,
  });
  expect(readFileSync(join(folder.path, out), 'utf8')).toBe('old');
});

test('check tells the problems of each map in a folder, and fails on an error', () => {
  const { status, stdout } = isorama('check', 'my maps', '--json');
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    [
      { severity: 'error', code: 'unreadable', file: 'my maps/cut.tmx', node: null },
      { severity: 'error', code: 'in-wall', file: 'my maps/walled.tmx', node: '1' },
    ],
  ]);
  expect(isorama('check', 'my maps').stdout).toMatch(/^my maps\/cut.tmx: error: line 6, /);
  expect(isorama('check', GOOD)).toMatchObject({ status: 0, stdout: 'No problems in 1 map.\n' });
});

test('the examples have no problems', () => {
  expect(jsonOf('check', join(repoRoot, 'examples'))).toEqual([]);
});

test.each([
  ['my maps/none.tmx', 'there is no such file'],
  ['my maps/cut.tmx', 'the file is cut short'],
  ['my maps/tiles é.tsx', 'not a Tiled map, but a tileset'],
  ['my maps', 'it is a folder'],
])('%s gets one line with its name and the cause', (path, cause) => {
  const { status, stdout, stderr } = isorama('inspect', path);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(new RegExp(`^isorama: ${path}: .*${cause}.*\n$`));
});

test('check finds a script’s syntax error, and never runs it', () => {
  const script = '<properties><property name="script" value="bad.ts"/></properties><point/>';
  writeFileSync(join(folder.path, 'my maps/scripted.xml'), MAP.replace('<point/>', script));
  const codesFor = (source: string) => {
    writeFileSync(join(folder.path, 'my maps/bad.ts'), source);
    return jsonOf('check', 'my maps/scripted.xml').map(({ code }) => code);
  };
  expect(codesFor('let a: = 1;')).toContain('bad-script');
  expect(codesFor('console.log("ran"); for (;;) {}')).not.toContain('bad-script');
});
