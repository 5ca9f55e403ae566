import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createGrid, objectAnchor, objectBox, objectOutline, type GridShape } from '../index';
import { objects, open, png, tmx } from '../scene.testkit';
import { contains } from '../scene.testkit';

const size = { height: 10, tileWidth: 64, tileHeight: 32 };
const odd = { tileWidth: 65, tileHeight: 33 };
const SHAPES: GridShape[] = [
  { ...size, orientation: 'orthogonal' },
  { ...size, orientation: 'isometric' },
  { ...size, orientation: 'oblique', skewX: 16, skewY: 8 },
  ...(['x', 'y'] as const).flatMap((staggerAxis) =>
    (['odd', 'even'] as const).flatMap((staggerIndex): GridShape[] => [
      { ...size, orientation: 'staggered', staggerAxis, staggerIndex },
      { ...size, orientation: 'hexagonal', staggerAxis, staggerIndex, hexSideLength: 14 },
      { ...size, ...odd, orientation: 'hexagonal', staggerAxis, staggerIndex, hexSideLength: 13 },
      { ...size, orientation: 'hexagonal', staggerAxis, staggerIndex, hexSideLength: 13 },
      { ...size, ...odd, orientation: 'staggered', staggerAxis, staggerIndex },
    ]),
  ),
];
// Off the whole pixels, so that no point lies on an edge between two cells.
const pixel = (fraction: number) => fc.integer({ min: -500, max: 500 }).map((n) => n + fraction);

describe.each(SHAPES)(
  '$orientation $staggerAxis $staggerIndex $tileWidth $hexSideLength',
  (shape) => {
    const grid = createGrid(shape);

    test('every point lies in the outline of its cell, and converts there and back', () => {
      const property = fc.property(fc.record({ x: pixel(0.313), y: pixel(0.171) }), (point) => {
        const cell = grid.cellAt(point);
        expect(contains(grid.cellOutline(cell.x, cell.y), point)).toBe(true);
        const back = grid.objectToScreen(grid.tileToObject(grid.screenToTile(point)));
        expect(back).toEqual({ x: expect.closeTo(point.x, 5), y: expect.closeTo(point.y, 5) });
        const box = grid.screenBounds({ ...cell, width: 1, height: 1 });
        expect(point.x > box.x && point.x < box.x + box.width).toBe(true);
        expect(point.y > box.y && point.y < box.y + box.height).toBe(true);
      });
      fc.assert(property);
    });
  },
);

test('isometric objects count tile heights on both axes, from an origin set by the height', () => {
  const grid = createGrid({ ...size, orientation: 'isometric' });
  expect(grid.objectToTile({ x: 96, y: 32 })).toEqual({ x: 3, y: 1 });
  expect(grid.objectToScreen({ x: 96, y: 32 })).toEqual({ x: 320 + 64, y: 64 });
  expect(grid.cellOrigin(0, 0)).toEqual({ x: 288, y: 32 });
});

test.each([
  ['x', 65, 56, 33, { width: 1976, height: 588 }, { x: 147, y: 196 }],
  ['x', 64, 57, 33, { width: 1935, height: 588 }, { x: 144, y: 196 }],
  ['x', 65, 56, 32, { width: 1936, height: 588 }, { x: 144, y: 196 }],
  ['y', 56, 65, 33, { width: 2268, height: 506 }, { x: 168, y: 163 }],
  ['y', 57, 64, 33, { width: 2268, height: 495 }, { x: 168, y: 159 }],
] as const)(
  'hexagons staggered along %s, of %i×%i with a side of %i, lie where Tiled puts them',
  (staggerAxis, tileWidth, tileHeight, hexSideLength, picture, origin) => {
    const shape = { height: 10, tileWidth, tileHeight, hexSideLength, staggerAxis };
    const grid = createGrid({ ...shape, orientation: 'hexagonal' });
    expect(grid.screenBounds({ x: 0, y: 0, width: 40, height: 10 })).toMatchObject(picture);
    expect(grid.cellOrigin(3, 2)).toEqual(origin);
  },
);

describe('a tile object', () => {
  async function placed(orientation: string, tileset = '', inner = '', object = '') {
    const body = `<tileset firstgid="1" name="t" tilewidth="64" tileheight="96" ${tileset}>${inner}
      <image source="t.png"/></tileset>${objects(`<object id="1" gid="1" x="64" y="64" ${object}/>`)}`;
    const scene = await open({ 'a.tmx': tmx(body, { orientation }), 't.png': png(64, 96) });
    return scene.resolve(scene.object(1)!);
  }

  test.each([
    ['isometric', '', { x: 96 - 32, y: 64 - 96 }],
    ['orthogonal', '', { x: 64, y: 64 - 96 }],
    ['staggered', '', { x: 64, y: 64 - 96 }],
    ['isometric', 'objectalignment="topleft"', { x: 96, y: 64 }],
    ['orthogonal', 'objectalignment="center"', { x: 32, y: 16 }],
  ])('is aligned on a %s map %s', async (orientation, alignment, corner) => {
    expect(objectBox(await placed(orientation, alignment))).toEqual({
      ...corner,
      width: 64,
      height: 96,
    });
  });

  test('moves by its tileset’s offset, scaled as it is', async () => {
    const object = await placed(
      'orthogonal',
      '',
      '<tileoffset x="4" y="-2"/>',
      'width="128" height="48"',
    );
    expect(objectBox(object)).toEqual({ x: 72, y: 15, width: 128, height: 48 });
  });

  test('stands in the cell that it looks painted in', async () => {
    expect(objectAnchor(await placed('isometric'))).toEqual({ x: 1.5, y: 1.5 });
    expect(objectAnchor(await placed('orthogonal'))).toEqual({ x: 1.5, y: 1.5 });
    const shifted = await placed('isometric', '', '<tileoffset x="-64" y="16"/>');
    expect(objectAnchor(shifted)).toEqual({ x: 0.5, y: 2.5 });
  });

  test('turns about its position', async () => {
    const [corner] = objectOutline(await placed('orthogonal', '', '', 'rotation="90"'));
    expect(corner).toEqual({ x: expect.closeTo(160), y: expect.closeTo(64) });
  });
});
