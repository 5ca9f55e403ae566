import { InputError } from '@isorama/sim-core/error';
import { quote } from '@isorama/sim-core/text';
import type { Document } from '../document/document';
import { objectRef, ROOT } from '../document/ops';
import type { Transaction } from '../document/transaction';
import { rewriteReference } from '../edits/renumber';
import { tileInTemplate } from '../edits/templates';
import { useTileOrLike, type SceneTransaction } from '../edits/tilesets';
import { objectAnchor, positionFor } from '../geometry/objects';
import { regionOfCells } from '../model/cells';
import { bareGid, gidFlags, toggleFlags } from '../model/gid';
import type { Size } from '../model/plane';
import type { Region } from '../model/region';
import type { JsonObject, TileData, TileLayer } from '../model/types';
import { foldPath } from '../project/paths';
import { TemplateDocument, TilesetDocument } from '../scene/asset-documents';
import { Scene } from '../scene/scene';
import { tileReferencesIn, type TileReference } from '../scene/tile-references';
import type { Tile } from '../scene/tileset';
import type { Holder } from './holders';
import { isTilesetOf, keyOfTile, type Finding, type Substitute, type TileKey } from './query';

/** The cells of a layer that hold a tile, however it is flipped. */
export function cellsWithTile(
  scene: Scene,
  layer: TileLayer,
  key: TileKey,
  within?: Region,
): Region {
  const gids = scene.tilesets
    .filter(
      (entry) =>
        isTilesetOf(key, entry.tileset) && scene.tilesetAt(entry.firstGid + key.id) === entry,
    )
    .map(({ firstGid }) => firstGid + key.id);
  const isIt = (gid: number) => gids.includes(bareGid(gid));
  return within
    ? within.filter((x, y) => isIt(layer.cells.get(x, y)))
    : regionOfCells(layer.cells, isIt);
}

/** Finds where a tile is shown, and where a property names it by its id. */
export function tileFinder(document: Document, key: TileKey, within?: Region) {
  const place = ({ ref }: Pick<TileReference, 'ref'>) =>
    `${ref.type} ${'id' in ref && ref.id} ${'tileset' in ref ? (ref.tileset ?? '') : ''}`;
  const references = new Map<string, TileReference[]>();
  for (const one of tileReferencesIn(document))
    references.set(place(one), [...(references.get(place(one)) ?? []), one]);
  return (holder: Holder): Finding[] => {
    const own = references.get(place(holder)) ?? [];
    const naming = own.filter((one) => one.ids.includes(key.id) && refersTo(one, key));
    return [
      ...pictureUses(document, holder, key, own, within),
      ...naming.map((one) => referenceUse(holder, one, key)),
    ];
  };
}

const refersTo = ({ of: { tileset, file, name } }: TileReference, key: TileKey) =>
  tileset ? isTilesetOf(key, tileset) : file ? foldPath(file) === key.file : name === key.name;

/** An id means nothing in another tileset. */
function checkTileset(reference: TileReference, to: Tile): void {
  if (refersTo(reference, keyOfTile(to))) return;
  const [property, other] = [reference.property.name, quote(to.tileset.data.name)];
  throw new InputError(`${property} names tiles by their ids, which mean others in ${other}.`);
}

function referenceUse({ finding }: Holder, reference: TileReference, key: TileKey): Finding {
  const replace = (tx: Transaction, substitute: Substitute) => {
    const to = substitute as Tile;
    checkTileset(reference, to);
    rewriteReference(tx, reference, (id) => (id === key.id ? to.id : id));
  };
  return finding(`${reference.property.name} = ${reference.property.value}`, { replace });
}

function pictureUses(
  document: Document,
  holder: Holder,
  key: TileKey,
  references: readonly TileReference[],
  within?: Region,
): Finding[] {
  const { ref, record, object, finding } = holder;
  const ownTile = (change: (tx: Transaction, to: Tile) => void) =>
    finding('its tile', {
      replace(tx, to) {
        for (const one of references) if (one.of.tileset) checkTileset(one, to as Tile);
        change(tx, to as Tile);
      },
    });
  const isIt = (tile?: Tile): tile is Tile => tile?.id === key.id && isTilesetOf(key, tile.tileset);

  if (ref.type === 'tile') {
    const tileset =
      document instanceof Scene
        ? document.tilesetAt(ref.tileset ?? 0)?.tileset
        : (document as TilesetDocument).tileset;
    const isFrame = (record as TileData).animation.some(({ tileId }) => tileId === key.id);
    const isUsed = isFrame && ref.id !== key.id && tileset && isTilesetOf(key, tileset);
    return isUsed
      ? [finding('a frame of its animation', { kept: 'frames change in the tileset' })]
      : [];
  }
  if (document instanceof TemplateDocument) {
    const { tile } = document;
    if (ref.type !== 'object' || !isIt(tile)) return [];
    return [ownTile((tx, to) => inTemplate(tx, document, tile, to))];
  }
  if (!(document instanceof Scene)) return [];
  if (object && isIt(object.tile)) {
    const { id, source, tile } = object;
    if (!bareGid(source.gid ?? 0))
      return [finding('its tile', { kept: `it is from ${source.template}` })];
    return [ownTile((tx, to) => onObject(tx as SceneTransaction, id, tile, to))];
  }

  const layer = ref.type === 'layer' ? document.layer(ref.id) : undefined;
  if (
    layer?.type !== 'tilelayer' ||
    !document.tilesets.some(({ tileset }) => isTilesetOf(key, tileset))
  )
    return [];
  const cells = cellsWithTile(document, layer, key, within);
  const replace = (tx: Transaction, to: Substitute) => {
    const gid = useTileOrLike(tx as SceneTransaction, to as Tile);
    cells.forEach((x, y) =>
      tx.setCell(layer.id, x, y, toggleFlags(gid, gidFlags(layer.cells.get(x, y)))),
    );
  };
  const count = cells.size;
  const text = `${count.toLocaleString('en')} ${count === 1 ? 'cell' : 'cells'}`;
  return count > 0 ? [finding(text, { count, replace })] : [];
}

/** An object that was scaled is scaled as much with the other tile. */
function rescaled({ width, height }: Partial<Size>, from: Size, to: Size) {
  return {
    width: width && (width * to.width) / from.width,
    height: height && (height * to.height) / from.height,
  };
}

/** It goes on standing where it stood, whatever the other tile's size and alignment. */
function onObject(tx: SceneTransaction, id: number, from: Tile, to: Tile): void {
  const ref = objectRef(id);
  const now = () => tx.document.resolve(tx.get(ref));
  const [anchor, { flags, source }] = [objectAnchor(now()), now()];
  tx.set(ref, { gid: toggleFlags(useTileOrLike(tx, to), flags), ...rescaled(source, from, to) });
  const { x, y } = objectAnchor(now());
  if (x !== anchor.x || y !== anchor.y) tx.set(ref, positionFor(now(), anchor));
}

function inTemplate(tx: Transaction, { path, data, ref }: TemplateDocument, from: Tile, to: Tile) {
  const { tileset, gid } = tileInTemplate(path, to);
  const before = data.tileset as unknown as JsonObject;
  tx.run({ op: 'set', target: ROOT, field: 'tileset', before, after: tileset });
  tx.set(ref, {
    gid: toggleFlags(gid, gidFlags(data.object.gid ?? 0)),
    ...rescaled(data.object, from, to),
  });
}
