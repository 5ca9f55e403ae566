import type { AnimationFrame } from '@isorama/scene';
import { Button, EmptyState, IconButton, NumberField } from '@isorama/ui';
import { ChevronLeft, ChevronRight, Film, Plus, X } from 'lucide-react';
import { useStore } from 'zustand';
import { useEdits } from '../../inspector/use-edits';
import { TilePicture } from '../../tiles/pictures';
import { groundOf } from '../ground';
import type { ModeProps } from '../mode';
import { Standing } from '../standing';
import { animationStateOf, changeFrames } from './animating';

export const MAX_DURATION_MS = 3_600_000;

/** The first selected tile, playing, and its frames. */
export function FramesShelf({ tab }: ModeProps) {
  const store = animationStateOf(tab);
  const { adding } = useStore(store);
  const edit = useEdits(tab.document);
  const { tileset } = tab;
  const tile = tileset.tile(tab.state.getState().selected.at(0) ?? -1);
  if (!tile) return <EmptyState icon={Film} title="Select a tile to see its frames" />;
  const { animation } = tile;
  const set = (name: string, frames: readonly AnimationFrame[], continues?: boolean) =>
    edit(name, (tx) => changeFrames(tx, [tile], () => frames), continues);
  const swap = (a: number, b: number) =>
    set('Move frame', animation.with(a, animation[b]).with(b, animation[a]));

  return (
    <div className="standing-shelf">
      <Standing tile={tile} ground={groundOf(tab.editor, tileset)} />
      {animation.map((frame, index) => {
        const name = `Frame ${index + 1}`;
        const setDuration = (durationMs: number, continues?: boolean) =>
          set('Set duration', animation.with(index, { ...frame, durationMs }), continues);
        return (
          <div key={index} role="group" aria-label={name} className="animation-frame">
            <span className="muted">Tile {frame.tileId}</span>
            <TilePicture picture={tileset.tile(frame.tileId)?.image} widthPx={76} heightPx={64} />
            <NumberField
              label={`${name} duration`}
              unit="ms"
              integer
              min={1}
              max={MAX_DURATION_MS}
              step={10}
              value={frame.durationMs}
              onPreview={(value) => setDuration(value, true)}
              onChange={setDuration}
            />
            <div>
              <IconButton
                icon={ChevronLeft}
                label="Move earlier"
                disabled={index === 0}
                onClick={() => swap(index, index - 1)}
              />
              <IconButton
                icon={X}
                label="Remove the frame"
                onClick={() => set('Remove frame', animation.toSpliced(index, 1))}
              />
              <IconButton
                icon={ChevronRight}
                label="Move later"
                disabled={index === animation.length - 1}
                onClick={() => swap(index, index + 1)}
              />
            </div>
          </div>
        );
      })}
      <Button icon={Plus} pressed={adding} onClick={() => store.setState({ adding: !adding })}>
        Add Frames
      </Button>
    </div>
  );
}
