import { runCli, testData } from '@isorama/harness';
import { spawnSync } from 'node:child_process';
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import which from 'which';
import { clickCell, dragCells, drawn, lookAt, tilePoint } from '../viewport/viewport.testkit';
import {
  ARENA,
  button,
  EXAMPLES,
  field,
  panelOf,
  playUntil,
  save,
  tickOf,
  type,
  useEditors,
} from './editor.testkit';
import { showTick, tracksOf } from './recording.testkit';

const editors = useEditors();
const tiledDiff = which.sync('tiled', { nothrow: true }) && testData('tools/tiled-diff');
const FIGHT_TICKS = 480;

// The bot stands just east of a wall, whose door is a few cells along. The monsters start west of it.
const MAPS = [
  {
    folder: testData('tiled-maps/flare-mod-noname'),
    file: 'new game/asylum.tmx',
    zoom: 1,
    cells: { bot: [23, 11], den: [19, 10], seat: [26, 13] },
    wall: { west: 21, east: 22, rows: [8, 11] },
  },
  {
    folder: EXAMPLES,
    file: ARENA,
    zoom: 0.5,
    cells: { bot: [7, 9], den: [4, 7], seat: [10, 12] },
    wall: { west: 6, east: 6, rows: [6, 10] },
  },
] as const;

/** The pixels of a figure standing at a place in tiles. */
async function figurePixels(page: Page, at: { x: number; y: number }): Promise<Buffer> {
  await drawn(page);
  const { x, y } = await tilePoint(page, at);
  return PNG.sync.read(
    await page.screenshot({ clip: { x: x - 10, y: y - 30, width: 20, height: 30 } }),
  ).data;
}

function changedShare(a: Buffer, b: Buffer): number {
  let changed = 0;
  for (let i = 0; i < a.length; i += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(a[i + channel] - b[i + channel]) > 24)) changed++;
  }
  return changed / (a.length / 4);
}

for (const { folder, file, zoom, cells, wall } of MAPS) {
  test.skipIf(!folder)(
    `on ${file}, monsters placed with the mouse come around a wall and die`,
    async () => {
      const path = join(editors.folder(folder), file);
      const original = path.replace(/(?=\.\w+$)/, ' before');
      copyFileSync(path, original);
      const { page, errors } = await editors.visit((await editors.serve(path)).url);
      const [[botX, botY], [denX, denY], [seatX, seatY]] = [cells.bot, cells.den, cells.seat];
      await lookAt(page, botX, botY, zoom);
      const botPlace = { x: botX + 0.5, y: botY + 0.5 };
      const ground = await figurePixels(page, botPlace);
      expect(new Set(ground).size, 'shades in the map’s picture').toBeGreaterThan(20);

      await button(page, 'Place Unit').click();
      await clickCell(page, botX, botY);
      await type(field(page, 'Speed'), '0');
      await button(page, 'Place Spawner').click();
      await clickCell(page, denX, denY);
      await type(field(page, 'Count'), '8');
      await type(field(page, 'Max radius'), '1');
      await button(page, 'Place Seat').click();
      await clickCell(page, seatX + 1, seatY);
      await button(page, 'Select').click();
      await dragCells(page, [
        [seatX + 1, seatY],
        [seatX, seatY],
      ]);
      await expect.poll(() => field(page, 'Position x').inputValue()).toBe(`${seatX + 0.5}`);
      await page.keyboard.press('ControlOrMeta+Z');
      await expect.poll(() => field(page, 'Position x').inputValue()).toBe(`${seatX + 1.5}`);
      await page.keyboard.press('ControlOrMeta+Shift+Z');
      await page.keyboard.press('Escape');
      const placed = await figurePixels(page, botPlace);
      expect(changedShare(ground, placed), 'the bot’s picture').toBeGreaterThan(0.25);
      await save(page);
      const saved = readFileSync(path, 'utf8');

      await button(page, 'Play').click();
      await playUntil(page, FIGHT_TICKS);
      const [tick, hash] = [await tickOf(page), await page.getByTestId('hash').textContent()];
      const run = (seed: string) =>
        JSON.parse(runCli(['run', path, '--ticks', `${tick}`, '--seed', seed, '--json']).stdout);
      const [first, second, other] = ['1', '1', '2'].map(run);
      expect([first.ticks, first.hash, second.hash]).toEqual([tick, hash, hash]);
      expect(other.hash).not.toBe(hash);
      expect(first.teams[0].kills).toBeGreaterThan(0);

      const tracks = await tracksOf(page, 1, FIGHT_TICKS);
      const inWall = ({ x, y }: { x: number; y: number }) =>
        x > wall.west && x < wall.east + 1 && y > wall.rows[0] && y < wall.rows[1] + 1;
      expect(tracks.flat().filter(inWall)).toEqual([]);
      const cameAround = tracks.flatMap((track) => {
        const arrival = track.findLast(({ x, health }) => x > wall.east + 0.5 && health > 0);
        return track[0].x < wall.west && arrival && track.at(-1)!.health <= 0 ? arrival : [];
      });
      expect(cameAround.length).toBeGreaterThan(0);
      const [monster] = cameAround;
      await showTick(page, 0);
      const beforeArrival = await figurePixels(page, monster);
      await showTick(page, monster.tick);
      expect(changedShare(beforeArrival, await figurePixels(page, monster))).toBeGreaterThan(0.25);

      await page.keyboard.press('F8');
      await panelOf(page, 'scene').waitFor();
      expect(changedShare(placed, await figurePixels(page, botPlace))).toBeLessThan(0.02);
      expect([await page.title(), readFileSync(path, 'utf8')]).toEqual([
        expect.not.stringContaining('•'),
        saved,
      ]);
      expect(errors).toEqual([]);

      if (!tiledDiff) return;
      const { stdout, stderr } = spawnSync(tiledDiff, [original, path], { encoding: 'utf8' });
      const lines = (sign: string) =>
        stdout.split('\n').filter((line) => line.startsWith(`${sign} `));
      const added = lines('+').flatMap(
        (line) => /"(?:type|class)": "([A-Z]\w+)"/.exec(line)?.[1] ?? [],
      );
      expect([stderr, added]).toEqual(['', ['Unit', 'Spawner', 'Furniture']]);
      expect(lines('-').filter((line) => !/"next(object|layer)id"/.test(line))).toEqual([]);
      expect(lines('+').length).toBeLessThan(100);
    },
  );
}

test('a truncated, a non-map and a missing file each get a message with the name and the cause', async () => {
  const folder = editors.folder();
  const whole = readFileSync(join(EXAMPLES, ARENA), 'utf8');
  writeFileSync(join(folder, 'cut short.tmj'), whole.slice(0, 900));
  writeFileSync(join(folder, 'letter.tmx'), '<html><body>Dear all</body></html>');
  writeFileSync(join(folder, 'isorama.json'), '{ "mainScene": "gone.tmj" }');
  const { page } = await editors.visit((await editors.serve(folder)).url);

  async function expectMessage(file: string, cause: RegExp) {
    const dialog = page.getByRole('dialog', { name: `Cannot open ${file}` });
    const { status, stderr } = runCli(['run', file], folder);
    expect(status).toBe(1);
    for (const message of [await dialog.getByRole('paragraph').textContent(), stderr]) {
      expect(message).toContain(file);
      expect(message).toMatch(cause);
    }
    await button(dialog, 'OK').click();
  }

  await expectMessage('gone.tmj', /no such file/);
  await page.getByRole('treeitem', { name: 'cut short.tmj' }).dblclick();
  await expectMessage('cut short.tmj', /ends|cut|truncated/);
  await page.getByRole('treeitem', { name: 'letter.tmx' }).dblclick();
  await expectMessage('letter.tmx', /not a (Tiled )?map/);

  // A map whose tilesets are missing opens, and says what it lacks.
  rmSync(join(folder, 'cut short.tmj'));
  writeFileSync(join(folder, 'bare.tmj'), whole.replaceAll('../art/', 'art/'));
  await page.getByRole('treeitem', { name: 'bare.tmj' }).dblclick();
  await button(page, /^[1-9]\d* errors/).click();
  await panelOf(page, 'problems')
    .getByText(/art\/ground\.tsj: no such file/)
    .waitFor();
});
