import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { expect } from 'vitest';
import { node, type useEditors } from './editor.testkit';

export const MAP = `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="isometric" width="4" height="4" tilewidth="64" tileheight="32" nextlayerid="2" nextobjectid="2">
 <objectgroup id="1" name="Things">
  <object id="1" name="First" x="16" y="16"><point/></object>
 </objectgroup>
</map>
`;

/** Opens the editor on a project that holds just `MAP`. */
export async function startOnMap(editors: ReturnType<typeof useEditors>) {
  const path = join(editors.folder(), 'map.tmx');
  writeFileSync(path, MAP);
  const server = await editors.serve(path);
  const { page } = await editors.visit(server.url);
  await node(page, 'First').waitFor();
  const drafts = join(path, '../.isorama');
  const draftText = () =>
    readdirSync(drafts)
      .filter((name) => /^draft.*json$/.test(name))
      .map((name) => readFileSync(join(drafts, name), 'utf8'))
      .join();
  return { path, server, page, draftText, onDisk: () => readFileSync(path, 'utf8') };
}

export const messagesOf = (page: Page) => page.getByRole('region', { name: 'Messages' });
export const offlineBanner = (page: Page) =>
  page.getByRole('alert').getByText('The server has stopped.');

export async function rename(page: Page, from: string, to: string) {
  await node(page, from).click();
  await page.keyboard.press('F2');
  await page.getByLabel('New name').fill(to);
  await page.keyboard.press('Enter');
  await node(page, to).waitFor();
}

export async function anotherTab(page: Page, url: string) {
  const other = await page.context().newPage();
  await other.goto(url);
  return other;
}

/** The text of all that is in the page's own store. */
export function browserStoreOf(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const done = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const [{ name }] = await indexedDB.databases();
    const database = await done(indexedDB.open(name!));
    return String(await done(database.transaction('drafts').objectStore('drafts').getAll()));
  });
}

/** Waits until this text is in the page's own store. */
export const keptInBrowser = (page: Page, text: string) =>
  expect.poll(() => browserStoreOf(page)).toContain(text);
