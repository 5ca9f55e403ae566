import {
  allLayers,
  allObjects,
  isRenumbered,
  renumberTiles,
  Scene,
  type Document,
  type Renumbering,
} from '@isorama/scene';
import { editTogether } from '../files/linked-steps';
import { countOf, listOf } from '../model/names';
import type { TilesetTab } from '../model/tileset-tab';
import { editableHolders, putDownInks } from '../tiles/holders';

/** How many cells and objects of a document show a tile that would be gone. */
function lossesIn(document: Document, plan: Renumbering): number {
  if (!(document instanceof Scene)) return 0;
  let count = 0;
  const see = (gid = 0) => {
    const tile = document.tile(gid);
    if (tile && isRenumbered(tile.tileset, plan) && plan.newId(tile.id) === undefined) count++;
  };
  for (const layer of allLayers(document.map))
    if (layer.type === 'tilelayer') layer.cells.forEach((_x, _y, gid) => see(gid));
  for (const { gid } of allObjects(document.map)) see(gid);
  return count;
}

/** How many tiles of a sheet have data that would be cut off, or give way to another tile's. */
function droppedDataOf({ tileset, newId }: Renumbering): number {
  const labelled = tileset.wangSets.flatMap(({ tiles }) => tiles.map(({ tileId }) => tileId));
  const ids = new Set([...tileset.data.tiles.map(({ id }) => id), ...labelled]);
  const kept = new Set([...ids].flatMap((id) => newId(id) ?? []));
  return tileset.sheet ? ids.size - kept.size : 0;
}

/**
 * Gives tiles other ids in every file of the project, as one undo step. It asks first if that would
 * lose anything. Resolves to whether it was done.
 */
export async function renumberEverywhere(
  tab: TilesetTab,
  title: string,
  plan: () => Renumbering,
): Promise<boolean> {
  const { editor } = tab;
  const documents = await editableHolders(editor, tab.tileset);
  const trial = plan();
  const losses = documents
    .map((document) => ({ path: document.path, count: lossesIn(document, trial) }))
    .filter(({ count }) => count > 0);
  const total = losses.reduce((sum, { count }) => sum + count, 0);
  const dropped = droppedDataOf(trial);
  if (total + dropped > 0) {
    const paths = listOf(losses.map(({ path }) => path));
    const effects = [
      total > 0 && `That takes ${countOf(total, 'placed tile')} out of ${paths}.`,
      dropped > 0 &&
        `The properties, shapes, animation or terrain of ${countOf(dropped, 'tile')} would have no tile to go to.`,
    ];
    const choice = await editor.questions.ask(`${title}?`, effects.filter(Boolean).join(' '), [
      'Go Ahead',
      'Cancel',
    ]);
    if (choice !== 'Go Ahead') return false;
  }
  const chosen = plan();
  const { selected } = tab.state.getState();
  const changed = editTogether(editor, title, documents, (tx) => renumberTiles(tx, chosen));
  putDownInks(editor, documents);
  tab.select(selected.flatMap((id) => chosen.newId(id) ?? []));
  const others = changed.filter((one) => one !== tab.document).map(({ path }) => path);
  if (others.length > 0)
    editor.output.notice(
      `Renumbered the tiles in ${listOf(others)}. They are saved and undone with the tileset.`,
    );
  return true;
}
