import type { AnimationFrame, Tile, Tileset, Transaction } from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import { perTab } from '../per-tab';
import { SheetLayout } from '../sheet/layout';

export const animationStateOf = perTab(() => ({
  /** A click on the sheet adds a frame, and selects nothing. */
  adding: false,
  /** For new frames. */
  durationMs: 150,
  count: 4,
  step: 1,
}));

/** The selected tiles of each row, or of each column, in the sheet's order. */
export function linesOf(tileset: Tileset, ids: readonly number[], along: 'row' | 'column') {
  const layout = new SheetLayout(tileset);
  const lines = new Map<number, number[]>();
  for (const id of ids.toSorted((a, b) => a - b)) {
    const line = layout.cellOf(id)[along === 'row' ? 'y' : 'x'];
    if (!lines.get(line)?.push(id)) lines.set(line, [id]);
  }
  return [...lines.values()];
}

/** For each tile, itself and those that follow at even steps, as when a block is repeated for each frame. */
export function stridesOf(tileset: Tileset, ids: readonly number[], count: number, step: number) {
  return ids.map((id) =>
    Array.from({ length: count }, (_, frame) => {
      const next = id + frame * step;
      if (tileset.tile(next)) return next;
      throw new InputError(`Tile ${id} would need a tile ${next}, and there is none.`);
    }),
  );
}

/** Gives the first tile of each list the whole list as its frames, and returns those first tiles. */
export function animate(
  tx: Transaction,
  tileset: Tileset,
  lists: readonly (readonly number[])[],
  durationMs: number,
): number[] {
  const useful = lists.filter((ids) => ids.length > 1);
  if (useful.length === 0) throw new InputError('An animation needs at least two tiles.');
  for (const ids of useful) {
    const animation = ids.map((tileId) => ({ tileId, durationMs }));
    const tile = tileset.tile(ids[0]);
    if (tile) tx.set(tile.ref, { animation });
  }
  return useful.map(([first]) => first);
}

export function changeFrames(
  tx: Transaction,
  tiles: readonly Tile[],
  change: (frames: readonly AnimationFrame[]) => readonly AnimationFrame[],
): void {
  for (const { ref, animation } of tiles) {
    const changed = change(animation);
    if (changed.length + animation.length > 0) tx.set(ref, { animation: changed });
  }
}
