import type { Browser } from 'playwright';
import { median, printTable } from '../measure';
import { writeLawn } from './scenes';
import { openSession, type Session } from './session';

const SIDE = 100;
const COUNTS = [100, 10_000];
const ROUNDS = 9;

/** The median cost of each kind of input, by its name. */
async function measureCrowd(session: Session): Promise<Record<string, number>> {
  const { page, costMs, pointOf } = session;
  const { mouse, keyboard } = page;
  const costs: Record<string, number> = {};
  const measure = async (name: string, act: (round: number) => Promise<unknown>) => {
    const times = [];
    for (let round = 0; round < ROUNDS; round++) times.push(await costMs(() => act(round)));
    costs[name] = median(times);
  };
  async function measureDrag(name: string, from: { x: number; y: number }, stepPx: number) {
    const before = await session.undoSteps();
    await mouse.move(from.x, from.y);
    await costMs(() => mouse.down());
    await measure(name, (round) => mouse.move(from.x + stepPx * (round + 1), from.y));
    await mouse.up();
    if ((await session.undoSteps()) !== before + 1) throw new Error(`Nothing moved in "${name}".`);
    await costMs(() => keyboard.press('Control+z'));
  }

  // Both scenes have a Label on every fourth cell of the first row.
  await session.lookAt({ x: 50, y: 3 }, 0.5);
  const labels = await Promise.all([46.5, 50.5].map((x) => pointOf({ x, y: 0.5 })));
  // The first pass warms up the JIT, and outlasts the thumbnails and the first check of the scene.
  for (let pass = 0; pass < 2; pass++)
    await measure('Click to select', (round) =>
      mouse.click(labels[round % 2].x, labels[round % 2].y),
    );
  await measure('Hover', (round) => mouse.move(labels[round % 2].x, labels[round % 2].y));
  await measureDrag('Drag one object, a move', labels[0], 32);

  const rows = [1, 2].map((id) =>
    page.getByRole('treeitem', { name: new RegExp(`^Thing ${id}\\b`) }),
  );
  const tree = page.getByRole('tree').first();
  await tree.hover();
  await costMs(() => mouse.wheel(0, -1e6));
  await rows[0].click();
  await measure('Tree: next row', () => keyboard.press('ArrowDown'));
  await measure('Tree: scroll', () => mouse.wheel(0, 120));

  await session.lookAt({ x: SIDE / 2, y: SIDE / 2 }, 0.055);
  const [left, top, right, bottom] = await Promise.all(
    [
      [-2, SIDE + 2],
      [-2, -2],
      [SIDE + 2, -2],
      [SIDE + 2, SIDE + 2],
    ].map(([x, y]) => pointOf({ x, y })),
  );
  await page.locator('.viewport-stage').press('Escape');
  await mouse.move(left.x, top.y);
  await mouse.down();
  await measure('Box over all, a move', (round) => mouse.move(right.x - ROUNDS + round, bottom.y));
  costs['Box over all, release'] = await costMs(() => mouse.up());
  await keyboard.press('w');
  await measureDrag('Drag all, a move', await pointOf({ x: SIDE / 2, y: SIDE / 2 }), 8);
  return costs;
}

export async function benchCrowds(browser: Browser, project: string): Promise<void> {
  const columns = [];
  for (const count of COUNTS) {
    const session = await openSession(browser, writeLawn(project, SIDE, count));
    columns.push(await measureCrowd(session));
    await session.close();
  }
  const [few, many] = columns;
  printTable(
    Object.keys(few).map((input) => ({
      input,
      '100 objects, ms': few[input],
      '10,000 objects, ms': many[input],
    })),
  );
}
