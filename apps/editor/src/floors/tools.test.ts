import { allLayers, cellNoise, compileLevel, layerRef } from '@isorama/scene';
import { expect, test } from 'vitest';
import { lastMessage } from '../model/starter.testkit';
import { nameOfTile } from '../nodes/floor-art';
import { flightsOf, lawn, rowOn, terrace, tileLayer } from './floors.testkit';

test('a platform is one step: a floor on top, and solid ground beneath', async () => {
  const hand = await lawn();
  const { steps, scene } = hand;
  const before = scene.serialize();
  hand
    .press('P')
    .hold([
      [2, 2],
      [5, 5],
    ])
    .press('Escape');
  expect(hand.steps).toEqual(steps);

  hand.drag([
    [2, 2],
    [5, 5],
  ]);
  expect(hand.steps).toEqual([...steps, 'Raise platform']);
  expect([rowOn(hand, 0, 3), rowOn(hand, 1, 3)]).toEqual(['..####......', '  ....      ']);
  expect(nameOfTile(scene.tile(tileLayer(hand, 'Platform sides', 0).cells.get(2, 2)))).toBe(
    'platform side',
  );
  expect(tileLayer(hand, 'Ground', 1).cells.get(2, 2)).toBe(1);

  hand.drag(
    [
      [6, 3],
      [9, 3],
    ],
    { alt: true },
  );
  expect(hand.steps.at(-1)).toBe('Raise bridge');
  expect([rowOn(hand, 0, 3), rowOn(hand, 1, 3)]).toEqual(['..####......', '  ........  ']);
  scene.history.undo();
  scene.history.undo();
  expect(scene.serialize()).toEqual(before);
});

test('a tileset with no art for it still raises one, and a block in hand becomes its sides', async () => {
  const hand = await lawn(false);
  const { box, scene } = hand;
  box.choose('platform');
  hand.stamp([18]).drag([
    [1, 1],
    [2, 1],
  ]);
  expect([rowOn(hand, 0, 1, 4), rowOn(hand, 1, 1, 4)]).toEqual(['.##.', ' .. ']);
  expect(tileLayer(hand, 'Ground', 1).cells.get(1, 1)).toBe(18);
  expect(scene.tilesets).toHaveLength(1);

  scene.history.undo();
  box.view!.riseOf = (gid) => (gid === 2 ? 0.5 : 0);
  hand.stamp([2]).click([1, 1]);
  expect(tileLayer(hand, 'Platform sides', 0).cells.get(1, 1)).toBe(2);
  expect(scene.floors.get(1)?.offset.y).toBe(-0.5 * scene.map.tileHeight);
});

test('a platform goes on another, and only where there is ground', async () => {
  const hand = (await terrace()).press('PageUp', 'P').drag([
    [5, 3, 1],
    [7, 3, 1],
  ]);
  expect([1, 2].map((floor) => rowOn(hand, floor, 3, 8))).toEqual(['  ...#  ', '     .  ']);
});

test('stairs are one step from either end, and snap to where their art fits', async () => {
  const hand = await terrace();
  const { steps, scene } = hand;
  for (const ends of [
    [
      [8, 3, 0],
      [4, 3, 1],
    ],
    [
      [4, 3, 1],
      [8, 3, 0],
    ],
  ] as const) {
    hand.press('K').drag(ends);
    expect(hand.steps).toEqual([...steps, 'Add stairs']);
    expect(flightsOf(hand)).toEqual([
      [
        [9, 3, 0],
        [5, 3, 1],
      ],
    ]);
    const { cells } = tileLayer(hand, 'Flights', 0);
    expect([8, 7, 6].map((x) => nameOfTile(scene.tile(cells.get(x, 3))))).toEqual(
      [1, 2, 3].map((part) => `stairs -x ${part}`),
    );
    scene.history.undo();
  }
  hand.drag(
    [
      [8, 3],
      [4, 4, 1],
    ],
    { ctrl: true },
  );
  expect(flightsOf(hand)).toEqual([
    [
      [8, 3, 0],
      [4, 4, 1],
    ],
  ]);
  expect(tileLayer(hand, 'Flights', 0)).toBeUndefined();

  hand.run('tool.ladder').drag([
    [3, 7],
    [3, 4, 1],
  ]);
  expect(compileLevel(scene).stairs?.[1]).toMatchObject({
    from: { y: 6.5 },
    to: { y: 5.5 },
    cost: 3,
    isLadder: true,
  });
});

test('a drag shows the floor above, and one that ends on no other floor adds nothing', async () => {
  const hand = (await terrace()).press('PageDown', 'K');
  const { steps } = hand;
  expect(
    hand
      .hold([
        [9, 3],
        [5, 3, 1],
      ])
      .box.preview().floor,
  ).toBe(1);
  hand.press('Escape').drag([
    [9, 3],
    [9, 9],
  ]);
  expect(lastMessage(hand.editor)).toMatch(/another floor/);
  expect(hand.steps).toEqual(steps);
});

test('stairs to a locked floor are refused whole', async () => {
  const hand = await terrace();
  const { scene } = hand;
  scene.edit('Lock', (tx) => tx.set(layerRef(scene.floors.get(1)!.groups[0].id), { locked: true }));
  const before = scene.serialize();
  expect(() =>
    hand.press('K').drag([
      [9, 3],
      [5, 3, 1],
    ]),
  ).toThrow('"Floor 1" is locked');
  expect(scene.serialize()).toEqual(before);
});

test('a flight is deleted, duplicated and pasted whole', async () => {
  const hand = (await terrace())
    .press('K')
    .drag([
      [9, 3],
      [5, 3, 1],
    ])
    .press('Q');
  const flight = [
    [9, 3, 0],
    [5, 3, 1],
  ];
  hand.press('$mod+C', '$mod+D');
  expect(flightsOf(hand)).toEqual([flight, flight]);
  hand.scene.history.undo();

  hand.hover([7, 5]);
  hand.press('$mod+V');
  expect(flightsOf(hand)).toEqual([
    flight,
    [
      [9, 5, 0],
      [5, 5, 1],
    ],
  ]);
  hand.scene.history.undo();

  hand.click([5, 3, 1]).press('Delete');
  expect([hand.objects, rowOn(hand, 0, 3)]).toEqual([[], '..####......']);
  hand.scene.history.undo();
  expect([flightsOf(hand), rowOn(hand, 0, 3)]).toEqual([[flight], '..#######...']);
});

test('the probe takes its ends on any floors, and goes by the stairs', async () => {
  const hand = (await terrace()).press('M').click([11, 3]).click([2, 3, 1]);
  const verdict = () => hand.box.preview().marks?.find((mark) => mark.kind === 'text')?.text;
  expect(verdict()).toBe('No way through');
  hand
    .press('K')
    .drag([
      [9, 3],
      [5, 3, 1],
    ])
    .box.leave();
  expect(verdict()).toBe(`${(5 + Math.sqrt(17)).toFixed(2)} cells, 1 flight`);
});

test('any run of gestures keeps the current layers on the current floor, and undoes to the start', async () => {
  const hand = await lawn();
  const { scene, tab } = hand.box;
  const [before, { length }] = [scene.serialize(), hand.steps];
  const seed = Number(process.env.ISORAMA_TEST_SEED ?? 1);
  let draws = 0;
  const below = (limit: number) => Math.floor(cellNoise(seed, draws++, 0) * limit);
  const place = () => [below(12), below(12), below(3)] as const;
  const deeds = [
    () => hand.press('P').drag([place(), place()], { alt: below(2) === 0 }),
    () => hand.run(['tool.stairs', 'tool.ramp', 'tool.ladder'][below(3)]).drag([place(), place()]),
    () => hand.press(['PageUp', 'PageDown', 'End'][below(3)]),
    () => hand.press('Digit1').click(place()),
    () => hand.press(['Shift+PageUp', 'Shift+PageDown', '$mod+D', '$mod+X', '$mod+V'][below(5)]),
    () => hand.selected.length > 0 && hand.press('Q', 'Delete'),
    () => hand.run(below(2) ? 'floor.add-above' : 'floor.add-below'),
    () => tab.setLayer(allLayers(scene.map).at(-below(allLayers(scene.map).length))!.id),
    () => hand.steps.length > length && scene.history.undo(),
    () => scene.history.redo(),
  ];
  for (let turn = 0; turn < 300; turn++) {
    deeds[below(deeds.length)]();
    const { floor, layerId, tileLayerId, objectLayerId } = tab.state.getState();
    const layers = [layerId, tileLayerId, objectLayerId].flatMap((id) => id ?? []);
    expect(scene.floors.get(floor)).toBeDefined();
    for (const id of layers)
      expect([!!scene.layer(id), scene.floors.ofLayer({ id })]).toEqual([true, floor]);
  }
  expect(flightsOf(hand).length).toBeGreaterThan(0);
  scene.history.goTo(length);
  expect(scene.serialize()).toEqual(before);
});

test('stairs with no art say which tile they looked for', async () => {
  const hand = await lawn(false);
  hand.press('P').drag([
    [2, 2],
    [5, 5],
  ]);
  hand.press('K').drag([
    [7, 3, 0],
    [5, 3, 1],
  ]);
  expect(hand.steps.at(-1)).toBe('Add stairs');
  expect(lastMessage(hand.box.editor)).toContain('is named "stairs -x 1"');
});
