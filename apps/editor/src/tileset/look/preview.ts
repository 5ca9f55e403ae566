import type { LookPictures, LookShot } from '@isorama/render-iso';
import { DIRECTIONS, facingIn, Look, type LookClip } from '@isorama/scene';
import { useEffect, useState } from 'react';
import { createStore, type StoreApi } from 'zustand';
import { Signal } from '../../model';
import type { TilesetTab } from '../../model/tileset-tab';
import { useStudio } from '../../tiles/pictures';

/** What is being looked at. None of this is saved or undone. */
export interface PreviewState extends Omit<LookShot, 'timeMs'> {
  playing: boolean;
  /** In place of the table of animations. */
  showsSheet: boolean;
  /** Whether the next click on the large picture takes the tint's colour from it. */
  picking: boolean;
}

const previews = new WeakMap<TilesetTab, StoreApi<PreviewState>>();

export function previewOf(tab: TilesetTab): StoreApi<PreviewState> {
  const first = {
    action: 'idle',
    direction: DIRECTIONS.indexOf('s'),
    team: 0,
    playing: true,
    showsSheet: false,
    picking: false,
  };
  const preview = previews.get(tab) ?? createStore<PreviewState>(() => first);
  previews.set(tab, preview);
  return preview;
}

/** The clip that shows for an action in a direction, and how it comes to. */
export function shownClip(look: Look, action: string, direction: number) {
  const name = look.actions.has(action) ? action : look.actionFor(action);
  const drawn = look.actions.get(name ?? '');
  const facing = drawn && facingIn<LookClip>(drawn, direction);
  const isOwn =
    name === action && (facing?.drawn === DIRECTIONS[direction] || facing?.drawn === '');
  const from = [name === action ? '' : (name ?? 'first tile'), facing?.drawn]
    .filter(Boolean)
    .join(' ');
  const note = isOwn ? '' : `${facing?.mirrored ? 'mirror of' : 'as'} ${from}`;
  return {
    clip: facing?.value ?? look.first,
    action: name,
    direction: facing?.drawn ?? '',
    isOwn,
    note,
  };
}

/** The look's frames. The last ones stay until those of an edit are ready. Null if it has none. */
export function usePictures(tab: TilesetTab): LookPictures | null | undefined {
  const studio = useStudio();
  const { tileset } = tab;
  const [pictures, setPictures] = useState<LookPictures | null>();
  useEffect(() => {
    let wanted = true;
    void studio.snapshots
      .look(Look.of(tileset))
      .then((found) => wanted && setPictures(found ?? null));
    return () => void (wanted = false);
  }, [studio, tileset]);
  return pictures;
}

/** The time of a look's animations. Canvases listen to it, so that playing renders no component. */
export class Clock {
  timeMs = 0;
  readonly ticked = new Signal<void>();
}

export function useClock(playing: boolean): Clock {
  const [clock] = useState(() => new Clock());
  useEffect(() => {
    if (!playing) return;
    let last: number | undefined;
    let request = requestAnimationFrame(function onFrame(now) {
      request = requestAnimationFrame(onFrame);
      advance(clock, now - (last ?? now));
      last = now;
    });
    return () => cancelAnimationFrame(request);
  }, [clock, playing]);
  return clock;
}

function advance(clock: Clock, ms: number): void {
  clock.timeMs += ms;
  clock.ticked.emit();
}

/** Calls `draw` whenever another frame is due. Returns a function that stops that. */
export function onNextFrames(
  clock: Clock,
  pictures: LookPictures,
  shot: Omit<LookShot, 'timeMs'>,
  draw: () => void,
) {
  let shown: object | undefined;
  return clock.ticked.listen(() => {
    const due = pictures.frameOf({ ...shot, timeMs: clock.timeMs });
    if (due !== shown) draw();
    shown = due;
  });
}
