import { execFileSync } from 'node:child_process';
import { chmodSync, writeFileSync } from 'node:fs';
import type { Page } from 'playwright';
import { expect, test, vi } from 'vitest';
import which from 'which';
import { anotherTab, keptInBrowser, MAP, messagesOf, rename, startOnMap } from './drafts.testkit';
import { button, node, save, tabNamed, useEditors } from './editor.testkit';

const editors = useEditors();
const start = () => startOnMap(editors);

async function crash(page: Page) {
  const session = await page.context().newCDPSession(page);
  await Promise.all([
    page.waitForEvent('crash'),
    void session.send('Page.crash').catch(() => undefined),
  ]);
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
  await rename(page, 'First', 'Mine');
  await page.keyboard.press('ControlOrMeta+S');
  const failure = messagesOf(page).getByText('Cannot save');
  await failure.waitFor();
  const later = await editors.serve(path, Number(new URL(server.url).port));
  const other = await anotherTab(page, later.url);
  await banner.waitFor({ state: 'hidden' });
  await failure.waitFor({ state: 'hidden' });

  await rename(other, 'First', 'Theirs');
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

test('a save to a read-only file says so, and the error goes once a save works', async () => {
  const { path, page, onDisk } = await start();
  chmodSync(path, 0o444);
  await rename(page, 'First', 'Second');
  await page.keyboard.press('ControlOrMeta+S');
  await messagesOf(page).getByText('Cannot save map.tmx: it is read-only.').waitFor();
  expect(onDisk()).toBe(MAP);
  chmodSync(path, 0o644);
  await save(page);
  expect([onDisk(), await messagesOf(page).innerText()]).toEqual([
    MAP.replace('First', 'Second'),
    '',
  ]);
});

test.skipIf(!which.sync('prlimit', { nothrow: true }))(
  'on a full disk a save fails whole, and the edits outlive a reload until there is room',
  async () => {
    // A limit on file size stands in for a full disk, once its signal is ignored.
    vi.stubEnv('NODE_OPTIONS', '--import=data:text/javascript,process.on(`SIGXFSZ`,()=>{})');
    const { server, page, onDisk } = await start().finally(vi.unstubAllEnvs);
    const limit = (bytes: string) =>
      execFileSync('prlimit', [`--pid=${server.process.pid}`, `--fsize=${bytes}:`]);
    limit('100');
    await rename(page, 'First', 'Second');
    await page.keyboard.press('ControlOrMeta+S');
    await messagesOf(page).getByText('Cannot save map.tmx: file too large.').waitFor();
    page.on('dialog', (warning) => void warning.accept());
    await page.reload();
    const warning = messagesOf(page).getByText('Unsaved work cannot be kept in the project folder');
    await warning.waitFor();
    expect(onDisk()).toBe(MAP);

    limit('unlimited');
    await save(page);
    await warning.waitFor({ state: 'detached' });
    expect(onDisk()).toBe(MAP.replace('First', 'Second'));
  },
);
