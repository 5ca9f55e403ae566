import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { scratchFolder } from '@isorama/harness/files';
import which from 'which';
import { costOf, type Cost } from '../commands/process';
import { sideOf, TILE_WIDTH, USUAL, writeProject, type Shape } from '../commands/projects';
import { printTable } from '../measure';

type Rows = [input: string, costs: Record<string, Cost>][];

const PICTURE_WIDTH = 2048;

export async function run(): Promise<void> {
  const { path, remove } = scratchFolder();
  const costsOn = async (inputs: [string, Shape][], measure: typeof onMap): Promise<Rows> => {
    const rows: Rows = [];
    for (const [input, shape] of inputs) {
      const folder = join(path, `${measure.name} ${input}`);
      writeProject(folder, shape);
      rows.push([input, await measure(folder, shape)]);
    }
    return rows;
  };
  try {
    print('With no input', [['None', await onNothing(path)]]);

    const one = { ...USUAL, maps: 1 };
    const things = ['cells', 'objects', 'layers', 'instances', 'templates', 'tilesets'] as const;
    const maps: [string, Shape][] = [
      ['Usual', one],
      ...things.flatMap((thing) => moreOf(thing, one)),
      ...moreOf('cells', { ...one, infinite: true }, ', infinite'),
      ...[3, 30].map((storeys): [string, Shape] => [`${storeys} storeys`, { ...one, storeys }]),
    ];
    console.log(`A usual project has ${Object.entries(USUAL).map(amountOf).join(', ')}.\n`);
    print('On one map', await costsOn(maps, onMap));
    print('On a folder', await costsOn([['Usual', USUAL], ...moreOf('maps', USUAL)], onFolder));
  } finally {
    remove();
  }
}

const amountOf = ([thing, count]: [string, number]) => `${count.toLocaleString('en')} ${thing}`;

function moreOf(thing: keyof typeof USUAL, usual: Shape, note = ''): [string, Shape][] {
  return [10, 100].map((times) => {
    const count = usual[thing] * times;
    return [amountOf([thing, count]) + note, { ...usual, [thing]: count }];
  });
}

function print(title: string, rows: Rows) {
  for (const [unit, figure] of [
    ['wall', 'wallMs'],
    ['processor', 'processorMs'],
  ] as const) {
    console.log(`${title}, in ms of ${unit} time\n`);
    printTable(
      rows.map(([Input, costs]) => ({
        Input,
        ...Object.fromEntries(Object.entries(costs).map(([name, cost]) => [name, cost[figure]])),
      })),
    );
  }
}

async function onNothing(folder: string) {
  const costs = {
    '--help': await costOf(['--help'], folder),
    new: await costOf(['new', 'game'], folder),
  };
  const redisServer = which.sync('redis-server', { nothrow: true });
  if (redisServer) return { ...costs, worker: await workerCost(redisServer, folder) };
  console.warn('Skipping `worker`: redis-server is not installed.');
  return costs;
}

/** Until it takes matches, from a Redis of its own. */
async function workerCost(redisServer: string, folder: string) {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  const args = ['--port', `${port}`, '--bind', '127.0.0.1', '--save', ''];
  const redis = spawn(redisServer, args, { cwd: folder });
  try {
    await new Promise<void>((resolve, reject) => {
      redis.stdout.on('data', (chunk) => `${chunk}`.includes('Ready to accept') && resolve());
      redis.on('exit', () => reject(new Error('redis-server did not start.')));
    });
    const queue = `redis://127.0.0.1:${port}`;
    return await costOf(['worker', '--queue', queue], folder, { ready: /Taking matches/ });
  } finally {
    redis.kill();
  }
}

async function onMap(folder: string, shape: Shape): Promise<Record<string, Cost>> {
  const side = sideOf(shape);
  const corner = (side - 1) & ~7;
  const commands = {
    inspect: 'inspect map-0.tmj',
    check: 'check map-0.tmj',
    'convert to TMX': 'convert map-0.tmj out.tmx',
    'convert to TMJ': 'convert out.tmx out.tmj',
    path: `path map-0.tmj --from 0,0 --to ${corner},${corner},${shape.storeys ?? 0}`,
    render: `render map-0.tmj out.png --scale ${PICTURE_WIDTH / (side * TILE_WIDTH)}`,
    run: 'run map-0.tmj --ticks 600 --record out.replay',
    replay: 'replay out.replay',
    sweep: 'sweep map-0.tmj --ticks 600 --seeds 4 --workers 1 --out out',
    export: 'export . --scene map-0.tmj --out site',
  };
  const costs: Record<string, Cost> = {};
  for (const [name, line] of Object.entries(commands)) {
    costs[name] = await costOf(line.split(' '), folder);
  }
  return costs;
}

async function onFolder(folder: string): Promise<Record<string, Cost>> {
  // Until the address is printed, and it has answered with the page and the list of files.
  const serving = {
    ready: /http:\S+(?=\n)/,
    async use(url: string) {
      for (const address of [url, url.replace('/?', '/api/project/files?')]) {
        await (await fetch(address)).arrayBuffer();
      }
    },
  };
  return {
    check: await costOf(['check', '.'], folder),
    edit: await costOf(['edit', '.', '--no-open'], folder, serving),
    sim: await costOf(['sim', 'map-0.tmj', '--no-open'], folder, serving),
  };
}
