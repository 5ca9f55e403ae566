import { testData } from '@isorama/harness';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import * as isorama from '../index';
import type { Tile, Transaction } from '../index';
import { disk } from '../scene.testkit';
import { meaningOf } from './random-edits.testkit';

const folder = testData('tiled-maps');
const names = folder ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
const holders = names.filter(
  (name) =>
    /\.ts[xj]$/.test(name) ||
    (/\.(tm[xj]|json)$/.test(name) &&
      /tilewidth[^]*tilewidth/.test(readFileSync(join(folder!, name), 'utf8'))),
);

/** Each edit, and the words that are all it may add to a file. */
const EDITS: Record<string, [(tx: Transaction, tile: Tile) => void, RegExp]> = {
  property: [
    (tx, { ref }) => isorama.setProperty(tx, ref, 'zebra', 7),
    /^(propert(y|ies)|name|type|int|value|zebra)$/,
  ],
  animation: [
    (tx, { ref, id, animation }) =>
      tx.set(ref, { animation: [...animation, { tileId: id, durationMs: 70 }] }),
    /^(animation|frame|tileid|duration)$/,
  ],
  shape: [
    (tx, tile) =>
      isorama.setShapes(tx, tile, [...tile.shapes, { x: 1, y: 2, width: 3, height: 4 }]),
    /^(objectgroup|objects?|draworder|index|[xy]|width|height|name|type|rotation|opacity|visible|true)$/,
  ],
  terrain: [
    (tx, { tileset, id }) => {
      const set = isorama.addWangSet(tx, tileset, 'zebra', 'edge');
      isorama.addWangColor(tx, tileset, set, 'zebra');
      isorama.labelWangTiles(tx, tileset, set, new Map([[id, [1, 0, 1, 0, 0, 0, 0, 0]]]));
    },
    /^(wang\w+|name|zebra|type|edge|colors?|ff|d|probability|tileid)$/,
  ],
};

/** What is left of each text once their common start and end are taken off. */
function difference(before: string, after: string): [removed: string, added: string] {
  const [a, b] = [before, after].map((text) => text.split(/([A-Za-z]+|\d+|[^])/).filter(Boolean));
  let [start, end] = [0, 0];
  while (start < a.length && a[start] === b[start]) start++;
  while (end < Math.min(a.length, b.length) - start && a.at(-1 - end) === b.at(-1 - end)) end++;
  return [a.slice(start, a.length - end).join(''), b.slice(start, b.length - end).join('')];
}

/** Before them, any save of a map with Isorama's nodes adds its format's version. */
const fromTilesets = (text: string) => text.slice(Math.max(0, text.indexOf('<tileset')));

describe.skipIf(!folder)('real tilesets', () => {
  test.each(holders)('each in %s has only its edit in the diff', async (name) => {
    const path = join(folder!, name);
    const text = readFileSync(path, 'utf8');
    const open = (content: string) => {
      const read = (file: string) =>
        file === path ? Promise.resolve(Buffer.from(content)) : disk.read(file);
      const project = new isorama.Project({ read });
      return /\.ts[xj]$/.test(name) ? project.openTileset(path) : project.openScene(path);
    };
    const tilesetsOf = (document: isorama.Scene | isorama.TilesetDocument) =>
      (document instanceof isorama.Scene ? document.tilesets : [document])
        .map(({ tileset }) => tileset)
        .filter((tileset) => tileset.document === document);
    const document = await open(text);
    expect(tilesetsOf(document).length).toBeGreaterThan(0);

    for (const index of tilesetsOf(document).keys()) {
      for (const [kind, [edit, words]] of Object.entries(EDITS)) {
        const { tiles } = tilesetsOf(document)[index];
        document.edit(kind, (tx) => edit(tx, tiles[tiles.length >> 1]));
        const edited = document.serialize();
        const [removed, added] = difference(fromTilesets(text), fromTilesets(edited));
        // An element that was empty loses its closing slash.
        expect(removed, kind).toMatch(/^\s*\/?$/);
        const others = added
          .match(/[a-z]+/gi)!
          .filter((word) => !/^(tiles?|tileset|id)$/.test(word));
        expect(
          others.filter((word) => !words.test(word)),
          kind,
        ).toEqual([]);
        if (index === 0)
          expect(meaningOf(tilesetsOf(await open(edited))[0])).toEqual(
            meaningOf(tilesetsOf(document)[0]),
          );
        document.history.undo();
      }
    }
    expect(document.serialize() === text).toBe(true);
  });
});
