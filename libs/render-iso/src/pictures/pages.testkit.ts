import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchBrowser, openPage, repoRoot, scratchFolder, servePages } from '@isorama/harness';
import { afterAll, beforeAll } from 'vitest';
import { BLOCKS_PNG } from './blocks.testkit';

/**
 * Serves scripts as pages for a file's tests, with `scenes` and their sheet under `/scenes`, and
 * the examples under `/examples`. Gives a function that opens a script's page, built with either
 * version of Excalibur.
 */
export function pagesUnderTest(
  scripts: Record<string, string>,
  scenes: Record<string, string>,
  moreFolders = {},
) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries({ ...scenes, 'blocks.png': BLOCKS_PNG })) {
    writeFileSync(join(folder.path, name), content);
  }
  const folders = { scenes: folder.path, examples: join(repoRoot, 'examples'), ...moreFolders };
  const builds = {};
  const launched = launchBrowser();
  beforeAll(async () => void (await launched));
  afterAll(async () => {
    await (await launched).close();
    for (const pages of await Promise.all(Object.values(builds))) pages.stop();
    folder.remove();
  });
  return async (name: string, size: { width: number; height: number }, excalibur = '1.x') => {
    const pages = await (builds[excalibur] ??= servePages(scripts, folders, excalibur));
    return openPage(await launched, `${pages.url}/${name}`, size);
  };
}
