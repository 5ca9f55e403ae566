import { CHUNK_SIZE, type Cells, type Chunk } from '@isorama/scene';

export type CellSource = Pick<Cells, 'chunkAt' | 'chunks' | 'count'>;

export interface GhostCell {
  layerId: number;
  x: number;
  y: number;
  /** 0 erases. */
  gid: number;
}

/** `cells` as they would be with `ghosts` painted in. Only the chunks that they touch are copied. */
export function withGhosts(
  cells: CellSource | undefined,
  ghosts: readonly GhostCell[],
): CellSource {
  const copies = new Map<string, Chunk>();
  const corner = (at: number) => at & -CHUNK_SIZE;
  const keyOf = (x: number, y: number) => `${corner(x)},${corner(y)}`;
  for (const { x, y, gid } of ghosts) {
    let copy = copies.get(keyOf(x, y));
    if (!copy) {
      const gids = cells?.chunkAt(x, y)?.gids.slice() ?? new Uint32Array(CHUNK_SIZE * CHUNK_SIZE);
      copies.set(keyOf(x, y), (copy = { x: corner(x), y: corner(y), gids, count: 1 }));
    }
    copy.gids[(y - copy.y) * CHUNK_SIZE + x - copy.x] = gid;
  }
  return {
    count: (cells?.count ?? 0) + ghosts.length,
    chunkAt: (x, y) => copies.get(keyOf(x, y)) ?? cells?.chunkAt(x, y),
    chunks: () => [
      ...[...(cells?.chunks() ?? [])].filter(({ x, y }) => !copies.has(keyOf(x, y))),
      ...copies.values(),
    ],
  };
}
