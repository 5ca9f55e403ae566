import { addLayer, allLayers } from '@isorama/scene';
import { expect, test, vi } from 'vitest';
import { lastMessage } from '../model/starter.testkit';
import { blankHand, Hand } from '../tools/gestures.testkit';
import { createRuleMap } from './new-rule-map';

/** A scene whose one rule, made in the editor and not saved, puts tile 2 to the right of tile 1. */
async function withRule() {
  const hand = await blankHand();
  const { editor, scene } = hand;
  scene.edit('Add', (tx) => addLayer(tx, 'tilelayer', { name: 'Ground' }));
  await createRuleMap(hand.box, 'scenes/rules/shade.tmj');
  const rules = new Hand(editor, hand.files);
  const paint = (layer: number, x: number, gid: number) =>
    rules.scene.edit('Paint', (tx) => tx.setCell(allLayers(rules.scene.map)[layer].id, x, 0, gid));
  paint(0, 0, 1);
  paint(1, 1, 2);
  await editor.open(scene.path);
  return { hand, paint };
}

test('Automap runs on the scene or the selected cells, as one step', async () => {
  const { hand } = await withRule();
  expect(hand.files.text('scenes/rules.txt')).toBe('rules/shade.tmj\n');
  hand
    .stamp([1])
    .click([0, 0])
    .click([3, 0])
    .press('S')
    .drag([
      [2, 0],
      [4, 1],
    ]);
  await hand.editor.run('automap.run');
  expect([hand.picture(5, 1), lastMessage(hand.editor)]).toEqual([
    ['1..12'],
    'The rules applied in 1 place.',
  ]);
  await hand.press('Escape').editor.run('automap.run');
  expect([hand.picture(5, 1), hand.steps.slice(-2)]).toEqual([['12.12'], ['Automap', 'Automap']]);
});

test('while drawing, rules join the stroke’s step, and follow an edit to their map', async () => {
  const { hand, paint } = await withRule();
  await hand.editor.run('automap.while-drawing');
  hand.stamp([1]).drag([
    [0, 0],
    [0, 1],
  ]);
  expect([hand.picture(3, 2), hand.steps.at(-1)]).toEqual([['12.', '12.'], 'Paint']);
  hand.scene.history.undo();
  expect(hand.layer.cells.count).toBe(0);

  paint(1, 1, 3);
  hand.click([0, 0]);
  await vi.waitFor(() => expect(hand.picture(3, 1)).toEqual(['13.']));
});

test('with no rules, or broken ones, it says why and stays off', async () => {
  const { editor, files, box } = await blankHand();
  await editor.run('automap.while-drawing');
  expect(lastMessage(editor)).toContain('has no automapping rules');
  files.put('scenes/rules.txt', '# ours\nlost.tmx');
  await vi.waitFor(async () => {
    await editor.run('automap.while-drawing');
    expect(lastMessage(editor)).toMatch(/^scenes\/rules.txt, line 2: .*scenes\/lost.tmx/);
  });
  expect(box.preferences.automap).toBe(false);
});
