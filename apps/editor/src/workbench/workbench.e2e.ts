import AxeBuilder from '@axe-core/playwright';
import { launchBrowser, runCli } from '@isorama/harness';
import { POSES } from '@isorama/sim-core';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import which from 'which';
import { command } from '../walks/editor.testkit';
import { clickCell, hoverCell, lawnProject, lookAt, onScreen } from '../viewport/viewport.testkit';
import { openViewport, patchAt, shareOf, unitsOf } from '../viewport/viewport.testkit';

const { folder, path } = lawnProject();
const browser = await launchBrowser();
const SEAT = { x: 6.5, y: 4.5 };

const isUpholstery = (r: number, g: number, b: number) => r > 1.8 * Math.max(g, b);
const isUniform = (r: number, g: number, b: number) => b > 170 && b > r + 70;

let session: Awaited<ReturnType<typeof openViewport>>;
beforeAll(async () => void (session = await openViewport(browser, path)));
afterAll(async () => {
  await session.close();
  await browser.close();
  folder.remove();
});

test('a chair is built in the workbench, placed as previewed, and used in Play', async () => {
  const { page, errors } = session;
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const tile = (id: number) => page.getByRole('option', { name: `Tile ${id}`, exact: true });
  const view = page.getByRole('img', { name: 'The piece' });
  const uniformInView = async () => shareOf(PNG.sync.read(await view.screenshot()), isUniform);

  await page.getByRole('tab', { name: 'Furniture' }).click();
  await button('New furniture').click();
  await page.getByLabel('Name', { exact: true }).fill('Throne');
  await tile(0).dragTo(tile(3));
  await expect.poll(uniformInView).toBeGreaterThan(0);
  // Seen from behind, one picture lies wholly under its user; a cut brings the backrest in front.
  await button('2 · up-right').click();
  await button('Cut front').click();
  await expect.poll(uniformInView).toBeGreaterThan(0.01);
  const uncovered = await uniformInView();
  const { width, height } = (await view.boundingBox())!;
  for (const [x, y] of [
    [0.2, 0.25],
    [0.55, 0.4],
    [0.55, 0.85],
    [0.2, 0.85],
    [0.2, 0.25],
  ]) {
    await view.click({ position: { x: x * width, y: y * height } });
  }
  await page.getByRole('button', { name: 'Front Cut from furniture' }).waitFor();
  await button('Pivot').click();
  await button('Cut front').click();
  await expect.poll(uniformInView).toBeLessThan(uncovered * 0.7);
  const { violations } = await new AxeBuilder({ page }).include('[role=dialog]').analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual(
    [],
  );
  await button('Save and Place').click();

  await page.getByText('Click to place: Throne').waitFor();
  await lookAt(page, 5, 4, 1);
  await hoverCell(page, 6, 4);
  await page.keyboard.press('Shift+Z');
  const previewed = await patchAt(page, SEAT, 24, 52);
  await clickCell(page, 6, 4);
  await hoverCell(page, 3, 4);
  const placed = await patchAt(page, SEAT, 24, 52);
  expect(shareOf(placed, isUpholstery)).toBeGreaterThan(0.2);
  expect(placed.data.equals(previewed.data)).toBe(true);

  await button('Place or draw more').click();
  await page.getByRole('menuitem', { name: 'Place Crew' }).click();
  await page.getByText('Click to place: Crew').waitFor();
  await clickCell(page, 3, 4);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Control+s');
  await expect.poll(() => readFileSync(path, 'utf8')).toContain('"crew"');

  await page.keyboard.press('Shift+F6');
  await expect.poll(() => unitsOf(page)).toHaveLength(1);
  await onScreen(page, ({ editor }) => editor.play.match!.seek(420));
  await expect.poll(() => unitsOf(page)).toMatchObject([{ ...SEAT, pose: POSES.indexOf('sit') }]);
  await lookAt(page, 5, 4, 1);
  expect(shareOf(await patchAt(page, SEAT, 24, 36), isUniform)).toBeGreaterThan(0.2);
  expect(errors).toEqual([]);
});

test('in a narrow window, Cancel asks before it drops a design, and leaves no upload', async () => {
  const { page, errors } = session;
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const bench = page.getByRole('dialog', { name: 'Furniture Workbench' });
  await page.keyboard.press('F8');
  await page.setViewportSize({ width: 1024, height: 768 });
  await command(page, 'New Furniture');
  await bench.getByLabel('Name', { exact: true }).fill('Stool');
  await bench.getByRole('button', { name: 'Cancel' }).click();
  await button('Stay').click();
  const views = (await page.locator('.bench-views').boundingBox())!;
  for (const name of ['Undo', 'Redo']) {
    const { x, width } = (await bench.getByRole('button', { name }).boundingBox())!;
    expect(x + width).toBeLessThanOrEqual(views.x + views.width);
  }
  expect(await bench.getByLabel('Name', { exact: true }).inputValue()).toBe('Stool');
  await button('Cancel').click();
  await button('Discard').click();
  await bench.waitFor({ state: 'hidden' });

  const buffer = PNG.sync.write(new PNG({ width: 256, height: 64 }));
  const written = () => readdirSync(join(folder.path, 'scenes')).filter((one) => /^new/.test(one));
  for (const [choice, files] of [
    ['Cancel', []],
    ['Create', ['new.png', 'new.tsj']],
  ] as const) {
    await command(page, 'New Tileset from Image');
    const dialog = page.getByRole('dialog', { name: 'New Tileset from Image' });
    await dialog
      .locator('[type=file]')
      .setInputFiles({ name: 'new.png', mimeType: 'image/png', buffer });
    await dialog.getByText('256 × 64 px, cut into 2 × 1 tiles').waitFor();
    await button(choice).click();
    await dialog.waitFor({ state: 'hidden' });
    expect(written()).toEqual(files);
  }
  expect(errors).toEqual([]);
});

const hasTiled =
  which.sync('tiled', { nothrow: true }) && which.sync('tmxrasterizer', { nothrow: true });

test.skipIf(!hasTiled)(
  'Tiled shows that chair in place, and the scene plays the same once Tiled has saved it',
  () => {
    const qt = (program: string, ...args: string[]) =>
      execFileSync(program, args, {
        env: { ...process.env, QT_QPA_PLATFORM: 'offscreen' },
        stdio: 'pipe',
      });
    const picture = join(folder.path, 'lawn.png');
    qt('tmxrasterizer', path, picture);
    // The middle of cell 6,4 is at 896,352 in the map's picture.
    const backrest = new PNG({ width: 24, height: 24 });
    PNG.bitblt(
      PNG.sync.read(readFileSync(picture)),
      backrest,
      896 - 12,
      352 - 52 - 12,
      24,
      24,
      0,
      0,
    );
    expect(shareOf(backrest, isUpholstery)).toBeGreaterThan(0.2);

    const played = (scene: string) => {
      const { stdout, stderr } = runCli(['run', scene, '--ticks', '420', '--json']);
      expect(stderr).toMatch(/^warning: .* Nothing blocks.*\n$/);
      return JSON.parse(stdout).hash;
    };
    const [before, tileset] = [played(path), join(folder.path, 'art/throne.tsj')];
    const resaved = join(folder.path, 'scenes/lawn.tmx');
    qt('tiled', '--export-tileset', 'json', tileset, tileset);
    qt('tiled', '--export-map', 'tmx', path, resaved);
    qt('tiled', '--export-map', 'json', resaved, path);
    expect([played(resaved), played(path)]).toEqual([before, before]);
    expect(JSON.parse(runCli(['check', resaved, '--json']).stdout)).toMatchObject([
      { code: 'no-walls' },
    ]);
  },
);
