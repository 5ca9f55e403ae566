import {
  checkScene,
  compileLevel,
  memoryFiles,
  objectRef,
  openScene,
  type Scene,
} from '@isorama/scene';
import { deflateSync } from 'node:zlib';
import { median, printTable, race } from '../measure';

export async function run(): Promise<void> {
  await measureEdits();
  await measureFiles();
}

const OBJECT_LAYER = 3;

/** A floor with walls on a tenth of it, and units, seats and plain shapes in equal numbers. */
function mapText(side: number, objects: number, encoding: 'csv' | 'zlib' = 'csv'): string {
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff;
  const layer = (id: number, gidAt: () => number) => {
    const gids = Uint32Array.from({ length: side * side }, gidAt);
    const data =
      encoding === 'csv'
        ? `<data encoding="csv">${gids.join(',')}</data>`
        : `<data encoding="base64" compression="zlib">${deflateSync(gids).toString('base64')}</data>`;
    return `<layer id="${id}" name="Layer ${id}" width="${side}" height="${side}">${data}</layer>`;
  };
  const pixel = () => Math.floor(random() * side) * 32 + 16;
  const nodes = Array.from({ length: objects }, (_, i) => {
    const type = ['Unit', 'Furniture', 'Prop'][i % 3];
    return `<object id="${i + 1}" type="${type}" x="${pixel()}" y="${pixel()}"><point/></object>`;
  });
  return `<map orientation="isometric" width="${side}" height="${side}" tilewidth="64" tileheight="32">
<tileset firstgid="1" name="kit"><tile id="0"/><tile id="1"/><tile id="2"/><tile id="3"/>
<tile id="4"><properties><property name="nav" value="solid"/></properties></tile></tileset>
${layer(1, () => 1 + Math.floor(random() * 4))}
${layer(2, () => (random() < 0.1 ? 5 : 0))}
<objectgroup id="${OBJECT_LAYER}" name="Nodes">${nodes.join('\n')}</objectgroup>
</map>`;
}

const open = (path: string, text: string) => openScene(memoryFiles({ [path]: text }), path);

/** Sixty pointer moves as one undo step, and then its undo. */
function gesture(scene: Scene, move: (step: number, merge: object) => void) {
  return () => {
    const merge = {};
    for (let step = 0; step < 60; step++) move(step, merge);
    scene.history.undo();
  };
}

const stroke = (scene: Scene) =>
  gesture(scene, (step, merge) =>
    scene.edit(
      'Paint',
      (tx) => {
        for (let i = 0; i < 9; i++) tx.setCell(1, step + (i % 3), step + Math.floor(i / 3), 5);
      },
      { merge },
    ),
  );

const drag = (scene: Scene) =>
  gesture(scene, (step, merge) =>
    scene.edit(
      'Move',
      (tx) => {
        for (let id = 1; id <= 10; id++) tx.set(objectRef(id), { x: step, y: step });
      },
      { merge },
    ),
  );

async function measureEdits() {
  const small = await open('small.tmx', mapText(64, 100));
  const large = await open('large.tmx', mapText(1024, 10_000));
  const gestures = { 'A 3×3 brush stroke': stroke, 'A drag of ten objects': drag };
  console.log('Sixty pointer moves and their undo in the document, in µs\n');
  printTable(
    Object.entries(gestures).map(([name, make]) => {
      const times = race(1001, { small: make(small), large: make(large) });
      return {
        Gesture: name,
        '64×64, 100 objects': times.small * 1000,
        '1024×1024, 10,000 objects': times.large * 1000,
        Ratio: times.large / times.small,
      };
    }),
  );
}

/** The median of five, in processor time, which other work on the machine barely moves. */
async function cpuMs(work: () => unknown): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round < 5; round++) {
    const began = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(began);
    times.push((user + system) / 1000);
  }
  return median(times);
}

async function measureFiles() {
  const rows: Record<string, string | number>[] = [];
  for (const [side, objects, form] of [
    [64, 100, 'csv'],
    [512, 1000, 'csv'],
    [128, 10_000, 'csv'],
    [128, 10_000, 'json'],
    [2048, 1000, 'csv'],
    [2048, 1000, 'json'],
    [2048, 1000, 'zlib'],
  ] as const) {
    const path = form === 'json' ? 'map.tmj' : 'map.tmx';
    const tmx = mapText(side, objects, form === 'zlib' ? 'zlib' : 'csv');
    const text = form === 'json' ? (await open('map.tmx', tmx)).serialize(path) : tmx;
    const scene = await open(path, text);
    let gid = 0;
    const paint = () => scene.edit('Paint', (tx) => tx.setCell(2, 9, 9, 1 + (gid++ % 4)));
    rows.push({
      Map: `${side}×${side}, ${objects} objects, ${form}`,
      MB: text.length / 1e6,
      Open: await cpuMs(() => open(path, text)),
      'Edit and save': await cpuMs(() => (paint(), scene.serialize())),
      'Edit and compile': await cpuMs(() => (paint(), compileLevel(scene))),
      Check: await cpuMs(() => checkScene(scene)),
    });
  }
  console.log('Maps of two tile layers, in ms of processor time\n');
  printTable(rows);
}
