import {
  addLayer,
  addTileset,
  createMapLike,
  relativePath,
  RULES_FILE,
  rulesFileOf,
} from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import { openText, releaseText } from '../code/code-tab';
import { folderOf } from '../model';
import { currentLayer } from '../nodes/layers';
import { writeScene } from '../nodes/new-scene';
import type { Toolbox } from '../toolbox/toolbox';

const SIZE = { width: 24, height: 24 };

/** Writes an empty rule map for the current layer, lists it in the scene's rules, and opens it. */
export async function createRuleMap(box: Toolbox, path: string): Promise<void> {
  const { editor, scene } = box;
  const list = (await rulesFileOf(scene)) ?? folderOf(scene.path) + RULES_FILE;
  if (!/\.txt$/i.test(list)) {
    throw new InputError(
      `The Tiled project names one rule map, ${list}. To have more, list them in a ${RULES_FILE} and name that.`,
    );
  }
  const special = await editor.project.openTileset(':/automap-tiles.tsx');
  const target = currentLayer(box, 'tilelayer')?.name ?? 'Ground';
  await writeScene(editor, path, createMapLike(scene.map, SIZE), (tx) => {
    for (const { tileset } of [...scene.tilesets, special])
      if (!tileset.missing) addTileset(tx, tileset);
    for (const kind of ['input', 'output'])
      addLayer(tx, 'tilelayer', { name: `${kind}_${target}` });
  });

  const line = `${relativePath(list, path)}\n`;
  if (editor.state.getState().entries.some((entry) => entry.path === editor.listed(list))) {
    const document = await openText(editor, editor.listed(list));
    // An earlier filter would hold for the new line too.
    const unfiltered = /^\s*\[.*\]\s*$/m.test(document.text) ? '[*]\n' : '';
    document.setText(
      'Add rule map',
      document.text.replace(/[^\n]$/, '$&\n').concat(unfiltered, line),
    );
    await editor.disk.save(document);
    releaseText(editor, document);
  } else {
    await editor.files.write(list, line, null);
  }
  await editor.open(path);
  editor.output.notice(
    `Paint what to look for on input_${target}, and what it becomes on output_${target}.`,
  );
}
