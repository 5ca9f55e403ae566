import { join } from 'node:path';
import { COMPARES_PIXELS, EXCALIBURS, pixelsOf, repoRoot } from '@isorama/harness';
import { expect, test } from 'vitest';
import {
  COLORS,
  floor,
  GIDS,
  mapText,
  node,
  objectLayer,
  propertyList,
  tileLayer,
  tileObject,
  wallAt,
  Y_SORT,
} from '../pictures/blocks.testkit';
import { pagesUnderTest } from '../pictures/pages.testkit';
import { rgba } from '../sprites/color';

// Runs the examples of docs/own-game.md against the built package.

const EXAMPLES = ['load-scene', 'plugin-tiled'];
const WALKER = rgba(255, 0, 255);
const walls = wallAt({ x: 5, y: 2 }, { properties: propertyList({ ySort: true, solid: true }) });
const objects = [
  // The project's files, found over HTTP, make this the Unit that the examples start on.
  node(1, 'Start', { x: 4.5, y: 4.5 }),
  // One says that it is furniture, and the other leaves that to its tile.
  tileObject(2, GIDS.back, { x: 2, y: 5 }, { type: 'Furniture' }),
  tileObject(3, GIDS.back, { x: 1, y: 1 }),
];
const layers = [floor(), tileLayer(() => 0, Y_SORT), walls, objectLayer(objects, Y_SORT)];
const scripts = EXAMPLES.map((name) => [name, join(repoRoot, `docs/examples/${name}.ts`)]);
const openExample = pagesUnderTest(Object.fromEntries(scripts), {
  'arena.tmj': mapText(layers),
  'isorama.json': JSON.stringify({ classes: { Start: 'Unit' } }),
});

/** The camera is on the walker's start, in the middle of cell 4,4. */
const screenOf = (cellX: number, cellY: number) => ({
  x: 200 + (cellX - cellY) * 32,
  y: 200 + (cellX + cellY - 8) * 16,
});

test.each(EXAMPLES.flatMap((name) => EXCALIBURS.map((excalibur) => [name, excalibur])))(
  '%s in Excalibur %s: an actor walks into seats and behind a wall',
  COMPARES_PIXELS,
  async (name, excalibur) => {
    const { page, errors } = await openExample(name, { width: 400, height: 400 }, excalibur);
    /** The colours at some heights over the middle of a cell. */
    const column = async ({ x, y }: { x: number; y: number }, ...rises: number[]) => {
      const { data, width } = await pixelsOf(page);
      return rises.map((rise) => data.readUInt32LE(((y - rise) * width + x) * 4));
    };
    await expect.poll(() => column(screenOf(4, 4), 10, -8)).toEqual([WALKER, COLORS.grass]);

    for (const seat of [screenOf(2, 5), screenOf(1, 1)]) {
      expect(await column(seat, 10, 60)).toEqual([COLORS.front, COLORS.back]);
      await page.mouse.click(seat.x, seat.y);
      await expect.poll(() => column(seat, 10, 60)).toEqual([COLORS.front, WALKER]);
    }

    const behind = screenOf(4, 1);
    await page.mouse.click(behind.x, behind.y);
    await expect.poll(() => column(behind, 20, 75)).toEqual([COLORS.wall, WALKER]);
    const before = screenOf(6, 3);
    await page.mouse.click(before.x, before.y);
    await expect.poll(() => column(before, 5, 75)).toEqual([WALKER, WALKER]);
    expect(errors).toEqual([]);
    await page.context().close();
  },
);
