import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { button, node, save, tabNamed, useEditors } from './editor.testkit';

const editors = useEditors();
const MAP = `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="isometric" width="4" height="4" tilewidth="64" tileheight="32" nextlayerid="2" nextobjectid="2">
 <objectgroup id="1" name="Things">
  <object id="1" name="First" x="16" y="16"><point/></object>
 </objectgroup>
</map>
`;

async function start() {
  const path = join(editors.folder(), 'map.tmx');
  writeFileSync(path, MAP);
  const server = await editors.serve(path);
  const { page } = await editors.visit(server.url);
  const drafts = join(path, '../.isorama');
  const draftText = () =>
    readdirSync(drafts)
      .filter((name) => /^draft.*json$/.test(name))
      .map((name) => readFileSync(join(drafts, name), 'utf8'))
      .join();
  return { path, server, page, draftText, onDisk: () => readFileSync(path, 'utf8') };
}

async function rename(page: Page, from: string, to: string) {
  await node(page, from).click();
  await page.keyboard.press('F2');
  await page.getByLabel('New name').fill(to);
  await page.keyboard.press('Enter');
  await node(page, to).waitFor();
}

async function anotherTab(page: Page, url: string) {
  const other = await page.context().newPage();
  await other.goto(url);
  return other;
}

async function crash(page: Page) {
  const session = await page.context().newCDPSession(page);
  await Promise.all([
    page.waitForEvent('crash'),
    void session.send('Page.crash').catch(() => undefined),
  ]);
}

/** Waits until this text is in the page's own store. */
function keptInBrowser(page: Page, text: string) {
  const stored = () =>
    page.evaluate(async () => {
      const done = <T>(request: IDBRequest<T>) =>
        new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
      const [{ name }] = await indexedDB.databases();
      const database = await done(indexedDB.open(name!));
      return String(await done(database.transaction('drafts').objectStore('drafts').getAll()));
    });
  return expect.poll(stored).toContain(text);
}

test('edits come back after the page crashes, even in another browser profile on another port', async () => {
  const { path, server, page, draftText, onDisk } = await start();
  await rename(page, 'First', 'Saved');
  await save(page);
  await rename(page, 'Saved', 'Drafted');
  await expect.poll(draftText).toContain('Drafted');
  await rename(page, 'Things', 'Journalled');
  await expect.poll(draftText).toContain('Journalled');
  await crash(page);
  await server.stop('SIGKILL');
  expect(onDisk()).toContain('"Saved"');

  const { page: next, errors } = await editors.visit((await editors.serve(path)).url);
  await next
    .getByRole('region', { name: 'Messages' })
    .getByText('Recovered unsaved edits to map.tmx')
    .waitFor();
  await save(next);
  expect(onDisk()).toBe(MAP.replace('First', 'Drafted').replace('Things', 'Journalled'));
  await expect.poll(draftText).toBe('');
  expect(errors).toEqual([]);
});

test('edits made after the server died survive a closed tab, a restart on another port and a reload', async () => {
  const { path, server, page, onDisk } = await start();
  await node(page, 'First').waitFor();
  await server.stop('SIGKILL');
  await page.getByRole('alert').getByText('The server has stopped.').waitFor();
  await rename(page, 'First', 'Offline');
  await page.keyboard.press('ControlOrMeta+S');
  await page
    .getByRole('alert')
    .getByText('Cannot save map.tmx. The Isorama server is not running.')
    .waitFor();
  await keptInBrowser(page, 'Offline');
  const context = page.context();
  await page.close();

  const later = await editors.serve(path);
  const next = await context.newPage();
  await next.goto(later.url);
  await rename(next, 'Offline', 'Reloaded');
  await keptInBrowser(next, 'Reloaded');
  next.on('dialog', (warning) => void warning.accept());
  await next.reload();
  await save(next);
  expect(onDisk()).toBe(MAP.replace('First', 'Reloaded'));
});

test('a tab left open finds a restarted server, and two tabs cannot overwrite each other', async () => {
  const { path, server, page, onDisk } = await start();
  await node(page, 'First').waitFor();
  await server.stop();
  const banner = page.getByRole('alert').getByText('The server has stopped.');
  await banner.waitFor();
  const later = await editors.serve(path, Number(new URL(server.url).port));
  const other = await anotherTab(page, later.url);
  await banner.waitFor({ state: 'hidden' });

  await rename(other, 'First', 'Theirs');
  await rename(page, 'First', 'Mine');
  await save(other);
  await button(
    page.getByRole('dialog', { name: 'map.tmx changed on disk' }),
    'Decide later',
  ).click();
  await page.keyboard.press('ControlOrMeta+S');
  const overwrite = button(page.getByRole('dialog'), 'Overwrite');
  await overwrite.waitFor();
  expect(onDisk()).toContain('"Theirs"');
  await overwrite.click();
  await node(other, 'Mine').waitFor();

  writeFileSync(path, onDisk().replace('Mine', 'From Tiled'));
  await node(page, 'From Tiled').waitFor();
  await tabNamed(page, 'map.tmx').waitFor();
});
