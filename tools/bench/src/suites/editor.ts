import { join } from 'node:path';
import { launchBrowser, repoRoot, scratchFolder } from '@isorama/harness';
import { benchCrowds } from '../editor/crowds';
import { benchStrokes } from '../editor/strokes';

export async function run(): Promise<void> {
  const project = scratchFolder(join(repoRoot, 'examples'));
  const browser = await launchBrowser();
  console.log('CPU time of the page’s main thread, with the frames drawn, at 1366×768.\n');
  try {
    await benchStrokes(browser, project.path);
    await benchCrowds(browser, project.path);
  } finally {
    await browser.close();
    project.remove();
  }
}
