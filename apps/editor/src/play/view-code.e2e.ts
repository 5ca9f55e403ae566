import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { lawnProject, onScreen, patchAt, shareOf } from '../viewport/viewport.testkit';
import { button, useEditors } from '../walks/editor.testkit';

const editors = useEditors();

const viewWith = (line) => `
import { Actor, Color } from 'excalibur';
import { defineView } from 'isorama/excalibur';
document.body.dataset.ran = 'yes';
export default defineView({
  actors: { Hero: () => new Actor({ width: 300, height: 300, color: Color.Magenta }) },
  on: { taken: (scene, { node }) => (document.body.dataset.taken = node.object.name) },
  update(scene) { ${line} },
});`;

/** A scene of grass with these nodes, each as its name, class, cell and properties. */
function sceneWith(lawn, ...nodes) {
  const objects = nodes.map(([name, type, at, values = {}], index) => ({
    ...{ id: index + 1, name, type, point: true, visible: true },
    ...{ x: (at + 0.5) * lawn.tileheight, y: (at + 0.5) * lawn.tileheight },
    properties: Object.entries(values).map(([name, value]) => ({ name, type: 'string', value })),
  }));
  const layer = { id: 3, name: 'Nodes', type: 'objectgroup', opacity: 1, visible: true, objects };
  return JSON.stringify({ ...lawn, layers: [...lawn.layers, layer] });
}

test('Play runs a project’s view, outlives its faults, and follows an Exit', async () => {
  const { folder, path } = lawnProject();
  onTestFinished(folder.remove);
  const write = (name, text) => writeFileSync(join(folder.path, name), text);
  const lawn = JSON.parse(readFileSync(path, 'utf8'));
  write('isorama.json', JSON.stringify({ mainScene: 'scenes/lawn.tmj', view: 'view.ts' }));
  write('view.ts', viewWith(''));
  write(
    'scenes/lawn.tmj',
    sceneWith(
      lawn,
      ['Hero', 'Unit', 6, { role: 'survivor' }],
      ['Brass key', 'Pickup', 6, { kind: 'item', item: 'key' }],
      ['Stairs', 'Exit', 5, { scene: 'cellar.tmj', entrance: 'Foot' }],
    ),
  );
  write('scenes/cellar.tmj', sceneWith(lawn, ['Foot', 'Label', 9]));
  const { page, errors } = await editors.visit((await editors.serve(path)).url, {
    width: 1000,
    height: 600,
  });
  const body = page.locator('body');
  const isMagenta = (r, g, b) => r > 250 && g < 5 && b > 250;
  const showsActor = async () =>
    shareOf(await patchAt(page, { x: 7.5, y: 7.5 }, 8), isMagenta) > 0.9;
  expect([await showsActor(), await body.getAttribute('data-ran')]).toEqual([false, null]);

  await page.keyboard.press('Shift+F6');
  await expect.poll(showsActor).toBe(true);
  write('view.ts', viewWith('scene.nothing();'));
  await page.locator('.hud-problem').getByText('view.ts:8: TypeError').waitFor();
  write('view.ts', viewWith(''));
  await page.locator('.hud-problem').waitFor({ state: 'detached' });

  await button(page, 'Take over').first().click();
  await page.getByRole('group', { name: 'Items' }).getByText('key').waitFor();
  await page.locator('body[data-taken="Brass key"]').waitFor();
  await page.keyboard.down('w');
  const state = () =>
    onScreen(page, ({ editor: { play, tab } }) => [
      tab.path,
      play.match.state.getState().name,
      play.match.view.takenOver,
      play.match.view.frame.items,
    ]);
  await expect.poll(state).toEqual(['scenes/cellar.tmj', 'cellar', true, { key: 1 }]);
  await page.keyboard.up('w');
  await page.keyboard.press('F8');
  expect(errors).toEqual([]);
});
