import { checkScene, objectRef } from '@isorama/scene';
import { ProjectError } from '@isorama/project-files';
import { expect, test, vi } from 'vitest';
import { MemoryProject } from '../model/memory-project.testkit';
import { mainSceneOf } from '../model/project-file';
import { answer, ARENA, objectNamed, openEditor, starterProject } from '../model/starter.testkit';
import { deleteFiles } from './deleting';
import { moveInto, renameFile } from './moving';
import { saveSceneAs } from './saving';
import { faultOfNewPath } from './scene-path';

const GRID = 'orientation="isometric" width="1" height="1" tilewidth="64" tileheight="32"';
const file = (name: string, value: string) =>
  `<properties><property name="${name}" type="file" value="${value}"/></properties>`;

/** A project that names files in each place that Tiled can. */
const tangledProject = () =>
  new MemoryProject({
    'isorama.json': '{ "mainScene": "maps/room.tmx" }',
    'art/a & b.png': starterProject().contents.get('art/props.png')!,
    'art/set.tsx': `<tileset name="set" tilewidth="64" tileheight="32"><tile id="0">${file('icon', 'a &amp; b.png')}<image source="a &amp; b.png"/></tile></tileset>`,
    'art/crate.tx': `<template><tileset firstgid="1" source="set.tsx"/><object gid="1">${file('inside', '../maps/room.tmx')}</object></template>`,
    'maps/room.tmx': `<map ${GRID}>${file('self', 'room.tmx')}<tileset firstgid="1" source="../art/set.tsx"/></map>`,
    'maps/hall.tmx': `<map ${GRID}>
  <properties>
    <property name="isorama" type="int" value="1"/>
    <property name="look" type="class" propertytype="Look">
      <properties>
        <property name="sky" type="file" value="../art/a &amp; b.png"/>
      </properties>
    </property>
    <property name="note" value="a room"/>
  </properties>
  <tileset firstgid="1" name="own" tilewidth="64" tileheight="32"><image source="../art/A &amp; B.png"/></tileset>
  <imagelayer id="1"><image source="../art/a &amp; b.png"/></imagelayer>
  <objectgroup id="2"><object id="1" template="../art/crate.tx"/><object id="2" type="Instance">${file('scene', 'room.tmx')}</object></objectgroup>
</map>`,
    'all.world': JSON.stringify({
      maps: [{ fileName: 'maps/room.tmx', x: 0, y: 0, width: 1, height: 1 }],
      properties: [{ name: 'names of maps/room.tmx', type: 'string', value: 'Vega' }],
    }),
  });

const textsOf = (files: MemoryProject) =>
  Object.fromEntries(
    [...files.contents.keys()]
      .filter((path) => !path.startsWith('.'))
      .map((path) => [path, files.text(path)]),
  );

test.each([
  ['art/a & b.png', 'pictures/new.png', { 'art/set.tsx': 2, 'maps/hall.tmx': 3 }],
  ['art/set.tsx', 'new.tsx', { 'art/crate.tx': 1, 'maps/room.tmx': 1 }],
  ['art/crate.tx', 'art/more/new.tx', { 'maps/hall.tmx': 1 }],
  [
    'maps/room.tmx',
    'new.tmx',
    { 'isorama.json': 1, 'art/crate.tx': 1, 'maps/hall.tmx': 1, 'all.world': 2, 'new.tmx': 1 },
  ],
])(
  'renaming %s changes each reference to it, and renaming it back restores them',
  async (from, to, counts) => {
    const files = tangledProject();
    const before = textsOf(files);
    const { editor } = await openEditor(files, [], 'maps/hall.tmx');
    await renameFile(editor, from, to);
    const mentions = Object.entries(textsOf(files)).map(([path, text]) => [
      path,
      text.match(/new\.(png|t)/g)?.length,
    ]);
    expect(Object.fromEntries(mentions)).toEqual(counts);
    expect(files.contents.has(from)).toBe(false);

    await renameFile(editor, to, from);
    const lowered = (texts: object) => Object.entries(texts).sort().join().toLowerCase();
    expect(lowered(textsOf(files))).toBe(lowered(before));
  },
);

test('open scenes carry on after their tileset, its image and they themselves have moved', async () => {
  const files = starterProject();
  files.put('isorama.json', `{ "mainScene": "${ARENA}" }`);
  const { editor, scene } = await openEditor(files);
  scene.edit('Rename', (tx) =>
    tx.set(objectRef(objectNamed(scene, 'Survivor').id), { name: 'Ada' }),
  );
  await Promise.all([
    renameFile(editor, 'art/trees.tsj', 'wood/oaks.tsj'),
    answer(editor, 'Save and Rename'),
  ]);
  await renameFile(editor, 'art/trees.png', 'oaks.png');
  expect(await checkScene(scene)).toEqual([]);
  await renameFile(editor, ARENA, 'pit.tmj');
  await editor.disk.compare();

  expect(editor.state.getState().tabs.map(({ path }) => path)).toEqual(['pit.tmj']);
  expect(objectNamed(editor.tab!.scene, 'Ada')).toBeDefined();
  expect(await checkScene(editor.tab!.scene)).toEqual([]);
  expect([await mainSceneOf(editor), editor.disk.state.getState().unsaved]).toEqual([
    'pit.tmj',
    [],
  ]);
});

test('code and patterns that would break are named first, and Cancel changes nothing', async () => {
  const files = starterProject();
  files.put('scenes/x1y2.tmj', files.text(ARENA));
  files.put('game.ts', `load('scenes/x1y2.tmj');`);
  files.put('scenes/grid.world', JSON.stringify({ patterns: [{ regexp: 'x(\\d)y(\\d)' }] }));
  const { editor } = await openEditor(files);
  const before = textsOf(files);
  const renaming = renameFile(editor, 'scenes/x1y2.tmj', 'scenes/cave.tmj');
  const question = await vi.waitUntil(
    () => editor.questions.state.getState().waiting.at(0),
    30_000,
  );
  expect(question.message).toContain('game.ts, scenes/grid.world');
  question.answer('Cancel');
  await renaming;
  await expect(renameFile(editor, 'scenes/grid.world', 'grid.world')).rejects.toThrow(
    'by a pattern',
  );
  await expect(renameFile(editor, ARENA, 'arena.tmx')).rejects.toThrow('must still end in .tmj');
  expect(textsOf(files)).toEqual(before);
});

test('a rename that cannot change a scene keeps the old file', async () => {
  const files = starterProject();
  const { editor, scene } = await openEditor(files);
  const write = files.write.bind(files);
  files.write = (path, ...rest) =>
    path === ARENA
      ? Promise.reject(new ProjectError('refused', `Cannot save ${path}.`))
      : write(path, ...rest);
  await expect(renameFile(editor, 'art/trees.tsj', 'art/oaks.tsj')).rejects.toThrow(
    `Cannot save ${ARENA}. art/trees.tsj stays beside its copy`,
  );
  await editor.disk.compare();
  expect(await checkScene(scene)).toEqual([]);
});

test('deleting names what uses a file, and the trash gets its unsaved edits too', async () => {
  const files = starterProject();
  const { editor, scene } = await openEditor(files);
  const deleting = deleteFiles(editor, ['art/trees.tsj']);
  const question = await vi.waitUntil(
    () => editor.questions.state.getState().waiting.at(0),
    30_000,
  );
  expect(question.message).toContain(`It is used by ${ARENA}.`);
  question.answer('Delete');
  await deleting;
  await editor.project.settled();
  expect(scene.problems.map(({ code }) => code)).toEqual(['missing-file']);

  scene.edit('Rename', (tx) =>
    tx.set(objectRef(objectNamed(scene, 'Survivor').id), { name: 'Ada' }),
  );
  await Promise.all([deleteFiles(editor, [ARENA]), answer(editor, 'Delete')]);
  await editor.disk.compare();
  expect(files.text(`.isorama/trash/${ARENA}`)).toContain('"Ada"');
  expect([files.contents.has(ARENA), editor.tab, editor.disk.state.getState().unsaved]).toEqual([
    false,
    undefined,
    [],
  ]);
});

const text = (name: string, value: string) =>
  `<properties><property name="${name}" value="${value}"/></properties>`;

/** Paths that only a node's type, or the project's classes, show to be paths. */
const classyProject = () =>
  new MemoryProject({
    'isorama.json': JSON.stringify({
      tiledProject: 'game.tiled-project',
      classes: {
        npc: { node: 'Unit', properties: { script: 'brain' }, values: { script: 'bots/a.ts' } },
      },
    }),
    'game.tiled-project': `\uFEFF{ "folders": ["."], "propertyTypes": [\r
  { "name": "Link", "type": "class", "members": [
    { "name": "code", "type": "file", "value": "bots/a.ts" }, { "name": "note", "type": "string", "value": "" } ] },
  { "name": "Pair", "type": "class", "members": [
    { "name": "left", "type": "class", "propertyType": "Link", "value": { "code": "bots/a.ts" } } ] } ] }`,
    'bots/a.ts': 'export default function* () {}',
    'maps/room.tmx': `<map ${GRID}><objectgroup id="1"><object id="1" type="Unit">${text('script', '../bots/a.ts')}</object></objectgroup></map>`,
    'maps/unit.tx': `<template><object type="Unit"/></template>`,
    'maps/hall.tmx': `<map ${GRID}><objectgroup id="1">
  <object id="1" type="Instance"><properties><property name="1.script" value="../bots/a.ts"/><property name="scene" value="room.tmx"/></properties></object>
  <object id="2" template="unit.tx">${text('Script', '../bots/a.ts')}</object>
  <object id="3" type="npc">${text('brain', '../bots/a.ts')}</object>
  <object id="4" type="Door">${text('scene', 'cave.tmx')}</object>
</objectgroup></map>`,
    'maps/cave.tmx': `<map ${GRID}/>`,
    'maps/link.tmj': JSON.stringify({
      ...{ orientation: 'isometric', width: 1, height: 1, tilewidth: 64, tileheight: 32 },
      layers: [],
      properties: [
        {
          name: 'link',
          type: 'class',
          propertytype: 'Link',
          value: { code: '../bots/a.ts', note: '../bots/a.ts' },
        },
      ],
    }),
  });

const valuesIn = (files: MemoryProject, path: string) =>
  files.text(path).match(/[\w./]+\.(ts|tmx|tiled-project)(?=")/g);

test('a script is followed as text, as a member, as a default and under another name', async () => {
  const files = classyProject();
  const before = files.text('game.tiled-project');
  const { editor, scene } = await openEditor(files, [], 'maps/hall.tmx');
  await renameFile(editor, 'bots/a.ts', 'b.ts');

  expect(files.text('game.tiled-project')).toBe(before.replaceAll('bots/a.ts', 'b.ts'));
  expect(files.contents.get('game.tiled-project')![0], 'its byte-order mark').toBe(0xef);
  expect(valuesIn(files, 'isorama.json')).toEqual(['game.tiled-project', 'b.ts']);
  expect(valuesIn(files, 'maps/room.tmx')).toEqual(['../b.ts']);
  expect(valuesIn(files, 'maps/hall.tmx')!.join()).toBe(
    '../b.ts,room.tmx,../b.ts,../b.ts,cave.tmx',
  );
  expect(valuesIn(files, 'maps/link.tmj')).toEqual(['../b.ts', '../bots/a.ts']);
  expect(scene.settings.classes.membersOf('Link')![0].value).toBe('b.ts');
  expect((await checkScene(scene)).filter(({ missing }) => missing)).toEqual([]);
});

test.each([
  ['moved', (editor, to) => renameFile(editor, editor.tab.path, to)],
  ['saved under another name', (editor, to) => saveSceneAs(editor, editor.tab, to)],
])('a scene that is %s keeps its text paths and its members', async (_, move) => {
  const files = classyProject();
  const { editor } = await openEditor(files, [], 'maps/hall.tmx');
  await move(editor, 'hall.tmx');
  expect(valuesIn(files, 'hall.tmx')!.join()).toBe(
    'bots/a.ts,maps/room.tmx,bots/a.ts,bots/a.ts,cave.tmx',
  );
  await editor.open('maps/link.tmj');
  await move(editor, 'link.tmj');
  expect(valuesIn(files, 'link.tmj')).toEqual(['bots/a.ts', '../bots/a.ts']);
});

test('a Tiled project that moves keeps its defaults, and its scenes keep its classes', async () => {
  const files = classyProject();
  const { editor, scene } = await openEditor(files, [], 'maps/hall.tmx');
  await renameFile(editor, 'game.tiled-project', 'tiled/new.tiled-project');
  await editor.project.settled();
  expect(valuesIn(files, 'isorama.json')![0]).toBe('tiled/new.tiled-project');
  expect(files.text('tiled/new.tiled-project')).toContain('"folders": [".."]');
  expect(scene.settings.classes.membersOf('Link')![0].value).toBe('../bots/a.ts');

  files.delete('isorama.json');
  await expect(renameFile(editor, 'tiled/new.tiled-project', 'a.tiled-project')).rejects.toThrow(
    'gives its classes to the scenes in its folder',
  );
});

test.each([
  ['maps/room.tmx', 'It is used by maps/hall.tmx.'],
  ['maps/cave.tmx', 'It is used by maps/hall.tmx.'],
  ['maps/link.tmj', 'No other file names it.'],
])('deleting %s counts the text that names it', async (path, expected) => {
  const { editor } = await openEditor(classyProject(), [], 'maps/hall.tmx');
  void deleteFiles(editor, [path]);
  const question = await vi.waitUntil(
    () => editor.questions.state.getState().waiting.at(0),
    30_000,
  );
  expect(question.message).toContain(expected);
});

test('a folder takes its files along, byte for byte where their paths still hold', async () => {
  const files = tangledProject();
  const before = textsOf(files);
  const { editor } = await openEditor(files, [], 'maps/hall.tmx');
  await renameFile(editor, 'maps', 'levels');
  expect(files.text('levels/hall.tmx')).toBe(before['maps/hall.tmx']);
  expect([editor.tab!.path, await mainSceneOf(editor)]).toEqual([
    'levels/hall.tmx',
    'levels/room.tmx',
  ]);

  await renameFile(editor, 'art', 'assets/Art');
  await editor.disk.compare();
  expect(files.text('assets/Art/crate.tx')).toContain('"../../levels/room.tmx"');
  expect(files.text('levels/hall.tmx')).toContain('template="../assets/Art/crate.tx"');
  expect(editor.tab!.scene.resolve(editor.tab!.scene.object(1)!).tile!.image!.missing).toBe(false);
  expect(editor.disk.state.getState().unsaved).toEqual([]);
  expect(editor.output.state.getState().lines.filter(({ level }) => level !== 'info')).toEqual([]);
});

test('a name can change in letter case alone', async () => {
  const files = tangledProject();
  const { editor } = await openEditor(files, [], 'maps/room.tmx');
  expect(faultOfNewPath(editor, 'maps/Room.tmx', 'maps/room.tmx')).toBeUndefined();
  expect(faultOfNewPath(editor, 'Art', 'maps')).toBe('Art already exists.');
  await renameFile(editor, 'maps/room.tmx', 'maps/Room.tmx');
  expect([editor.tab!.path, files.contents.has('maps/room.tmx')]).toEqual(['maps/Room.tmx', false]);
  for (const path of ['maps/Room.tmx', 'maps/hall.tmx', 'all.world', 'isorama.json'])
    expect(files.text(path)).toContain('Room.tmx');
});

test('a folder is put back if a file that names it cannot be changed', async () => {
  const files = tangledProject();
  const before = textsOf(files);
  const { editor } = await openEditor(files, [], 'maps/hall.tmx');
  const write = files.write.bind(files);
  files.write = (path, ...rest) =>
    path === 'maps/room.tmx'
      ? Promise.reject(new ProjectError('refused', 'It is read-only.'))
      : write(path, ...rest);
  await expect(renameFile(editor, 'art', 'a/b')).rejects.toThrow(
    'It is read-only. Nothing was renamed.',
  );
  await editor.disk.compare();
  expect([textsOf(files), editor.disk.state.getState().unsaved]).toEqual([before, []]);
});

test('several files and a folder move together, with all that names them', async () => {
  const files = tangledProject();
  files.put('maps/hall.tmx', files.text('maps/hall.tmx').replace('A &amp; B', 'a &amp; b'));
  files.put('maps/rules.txt', '# walls\r\nhall.tmx\r\n');
  const { editor } = await openEditor(files, [], 'maps/hall.tmx');
  await moveInto(editor, ['art/', 'art/set.tsx', 'maps/hall.tmx'], 'old/');
  expect(
    Object.keys(textsOf(files))
      .filter((path) => path.startsWith('old/'))
      .sort(),
  ).toEqual(['old/art/a & b.png', 'old/art/crate.tx', 'old/art/set.tsx', 'old/hall.tmx']);
  expect(files.text('maps/rules.txt')).toBe('# walls\r\n../old/hall.tmx\r\n');
  expect([editor.tab!.path, editor.tab!.scene.problems]).toEqual(['old/hall.tmx', []]);

  await moveInto(editor, ['old/art/set.tsx', 'old/art/crate.tx'], '');
  expect([files.text('crate.tx'), editor.tab!.scene.problems]).toEqual([
    expect.stringContaining('source="set.tsx"'),
    [],
  ]);
  expect(editor.state.getState().chosenFiles).toEqual(['set.tsx', 'crate.tx']);
});

test('nothing moves onto a name that is taken, or into itself', async () => {
  const files = tangledProject();
  files.put('art/Room.tmx', '');
  const { editor } = await openEditor(files, [], 'maps/hall.tmx');
  const before = textsOf(files);
  await expect(moveInto(editor, ['maps/hall.tmx', 'maps/room.tmx'], 'art/')).rejects.toThrow(
    'art/room.tmx already exists. Nothing was moved.',
  );
  await expect(moveInto(editor, ['art/Room.tmx', 'maps/room.tmx'], '')).rejects.toThrow(
    'Two of them are named',
  );
  await expect(moveInto(editor, ['art/'], 'art/deep/')).rejects.toThrow('cannot go inside itself');
  expect(textsOf(files)).toEqual(before);
});

test('a folder is deleted with all in it, once the user has heard what uses that', async () => {
  const files = tangledProject();
  const { editor } = await openEditor(files, [], 'maps/hall.tmx');
  const deleting = deleteFiles(editor, ['maps/', 'all.world']);
  await vi.waitFor(() =>
    expect(editor.questions.state.getState().waiting[0].message).toContain(
      'That is 3 files in all. They are used by art/crate.tx, isorama.json.',
    ),
  );
  await Promise.all([answer(editor, 'Delete'), deleting]);
  expect([Object.keys(textsOf(files)).length, editor.state.getState().tabs]).toEqual([4, []]);
  expect(files.text('.isorama/trash/maps/room.tmx')).toContain('<map');
});

test.each([
  ['renamed', (editor) => renameFile(editor, 'art/guard.tsj', 'art/sentry.tsj')],
  ['moved', (editor) => moveInto(editor, ['art/guard.tsj'], 'maps/')],
  ['in a renamed folder', (editor) => renameFile(editor, 'art', 'pictures')],
])('code that names a look is listed before its tileset is %s', async (_, change) => {
  const files = tangledProject();
  files.put('isorama.json', '{ "game": "game/index.ts" }');
  files.put(
    'art/guard.tsj',
    '{ "type": "tileset", "name": "guard", "tilewidth": 8, "tileheight": 8 }',
  );
  files.put('game/index.ts', `export { default } from './guard';`);
  files.put('game/guard.ts', `export default { roles: { guard: { look: 'art/guard.tsj' } } };`);
  files.put('game/loud.mts', `export const look = 'Art/Guard.tsj';`);
  const { editor } = await openEditor(files, [], 'maps/hall.tmx');
  const changing = change(editor);
  await vi.waitFor(() => expect(editor.questions.state.getState().waiting).toHaveLength(1));
  expect(editor.questions.state.getState().waiting[0].message).toContain(
    'You will have to change game/guard.ts, game/loud.mts yourself',
  );
  await Promise.all([answer(editor, 'Cancel'), changing]);
  expect(files.contents.has('art/guard.tsj')).toBe(true);
});
