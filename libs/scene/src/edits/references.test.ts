import { expect, test } from 'vitest';
import {
  allObjects,
  checkScene,
  copyObjects,
  duplicateLayer,
  makeLocal,
  memoryFiles,
  objectRef,
  pasteObjects,
  Project,
  type Scene,
} from '../index';

const scene = (...objects: object[]) =>
  JSON.stringify({
    ...{ orientation: 'isometric', width: 4, height: 4, tilewidth: 64, tileheight: 32 },
    nextobjectid: 20,
    layers: [{ id: 1, type: 'objectgroup', objects }],
  });
const link = (name: string, icon: string, target: number) => ({
  name,
  type: 'class',
  propertytype: 'Link',
  value: { icon, target },
});

const project = () =>
  new Project(
    memoryFiles({
      'game.tiled-project': JSON.stringify({
        propertyTypes: [
          {
            name: 'Link',
            type: 'class',
            members: [
              { name: 'icon', type: 'file', value: '' },
              { name: 'target', type: 'object', value: 0 },
            ],
          },
        ],
      }),
      'rooms/room.tmj': scene(
        { id: 1, name: 'switch', properties: [link('link', 't.png', 2)] },
        { id: 2, name: 'door', type: 'Unit', properties: [{ name: 'script', value: 'a.ts' }] },
      ),
      'level.tmj': scene(
        { id: 1, name: 'gate' },
        {
          id: 2,
          type: 'Instance',
          properties: [{ name: 'scene', value: 'rooms/room.tmj' }, link('1.other', 'u.png', 1)],
        },
      ),
    }),
  );

/** What the last object of a name has. */
const valueOf = ({ map }: Scene, object: string, property: string) =>
  allObjects(map)
    .findLast(({ name }) => name === object)!
    .properties.find(({ name }) => name === property)!.value;

test.each([
  ['objects', (tx) => pasteObjects(tx, 1, copyObjects(tx.document, [1, 2]))],
  ['a layer', (tx) => duplicateLayer(tx, 1)],
])('a member follows its object to the copy, when %s is duplicated', async (_, duplicate) => {
  const room = await project().openScene('rooms/room.tmj');
  room.edit('Duplicate', duplicate);
  expect(valueOf(room, 'switch', 'link')).toEqual({ icon: 't.png', target: 21 });
});

test.each([
  ['pasting', (tx, room) => pasteObjects(tx, 1, copyObjects(room, [1, 2]))],
  ['Make Local', (tx) => makeLocal(tx, 2)],
])('%s rebases members and text paths', async (_, bring) => {
  const level = await project().openScene('level.tmj');
  const room = await level.project.openScene('rooms/room.tmj');
  level.edit('Bring', (tx) => bring(tx, room));
  expect(valueOf(level, 'switch', 'link')).toEqual({ icon: 'rooms/t.png', target: 21 });
  expect(valueOf(level, 'door', 'script')).toBe('rooms/a.ts');
});

test('an override that refers to an object of the level still does, once made local', async () => {
  const level = await project().openScene('level.tmj');
  level.edit('Make local', (tx) => makeLocal(tx, 2));
  expect(valueOf(level, 'switch', 'other')).toEqual({ icon: 'u.png', target: 1 });
});

test('a reference to a deleted object is a problem, which pasting that back ends', async () => {
  const room = await project().openScene('rooms/room.tmj');
  const broken = async () =>
    (await checkScene(room)).filter(({ code }) => code === 'missing-object');
  const clipboard = copyObjects(room, [2]);
  room.edit('Cut', (tx) => tx.remove(objectRef(2)));
  expect(await broken()).toMatchObject([
    {
      node: '1',
      message: 'Object "switch" (1): link refers to object 2, which this scene does not have.',
    },
  ]);
  const paste = () => room.edit('Paste', (tx) => pasteObjects(tx, 1, clipboard));
  expect([paste(), paste(), await broken()]).toEqual([[2], [20], []]);
});
