import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { repoRoot } from '@isorama/harness/files';
import {
  applyMission,
  Match,
  playReplay,
  readReplay,
  Session,
  Timeline,
  withScenery,
  writeReplay,
} from '@isorama/match';
import {
  checkScene,
  checkWorld,
  compile,
  compileFile,
  compileWorld,
  memoryFiles,
  openScene,
  Project,
  setNodePath,
} from '@isorama/scene';
import { resolveConfig } from '@isorama/packs';
import { hashData, InputError } from '@isorama/sim-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ground, mapOf, storey } from '../../../libs/scene/src/floors/floors.testkit';
import { ASSETS, ENDLESS, RICH } from '../../../libs/scene/src/format/samples.testkit';
import { readAseprite } from '../../../libs/scene/src/looks/aseprite';
import { KIT, node, objects } from '../../../libs/scene/src/scene.testkit';

// Every kind of file that a user can hand over, damaged at random. ISORAMA_FUZZ_RUNS digs deeper.

const RUNS = Number(process.env.ISORAMA_FUZZ_RUNS ?? 40);
const example = (path) => readFileSync(join(repoRoot, 'examples', path));
const decode = (bytes) => new TextDecoder().decode(bytes);

const cache = new Map();
const examplesWith = (changed) => ({
  async read(path) {
    if (path in changed) return new TextEncoder().encode(changed[path]);
    return cache.get(path) ?? cache.set(path, example(path)).get(path);
  },
});

const ODD_VALUES = [
  '0',
  '-1',
  '0.5',
  '1e9',
  '-1e300',
  '4294967296',
  'null',
  'true',
  '""',
  '"x"',
  '[]',
  '{}',
  '"__proto__"',
];

/** Swaps a value for an odd one, cuts out a run of characters, repeats one, or cuts the file short. */
function damaged(text) {
  // Values that follow a name: tile data would otherwise take nearly every blow.
  const values = [...text.matchAll(/(?<=[:=]\s*)("[^"]*"|[-\w.]+)/g)];
  const swap = fc
    .tuple(fc.constantFrom(...values), fc.constantFrom(...ODD_VALUES))
    .map(([{ index, 0: old }, odd]) => {
      const value = text[index - 1] === '=' ? `"${odd.replaceAll('"', '')}"` : odd;
      return [index, old.length, value];
    });
  const place = fc.nat(text.length);
  const length = fc.integer({ min: 1, max: 60 });
  const change = fc.oneof(
    { arbitrary: swap, weight: 8 },
    fc.tuple(place, length, fc.constant('')),
    fc.tuple(place, length).map(([at, count]) => [at, 0, text.slice(at, at + count)]),
    place.map((at) => [at, text.length, '']),
  );
  return fc.noBias(fc.noShrink(change));
}

function fuzz(name, text, use) {
  test(`${name} either works or gets a clear error`, async () => {
    await use(text);
    await fc.assert(
      fc.asyncProperty(damaged(text), async ([at, count, inserted]) => {
        try {
          await use(text.slice(0, at) + inserted + text.slice(at + count));
        } catch (error) {
          if (!(error instanceof InputError))
            throw new Error(`After "${text.slice(Math.max(0, at - 60), at)}"`, { cause: error });
        }
      }),
      { numRuns: RUNS },
    );
  });
}

/** What opens must also check, save unharmed, convert and play. */
async function useMap(files, path, text) {
  const scene = await openScene(files, path);
  await checkScene(scene, { checkConfig: resolveConfig });
  if (text !== undefined) expect(scene.serialize()).toBe(text);
  scene.serialize(path.endsWith('.tmx') ? 'other.tmj' : 'other.tmx');
  new Match({ level: await compile(scene) }).run(10);
}

for (const [name, sample] of Object.entries({ 'a TMX map': RICH, 'an infinite map': ENDLESS })) {
  fuzz(name, sample, (text) =>
    useMap(memoryFiles({ ...ASSETS, 'map.tmx': text }), 'map.tmx', text),
  );
}
for (const path of [
  ...['arena', 'outpost', 'dungeon', 'crypt', 'tollhouse'].map((name) => `scenes/${name}.tmj`),
  'games/stealth/scenes/manor.tmj',
]) {
  fuzz(path, decode(example(path)), (text) => useMap(examplesWith({ [path]: text }), path, text));
}
fuzz('a TSX tileset', ASSETS['art/kit.tsx'], (text) =>
  useMap(memoryFiles({ ...ASSETS, 'art/kit.tsx': text, 'map.tmx': RICH }), 'map.tmx'),
);
fuzz('a furniture tileset', decode(example('art/furniture.tsj')), (text) =>
  useMap(examplesWith({ 'art/furniture.tsj': text }), 'scenes/bridge.tmj'),
);

for (const path of ['games/stealth/isorama.json', 'games/stealth/stealth.tiled-project']) {
  fuzz(path, decode(example(path)), (text) =>
    useMap(examplesWith({ [path]: text }), 'games/stealth/scenes/manor.tmj'),
  );
}

const asProperties = (values) => Object.entries(values).map(([name, value]) => ({ name, value }));
const LOOK = {
  ...JSON.parse(decode(example('art/ground.tsj'))),
  wangsets: undefined,
  properties: [{ name: 'footY', type: 'float', value: 29 }],
  tiles: ['idle', 'walk', 'attack'].map((action, id) => ({
    id,
    animation: [id, id + 1].map((tileid) => ({ tileid, duration: 110 })),
    properties: asProperties({ action, direction: 'e' }),
  })),
};
const dressed = JSON.parse(decode(example('scenes/arena.tmj')));
dressed.layers
  .findLast(({ objects }) => objects)
  .objects.push({
    ...{ id: 999, type: 'Unit', x: 100, y: 100, point: true },
    properties: [{ name: 'look', type: 'file', value: '../art/look.tsj' }],
  });
fuzz('a look', JSON.stringify(LOOK), (text) => {
  const files = examplesWith({ 'art/look.tsj': text, 'scenes/a.tmj': JSON.stringify(dressed) });
  return useMap(files, 'scenes/a.tmj');
});

const ASEPRITE = {
  frames: [0, 1, 2].map((index) => ({
    frame: { x: 16 * index, y: 0, w: 14, h: 16 },
    spriteSourceSize: { x: 1, y: 0, w: 14, h: 16 },
    sourceSize: { w: 16, h: 16 },
    rotated: false,
    duration: 100,
  })),
  meta: {
    image: 'hero.png',
    frameTags: [{ name: 'walk e', from: 0, to: 2, direction: 'pingpong' }],
  },
};
fuzz('Aseprite’s JSON', JSON.stringify(ASEPRITE), (text) =>
  readAseprite('hero.json', new TextEncoder().encode(text)),
);

fuzz('a node’s property on the command line', '@Red squad.count=5', async (text) => {
  const scene = await openScene(examplesWith({}), 'scenes/gate-fair.tmj');
  const [path, value = ''] = text.split('=');
  scene.edit('Set', (tx) => setNodePath(tx, path, value));
  new Match({ level: await compile(scene) }).run(10);
});

const saved = (path) => readFileSync(join(repoRoot, 'libs/scene/released/0.1.0', path));
for (const [name, path] of Object.entries({
  'a scene with overrides': 'keep.tmx',
  'an instanced scene': 'parts/room.tmx',
  'a template': 'parts/brute.tx',
})) {
  fuzz(name, decode(saved(path)), (text) => {
    const read = async (other) => (other === path ? Buffer.from(text) : saved(other));
    return useMap({ read }, 'keep.tmx');
  });
}

const PROJECT = {
  tiledProject: 'examples.tiled-project',
  nav: [
    { layer: 'Pl*', hidden: false, is: 'slow' },
    { tileset: 'props', tile: 2, is: 'open' },
    { property: 'nav', value: 'solid', is: 'solid' },
    { empty: true, is: 'solid' },
  ],
  classes: { Label: { node: 'Spawner', values: { count: 2 }, properties: { team: 'side' } } },
};
const PROJECT_FILES = {
  'isorama.json': JSON.stringify(PROJECT),
  'examples.tiled-project': decode(example('examples.tiled-project')),
};
for (const [path, content] of Object.entries(PROJECT_FILES)) {
  fuzz(path, content, (text) =>
    useMap(examplesWith({ ...PROJECT_FILES, [path]: text }), 'scenes/outpost.tmj'),
  );
}

const STOREYS = {
  'map.tmx': mapOf(
    storey(-1, ground('11') + objects(node(1, 'Stairs', [0, 0], { to: 2, kind: 'ladder' }))),
    ground('111111', '112111') +
      objects(node(2, 'Stairs', [0, 0], { to: 3, cost: 2 }), node(4, 'Unit', [1, 1])),
    storey(1, ground('.111') + objects(node(3, 'Stairs', [1, 0]), node(5, 'Door', [2, 0]))),
    '<group name="Roof" class="Level"><properties><property name="n" value="2"/></properties></group>',
  ),
  'isorama.json': JSON.stringify({ floors: { class: 'Level', property: 'n' } }),
};
for (const [path, content] of Object.entries(STOREYS)) {
  fuzz(`${path} with floors`, content, (text) =>
    useMap(memoryFiles({ ...KIT, ...STOREYS, [path]: text }), 'map.tmx'),
  );
}

const maps = ['arena', 'duel'].map((name, index) => ({
  fileName: `scenes/${name}.tmj`,
  x: index * 9000,
  y: 0,
  width: 3000,
  height: 1500,
}));
const patterns = [{ regexp: 'room-(\\d+)-(\\d+)\\.tmj', multiplierX: 100, multiplierY: 100 }];
fuzz('a world', JSON.stringify({ maps, patterns, type: 'world' }), async (text) => {
  const world = await new Project(examplesWith({ 'two.world': text })).openWorld('two.world');
  await checkWorld(world);
  expect(world.serialize()).toBe(text);
  new Match({ level: await compileWorld(world) }).run(10);
});

/** JSON that does not parse is refused before it gets this far. */
const withJson = (use) => (text) => {
  let json;
  try {
    json = JSON.parse(text);
  } catch {
    return;
  }
  use(json);
};

const outpost = await compileFile(examplesWith({}), 'scenes/outpost.tmj');
const skirmish = await compileFile(examplesWith({}), 'scenes/skirmish.tmj');
const { kits, teams, ...settings } = resolveConfig();
fuzz(
  'a settings file',
  JSON.stringify({ ...settings, teams: teams.slice(0, 2), kits: { kiter: kits.kiter } }),
  withJson((config) => new Match({ level: outpost, config }).run(30)),
);
fuzz(
  'a mission',
  decode(example('missions/border-raid.json')),
  withJson((mission) => new Match({ level: applyMission(skirmish, mission) }).run(30)),
);

const timeline = new Timeline(new Match({ level: outpost }));
while (timeline.end < 40) timeline.step();
const recorded = writeReplay(withScenery(timeline.toReplay(), { main: 'outpost.tmj' }));

/** Opens a replay as the apps do, and looks at all that they would. */
async function watch(text) {
  const session = new Session();
  session.openReplay(new TextEncoder().encode(text), 'fuzz.replay');
  await session.seek(40);
  for (const subject of session.view().frame.units.id.slice(0, 3)) {
    session.view(subject);
    session.history(subject);
  }
  session.marks();
  session.dispose();
}

fuzz('a replay', recorded, async (text) => {
  await watch(text);
  const match = playReplay(readReplay(new TextEncoder().encode(text), 'fuzz.replay'), {
    verify: true,
  });
  expect(match.sim.hash()).toBe(timeline.match.sim.hash());
});
fuzz(
  'a replay of format 1',
  decode(readFileSync(join(repoRoot, 'libs/match/released/0.1.0/duel.replay'))),
  watch,
);

// The checksum is made right again, so that the damage gets as far as the film's readers.
for (const [name, partOf] of Object.entries({
  index: (film) => film.index,
  reel: (film) => film.reels[0],
  events: (film) => film.events[0],
})) {
  const whole = inflateRawSync(Buffer.from(partOf(JSON.parse(recorded).film).data, 'base64'));
  fuzz(`a film’s ${name}`, decode(whole), (text) => {
    const {
      film: { checksum, ...film },
      ...rest
    } = JSON.parse(recorded);
    const data = deflateRawSync(text).toString('base64');
    Object.assign(partOf(film), { data, bytes: Buffer.byteLength(text) });
    return watch(JSON.stringify({ ...rest, film: { ...film, checksum: hashData(film) } }));
  });
}
