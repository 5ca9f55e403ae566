import {
  addLayer,
  addObject,
  draftObject,
  FLIP_X,
  layerRef,
  objectRef,
  setProperty,
  type Scene,
} from '@isorama/scene';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { nodeImaging } from '../../../../tools/cli/src/render/node-imaging';
import { Composition } from '../composition';
import { ImageStore } from '../image-store';
import {
  above,
  BLOCKS_PNG,
  colorAt,
  COLORS,
  differences,
  floor,
  GIDS,
  images,
  mapText,
  node,
  objectLayer,
  openMap,
  pictureOf,
  show,
  showLayers,
  tileLayer,
  tileObject,
  wallAt,
  Y_SORT,
} from '../pictures/blocks.testkit';
import { drawStill } from '../pictures/still';
import { Bitmap } from '../sprites/bitmap';
import { channelsOf } from '../sprites/color';
import { rasterize } from '../sprites/rasterize';
import { SpriteList } from '../sprites/sprite-list';
import { viewOf } from '../sprites/views';

const cell = fc.record({ x: fc.nat(7), y: fc.nat(7) });
const gid = fc.constantFrom(0, GIDS.sand, GIDS.wall, GIDS.wall + FLIP_X);
const furnished = () => [
  floor(),
  wallAt({ x: 3, y: 3 }),
  objectLayer([tileObject(1, GIDS.back, { x: 5, y: 2 }), node(2, 'Unit', { x: 2.5, y: 2.5 })]),
];

describe('what is on screen', () => {
  test.each([
    { orientation: 'isometric' },
    { orientation: 'orthogonal', renderorder: 'left-up' },
    { orientation: 'staggered', staggeraxis: 'x', staggerindex: 'even' },
    { orientation: 'hexagonal', staggeraxis: 'y', staggerindex: 'odd', hexsidelength: 12 },
    { orientation: 'oblique', skewx: 20, skewy: 6 },
  ])('any window shows its part of the whole: $orientation', async (shape) => {
    const gids = [0, GIDS.grass, GIDS.wall, GIDS.front + 0x20000000, GIDS.back];
    const layer = tileLayer((x, y) => gids[(x * 3 + y * y) % 5], { offsetx: 9, offsety: -14 }, 36);
    const composition = await showLayers([layer], shape);
    const whole = await pictureOf(composition, { x: -100, y: -100, width: 2400, height: 1300 });
    await fc.assert(
      fc.asyncProperty(fc.nat(2300), fc.nat(1200), async (x, y) => {
        const part = await pictureOf(composition, {
          x: x - 100,
          y: y - 100,
          width: 70,
          height: 50,
        });
        // The edge of a turned tile may round the other way.
        expect(differences(part, whole.crop(x, y, 70, 50), 2)).toBeLessThan(3);
      }),
      { numRuns: 50 },
    );
  });

  test('a 2048×2048 map costs as many sprites as a small one, and few from far out', async () => {
    const counts = [];
    for (const side of [64, 2048]) {
      const data = Buffer.from(new Uint32Array(side * side).fill(GIDS.grass).buffer).toString(
        'base64',
      );
      const composition = await showLayers([
        { type: 'tilelayer', width: side, height: side, encoding: 'base64', data },
      ]);
      const list = new SpriteList();
      const window = { ...above(composition, { x: 20, y: 28 }), width: 640, height: 360 };
      await pictureOf(composition, window);
      composition.compose(list, { view: viewOf(window, 1), cached: true });
      counts.push(list.count);

      const all = composition.bounds();
      const far = await pictureOf(composition, all, 512 / all.width);
      expect(channelsOf(far.pixels[128 * 512 + 256])).toEqual([0, expect.closeTo(160, -1), 0, 255]);
      composition.compose(list, { view: viewOf(all, 512 / all.width), cached: true });
      expect(list.count).toBeLessThanOrEqual(side === 64 ? 64 * 64 : 2);
    }
    expect(counts[1]).toBe(counts[0]);
  });

  test('islands a long way apart on an infinite map are both drawn', async () => {
    const island = (at: number) => ({
      x: at,
      y: at,
      width: 16,
      height: 16,
      data: Array(256).fill(GIDS.sand),
    });
    const chunks = [island(-400_000), island(400_000)];
    const composition = await showLayers([{ type: 'tilelayer', width: 16, height: 16, chunks }], {
      infinite: true,
    });
    await colorAt(composition, above(composition, { x: 400_008, y: 400_008 }));
    const list = new SpriteList();
    composition.compose(list, { view: viewOf(composition.bounds(), 1e-5), cached: true });
    expect(list.count).toBe(512);
  });

  test.each([0.11, 0.37, 0.8, 1.7])('a floor has no seams at zoom %f', async (zoom) => {
    const composition = await showLayers([floor({}, 40)]);
    const { pixels } = await pictureOf(
      composition,
      { x: 1000.3, y: 500.6, width: 500, height: 280 },
      zoom,
    );
    expect(pixels.filter((pixel) => pixel >>> 24 !== 255)).toHaveLength(0);
  });

  test('cached pages look like the tiles, and follow an edit', async () => {
    const stripes = tileLayer((x) => (x & 32 ? GIDS.sand : GIDS.grass), {}, 256);
    const composition = await showLayers([stripes]);
    const view = viewOf(composition.bounds(), 1 / 32);
    const mismatches = async () =>
      differences(await drawStill(composition, view, true), await drawStill(composition, view), 40);
    expect(await mismatches()).toBeLessThan(1500);
    composition.scene!.edit('Paint', (tx) => {
      for (let i = 0; i < 128 * 128; i++) tx.setCell(1, i & 127, i >> 7, 0);
    });
    expect(await mismatches()).toBeLessThan(1500);
  });
});

describe('edits', () => {
  type Edit = (scene: Scene) => unknown;
  const edit =
    (change: Parameters<Scene['edit']>[1]): Edit =>
    (scene) =>
      scene.edit('Edit', change);
  const edits = fc.oneof(
    fc
      .tuple(fc.integer({ min: 1, max: 2 }), cell, gid)
      .map(([id, { x, y }, value]) => edit((tx) => tx.setCell(id, x, y, value))),
    cell.map(({ x, y }) => edit((tx) => tx.set(objectRef(1), { x: x * 32, y: y * 32 }))),
    cell.map(({ x, y }) =>
      edit((tx) =>
        addObject(tx, 3, { gid: GIDS.wall, x: x * 32, y: y * 32, width: 64, height: 96 }),
      ),
    ),
    fc.boolean().map((on) => edit((tx) => setProperty(tx, layerRef(2), 'ySort', on))),
    fc.boolean().map((visible) => edit((tx) => tx.set(layerRef(3), { visible }))),
    fc.nat(30).map((offsetX) => edit((tx) => tx.set(layerRef(2), { offsetX, opacity: 0.5 }))),
    fc.nat(3).map((team) => edit((tx) => setProperty(tx, objectRef(2), 'team', team))),
    fc.constant(edit((tx) => tx.move(objectRef(1), layerRef(addLayer(tx, 'objectgroup'))))),
    fc.constant<Edit>((scene) => scene.history.undo()),
  );

  test('the picture after any edits is that of the scene opened afresh', async () => {
    await fc.assert(
      fc.asyncProperty(fc.array(edits, { minLength: 1, maxLength: 6 }), async (steps) => {
        const composition = await showLayers(furnished());
        const scene = composition.scene!;
        for (const step of steps) {
          await pictureOf(composition, undefined, 0.1);
          step(scene);
        }
        const fresh = await pictureOf(new Composition(images, scene));
        expect(differences(await pictureOf(composition), fresh)).toBe(0);
      }),
      { numRuns: 40 },
    );
  });

  test('ghosts look exactly as they will when placed', async () => {
    await fc.assert(
      fc.asyncProperty(cell, gid, cell, fc.boolean(), async (painted, value, { x, y }, flipX) => {
        const composition = await showLayers(
          furnished().map((one, i) => (i ? { ...one, ...Y_SORT } : one)),
        );
        const scene = composition.scene!;
        const object = draftObject(scene, {
          tile: scene.tile(GIDS.back),
          at: { x: x + 0.5, y: y + 0.5 },
          flipX,
        });
        composition.ghosts = {
          cells: [{ layerId: 2, ...painted, gid: value }],
          objects: [{ layerId: 3, object }],
        };
        const preview = await pictureOf(composition);
        composition.ghosts = undefined;
        scene.edit('Place', (tx) => {
          tx.setCell(2, painted.x, painted.y, value);
          addObject(tx, 3, object);
        });
        expect(differences(preview, await pictureOf(composition))).toBe(0);
      }),
      { numRuns: 20 },
    );
  });
});

test('a ghost shows before its layer exists', async () => {
  const composition = await showLayers([floor()]);
  const [scene, at] = [composition.scene!, { x: 3.5, y: 3.5 }];
  const object = draftObject(scene, { tile: scene.tile(GIDS.wall), at });
  composition.ghosts = { objects: [{ layerId: -1, object }] };
  expect(await colorAt(composition, above(composition, at))).toBe(COLORS.wall);
});

test('an animation moves on, and says when it next will', async () => {
  const composition = await showLayers([tileLayer(() => GIDS.blinking)]);
  const view = viewOf({ ...above(composition, { x: 3.5, y: 3.5 }), width: 1, height: 1 }, 1);
  await drawStill(composition, view);
  const at = (timeMs: number) => {
    const [list, pixel] = [new SpriteList(), new Bitmap(1, 1)];
    const next = composition.compose(list, { view, timeMs });
    rasterize(list, view, pixel);
    return [pixel.pixels[0] >>> 0, next];
  };
  expect([0, 99, 100, 230].map(at)).toEqual([
    [COLORS.grass, 100],
    [COLORS.grass, 100],
    [COLORS.sand, 200],
    [COLORS.grass, 300],
  ]);
});

test('a layer with parallax lags by its share of the view’s distance from the origin', async () => {
  const layer = wallAt({ x: 3, y: 3 }, { parallaxx: 0.5 });
  const composition = await showLayers([layer], { parallaxoriginx: 56 });
  const area = { x: 56, y: 0, width: 400, height: 200 };
  const still = await pictureOf(composition, area);
  composition.options.parallax = true;
  const moved = await pictureOf(composition, area);
  expect(differences(moved, still)).toBeGreaterThan(0);
  expect(differences(moved.crop(100, 0, 300, 200), still.crop(0, 0, 300, 200))).toBe(0);
});

test('a tile can be a rectangle of an image, and be fitted to the grid', async () => {
  const part = {
    id: 0,
    image: 'blocks.png',
    imagewidth: 384,
    imageheight: 96,
    x: 192,
    y: 0,
    width: 16,
    height: 16,
  };
  const fit = { tilerendersize: 'grid', fillmode: 'preserve-aspect-fit' };
  const tilesets = [
    { firstgid: 1, name: 'parts', tilewidth: 16, tileheight: 16, tiles: [part], ...fit },
  ];
  const composition = await showLayers([tileLayer(() => 1, {}, 1)], {
    orientation: 'orthogonal',
    tilesets,
  });
  const { pixels } = await pictureOf(composition, { x: 0, y: 1, width: 64, height: 1 });
  expect([...pixels].map((pixel) => pixel >>> 0)).toEqual(
    Array.from(pixels, (_, x) => (x >= 16 && x < 48 ? COLORS.back : 0)),
  );
});

test('a missing image or tileset, or an unknown gid, leaves a placeholder', async () => {
  const missingImage = mapText([floor()]).replace('blocks.png', 'gone.png');
  const missingTileset = mapText([floor()], { tilesets: [{ firstgid: 1, source: 'gone.tsj' }] });
  for (const text of [missingImage, missingTileset, mapText([tileLayer(() => 99)])]) {
    const composition = show(await openMap(text));
    const color = await colorAt(composition, above(composition, { x: 3.5, y: 3.5 }));
    expect(color & 255).toBeGreaterThan((color >> 8) & 255);
  }
});

const vast = Buffer.from(BLOCKS_PNG).fill(1, 16, 24);

test.each([
  ['damaged', Buffer.from('not a picture'), /blocks\.png/],
  ['too large', vast, /blocks\.png.*limit/],
])('an image that is %s is named', async (_, bytes, message) => {
  const store = new ImageStore(async () => new Blob([new Uint8Array(bytes)]), nodeImaging);
  const problems: string[] = [];
  store.onProblem = (message) => problems.push(message);
  await pictureOf(show(await openMap(mapText([floor()])), store));
  expect(problems).toEqual([expect.stringMatching(message)]);
});

test('picking agrees with the picture at every pixel', async () => {
  const objects = [
    tileObject(1, GIDS.wall + FLIP_X, { x: 3, y: 3 }, { rotation: 90 }),
    tileObject(2, GIDS.front, { x: 4, y: 3 }),
  ];
  const composition = await showLayers([floor({ offsetx: 5 }), objectLayer(objects)]);
  const area = { x: 230, y: 80, width: 140, height: 90 };
  const { pixels } = await pictureOf(composition, area);
  const colors = { 1: COLORS.wall, 2: COLORS.front } as Record<number, number>;
  const picked = Array.from(pixels, (_, i) => {
    const point = {
      x: area.x + (i % area.width) + 0.5,
      y: area.y + Math.floor(i / area.width) + 0.5,
    };
    const [hit] = composition.pick(point, { view: viewOf(area, 1) });
    return hit.kind === 'tile' ? COLORS.grass : colors[hit.id];
  });
  expect(new Set(picked).size).toBe(3);
  expect(picked).toEqual(Array.from(pixels, (pixel) => pixel >>> 0));
});
