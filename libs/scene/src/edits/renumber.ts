import { objectRef, ROOT } from '../document/ops';
import type { Transaction } from '../document/transaction';
import { bareGid } from '../model/gid';
import type { Point } from '../model/plane';
import { sameValue } from '../model/same-value';
import { allObjects } from '../model/tree';
import type {
  Extensible,
  HasProperties,
  JsonObject,
  MapObject,
  TileData,
  TilesetData,
  WangSet,
} from '../model/types';
import { foldPath, resolvePath } from '../project/paths';
import { TemplateDocument } from '../scene/asset-documents';
import type { ResizedSheet } from '../scene/resized-sheet';
import { Scene } from '../scene/scene';
import { tileReferencesIn, type TileReference } from '../scene/tile-references';
import type { Tileset } from '../scene/tileset';
import { foldName } from '../settings/classes';
import { ProjectDocument } from '../settings/project-file';
import { append, endOf, remapGids, type SceneTransaction } from './tilesets';

/** New ids for a tileset's tiles. */
export interface Renumbering {
  readonly tileset: Tileset;
  /** Undefined for a tile that is gone. */
  newId(id: number): number | undefined;
  /** How many gids the tileset needs afterwards. */
  readonly span: number;
  /** Where several tiles become one, it has the data of the one whose claim is the highest. */
  claim?(id: number): number;
  /** A tile's record as it must be for its new picture. */
  carry?(tile: TileData): TileData;
  /** The new size of its tiles over the old, which tile objects follow. */
  readonly scale?: Point;
  /** What else changes in the tileset. */
  readonly fields?: Partial<Omit<TilesetData, 'tiles'>>;
}

function sizeFields({ after }: ResizedSheet) {
  const { width: imageWidth, height: imageHeight, columns, rows } = after;
  return { imageWidth, imageHeight, columns, tileCount: columns * rows };
}

/** In the document that holds the tileset, accepts its image's size and changes no tile's id. */
export function recordSheetSize(tx: Transaction, resized: ResizedSheet): void {
  tx.set(resized.tileset.ref, sizeFields(resized));
}

/** For a sheet whose image has another size. As in Tiled, a tile keeps its row and its column. */
export function planResize(resized: ResizedSheet): Renumbering {
  const { tileset, before, after } = resized;
  return {
    tileset,
    span: after.columns * Math.max(before.rows, after.rows),
    fields: sizeFields(resized),
    newId(id) {
      const [row, column] = [Math.floor(id / before.columns), id % before.columns];
      return column < after.columns ? row * after.columns + column : undefined;
    },
  };
}

/**
 * Makes each id that one document holds mean the picture that it meant before. Every document that
 * uses the tileset needs this once, and so does the one that holds it.
 */
export function renumberTiles(tx: Transaction, plan: Renumbering): void {
  const { document } = tx;
  renumberReferences(tx, plan);
  if (document === plan.tileset.document) renumberTileset(tx, plan);
  if (document instanceof Scene) renumberMap(tx as SceneTransaction, plan);
  if (document instanceof TemplateDocument) renumberTemplate(tx, document, plan);
  if (document instanceof ProjectDocument) renumberRules(tx, document, plan);
}

/** Files may name the tileset in another letter case, and each spelling is a document of its own. */
const isOurFile = (path: string | undefined, { tileset }: Renumbering) =>
  tileset.ref.type === 'root' && path !== undefined && foldPath(path) === foldPath(tileset.path);

export const isRenumbered = (other: Tileset | undefined, plan: Renumbering) =>
  !!other && (other.is(plan.tileset) || isOurFile(other.path, plan));

/** A tile object that states its size would otherwise stretch its new picture to the old one's. */
function scaled({ width, height }: MapObject, { scale }: Renumbering) {
  const times = (length: number | undefined, factor = 1) =>
    length && factor !== 1 ? Math.round(length * factor * 1e4) / 1e4 : length;
  return { width: times(width, scale?.x), height: times(height, scale?.y) };
}

function renumberTemplate(tx: Transaction, template: TemplateDocument, plan: Renumbering) {
  const {
    tileset,
    object: { gid },
  } = template.data;
  if (!gid || !tileset || !isOurFile(resolvePath(template.path, tileset.source), plan)) return;
  const from = bareGid(gid) - tileset.firstGid;
  const to = plan.newId(from);
  const moved = to === undefined ? undefined : gid + to - from;
  tx.set(template.ref, { gid: moved, ...scaled(template.data.object, plan) });
}

/** A project's rules for walls may name a tile by its id. */
function renumberRules(tx: Transaction, { data }: ProjectDocument, plan: Renumbering) {
  const nav = data.nav?.flatMap((rule) => {
    const isNamed = foldName(rule.tileset ?? '') === foldName(plan.tileset.data.name);
    if (rule.tile === undefined || !isNamed) return rule;
    const tile = plan.newId(rule.tile);
    return tile === undefined ? [] : { ...rule, tile };
  });
  tx.set(ROOT, { nav });
}

function renumberMap(tx: SceneTransaction, plan: Renumbering): void {
  const scene = tx.document;
  // A map may list one file twice.
  const ranges = scene.tilesets
    .filter(({ tileset }) => isRenumbered(tileset, plan))
    .map(({ firstGid }) => ({ firstGid, end: endOf(scene, firstGid) }));
  for (const object of allObjects(scene.map)) {
    const owner = object.gid ? scene.tilesetAt(object.gid) : scene.resolve(object).tile;
    if (isRenumbered(owner?.tileset, plan)) tx.set(objectRef(object.id), scaled(object, plan));
  }
  if (ranges.length === 0) return;

  // If it has outgrown its gids, it moves past the other tilesets.
  const roomy = ranges.find(({ firstGid, end }) => end - firstGid >= plan.span);
  const entry = tx.get({ type: 'tileset', id: ranges[0].firstGid });
  const first = roomy?.firstGid ?? append(tx, entry, plan.span);
  const change = (gid: number) => {
    const range = ranges.find(({ firstGid, end }) => gid >= firstGid && gid < end);
    if (!range) return gid;
    const id = plan.newId(gid - range.firstGid);
    return id === undefined ? 0 : first + id;
  };
  // An object whose tile was cut off stays, for the sake of its properties.
  for (const { id, gid } of allObjects(scene.map))
    if (gid && !change(bareGid(gid))) tx.set(objectRef(id), { gid: undefined });
  remapGids(tx, change);
  for (const { firstGid } of ranges)
    if (firstGid !== first) tx.remove({ type: 'tileset', id: firstGid });
}

function renumberTileset(tx: Transaction, plan: Renumbering): void {
  const { ref, data } = plan.tileset;
  const moved = <T extends { tileId: number }>(items: readonly T[]) =>
    items.flatMap((item) => {
      const tileId = plan.newId(item.tileId);
      return tileId === undefined ? [] : { ...item, tileId };
    });
  const withIcon = <T extends { tile?: unknown }>(item: T): T =>
    Number(item.tile) >= 0 ? { ...item, tile: plan.newId(Number(item.tile)) ?? -1 } : item;
  // Before Tiled 1.5, terrains and colours were in lists of their own.
  const legacy = ({ extra }: Extensible) =>
    extra &&
    Object.fromEntries(
      Object.entries(extra).map(([name, list]) => {
        const hasIcons = /^(terrains|edgecolors|cornercolors)$/.test(name) && Array.isArray(list);
        return [name, hasIcons ? (list as JsonObject[]).map(withIcon) : list];
      }),
    );

  /** Of those that become one tile, only the one with the best claim. */
  const heirs = <T>(items: readonly T[], idOf: (item: T) => number): T[] => {
    const best = new Map<number | undefined, T>();
    const claimOf = (item: T) => plan.claim?.(idOf(item)) ?? 0;
    for (const item of items) {
      const rival = best.get(plan.newId(idOf(item)));
      if (!rival || claimOf(item) > claimOf(rival)) best.set(plan.newId(idOf(item)), item);
    }
    best.delete(undefined);
    return [...best].sort(([a = 0], [b = 0]) => a - b).map(([, item]) => item);
  };

  const after = heirs(data.tiles, ({ id }) => id).map((tile) => ({
    ...(plan.carry?.(tile) ?? tile),
    id: Number(plan.newId(tile.id)),
    animation: moved(tile.animation),
  }));
  const wanted = new Map(after.map((tile) => [tile.id, tile]));
  const tileset = 'id' in ref ? ref.id : undefined;
  for (const tile of data.tiles.toReversed()) {
    if (sameValue(tile, wanted.get(tile.id))) wanted.delete(tile.id);
    else tx.remove({ type: 'tile', id: tile.id, tileset });
  }
  after.forEach((tile, index) => wanted.has(tile.id) && tx.insert(ref, 'tiles', tile, index));
  const wangSets = data.wangSets.map((set): WangSet => ({
    ...withIcon(set),
    colors: set.colors.map(withIcon),
    tiles: moved(heirs(set.tiles, ({ tileId }) => tileId)),
    ...(set.extra && { extra: legacy(set) }),
  }));
  tx.set(ref, { wangSets, extra: legacy(data), ...plan.fields });
}

/** Writes a reference anew with other ids. */
export function rewriteReference(
  tx: Transaction,
  { ref, property, rewritten }: TileReference,
  newId: Renumbering['newId'],
): void {
  const properties = (tx.get(ref) as HasProperties).properties.flatMap((one) =>
    one.name === property.name ? (rewritten(newId) ?? []) : one,
  );
  tx.set(ref, { properties });
}

function renumberReferences(tx: Transaction, plan: Renumbering): void {
  for (const reference of tileReferencesIn(tx.document)) {
    const { tileset, file, name } = reference.of;
    if (isRenumbered(tileset, plan) || isOurFile(file, plan) || name === plan.tileset.data.name)
      rewriteReference(tx, reference, (id) => plan.newId(id));
  }
}
