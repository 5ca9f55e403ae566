import { createMap, layerRef, objectRef, setProperty } from '@isorama/scene';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { addLayerNode, addObjectNode, deleteSelection } from '../nodes/edits';
import { Editor } from './editor';
import { startRecovery, type MemoryDrafts } from './memory-drafts.testkit';
import type { MemoryProject } from './memory-project.testkit';
import {
  answer,
  ARENA,
  lastMessage,
  layerNamed,
  objectNamed,
  starterProject,
} from './starter.testkit';

/** A page that has started on what earlier pages left in `entries`. */
async function startPage(files: MemoryProject, entries: MemoryDrafts, alive: string[] = []) {
  const editor = new Editor(files);
  const { page, recovery } = await startRecovery(editor, entries, alive);
  await editor.open(ARENA);
  const tab = editor.tab!;
  const rename = (name: string) =>
    tab.scene.edit('Rename', (tx) => tx.set(layerRef(tab.scene.map.layers[0].id), { name }));
  return { editor, recovery, page, tab, scene: tab.scene, rename };
}

afterEach(() => void vi.useRealTimers());

test('after any edits, undos and saves, a crash loses nothing that was written down', async () => {
  const step = fc.tuple(
    fc.constantFrom(
      'paint',
      'flood',
      'nudge',
      'unit',
      'layer',
      'delete',
      'undo',
      'redo',
      'save',
      'flush',
      'crash',
    ),
    fc.nat(500),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 30 }), async (steps) => {
      const files = starterProject();
      let entries: MemoryDrafts = {};
      let page = await startPage(files, entries);
      for (const [what, number] of [...steps, ['crash', 0] as const]) {
        const { scene, tab, editor, recovery } = page;
        const ground = layerNamed(scene, 'Ground').id;
        if (what === 'paint')
          scene.edit('Paint', (tx) => tx.setCell(ground, number % 24, number % 23, number % 100));
        if (what === 'flood') {
          const { id } = objectNamed(scene, 'Survivor');
          scene.edit('Drag', (tx) => {
            for (let x = 0; x < 21_000; x++) tx.set(objectRef(id), { x: x / 16 + number });
          });
        }
        if (what === 'nudge') {
          const { id } = objectNamed(scene, number % 3 ? 'Survivor' : 'Camera');
          scene.edit('Nudge', (tx) => tx.set(objectRef(id), { [number % 4 ? 'x' : 'y']: number }));
        }
        if (what === 'unit') addObjectNode(tab, 'Unit');
        if (what === 'layer') addLayerNode(tab, 'tilelayer');
        if (what === 'delete') deleteSelection(tab);
        if (what === 'undo' || what === 'redo') scene.history[what]();
        if (what === 'save') await editor.disk.save(scene);
        if (what === 'flush' || what === 'crash') recovery.flush();
        if (what !== 'crash') continue;
        vi.spyOn(editor.disk, 'compare').mockResolvedValue();
        page = await startPage(files, (entries = { ...entries }));
        expect(JSON.parse(page.scene.serialize())).toEqual(JSON.parse(scene.serialize()));
        expect(page.editor.disk.isUnsaved(page.scene)).toBe(editor.disk.isUnsaved(scene));
      }
      await page.editor.disk.save(page.scene);
      page.recovery.flush();
      expect(entries).toEqual({});
    }),
    { numRuns: 15 },
  );
});

test('edits that never pause are still written down within a second', async () => {
  const [files, entries] = [starterProject(), {}];
  const { rename } = await startPage(files, entries);
  vi.useFakeTimers();
  for (let ms = 0; ms <= 5000; ms += 50) {
    rename(`${ms}`);
    vi.advanceTimersByTime(50);
  }
  vi.useRealTimers();
  const { scene } = await startPage(files, entries);
  expect(Number(scene.map.layers[0].name)).toBeGreaterThan(4000);
});

test('an edited tileset and a scene that was never saved come back', async () => {
  const [files, entries] = [starterProject(), {}];
  const first = await startPage(files, entries);
  const { document, tiles } = first.scene.tilesets[0].tileset;
  document.edit('Set nav', (tx) => setProperty(tx, tiles[0].ref, 'nav', 'slow'));
  await first.editor.project.createScene('new.tmx', createMap({ width: 7 }));
  first.recovery.flush();

  const { editor, scene } = await startPage(files, entries);
  expect(scene.tilesets[0].tileset.tiles[0].properties.value('nav')).toBe('slow');
  for (const unsaved of editor.disk.state.getState().unsaved) await editor.disk.save(unsaved);
  expect(files.text('new.tmx')).toContain('width="7"');
  expect(files.text(document.path)).toBe(document.serialize());
});

test('a tab that is still open keeps its draft to itself', async () => {
  const [files, entries] = [starterProject(), {}];
  const first = await startPage(files, entries);
  first.rename('Mine');
  first.recovery.flush();
  const second = await startPage(files, entries, [first.page]);
  expect(second.editor.disk.state.getState().unsaved).toEqual([]);
  expect(JSON.stringify(entries)).toContain('Mine');
});

test('recovered edits ask before they replace a file that changed meanwhile', async () => {
  const [files, entries] = [starterProject(), {}];
  const first = await startPage(files, entries);
  first.rename('Mine');
  first.recovery.flush();
  files.contents.set(
    ARENA,
    new TextEncoder().encode(files.text(ARENA).replace('"Survivor"', '"Theirs"')),
  );
  const { editor, scene } = await startPage(files, entries);
  expect(layerNamed(scene, 'Mine')).toBeDefined();
  await answer(editor, 'Load from disk');
  await editor.disk.compare();
  expect([objectNamed(scene, 'Theirs').name, entries]).toEqual(['Theirs', {}]);
});

test('a damaged draft does not stop the editor', async () => {
  const damaged = (key, snapshot) => ({ key, snapshot, edits: '' });
  const entries = { a: damaged('a', '{"pa'), b: damaged('b', 'null') };
  const { scene } = await startPage(starterProject(), entries);
  expect([scene.dirty, Object.keys(entries)]).toEqual([false, ['a', 'b']]);
});

test('of two closed tabs, the one edited last opens, and the other waits until it can be kept', async () => {
  const [files, entries] = [starterProject(), {}];
  const tabs = [await startPage(files, entries), await startPage(files, entries)];
  vi.useFakeTimers({ toFake: ['Date'] });
  for (const [index, name] of [
    [0, 'Begun first'],
    [1, 'Older'],
    [0, 'Newer'],
  ] as const) {
    vi.advanceTimersByTime(1000);
    tabs[index].rename(name);
    tabs[index].recovery.flush();
  }
  vi.spyOn(files, 'keep').mockRejectedValueOnce(new Error('No room.'));
  const first = await startPage(files, entries);
  expect(lastMessage(first.editor)).toBe(
    `More unsaved edits to ${ARENA} wait for the next start. No room.`,
  );

  const { editor, scene, recovery } = await startPage(files, entries);
  expect(scene.map.layers[0].name).toBe('Newer');
  await Promise.all([
    editor.kept.getBack((await files.keptCopies())[0]),
    answer(editor, 'Restore'),
  ]);
  expect(files.text((await files.keptCopies())[0].file)).toContain('"Newer"');
  recovery.flush();
  expect((await startPage(files, entries)).scene.map.layers[0].name).toBe('Older');
});
