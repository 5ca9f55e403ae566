import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchBrowser, pixelsOf, runCli, scratchFolder, serveFolder } from '@isorama/harness';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { twoRooms, writeFiles } from '../../../tools/cli/src/export/project.testkit';

const scratch = scratchFolder();
let browser, server;

beforeAll(async () => {
  writeFiles(join(scratch.path, 'game'), twoRooms());
  expect(runCli(['export', 'game', '--out', 'www/my games/1'], scratch.path).stderr).toBe('');
  // Nothing is left for the page to lean on.
  for (const name of ['game', 'art']) rmSync(join(scratch.path, name), { recursive: true });
  writeFileSync(
    join(scratch.path, 'www/index.html'),
    '<link rel="icon" href="data:,"><iframe src="my games/1/" width="480" height="400"></iframe>',
  );
  [browser, server] = await Promise.all([launchBrowser(), serveFolder(join(scratch.path, 'www'))]);
});

afterAll(async () => {
  await browser?.close();
  server?.stop();
  scratch.remove();
});

async function visit(path, options = {}, prepare = () => {}) {
  const context = await browser.newContext({ viewport: { width: 500, height: 420 }, ...options });
  onTestFinished(() => context.close());
  const page = await context.newPage();
  page.setDefaultTimeout(90_000);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
  await page.addInitScript(prepare);
  await page.goto(`${server.url}/${path}`);
  return { page, errors };
}

const button = (page, name) => page.getByRole('button', { name, exact: true });
const heading = (page, name) => page.locator('dialog').getByRole('heading', { name, exact: true });
const momentOf = (page) =>
  page.evaluate(
    '[isorama.map.document.path, isorama.frame.tick, isorama.frame.units.x[0], isorama.frame.items]',
  );

/** Stops the match as soon as the second scene is on, so that a slow test cannot walk through it. */
const hideInVault = (page) =>
  page.evaluate(`new Promise((done) => {
    const watching = isorama.on('frame', () => {
      if (!isorama.map.document.path.includes('vault')) return;
      watching.close();
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'));
      done();
    });
  })`);

test('by keyboard: an item goes through an Exit, a hidden tab saves, and a reload goes on', async () => {
  const { page, errors } = await visit('my games/1/');
  await heading(page, 'Keys & <b>Doors</script>').waitFor();
  expect(await page.evaluate('document.body.dataset.badge')).toBe('64');
  await page.keyboard.press('Enter');
  await page.getByText('<s>calm').waitFor();
  const { data } = await pixelsOf(page);
  expect(data.includes(Buffer.from([1, 160, 0, 255])), 'the floor’s colour').toBe(true);

  const hidden = hideInVault(page);
  await page.keyboard.down('d');
  await hidden;
  await page.keyboard.up('d');
  await page.getByText('Saved.').waitFor();
  const saved = await momentOf(page);

  await page.reload();
  await button(page, 'Continue').waitFor();
  expect(await momentOf(page)).toEqual(saved);
  await page.keyboard.press('Enter');
  await page.getByRole('listitem').getByText('<i>key').waitFor();
  await page.keyboard.press('Escape');
  await button(page, 'Restart this level').click();
  await page.keyboard.down('ArrowRight');
  await heading(page, 'Treasure').waitFor();
  await page.keyboard.up('ArrowRight');
  expect(await page.evaluate('localStorage.length')).toBe(0);

  await button(page, 'Play again').click();
  await expect
    .poll(() => momentOf(page))
    .toEqual(['Scenes/Hall.tmj', expect.any(Number), 1.5, undefined]);
  await page.keyboard.press('Escape');
  await page.getByText('Saved.').waitFor();
  await page.evaluate(
    'for (const key of Object.keys(localStorage)) localStorage[key] = localStorage[key].slice(0, 99)',
  );
  await page.reload();
  await button(page, 'Play').waitFor();
  expect(errors).toEqual([]);
});

test('by touch, in a frame whose storage is refused', async () => {
  const refuseStorage = () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Refused', 'SecurityError');
      },
    });
  const { page, errors } = await visit('', { hasTouch: true }, refuseStorage);
  const frame = page.frameLocator('iframe');
  await button(frame, 'Play').tap();
  await button(frame, 'Wave').tap();
  await frame.locator('.status').getByText('1', { exact: true }).waitFor();
  await button(frame, 'Pause').tap();
  await frame.getByText('could not be saved').waitFor();
  await button(frame, 'Resume').tap();

  const device = await page.context().newCDPSession(page);
  for (const [type, x] of [
    ['touchStart', 60],
    ['touchMove', 130],
  ])
    await device.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y: 250 }] });
  await heading(frame, 'Treasure').waitFor();
  expect(errors).toEqual([]);
});

test('by gamepad, menus included', async () => {
  const plugIn = () => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pad = {
      id: 'Pad',
      index: 0,
      connected: true,
      mapping: 'standard',
      timestamp: 1,
      axes: [0, 0, 0, 0],
      buttons,
    };
    navigator.getGamepads = () => [
      { ...structuredClone(window.pad), timestamp: performance.now() },
    ];
  };
  const { page, errors } = await visit('my games/1/', {}, plugIn);
  const [A, START, DOWN] = [0, 9, 13];
  const press = (index) =>
    page.evaluate(async (index) => {
      for (const pressed of [true, false]) {
        window.pad.buttons[index] = { pressed, value: Number(pressed) };
        for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
      }
    }, index);

  await button(page, 'Play').waitFor();
  await press(A);
  await page.locator('#hud').getByText('Left stick').waitFor();
  // Nothing hurts this game's player.
  expect(await page.getByRole('progressbar', { name: 'Health' }).count()).toBe(0);
  await press(A);
  await expect.poll(() => page.evaluate('isorama.hud.Waves')).toBe(1);
  for (const index of [START, DOWN, A]) await press(index);
  await expect.poll(() => page.evaluate('[isorama.paused, isorama.hud.Waves]')).toEqual([false, 0]);
  await page.evaluate('pad.axes[0] = 1');
  await heading(page, 'Treasure').waitFor();
  expect(errors).toEqual([]);
});
