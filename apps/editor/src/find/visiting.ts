import { cellsWithTile, Scene, TilesetDocument, type Use } from '@isorama/scene';
import { openAny } from '../files/reading-apart';
import type { Editor } from '../model';
import { openTilesetTab } from '../model/tileset-tab';
import { visitOf, type Visit } from '../model/visit';
import { finderOf, type Results } from './finder';

/** A row of the Find panel: a use, or a file that cannot be read. */
export interface Row {
  path: string;
  use?: Use;
  fault?: string;
}

const rowLists = new WeakMap<Results, Row[]>();

export function rowsOf(results: Results | undefined): Row[] {
  if (!results) return [];
  const rows =
    rowLists.get(results) ??
    results.files.flatMap(({ path, uses, fault }): Row[] =>
      fault ? [{ path, fault }] : uses.map((use) => ({ path, use })),
    );
  rowLists.set(results, rows);
  return rows;
}

/** Opens a row's file and shows its use. On a tile layer, `number` is which cell; -1 is the last. */
export async function goToRow(editor: Editor, index: number, number = 0): Promise<void> {
  const finder = finderOf(editor);
  const { results } = finder.state.getState();
  const { path, use } = rowsOf(results)[index] ?? {};
  if (!results || path === undefined) return;
  const visit = visitOf(editor);
  visit.setState({ index, cells: undefined });
  const document = await openAny(editor.project, path);
  if (!use) return;
  const { ref } = use;

  if (ref.type === 'tile' || ref.type === 'tileset' || document instanceof TilesetDocument) {
    const firstGid = ref.type === 'tile' ? ref.tileset : ref.type === 'tileset' && ref.id;
    const { tileset } =
      document instanceof Scene
        ? (document.tilesetAt(firstGid || 0) ?? {})
        : (document as TilesetDocument);
    return (
      tileset && openTilesetTab(editor, tileset, { selected: ref.type === 'tile' ? [ref.id] : [] })
    );
  }
  if (document.kind.name === 'template') {
    editor.state.setState({ chosenFiles: [path] });
    return editor.showPanel.emit('files');
  }
  const tab = (await editor.open(path)) && editor.tab;
  if (!tab || tab.scene !== document) return;

  const layer = ref.type === 'layer' ? tab.scene.layer(ref.id) : undefined;
  const objects = ref.type === 'object' && tab.scene.object(ref.id) ? [ref.id] : [];
  if (results.query.kind === 'tile' && layer?.type === 'tilelayer') {
    const region = cellsWithTile(tab.scene, layer, results.query.tile, results.scope?.region);
    if (region.size === 0) return;
    tab.setLayer(layer.id);
    return showCell(editor, { scene: tab.scene, layerId: layer.id, region }, number);
  }
  finder.isVisiting = true;
  tab.select({ objects, layers: layer ? [layer.id] : [] });
  finder.isVisiting = false;
  // After the viewport has turned to that scene.
  setTimeout(() => editor.reveal.emit({ objects }));
}

function showCell(
  editor: Editor,
  cells: Omit<Required<Visit>['cells'], 'number' | 'at'>,
  wanted: number,
) {
  const number = (wanted + cells.region.size) % cells.region.size;
  const floor = cells.scene.floors.ofLayer({ id: cells.layerId });
  let left = number;
  for (const [y, from, to] of cells.region.runs()) {
    left -= to - from;
    if (left >= 0) continue;
    const at = { x: to + left, y };
    visitOf(editor).setState({ cells: { ...cells, number, at } });
    return void setTimeout(() => editor.reveal.emit({ at: { x: at.x + 0.5, y: y + 0.5, floor } }));
  }
}

/** Goes to the next use or the one before, cell by cell on a tile layer. */
export async function stepThroughUses(editor: Editor, way: 1 | -1): Promise<void> {
  const { index, cells } = visitOf(editor).getState();
  const { length } = rowsOf(finderOf(editor).state.getState().results);
  const next = cells && cells.scene === editor.tab?.scene ? cells.number + way : -1;
  if (cells && next >= 0 && next < cells.region.size) return showCell(editor, cells, next);
  const from = index < 0 && way < 0 ? 0 : index;
  await goToRow(editor, (from + way + length) % length, way > 0 ? 0 : -1);
}
