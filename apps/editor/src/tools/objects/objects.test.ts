import {
  layerRef,
  objectAnchor,
  objectOutline,
  objectRef,
  resolveFurniture,
  type Point,
  type SceneObject,
} from '@isorama/scene';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plus } from '../../geometry/plane';
import { setLocked } from '../../model/locks';
import { ARENA, lastMessage } from '../../model/starter.testkit';
import { addObjectNode } from '../../nodes/edits';
import { partsOf } from '../../nodes/instances';
import { objectRow, rowsOfSelection, selectRows } from '../../scene-tree/scene-rows';
import { startPlacing } from '../../toolbox/placeables';
import { blankHand, type Hand } from '../gestures.testkit';
import { dropFile } from './drop';
import { handlesOf } from './handles';

const placeOf = (object: SceneObject) => Object.values(objectAnchor(object));
const corner = (x: number, y: number) => ({ x, y });
const closeTo = ({ x, y }: Point) => ({ x: expect.closeTo(x, 2), y: expect.closeTo(y, 2) });

async function withUnits(...cells: [number, number][]) {
  const hand = (await blankHand({}, [])).run('place.unit');
  for (const cell of cells) hand.click(cell);
  return hand.press('Escape', 'Escape');
}

function dragHandle({ box }: Hand, from: Point, to: Point, keys = {}) {
  box.press({ at: from, ...keys });
  box.release({ at: to, ...keys });
}

async function holdingChair() {
  const hand = await blankHand({}, []);
  const { tileset } = await hand.editor.project.openTileset('art/furniture.tsj');
  startPlacing(hand.box, { title: 'Chair', tile: tileset.tile(0) });
  return hand;
}

test.each(['isometric', 'orthogonal', 'staggered', 'hexagonal'] as const)(
  'a Unit, a Spawner and a seat are placed and moved on a bare map that is %s',
  async (orientation) => {
    const hand = await blankHand({ orientation, staggerAxis: 'y', hexSideLength: 32 }, []);
    hand.press('Digit1').click({ x: 1.4, y: 1.6 }).press('Digit2').click([3, 3]);
    hand.press('Digit3').click([5, 5]).press('Escape');
    hand
      .drag([
        [1, 1],
        [4, 4],
        [2, 6],
      ])
      .drag([
        [3, 3],
        [8, 1],
      ])
      .drag([
        [5, 5],
        [5, 8],
      ]);
    expect(hand.objects.map((object) => [object.type, ...placeOf(object)])).toEqual([
      ['Unit', 2.5, 6.5],
      ['Spawner', 8.5, 1.5],
      ['Furniture', 5.5, 8.5],
    ]);
    expect(hand.steps).toEqual([
      'Add Unit',
      'Add Spawner',
      'Add Seat',
      'Move Unit',
      'Move Spawner',
      'Move Seat',
    ]);
  },
);

test('clicks, Shift and a box select, and a drag moves all that is selected', async () => {
  const hand = await withUnits([1, 1], [2, 2], [8, 8]);
  const names = ({ selected }: Hand) => selected.map(({ name }) => name);
  expect(names(hand.click([1, 1]).click([8, 8], { shift: true }))).toEqual(['Unit', 'Unit 3']);
  expect(names(hand.click([1, 1], { shift: true }))).toEqual(['Unit 3']);
  expect(
    names(
      hand.drag([
        [-1, 1],
        [4, 2],
      ]),
    ),
  ).toEqual(['Unit', 'Unit 2']);
  hand.drag([
    [2, 2],
    [5, 3],
  ]);
  expect(hand.objects.map(placeOf)).toEqual([
    [4.5, 2.5],
    [5.5, 3.5],
    [8.5, 8.5],
  ]);
  expect(names(hand.click([0, 9]))).toEqual([]);
});

test('snapping has steps, Ctrl inverts it, and Shift keeps to an axis', async () => {
  const hand = await withUnits([1, 1]);
  const moved = (to: Point, keys = {}) => {
    hand.hold([[1, 1]]).hover(to, keys);
    const place = placeOf(hand.objects[0]);
    hand.press('Escape');
    return place;
  };
  expect(moved(corner(3.2, 2.8))).toEqual([3.5, 2.5]);
  expect(moved(corner(3.25, 2.75), { ctrl: true })).toEqual([3.25, 2.75]);
  expect(moved(corner(5.2, 2.8), { shift: true })).toEqual([5.5, 1.5]);
  hand.box.prefer({ snapSteps: 2 });
  expect(moved(corner(3.2, 2.8))).toEqual([3, 3]);
  expect(hand.steps).toEqual(['Add Unit']);
});

test('Alt+click reaches what is behind, and nothing on a locked layer is picked or moved', async () => {
  const hand = await withUnits([1, 1], [1, 1]);
  expect(hand.click([1, 1]).selected[0].name).toBe('Unit 2');
  expect(hand.click([1, 1], { alt: true }).selected[0].name).toBe('Unit');
  hand.scene.edit('Lock', (tx) => tx.set(layerRef(hand.scene.map.layers[0].id), { locked: true }));
  hand
    .press('W')
    .drag([
      [1, 1],
      [5, 5],
    ])
    .press('Q')
    .click([1, 1]);
  expect(hand.selected).toEqual([]);
  expect(hand.objects.map(placeOf)).toEqual([
    [1.5, 1.5],
    [1.5, 1.5],
  ]);
  hand.press('Digit1').click([4, 4]);
  expect(lastMessage(hand.editor)).toContain('is locked');
});

test('a very large selection is dragged as an outline, and lands as a small one would', async () => {
  const hand = await withUnits([1, 1]);
  for (let copies = 1; copies < 512; copies *= 2)
    hand
      .drag([
        [-1, 1],
        [4, 2],
      ])
      .press('$mod+D');
  hand
    .drag([
      [-1, 1],
      [4, 2],
    ])
    .hold([
      [1, 1],
      [3, 2],
    ]);
  expect([hand.selected.length, ...placeOf(hand.objects[0])]).toEqual([512, 1.5, 1.5]);
  hand.box.release(hand.pointer([4, 2]));
  expect(new Set(hand.objects.map((object) => placeOf(object).join()))).toEqual(
    new Set(['4.5,2.5']),
  );
});

test('a locked object is passed over by clicks and boxes', async () => {
  const hand = await withUnits([1, 1], [1, 1]);
  setLocked(hand.scene, { objects: [hand.objects[1].id] }, true);
  expect(hand.click([1, 1]).selected.map(({ name }) => name)).toEqual(['Unit']);
  expect(
    hand
      .drag([
        [-1, 1],
        [4, 2],
      ])
      .selected.map(({ name }) => name),
  ).toEqual(['Unit']);
});

test('a run of arrow keys is one step along the grid', async () => {
  const hand = await withUnits([1, 1]);
  hand.click([1, 1]).press('ArrowRight', 'ArrowRight', 'ArrowDown');
  expect(placeOf(hand.objects[0])).toEqual([3.5, 2.5]);
  expect(hand.steps).toEqual(['Add Unit', 'Move Unit']);
});

test('an undo in the middle of a drag ends the drag', async () => {
  const hand = await withUnits();
  hand
    .press('Digit1')
    .hold([
      [1, 1],
      [2, 2],
    ])
    .scene.history.undo();
  hand.hover([4, 4]);
  expect([hand.objects, hand.box.dragging]).toEqual([[], false]);
});

test('a zone is drawn on the grid, and a handle resizes it from the far corner', async () => {
  const hand = await withUnits();
  hand.run('place.zone').drag([corner(4.1, 3.2), corner(0.9, 1.1)]);
  expect(hand.selected[0]).toMatchObject({ type: 'Zone', x: 64, y: 64, width: 192, height: 128 });
  hand.drag([corner(1, 1), corner(2.1, -0.1)]);
  expect(hand.selected[0]).toMatchObject({ x: 128, y: 0, width: 128, height: 192 });
});

test('a box selection can start inside a shape, and a click there selects the shape', async () => {
  const hand = await withUnits([4, 4]);
  hand
    .run('place.ellipse')
    .drag([corner(0, 0), corner(10, 10)])
    .press('Escape');
  expect(
    hand.drag([
      [5, 7],
      [8, 7],
    ]).selected,
  ).toHaveLength(0);
  expect(
    hand
      .drag([
        [2, 4],
        [7, 5],
      ])
      .selected.map(({ name }) => name),
  ).toEqual(['Unit']);
  expect(hand.click([6, 6]).selected[0].shape).toBe('ellipse');
});

test('a rotated shape is resized along its own sides, and its far corner stays', async () => {
  const hand = await withUnits();
  hand
    .run('place.rectangle')
    .drag([corner(1, 1), corner(4, 3)])
    .press('Z');
  const before = objectOutline(hand.selected[0]);
  const to = plus(before[0], corner(31, -47));
  dragHandle(hand, before[0], to);
  const after = objectOutline(hand.selected[0]);
  expect(hand.selected[0].rotation).toBe(90);
  expect([after[0], after[2]]).toEqual([closeTo(to), closeTo(before[2])]);
});

test('a polygon is drawn by clicks, and its corners are moved, added and removed', async () => {
  const hand = await withUnits();
  const corners = () =>
    objectOutline(hand.selected[0]).map((at) => Object.values(hand.scene.grid.screenToTile(at)));
  hand
    .run('place.polygon')
    .click(corner(1, 1))
    .click(corner(5, 1))
    .click(corner(1, 5))
    .click(corner(1, 1));
  expect(corners()).toEqual([
    [1, 1],
    [5, 1],
    [1, 5],
  ]);
  hand
    .drag([corner(3, 3), corner(5, 5)])
    .drag([corner(5, 1), corner(6, 0)])
    .click(corner(1, 1), { alt: true });
  expect(corners()).toEqual([
    [6, 0],
    [5, 5],
    [1, 5],
  ]);
  hand.click(corner(5, 5), { alt: true });
  expect(lastMessage(hand.editor)).toBe('A polygon needs at least 3 corners.');
  expect(hand.steps).toEqual(['Add Polygon', 'Add corner', 'Move corner', 'Remove corner']);
});

test('the rotate tool snaps to 15°, and the scale tool grows about the middle', async () => {
  const hand = await blankHand({ orientation: 'orthogonal', tileWidth: 64 }, []);
  hand.run('place.rectangle').drag([corner(1, 1), corner(3, 3)]);
  hand.press('S').drag([corner(4, 2), corner(5, 2)]);
  expect(hand.selected[0]).toMatchObject({ x: 32, y: 32, width: 192, height: 192 });
  hand.press('E').drag([corner(5, 2), corner(5, 4.9)]);
  expect(hand.selected[0].rotation).toBe(45);
  expect(objectAnchor(hand.selected[0])).toEqual(closeTo(corner(2, 2)));
});

test('a spawner’s ring is dragged by its handles, and the inner edge cannot pass the outer', async () => {
  const hand = (await withUnits()).press('Digit2').click([5, 5]).press('Escape');
  const dragRing = (index: number, cell: [number, number]) =>
    dragHandle(hand, handlesOf(hand.box)[index].mark.at, hand.pointer(cell).at);
  dragRing(0, [9, 5]);
  dragRing(1, [5, 11]);
  expect(['minRadius', 'maxRadius'].map((name) => hand.selected[0].properties.value(name))).toEqual(
    [4, 4],
  );
});

test('furniture is placed exactly as previewed, at every angle, flipped or not', async () => {
  const hand = await holdingChair();
  const seen = ({ pictures, footprint, pivot, facing }: ReturnType<typeof resolveFurniture>) => ({
    ...{ footprint, pivot, facing },
    pictures: pictures.map(({ tile, ...rest }) => ({ id: tile.id, ...rest })),
  });
  const facings = ['Z', 'Z', 'Z', 'Z', 'X', 'Z', 'Z', 'Z'].map((key, x) => {
    const [{ object }] = hand.press(key).hover([x, 2]).ghosts!.objects!;
    const shown = seen(resolveFurniture(hand.scene.resolve(object)));
    expect(seen(resolveFurniture(hand.click([x, 2]).selected[0]))).toEqual(shown);
    return shown.facing;
  });
  // Z turns it clockwise on screen even when it is mirrored.
  expect(facings).toEqual([3, 2, 1, 0, 1, 0, 3, 2]);
});

test('turning two chairs turns them around each other on the ground, and each on its spot', async () => {
  const hand = await holdingChair();
  hand.click([2, 3]).click([4, 3]).press('Escape').click([2, 3], { shift: true }).press('Z');
  expect(hand.objects.map(placeOf)).toEqual([
    [3.5, 2.5],
    [3.5, 4.5],
  ]);
  expect(hand.objects.map((chair) => resolveFurniture(chair).facing)).toEqual([3, 3]);
  hand.press('X');
  expect(hand.objects.map((chair) => resolveFurniture(chair).facing)).toEqual([2, 2]);
});

test('objects are duplicated in place, and pasted under the pointer in another scene', async () => {
  const from = await holdingChair();
  from.click([2, 3]).press('Escape', '$mod+D', '$mod+X');
  expect(from.steps).toEqual(['Add Chair', 'Duplicate Chair', 'Cut Chair 2']);
  const to = await blankHand({}, ['ground'], from);
  to.hover([7, 1]);
  const [pasted] = to.press('$mod+V').selected;
  expect([pasted.tile?.tileset.data.name, pasted.type, ...placeOf(pasted)]).toEqual([
    'furniture',
    'Furniture',
    7.5,
    1.5,
  ]);
});

test('a dropped scene is an instance that moves by whole cells, and a dropped template an object', async () => {
  const hand = await blankHand({ width: 40, height: 40 }, []);
  await dropFile(hand.box, ARENA, hand.pointer([15, 14]));
  hand.press('W').drag([[5, 5], corner(6.7, 5.6)], { ctrl: true });
  expect(hand.selected[0]).toMatchObject({ type: 'Instance', x: 4 * 64, y: 2 * 64 });

  const object = {
    type: 'Pickup',
    point: true,
    properties: [{ name: 'kind', type: 'string', value: 'gold' }],
  };
  hand.files.put('gold.tj', JSON.stringify({ type: 'template', object }));
  await dropFile(hand.box, 'gold.tj', hand.pointer([30, 30]));
  const [gold] = hand.selected;
  expect([gold.source.template, gold.properties.value('kind'), ...placeOf(gold)]).toEqual([
    '../gold.tj',
    'gold',
    30.5,
    30.5,
  ]);
  await expect(dropFile(hand.box, hand.scene.path, hand.pointer([1, 1]))).rejects.toThrow(
    /blank-1/,
  );
  await expect(dropFile(hand.box, 'notes.txt', hand.pointer([1, 1]))).rejects.toThrow(
    'notes.txt is not a scene',
  );
});

test('nodes inside instances are selected as themselves, so Delete takes no instance', async () => {
  const hand = await blankHand({ width: 80, height: 40 }, []);
  const { tab } = hand.box;
  for (const x of [15, 50]) await dropFile(hand.box, ARENA, hand.pointer([x, 14]));
  const inside = hand.objects.map((room) => objectRow(partsOf(room)[0].key));
  const [unit] = hand.press('Digit1').click([70, 35]).press('Escape').selected;

  selectRows(tab, inside);
  expect(rowsOfSelection(tab.selection)).toEqual(inside);
  expect(hand.pressIn('scene', 'Delete', '$mod+X').objects).toHaveLength(3);
  expect(hand.click([70, 35], { ctrl: true }).selected).toEqual([unit]);

  selectRows(tab, [inside[0], objectRow(unit.id)]);
  const left = hand.pressIn('scene', 'Delete').objects;
  expect(left.map(({ type }) => type)).toEqual(['Instance', 'Instance']);
  selectRows(tab, inside);
  hand.scene.history.goTo(1);
  expect(rowsOfSelection(tab.selection)).toEqual([inside[0]]);
});

test('chairs that turn together stay in the middles of cells, and four turns bring them back', async () => {
  const hand = await holdingChair();
  const { placing } = hand.box.settings;
  const cell = fc.tuple(fc.nat(11), fc.nat(11));
  const cells = fc.uniqueArray(cell, { minLength: 2, maxLength: 4, selector: String });
  const property = fc.property(cells, fc.constantFrom('Z', 'Shift+Z'), (cells, key) => {
    hand.scene.history.goTo(0);
    startPlacing(hand.box, placing!);
    for (const one of cells) hand.click(one);
    hand.press('Escape').box.tab.select({ objects: hand.objects.map(({ id }) => id) });
    const before = hand.objects.map(placeOf);
    for (let turns = 0; turns < 4; turns++) {
      const places = hand.press(key).objects.flatMap(placeOf);
      expect(places.filter((value) => Math.abs(value % 1) !== 0.5)).toEqual([]);
    }
    expect(hand.objects.map(placeOf)).toEqual(before);
  });
  fc.assert(property, {
    examples: [
      [
        [
          [2, 3],
          [3, 3],
        ],
        'Z',
      ],
    ],
  });
});

test('the rotate tool keeps two chairs on cells too, unless snapping is off', async () => {
  const hand = await holdingChair();
  hand.click([2, 3]).click([3, 3]).press('Escape').click([2, 3], { shift: true });
  hand.press('E').drag([corner(103, 3), corner(3, 103)]);
  expect(hand.objects.flatMap(placeOf).map((value) => value % 1)).toEqual([0.5, 0.5, 0.5, 0.5]);
  hand.press('Shift+G', 'Z');
  expect(hand.objects.flatMap(placeOf).map((value) => value % 1)).toEqual([0, 0, 0, 0]);
});

test.each(['isometric', 'orthogonal'] as const)(
  'flipping a rotated shape mirrors it where it stands, on a map that is %s',
  async (orientation) => {
    const hand = await blankHand({ orientation }, []);
    hand.run('place.rectangle').drag([corner(1, 1), corner(5, 2)]);
    hand.run('place.ellipse').drag([corner(1, 3), corner(2, 7)]);
    hand.run('place.polygon');
    for (const at of [corner(6, 6), corner(11, 7), corner(7, 9), corner(6, 6)]) hand.click(at);
    for (const { id } of hand.objects) {
      hand.scene.edit('Turn', (tx) => tx.set(objectRef(id), { rotation: 25 }));
      hand.box.tab.select({ objects: [id] });
      for (const axis of ['x', 'y'] as const) {
        const [before] = hand.selected;
        const middle = hand.scene.grid.tileToScreen(objectAnchor(before));
        const after = objectOutline(hand.press(axis.toUpperCase()).selected[0]);
        for (const at of objectOutline(before)) {
          expect(after).toContainEqual(closeTo({ ...at, [axis]: 2 * middle[axis] - at[axis] }));
        }
      }
    }
  },
);

test('adding or selecting a node elsewhere puts down what was being placed or painted', async () => {
  const hand = (await holdingChair()).click([1, 1]).click([2, 1]);
  hand.scene.history.undo();
  addObjectNode(hand.click([3, 1]).box.tab, 'Unit');
  hand.drag([
    [6, 6],
    [8, 8],
  ]);
  expect(hand.objects.map(placeOf)).toEqual([
    [1.5, 1.5],
    [3.5, 1.5],
    [8.5, 8.5],
  ]);
  selectRows(hand.stamp([1]).box.tab, [objectRow(hand.objects[0].id)]);
  expect(hand.box.settings.tool).toBe('select');
});
