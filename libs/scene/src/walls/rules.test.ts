import { describe, expect, test } from 'vitest';
import { compile, compileGrid, explainTile, findWalls, likenessesOf, thingsAt } from '../index';
import { layer, node, objects, picture, png, properties } from '../scene.testkit';
import {
  box,
  FLOOR,
  ground,
  named,
  navOf,
  problemsOf,
  rules,
  sceneOf,
  tiles,
} from './walls.testkit';

const solid = (value: boolean | string) => properties({ solid: value });
const HIDDEN = 'visible="0"';
const rowOf = async (body: string, files = {}) => (await navOf(body, {}, files))[0];

describe('layers', () => {
  test.each(
    'collision,Collisions,COLLISION 2,Block Layer,blocks,manual_collision,MAP_COLLISION_LAYER,ObjectsOnCollide,walls-collisions-over-player,collisionlayer,Colliders,Colisões,Kollision,Blocking,Solid Level 2,Obstacles,impassable,Not Walkable,nowalk'.split(
      ',',
    ),
  )('one named "%s" blocks, even hidden', async (name) => {
    expect(await rowOf(FLOOR + layer(name, ['.1..'], HIDDEN))).toBe('.#..');
  });

  test.each(
    'Spawning Blocks,Ice blocks,no collision,noCollide,nocollision,Non-blocking,Coliseum,Wall decor,Decor-Wall,Walkable,Blockade runners'.split(
      ',',
    ),
  )('one named "%s" does not', async (name) => {
    expect(await rowOf(FLOOR + layer(name, ['.1..']))).toBe('....');
  });

  test.each([
    ['a tile’s nav; no tile is solid', layer('L', ['123.']), '.#~#'],
    [
      'a solid layer, which a tile’s nav beats',
      FLOOR + layer('W', ['134.'], '', solid(true)),
      '#~..',
    ],
    ['solid typed as yes', FLOOR + layer('W', ['1...'], '', solid(' Yes')), '#...'],
    [
      'solid with a space',
      FLOOR + layer('W', ['1...'], '', properties({ 'solid ': true })),
      '#...',
    ],
    ['nav on a layer', FLOOR + layer('W', ['12..'], '', properties({ nav: 'slow' })), '~#..'],
    ['a layer’s class', FLOOR + layer('W', ['1...'], 'class="Collision"'), '#...'],
    ['solid = false beats a name', FLOOR + layer('collision', ['1...'], '', solid(false)), '....'],
    ['and a tile’s nav', FLOOR + layer('Roof', ['2...'], '', solid(false)), '....'],
    [
      'a solid floor, as plugin-tiled needs for its shapes',
      layer('Ground', ['1121'], '', solid(true)),
      '..#.',
    ],
    ['a solid group', `${FLOOR}<group>${solid(true)}${layer('B', ['.1..'])}</group>`, '.#..'],
    ['the strictest layer wins', layer('A', ['2313']) + layer('B', ['1132']), '#~~#'],
    [
      'a hidden floor is floor, with its water',
      layer('A', ['112.'], HIDDEN) + layer('B', ['2.1.']),
      '#.##',
    ],
    ['hidden walls over a floor are left out', FLOOR + layer('B', ['2...'], HIDDEN), '....'],
    ['as is a hidden storey', `${FLOOR}<group ${HIDDEN}>${layer('B', ['2...'])}</group>`, '....'],
  ])('%s', async (_, body, row) => expect(await rowOf(body)).toBe(row));

  test('one named Walls blocks only if nothing else speaks of walls', async () => {
    const walls = tiles([]) + FLOOR + layer('Walls', ['.6..']);
    expect(await rowOf(walls)).toBe('.#..');
    expect(await problemsOf(walls)).toContainEqual(
      expect.stringMatching(/"Walls" is taken to block/),
    );
    expect(await rowOf(walls + layer('Collision', ['1...']))).toBe('#...');
    expect(await rowOf(tiles(['Decor', 'Wall']) + FLOOR + layer('Walls', ['76..']))).toBe('#...');
    expect(await rowOf(FLOOR + named('Walls', [box(1, 0, 2, 1)]))).toBe('.##.');
  });

  test('all in a collision layer blocks, whatever its class, but a node that stands there', async () => {
    const classes = ['Building', 'Furniture', 'platform'].map((name, x) =>
      box(x, 0, 1, 1, `type="${name}"`),
    );
    expect(
      await rowOf(FLOOR + named('Collisions', [...classes, node(9, 'Unit', [3.5, 0.5])], HIDDEN)),
    ).toBe('###.');
  });
});

describe('flags and classes', () => {
  test.each([
    ...['collides', 'solid', 'Blocked', 'collidable', 'ge_collide', 'isSolid'].map(
      (name) => [{ [name]: true }, '#'] as const,
    ),
    [{ walkable: false }, '#'],
    [{ passable: 'false' }, '#'],
    [{ blocked: '' }, '#'],
    [{ collision: 1 }, '#'],
    [{ collides: false }, '.'],
    [{ walkable: true }, '.'],
    [{ locked: true }, '.'],
    [{ collides: true, nav: 'slow' }, '~'],
  ] as const)('%o gives %s, on a tile and on an object', async (values, cell) => {
    const things = layer('Things', ['.6..']) + objects(box(3, 0, 1, 1, '', properties(values)));
    expect(await rowOf(tiles([properties(values)]) + FLOOR + things)).toBe(`.${cell}.${cell}`);
  });

  test('an object’s own flag beats its tile’s', async () => {
    const object = `<object gid="6" x="64" y="32">${properties({ walkable: true })}</object>`;
    expect(await rowOf(tiles([properties({ collides: true })]) + FLOOR + objects(object))).toBe(
      '....',
    );
  });

  test('a flag on a unit is about its body', async () => {
    expect(await rowOf(FLOOR + objects(node(1, 'Unit', [0.5, 0.5], { collides: true })))).toBe(
      '....',
    );
  });

  test('the class Wall, and kinds of wall', async () => {
    const art = tiles(['wall', 'LowWall', 'WallLamp', 'InvisibleWall']);
    expect(await rowOf(art + FLOOR + layer('L', ['6789']))).toBe('##.#');
    expect(await rowOf(art + FLOOR + layer('L', ['6789'], HIDDEN))).toBe('...#');
    const drawn = [box(0, 0, 1, 1, 'type="Wall"'), box(2, 0, 1, 1, 'name="wall"')];
    expect(await rowOf(FLOOR + named('Things', drawn, HIDDEN))).toBe('#.#.');
  });

  test.each([
    ['an object’s nav', node(1, '', [1.5, 0.5], { NAV: 'Slow' }), '.~..'],
    ['furniture is slow', node(1, 'Furniture', [2.5, 0.5]), '..~.'],
    ['a tile object has its tile’s nav', '<object id="1" gid="2" x="64" y="32"/>', '.#..'],
  ])('%s', async (_, object, row) => expect(await rowOf(FLOOR + objects(object))).toBe(row));
});

describe('a bridge', () => {
  const WATER = layer('L', ['1221']);
  test.each([
    ['is an open tile over water', WATER + layer('B', ['.4..']), '..#.'],
    [
      'or a Zone',
      WATER + objects(box(1, 0, 2, 1, 'type="Zone"', properties({ nav: 'open' }))),
      '....',
    ],
    [
      'and crosses a collision layer',
      FLOOR + layer('Collision', ['.11.']) + layer('B', ['.4..']),
      '..#.',
    ],
    ['but not what lies over it', WATER + layer('B', ['.44.']) + layer('C', ['.2..']), '.#..'],
    ['is not an open floor', layer('Collision', ['.1..']) + layer('L', ['4444']), '.#..'],
    [
      'nor open furniture',
      WATER + objects(node(1, 'Furniture', [1.5, 0.5], { nav: 'open' })),
      '.##.',
    ],
  ])('%s', async (_, body, row) => expect(await rowOf(body)).toBe(row));
});

describe('a cell with no tile', () => {
  const size = { width: 5, height: 3 };
  const WALL = layer('Collision', ['..1..', '..1..', '.....']);
  const IMAGE = '<imagelayer name="Yard"><image source="yard.png"/></imagelayer>';
  const files = { 'yard.png': png(8, 8) };
  const OPEN = ['..#..', '..#..', '.....'];
  const FLOWER = layer('Flowers', ['1....', '.....', '.....']);

  test.each([
    ['a backdrop', IMAGE + WALL],
    ['nothing at all', WALL],
    ['a backdrop and a flower', IMAGE + FLOWER + WALL],
    ['only a flower', FLOWER + WALL],
  ])('is ground beside %s', async (_, body) =>
    expect(await navOf(body, size, files)).toEqual(OPEN),
  );

  test('is a hole in an island before a backdrop', async () => {
    const island = layer('Deck', ['.111.', '.111.', '.....']);
    expect(await navOf(IMAGE + island, size, files)).toEqual(['#...#', '#...#', '#####']);
  });

  test('is ground on a map that marks its holes in a collision layer', async () => {
    const body =
      layer('Ground', ['.....', '.1.1.', '.111.']) +
      layer('Collision', ['11111', '1...1', '1...1']);
    expect(await navOf(body, size)).toEqual(['#####', '#...#', '#...#']);
  });

  test('is ground under a floor tile that is several cells large', async () => {
    const slab = tiles([], 'tilewidth="128" tileheight="64"', '<tileoffset x="0" y="16"/>');
    expect(await navOf(slab + layer('Ground', ['.....', '.6...', '.....']), size)).toEqual([
      '#..##',
      '#..##',
      '#####',
    ]);
  });

  test('is what a rule says', async () => {
    expect(await navOf(WALL, size, rules({ empty: true, is: 'slow' }))).toEqual([
      '~~#~~',
      '~~#~~',
      '~~~~~',
    ]);
    expect(await rowOf(layer('Floor', ['11..']), rules({ empty: true, is: 'open' }))).toBe('....');
  });

  test('on an infinite map is ground as far as its objects reach', async () => {
    const grid = compileGrid(
      await sceneOf(named('Collision', [box(-2, 0, 1, 1)]), { infinite: 1 }),
    );
    expect([grid.x, picture(grid)]).toEqual([-2, ['#.....']]);
  });
});

describe('a project’s rules', () => {
  const body =
    tiles(['Water', 'Door', properties({ 'sprite:state': 'Closed' })]) +
    layer('Floor', ['1211']) +
    layer('Deco 2', ['678.']) +
    objects(box(3, 0, 1, 1, 'name="Pit"'));

  test.each([
    [[], '.#..'],
    [[{ class: 'water', is: 'Slow' }], '~#..'],
    [[{ class: 'Door', is: 'open' }], '....'],
    [[{ layer: 'deco*', is: 'solid' }], '###.'],
    [[{ property: 'sprite:state', value: 'closed', is: 'solid' }], '.##.'],
    [[{ tileset: 'own', tile: 0, is: 'solid' }], '##..'],
    [[{ name: 'pit', is: 'solid' }], '.#.#'],
    [[{ property: 'nav', is: 'floor' }], '....'],
    [
      [
        { layer: 'Floor', is: 'ignored' },
        { empty: true, is: 'solid' },
      ],
      '...#',
    ],
    [
      [
        { class: 'Water', is: 'slow' },
        { layer: 'Deco 2', is: 'solid' },
      ],
      '~##.',
    ],
  ])('%j', async (nav, row) => expect(await rowOf(body, rules(...nav))).toBe(row));

  test('pass over what is hidden, unless they name its layer', async () => {
    const storeys = `${tiles(['Rock']) + FLOOR + layer('Marks', ['6...'], HIDDEN)}<group ${HIDDEN}>${layer('Marks', ['.6..'])}</group>`;
    expect(await rowOf(storeys, rules({ class: 'Rock', is: 'solid' }))).toBe('....');
    expect(await rowOf(storeys, rules({ layer: 'Marks', is: 'solid' }))).toBe('#...');
    expect(await rowOf(storeys, rules({ hidden: true, is: 'solid' }))).toBe('##..');
  });

  test('leave a layer with solid = false open', async () => {
    const roof = tiles(['Rock']) + FLOOR + layer('Roof', ['6...'], '', solid(false));
    expect(await rowOf(roof, rules({ class: 'Rock', is: 'solid' }))).toBe('....');
  });

  test('can be made from anything on a cell, and then decide it', async () => {
    for (const x of [0, 1, 2, 3]) {
      for (const { thing } of thingsAt(findWalls(await sceneOf(body)), { x, y: 0 })) {
        for (const like of likenessesOf(thing)) {
          expect(
            (await rowOf(body, rules({ ...like, is: 'solid' })))[x],
            JSON.stringify(like),
          ).toBe('#');
        }
      }
    }
  });

  test('each cell says why it is as it is', async () => {
    const scene = await sceneOf(
      body + layer('Collision', ['..1..']),
      { width: 5 },
      rules({ name: 'Pit', is: 'slow' }),
    );
    const walls = findWalls(scene, { explains: true });
    expect([0, 1, 2, 3, 4, 5].map((x) => explainTile(walls, { x, y: 0 }).reason)).toEqual([
      'Nothing blocks it.',
      'Tile 1 of "kit" in the layer "Floor" has nav = solid.',
      'Tile 0 of "kit" in the layer "Collision" blocks, as that layer is named for collision.',
      'Object "Pit" (1) in the layer "Objects" is slow by the project’s rule 1 (objects named "Pit").',
      'It has no floor tile, and the floor is made of tiles.',
      'It is off the map.',
    ]);
  });
});

describe('a bad value', () => {
  test.each([
    [
      FLOOR + layer('W', ['1...'], '', solid('ture')),
      'a.tmx: Layer "W": solid must be true or false, not "ture".',
    ],
    [
      tiles([properties({ nav: 'soild' })]) + layer('W', ['6111']),
      'Tile 0 of "own": nav must be one of open, slow, solid, not "soild". Did you mean "solid"?',
    ],
    [
      tiles([properties({ collides: 'top' })]) + layer('W', ['6111']),
      'collides must be true or false, not "top"',
    ],
    [FLOOR + objects(box(0, 0, 1, 1, '', properties({ nav: 3 }))), 'Object 1: nav must be one of'],
  ])('stops a match, and is told once: %#', async (body, message) => {
    await expect(compile(await sceneOf(body))).rejects.toThrow(message);
    expect((await problemsOf(body)).filter((one) => one.startsWith('bad-property'))).toHaveLength(
      1,
    );
  });

  test('does not, once a rule says what it means', async () => {
    const body = tiles([properties({ collides: 'top' })]) + layer('W', ['6111']);
    const scene = await sceneOf(
      body,
      {},
      rules({ property: 'collides', value: 'top', is: 'slow' }),
    );
    expect(picture((await compile(scene)).grid!)).toEqual(['~...']);
  });
});

describe('doubts', () => {
  const ROCK = layer('Rocks', ['2...']);
  test.each([
    [FLOOR + layer('Trees', ['.1..']), /^no-walls: Nothing blocks.*"Floor", "Trees"/],
    [layer('Collision', ['1111']), /^no-floor: There is nowhere to walk.*"Collision" blocks/],
    [layer('Collision', ['1...']), /^no-floor: .*every empty cell is taken for ground/],
    [
      FLOOR + ROCK + layer('Walkable', ['...1']),
      /^unclear-walls: The layer "Walkable" may hold walls/,
    ],
    [
      FLOOR + ROCK + layer('Later', ['...2'], HIDDEN),
      /^unclear-walls: The layer "Later" is hidden/,
    ],
    [
      tiles([properties({ ge_collide_down: true })]) + FLOOR + layer('L', ['2..6']),
      /^unclear-walls: The property ge_collide_down/,
    ],
    [tiles(['Fence']) + FLOOR + layer('L', ['2..6']), /^unclear-walls: The class Fence/],
  ])('are told by check, and as a match starts: %#', async (body, message) => {
    expect(await problemsOf(body)).toEqual([expect.stringMatching(message)]);
    const told: string[] = [];
    await compile(await sceneOf(body), {
      warn: ({ code, message }) => told.push(`${code}: ${message}`),
    });
    expect(told).toEqual([expect.stringMatching(message)]);
  });

  test('end with a rule, or where something else blocks the same cells', async () => {
    const body = FLOOR + ROCK + layer('Walkable', ['...1']);
    expect(await problemsOf(body, {}, rules({ layer: 'Walkable', is: 'floor' }))).toEqual([]);
    expect(await problemsOf(body + layer('Collision', ['...1']))).toEqual([]);
  });
});

test('an infinite map spans its tiles, and an area can be had alone', async () => {
  const chunk = '<chunk x="-33" y="-1" width="3" height="1">1,2,3</chunk>';
  const scene = await sceneOf(`<layer><data encoding="csv">${chunk}</data></layer>`, {
    infinite: 1,
  });
  expect(compileGrid(scene)).toEqual({
    x: -33,
    y: -1,
    width: 3,
    height: 1,
    cells: Uint8Array.of(0, 2, 1),
  });
  expect(picture(compileGrid(scene, { x: -31, y: -1, width: 2, height: 1 }))).toEqual(['~#']);
});

test('a hexagonal map is refused', async () => {
  await expect(navOf(ground(4, 1), { orientation: 'hexagonal' })).rejects.toThrow(
    'a.tmx: a hexagonal map can be edited',
  );
});
