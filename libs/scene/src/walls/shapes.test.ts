import { findPath, NavGrid } from '@isorama/nav';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compile, compileGrid, createGrid, createGround, type Point, type Scene } from '../index';
import { layer, node, objects, properties } from '../scene.testkit';
import { box, FLOOR, ground, line, named, navOf, sceneOf, shapes, tiles } from './walls.testkit';

const drawn = (width: number, height: number, walls: string[], attributes = '') =>
  [ground(width, height) + named('Collision', walls, attributes), { width, height }] as const;

function pathIn(scene: Scene, from: Point, to: Point) {
  const { width, height, ...block } = compileGrid(scene);
  return findPath(new NavGrid(width, height, block), from, to);
}

describe('a drawn shape', () => {
  test.each([
    ['covers centres', [box(0, 0, 2, 0.9)], ['##...', '.....', '.....']],
    ['is thin, and on an edge', [box(1.75, 0, 0.5, 3)], ['..#..', '..#..', '..#..']],
    ['is thin, and within a cell', [box(1.6, 0, 0.1, 3)], ['.#...', '.#...', '.#...']],
    ['has no thickness', [box(0, 1.2, 5, 0)], ['.....', '#####', '.....']],
    [
      'is a line from centre to centre',
      [line([0.5, 1.5], [3.5, 1.5])],
      ['.....', '####.', '.....'],
    ],
    ['is a slanting line', [line([1, 0], [4, 3])], ['.#...', '..#..', '...#.']],
    ['is too small to touch anything', [box(3.05, 1.05, 0.2, 0.2)], ['.....', '...#.', '.....']],
    ['lies a little over an edge', [box(0.9, 0.9, 1.2, 1.2)], ['.....', '.#...', '.....']],
    ['leaves a doorway', [box(1.9, 0, 0.2, 1), box(1.9, 2, 0.2, 1)], ['..#..', '.....', '..#..']],
    [
      'outlines a table',
      [line([1, 1], [4, 1], [4, 2], [1, 2], [1, 1])],
      ['.....', '.###.', '.....'],
    ],
  ])('that %s', async (_, walls, rows) => expect(await navOf(...drawn(5, 3, walls))).toEqual(rows));

  test('beside another leaves the corridor between them', async () => {
    const rows = await navOf(...drawn(5, 12, [box(2, 0, 0.1, 12), box(2.9, 0, 0.1, 12)]));
    expect(new Set(rows)).toEqual(new Set(['.#.#.']));
  });

  test('blocks where its layer’s offset shows it', async () => {
    expect(await navOf(...drawn(3, 1, [box(0, 0, 1, 1)], 'offsetx="32" offsety="16"'))).toEqual([
      '.#.',
    ]);
  });

  test('that is a picture seen from above blocks all that it covers', async () => {
    const table = '<object gid="1" x="64" y="32" width="128" height="32"/>';
    const [body, size] = drawn(4, 1, [table]);
    expect(await navOf(body, { ...size, orientation: 'orthogonal' })).toEqual(['.##.']);
  });

  const within = (least: number, most: number) =>
    fc.integer({ min: least * 16, max: most * 16 }).map((n) => n / 16);

  test('that runs from side to side is never crossed, however it bends', async () => {
    const bends = fc.array(fc.tuple(within(2.5, 6.5), within(0, 8)), { maxLength: 4 });
    await fc.assert(
      fc.asyncProperty(within(2.5, 6.5), bends, within(2.5, 6.5), async (top, middle, bottom) => {
        const scene = await sceneOf(...drawn(9, 8, [line([top, 0], ...middle, [bottom, 8])]));
        expect(pathIn(scene, { x: 0, y: 4 }, { x: 8, y: 4 })).toBeNull();
      }),
    );
  });

  test('leaves any doorway of a tile open, even with walls that meet it', async () => {
    await fc.assert(
      fc.asyncProperty(
        within(3, 6),
        within(3, 5),
        within(0, 0.5),
        fc.boolean(),
        async (x, y, thick, jamb) => {
          const walls = [box(x, 0, thick, y), box(x, y + 1, thick, 8 - y)];
          if (jamb) walls.push(box(x, y - thick, 3, thick));
          const scene = await sceneOf(...drawn(12, 9, walls));
          expect(pathIn(scene, { x: 0, y: 4 }, { x: 11, y: 8 })).not.toBeNull();
        },
      ),
    );
  });
});

describe('a tile’s collision shape', () => {
  const polygon = (points: string, inner = '') =>
    `<object x="0" y="0">${inner}<polygon points="${points}"/></object>`;
  const NORTH_WEST = polygon('32,32 36,34 4,50 0,48');
  const size = { width: 5, height: 3 };
  const across = (gid: string) => ground(5, 3) + layer('L', Array(3).fill(`..${gid}..`));

  test('along an edge blocks its own cell', async () => {
    expect(await navOf(tiles([shapes(NORTH_WEST)]) + across('6'), size)).toEqual(
      Array(3).fill('..#..'),
    );
  });

  test('is flipped with its tile', async () => {
    const cells = `<layer name="L" width="1" height="3"><data encoding="csv">0,${0x80000006},0</data></layer>`;
    const body = tiles([shapes(NORTH_WEST)]) + ground(1, 3);
    expect(await navOf(body + cells, { width: 1, height: 3 })).toEqual(['.', '#', '.']);
    expect(await navOf(body + layer('L', ['.', '6', '.']), { width: 1, height: 3 })).toEqual([
      '.',
      '.',
      '.',
    ]);
  });

  test('larger than its cell blocks the same cells in a layer as on an object', async () => {
    const house = tiles(
      [shapes(polygon('64,32 128,64 64,96 0,64'))],
      'tilewidth="128" tileheight="96"',
      '<tileoffset x="-32" y="0"/>',
    );
    const rows = ['.....', '.##..', '.##..'];
    expect(
      await navOf(house + ground(5, 3) + layer('L', ['.....', '.....', '..6..']), size),
    ).toEqual(rows);
    const object = '<object gid="6" x="112" y="80" width="128" height="96"/>';
    expect(await navOf(house + ground(5, 3) + objects(object), size)).toEqual(rows);
  });

  test('lies on the tileset’s own isometric grid', async () => {
    const grid = '<grid orientation="isometric" width="64" height="32"/>';
    const art = tiles(
      ['x="12" y="12"', 'x="24" y="0"'].map((at) => shapes(`<object ${at} width="8" height="8"/>`)),
      undefined,
      grid,
    );
    expect(await navOf(art + layer('L', ['6171']))).toEqual(['#...']);
  });

  test.each([
    [{ collision: false }, '....'],
    [{ isSensor: true }, '....'],
    [{ collision: true }, '.#..'],
  ])('with %o gives %s', async (values, row) => {
    const art = tiles([shapes(polygon('32,32 64,48 32,64 0,48', properties(values)))]);
    expect(await navOf(art + FLOOR + layer('L', ['.6..']))).toEqual([row]);
  });

  test('does not block overhead, in a layer with solid = false', async () => {
    const roof = layer('Roof', ['.6..'], '', properties({ solid: false }));
    expect(await navOf(tiles([shapes(NORTH_WEST)]) + FLOOR + roof)).toEqual(['....']);
  });
});

describe.each(['x odd', 'x even', 'y odd', 'y even'])('a staggered map, %s,', (stagger) => {
  const [staggerAxis, staggerIndex] = stagger.split(' ') as ['x', 'odd'];
  const attributes = {
    orientation: 'staggered',
    staggeraxis: staggerAxis,
    staggerindex: staggerIndex,
    width: 6,
    height: 6,
  };

  test('has a ground cell under each tile, within its bounds', () => {
    const whole = fc.integer({ min: -20, max: 20 });
    fc.assert(
      fc.property(
        whole,
        whole,
        fc.nat(6),
        fc.nat(6),
        fc.constantFrom(64, 65),
        (x, y, dx, dy, tileWidth) => {
          const shape = {
            orientation: 'staggered',
            staggerAxis,
            staggerIndex,
            height: 9,
            tileWidth,
            tileHeight: 32,
          } as const;
          const [grid, plane] = [createGrid(shape), createGround(shape)];
          const cell = plane.cellOfTile({ x, y });
          expect(plane.tileOfCell(cell)).toEqual({ x: x + 0, y: y + 0 });
          expect(grid.cellAt(plane.toScreen({ x: cell.x + 0.5, y: cell.y + 0.5 }))).toEqual({
            x,
            y,
          });
          const box = plane.boundsOfTiles({ x: x - dx, y: y - dy, width: 7, height: 7 });
          expect([
            cell.x >= box.x,
            cell.x < box.x + box.width,
            cell.y >= box.y,
            cell.y < box.y + box.height,
          ]).not.toContain(false);
        },
      ),
    );
  });

  test('plays, with its walls and nodes where they are drawn', async () => {
    const unit = node(1, 'Unit', [3, 1.5]);
    const scene = await sceneOf(ground(6, 6) + objects(unit), attributes);
    const [{ x, y }] = (await compile(scene)).units;
    expect(scene.ground.toScreen({ x, y })).toEqual({ x: 96, y: 48 });
    const ends = [
      { x: 0, y: 0 },
      { x: 5, y: 5 },
    ].map(scene.ground.cellOfTile) as [Point, Point];
    expect(pathIn(scene, ...ends)).not.toBeNull();
    expect(compileGrid(scene).cells.filter((cell) => cell === 0)).toHaveLength(36);
    const walled = await sceneOf(
      ground(6, 6) + layer('Collision', Array(6).fill('..1...')),
      attributes,
    );
    expect(pathIn(walled, ...ends)).toBeNull();
    expect(
      compileGrid(
        await sceneOf(layer('Collision', Array(6).fill('..1...')), attributes),
      ).cells.filter((cell) => cell === 0),
    ).toHaveLength(30);
  });
});
