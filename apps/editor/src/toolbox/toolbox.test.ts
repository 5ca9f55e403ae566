import { allLayers, memoryFiles, openScene, Region, type Scene } from '@isorama/scene';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ARENA, openEditor, starterProject } from '../model/starter.testkit';
import { TOOL_ACTIONS } from '../tools/actions';
import { blankHand, handOn, type Hand } from '../tools/gestures.testkit';
import { startPlacing } from './placeables';

const coordinate = fc.integer({ min: -4, max: 56 }).map((quarters) => quarters / 4);
const places = fc.array(fc.record({ x: coordinate, y: coordinate }), {
  minLength: 1,
  maxLength: 4,
});
const seldom = fc.nat(4).map((roll) => roll === 0);
const keys = fc.record({ shift: seldom, ctrl: seldom, alt: seldom, secondary: seldom });

const AREA_STEPS = [
  ...['room', 'room', 'area.invert', 'area.all-layers', 'edit.copy', 'edit.cut', 'edit.paste'],
  ...['edit.paste-in-place', 'edit.flip-x', 'edit.turn', 'edit.erase-tiles'],
];

/** Something to do first, then a drag that ends well, is given up, or is interrupted. */
const gesture = fc.record({
  before: fc.array(
    fc.oneof(
      { weight: 5, arbitrary: fc.constantFrom(...TOOL_ACTIONS.map(({ id }) => id)) },
      { weight: 3, arbitrary: fc.constantFrom(...AREA_STEPS) },
      {
        weight: 2,
        arbitrary: fc.constantFrom('grass', 'water', 'wall', 'stamp', 'chair', 'all', 'one'),
      },
    ),
    { maxLength: 3 },
  ),
  places,
  keys,
  ending: fc.constantFrom('release', 'release', 'release', 'release', 'escape', 'undo'),
});

function prepare(hand: Hand, step: string) {
  const { box, scene, editor } = hand;
  const ids = hand.objects.map(({ id }) => id);
  if (step === 'stamp') hand.stamp([1, 2], [0, 3]);
  else if (step === 'room')
    box.choose('area', { area: Region.ofRect({ x: 2, y: 2, width: 9, height: 8 }) });
  else if (step === 'chair')
    startPlacing(box, { title: 'Chair', tile: scene.tilesets.at(-1)!.tileset.tile(0) });
  else if (step === 'all' || step === 'one')
    box.tab.select({ objects: step === 'all' ? ids : ids.slice(-1) });
  else if (!step.includes('.')) hand.terrain(step);
  else if (editor.action(step).enabled?.(editor)) hand.run(step);
}

function contentOf(scene: Scene) {
  return allLayers(scene.map).map((layer) => {
    if (layer.type === 'tilelayer') {
      const bounds = layer.cells.bounds();
      return [bounds, bounds && layer.cells.read(bounds).join()];
    }
    return (layer.type === 'objectgroup' ? layer.objects : []).map((one) => {
      const { id, name, x, y, width, height, rotation, gid, shape, points, properties } =
        scene.resolve(one);
      const values = properties.all().map((property) => `${property.name} ${property.value}`);
      return JSON.stringify([
        id,
        name,
        x,
        y,
        width,
        height,
        rotation,
        gid,
        shape,
        points,
        values.sort(),
      ]);
    });
  });
}

async function startOn(kind: string): Promise<Hand> {
  if (kind === 'the arena') return handOn();
  const [files, path] = [starterProject(), 'scenes/start.tmx'];
  if (kind === 'the arena as TMX')
    files.put(path, (await openEditor(files, [], ARENA)).scene.serialize(path));
  else {
    const parts = {
      orientation: 'staggered',
      staggerAxis: 'x',
      staggerIndex: 'even',
      infinite: true,
    } as const;
    files.put(
      path,
      (await blankHand(parts, ['ground', 'walls', 'furniture'])).scene.serialize(path),
    );
  }
  return handOn(path, files);
}

test.each(['the arena', 'the arena as TMX', 'an infinite staggered map with no layers'])(
  'after random gestures on %s, undoing all restores the file, redoing all restores the edits, and opening what was saved changes nothing',
  async (kind) => {
    const hand = await startOn(kind);
    const { scene, box, files } = hand;
    const original = files.text(scene.path);
    let stepsMade = 0;
    await fc.assert(
      fc.asyncProperty(fc.array(gesture, { minLength: 10, maxLength: 30 }), async (gestures) => {
        scene.history.goTo(0);
        box.choose('select');
        for (const { before, places, keys, ending } of gestures) {
          before.forEach((step) => prepare(hand, step));
          box.cancel();
          const { position } = scene.history;
          const text = ending === 'escape' && scene.serialize();
          hand.hover(places[0], keys);
          const dragging = hand.hold(places, keys).box.dragging;
          if (ending === 'escape') hand.press('Escape');
          if (ending === 'undo') scene.history.undo();
          box.release(hand.pointer(places.at(-1)!, keys));
          expect(scene.history.position).toBeLessThanOrEqual(position + 1);
          if (text && dragging) expect(scene.serialize()).toBe(text);
        }
        const [edited, { position }] = [scene.serialize(), scene.history];
        stepsMade += position;
        while (scene.history.canUndo) scene.history.undo();
        expect(scene.serialize()).toBe(original);
        while (scene.history.position < position) scene.history.redo();
        expect(scene.serialize()).toBe(edited);

        const saved = memoryFiles({ ...Object.fromEntries(files.contents), [scene.path]: edited });
        const reopened = await openScene(saved, scene.path);
        expect(reopened.serialize()).toBe(edited);
        expect(contentOf(reopened)).toEqual(contentOf(scene));
      }),
      { numRuns: 30 },
    );
    expect(stepsMade).toBeGreaterThan(100);
  },
);
