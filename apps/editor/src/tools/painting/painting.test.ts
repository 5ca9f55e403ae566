import { addLayer, addTileset, createTilesetData, FLIP_X, layerRef } from '@isorama/scene';
import { setProperty, toggleFlags, type TileLayer } from '@isorama/scene';
import { describe, expect, test } from 'vitest';
import { lastMessage, layerNamed } from '../../model/starter.testkit';
import { blankHand, handOn, type Hand } from '../gestures.testkit';

test('a stroke is one undo step with no gaps, and adds the layer that a scene lacks', async () => {
  const hand = await blankHand();
  hand.stamp([1]).drag([
    [0, 0],
    [3, 0],
    [3, 2],
  ]);
  expect(hand.picture(5, 3)).toEqual(['1111.', '...1.', '...1.']);
  expect(hand.steps).toEqual(['Add tileset', 'Paint']);
  hand.scene.history.undo();
  expect(hand.scene.map.layers).toEqual([]);
});

test('Escape takes back the stroke under way, and the rest of the drag does nothing', async () => {
  const hand = await blankHand();
  hand
    .stamp([1])
    .click([0, 0])
    .hold([
      [0, 1],
      [2, 1],
    ])
    .press('Escape')
    .hover([3, 1]);
  hand.box.release(hand.pointer([3, 1]));
  expect(hand.picture(4, 2)).toEqual(['1...', '....']);
  expect(hand.scene.history.canRedo).toBe(false);
});

test('a stamp is laid side by side along a drag, and repeats across a rectangle', async () => {
  const hand = await blankHand();
  hand.stamp([1, 2], [3, 0]).drag([
    [1, 1],
    [4, 1],
  ]);
  expect(hand.picture(7, 2)).toEqual(['121212.', '3.3.3..']);
  hand.press('R').drag([
    [3, 4],
    [1, 2],
  ]);
  expect(hand.picture(5, 5).slice(2)).toEqual(['.121.', '.3.3.', '.121.']);
});

test('a line and a rectangle change nothing until the button comes up', async () => {
  const hand = await blankHand();
  hand
    .stamp([2])
    .click([5, 5])
    .press('L')
    .hold([
      [0, 0],
      [3, 3],
    ]);
  expect(hand.box.preview().ghosts?.cells).toHaveLength(4);
  expect(hand.layer.cells.count).toBe(1);
  hand.box.release(hand.pointer([3, 1], { shift: true }));
  expect(hand.picture(4, 2)).toEqual(['2222', '....']);
  hand.press('B').drag(
    [
      [0, 1],
      [1, 2],
    ],
    { shift: true, ctrl: true },
  );
  expect(hand.picture(3, 3)).toEqual(['222', '22.', '22.']);
});

test('a fill stops at other tiles and does not leak through a diagonal; with Shift it takes them all', async () => {
  const hand = await blankHand({ width: 4, height: 4 });
  hand
    .stamp([1])
    .drag([
      [0, 2],
      [2, 0],
    ])
    .stamp([2])
    .press('F')
    .click([0, 0]);
  expect(hand.picture(4, 4)).toEqual(['221.', '21..', '1...', '....']);
  hand.stamp([3]).click([1, 1], { shift: true });
  expect(hand.picture(4, 3)).toEqual(['223.', '23..', '3...']);
});

test('an infinite map takes tiles anywhere, and a fill stops at the box around them', async () => {
  const hand = await blankHand({ infinite: true });
  hand.stamp([1]).click([-40, -3]).click([-36, -1]).stamp([2]).press('F').click([-38, -2]);
  expect(hand.layer.cells.bounds()).toEqual({ x: -40, y: -3, width: 5, height: 3 });
  expect(hand.layer.cells.count).toBe(15);
});

test('the eraser clears a stroke at its size, or with the right button a rectangle', async () => {
  const hand = await blankHand({ width: 5, height: 4 });
  hand.stamp([1]).press('F').click([0, 0]).press('E', 'BracketRight').click([1, 1]);
  hand.drag(
    [
      [3, 2],
      [4, 3],
    ],
    { secondary: true },
  );
  expect(hand.picture(5, 4)).toEqual(['..111', '..111', '111..', '111..']);
});

test('a right-drag picks a stamp, which X mirrors', async () => {
  const hand = await blankHand();
  hand.stamp([1]).click([0, 0]).stamp([2]).click([1, 0]);
  hand
    .drag(
      [
        [0, 0],
        [2, 1],
      ],
      { secondary: true },
    )
    .press('X')
    .click([5, 5]);
  expect([4, 5].map((y) => hand.layer.cells.get(5, y))).toEqual(
    [1, 2].map((gid) => toggleFlags(gid, FLIP_X)),
  );
});

test('scatter paints a share of the cells from all of the stamp, as previewed', async () => {
  const hand = await blankHand({ width: 40, height: 40 }, ['decks']);
  hand.box.prefer({ density: 0.25 });
  hand
    .stamp([1])
    .click([39, 39])
    .stamp([1, 2, 3])
    .press('D', 'R')
    .hold([
      [0, 0],
      [39, 38],
    ]);
  const shown = hand.box.preview().ghosts!.cells!;
  hand.box.release(hand.pointer([39, 38]));
  expect(shown.length / 1560).toBeCloseTo(0.25, 1);
  expect(new Set(shown.map(({ gid }) => gid))).toEqual(new Set([1, 2, 3]));
  expect(shown.every(({ x, y, gid }) => hand.layer.cells.get(x, y) === gid)).toBe(true);
  expect(hand.layer.cells.count).toBe(shown.length + 1);
});

test('selected tiles move, bound the brush, and are deleted', async () => {
  const hand = await blankHand();
  hand
    .stamp([1, 2])
    .click([1, 0])
    .press('S')
    .drag([
      [0, 0],
      [1, 1],
    ])
    .drag([
      [0, 0],
      [1, 1],
    ]);
  expect(hand.picture(4, 3)).toEqual(['....', '.12.', '....']);
  hand.stamp([3]).drag([
    [0, 2],
    [3, 2],
  ]);
  expect(hand.picture(4, 3)).toEqual(['....', '.12.', '.33.']);
  hand.press('Delete');
  expect(hand.layer.cells.count).toBe(0);
});

test('tiles pasted into another scene bring their tileset, and take its gids there', async () => {
  const from = await blankHand();
  from
    .stamp([1, 2])
    .click([1, 0])
    .press('S')
    .drag([
      [0, 0],
      [1, 0],
    ])
    .press('$mod+X');
  expect(from.layer.cells.count).toBe(0);
  const to = await blankHand({}, ['decks'], from);
  to.press('$mod+V').click([3, 3]);
  const pasted = [2, 3].map((x) => to.scene.tile(to.layer.cells.get(x, 3))!);
  expect(pasted.map(({ tileset, id }) => `${tileset.data.name} ${id}`)).toEqual([
    'ground 0',
    'ground 1',
  ]);
});

test('the pointer and the tiles agree on a layer with an offset', async () => {
  const hand = await blankHand();
  hand.stamp([1]).click([0, 0]);
  hand.scene.edit('Shift', (tx) => tx.set(layerRef(hand.layer.id), { offsetX: 64, offsetY: 32 }));
  hand.stamp([2]).click([3, 0]);
  expect(hand.picture(4, 1)).toEqual(['1.2.']);
});

test.each([
  ['locked', { locked: true }],
  ['hidden', { visible: false }],
])('a %s layer is not painted, and the user is told', async (word, fields) => {
  const hand = await blankHand();
  hand.stamp([1]).click([0, 0]);
  hand.scene.edit('Guard', (tx) => tx.set(layerRef(hand.layer.id), fields));
  hand.click([1, 0]);
  expect(hand.layer.cells.count).toBe(1);
  expect(lastMessage(hand.editor)).toContain(`"Ground" is ${word}`);
});

test('the layer follows the tiles taken up, until the user chooses one', async () => {
  const hand = await handOn();
  expect(hand.terrain('water').layer.name).toBe('Ground');
  expect(hand.terrain('wall').layer.name).toBe('Scenery');
  hand.box.tab.select({ layers: [layerNamed(hand.scene, 'Plants').id] });
  expect(hand.terrain('water').layer.name).toBe('Plants');
});

test('the arrow keys and Enter paint with no mouse', async () => {
  const hand = await blankHand({ width: 4, height: 4 });
  hand.stamp([1]).press('ArrowLeft', 'Enter', 'ArrowUp', 'ArrowUp', 'Shift+Enter');
  hand.press('ArrowLeft', 'ArrowLeft', 'Enter');
  expect(hand.picture(4, 3)).toEqual(['111.', '....', '..1.']);
  expect(hand.steps.slice(1)).toEqual(['Paint', 'Paint']);
});

test('under a tile tool, Delete with no tiles selected leaves the layer', async () => {
  const hand = (await blankHand()).stamp([1]).click([0, 0]);
  hand.box.tab.select({ layers: [hand.layer.id] });
  hand.press('Delete', 'S', 'Delete', 'Backspace').pressIn('scene', 'Delete');
  expect(hand.picture(2, 1)).toEqual(['1.']);
  expect(lastMessage(hand.editor)).toContain('No tiles are selected');
  hand.press('Q').pressIn('scene', 'Delete');
  expect(hand.scene.map.layers).toEqual([]);
});

test('selected tiles come back whole from over the edge, and give back what they covered', async () => {
  const hand = await blankHand({ width: 5, height: 2 });
  const drag = (from: number, to: number, keys = {}) =>
    hand
      .drag(
        [from, to].map((x) => [x, 0] as const),
        keys,
      )
      .picture(5, 1);
  hand.stamp([1, 2, 3, 0, 4]).click([2, 0]).press('S');
  expect(drag(0, 2)).toEqual(['123.4']);
  expect(drag(2, 0)).toEqual(['3...4']);
  expect(drag(0, 6)).toEqual(['....1']);
  expect(drag(4, 9)).toEqual(['....1']);
  expect(drag(4, 0)).toEqual(['123.4']);
  expect(drag(0, 3, { ctrl: true })).toEqual(['12312']);
  expect(drag(3, 1)).toEqual(['11234']);

  hand.scene.history.undo();
  expect(drag(1, 0)).toEqual(['231.2']);
  expect(hand.steps.slice(2)).toEqual([...Array(3).fill('Move tiles'), 'Copy tiles', 'Move tiles']);
});

/** With an empty Ground layer, and an empty one that is sorted with the units. */
async function layeredHand(sorted: string, tilesets: string[], from?: Hand) {
  const hand = await blankHand({}, tilesets, from);
  hand.scene.edit('Add layers', (tx) => {
    addLayer(tx, 'tilelayer', { name: 'Ground' });
    setProperty(tx, layerRef(addLayer(tx, 'tilelayer', { name: sorted })), 'ySort', true);
  });
  return hand;
}

const copyRow = (hand: Hand, length: number) =>
  hand
    .press('S')
    .drag([
      [0, 0],
      [length - 1, 0],
    ])
    .press('$mod+C');

test.each(['Walls', 'Scenery'])('pasted walls land on the layer for walls, %s', async (name) => {
  const from = (await layeredHand('Walls', ['walls'])).stamp([1, 2]).click([1, 0]);
  expect(copyRow(from, 2).layer.name).toBe('Walls');
  const to = await layeredHand(name, ['ground'], from);
  expect(to.stamp([1]).click([3, 3]).layer.name).toBe('Ground');
  expect(to.press('$mod+V').click([3, 3]).layer).toMatchObject({ name, cells: { count: 2 } });
});

test('a paste is laid as it was copied, and scattering goes on afterwards', async () => {
  const hand = copyRow((await blankHand()).stamp([1, 2, 3]).click([1, 0]), 3);
  hand.press('D', '$mod+V').click([1, 1]);
  expect(hand.picture(4, 2)).toEqual(['123.', '123.']);
  expect(hand.press('D').click([5, 5]).layer.cells.count).toBe(7);
  expect(hand.press('$mod+V').stamp([1, 2]).click([8, 8]).layer.cells.count).toBe(8);
});

test.each([false, true])(
  'pasted tiles still paint once Undo has taken their tileset (and another its gids: %s)',
  async (replaced) => {
    const from = copyRow((await blankHand()).stamp([1, 2]).click([1, 0]), 2);
    const to = (await blankHand({}, [], from)).press('$mod+V').click([1, 0]);
    to.scene.history.goTo(0);
    const { tileset } = await to.editor.project.openTileset('art/decks.tsj');
    if (replaced) to.scene.edit('Add', (tx) => addTileset(tx, tileset));
    to.click([1, 1]);
    const tiles = [0, 1].map((x) => to.scene.tile(to.layer.cells.get(x, 1))!);
    expect(tiles.map((tile) => tile.tileset.data.name + tile.id)).toEqual(['ground0', 'ground1']);
    expect(to.steps).toEqual(replaced ? ['Add', 'Paint'] : ['Paint']);
  },
);

test('a stamp whose tileset has gone says to choose another', async () => {
  const { box, scene } = (await blankHand()).stamp([1]);
  scene.history.undo();
  expect(box.tool.hint(box)).toContain('Choose tiles');
});

describe('with floors and walls on one sheet', () => {
  const [floors, walls] = [
    [1, 2],
    [3, 4],
  ];
  /** The sheet's picture arrives only after it is first asked for. */
  async function sheetHand() {
    const hand = await layeredHand('Walls', []);
    const size = { tileWidth: 128, tileHeight: 192, imageWidth: 512, imageHeight: 192 };
    const data = createTilesetData({ name: 'all', image: 'all.png', ...size });
    hand.scene.edit('Add', (tx) => addTileset(tx, data));
    let rises: number[] = [];
    const settled = () => Promise.resolve().then(() => void (rises = [0, 0.1, 1.5, 2]));
    hand.box.view = { ...hand.box.view!, riseOf: (gid) => rises[gid - 1], settled };
    return hand;
  }

  test.each([[[1, 3, 2, 4]], [[3, 1, 4, 2]], [[4, 3, 2, 1]]])(
    'each goes on its own layer, in the order %j',
    async (order) => {
      const hand = await sheetHand();
      for (const gid of order) {
        await hand.stamp([gid]).box.view!.settled();
        hand.click([gid, 0]);
      }
      const gidsOn = (name: string) =>
        order.filter((x) => (layerNamed(hand.scene, name) as TileLayer).cells.get(x, 0)).sort();
      expect([gidsOn('Ground'), gidsOn('Walls')]).toEqual([floors, walls]);
    },
  );

  const countsOf = ({ scene }) =>
    ['Ground', 'Walls'].map((name) => (layerNamed(scene, name) as TileLayer).cells.count);

  test('nothing is painted until the picture tells which layer a tile is for', async () => {
    const hand = (await sheetHand()).stamp([1]);
    hand.click([0, 0]);
    expect(countsOf(hand)).toEqual([0, 0]);
    await hand.box.view!.settled();
    hand.click([0, 0]);
    expect(countsOf(hand)).toEqual([1, 0]);
  });

  test('a tile that is chosen while the scene is off screen finds its layer too', async () => {
    const hand = await sheetHand();
    const { view } = hand.box;
    hand.box.view = undefined;
    hand.stamp([3]).box.view = view;
    await view!.settled();
    hand.click([0, 0]);
    expect(countsOf(hand)).toEqual([0, 1]);
  });
});
