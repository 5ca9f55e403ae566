import { scratchFolder } from '@isorama/harness';
import fc from 'fast-check';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import which from 'which';
import * as isorama from '../index';
import { addLink, allObjects, objectRef, Referents, setReference, type Scene } from '../index';
import { disk, KIT, objects, open as openFiles, properties, tmx, USE_KIT } from '../scene.testkit';

const KINDS = ['Switch', 'Door', 'Door', 'Timer', 'Unit', 'Spawner', 'Route', 'Variant'];
const SIGNALS = { Switch: 'used', Door: 'opened', Timer: 'done', Unit: 'died', Spawner: 'cleared' };
const ACTIONS = { Door: 'open', Timer: 'start', Unit: 'kill', Spawner: 'start' };

/** One node of each of `KINDS`, with ids from 1. Each is named by its kind and its id. */
async function level(project = new isorama.Project(isorama.memoryFiles({})), path = 'level.tmj') {
  const scene = await project.createScene(path, isorama.createMap());
  scene.edit('Build', (tx) => {
    const layer = isorama.addLayer(tx, 'objectgroup');
    KINDS.forEach((kind, index) => {
      const named = { class: kind, name: `${kind} ${index + 1}`, at: { x: index + 0.5, y: 1.5 } };
      isorama.addObject(tx, layer, isorama.draftObject(scene, named));
    });
  });
  return scene;
}

/** Its links and references by the names of their ends, or with their faults. */
function wiresOf(scene: Scene): string[] {
  const referents = Referents.of(scene);
  const links = isorama
    .linksOf(referents)
    .map(
      ({ from, to, action, fault }) => `${from.object.name} ${action} ${fault ?? to!.object.name}`,
    );
  const references = referents.all.flatMap((node) =>
    isorama
      .referencesOfNode(referents, node as never)
      .map(({ name, to, fault }) => `${node.object.name} ${name} ${fault ?? to!.object.name}`),
  );
  return [...links, ...references].sort();
}

const open = (from: string, to: string) => ({ from, signal: 'used', to, action: 'open' });
const paste = (into: Scene, from: Scene, ids: number[]) =>
  into.edit('Paste', (tx) => isorama.pasteObjects(tx, 1, isorama.copyObjects(from, ids)));
const targetsOf = (scene: Scene) =>
  isorama.linksOf(Referents.of(scene)).map(({ from, to }) => [from.object.key, to?.object.key]);

test.each([
  ['a reference', 2, 'object'],
  ['a typed id', '2', 'string'],
  ['a typed name', 'door 2', 'string'],
] as const)('%s follows a target that is copied with it, and only then', async (_, value, type) => {
  const scene = await level();
  scene.edit('Link', (tx) => isorama.setProperty(tx, objectRef(1), 'on.used.open', value, type));
  const other = await level(scene.project, 'other.tmj');
  paste(other, scene, [1, 2]);
  expect(targetsOf(other)).toEqual([['9', '10']]);

  paste(scene, scene, [1]);
  scene.edit('Rename', (tx) => {
    const [, door] = isorama.pasteObjects(tx, 1, isorama.copyObjects(scene, [1, 2]));
    tx.set(objectRef(door), { name: 'Door 9' });
  });
  expect(targetsOf(scene)).toEqual([
    ['1', '2'],
    ['9', '2'],
    ['10', '11'],
  ]);
});

test('in another scene, a link to what stayed behind is left out, and a variant comes along once', async () => {
  const scene = await level();
  scene.edit('Wire', (tx) => {
    addLink(tx, open('1', '2'));
    setReference(tx, '5', 'route', '7');
    setReference(tx, '5', 'variant', '8');
    tx.set(objectRef(8), { name: 'Brute' });
  });
  const other = await level(scene.project, 'other.tmj');
  const [lever] = paste(other, scene, [1, 5]);
  paste(other, scene, [5]);
  expect(other.object(lever)!.properties).toEqual([]);
  expect(wiresOf(other)).toEqual(['Unit 5 variant Brute', 'Unit 5 variant Brute']);
  expect(allObjects(other.map).filter(({ name }) => name === 'Brute')).toHaveLength(1);
});

const choices = fc.record({
  verb: fc.constantFrom('link', 'link', 'refer', 'unlink', 'enclose', 'enclose', 'local'),
  picks: fc.tuple(fc.nat(99), fc.nat(99)),
  chosen: fc.nat(255),
});

/** Does one edit, and gives the wires that there must be after it. */
async function apply(scene: Scene, { verb, picks, chosen }, path: string): Promise<string[]> {
  const before = wiresOf(scene);
  const referents = Referents.of(scene);
  const pick = (kinds: string[], which: number) => {
    const fitting = referents.all.filter(({ object }) => kinds.includes(object.class));
    return fitting[picks[which] % fitting.length]?.object;
  };
  if (verb === 'link') {
    const [from, to] = [pick(Object.keys(SIGNALS), 0), pick(Object.keys(ACTIONS), 1)];
    const [signal, action] = [SIGNALS[from.class], ACTIONS[to.class]];
    scene.edit(verb, (tx) => addLink(tx, { from: from.key, signal, to: to.key, action }));
    return [...before, `${from.name} ${action} ${to.name}`].sort();
  }
  if (verb === 'refer') {
    const [from, to] = [pick(['Unit', 'Spawner'], 0), pick(['Route', 'Variant'], 1)];
    const name = to.class.toLowerCase();
    scene.edit(verb, (tx) => setReference(tx, from.key, name, to.key));
    return [...new Set([`${from.name} ${name} ${to.name}`])]
      .concat(before.filter((wire) => !wire.startsWith(`${from.name} ${name} `)))
      .sort();
  }
  const links = isorama.linksOf(referents);
  if (verb === 'unlink' && links.length > 0) {
    const { from, to, action, property } = links[picks[0] % links.length];
    scene.edit(verb, (tx) => isorama.unlink(tx, from.object.key, property.name));
    return before.toSpliced(before.indexOf(`${from.object.name} ${action} ${to!.object.name}`), 1);
  }
  const own = allObjects(scene.map);
  const objects = own.filter((_, index) => chosen & (1 << index)).map(({ id }) => id);
  if (verb === 'enclose' && objects.length > 0)
    await isorama.selectionToScene(scene, { objects }, path);
  const instances = own.filter((one) => one.class === 'Instance');
  if (verb === 'local' && instances.length > 0)
    scene.edit(verb, (tx) => isorama.makeLocal(tx, instances[picks[0] % instances.length].id));
  return before;
}

test('wires hold as nodes go into instances and come out, and undo takes each step back', async () => {
  const edits = fc.array(choices, { maxLength: 14, size: 'max' });
  const property = fc.asyncProperty(edits, async (steps) => {
    const scene = await level();
    const [text, start] = [scene.serialize(), scene.history.position];
    for (const [index, step] of steps.entries()) {
      const wanted = await apply(scene, step, `room ${index}.tmj`);
      expect(wiresOf(scene)).toEqual(wanted);
    }
    while (scene.history.position > start) scene.history.undo();
    expect(scene.serialize()).toBe(text);
  });
  await fc.assert(property, { numRuns: 60 });
});

/** The switch opens a door in the room, which starts the spawner outside. That walks the room's route. */
async function levelWithRoom(scene: Scene, path: string) {
  scene.edit('Wire', (tx) => {
    addLink(tx, open('1', '2'));
    addLink(tx, open('1', '3'));
    addLink(tx, { from: '2', signal: 'opened', to: '6', action: 'start' });
    setReference(tx, '6', 'route', '7');
    setReference(tx, '5', 'variant', '8');
  });
  return isorama.selectionToScene(scene, { objects: [2, 5, 7] }, path);
}

test('deleting takes out the wires that lead to an instance, and a copy of one keeps its own', async () => {
  const scene = await level();
  const { instanceId } = await levelWithRoom(scene, 'room.tmj');
  const [, , copy] = paste(scene, scene, [1, 6, instanceId]);
  expect(targetsOf(scene)).toEqual(
    expect.arrayContaining([
      ['10', `${copy}/1`],
      [`${copy}/1`, '11'],
    ]),
  );
  expect(isorama.compileNodes(scene).spawners[1].route).toBe(`${copy}/3`);
  scene.edit('Delete', (tx) => {
    isorama.unlinkFrom(tx, new Set([instanceId, copy]));
    [instanceId, copy].forEach((id) => tx.remove(objectRef(id)));
  });
  expect(wiresOf(scene)).toEqual(['Switch 1 open Door 3', 'Switch 1 open Door 3']);
});

test('an instance that stood for its only route gives way to that, once it is local', async () => {
  const scene = await level();
  const { instanceId } = await isorama.selectionToScene(scene, { objects: [7] }, 'room.tmj');
  scene.edit('Refer', (tx) => setReference(tx, '5', 'route', `${instanceId}`));
  scene.edit('Make local', (tx) => isorama.makeLocal(tx, instanceId));
  expect(wiresOf(scene)).toEqual(['Unit 5 route Route 7']);
});

test('a door’s open tile follows its picture when tiles are renumbered', async () => {
  const door = `<object id="1" type="Door" gid="2">${properties({ openTile: 5 })}</object>`;
  const room = `<object id="2" type="Instance">${properties({ scene: 'b.tmx', '1.openTile': 6 })}</object>`;
  const files = {
    'a.tmx': tmx(USE_KIT + objects(door, room)),
    'b.tmx': tmx(USE_KIT + objects(door)),
  };
  const scene = await openFiles({ ...files, ...KIT });
  const plan = { tileset: scene.tilesets[0].tileset, span: 16, newId: (id) => 15 - id };
  scene.edit('Renumber', (tx) => isorama.renumberTiles(tx, plan));
  expect(isorama.compileNodes(scene).doors!.map(({ openTile }) => openTile)).toEqual([10, 9]);
});

const tiled = which.sync('tiled', { nothrow: true });

test.skipIf(!tiled).each([
  ['tmx', 'tmx'],
  ['tmj', 'json'],
])(
  'links into and out of an instance play the same after Tiled saves a %s',
  async (end, format) => {
    const folder = scratchFolder();
    onTestFinished(folder.remove);
    const scene = await level(new isorama.Project(disk), join(folder.path, `level.${end}`));
    const { scene: room } = await levelWithRoom(scene, join(folder.path, `room.${end}`));
    const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen' };
    for (const one of [room, scene]) {
      const ours = `${one.path}.ours.${end}`;
      writeFileSync(ours, one.serialize());
      execFileSync(tiled!, ['--export-map', format, ours, one.path], { env, stdio: 'pipe' });
    }
    const resaved = isorama.compileLevel(await isorama.openScene(disk, scene.path));
    expect(resaved).toEqual(isorama.compileLevel(scene));
    expect(resaved.links).toEqual([
      { from: '1', signal: 'used', to: '9/1', action: 'open' },
      { from: '1', signal: 'used', to: '3', action: 'open' },
      { from: '9/1', signal: 'opened', to: '6', action: 'start' },
    ]);
    expect([resaved.spawners[0].route, resaved.units[0].variant]).toEqual(['9/3', '8']);
  },
);
