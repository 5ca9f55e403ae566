import { fileURLToPath } from 'node:url';
import { COMPARES_PIXELS, pixelsOf } from '@isorama/harness';
import type { Scene } from '@isorama/scene';
import type { Page } from 'playwright';
import { afterEach, beforeAll, expect, test } from 'vitest';
import { agreement } from '../../../../tools/cli/src/render/tiled-picture.testkit';
import {
  COLORS,
  floor,
  GIDS,
  mapText,
  objectLayer,
  tileLayer,
  tileObject,
  wallAt,
} from '../pictures/blocks.testkit';
import { pagesUnderTest } from '../pictures/pages.testkit';
import type { Kit } from './stage-page.testkit';

declare const kit: Kit;
declare let scene: Scene;

const SIZE = { width: 480, height: 320 };
const MIDDLE = { x: 240, y: 160 };
const BLACK = 0xff000000;
const text = {
  id: 2,
  x: 40,
  y: 10,
  width: 120,
  height: 40,
  text: { text: 'Hello', color: '#ffffff' },
};
const turned = tileObject(1, GIDS.wall, { x: 5, y: 1 }, { rotation: 30 });
const script = fileURLToPath(new URL('./stage-page.testkit.ts', import.meta.url));
const openScript = pagesUnderTest(
  { stage: script },
  {
    'plain.tmj': mapText([
      floor(),
      wallAt({ x: 6, y: 2 }, { tintcolor: '#ff8040' }),
      objectLayer([turned, text]),
    ]),
    'wide.tmj': mapText([tileLayer((x) => (x < 150 ? GIDS.sand : GIDS.grass), {}, 300)]),
    // Slow enough that a stage with no GPU skips no frame.
    'blinking.tmj': mapText([tileLayer(() => GIDS.blinking)]).replaceAll(':100}', ':2500}'),
  },
);

let page: Page;
let errors: string[];
beforeAll(async () => void ({ page, errors } = await openScript('stage', SIZE)));
afterEach(async () => {
  await page.evaluate(() => kit.reset());
  expect(errors).toEqual([]);
});

const open = (path: string, zoom = 1) =>
  page.evaluate(
    async ([path, zoom]) => {
      Object.assign(window, { scene: await kit.openScene(kit.files, path) });
      kit.stage.setScene(scene, kit.loadImage);
      kit.stage.camera.fit();
      kit.stage.camera.set({ zoom });
      await kit.stage.settled();
    },
    [path, zoom] as const,
  );

async function colorAt({ x, y } = MIDDLE): Promise<number> {
  const { data, width } = await pixelsOf(page);
  return data.readUInt32LE((y * width + x) * 4);
}

test.each([
  ['/scenes/plain.tmj', 1, 0.99],
  ['/scenes/plain.tmj', 1.6, 0.98],
  ['/examples/scenes/bridge.tmj', 1, 0.99],
])(
  'WebGL and the software rasteriser agree on %s at zoom %f',
  COMPARES_PIXELS,
  async (path, zoom, share) => {
    await page.evaluate(() => kit.stage.setOptions({ animate: false }));
    await open(path, zoom);
    const drawn = await pixelsOf(page);
    await page.evaluate(async (size) => {
      const canvas = Object.assign(document.createElement('canvas'), size);
      canvas.style.cssText = `position:fixed;inset:0;background:${scene.map.backgroundColor ?? '#000'}`;
      await new kit.Snapshots(kit.loadImage).view(
        document.body.appendChild(canvas),
        scene,
        kit.stage.camera,
      );
    }, SIZE);
    expect(new Set(new Uint32Array(new Uint8Array(drawn.data).buffer)).size).toBeGreaterThan(10);
    expect(agreement(drawn, await pixelsOf(page))).toBeGreaterThan(share);
  },
);

test('follows edits and undo by itself, and otherwise does not draw', async () => {
  await open('/scenes/plain.tmj');
  const drawings = await page.evaluate(async () => {
    let count = 0;
    kit.stage.onDraw(() => count++);
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    return count;
  });
  expect(drawings).toBe(0);

  const inCell = { x: 240, y: 176 };
  await page.evaluate((gid) => scene.edit('Paint', (tx) => tx.setCell(1, 4, 4, gid)), GIDS.sand);
  await expect.poll(() => colorAt(inCell)).toBe(COLORS.sand);
  const hits = await page.evaluate((point) => kit.stage.pick(point), inCell);
  expect(hits).toEqual([{ kind: 'tile', layerId: 1, x: 4, y: 4, gid: GIDS.sand }]);
  await page.evaluate(() => scene.history.undo());
  await expect.poll(() => colorAt(inCell)).toBe(COLORS.grass);
});

test('plays animated tiles', async () => {
  await open('/scenes/blinking.tmj');
  const first = await colorAt();
  await expect.poll(colorAt).toBe(first === COLORS.sand ? COLORS.grass : COLORS.sand);
});

test('shows a large map from far out', async () => {
  await open('/scenes/wide.tmj', 0.024);
  const [sand, grass] = [await colorAt({ x: 200, y: 130 }), await colorAt({ x: 280, y: 190 })];
  expect(sand & 255).toBeGreaterThan(210);
  expect([grass & 255, (grass >> 8) & 255]).toEqual([0, expect.closeTo(160, -1)]);
});

test('keeps a followed unit in the middle, where a click finds it', async () => {
  const hits = await page.evaluate(async () => {
    const { stage } = kit;
    stage.setTerrain({ x: 99_990, y: -10, width: 20, height: 20, cells: new Uint8Array(400) }, 100);
    stage.setFrame(kit.frameWith([{ x: 100_002, y: 0, lastX: 100_000 }]), 0.5);
    stage.camera.follow(1);
    await stage.settled();
    return [stage.camera.screenToTile({ x: 240, y: 160 }), stage.pick({ x: 240, y: 115 })];
  });
  expect(hits).toEqual([{ x: 100_001, y: 0 }, [{ kind: 'unit', id: 1 }]]);
  const [, , blue] = Buffer.from(Uint32Array.of(await colorAt({ x: 240, y: 115 })).buffer);
  expect(blue).toBeGreaterThan(120);
});

test('follows its element’s size and the pixel ratio, and survives a lost context', async () => {
  await open('/scenes/plain.tmj');
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setDeviceMetricsOverride', {
    ...SIZE,
    deviceScaleFactor: 2,
    mobile: false,
  });
  await page.evaluate(() => (kit.stage.canvas.parentElement!.style.width = '300px'));
  const size = () => page.evaluate(() => [kit.stage.canvas.width, kit.stage.canvas.clientWidth]);
  await expect.poll(size).toEqual([600, 300]);
  await session.send('Emulation.setDeviceMetricsOverride', {
    ...SIZE,
    deviceScaleFactor: 1,
    mobile: false,
  });

  await page.evaluate(async () => {
    const { canvas } = kit.stage;
    const loser = canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!;
    const event = (name: string) =>
      new Promise((heard) => canvas.addEventListener(name, () => setTimeout(heard)));
    loser.loseContext();
    await event('webglcontextlost');
    loser.restoreContext();
    await event('webglcontextrestored');
  });
  await expect.poll(() => colorAt({ x: 150, y: 200 })).toBe(COLORS.grass);
});

test('moves to a new canvas if a lost context does not come back', async () => {
  await open('/scenes/plain.tmj');
  await page.evaluate(async () => {
    kit.stage.canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!.loseContext();
    await kit.stage.settled();
  });
  expect([await colorAt(), await page.locator('canvas').count()]).toEqual([COLORS.grass, 1]);
});

test('draws the same picture through an engine, which outlives a lost context too', async () => {
  await open('/scenes/plain.tmj');
  const own = (await pixelsOf(page)).data;
  const isSameAfter = async (act) => {
    await page.evaluate(act);
    await page.evaluate(() => kit.stage.settled());
    return own.equals((await pixelsOf(page)).data) && (await page.locator('canvas').count()) === 1;
  };
  const lose = () =>
    kit.stage.canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!.loseContext();
  expect(await isSameAfter(() => kit.stage.host(kit.guest))).toBe(true);
  expect(await isSameAfter(lose)).toBe(true);
  expect(await isSameAfter(() => kit.stage.host(null))).toBe(true);
});

test('leaves no context behind, so that fifty others and their engines come and go without its being evicted', async () => {
  await open('/scenes/plain.tmj');
  const alive = await page.evaluate(async () => {
    const { prototype } = HTMLCanvasElement;
    const { getContext } = prototype;
    const contexts = new Set<unknown>();
    prototype.getContext = new Proxy(getContext, {
      apply(target, canvas, args) {
        const context = Reflect.apply(target, canvas, args);
        if (/webgl/.test(args[0])) contexts.add(context);
        return context;
      },
    });
    for (let i = 0; i < 50; i++) {
      const other = kit.mount(16, 16);
      if (i < 3) await other.settled();
      other.host(kit.guest);
      // Most go while their engine is still starting.
      if (i < 6) await other.settled();
      else other.draw();
      if (i % 2) other.host(null);
      other.dispose();
      await other.settled();
    }
    prototype.getContext = getContext;
    kit.stage.camera.panBy(0, 150);
    return [...contexts].map((gl) => !(gl as WebGL2RenderingContext).isContextLost());
  });
  expect(alive).toEqual(Array(53).fill(false));
  await expect.poll(() => colorAt({ x: 240, y: 310 })).toBe(COLORS.grass);
  expect([await colorAt({ x: 30, y: 170 }), await page.locator('canvas').count()]).toEqual([
    BLACK,
    1,
  ]);
});

test('says so if the browser gives no WebGL', async () => {
  const problem = await page.evaluate(() => {
    const { prototype } = HTMLCanvasElement;
    const { getContext } = prototype;
    prototype.getContext = () => null;
    return new Promise((resolve) => kit.mount(16, 16).onProblem(resolve)).finally(
      () => (prototype.getContext = getContext),
    );
  });
  expect(problem).toContain('this browser gives no WebGL 2');
});

test('makes thumbnails of a tile and of a map', async () => {
  await open('/scenes/plain.tmj');
  const colors = await page.evaluate(async (gid) => {
    const snapshots = new kit.Snapshots(kit.loadImage);
    const canvas = Object.assign(document.createElement('canvas'), { width: 48, height: 48 });
    const pixel = (x: number, y: number) =>
      new Uint32Array(canvas.getContext('2d')!.getImageData(x, y, 1, 1).data.buffer)[0];
    await snapshots.tile(canvas, scene, gid);
    const tile = [pixel(24, 24), pixel(2, 24)];
    await snapshots.map(canvas, scene);
    return [...tile, pixel(12, 24) >>> 24, pixel(24, 46)];
  }, GIDS.back);
  expect(colors).toEqual([COLORS.back, 0, 255, 0]);
});
