import { InputError } from '@isorama/sim-core/error';
import type { Transaction } from '../document/transaction';
import { setProperty } from '../edits/properties';
import { withValue } from '../edits/property-values';
import type { AnimationFrame, TileData } from '../model/types';
import type { Tile, Tileset } from '../scene/tileset';
import type { Direction } from './directions';
import { foldAction, Look } from './look';

/** One action in one direction, which no tile is labelled with yet. */
export interface ClipDraft {
  readonly action: string;
  readonly direction: Direction | '';
  readonly frames: readonly AnimationFrame[];
  readonly loop?: boolean;
}

export const titleOfClip = ({ action, direction }: Pick<ClipDraft, 'action' | 'direction'>) =>
  `${foldAction(action)} ${direction}`.trim();

/**
 * The tile to label with each clip. A tile has one animation, and clips may share frames, so it is
 * one of the clip's frames if any is free, and else any free tile. Undefined if they run out.
 */
export function carriersOf(clips: readonly ClipDraft[], freeIds: Iterable<number>) {
  const free = new Set(freeIds);
  const carriers = new Map<ClipDraft, number>();
  const take = (clip: ClipDraft, id: number | undefined) => {
    if (id !== undefined && free.delete(id)) carriers.set(clip, id);
  };
  for (const clip of clips.toSorted((a, b) => a.frames.length - b.frames.length))
    take(clip, clip.frames.find(({ tileId }) => free.has(tileId))?.tileId);
  for (const clip of clips) if (!carriers.has(clip)) take(clip, free.values().next().value);
  return carriers.size === clips.length ? carriers : undefined;
}

function labelsOf({ action, direction, loop }: ClipDraft) {
  return Object.entries({ action, direction: direction || undefined, loop });
}

const animationOn = (id: number, { frames }: ClipDraft) =>
  frames.length === 1 && frames[0].tileId === id ? [] : frames;

/** A tile's record, with a clip's labels and animation. */
export function labelled(tile: TileData, clip: ClipDraft): TileData {
  const properties = labelsOf(clip).reduce(
    (list, [name, value]) => withValue(list, name, value),
    tile.properties,
  );
  return { ...tile, properties, animation: animationOn(tile.id, clip) };
}

export function removeClip(tx: Transaction, { ref }: Tile): void {
  for (const name of ['action', 'direction', 'loop']) setProperty(tx, ref, name, undefined);
  tx.set(ref, { animation: [] });
}

/** Adds clips to a look, in the place of any that have the same action and direction, or of all. */
export function addClips(
  tx: Transaction,
  tileset: Tileset,
  clips: readonly ClipDraft[],
  replacing: 'same' | 'all' = 'same',
): void {
  const { actions } = Look.of(tileset);
  const isLabelled = (tile: Tile) => Boolean(tile.properties.value('action'));
  const old = new Set(
    replacing === 'all'
      ? tileset.tiles.filter(isLabelled)
      : clips.flatMap(
          (clip) => actions.get(foldAction(clip.action))?.get(clip.direction)?.tile ?? [],
        ),
  );
  const ownFrames = new Set(clips.flatMap(({ frames }) => frames.map(({ tileId }) => tileId)));
  // Some other tile's animation, such as water's, is not to be lost.
  const isFree = (tile: Tile) =>
    old.has(tile) || (!isLabelled(tile) && (tile.animation.length === 0 || ownFrames.has(tile.id)));
  const carriers = carriersOf(
    clips,
    tileset.tiles.filter(isFree).map(({ id }) => id),
  );
  if (!carriers)
    throw new InputError(
      `Each animation needs a tile to hold it, and "${tileset.data.name}" has too few.`,
    );
  for (const tile of old) removeClip(tx, tile);
  for (const [clip, id] of carriers) {
    const { ref } = tileset.tile(id) as Tile;
    for (const [name, value] of labelsOf(clip)) setProperty(tx, ref, name, value);
    tx.set(ref, { animation: animationOn(id, clip) });
  }
}

/** With the first frame of each direction of its walk, or its first action, as `idle` if it has none. */
export function withIdle(clips: readonly ClipDraft[]): ClipDraft[] {
  const named = (pattern: RegExp) => clips.filter(({ action }) => pattern.test(foldAction(action)));
  if (clips.length === 0 || named(/^(idle|stand)$/).length > 0) return [...clips];
  const [{ action: model }] = [...named(/^(walk|run|move)$/), ...clips];
  const stills = clips
    .filter(({ action }) => action === model)
    .map((clip) => ({ action: 'idle', direction: clip.direction, frames: [clip.frames[0]] }));
  return [...stills, ...clips];
}
