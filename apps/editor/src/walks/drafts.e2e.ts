import { repoRoot, type Served } from '@isorama/harness';
import { cpSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  anotherTab,
  browserStoreOf,
  keptInBrowser,
  MAP,
  messagesOf,
  offlineBanner,
  rename,
  startOnMap,
} from './drafts.testkit';
import {
  button,
  command,
  field,
  node,
  pick,
  save,
  tabNamed,
  type,
  useEditors,
} from './editor.testkit';

const editors = useEditors();
const portOf = ({ url }: Served) => Number(new URL(url).port);

test.each(['the old tab reconnects first', 'the new tab starts first', 'the port is another'])(
  'a tab that outlives its server loses no edit to a new tab, when %s',
  async (order) => {
    const { path, server, page, draftText, onDisk } = await startOnMap(editors);
    await rename(page, 'First', 'Before');
    await expect.poll(draftText).toContain('Before');
    await page.route('**/api/events?*', (route) => route.abort());
    await server.stop();
    await offlineBanner(page).waitFor();
    const samePort = order !== 'the port is another';
    const later = await editors.serve(path, samePort ? portOf(server) : 0);
    const reconnect = async () => {
      await page.unrouteAll();
      await offlineBanner(page).waitFor({ state: 'hidden' });
    };

    // The new tab passes the key to the old one, and then waits to read the drafts.
    const other = await page.context().newPage();
    if (order === 'the old tab reconnects first') {
      await other.route('**/api/state?*', (route) => reconnect().then(() => route.continue()));
    }
    await other.goto(later.url);
    const told = samePort
      ? 'Another tab of the editor has unsaved edits'
      : 'Recovered unsaved edits';
    await messagesOf(other).getByText(told).waitFor();
    if (!samePort) await keptInBrowser(other, 'Before');
    await other.close();
    if (order === 'the new tab starts first') await reconnect();

    await rename(page, 'Things', 'After');
    await keptInBrowser(page, 'After');
    await page.close();
    const last = await anotherTab(page, later.url);
    await save(last);
    expect(onDisk()).toBe(MAP.replace('First', 'Before').replace('Things', 'After'));
    await expect.poll(draftText).toBe('');
    expect(await button(messagesOf(last), 'Get Back…').count()).toBe(0);
  },
);

test('two closed tabs with drafts of one file both come back', async () => {
  const { path, server, page, draftText, onDisk } = await startOnMap(editors);
  const other = await anotherTab(page, server.url);
  await rename(page, 'First', 'Older');
  await rename(other, 'Things', 'Newer');
  await expect.poll(draftText).toMatch(/Older.*Newer|Newer.*Older/);
  await Promise.all([page.close(), other.close()]);

  const next = await anotherTab(page, server.url);
  await node(next, 'Newer').waitFor();
  await button(messagesOf(next), 'Get Back…').click();
  await button(next.getByRole('dialog'), 'Save as map 2.tmx').click();
  await node(next, 'Older').waitFor();
  expect(readFileSync(join(path, '../map 2.tmx'), 'utf8')).toBe(MAP.replace('First', 'Older'));
  await tabNamed(next, 'map.tmx, unsaved').click();
  await save(next);
  expect(onDisk()).toBe(MAP.replace('Things', 'Newer'));
});

test('an edit undone while the server was down stays undone, and typed text outlives a reload', async () => {
  const { path, server, page, draftText } = await startOnMap(editors);
  await rename(page, 'First', 'Undone');
  await expect.poll(draftText).toContain('Undone');
  await server.stop('SIGKILL');
  await offlineBanner(page).waitFor();
  await page.keyboard.press('ControlOrMeta+Z');
  await expect.poll(() => browserStoreOf(page)).not.toContain('Undone');
  await page.close();

  const next = await anotherTab(page, (await editors.serve(path)).url);
  await tabNamed(next, /^map.tmx/).waitFor();
  expect(await tabNamed(next, 'map.tmx').count()).toBe(1);
  await expect.poll(draftText).toBe('');

  next.on('dialog', (warning) => void warning.accept());
  await node(next, 'First').click();
  await type(field(next, 'Name'), 'Typed', '');
  await next.reload();
  await node(next, 'Typed').waitFor();
});

test('the side that loses a conflict is kept, and can be restored after a reload', async () => {
  const { path, page, onDisk } = await startOnMap(editors);
  const answer = (choice: string) => button(page.getByRole('dialog'), choice).click();
  await rename(page, 'First', 'Mine');
  writeFileSync(path, MAP.replace('First', 'Theirs'));
  await answer('Load from disk');
  await node(page, 'Theirs').waitFor();
  await button(messagesOf(page), 'Get Back…').click();
  await answer('Restore');
  await node(page, 'Mine').waitFor();

  writeFileSync(path, MAP.replace('First', 'Theirs again'));
  await answer('Decide later');
  await page.keyboard.press('ControlOrMeta+S');
  await answer('Overwrite');
  await tabNamed(page, 'map.tmx').waitFor();
  expect(onDisk()).toContain('"Mine"');

  await page.reload();
  await node(page, 'Mine').waitFor();
  await command(page, 'Get Back a Kept Copy');
  await pick(page, 'was on disk');
  await answer('Restore');
  await save(page);
  expect(onDisk()).toBe(MAP.replace('First', 'Theirs again'));
});

test('the drafts, docks and tabs that release 0.1.0 stored open whole', async () => {
  const stored = join(repoRoot, 'apps/editor/released/0.1.0');
  const read = (name: string) => JSON.parse(readFileSync(join(stored, name), 'utf8'));
  const folder = realpathSync(editors.folder(join(repoRoot, 'libs/scene/released/0.1.0')));
  cpSync(join(stored, 'folder'), join(folder, '.isorama'), { recursive: true });
  const { url } = await editors.serve(folder);
  const { page, errors } = await editors.visit(new URL('/logo.svg', url).href);
  await page.evaluate(
    ([name, entries]) =>
      new Promise((resolve) => {
        const opening = indexedDB.open(name);
        opening.onsuccess = resolve;
        opening.onupgradeneeded = () => {
          const store = opening.result.createObjectStore('drafts');
          for (const key in entries) store.put(entries[key], key);
        };
      }),
    [`isorama ${folder}`, read('browser.json')],
  );

  errors.length = 0;
  await page.goto(url);
  const dock = page.getByRole('tablist').filter({ has: tabNamed(page, 'Inspector') });
  await dock.getByRole('tab', { name: 'History', selected: true }).waitFor();
  expect(await tabNamed(page, /, unsaved$/).count()).toBe(3);
  await command(page, 'Save All');
  const unsaved: Record<string, string> = read('unsaved.json');
  const onDisk = () => Object.keys(unsaved).map((path) => readFileSync(join(folder, path), 'utf8'));
  await expect.poll(onDisk).toEqual(Object.values(unsaved));
  expect(errors).toEqual([]);
});
