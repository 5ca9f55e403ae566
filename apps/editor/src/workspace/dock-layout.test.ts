import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { defaultLayout, show, storedLayout, tabsetOf } from './dock-layout';

test('docks stay as they were left when a release adds or drops a panel', () => {
  const file = new URL('../../released/0.1.0/folder/layout.json', import.meta.url);
  const docks = { inspector: 'right', history: 'lower-left', tiles: 'bottom', added: 'bottom' };
  const panels = Object.entries(docks).map(([id, dock]) => ({ id, title: id, dock }));
  const model = storedLayout(panels, JSON.parse(readFileSync(file, 'utf8')))!;
  expect(tabsetOf(model, 'history')).toBe(tabsetOf(model, 'inspector'));
  expect(tabsetOf(model, 'added')).toBe(tabsetOf(model, 'tiles'));
  expect([model.getNodeById('output'), storedLayout(panels, { layout: 7 })]).toEqual([
    undefined,
    undefined,
  ]);
});

test('an editor that was closed during Play opens with no empty panel in front', () => {
  const panels = [
    { id: 'scene', dock: 'left' },
    { id: 'live', dock: 'left', opensBehind: 'scene' },
    { id: 'inspector', dock: 'right' },
    { id: 'walls', dock: 'right' },
    { id: 'match', dock: 'right', opensBehind: 'inspector' },
  ].map((panel) => ({ ...panel, title: panel.id }));
  const left = defaultLayout(panels, 1366, 768);
  show(left, panels, 'live');
  show(left, panels, 'walls');
  const model = storedLayout(panels, left.toJson());
  const frontBeside = (id) => model.getNodeById(id).getParent().getSelectedNode().getId();
  expect(['live', 'match'].map(frontBeside)).toEqual(['scene', 'walls']);
});
