import { allLayers, allObjects, createMapLike, Region, ROOT, setProperty } from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import { latticeOf, rectAround } from '../../geometry/lattice';
import { minus } from '../../geometry/plane';
import { kindOf } from '../../model';
import { writeScene } from '../../nodes/new-scene';
import type { Cutout } from '../../toolbox/held';
import type { Toolbox } from '../../toolbox/toolbox';
import { hasCells } from './chosen';
import { cellsOf, cutOut, layCutout } from './cutout';
import { ensureLayers } from './destinations';
import { takeUp } from './stamp-tool';

// A saved stamp is a small scene, so it follows renamed files and renumbered tiles as any does.

export const STAMP_FOLDER = 'stamps';

export const isStamp = (path: string) => kindOf(path) === 'scene' && /(^|\/)stamps\//i.test(path);

export async function saveStamp({ editor, scene }: Toolbox, cutout: Cutout, path: string) {
  const { toAxial, fromAxial } = latticeOf(scene.map);
  const used = rectAround(cellsOf(cutout).map(fromAxial));
  // A staggered map keeps its shape only when it moves by two rows or columns.
  const corner = scene.grid.linear ? used : { x: used.x & ~1, y: used.y & ~1 };
  const [width, height] = [used.x + used.width - corner.x, used.y + used.height - corner.y];
  await writeScene(editor, path, createMapLike(scene.map, { width, height }), (tx) => {
    const trails = cutout.layers.map(({ trail }) => trail);
    const step = minus(toAxial({ x: 0, y: 0 }), toAxial(corner));
    layCutout(tx, cutout, ensureLayers(tx, trails, { layers: [] }), { twists: [], step });
    // It is no level, so `check` must not ask for its ground.
    setProperty(tx, ROOT, 'instanceOnly', true);
  });
  editor.output.notice(`Saved ${path}. It is under Stamps in the Tiles panel.`);
}

/** Takes up all of a scene, to lay copies of it. */
export async function takeUpScene(box: Toolbox, path: string): Promise<void> {
  const source = await box.editor.project.openScene(path);
  const ids = allObjects(source.map).map(({ id }) => id);
  const layers = allLayers(source.map).filter(hasCells);
  const cutout = cutOut(source, layers, Region.ofRect(source.bounds()), ids);
  if (!cutout) throw new InputError(`${path} has no tiles or objects to stamp.`);
  takeUp(box, cutout);
}
