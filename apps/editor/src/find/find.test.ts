import { expect, test, vi } from 'vitest';
import { saveDocuments } from '../files/saving';
import { ARENA, lastMessage, openEditor, starterProject } from '../model/starter.testkit';
import { visitOf } from '../model/visit';
import { findFeature } from '.';
import { finderOf } from './finder';
import { tally } from './replacing';
import { rowsOf } from './visiting';

const mapWith = (data: number[], objects: object[] = []) =>
  JSON.stringify({
    ...{
      type: 'map',
      orientation: 'isometric',
      width: 3,
      height: 1,
      tilewidth: 128,
      tileheight: 64,
    },
    tilesets: [{ firstgid: 11, source: '../art/ground.tsj' }],
    layers: [
      { type: 'tilelayer', id: 1, name: 'Ground', width: 3, height: 1, data },
      { type: 'objectgroup', id: 2, name: 'Things', objects },
    ],
  });
const chest = (type: string, value: unknown) => ({
  id: 1,
  x: 0,
  y: 0,
  properties: [{ name: 'gold', type, value }],
});

async function setUp() {
  const files = starterProject();
  files.delete(ARENA);
  files.put('scenes/a.tmj', mapWith([11, 12, 11], [chest('string', '5')]));
  files.put('scenes/b.json', mapWith([12, 11, 12], [chest('int', 5)]));
  files.put('scenes/c.tmj', mapWith([13, 13, 13]));
  files.put('scenes/broken.tmj', '{');
  files.put('data.json', '{}');
  await new Promise((resolve) => setTimeout(resolve));
  const { editor, scene } = await openEditor(files, [findFeature], 'scenes/c.tmj');
  const finder = finderOf(editor);
  async function ask(form) {
    finder.form.setState(form);
    await finder.search();
    return finder.state.getState().results!;
  }
  return { files, editor, scene, finder, ask };
}

test('a tile is found in every map, and one that cannot be read is listed', async () => {
  const { editor, scene, ask } = await setUp();
  const results = await ask({ wanted: { tile: scene.tile(11) } });
  expect(rowsOf(results).map(({ path, use, fault }) => `${path} ${use?.found ?? fault}`)).toEqual([
    'scenes/a.tmj 2 cells',
    'scenes/b.json 1 cell',
    expect.stringMatching(/^scenes\/broken.tmj .*cut short/),
  ]);
  expect(editor.project.documents().map(({ path }) => path)).not.toContain('scenes/a.tmj');

  const places = [];
  for (const id of ['next', 'next', 'next', 'previous']) {
    await editor.run(`find.${id}`);
    places.push(`${editor.tab!.path} ${visitOf(editor).getState().cells!.at.x}`);
  }
  expect(places).toEqual(['scenes/a.tmj 0', 'scenes/a.tmj 2', 'scenes/b.json 1', 'scenes/a.tmj 2']);
});

test('a replacement in files with no tab is taken back in one step, even after a save', async () => {
  const { files, editor, scene, finder, ask } = await setUp();
  const before = ['a.tmj', 'b.json'].map((name) => files.text(`scenes/${name}`));
  const saveAll = async () => {
    await saveDocuments(editor, editor.disk.state.getState().unsaved);
    return ['a.tmj', 'b.json'].map((name) => files.text(`scenes/${name}`));
  };
  await ask({ wanted: { tile: scene.tile(11) }, replacement: { tile: scene.tile(13) } });
  await editor.run('find.replace');
  expect(lastMessage(editor)).toBe('Replaced 3 uses in 2 files.');
  await vi.waitFor(() => expect(tally(finder.state.getState().results).all).toBe(0));
  expect(await saveAll()).toEqual(
    before.map((text) => text.replace(/"data":\[.*?\]/, (data) => data.replaceAll('11', '13'))),
  );
  await editor.run('find.undo');
  expect(await saveAll()).toEqual(before);
});

test('if one file cannot take a replacement, none is changed', async () => {
  const { editor, ask } = await setUp();
  expect(
    tally(await ask({ kind: 'value', wanted: { value: '5' }, replacement: { value: 'lots' } })).all,
  ).toBe(2);
  await editor.run('find.replace');
  expect(lastMessage(editor)).toBe(
    'scenes/b.json, Object 1: gold takes a whole number, and "lots" is not.',
  );
  expect(editor.disk.state.getState().unsaved).toEqual([]);
});

test('a search follows unsaved edits and files on disk, and keeps to the scene or the selection', async () => {
  const { files, editor, scene, finder, ask } = await setUp();
  const total = () => tally(finder.state.getState().results).all;
  await ask({ wanted: { tile: scene.tile(11) } });
  scene.edit('Paint', (tx) => tx.setCell(1, 0, 0, 11));
  files.put('scenes/a.tmj', mapWith([11, 11, 11]));
  await vi.waitFor(() => expect(total()).toBe(5));
  expect(tally(await ask({ where: 'scene' })).all).toBe(1);
  expect(tally(await ask({ where: 'selection' })).all).toBe(0);
  editor.tab!.select({ layers: [1] });
  await vi.waitFor(() => expect(total()).toBe(1));
});
