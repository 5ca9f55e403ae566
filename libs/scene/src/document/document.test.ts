import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ANCIENT, ENDLESS, openSample, RICH, TILED_JSON } from '../format/samples.testkit';
import { addLayer, addObject, layerRef, objectRef, summarize } from '../index';
import type { Change, Op, TileLayer } from '../index';
import { contentOf } from '../scene.testkit';
import { applyEdit, randomEdits } from './random-edits.testkit';

const asJson = async (text: string) => (await openSample('a.tmx', text)).serialize('a.tmj');

describe.each([
  ['TMX', 'a.tmx', RICH],
  ['TMX with a BOM and CRLF', 'a.tmx', `\ufeff${RICH.replaceAll('\n', '\r\n')}`],
  ['old TMX', 'a.tmx', ANCIENT],
  ['infinite TMX', 'a.tmx', ENDLESS],
  ['Tiled’s TMJ', 'a.tmj', TILED_JSON],
  ['TMJ on one line', 'a.tmj', JSON.stringify(JSON.parse(await asJson(RICH)))],
  ['infinite TMJ', 'a.tmj', await asJson(ENDLESS)],
])('random edits of %s', (_, path, text) => {
  test('undo to the same bytes, redo to the same edits, and survive a save', async () => {
    const property = fc.asyncProperty(randomEdits, fc.boolean(), async (edits, merged) => {
      const scene = await openSample(path, text);
      const journal: Op[] = [];
      scene.subscribe(({ ops }) => journal.push(...JSON.parse(JSON.stringify(ops))));
      for (const edit of edits) applyEdit(scene, edit, merged ? 'one step' : undefined);
      const [edited, content] = [scene.serialize(), contentOf(scene)];

      const reopened = await openSample(path, edited);
      expect(contentOf(reopened)).toEqual(content);
      expect(reopened.serialize()).toBe(edited);

      while (scene.history.canUndo) scene.history.undo();
      expect([scene.serialize(), scene.dirty]).toEqual([text, false]);
      scene.history.goTo(scene.history.steps.length);
      expect(scene.serialize()).toBe(edited);

      const recovered = await openSample(path, text);
      recovered.apply('Recover', journal);
      expect(recovered.serialize()).toBe(edited);
    });
    await fc.assert(property, { numRuns: 60 });
  });
});

describe('a transaction', () => {
  test('that throws leaves no trace', async () => {
    const scene = await openSample('a.tmx', RICH);
    expect(() =>
      scene.edit('Break', (tx) => {
        tx.remove(layerRef(1));
        addObject(tx, 5, { name: 'new' });
        tx.move(layerRef(2), layerRef(2));
      }),
    ).toThrow('"Upper" cannot go inside itself.');
    expect(() => scene.edit('Add', (tx) => addObject(tx, 5, { x: NaN }))).toThrow(/finite/);
    expect([scene.serialize(), scene.history.canUndo]).toEqual([RICH, false]);
  });

  test('tells listeners just what changed, and one that changes nothing is no step', async () => {
    const scene = await openSample('a.tmx', RICH);
    const heard: Change[] = [];
    scene.subscribe((change) => heard.push(change));
    scene.edit('Nothing', (tx) => (tx.setCell(1, 0, 0, 1), tx.setCell(1, 99, 0, 1)));
    scene.edit(
      'Paint',
      (tx) => (tx.setCell(1, 2, 1, 3), tx.setCell(1, 3, 2, 3), addObject(tx, 6, {})),
    );
    expect(heard).toHaveLength(1);
    expect(heard[0].ops[0]).toEqual({ op: 'cells', layer: 1, cells: [2, 1, 1, 3, 3, 2, 0, 3] });
    expect(summarize(heard[0].ops)).toEqual({
      cells: new Map([[1, { x: 2, y: 1, width: 2, height: 2 }]]),
      objects: new Set([8]),
      layers: new Set(),
      structure: false,
      tilesets: false,
      root: false,
    });
  });
});

describe('history', () => {
  test('makes one step of a gesture, which can be cancelled', async () => {
    const scene = await openSample('a.tmx', RICH);
    const drag = (merge: object) => {
      for (const x of [1, 2, 3]) scene.edit('Move', (tx) => tx.set(objectRef(1), { x }), { merge });
    };
    drag({});
    const second = {};
    scene.edit('Paint', (tx) => tx.setCell(1, 0, 0, 9), { merge: second });
    expect(scene.history.steps.map(({ name }) => name)).toEqual(['Move', 'Paint']);
    scene.history.cancel(second);
    expect([(scene.layer(1) as TileLayer).cells.get(0, 0), scene.history.canRedo]).toEqual([
      1,
      false,
    ]);
    scene.history.undo();
    expect(scene.resolve(scene.object(1)!).x).toBe(64);
  });

  test('is clean only at the content that was written', async () => {
    const scene = await openSample('a.tmx', RICH);
    const add = () => scene.edit('Add', (tx) => addLayer(tx, 'group'));
    add();
    const { done } = scene.save();
    add();
    done();
    expect(scene.dirty).toBe(true);
    scene.history.undo();
    expect(scene.dirty).toBe(false);
    scene.history.undo();
    add();
    expect(scene.dirty).toBe(true);
  });
});
