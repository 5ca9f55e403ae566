import type { Browser } from 'playwright';
import { median, printTable } from '../measure';
import { writeLawn, writeRules } from './scenes';
import { openSession, type Session } from './session';

const SIDES = [64, 1024];
const ROUNDS = 9;
const MOVES = 8;
const RULES = 100;

const INKS = {
  'tile brush': async ({ page }: Session) => {
    await page.getByRole('button', { name: 'ground', exact: true }).click();
    await page.getByRole('option', { name: 'Tile 12', exact: true }).click();
  },
  'terrain brush': async ({ page }: Session) => {
    await page.getByRole('button', { name: 'Terrains' }).click();
    await page.getByRole('button', { name: 'water' }).click();
  },
  [`tile brush and ${RULES} rules`]: async ({ page }: Session) => {
    await page.getByRole('button', { name: 'ground', exact: true }).click();
    await page.getByRole('option', { name: 'Tile 12', exact: true }).click();
    await page.getByRole('button', { name: 'Automap While Drawing' }).click();
    await page.getByRole('button', { name: 'Automap While Drawing', pressed: true }).waitFor();
  },
};

async function strokeAndUndo(session: Session, side: number) {
  const { mouse, keyboard } = session.page;
  const [from, to] = await Promise.all(
    [-4, 4].map((step) => session.pointOf({ x: side / 2 + step + 0.5, y: side / 2 - step + 0.5 })),
  );
  await session.costMs(() => mouse.move(from.x, from.y));
  const strokeMs = await session.costMs(async () => {
    await mouse.down();
    for (let move = 1; move <= MOVES; move++) {
      await mouse.move(from.x + ((to.x - from.x) * move) / MOVES, from.y);
      await session.nextFrame();
    }
    await mouse.up();
  });
  if ((await session.undoSteps()) !== 1) throw new Error('The stroke painted nothing.');
  return { strokeMs, undoMs: await session.costMs(() => keyboard.press('Control+z')) };
}

/** A stroke and its undo with the real mouse and keys, on a small map and a large one by turns. */
export async function benchStrokes(browser: Browser, project: string): Promise<void> {
  writeRules(project, RULES);
  const sessions: Session[] = [];
  for (const side of SIDES) {
    const session = await openSession(browser, writeLawn(project, side));
    await session.lookAt({ x: side / 2, y: side / 2 }, 0.5);
    sessions.push(session);
  }
  const rows = [];
  for (const [ink, takeUp] of Object.entries(INKS)) {
    const runs = SIDES.map((): Awaited<ReturnType<typeof strokeAndUndo>>[] => []);
    for (const session of sessions) await takeUp(session);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [i, side] of SIDES.entries()) runs[i].push(await strokeAndUndo(sessions[i], side));
    }
    for (const part of ['stroke', 'undo'] as const) {
      const [small, large] = runs.map((all) => median(all.map((run) => run[`${part}Ms`])));
      rows.push({
        edit: part === 'stroke' ? `${ink}, stroke of ${MOVES} moves` : `${ink}, undo`,
        '64×64, ms': small,
        '1024×1024, ms': large,
        ratio: large / small,
      });
    }
  }
  for (const session of sessions) await session.close();
  printTable(rows);
}
