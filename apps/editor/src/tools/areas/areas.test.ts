import {
  addLayer,
  addObject,
  allLayers,
  draftObject,
  FLIP_X,
  layerRef,
  objectAnchor,
  ROOT,
  setProperty,
  toggleFlags,
  type TiledMap,
} from '@isorama/scene';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lastMessage } from '../../model/starter.testkit';
import { selectedCutout } from '../clipboard';
import { blankHand, type Hand } from '../gestures.testkit';
import { saveStamp, takeUpScene } from './saved-stamps';

/** Two storeys with the same layers. Downstairs has a room on 1,1 to 2,2, and a hidden layer. */
async function house(parts: Partial<TiledMap> = {}) {
  const hand = await blankHand(parts);
  hand.scene.edit('Build', (tx) => {
    for (const name of ['Down', 'Up']) {
      const group = layerRef(addLayer(tx, 'group', { name, visible: name === 'Down' }));
      const [floor, decor, wires] = ['Floor', 'Decor', 'Wires'].map((name) =>
        addLayer(tx, 'tilelayer', { name, visible: name !== 'Wires' }, group),
      );
      const things = addLayer(tx, 'objectgroup', { name: 'Things' }, group);
      if (name === 'Up') continue;
      for (const [x, y] of [
        [1, 1],
        [2, 1],
        [1, 2],
        [2, 2],
      ])
        tx.setCell(floor, x, y, 1);
      tx.setCell(decor, 2, 1, 2);
      tx.setCell(wires, 1, 2, 3);
      for (const [name, x] of [
        ['In', 2.5],
        ['Out', 9.5],
      ] as const)
        addObject(tx, things, draftObject(hand.scene, { name, class: 'Label', at: { x, y: 1.5 } }));
    }
  });
  hand.box.choose('area');
  return hand;
}

const layerAt = ({ scene }: Hand, path: string) =>
  allLayers(scene.map).find(
    ({ id, name }) => `${scene.parentOf(id)?.name ?? ''}/${name}` === path,
  )!;

/** What each layer that is not empty holds. */
function contents({ scene }: Hand) {
  return Object.fromEntries(
    allLayers(scene.map).flatMap((layer) => {
      const items =
        'objects' in layer
          ? layer.objects.map(
              (one) => `${one.name} ${Object.values(objectAnchor(scene.resolve(one)))}`,
            )
          : [];
      if ('cells' in layer)
        layer.cells.forEach((x, y, gid) => items.push(`${x},${y}${gid & FLIP_X ? 'f' : ''}`));
      return items.length > 0
        ? [[`${scene.parentOf(layer.id)?.name ?? ''}/${layer.name}`, items.sort().join(' ')]]
        : [];
    }),
  );
}
const boxRoom = (hand: Hand) =>
  hand.drag([
    [1, 1],
    [2, 2],
  ]);
const selected = ({ box }: Hand) =>
  box.settings.area
    ?.cells()
    .map(({ x, y }) => `${x},${y}`)
    .join(' ');

describe('selected cells', () => {
  test('move on all visible layers with their objects, in one step', async () => {
    const hand = boxRoom(await house());
    const before = hand.scene.serialize();
    expect(hand.box.tool.hint(hand.box)).toContain('On 3 visible layers');
    expect(
      hand
        .hold([
          [1, 1],
          [4, 2],
        ])
        .box.preview(),
    ).toMatchObject({ status: '5 tiles, 1 object', lifted: new Set([1]) });
    hand.box.release(hand.pointer([4, 2]));
    expect(contents(hand)).toEqual({
      'Down/Floor': '4,2 4,3 5,2 5,3',
      'Down/Decor': '5,2',
      'Down/Wires': '1,2',
      'Down/Things': 'In 5.5,2.5 Out 9.5,1.5',
    });
    hand.scene.history.undo();
    expect(hand.scene.serialize()).toBe(before);
  });

  test('are those of a selected group, hidden layers too but not locked ones, or of one layer', async () => {
    const hand = boxRoom(await house());
    hand.scene.edit('Lock', (tx) =>
      tx.set(layerRef(layerAt(hand, 'Down/Decor').id), { locked: true }),
    );
    hand.box.tab.select({ layers: [layerAt(hand, '/Down').id] });
    hand.press('Delete');
    expect(contents(hand)).toEqual({ 'Down/Decor': '2,1', 'Down/Things': 'Out 9.5,1.5' });
    hand.scene.history.undo();
    hand.box.tab.select({ layers: [layerAt(hand, 'Down/Floor').id] });
    hand.press('Shift+A', 'Delete');
    expect(Object.keys(contents(hand))).toEqual(['Down/Decor', 'Down/Wires', 'Down/Things']);
    expect(hand.objects).toHaveLength(2);
  });

  test('are copied with Ctrl, and take up no object that they pass over', async () => {
    const hand = boxRoom(await house())
      .drag(
        [
          [2, 1],
          [9, 1],
        ],
        { ctrl: true },
      )
      .drag([
        [9, 1],
        [5, 1],
      ]);
    expect(contents(hand)['Down/Things']).toBe('In 2.5,1.5 In 5.5,1.5 Out 9.5,1.5');
    expect(contents(hand)['Down/Decor']).toBe('2,1 5,1');
  });

  test('add, subtract and intersect, and bound a fill', async () => {
    const hand = boxRoom(await house())
      .click([5, 5], { shift: true })
      .click([1, 1], { alt: true });
    expect(selected(hand)).toBe('2,1 1,2 2,2 5,5');
    expect(
      selected(
        hand.drag(
          [
            [2, 0],
            [9, 9],
          ],
          { shift: true, alt: true },
        ),
      ),
    ).toBe('2,1 2,2 5,5');
    hand.box.chooseLayer(layerAt(hand, 'Down/Decor').id);
    hand.stamp([4]).press('F').click([5, 5], { shift: true });
    expect(contents(hand)['Down/Decor']).toBe('2,1 2,2 5,5');
    expect(hand.press('Shift+I').box.settings.area!.size).toBe(141);
  });

  test('come from the wand, which keeps to a patch, and from Select Same Tile, which does not', async () => {
    const hand = await house();
    const { id } = layerAt(hand, 'Down/Floor');
    hand.scene.edit('Paint', (tx) => tx.setCell(id, 3, 3, toggleFlags(1, FLIP_X)));
    hand.box.chooseLayer(id);
    expect(selected(hand.press('Shift+W').click([1, 1]))).toBe('1,1 2,1 1,2 2,2');
    expect(selected(hand.press('Escape', 'Shift+S').click([1, 1]))).toBe('1,1 2,1 1,2 2,2 3,3');
    expect(hand.click([8, 8]).box.settings.area!.size).toBe(139);
  });

  test('flip as they look on screen, with their objects', async () => {
    const hand = boxRoom(await house()).press('X');
    expect(contents(hand)).toMatchObject({
      'Down/Decor': '1,2f',
      'Down/Things': 'In 1.5,2.5 Out 9.5,1.5',
    });
  });

  const GRIDS = [
    {},
    { orientation: 'orthogonal', tileWidth: 64 },
    { orientation: 'staggered', staggerAxis: 'y', staggerIndex: 'odd' },
    { orientation: 'hexagonal', staggerAxis: 'x', staggerIndex: 'even', hexSideLength: 32 },
  ] as const;

  test.each(GRIDS)(
    'come back whole from any moves and twists that cancel out, on %j',
    async (grid) => {
      const hand = await house({ ...grid, infinite: true });
      const before = contents(hand);
      const place = fc.tuple(fc.nat(5), fc.nat(5));
      const keys = fc.constantFrom(
        ['X', 'X'],
        ['Y', 'Y'],
        ['Z', 'Shift+Z'],
        ['Z', 'Z', 'Z', 'Z'],
        ['Z', 'X', 'Z', 'X'],
      );
      fc.assert(
        fc.property(place, place, keys, ([right, bottom], to, twists) => {
          hand.box.choose('area', { area: undefined });
          hand
            .drag([
              [1, 1],
              [2 + right, 2 + bottom],
            ])
            .drag([[1, 1], to])
            .press(...twists)
            .drag([to, [1, 1]]);
          expect(contents(hand)).toEqual(before);
        }),
        { numRuns: 25 },
      );
    },
  );
});

describe('a paste', () => {
  test('keeps its layers and their alignment, and is previewed as it lands', async () => {
    const hand = boxRoom(await house()).press('$mod+X', '$mod+V');
    const { cells, objects } = hand.hover([6, 6]).ghosts!;
    hand.click([6, 6]);
    expect(contents(hand)).toMatchObject({
      'Down/Floor': '5,5 5,6 6,5 6,6',
      'Down/Decor': '6,5',
      'Down/Things': 'In 6.5,5.5 Out 9.5,1.5',
    });
    expect(cells!.map(({ layerId, x, y }) => hand.scene.layer(layerId)!.cells.get(x, y))).toEqual([
      1, 1, 1, 1, 2,
    ]);
    expect(hand.scene.object(1)).toMatchObject({
      x: objects![0].object.x,
      y: objects![0].object.y,
    });
    expect(hand.steps.slice(-2)).toEqual(['Cut tiles', 'Paste']);
  });

  test('goes to the storey that is in view, and in place if asked', async () => {
    const hand = boxRoom(await house()).press('$mod+C');
    hand.box.tab.setSolo([layerAt(hand, '/Up').id]);
    hand.press('$mod+Shift+V');
    expect(contents(hand)).toMatchObject({
      'Up/Floor': '1,1 1,2 2,1 2,2',
      'Up/Decor': '2,1',
      'Up/Things': 'In 2.5,1.5',
    });
  });

  test('gives another scene the layers and tilesets that it lacks in its one step, and none if it is put down', async () => {
    const from = boxRoom(await house()).press('$mod+C');
    const to = await blankHand({}, ['decks'], from);
    to.scene.edit('Add', (tx) => addLayer(tx, 'tilelayer', { name: 'decor' }, ROOT));
    const before = [to.scene.serialize(), to.steps];
    to.press('$mod+V', 'Escape');
    expect([to.scene.serialize(), to.steps]).toEqual(before);

    to.press('$mod+V', 'X').click([6, 6]).press('Q');
    expect(Object.entries(contents(to))).toEqual([
      ['/Floor', '5,5f 5,6f 6,5f 6,6f'],
      ['/decor', '5,6f'],
      ['/Things', 'In 5.5,6.5'],
    ]);
    expect(to.scene.tile(layerAt(to, '/decor').cells.get(5, 6))).toBe(from.scene.tile(2));
    to.scene.history.undo();
    expect([to.scene.serialize(), to.steps]).toEqual(before);
  });

  test('adds a layer that sorts by depth beside those that do', async () => {
    const from = await house();
    from.scene.edit('Sort', (tx) =>
      setProperty(tx, layerRef(layerAt(from, 'Down/Decor').id), 'ySort', true),
    );
    boxRoom(from).press('$mod+C');
    const to = await blankHand({}, [], from);
    to.scene.edit('Add', (tx) => {
      const ids = ['Floor', 'Rugs', 'Walls'].map((name) => addLayer(tx, 'tilelayer', { name }));
      setProperty(tx, layerRef(ids[2]), 'ySort', true);
    });
    to.press('$mod+Shift+V');
    expect(to.scene.map.layers.map(({ name }) => name).join()).toBe(
      'Floor,Rugs,Things,Decor,Walls',
    );
  });

  test('is refused whole if one of its layers is locked', async () => {
    const hand = boxRoom(await house()).press('$mod+C');
    hand.scene.edit('Lock', (tx) =>
      tx.set(layerRef(layerAt(hand, 'Down/Decor').id), { locked: true }),
    );
    await hand.editor.run('edit.paste-in-place');
    expect([lastMessage(hand.editor), hand.steps.at(-1)]).toEqual([
      expect.stringContaining('"Decor" is locked'),
      'Lock',
    ]);
  });
});

test.each([{}, { orientation: 'staggered', staggerAxis: 'y', staggerIndex: 'odd' }] as const)(
  'a saved stamp lays what a paste does, on %j',
  async (grid) => {
    const hand = boxRoom(await house(grid));
    await saveStamp(hand.box, selectedCutout(hand.box)!, 'stamps/room é.tmx');
    const pasted = contents(hand.press('$mod+C', '$mod+V').click([6, 7]));
    hand.scene.history.undo();
    await takeUpScene(hand.box, 'stamps/room é.tmx');
    expect(contents(hand.click([6, 7]))).toEqual(pasted);
    expect(hand.files.text('stamps/room é.tmx')).toContain('source="../art/ground.tsj"');
  },
);

test('solo shows a hidden storey and lets it be painted, and changes nothing in the file', async () => {
  const hand = await house();
  const { version } = hand.scene;
  hand.box.tab.setSolo([layerAt(hand, '/Up').id]);
  const shown = allLayers(hand.scene.map).filter((layer) => hand.box.tab.shows(layer));
  expect([shown.map(({ name }) => name), hand.scene.version]).toEqual([
    ['Up', 'Floor', 'Decor', 'Things'],
    version,
  ]);
  expect(contents(hand.stamp([1]).click([7, 7]))['Up/Floor']).toBe('7,7');
  expect(hand.press('Q').click([2, 1]).selected).toEqual([]);
});
