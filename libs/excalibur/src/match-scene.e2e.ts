import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXCALIBURS, pixelsOf, repoRoot, runCli, scratchFolder } from '@isorama/harness';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  COLORS,
  floor,
  GIDS,
  mapText,
  node,
  objectLayer,
  propertyList,
  storey,
  tileLayer,
  wallAt,
  Y_SORT,
} from '../../render-iso/src/pictures/blocks.testkit';
import { pagesUnderTest } from '../../render-iso/src/pictures/pages.testkit';
import { rgba } from '../../render-iso/src/sprites/color';
import { GAME, VIEW } from './project.testkit';

declare const kit;

const MAGENTA = rgba(255, 0, 255);
const named = (name, object) => ({ ...object, name });
const level = (...objects) =>
  mapText([floor(), wallAt({ x: 5, y: 5 }, Y_SORT), objectLayer(objects, Y_SORT)]);
const walker = node(1, 'Unit', { x: 4.5, y: 4.5 }, propertyList({ role: 'walker' }));
const heist = scratchFolder();
beforeAll(() => void runCli(['new', heist.path, '--template', 'stealth']));
afterAll(heist.remove);
const open = pagesUnderTest(
  {
    page: join(import.meta.dirname, 'page.testkit.ts'),
    manual: join(repoRoot, 'docs/examples/match-scene.ts'),
  },
  {
    'isorama.json': JSON.stringify({ game: 'game.ts', view: 'view.ts' }),
    'game.ts': GAME,
    'view.ts': VIEW,
    'porch.tmj': level(
      walker,
      node(2, 'Pickup', { x: 4.5, y: 4.5 }, propertyList({ kind: 'item', item: 'key' })),
      node(3, 'Exit', { x: 3.5, y: 3.5 }, propertyList({ scene: 'yard.tmj', entrance: 'Sign' })),
    ),
    // The walker is on a platform, which the file hides.
    'terrace.tmj': mapText([
      floor(),
      storey(
        1,
        64,
        [
          tileLayer((x, y) => (x > 2 && y > 2 && x < 6 && y < 6 ? GIDS.sand : 0)),
          objectLayer([walker]),
        ],
        { visible: false },
      ),
    ]),
    'yard.tmj': level(walker, named('Sign', node(2, 'Label', { x: 1.5, y: 4.5 }))),
  },
  { heist: heist.path },
);

describe.each(EXCALIBURS)('in Excalibur %s', (excalibur) => {
  let page, errors;
  beforeAll(
    async () => ({ page, errors } = await open('page', { width: 400, height: 400 }, excalibur)),
  );
  afterAll(() => page.context().close());

  const start = (url, options = {}) => page.evaluate((args) => kit.start(...args), [url, options]);
  const run = (frames, ms?) => page.evaluate((args) => kit.run(...args), [frames, ms]);
  const told = (name) =>
    page.evaluate((name) => kit.told(name).map(({ node, pos, ...rest }) => rest), name);
  const problems = () => page.evaluate(() => kit.told('problem'));
  const player = () => page.evaluate(() => kit.player());
  async function colorsAt(...points) {
    const { data, width } = await pixelsOf(page);
    return points.map(([x, y]) => data.readUInt32LE((y * width + x) * 4));
  }
  /** The way that the player goes on the screen while `act` holds something down. */
  async function wayAfter(act) {
    const from = await player();
    await act();
    await run(4, 50);
    const to = await player();
    const [x, y] = [to.x - from.x, to.y - from.y];
    return [x - y, x + y].map((part) => (Math.abs(part) < 0.05 ? 0 : Math.sign(part)));
  }

  test('a view’s actors follow their units, in the map’s sort, and the camera the player', async () => {
    await start('scenes/yard.tmj');
    await run(2);
    // The wall stands before the walker, whose actor is taller. The sign shows a picture of the project's.
    expect(await colorsAt([200, 180], [200, 110], [104, 140], [300, 200])).toEqual([
      COLORS.wall,
      MAGENTA,
      COLORS.back,
      COLORS.grass,
    ]);
    await page.keyboard.down('d');
    await run(10, 50);
    await page.keyboard.up('d');
    await run(2);
    expect(await colorsAt([200, 180], [212, 180])).toEqual([MAGENTA, COLORS.grass]);
    const bar = await page.evaluate(() => [kit.loader.resources.length, kit.loader.progress]);
    expect(bar).toEqual([5, 1]);
    expect(await page.evaluate(() => kit.scene.actorOf('sign').pos.x)).toBe(160);
    expect(errors).toEqual([]);
  });

  test('keys, the mouse, a finger and a gamepad all drive the player', async () => {
    expect(await wayAfter(() => page.keyboard.down('ArrowUp'))).toEqual([0, -1]);
    await page.keyboard.up('ArrowUp');
    await run(2);

    const cdp = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
    const drag = async () => {
      await touch('touchStart', { x: 100, y: 300 });
      await run(1);
      await touch('touchMove', { x: 50, y: 300 });
    };
    expect(await wayAfter(drag)).toEqual([-1, 0]);
    await touch('touchEnd');
    await run(2);

    const pad = (axes, pressed = -1) =>
      page.evaluate(
        ([axes, pressed]) => {
          const buttons = [...Array(16).keys()].map((at) => ({
            pressed: at === pressed,
            value: +(at === pressed),
          }));
          navigator.getGamepads = () => [
            { connected: true, timestamp: performance.now(), axes, buttons },
          ];
          kit.run(2);
        },
        [axes, pressed],
      );
    expect(await wayAfter(() => pad([0.9, 0.1, 0, 0]))).toEqual([1, 0]);
    await pad([0, 0, 0, 0], 0);
    await pad([0, 0, 0, 0]);

    // Each is let go before any tick has run.
    await page.keyboard.press('q');
    await run(3);
    await page.mouse.click(264, 200);
    await run(3);
    await touch('touchStart', { x: 136, y: 200 });
    await touch('touchEnd');
    await run(3);
    const signals = await told('signal');
    expect(signals.map(({ name }) => name)).toEqual(['shout', 'shout', 'point', 'point']);
    const { x, y } = await player();
    const aims = signals
      .slice(2)
      .map(({ data }) => [data.at.x / 100 - x, data.at.y / 100 - y].map(Math.round));
    expect(aims).toEqual([
      [1, -1],
      [-1, 1],
    ]);
  });

  test('it keeps to 60 ticks a second at any frame rate, and misses no signal', async () => {
    const from = await run(1);
    await page.evaluate(() => kit.scene.send({ type: 'game', name: 'count', data: { to: 50 } }));
    await run(4, 250);
    await run(20, 5);
    expect(Math.abs((await run(1)) - from - 67)).toBeLessThanOrEqual(1);
    const counted = (await told('signal')).filter(({ name }) => name === 'count');
    expect(counted.map(({ data }) => data.n)).toEqual([...Array(50).keys()]);
    expect(await page.evaluate(() => kit.scene.hud)).toEqual({ counted: 50 });
  });

  test('it waits while it is paused or another scene plays, and its view leaves with it', async () => {
    const tick = await page.evaluate(() => ((kit.scene.paused = true), kit.run(5)));
    expect(await run(5)).toBe(tick);
    await page.evaluate(() => ((kit.scene.paused = false), kit.engine.goToScene('menu')));
    expect([await run(30), await page.locator('h1').count()]).toEqual([tick, 0]);
    await page.evaluate(() => kit.engine.goToScene('level'));
    expect([(await run(2)) - tick < 3, await page.locator('h1').count()]).toEqual([true, 1]);
  });

  test('it ends once, with its last signal, and a restart has no trace of that', async () => {
    await page.evaluate(() => kit.scene.send({ type: 'game', name: 'resign' }));
    await run(5);
    expect(await told('ended')).toMatchObject([{ ending: 'resigned' }]);
    expect(await page.locator('h1').allTextContents()).toEqual(['farewell resigned']);
    await page.evaluate(() => kit.scene.restart());
    expect(await run(2)).toBeLessThan(3);
    expect(await page.locator('h1').allTextContents()).toEqual(['']);
    expect(await page.evaluate(() => kit.scene.actors.length)).toBe(3);
    expect(errors).toEqual([]);
  });

  test('a fault in the view names its file and line, once, and the match goes on', async () => {
    const lineOf = (text) => VIEW.split('\n').findIndex((line) => line.includes(text)) + 1;
    for (const fault of ['throw', 'throw', 'loop', 'actor']) {
      await page.evaluate(
        (fault) => kit.scene.send({ type: 'game', name: 'fault', data: { fault } }),
        fault,
      );
      await run(3);
    }
    expect(await problems()).toEqual([
      `view.ts:${lineOf('Out of tune')}: Out of tune`,
      expect.stringContaining(`view.ts:${lineOf('while (')}: It took more than`),
      `view.ts:${lineOf('Tripped')}: Tripped. The match goes on without its view.`,
    ]);
    const tick = await run(1);
    expect(await run(6)).toBeGreaterThan(tick);
    expect(await page.evaluate(() => kit.scene.actors.length)).toBe(0);
    errors.length = 0;
  });

  test('an Exit leads on to its scene, where a save resumes and a restart begins', async () => {
    const state = () =>
      page.evaluate(() => [
        kit.scene.map.document.path,
        kit.scene.frame.items,
        kit.scene.actors.length,
      ]);
    const inYard = ['/scenes/yard.tmj', { key: 1 }, 3];
    await start('scenes/porch.tmj');
    await run(1, 900);
    await page.keyboard.down('w');
    await page.evaluate(() => {
      for (let n = 0; n < 30 && !kit.scene.result; n++) kit.run(1, 100);
    });
    await page.keyboard.up('w');
    await expect.poll(() => run(2).then(state)).toEqual(inYard);
    expect([await told('exit'), await told('ended')]).toMatchObject([[{ entrance: 'Sign' }], []]);
    expect(await told('signal')).toMatchObject([{ name: 'taken', key: '2' }]);
    expect(await player()).toEqual({ x: 1.5, y: 4.5 });
    expect(await colorsAt([200, 102], [220, 150])).toEqual([MAGENTA, COLORS.back]);

    await start('scenes/porch.tmj', { resume: await page.evaluate(() => kit.scene.save()) });
    await page.evaluate(() => kit.scene.restart());
    expect(await run(2).then(state)).toEqual(inYard);
    await page.evaluate(() => kit.scene.restart({ fromFirstScene: true }));
    expect((await run(2).then(state))[0]).toBe('/scenes/porch.tmj');
    expect(errors).toEqual([]);
  });

  // The match knows nothing of Excalibur, so one version is enough.
  test.runIf(excalibur === '1.x')(
    'with bots it ends on the hash of isorama run, even by way of a saved game',
    async () => {
      const scene = 'heist/scenes/manor.tmj';
      const { stdout } = await runCli([
        'run',
        join(heist.path, 'scenes/manor.tmj'),
        '--seed',
        '3',
        '--json',
      ]);
      const options = { player: 'bot', project: 'heist/isorama.json' };
      await start(scene, { ...options, seed: 3 });
      await run(2, 900);
      const resume = await page.evaluate(() => kit.scene.save());
      await start(scene, { ...options, resume });
      expect(await run(1)).toBeGreaterThan(5);
      await page.evaluate(() => {
        kit.engine.timescale = 100;
        while (!kit.scene.result) kit.run(1, 100);
      });
      const { ticks, hash } = JSON.parse(stdout);
      expect(await told('ended')).toMatchObject([{ ticks, hash }]);
      expect(errors).toEqual([]);

      await expect(start('scenes/yard.tmj', { resume })).rejects.toThrow(
        'The saved game cannot be resumed',
      );
      await expect(start('scenes/gone.tmj')).rejects.toThrow('gone.tmj');
    },
  );

  test('upstairs, the camera and an actor are at its height, and a click is on what shows', async () => {
    await start('scenes/terrace.tmj');
    await run(2);
    expect(await colorsAt([200, 195], [200, 210], [200, 296])).toEqual([
      MAGENTA,
      COLORS.sand,
      COLORS.grass,
    ]);
    for (const y of [216, 296]) {
      await page.mouse.click(200, y);
      await run(3);
    }
    const aims = (await told('signal')).map(({ data: { at } }) => [at.x, at.y, at.floor ?? 0]);
    expect(aims).toEqual([
      [500, 500, 1],
      [550, 550, 0],
    ]);
    await page.evaluate(() => (kit.scene.floors.floor = 0));
    await run(2);
    expect(await colorsAt([200, 195], [200, 210])).toEqual([COLORS.grass, COLORS.grass]);
  });
});

test('the manual opens with its whole game', () => {
  const read = (path) => readFileSync(join(repoRoot, 'docs', path), 'utf8');
  expect(/```ts\n([^]*?)```/.exec(read('own-game.md'))?.[1]).toBe(read('examples/match-scene.ts'));
});

test.each(EXCALIBURS)(
  'the manual’s game is played to an ending and again, in Excalibur %s',
  async (excalibur) => {
    const { page, errors } = await open('manual', { width: 480, height: 400 }, excalibur);
    const inScene = (read) => page.evaluate(`(${read})(window.___EXCALIBUR_DEVTOOL?.currentScene)`);
    const status = () => inScene((scene) => scene?.actors.find(({ text }) => text)?.text);
    await expect.poll(status).toMatch(/^Loot: 0 of/);
    const colors = async () => new Uint32Array(new Uint8Array((await pixelsOf(page)).data).buffer);
    await expect.poll(async () => (await colors()).includes(MAGENTA)).toBe(true);

    const where = () => inScene((scene) => scene.camera.pos.y);
    const from = await where();
    await page.keyboard.down('w');
    await expect.poll(where).toBeLessThan(from - 10);
    await page.keyboard.up('w');
    await inScene((scene) =>
      scene.send({ type: 'configure', changes: { 'game.nightSeconds': 1 } }),
    );
    await expect.poll(status).toBe('Ending: dawn. Enter plays again.');
    await page.keyboard.press('Enter');
    await expect.poll(status).toMatch(/^Loot: 0 of/);
    expect([await where(), errors]).toEqual([from, []]);
    await page.context().close();
  },
);
