import fc from 'fast-check';
import * as isorama from '../index';
import type { Tileset, Transaction } from '../index';

const choices = fc.record({
  picks: fc.tuple(fc.nat(99), fc.nat(99), fc.nat(99)),
  wangId: fc.array(fc.nat(9), { minLength: 8, maxLength: 8 }),
  text: fc.constantFrom('a', 'Wall', 'two words', '"<&>\'', 'é🙂'),
  x: fc.integer({ min: -3, max: 20 }),
  y: fc.integer({ min: 1, max: 12 }),
});
type Choices = typeof choices extends fc.Arbitrary<infer T> ? T : never;

function targetsOf(tileset: Tileset, { picks }: Choices) {
  const { tiles, wangSets } = tileset;
  const index = picks[2] % (wangSets.length || 1);
  const [tile, other] = [tiles[picks[0] % tiles.length], tiles[picks[1] % tiles.length]];
  const set = wangSets.at(index);
  return { tileset, tile, other, index, set, color: 1 + (picks[1] % (set?.colors.length ?? 0)) };
}

type Edit = (tx: Transaction, it: Choices & ReturnType<typeof targetsOf>) => unknown;

const label: Edit = (tx, { tileset, tile, other, index, set, wangId }) => {
  const colors = wangId.map((one) => one % ((set?.colors.length ?? 0) + 1));
  const labels = new Map([tile, other].map(({ id }) => [id, colors]));
  if (set) isorama.labelWangTiles(tx, tileset, index, labels);
};

const TILESET_EDITS: Record<string, Edit> = {
  class: (tx, { tile, text }) => tx.set(tile.ref, { class: text }),
  property: (tx, { tile, text, x }) => isorama.setProperty(tx, tile.ref, text, x),
  animate: (tx, { tile, other, y }) =>
    tx.set(tile.ref, { animation: [tile, other].map(({ id }) => ({ tileId: id, durationMs: y })) }),
  shape(tx, { tile, x, y, picks }) {
    const corners = [0, 1, 2].map((i) => ({ x: x + i * y, y: i === 1 ? y : 0.5 }));
    const box = { x, y, width: y, height: 3 };
    const shapes = [box, { ...box, shape: 'ellipse' } as const, isorama.polygonThrough(corners)];
    isorama.setShapes(tx, tile, [...tile.shapes, shapes[picks[1] % 3]]);
  },
  unshape: (tx, { tile }) => isorama.setShapes(tx, tile, tile.shapes.slice(1)),
  grid: (tx, { tileset, x, y }) =>
    isorama.setTilesetGrid(
      tx,
      tileset,
      x > 3 ? { orientation: 'isometric', width: 4 * y, height: 2 * y } : undefined,
    ),
  addSet(tx, { tileset, text, picks }) {
    const type = (['corner', 'edge', 'mixed'] as const)[picks[0] % 3];
    isorama.addWangColor(tx, tileset, isorama.addWangSet(tx, tileset, text, type), text);
  },
  removeSet: (tx, { tileset, index, set }) => set && isorama.removeWangSet(tx, tileset, index),
  addColor: (tx, { tileset, index, set, text }) =>
    set && isorama.addWangColor(tx, tileset, index, text),
  removeColor: (tx, { tileset, index, color }) =>
    color && isorama.removeWangColor(tx, tileset, index, color),
  label,
  labelAgain: label,
  recut(tx, { tileset, picks: [width, height, gap] }) {
    const [tileWidth, tileHeight] = [width, height].map((pick) => [4, 8, 10, 16][pick % 4]);
    const cut = { tileWidth, tileHeight, margin: gap % 3, spacing: gap % 2 };
    isorama.renumberTiles(tx, isorama.planRecut(tileset, cut, gap % 5 ? 'picture' : 'place'));
  },
};

export const randomTilesetEdits = fc.array(
  fc.record({ name: fc.constantFrom(...Object.keys(TILESET_EDITS)), choices }),
  { minLength: 1, maxLength: 16, size: 'max' },
);

export function applyTilesetEdit(
  tileset: Tileset,
  { name, choices }: { name: string; choices: Choices },
  merge?: unknown,
): void {
  const targets = { ...choices, ...targetsOf(tileset, choices) };
  tileset.document.edit(name, (tx) => TILESET_EDITS[name](tx, targets), { merge });
}

/** What a tileset means, whatever its file's form. */
export function meaningOf({ tiles, wangSets, data }: Tileset) {
  return {
    cut: [data.tileWidth, data.tileHeight, data.margin, data.spacing, tiles.length],
    grid: data.grid?.orientation === 'isometric' ? [data.grid.width, data.grid.height] : undefined,
    tiles: tiles
      .map(({ id, class: className, animation, shapes, properties }) => ({
        id,
        className,
        animation,
        properties: Object.fromEntries(properties.all().map(({ name, value }) => [name, value])),
        shapes: shapes.map(({ name = '', shape, x, y, width = 0, height = 0, points = [] }) => {
          const numbers = [x, y, width, height, ...points.flatMap((one) => [one.x, one.y])];
          return [name, shape, ...numbers.map((one) => Math.round(one * 1000) + 0)];
        }),
      }))
      .filter(
        (one) =>
          one.className || one.animation[0] || one.shapes[0] || Object.keys(one.properties)[0],
      ),
    wangSets: wangSets.map(({ name, type = 'mixed', colors, tiles: labelled }) => ({
      name,
      type,
      colors: colors.map((one) => [one.name, one.color, one.probability]),
      tiles: Object.fromEntries(labelled.map(({ tileId, wangId }) => [tileId, wangId.join()])),
    })),
  };
}
