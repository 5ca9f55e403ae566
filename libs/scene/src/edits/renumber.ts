import { objectRef, ROOT, type Ref } from '../document/ops';
import type { Transaction } from '../document/transaction';
import { formatTileIds, parseTileIds } from '../furniture/notation';
import { bareGid } from '../model/gid';
import { allObjects } from '../model/tree';
import type { Extensible, HasProperties, JsonObject, WangSet } from '../model/types';
import { resolvePath } from '../project/paths';
import { TemplateDocument, TilesetDocument } from '../scene/asset-documents';
import { sourced, type PropertySet } from '../scene/property-set';
import type { ResizedSheet } from '../scene/resized-sheet';
import { Scene } from '../scene/scene';
import { isTilesetFile, type Tile } from '../scene/tileset';
import { foldName } from '../settings/classes';
import { ProjectDocument } from '../settings/project-file';
import { importTileset, portable, remapGids, type SceneTransaction } from './tilesets';

/** As in Tiled, a tile keeps its row and its column. Undefined if that column was cut off. */
function newId({ before, after }: ResizedSheet, id: number): number | undefined {
  const [row, column] = [Math.floor(id / before.columns), id % before.columns];
  return column < after.columns ? row * after.columns + column : undefined;
}

/** In the document that holds the tileset, accepts its image's size and changes no tile's id. */
export function recordSheetSize(tx: Transaction, { tileset, after }: ResizedSheet): void {
  const { width: imageWidth, height: imageHeight, columns, rows } = after;
  tx.set(tileset.ref, { imageWidth, imageHeight, columns, tileCount: columns * rows });
}

/**
 * Makes each id of a resized sheet that one document holds mean the picture that it meant before.
 * Every document that uses the tileset needs this once, and so does the one that holds it.
 */
export function renumberTiles(tx: Transaction, resized: ResizedSheet): void {
  const { document } = tx;
  renumberFurniture(tx, resized);
  if (document === resized.tileset.document) renumberTileset(tx, resized);
  if (document instanceof Scene) renumberMap(tx as SceneTransaction, resized);
  if (document instanceof TemplateDocument) renumberTemplate(tx, document, resized);
  if (document instanceof ProjectDocument) renumberRules(tx, document, resized);
}

function renumberTemplate(tx: Transaction, template: TemplateDocument, resized: ResizedSheet) {
  const {
    tileset,
    object: { gid },
  } = template.data;
  if (!gid || !tileset || resolvePath(template.path, tileset.source) !== resized.tileset.path)
    return;
  const from = bareGid(gid) - tileset.firstGid;
  const to = newId(resized, from);
  tx.set(template.ref, { gid: to === undefined ? undefined : gid + to - from });
}

/** A project's rules for walls may name a tile by its id. */
function renumberRules(tx: Transaction, { data }: ProjectDocument, resized: ResizedSheet) {
  const nav = data.nav?.flatMap((rule) => {
    const isOurs = foldName(rule.tileset ?? '') === foldName(resized.tileset.data.name);
    if (rule.tile === undefined || !isOurs) return rule;
    const tile = newId(resized, rule.tile);
    return tile === undefined ? [] : { ...rule, tile };
  });
  tx.set(ROOT, { nav });
}

function renumberMap(tx: SceneTransaction, resized: ResizedSheet): void {
  const scene = tx.document;
  const { before, after } = resized;
  const entry = scene.tilesets.find(({ tileset }) => tileset.is(resized.tileset));
  if (!entry) return;
  // This moves it past the other tilesets, if it has outgrown its gids.
  const span = after.columns * Math.max(before.rows, after.rows);
  const first = importTileset(tx, { ...portable(entry.tileset), span }, span - 1);
  const owner = scene.tilesetAt(first)?.tileset;
  const change = (gid: number) => {
    const at = scene.tilesetAt(gid);
    if (!at || at.tileset !== owner) return gid;
    const id = newId(resized, gid - at.firstGid);
    return id === undefined ? 0 : first + id;
  };
  // An object whose tile was cut off stays, for the sake of its properties.
  for (const { id, gid } of allObjects(scene.map))
    if (gid && !change(bareGid(gid))) tx.set(objectRef(id), { gid: undefined });
  remapGids(tx, change);
}

function renumberTileset(tx: Transaction, resized: ResizedSheet): void {
  const { ref, data } = resized.tileset;
  const moved = <T extends { tileId: number }>(items: readonly T[]) =>
    items.flatMap((item) => {
      const tileId = newId(resized, item.tileId);
      return tileId === undefined ? [] : { ...item, tileId };
    });
  const withIcon = <T extends { tile?: unknown }>(item: T): T =>
    Number(item.tile) >= 0 ? { ...item, tile: newId(resized, Number(item.tile)) ?? -1 } : item;
  // Before Tiled 1.5, terrains and colours were in lists of their own.
  const legacy = ({ extra }: Extensible) =>
    extra &&
    Object.fromEntries(
      Object.entries(extra).map(([name, list]) => {
        const hasIcons = /^(terrains|edgecolors|cornercolors)$/.test(name) && Array.isArray(list);
        return [name, hasIcons ? (list as JsonObject[]).map(withIcon) : list];
      }),
    );

  const tiles = [...data.tiles];
  const tileset = 'id' in ref ? ref.id : undefined;
  for (const { id } of tiles) tx.remove({ type: 'tile', id, tileset });
  for (const tile of tiles) {
    const id = newId(resized, tile.id);
    if (id !== undefined)
      tx.insert(ref, 'tiles', { ...tile, id, animation: moved(tile.animation) });
  }
  const wangSets = data.wangSets.map((set): WangSet => ({
    ...withIcon(set),
    colors: set.colors.map(withIcon),
    tiles: moved(set.tiles),
    ...(set.extra && { extra: legacy(set) }),
  }));
  tx.set(ref, { wangSets, extra: legacy(data) });
  recordSheetSize(tx, resized);
}

/** A tile, an object or a template, with all the properties that it has from anywhere. */
interface Piece {
  readonly ref: Ref;
  readonly class: string;
  readonly properties: PropertySet;
  readonly tile?: Tile;
}

function piecesIn({ document }: Transaction): Piece[] {
  if (document instanceof TemplateDocument) {
    const { ref, tile, data, path, settings } = document;
    const className = data.object.class || (tile?.class ?? '');
    const lists = [tile?.properties.all() ?? [], sourced(data.object, path, 'own')];
    const properties = settings.propertiesOf(className, 'object', ...lists);
    return [{ ref, tile, class: className, properties }];
  }
  const scene = document instanceof Scene ? document : undefined;
  const tilesets = scene?.tilesets ?? (document instanceof TilesetDocument ? [document] : []);
  const tiles = tilesets.flatMap(({ tileset }) =>
    tileset.document === document
      ? tileset.data.tiles.flatMap(({ id }) => tileset.tile(id) ?? [])
      : [],
  );
  const objects = scene ? allObjects(scene.map).map((object) => scene.resolve(object)) : [];
  return [
    ...tiles.map((tile) => ({ ...tile, tile })),
    ...objects.map((object) => ({ ...object, ref: objectRef(object.id) })),
  ];
}

/** Furniture lists the tiles of its angles and its pictures by id. */
function renumberFurniture(tx: Transaction, resized: ResizedSheet): void {
  const { tileset } = resized;
  for (const { ref, class: className, properties: all, tile } of piecesIn(tx)) {
    if (tx.document.settings?.nodeTypeOf(className)?.name !== 'Furniture') continue;
    const listsOurs = (name: string) => {
      const named = `${all.value(`${name}.tileset`) ?? ''}`.trim();
      if (!named) return tile?.tileset.is(tileset);
      return isTilesetFile(named)
        ? all.path(`${name}.tileset`) === tileset.path
        : named === tileset.data.name;
    };
    const properties = (tx.get(ref) as HasProperties).properties.map((property) => {
      const name = foldName(property.name);
      const ids =
        /^(tiles|picture\d+)$/.test(name) && listsOurs(name) && parseTileIds(`${property.value}`);
      if (!ids) return property;
      const value = formatTileIds(
        ids.map((one) => {
          const id = one && newId(resized, one.id);
          return one && id !== undefined ? { ...one, id } : undefined;
        }),
      );
      return { ...property, type: 'string' as const, value };
    });
    tx.set(ref, { properties });
  }
}
