import {
  addLink,
  addObject,
  compileNodes,
  draftObject,
  objectRef,
  setProperty,
} from '@isorama/scene';
import { expect, test } from 'vitest';
import { itemsOf } from '../inspector/node-fields/item-value';
import { unsetMeaning } from '../inspector/unset-meanings';
import { unusedRows } from '../inspector/unused-rows';
import { saveSelectionAsScene } from '../nodes/instances';
import { matchRulesOf } from '../nodes/match-rules';
import { labelOfWire, wiringOf } from '../nodes/wiring';
import { startPlacing } from '../toolbox/placeables';
import { blankHand, type Hand } from '../tools/gestures.testkit';
import { rowsOf } from './dock/rows';
import { addVariant, canTurnInto, turnInto } from './new-nodes';
import { linkMarks } from './overlays/links';
import { routeMarks } from './overlays/routes';
import { connect } from './tools/connect';
import { startPicking } from './tools/pick';

/** Places each kind of node on its cell, and takes up the connecting tool. */
async function handWith(nodes: Record<string, [number, number]>) {
  const hand = await blankHand();
  for (const [id, cell] of Object.entries(nodes)) hand.run(`place.${id}`).click(cell);
  return hand.press('Escape', 'C');
}

const wiresOf = ({ scene }: Hand) =>
  wiringOf(scene).wires.map((wire) => `${wire.from.name}: ${labelOfWire(wire)}: ${wire.to?.name}`);
const offered = ({ box }: Hand) => box.settings.offer?.pairs.map(labelOfWire);
const named = (hand: Hand, name: string) => hand.objects.find((one) => one.name === name)!;
const set = (hand: Hand, name: string, property: string, value) =>
  hand.scene.edit('Set', (tx) => setProperty(tx, objectRef(named(hand, name).id), property, value));
const VIEW = {
  visible: { x: -1e5, y: -1e5, width: 2e5, height: 2e5 },
  pixel: 1,
  isSelected: () => false,
};
const textsOf = (marks) => marks.flatMap((mark) => (mark.kind === 'text' ? mark.text : []));
const [A, B, C, D] = [1, 4, 7, 10].map((x): [number, number] => [x, 2]);

test('a drag makes the only pair at once, and else offers them all, the likeliest first', async () => {
  const hand = await handWith({ switch: A, door: B, spawner: C, ending: D });
  hand.drag([A, D]);
  expect(wiresOf(hand)).toEqual(['Switch: used → reach: Ending']);
  expect(offered(hand.drag([C, D]))![0]).toBe('cleared → reach');
  expect(offered(hand.press('Escape').drag([A, B]))).toEqual([
    'used → open',
    'used → close',
    'used → toggle',
  ]);
  connect(hand.box, hand.box.settings.offer!.pairs[0]);
  expect(offered(hand.drag([A, B]))).toEqual(['used → close', 'used → toggle']);
  set(hand, 'Door', 'open', true);
  expect(offered(hand.drag([B, C]))![0]).toBe('closed → start');

  const steps = hand.steps;
  hand
    .press('Escape')
    .drag([B, A])
    .drag([A, D])
    .drag([A, [5, 9]])
    .hold([C, D])
    .press('Escape');
  expect([hand.steps, offered(hand)]).toEqual([steps, undefined]);
});

test('a switch that adds to a counter is used once, in the same undo step', async () => {
  const hand = await handWith({ switch: A, counter: B });
  connect(hand.drag([A, B]).box, hand.box.settings.offer!.pairs[0]);
  expect(compileNodes(hand.scene)).toMatchObject({
    switches: [{ once: true }],
    links: [{ action: 'add' }],
  });
  hand.scene.history.undo();
  expect(named(hand, 'Switch').source.properties).toEqual([]);
});

test('a route goes through the middles of cells, and a drag gives it to a unit', async () => {
  const hand = await handWith({ monster: A, variant: [1, 8] });
  hand.press('Digit7').click(B).click(C).click([7, 6]).press('Enter');
  hand
    .press('C')
    .drag([A, [5, 2]])
    .drag([[1, 8], A]);
  const { routes, units, variants } = compileNodes(hand.scene);
  expect(routes![0].points).toEqual([
    { x: 4.5, y: 2.5 },
    { x: 7.5, y: 2.5 },
    { x: 7.5, y: 6.5 },
  ]);
  expect(units[0]).toMatchObject({ route: routes![0].key, variant: variants![0].key });

  hand.press('Digit7').click([3, 9]).click([6, 9]).click([6, 11]).click([3, 9]);
  expect(textsOf(routeMarks(hand.scene, VIEW))).toEqual(['back and forth', 'loop']);
});

test('drags cross into and out of an instance, and deleting either end takes the link', async () => {
  const hand = await handWith({ switch: A, timer: B, ending: D });
  hand.box.tab.select({ objects: [named(hand, 'Timer').id] });
  await saveSelectionAsScene(hand.editor, hand.box.tab, 'scenes/room.tmj');
  connect(hand.drag([A, B]).box, hand.box.settings.offer!.pairs[0]);
  hand.drag([B, D]);
  const both = ['Switch: used → start: Timer', 'Timer: done → reach: Ending'];
  expect(wiresOf(hand)).toEqual(both);
  expect(hand.box.tab.selection.parts).toEqual(['4/1']);
  const rows = rowsOf(wiringOf(hand.scene), named(hand, 'room'));
  expect(rows.map(({ name }) => name)).toEqual(['Into it', 'Switch', 'Out of it', 'Ending']);

  for (const [name, left] of [
    ['room', []],
    ['Ending', [both[0]]],
  ] as const) {
    hand.box.tab.select({ objects: [named(hand, name).id] });
    expect(wiresOf(hand.press('Delete'))).toEqual(left);
    hand.scene.history.undo();
    expect(wiresOf(hand)).toEqual(both);
  }
});

test('picking takes only what fits, and Escape or another selection ends it', async () => {
  const hand = await handWith({ switch: A, door: B });
  const picked: string[] = [];
  const begin = () =>
    startPicking(hand.box, {
      what: 'a door',
      accepts: ({ type }) => type === 'Door',
      pick: ({ name }) => picked.push(name),
    });
  begin();
  hand.click(A).click(B).click(B);
  begin();
  hand.press('Escape').click(B);
  begin();
  hand.box.tab.select({});
  hand.click(B);
  expect([picked, hand.box.settings.tool]).toEqual([['Door'], 'select']);
});

test('a broken link is marked in the viewport, and listed under what it names', async () => {
  const hand = await handWith({ switch: A, door: D });
  set(hand, 'Switch', 'on.used.opn', 'Door');
  set(hand, 'Switch', 'on.pulled.open', 'Nothing');
  expect(textsOf(linkMarks(hand.scene, VIEW)).sort()).toEqual([
    'Broken: pulled → open',
    'Broken: used → opn',
  ]);
  const rows = rowsOf(wiringOf(hand.scene), named(hand, 'Switch'));
  expect(rows.map(({ name }) => name)).toEqual(['Signals', 'used', 'Door', 'pulled', 'Missing']);
  expect(rows[2].help).toContain('Did you mean "open"?');
});

test('thousands of links are a few strokes, and a drag does not read them again', async () => {
  const hand = await handWith({ timer: A });
  const { scene } = hand;
  scene.edit('Fill', (tx) => {
    for (let index = 0; index < 3000; index++) {
      const draft = draftObject(scene, { class: 'Timer', at: { x: index % 60, y: index / 60 } });
      const id = addObject(tx, scene.layerOf(1)!.id, draft);
      addLink(tx, { from: `${id}`, signal: 'done', to: `${id - 1}`, action: 'start' });
    }
  });
  const [wiring, marks] = [wiringOf(scene), linkMarks(scene, VIEW)];
  expect([wiring.wires.length, marks.length, marks[0].paths.length]).toEqual([3000, 1, 1500]);
  scene.edit('Move', (tx) => tx.set(objectRef(1), { x: 640 }));
  expect(wiringOf(scene)).toBe(wiring);
  expect(linkMarks(scene, VIEW)[0].paths[0]).not.toEqual(marks[0].paths[0]);
});

test('New Variant is one step, and unset rows tell what the scene makes of them', async () => {
  const hand = await handWith({ monster: A, spawner: B, switch: C, key: D, door: [1, 8] });
  const { config } = matchRulesOf(hand.scene)!;
  const meaning = (name, property) => unsetMeaning(named(hand, name), property, config);
  hand.box.tab.select({ objects: [1, 2] });
  addVariant(hand.box.tab);
  expect([hand.steps.at(-1), hand.selected[0].name]).toEqual(['New variant', 'Monster variant']);
  expect(wiresOf(hand)).toEqual([
    'Monster: variant: Monster variant',
    'Spawner: variant: Monster variant',
  ]);
  set(hand, 'Monster variant', 'health', 777);
  expect([meaning('Monster', 'health'), meaning('Spawner', 'autoStart')]).toEqual([777, 'on']);
  connect(hand.drag([C, B]).box, hand.box.settings.offer!.pairs[0]);
  expect([meaning('Spawner', 'autoStart'), meaning('Key', 'item')]).toEqual(['off', 'Key']);

  const unused = (name) => unusedRows([named(hand, name)]);
  expect(['Spawner', 'Key', 'Door'].map(unused)).toEqual([
    ['waveSeconds', 'waveGrowth'],
    [],
    ['takesKey', 'openTile'],
  ]);
  set(hand, 'Spawner', 'waves', 2);
  set(hand, 'Monster', 'carries', 'Gem, KEY');
  expect([unused('Spawner'), itemsOf(hand.scene)]).toEqual([['respawn'], ['Key', 'Gem']]);
});

test('a tile object turns into a door in one step, and keeps its tile', async () => {
  const hand = await blankHand();
  startPlacing(hand.box, { title: 'Tile', tile: hand.scene.tile(1) });
  const { tab } = hand.click(A).box;
  expect(canTurnInto(tab, 'Door')).toBe(true);
  turnInto(tab, 'Door');
  expect(hand.selected[0]).toMatchObject({ type: 'Door', name: 'Door', gid: 1 });
  expect([hand.steps.at(-1), canTurnInto(tab, 'Door')]).toEqual(['Turn into Door', false]);
  expect(compileNodes(hand.scene).doors![0].cells).toEqual([{ x: 1, y: 2 }]);
});
