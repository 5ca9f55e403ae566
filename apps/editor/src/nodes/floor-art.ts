import {
  addLayer,
  layerRef,
  propertiesOf,
  ROOT,
  setProperty,
  type HasProperties,
  type Scene,
  type SceneTransaction,
  type Tile,
  type TileLayer,
  type Tileset,
} from '@isorama/scene';
import { fileNameOf, type Editor } from '../model';
import { groupBy } from '../model/group-by';
import { currentTile } from '../model/tile-names';
import type { Toolbox } from '../toolbox/toolbox';
import { homeOnFloor, layersOnFloor } from './floor-edits';

// The tools find their tiles by the property `name`, so any tileset can offer them.

/** The starter art's stairs and platforms. It joins a scene when one of its tiles is first laid. */
const SPARE_FILE = 'heights.tsj';

const spares = new WeakMap<Editor, Tileset>();

/** Reads the project's spare tileset, so that it is at hand for the first gesture. */
export async function readyArt({ editor }: Toolbox): Promise<void> {
  const { path } =
    editor.state.getState().entries.find((entry) => fileNameOf(entry.path) === SPARE_FILE) ?? {};
  if (path === undefined) spares.delete(editor);
  else spares.set(editor, (await editor.project.openTileset(path)).tileset);
}

export const nameOfTile = (tile: Tile | undefined) =>
  `${tile?.properties.value('name') ?? ''}`.toLowerCase();

const byName = new WeakMap<Tileset, Map<string, Tile[]>>();

/** The tiles of this name in the first tileset that has any. */
export function tilesNamed({ editor, scene }: Toolbox, name: string): Tile[] {
  const spare = spares.get(editor);
  const { width, height, orientation } = spare?.data.grid ?? {};
  const { map } = scene;
  const fits =
    orientation === map.orientation && width === map.tileWidth && height === map.tileHeight;
  const own = scene.tilesets.map(({ tileset }) => tileset);
  for (const tileset of spare && fits ? [...own, spare] : own) {
    const named = byName.get(tileset) ?? groupBy(tileset.tiles, nameOfTile);
    byName.set(tileset, named);
    const tiles = named.get(name);
    if (tiles) return tiles.map(currentTile);
  }
  return [];
}

export const isSorted = (layer: HasProperties) => propertiesOf(layer).value('ySort') === true;

export const tileLayersOn = (scene: Scene, floor: number): TileLayer[] =>
  layersOnFloor(scene, floor).filter((layer) => layer.type === 'tilelayer');

/**
 * A floor's tile layer of this name. One that is added goes just under those that are sorted with
 * the units, since only neighbours are sorted together, and is given `flags`.
 */
export function artLayerOn(
  tx: SceneTransaction,
  floor: number,
  fields: { name: string; tintColor?: string },
  flags: readonly ('ySort' | 'solid')[],
): number {
  const scene = tx.document;
  const known = tileLayersOn(scene, floor).find(({ name }) => name === fields.name);
  if (known) return known.id;
  const layers = layersOnFloor(scene, floor);
  const sorted = layers.find(isSorted) ?? layers.find(({ type }) => type === 'objectgroup');
  const parent = sorted && scene.parentOf(sorted.id);
  const home: ReturnType<typeof homeOnFloor> = sorted
    ? [parent ? layerRef(parent.id) : ROOT, (parent ?? scene.map).layers.indexOf(sorted)]
    : homeOnFloor(tx, floor);
  const id = addLayer(tx, 'tilelayer', fields, ...home);
  for (const flag of flags) setProperty(tx, layerRef(id), flag, true);
  return id;
}
