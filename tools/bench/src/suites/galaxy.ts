import { launchBrowser, repoRoot, scratchFolder, serveCli } from '@isorama/harness';
import { generateSystems, moveSystem, Project } from '@isorama/scene';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Browser } from 'playwright';
import { median, printTable, timeMs } from '../measure';

/** The first shows what a frame costs on this machine with next to nothing in it. */
const COUNTS = [10, 5000, 50_000];
const SCENES = ['arena', 'duel', 'outpost'];

/**
 * Runs in the page, as text so that no compiler adds to it. It pans across the whole galaxy and then
 * zooms in, a step each frame, and gives the script time and the whole time of each frame.
 */
const TOUR = `(async () => {
  const surface = document.querySelector('.galaxy-view > .stage-surface');
  const { x, y, width, height } = surface.getBoundingClientRect();
  const request = requestAnimationFrame;
  let scriptMs = 0;
  window.requestAnimationFrame = (work) => request((time) => {
    const began = performance.now();
    work(time);
    scriptMs += performance.now() - began;
  });
  const pan = (step) => new KeyboardEvent('keydown', { key: step % 2 ? 'ArrowLeft' : 'ArrowRight' });
  const zoom = () => new WheelEvent('wheel', { deltaY: -25, clientX: x + width / 2, clientY: y + height / 2 });
  const tour = {};
  for (const [name, eventAt] of Object.entries({ pan, zoom })) {
    tour[name] = [];
    for (let step = 0; step < 40; step++) {
      const began = performance.now();
      surface.dispatchEvent(eventAt(step));
      scriptMs = performance.now() - began;
      await new Promise(request);
      tour[name].push({ scriptMs, frameMs: performance.now() - began });
    }
  }
  return tour;
})()`;

type Tour = Record<'pan' | 'zoom', { scriptMs: number; frameMs: number }[]>;

async function tourOf(browser: Browser, file: string): Promise<Tour> {
  const served = await serveCli(['edit', file]);
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  try {
    await page.goto(served.url);
    await page.locator('.galaxy-view > [aria-busy=false]').waitFor({ timeout: 120_000 });
    return await page.evaluate<Tour>(TOUR);
  } finally {
    await page.close();
    await served.stop();
  }
}

export async function run(): Promise<void> {
  const folder = scratchFolder(join(repoRoot, 'examples'));
  const browser = await launchBrowser();
  const files = { read: (path: string) => readFile(join(folder.path, path)) };
  const rows = [];
  try {
    for (const count of COUNTS) {
      const project = new Project(files);
      const scenes = await Promise.all(
        SCENES.map((name) => project.openScene(`scenes/${name}.tmj`)),
      );
      const draft = await project.createWorld('bench.world');
      const options = { seed: 'bench', shape: 'spiral', count, density: 'normal' } as const;
      const generateMs = timeMs(() =>
        draft.edit('Generate', (tx) => generateSystems(tx, scenes, options)),
      );
      await writeFile(join(folder.path, draft.path), draft.serialize());

      const began = performance.now();
      const world = await new Project(files).openWorld(draft.path);
      const openMs = performance.now() - began;
      world.edit('Move', (tx) => moveSystem(tx, 1, { x: 0, y: 0 }));
      const saveMs = timeMs(() => world.serialize());

      const { pan, zoom } = await tourOf(browser, join(folder.path, draft.path));
      rows.push({
        Systems: count,
        'Generate, ms': generateMs,
        'Open, ms': openMs,
        'Save, ms': saveMs,
        'Pan: script, ms': median(pan.map(({ scriptMs }) => scriptMs)),
        'Pan: frame, ms': median(pan.map(({ frameMs }) => frameMs)),
        'Zoom: script, ms': median(zoom.map(({ scriptMs }) => scriptMs)),
        'Zoom: frame, ms': median(zoom.map(({ frameMs }) => frameMs)),
      });
    }
  } finally {
    await browser.close();
    folder.remove();
  }
  printTable(rows);
}
