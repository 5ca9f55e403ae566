import { LOOKS } from '@isorama/packs/frame';
import { compile, memoryFiles, Project, ROOT, setProperty } from '@isorama/scene';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { nodeImaging } from '../../../../tools/cli/src/render/node-imaging';
import { Match } from '../../../match/src/index';
import { ImageStore } from '../image-store';
import { tintOf } from '../match/colors';
import { frameWith } from '../match/frames.testkit';
import * as kit from '../pictures/blocks.testkit';
import { rgba } from '../sprites/color';
import { SpriteList } from '../sprites/sprite-list';
import { viewOf } from '../sprites/views';

const { above, colorAt, differences, floor, mapText, node, objectLayer, pictureOf, propertyList } =
  kit;
const SIDE = 16;
const AT = { x: 3, y: 3 };
/** Tile n is the colour `shade(n)`, but for a white left quarter that tells a mirror image. */
const shade = (tile) => rgba(10 + tile * 10, 40, 200);
const WHITE = rgba(255, 255, 255);

function sheet(colorOf = shade) {
  const png = new PNG({ width: SIDE * 12, height: SIDE });
  for (let at = 0; at < png.width * SIDE; at++) {
    const x = at % png.width;
    png.data.writeUInt32LE(x % SIDE < 4 ? WHITE : colorOf(Math.floor(x / SIDE)), at * 4);
  }
  return new Uint8Array(PNG.sync.write(png));
}

const tile = (id, properties, frames = []) => ({
  id,
  properties: propertyList(properties),
  animation: frames.map((tileid) => ({ tileid, duration: 100 })),
});
const TILES = [
  tile(1, { action: 'idle', direction: 'S' }),
  tile(2, { action: 'Walk', direction: 'e' }, [2, 3]),
  tile(4, { action: 'walk', direction: 'north' }),
  tile(5, { action: 'cast' }, [5, 6]),
  tile(7, { action: 'dance', loop: true }, [7, 8]),
  tile(9, { action: 'sit', direction: 'se' }),
];
const lookText = (properties = {}, tiles = TILES) =>
  JSON.stringify({
    ...{ type: 'tileset', name: 'orc', image: 'orc.png', tilewidth: SIDE, tileheight: SIDE },
    ...{ properties: propertyList(properties), tiles },
  });

async function open(objects = [], more = {}, map = {}) {
  const files = {
    'maps/map.tmj': mapText([floor(), objectLayer(objects)], map),
    'maps/blocks.png': kit.BLOCKS_PNG,
    'isorama.json': '{}',
    'art/orc.tsj': lookText(),
    'art/orc.png': sheet(),
    ...more,
  };
  const source = memoryFiles(files);
  const scene = await new Project(source).openScene('maps/map.tmj');
  const assets = [];
  const readAsset = (url) => (
    assets.push(url.pathname.split('/').pop()),
    nodeImaging.readAsset(url)
  );
  const load = async (path) => new Blob([await source.read(path)]);
  const images = new ImageStore(load, { ...nodeImaging, readAsset });
  return Object.assign(kit.show(scene, images), { files, assets });
}

function orcFrame(unit = {}, parts = {}, columns = {}) {
  const frame = frameWith([{ ...AT, ...unit }], { looks: [...LOOKS, 'art/orc.tsj'], ...parts });
  Object.assign(
    frame.units,
    { look: Uint16Array.of(LOOKS.length), id: Int32Array.of(64) },
    columns,
  );
  return frame;
}

/** The tile that stands at `AT`, negative if it is mirrored. */
async function shown(composition, frame) {
  if (frame) composition.frame = frame;
  const { x, y } = above(composition, AT, 8);
  const [left, right] = [
    await colorAt(composition, { x: x - 7, y }),
    await colorAt(composition, { x: x + 6, y }),
  ];
  const number = (color) => ((color & 255) - 10) / 10;
  return left === WHITE ? number(right) : right === WHITE ? -number(left) : undefined;
}

describe('a unit in a look of its own', () => {
  test('shows its pose in its direction, mirrored or the nearest where that is missing', async () => {
    const view = await open();
    const walking = [];
    for (let facing = 0; facing < 8; facing++)
      walking.push(await shown(view, orcFrame({ pose: 'walk', facing })));
    // From south-east, clockwise.
    expect(walking).toEqual([2, 2, -2, -2, -2, 4, 2, 2]);
    expect(await shown(view, orcFrame({ pose: 'walk', facing: 7 }, { tick: 7 }))).toBe(3);
    expect(await shown(view, orcFrame({ pose: 'sit', facing: 2 }))).toBe(-9);
    expect(await shown(view, orcFrame({ pose: 'attack' }))).toBe(1);
    expect(view.assets).toEqual([]);
  });

  test('plays an animation once and goes back, unless that loops or is its state’s', async () => {
    const view = await open();
    const playing = (animation, tick, state = 0) =>
      shown(
        view,
        orcFrame(
          {},
          { tick, animations: ['', 'cast', 'dance', 'lacking'] },
          {
            animation: [animation],
            animationSince: [100],
            stateAnimation: [state],
          },
        ),
      );
    const over = async (...given) => [
      await playing(given[0], 101, given[1]),
      await playing(given[0], 108, given[1]),
      await playing(given[0], 114, given[1]),
    ];
    expect(await over(1)).toEqual([5, 6, 1]);
    expect(await over(2)).toEqual([7, 8, 7]);
    expect(await over(1, 1)).toEqual([5, 6, 5]);
    expect(await over(1, 2)).toEqual([5, 6, 7]);
    expect(await over(3)).toEqual([1, 1, 1]);
  });

  test('stands on its foot, at its scale, with square pixels', async () => {
    const view = await open([], { 'art/orc.tsj': lookText({ footX: 4, footY: 12, scale: 3 }) });
    view.frame = orcFrame();
    const { x, y } = above(view, AT);
    const colors = [];
    for (const [dx, dy] of [
      [-13, 0],
      [-12, 0],
      [-1, 0],
      [0, 0],
      [0, 11],
      [0, 12],
      [0, -36],
      [0, -37],
    ])
      colors.push(await colorAt(view, { x: x + dx, y: y + dy }));
    const { grass } = kit.COLORS;
    expect(colors).toEqual([grass, WHITE, WHITE, shade(1), shade(1), grass, shade(1), grass]);
  });

  test.each([
    [{}, [WHITE, shade(1)]],
    [{ tintColor: '#1428c8' }, [WHITE, tintOf(1)]],
    [{ tintMask: 'mask.png' }, [tintOf(1), shade(1)]],
    [{ tintMask: 'mask.png', tint: 'none' }, [WHITE, shade(1)]],
    [{ tint: 'all' }, [tintOf(1), expect.toSatisfy((color) => color !== shade(1))]],
  ])('takes its team’s colour by %j', async (properties, wanted) => {
    const view = await open([], {
      'art/orc.tsj': lookText(properties),
      'art/mask.png': sheet(() => 0),
    });
    view.frame = orcFrame({ team: 1 });
    const { x, y } = above(view, AT, 8);
    expect([await colorAt(view, { x: x - 7, y }), await colorAt(view, { x, y })]).toEqual(wanted);
  });

  test('follows its image and its tileset as they change', async () => {
    const view = await open();
    expect(await shown(view, orcFrame())).toBe(1);
    view.files['art/orc.png'] = sheet((one) => shade(one + 5));
    view.images.reload('art/orc.png');
    expect(await shown(view)).toBe(6);
    const document = await view.scene.project.openTileset('art/orc.tsj');
    document.edit('Label', (tx) => setProperty(tx, { type: 'tile', id: 1 }, 'action', 'other'));
    expect(await shown(view)).toBe(5);
    document.edit('Scale', (tx) => setProperty(tx, ROOT, 'scale', 0.25));
    expect(await shown(view)).toBeUndefined();
  });

  test('is its role’s built-in figure if its look cannot be read, and says why', async () => {
    const view = await open([], { 'art/orc.tsj': '{' });
    const problems = [];
    view.images.onProblem = (message) => problems.push(message);
    view.frame = orcFrame({}, { roles: ['crew'] }, { id: Int32Array.of(1) });
    const picture = await pictureOf(view);
    view.frame = frameWith([{ ...AT, look: 'crew' }]);
    expect(differences(picture, await pictureOf(view))).toBe(0);
    expect(problems).toEqual([expect.stringContaining('art/orc.tsj')]);
  });
});

test.each([
  ['its own property', { look: '../art/orc.tsj' }, {}, {}],
  ['its scene', {}, {}, { properties: propertyList({ 'look.survivor': '../art/orc.tsj' }) }],
  ['its project', {}, { 'isorama.json': '{ "looks": { "Survivor": "art/orc.tsj" } }' }, {}],
])('a Unit that has a look from %s shows it at rest and in a match', async (_, own, files, map) => {
  const view = await open([node(1, 'Unit', AT, propertyList(own))], files, map);
  expect(await shown(view)).toBe(1);
  expect(
    Math.abs(await shown(view, new Match({ level: await compile(view.scene) }).sim.frame())),
  ).toBe(1);
  expect(view.assets).toEqual([]);
});

test.each([
  ['Pickup', {}],
  ['Building', { gid: kit.GIDS.back + 0x80000000, width: 32, height: 120 }],
  ['Unit', { rotation: 90 }],
  ['Unit', { gid: 100, width: 32, height: 32 }],
])('a %s that is a tile object keeps its picture in a match: %j', async (type, more) => {
  const { tilesets } = JSON.parse(mapText([]));
  const map = { tilesets: [...tilesets, { firstgid: 100, source: '../art/plain.tsj' }] };
  const object = kit.tileObject(1, kit.GIDS.wall, AT, { type, ...more });
  const view = await open([object], { 'art/plain.tsj': lookText({}, []) }, map);
  const atRest = await pictureOf(view);
  view.options.bars = 'none';
  view.frame = new Match({ level: await compile(view.scene) }).sim.frame();
  // An enlarged tile is filtered as in Tiled, and a look is crisp.
  expect(differences(atRest, await pictureOf(view), 8)).toBeLessThan(260);
  view.frame = frameWith([]);
  expect(differences(atRest, await pictureOf(view), 8)).toBeGreaterThan(1000);
});

test('pickups, buildings and projectiles show their looks', async () => {
  const view = await open();
  const look = 'art/orc.tsj';
  const building = { id: 1, kind: 'depot', team: null, health: 1, capture: 0, captor: null };
  expect(
    await shown(view, frameWith([], { pickups: [{ id: 1, kind: 'gold', ...AT, look }] })),
  ).toBe(1);
  expect(await shown(view, frameWith([], { buildings: [{ ...building, ...AT, look }] }))).toBe(1);
  // It faces south as it is drawn, so flying north turns it over.
  const shot = { id: 1, team: 0, ...AT, from: AT, step: { x: -0.1, y: -0.1 }, look };
  view.frame = frameWith([], { projectiles: [shot] });
  const { x, y } = above(view, AT, 22);
  expect([await colorAt(view, { x: x - 6, y }), await colorAt(view, { x: x + 6, y })]).toEqual([
    shade(1),
    WHITE,
  ]);
});

test('only the built-in looks that are in view are loaded, and they share a texture with a user’s', async () => {
  const view = await open([node(1, 'Building', AT)]);
  view.options.markers = false;
  const frame = frameWith([{ ...AT, look: 'scout' }, { x: 300, y: 3, look: 'animal' }, AT], {
    looks: [...LOOKS, 'art/orc.tsj'],
    pickups: [{ id: 9, kind: 'gold', ...AT }],
  });
  frame.units.look[2] = LOOKS.length;
  view.frame = frame;
  await pictureOf(view);
  expect(view.assets.sort()).toEqual([
    'gold.png',
    'gold.tsj',
    'scout-tint.png',
    'scout.png',
    'scout.tsj',
  ]);
  const list = new SpriteList([]);
  view.compose(list, { view: viewOf(view.bounds(), 1) });
  const figures = list.textures.filter((_, index) => /unit|pickup/.test(list.hits[index]?.kind));
  expect([figures.length, new Set(figures).size]).toEqual([4, 1]);
});
