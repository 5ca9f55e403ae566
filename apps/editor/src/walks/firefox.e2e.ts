import { runCli, serveCli } from '@isorama/harness';
import { findFirefox, launchFirefox } from '@isorama/harness/firefox';
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import type { KeyInput } from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { lawnProject, shareOf } from '../viewport/viewport.testkit';

const firefox = findFirefox();

test.skipIf(!firefox)(
  'in Firefox a scene is opened, painted, added to, undone, recovered, saved and played',
  async () => {
    const { folder, path } = lawnProject();
    onTestFinished(folder.remove);
    const server = await serveCli(['edit', folder.path]);
    onTestFinished(() => server.stop());
    const browser = await launchFirefox(firefox);
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on('pageerror', (error) => errors.push(error));
    page.on('dialog', (warning) => void warning.accept().catch(() => undefined));
    page.setDefaultTimeout(60_000);

    const shown = (selector: string) => page.waitForSelector(selector);
    const gone = (selector: string) => page.waitForSelector(selector, { hidden: true });
    async function withControl(key: KeyInput) {
      await page.keyboard.down('Control');
      await page.keyboard.press(key);
      await page.keyboard.up('Control');
    }
    async function pick(key: KeyInput, text: string) {
      await withControl(key);
      await page.locator('[role=dialog] [role=combobox]').fill(text);
      await shown(`[role=option][aria-selected=true]::-p-text(${text})`);
      await page.keyboard.press('Enter');
      await gone('[role=dialog]');
    }
    const row = (name: string) => `[data-panel=scene] [role=treeitem][aria-label="${name}"]`;

    await page.goto(server.url);
    const stage = (await shown('.viewport-stage'))!;
    await pick('o', 'lawn');
    await shown('[role=tab][aria-label="lawn.tmj"]');
    const grass = async () =>
      shareOf(
        PNG.sync.read(Buffer.from(await stage.screenshot())),
        (r, g, b) => g > r + 20 && g > b + 40,
      );
    await expect.poll(grass).toBeGreaterThan(0.1);

    await page.locator('[data-panel=tiles] ::-p-text(dirt)').click();
    await stage.click();
    await shown('[role=tab][data-unsaved]');
    for (const type of ['Unit', 'Label']) {
      await pick('a', type);
      await shown(row(type));
    }
    await withControl('z');
    await gone(row('Label'));
    await page.reload();
    await shown(row('Unit'));
    await withControl('s');
    await gone('[role=tab][data-unsaved]');
    const { layers } = JSON.parse(readFileSync(path, 'utf8'));
    expect(layers[0].data.some((tile: number) => tile !== 1)).toBe(true);
    expect(layers.flatMap(({ objects = [] }) => objects)).toMatchObject([{ name: 'Unit' }]);

    const textOf = (id: string) =>
      page
        .locator(`[data-testid=${id}]`)
        .map((one) => one.textContent)
        .wait();
    await page.keyboard.press('F6');
    await expect.poll(async () => Number(await textOf('tick'))).toBeGreaterThan(30);
    await page.keyboard.press('F7');
    const [hash, tick] = [await textOf('hash'), await textOf('tick')];
    expect(runCli(['run', path, '--ticks', tick, '--seed', '1']).stdout).toContain(hash);
    expect(errors).toEqual([]);
  },
);
