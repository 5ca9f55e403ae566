import { addLayer, compileLevel, layerRef, setProperty } from '@isorama/scene';
import { expect, test } from 'vitest';
import { instanceScene } from '../nodes/instances';
import { wiringOf } from '../nodes/wiring';
import { blankHand } from '../tools/gestures.testkit';
import { selectNode } from '../wiring/pairs';
import { lawn, rowOn, terrace, tileLayer } from './floors.testkit';
import { setFloorRule, suggestedRule } from './rule';

test('a floor is added in one step, with layers to work on, and its undo goes back down', async () => {
  const hand = await lawn();
  const { steps, scene } = hand;
  const { tab } = hand.box;
  const ground = hand.layer;
  hand.run('floor.add-above');
  expect(hand.steps).toEqual([...steps, 'Add floor 1']);
  expect(scene.floors.get(1)?.offset).toEqual({ x: 0, y: -1.5 * scene.map.tileHeight });
  expect([tab.cut, hand.layer]).toEqual([1, tileLayer(hand, 'Ground', 1)]);
  scene.history.undo();
  expect([tab.floor, hand.layer]).toEqual([0, ground]);

  hand.run('floor.add-above');
  scene.edit('Lower it', (tx) =>
    tx.set(layerRef(scene.floors.get(1)!.groups[0].id), { offsetY: -40 }),
  );
  hand.run('floor.add-above').run('floor.add-below');
  expect(scene.floors.all.map(({ number, offset }) => [number, offset.y])).toEqual([
    [-1, 40],
    [0, 0],
    [1, -40],
    [2, -80],
  ]);
});

test('switching changes neither the file, nor undo, nor what plays', async () => {
  const hand = await terrace();
  const { scene, steps } = hand;
  const before = [scene.serialize(), compileLevel(scene)];
  const top = tileLayer(hand, 'Ground', 1);
  expect(hand.press('PageDown').box.tab.shows(top)).toBe(false);
  expect(hand.press('PageUp').layer).toBe(top);
  expect(hand.press('PageDown', 'End').box.tab.shows(top)).toBe(true);
  expect([scene.serialize(), compileLevel(scene)]).toEqual(before);
  expect(hand.steps).toEqual(steps);
});

test('a floor that is hidden in the file shows once a layer of it is chosen', async () => {
  const hand = await terrace();
  const { scene, tab } = hand.box;
  const top = tileLayer(hand, 'Ground', 1);
  scene.edit('Hide', (tx) => tx.set(layerRef(scene.parentOf(top.id)!.id), { visible: false }));
  expect(tab.shows(top)).toBe(false);
  tab.select({ layers: [top.id] });
  expect([tab.cut, tab.shows(top)]).toEqual([1, true]);
});

test('the tools work at the height of the floor', async () => {
  const hand = (await terrace()).press('PageUp');
  hand
    .stamp([1])
    .click([6, 2, 1])
    .press('R')
    .drag([
      [8, 2, 1],
      [9, 3, 1],
    ]);
  expect(rowOn(hand, 1, 2)).toBe('  ..... ..  ');
  hand
    .press('Digit1')
    .click([3, 3, 1])
    .press('Q')
    .drag([
      [3, 3, 1],
      [4, 3, 1],
    ]);
  hand.press('$mod+C').hover([2, 5, 1]);
  hand.press('$mod+V');
  expect(compileLevel(hand.scene).units).toMatchObject([
    { x: 4.5, y: 3.5, floor: 1 },
    { x: 2.5, y: 5.5, floor: 1 },
  ]);
});

test('a node keeps its cell on another floor, and the view goes with it', async () => {
  const hand = (await terrace()).press('PageUp', 'Digit1').click([3, 3, 1]).press('Q');
  const placeOf = () => compileLevel(hand.scene).units.map(({ x, y, floor }) => [x, y, floor]);
  hand.press('Shift+PageDown');
  expect([placeOf(), hand.box.tab.cut]).toEqual([[[3.5, 3.5, undefined]], 0]);
  hand.scene.history.undo();
  expect([placeOf(), hand.box.tab.cut]).toEqual([[[3.5, 3.5, 1]], 1]);
});

test('what is cut away, or lies under a floor, cannot be picked', async () => {
  const hand = await terrace();
  const picked = (...place: [number, number, number]) =>
    hand
      .press('Q', 'Escape')
      .click(place)
      .selected.map(({ name }) => name);
  hand.run('place.label').click([2, 2]).click([9, 9]);
  hand.press('PageUp').run('place.label').click([5, 5, 1]);
  expect(picked(2, 2, 0)).toEqual([]);
  hand.drag([
    { x: -9, y: 6 },
    { x: 25, y: 9 },
  ]);
  expect(hand.selected.map(({ name }) => name)).toEqual(['Label 3']);
  // A dimmed floor is still there to be clicked, where it can be seen.
  expect([picked(9, 9, 0), hand.box.tab.cut]).toEqual([['Label 2'], 0]);
  expect(picked(5, 5, 1)).toEqual([]);
  expect(picked(2, 2, 0)).toEqual(['Label']);
  expect(hand.press('PageUp').selected).toEqual([]);
});

test('selected cells are those of the floor in view, and are pasted on the one then in view', async () => {
  const hand = await terrace();
  hand
    .press('PageDown', 'B', 'S')
    .drag([
      [5, 2],
      [7, 2],
    ])
    .press('$mod+C');
  hand.press('PageUp', '$mod+V').click([8, 8, 1]);
  expect([rowOn(hand, 0, 8), rowOn(hand, 1, 8)]).toEqual(['............', '       #..  ']);
});

test('with all floors shown, selected cells are those of them all, and each lands on its own', async () => {
  const hand = (await terrace()).press('PageUp', 'PageDown', 'End', 'B', 'S');
  hand
    .drag([
      [5, 2],
      [6, 2],
    ])
    .press('$mod+C', '$mod+V')
    .click([9, 8]);
  expect([rowOn(hand, 0, 8), rowOn(hand, 1, 8)]).toEqual(['........#...', '        .   ']);
});

test('an instance brings its floors, and its stairs are drawn at their heights', async () => {
  const house = (await terrace()).press('K').drag([
    [9, 3],
    [5, 3, 1],
  ]);
  const hand = (await blankHand({}, [], house)).run('floor.add-above');
  const { box, scene, editor } = hand;
  await instanceScene(editor, box.tab, house.scene.path, { x: 6, y: 6 });
  await editor.project.settled();
  expect(box.stack.floors.map(({ number }) => number)).toEqual([0, 1, 2]);
  const wiring = wiringOf(scene);
  const [{ from, to }] = wiring.wires;
  expect([from, to!].map((end) => wiring.tileOf(end))).toEqual([
    { x: 9.5, y: 3.5, floor: 1 },
    { x: 5.5, y: 3.5, floor: 2 },
  ]);

  selectNode(box.tab, to!.key);
  expect(box.tab.cut).toBe(2);
  hand.press('Digit1').click([3, 3, 2]);
  expect(compileLevel(scene).units).toMatchObject([{ x: 3.5, y: 3.5, floor: 2 }]);
  expect(scene.floors.get(2)?.offset).toEqual({ x: 0, y: -3 * scene.map.tileHeight });
});

test('a group that is given a floor takes the view with it', async () => {
  const hand = (await terrace()).press('PageUp');
  const { scene, tab } = hand.box;
  const [{ id }] = scene.floors.get(1)!.groups;
  tab.select({ layers: [id] });
  scene.edit('Set floor', (tx) => setProperty(tx, layerRef(id), 'floor', 4));
  expect([tab.cut, hand.layer]).toEqual([4, tileLayer(hand, 'Ground', 4)]);
  scene.edit('Reset floor', (tx) => setProperty(tx, layerRef(id), 'floor', undefined));
  expect(tab.floor).toBe(0);
});

test('sibling groups of one class are offered as floors, by the property that tells them apart', async () => {
  const { scene, editor } = await lawn();
  const addGroups = (name: string) =>
    scene.edit('Add groups', (tx) => {
      for (const storey of [3, 0]) {
        const id = addLayer(tx, 'group', { class: name });
        addLayer(tx, 'tilelayer', {}, layerRef(id));
        setProperty(tx, layerRef(id), 'ghosts', 2, 'int');
        setProperty(tx, layerRef(id), 'index', storey, 'int');
      }
    });
  addGroups('Decor');
  expect(suggestedRule(scene)).toBeUndefined();
  addGroups('Storey');
  expect(suggestedRule(scene)).toEqual({ class: 'Storey', property: 'index' });
  await setFloorRule(editor, scene, suggestedRule(scene));
  await editor.project.settled();
  expect(scene.floors.all.map(({ number }) => number)).toEqual([0, 3]);
  expect(suggestedRule(scene)).toBeUndefined();
});
