import { InputError } from '@isorama/sim-core/error';
import { ROOT } from '../document/ops';
import { recordsOf } from '../document/records';
import type { Transaction } from '../document/transaction';
import { rebased, type SceneTransaction } from '../edits/tilesets';
import { tilesetFile } from '../format/records/tilesets';
import type { HasProperties, TilesetData } from '../model/types';
import { textPathsOfTiles } from '../nodes/text-paths';
import { relativePath } from '../project/paths';
import type { Tileset } from '../scene/tileset';
import { foldName } from '../settings/classes';
import { ProjectDocument } from '../settings/project-file';

/**
 * The change that renames a tileset, for every document that uses it: a project's rules for walls,
 * and furniture that borrows its pictures, know it by name.
 */
export function renamingTileset({ data, document, ref }: Tileset, name: string) {
  const old = data.name;
  if (name.trim() === '') throw new InputError('A tileset needs a name.');
  return (tx: Transaction): void => {
    if (tx.document === document) tx.set(ref, { name });
    if (tx.document instanceof ProjectDocument) {
      const isOurs = (named?: string) => named !== undefined && foldName(named) === foldName(old);
      const { nav } = tx.document.data;
      tx.set(ROOT, {
        nav: nav?.map((rule) => (isOurs(rule.tileset) ? { ...rule, tileset: name } : rule)),
      });
    }
    for (const [target, record] of recordsOf(tx.document.data)) {
      if (target.type !== 'tile' && target.type !== 'object') continue;
      const properties = (record as HasProperties).properties.map((one) =>
        /^picture\d+\.tileset$/i.test(one.name) && `${one.value}`.trim() === old
          ? { ...one, value: name }
          : one,
      );
      tx.set(target, { properties });
    }
  };
}

/** What a file at `path` must hold to be this embedded tileset. */
export function extractedData({ data, document }: Tileset, path: string): TilesetData {
  const texts = textPathsOfTiles(data, document.settings);
  return rebased(tilesetFile, data, document.path, path, document.settings, texts);
}

/** Has a map take a tileset from a file, in place of the one that it embeds. No gid changes. */
export function useTilesetFile(tx: SceneTransaction, firstGid: number, path: string): void {
  const index = tx.document.map.tilesets.findIndex((entry) => entry.firstGid === firstGid);
  tx.remove({ type: 'tileset', id: firstGid });
  tx.insert(ROOT, 'tilesets', { firstGid, source: relativePath(tx.document.path, path) }, index);
}
